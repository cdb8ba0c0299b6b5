#include "match/match.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/action_text.h"
#include "match/autosave.h"

enum { VIEWER_COUNT = VIEWER_ALL + 1, QUICK_START_MOST_ACTIONS = 2000 };

/* An action that can be undone, and all as it was before. */
typedef struct {
    Game game;
    HistoryMark mark;
    Action action;
} Undo;

/* Where in the log each event that one viewer may see is. */
typedef struct {
    int *places;
    int count, capacity;
} EventIndex;

struct Match {
    Save *save;
    GivenDice given;
    EventIndex visible[VIEWER_COUNT];
    Undo *undos[MATCH_MAX_UNDO]; /* oldest first; those from `undo_count` on are for redo */
    int undo_count, redo_count;
    Autosaver *autosaver;  /* NULL while autosave is off */
    HistoryMark autosaved; /* how much of the history is as the autosaver last had it */
};

uint64_t match_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random random =
        random_new((uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec, (uint64_t)getpid());
    return random_next(&random);
}

/* Brings the indexes up to date with a log whose events before `from` have not changed. */
static void index_events(Match *match, int from)
{
    const EventLog *log = &match->save->history.log;
    for (Viewer viewer = VIEWER_PUBLIC; viewer <= VIEWER_ALL; viewer++) {
        EventIndex *index = &match->visible[viewer];
        while (index->count > 0 && index->places[index->count - 1] >= from) {
            index->count--;
        }
        for (int place = from; place < log->count; place++) {
            if (viewer_knows(viewer, log->events[place].secret_of)) {
                index->places =
                    memory_reserve(index->places, &index->capacity, index->count + 1, sizeof(int));
                index->places[index->count++] = place;
            }
        }
    }
}

Match *match_resume(Save *save)
{
    if (!save) {
        return NULL;
    }
    Match *match = memory_zeroed(1, sizeof *match);
    match->save = save;
    index_events(match, 0);
    return match;
}

/* It replaces any that was stored after the same action. */
static void store_position(Save *save)
{
    History *history = &save->history;
    if (history->turns && history->turn_count > 0 &&
        history->turns[history->turn_count - 1].action_count == history->action_count) {
        history->turn_count--;
    }
    if (history->turn_count < HISTORY_MAX_TURNS) {
        TurnStart *turn = history_add_turn(history);
        turn->action_count = history->action_count;
        turn->event_count = history->log.count;
        turn->game = save->game;
    }
}

static void note_turn_start(Save *save)
{
    const History *history = &save->history;
    const Game *game = &save->game;
    const Game *last = history->turn_count ? &history->turns[history->turn_count - 1].game : NULL;
    const bool noted = last && memcmp(last->turns, game->turns, sizeof game->turns) == 0;
    if (game->active && !noted) {
        store_position(save);
    }
}

static Save *begin(const Recipe *recipe, uint64_t seed, bool *sides_reversed, Error *err)
{
    Save *save = save_new(recipe, err);
    if (save) {
        Play play = {.setup = save->setup, .game = &save->game, .log = &save->history.log};
        save->seed = seed;
        play_begin(&play, seed);
        note_turn_start(save);
        *sides_reversed = play.sides_reversed;
    }
    return save;
}

Match *match_new(const Recipe *recipe, uint64_t seed, Error *err)
{
    bool sides_reversed = false;
    Save *save = begin(recipe, seed, &sides_reversed, err);
    if (sides_reversed) {
        Recipe swapped = *recipe; /* borrows the documents */
        recipe_swap_sides(&swapped);
        save_free(save);
        save = begin(&swapped, seed, &sides_reversed, err);
    }
    return match_resume(save);
}

Match *match_load(const char *path, Error *err)
{
    return match_resume(save_read(path, err));
}

Match *match_open(const Library *library, const char *game, uint64_t seed, Error *err)
{
    Recipe recipe;
    Save *save = NULL;
    if (!library_open(library, game, &recipe, &save, err)) {
        return NULL;
    }
    Match *match = save ? match_resume(save) : match_new(&recipe, seed, err);
    recipe_free(&recipe);
    return match;
}

Match *match_copy(const Match *match, Error *err)
{
    Save *save = save_new(&match->save->recipe, err);
    if (save) {
        save->setup->table.converted = match->save->setup->table.converted;
        save->seed = match->save->seed;
        memcpy(save->bot_seats, match->save->bot_seats, sizeof save->bot_seats);
        save->game = match->save->game;
        save->history = history_copy(&match->save->history);
    }
    return match_resume(save);
}

Match *match_continue(const char *folder, Error *notice)
{
    return match_resume(autosave_newest(folder, notice));
}

void match_free(Match *match)
{
    if (!match) {
        return;
    }
    autosaver_free(match->autosaver);
    match_forget_undo(match);
    for (int i = 0; i < VIEWER_COUNT; i++) {
        free(match->visible[i].places);
    }
    save_free(match->save);
    free(match);
}

const Setup *match_setup(const Match *match)
{
    return match->save->setup;
}

void match_show_unit(Match *match, Unit unit)
{
    Table *table = &match->save->setup->table;
    table->converted = unit != table->unit;
}

const Recipe *match_recipe(const Match *match)
{
    return &match->save->recipe;
}

State match_state(const Match *match)
{
    return (State){match->save->setup, &match->save->game};
}

void match_view(const Match *match, Viewer viewer, View *view)
{
    view_make(match_state(match), viewer, view);
}

Side match_decider(const Match *match)
{
    return game_decider(&match->save->game);
}

uint64_t match_seed(const Match *match)
{
    return match->save->seed;
}

int match_action_count(const Match *match)
{
    return match->save->history.action_count;
}

const History *match_history(const Match *match)
{
    return &match->save->history;
}

int match_event_count(const Match *match, Viewer viewer)
{
    return match->visible[viewer].count;
}

const Event *match_event(const Match *match, Viewer viewer, int index)
{
    assert(index >= 0 && index < match->visible[viewer].count);
    return &match->save->history.log.events[match->visible[viewer].places[index]];
}

static void request_autosave(Match *match)
{
    if (match->autosaver) {
        /* store_position may have replaced the last turn's start. */
        match->autosaved.turn_count = int_max(0, match->autosaved.turn_count - 1);
        autosaver_request(match->autosaver, match->save, match->autosaved);
        match->autosaved = history_mark(&match->save->history);
    }
}

static void push_undo(Match *match, const Undo *undo)
{
    if (match->undo_count == MATCH_MAX_UNDO) {
        free(match->undos[0]);
        memmove(match->undos, match->undos + 1, sizeof match->undos - sizeof(Undo *));
        match->undos[--match->undo_count] = NULL;
    }
    Undo **slot = &match->undos[match->undo_count++];
    free(*slot);
    *slot = memory_copy(undo, 1, sizeof *undo);
}

void match_forget_undo(Match *match)
{
    for (int i = 0; i < MATCH_MAX_UNDO; i++) {
        free(match->undos[i]);
        match->undos[i] = NULL;
    }
    match->undo_count = match->redo_count = 0;
}

bool match_apply(Match *match, const Action *action, Error *err)
{
    Save *save = match->save;
    const Undo before = {save->game, history_mark(&save->history), *action};
    Play play = {.setup = save->setup,
                 .game = &save->game,
                 .log = &save->history.log,
                 .given = &match->given};
    if (!play_apply(&play, &before.action, err)) {
        return false;
    }
    history_add_action(&save->history, action_text(save->setup, &before.action).text);
    note_turn_start(save);
    index_events(match, before.mark.event_count);
    match->redo_count = 0;
    if (play.sealed || game_decider(&before.game) != game_decider(&save->game)) {
        match->undo_count = 0;
    } else {
        push_undo(match, &before);
    }
    request_autosave(match);
    return true;
}

static bool view_as_decider(const Match *match, View *view, Error *err)
{
    if (!match_decider(match)) {
        return fail(err, ERR_REFUSED, "The game is over.");
    }
    match_view(match, viewer_of(match_decider(match)), view);
    return true;
}

/* A default or a bot's choice is promised to be legal, so a refusal is our mistake. */
static bool apply_promised(Match *match, const Action *action, const char *whose, Error *err)
{
    Error refusal;
    return match_apply(match, action, &refusal) ||
           fail(err, ERR_INTERNAL, "%s, \"%s\", was refused: %s", whose,
                action_text(match_setup(match), action).text, refusal.message);
}

bool match_apply_usual(Match *match, Error *err)
{
    View view;
    Prompt prompt;
    if (!view_as_decider(match, &view, err)) {
        return false;
    }
    view_prompt(&view, &prompt);
    return apply_promised(match, &prompt.usual, "The default action", err);
}

bool match_apply_bot(Match *match, BotKind bot, Random *random, Error *err)
{
    View view;
    if (!view_as_decider(match, &view, err)) {
        return false;
    }
    const Action action = bot_choose(bot, &view, random).action;
    return apply_promised(match, &action, "The bot's action", err);
}

bool match_quick_start(Match *match, Error *err)
{
    for (int played = 0; match_decider(match) && !match->save->game.active; played++) {
        if (played == QUICK_START_MOST_ACTIONS) {
            return fail(err, ERR_INTERNAL, "The default actions never finish the set-up.");
        }
        Random random = match_bot_random(match);
        if (match_bot_sits(match, match_decider(match))
                ? !match_apply_bot(match, BOT_VETERAN, &random, err)
                : !match_apply_usual(match, err)) {
            return false;
        }
    }
    return true;
}

bool match_can_undo(const Match *match)
{
    return match->undo_count > 0;
}

bool match_can_redo(const Match *match)
{
    return match->redo_count > 0;
}

bool match_undo(Match *match)
{
    if (!match_can_undo(match)) {
        return false;
    }
    const Undo *undo = match->undos[--match->undo_count];
    match->redo_count++;
    match_jump(match, &undo->game, undo->mark);
    request_autosave(match);
    return true;
}

bool match_redo(Match *match)
{
    /* The action rolled nothing, so playing it again gives the same game and the same events. */
    const int left = match->redo_count - 1;
    if (left < 0 || !match_apply(match, &match->undos[match->undo_count]->action, NULL)) {
        return false;
    }
    match->redo_count = left;
    return true;
}

void match_give_dice(Match *match, const int *faces, int count)
{
    match->given = (GivenDice){.faces = faces, .count = count};
}

void match_reseed(Match *match, uint64_t seed)
{
    match->save->game.generator = random_new(seed, 0);
    match->undo_count = 0;
    match->redo_count = 0;
    if (match_decider(match)) {
        store_position(match->save); /* or a replay could not repeat the dice from here */
    }
}

void match_jump(Match *match, const Game *game, HistoryMark mark)
{
    History *history = &match->save->history;
    const int unchanged = int_min(history->log.count, mark.event_count);
    match->save->game = *game;
    match->autosaved = history_earlier(match->autosaved, mark);
    history_rewind(history, mark);
    index_events(match, unchanged);
}

void match_branch(Match *match, HistoryMark old_end)
{
    Save *save = match->save;
    EventLog *log = &save->history.log;
    const int unchanged = log->count;
    for (int i = unchanged; i < old_end.event_count; i++) {
        if (text_equal(log->events[i].type, UMPIRE_EVENT)) {
            log->events[i].motion = MOTION_NONE;
            if (text_equal(log->events[i].rule, UMPIRE_RULE)) {
                TEXT_COPY(log->events[i].detail, "This has since been taken back");
            }
            log->events[log->count++] = log->events[i];
        }
    }
    const int dropped = old_end.action_count - save->history.action_count;
    Play play = {.setup = save->setup, .game = &save->game, .log = log};
    Event *event = play_event(&play, UMPIRE_EVENT, SIDE_NONE, UMPIRE_REWIND_RULE,
                              "The umpire takes back %d action%s", dropped, text_plural(dropped));
    event_detail(event, "The dice from here are new");
    event_text(event, "ruling", "rewind");
    event_number(event, "actions", dropped);
    index_events(match, unchanged);
    /* The log only grows by rewinding, so each try at one roll gets other dice. */
    Random fresh = random_new(save->game.generator.state, (uint64_t)log->count);
    match_reseed(match, random_next(&fresh));
    request_autosave(match);
}

bool match_bot_sits(const Match *match, Side side)
{
    return side && match->save->bot_seats[side];
}

void match_seat_bot(Match *match, Side side, bool sits)
{
    match->save->bot_seats[side] = sits;
    request_autosave(match);
}

void match_seat_like(Match *match, const Match *other, bool swapped)
{
    FOR_EACH_SIDE (side) {
        match_seat_bot(match, side, match_bot_sits(other, swapped ? side_other(side) : side));
    }
}

Random match_bot_random(const Match *match)
{
    /* Stream 0 is the dice's. Secret choices are not counted, so they cannot sway the result. */
    return random_new(match->save->seed,
                      UINT64_MAX - (uint64_t)match_event_count(match, VIEWER_PUBLIC));
}

bool match_save(const Match *match, const char *path, Error *err)
{
    return save_write(match->save, path, err);
}

bool match_start_autosave(Match *match, const char *folder, Error *err)
{
    autosaver_free(match->autosaver);
    match->autosaver = autosaver_new(folder, err);
    if (match_action_count(match) > 0) {
        request_autosave(match);
    }
    return match->autosaver != NULL;
}

bool match_autosave_healthy(const Match *match, Error *err)
{
    return !match->autosaver || autosaver_healthy(match->autosaver, err);
}

bool match_flush_autosave(Match *match, Error *err)
{
    if (!match->autosaver) {
        return true;
    }
    autosaver_wait(match->autosaver);
    if (!autosaver_healthy(match->autosaver, NULL)) {
        /* Room may have been made on the disk since. */
        request_autosave(match);
        autosaver_wait(match->autosaver);
    }
    return autosaver_healthy(match->autosaver, err);
}
