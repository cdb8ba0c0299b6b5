#include "rules/warmaster/eye.h"

#include "rules/warmaster/country.h"

enum {
    SAMPLE = LENGTH_CM / 2,
    INTO_WOODS = 2 * LENGTH_CM,
    MOST_SAMPLES = 2 * (STAND_LONG + STAND_SHORT) / SAMPLE,
    MOST_SCREENS = 32
};

/* All that stands between two blocks. */
typedef struct {
    int stand_count;
    Block stands[MAX_PIECES];
    bool of_target[MAX_PIECES];
    int feature_count;
    const Feature *features[MOST_SCREENS];
} Screens;

static bool is_leafy(const Feature *feature)
{
    return country_of(feature) == COUNTRY_WOOD || country_of(feature) == COUNTRY_VILLAGE;
}

static bool may_screen(const Feature *feature, Vec from, Vec to)
{
    return country_stops_sight(feature) &&
           !(country_of(feature) == COUNTRY_HILL && (feature_covers(feature, point_nearest(from)) ||
                                                     feature_covers(feature, point_nearest(to))));
}

static void gather_terrain(State state, Eye eye, Block own, Block target, const Hull *between,
                           Screens *screens)
{
    const Table *table = &state.setup->table;
    screens->feature_count = 0;
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        /* Those who man a high wall see over it, and are seen. */
        const bool manned = country_of(one) == COUNTRY_HIGH_WALL &&
                            fmin(shape_distance(&one->shape, own.centre),
                                 shape_distance(&one->shape, target.centre)) <= STAND_SHORT;
        if (screens->feature_count < MOST_SCREENS &&
            box_overlaps(between->bounds, one->shape.bounds) &&
            may_screen(one, own.centre, target.centre) && !manned &&
            !(eye.through_woods && is_leafy(one)) && hull_meets_shape(between, &one->shape)) {
            screens->features[screens->feature_count++] = one;
        }
    }
}

static bool is_overshot(State state, PieceId gun, PieceId id)
{
    return (state_side(state, id) == state_side(state, gun) ||
            unit_engaged(state, unit_of(state, id))) &&
           !country_at(state, COUNTRY_HILL, vec_of(state_at(state, id)));
}

static void gather(State state, Eye eye, PieceId target, Block seen, Screens *screens)
{
    const Block own = stand_block(state, eye.stand);
    const Hull between = hull_swept(own, block_grown(seen, eye.needs_lane ? SAMPLE : 0));
    const Box about = box_grow(between.bounds, STAND_LONG);
    const bool aloft = eye.overhead && (country_at(state, COUNTRY_HILL, own.centre) ||
                                        country_at(state, COUNTRY_HILL, seen.centre));
    screens->stand_count = 0;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (!state_on_table(state, id) || !box_contains(about, state_at(state, id)) ||
            id == eye.stand || id == target || is_character(state, id) ||
            unit_of(state, id) == eye.ignored) {
            continue;
        }
        const Block block = block_grown(stand_block(state, id), -BLOCK_SLACK);
        if (hull_meets_block(&between, block) && !(aloft && is_overshot(state, eye.stand, id))) {
            screens->of_target[screens->stand_count] = unit_of(state, id) == unit_of(state, target);
            screens->stands[screens->stand_count++] = block;
        }
    }
    gather_terrain(state, eye, own, seen, &between, screens);
}

/* The fraction of the line at which a feature stops it; more than 1 if it does not. */
static double stopped_at(const Feature *feature, Segment line)
{
    Span spans[SHAPE_MAX_SPANS];
    const int count = shape_spans(&feature->shape, line.from, line.to, -LENGTH_EPSILON, spans);
    const double length = vec_length(vec_sub(line.to, line.from));
    double left = is_leafy(feature) ? (INTO_WOODS + LENGTH_EPSILON) / length : 0;
    for (int i = 0; i < count; i++) {
        const bool across = spans[i].enter > 0 && spans[i].leave < 1;
        if (across || spans[i].leave - spans[i].enter > left) {
            return fmin(spans[i].enter + left, spans[i].leave);
        }
        left -= spans[i].leave - spans[i].enter;
    }
    return 2;
}

/* The sides of a lane may end in the target's neighbours. */
static bool is_clear(const Screens *screens, Segment line, bool beside)
{
    for (int i = 0; i < screens->stand_count; i++) {
        if (!(beside && screens->of_target[i]) && block_meets_segment(screens->stands[i], line)) {
            return false;
        }
    }
    for (int i = 0; i < screens->feature_count; i++) {
        if (!(beside && is_leafy(screens->features[i]) &&
              shape_encloses(&screens->features[i]->shape, line.to)) &&
            stopped_at(screens->features[i], line) <= 1) {
            return false;
        }
    }
    return true;
}

static bool lane_is_clear(const Screens *screens, Segment line, Vec aside)
{
    return is_clear(screens, (Segment){vec_add(line.from, aside), vec_add(line.to, aside)}, true) &&
           is_clear(screens, (Segment){vec_sub(line.from, aside), vec_sub(line.to, aside)}, true);
}

/* Points along those edges of the block that can face the eye. */
static int sample_outline(Block block, Vec eye, Vec samples[MOST_SAMPLES])
{
    Vec corners[BLOCK_CORNERS];
    block_corners(block, corners);
    int count = 0;
    for (int i = 0; i < BLOCK_CORNERS; i++) {
        const Vec from = corners[i], to = corners[(i + 1) % BLOCK_CORNERS];
        const Vec outward = vec_unit(vec_right(vec_sub(from, to)));
        const int steps = (int)lround(vec_length(vec_sub(to, from)) / SAMPLE);
        const bool hidden = vec_dot(vec_sub(eye, from), outward) < -STAND_LONG;
        for (int step = 0; step <= steps && count < MOST_SAMPLES && !hidden; step++) {
            samples[count++] = vec_between(from, to, (double)step / steps);
        }
    }
    return count;
}

static bool edge_sees(const Screens *screens, Segment edge, bool needs_lane, const Vec *samples,
                      int count)
{
    const Vec along = vec_unit(vec_sub(edge.to, edge.from));
    const Vec outward = vec_right(vec_scale(along, -1));
    const int steps = (int)lround(vec_length(vec_sub(edge.to, edge.from)) / SAMPLE);
    for (const Vec *sample = samples; sample < samples + count; sample++) {
        if (vec_dot(vec_sub(*sample, edge.from), outward) <= WAR_TOUCH) {
            continue;
        }
        for (int step = needs_lane; step <= steps - needs_lane; step++) {
            const Segment line = {vec_between(edge.from, edge.to, (double)step / steps), *sample};
            if (is_clear(screens, line, false) &&
                (!needs_lane || lane_is_clear(screens, line, vec_scale(along, SAMPLE)))) {
                return true;
            }
        }
    }
    return false;
}

bool eye_sees_at(State state, Eye eye, PieceId target, Pose pose)
{
    const Block own = stand_block(state, eye.stand);
    const Block seen = stand_block_at(state, target, pose);
    const bool all_round = eye.all_round || is_character(state, eye.stand);
    if (!all_round &&
        block_local(own, seen.centre).y + block_extent(seen, own.ahead) <= own.half.y + WAR_TOUCH) {
        return false;
    }
    Screens screens;
    Vec corners[BLOCK_CORNERS], samples[MOST_SAMPLES];
    const int count = sample_outline(seen, own.centre, samples);
    gather(state, eye, target, seen, &screens);
    block_corners(own, corners);
    for (int i = 0; i < (all_round ? BLOCK_CORNERS : 1); i++) {
        const Segment edge = {corners[i], corners[(i + 1) % BLOCK_CORNERS]};
        if (edge_sees(&screens, edge, eye.needs_lane, samples, count)) {
            return true;
        }
    }
    return false;
}

bool eye_sees(State state, Eye eye, PieceId target)
{
    return eye_sees_at(state, eye, target, state_pose(state, target));
}

bool unit_sees_stand(State state, UnitId unit, Eye eye, PieceId target)
{
    FOR_EACH_STAND (id, state, unit) {
        eye.stand = id;
        if (eye_sees(state, eye, target)) {
            return true;
        }
    }
    return false;
}

bool unit_sees_unit(State state, UnitId unit, Eye eye, UnitId target)
{
    FOR_EACH_STAND (id, state, target) {
        if (unit_sees_stand(state, unit, eye, id)) {
            return true;
        }
    }
    return false;
}

double eye_clear_fraction(State state, Segment line)
{
    const Table *table = &state.setup->table;
    double clear = 1;
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        if (may_screen(one, line.from, line.to)) {
            clear = fmin(clear, stopped_at(one, line));
        }
    }
    return clear;
}

Sight eye_sight(State state, Sighting from, Sighting to)
{
    if (from.piece && unit_of(state, to.piece) && from.piece != to.piece) {
        const Eye eye = {from.piece, .all_round = has_quirk(state, from.piece, QUIRK_ALL_ROUND)};
        if (!eye_sees(state, eye, to.piece)) {
            return SIGHT_BLOCKED;
        }
        return country_shelter(state, to.piece, vec_of(from.at), false) ? SIGHT_COVER : SIGHT_CLEAR;
    }
    const Segment line = segment_of(from.at, to.at);
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (unit_of(state, id) && state_on_table(state, id) && id != from.piece && id != to.piece &&
            block_meets_segment(block_grown(stand_block(state, id), -BLOCK_SLACK), line)) {
            return SIGHT_BLOCKED;
        }
    }
    return eye_clear_fraction(state, line) < 1 ? SIGHT_BLOCKED : SIGHT_CLEAR;
}
