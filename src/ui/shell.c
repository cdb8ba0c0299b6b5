#include "ui/shell.h"

#include "base/text.h"
#include "store/user_folders.h"
#include "ui/editor/editor.h"
#include "ui/forces/hall.h"
#include "ui/game/game_screen.h"
#include "ui/room/projector.h"
#include "ui/screens/screens.h"
#include "ui/study/study.h"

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
