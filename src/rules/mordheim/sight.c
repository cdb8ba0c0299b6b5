#include "rules/mordheim/sight.h"

#include "rules/mordheim/battle.h"
#include "rules/mordheim/scenery.h"

/* A body is narrower than its base. Heights are shares of the model's own. */
static const double BODY_WIDTH = 0.7;
static const double VEHICLE_WIDTH = 0.95;
static const double EYE_HEIGHT = 0.9;
static const double LYING_HEIGHT = 0.25;
enum { MOST_FANS = 5 };
enum { LEVEL_COUNT = 3, ALL_LEVELS = (1U << LEVEL_COUNT) - 1 };
static const double LEVELS[LEVEL_COUNT] = {0.15, 0.5, 0.9};

typedef struct {
    PieceId piece;
    Point at;
    Length radius;
    Length foot, height;
} Body;

/* The rays in one upright plane. Sets of them are bit masks over LEVELS. */
typedef struct {
    Vec from, to;
    double eye;
    double rises[LEVEL_COUNT]; /* of each ray, from the eye to the target */
    unsigned blocked, veiled;
    PieceId screen;
} Fan;

static Body body_of(State state, Sighting sighting)
{
    if (!sighting.piece) {
        return (Body){NO_PIECE, sighting.at, 25 * LENGTH_MM / 2, sighting.level, 30 * LENGTH_MM};
    }
    const PieceId id = sighting.piece;
    return (Body){id, state_at(state, id), state_radius(state, id), state_level(state, id),
                  state_info(state, id)->height};
}

/* The rays that pass between two heights somewhere in the span. */
static unsigned rays_between(const Fan *fan, Span span, double foot, double top)
{
    unsigned rays = 0;
    for (unsigned level = 0; level < LEVEL_COUNT; level++) {
        const double rise = fan->rises[level];
        if (fan->eye + rise * (rise < 0 ? span.leave : span.enter) < top &&
            fan->eye + rise * (rise < 0 ? span.enter : span.leave) >= foot) {
            rays |= 1U << level;
        }
    }
    return rays;
}

static void pass_floor(Fan *fan, const Feature *floor)
{
    const double above = floor->height - fan->eye;
    for (unsigned level = 0; level < LEVEL_COUNT; level++) {
        const double rise = fan->rises[level];
        if (above * rise > 0 && fabs(above) < fabs(rise) &&
            feature_covers(floor, point_nearest(vec_between(fan->from, fan->to, above / rise)))) {
            fan->blocked |= 1U << level;
        }
    }
}

static void pass_feature(Fan *fan, const Feature *feature, Length own_radius)
{
    const Screen screen = scenery_screen(feature);
    const double length = vec_length(vec_sub(fan->to, fan->from));
    Span spans[SHAPE_MAX_SPANS];
    const int count = shape_spans(&feature->shape, fan->from, fan->to, 0, spans);
    double depth = 0;
    for (int i = 0; i < count; i++) {
        const unsigned rays = rays_between(fan, spans[i], feature->level, feature->height);
        depth += (spans[i].leave - spans[i].enter) * length;
        if (screen == SCREEN_SOLID || (screen == SCREEN_DEEP && depth > WOOD_SIGHT_DEPTH)) {
            fan->blocked |= rays;
        } else if (spans[i].leave * length > own_radius + LENGTH_INCH) {
            fan->veiled |= rays; /* the leaves at his own elbow do not count */
        }
    }
}

static void pass_models(Fan *fan, State state, const Body *viewer, const Body *target, Box corridor)
{
    FOR_EACH_WARRIOR (id, state) {
        if (id == viewer->piece || id == target->piece || !state_on_table(state, id) ||
            !box_overlaps(corridor, box_around(state_at(state, id), state_radius(state, id)))) {
            continue;
        }
        const Vec centre = vec_of(state_at(state, id));
        const double along = segment_nearest(fan->from, fan->to, centre);
        if (vec_length(vec_sub(vec_between(fan->from, fan->to, along), centre)) >
            BODY_WIDTH * state_radius(state, id)) {
            continue;
        }
        const double height =
            state_info(state, id)->height * (warrior_standing(state, id) ? 1 : LYING_HEIGHT);
        const Length foot = state_level(state, id);
        const unsigned rays = rays_between(fan, (Span){along, along}, foot, foot + height);
        fan->blocked |= rays;
        fan->screen = rays ? id : fan->screen;
    }
}

/* A rider sees over the vehicle that carries him. */
static void pass_vehicles(Fan *fan, State state, const Body *viewer, const Body *target)
{
    const Piece *pieces = state.game->pieces;
    for (PieceId id = codex_of(state.setup)->warrior_count + 1; id <= state.setup->piece_count;
         id++) {
        if (state_info(state, id)->kind != PIECE_VEHICLE || !state_on_table(state, id) ||
            id == viewer->piece || id == pieces[viewer->piece].carrier || id == target->piece ||
            id == pieces[target->piece].carrier) {
            continue;
        }
        const Shape base = state_base(state, id);
        const Length foot = state_level(state, id);
        Span spans[SHAPE_MAX_SPANS];
        if (shape_spans(&base, fan->from, fan->to, 0, spans) > 0) {
            const unsigned rays =
                rays_between(fan, spans[0], foot, foot + state_info(state, id)->height);
            fan->blocked |= rays;
            fan->screen = rays ? id : fan->screen;
        }
    }
}

static void pass_terrain(Fan *fan, const Table *table, const Body *viewer, Box corridor)
{
    for (int i = 0; i < table->feature_count && fan->blocked != ALL_LEVELS; i++) {
        const Feature *feature = &table->features[i];
        if (!box_overlaps(corridor, feature->shape.bounds)) {
            continue;
        }
        if (feature->kind == TERRAIN_FLOOR) {
            pass_floor(fan, feature);
        } else if (scenery_screen(feature) != SCREEN_NONE) {
            pass_feature(fan, feature, viewer->radius);
        }
    }
}

/* Where the fans end: a figure's middle and flanks, or a vehicle's middle and corners. */
static int choose_marks(State state, const Body *viewer, const Body *target, Vec marks[MOST_FANS])
{
    const Vec centre = vec_of(target->at);
    if (target->piece && state_info(state, target->piece)->footprint.depth) {
        const Shape base = state_base(state, target->piece);
        for (int i = 0; i < base.count; i++) {
            marks[i] = vec_between(centre, vec_of(base.points[i]), VEHICLE_WIDTH);
        }
        marks[base.count] = centre;
        return base.count + 1;
    }
    const Vec ahead = vec_unit(vec_from_to(viewer->at, target->at));
    const Vec across = vec_scale(vec_right(ahead), BODY_WIDTH * target->radius);
    marks[0] = vec_sub(centre, across);
    marks[1] = centre;
    marks[2] = vec_add(centre, across);
    return 3;
}

static Box corridor_to(const Body *viewer, Vec mark)
{
    return box_grow(box_including(box_around(viewer->at, 0), point_nearest(mark)), 1);
}

static Fan fan_to(const Body *viewer, const Body *target, Vec mark)
{
    Fan fan = {
        .from = vec_of(viewer->at), .to = mark, .eye = viewer->foot + EYE_HEIGHT * viewer->height};
    for (int level = 0; level < LEVEL_COUNT; level++) {
        fan.rises[level] = target->foot + LEVELS[level] * target->height - fan.eye;
    }
    return fan;
}

static Glimpse look(State state, Body viewer, Body target)
{
    Vec marks[MOST_FANS];
    const int count = choose_marks(state, &viewer, &target, marks);
    bool seen = false;
    bool covered = false;
    PieceId screen = NO_PIECE;
    for (int i = 0; i < count; i++) {
        const Box corridor = corridor_to(&viewer, marks[i]);
        Fan fan = fan_to(&viewer, &target, marks[i]);
        pass_terrain(&fan, &state.setup->table, &viewer, corridor);
        if (fan.blocked != ALL_LEVELS) {
            pass_models(&fan, state, &viewer, &target, corridor);
            pass_vehicles(&fan, state, &viewer, &target);
        }
        seen = seen || fan.blocked != ALL_LEVELS;
        covered = covered || fan.blocked || fan.veiled;
        screen = screen ? screen : fan.screen;
    }
    if (!seen) {
        return (Glimpse){SIGHT_BLOCKED, NO_PIECE};
    }
    return (Glimpse){covered ? SIGHT_COVER : SIGHT_CLEAR, screen};
}

Glimpse sight_glimpse(State state, PieceId from, PieceId to)
{
    return look(state, body_of(state, (Sighting){.piece = from}),
                body_of(state, (Sighting){.piece = to}));
}

Sight sight_between(State state, Sighting from, Sighting to)
{
    return look(state, body_of(state, from), body_of(state, to)).sight;
}

Sight sight_guess(State state, Sighting from, Sighting to)
{
    const Body viewer = body_of(state, from);
    const Body target = body_of(state, to);
    Fan fan = fan_to(&viewer, &target, vec_of(target.at));
    pass_terrain(&fan, &state.setup->table, &viewer, corridor_to(&viewer, fan.to));
    if (fan.blocked == ALL_LEVELS) {
        return SIGHT_BLOCKED;
    }
    return fan.blocked || fan.veiled ? SIGHT_COVER : SIGHT_CLEAR;
}

double sight_open_fraction(State state, Point from, Point to, Length height)
{
    const Table *table = &state.setup->table;
    const Box corridor = box_grow(box_including(box_around(from, 0), to), 1);
    double open = 1;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        Span spans[SHAPE_MAX_SPANS];
        if (box_overlaps(corridor, feature->shape.bounds) &&
            scenery_screen(feature) == SCREEN_SOLID && feature->level <= height &&
            feature->height >= height &&
            shape_spans(&feature->shape, vec_of(from), vec_of(to), 0, spans) > 0) {
            open = fmin(open, spans[0].enter);
        }
    }
    return open;
}
