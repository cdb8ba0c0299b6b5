#include "scenarios/wine_and_dash/layout.h"

#include "geometry/angle.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

void raid_survey(const Setup *setup, Terms *terms)
{
    Game game = {0};
    if (barrels_lay_out(&(Play){.setup = setup, .game = &game})) {
        terms_add(terms, TERM_MET, "There is open ground for three barrels (WD-2).");
        return;
    }
    Term *term =
        terms_add(terms, TERM_BROKEN,
                  "The table has no room for three barrels on open ground, 12\" from the edges "
                  "and from each other (WD-2). Clear some terrain from the middle.");
    const Table *table = &setup->table;
    const Shape zone = shape_box(barrels_zone(table));
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        term->culprits[i] = !feature_is_way(feature) && shape_gap(&zone, &feature->shape) < 0;
    }
}

void raid_needs(const Setup *setup, Needs *needs)
{
    for (int i = 0; i < BARREL_COUNT; i++) {
        const Vec way = angle_direction(i * ANGLE_FULL_TURN / BARREL_COUNT);
        needs_clear(
            needs, shape_disc(point_along(table_centre(&setup->table), way, inches(8)), inches(1)));
    }
}

void raid_diagram(const Setup *setup, Marks *marks, Placement *placements)
{
    const Table *table = &setup->table;
    const Box zone = barrels_zone(table);
    const Point centre = table_centre(table);
    marks_box(marks, ROLE_SECOND, zone);
    marks_dimension(marks, (Point){0, zone.max.y}, (Point){zone.min.x, zone.max.y},
                    table_shown_unit(table), "");
    marks_dimension(marks, (Point){zone.max.x, 0}, (Point){zone.max.x, zone.min.y},
                    table_shown_unit(table), "");
    marks_label(marks, ROLE_SECOND, (Point){centre.x, zone.max.y - inches(2)}, 0,
                "Defender: three barrels, two sentries within 2\"");
    Game game = {0};
    const State state = {setup, &game};
    if (barrels_lay_out(&(Play){.setup = setup, .game = &game})) {
        for (int i = 0; i < BARREL_COUNT; i++) {
            const PieceId barrel = raid_barrel(state, i);
            placements[barrel] = (Placement){true, state_pose(state, barrel)};
            marks_ring(marks, ROLE_OBJECTIVE, state_at(state, barrel),
                       state_radius(state, barrel) + inches(2));
        }
        const Point ends[] = {state_at(state, raid_barrel(state, 0)),
                              state_at(state, raid_barrel(state, 1))};
        marks_line(marks, ROLE_MEASURE, ends[0], ends[1]);
        marks_label(marks, ROLE_MEASURE, box_centre((Box){ends[0], ends[1]}), 0, "12\" or more");
    }
    static const Edge EDGES[MARKER_COUNT] = {EDGE_NORTH, EDGE_EAST, EDGE_WEST};
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId marker = raid_marker(state, i);
        const Point at = table_edge_point(table, EDGES[i], centre, state_radius(state, marker));
        placements[marker] = (Placement){true, {.at = at}};
        marks_arrow(marks, ROLE_FIRST,
                    (Point[]){table_edge_point(table, EDGES[i], centre, inches(2)),
                              table_edge_point(table, EDGES[i], centre, inches(8))},
                    2);
    }
    marks_label(marks, ROLE_FIRST, (Point){centre.x, inches(10)}, 0,
                "Attacker: three markers, at any three edges");
}
