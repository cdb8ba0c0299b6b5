#include "bot/dux/command.h"

#include "bot/dux/charging.h"
#include "bot/dux/manoeuvre.h"
#include "bot/dux/melee.h"
#include "bot/dux/ranks.h"
#include "bot/dux/shooting.h"
#include "bot/dux/worth.h"
#include "rules/dux/deck.h"
#include "rules/dux/noble.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"

/* Shock also slows a group, which its worth leaves out. */
static const double RALLY_BONUS = 0.4;
static const double JOINING_WORTH = 4;
/* How much more another group must be worth, for a noble to leave his own for it. */
static const double WORTH_CHANGING_FOR = 5;
static const double WORTH_KEEPING_TOGETHER = 1.5;
static const double SURE_ENOUGH = 0.8;

typedef void (*Manoeuvre)(Stance *stance, Idea *best);

/* For the whole unit, and if that finds little for each of its groups alone. */
static void consider_unit(Outlook *outlook, PieceId group, Manoeuvre manoeuvre, Idea *best)
{
    const State state = outlook->state;
    const Band whole = band_of(state, group);
    Stance stance;
    Idea idea = {0};
    if (orders_check(state, &whole, ORDER_MOVE, NULL)) {
        stance_take(&stance, outlook, &whole);
        manoeuvre(&stance, &idea);
    }
    const bool parts =
        whole.count > 1 && idea.gain < WORTH_KEEPING_TOGETHER && !band_closed(state, &whole);
    for (int i = 0; parts && i < whole.count; i++) {
        const Band alone = band_alone(whole.members[i]);
        if (orders_check(state, &alone, ORDER_MOVE, NULL)) {
            stance_take(&stance, outlook, &alone);
            manoeuvre(&stance, &idea);
        }
    }
    idea_prefer(best, &idea);
}

static void attack(Stance *stance, Idea *best)
{
    charging_consider(stance, best);
    ranks_open(stance, best);
}

static void move_or_charge(Stance *stance, Idea *best)
{
    charging_consider(stance, best);
    manoeuvre_move(stance, best);
}

/* The first member of each unit that has a group to be activated. */
static PieceSet ready_units(const Outlook *outlook)
{
    PieceSet units = {0};
    FOR_EACH_PIECE (id, &outlook->dilemma->prompt->ready) {
        if (is_group(outlook->state, id)) {
            piece_set_add(&units, band_of(outlook->state, id).members[0]);
        }
    }
    return units;
}

static bool has_noble(State state, const Band *band)
{
    return band_has(band, noble_group(state, outlook_leader(state, band)));
}

/* Those without a noble wait to see where he goes. */
static bool move_any(Outlook *outlook, const PieceSet *units, Idea *best)
{
    const State state = outlook->state;
    for (int followers = 0; followers < 2; followers++) {
        FOR_EACH_PIECE (id, units) {
            const Band band = band_of(state, id);
            if (has_noble(state, &band) != followers && !best->choice.why) {
                consider_unit(outlook, id, manoeuvre_move, best);
            }
        }
    }
    return best->choice.why != NULL;
}

static void consider_rallies(const Outlook *outlook, Idea *best)
{
    const State state = outlook->state;
    FOR_EACH_GROUP (id, state) {
        if (state_side(state, id) == outlook->side && company_of(state, id)->shock > 0) {
            idea_consider(
                outlook, best,
                (Idea){{action_new("rally", id, NO_PIECE), "Shock slows it, and costs it dice."},
                       RALLY_BONUS - worth_lost(outlook, id, 0, -charts_of(state)->rally_shock)});
        }
    }
}

static void consider_joining(Outlook *outlook, PieceId noble, Idea *best)
{
    const State state = outlook->state;
    const PieceId own = noble_group(state, noble);
    const bool leads_fighters = own && group_arm(state, own) == ARM_MELEE;
    const double present =
        leads_fighters ? worth_after(outlook, own, 0, 0) + WORTH_CHANGING_FOR : 0;
    const Gait gait = {.dice = charts_of(state)->noble_dice};
    FOR_EACH_GROUP (id, state) {
        if (group_arm(state, id) != ARM_MELEE || !noble_check_joining(state, noble, id, NULL)) {
            continue;
        }
        const double distance = noble_distance(state, noble, id);
        const double chance = outlook_chance(outlook, gait, distance);
        const double better = worth_after(outlook, id, 0, 0) - present;
        const Band band = band_of(state, id);
        const bool led = has_noble(state, &band) && !band_has(&band, own);
        if (better > 0 && (!leads_fighters || (chance >= SURE_ENOUGH && !led))) {
            idea_consider(outlook, best,
                          (Idea){{action_new("join", noble, id),
                                  "A noble adds his dice to the group that he is with."},
                                 JOINING_WORTH * chance + better / (1 + in_inches(distance))});
        }
    }
}

/* Any unit may move for nothing as a leftover, so initiatives go first on what only they can do. */
static Idea lead(Outlook *outlook, PieceId noble)
{
    const State state = outlook->state;
    const PieceSet ready = ready_units(outlook);
    PieceSet fighters = {0};
    Idea blow = {0}, care = {0};
    int blows = 0;
    FOR_EACH_PIECE (id, &ready) {
        const Band band = band_of(state, id);
        Idea idea = {0};
        FOR_EACH_MEMBER (member, &band) {
            if (group_locked(state, member)) {
                melee_consider(outlook, member, &idea);
            }
        }
        if (group_arm(state, id) == ARM_MELEE) {
            piece_set_add(&fighters, id);
            consider_unit(outlook, id, attack, &idea);
        }
        blows += idea.choice.why != NULL;
        idea_prefer(&blow, &idea);
    }
    consider_rallies(outlook, &care);
    consider_joining(outlook, noble, &care);
    /* With initiatives to spare, it steadies the men before it sends them in. */
    if (care.choice.why && (fray_of(state)->initiatives > blows || care.gain > blow.gain)) {
        return care;
    }
    if (blow.choice.why) {
        return blow;
    }
    FOR_EACH_PIECE (id, &fighters) {
        const Band band = band_of(state, id);
        if (orders_check(state, &band, ORDER_FORM, NULL)) {
            Stance stance;
            stance_take(&stance, outlook, &band);
            ranks_form(&stance, &care);
        }
    }
    move_any(outlook, &fighters, &care);
    return care;
}

/* On its own card, or with half of its activation left. */
static void act_unbidden(Outlook *outlook, PieceId group, Idea *best)
{
    Idea shot = {0}, other = {0};
    shooting_consider(outlook, group, &shot);
    if (group_locked(outlook->state, group)) {
        melee_consider(outlook, group, &other);
    } else if (!action_is(&shot.choice.action, "shoot")) {
        consider_unit(outlook, group, move_or_charge, &other);
    }
    idea_prefer(best, &shot);
    idea_prefer(best, &other);
}

Choice command_card(Outlook *outlook)
{
    const State state = outlook->state;
    const PieceId card = deck_card_up(state);
    const PieceId halfway = piece_set_next(&fray_of(state)->underway.unit, NO_PIECE);
    Idea best = {0};
    if (halfway) {
        act_unbidden(outlook, halfway, &best);
    }
    if (!best.choice.why && is_noble(state, card)) {
        best = lead(outlook, card);
    } else if (!best.choice.why) {
        const PieceSet ready = ready_units(outlook);
        FOR_EACH_PIECE (id, &ready) {
            if (id != halfway) {
                act_unbidden(outlook, id, &best);
            }
        }
    }
    return best.choice.why ? best.choice
                           : (Choice){action_new("end", NO_PIECE, NO_PIECE),
                                      "Nothing more needs doing on this card."};
}

Choice command_leftover(Outlook *outlook)
{
    const PieceSet ready = ready_units(outlook);
    Idea best = {0};
    return move_any(outlook, &ready, &best)
               ? best.choice
               : choice_usual(outlook->dilemma, "The rest are well placed where they are.");
}
