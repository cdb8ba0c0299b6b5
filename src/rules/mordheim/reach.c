#include "rules/mordheim/reach.h"

#include "geometry/route.h"
#include "rules/mordheim/wayfinding.h"

/* Two tracings of one rim differ by no more than this. */
static const Length RIM_SLACK = 3 * LENGTH_MM;

typedef struct {
    int count;
    Foothold all[WAYFINDING_MAX_FOOTHOLDS + 1];
} Footholds;

_Static_assert((int)WAYFINDING_MAX_FOOTHOLDS < (int)ROUTE_MAX_SOURCES,
               "each foothold may be a source");

static int choose(const Footholds *footholds, Length level, bool risky, Source *sources)
{
    int count = 0;
    for (const Foothold *hold = footholds->all; hold < footholds->all + footholds->count; hold++) {
        if (hold->place.level == level && hold->risky == risky) {
            sources[count++] = (Source){hold->place.at, hold->cost};
        }
    }
    return count;
}

/* Gives the outermost band in `widest`. */
static void fill(const Ground *ground, const Source *sources, int count, const Bands *bands,
                 Region *widest, Marks *marks)
{
    Region regions[REACH_MAX_BANDS];
    route_reach(ground, sources, count, bands->budgets, bands->count, regions);
    for (int i = bands->count - 1; i >= 0; i--) {
        marks_region(marks, bands->roles[i], &regions[i]);
    }
    if (bands->count > 0) {
        *widest = regions[bands->count - 1];
    }
}

/* Leaves out each loop that takes in nothing but what is `filled`. */
static void outline(const Region *region, const Region *filled, Marks *marks)
{
    for (int loop = 0; loop < region->loop_count; loop++) {
        const int first = loop ? region->ends[loop - 1] : 0;
        int covered = first;
        while (covered < region->ends[loop] &&
               region_covers(filled, region->points[covered], RIM_SLACK)) {
            covered++;
        }
        if (covered < region->ends[loop]) {
            marks_outline(marks, ROLE_WARNING, &region->points[first], region->ends[loop] - first);
        }
    }
}

static void shade_level(Trip *trip, const Footholds *footholds, Length level, const Bands *bands,
                        Marks *marks)
{
    Source sources[ROUTE_MAX_SOURCES];
    Region filled;
    const int first = marks->count;
    const int safe = choose(footholds, level, false, sources);
    const int risky = choose(footholds, level, true, sources + safe);
    filled.loop_count = 0;
    if (trip->way != WAY_ANY && safe + risky > 0) {
        const Bands whole = {1, {trip->budget}, {risky ? ROLE_WARNING : ROLE_LEGAL}};
        fill(trip_ground(trip, level), sources, safe + risky, &whole, &filled, marks);
    } else if (safe > 0) {
        fill(trip_ground(trip, level), sources, safe, bands, &filled, marks);
    }
    if (trip->way == WAY_ANY && risky > 0) {
        Region dared;
        route_reach(trip_ground(trip, level), sources + safe, risky, &trip->budget, 1, &dared);
        outline(&dared, &filled, marks);
    }
    marks_lift(marks, first, level);
}

void reach_shade(Trip *trip, const Bands *bands, Marks *marks)
{
    /* The last band may be a charge's, and so go beyond what the move itself can. */
    const double farthest = fmax(trip->budget, bands->count ? bands->budgets[bands->count - 1] : 0);
    Footholds footholds;
    footholds.count = wayfinding_footholds(trip, farthest, footholds.all);
    if (trip->way == WAY_ANY) {
        footholds.all[footholds.count++] = (Foothold){.place = trip_start(trip)};
    }
    Length levels[TABLE_MAX_LEVELS];
    const int count = table_levels(trip_table(trip), levels);
    for (int i = 0; i < count; i++) {
        shade_level(trip, &footholds, levels[i], bands, marks);
    }
}
