#include "rules/warmaster/charging.h"

#include "base/text.h"
#include "rules/warmaster/adjusting.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/fighting.h"
#include "rules/warmaster/fire.h"
#include "rules/warmaster/moving.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/support.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/wake.h"

typedef struct {
    UnitId unit;
    bool may_support;
    bool accepted;
    UnitId last_shooter;
} Charge;

static const Field CHARGE_ROWS[] = {{ONE(Charge, unit), AS(FIELD_PIECE)},
                                    {ONE(Charge, may_support), AS(FIELD_BOOL)},
                                    {ONE(Charge, accepted), AS(FIELD_BOOL)},
                                    {ONE(Charge, last_shooter), AS(FIELD_PIECE)}};

static const char *const FACE_NAMES[FACE_COUNT] = {"front", "flank", "rear", "flank"};

bool charging_check_target(State state, UnitId unit, PieceId target, Error *err)
{
    return (unit_of(state, target) && state_side(state, target) == enemy_of(state, unit) &&
            unit_lead(state, unit_of(state, target))) ||
           refuse(err, "W-CHG-1", "%s is not an enemy unit on the table.",
                  state_name(state, target));
}

static void note_charge(Play *play, const Assault *assault, bool advancing)
{
    const State state = play_state(play);
    const bool on_flank = assault->face == FACE_LEFT || assault->face == FACE_RIGHT;
    wake_open(play, assault->onset.unit, WAKE_CHARGE, assault->onset.leeway);
    Status *status = status_to_change(play, assault->onset.unit);
    status->bout = (Bout){.charged = !advancing,
                          .pounced = assault->face != FACE_FRONT ||
                                     unit_is_irregular(state, assault->onset.target),
                          .enveloping = on_flank,
                          .exposed = true,
                          .fought = status->bout.fought};
    status->turn.finished = true;
    if (!advancing) {
        escort_leave(play, assault->onset.unit);
    }
}

void charging_rehearse(Play *trial, const Assault *assault)
{
    note_charge(trial, assault, trial->game->phase == WAR_COMBAT);
    layout_put(trial, &assault->layout);
    touch_refresh(trial);
}

/* The first round, were the charge made and nothing else done. */
static void foresee_round(State state, const Assault *assault, Preview *preview)
{
    Game game = *state.game;
    Play play = {.setup = state.setup, .game = &game};
    charging_rehearse(&play, assault);
    fighting_foresee(play_state(&play), assault->onset.unit, preview);
    if (fire_next_defender(play_state(&play), assault->onset.unit, NO_PIECE)) {
        TEXT_APPEND(preview->detail, ". It will be shot at first, which these odds leave out");
    }
}

void charging_describe(State state, const Assault *assault, Preview *preview)
{
    if (preview) {
        wake_show(state, &assault->layout, assault->ways, assault->onset.leeway, ROLE_ATTACK,
                  &preview->marks);
        foresee_round(state, assault, preview);
        TEXT_FORMAT(preview->summary, "%s charges the %s of %s",
                    state_name(state, assault->onset.unit), FACE_NAMES[assault->face],
                    state_name(state, assault->onset.target));
        preview->confirm = assault->rival != assault->face;
    }
}

void charging_make(Play *play, const Assault *assault, ChargeKind kind)
{
    const State state = play_state(play);
    const UnitId unit = assault->onset.unit;
    Assault rival;
    if (assault_plan_rival(state, assault, &rival)) {
        const int die = play_roll_one(play);
        assault = die > 3 ? &rival : assault;
        event_dice(play_piece_event(play, "zone_roll", unit_lead(state, unit), "W-CHG-2",
                                    "Evenly between two zones: the die gives the %s",
                                    FACE_NAMES[assault->face]),
                   &die, 1);
    }
    *(Charge *)step_push(play, &WAR_CHARGE_STEP, state_side(state, unit)) =
        (Charge){unit, kind == CHARGE_CHOSEN,
                 kind == CHARGE_FORCED ||
                     (kind == CHARGE_ADVANCE && !play->game->asks[state_side(state, unit)]),
                 NO_PIECE};
    note_charge(play, assault, kind == CHARGE_ADVANCE);
    Event *event = play_piece_event(
        play, kind == CHARGE_ADVANCE ? "advance" : "charge", unit,
        kind == CHARGE_ADVANCE ? "W-COM-17" : "W-CHG-1", "%s %s the %s of %s",
        state_name(state, unit), kind == CHARGE_ADVANCE ? "advances into" : "charges",
        FACE_NAMES[assault->face], state_name(state, assault->onset.target));
    event_text(event, "zone", FACE_NAMES[assault->face]);
    wake_arrive(play, &assault->layout, assault->ways, event);
}

/* The verb */

static bool check_charger(State state, UnitId unit, Error *err)
{
    if (!moving_is_due(state, unit)) {
        return refuse(err, "W-ORD-1", "%s has no order to charge on.", state_name(state, unit));
    }
    if (status_of(state, unit)->wake == WAKE_HALF_MOVE) {
        return refuse(err, "W-ORD-6", "After a failed order, it may not charge.");
    }
    return wake_is_unspent(state, unit) ||
           refuse(err, "W-CHG-1",
                  "It must see its target as the move starts: undo its turn to charge.");
}

static bool plan(State state, const Action *action, Assault *assault, Error *err)
{
    const UnitId unit = unit_of(state, action->pieces[0]);
    return unit_check_own(state, action->pieces[0], err) && check_charger(state, unit, err) &&
           charging_check_target(state, unit, action->pieces[1], err) &&
           assault_plan(
               state,
               (Onset){unit, unit_of(state, action->pieces[1]), assault_leeway(state, unit), false},
               assault, err);
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    Assault assault;
    if (!plan(state, action, &assault, err)) {
        return false;
    }
    charging_describe(state, &assault, preview);
    return true;
}

static StepStatus perform(Play *play, const Action *action)
{
    Assault assault;
    if (plan(play_state(play), action, &assault, NULL)) {
        moving_note_done(play, assault.onset.unit);
        charging_make(play, &assault,
                      moving_is_by_spell(play_state(play)) ? CHARGE_BY_SPELL : CHARGE_CHOSEN);
    }
    return STEP_GOES_ON;
}

const Offer *charging_offer(State state, PieceId stand, Offers *offers)
{
    const UnitId unit = unit_of(state, stand);
    Offer *offer =
        offers_add(offers, GESTURE_TARGET, action_new("charge", stand, NO_PIECE), "Charge");
    offer->available = check_charger(state, unit, &offer->why_not);
    Neighbours enemies;
    unit_neighbours(state, unit, enemy_of(state, unit), assault_leeway(state, unit), &enemies);
    for (int i = 0; i < enemies.count && offer->available; i++) {
        Assault assault;
        if (assault_plan(state, (Onset){unit, enemies.units[i], assault_leeway(state, unit), false},
                         &assault, i ? NULL : &offer->why_not)) {
            unit_mark(state, enemies.units[i], &offer->targets);
        }
    }
    if (offer->available && !enemies.count) {
        error_set(&offer->why_not, ERR_REFUSED, "W-CHG-1", "No enemy is within %s.",
                  state_length(state, assault_leeway(state, unit)).text);
    }
    offer->available = piece_set_count(&offer->targets) > 0;
    return offer;
}

/* The step, with the charger in place */

static UnitId next_supporter(State state, const Charge *charge, UnitId after)
{
    Support support;
    FOR_EACH_UNIT (unit, state, state_side(state, charge->unit)) {
        if (charge->may_support && unit > after &&
            support_plan_charge(state, unit, charge->unit, &support, NULL)) {
            return unit;
        }
    }
    return NO_PIECE;
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    Charge *charge = (Charge *)step->locals;
    const UnitId shooter = fire_next_defender(state, charge->unit, charge->last_shooter);
    if (!charge->accepted &&
        (shooter || next_supporter(state, charge, NO_PIECE) || play->game->phase == WAR_COMBAT)) {
        return STEP_WAITS;
    }
    if (!shooter) {
        return STEP_DONE;
    }
    charge->last_shooter = shooter;
    status_to_change(play, charge->unit)->wake = WAKE_NONE;
    fire_at_charger(play, shooter, charge->unit);
    return STEP_GOES_ON;
}

static bool check_support(State state, const Action *action, Preview *preview, Error *err)
{
    const Charge *charge = step_locals(state);
    Support support;
    if (!charge->may_support) {
        return refuse(err, "W-CHG-9", "No more may follow this charge.");
    }
    if (!unit_check_own(state, action->pieces[0], err) ||
        !support_plan_charge(state, unit_of(state, action->pieces[0]), charge->unit, &support,
                             err)) {
        return false;
    }
    if (preview) {
        wake_show(state, &support.layout, support.ways, support.leeway, ROLE_LEGAL,
                  &preview->marks);
        TEXT_FORMAT(preview->summary, "%s follows in support",
                    state_name(state, action->pieces[0]));
    }
    return true;
}

static StepStatus follow(Play *play, const Action *action)
{
    Charge *charge = step_locals_to_change(play);
    const UnitId unit = unit_of(play_state(play), action->pieces[0]);
    Support support;
    if (support_plan_charge(play_state(play), unit, charge->unit, &support, NULL)) {
        charge->may_support = false;
        escort_leave(play, unit);
        support_make(play, &support, "W-CHG-9");
    }
    return STEP_GOES_ON;
}

static StepStatus accept(Play *play, const Action *action)
{
    (void)action;
    ((Charge *)step_locals_to_change(play))->accepted = true;
    return STEP_GOES_ON;
}

static void prompt_charge(State state, Prompt *prompt)
{
    const Charge *charge = step_locals(state);
    const bool shot_at = fire_next_defender(state, charge->unit, NO_PIECE);
    prompt_ask(prompt, shot_at ? "W-SHO-10" : "W-CHG-9",
               shot_at ? "The enemy will shoot at the charge." : "The charge is laid out.",
               "Drag any of its stands to adjust it first.");
    unit_mark(state, charge->unit, &prompt->ready);
    for (UnitId unit = next_supporter(state, charge, NO_PIECE); unit;
         unit = next_supporter(state, charge, unit)) {
        offers_add(&prompt->offers, GESTURE_BUTTON,
                   action_new("support", unit_lead(state, unit), NO_PIECE), "%s follows in support",
                   state_name(state, unit));
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE),
                 prompt->offers.count ? "Charge without support" : "Charge home");
}

static bool verify(State state, const Step *step)
{
    const UnitId unit = ((const Charge *)step->locals)->unit;
    return unit && unit_of(state, unit) == unit;
}

const Verb WAR_CHARGE_VERB = {.name = "charge",
                              .usage = "charge UNIT ENEMY",
                              .pieces = {2, 2},
                              .check = check,
                              .perform = perform};

static const Verb SUPPORT = {.name = "support",
                             .usage = "support UNIT",
                             .pieces = {1, 1},
                             .check = check_support,
                             .perform = follow};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept};
static const Verb *const VERBS[] = {&ACCEPT, &SUPPORT, &WAR_PLACE_VERB, NULL};

const StepDef WAR_CHARGE_STEP = {.name = "charge",
                                 .locals = FIELDS_OF(CHARGE_ROWS),
                                 .run = run,
                                 .dialogue = {prompt_charge, adjusting_offer, VERBS},
                                 .verify = verify};
