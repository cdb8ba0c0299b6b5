/* The Movement phase. */
#include "base/text.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/compulsory.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/knack.h"
#include "rules/mordheim/leap.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/phases.h"

typedef struct {
    bool announced; /* to the scenario */
    bool open;      /* to the player */
} Movement;

static const Field MOVEMENT_ROWS[] = {
    {ONE(Movement, announced), AS(FIELD_BOOL)},
    {ONE(Movement, open), AS(FIELD_BOOL)},
};

static PieceSet yet_to_move(State state)
{
    PieceSet ready = {0};
    FOR_EACH_WARRIOR (id, state) {
        const Doings *turn = &warrior_of(state, id)->turn;
        if ((turn->spent == 0 || turn->halted) &&
            move_check_able(state, (Party){.lead = id}, NULL)) {
            piece_set_add(&ready, id);
        }
    }
    return ready;
}

static PieceId compulsory_due(State state)
{
    return battle_of(state)->charges_over ? NO_PIECE : compulsory_next(state);
}

static StepStatus run_movement(Play *play, Step *step)
{
    const State state = play_state(play);
    const MordheimHooks *hooks = hooks_of(play->setup);
    Movement *movement = (Movement *)step->locals;
    if (!movement->announced) {
        movement->announced = true;
        if (hooks->movement_began) {
            hooks->movement_began(play);
        }
        return STEP_GOES_ON;
    }
    /* Once the phase is open they wait for `end-charges`, so that no drop rolls dice unasked. */
    if (!movement->open && compulsory_due(state) && !charge_unused(state, NO_PIECE)) {
        step_push(play, &COMPULSORY_STEP, step->side);
        return STEP_GOES_ON;
    }
    if (!movement->open) {
        const PieceSet ready = yet_to_move(state);
        movement->open = piece_set_count(&ready) > 0 ||
                         (hooks->has_moves && hooks->has_moves(state, step->side));
    }
    return movement->open ? STEP_WAITS : STEP_DONE;
}

static void prompt_movement(State state, Prompt *prompt)
{
    prompt->ready = yet_to_move(state);
    const PieceId due = compulsory_due(state);
    if (due) {
        prompt_ask(prompt, "M-MOVE-1", "Declare your charges.", "");
        TEXT_FORMAT(prompt->hint,
                    "Drop a warrior on an enemy to charge. After that %s makes a compulsory move, "
                    "and then the rest may move.",
                    state_name(state, due));
        prompt_usual(prompt, action_new("end-charges", NO_PIECE, NO_PIECE), "Finish charges");
        return;
    }
    if (piece_set_count(&prompt->ready) == 0) {
        prompt_ask(prompt, "M-MOVE-2", "Everyone has moved.",
                   "End the movement phase when you are ready.");
    } else if (charge_unused(state, NO_PIECE)) {
        prompt_ask(prompt, "M-MOVE-1", "Charge first, then move.",
                   "Drop a warrior on an enemy to charge. The first plain move ends the charges "
                   "for this turn.");
    } else {
        prompt_ask(prompt, "M-MOVE-2", "Move your warriors.",
                   "Drag a warrior, or click him and then a spot. The outer shading is a run, "
                   "which gives up his shot.");
        Length levels[TABLE_MAX_LEVELS];
        if (table_levels(&state.setup->table, levels) > 1) {
            TEXT_APPEND(prompt->hint, " Drop him on another floor and he finds the way.");
        }
    }
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "End movement");
}

static void offer_heights(State state, PieceId id, Offers *offers)
{
    Error why_not;
    const bool able = move_check_able(state, (Party){.lead = id}, &why_not) &&
                      warrior_check_able(state, id, &why_not);
    move_offer_ways(state, id, able ? NULL : &why_not, offers);
    if (state_level(state, id) > 0) {
        Action stem = action_new("charge", id, NO_PIECE);
        way_write(WAY_JUMP, &stem);
        Offer *dive = offers_add(offers, GESTURE_TARGET, stem, "Diving charge");
        dive->targets = charge_targets(state, id, WAY_JUMP);
        dive->available = charge_check_able(state, id, &dive->why_not) &&
                          (piece_set_count(&dive->targets) > 0 ||
                           refuse(&dive->why_not, "M-JUMP-2",
                                  "No enemy who can be charged is within 2\" of a landing."));
    }
    if (warrior_has(state, id, TRAIT_LEAP)) {
        Offer *leap = offers_add(offers, GESTURE_MOVE, action_new("leap", id, NO_PIECE), "Leap");
        leap->available = leap_check_able(state, id, &leap->why_not);
    }
}

static void offer_movement(State state, PieceId id, Offers *offers)
{
    if (!warrior_check_own(state, id, NULL)) {
        return;
    }
    const bool down = warrior_of(state, id)->condition == KNOCKED_DOWN;
    Offer *move =
        offers_add(offers, GESTURE_MOVE, action_new("move", id, NO_PIECE), down ? "Crawl" : "Move");
    move->available = move_check_able(state, (Party){.lead = id}, &move->why_not);

    Offer *charge =
        offers_add(offers, GESTURE_TARGET, action_new("charge", id, NO_PIECE), "Charge");
    charge->targets = charge_targets(state, id, WAY_ANY);
    charge->available = charge_check_able(state, id, &charge->why_not) &&
                        (piece_set_count(&charge->targets) > 0 ||
                         refuse(&charge->why_not, "M-CHG-1",
                                "No enemy is both in reach and in sight, or unseen within 4\"."));

    offer_heights(state, id, offers);
    offers_add(offers, GESTURE_BUTTON, action_new("hide", id, NO_PIECE), "Hide");
    if (warrior_has(state, id, TRAIT_STUPIDITY)) {
        Offer *face = offers_add(offers, GESTURE_TURN, action_new("face", id, NO_PIECE), "Turn");
        face->available = warrior_check_able(state, id, &face->why_not);
    }
    knack_offer(state, id, offers);
}

static bool check_end(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    return move_check_order(state, NO_PIECE, preview, err);
}

static StepStatus end_movement(Play *play, const Action *action)
{
    (void)action;
    move_close_charges(play);
    return STEP_DONE;
}

static bool check_end_charges(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    if (battle_of(state)->charges_over) {
        return refuse(err, "M-MOVE-1", "The charges are over already.");
    }
    if (preview) {
        charge_warn_unused(state, NO_PIECE, preview);
    }
    return true;
}

static StepStatus end_charges(Play *play, const Action *action)
{
    (void)action;
    step_push(play, &COMPULSORY_STEP, play->game->active);
    return STEP_GOES_ON;
}

static const Verb END = {
    .name = "end", .usage = "end", .check = check_end, .perform = end_movement};
static const Verb END_CHARGES = {.name = "end-charges",
                                 .usage = "end-charges",
                                 .check = check_end_charges,
                                 .perform = end_charges};
static const Verb *const VERBS[] = {&MOVE_VERB,  &CHARGE_VERB, &HIDE_VERB, &LEAP_VERB, &FACE_VERB,
                                    &KNACK_VERB, &END_CHARGES, &END,       NULL};

const StepDef MOVEMENT_STEP = {
    .name = "movement",
    .role = STEP_PHASE,
    .locals = FIELDS_OF(MOVEMENT_ROWS),
    .run = run_movement,
    .dialogue = {prompt_movement, offer_movement, VERBS},
};
