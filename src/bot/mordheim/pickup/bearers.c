/* The defender in The Pickup: hold the relic, bring it to meet the wagon, load it and drive. */
#include "bot/mordheim/footwork.h"
#include "bot/mordheim/pickup/sides.h"
#include "bot/mordheim/pickup/teamster.h"
#include "bot/mordheim/porter.h"
#include "geometry/angle.h"
#include "scenarios/the_pickup/beside.h"
#include "scenarios/the_pickup/deploy.h"
#include "scenarios/the_pickup/drive.h"
#include "scenarios/the_pickup/pickup.h"

static const double GUARD_PULL = 0.03;
static const double BEARER_PULL = 0.1;
static const double BEARER_CAUTION = 0.3;
enum {
    GUARD_RING = 5 * LENGTH_INCH / 2,

    /* From the middle of the wagon's lane to where the bearer waits. */
    KERB = WAGON_WIDTH / 2 + 3 * LENGTH_INCH / 4,
    DISMOUNT_RANGE = 4 * LENGTH_INCH
};

static Gangway wagon_lane(State state)
{
    if (!drive_check_able(state, NULL)) {
        return (Gangway){0};
    }
    const Pose pose = state_pose(state, pickup_wagon(state));
    const Point far =
        point_along(pose.at, angle_direction(pose.heading), 2 * drive_speed(state) + WAGON_LENGTH);
    return (Gangway){pose.at, far, WAGON_WIDTH / 2 + LENGTH_MM};
}

/* Beside the wagon, on his own side of its lane. */
static Point meeting_point(State state, PieceId bearer)
{
    const Pose wagon = state_pose(state, pickup_wagon(state));
    const double across =
        vec_cross(angle_direction(wagon.heading), vec_from_to(wagon.at, state_at(state, bearer)));
    return pose_offset(wagon, (Point){across < 0 ? -KERB : KERB, 0}).at;
}

static Duty duty(State state, PieceId id)
{
    const PieceId relic = pickup_relic(state);
    if (pickup_of(state)->fate != FATE_OPEN) {
        return knowhow_fight(state, id);
    }
    if (pickup_bearer(state) == id) {
        const bool has_come = pickup_wagon_in_play(state);
        return (Duty){
            .goal = {has_come ? meeting_point(state, id) : table_centre(&state.setup->table), 0},
            .slack = has_come ? 0 : GUARD_RING,
            .pull = BEARER_PULL,
            .caution = BEARER_CAUTION,
            .gangway = wagon_lane(state),
            .reserved = true,
            .why = has_come ? "Bring the relic to meet the wagon."
                            : "Keep the relic where the roads meet."};
    }
    const bool unmanned = pickup_wagon_in_play(state) && !pickup_of(state)->crew[SEAT_DRIVER];
    return (Duty){.goal = state_place(state, unmanned ? pickup_wagon(state) : relic),
                  .slack = state_on_table(state, relic) ? LENGTH_INCH : GUARD_RING,
                  .pull = GUARD_PULL,
                  .caution = 1,
                  .gangway = wagon_lane(state),
                  .why = unmanned ? "The wagon needs a driver." : "Stay close to the relic."};
}

/* What takes no move, and so leaves the charges open. */
static bool load_and_take_reins(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const PieceId *crew = pickup_of(state)->crew;
    return (is_warrior(state, pickup_bearer(state)) &&
            choice_take(dilemma, action_new("load", pickup_bearer(state), NO_PIECE),
                        "Load the relic before the wagon moves.", choice)) ||
           (!crew[SEAT_DRIVER] && crew[SEAT_PASSENGER] &&
            choice_take(dilemma, action_new("change-seat", crew[SEAT_PASSENGER], NO_PIECE),
                        "The wagon needs a driver.", choice));
}

/* The passenger fetches a relic that nobody on foot can. */
static bool dismount(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const PieceId passenger = pickup_of(state)->crew[SEAT_PASSENGER];
    const PieceId relic = pickup_relic(state);
    Point spot;
    if (!passenger || !pickup_wagon_in_play(state) || pickup_of(state)->relic_lifted ||
        state_gap(state, relic, pickup_wagon(state)) > DISMOUNT_RANGE ||
        !beside_find_touching(state, passenger, state_at(state, relic), &spot)) {
        return false;
    }
    Action action = action_new("get-off", passenger, NO_PIECE);
    action_add_point(&action, spot);
    return choice_take(dilemma, action, "Nobody else is free to fetch the relic.", choice);
}

static bool bring_relic(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const PieceId relic = pickup_relic(state);
    const PieceId wagon = pickup_wagon(state);
    const PieceId bearer = pickup_bearer(state);
    if (state_on_table(state, relic)) {
        return porter_errand(dilemma, porter_for(state, relic), relic, "pick-up",
                             "The relic must be in hand to be loaded.", choice) ||
               dismount(dilemma, choice);
    }
    if (!warrior_commanded(state, bearer)) {
        return false;
    }
    const Duty errand = duty(state, bearer);
    return (pickup_wagon_in_play(state) && state_gap(state, bearer, wagon) < DISMOUNT_RANGE &&
            porter_errand(dilemma, bearer, wagon, "load", "Load the relic before the wagon moves.",
                          choice)) ||
           porter_hand_over(dilemma, relic, choice) ||
           (warrior_of(state, bearer)->turn.spent == 0 &&
            footwork_move(dilemma, (Party){.lead = bearer}, &errand, choice));
}

static bool serve_wagon(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const Pickup *pickup = pickup_of(state);
    const PieceId wagon = pickup_wagon(state);
    if (pickup->fate != FATE_OPEN) {
        return false;
    }
    const bool wants_crew =
        pickup_check_standing_by(state, "", NULL) &&
        (!pickup->crew[SEAT_DRIVER] || (!pickup->crew[SEAT_PASSENGER] && pickup_loaded(state)));
    return bring_relic(dilemma, choice) ||
           (wants_crew && porter_errand(dilemma, porter_for(state, wagon), wagon, "board",
                                        "The wagon has an empty seat to fill.", choice));
}

static bool post(const Dilemma *dilemma, PieceId id, Point at, const char *why, Choice *choice)
{
    Action place = action_new("place", id, NO_PIECE);
    action_add_point(&place, at);
    return !point_equal(at, state_at(dilemma->state, id)) &&
           choice_take(dilemma, place, why, choice);
}

/* It cannot know the attackers' road yet, so it forms a close ring, in which all can help any. */
static bool deploy(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    if (!step_is(state, &DEFENDERS_STEP)) {
        return false;
    }
    const Point centre = table_centre(&state.setup->table);
    const PieceId passenger = pickup_of(state)->crew[SEAT_PASSENGER];
    if (passenger && post(dilemma, passenger, point_add(centre, (Point){0, -GUARD_RING / 2}),
                          "Every hand is needed until the wagon comes.", choice)) {
        return true;
    }
    const PieceSet *afoot = &dilemma->prompt->ready;
    FOR_EACH_PIECE (id, afoot) {
        if (sheet_of(state, id)->rank == RANK_LEADER &&
            choice_take(dilemma, action_new("crew", id, NO_PIECE),
                        "A leader who drives cannot be got at, and still takes the rout tests.",
                        choice)) {
            return true;
        }
    }
    int place = 0;
    FOR_EACH_PIECE (id, afoot) {
        const Vec out = angle_direction(place++ * ANGLE_FULL_TURN / piece_set_count(afoot));
        if (post(dilemma, id, point_along(centre, out, GUARD_RING), "Close up round the relic.",
                 choice)) {
            return true;
        }
    }
    return false;
}

const Knowhow RELIC_BEARERS = {.own_steps = deploy,
                               .first = load_and_take_reins,
                               .before_moves = serve_wagon,
                               .after_moves = teamster_drive,
                               .prudence = 1.3,
                               .duty = duty,
                               .bounty = ambushers_bounty};
