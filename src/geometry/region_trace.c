#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "geometry/outline.h"
#include "geometry/rim.h"

/* The rim is found to within this share of a cell. */
enum { PRECISION_PER_CELL = 128, REFINE_DEPTH = 5 };

enum { SAMPLE_PASSES = 1, SAMPLE_TRACED = 2 /* the rim to its west is in a loop already */ };

/* Samples cover the bounds, with a border of failing ones so that every loop closes. */
typedef struct {
    Probe probe;
    Box bounds;
    Length cell;
    double precision;
    int columns, rows;
    uint8_t *samples;
} Grid;

/* A place where the rim passes between a sample and its neighbour; both in columns and rows. */
typedef struct {
    Point inside, outward;
} Crossing;

static uint8_t *sample_at(const Grid *grid, Point index)
{
    return &grid->samples[(size_t)index.y * (size_t)grid->columns + (size_t)index.x];
}

static bool sample_passes(const Grid *grid, Point index)
{
    return (*sample_at(grid, index) & SAMPLE_PASSES) != 0;
}

/* The border lies on the bounds themselves, which keeps their corners sharp. */
static Point position_of(const Grid *grid, Point index)
{
    const Point offset = {(index.x - 1) * grid->cell, (index.y - 1) * grid->cell};
    return box_clamp(grid->bounds, point_add(grid->bounds.min, offset));
}

static bool passes_in_bounds(const void *context, Point point)
{
    const Grid *grid = context;
    return box_contains(grid->bounds, point) && probe_passes(grid->probe, point);
}

static Point rim_at(const Grid *grid, Crossing crossing)
{
    return rim_between(grid->probe, position_of(grid, crossing.inside),
                       position_of(grid, point_add(crossing.inside, crossing.outward)),
                       grid->precision);
}

/* Marching squares: the next crossing, going with the inside on the right. */
static Crossing next_crossing(const Grid *grid, Crossing crossing)
{
    const Point forward = {-crossing.outward.y, crossing.outward.x};
    const Point ahead = point_add(crossing.inside, forward);
    const Point diagonal = point_add(ahead, crossing.outward);
    const Crossing left_turn = {diagonal, {-forward.x, -forward.y}};
    if (sample_passes(grid, ahead)) {
        return sample_passes(grid, diagonal) ? left_turn : (Crossing){ahead, crossing.outward};
    }
    if (sample_passes(grid, diagonal)) {
        /* Two samples that meet only at a corner: the middle of the cell says if they join. */
        const Point sum =
            point_add(position_of(grid, crossing.inside), position_of(grid, diagonal));
        if (probe_passes(grid->probe, (Point){sum.x / 2, sum.y / 2})) {
            return left_turn;
        }
    }
    return (Crossing){crossing.inside, forward};
}

/* Where the rim crosses the line that bisects a chord of it. False if that is on the chord, near
 * enough, or is not to be found. */
static bool find_bulge(const Grid *grid, Point from, Point to, Point *bulge)
{
    const Probe probe = {passes_in_bounds, grid};
    const Point middle = point_nearest(vec_between(vec_of(from), vec_of(to), 0.5));
    const bool inside = probe_passes(probe, middle);
    const Vec across = vec_scale(vec_right(vec_unit(vec_from_to(from, to))), inside ? -1 : 1);
    const double farthest = fmin(2 * point_distance(from, to), 1.5 * grid->cell);
    Point near = middle;
    double distance = 3 * grid->precision;
    for (int step = 0; distance < farthest; step++) {
        const Point far = point_along(middle, across, distance);
        if (probe_passes(probe, far) != inside) {
            if (step > 0) {
                *bulge =
                    rim_between(probe, inside ? near : far, inside ? far : near, grid->precision);
            }
            return step > 0;
        }
        near = far;
        distance *= 2;
    }
    return false;
}

/* Adds the rim after `from`, up to and including `to`. */
static void add_rim(const Grid *grid, Point from, Point to, int depth, Outline *outline)
{
    Point bulge;
    if (depth < REFINE_DEPTH && !point_equal(from, to) && find_bulge(grid, from, to, &bulge)) {
        add_rim(grid, from, bulge, depth + 1, outline);
        add_rim(grid, bulge, to, depth + 1, outline);
    } else {
        outline_add(outline, to);
    }
}

static void trace_loop(Grid *grid, Crossing first, Outline *outline)
{
    Crossing crossing = first;
    Point from = rim_at(grid, first);
    outline_add(outline, from);
    do {
        if (crossing.outward.x < 0) {
            *sample_at(grid, crossing.inside) |= SAMPLE_TRACED;
        }
        crossing = next_crossing(grid, crossing);
        const Point to = rim_at(grid, crossing);
        add_rim(grid, from, to, 0, outline);
        from = to;
    } while (!point_equal(crossing.inside, first.inside) ||
             !point_equal(crossing.outward, first.outward));
    outline_close_loop(outline);
}

static int samples_across(Length extent, Length cell)
{
    return (extent + cell - 1) / cell + 1 + 2;
}

void region_trace(Box bounds, Length cell, PointTest test, const void *context, Region *region)
{
    assert(cell > 0);
    const Point size = point_sub(bounds.max, bounds.min);
    if (size.x < 0 || size.y < 0) {
        region->loop_count = 0;
        return;
    }
    Grid grid = {.probe = {test, context},
                 .bounds = bounds,
                 .cell = cell,
                 .precision = fmax(1, (double)cell / PRECISION_PER_CELL),
                 .columns = samples_across(size.x, cell),
                 .rows = samples_across(size.y, cell)};
    grid.samples = memory_zeroed((size_t)grid.columns, (size_t)grid.rows);
    for (Point at = {1, 1}; at.y < grid.rows - 1; at.y++) {
        for (at.x = 1; at.x < grid.columns - 1; at.x++) {
            *sample_at(&grid, at) = test(context, position_of(&grid, at)) ? SAMPLE_PASSES : 0;
        }
    }
    Outline outline = {0};
    const Point west = {-1, 0};
    for (Point at = {1, 1}; at.y < grid.rows - 1; at.y++) {
        for (at.x = 1; at.x < grid.columns - 1; at.x++) {
            if (*sample_at(&grid, at) == SAMPLE_PASSES &&
                !sample_passes(&grid, point_add(at, west))) {
                trace_loop(&grid, (Crossing){at, west}, &outline);
            }
        }
    }
    outline_finish(&outline, fmax(1, grid.precision / 2), region);
    free(grid.samples);
}
