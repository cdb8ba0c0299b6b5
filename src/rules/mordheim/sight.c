#include "rules/mordheim/sight.h"

#include "rules/mordheim/battle.h"
#include "rules/mordheim/scenery.h"

/* A body is narrower than its base. Heights are shares of the model's own. */
static const double BODY_WIDTH = 0.7;
static const double EYE_HEIGHT = 0.9;
static const double LYING_HEIGHT = 0.25;
enum { LEVEL_COUNT = 3, ALL_LEVELS = (1U << LEVEL_COUNT) - 1 };
static const double LEVELS[LEVEL_COUNT] = {0.15, 0.5, 0.9};

typedef struct {
    PieceId piece;
    Point at;
    Length radius, height;
} Body;

/* The rays in one upright plane. Sets of them are bit masks over LEVELS. */
typedef struct {
    Vec from, to;
    double eye, target_height;
    unsigned blocked, veiled;
    PieceId screen;
} Fan;

static Body body_of(State state, Sighting sighting)
{
    if (!sighting.piece) {
        return (Body){NO_PIECE, sighting.at, 25 * LENGTH_MM / 2, 30 * LENGTH_MM};
    }
    const PieceId id = sighting.piece;
    return (Body){id, state_at(state, id), state_radius(state, id), state_info(state, id)->height};
}

static unsigned rays_below(const Fan *fan, Span span, double height)
{
    unsigned rays = 0;
    for (unsigned level = 0; level < LEVEL_COUNT; level++) {
        const double rise = LEVELS[level] * fan->target_height - fan->eye;
        if (fan->eye + rise * (rise < 0 ? span.leave : span.enter) < height) {
            rays |= 1U << level;
        }
    }
    return rays;
}

static void pass_feature(Fan *fan, const Feature *feature, Length own_radius)
{
    const Screen screen = scenery_screen(feature);
    const double length = vec_length(vec_sub(fan->to, fan->from));
    Span spans[SHAPE_MAX_SPANS];
    const int count = shape_spans(&feature->shape, fan->from, fan->to, 0, spans);
    double depth = 0;
    for (int i = 0; i < count; i++) {
        const unsigned rays = rays_below(fan, spans[i], feature->height);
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
        const unsigned rays = rays_below(fan, (Span){along, along}, height);
        fan->blocked |= rays;
        fan->screen = rays ? id : fan->screen;
    }
}

static Glimpse look(State state, Body viewer, Body target)
{
    const Table *table = &state.setup->table;
    const Vec ahead = vec_unit(vec_from_to(viewer.at, target.at));
    const Vec across = vec_scale((Vec){-ahead.y, ahead.x}, BODY_WIDTH * target.radius);
    const Box corridor =
        box_grow(box_including(box_around(viewer.at, 0), target.at), target.radius);
    bool seen = false;
    bool covered = false;
    PieceId screen = NO_PIECE;
    for (int side = -1; side <= 1; side++) {
        Fan fan = {.from = vec_of(viewer.at),
                   .to = vec_add(vec_of(target.at), vec_scale(across, side)),
                   .eye = EYE_HEIGHT * viewer.height,
                   .target_height = target.height};
        for (int i = 0; i < table->feature_count && fan.blocked != ALL_LEVELS; i++) {
            const Feature *feature = &table->features[i];
            if (box_overlaps(corridor, feature->shape.bounds) &&
                scenery_screen(feature) != SCREEN_NONE) {
                pass_feature(&fan, feature, viewer.radius);
            }
        }
        if (fan.blocked != ALL_LEVELS) {
            pass_models(&fan, state, &viewer, &target, corridor);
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

double sight_open_fraction(State state, Point from, Point to, Length height)
{
    const Table *table = &state.setup->table;
    double open = 1;
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        Span spans[SHAPE_MAX_SPANS];
        if (scenery_screen(feature) == SCREEN_SOLID && feature->height >= height &&
            shape_spans(&feature->shape, vec_of(from), vec_of(to), 0, spans) > 0) {
            open = fmin(open, spans[0].enter);
        }
    }
    return open;
}
