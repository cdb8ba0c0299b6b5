#include "cli/playtest_print.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "match/digest.h"

static void print_bars(const Chart *chart)
{
    int width = 14;
    for (int i = 0; i < chart->bar_count; i++) {
        width = int_max(width, (int)strlen(chart->bars[i].label));
    }
    for (const Bar *bar = chart->bars; bar < chart->bars + chart->bar_count; bar++) {
        const Remark figure = digest_figure(chart, bar);
        printf("  %-*s %7d  %*s%s", width, bar->label, bar->count,
               5 - (int)strcspn(figure.text, "%"), "", figure.text);
        if (bar->game) {
            printf("  e.g. game %d", bar->game);
        }
        putchar('\n');
    }
    if (chart->note[0]) {
        printf("  %s\n", chart->note);
    }
}

static void print_chart(Chart chart)
{
    puts(chart.title);
    print_bars(&chart);
}

void playtest_print(const Playtest *playtest)
{
    const Setup *setup = playtest_setup(playtest);
    for (const Trial *trial = playtest->trials; trial < playtest->trials + playtest->trial_count;
         trial++) {
        const Findings *findings = &trial->findings;
        const Chart results = digest_results(setup, findings);
        fputs(setup->title, stdout);
        if (playtest->swept) {
            printf(", %s=%s", playtest->swept->key, trial->value.text);
        }
        printf(": %d game%s, %" PRId64 " actions\n", findings->games, text_plural(findings->games),
               findings->actions);
        print_bars(&results);
        print_chart(digest_endings(setup, findings));
        print_chart(digest_lengths(findings));
        putchar('\n');
    }
    if (playtest->swept) {
        print_chart(digest_sweep(playtest));
        putchar('\n');
    }
    printf("Brackets hold 95%% intervals.\n%s\n", digest_caveat(playtest).text);
}

/* Summed over `count` trials. */
static void add_counts(cJSON *object, const Setup *setup, const Trial *trials, int count)
{
    double games = 0, wins[SIDE_SLOTS] = {0}, draws = 0, unfinished = 0, actions = 0;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        games += trial->findings.games;
        FOR_EACH_SIDE (side) {
            wins[side] += trial->findings.wins[side];
        }
        draws += trial->findings.draws;
        unfinished += trial->findings.unfinished;
        actions += (double)trial->findings.actions;
    }
    cJSON_AddNumberToObject(object, "games", games);
    cJSON *by_side = cJSON_AddObjectToObject(object, "wins");
    FOR_EACH_SIDE (side) {
        cJSON_AddNumberToObject(by_side, setup->sides[side].key, wins[side]);
    }
    cJSON_AddNumberToObject(object, "draws", draws);
    cJSON_AddNumberToObject(object, "unfinished", unfinished);
    cJSON_AddNumberToObject(object, "actions", actions);
}

static double rounded(double number)
{
    return round(number * 1e4) / 1e4;
}

static cJSON *ending_json(const Setup *setup, const Ending *ending)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToObject(object, "winner",
                          ending->winner ? cJSON_CreateString(setup->sides[ending->winner].key)
                                         : cJSON_CreateNull());
    cJSON_AddStringToObject(object, "reason", ending->reason);
    cJSON_AddNumberToObject(object, "games", ending->count);
    cJSON_AddNumberToObject(object, "first_game", ending->first_game);
    return object;
}

static void add_details(cJSON *object, const Setup *setup, const Findings *findings)
{
    cJSON *rates = cJSON_AddObjectToObject(object, "win_rates");
    FOR_EACH_SIDE (side) {
        const Interval share = findings_interval(findings->wins[side], findings->games);
        cJSON *rate = cJSON_AddObjectToObject(rates, setup->sides[side].key);
        cJSON_AddNumberToObject(rate, "rate", rounded(share.rate));
        cJSON_AddNumberToObject(rate, "low", rounded(share.low));
        cJSON_AddNumberToObject(rate, "high", rounded(share.high));
    }
    cJSON *endings = cJSON_AddArrayToObject(object, "endings");
    for (int i = 0; i < findings->ending_count; i++) {
        cJSON_AddItemToArray(endings, ending_json(setup, &findings->endings[i]));
    }
    cJSON *turns = cJSON_AddObjectToObject(object, "turns");
    cJSON_AddNumberToObject(turns, "shortest", findings_length_at(findings, 0));
    cJSON_AddNumberToObject(turns, "median", findings_length_at(findings, 0.5));
    cJSON_AddNumberToObject(turns, "mean", rounded(findings_mean_length(findings)));
    cJSON_AddNumberToObject(turns, "longest", findings_length_at(findings, 1));
    cJSON *rules = cJSON_AddObjectToObject(object, "rules");
    for (int i = 0; i < findings->rule_count; i++) {
        cJSON_AddNumberToObject(rules, findings->rules[i].rule, findings->rules[i].games);
    }
}

cJSON *playtest_json(const Playtest *playtest)
{
    const Setup *setup = playtest_setup(playtest);
    cJSON *object = cJSON_CreateObject();
    add_counts(object, setup, playtest->trials, playtest->trial_count);
    cJSON *bots = cJSON_AddObjectToObject(object, "bots");
    FOR_EACH_SIDE (side) {
        cJSON_AddStringToObject(bots, setup->sides[side].key,
                                BOT_NAMES[playtest->batch.bots[side]]);
    }
    if (!playtest->swept) {
        add_details(object, setup, &playtest->trials[0].findings);
        return object;
    }
    cJSON *sweep = cJSON_AddArrayToObject(object, "sweep");
    for (const Trial *trial = playtest->trials; trial < playtest->trials + playtest->trial_count;
         trial++) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(sweep, entry);
        cJSON_AddStringToObject(entry, "option", playtest->swept->key);
        cJSON_AddStringToObject(entry, "value", trial->value.text);
        add_counts(entry, setup, trial, 1);
        add_details(entry, setup, &trial->findings);
    }
    return object;
}
