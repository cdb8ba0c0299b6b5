#include "match/digest.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "core/rules.h"

enum { MOST_LENGTH_BARS = 10 };

static Bar *PRINTF_LIKE(5, 6)
    add_bar(Chart *chart, Side side, int count, int games, const char *format, ...)
{
    chart->bar_count = int_min(chart->bar_count + 1, CHART_MAX_BARS);
    Bar *bar = &chart->bars[chart->bar_count - 1];
    *bar = (Bar){.count = count, .share = findings_interval(count, games), .side = side};
    chart->full = fmax(chart->full, bar->share.rate);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(bar->label, sizeof bar->label, format, arguments);
    va_end(arguments);
    return bar;
}

static int decided(const Findings *findings)
{
    return findings->wins[SIDE_FIRST] + findings->wins[SIDE_SECOND];
}

Chart digest_results(const Setup *setup, const Findings *findings)
{
    Chart chart = {"Results, with 95% intervals", "No game was decided.", true, .full = 1};
    FOR_EACH_SIDE (side) {
        add_bar(&chart, side, findings->wins[side], findings->games, "%s wins",
                setup->sides[side].key);
    }
    add_bar(&chart, SIDE_NONE, findings->draws, findings->games, "draws");
    add_bar(&chart, SIDE_NONE, findings->unfinished, findings->games, "unfinished");
    const Side leader =
        findings->wins[SIDE_SECOND] > findings->wins[SIDE_FIRST] ? SIDE_SECOND : SIDE_FIRST;
    const Interval share = findings_interval(findings->wins[leader], decided(findings));
    if (decided(findings)) {
        TEXT_FORMAT(chart.note, "%s won %.1f%% (%.1f to %.1f) of the %d decided game%s: %s.",
                    text_capitalised(setup->sides[leader].key).text, 100 * share.rate,
                    100 * share.low, 100 * share.high, decided(findings),
                    text_plural(decided(findings)),
                    share.low > 0.5 ? "more than chance explains" : "chance could explain that");
    }
    return chart;
}

Remark digest_ending(const Setup *setup, const Ending *ending)
{
    Remark remark = {"unfinished"};
    if (!text_equal(ending->reason, remark.text)) {
        TEXT_FORMAT(remark.text, "%s%s: %s",
                    ending->winner ? setup->sides[ending->winner].key : "draw",
                    ending->winner ? " wins" : "", ending->reason);
    }
    for (char *joint = strchr(remark.text, '_'); joint; joint = strchr(joint, '_')) {
        *joint = ' ';
    }
    return remark;
}

Chart digest_endings(const Setup *setup, const Findings *findings)
{
    Chart chart = {.title = "How games ended", .full = 1};
    for (int i = 0; i < findings->ending_count; i++) {
        const Ending *ending = &findings->endings[i];
        Bar *bar = add_bar(&chart, ending->winner, ending->count, findings->games, "%s",
                           digest_ending(setup, ending).text);
        bar->game = ending->first_game;
        for (; bar > chart.bars && bar[-1].count < bar->count; bar--) {
            const Bar rarer = bar[-1];
            bar[-1] = *bar;
            *bar = rarer;
        }
    }
    return chart;
}

Chart digest_lengths(const Findings *findings)
{
    Chart chart = {.title = "How long they ran", .note = "No game was finished."};
    const int finished = findings->games - findings->unfinished;
    const int shortest = findings_length_at(findings, 0), longest = findings_length_at(findings, 1);
    /* A few long games must not make the usual ones share a bar. */
    const int span = (findings_length_at(findings, 0.98) - shortest) / MOST_LENGTH_BARS + 1;
    for (int first = shortest, last = 0; finished && first <= longest; first = last + 1) {
        last = chart.bar_count == MOST_LENGTH_BARS ? longest : int_min(first + span - 1, longest);
        int count = 0;
        for (int turn = first; turn <= last; turn++) {
            count += findings->lengths[turn];
        }
        Bar *bar = add_bar(&chart, SIDE_NONE, count, finished, "%d to %d turns", first, last);
        if (first == last) {
            TEXT_FORMAT(bar->label, "%d turn%s", first, text_plural(first));
        }
    }
    if (finished) {
        TEXT_FORMAT(chart.note, "The median is %d turns a side, and the mean %.1f.",
                    findings_length_at(findings, 0.5), findings_mean_length(findings));
    }
    return chart;
}

Chart digest_rules(const Setup *setup, const Findings *findings, const Rulebook *book)
{
    Chart chart = {"Special rules that came into play",
                   "The share of games whose log cites each. A rule that only sets a limit leaves "
                   "no line there.",
                   .full = 1};
    const Chapter *chapter = rulebook_chapter(book, setup->scenario->module.id);
    for (const Rule *rule = chapter->rules; rule < chapter->rules + chapter->rule_count; rule++) {
        const int games = findings_rule_use(findings, rule->id);
        if (games) {
            add_bar(&chart, SIDE_NONE, games, findings->games, "%s %s", rule->id, rule->name);
        }
    }
    return chart;
}

Chart digest_sweep(const Playtest *playtest)
{
    Chart chart = {.has_intervals = true, .full = 1};
    TEXT_FORMAT(chart.title, "%s's share of the decided games",
                text_capitalised(playtest_setup(playtest)->sides[SIDE_FIRST].key).text);
    double highest_low = 0, lowest_high = 1;
    for (const Trial *trial = playtest->trials; trial < playtest->trials + playtest->trial_count;
         trial++) {
        const Bar *bar =
            add_bar(&chart, SIDE_FIRST, trial->findings.wins[SIDE_FIRST], decided(&trial->findings),
                    "%s: %s", playtest->swept->label, trial->value.text);
        highest_low = fmax(highest_low, bar->share.low);
        lowest_high = fmin(lowest_high, bar->share.high);
    }
    TEXT_COPY(chart.note,
              highest_low > lowest_high
                  ? "Some of these 95% intervals do not overlap, so the option matters."
                  : "These 95% intervals all overlap. More games may yet tell the values apart.");
    return chart;
}

Remark digest_figure(const Chart *chart, const Bar *bar)
{
    Remark remark;
    TEXT_FORMAT(remark.text, "%.1f%%", 100 * bar->share.rate);
    if (chart->has_intervals) {
        TEXT_APPEND(remark.text, " (%.1f to %.1f)", 100 * bar->share.low, 100 * bar->share.high);
    }
    return remark;
}

Remark digest_caveat(const Playtest *playtest)
{
    const SideInfo *sides = playtest_setup(playtest)->sides;
    const BotKind *bots = playtest->batch.bots;
    Remark remark;
    TEXT_FORMAT(
        remark.text,
        "Bots played these games: %s as %s, and %s as %s. People will find plans that bots do not.",
        BOT_NAMES[bots[SIDE_FIRST]], sides[SIDE_FIRST].key, BOT_NAMES[bots[SIDE_SECOND]],
        sides[SIDE_SECOND].key);
    return remark;
}

Remark digest_map_key(const Setup *setup)
{
    Remark remark;
    TEXT_FORMAT(remark.text,
                "Brighter is more. Fighting is marked where those attacked stood. Losses are red "
                "for %s and blue for %s.",
                setup->sides[SIDE_FIRST].key, setup->sides[SIDE_SECOND].key);
    return remark;
}
