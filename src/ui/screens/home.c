#include "ui/screens/screens.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "store/moment.h"
#include "store/user_folders.h"
#include "ui/forces/hall.h"
#include "ui/room/room.h"
#include "ui/screens/preface.h"

enum { CARD_GAP = 20, LEAST_PLAY_WIDTH = 100, HEADER_HEIGHT = 128, FOOTER_HEIGHT = 76 };

typedef struct {
    ShelfEntry entry;
    Recipe recipe;
    Setup *setup;  /* NULL if the file cannot be read */
    Error problem; /* why it cannot be played; or ERR_NONE */
    bool changed;  /* in the editor, and not saved */
    bool has_moment;
    Layer map;
} ScenarioCard;

struct Home {
    int card_count;
    ScenarioCard *cards;
    Match *latest; /* the autosave to continue, or NULL */
    char latest_note[LINE_SIZE];
    NewTable new_table;
    Scroll scroll;
};

static void load_cards(Shell *shell, Home *home)
{
    const Library *library = shell->options.library;
    Shelf shelf = {0};
    Error err;
    if (!library_scenarios(library, &shelf, &err)) {
        shell_warn(shell, &err);
    }
    home->card_count = shelf.count;
    home->cards = memory_zeroed((size_t)shelf.count, sizeof(ScenarioCard));
    for (int i = 0; i < shelf.count; i++) {
        ScenarioCard *card = &home->cards[i];
        card->entry = *shelf_own_first(&shelf, i);
        Moment moment;
        card->has_moment = !card->entry.own && moment_find(library, card->entry.id, &moment, NULL);
        card->changed = draft_has_changes_to(card->entry.path.text);
        if (library_recipe(library, card->entry.path.text, &card->recipe, &card->problem)) {
            card->setup = recipe_draft(&card->recipe, &card->problem);
        }
        if (card->setup) {
            Terms terms;
            setup_survey(card->setup, &terms);
            const Term *broken = terms_find(&terms, TERM_BROKEN);
            error_set(&card->problem, broken ? ERR_BAD_INPUT : ERR_NONE, "", "%s",
                      broken ? broken->text : "");
        }
    }
    shelf_free(&shelf);
}

static void load_latest(Shell *shell, Home *home)
{
    FilePath folder;
    Error err = {0};
    if (user_folder(USER_AUTOSAVES, &folder, &err)) {
        home->latest = match_continue(folder.text, &err);
    }
    if (err.code) {
        shell_warn(shell, &err);
    }
    if (!home->latest) {
        TEXT_COPY(home->latest_note, "A game is saved as you play, and waits for you here.");
        return;
    }
    preface_describe(home->latest, home->latest_note);
}

Home *home_new(Shell *shell)
{
    Home *home = memory_zeroed(1, sizeof *home);
    load_cards(shell, home);
    load_latest(shell, home);
    return home;
}

void home_free(Home *home)
{
    if (!home) {
        return;
    }
    for (int i = 0; i < home->card_count; i++) {
        recipe_free(&home->cards[i].recipe);
        setup_free(home->cards[i].setup);
        layer_free(&home->cards[i].map);
    }
    match_free(home->latest);
    free(home->cards);
    free(home);
}

static bool is_first_with_icon(const Setup *setup, PieceId piece)
{
    const PieceInfo *info = &setup->pieces[piece];
    for (PieceId id = 1; id < piece; id++) {
        const PieceInfo *other = &setup->pieces[id];
        if (other->side == info->side && other->kind == PIECE_FIGURE &&
            text_equal(other->icon, info->icon)) {
            return false;
        }
    }
    return true;
}

/* One of each kind, for as many as fit. */
static void draw_portraits(Gui *gui, Rect row, const Setup *setup, Side side)
{
    for (PieceId id = 1; id <= setup->piece_count && row.width >= row.height; id++) {
        const PieceInfo *info = &setup->pieces[id];
        if (info->side == side && info->kind == PIECE_FIGURE && is_first_with_icon(setup, id)) {
            gui_piece(gui, cut_left(&row, row.height), info, NULL);
            cut_left(&row, round(row.height / 7));
        }
    }
}

/* Each force's portraits, under its name or else beside it. */
static void draw_force_lines(Gui *gui, Rect box, const Setup *setup)
{
    enum { LOWEST = 25, TALLEST = 32, STACKED = 66 };
    if (box.height < 2 * LOWEST) {
        return;
    }
    const bool stacked = box.height >= 2 * STACKED;
    const double height = stacked ? STACKED : fmin(TALLEST, floor(box.height / 2));
    box = centred(box, box.width, 2 * height);
    double name_width = 0;
    FOR_EACH_SIDE (side) {
        name_width = fmax(name_width, gui_text_width(gui, TYPE_BODY, setup->sides[side].force));
    }
    FOR_EACH_SIDE (side) {
        Rect line = inset(cut_top(&box, height), 0, stacked ? 5 : 2);
        const Rect name =
            stacked ? cut_top(&line, 26) : cut_left(&line, fmin(name_width + 14, line.width * 0.6));
        gui_text(gui, name, pen(gui, stacked ? TYPE_STRONG : TYPE_BODY, INK_TEXT),
                 setup->sides[side].force);
        draw_portraits(gui, line, setup, side);
    }
}

static void draw_unreadable(Gui *gui, const ScenarioCard *card, Rect rect)
{
    gui_fill(gui, rect, 18, gui_ink(gui, INK_PANEL));
    Rect flow = inset(rect, 24, 20);
    gui_text(gui, cut_top(&flow, 40), pen(gui, TYPE_HEADING, INK_TEXT),
             file_name(card->entry.path.text));
    gui_lines(gui, &flow, pen(gui, TYPE_BODY, INK_BAD), card->problem.message, 6);
}

static void draw_buttons(Shell *shell, ScenarioCard *card, Rect row, Rect whole)
{
    Gui *gui = &shell->gui;
    const bool playable = !card->problem.code;
    char play[NAME_SIZE], edit[NAME_SIZE], test[NAME_SIZE];
    TEXT_FORMAT(test, "playtest %s", card->entry.id);
    TEXT_FORMAT(play, "scenario %s", card->entry.id);
    TEXT_FORMAT(edit, "edit %s", card->entry.id);
    const Button editing = {edit, card->changed ? "Edit (unsaved)" : "Edit", "edit",
                            .tip = card->entry.own ? "Edit this scenario"
                                                   : "Edit a copy, or export it"};
    Button testing = {test, "Playtest", "chart", "Let bots show how fair it is",
                      .disabled = !playable};
    if (row.width < LEAST_PLAY_WIDTH + gui_button_width(gui, editing) +
                        gui_button_width(gui, testing) + 2 * GAP) {
        testing.label = NULL;
        testing.tip = "Playtest: let bots show how fair it is";
    }
    const bool played =
        gui_button(gui,
                   cut_left(&row, fmin(200, row.width - gui_button_width(gui, editing) -
                                                gui_button_width(gui, testing) - 2 * GAP)),
                   (Button){play, "Play", "play", .look = LOOK_MAIN, .disabled = !playable});
    cut_left(&row, GAP);
    if (gui_button_left(gui, &row, editing)) {
        Error err;
        shell_go_edit(shell, draft_open(shell->options.library, card->entry.path.text, &err), &err);
    } else if (gui_button_left(gui, &row, testing)) {
        shell_go_new(shell, GO_STUDY, &card->recipe);
    } else if (played || (gui_clicked(gui, whole, NULL) && playable)) {
        shell_go_new(shell, GO_BRIEFING, &card->recipe);
    }
}

static void draw_jump(Shell *shell, const ScenarioCard *card, Rect map)
{
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "action %s", card->entry.id);
    const Button button = {
        name, "Jump to the action", "action",
        .tip = "A demo, from the scenario's best moment. Your own game stays under Continue."};
    const Rect rect = centred(cut_bottom(&map, 56), gui_button_width(&shell->gui, button), 36);
    if (card->has_moment && gui_button(&shell->gui, rect, button)) {
        room_jump_to_action(shell, card->entry.id);
    }
}

static void draw_card(Shell *shell, ScenarioCard *card, Rect rect)
{
    Gui *gui = &shell->gui;
    const Setup *setup = card->setup;
    const Table *table = &setup->table;
    gui_fill(gui, rect, 18, gui_ink(gui, INK_PANEL));
    if (gui_hovers(gui, rect)) {
        gui_outline(gui, rect, 18, colour_alpha(gui_ink(gui, INK_ACTION), 0.7));
    }
    Rect inside = inset(rect, 14, 14);
    const Rect map = cut_left(&inside, fmin(inside.height, inside.width / 2));
    preface_cover(gui, &card->map, map, setup);
    draw_jump(shell, card, map);
    cut_left(&inside, 12);
    inside = inset(inside, 8, 0);

    const Unit unit = settings_unit(shell->settings, table->unit);
    char line[LINE_SIZE];
    TEXT_FORMAT(line, "%s%s · %s × %s", card->entry.own ? "Yours · " : "", setup->system->title,
                length_label(table->width, unit).text, length_label(table->depth, unit).text);
    gui_text(gui, cut_top(&inside, 24), pen(gui, TYPE_STRONG, INK_ACTION), line);
    const bool grand =
        inside.height > 260 && gui_text_width(gui, TYPE_TITLE, setup->title) <= inside.width;
    gui_text(gui, cut_top(&inside, grand ? 58 : 34),
             pen(gui, grand ? TYPE_TITLE : TYPE_HEADING, INK_TEXT), setup->title);
    gui_lines(gui, &inside, pen(gui, TYPE_BODY, card->problem.code ? INK_BAD : INK_DIM),
              card->problem.code ? card->problem.message : setup->summary, 3);
    Rect buttons = cut_bottom(&inside, BUTTON_HEIGHT);
    draw_force_lines(gui, inside, setup);
    draw_buttons(shell, card, buttons, rect);
}

/* Two rows share the stage. If there are more, the top of the third shows. */
static void draw_cards(Shell *shell, Home *home, Rect stage)
{
    Gui *gui = &shell->gui;
    const int columns = 2;
    const double height = (stage.height - CARD_GAP) / (home->card_count > 2 * columns ? 2.25 : 2);
    const double width = (stage.width - (columns - 1) * CARD_GAP) / columns;
    stage.width += 14;
    Rect flow = gui_begin_scroll(gui, &home->scroll, stage);
    Rect row = {0};
    for (int i = 0; i < home->card_count; i++) {
        if (i % columns == 0) {
            cut_top(&flow, i ? CARD_GAP : 0);
            row = cut_top(&flow, height);
        }
        if (home->cards[i].setup) {
            draw_card(shell, &home->cards[i], cut_left(&row, width));
        } else {
            draw_unreadable(gui, &home->cards[i], cut_left(&row, width));
        }
        cut_left(&row, CARD_GAP);
    }
    gui_end_scroll(gui, &home->scroll, flow);
}

static void draw_top_bar(Shell *shell, Rect *screen)
{
    Gui *gui = &shell->gui;
    Rect bar = shell_top_bar(shell, screen, "", 12);
    bar = centred(bar, bar.width, 40);
    if (gui_button_left(gui, &bar,
                        (Button){"settings", "Settings", "settings", .look = LOOK_QUIET})) {
        shell->help = (Help){.open = true, .page = PAGE_SETTINGS};
    }
    if (gui_button_left(gui, &bar, (Button){"about", "About", .look = LOOK_QUIET})) {
        shell->help = (Help){.open = true, .page = PAGE_ABOUT};
    }
}

void home_draw(Shell *shell, Home *home)
{
    Gui *gui = &shell->gui;
    Rect screen = gui->screen;
    const bool muted = gui->muted, asking = home->new_table.open;
    gui->muted |= asking;
    gui_fill(gui, screen, 0, gui_ink(gui, INK_WINDOW));
    draw_top_bar(shell, &screen);
    Rect page = centred(inset(screen, 48, 8), 1720, 960);

    Rect header = cut_top(&page, HEADER_HEIGHT);
    gui_text(gui, cut_top(&header, 78), pen_centre(gui, TYPE_DISPLAY, INK_TEXT), "Sandtable");
    gui_text(gui, cut_top(&header, 30), pen_centre(gui, TYPE_PROSE, INK_DIM),
             "Miniature wargames on a table that knows the rules.");

    Rect footer = centred(cut_bottom(&page, FOOTER_HEIGHT), page.width, 48);
    draw_cards(shell, home, page);
    if (gui_button_right(gui, &footer,
                         (Button){"open-game", "Open a saved game", .icon = "open"})) {
        picker_open_file(shell);
    }
    if (gui_button_right(gui, &footer, (Button){"new-table", "Lay out a table", .icon = "edit"})) {
        home->new_table = new_table_open(shell);
    }
    Error err;
    if (gui_button_right(gui, &footer,
                         (Button){"forces", "Forces", "flag",
                                  .tip = "Build, import and print your own warbands and armies"}) &&
        !hall_go(shell, NULL, &err)) {
        shell_warn(shell, &err);
    }
    if (gui_ctrl_key(gui, SDLK_v)) {
        hall_go_paste(shell);
    }
    if (gui_button_right(gui, &footer,
                         (Button){"replay-game", "Replay a game", .icon = "replay"})) {
        picker_replay_file(shell);
    }
    if (gui_button_right(gui, &footer,
                         (Button){"watch", "Watch", "watch",
                                  .tip = "Two bots play the scenarios, one after another"})) {
        room_watch_next(shell, NULL);
    }
    if (gui_button_left(gui, &footer,
                        (Button){"continue", "Continue", "next", .disabled = !home->latest})) {
        shell_go(shell, GO_GAME, home->latest);
        home->latest = NULL;
    }
    gui_text(gui, inset(footer, 8, 0), pen(gui, TYPE_BODY, INK_DIM), home->latest_note);
    gui->muted = muted;
    if (asking) {
        home->new_table.open = new_table_draw(shell, &home->new_table);
    }
}
