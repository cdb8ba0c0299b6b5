/* A playtest's findings in words and bars, the same for the terminal, the window and the report. */
#pragma once

#include "match/playtest.h"
#include "store/rulebook.h"

enum { CHART_MAX_BARS = FINDINGS_MAX_ENDINGS };

typedef struct {
    char label[NAME_SIZE];
    int count;
    Interval share; /* of the chart's games */
    Side side;
    int game; /* one such game, from 1; or 0 */
} Bar;

typedef struct {
    char title[NAME_SIZE * 2];
    char note[LINE_SIZE * 2];
    bool has_intervals;
    double full; /* the share that fills a bar's room */
    int bar_count;
    Bar bars[CHART_MAX_BARS];
} Chart;

Chart digest_results(const Setup *setup, const Findings *findings);
Chart digest_endings(const Setup *setup, const Findings *findings);
Chart digest_lengths(const Findings *findings);
/* How often the logs cite each of the scenario's own rules. */
Chart digest_rules(const Setup *setup, const Findings *findings, const Rulebook *book);
/* The first side's share of the decided games, for each value of a sweep. */
Chart digest_sweep(const Playtest *playtest);

typedef struct {
    char text[LINE_SIZE * 2];
} Remark;

/* "52.3%", with " (47.4 to 57.1)" if the chart has intervals. */
Remark digest_figure(const Chart *chart, const Bar *bar);
/* "attacker wins: barrel" */
Remark digest_ending(const Setup *setup, const Ending *ending);
/* Says that bots played, and which. */
Remark digest_caveat(const Playtest *playtest);
/* How to read the heat maps. */
Remark digest_map_key(const Setup *setup);
