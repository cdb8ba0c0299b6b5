#include "ui/room/projector.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "ui/game/board_view.h"
#include "ui/room/director.h"
#include "ui/room/news.h"
#include "ui/screens/preface.h"

/* A zeroed one has yet to see a game. */
typedef struct {
    bool begun;
    long changes;    /* the session's, when it last looked */
    int event_count; /* public ones, by then */
    Situation now;
    Control control; /* it has no input: only its camera, ruler and chalk are used */
    Playback playback;
    BoardView board;
    Director director;
} Showing;

struct Projector {
    Window window;
    Gui gui;
    Showing showing;
    Layer map;
};

Projector *projector_open(const Window *first, const Gui *gui, const char *assets_folder,
                          Error *err)
{
    Projector *projector = memory_zeroed(1, sizeof *projector);
    projector->gui =
        (Gui){.sheet = sheet_new(), .art = gui->art, .rules = gui->rules, .pointer = {-1, -1}};
    if (window_open_second(&projector->window, first, "Sandtable projector", err)) {
        projector->gui.setter = typesetter_new(assets_folder, err);
    }
    if (!projector->gui.setter) {
        projector_close(projector);
        return NULL;
    }
    return projector;
}

void projector_close(Projector *projector)
{
    if (projector) {
        projector_forget(projector);
        typesetter_free(projector->gui.setter);
        sheet_free(projector->gui.sheet);
        window_close(&projector->window);
        free(projector);
    }
}

Window *projector_window(Projector *projector)
{
    return projector ? &projector->window : NULL;
}

void projector_forget(Projector *projector)
{
    board_view_free(&projector->showing.board);
    memset(&projector->showing, 0, sizeof projector->showing);
    layer_free(&projector->map);
    projector->window.stale = true;
}

bool projector_take(Projector *projector, const Input *input)
{
    const bool clicked = input->kind == INPUT_POINTER && input->pointer.kind == POINTER_RELEASE;
    if (clicked || (input->kind == INPUT_KEY && input->key == SDLK_F11)) {
        window_toggle_full_screen(&projector->window);
    }
    return input->kind != INPUT_CLOSE;
}

static void catch_up(Showing *showing, const Session *session, uint64_t now)
{
    const int event_count = match_event_count(session->match, VIEWER_PUBLIC);
    if (!showing->begun || !session->stepped) {
        showing->playback = (Playback){0};
    } else if (event_count > showing->event_count) {
        playback_begin(&showing->playback, session->match, showing->event_count,
                       &showing->now.scene, now);
    }
    match_view(session->match, VIEWER_PUBLIC, &showing->now.view);
    situation_describe(&showing->now);
    situation_withhold(&showing->now);
    if (!showing->begun) {
        control_begin(&showing->control, &showing->now);
        showing->board.ground.for_onlookers = true;
        showing->board.pings = session->control.chalk.pings;
    }
    showing->begun = true;
    showing->changes = session->changes;
    showing->event_count = event_count;
}

static void draw_game(Gui *gui, Showing *showing, const Session *session)
{
    Control *control = &showing->control;
    if (!showing->begun || showing->changes != session->changes) {
        catch_up(showing, session, gui->now);
    }
    playback_advance(&showing->playback, gui->now, session_tempo(session));
    control->chalk = session->control.chalk;
    control->ruler = session->control.ruler;

    Rect screen = gui->screen;
    const Rect panel = cut_right(&screen, NEWS_WIDTH);
    /* The presenter may point, and a player aim, anywhere. */
    const Preview *preview = session_public_preview(session);
    const bool pointing =
        session->control.tool == TOOL_CHALK || session->control.tool == TOOL_RULER;
    showing->director.close_until *= !pointing;
    control_set_viewport(control, gui_to_pixels(gui, screen), gui->scale);
    director_follow(&showing->director, control, &showing->playback,
                    pointing || !showing->now.view.game.active, gui->now);
    board_view_draw(&showing->board, gui,
                    (BoardSubject){control, &showing->playback, preview, &session->trail});
    news_draw(gui, panel, session->match, &showing->now, &showing->playback);
}

static void draw_title(Gui *gui, Layer *map, const Setup *setup)
{
    Rect screen = inset(gui->screen, 40, 40);
    gui_fill(gui, gui->screen, 0, gui_ink(gui, INK_WINDOW));
    if (setup) {
        preface_map(gui, map, cut_left(&screen, screen.width * 0.56), setup);
        cut_left(&screen, 24);
    }
    Rect flow = centred(screen, screen.width, 240);
    gui_paragraph(gui, &flow, pen_centre(gui, TYPE_DISPLAY, INK_TEXT),
                  setup ? setup->title : "Sandtable");
    cut_top(&flow, PAD);
    gui_paragraph(gui, &flow, pen_centre(gui, TYPE_LEAD, INK_DIM),
                  setup ? setup->summary : "The game will begin shortly.");
}

void projector_show(Projector *projector, const Session *session, const Setup *setup,
                    const Gui *first)
{
    Gui *gui = &projector->gui;
    const Rect pixels = window_prepare(&projector->window);
    gui_begin(gui, &(Input){0}, pixels, window_room_scale(&projector->window));
    gui->painting = true;
    gui->now = first->now;
    gui->theme = first->theme;
    if (session) {
        draw_game(gui, &projector->showing, session);
    } else {
        draw_title(gui, &projector->map, setup);
    }
    window_present(&projector->window, gui->sheet);
}

bool projector_busy(const Projector *projector)
{
    const Showing *showing = &projector->showing;
    return projector->window.stale || playback_beat(&showing->playback) ||
           board_view_busy(&showing->board) || director_busy(&showing->director);
}
