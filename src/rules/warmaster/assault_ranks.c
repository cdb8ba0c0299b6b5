/* Forms the rest of a charging unit on its first stand (W-CHG-4 and 5, W-GEO-5 c and d). */
#include "rules/warmaster/assault.h"
#include "rules/warmaster/touch.h"

enum { MIDDLE = UNIT_MAX_STANDS - 1, FILES = 2 * UNIT_MAX_STANDS - 1, RANKS = UNIT_MAX_STANDS };

typedef struct {
    bool surveyed;
    Pose pose;
    double costs[UNIT_MAX_STANDS]; /* for each stand; INFINITY if it cannot get there */
    double on_target, on_any;
    bool touching;
} Berth;

/* Compared member by member. */
typedef struct {
    double on_target, on_any, touching, ease;
} Merit;

typedef struct {
    const Passage *passage;
    Assault *assault;
    Layout start;
    Pose first;
    bool staggered;
    Berth places[FILES][RANKS];

    int depths[FILES]; /* of the shape being tried */
    bool found;
    Merit best;
} Parade;

/* Against an irregular enemy, a stand of the line goes forward or back to touch it. */
static Pose stagger(const Parade *parade, Pose pose)
{
    const State state = parade->passage->state;
    const Block block = stand_block_at(state, parade->passage->mover, pose);
    double nearest = INFINITY;
    FOR_EACH_STAND (id, state, parade->assault->onset.target) {
        Span span;
        if (block_sweep(block, block.ahead, stand_block(state, id), &span)) {
            nearest = fmin(nearest, span.enter);
        }
    }
    pose.at =
        fabs(nearest) < 2 * block.half.y ? point_along(pose.at, block.ahead, nearest) : pose.at;
    return pose;
}

static const Berth *place_at(Parade *parade, int file, int rank)
{
    Berth *place = &parade->places[file][rank];
    if (place->surveyed) {
        return place;
    }
    const State state = parade->passage->state;
    const PieceId mover = parade->passage->mover;
    const Footprint base = state_info(state, mover)->footprint;
    Pose front = pose_offset(parade->first, (Point){(file - MIDDLE) * base.width, 0});
    front = parade->staggered && file != MIDDLE ? stagger(parade, front) : front;
    place->surveyed = true;
    place->pose = pose_offset(front, (Point){0, rank * base.depth});

    const Block block = stand_block_at(state, mover, place->pose);
    const bool room = passage_has_room(parade->passage, block, NULL);
    for (int i = 0; i < parade->start.count; i++) {
        Way way;
        const bool reaches =
            room && way_find_charging(parade->passage, layout_block(state, &parade->start, i),
                                      block, parade->assault->onset.leeway, &way);
        place->costs[i] = reaches ? way.cost : INFINITY;
    }
    Layout one = {0};
    layout_add(&one, mover, place->pose);
    place->on_target = touch_frontage(state, &one, parade->assault->onset.target);
    place->on_any = touch_frontage(state, &one, NO_PIECE);
    place->touching = touch_foes_at(state, mover, place->pose).count > 0;
    return place;
}

static bool is_better(Merit a, Merit b)
{
    const double leads[] = {(a.on_target - b.on_target) / WAR_TOUCH,
                            (a.on_any - b.on_any) / WAR_TOUCH, 2 * (a.touching - b.touching),
                            a.ease - b.ease};
    for (int i = 0; i < COUNT_OF(leads); i++) {
        if (fabs(leads[i]) > 1) {
            return leads[i] > 0;
        }
    }
    return false;
}

/* Tries each way of giving the places from `next` on to the stands from `next` on. */
static void assign(Parade *parade, const Berth **places, int next, Merit merit)
{
    const int count = parade->start.count;
    if (next == count) {
        Layout layout = parade->start;
        for (int i = 0; i < count; i++) {
            layout.poses[i] = places[i]->pose;
        }
        if ((!parade->found || is_better(merit, parade->best)) &&
            layout_is_joined(parade->passage->state, &layout)) {
            parade->found = true;
            parade->best = merit;
            parade->assault->layout = layout;
        }
        return;
    }
    for (int i = next; i < count; i++) {
        const Berth *place = places[i];
        if (isfinite(place->costs[next])) {
            places[i] = places[next];
            places[next] = place;
            assign(parade, places, next + 1,
                   (Merit){merit.on_target + place->on_target, merit.on_any + place->on_any,
                           merit.touching + place->touching, merit.ease - place->costs[next]});
            places[next] = places[i];
            places[i] = place;
        }
    }
}

/* Tries each way of putting `spare` more stands behind the files from `from` to `last`. */
static void deepen(Parade *parade, int from, int last, int spare)
{
    if (spare == 0) {
        const Berth *places[UNIT_MAX_STANDS] = {0};
        int count = 0;
        for (int file = 0; file < FILES; file++) {
            for (int rank = 0; rank < parade->depths[file]; rank++) {
                places[count++] = place_at(parade, file, rank);
            }
        }
        if (count == parade->start.count) {
            assign(parade, places, 0, (Merit){0});
        }
    }
    for (int file = from; file <= last && spare > 0; file++) {
        parade->depths[file]++;
        deepen(parade, file, last, spare - 1);
        parade->depths[file]--;
    }
}

bool assault_draw_up(const Passage *passage, Pose slot, Assault *assault)
{
    const State state = passage->state;
    Parade parade = {passage, assault, layout_of(state, assault->onset.unit), slot,
                     .staggered = unit_is_irregular(state, assault->onset.target)};
    for (int width = parade.start.count; width > 0 && !parade.found; width--) {
        for (int left = MIDDLE - width + 1; left <= MIDDLE; left++) {
            for (int file = 0; file < FILES; file++) {
                parade.depths[file] = file >= left && file < left + width;
            }
            deepen(&parade, left, left + width - 1, parade.start.count - width);
        }
    }
    for (int i = 0; i < parade.start.count && parade.found; i++) {
        way_find_charging(passage, layout_block(state, &parade.start, i),
                          layout_block(state, &assault->layout, i), assault->onset.leeway,
                          &assault->ways[i]);
    }
    return parade.found;
}
