#include "export/report.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "export/markup.h"
#include "export/picture_file.h"
#include "export/web_page.h"

enum { PAGE_MAP_WIDTH = 1100, MOST_HIGHLIGHTS = 30 };

/* The events that a player would tell of. All the others are in each turn's full log. */
static const char *const NOTABLE[] = {"barrel_dropped",
                                      "barrel_picked_up",
                                      "blunder",
                                      "broke",
                                      "cannon_shot",
                                      "character_slain",
                                      "charge",
                                      "combat_result",
                                      "crew_fled",
                                      "felled",
                                      "group_gone",
                                      "marker_revealed",
                                      "melee_result",
                                      "morale_roll",
                                      "noble_wounded",
                                      "relic_dropped",
                                      "relic_loaded",
                                      "relic_picked_up",
                                      "reserves_arrived",
                                      "rout",
                                      "rout_test",
                                      "section_arrived",
                                      "unit_destroyed",
                                      "wagon_arrived",
                                      "wagon_injury",
                                      "wiped_out",
                                      "umpire"};

PictureOptions report_map_options(PictureStyle style)
{
    return (PictureOptions){.style = style, .without = {[PART_LEGEND] = true, [PART_SCALE] = true}};
}

static void write_verdict(FILE *out, State state)
{
    char verdict[LINE_SIZE] = "The game is not finished.";
    if (state.game->result.over) {
        tableau_verdict(state, verdict);
    }
    markup_element(out, "p class=\"verdict\"", "%s", verdict);
    markup_element(out, "p", "%s", state.game->result.text);
}

static void write_opening(FILE *out, const Chronicle *chronicle)
{
    const Setup *setup = match_setup(chronicle->match);
    markup_element(out, "p class=\"dim\"", "A game of %s. %s%s", setup->system->title,
                   setup->summary,
                   chronicle->viewer == VIEWER_PUBLIC ? "" : " This report shows secrets.");
    web_page_forces(out, setup);
    write_verdict(out, match_state(chronicle->match));
    fputs("<nav>Turn ", out);
    for (int i = 1; i < chronicle->count; i++) {
        const int number = chronicle->episodes[i].number;
        fprintf(out, "<a href=\"#turn-%d\">%d</a>\n", number, number);
    }
    fputs("<a href=\"#result\">Result</a></nav>\n<p class=\"dim\">Each map shows the table as the "
          "turn "
          "left it. Arrows are moves, and a cross is where someone was last in play.</p>\n",
          out);
}

static void write_highlights(FILE *out, const Chronicle *chronicle, const Episode *episode)
{
    const Setup *setup = match_setup(chronicle->match);
    int count = 0;
    fputs("<ul>\n", out);
    for (int i = episode->first_event; i < episode->end_event; i++) {
        const Event *event = match_event(chronicle->match, chronicle->viewer, i);
        if ((!episode->number || text_find_name(event->type, NOTABLE, COUNT_OF(NOTABLE)) >= 0) &&
            count++ < MOST_HIGHLIGHTS) {
            markup_element(out, web_page_item(event->side), "%s", event->text);
        }
    }
    if (count > MOST_HIGHLIGHTS) {
        markup_element(out, "li class=\"dim\"", "and %d more, in the log below",
                       count - MOST_HIGHLIGHTS);
    } else if (!count) {
        markup_element(out, "li class=\"dim\"", "No charges, losses or arrivals.");
    }
    fputs("</ul>\n", out);
    const PieceSet lost = chronicle_losses(chronicle, episode);
    char names[2 * PARAGRAPH_SIZE] = "";
    FOR_EACH_PIECE (id, &lost) {
        TEXT_LIST(names, "%s (%s)", setup->pieces[id].name,
                  setup->sides[setup->pieces[id].side].key);
    }
    if (names[0]) {
        markup_element(out, "p", "Out of the game: %s.", names);
    }
}

static void write_log(FILE *out, const Chronicle *chronicle, const Episode *episode)
{
    fputs("<details><summary>Every move and die</summary>\n<ul>\n", out);
    for (int i = episode->first_event; i < episode->end_event; i++) {
        const Event *event = match_event(chronicle->match, chronicle->viewer, i);
        fprintf(out, "<%s>", web_page_item(event->side));
        markup_text(out, "%s ", event->text);
        for (int d = 0; d < event->die_count; d++) {
            fprintf(out, "<kbd>%d</kbd>", event->dice[d]);
        }
        markup_element(out, "small", " %s %s", event->detail, event->rule);
        fputs("</li>\n", out);
    }
    fputs("</ul>\n</details>\n", out);
}

static void write_ending(FILE *out, const Chronicle *chronicle)
{
    View view;
    match_view(chronicle->match, chronicle->viewer, &view);
    Report *report = memory_zeroed(1, sizeof *report);
    if (view.game.result.over) {
        view_report(&view, report);
    }
    fputs("<section id=\"result\">\n<h2>Result</h2>\n", out);
    write_verdict(out, view_state(&view));
    if (report->award_count) {
        markup_element(out, "h3", "%s", report->title);
        markup_element(out, "p class=\"dim\"", "%s", report->note);
    }
    fputs("<ul>\n", out);
    for (const Award *award = report->awards; award < report->awards + report->award_count;
         award++) {
        markup_element(out, web_page_item(view.setup->pieces[award->piece].side), "%s: %+d (%s)",
                       award->name, award->total, award->items);
    }
    fputs("</ul>\n</section>\n", out);
    free(report);
}

static bool write_episode(FILE *out, const Art *art, const Chronicle *chronicle,
                          const Episode *episode, PictureStyle style, Error *err)
{
    PictureOptions options = report_map_options(style);
    options.width = PAGE_MAP_WIDTH;
    options.without[PART_TITLE] = true;
    Tableau *tableau = chronicle_tableau(chronicle, episode);
    Picture picture;
    const bool laid_out = picture_lay_out(art, tableau, options, &picture, err);
    if (laid_out) {
        fprintf(out, "<section id=\"turn-%d\">\n", episode->number);
        markup_element(out, "h2", "%s", tableau->caption);
        web_page_map(out, &picture);
        write_highlights(out, chronicle, episode);
        write_log(out, chronicle, episode);
        fputs("</section>\n", out);
    }
    free(tableau);
    return laid_out;
}

bool report_save(const Art *art, const Chronicle *chronicle, PictureStyle style, const char *path,
                 Labour *labour, Error *err)
{
    const Setup *setup = match_setup(chronicle->match);
    Sink sink;
    if (!web_page_begin(&sink, path, setup->title, "a battle report", "", labour, err)) {
        return false;
    }
    write_opening(sink.spool.file, chronicle);
    for (int i = 0; i < chronicle->count && labour_report(labour, 100 * i / chronicle->count);
         i++) {
        if (!write_episode(sink.spool.file, art, chronicle, &chronicle->episodes[i], style, err)) {
            sink_discard(&sink);
            return false;
        }
    }
    write_ending(sink.spool.file, chronicle);
    return web_page_finish(&sink, setup, path, err);
}

bool report_save_maps(const Art *art, const Chronicle *chronicle, PictureStyle style,
                      const char *folder, Labour *labour, Error *err)
{
    bool saved = file_make_folder(folder, err);
    for (int i = 0; saved && i < chronicle->count; i++) {
        const Episode *episode = &chronicle->episodes[i];
        Tableau *tableau = chronicle_tableau(chronicle, episode);
        Picture picture;
        saved = (labour_report(labour, 100 * i / chronicle->count) ||
                 fail(err, ERR_IO, "%s: Cancelled after %d maps.", folder, i)) &&
                picture_lay_out(art, tableau, report_map_options(style), &picture, err) &&
                picture_save(&picture, file_path("%s/turn-%02d.png", folder, episode->number).text,
                             NULL, err);
        free(tableau);
    }
    return saved;
}
