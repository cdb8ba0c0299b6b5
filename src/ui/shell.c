#include "ui/shell.h"

#include "base/text.h"
#include "store/user_folders.h"
#include "ui/editor/editor.h"
#include "ui/forces/hall.h"
#include "ui/game/game_screen.h"
#include "ui/room/projector.h"
#include "ui/room/room.h"
#include "ui/screens/screens.h"
#include "ui/study/study.h"

enum { NOTICE_TIME = 7000, GREETING_TIME = 20000, NOTICE_WIDTH = 344, NOTICE_FLOOR = 104 };

void shell_go(Shell *shell, Destination destination, Match *match)
{
    match_free(shell->passenger);
    draft_free(shell->next_draft);
    shell->next_draft = NULL;
    hall_free(shell->next_hall);
    shell->next_hall = NULL;
    shell->destination = destination;
    shell->passenger = match;
    shell->caption[0] = '\0';
    const bool goes_on_playing = match && destination != GO_STUDY;
    shell->next_occasion = goes_on_playing ? shell->occasion : OCCASION_GAME;
}

uint64_t shell_seed(const Shell *shell)
{
    return shell->options.has_seed ? shell->options.seed : match_fresh_seed();
}

Match *shell_go_new(Shell *shell, Destination destination, const Recipe *recipe)
{
    Error err;
    Match *match = match_new(recipe, shell_seed(shell), &err);
    if (match) {
        FOR_EACH_SIDE (side) {
            match_seat_bot(match, side, shell->options.bot_seats[side]);
        }
        shell_go(shell, destination, match);
    } else {
        shell_warn(shell, &err);
    }
    return match;
}

void shell_go_replay(Shell *shell, Match *match)
{
    shell_go(shell, GO_REPLAY, match);
    shell->replay_viewer = replay_usual_viewer(match);
}

void shell_go_edit(Shell *shell, Draft *draft, const Error *err)
{
    if (draft) {
        shell_go(shell, GO_EDITOR, NULL);
        shell->next_draft = draft;
    } else {
        shell_warn(shell, err);
    }
}

Occasion shell_occasion_of(const char *path)
{
    return file_same(file_folder(path).text, user_folder_path(USER_DEMOS).text) ? OCCASION_DEMO
                                                                                : OCCASION_GAME;
}

static bool holds_a_game(const char *path)
{
    Document document;
    Format format = FORMAT_FORCE;
    if (document_read(path, &document, NULL)) {
        document_format(&document, &format, NULL);
    }
    document_free(&document);
    return format == FORMAT_SCENARIO || format == FORMAT_SAVE;
}

bool shell_go_file(Shell *shell, const char *path, Error *err)
{
    if (shell->editor && file_has_extension(path, PHOTO_EXTENSIONS)) {
        return editor_use_picture(shell, shell->editor, path, err);
    }
    if (shell->hall && file_has_extension(path, PHOTO_EXTENSIONS)) {
        return hall_use_picture(shell, shell->hall, path, err);
    }
    if (!holds_a_game(path)) {
        return hall_go_import(shell, path, err);
    }
    const FilePath drafts = user_folder_path(USER_DRAFTS);
    if (shell->editor || file_same(file_folder(path).text, drafts.text)) {
        Draft *draft = draft_open(shell->options.library, path, err);
        if (draft) {
            shell_go_edit(shell, draft, NULL);
        }
        return draft != NULL;
    }
    Match *match = match_open(shell->options.library, path, shell_seed(shell), err);
    if (match) {
        shell_go(shell, match_action_count(match) ? GO_GAME : GO_BRIEFING, match);
        shell->next_occasion = shell_occasion_of(path);
    }
    return match != NULL;
}

bool shell_flush(Shell *shell, Error *err)
{
    return (!shell->game || game_flush(shell->game, err)) &&
           (!shell->editor || draft_autosave(shell->draft, err)) &&
           (!shell->hall || hall_flush(shell, shell->hall, err));
}

bool shell_may_leave(Shell *shell)
{
    Error err;
    if (shell_flush(shell, &err) || shell->warned_unsaved) {
        return true;
    }
    error_prefix(&err, "This %s is not saved. Save it elsewhere, or leave again to give it up",
                 shell->game   ? "game"
                 : shell->hall ? "force"
                               : "table");
    shell_warn(shell, &err);
    shell->warned_unsaved = true;
    return false;
}

void shell_clear(Shell *shell)
{
    if (shell->room.projector) {
        projector_forget(shell->room.projector);
    }
    picker_free(shell->picker);
    exporter_free(shell->exporter);
    home_free(shell->home);
    briefing_free(shell->briefing);
    game_free(shell->game);
    editor_free(shell->editor);
    hall_free(shell->hall);
    shell->picker = NULL;
    shell->exporter = NULL;
}

/* A study is kept only for the replays that it opens. */
static void carry_study(Shell *shell, Destination destination, Match *match)
{
    const bool kept =
        destination == GO_STUDY ? !match : destination == GO_REPLAY && shell->studying;
    if (!kept) {
        study_free(shell->study);
        shell->study = destination == GO_STUDY ? study_new(match) : NULL;
    }
    shell->studying = destination == GO_STUDY;
}

void shell_travel(Shell *shell)
{
    const Destination destination = shell->destination;
    if (destination == GO_NOWHERE || !shell_may_leave(shell)) {
        shell_go(shell, GO_NOWHERE, NULL);
        return;
    }
    Match *match = shell->passenger;
    const bool displaced =
        shell->game && match && game_is_to_continue(shell->game) && !shell->warned_unsaved;
    shell->trying_out = (shell->editor || shell->trying_out) && (match || destination == GO_STUDY);
    shell_clear(shell);
    if (shell->next_draft) {
        draft_free(shell->draft);
        shell->draft = shell->next_draft;
        shell->next_draft = NULL;
    }
    carry_study(shell, destination, match);
    shell->room.presenting &=
        shell->occasion != OCCASION_WATCH || shell->next_occasion == OCCASION_WATCH;
    shell->occasion = shell->next_occasion;
    shell->passenger = NULL;
    shell->destination = GO_NOWHERE;
    shell->warned_unsaved = false;
    shell->notice = shell->greeting;
    shell->greeting = (Notice){0};
    shell->gui.rule_asked = NULL;
    shell->help = (Help){0};
    if (displaced) {
        shell_tell(shell, "The game you left is under Open, Autosaves.");
    }
    shell->home = destination == GO_HOME ? home_new(shell) : NULL;
    shell->briefing = destination == GO_BRIEFING ? briefing_new(match) : NULL;
    shell->game = destination == GO_GAME || destination == GO_REPLAY
                      ? game_new(shell, match, destination == GO_REPLAY)
                      : NULL;
    shell->editor = destination == GO_EDITOR ? editor_new(shell, shell->draft) : NULL;
    shell->hall = shell->next_hall;
    shell->next_hall = NULL;
    shell->window.stale = true;
}

void shell_tell(Shell *shell, const char *format, ...)
{
    Notice *notice = &shell->notice;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->bad = false;
    notice->until = shell->gui.now + NOTICE_TIME;
}

void shell_greet(Shell *shell, const char *text)
{
    shell->greeting = (Notice){.until = SDL_GetTicks64() + GREETING_TIME};
    TEXT_COPY(shell->greeting.text, text);
}

void shell_warn(Shell *shell, const Error *error)
{
    shell_tell(shell, "%s", error_sentence(error).text);
    shell->notice.bad = true;
}

/* In the corner, where it hides no part of the table. */
static Rect notice_box(Shell *shell)
{
    Gui *gui = &shell->gui;
    Rect room = inset(gui->screen, 8, NOTICE_FLOOR);
    room = cut_right(&room, NOTICE_WIDTH);
    const Rect box = cut_bottom(
        &room, gui_paragraph_height(gui, NOTICE_WIDTH - 96, TYPE_BODY, shell->notice.text) + 28);
    return box;
}

bool shell_notice_clicked(Shell *shell)
{
    const Gui *gui = &shell->gui;
    return shell->notice.text[0] && shell->notice.bad &&
           rect_contains(notice_box(shell), gui->pointer) &&
           rect_contains(notice_box(shell), gui->pressed_at) && gui->input.kind == INPUT_POINTER &&
           gui->input.pointer.kind != POINTER_MOVE;
}

void shell_draw_notice(Shell *shell)
{
    Gui *gui = &shell->gui;
    Notice *notice = &shell->notice;
    if (!notice->text[0]) {
        return;
    }
    const Colour accent = gui_ink(gui, notice->bad ? INK_BAD : INK_LEGAL);
    const Rect box = notice_box(shell);
    gui_fill(gui, rect_grow(box, 1), GUI_RADIUS + 1, accent);
    gui_fill(gui, box, GUI_RADIUS, gui_ink(gui, INK_CARD));
    Rect inside = inset(box, 8, 14);
    gui_icon(gui, centred(cut_left(&inside, 40), 20, 20), notice->bad ? "warning" : "check",
             accent);
    gui_icon(gui, centred(cut_right(&inside, 40), 16, 16), "close", gui_ink(gui, INK_DIM));
    gui_paragraph(gui, &inside, pen(gui, TYPE_BODY, INK_TEXT), notice->text);
    if (gui_clicked(gui, box, "notice") ||
        (!notice->bad && (gui->now >= notice->until || gui_pressed(gui, box)))) {
        notice->text[0] = '\0';
    }
}

bool shell_bar_button(Gui *gui, Rect *bar, Button button)
{
    button.look = LOOK_QUIET;
    return gui_button(gui, centred(cut_right(bar, 44), 40, 40), button);
}

Rect shell_top_bar(Shell *shell, Rect *screen, const char *title, double title_width)
{
    Gui *gui = &shell->gui;
    Rect bar = cut_top(screen, TOP_BAR_HEIGHT);
    gui_fill(gui, bar, 0, gui_ink(gui, INK_PANEL));
    gui_fill(gui, cut_bottom(&bar, 1), 0, gui_ink(gui, INK_LINE));
    gui_text(gui, inset(cut_left(&bar, title_width), 20, 0), pen(gui, TYPE_HEADING, INK_TEXT),
             title);
    cut_right(&bar, 12);
    if (shell_bar_button(
            gui, &bar, (Button){"full-screen", .icon = "fullscreen", .tip = "Full screen (F11)"}) ||
        gui_key(gui, SDLK_F11)) {
        window_toggle_full_screen(&shell->window);
    }
    if (shell_bar_button(
            gui, &bar, (Button){"help", .icon = "help", .tip = "Help, rules and settings (F1)"}) ||
        gui_key(gui, SDLK_F1)) {
        shell->help.open = true;
    }
    room_bar_button(shell, &bar);
    if (shell_bar_button(gui, &bar, (Button){"open", .icon = "open", .tip = "Open (Ctrl+O)"}) ||
        gui_ctrl_key(gui, SDLK_o)) {
        picker_open_file(shell);
    }
    return bar;
}

Rect shell_footer(Gui *gui, Rect *screen)
{
    const Rect footer = cut_bottom(screen, 88);
    gui_fill(gui, footer, 0, gui_ink(gui, INK_CARD));
    return centred(inset(footer, 24, 0), footer.width, 46);
}

void shell_export_buttons(Shell *shell, Rect *bar, Job subject, const Recipe *recipe)
{
    Gui *gui = &shell->gui;
    Error err;
    subject.library = shell->options.library;
    if (shell_bar_button(gui, bar,
                         (Button){"export", .icon = "share",
                                  .tip = "Export a picture, a handout or a report (Ctrl+E)"}) ||
        gui_ctrl_key(gui, SDLK_e)) {
        gui->typing.name[0] = '\0';
        exporter_free(shell->exporter);
        shell->exporter = exporter_new(subject, recipe);
    }
    if ((shell_bar_button(gui, bar,
                          (Button){"screenshot", .icon = "camera", .tip = "Quick picture (F12)"}) ||
         gui_key(gui, SDLK_F12)) &&
        !shell->worker) {
        if (user_new_file(USER_PICTURES, "sandtable", ".png", &subject.path, &err)) {
            shell->worker = worker_start(&subject, recipe, &err);
        }
        if (shell->worker) {
            shell_tell(shell, "Saving a picture of the table…");
        } else {
            shell_warn(shell, &err);
        }
    }
}

void shell_watch_export(Shell *shell)
{
    if (!shell->worker || !worker_done(shell->worker)) {
        return;
    }
    const Job job = *worker_job(shell->worker);
    Error err;
    if (worker_finish(shell->worker, &err)) {
        shell_tell(shell, "Saved as %s%s%s", job.path.text,
                   job.maps.text[0] ? ", with its maps in " : "", file_name(job.maps.text));
    } else {
        shell_warn(shell, &err);
    }
    shell->worker = NULL;
}
