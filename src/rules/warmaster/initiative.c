/* The step in which units near the enemy charge or evade without an order (W-INI-1 to 3). */
#include "rules/warmaster/initiative.h"

#include "base/text.h"
#include "rules/warmaster/adjusting.h"
#include "rules/warmaster/charging.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/evade.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/manoeuvre.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/victory.h"

/* W-INI-2 */
static bool may_overlook(State state, UnitId unit, UnitId enemy)
{
    const Segment line = units_bridge(state, unit, enemy);
    const Block from = {line.from, {0, -1}, {WAR_ALIGNED, WAR_ALIGNED}};
    const Block to = block_moved(from, vec_sub(line.to, line.from));
    Assault assault;
    return country_unit_shelter(state, enemy) == SHELTER_FORTIFIED ||
           (country_barrier(state, unit, from, to, false) &&
            country_barrier(state, enemy, from, to, false) &&
            !assault_plan(state, (Onset){unit, enemy, assault_leeway(state, unit), false}, &assault,
                          NULL) &&
            !assault_plan(state, (Onset){enemy, unit, assault_leeway(state, enemy), false},
                          &assault, NULL));
}

Neighbours initiative_threats(State state, UnitId unit, bool evading)
{
    const Status *status = status_of(state, unit);
    const Eye eye = {.all_round = evading && has_quirk(state, unit, QUIRK_ALL_ROUND)};
    Neighbours near, threats = {0};
    if (status->engaged || status->confused || status->turn.finished || status->immobile) {
        return threats;
    }
    unit_neighbours(state, unit, enemy_of(state, unit), WAR_NEAR, &near);
    double limit = INFINITY;
    for (int i = 0; i < near.count && near.gaps[i] <= limit; i++) {
        if (unit_sees_unit(state, unit, eye, near.units[i])) {
            threats.units[threats.count++] = near.units[i];
            limit = may_overlook(state, unit, near.units[i])
                        ? limit
                        : fmin(limit, near.gaps[i] + WAR_TOUCH);
        }
    }
    return threats;
}

static bool check_threat(State state, UnitId unit, UnitId enemy, bool evading, Error *err)
{
    const Neighbours threats = initiative_threats(state, unit, evading);
    for (int i = 0; i < threats.count; i++) {
        if (threats.units[i] == enemy) {
            return true;
        }
    }
    return threats.count
               ? refuse(err, "W-INI-1", "Initiative is only for the nearest enemy in sight, %s.",
                        state_name(state, threats.units[0]))
               : refuse(
                     err, "W-INI-1",
                     "%s has no initiative: it must be free to act, and see an enemy within 20 cm.",
                     state_name(state, unit));
}

static bool plan_charge_on(State state, UnitId unit, UnitId enemy, Assault *assault, Error *err)
{
    if (is_kind(state, unit, TROOP_ARTILLERY)) {
        return refuse(err, "W-INI-3", "Artillery cannot charge by initiative.");
    }
    return assault_plan(state, (Onset){unit, enemy, assault_leeway(state, unit), false}, assault,
                        err);
}

/* Whom it must charge (W-ARM-1 and 3), or NO_PIECE. */
static UnitId compulsion_of(State state, UnitId unit)
{
    const bool fanatic = has_quirk(state, unit, QUIRK_FANATIC);
    if (!fanatic && !has_quirk(state, unit, QUIRK_MAN_EATER)) {
        return NO_PIECE;
    }
    const Neighbours threats = initiative_threats(state, unit, false);
    Assault assault;
    for (int i = 0; i < threats.count; i++) {
        if ((fanatic || has_quirk(state, threats.units[i], QUIRK_HUMAN)) &&
            plan_charge_on(state, unit, threats.units[i], &assault, NULL)) {
            return threats.units[i];
        }
    }
    return NO_PIECE;
}

static bool check_free(State state, UnitId unit, Error *err)
{
    const UnitId prey = compulsion_of(state, unit);
    return !prey || refuse(err, has_quirk(state, unit, QUIRK_FANATIC) ? "W-ARM-3" : "W-ARM-1",
                           "%s must charge %s.", state_name(state, unit), state_name(state, prey));
}

static bool plan_charge(State state, const Action *action, Assault *assault, Error *err)
{
    const UnitId unit = unit_of(state, action->pieces[0]),
                 enemy = unit_of(state, action->pieces[1]);
    return unit_check_own(state, action->pieces[0], err) &&
           charging_check_target(state, unit, action->pieces[1], err) &&
           check_threat(state, unit, enemy, false, err) &&
           plan_charge_on(state, unit, enemy, assault, err);
}

static bool check_charge(State state, const Action *action, Preview *preview, Error *err)
{
    Assault assault;
    if (!plan_charge(state, action, &assault, err)) {
        return false;
    }
    charging_describe(state, &assault, preview);
    return true;
}

static StepStatus charge(Play *play, const Action *action)
{
    Assault assault;
    if (plan_charge(play_state(play), action, &assault, NULL)) {
        wake_close(play);
        charging_make(play, &assault, CHARGE_CHOSEN);
    }
    return STEP_GOES_ON;
}

static bool plan_evade(State state, const Action *action, Evasion *evasion, Error *err)
{
    const UnitId unit = unit_of(state, action->pieces[0]),
                 enemy = unit_of(state, action->pieces[1]);
    if (!unit_check_own(state, action->pieces[0], err) ||
        !charging_check_target(state, unit, action->pieces[1], err) ||
        !check_threat(state, unit, enemy, true, err) || !check_free(state, unit, err)) {
        return false;
    }
    const double wanted =
        action->number_count ? (double)action->numbers[0] * LENGTH_CM : unit_full_pace(state, unit);
    return evade_plan(state, unit, enemy, wanted, evasion, err) &&
           (!action->number_count || evasion->distance == wanted ||
            refuse(err, "W-INI-4", "It cannot stop there. It could evade %s.",
                   state_length(state, evasion->distance).text));
}

static bool check_evade(State state, const Action *action, Preview *preview, Error *err)
{
    Evasion evasion;
    if (!plan_evade(state, action, &evasion, err)) {
        return false;
    }
    evade_describe(state, &evasion, preview);
    return true;
}

static StepStatus evade(Play *play, const Action *action)
{
    Evasion evasion;
    if (plan_evade(play_state(play), action, &evasion, NULL)) {
        wake_close(play);
        evade_make(play, &evasion);
    }
    return STEP_GOES_ON;
}

/* Onto an enemy is a charge, and away from one an evade. */
static void fit(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    const UnitId unit = unit_of(state, id);
    if (unit_of(state, aim->over) && state_side(state, aim->over) != state_side(state, id)) {
        *action = action_new("charge", id, aim->over);
        return;
    }
    const Neighbours threats = initiative_threats(state, unit, true);
    Evasion evasion;
    error_set(why_short, ERR_REFUSED, "W-INI-1",
              "Drop it on the marked enemy to charge, or drag it away to evade.");
    for (int i = 0; i < threats.count; i++) {
        const Segment line = units_bridge(state, threats.units[i], unit);
        const double away = vec_dot(vec_from_to(state_at(state, id), aim->at),
                                    vec_unit(vec_sub(line.to, line.from)));
        if (away >= LENGTH_CM &&
            evade_plan(state, unit, threats.units[i], away, &evasion, why_short)) {
            *action = action_new("evade", id, unit_lead(state, threats.units[i]));
            action_add_number(action, (int)evasion.distance / LENGTH_CM);
            *why_short = (Error){0};
            return;
        }
    }
}

static void offer_initiative(State state, PieceId id, Offers *offers)
{
    if (!unit_check_own(state, id, NULL) || !state_on_table(state, id)) {
        return;
    }
    const UnitId unit = unit_of(state, id);
    const Neighbours ahead = initiative_threats(state, unit, false),
                     about = initiative_threats(state, unit, true);
    if (!about.count) {
        manoeuvre_offer(state, id, offers);
        return;
    }
    Offer *drag = offers_add(offers, GESTURE_MOVE, action_new("evade", id, NO_PIECE),
                             "Drag to charge or evade");
    drag->seldom = true;
    for (int i = 0; i < ahead.count; i++) {
        unit_mark(state, ahead.units[i], &drag->targets);
        offers_add(offers, GESTURE_BUTTON,
                   action_new("charge", id, unit_lead(state, ahead.units[i])), "Charge %s",
                   state_name(state, ahead.units[i]));
    }
    offers_add(offers, GESTURE_BUTTON, action_new("evade", id, unit_lead(state, about.units[0])),
               "Evade");
}

static bool can_act(State state, UnitId unit)
{
    const Neighbours about = initiative_threats(state, unit, true);
    Evasion evasion;
    for (int i = 0; i < about.count; i++) {
        if (evade_plan(state, unit, about.units[i], 0, &evasion, NULL)) {
            return true;
        }
    }
    const Neighbours ahead =
        has_quirk(state, unit, QUIRK_ALL_ROUND) ? initiative_threats(state, unit, false) : about;
    Assault assault;
    for (int i = 0; i < ahead.count; i++) {
        if (plan_charge_on(state, unit, ahead.units[i], &assault, NULL)) {
            return true;
        }
    }
    return false;
}

static StepStatus run(Play *play, Step *step)
{
    victory_test(play);
    FOR_EACH_UNIT (unit, play_state(play), step->side) {
        if (can_act(play_state(play), unit)) {
            return STEP_WAITS;
        }
    }
    return STEP_DONE;
}

static void prompt_initiative(State state, Prompt *prompt)
{
    prompt_ask(prompt, "W-INI-1", "Use initiative, or go on to orders.",
               "Each ringed unit may charge the nearest enemy or evade it, with no roll. It then "
               "takes no orders this turn.");
    FOR_EACH_UNIT (unit, state, prompt->side) {
        if (!can_act(state, unit)) {
            continue;
        }
        unit_mark(state, unit, &prompt->ready);
        const UnitId prey = prompt->offers.count ? NO_PIECE : compulsion_of(state, unit);
        if (prey) {
            char label[NAME_SIZE * 2];
            TEXT_FORMAT(label, "%s must charge", state_name(state, unit));
            prompt_usual(prompt,
                         action_new("charge", unit_lead(state, unit), unit_lead(state, prey)),
                         label);
        }
    }
    if (!prompt->offers.count) {
        prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "On to orders");
    }
    manoeuvre_prompt(state, prompt);
}

static bool check_end(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)preview;
    FOR_EACH_UNIT (unit, state, game_decider(state.game)) {
        if (!check_free(state, unit, err)) {
            return false;
        }
    }
    return true;
}

static const Verb CHARGE = {.name = "charge",
                            .usage = "charge UNIT ENEMY",
                            .pieces = {2, 2},
                            .check = check_charge,
                            .perform = charge};
static const Verb EVADE = {.name = "evade",
                           .usage = "evade UNIT ENEMY [CENTIMETRES]",
                           .pieces = {2, 2},
                           .numbers = {0, 1},
                           .check = check_evade,
                           .perform = evade,
                           .fit = fit};
static const Verb END = {.name = "end", .usage = "end", .check = check_end, .perform = step_end};
static const Verb *const VERBS[] = {&CHARGE, &EVADE, &WAR_MOVE_VERB, &WAR_ADJUST_VERB, &END, NULL};

const StepDef WAR_INITIATIVE_STEP = {.name = "initiative",
                                     .role = STEP_PHASE,
                                     .run = run,
                                     .dialogue = {prompt_initiative, offer_initiative, VERBS}};
