#include "export/balance_report.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/text.h"
#include "export/markup.h"
#include "export/web_page.h"
#include "match/digest.h"

enum { MAP_WIDTH = 860 };

static const char STYLE[] =
    "table{width:100%;border-collapse:collapse;font-variant-numeric:tabular-nums}\n"
    "th{width:30%;text-align:left;font-weight:400}td{padding:.15em 0 .15em "
    ".7em;text-align:right;white-space:nowrap}\n"
    "td.bar{width:36%;padding:0}td.count{width:3.5em}svg{display:block;width:100%;height:22px}\n"
    ".room{fill:#252a32}.neither{fill:#8993a1}.first{fill:#c2452d}.second{fill:#2d6cb5}line{stroke:"
    "#ece7dc;stroke-width:2}\n"
    ".maps{display:flex;flex-wrap:wrap;gap:0 12px}figure{flex:1 1 380px;margin:0}\n"
    "@media print{.room{fill:#eee}line{stroke:#000}}\n";

static void write_bar(FILE *out, const Chart *chart, const Bar *bar)
{
    static const char *const CLASSES[SIDE_SLOTS] = {"neither", "first", "second"};
    const double scale = 100 / chart->full;
    const double low = scale * bar->share.low, high = scale * bar->share.high;
    fputs("<tr>", out);
    markup_element(out, "th", "%s", bar->label);
    fprintf(out,
            "<td class=\"bar\"><svg aria-hidden=\"true\"><rect class=\"room\" y=\"2\" "
            "width=\"100%%\" height=\"18\"/>"
            "<rect class=\"%s\" y=\"2\" width=\"%.1f%%\" height=\"18\"/>",
            CLASSES[bar->side], scale * bar->share.rate);
    if (chart->has_intervals) {
        static const char LINE[] = "<line x1=\"%.1f%%\" x2=\"%.1f%%\" y1=\"%d\" y2=\"%d\"/>";
        fprintf(out, LINE, low, high, 11, 11);
        fprintf(out, LINE, low, low, 6, 16);
        fprintf(out, LINE, high, high, 6, 16);
    }
    fprintf(out, "</svg></td><td class=\"count\">%d</td>", bar->count);
    markup_element(out, "td", "%s", digest_figure(chart, bar).text);
    if (bar->game) {
        markup_element(out, "td class=\"dim\"", "e.g. game %d", bar->game);
    }
    fputs("</tr>\n", out);
}

static void write_chart(FILE *out, Chart chart)
{
    markup_element(out, "h3", "%s", chart.title);
    fputs("<table>\n", out);
    for (int i = 0; i < chart.bar_count; i++) {
        write_bar(out, &chart, &chart.bars[i]);
    }
    fputs("</table>\n", out);
    if (chart.note[0]) {
        markup_element(out, "p class=\"dim\"", "%s", chart.note);
    }
}

static bool write_maps(FILE *out, const Art *art, const Trial *trial, Error *err)
{
    const PictureOptions options = {.width = MAP_WIDTH,
                                    .style = STYLE_BLOG,
                                    .without = {[PART_TITLE] = true,
                                                [PART_SCALE] = true,
                                                [PART_LEGEND] = true,
                                                [PART_ZONES] = true,
                                                [PART_LABELS] = true}};
    Tableau *tableau = tableau_of_plan(match_setup(trial->start), true);
    tableau->heat = &trial->findings.heat;
    bool drawn = true;
    fputs("<div class=\"maps\">\n", out);
    for (HeatMap map = 0; drawn && map < HEAT_MAP_COUNT; map++) {
        Picture picture;
        tableau->heat_map = map;
        TEXT_COPY(tableau->caption, HEAT_MAP_TITLES[map]);
        drawn = picture_lay_out(art, tableau, options, &picture, err);
        if (drawn) {
            fputs("<figure>", out);
            markup_element(out, "h3", "%s", tableau->caption);
            web_page_map(out, &picture);
            fputs("</figure>\n", out);
        }
    }
    fputs("</div>\n", out);
    markup_element(out, "p class=\"dim\"", "%s", digest_map_key(tableau->setup).text);
    free(tableau);
    return drawn;
}

static void write_opening(FILE *out, const Playtest *playtest)
{
    const Setup *setup = playtest_setup(playtest);
    markup_element(out, "p class=\"verdict\"", "%s", digest_caveat(playtest).text);
    web_page_forces(out, setup);
    char options[PARAGRAPH_SIZE] = "";
    for (const Option *option = setup->options; option < setup->options + setup->option_count;
         option++) {
        if (option->def != playtest->swept) {
            TEXT_LIST(options, "%s=%s", option->def->key, option_text(*option).text);
        }
    }
    markup_element(out, "p class=\"dim\"",
                   "Seed %" PRIu64 "%s%s.%s To watch game N, click it on the Playtest screen; or "
                   "give sandtable replay the same scenario, "
                   "forces, options, bots and seed, and --game N.",
                   playtest->batch.seed, options[0] ? ", " : "", options,
                   playtest->batch.resumes ? " Every game played on from one saved position." : "");
}

static bool write_trial(FILE *out, const Art *art, const Rulebook *book, const Playtest *playtest,
                        const Trial *trial, Error *err)
{
    const Setup *setup = match_setup(trial->start);
    const Findings *findings = &trial->findings;
    char heading[LINE_SIZE];
    TEXT_FORMAT(heading, "%d game%s", findings->games, text_plural(findings->games));
    if (playtest->swept) {
        TEXT_APPEND(heading, " (%s: %s)", playtest->swept->label, trial->value.text);
    }
    markup_element(out, "h2", "%s", heading);
    write_chart(out, digest_results(setup, findings));
    write_chart(out, digest_endings(setup, findings));
    write_chart(out, digest_lengths(findings));
    const bool drawn = write_maps(out, art, trial, err);
    write_chart(out, digest_rules(setup, findings, book));
    return drawn;
}

static bool write_page(const Art *art, const Rulebook *book, const Playtest *playtest,
                       const char *path, Error *err)
{
    const Setup *setup = playtest_setup(playtest);
    Sink sink;
    if (!web_page_begin(&sink, path, setup->title, "a playtest by bots", STYLE, NULL, err)) {
        return false;
    }
    write_opening(sink.spool.file, playtest);
    if (playtest->swept) {
        markup_element(sink.spool.file, "h2", "%s", playtest->swept->label);
        write_chart(sink.spool.file, digest_sweep(playtest));
    }
    for (const Trial *trial = playtest->trials; trial < playtest->trials + playtest->trial_count;
         trial++) {
        if (trial->findings.games &&
            !write_trial(sink.spool.file, art, book, playtest, trial, err)) {
            sink_discard(&sink);
            return false;
        }
    }
    return web_page_finish(&sink, setup, path, err);
}

bool balance_report_save(const Library *library, const Playtest *playtest, const char *path,
                         Error *err)
{
    Rulebook book = {0};
    Art *art = art_load(library_assets(library).text, err);
    if (art) {
        /* The findings are worth more than the picture of the ground. */
        art_load_photo(art, &playtest_setup(playtest)->table, NULL);
    }
    const bool saved =
        art && rulebook_load(library, &book, err) && write_page(art, &book, playtest, path, err);
    rulebook_free(&book);
    art_free(art);
    return saved;
}
