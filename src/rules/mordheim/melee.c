#include "rules/mordheim/melee.h"

#include <string.h>

#include "base/text.h"
#include "rules/mordheim/grip.h"
#include "rules/mordheim/strike.h"

typedef struct {
    PieceSet members;
} Melee;

static const Field MELEE_ROWS[] = {{ONE(Melee, members), AS(FIELD_PIECE_SET)}};

PieceSet melee_around(State state, PieceId id)
{
    PieceSet members = {0};
    piece_set_add(&members, id);
    for (int known = 0; known < piece_set_count(&members);) {
        known = piece_set_count(&members);
        FOR_EACH_PIECE (member, &members) {
            FOR_EACH_PIECE (enemy, &warrior_of(state, member)->engaged) {
                piece_set_add(&members, enemy);
            }
        }
    }
    return members;
}

/* The earliest kind of strike that he has left; false if he has none. */
static bool next_kind(State state, PieceId id, StrikeKind *kind)
{
    const Warrior *warrior = warrior_of(state, id);
    const Doings *turn = &warrior->turn;
    if (turn->fought || !blows_can_strike(state, id)) {
        return false;
    }
    const PieceSet targets = blows_targets(state, id);
    if (turn->first_round && !turn->opening_shot_taken &&
        sheet_item_with(sheet_of(state, id), ITEM_OPENING_SHOT) &&
        !sheet_item_with(sheet_of(state, id), ITEM_NO_OTHER_WEAPONS)) {
        *kind = STRIKE_OPENING_SHOT;
    } else if (!turn->whip_cracked && !turn->charged && piece_set_has(&targets, turn->charged_by) &&
               grip_has(grip_now(state, id), ITEM_WHIPCRACK)) {
        *kind = STRIKE_WHIP;
    } else {
        *kind = STRIKE_BLOWS;
    }
    return true;
}

static int precedence_of(State state, Strike strike)
{
    return strike.attacker ? blows_precedence(state, strike.attacker, strike.kind) : -1;
}

Strike melee_next_strike(State state, const PieceSet *members, Side side)
{
    Strike next = {0};
    FOR_EACH_PIECE (id, members) {
        StrikeKind kind;
        if (state_side(state, id) == side && next_kind(state, id, &kind) &&
            blows_precedence(state, id, kind) > precedence_of(state, next)) {
            next = blows_whole_strike(state, id, kind);
        }
    }
    return next;
}

static Strike roll_off(Play *play, Strike ours, Strike theirs)
{
    const State state = play_state(play);
    int dice[2];
    do {
        play_roll(play, dice, 2);
    } while (dice[0] == dice[1]);
    const Strike first = dice[0] > dice[1] ? ours : theirs;
    Event *event = play_piece_event(play, "roll_off", first.attacker, "M-CC-2", "%s is quicker",
                                    state_name(state, first.attacker));
    event_dice(event, dice, 2);
    event_detail(event, "%s and %s have the same Initiative", state_name(state, ours.attacker),
                 state_name(state, theirs.attacker));
    return first;
}

/* Those of a side who are starting a melee with a choice of weapons. */
static PieceSet choosers(State state, const PieceSet *members, Side side)
{
    PieceSet able = {0};
    FOR_EACH_PIECE (id, members) {
        const Doings *turn = &warrior_of(state, id)->turn;
        if (state_side(state, id) == side && turn->first_round && !turn->weapons_ready &&
            warrior_standing(state, id) && grip_choices(sheet_of(state, id)).count > 1) {
            piece_set_add(&able, id);
        }
    }
    return able;
}

/* True if it has pushed a step. */
static bool ready_weapons(Play *play, const PieceSet *members, Side side)
{
    const PieceSet able = choosers(play_state(play), members, side);
    FOR_EACH_PIECE (id, &able) {
        warrior_to_change(play, id)->turn.weapons_ready = true;
    }
    if (!play->game->asks[side] || piece_set_count(&able) == 0) {
        return false;
    }
    ((Melee *)step_push(play, &READY_WEAPONS_STEP, side))->members = able;
    return true;
}

static StepStatus run_melee(Play *play, Step *step)
{
    const State state = play_state(play);
    const PieceSet *members = &((const Melee *)step->locals)->members;
    if (ready_weapons(play, members, step->side) ||
        ready_weapons(play, members, side_other(step->side))) {
        return STEP_GOES_ON;
    }
    const Strike ours = melee_next_strike(state, members, step->side);
    const Strike theirs = melee_next_strike(state, members, side_other(step->side));
    if (!ours.attacker && !theirs.attacker) {
        return STEP_DONE;
    }
    const int lead = precedence_of(state, ours) - precedence_of(state, theirs);
    Strike strike = lead > 0 ? ours : theirs;
    if (lead == 0) {
        strike = roll_off(play, ours, theirs);
    }
    Doings *turn = &warrior_to_change(play, strike.attacker)->turn;
    turn->opening_shot_taken |= strike.kind == STRIKE_OPENING_SHOT;
    turn->whip_cracked |= strike.kind == STRIKE_WHIP;
    turn->fought = strike.kind == STRIKE_BLOWS;
    strike_begin(play, strike);
    return STEP_GOES_ON;
}

static bool verify_melee(State state, const Step *step)
{
    return !piece_set_next(&((const Melee *)step->locals)->members,
                           codex_of(state.setup)->warrior_count);
}

const StepDef MELEE_STEP = {
    .name = "melee", .locals = FIELDS_OF(MELEE_ROWS), .run = run_melee, .verify = verify_melee};

void melee_begin(Play *play, const PieceSet *members)
{
    ((Melee *)step_push(play, &MELEE_STEP, play->game->active))->members = *members;
}

/* Choosing weapons (M-CC-6) */

static Action wield_action(PieceId id, Grip grip)
{
    Action action = action_new("wield", id, NO_PIECE);
    action_add_word(&action, grip.main->key);
    if (grip.off) {
        action_add_word(&action, grip.off->key);
    }
    return action;
}

static bool find_grip(State state, const Action *action, Grip *grip)
{
    const Grips choices = grip_choices(sheet_of(state, action->pieces[0]));
    for (int i = 0; i < choices.count; i++) {
        *grip = choices.grips[i];
        if (grip_is_named(*grip, action->words[0], action->words[1])) {
            return true;
        }
    }
    return false;
}

static bool check_wield(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    const PieceId id = action->pieces[0];
    Grip grip;
    if (!piece_set_has(&((const Melee *)step_locals(state))->members, id)) {
        return refuse(err, "M-CC-6", "Weapons are chosen only as a warrior's melee begins.");
    }
    return find_grip(state, action, &grip) ||
           refuse(err, "M-CC-6", "%s cannot fight with that in hand.", state_name(state, id));
}

static StepStatus wield(Play *play, const Action *action)
{
    Warrior *warrior = warrior_to_change(play, action->pieces[0]);
    Grip grip;
    if (find_grip(play_state(play), action, &grip)) {
        memset(warrior->main_hand, 0, sizeof warrior->main_hand);
        memset(warrior->off_hand, 0, sizeof warrior->off_hand);
        TEXT_COPY(warrior->main_hand, grip.main->key);
        TEXT_COPY(warrior->off_hand, grip.off ? grip.off->key : "");
    }
    return STEP_GOES_ON;
}

static void prompt_weapons(State state, Prompt *prompt)
{
    prompt_ask(prompt, "M-CC-6", "Choose weapons for this melee.",
               "Click a marked warrior to change.");
    prompt->ready = ((const Melee *)step_locals(state))->members;
    FOR_EACH_PIECE (id, &prompt->ready) {
        TEXT_APPEND(prompt->hint, " %s: %s.", state_name(state, id),
                    grip_name(grip_now(state, id)).text);
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Fight");
}

static void offer_weapons(State state, PieceId id, Offers *offers)
{
    if (piece_set_has(&((const Melee *)step_locals(state))->members, id)) {
        const Grips choices = grip_choices(sheet_of(state, id));
        for (int i = 0; i < choices.count; i++) {
            offers_add(offers, GESTURE_BUTTON, wield_action(id, choices.grips[i]), "%s",
                       grip_name(choices.grips[i]).text);
        }
    }
}

static const Verb WIELD = {.name = "wield",
                           .usage = "wield WARRIOR WEAPON [WEAPON|shield|buckler]",
                           .pieces = {1, 1},
                           .words = {1, 2},
                           .check = check_wield,
                           .perform = wield};
static const Verb *const WEAPON_VERBS[] = {&WIELD, &STEP_ACCEPT, NULL};

const StepDef READY_WEAPONS_STEP = {
    .name = "ready-weapons",
    .locals = FIELDS_OF(MELEE_ROWS),
    .verify = verify_melee,
    .dialogue = {prompt_weapons, offer_weapons, WEAPON_VERBS},
};
