/* Places the stands of a pursuit (W-GEO-8 a and c). */
#include "geometry/angle.h"
#include "rules/warmaster/pursuit.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/touch.h"

enum { OFFSET_STEP = LENGTH_CM / 10, QUARTER = ANGLE_FULL_TURN / 4 };

typedef struct {
    Passage passage;
    const PieceSet *quarry;
    Length leeway;
    Layout placed;
    Way ways[UNIT_MAX_STANDS];
} Chase;

/* The best place so far for one stand. */
typedef struct {
    PieceId stand;
    double merit;
    Pose pose;
    Way way;
} Berth;

static bool meets_ahead(const Chase *chase, PieceId stand, Pose *pose)
{
    const State state = chase->passage.state;
    const Block block = stand_block(state, stand);
    Layout one = {0};
    layout_add(&one, stand, state_pose(state, stand));
    const double distance =
        slide_to_any(state, &one, block.ahead, chase->leeway + 1, chase->quarry).distance;
    if (!isfinite(distance)) {
        return false;
    }
    *pose = layout_shifted(&one, vec_scale(block.ahead, distance)).poses[0];
    const Block end = stand_block_at(state, stand, *pose);
    return passage_has_room(&chase->passage, end, NULL) &&
           passage_is_clear(&chase->passage, block, end, NULL);
}

static bool is_sound(State state, const Layout *layout)
{
    Layout before = *layout;
    for (before.count = 1; before.count < layout->count; before.count++) {
        if (layout_crowds(state, &before, layout_block(state, layout, before.count))) {
            return false;
        }
    }
    return layout_is_joined(state, layout);
}

/* The largest touching group of those that meet the quarry. */
static void go_straight_ahead(Chase *chase, UnitId unit)
{
    const State state = chase->passage.state;
    Layout meeting = {0};
    FOR_EACH_STAND (id, state, unit) {
        Pose pose;
        if (meets_ahead(chase, id, &pose)) {
            layout_add(&meeting, id, pose);
        }
    }
    for (unsigned chosen = 1; chosen < 1U << (unsigned)meeting.count; chosen++) {
        Layout group = {0};
        for (int i = 0; i < meeting.count; i++) {
            if (chosen >> (unsigned)i & 1U) {
                layout_add(&group, meeting.stands[i], meeting.poses[i]);
            }
        }
        if (group.count > chase->placed.count && is_sound(state, &group)) {
            chase->placed = group;
        }
    }
    for (int i = 0; i < chase->placed.count; i++) {
        chase->ways[i] = way_straight(stand_block(state, chase->placed.stands[i]),
                                      layout_block(state, &chase->placed, i));
    }
}

static void consider(const Chase *chase, Pose pose, bool beside, Berth *best)
{
    const State state = chase->passage.state;
    const Block from = stand_block(state, best->stand),
                to = stand_block_at(state, best->stand, pose);
    bool adjoins = false;
    for (int i = 0; i < chase->placed.count; i++) {
        adjoins = adjoins || blocks_adjoin(to, layout_block(state, &chase->placed, i));
    }
    if (!adjoins || layout_crowds(state, &chase->placed, to) ||
        !passage_has_room(&chase->passage, to, NULL)) {
        return;
    }
    /* Contact length, then any contact, then keeping the line, then the least move. */
    Layout one = {0};
    layout_add(&one, best->stand, pose);
    const double rank = 4 * round(touch_frontage(state, &one, NO_PIECE) / WAR_ALIGNED) +
                        2 * (touch_foes_at(state, best->stand, pose).count > 0) + beside;
    const double merit = rank * LENGTH_LIMIT - block_travel(from, to);
    Way way;
    if (merit > best->merit && way_find(&chase->passage, from, to, chase->leeway, &way)) {
        *best = (Berth){best->stand, merit, pose, way};
    }
}

static void consider_edges(const Chase *chase, PieceId foe, Berth *best)
{
    const State state = chase->passage.state;
    const Block target = stand_block(state, foe);
    const Vec half = stand_block(state, best->stand).half;
    for (int face = 0; face < FACE_COUNT; face++) {
        const Angle heading = angle_normal(state_pose(state, foe).heading + face * QUARTER);
        const Vec ahead = angle_direction(heading);
        const Vec middle =
            vec_sub(target.centre, vec_scale(ahead, block_extent(target, ahead) + half.y));
        const int most =
            (int)lround((block_extent(target, vec_right(ahead)) + half.x) / OFFSET_STEP);
        for (int step = -most; step <= most; step++) {
            const Vec at = vec_add(middle, vec_scale(vec_right(ahead), step * OFFSET_STEP));
            consider(chase, (Pose){point_nearest(at), 0, heading}, false, best);
        }
    }
}

static Berth find_berth(const Chase *chase, PieceId stand)
{
    const State state = chase->passage.state;
    const Footprint base = state_info(state, stand)->footprint;
    Berth best = {.stand = stand, .merit = -INFINITY};
    for (int i = 0; i < chase->placed.count; i++) {
        const Pose pose = chase->placed.poses[i];
        consider(chase, pose_offset(pose, (Point){-base.width, 0}), true, &best);
        consider(chase, pose_offset(pose, (Point){base.width, 0}), true, &best);
        consider(chase, pose_offset(pose, (Point){0, base.depth}), false, &best);
    }
    FOR_EACH_PIECE (enemy, chase->quarry) {
        FOR_EACH_STAND (foe, state, enemy) {
            consider_edges(chase, foe, &best);
        }
    }
    return best;
}

bool pursuit_draw_up(State state, UnitId unit, const PieceSet *quarry, Pursuit *pursuit)
{
    if (!piece_set_count(quarry)) {
        return false;
    }
    const Layout start = layout_of(state, unit);
    Chase chase;
    chase.quarry = quarry;
    chase.leeway = pursuit->leeway;
    chase.placed = (Layout){0};
    passage_survey(state, &start, chase.leeway, &(Travel){.grounded = true}, &chase.passage);
    /* It is making for the stands that would form any narrow gap (W-MOV-5). */
    chase.passage.gate_count = 0;
    go_straight_ahead(&chase, unit);
    while (chase.placed.count && chase.placed.count < start.count) {
        Berth best = {.merit = -INFINITY};
        FOR_EACH_STAND (id, state, unit) {
            const Berth berth = layout_find(&chase.placed, id) < 0 ? find_berth(&chase, id) : best;
            best = berth.merit > best.merit ? berth : best;
        }
        if (!isfinite(best.merit)) {
            return false;
        }
        chase.ways[chase.placed.count] = best.way;
        layout_add(&chase.placed, best.stand, best.pose);
    }
    pursuit->layout = start;
    for (int i = 0; i < chase.placed.count; i++) {
        const int index = layout_find(&start, chase.placed.stands[i]);
        pursuit->layout.poses[index] = chase.placed.poses[i];
        pursuit->ways[index] = chase.ways[i];
    }
    return chase.placed.count && assault_check_ramparts(state, &pursuit->layout, NULL);
}
