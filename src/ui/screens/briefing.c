#include "ui/screens/screens.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/force.h"
#include "core/rules.h"
#include "ui/forces/hall.h"
#include "ui/kit/card.h"
#include "ui/kit/textbox.h"
#include "ui/screens/preface.h"

enum { MARGIN = 32, ROW_HEIGHT = 33, OPTION_HEIGHT = 66 };

struct Briefing {
    Match *match; /* made anew whenever a choice changes */
    View view;
    Scene scene;
    Reckoning reckonings[SIDE_SLOTS];
    Layer map;
    Scroll text, forces, options;
    PieceId hovered;
    Side choosing; /* whose card lists the ready forces in place of its warriors */
    Shelf ready;
};

static void take_match(Briefing *briefing, Match *match)
{
    match_free(briefing->match);
    briefing->match = match;
    match_view(match, VIEWER_PUBLIC, &briefing->view);
    view_scene(&briefing->view, &briefing->scene);
    const Setup *setup = match_setup(match);
    FOR_EACH_SIDE (side) {
        briefing->reckonings[side] = (Reckoning){0};
        setup->system->mustering->reckon(setup, side, &briefing->reckonings[side]);
    }
}

Briefing *briefing_new(Match *match)
{
    Briefing *briefing = memory_zeroed(1, sizeof *briefing);
    take_match(briefing, match);
    return briefing;
}

const Setup *briefing_setup(const Briefing *briefing)
{
    return briefing->view.setup;
}

void briefing_free(Briefing *briefing)
{
    if (briefing) {
        match_free(briefing->match);
        layer_free(&briefing->map);
        shelf_free(&briefing->ready);
        free(briefing);
    }
}

/* Begins again from `recipe`, and frees it. `err` says why, if it was not `revised`. */
static void take_recipe(Shell *shell, Briefing *briefing, Recipe *recipe, bool revised, Error *err)
{
    Match *match = revised ? match_new(recipe, shell_seed(shell), err) : NULL;
    recipe_free(recipe);
    if (match) {
        const Setup *old = briefing->view.setup, *setup = match_setup(match);
        const bool swapped =
            !text_equal(setup->sides[SIDE_FIRST].force, old->sides[SIDE_FIRST].force) &&
            !text_equal(setup->sides[SIDE_SECOND].force, old->sides[SIDE_SECOND].force);
        match_seat_like(match, briefing->match, swapped);
        take_match(briefing, match);
    } else {
        shell_warn(shell, err);
    }
}

static void set_option(Shell *shell, Briefing *briefing, Option option)
{
    Recipe recipe;
    Error err;
    recipe_copy(match_recipe(briefing->match), &recipe);
    take_recipe(shell, briefing, &recipe,
                recipe_set_option(&recipe, option.def->key, option_text(option).text, &err), &err);
}

static void swap_sides(Shell *shell, Briefing *briefing)
{
    Recipe recipe;
    Error err;
    recipe_copy(match_recipe(briefing->match), &recipe);
    recipe_swap_sides(&recipe);
    take_recipe(shell, briefing, &recipe, true, &err);
}

static void set_force(Shell *shell, Briefing *briefing, const ShelfEntry *force)
{
    Recipe recipe;
    Error err;
    const Side side = briefing->choosing;
    briefing->choosing = SIDE_NONE;
    recipe_copy(match_recipe(briefing->match), &recipe);
    take_recipe(shell, briefing, &recipe, recipe_set_force(&recipe, side, force->path.text, &err),
                &err);
}

static void toggle_choosing(Shell *shell, Briefing *briefing, Side side)
{
    Error err;
    briefing->choosing = briefing->choosing == side ? SIDE_NONE : side;
    if (briefing->choosing && !library_forces(shell->options.library, &briefing->ready, &err)) {
        shell_warn(shell, &err);
    }
}

/* How many of the roster's rows are of that row's kind, or 0 if it is not the first of them. */
static int count_kind(const Setup *setup, const Roster *roster, int row)
{
    const PieceInfo *info = &setup->pieces[roster->rows[row].piece];
    int count = 0;
    for (int i = 0; i < roster->row_count; i++) {
        if (piece_same_kind(info, &setup->pieces[roster->rows[i].piece])) {
            if (i < row) {
                return 0;
            }
            count++;
        }
    }
    return count;
}

static void draw_warrior(Gui *gui, Briefing *briefing, Rect row, PieceId piece, int count)
{
    Card card;
    view_piece_card(&briefing->view, piece, &card);
    gui_row(gui, inset(row, -6, 0), NULL, false);
    if (gui_hovers(gui, row)) {
        briefing->hovered = piece;
    }
    gui_piece(gui, centred(cut_left(&row, 26), 26, 26), &briefing->view.setup->pieces[piece], NULL);
    cut_left(&row, GAP);
    char title[LINE_SIZE];
    TEXT_COPY(title, card.title);
    if (count > 1) {
        TEXT_FORMAT(title, "%.*s × %d", (int)piece_kind_length(card.title), card.title, count);
    }
    cut_left(&row, gui_text(gui, row, pen(gui, TYPE_BODY, INK_TEXT), title) + 12);
    gui_text(gui, row, pen_right(gui, TYPE_SMALL, INK_DIM), card.subtitle);
}

/* Returns the ready force that was picked for the side, or NULL. */
static const ShelfEntry *draw_force(Shell *shell, Briefing *briefing, Rect *flow, Side side)
{
    Gui *gui = &shell->gui;
    const Setup *setup = briefing->view.setup;
    const SideInfo *info = &setup->sides[side];
    Panel panel = gui_begin_card(gui, *flow, 14);
    Rect head = cut_top(&panel.inside, 30);
    const Word role = text_capitalised(info->key);
    const Rect chip =
        centred(cut_right(&head, gui_text_width(gui, TYPE_CAPTION, role.text) + 24), 200, 24);
    gui_fill(gui, chip, 12, theme_side(side));
    gui_text(gui, chip, pen_on_side(TYPE_CAPTION, ALIGN_CENTRE), role.text);
    gui_text(gui, head, pen(gui, TYPE_HEADING, INK_TEXT), info->force);
    gui_paragraph(gui, &panel.inside, pen(gui, TYPE_SMALL, INK_DIM), info->summary);
    const Reckoning *reckoning = &briefing->reckonings[side];
    if (reckoning->breach_count) {
        char line[ERROR_MESSAGE_SIZE];
        TEXT_FORMAT(line, "By agreement: %s%s", reckoning->breaches[0].message,
                    reckoning->breach_count > 1 ? " And more." : "");
        gui_paragraph(gui, &panel.inside, pen(gui, TYPE_SMALL, INK_ACTION), line);
    }
    cut_top(&panel.inside, 6);
    const bool choosing = briefing->choosing == side;
    char name[NAME_SIZE];
    TEXT_FORMAT(name, "change %s", info->key);
    if (gui_button(gui, cut_top(&panel.inside, 32),
                   (Button){name, choosing ? "Keep this force" : "Choose another force",
                            choosing ? "chevron-up" : "chevron-down", .on = choosing})) {
        toggle_choosing(shell, briefing, side);
    }
    cut_top(&panel.inside, 6);
    const ShelfEntry *picked =
        briefing->choosing == side
            ? preface_forces(gui, &panel.inside, &briefing->ready, setup, side)
            : NULL;
    Error err;
    if (briefing->choosing == side &&
        gui_button(gui, cut_top(&panel.inside, 32),
                   (Button){"forces", "Build or import your own", .icon = "flag"}) &&
        !hall_go(shell, NULL, &err)) {
        shell_warn(shell, &err);
    }
    const Roster *roster = &briefing->scene.rosters[side];
    for (int i = 0; i < roster->row_count && !briefing->choosing; i++) {
        const PieceId piece = roster->rows[i].piece;
        const int count = piece ? count_kind(setup, roster, i) : 0;
        if (count) {
            draw_warrior(gui, briefing, cut_top(&panel.inside, ROW_HEIGHT), piece, count);
        }
    }
    gui_end_card(gui, flow, panel);
    return picked;
}

static void draw_forces(Shell *shell, Briefing *briefing, Rect column)
{
    Gui *gui = &shell->gui;
    const char *side_choice = briefing->view.setup->side_choice;
    const ShelfEntry *picked = NULL;
    briefing->hovered = NO_PIECE;
    preface_seats(gui, briefing->match, &column);
    Rect flow = gui_begin_scroll(gui, &briefing->forces, column);
    if (briefing->view.setup->notice[0]) {
        gui_paragraph(gui, &flow, pen(gui, TYPE_SMALL, INK_ACTION), briefing->view.setup->notice);
        cut_top(&flow, 6);
    }
    if (side_choice[0]) {
        gui_paragraph(gui, &flow, pen(gui, TYPE_SMALL, INK_DIM), side_choice);
        cut_top(&flow, 6);
    }
    FOR_EACH_SIDE (side) {
        const ShelfEntry *force = draw_force(shell, briefing, &flow, side);
        picked = force ? force : picked;
    }
    gui_end_scroll(gui, &briefing->forces, flow);
    if (picked) {
        set_force(shell, briefing, picked);
    }
}

static void draw_table_and_options(Shell *shell, Briefing *briefing, Rect column)
{
    Gui *gui = &shell->gui;
    const Setup *setup = briefing->view.setup;
    const double room = column.height - 40 - OPTION_HEIGHT * setup->option_count;
    const double height = fmin(fmax(room, column.height * 0.42),
                               column.width * setup->table.depth / setup->table.width);
    preface_map(gui, &briefing->map, cut_top(&column, height), setup);
    cut_top(&column, 12);
    gui_caption(gui, &column, setup->option_count ? "OPTIONS" : "");
    column.width += 14;
    Rect flow = gui_begin_scroll(gui, &briefing->options, column);
    Option changed = {0};
    for (int i = 0; i < setup->option_count; i++) {
        const int wanted = preface_option(gui, &flow, setup->options[i]);
        changed =
            wanted != setup->options[i].value ? (Option){setup->options[i].def, wanted} : changed;
    }
    gui_end_scroll(gui, &briefing->options, flow);
    if (changed.def) {
        set_option(shell, briefing, changed);
    }
}

static void start(Shell *shell, const Briefing *briefing, bool quick)
{
    Error err;
    Match *match = match_copy(briefing->match, &err);
    if (match && (!quick || match_quick_start(match, &err))) {
        shell_go(shell, GO_GAME, match);
    } else {
        match_free(match);
        shell_warn(shell, &err);
    }
}

static void draw_footer(Shell *shell, Briefing *briefing, Rect row)
{
    Gui *gui = &shell->gui;
    const bool escape = gui_key(gui, SDLK_ESCAPE);
    if (gui_button_left(gui, &row,
                        (Button){"back", shell->trying_out ? "Editor" : "Scenarios", "chevron-left",
                                 .tip = "Esc"}) ||
        (escape && !briefing->choosing)) {
        shell_go(shell, shell->trying_out ? GO_EDITOR : GO_HOME, NULL);
    } else if (escape) {
        briefing->choosing = SIDE_NONE;
    }
    if (gui_button_left(gui, &row,
                        (Button){"playtest", "Playtest", "chart",
                                 .tip = "Let bots show how fair these forces and options are"})) {
        shell_go_new(shell, GO_STUDY, match_recipe(briefing->match));
    }
    if (gui_button_right(gui, &row,
                         (Button){"start", "Start", "play", "Enter", .look = LOOK_MAIN}) ||
        gui_key(gui, SDLK_RETURN)) {
        start(shell, briefing, false);
    }
    if (gui_button_right(gui, &row, (Button){"quick-start", "Quick start", .icon = "dice"})) {
        start(shell, briefing, true);
    }
    if (!briefing->view.setup->side_choice[0] &&
        gui_button_right(gui, &row, (Button){"swap-sides", "Swap sides", .icon = "swap"})) {
        swap_sides(shell, briefing);
    }
    gui_text(gui, inset(row, PAD, 0), pen_right(gui, TYPE_BODY, INK_DIM),
             "Start guides you through the set-up. Quick start does it for you.");
}

void briefing_draw(Shell *shell, Briefing *briefing)
{
    Gui *gui = &shell->gui;
    Rect screen = gui->screen;
    gui_fill(gui, screen, 0, gui_ink(gui, INK_WINDOW));
    shell_top_bar(shell, &screen, "Sandtable", 300);
    draw_footer(shell, briefing, shell_footer(gui, &screen));
    Rect page = centred(inset(screen, MARGIN, 24), 1900, screen.height);
    const double width = page.width;
    draw_table_and_options(shell, briefing, cut_left(&page, round(width * 0.33)));
    draw_forces(shell, briefing, cut_right(&page, round(width * 0.27)));
    const Setup *setup = briefing->view.setup;

    page = inset(page, MARGIN, 0);
    Rect flow = gui_begin_scroll(gui, &briefing->text, page);
    gui_paragraph(gui, &flow, pen(gui, TYPE_TITLE, INK_TEXT), setup->title);
    cut_top(&flow, 14);
    preface_text(gui, &flow, setup);
    gui_end_scroll(gui, &briefing->text, flow);

    if (briefing->hovered) {
        Card card;
        page.x += PAD;
        view_piece_card(&briefing->view, briefing->hovered, &card);
        card_draw_floating(gui, cut_right(&page, 360), &card, &setup->pieces[briefing->hovered],
                           gui_ink(gui, INK_WINDOW));
    }
}
