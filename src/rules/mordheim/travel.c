#include "rules/mordheim/travel.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/peril.h"

Burden travel_burden(State state, Party party)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    return hooks->burden ? hooks->burden(state, party) : (Burden){.rate = 1};
}

double travel_cost(State state, Party party, const Journey *journey)
{
    return journey_cost(journey) * travel_burden(state, party).rate;
}

static Path shifted(const Path *path, Point start)
{
    Path moved = *path;
    for (int i = 0; i < path->count; i++) {
        moved.points[i] = point_add(start, point_sub(path->points[i], path->points[0]));
    }
    return moved;
}

/* Notes the first halt on a path from where the party stands. */
static bool find_halt(State state, Party party, const Path *path, Journey *journey)
{
    FOR_EACH_MOVER (mover, party) {
        const Path own = shifted(path, state_at(state, mover));
        Halt halt;
        if (hooks_of(state.setup)->first_halt(state, mover, &own, &halt) &&
            (!journey->halted || halt.distance < journey->halt.distance)) {
            journey->halted = mover;
            journey->halt = halt;
        }
    }
    return journey->halted != NO_PIECE;
}

/* Takes a trial game's mover through the crossing, to its end. */
static bool find_halt_in_air(Play *trial, Party party, const Crossing *crossing, Journey *journey)
{
    const Course course = crossing_course(crossing);
    const int strides = (int)ceil(course_length(&course) / STRIDE_LENGTH);
    for (int stride = 1; stride <= strides; stride++) {
        const Place place = course_at(&course, stride * STRIDE_LENGTH);
        const Path still = path_from(place.at);
        play_pose(trial, party.lead, pose_at(place, 0));
        if (find_halt(play_state(trial), party, &still, journey)) {
            return true;
        }
    }
    return false;
}

void travel_plan(Trip *trip, Journey *journey)
{
    if (!hooks_of(trip->state.setup)->first_halt) {
        return;
    }
    Game game = *trip->state.game;
    Play trial = {.setup = trip->state.setup, .game = &game};
    for (int i = 0; i < journey->count; i++) {
        const Stretch *stretch = &journey->stretches[i];
        if (find_halt(play_state(&trial), trip->party, &stretch->path, journey)) {
            if (stretch->then.kind || journey->halt.distance < path_length(&stretch->path)) {
                journey_stop(trip, journey, i, journey->halt.distance);
            }
            return;
        }
        if (stretch->then.kind && find_halt_in_air(&trial, trip->party, &stretch->then, journey)) {
            journey_stop(trip, journey, i + 1, 0);
            return;
        }
    }
}

void travel_preview_halt(State state, const Journey *journey, Preview *preview)
{
    if (journey->halted) {
        const PieceId cause = journey->halt.cause;
        preview_warn(preview, "%s", journey->halt.warning);
        if (!journey->halt.ends_game) {
            marks_ring(&preview->marks, ROLE_WARNING, state_at(state, cause),
                       2 * state_radius(state, cause));
        }
        marks_label(&preview->marks, ROLE_WARNING, journey_end(journey).at, inches(1), "%s",
                    journey->halt.label);
    }
}

static void log_walk(Play *play, Party party, const Stretch *stretch, Account account)
{
    const State state = play_state(play);
    const Unit unit = state_unit(play_state(play));
    const double length = path_length(&stretch->path);
    const double cost = stretch->cost * travel_burden(state, party).rate;
    Event *event = play_piece_event(play, account.type, party.lead, account.rule, "%s %s %s",
                                    state_name(state, party.lead), account.doing,
                                    length_label(length, unit).text);
    event->target = party.partner;
    event_motion(event, MOTION_MOVE, &stretch->path);
    if (party.partner) {
        TEXT_APPEND(event->text, " with %s", state_name(state, party.partner));
    }
    if (cost > length + LENGTH_INCH / 10.0) {
        event_detail(event, "at a cost of %s", length_label(cost, unit).text);
    }
}

static Event *begin_crossing_event(Play *play, PieceId id, const Crossing *crossing)
{
    const char *name = state_name(play_state(play), id);
    const Unit unit = state_unit(play_state(play));
    if (crossing->flight) {
        const char *kind = TERRAIN_KIND_NAMES[crossing->flight->kind];
        return play_piece_event(play, kind, id, "M-MOVE-5", "%s goes %s the %s", name,
                                crossing->to.level > crossing->from.level ? "up" : "down", kind);
    }
    if (crossing->kind == CROSSING_CLIMB) {
        return play_piece_event(play, "climb", id, "M-CLIMB-1", "%s climbs %s %s", name,
                                crossing->climbed > 0 ? "up" : "down",
                                length_label(fabs((double)crossing->climbed), unit).text);
    }
    if (crossing->kind == CROSSING_LEAP) {
        return play_piece_event(
            play, "leap", id, "M-SKILL-5", "%s leaps %s", name,
            length_label(point_distance(crossing->from.at, crossing->to.at), unit).text);
    }
    return crossing->gap ? play_piece_event(play, "jump", id, "M-JUMP-3", "%s jumps a gap of %s",
                                            name, length_label(crossing->gap, unit).text)
                         : play_piece_event(play, "jump", id, "M-JUMP-1", "%s jumps down %s", name,
                                            length_label(crossing->drop, unit).text);
}

static void log_crossing(Play *play, PieceId id, const Crossing *crossing, const Course *course)
{
    const Path plan = course_plan(course);
    Event *event = begin_crossing_event(play, id, crossing);
    event_motion(event, MOTION_MOVE, &plan);
    if (crossing->to.level > 0) {
        event_detail(event, "to a floor %s up",
                     state_length(play_state(play), crossing->to.level).text);
    } else {
        event_detail(event, "to the ground");
    }
}

/* Takes the party along a course that starts where its lead stands. */
static void follow(Play *play, Party party, const Course *course)
{
    const State state = play_state(play);
    const Path plan = course_plan(course);
    const Point shift = point_sub(path_end(&plan), plan.points[0]);
    const Point before = plan.points[int_max(0, plan.count - 2)];
    hiding_review_course(play, party, course);
    FOR_EACH_MOVER (mover, party) {
        if (is_warrior(state, mover)) {
            warrior_disengage(play, mover);
            warrior_to_change(play, mover)->turn.moved = true;
        }
        play_pose(play, mover,
                  (Pose){point_add(state_at(state, mover), shift), course_end(course).level,
                         angle_of(vec_from_to(before, path_end(&plan)))});
    }
}

static bool cross(Play *play, Party party, const Crossing *crossing, bool diving)
{
    if (!peril_brave(play, party.lead, crossing, diving)) {
        return false;
    }
    const Course course = crossing_course(crossing);
    log_crossing(play, party.lead, crossing, &course);
    follow(play, party, &course);
    if (crossing->kind == CROSSING_CLIMB && is_warrior(play_state(play), party.lead)) {
        warrior_to_change(play, party.lead)->turn.stride.climbed = true;
    }
    return true;
}

bool travel_go(Play *play, Party party, const Journey *journey, Account account)
{
    for (const Stretch *stretch = journey->stretches; stretch < journey_past(journey); stretch++) {
        if (stretch->path.count > 1) {
            const Course course = stretch_course(stretch);
            log_walk(play, party, stretch, account);
            follow(play, party, &course);
        }
        const bool is_dive = account.diving && &stretch->then == journey_last_crossing(journey);
        if (stretch->then.kind && !cross(play, party, &stretch->then, is_dive)) {
            return false;
        }
    }
    return true;
}

void travel_announce(Play *play, Party party, const Journey *journey)
{
    const MordheimHooks *hooks = hooks_of(play->setup);
    FOR_EACH_MOVER (mover, party) {
        if (hooks->moved && !journey_is_empty(journey) && is_warrior(play_state(play), mover)) {
            hooks->moved(play, mover);
        }
    }
    if (journey->halted && !journey->halt.ends_game) {
        hooks->halted(play, journey->halted, journey->halt.cause);
    }
}

bool travel(Play *play, Party party, const Journey *journey, Account account)
{
    if (!travel_go(play, party, journey, account)) {
        return false;
    }
    travel_announce(play, party, journey);
    return true;
}
