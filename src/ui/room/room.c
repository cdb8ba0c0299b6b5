#include "ui/room/room.h"

#include "base/text.h"
#include "match/batch.h"
#include "store/moment.h"
#include "ui/room/projector.h"

void room_project(Shell *shell, bool projects)
{
    Error err;
    projector_close(shell->room.projector);
    shell->room.projector = NULL;
    if (!projects) {
        return;
    }
    shell->room.projector = projector_open(&shell->window, &shell->gui,
                                           library_assets(shell->options.library).text, &err);
    if (!shell->room.projector) {
        shell_warn(shell, &err);
    }
}

void room_bar_button(Shell *shell, Rect *bar)
{
    Gui *gui = &shell->gui;
    Room *room = &shell->room;
    room->dialog_open |=
        shell_bar_button(gui, bar,
                         (Button){"room", .icon = "projector", .tip = "Show it to a room (F5, F6)",
                                  .on = room->projector || room->presenting});
    room->presenting ^= gui_key(gui, SDLK_F5);
    if (gui_key(gui, SDLK_F6)) {
        room_project(shell, !room->projector);
    }
}

static bool draw_choice(Gui *gui, Rect *flow, const char *name, const char *label, bool on,
                        const char *words)
{
    Panel card = gui_begin_card(gui, *flow, 10);
    const bool clicked = gui_switch(gui, cut_top(&card.inside, 38), name, label, on);
    gui_paragraph(gui, &card.inside, pen(gui, TYPE_SMALL, INK_DIM), words);
    gui_end_card(gui, flow, card);
    return clicked;
}

void room_dialog_draw(Shell *shell)
{
    Gui *gui = &shell->gui;
    Room *room = &shell->room;
    Rect inside = gui_dialog(gui, 560, 316);
    room->dialog_open = !gui_dialog_title(gui, &inside, "Show it to a room");
    if (draw_choice(
            gui, &inside, "projector", "Projector window (F6)", room->projector,
            "A second window, which fills a second screen if there is one. It shows only what "
            "is public, in large type, and follows the action. A click in it switches full "
            "screen.")) {
        room_project(shell, !room->projector);
        room->dialog_open = false;
    }
    if (draw_choice(gui, &inside, "present", "Presentation mode (F5)", room->presenting,
                    "The same in this window, while a game is on. The top bar hides until you "
                    "point at the top edge.")) {
        room->presenting = !room->presenting;
        room->dialog_open = false;
    }
    gui_paragraph(
        gui, &inside, pen(gui, TYPE_SMALL, INK_DIM),
        "To point, press A in a game: a click then pings a spot, and a drag draws an arrow.");
}

void room_jump_to_action(Shell *shell, const char *scenario_id)
{
    Moment moment;
    Error err;
    Match *match = moment_find(shell->options.library, scenario_id, &moment, &err)
                       ? match_load(moment.save.text, &err)
                       : NULL;
    if (!match) {
        shell_warn(shell, &err);
        return;
    }
    match_reseed(match, shell_seed(shell));
    shell_go(shell, GO_GAME, match);
    shell->next_occasion = OCCASION_DEMO;
    TEXT_COPY(shell->caption, moment.caption);
}

/* One that will not play is passed over: the first screen says what is wrong with it. */
static Match *next_on_shelf(Shell *shell, uint64_t seed, Error *err)
{
    const Library *library = shell->options.library;
    Shelf shelf = {0};
    Match *match = NULL;
    error_set(err, ERR_BAD_INPUT, "", "There is no scenario to watch.");
    library_scenarios(library, &shelf, err);
    for (int tries = 0; !match && tries < shelf.count; tries++) {
        match = match_open(
            library, shelf.entries[shell->room.games_watched++ % shelf.count].path.text, seed, err);
    }
    shelf_free(&shelf);
    return match;
}

void room_watch_next(Shell *shell, const Match *last)
{
    Room *room = &shell->room;
    Error err;
    room->watches_one &= last != NULL;
    room->presenting |= !last;
    const uint64_t seed = last ? batch_game_seed(match_seed(last), 2) : shell_seed(shell);
    Match *match = room->watches_one ? match_new(match_recipe(last), seed, &err)
                                     : next_on_shelf(shell, seed, &err);
    if (!match) {
        shell_go(shell, GO_HOME, NULL);
        shell_greet(shell, err.message);
        return;
    }
    shell_go(shell, GO_GAME, match);
    shell->next_occasion = OCCASION_WATCH;
}
