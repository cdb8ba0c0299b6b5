#include "rules/mordheim/leap.h"

#include "base/text.h"
#include "core/floors.h"
#include "rules/mordheim/fall.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/peril.h"
#include "rules/mordheim/steer.h"

enum { LONGEST_LEAP = 6 * LENGTH_INCH };

static bool check_skill(State state, PieceId id, Error *err)
{
    const char *name = state_name(state, id);
    if (!warrior_has(state, id, TRAIT_LEAP)) {
        return refuse(err, "M-SKILL-5", "%s does not have the Leap skill.", name);
    }
    if (warrior_laden(state, id)) {
        return refuse(err, "M-SKILL-5", "%s cannot leap with a load.", name);
    }
    return !warrior_of(state, id)->turn.stride.leapt ||
           refuse(err, "M-SKILL-5", "%s has leapt once this turn.", name);
}

bool leap_check_able(State state, PieceId id, Error *err)
{
    return move_check_mover(state, id, err) && warrior_check_able(state, id, err) &&
           crossing_check_jumper(state, id, err) && check_skill(state, id, err);
}

static Length roll(Play *play, PieceId id)
{
    const int die = play_roll_one(play);
    warrior_to_change(play, id)->turn.stride.leapt = true;
    event_dice(play_piece_event(play, "leap_roll", id, "M-SKILL-5", "%s can leap %d\"",
                                state_name(play_state(play), id), die),
               &die, 1);
    return inches(die);
}

int leap_needed(State state, Charge charge)
{
    const Length reach = charge_reach(state, charge.charger);
    ChargeRoute route;
    if (!check_skill(state, charge.charger, NULL) || charge_route(state, charge, reach, &route)) {
        return 0;
    }
    for (int die = 1; inches(die) <= LONGEST_LEAP; die++) {
        if (charge_route(state, charge, reach + inches(die), &route)) {
            return die;
        }
    }
    return 0;
}

void leap_into_charge(Play *play, PieceId id)
{
    warrior_to_change(play, id)->turn.stride.leap = roll(play, id);
}

/* He clears gaps, man-sized warriors, and whatever is no more than 1" high. */
static bool is_cleared(State state, const Obstacle *obstacle, Length level)
{
    const PieceId piece = footing_piece(obstacle);
    if (piece) {
        return state_info(state, piece)->kind != PIECE_VEHICLE &&
               !(is_warrior(state, piece) && warrior_has(state, piece, TRAIT_LARGE));
    }
    return footing_feature(state, obstacle)->height - level <= inches(1);
}

/* What he would hit, if anything, and the fraction of the way at which he would. */
static const Obstacle *first_hit(Trip *trip, Point to, double *earliest)
{
    const Place start = trip_start(trip);
    const Ground *ground = trip_ground(trip, start.level);
    const Obstacle *first = NULL;
    *earliest = 1;
    for (const Obstacle *obstacle = ground->obstacles; obstacle < ground->obstacles + ground->count;
         obstacle++) {
        double fraction = 0;
        if (obstacle->kind == OBSTACLE_SOLID && !is_cleared(trip->state, obstacle, start.level) &&
            obstacle_met(obstacle, segment_of(start.at, to), &fraction) && fraction <= *earliest) {
            first = obstacle;
            *earliest = fraction;
        }
    }
    return first;
}

/* The farthest spot that way, within `length`, at which he could stand; or his own. */
static Place landing_within(const Trip *trip, Point towards, double length)
{
    const Place start = trip_start(trip);
    const Vec heading = vec_unit(vec_from_to(start.at, towards));
    const bool gets_there = length_within(point_distance(start.at, towards), length);
    Place landing = {gets_there ? towards : point_along(start.at, heading, length - 1),
                     start.level};
    Length left = (Length)point_distance(start.at, landing.at);
    while (!footing_check_pose(trip->state, trip->party.lead, pose_at(landing, 0), "", NULL)) {
        left -= LENGTH_MM;
        if (left <= 0) {
            return start;
        }
        landing.at = point_along(start.at, heading, left);
    }
    return landing;
}

static Journey journey_to(Trip *trip, Place landing)
{
    Journey journey = journey_from(trip_start(trip));
    if (!place_equal(landing, trip_start(trip))) {
        journey_cross(&journey,
                      &(Crossing){.kind = CROSSING_LEAP, .from = trip_start(trip), .to = landing});
        travel_plan(trip, &journey);
    }
    return journey;
}

static bool drops_short(const Trip *trip, Point towards, Length length, Place *over)
{
    const Place start = trip_start(trip);
    *over = (Place){point_along(start.at, vec_unit(vec_from_to(start.at, towards)), length),
                    start.level};
    return !length_within(point_distance(start.at, towards), length) &&
           !floors_bear(trip_table(trip), *over);
}

static void describe(Trip *trip, Place landing, Preview *preview)
{
    const State state = trip->state;
    const PieceId id = trip->party.lead;
    const double length = point_distance(state_at(state, id), landing.at);
    const LengthLabel label = length_label(length, trip_table(trip)->unit);
    const Journey journey = journey_to(trip, landing);
    int needs = 1;
    int falls = 0;
    for (Place over; !length_within(length, inches(needs)); needs++) {
        falls += drops_short(trip, landing.at, inches(needs), &over);
    }
    steer_draw(state, trip->party, &journey, ROLE_STRETCH, &preview->marks);
    marks_label(&preview->marks, ROLE_STRETCH, landing.at, trip_radius(trip), "Leap %s: needs %d+",
                label.text, needs);
    TEXT_FORMAT(preview->summary, "%s leaps %s, on top of the move", state_name(state, id),
                label.text);
    preview_warn(preview, "A Leap goes D6\" at most.%s",
                 falls ? " To come down in the gap is a fall." : "");
    peril_add_chance(preview, "gets there", (7 - needs) / 6.0, TONE_GOOD);
    peril_add_chance(preview, "lands short", (needs - 1 - falls) / 6.0, TONE_DIM);
    peril_add_chance(preview, "falls", falls / 6.0, TONE_BAD);
    hiding_preview(state, trip->party, &journey, false, preview);
    travel_preview_halt(state, &journey, preview);
}

static bool check_leap(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!leap_check_able(state, id, err)) {
        return false;
    }
    const Place landing = {action->points[0], state_level(state, id)};
    const double length = point_distance(state_at(state, id), landing.at);
    if (length <= 0 || !length_within(length, LONGEST_LEAP)) {
        return refuse(err, "M-SKILL-5", "A Leap must be aimed at another spot within 6\".");
    }
    Trip trip;
    trip_begin(&trip, state, (Party){.lead = id}, FOOTING_WALK, LONGEST_LEAP);
    double fraction = 0;
    const Obstacle *obstacle = first_hit(&trip, landing.at, &fraction);
    if (obstacle) {
        return footing_refuse(state, obstacle, err);
    }
    if (!footing_check_pose(state, id, pose_at(landing, 0), "M-MOVE-2", err)) {
        return false;
    }
    if (preview) {
        describe(&trip, landing, preview);
    }
    return move_check_order(state, id, preview, err);
}

static StepStatus leap(Play *play, const Action *action)
{
    const Party party = {.lead = action->pieces[0]};
    move_take_turn(play, party);
    const Length length = roll(play, party.lead);
    Trip trip;
    trip_begin(&trip, play_state(play), party, FOOTING_WALK, length);
    Place over;
    if (drops_short(&trip, action->points[0], length, &over)) {
        fall_from(play, party.lead, over, false);
    } else {
        const Journey journey = journey_to(&trip, landing_within(&trip, action->points[0], length));
        travel(play, party, &journey, (Account){"leap", "M-SKILL-5", "leaps", false});
    }
    return STEP_GOES_ON;
}

static void fit_leap(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    Trip trip;
    trip_begin(&trip, state, (Party){.lead = id}, FOOTING_WALK, LONGEST_LEAP);
    const double wanted = point_distance(state_at(state, id), aim->at);
    double fraction = 1;
    const Obstacle *obstacle = first_hit(&trip, aim->at, &fraction);
    if (obstacle && fraction * wanted < LONGEST_LEAP) {
        footing_refuse(state, obstacle, why_short);
    } else if (wanted > LONGEST_LEAP) {
        error_set(why_short, ERR_REFUSED, "M-SKILL-5", "A Leap goes 6\" at most.");
    }
    const double clear = obstacle ? fraction * wanted - LENGTH_MM : wanted;
    action_add_point(action, landing_within(&trip, aim->at, fmin(fmax(clear, 1), LONGEST_LEAP)).at);
}

static void shade_leap(State state, const Action *stem, Marks *marks)
{
    marks_ring(marks, ROLE_STRETCH, state_at(state, stem->pieces[0]), LONGEST_LEAP);
}

const Verb LEAP_VERB = {
    .name = "leap",
    .usage = "leap WARRIOR X,Y",
    .pieces = {1, 1},
    .points = {1, 1},
    .check = check_leap,
    .perform = leap,
    .fit = fit_leap,
    .shade = shade_leap,
};
