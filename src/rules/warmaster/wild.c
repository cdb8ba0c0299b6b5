/* What a Giant does when his order fails (W-MON-2). */
#include "geometry/angle.h"
#include "rules/warmaster/blunder.h"
#include "rules/warmaster/exile.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/salvo.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/wake.h"

enum { STRIDE_STEP = LENGTH_CM / 4, THROWN_ATTACKS = 3 };

/* He walks through friends, but stops at one that he cannot clear. */
static double stride_length(State state, UnitId giant, Vec direction, double pace)
{
    const Layout layout = layout_of(state, giant);
    const PieceSet firm = slide_firm_units(state, giant);
    double limit = fmin(pace, slide_to_edge(state, &layout, direction));
    limit = fmin(limit, slide_to_any(state, &layout, direction, limit, &firm).distance);
    limit = fmin(limit, slide_to_barrier(state, &layout, direction, limit));
    return slide_last_stop(state, &layout, direction, limit, &firm);
}

static void stride(Play *play, UnitId giant, Vec direction, Length pace)
{
    const State state = play_state(play);
    const Layout layout = layout_of(state, giant);
    const PieceSet firm = slide_firm_units(state, giant);
    const UnitId met = slide_to_any(state, &layout, direction, pace, &firm).unit;
    if (met && state_side(state, met) != state_side(state, giant) &&
        blunder_charge(play, giant, met, pace)) {
        return;
    }
    const double distance = stride_length(state, giant, direction, pace);
    PieceSet jostled = {0};
    FOR_EACH_UNIT (friend, state, state_side(state, giant)) {
        if (friend != giant && !unit_engaged(state, friend) &&
            slide_to_unit(state, &layout, direction, friend) <=
                fmin(pace, distance + STRIDE_STEP)) {
            piece_set_add(&jostled, friend);
        }
    }
    blunder_slide(play, giant, vec_scale(direction, distance), "W-MON-2", "strides");
    FOR_EACH_PIECE (friend, &jostled) {
        loss_confuse(play, friend, "W-MON-2", "A Giant blundered into it");
    }
}

static void make_for_the_edge(Play *play, UnitId giant)
{
    const State state = play_state(play);
    const Point at = state_at(state, giant);
    const Angle heading = (Angle)table_nearest_edge(&state.setup->table, at) * ANGLE_FULL_TURN / 4;
    const Vec direction = angle_direction(heading);
    const PieceSet firm = slide_firm_units(state, giant);
    Layout layout = layout_of(state, giant);
    const Layout turned = layout_carried(&layout, 0, (Pose){at, 0, heading});
    if (slide_can_stop(state, &turned, &firm, 2 * WAR_TOUCH)) {
        layout = turned;
        wake_arrive(play, &turned, NULL, NULL);
    }
    const double to_edge = slide_to_edge(state, &layout, direction);
    const Length pace = unit_full_pace(state, giant);
    if (to_edge < pace && stride_length(state, giant, direction, pace) >= to_edge - STRIDE_STEP) {
        const Layout last = layout_shifted(&layout, vec_scale(direction, to_edge));
        exile_leave(play, &last);
    } else {
        stride(play, giant, direction, pace);
    }
}

static void throw_something(Play *play, UnitId giant)
{
    const State state = play_state(play);
    const int die = play_roll_one(play);
    UnitId target = NO_PIECE;
    FOR_EACH_SIDE (side) {
        const UnitId seen = blunder_nearest_seen(state, giant, side, centimetres(5 * die));
        target =
            seen && (!target || units_gap(state, giant, seen) < units_gap(state, giant, target))
                ? seen
                : target;
    }
    event_dice(play_piece_event(play, "throw", giant, "W-MON-2", "He throws %d cm, at %s", 5 * die,
                                target ? state_name(state, target) : "nobody"),
               &die, 1);
    if (target) {
        const Salvo salvo = salvo_of_shots(state, giant, target, THROWN_ATTACKS);
        salvo_shoot(play, &salvo, "W-MON-2");
    }
}

static void go_for_the_enemy(Play *play, UnitId giant, Length pace)
{
    const State state = play_state(play);
    const UnitId enemy = blunder_nearest_seen(state, giant, enemy_of(state, giant), LENGTH_LIMIT);
    if (enemy && !blunder_charge(play, giant, enemy, pace)) {
        const Segment line = units_bridge(state, giant, enemy);
        stride(play, giant, vec_unit(vec_sub(line.to, line.from)), pace);
    }
}

void wild_roll(Play *play, UnitId giant)
{
    static const char *const RESULTS[] = {
        "stands in a daze",       "makes for the table's edge", "picks up something to throw",
        "lumbers straight ahead", "goes for the enemy",         "hurls himself at the enemy"};
    const State state = play_state(play);
    const Length pace = unit_full_pace(state, giant);
    const int die = play_roll_one(play);
    event_dice(play_piece_event(play, "giant_wild", giant, "W-MON-2", "%s %s",
                                state_name(state, giant), RESULTS[die - 1]),
               &die, 1);
    status_to_change(play, giant)->turn.frozen = die == 1;
    status_to_change(play, giant)->turn.raging = die == 6;
    status_to_change(play, giant)->turn.wandering = die == 2;
    if (die == 2) {
        make_for_the_edge(play, giant);
    } else if (die == 3) {
        throw_something(play, giant);
    } else if (die == 4) {
        stride(play, giant, stand_block(state, giant).ahead, pace);
    } else if (die >= 5) {
        go_for_the_enemy(play, giant, die == 6 ? 2 * pace : pace);
    }
}
