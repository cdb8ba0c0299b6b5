#include "rules/warmaster/support.h"

#include <stdlib.h>

#include "geometry/angle.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/wake.h"

typedef struct {
    Passage passage;
    Layout start;
    bool straight;
    int most; /* stands in support, in the best so far */
    Support *best;
} Following;

static void consider(Following *following, const Layout *to)
{
    const State state = following->passage.state;
    Support trial = {following->best->leeway, *to, {{0}}};
    int supporting = 0;
    for (int i = 0; i < to->count; i++) {
        const Block block = layout_block(state, to, i);
        if (!passage_has_room(&following->passage, block, NULL) ||
            passage_enemy_near(&following->passage, block, 2 * WAR_TOUCH)) {
            return;
        }
        supporting += touch_supported_at(state, to->stands[i], to->poses[i]) != NO_PIECE;
    }
    for (int i = 0; i < to->count && supporting > following->most; i++) {
        const Block from = layout_block(state, &following->start, i),
                    end = layout_block(state, to, i);
        if (!way_find(&following->passage, from, end, trial.leeway, &trial.ways[i]) ||
            (following->straight && trial.ways[i].count > 2)) {
            return;
        }
    }
    if (supporting > following->most) {
        following->most = supporting;
        *following->best = trial;
    }
}

static void begin(State state, UnitId unit, Length leeway, Support *support, Following *following)
{
    *following = (Following){.start = layout_of(state, unit), .best = support};
    support->leeway = leeway;
    passage_survey(state, &following->start, leeway, &(Travel){0}, &following->passage);
}

static bool stood_behind(State state, UnitId unit, UnitId charger)
{
    FOR_EACH_STAND (front, state, charger) {
        const Pose behind = pose_offset(stand_start(state, front), (Point){0, STAND_SHORT});
        FOR_EACH_STAND (id, state, unit) {
            if (point_distance(behind.at, state_at(state, id)) <= WAR_ALIGNED &&
                abs(angle_between(behind.heading, state_pose(state, id).heading)) <=
                    WAR_ALIGNED_ANGLE) {
                return true;
            }
        }
    }
    return false;
}

bool support_plan_charge(State state, UnitId unit, UnitId charger, Support *support, Error *err)
{
    const Status *status = status_of(state, unit);
    if (unit == charger || !is_kind(state, unit, TROOP_INFANTRY) ||
        !is_kind(state, charger, TROOP_INFANTRY) || !stood_behind(state, unit, charger)) {
        return refuse(err, "W-CHG-9",
                      "Only infantry that stood squarely behind charging infantry may follow.");
    }
    if (status->confused || status->turn.finished || unit_touches_enemy(state, unit) ||
        (status->wake && !wake_is_unspent(state, unit))) {
        return refuse(err, "W-CHG-9", "%s cannot move now.", state_name(state, unit));
    }
    Following following;
    begin(state, unit, wake_usual_leeway(state, unit), support, &following);
    FOR_EACH_STAND (front, state, charger) {
        const Pose behind = pose_offset(state_pose(state, front), (Point){0, STAND_SHORT});
        const Layout line = layout_formed(state, &following.start, FORMATION_LINE, behind.heading);
        for (int i = 0; i < 2 * line.count; i++) {
            const Layout to =
                layout_carried(i < line.count ? &line : &following.start, i % line.count, behind);
            consider(&following, &to);
        }
    }
    return following.most > 0 ||
           refuse(err, "W-CHG-9", "%s cannot reach a place in support.", state_name(state, unit));
}

bool support_plan_pursuit(State state, UnitId unit, Support *support)
{
    if (!is_kind(state, unit, TROOP_INFANTRY)) {
        return false;
    }
    Following following;
    begin(state, unit, unit_full_pace(state, unit), support, &following);
    following.straight = true;
    const Block lead = layout_block(state, &following.start, 0);
    for (int i = 0; i < 2 * following.passage.count; i++) {
        const PieceId friend = following.passage.stands[i / 2];
        const double level =
            block_local(lead, following.passage.blocks[i / 2].centre).y - i % 2 * STAND_SHORT;
        if (level > WAR_ALIGNED && state_side(state, friend) == state_side(state, unit) &&
            status_of(state, unit_of(state, friend))->engaged) {
            const Layout to = layout_shifted(&following.start, vec_scale(lead.ahead, level));
            consider(&following, &to);
        }
    }
    return following.most > 0;
}

void support_make(Play *play, const Support *support, const char *rule)
{
    const State state = play_state(play);
    const UnitId unit = unit_of(state, support->layout.stands[0]);
    wake_open(play, unit, WAKE_SUPPORT, support->leeway);
    status_to_change(play, unit)->turn.finished = status_to_change(play, unit)->bout.exposed = true;
    wake_arrive(play, &support->layout, support->ways,
                play_piece_event(play, "support", unit, rule, "%s follows in support",
                                 state_name(state, unit)));
}
