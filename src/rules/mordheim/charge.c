#include "rules/mordheim/charge.h"

#include "base/text.h"
#include "rules/mordheim/blows.h"
#include "rules/mordheim/charge_route.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/leap.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/peril.h"
#include "rules/mordheim/rush.h"
#include "rules/mordheim/sight.h"
#include "rules/mordheim/steer.h"

bool charge_check_settled(State state, PieceId id, Error *err)
{
    const Doings *turn = &warrior_of(state, id)->turn;
    const char *name = state_name(state, id);
    if (turn->arrived) {
        return refuse(err, hooks_of(state.setup)->arrival_rule(state, id),
                      "%s has only just come on, and cannot move this turn.", name);
    }
    if (turn->rallied) {
        return refuse(err, "M-REC-3", "%s has just rallied, and cannot move this turn.", name);
    }
    if (turn->charged || turn->charge_failed) {
        return refuse(err, "M-CHG-1", "%s has already %s this turn.", name,
                      turn->charged ? "charged" : "failed a charge");
    }
    return true;
}

bool charge_check_able(State state, PieceId id, Error *err)
{
    if (!warrior_check_own(state, id, err) || !warrior_check_able(state, id, err) ||
        !charge_check_settled(state, id, err)) {
        return false;
    }
    const Doings *turn = &warrior_of(state, id)->turn;
    const char *name = state_name(state, id);
    if (battle_of(state)->charges_over && !turn->urged) {
        return refuse(err, "M-MOVE-1", "Too late: charges come first, and others have moved.");
    }
    if (turn->stood_up) {
        return refuse(err, "M-REC-2", "%s has just stood up, and cannot charge.", name);
    }
    if (turn->charge_barred) {
        return refuse(err, "M-CHG-2", "%s could not find the enemy, and cannot charge this turn.",
                      name);
    }
    return warrior_standing_opponents(state, id) == 0 ||
           refuse(err, "M-CC-14", "%s is in a melee already.", name);
}

static bool is_unseen(State state, Charge charge)
{
    return sight_glimpse(state, charge.charger, charge.target).sight == SIGHT_BLOCKED;
}

static bool check_enemy(State state, PieceId id, PieceId target, Error *err)
{
    const bool is_prop = !is_warrior(state, target) && footing_is_foe(state, id, target);
    if (!is_prop && !warrior_check_target(state, id, target, err)) {
        return false;
    }
    const bool touches = is_prop ? gap_is_contact(state_gap(state, id, target))
                                 : piece_set_has(&warrior_of(state, id)->engaged, target);
    return !touches || refuse(err, "M-CC-1", "%s is touching %s already.", state_name(state, id),
                              state_name(state, target));
}

/* M-CHG-2 */
static bool check_known(State state, Charge charge, Error *err)
{
    return length_within(state_gap(state, charge.charger, charge.target), inches(4)) ||
           !is_unseen(state, charge) ||
           refuse(err, "M-CHG-2", "%s cannot see %s, and is more than 4\" away.",
                  state_name(state, charge.charger), state_name(state, charge.target));
}

/* The cheaper tests come first, as this is asked of every pair for each prompt. */
static bool is_open(State state, Charge charge)
{
    const Length reach = charge_reach(state, charge.charger);
    ChargeRoute route;
    return footing_is_foe(state, charge.charger, charge.target) &&
           charge_may_reach(state, charge, reach) &&
           check_enemy(state, charge.charger, charge.target, NULL) &&
           check_known(state, charge, NULL) && charge_route(state, charge, reach, &route) &&
           (charge.way != WAY_JUMP || route.dives);
}

static PieceId next_target(State state, PieceId id, Way way, PieceId after)
{
    for (PieceId enemy = after + 1; enemy <= state.setup->piece_count; enemy++) {
        if (is_open(state, (Charge){.charger = id, .target = enemy, .way = way})) {
            return enemy;
        }
    }
    return NO_PIECE;
}

PieceSet charge_targets(State state, PieceId id, Way way)
{
    PieceSet targets = {0};
    if (charge_check_able(state, id, NULL)) {
        for (PieceId enemy = next_target(state, id, way, NO_PIECE); enemy;
             enemy = next_target(state, id, way, enemy)) {
            piece_set_add(&targets, enemy);
        }
    }
    return targets;
}

static bool can_charge(State state, PieceId id)
{
    return charge_check_able(state, id, NULL) && next_target(state, id, WAY_ANY, NO_PIECE);
}

PieceId charge_unused(State state, PieceId first)
{
    if (first && can_charge(state, first)) {
        return first;
    }
    FOR_EACH_WARRIOR (id, state) {
        if (id != first && can_charge(state, id)) {
            return id;
        }
    }
    return NO_PIECE;
}

void charge_warn_unused(State state, PieceId mover, Preview *preview)
{
    const PieceId id = charge_unused(state, mover);
    if (id) {
        preview_warn(preview, "This ends the charges for the turn, and %s could still charge %s.",
                     state_name(state, id),
                     state_name(state, next_target(state, id, WAY_ANY, NO_PIECE)));
    }
}

static Charge charge_of(const Action *action)
{
    return (Charge){.charger = action->pieces[0],
                    .target = action->pieces[1],
                    .second = action->piece_count > 2 ? action->pieces[2] : NO_PIECE,
                    .way = way_of(action)};
}

static bool fears_a_target(State state, Charge charge)
{
    return (is_warrior(state, charge.target) &&
            nerve_fears(state, charge.charger, charge.target)) ||
           (charge.second && nerve_fears(state, charge.charger, charge.second));
}

static void describe_blows(State state, Charge charge, const ChargeRoute *route, Preview *preview)
{
    if (is_warrior(state, charge.target) && warrior_of(state, charge.target)->fleeing) {
        TEXT_FORMAT(preview->detail, "%s will flee again before any blow is struck.",
                    state_name(state, charge.target));
    } else {
        Game game = *state.game;
        Play trial = {.setup = state.setup, .game = &game};
        play_pose(&trial, charge.charger, pose_at(journey_end(&route->journey), 0));
        blows_preview_charge(play_state(&trial), charge.charger, charge.target, route->dives,
                             preview);
    }
}

/* `journey` is NULL for a charge that falls short. */
static void describe_risks(State state, Charge charge, const Journey *journey, Preview *preview)
{
    if (is_unseen(state, charge)) {
        preview_warn(preview, "The target is out of sight: roll %d or less to find it.",
                     int_min(warrior_profile(state, charge.charger).initiative, 5));
    }
    if (fears_a_target(state, charge)) {
        preview_warn(preview, "The target causes fear: roll %d or less on two dice to go.",
                     nerve_leadership(state, charge.charger));
    }
    char interceptors[LINE_SIZE] = "";
    FOR_EACH_WARRIOR (enemy, state) {
        Place spot;
        if (journey && charge_interception_spot(state, charge, journey, enemy, &spot)) {
            TEXT_LIST(interceptors, "%s", state_name(state, enemy));
            marks_line(&preview->marks, ROLE_WARNING, state_at(state, enemy), spot.at);
        }
        /* These roll dice as the charge lands. */
        if (journey && charge_meets(state, charge, journey_end(journey), enemy) &&
            (nerve_fears(state, enemy, charge.charger) || warrior_of(state, enemy)->fleeing)) {
            preview->confirm = true;
        }
    }
    if (interceptors[0]) {
        preview_warn(preview, "%s may intercept.", interceptors);
    }
}

static void describe_run(State state, Charge charge, Preview *preview)
{
    const Unit unit = state_unit(state);
    const Length reach = charge_reach(state, charge.charger);
    const char *name = state_name(state, charge.charger);
    const Party party = {.lead = charge.charger};
    ChargeRoute run;
    ChargeRoute whole;
    const bool reaches = charge_journey(state, charge, &run);
    const bool measured = charge_route(state, charge, reaches ? reach : 2 * reach, &whole);
    const double cost =
        measured ? whole.cost : fmax(2 * reach, state_gap(state, charge.charger, charge.target));
    const LengthLabel needed = length_label_under(cost, reach, unit);
    const Role role = reaches ? ROLE_ATTACK : ROLE_WARNING;
    const char *success = run.dives ? "Dive" : "Charge";
    steer_draw(state, party, &run.journey, role, &preview->marks);
    marks_label(&preview->marks, role, journey_end(&run.journey).at,
                state_radius(state, charge.charger), "%s %s%s of %s",
                reaches ? success : "Too far:", needed.text, measured ? "" : "+",
                length_label(reach, unit).text);
    if (reaches) {
        TEXT_FORMAT(preview->summary, "%s %s %s%s%s: %s of %s", name,
                    run.dives ? "dives at" : "charges", state_name(state, charge.target),
                    charge.second ? " and " : "",
                    charge.second ? state_name(state, charge.second) : "", needed.text,
                    length_label(reach, unit).text);
        describe_blows(state, charge, &whole, preview);
    } else {
        TEXT_FORMAT(preview->summary, "%s cannot reach %s", name, state_name(state, charge.target));
        preview_warn(preview, "The charge will fail: %s walks towards the enemy and cannot shoot.",
                     name);
    }
    describe_risks(state, charge, reaches ? &whole.journey : NULL, preview);
    peril_preview(state, charge.charger, &run.journey, run.dives, preview);
    hiding_preview(state, party, &run.journey, true, preview);
    travel_preview_halt(state, &run.journey, preview);
}

/* A charge that needs a Leap is shown as it goes on the least roll that would do. */
static void describe(State state, Charge charge, Preview *preview)
{
    const int needs = leap_needed(state, charge);
    if (!needs) {
        describe_run(state, charge, preview);
        return;
    }
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    warrior_to_change(&trial, charge.charger)->turn.stride.leap = inches(needs);
    preview_warn(preview, "It takes a Leap: %d or more on one die, or the charge fails.", needs);
    describe_run(play_state(&trial), charge, preview);
}

/* One who names a way means to take it, and not to fail the charge on foot. */
static bool check_way(State state, Charge charge, Error *err)
{
    const PieceId id = charge.charger;
    const bool climbs = charge.way == WAY_CLIMB;
    ChargeRoute route;
    return (climbs ? crossing_check_climber(state, id, err)
                   : crossing_check_jumper(state, id, err)) &&
           (charge_route(state, charge, charge_reach(state, id), &route) ||
            refuse(err, climbs ? "M-CLIMB-3" : "M-JUMP-2", "No %s brings %s to %s in one charge.",
                   climbs ? "climb" : "jump", state_name(state, id),
                   state_name(state, charge.target)));
}

static bool check_charge(State state, const Action *action, Preview *preview, Error *err)
{
    const Charge charge = charge_of(action);
    if (!way_check_words(action, CHARGE_VERB.usage, err) ||
        !charge_check_able(state, charge.charger, err) ||
        !check_enemy(state, charge.charger, charge.target, err) ||
        !check_known(state, charge, err)) {
        return false;
    }
    ChargeRoute route;
    if (charge.second && !check_enemy(state, charge.charger, charge.second, err)) {
        return false;
    }
    if (charge.second &&
        (charge.second == charge.target || !is_warrior(state, charge.target) ||
         !is_warrior(state, charge.second) ||
         !charge_route(state, charge, charge_reach(state, charge.charger), &route))) {
        return refuse(err, "M-CHG-4", "%s cannot reach a spot that touches them both.",
                      state_name(state, charge.charger));
    }
    if (charge.way != WAY_ANY && !check_way(state, charge, err)) {
        return false;
    }
    if (preview) {
        describe(state, charge, preview);
    }
    return true;
}

static StepStatus perform_charge(Play *play, const Action *action)
{
    static const Trial search = {"sight_test", "M-CHG-2", "finds the unseen enemy",
                                 "cannot find the unseen enemy"};
    static const Trial fear = {"fear_test", "M-PSY-7", "masters the fear", "dares not charge"};
    const State state = play_state(play);
    const Charge charge = charge_of(action);
    Doings *turn = &warrior_to_change(play, charge.charger)->turn;
    if (is_unseen(state, charge) && !nerve_test_initiative(play, charge.charger, &search)) {
        turn->charge_barred = true;
    } else if (fears_a_target(state, charge) && !nerve_test_fear(play, charge.charger, &fear)) {
        turn->charge_failed = true;
    } else {
        if (leap_needed(state, charge)) {
            leap_into_charge(play, charge.charger);
        }
        rush_begin(play, charge);
    }
    return STEP_GOES_ON;
}

static void shade_charge(State state, const Action *stem, Marks *marks)
{
    charge_shade(state, stem->pieces[0], way_of(stem), marks);
}

const Verb CHARGE_VERB = {
    .name = "charge",
    .usage = "charge WARRIOR ENEMY [ENEMY] [climb|jump]",
    .pieces = {2, 3},
    .words = {0, 1},
    .check = check_charge,
    .perform = perform_charge,
    .shade = shade_charge,
};

Action charge_for_drop(State state, PieceId id, Way way, const Aim *aim)
{
    Action single = action_new("charge", id, aim->over);
    way_write(way, &single);
    FOR_EACH_WARRIOR (other, state) {
        if (other != aim->over && warrior_is_enemy(state, id, other) &&
            state_gap_from(state, id, (Pose){aim->at, state_level(state, aim->over), 0}, other) <
                -state_radius(state, other) / 2.0) {
            Action both = single;
            action_add_piece(&both, other);
            if (check_charge(state, &both, NULL, NULL)) {
                return both;
            }
        }
    }
    return single;
}

void charge_mark_target(State state, PieceId target, Marks *marks)
{
    const Footprint base = state_info(state, target)->footprint;
    if (base.depth == 0) {
        warrior_ring(state, target, ROLE_ATTACK, marks);
        return;
    }
    const Footprint around = {base.width + LENGTH_INCH / 2, base.depth + LENGTH_INCH / 2};
    const Shape outline = footprint_shape(around, state_pose(state, target));
    marks_polygon(marks, ROLE_ATTACK, outline.points, outline.count);
}

void charge_shade(State state, PieceId id, Way way, Marks *marks)
{
    const PieceSet targets = charge_targets(state, id, way);
    FOR_EACH_PIECE (enemy, &targets) {
        charge_mark_target(state, enemy, marks);
    }
}
