#include "ui/screens/screens.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"
#include "store/user_folders.h"
#include "ui/screens/preface.h"

enum { CARD_GAP = 20, HEADER_HEIGHT = 128, FOOTER_HEIGHT = 76 };

typedef struct {
    Recipe recipe;
    Setup *setup;
    Layer map;
} ScenarioCard;

struct Home {
    int card_count;
    ScenarioCard cards[SHELF_MAX_ENTRIES];
    Match *latest; /* the autosave to continue, or NULL */
    char latest_note[LINE_SIZE];
    Scroll scroll;
};

static void load_cards(Shell *shell, Home *home)
{
    const Library *library = shell->options.library;
    Shelf *shelf = memory_zeroed(1, sizeof *shelf);
    Error err;
    if (!library_scenarios(library, shelf, &err)) {
        shell_warn(shell, &err);
    }
    for (int i = 0; i < shelf->count; i++) {
        ScenarioCard *card = &home->cards[home->card_count];
        if (library_recipe(library, shelf->entries[i].path.text, &card->recipe, &err)) {
            card->setup = recipe_compile(&card->recipe, &err);
        }
        if (card->setup) {
            home->card_count++;
        } else {
            recipe_free(&card->recipe);
            shell_warn(shell, &err);
        }
    }
    free(shelf);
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

static void draw_force(Gui *gui, Rect *flow, const Setup *setup, Side side)
{
    Rect row = cut_top(flow, 44);
    gui_fill(gui, cut_left(&row, 4), 2, theme_side(side));
    cut_left(&row, 12);
    gui_text(gui, cut_top(&row, 24), pen(TYPE_LEAD, INK_TEXT), setup->sides[side].force);
    gui_text(gui, row, pen(TYPE_SMALL, INK_DIM), setup->sides[side].summary);
    cut_top(flow, GAP);
    row = cut_top(flow, 34);
    cut_left(&row, 16);
    draw_portraits(gui, row, setup, side);
    cut_top(flow, 20);
}

/* For a small card: each force's portraits, under its name or else beside it. */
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
        gui_text(gui, name, pen(stacked ? TYPE_STRONG : TYPE_BODY, INK_TEXT),
                 setup->sides[side].force);
        draw_portraits(gui, line, setup, side);
    }
}

static bool draw_card(Gui *gui, ScenarioCard *card, Rect rect)
{
    const Setup *setup = card->setup;
    const Table *table = &setup->table;
    const bool roomy = rect.height > 480 && rect.width > 760;
    gui_fill(gui, rect, 18, theme_ink(INK_PANEL));
    if (gui_hovers(gui, rect)) {
        gui_outline(gui, rect, 18, colour_alpha(theme_ink(INK_ACTION), 0.7));
    }
    Rect inside = inset(rect, 14, 14);
    preface_cover(gui, &card->map, cut_left(&inside, fmin(inside.height, inside.width / 2)), table);
    cut_left(&inside, 12);
    inside = inset(inside, 8, roomy ? 22 : 0);

    char line[LINE_SIZE];
    TEXT_FORMAT(line, "%s · %s × %s", setup->system->title,
                length_label(table->width, table->unit).text,
                length_label(table->depth, table->unit).text);
    gui_text(gui, cut_top(&inside, 24), pen(TYPE_STRONG, INK_ACTION), line);
    const bool grand = inside.height > 260;
    gui_text(gui, cut_top(&inside, grand ? 58 : 34),
             pen(grand ? TYPE_TITLE : TYPE_HEADING, INK_TEXT), setup->title);
    gui_lines(gui, &inside, pen(roomy ? TYPE_PROSE : TYPE_BODY, INK_DIM), setup->summary, 3);
    Rect buttons = cut_bottom(&inside, roomy ? 50 : BUTTON_HEIGHT);
    if (roomy) {
        inside = centred(inside, inside.width, 196);
        FOR_EACH_SIDE (side) {
            draw_force(gui, &inside, setup, side);
        }
    } else {
        draw_force_lines(gui, inside, setup);
    }
    TEXT_FORMAT(line, "scenario %s", setup->id);
    const bool play =
        gui_button(gui, cut_left(&buttons, 200), (Button){line, "Play", "play", .look = LOOK_MAIN});
    gui_text(gui, inset(buttons, PAD, 0), pen(TYPE_SMALL, INK_DIM), "Two players");
    return play || gui_clicked(gui, rect, NULL);
}

/* One scenario has the whole stage; more share it two by two. */
static void draw_cards(Shell *shell, Home *home, Rect stage)
{
    Gui *gui = &shell->gui;
    const int columns = home->card_count > 1 ? 2 : 1;
    const double height = home->card_count > 2 ? (stage.height - CARD_GAP) / 2 : stage.height;
    const double width = (stage.width - (columns - 1) * CARD_GAP) / columns;
    stage.width += 14;
    Rect flow = gui_begin_scroll(gui, &home->scroll, stage);
    Rect row = {0};
    for (int i = 0; i < home->card_count; i++) {
        if (i % columns == 0) {
            cut_top(&flow, i ? CARD_GAP : 0);
            row = cut_top(&flow, height);
        }
        if (draw_card(gui, &home->cards[i], cut_left(&row, width))) {
            shell_go_new(shell, GO_BRIEFING, &home->cards[i].recipe);
        }
        cut_left(&row, CARD_GAP);
    }
    gui_end_scroll(gui, &home->scroll, flow);
}

void home_draw(Shell *shell, Home *home)
{
    Gui *gui = &shell->gui;
    Rect screen = gui->screen;
    gui_fill(gui, screen, 0, theme_ink(INK_WINDOW));
    shell_top_bar(shell, &screen, "", 0);
    Rect page = centred(inset(screen, 48, 8), home->card_count > 1 ? 1720 : 1300,
                        home->card_count == 2 ? 770 : 960);

    Rect header = cut_top(&page, HEADER_HEIGHT);
    gui_text(gui, cut_top(&header, 78), pen_centre(TYPE_DISPLAY, INK_TEXT), "Sandtable");
    gui_text(gui, cut_top(&header, 30), pen_centre(TYPE_PROSE, INK_DIM),
             "Miniature wargames on a table that knows the rules.");

    Rect footer = centred(cut_bottom(&page, FOOTER_HEIGHT), page.width, 48);
    draw_cards(shell, home, page);
    if (gui_button_right(gui, &footer,
                         (Button){"open-game", "Open a saved game", .icon = "open"})) {
        shell->picker = picker_new(NULL);
    }
    if (gui_button_left(gui, &footer,
                        (Button){"continue", "Continue", "next", .disabled = !home->latest})) {
        shell_go(shell, GO_GAME, home->latest);
        home->latest = NULL;
    }
    gui_text(gui, inset(footer, 8, 0), pen(TYPE_BODY, INK_DIM), home->latest_note);
}
