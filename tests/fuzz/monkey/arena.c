#include "arena.h"

#include <stdlib.h>

#include "base/text.h"
#include "gestures.h"
#include "limbs.h"
#include "place.h"
#include "store/user_folders.h"
#include "taps.h"
#include "ui/forces/hall.h"
#include "ui/game/game_screen.h"

enum {
    VISIT_EVENTS = 4000,
    STRAY_EVENTS = 250,
    DIALOG_EVENTS = 40,
    MOST_HEAD_START = 300, /* in actions */
    WIDTH = 1280,
    HEIGHT = 720
};

Arena arena_named(const char *name, const Library *library)
{
    return (Arena){text_equal(name, "editor")   ? ARENA_EDITOR
                   : text_equal(name, "forces") ? ARENA_FORCES
                                                : ARENA_GAME,
                   .scenario = name, .library = library};
}

long arena_work_done(const Arena *arena)
{
    return arena->kind == ARENA_GAME     ? taps.actions
           : arena->kind == ARENA_EDITOR ? taps.table_edits
                                         : taps.force_edits;
}

/* At its set-up, its first turn or some way in; now and then against the computer. */
static Match *any_game(const Arena *arena, Monkey *monkey)
{
    Error err;
    Match *match = match_open(arena->library, arena->scenario, match_fresh_seed(), &err);
    require(match, &err);
    const int start = roll(monkey, 4);
    require(start == 0 || match_quick_start(match, &err), &err);
    for (int left = start > 1 ? roll(monkey, MOST_HEAD_START) : 0; left && match_decider(match);
         left--) {
        require(match_apply_bot(match, BOT_VETERAN, &monkey->random, &err), &err);
    }
    match_undo(match);
    if (one_in(monkey, 5)) {
        match_seat_bot(match, one_in(monkey, 2) ? SIDE_FIRST : SIDE_SECOND, true);
    }
    return match;
}

/* Each set of rules in turn, on the table that it comes with. */
static Draft *next_table(const Arena *arena, Monkey *monkey)
{
    int count = 1;
    while (library_rules(count)) {
        count++;
    }
    const ScenarioRules *rules = library_rules((int)(arena->visits % count));
    const FilePath path = library_rules_path(arena->library, rules);
    Error err;
    Draft *draft = text_equal(file_stem(path.text).text, rules->module.id)
                       ? draft_open(arena->library, path.text, &err)
                       : draft_blank(arena->library, rules, one_in(monkey, 2), &err);
    require(draft, &err);
    return draft;
}

static void go_to_any_force(const Arena *arena, Monkey *monkey)
{
    Shelf shelf = {0};
    Error err;
    require(library_forces(arena->library, &shelf, &err), &err);
    const char *path = shelf.entries[roll(monkey, shelf.count)].path.text;
    require(hall_go(monkey->shell, one_in(monkey, 4) ? NULL : path, &err), &err);
    shelf_free(&shelf);
}

static void open_window(const Arena *arena, Monkey *monkey)
{
    AppOptions options = {.library = arena->library};
    Error err;
    options.match = arena->kind == ARENA_GAME ? any_game(arena, monkey) : NULL;
    options.draft = arena->kind == ARENA_EDITOR ? next_table(arena, monkey) : NULL;
    monkey->shell = shell_open(&options, &err);
    require(monkey->shell, &err);
    monkey->modifiers = 0;
    SDL_SetWindowSize(monkey->shell->window.sdl, WIDTH, HEIGHT);
    if (arena->kind == ARENA_FORCES) {
        go_to_any_force(arena, monkey);
    }
    limb_pump(monkey);
}

static bool is_inside(const Arena *arena, const Shell *shell)
{
    if (arena->kind != ARENA_GAME) {
        return arena->kind == ARENA_EDITOR ? shell->editor != NULL : shell->hall != NULL;
    }
    const Match *match = shell->game ? game_match(shell->game) : NULL;
    return match && match_decider(match) && !game_session(shell->game)->replay &&
           text_equal(match_setup(match)->id, arena->scenario);
}

/* Of the game that the visit began with. */
typedef struct {
    uint64_t seed;
    int first_turn, last_turn;
    bool finished;
} Progress;

static void follow(Progress *progress, const Shell *shell)
{
    const Match *match = shell->game ? game_match(shell->game) : NULL;
    if (match && match_seed(match) == progress->seed) {
        progress->last_turn = int_max(progress->last_turn, game_turn(match_state(match).game));
        progress->finished |= !match_decider(match);
    }
}

static Progress progress_at_start(const Shell *shell)
{
    Progress progress = {.seed = shell->game ? match_seed(game_match(shell->game)) : 0};
    follow(&progress, shell);
    progress.first_turn = progress.last_turn;
    return progress;
}

/* Puts away what it has checked, so that each visit costs the same. */
static void check_files(const Arena *arena, Monkey *monkey, UserFolder which)
{
    const FilePath place = user_folder_path(which);
    Folder folder;
    folder_list(place.text, ".json", &folder, NULL);
    for (int i = 0; i < folder.count; i++) {
        if (folder.entries[i].is_folder) {
            continue;
        }
        const FilePath path = file_path("%s/%s", place.text, folder.entries[i].name);
        char summary[LINE_SIZE];
        Error err;
        if (!library_check(arena->library, path.text, summary, sizeof summary, &err)) {
            /* A table may be saved unfinished. */
            Draft *draft = draft_open(arena->library, path.text, NULL);
            require(draft, &err);
            draft_free(draft);
        }
        if (!one_in(monkey, 3)) {
            remove(path.text);
        }
    }
    folder_free(&folder);
}

static void close_window(const Arena *arena, Monkey *monkey)
{
    static const UserFolder WRITTEN[] = {USER_SAVES,     USER_AUTOSAVES, USER_DEMOS, USER_DRAFTS,
                                         USER_SCENARIOS, USER_FORCES,    USER_FORMER};
    Error err;
    limb_pump(monkey);
    require(shell_close(monkey->shell, &err), &err);
    monkey->shell = NULL;
    for (int i = 0; i < COUNT_OF(WRITTEN); i++) {
        check_files(arena, monkey, WRITTEN[i]);
    }
}

void arena_visit(Arena *arena, Monkey *monkey, long last_event)
{
    narrate(monkey, "visit %ld", arena->visits + 1);
    gestures_shuffle(monkey);
    open_window(arena, monkey);
    Progress progress = progress_at_start(monkey->shell);
    const long start = monkey->events;
    long inside_at = start, uncovered_at = start;
    while (monkey->events < last_event && monkey->events < start + VISIT_EVENTS &&
           monkey->events < inside_at + STRAY_EVENTS) {
        gestures_make(monkey);
        follow(&progress, monkey->shell);
        inside_at = is_inside(arena, monkey->shell) ? monkey->events : inside_at;
        uncovered_at = place_dialog(monkey->shell) ? uncovered_at : monkey->events;
        if (monkey->events > uncovered_at + DIALOG_EVENTS) {
            limb_key(monkey, SDLK_ESCAPE, false);
            limb_pump(monkey);
        }
    }
    close_window(arena, monkey);
    arena->visits++;
    arena->turns += progress.last_turn - progress.first_turn;
    arena->games_finished += progress.finished;
}
