#include "rules/dux/zone.h"

#include <stdlib.h>

#include "geometry/angle.h"

/* Strips that are entered within this of each other are entered together. */
static const double TOGETHER = LENGTH_INCH / 10.0;

/* False if the group controls none. */
static bool zone_of(State state, PieceId group, Block *strip)
{
    const double depth = inches(charts_of(state)->zone_depth);
    if (!group_fit(state, group) || group_locked(state, group) ||
        group_arm(state, group) != ARM_MELEE || depth <= 0) {
        return false;
    }
    const Block block = group_block(state, group);
    *strip = (Block){block_global(block, (Vec){0, block.half.y + depth / 2}),
                     block.ahead,
                     {block.half.x, depth / 2}};
    return true;
}

PieceSet zone_holders(State state, const Band *band)
{
    const Block block = band_block(state, band, band_pose(state, band));
    const Box reach = box_grow(block_bounds(block), inches(charts_of(state)->zone_depth));
    PieceSet holders = {0};
    Block strip;
    FOR_EACH_GROUP (id, state) {
        if (group_is_enemy(state, band->members[0], id) && group_is_near(state, id, reach) &&
            zone_of(state, id, &strip) && blocks_overlap(block, strip)) {
            piece_set_add(&holders, id);
        }
    }
    return holders;
}

double zone_first_entered(State state, const Band *band, const Track *track, PieceSet *owners)
{
    const Block block = band_block(state, band, track->start);
    const PieceSet holders = zone_holders(state, band);
    double entries[HOST_MAX_PIECES + 1] = {0};
    double first = INFINITY;
    PieceSet met = {0};
    FOR_EACH_GROUP (id, state) {
        Block strip;
        Span span;
        if (group_is_enemy(state, band->members[0], id) && !piece_set_has(&holders, id) &&
            zone_of(state, id, &strip) && block_sweep(block, track->direction, strip, &span) &&
            span.leave > BLOCK_SLACK) {
            entries[id] = fmax(0, span.enter);
            first = fmin(first, entries[id]);
            piece_set_add(&met, id);
        }
    }
    *owners = (PieceSet){0};
    FOR_EACH_PIECE (id, &met) {
        if (entries[id] <= first + TOGETHER) {
            piece_set_add(owners, id);
        }
    }
    return first;
}

void zone_ways_out(State state, const Band *band, PieceId holder, Angle headings[ZONE_WAYS_OUT])
{
    headings[0] = state_pose(state, holder).heading;
    headings[1] = angle_of(vec_from_to(state_at(state, holder), band_pose(state, band).at));
}

bool zone_leads_away(State state, const Band *band, const PieceSet *holders, Angle heading)
{
    FOR_EACH_PIECE (holder, holders) {
        Angle ways[ZONE_WAYS_OUT];
        zone_ways_out(state, band, holder, ways);
        for (int i = 0; i < ZONE_WAYS_OUT; i++) {
            if (abs(angle_between(ways[i], heading)) <= ANGLE_DEGREE) {
                return true;
            }
        }
    }
    return false;
}

void zone_shade(State state, Side side, Marks *marks)
{
    Block strip;
    FOR_EACH_GROUP (id, state) {
        if (state_side(state, id) != side && zone_of(state, id, &strip)) {
            const Shape shape = block_shape(strip);
            marks_polygon(marks, ROLE_WARNING, shape.points, shape.count);
        }
    }
}
