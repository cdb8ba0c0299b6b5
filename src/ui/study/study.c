#include "ui/study/study.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "export/balance_report.h"
#include "ui/kit/textbox.h"
#include "ui/screens/picker.h"
#include "ui/study/plots.h"
#include "ui/study/request.h"
#include "ui/study/runner.h"

enum { FORM_WIDTH = 360, MARGIN = 24, GAME_ROW_HEIGHT = 30 };
/* Drawing more often would take the processors from the games. */
enum { CATCH_UP_TIME = 250 };

struct Study {
    Match *start;
    Request request;
    Runner *runner; /* NULL until the first run */
    int runs;
    uint64_t caught_up_at;
    int trial; /* the one that is shown */
    HeatPlot maps[HEAT_MAP_COUNT];
    Scroll form_scroll, charts, games;
};

Study *study_new(Match *match)
{
    Study *study = memory_zeroed(1, sizeof *study);
    study->start = match;
    study->request = request_new();
    return study;
}

void study_free(Study *study)
{
    if (!study) {
        return;
    }
    runner_free(study->runner);
    for (HeatMap map = 0; map < HEAT_MAP_COUNT; map++) {
        plot_free(&study->maps[map]);
    }
    match_free(study->start);
    free(study);
}

const Setup *study_setup(const Study *study)
{
    return match_setup(study->start);
}

bool study_busy(const Study *study)
{
    return study->runner && runner_running(study->runner);
}

static void run(Shell *shell, Study *study)
{
    Error err;
    Playtest *playtest = request_playtest(&study->request, study->start, &err);
    if (!playtest) {
        shell_warn(shell, &err);
        return;
    }
    runner_free(study->runner);
    study->runner = runner_start(playtest);
    study->runs++;
    study->trial = 0;
    shell->notice = (Notice){0};
}

static void catch_up(Shell *shell, Study *study)
{
    if (study_busy(study) && shell->gui.now >= study->caught_up_at + CATCH_UP_TIME) {
        study->caught_up_at = shell->gui.now;
        runner_catch_up(study->runner);
        if (runner_problem(study->runner)->code) {
            shell_warn(shell, runner_problem(study->runner));
        }
    }
}

static void replay(Shell *shell, const Study *study, int number)
{
    Error err;
    Match *match = playtest_game(runner_playtest(study->runner), study->trial, number, &err);
    if (match) {
        shell_go_replay(shell, match);
        shell->next_occasion = OCCASION_DEMO;
    } else {
        shell_warn(shell, &err);
    }
}

static bool save_report(Shell *shell, void *runner, const char *path, Error *err)
{
    const bool saved =
        balance_report_save(shell->options.library, runner_playtest(runner), path, err);
    if (saved) {
        shell_tell(shell, "Saved as %s", path);
    }
    return saved;
}

static void ask_where_to_save(Shell *shell, Study *study)
{
    Errand errand = {"Save the playtest's report",
                     ".html .htm",
                     .place_count = 2,
                     .places = {USER_PICTURES, USER_HOME},
                     .saving = true,
                     .accept = save_report,
                     .context = study->runner};
    user_new_file(USER_PICTURES, file_path("%s-playtest", study_setup(study)->id).text, ".html",
                  &errand.suggestion, NULL);
    picker_open(shell, &errand);
}

static void draw_footer(Shell *shell, Study *study, Rect row)
{
    Gui *gui = &shell->gui;
    if (gui_button_left(gui, &row,
                        (Button){"back", "Briefing", "chevron-left",
                                 .tip = "Change the forces and options, or play"})) {
        shell_go_new(shell, GO_BRIEFING, match_recipe(study->start));
    }
    const bool running = study_busy(study);
    const double progress = study->runner ? runner_progress(study->runner) : 0;
    if (gui_button(gui, cut_right(&row, 150),
                   running ? (Button){"cancel", "Cancel", .icon = "close"}
                           : (Button){"run", "Run", "play", .look = LOOK_MAIN})) {
        if (running) {
            runner_cancel(study->runner);
        } else {
            run(shell, study);
        }
    }
    cut_right(&row, GAP);
    if (gui_button_right(gui, &row,
                         (Button){"save-report", "Save the report", "save",
                                  .disabled = running || progress == 0})) {
        ask_where_to_save(shell, study);
    }
    if (running || (progress > 0 && progress < 1)) {
        char words[NAME_SIZE];
        TEXT_FORMAT(words, "%s%.0f%%", running ? "" : "Stopped at ", floor(100 * progress));
        gui_text(gui, inset(cut_right(&row, 160), PAD, 0), pen(gui, TYPE_BODY, INK_TEXT), words);
        Rect track = centred(inset(row, MARGIN, 0), row.width, 10);
        gui_fill(gui, track, 5, gui_ink(gui, INK_LINE));
        gui_fill(gui, cut_left(&track, fmax(10, progress * track.width)), 5,
                 gui_ink(gui, running ? INK_ACTION : INK_DIM));
    }
}

static void draw_sweep(Gui *gui, Study *study, Rect *flow)
{
    const Playtest *playtest = runner_playtest(study->runner);
    const Chart chart = digest_sweep(playtest);
    const char *values[PLAYTEST_MAX_TRIALS];
    for (int i = 0; i < playtest->trial_count; i++) {
        values[i] = playtest->trials[i].value.text;
    }
    plot_chart(gui, flow, &chart);
    Rect tabs = *flow;
    Rect label = cut_left(&tabs, flow->width * 0.36);
    gui_text(gui, cut_top(&label, 34), pen(gui, TYPE_STRONG, INK_DIM), playtest->swept->label);
    const int clicked = gui_choice(gui, &tabs, "value", values, playtest->trial_count,
                                   playtest->trial_count, study->trial);
    study->trial = clicked < 0 ? study->trial : clicked;
    cut_top(flow, tabs.y - flow->y + 8);
}

/* Returns the game that was asked for, or 0. */
static int draw_charts(Shell *shell, Study *study, Rect column)
{
    Gui *gui = &shell->gui;
    const Playtest *playtest = runner_playtest(study->runner);
    Rect flow = gui_begin_scroll(gui, &study->charts, column);
    gui_paragraph(gui, &flow, pen(gui, TYPE_BODY, INK_ACTION), digest_caveat(playtest).text);
    cut_top(&flow, GAP);
    if (playtest->swept) {
        draw_sweep(gui, study, &flow);
    }
    const Findings *findings = &playtest->trials[study->trial].findings;
    const Setup *setup = study_setup(study);
    const Chart charts[] = {digest_results(setup, findings), digest_endings(setup, findings),
                            digest_lengths(findings), digest_rules(setup, findings, &shell->rules)};
    int asked = 0;
    for (int i = 0; findings->games && i < COUNT_OF(charts); i++) {
        asked = int_max(asked, plot_chart(gui, &flow, &charts[i]));
    }
    gui_end_scroll(gui, &study->charts, flow);
    return asked;
}

static void draw_maps(Gui *gui, Study *study, Rect *column)
{
    static const Heat COLD = {0};
    const Setup *setup = study_setup(study);
    const Findings *findings =
        study->runner ? &runner_playtest(study->runner)->trials[study->trial].findings : NULL;
    const int subject[] = {study->runs, study->trial, findings ? findings->games : 0};
    const double width = floor((column->width - GAP) / 2);
    Rect row = cut_top(column, 32 + floor(width * setup->table.depth / setup->table.width));
    for (HeatMap map = 0; map < HEAT_MAP_COUNT; map++) {
        Rect place = cut_left(&row, width);
        cut_left(&row, GAP);
        gui_text(gui, cut_top(&place, 32), pen(gui, TYPE_STRONG, INK_TEXT), HEAT_MAP_TITLES[map]);
        plot_heat(gui, &study->maps[map], place, &setup->table, findings ? &findings->heat : &COLD,
                  map, STAMP(0, subject));
    }
    cut_top(column, 6);
    gui_paragraph(gui, column, pen(gui, TYPE_SMALL, INK_DIM), digest_map_key(setup).text);
}

/* Returns the game that was asked for, or 0. */
static int draw_games(Gui *gui, Study *study, Rect column)
{
    const int count = runner_playtest(study->runner)->trials[study->trial].findings.games;
    int asked = 0;
    gui_caption(gui, &column, "CLICK A GAME TO REPLAY IT");
    Rect flow = gui_begin_scroll(gui, &study->games, column);
    for (int number = 1; number <= count; number++) {
        Rect row = cut_top(&flow, GAME_ROW_HEIGHT);
        if (!rect_overlaps(row, gui->clip)) {
            continue;
        }
        const GameNote *note = runner_note(study->runner, study->trial, number);
        char words[NAME_SIZE];
        TEXT_FORMAT(words, "game %d", number);
        asked = gui_row(gui, row, words, false) ? number : asked;
        gui_fill(gui, centred(cut_left(&row, 22), 10, 10), 5, theme_side(note->ending.winner));
        gui_text(gui, cut_left(&row, 100), pen(gui, TYPE_BODY, INK_DIM),
                 text_capitalised(words).text);
        TEXT_FORMAT(words, "%d turn%s", note->turns, text_plural(note->turns));
        gui_text(gui, inset(cut_right(&row, 90), 8, 0), pen_right(gui, TYPE_BODY, INK_DIM), words);
        gui_text(gui, row, pen(gui, TYPE_BODY, INK_TEXT),
                 digest_ending(study_setup(study), &note->ending).text);
    }
    gui_end_scroll(gui, &study->games, flow);
    return asked;
}

static void draw_welcome(Gui *gui, Rect column)
{
    Rect flow = centred(column, 460, 220);
    gui_paragraph(gui, &flow, pen_centre(gui, TYPE_TITLE, INK_TEXT), "Is it fair?");
    cut_top(&flow, GAP);
    gui_paragraph(
        gui, &flow, pen_centre(gui, TYPE_PROSE, INK_DIM),
        "Click Run, and bots play the scenario on every processor. 100 games place a win rate to "
        "within about 10 points, and 400 to within 5.");
}

void study_draw(Shell *shell, Study *study)
{
    Gui *gui = &shell->gui;
    Rect screen = gui->screen;
    char title[LINE_SIZE];
    catch_up(shell, study);
    TEXT_FORMAT(title, "Playtest: %s", study_setup(study)->title);
    gui_fill(gui, screen, 0, gui_ink(gui, INK_WINDOW));
    shell_top_bar(shell, &screen, title, 900);
    draw_footer(shell, study, shell_footer(gui, &screen));

    const Rect panel = cut_left(&screen, FORM_WIDTH);
    gui_fill(gui, panel, 0, gui_ink(gui, INK_PANEL));
    Rect flow = gui_begin_scroll(gui, &study->form_scroll, inset(panel, 6, GAP));
    cut_left(&flow, 14);
    request_draw(gui, &flow, &study->request, study_setup(study));
    gui_end_scroll(gui, &study->form_scroll, flow);

    Rect page = inset(screen, MARGIN, PAD);
    Rect side = cut_right(&page, round(page.width * 0.46));
    cut_right(&page, GAP);
    draw_maps(gui, study, &side);
    if (!study->runner) {
        draw_welcome(gui, page);
        return;
    }
    const int asked = int_max(draw_charts(shell, study, page), draw_games(gui, study, side));
    if (asked) {
        replay(shell, study, asked);
    }
}
