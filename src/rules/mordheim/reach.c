#include "rules/mordheim/reach.h"

#include "geometry/route.h"
#include "rules/mordheim/wayfinding.h"

typedef struct {
    int count;
    Foothold all[WAYFINDING_MAX_FOOTHOLDS + 1];
} Footholds;

_Static_assert((int)WAYFINDING_MAX_FOOTHOLDS < (int)ROUTE_MAX_SOURCES,
               "each foothold may be a source");

/* Those of one level, with one who has climbed put back by the run that he has given up. */
static int choose(const Trip *trip, const Footholds *footholds, Length level, bool risky,
                  Source *sources)
{
    int count = 0;
    for (const Foothold *hold = footholds->all; hold < footholds->all + footholds->count; hold++) {
        if (hold->place.level == level && hold->risky == risky) {
            const double forgone = hold->climbs ? trip->budget - trip->climb_budget : 0;
            sources[count++] = (Source){hold->place.at, hold->cost + forgone};
        }
    }
    return count;
}

static void fill(const Ground *ground, const Source *sources, int count, const Bands *bands,
                 Marks *marks)
{
    Region regions[REACH_MAX_BANDS];
    route_reach_from(ground, sources, count, bands->budgets, bands->count, regions);
    for (int i = bands->count - 1; i >= 0; i--) {
        marks_region(marks, bands->roles[i], &regions[i]);
    }
}

static void outline(const Ground *ground, const Source *sources, int count, double budget,
                    Marks *marks)
{
    Region region;
    route_reach_from(ground, sources, count, &budget, 1, &region);
    for (int i = 0; i < region.loop_count; i++) {
        const int first = i ? region.ends[i - 1] : 0;
        marks_outline(marks, ROLE_WARNING, &region.points[first], region.ends[i] - first);
    }
}

static void shade_level(Trip *trip, const Footholds *footholds, Length level, const Bands *bands,
                        Marks *marks)
{
    Source sources[ROUTE_MAX_SOURCES];
    const int first = marks->count;
    const int safe = choose(trip, footholds, level, false, sources);
    const int risky = choose(trip, footholds, level, true, sources + safe);
    if (trip->way != WAY_ANY && safe + risky > 0) {
        const Bands whole = {1, {trip->budget}, {risky ? ROLE_WARNING : ROLE_LEGAL}};
        fill(trip_ground(trip, level), sources, safe + risky, &whole, marks);
    } else if (trip->way == WAY_ANY) {
        if (safe > 0) {
            fill(trip_ground(trip, level), sources, safe, bands, marks);
        }
        if (risky > 0) {
            outline(trip_ground(trip, level), sources + safe, risky, trip->budget, marks);
        }
    }
    marks_lift(marks, first, level);
}

void reach_shade(Trip *trip, const Bands *bands, Marks *marks)
{
    Footholds footholds;
    footholds.count = wayfinding_footholds(trip, footholds.all);
    if (trip->way == WAY_ANY) {
        footholds.all[footholds.count++] = (Foothold){.place = trip_start(trip)};
    }
    Length levels[TABLE_MAX_LEVELS];
    const int count = table_levels(trip_table(trip), levels);
    for (int i = 0; i < count; i++) {
        shade_level(trip, &footholds, levels[i], bands, marks);
    }
}
