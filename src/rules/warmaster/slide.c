#include "rules/warmaster/slide.h"

#include "rules/warmaster/country.h"

enum { BACKING_STEP = LENGTH_CM / 4, FINE = 4 };

double slide_to_block(State state, const Layout *layout, Vec direction, Block other)
{
    double least = INFINITY;
    for (int i = 0; i < layout->count; i++) {
        Span span;
        if (block_sweep(layout_block(state, layout, i), direction, other, &span) &&
            span.leave > 4 * BLOCK_SLACK) {
            least = fmin(least, fmax(0, span.enter));
        }
    }
    return least;
}

double slide_to_unit(State state, const Layout *layout, Vec direction, UnitId other)
{
    double least = INFINITY;
    FOR_EACH_STAND (id, state, other) {
        least = fmin(least, slide_to_block(state, layout, direction, stand_block(state, id)));
    }
    return least;
}

double slide_to_edge(State state, const Layout *layout, Vec direction)
{
    double least = INFINITY;
    for (int i = 0; i < layout->count; i++) {
        least = fmin(least, block_room(layout_block(state, layout, i), direction,
                                       table_box(&state.setup->table)));
    }
    return least;
}

static bool is_barred(State state, const Layout *layout, Vec by)
{
    for (int i = 0; i < layout->count; i++) {
        const Block block = layout_block(state, layout, i);
        if (country_barrier(state, layout->stands[i], block, block_moved(block, by), false)) {
            return true;
        }
    }
    return false;
}

double slide_to_barrier(State state, const Layout *layout, Vec direction, double limit)
{
    if (!is_barred(state, layout, vec_scale(direction, limit))) {
        return INFINITY;
    }
    double clear = 0;
    while (limit - clear > FINE) {
        const double middle = (clear + limit) / 2;
        *(is_barred(state, layout, vec_scale(direction, middle)) ? &limit : &clear) = middle;
    }
    return fmax(0, clear - 2 * WAR_TOUCH);
}

Meeting slide_to_any(State state, const Layout *layout, Vec direction, double limit,
                     const PieceSet *among)
{
    const Point centre = point_nearest(layout_centre(layout));
    Meeting first = {NO_PIECE, INFINITY};
    FOR_EACH_PIECE (unit, among) {
        FOR_EACH_STAND (id, state, unit) {
            const double distance =
                stands_may_be_within(centre, state_at(state, id),
                                     limit + layout->count * STAND_LONG)
                    ? slide_to_block(state, layout, direction, stand_block(state, id))
                    : INFINITY;
            if (distance < limit - LENGTH_EPSILON && distance < first.distance) {
                first = (Meeting){unit, distance};
            }
        }
    }
    return first;
}

static PieceSet others_of(State state, UnitId unit, bool firm)
{
    PieceSet units = {0};
    FOR_EACH_UNIT (other, state, SIDE_NONE) {
        if (other != unit && firm == (state_side(state, other) != state_side(state, unit) ||
                                      unit_engaged(state, other))) {
            piece_set_add(&units, other);
        }
    }
    return units;
}

PieceSet slide_firm_units(State state, UnitId unit)
{
    return others_of(state, unit, true);
}

PieceSet slide_yielding_units(State state, UnitId unit)
{
    return others_of(state, unit, false);
}

static bool stand_can_stop(State state, PieceId stand, Pose pose, const PieceSet *shunned,
                           double gap)
{
    const Block block = stand_block_at(state, stand, pose);
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const UnitId other = unit_of(state, id);
        if (other && other != unit_of(state, stand) && state_on_table(state, id) &&
            stands_may_be_within(pose.at, state_at(state, id), gap) &&
            (piece_set_has(shunned, other)
                 ? !length_at_least(blocks_gap(block, stand_block(state, id)), gap)
                 : blocks_overlap(block, stand_block(state, id)))) {
            return false;
        }
    }
    return block_is_within(block, table_box(&state.setup->table)) &&
           !country_barrier(state, stand, block, block, false);
}

bool slide_can_stop(State state, const Layout *layout, const PieceSet *shunned, double gap)
{
    for (int i = 0; i < layout->count; i++) {
        if (!stand_can_stop(state, layout->stands[i], layout->poses[i], shunned, gap)) {
            return false;
        }
    }
    return true;
}

double slide_last_stop(State state, const Layout *layout, Vec direction, double limit,
                       const PieceSet *shunned)
{
    for (int backed = 0; backed < limit; backed += BACKING_STEP) {
        const Layout there = layout_shifted(layout, vec_scale(direction, limit - backed));
        if (slide_can_stop(state, &there, shunned, 2 * WAR_TOUCH)) {
            return limit - backed;
        }
    }
    return 0;
}

double slide_farthest(State state, UnitId unit, Vec direction, double limit)
{
    const Layout layout = layout_of(state, unit);
    PieceSet others = {0}, enemies = {0};
    FOR_EACH_UNIT (other, state, SIDE_NONE) {
        if (other != unit) {
            piece_set_add(&others, other);
        }
        if (state_side(state, other) != state_side(state, unit)) {
            piece_set_add(&enemies, other);
        }
    }
    limit = fmin(limit, slide_to_edge(state, &layout, direction));
    if (!unit_flies(state, unit)) {
        limit = fmin(limit, slide_to_any(state, &layout, direction, limit, &others).distance);
        limit = fmin(limit, slide_to_barrier(state, &layout, direction, limit));
    }
    return slide_last_stop(state, &layout, direction, limit, &enemies);
}
