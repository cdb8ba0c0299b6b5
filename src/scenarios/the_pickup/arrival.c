#include "scenarios/the_pickup/arrival.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/placing.h"
#include "scenarios/the_pickup/bench.h"
#include "scenarios/the_pickup/lane.h"
#include "scenarios/the_pickup/roads.h"

typedef struct {
    Edge edge;
} Arrival;

static const Field ARRIVAL_ROWS[] = {{ONE(Arrival, edge), AS_NAME(EDGE_NAMES)}};

static Edge edge_of(State state)
{
    return ((const Arrival *)step_locals(state))->edge;
}

/* How far the base, at that pose, is inside the edge. Negative if it juts over. */
static Length clearance(const Table *table, Edge edge, Pose pose)
{
    const Shape base = lane_base(pose);
    Length least = LENGTH_LIMIT;
    for (int i = 0; i < base.count; i++) {
        least = int_min(least, table_edge_distance(table, edge, base.points[i]));
    }
    return least;
}

/* Slides it straight out or in until it touches. */
static Pose against(const Table *table, Edge edge, Pose pose)
{
    pose.at = point_along(pose.at, edge_outward(edge), clearance(table, edge, pose));
    return pose;
}

bool arrival_check_room(State state, Pose pose, const char *rule, Error *err)
{
    const Table *table = &state.setup->table;
    const Shape base = lane_base(pose);
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        if (clearance(table, edge, pose) < -CONTACT_SLACK) {
            return refuse(err, rule, "The whole wagon must be on the table.");
        }
    }
    const Feature *blocker = lane_blocker(table, &base);
    if (blocker) {
        return refuse(err, rule, "The wagon cannot stand on the %s.",
                      TERRAIN_KIND_NAMES[blocker->kind]);
    }
    const PieceSet under = lane_victims(state, (Drive){.from = pose});
    return piece_set_count(&under) == 0 ||
           refuse(err, rule, "%s is in the way.",
                  state_name(state, piece_set_next(&under, NO_PIECE)));
}

/* The nearest legal pose along the edge, with the same heading and within `limit`, that has a
 * clear `lane` ahead. */
static bool slide(State state, Edge edge, Pose wanted, Length limit, Length lane, Pose *found)
{
    const Vec along = vec_right(edge_outward(edge));
    for (Length shift = 0; shift <= limit; shift += LENGTH_INCH / 8) {
        for (int way = -1; way <= 1; way += 2) {
            const Pose shifted = {point_along(wanted.at, along, way * shift), 0, wanted.heading};
            *found = against(&state.setup->table, edge, shifted);
            if (arrival_check_room(state, *found, "PU-6", NULL) &&
                !lane_drive_blocker(&state.setup->table, (Drive){*found, lane, 0})) {
                return true;
            }
        }
    }
    return false;
}

typedef struct {
    State state;
    Angle heading;
} Inland;

static bool has_room_inland(const void *context, Point at)
{
    const Inland *inland = context;
    return arrival_check_room(inland->state, (Pose){at, 0, inland->heading}, "PU-6", NULL);
}

/* On its road, facing inward; failing that along the edge, or the nearest place with room. */
static Pose usual_pose(State state, Edge edge)
{
    const Table *table = &state.setup->table;
    Pose mouth, pose;
    roads_find(table, edge, &mouth);
    mouth.heading = angle_from_degrees(angle_to_degrees(mouth.heading));
    if (!slide(state, edge, mouth, table->width, inches(10), &pose) &&
        !slide(state, edge, mouth, table->width, 0, &pose)) {
        pose = against(table, edge, mouth);
        region_nearest(pose.at, LENGTH_INCH / 2, 2 * table->width, has_room_inland,
                       &(Inland){state, pose.heading}, &pose.at);
    }
    return pose;
}

static void bring_on(Play *play)
{
    const State state = play_state(play);
    int dice[EVENT_MAX_DICE];
    int count = 0;
    do {
        count = int_min(count + 1, EVENT_MAX_DICE);
        dice[count - 1] = play_roll_one(play);
    } while (dice[count - 1] > EDGE_COUNT);
    const Edge edge = (Edge)(dice[count - 1] - 1);
    play_pose(play, pickup_wagon(state), usual_pose(state, edge));
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        if (pickup_of(state)->crew[seat]) {
            bench_seat(play, pickup_of(state)->crew[seat], seat);
        }
    }
    Event *event = play_piece_event(play, "wagon_arrived", pickup_wagon(state), "PU-6",
                                    "The wagon arrives from the %s", EDGE_NAMES[edge]);
    event_dice(event, dice, count);
    event_text(event, "edge", EDGE_NAMES[edge]);
    event_detail(event, "1-4: north, east, south, west");
    event_flash(event, state_at(state, pickup_wagon(state)));
    ((Arrival *)step_push(play, &ARRIVAL_STEP, DEFENDER))->edge = edge;
}

void arrival_roll(Play *play)
{
    const int turn = play->game->turns[DEFENDER];
    if (play->game->active != DEFENDER || turn < FIRST_ARRIVAL_TURN ||
        !pickup_wagon_awaited(play_state(play))) {
        return;
    }
    const int roll = play_roll_one(play);
    const bool arrives = roll >= arrival_needs(turn);
    Event *event = play_event(play, "wagon_roll", DEFENDER, "PU-6", "%s",
                              arrives ? "Wheels on the cobbles" : "No sign of the wagon");
    event_dice(event, &roll, 1);
    event_number(event, "roll", roll);
    event_bool(event, "arrives", arrives);
    event_detail(event, "needed %d+ on turn %d", arrival_needs(turn), turn);
    if (arrives) {
        bring_on(play);
    }
}

void arrival_describe(State state, Marks *marks)
{
    if (step_is(state, &ARRIVAL_STEP)) {
        const Table *table = &state.setup->table;
        const Point near = table_edge_point(table, edge_of(state), (Point){0, 0}, 0);
        const Point far = table_edge_point(table, edge_of(state), table_box(table).max, 0);
        const Vec inward = vec_scale(edge_outward(edge_of(state)), -1);
        marks_box(marks, ROLE_ZONE,
                  box_including((Box){near, near}, point_along(far, inward, inches(1))));
    }
}

/* A `face` has no point: the wagon turns where it is, and keeps to the edge. */
static Pose pose_of(State state, const Action *action)
{
    Pose pose = state_pose(state, pickup_wagon(state));
    if (action->number_count) {
        pose.heading = angle_from_degrees(action->numbers[0]);
    }
    if (action->point_count) {
        pose.at = action->points[0];
        return pose;
    }
    return against(&state.setup->table, edge_of(state), pose);
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    const Pose pose = pose_of(state, action);
    if (action->pieces[0] != pickup_wagon(state)) {
        return refuse(err, "PU-6", "Only the wagon is placed now.");
    }
    if (clearance(&state.setup->table, edge_of(state), pose) > CONTACT_SLACK) {
        return refuse(err, "PU-6", "The wagon comes on touching the %s edge.",
                      EDGE_NAMES[edge_of(state)]);
    }
    if (!arrival_check_room(state, pose, "PU-6", err)) {
        return false;
    }
    if (preview) {
        const Drive ahead = lane_clear_part(&state.setup->table, (Drive){pose, inches(10), 0});
        lane_outline(pose, 0, ahead.distance, &preview->marks);
        marks_ghost(&preview->marks, ROLE_LEGAL, action->pieces[0], pose);
        TEXT_FORMAT(preview->summary, "Bring the wagon on here, with %s clear ahead",
                    state_length(state, ahead.distance).text);
    }
    return true;
}

static StepStatus place(Play *play, const Action *action)
{
    play_pose(play, action->pieces[0], pose_of(play_state(play), action));
    return STEP_GOES_ON;
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const int degrees = angle_to_degrees(aim->heading);
    const Pose wanted =
        against(&state.setup->table, edge_of(state), (Pose){aim->at, 0, degrees * ANGLE_DEGREE});
    Pose pose = wanted;
    if (!arrival_check_room(state, wanted, "PU-6", why_short) &&
        !slide(state, edge_of(state), wanted, inches(4), 0, &pose)) {
        pose = wanted;
    }
    action_add_number(action, degrees);
    action_add_point(action, pose.at);
}

static StepStatus accept_arrival(Play *play, const Action *action)
{
    (void)action;
    hiding_review(play);
    return STEP_DONE;
}

static void prompt_arrival(State state, Prompt *prompt)
{
    prompt_ask(prompt, "PU-6", "",
               "Accept it there, or drag it along the edge and turn it by its handle. It may "
               "move this turn.");
    TEXT_FORMAT(prompt->title, "The wagon has come, from the %s.", EDGE_NAMES[edge_of(state)]);
    piece_set_add(&prompt->ready, pickup_wagon(state));
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept the wagon");
}

static void offer_arrival(State state, PieceId id, Offers *offers)
{
    if (id == pickup_wagon(state)) {
        placing_offer(offers, id, "Place");
        offers_add(offers, GESTURE_TURN, action_new("face", id, NO_PIECE), "Turn");
    }
}

static bool verify_arrival(State state, const Step *step)
{
    (void)step;
    return pickup_wagon_in_play(state);
}

static const Verb PLACE = {.name = "place",
                           .usage = "place wagon [HEADING] X,Y",
                           .pieces = {1, 1},
                           .numbers = {0, 1},
                           .points = {1, 1},
                           .check = check_place,
                           .perform = place,
                           .fit = fit_place};
static const Verb FACE = {.name = "face",
                          .usage = "face wagon HEADING",
                          .pieces = {1, 1},
                          .numbers = {1, 1},
                          .check = check_place,
                          .perform = place};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_arrival};
static const Verb *const VERBS[] = {&PLACE, &FACE, &ACCEPT, NULL};

const StepDef ARRIVAL_STEP = {
    .name = "wagon-arrival",
    .only_for = DEFENDER,
    .locals = FIELDS_OF(ARRIVAL_ROWS),
    .verify = verify_arrival,
    .dialogue = {prompt_arrival, offer_arrival, VERBS},
};
