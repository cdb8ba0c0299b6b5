#include "rules/warmaster/wake.h"

#include <stdlib.h>

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/deploy.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/touch.h"

/* How far an adjusted evade or fall back may stray from straight away. */
enum { EVADE_SPREAD = 15 * ANGLE_DEGREE, FALL_BACK_SPREAD = 90 * ANGLE_DEGREE };

void wake_close(Play *play)
{
    for (PieceId id = 1; id <= play->setup->piece_count; id++) {
        status_to_change(play, id)->wake = WAKE_NONE;
        status_to_change(play, id)->leeway = 0;
    }
}

void wake_open(Play *play, PieceId id, WakeKind kind, Length leeway)
{
    const Layout layout = layout_of(play_state(play), id);
    for (int i = 0; i < layout.count; i++) {
        status_to_change(play, layout.stands[i])->from = layout.poses[i].at;
        status_to_change(play, layout.stands[i])->from_heading = layout.poses[i].heading;
    }
    Status *status = status_to_change(play, id);
    status->wake = kind;
    status->leeway = leeway;
    status->turn.on_road = false;
}

PieceSet wake_members(State state, Side side)
{
    PieceSet members = {0};
    for (PieceId id = army_of(state, side)->first; id <= army_of(state, side)->last; id++) {
        if (status_of(state, id)->wake && (is_character(state, id) || unit_lead(state, id))) {
            piece_set_add(&members, id);
        }
    }
    return members;
}

bool wake_is_unspent(State state, UnitId unit)
{
    FOR_EACH_STAND (id, state, unit) {
        if (!point_equal(state_at(state, id), stand_start(state, id).at) ||
            state_pose(state, id).heading != stand_start(state, id).heading) {
            return false;
        }
    }
    return true;
}

Length wake_usual_leeway(State state, UnitId unit)
{
    return unit_is_irregular(state, unit) || country_unit_shelter(state, unit) == SHELTER_FORTIFIED
               ? unit_half_pace(state, unit)
               : unit_full_pace(state, unit);
}

static Layout part_of(State state, const Layout *layout, PieceId member)
{
    return is_character(state, member) ? *layout : layout_part(state, layout, member);
}

void wake_survey(State state, const Layout *layout, WakeSurvey *survey)
{
    const Travel travel = {
        .companions = layout_units(state, layout),
        .grounded = status_of(state, member_of(state, layout->stands[0]))->wake == WAKE_PURSUIT};
    survey->state = state;
    survey->count = 0;
    for (int i = 0; i < layout->count; i++) {
        const PieceId member = member_of(state, layout->stands[i]);
        if (!survey->count || survey->members[survey->count - 1] != member) {
            const Layout part = part_of(state, layout, member);
            const Layout start = layout_at_start(state, &part);
            const Status *status = status_of(state, member);
            survey->members[survey->count] = member;
            passage_survey(state, &start,
                           status->wake == WAKE_DEPLOY ? LENGTH_LIMIT : status->leeway, &travel,
                           &survey->passages[survey->count++]);
        }
    }
}

bool wake_check_reach(State state, const Layout *to, Error *err)
{
    for (int i = 0; i < to->count; i++) {
        const PieceId id = to->stands[i];
        const Status *status = status_of(state, member_of(state, id));
        const Block block = layout_block(state, to, i);
        if (status->wake == WAKE_DEPLOY) {
            if (!deploy_check_spot(state, id, to->poses[i], err)) {
                return false;
            }
            continue;
        }
        const double cost = block_travel(stand_block_at(state, id, stand_start(state, id)), block);
        if (!length_within(cost, status->leeway)) {
            return refuse(err, "W-MOV-3", "No corner of %s may go more than %s.",
                          state_name(state, id), state_length(state, status->leeway).text);
        }
    }
    return true;
}

static bool check_backward(State state, UnitId unit, const Layout *to, Error *err)
{
    const bool evades = status_of(state, unit)->wake == WAKE_EVADE;
    const char *rule = evades ? "W-INI-4" : "W-COM-16";
    const Length clearance = evades ? EVADE_CLEARANCE : FALL_BACK_CLEARANCE;
    const Layout start = layout_at_start(state, to);
    const Angle heading = angle_of(vec_sub(layout_centre(to), layout_centre(&start)));
    const PieceSet firm = slide_firm_units(state, unit);
    if (abs(angle_between(status_of(state, unit)->backward, heading)) >
        (evades ? EVADE_SPREAD : FALL_BACK_SPREAD)) {
        return refuse(err, rule, "%s must go away from the enemy.", state_name(state, unit));
    }
    return slide_can_stop(state, to, &firm, clearance) ||
           refuse(err, rule, "%s must end %s from enemies and combats.", state_name(state, unit),
                  state_length(state, clearance).text);
}

static bool check_purpose(State state, PieceId member, const Layout *to, Error *err)
{
    switch (status_of(state, member)->wake) {
    case WAKE_HALF_MOVE:
        return !layout_supports(state, to) ||
               refuse(err, "W-ORD-6", "After a failed order, it may not move into support.");
    case WAKE_SUPPORT:
        return layout_supports(state, to) ||
               refuse(err, "W-CHG-9", "It must end with a stand in support.");
    case WAKE_EVADE:
    case WAKE_FALL_BACK:
        return check_backward(state, member, to, err);
    default:
        return true;
    }
}

static bool goes_by_road(State state, PieceId member, const Layout *part)
{
    const WakeKind kind = status_of(state, member)->wake;
    return (kind == WAKE_MOVE || kind == WAKE_HALF_MOVE) &&
           layout_formation(state, part) == FORMATION_COLUMN;
}

bool wake_check_ends(WakeSurvey *survey, const Layout *to, Error *err)
{
    const State state = survey->state;
    for (int m = 0; m < survey->count; m++) {
        const PieceId member = survey->members[m];
        const WakeKind kind = status_of(state, member)->wake;
        const Layout part = part_of(state, to, member);
        Passage *passage = &survey->passages[m];
        passage->by_road = goes_by_road(state, member, &part);
        for (int i = 0; i < part.count; i++) {
            const Block block = layout_block(state, &part, i);
            if (!passage_has_room(passage, block, err)) {
                return false;
            }
            const double margin =
                is_character(state, member) ? CHARACTER_BASE / 4.0 : 2 * WAR_TOUCH;
            if (kind != WAKE_CHARGE && kind != WAKE_PURSUIT &&
                passage_enemy_near(passage, block, margin)) {
                return refuse(err, "W-MOV-4", "Only a charge may end touching an enemy.");
            }
        }
        if (!check_purpose(state, member, &part, err)) {
            return false;
        }
    }
    return true;
}

static bool find_way(const Passage *passage, Block from, Block to, const Status *status, Way *way,
                     Error *err)
{
    /* These were laid out by rules of their own, and may have passed through friends. */
    if (status->wake == WAKE_DEPLOY || status->wake == WAKE_EVADE) {
        *way = way_straight(status->wake == WAKE_DEPLOY ? to : from, to);
        return true;
    }
    if (way_find(passage, from, to, status->leeway, way)) {
        return true;
    }
    passage_is_clear(passage, from, to, err);
    if (err) {
        TEXT_APPEND(err->message, " There is no way round within %s.",
                    state_length(passage->state, status->leeway).text);
    }
    return false;
}

bool wake_check_ways(WakeSurvey *survey, const Layout *to, Way ways[LAYOUT_MAX_STANDS], Error *err)
{
    const State state = survey->state;
    for (int i = 0, m = 0; i < to->count; i++) {
        const PieceId id = to->stands[i];
        m += survey->members[m] != member_of(state, id);
        if (!find_way(&survey->passages[m], stand_block_at(state, id, stand_start(state, id)),
                      layout_block(state, to, i), status_of(state, survey->members[m]), &ways[i],
                      err)) {
            return false;
        }
    }
    return true;
}

bool wake_check(State state, const Layout *to, Way ways[LAYOUT_MAX_STANDS], Error *err)
{
    if (!wake_check_reach(state, to, err)) {
        return false;
    }
    WakeSurvey survey;
    wake_survey(state, to, &survey);
    return wake_check_ends(&survey, to, err) && wake_check_ways(&survey, to, ways, err);
}

double wake_show(State state, const Layout *to, const Way *ways, Length leeway, Role role,
                 Marks *marks)
{
    const Way *longest = ways;
    for (const Way *way = ways; way < ways + to->count; way++) {
        longest = way->cost > longest->cost + LENGTH_EPSILON ? way : longest;
    }
    const Path path = way_path(longest);
    if (path.count > 1) {
        marks_path(marks, role, &path, 0);
    }
    layout_show(to, role, marks);
    if (leeway) {
        marks_label(marks, role, point_nearest(layout_centre(to)), 2 * STAND_LONG, "%s of %s",
                    length_label_under(longest->cost, leeway, state_unit(state)).text,
                    state_length(state, leeway).text);
    }
    return longest->cost;
}

static void show_motion(State state, const Layout *to, const Way *ways, Event *event)
{
    const PieceId lead = to->stands[0];
    const bool from_start =
        ways && point_equal(point_nearest(ways[0].poses[0].centre), state_at(state, lead));
    Path path = from_start ? way_path(&ways[0]) : path_from(state_at(state, lead));
    path_add(&path, to->poses[0].at);
    event_motion(event, MOTION_MOVE, &path);
    event->actor = lead;
    for (int i = 1; i < to->count; i++) {
        piece_set_add(&event->party, to->stands[i]);
    }
}

void wake_arrive(Play *play, const Layout *to, const Way *ways, Event *event)
{
    const State state = play_state(play);
    if (event) {
        show_motion(state, to, ways, event);
    }
    for (int i = 0; i < to->count; i++) {
        const PieceId id = to->stands[i];
        const Block end = layout_block(state, to, i);
        const bool lands = unit_flies(state, id) || !state_on_table(state, id);
        const Way straight = way_straight(lands ? end : stand_block(state, id), end);
        if (unit_of(state, id)) {
            escort_overrun(play, id, ways && !lands ? &ways[i] : &straight);
        }
        play_pose(play, id, to->poses[i]);
    }
    touch_refresh(play);
    escort_settle(play);
}
