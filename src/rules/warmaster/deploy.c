#include "rules/warmaster/deploy.h"

#include "geometry/angle.h"
#include "rules/warmaster/adjusting.h"
#include "rules/warmaster/hooks.h"
#include "rules/warmaster/manoeuvre.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/wake.h"

static bool is_in_zone(State state, PieceId id, Pose pose)
{
    if (state.setup->scenario->heeds_zones) {
        const Shape base = footprint_shape(state_info(state, id)->footprint, pose);
        return plan_zone_holds(&state.setup->plan, state_side(state, id), &base);
    }
    const Segment entry = segment_of(war_of(state)->entry[0], war_of(state)->entry[1]);
    if (is_character(state, id)) {
        return length_within(sqrt(segment_distance_squared(entry, vec_of(pose.at))),
                             DEPLOY_DEPTH - state_radius(state, id));
    }
    Vec corners[BLOCK_CORNERS];
    block_corners(stand_block_at(state, id, pose), corners);
    for (int i = 0; i < BLOCK_CORNERS; i++) {
        if (!length_within(sqrt(segment_distance_squared(entry, corners[i])), DEPLOY_DEPTH)) {
            return false;
        }
    }
    return true;
}

static double distance_from_base(State state, PieceId id, Pose pose, Point spot)
{
    if (is_character(state, id)) {
        return point_distance(pose.at, spot) - state_radius(state, id);
    }
    const Vec at = vec_of(spot);
    return vec_length(vec_sub(block_nearest(stand_block_at(state, id, pose), at), at));
}

bool deploy_check_spot(State state, PieceId id, Pose pose, Error *err)
{
    if (!is_in_zone(state, id, pose)) {
        return refuse(err, war_hooks(state)->deployment_rule(state),
                      "%s must be wholly in the shaded zone.", state_name(state, id));
    }
    return deploy_check_clear(state, id, pose, err);
}

bool deploy_check_clear(State state, PieceId id, Pose pose, Error *err)
{
    FOR_EACH_CHARACTER (enemy, state, enemy_of(state, id)) {
        if (stands_may_be_within(pose.at, state_at(state, enemy), 0) &&
            distance_from_base(state, id, pose, state_at(state, enemy)) <=
                state_radius(state, enemy) + WAR_ALIGNED) {
            return refuse(err, war_hooks(state)->deployment_rule(state),
                          "Nothing may be placed touching an enemy.");
        }
    }
    return true;
}

Box deploy_bounds(State state, Side side)
{
    if (state.setup->scenario->heeds_zones) {
        return plan_zone_bounds(&state.setup->plan, side, &state.setup->table);
    }
    const Point *ends = war_of(state)->entry;
    const Box zone = box_grow(box_including((Box){ends[0], ends[0]}, ends[1]), DEPLOY_DEPTH);
    const Box table = table_box(&state.setup->table);
    return (Box){box_clamp(table, zone.min), box_clamp(table, zone.max)};
}

void deploy_show_zone(State state, const Point ends[2], Role role, Marks *marks)
{
    enum { STEPS = 24, HALF_TURN = ANGLE_FULL_TURN / 2 };
    const Vec across = vec_right(vec_unit(vec_from_to(ends[0], ends[1])));
    Point points[2 * (STEPS + 1)];
    for (int i = 0; i < COUNT_OF(points); i++) {
        const int end = i / (STEPS + 1);
        const Vec out = angle_rotate(across, (i - end) * HALF_TURN / STEPS);
        points[i] =
            box_clamp(table_box(&state.setup->table), point_along(ends[end], out, DEPLOY_DEPTH));
    }
    marks_polygon(marks, role, points, COUNT_OF(points));
}

static void prompt_deploy(State state, Prompt *prompt)
{
    const PieceSet members = wake_members(state, prompt->side);
    prompt_ask(prompt, war_hooks(state)->deployment_rule(state), "Deploy.",
               "Drag any unit or character within the shaded zone; Shift and a box takes several. "
               "Units that touch can be ordered "
               "as one brigade.");
    FOR_EACH_PIECE (id, &members) {
        if (is_character(state, id)) {
            piece_set_add(&prompt->ready, id);
        }
        unit_mark(state, id, &prompt->ready);
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Done");
    manoeuvre_prompt(state, prompt);
}

static StepStatus accept(Play *play, const Action *action)
{
    (void)action;
    wake_close(play);
    return STEP_DONE;
}

static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept};
static const Verb *const VERBS[] = {&WAR_MOVE_VERB, &WAR_ADJUST_VERB, &ACCEPT, NULL};

const StepDef WAR_DEPLOY_STEP = {
    .name = "deploy", .role = STEP_ANY_TIME, .dialogue = {prompt_deploy, manoeuvre_offer, VERBS}};
