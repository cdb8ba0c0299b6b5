#include "scenarios/escalation/layout.h"

#include "scenarios/escalation/forage.h"
#include "scenarios/escalation/gathering.h"

/* "Roughly" a third to a half. */
static const double LEAST_COVERAGE = 0.3, MOST_COVERAGE = 0.55, USUAL_COVERAGE = 0.36;

void forage_survey(const Setup *setup, Terms *terms)
{
    const Table *table = &setup->table;
    const double coverage = table_coverage(table);
    const bool suits = coverage >= LEAST_COVERAGE && coverage <= MOST_COVERAGE;
    Term *term =
        terms_add(terms, suits ? TERM_MET : TERM_STRAINED,
                  "Terrain covers %.0f%% of this table, and Escalation is meant for a third "
                  "to a half (ES-1).",
                  100 * coverage);
    int largest = 0;
    for (int i = 0; i < table->feature_count; i++) {
        if (fabs(shape_area(&table->features[i].shape)) >
            fabs(shape_area(&table->features[largest].shape))) {
            largest = i;
        }
    }
    term->culprits[largest] = coverage > MOST_COVERAGE;
}

void forage_needs(const Setup *setup, Needs *needs)
{
    (void)setup;
    needs->coverage = USUAL_COVERAGE;
}

void forage_diagram(const Setup *setup, Marks *marks, Placement *placements)
{
    (void)placements;
    const Table *table = &setup->table;
    const State state = {.setup = setup};
    for (Edge edge = EDGE_NORTH; edge < EDGE_COUNT; edge += 2) {
        const Entry entry = forage_entry(table, edge, 0, 1);
        const Point middle =
            table_edge_point(table, edge, table_centre(table), 2 * DEPLOY_DEPTH / 3);
        const Point aside = {DEPLOY_DEPTH, 0};
        deploy_show_zone(state, entry.ends, ROLE_ZONE, marks);
        marks_label(marks, ROLE_ZONE, middle, 0, "An Advance Element deploys here");
        marks_dimension(marks, table_edge_point(table, edge, aside, 0),
                        table_edge_point(table, edge, aside, DEPLOY_DEPTH), table_shown_unit(table),
                        "");
    }
    gathering_mark_stretches(state, marks);
    for (int i = 0; i < STRETCH_COUNT; i++) {
        const Entry *stretch = &approaches_of(state)->stretches[i];
        const Point middle = box_centre((Box){stretch->ends[0], stretch->ends[1]});
        const Box inside = box_grow(table_box(table), -DEPLOY_DEPTH / 3);
        marks_arrow(marks, ROLE_OBJECTIVE,
                    (Point[]){box_clamp(inside, middle),
                              table_edge_point(table, stretch->edge, middle, 5 * DEPLOY_DEPTH / 6)},
                    2);
        marks_line(marks, ROLE_OBJECTIVE, stretch->ends[0], box_clamp(inside, stretch->ends[0]));
    }
}
