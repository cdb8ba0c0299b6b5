#include "rules/warmaster/layout.h"

#include <assert.h>

#include "geometry/angle.h"
#include "geometry/hull.h"

void layout_add(Layout *layout, PieceId stand, Pose pose)
{
    assert(layout->count < LAYOUT_MAX_STANDS);
    layout->stands[layout->count] = stand;
    layout->poses[layout->count++] = pose;
}

Layout layout_of(State state, PieceId id)
{
    Layout layout = {0};
    if (is_character(state, id)) {
        layout_add(&layout, id, state_pose(state, id));
    }
    FOR_EACH_STAND (stand, state, id) {
        layout_add(&layout, stand, state_pose(state, stand));
    }
    return layout;
}

void layout_append(Layout *layout, const Layout *more)
{
    for (int i = 0; i < more->count; i++) {
        layout_add(layout, more->stands[i], more->poses[i]);
    }
}

Layout layout_of_all(State state, const PieceSet *units)
{
    Layout all = {0};
    FOR_EACH_PIECE (unit, units) {
        const Layout part = layout_of(state, unit);
        layout_append(&all, &part);
    }
    return all;
}

Layout layout_part(State state, const Layout *layout, UnitId unit)
{
    Layout part = {0};
    for (int i = 0; i < layout->count; i++) {
        if (unit_of(state, layout->stands[i]) == unit) {
            layout_add(&part, layout->stands[i], layout->poses[i]);
        }
    }
    return part;
}

Layout layout_at_start(State state, const Layout *layout)
{
    Layout start = *layout;
    for (int i = 0; i < start.count; i++) {
        start.poses[i] = stand_start(state, start.stands[i]);
    }
    return start;
}

int layout_find(const Layout *layout, PieceId stand)
{
    int index = layout->count - 1;
    while (index >= 0 && layout->stands[index] != stand) {
        index--;
    }
    return index;
}

PieceSet layout_units(State state, const Layout *layout)
{
    PieceSet units = {0};
    for (int i = 0; i < layout->count; i++) {
        piece_set_add(&units, unit_of(state, layout->stands[i]));
    }
    return units;
}

Block layout_block(State state, const Layout *layout, int index)
{
    return stand_block_at(state, layout->stands[index], layout->poses[index]);
}

Vec layout_centre(const Layout *layout)
{
    Vec sum = {0};
    for (int i = 0; i < layout->count; i++) {
        sum = vec_add(sum, vec_of(layout->poses[i].at));
    }
    return vec_scale(sum, 1.0 / int_max(layout->count, 1));
}

Layout layout_shifted(const Layout *layout, Vec by)
{
    Layout shifted = *layout;
    for (int i = 0; i < shifted.count; i++) {
        shifted.poses[i].at = point_add(shifted.poses[i].at, point_nearest(by));
    }
    return shifted;
}

Layout layout_carried(const Layout *layout, int index, Pose pose)
{
    const Pose pivot = layout->poses[index];
    const Angle turn = angle_between(pivot.heading, pose.heading);
    Layout carried = *layout;
    for (int i = 0; i < carried.count; i++) {
        const Vec offset = angle_rotate(vec_from_to(pivot.at, layout->poses[i].at), turn);
        carried.poses[i] = (Pose){point_add(pose.at, point_nearest(offset)), 0,
                                  angle_normal(layout->poses[i].heading + turn)};
    }
    return carried;
}

/* Along `axis`, with each unit's stands kept together. Those abreast keep their roster order. */
static bool comes_before(State state, const Layout *layout, int a, int b, Vec axis)
{
    const UnitId unit_a = unit_of(state, layout->stands[a]),
                 unit_b = unit_of(state, layout->stands[b]);
    Vec apart = vec_from_to(layout->poses[a].at, layout->poses[b].at);
    if (unit_a != unit_b) {
        const Layout part_a = layout_part(state, layout, unit_a);
        const Layout part_b = layout_part(state, layout, unit_b);
        apart = vec_sub(layout_centre(&part_b), layout_centre(&part_a));
    }
    return vec_dot(apart, axis) > WAR_ALIGNED;
}

Layout layout_formed(State state, const Layout *layout, Formation formation, Angle heading)
{
    const Vec ahead = angle_direction(heading);
    const Vec axis = formation == FORMATION_LINE ? vec_right(ahead) : vec_scale(ahead, -1);
    int order[LAYOUT_MAX_STANDS];
    double total = 0;
    for (int i = 0; i < layout->count; i++) {
        int at = i;
        for (; at > 0 && comes_before(state, layout, i, order[at - 1], axis); at--) {
            order[at] = order[at - 1];
        }
        order[at] = i;
        const Footprint base = state_info(state, layout->stands[i])->footprint;
        total += formation == FORMATION_LINE ? base.width : base.depth;
    }
    Layout formed = *layout;
    double reached = -total / 2;
    for (int i = 0; i < layout->count; i++) {
        const Footprint base = state_info(state, layout->stands[order[i]])->footprint;
        const double size = formation == FORMATION_LINE ? base.width : base.depth;
        /* A line dresses by its front edge. */
        const Footprint first = state_info(state, layout->stands[0])->footprint;
        const double forward = formation == FORMATION_LINE ? (first.depth - base.depth) / 2.0 : 0;
        const Vec offset = vec_add(vec_scale(axis, reached + size / 2), vec_scale(ahead, forward));
        formed.poses[order[i]] =
            (Pose){point_nearest(vec_add(layout_centre(layout), offset)), 0, heading};
        reached += size;
    }
    return formed;
}

static bool is_near(Vec a, Vec b)
{
    return vec_length(vec_sub(a, b)) <= WAR_ALIGNED;
}

/* Whether `b` is next to the right of `a` in a line, or next behind it in a column. */
static bool follows(Block a, Block b, Formation formation)
{
    enum { FRONT_LEFT, FRONT_RIGHT, REAR_RIGHT, REAR_LEFT };
    Vec first[BLOCK_CORNERS], second[BLOCK_CORNERS];
    block_corners(a, first);
    block_corners(b, second);
    if (formation == FORMATION_LINE) {
        return is_near(first[FRONT_RIGHT], second[FRONT_LEFT]) &&
               is_near(first[REAR_RIGHT], second[REAR_LEFT]);
    }
    return vec_dot(a.ahead, b.ahead) > 0 && (is_near(first[REAR_LEFT], second[FRONT_LEFT]) ||
                                             is_near(first[REAR_RIGHT], second[FRONT_RIGHT]));
}

static bool is_chain(State state, const Layout *layout, Formation formation)
{
    int links = 0;
    for (int a = 0; a < layout->count; a++) {
        bool followed = false;
        for (int b = 0; b < layout->count && !followed; b++) {
            followed = a != b && follows(layout_block(state, layout, a),
                                         layout_block(state, layout, b), formation);
        }
        links += followed;
    }
    return links >= layout->count - 1;
}

static Formation chain_of(State state, const Layout *layout)
{
    if (is_chain(state, layout, FORMATION_COLUMN)) {
        return FORMATION_COLUMN;
    }
    return is_chain(state, layout, FORMATION_LINE) ? FORMATION_LINE : FORMATION_ANY;
}

Formation layout_formation(State state, const Layout *layout)
{
    const Formation whole = chain_of(state, layout);
    if (whole || !stand_skirmishes(state, layout->stands[layout->count - 1])) {
        return whole;
    }
    Layout without = *layout; /* W-ARM-4 */
    without.count--;
    return chain_of(state, &without);
}

bool unit_is_irregular(State state, UnitId unit)
{
    const Layout layout = layout_of(state, unit);
    return layout_formation(state, &layout) == FORMATION_ANY;
}

bool blocks_adjoin(Block a, Block b)
{
    return stands_may_be_within(point_nearest(a.centre), point_nearest(b.centre), WAR_ALIGNED) &&
           blocks_gap(a, b) <= WAR_ALIGNED;
}

bool layout_is_joined(State state, const Layout *layout)
{
    int reached[LAYOUT_MAX_STANDS] = {0};
    bool seen[LAYOUT_MAX_STANDS] = {true};
    int count = 1;
    for (int next = 0; next < count; next++) {
        const Block block = layout_block(state, layout, reached[next]);
        for (int i = 0; i < layout->count; i++) {
            if (!seen[i] && blocks_adjoin(block, layout_block(state, layout, i))) {
                seen[i] = true;
                reached[count++] = i;
            }
        }
    }
    return count >= layout->count;
}

bool layout_crowds(State state, const Layout *layout, Block block)
{
    for (int i = 0; i < layout->count; i++) {
        if (blocks_overlap(block, layout_block(state, layout, i))) {
            return true;
        }
    }
    return false;
}

void layout_put(Play *play, const Layout *layout)
{
    for (int i = 0; i < layout->count; i++) {
        play_pose(play, layout->stands[i], layout->poses[i]);
    }
}

void layout_show(const Layout *layout, Role role, Marks *marks)
{
    for (int i = 0; i < layout->count; i++) {
        marks_ghost(marks, role, layout->stands[i], layout->poses[i]);
    }
}

void layout_outline(State state, const Layout *layout, Role role, Length margin, Marks *marks)
{
    Vec corners[LAYOUT_MAX_STANDS * BLOCK_CORNERS];
    Point points[COUNT_OF(corners)];
    for (int i = 0; i < layout->count; i++) {
        block_corners(block_grown(layout_block(state, layout, i), margin),
                      &corners[i * BLOCK_CORNERS]);
    }
    const int count = hull_wrap(corners, layout->count * BLOCK_CORNERS);
    for (int i = 0; i < count; i++) {
        points[i] = point_nearest(corners[i]);
    }
    marks_outline(marks, role, points, count);
}
