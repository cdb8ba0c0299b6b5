#include "scenarios/the_pickup/drive.h"

#include <stdlib.h>

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/move.h"
#include "scenarios/the_pickup/ending.h"
#include "scenarios/the_pickup/lane.h"
#include "scenarios/the_pickup/trample.h"

enum {
    /* How far to one side of the lane a typed point may lie. */
    LANE_TOLERANCE = LENGTH_INCH / 10,
    HANDLE_REACH = 9 * LENGTH_INCH / 2
};

Length drive_speed(State state)
{
    return inches(pickup_of(state)->horses_maimed ? 5 : 10);
}

static Length reverse_speed(State state)
{
    return drive_speed(state) / 5;
}

bool drive_check_able(State state, Error *err)
{
    if (!pickup_check_standing_by(state, "PU-8", err)) {
        return false;
    }
    const PieceId driver = pickup_of(state)->crew[SEAT_DRIVER];
    return driver ? warrior_check_able(state, driver, err)
                  : refuse(err, "PU-8", "The wagon has no driver. Drop a warrior onto it.");
}

static Drive standing(State state)
{
    return (Drive){.from = state_pose(state, pickup_wagon(state))};
}

static Length distance_to(Pose from, Point point)
{
    return (Length)lround(vec_dot(vec_from_to(from.at, point), angle_direction(from.heading)));
}

static Drive drive_of(State state, const Action *action)
{
    Drive drive = standing(state);
    drive.distance = action->point_count ? distance_to(drive.from, action->points[0]) : 0;
    drive.turn = action->number_count ? action->numbers[0] : 0;
    return drive;
}

static bool leaves(State state, Drive drive)
{
    return !box_contains(table_box(&state.setup->table), lane_corner(drive).at);
}

static bool refuse_distance(State state, Length distance, Error *err)
{
    const bool maimed = pickup_of(state)->horses_maimed > 0;
    const Length most = distance < 0 ? reverse_speed(state) : drive_speed(state);
    return refuse(err, maimed ? "PU-13" : "PU-8", "The wagon %s %s at most%s.",
                  distance < 0 ? "backs" : "moves", state_length(state, most).text,
                  maimed ? ", with a horse maimed" : "");
}

static bool check_limits(State state, Drive drive, Error *err)
{
    if (drive.distance > drive_speed(state) || drive.distance < -reverse_speed(state)) {
        return refuse_distance(state, drive.distance, err);
    }
    if (drive.turn < -MOST_TURN || drive.turn > MOST_TURN) {
        return refuse(err, "PU-8", "The wagon turns %d° at most.", MOST_TURN);
    }
    const Feature *blocker = lane_drive_blocker(&state.setup->table, drive);
    if (blocker) {
        return refuse(err, "PU-8", "The wagon cannot get past the %s.",
                      TERRAIN_KIND_NAMES[blocker->kind]);
    }
    return !leaves(state, drive) || pickup_loaded(state) ||
           refuse(err, "PU-14", "The wagon cannot leave without the relic.");
}

/* As much of `wanted` as is legal. */
static Drive legal_part(State state, Drive wanted)
{
    Drive drive = {wanted.from,
                   int_clamp(wanted.distance, -reverse_speed(state), drive_speed(state)),
                   int_clamp(wanted.turn, -MOST_TURN, MOST_TURN)};
    while (!pickup_loaded(state) && leaves(state, drive)) {
        drive.distance = drive.distance * 199 / 200;
    }
    return lane_clear_part(&state.setup->table, drive);
}

static void describe_turn(State state, Drive drive, Preview *preview)
{
    const Table *table = &state.setup->table;
    const int left = lane_clear_part(table, (Drive){drive.from, drive.distance, -MOST_TURN}).turn;
    const int right = lane_clear_part(table, (Drive){drive.from, drive.distance, MOST_TURN}).turn;
    const Pose end = lane_end(drive);
    Pose middle = lane_corner(drive);
    middle.heading = angle_normal(middle.heading + (left + right) * ANGLE_DEGREE / 2);
    marks_sector(&preview->marks, ROLE_OBJECTIVE, middle, HANDLE_REACH,
                 (right - left) * ANGLE_DEGREE / 2);
    marks_label(&preview->marks, ROLE_OBJECTIVE, pose_offset(end, (Point){0, -HANDLE_REACH}).at,
                LENGTH_INCH / 3, "%d° of %d°", abs(drive.turn), MOST_TURN);
    preview->handle = (Handle){HANDLE_REACH, end};
}

static void describe(State state, Drive drive, Preview *preview)
{
    const Length most = drive.distance < 0 ? reverse_speed(state) : drive_speed(state);
    const LengthLabel moved = length_label_under(abs(drive.distance), most, state_unit(state));
    const PieceSet victims = lane_victims(state, drive);
    const Pose end = lane_end(drive);
    lane_mark_sweep(drive, ROLE_LEGAL, &preview->marks);
    preview->confirm = true;
    if (leaves(state, drive)) {
        TEXT_COPY(preview->summary, "The wagon leaves with the relic");
        TEXT_COPY(preview->detail, "This wins the game for the defender.");
        marks_label(&preview->marks, ROLE_OBJECTIVE, end.at, WAGON_WIDTH,
                    "Off the table: this wins the game");
    } else {
        describe_turn(state, drive, preview);
        TEXT_COPY(preview->summary, "Drag the handle to turn the wagon, then confirm");
        TEXT_COPY(preview->detail,
                  "Once it has moved, nobody can board, get off or load this turn.");
    }
    marks_ghost(&preview->marks, ROLE_LEGAL, pickup_wagon(state), end);
    if (drive.distance) {
        marks_label(&preview->marks, ROLE_LEGAL,
                    point_nearest(vec_between(vec_of(drive.from.at), vec_of(end.at), 0.5)),
                    WAGON_WIDTH / 2, "%s%s of %s", drive.distance < 0 ? "Back " : "", moved.text,
                    state_length(state, most).text);
    }
    trample_preview(state, &victims, preview);
}

/* A wagon that leaves goes no farther than it must, and makes no turn. */
static Drive played_part(State state, Drive drive)
{
    Drive shorter = {drive.from, drive.distance, 0};
    while (leaves(state, shorter)) {
        drive = shorter;
        shorter.distance = shorter.distance * 199 / 200;
    }
    return drive;
}

static bool check_drive(State state, const Action *action, Preview *preview, Error *err)
{
    if (action->pieces[0] != pickup_wagon(state)) {
        return refuse(err, "PU-8", "%s is not the wagon.", state_name(state, action->pieces[0]));
    }
    if (!drive_check_able(state, err)) {
        return false;
    }
    const Drive drive = drive_of(state, action);
    if (action->point_count &&
        !length_within(point_distance(action->points[0], lane_corner(drive).at), LANE_TOLERANCE)) {
        return refuse(err, "PU-8",
                      "The wagon moves straight ahead or straight back, and then turns.");
    }
    if (!drive.distance && !drive.turn) {
        return refuse(err, "PU-8", "That neither moves nor turns the wagon.");
    }
    if (!check_limits(state, drive, err)) {
        return false;
    }
    if (preview) {
        describe(state, played_part(state, drive), preview);
    }
    return move_check_order(state, NO_PIECE, leaves(state, drive) ? NULL : preview, err);
}

static void log_drive(Play *play, Drive drive)
{
    Event *event =
        play_piece_event(play, "wagon_moved", pickup_wagon(play_state(play)), "PU-8", "The wagon ");
    if (drive.distance) {
        Path path = path_from(drive.from.at);
        path_add(&path, lane_corner(drive).at);
        event_motion(event, MOTION_MOVE, &path);
        TEXT_APPEND(event->text, "%s %s%s", drive.distance < 0 ? "backs" : "moves",
                    state_length(play_state(play), abs(drive.distance)).text,
                    drive.turn ? " and " : "");
    }
    if (drive.turn) {
        TEXT_APPEND(event->text, "turns %d° %s", abs(drive.turn),
                    drive.turn < 0 ? "left" : "right");
    }
    event_number(event, "degrees", drive.turn);
}

static StepStatus perform_drive(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Drive drive = played_part(state, drive_of(state, action));
    const PieceSet victims = lane_victims(state, drive);
    const PieceId passenger = pickup_of(state)->crew[SEAT_PASSENGER];
    move_take_turn(play, (Party){.lead = pickup_wagon(state)});
    pickup_to_change(play)->wagon_moved = true;
    if (passenger) {
        warrior_to_change(play, passenger)->turn.moved = true; /* PU-7 */
    }
    log_drive(play, drive);
    play_pose(play, pickup_wagon(state), lane_end(drive));
    trample_strike(play, &victims);
    if (leaves(state, drive)) {
        ending_escape(play);
    } else {
        trample_clear(play, &victims);
    }
    hiding_review(play);
    return STEP_GOES_ON;
}

static int turn_towards(Pose from, Angle heading)
{
    return (int)lround((double)angle_between(from.heading, heading) / ANGLE_DEGREE);
}

static void fit_drive(State state, const Aim *aim, Action *action, Error *why_short)
{
    Drive wanted = standing(state);
    wanted.distance = distance_to(wanted.from, aim->at);
    Drive drive = legal_part(state, wanted);
    /* The point is rounded, and must not come back as a longer move. */
    while (abs(distance_to(drive.from, lane_corner(drive).at)) > abs(drive.distance)) {
        drive.distance -= drive.distance > 0 ? 1 : -1;
    }
    const Point end = lane_corner(drive).at;
    drive.distance = distance_to(drive.from, end);
    if (abs(wanted.distance - drive.distance) > LANE_TOLERANCE && !leaves(state, drive)) {
        wanted.distance = drive.distance + (wanted.distance > 0 ? LANE_TOLERANCE : -LANE_TOLERANCE);
        check_limits(state, wanted, why_short);
    }
    drive.turn = turn_towards(drive.from, aim->heading);
    drive = legal_part(state, drive);
    if (drive.turn) {
        action_add_number(action, drive.turn);
    }
    if (drive.distance || drive.turn) {
        action_add_point(action, end);
    } else if (!why_short->code) {
        error_set(why_short, ERR_REFUSED, "PU-8", "Drag the wagon straight ahead, or back.");
    }
}

static void fit_turn(State state, const Aim *aim, Action *action, Error *why_short)
{
    Drive wanted = standing(state);
    wanted.turn = turn_towards(wanted.from, aim->heading);
    check_limits(state, wanted, why_short);
    action_add_number(action, legal_part(state, wanted).turn);
}

static void shade_drive(State state, const Action *stem, Marks *marks)
{
    (void)stem;
    const Pose from = standing(state).from;
    lane_outline(from, -legal_part(state, (Drive){from, -reverse_speed(state), 0}).distance,
                 legal_part(state, (Drive){from, drive_speed(state), 0}).distance, marks);
}

void drive_offer(State state, Offers *offers)
{
    const PieceId wagon = pickup_wagon(state);
    Offer *drive = offers_add(offers, GESTURE_MOVE, action_new("drive", wagon, NO_PIECE), "Drive");
    drive->available = drive_check_able(state, &drive->why_not);
    Offer *turn =
        offers_add(offers, GESTURE_TURN, action_new("turn", wagon, NO_PIECE), "Turn on the spot");
    turn->available = drive_check_able(state, &turn->why_not);
}

const Verb DRIVE_VERB = {
    .name = "drive",
    .usage = "drive wagon [DEGREES] X,Y",
    .pieces = {1, 1},
    .numbers = {0, 1},
    .points = {1, 1},
    .check = check_drive,
    .perform = perform_drive,
    .fit = fit_drive,
    .shade = shade_drive,
};

const Verb TURN_WAGON_VERB = {
    .name = "turn",
    .usage = "turn wagon DEGREES",
    .pieces = {1, 1},
    .numbers = {1, 1},
    .check = check_drive,
    .perform = perform_drive,
    .fit = fit_turn,
};
