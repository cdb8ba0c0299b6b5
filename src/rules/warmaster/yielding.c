#include "rules/warmaster/yielding.h"

#include "rules/warmaster/loss.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/wake.h"

enum { LONGEST_CHAIN = 3, CLEARANCE = 2, MOST_OPTIONS = 3 };

typedef struct {
    State state;
    UnitId prime; /* the unit that is forced back */
    Vec direction;
    double distance;
    Yielding plan;
} Press;

/* A unit sliding along. */
typedef struct {
    UnitId unit;
    Vec direction;
    double distance;
} Lane;

bool yielding_has(const Yielding *yielding, UnitId unit)
{
    for (int i = 0; i < yielding->count; i++) {
        if (yielding->units[i] == unit) {
            return true;
        }
    }
    return false;
}

static Layout end_of(State state, const Yielding *yielding, int index)
{
    const Layout layout = layout_of(state, yielding->units[index]);
    return layout_shifted(&layout, yielding->offsets[index]);
}

static bool is_in_lane(State state, Lane lane, const Layout *other)
{
    const Layout layout = layout_of(state, lane.unit);
    for (int i = 0; i < other->count; i++) {
        if (slide_to_block(state, &layout, lane.direction, layout_block(state, other, i)) <
            lane.distance - LENGTH_EPSILON) {
            return true;
        }
    }
    return false;
}

static Span extent_of(State state, const Layout *layout, Vec axis)
{
    Span span = {INFINITY, -INFINITY};
    for (int i = 0; i < layout->count; i++) {
        const Block block = layout_block(state, layout, i);
        const double middle = vec_dot(block.centre, axis), half = block_extent(block, axis);
        span = span_covering(span, (Span){middle - half, middle + half});
    }
    return span;
}

/* To either side, and along; shortest first. */
static int list_options(State state, Lane lane, UnitId friend, YieldManner manner,
                        Lane options[MOST_OPTIONS])
{
    const Layout mover = layout_of(state, lane.unit), layout = layout_of(state, friend);
    const Vec right = vec_right(lane.direction);
    const Span width = extent_of(state, &mover, right), own = extent_of(state, &layout, right);
    const Lane all[MOST_OPTIONS] = {
        {friend, vec_scale(right, -1), own.leave - width.enter + CLEARANCE},
        {friend, right, width.leave - own.enter + CLEARANCE},
        {friend, lane.direction,
         lane.distance - slide_to_unit(state, &mover, lane.direction, friend) + CLEARANCE},
    };
    int count = 0;
    for (int i = 0; i < MOST_OPTIONS; i++) {
        if (manner == YIELD_SHORTEST || manner == (i < 2 ? YIELD_ASIDE : YIELD_ALONG)) {
            int at = count++;
            for (; at > 0 && all[i].distance < options[at - 1].distance - LENGTH_EPSILON; at--) {
                options[at] = options[at - 1];
            }
            options[at] = all[i];
        }
    }
    return count;
}

/* Whatever the other friends do. */
static bool is_open(const Press *press, Lane lane)
{
    const State state = press->state;
    const Layout layout = layout_of(state, lane.unit);
    const Layout end = layout_shifted(&layout, vec_scale(lane.direction, lane.distance));
    PieceSet firm = slide_firm_units(state, lane.unit);
    piece_set_add(&firm, press->prime);
    if (lane.distance > wake_usual_leeway(state, lane.unit) + CLEARANCE ||
        slide_to_edge(state, &layout, lane.direction) < lane.distance ||
        slide_to_any(state, &layout, lane.direction, lane.distance, &firm).unit ||
        isfinite(slide_to_barrier(state, &layout, lane.direction, lane.distance)) ||
        is_in_lane(state, (Lane){press->prime, press->direction, press->distance}, &end)) {
        return false;
    }
    piece_set_remove(&firm, press->prime);
    FOR_EACH_PIECE (other, &firm) {
        FOR_EACH_STAND (id, state, other) {
            if (layout_crowds(state, &end, block_grown(stand_block(state, id), 3 * WAR_TOUCH))) {
                return false;
            }
        }
    }
    return true;
}

static bool give_way(Press *press, Lane lane, UnitId friend, YieldManner manner, int depth);

static bool take_lane(Press *press, Lane lane, UnitId forcer, int depth)
{
    const State state = press->state;
    const Layout layout = layout_of(state, lane.unit);
    Yielding *plan = &press->plan;
    if (plan->count == YIELD_MAX_UNITS || !is_open(press, lane)) {
        return false;
    }
    const int index = plan->count++;
    plan->units[index] = lane.unit;
    plan->forcers[index] = forcer;
    plan->offsets[index] = vec_scale(lane.direction, lane.distance);
    bool clear = true;
    FOR_EACH_UNIT (other, state, state_side(state, lane.unit)) {
        if (clear && other != press->prime && !yielding_has(plan, other) &&
            slide_to_unit(state, &layout, lane.direction, other) < lane.distance) {
            clear =
                depth < LONGEST_CHAIN && give_way(press, lane, other, YIELD_SHORTEST, depth + 1);
        }
    }
    for (int i = 0; i < plan->count && clear; i++) {
        const Layout there = end_of(state, plan, i);
        clear = i == index || !is_in_lane(state, lane, &there);
    }
    plan->count = clear ? plan->count : index;
    return clear;
}

static bool give_way(Press *press, Lane lane, UnitId friend, YieldManner manner, int depth)
{
    Lane options[MOST_OPTIONS];
    const int count = list_options(press->state, lane, friend, manner, options);
    for (int i = 0; i < count; i++) {
        if (take_lane(press, options[i], lane.unit, depth)) {
            return true;
        }
    }
    return false;
}

double yielding_plan(State state, UnitId unit, Vec direction, double distance, YieldManner manner,
                     bool to_the_first, Yielding *yielding)
{
    Press press = {state, unit, direction, distance, {0}};
    const Layout layout = layout_of(state, unit);
    PieceSet friends = slide_yielding_units(state, unit);
    double stubborn = INFINITY;
    for (Meeting met = slide_to_any(state, &layout, direction, distance, &friends);
         met.unit && !(to_the_first && isfinite(stubborn));
         met = slide_to_any(state, &layout, direction, distance, &friends)) {
        piece_set_remove(&friends, met.unit);
        if (!yielding_has(&press.plan, met.unit) &&
            !give_way(&press, (Lane){unit, direction, distance}, met.unit, manner, 1)) {
            stubborn = fmin(stubborn, met.distance);
        }
    }
    *yielding = press.plan;
    return stubborn;
}

void yielding_show(State state, const Yielding *yielding, Marks *marks)
{
    for (int i = 0; i < yielding->count; i++) {
        const Layout end = end_of(state, yielding, i);
        layout_show(&end, ROLE_WARNING, marks);
    }
}

void yielding_make(Play *play, const Yielding *yielding)
{
    const State state = play_state(play);
    for (int i = yielding->count - 1; i >= 0; i--) {
        const Layout end = end_of(state, yielding, i);
        wake_arrive(play, &end, NULL,
                    play_piece_event(play, "made_way", yielding->units[i], "W-CNF-2",
                                     "%s makes way, by %s", state_name(state, yielding->units[i]),
                                     state_length(state, vec_length(yielding->offsets[i])).text));
    }
}

void yielding_roll(Play *play, const Yielding *yielding)
{
    const State state = play_state(play);
    for (int i = 0; i < yielding->count; i++) {
        const UnitId units[] = {yielding->units[i], yielding->forcers[i]};
        int dice[COUNT_OF(units)];
        play_roll(play, dice, COUNT_OF(dice));
        Event *event =
            play_piece_event(play, "make_way_roll", units[0], "W-CNF-3", "%s and %s jostle",
                             state_name(state, units[0]), state_name(state, units[1]));
        event_detail(event, "a 6 confuses");
        event_dice(event, dice, COUNT_OF(dice));
        for (int j = 0; j < COUNT_OF(units); j++) {
            if (dice[j] == 6) {
                loss_confuse(play, units[j], "W-CNF-3", "In making way");
            }
        }
    }
}
