#include "scenarios/plain/plain.h"

#include "base/text.h"
#include "rules/dux/deployment.h"
#include "rules/dux/dux.h"
#include "rules/dux/hooks.h"
#include "rules/dux/noble.h"
#include "scenarios/plain/pitched.h"

enum { INTERVAL = 4 * LENGTH_INCH };

static void follow_plan(Setup *setup)
{
    Host *host = setup->system_data;
    FOR_EACH_SIDE (side) {
        host->homes[side] = pitched_home(setup, side);
    }
}

static Box zone_of(const Setup *setup, Side side)
{
    return plan_zone_bounds(&setup->plan, side, &setup->table);
}

/* A noble who is placed on a friendly group is with it. */
static void put_noble(Play *play, PieceId noble)
{
    const State state = play_state(play);
    const Pose pose = state.setup->plan.placements[noble].pose;
    deployment_put_anywhere(play, noble, pose);
    FOR_EACH_GROUP (group, state) {
        const Shape base = state_base(state, group);
        if (shape_encloses(&base, vec_of(pose.at)) &&
            noble_check_joining(state, noble, group, NULL)) {
            noble_attach(play, noble, group);
        }
    }
}

static bool muster(Play *play, Side side, bool planned)
{
    const State state = play_state(play);
    const Setup *setup = state.setup;
    const Pose front = pitched_front(setup, side);
    int count = 0;
    bool room = true;
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        if (!is_group(state, id) || state_side(state, id) != side ||
            setup_fixes(setup, id) != planned) {
            continue;
        }
        if (planned) {
            deployment_put_anywhere(play, id, setup->plan.placements[id].pose);
        } else {
            const Point file = {int_zigzag(count) * INTERVAL, LENGTH_INCH};
            count++;
            room = room && setup_has_zones(setup, side) &&
                   deployment_put(play, id, pose_offset(front, file), zone_of(setup, side));
        }
    }
    for (PieceId id = 1; !planned && id <= setup->piece_count; id++) {
        if (is_noble(state, id) && state_side(state, id) == side && setup_fixes(setup, id)) {
            put_noble(play, id);
        }
    }
    if (!planned) {
        deployment_put_nobles(play, side, zone_of(setup, side));
    }
    return room;
}

static void survey(const Setup *setup, Terms *terms)
{
    pitched_survey(setup, muster, terms);
}

static bool has_any_to_deploy(const Setup *setup, Side side)
{
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        if (setup->pieces[id].side == side && !setup_fixes(setup, id)) {
            return setup_has_zones(setup, side);
        }
    }
    return false;
}

static void begin(Play *play)
{
    pitched_muster(play, muster);
    dux_schedule_turns(play);
    FOR_EACH_SIDE (side) {
        if (has_any_to_deploy(play->setup, side)) {
            deployment_offer(play, side, zone_of(play->setup, side));
        }
    }
}

static bool is_beaten(State state, Side side)
{
    FOR_EACH_GROUP (id, state) {
        if (state_side(state, id) == side) {
            return fray_morale(state, side) == 0;
        }
    }
    return true;
}

static void settled(Play *play)
{
    const State state = play_state(play);
    if (is_beaten(state, SIDE_FIRST) && is_beaten(state, SIDE_SECOND)) {
        play_finish(play, SIDE_NONE, "morale", "PL-4", "Both forces give way at once.");
    }
    FOR_EACH_SIDE (side) {
        if (is_beaten(state, side)) {
            play_finish(play, side_other(side), "morale", "PL-4", "%s gives way.",
                        state.setup->sides[side].force);
        }
    }
}

static void turn_ended(Play *play)
{
    const State state = play_state(play);
    if (!pitched_time_is_up(state)) {
        return;
    }
    double standing[SIDE_SLOTS];
    char measure[LINE_SIZE] = "Force Morale:";
    FOR_EACH_SIDE (side) {
        const int full = host_of(state.setup)->morale[side];
        standing[side] = (double)fray_morale(state, side) / full;
        TEXT_APPEND(measure, " %s %d of %d%s", state.setup->sides[side].key,
                    fray_morale(state, side), full, side == SIDE_FIRST ? "," : ".");
    }
    pitched_call_time(play, standing, measure);
}

static const DuxHooks HOOKS = {
    .deployment_rule = "PL-1", .settled = settled, .turn_ended = turn_ended};
static const StepDef *const STEPS[] = {NULL};

const ScenarioRules PLAIN_DUX = {
    .module = {.id = "plain",
               .steps = STEPS,
               .options = PITCHED_OPTIONS,
               .option_count = PITCHED_OPTION_COUNT - 1,
               .begin = begin},
    .system = &DUX,
    .side_keys = {[SIDE_FIRST] = "attacker", [SIDE_SECOND] = "defender"},
    .hooks = &HOOKS,
    .follow_plan = follow_plan,
    .survey = survey,
    PITCHED_RULES,
};
