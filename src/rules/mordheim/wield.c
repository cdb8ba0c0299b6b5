#include "rules/mordheim/wield.h"

#include <string.h>

#include "base/text.h"
#include "rules/mordheim/grip.h"

typedef struct {
    PieceSet choosers;
} Choice;

static const Field CHOICE_ROWS[] = {{ONE(Choice, choosers), AS(FIELD_PIECE_SET)}};

/* Those of a side who are starting a melee with a choice of weapons. */
static PieceSet choosers(State state, const PieceSet *members, Side side)
{
    PieceSet able = {0};
    FOR_EACH_PIECE (id, members) {
        const Doings *turn = &warrior_of(state, id)->turn;
        if (warrior_side(state, id) == side && turn->first_round && !turn->weapons_ready &&
            warrior_standing(state, id) && grip_choices(sheet_of(state, id)).count > 1) {
            piece_set_add(&able, id);
        }
    }
    return able;
}

bool wield_offer_choice(Play *play, const PieceSet *members, Side side)
{
    const PieceSet able = choosers(play_state(play), members, side);
    FOR_EACH_PIECE (id, &able) {
        warrior_to_change(play, id)->turn.weapons_ready = true;
    }
    if (!play->game->asks[side] || piece_set_count(&able) == 0) {
        return false;
    }
    ((Choice *)step_push(play, &READY_WEAPONS_STEP, side))->choosers = able;
    return true;
}

static bool verify_choice(State state, const Step *step)
{
    return !piece_set_next(&((const Choice *)step->locals)->choosers,
                           codex_of(state.setup)->warrior_count);
}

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
    if (!piece_set_has(&((const Choice *)step_locals(state))->choosers, id)) {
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
    prompt->ready = ((const Choice *)step_locals(state))->choosers;
    FOR_EACH_PIECE (id, &prompt->ready) {
        TEXT_APPEND(prompt->hint, " %s: %s.", state_name(state, id),
                    grip_name(grip_now(state, id)).text);
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Fight");
}

static void offer_weapons(State state, PieceId id, Offers *offers)
{
    if (piece_set_has(&((const Choice *)step_locals(state))->choosers, id)) {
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
    .locals = FIELDS_OF(CHOICE_ROWS),
    .verify = verify_choice,
    .dialogue = {prompt_weapons, offer_weapons, WEAPON_VERBS},
};
