#include "rules/warmaster/blows.h"

#include <string.h>

#include "base/text.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/touch.h"

/* Its own, or a joined character's. */
static bool unit_terrifies(State state, UnitId unit)
{
    bool terrifies = has_quirk(state, unit, QUIRK_TERROR);
    FOR_EACH_CHARACTER (id, state, state_side(state, unit)) {
        terrifies |= escort_of(state, id) == unit && has_quirk(state, id, QUIRK_TERROR);
    }
    return terrifies && !status_of(state, unit)->bewildered;
}

static int sword_attacks(State state, PieceId bearer)
{
    return has_charm(state, bearer, CHARM_MIGHT) || has_charm(state, bearer, CHARM_FATE);
}

static int character_attacks(State state, PieceId id)
{
    const Enlisted *one = enlisted_of(state, id);
    return one->profile->attacks + (one->mount ? one->mount->attacks : 0) +
           sword_attacks(state, id);
}

/* The best of the characters who have joined it, or NO_PIECE. */
static PieceId champion_of(State state, UnitId unit)
{
    PieceId best = NO_PIECE;
    FOR_EACH_CHARACTER (id, state, state_side(state, unit)) {
        if (escort_of(state, id) == unit &&
            (!best || character_attacks(state, id) > character_attacks(state, best))) {
            best = id;
        }
    }
    return best;
}

static Shelter shelter_from(State state, PieceId foe, PieceId stand)
{
    const bool came = status_of(state, unit_of(state, stand))->bout.exposed;
    return country_shelter(
        state, foe, vec_of(came ? stand_start(state, stand).at : state_at(state, stand)), came);
}

/* Where W-COM-2 leaves a choice, it takes the least protected stand, and then the one that it
 * touches most. */
static PieceId choose_foe(State state, PieceId stand, const Foes *foes)
{
    static const int PRIORITIES[] = {
        [TOUCH_CORNER] = 0, [TOUCH_SIDE] = 1, [TOUCH_REAR] = 1, [TOUCH_FRONT] = 2};
    PieceId chosen = NO_PIECE;
    double best = -INFINITY;
    for (int i = 0; i < foes->count; i++) {
        const int rank = PRIORITIES[foes->touches[i].kind] * (SHELTER_FORTIFIED + 1) -
                         (int)shelter_from(state, foes->stands[i], stand);
        const double merit = rank * 2.0 * STAND_LONG + foes->touches[i].length;
        if (merit > best + WAR_TOUCH) {
            best = merit;
            chosen = foes->stands[i];
        }
    }
    return chosen;
}

static void modify(Salvo *salvo, int by, const char *cause)
{
    if (!by) {
        return;
    }
    char item[NAME_SIZE];
    TEXT_FORMAT(item, "%s %+d Att", cause, by);
    salvo->dice += by;
    if (!strstr(salvo->why, item)) {
        TEXT_LIST(salvo->why, "%s", item);
    }
}

int blows_plain_attacks(State state, PieceId stand)
{
    const Enlisted *one = enlisted_of(state, stand);
    const Status *status = status_of(state, unit_of(state, stand));
    if (stand_skirmishes(state, stand)) {
        return one->skirmishers->attacks;
    }
    return (status->badly_hurt ? one->profile->hurt.attacks : one->profile->attacks) *
           (status->turn.raging ? 2 : 1);
}

int blows_charge_bonus(State state, UnitId unit)
{
    return is_kind(state, unit, TROOP_CHARIOT) || is_kind(state, unit, TROOP_MONSTER) ? 2 : 1;
}

static void add_stand(State state, PieceId stand, PieceId foe, const Foes *foes, Salvo *salvo)
{
    const UnitId unit = unit_of(state, stand);
    const Status *status = status_of(state, unit);
    const bool in_the_open = salvo->need == USUAL_NEED &&
                             !country_at(state, COUNTRY_LOOSE, vec_of(state_at(state, foe)));
    bool terrified = false, outflanked = false;
    for (int i = 0; i < foes->count; i++) {
        terrified |= unit_terrifies(state, unit_of(state, foes->stands[i]));
        outflanked |=
            touch_outflanks(stand_block(state, foes->stands[i]), stand_block(state, stand));
    }
    terrified &= !unit_terrifies(state, unit) && !has_quirk(state, unit, QUIRK_FANATIC);

    const int before = salvo->dice;
    salvo->dice += blows_plain_attacks(state, stand);
    modify(salvo, status->bout.charged && in_the_open ? blows_charge_bonus(state, unit) : 0,
           "charge");
    modify(salvo, status_of(state, salvo->target)->bout.retreated ? status->bout.pursuit : 0,
           "pursuit");
    modify(salvo, has_charm(state, unit, CHARM_BATTLE_BANNER), "banner");
    modify(salvo, status->turn.roused, "spell");
    modify(salvo, -(terrified || status->bewildered), "terror");
    modify(salvo, -outflanked, "outflanked");
    modify(salvo, -status->confused, "confused");
    salvo->dice = int_max(salvo->dice, before);
}

/* What is added once to the whole unit. */
static void add_leaders(State state, UnitId unit, Salvo *salvo)
{
    const Doings *turn = &status_of(state, unit)->turn;
    const PieceId champion = champion_of(state, unit);
    modify(salvo, sword_attacks(state, unit), "sword");
    modify(salvo, turn->inspired, "inspired");
    if (champion) {
        modify(salvo, character_attacks(state, champion), state_name(state, champion));
    }
    FOR_EACH_CHARACTER (id, state, state_side(state, unit)) {
        salvo->dice += escort_of(state, id) == unit ? turn->roused + turn->inspired : 0;
    }
}

static Salvo *salvo_for(State state, PieceId stand, PieceId foe, Blows *blows)
{
    const UnitId target = unit_of(state, foe);
    const Shelter shelter = shelter_from(state, foe, stand);
    const int need = salvo_need(shelter, 0);
    for (int i = 0; i < blows->count; i++) {
        if (blows->salvos[i].target == target && blows->salvos[i].need == need) {
            return &blows->salvos[i];
        }
    }
    Salvo *salvo = &blows->salvos[blows->count++];
    *salvo = (Salvo){stand, target, 0, need, unit_save(state, target), true, ""};
    TEXT_COPY(salvo->why, shelter == SHELTER_FORTIFIED ? "foe fortified"
                          : shelter                    ? "foe defended"
                                                       : "");
    return salvo;
}

Blows blows_of(State state, UnitId unit)
{
    Blows blows = {0};
    FOR_EACH_STAND (id, state, unit) {
        const Foes foes = touch_foes(state, id);
        if (foes.count && !status_of(state, unit)->turn.frozen) {
            const PieceId foe = choose_foe(state, id, &foes);
            add_stand(state, id, foe, &foes, salvo_for(state, id, foe, &blows));
        }
    }
    if (blows.count) {
        int total = 0;
        add_leaders(state, unit, blows.salvos);
        for (int i = 0; i < blows.count; i++) {
            total += blows.salvos[i].dice;
        }
        blows.salvos[0].dice += total == 0;
    }
    return blows;
}

static bool wields(State state, UnitId unit, Charm sword)
{
    const PieceId champion = champion_of(state, unit);
    return has_charm(state, unit, sword) || (champion && has_charm(state, champion, sword));
}

/* The Banner of Fortune is used on the first throw that is worse than the average. */
static void try_fortune(Play *play, UnitId unit, const Blows *blows, Throw *throws)
{
    int sixths_short = 0;
    for (int i = 0; i < blows->count; i++) {
        const int need = blows->salvos[i].need;
        sixths_short += throws[i].count * (7 - need) - 6 * throw_count_at_least(&throws[i], need);
    }
    if (sixths_short <= 0 || !has_charm(play_state(play), unit, CHARM_FORTUNE)) {
        return;
    }
    status_to_change(play, unit)->charm_spent = true;
    event_dice(play_piece_event(play, "item_used", blows->salvos[0].attacker, "W-MAG-3",
                                "The Banner of Fortune rolls the attacks again"),
               throws[0].faces, throws[0].count);
    for (int i = 0; i < blows->count; i++) {
        throws[i] = salvo_throw(play, blows->salvos[i].dice);
    }
}

static bool cleave(Play *play, Salvo *salvo, Throw *thrown)
{
    for (int i = 0; i < thrown->count; i++) {
        if (thrown->faces[i] < salvo->need) {
            thrown->faces[i] = play_roll_one(play);
            TEXT_LIST(salvo->why, "one miss rolled again");
            return true;
        }
    }
    return false;
}

Toll blows_strike(Play *play, UnitId unit)
{
    const State state = play_state(play);
    Blows blows = blows_of(state, unit);
    Throw throws[UNIT_MAX_STANDS] = {{0}};
    for (int i = 0; i < blows.count; i++) {
        throws[i] = salvo_throw(play, blows.salvos[i].dice);
    }
    try_fortune(play, unit, &blows, throws);

    bool cleaves = wields(state, unit, CHARM_CLEAVING);
    Toll toll = {0};
    for (int i = 0; i < blows.count; i++) {
        Salvo *salvo = &blows.salvos[i];
        cleaves = cleaves && !cleave(play, salvo, &throws[i]);
        salvo_report_hits(play, salvo, &throws[i], "attack", "W-COM-3");
        const int unsaved =
            salvo_roll_saves(play, salvo, throw_count_at_least(&throws[i], salvo->need),
                             i == 0 && wields(state, unit, CHARM_DESTRUCTION));
        const int counted = int_min(unsaved, unit_hits_left(state, salvo->target));
        status_to_change(play, salvo->target)->hits += counted;
        toll.counted += counted;
        toll.wasted += unsaved - counted;
    }
    const PieceId bearers[] = {unit, champion_of(state, unit)};
    for (int i = 0; i < COUNT_OF(bearers) && blows.count; i++) {
        if (bearers[i] && has_charm(state, bearers[i], CHARM_FATE)) {
            status_to_change(play, bearers[i])->charm_spent = true;
        }
    }
    return toll;
}
