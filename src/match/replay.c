#include "match/replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_same.h"
#include "base/memory.h"
#include "base/text.h"
#include "core/action_text.h"
#include "store/game_json.h"

/* A point between two actions. */
typedef struct {
    HistoryMark mark;
    const Game *base; /* the stored position that it is reached from */
    int base_action;
    Side secret_of; /* it lies in the midst of that side's secret choices */
    ReplayTurn turn;
} Stop;

struct Replay {
    Match *match;
    History whole; /* shares the match's arrays, to which nothing is added meanwhile */
    int *offsets;  /* of each action's text, and of the end */
    Game first, last;
    int gaps;

    Stop *stops;
    int stop_count, stop_capacity;
    Viewer viewer;
    int *seen; /* the stops that the viewer may know of */
    int seen_count;
    int at; /* among `stops` */
};

static bool play_action(const Replay *replay, Play *play, int index)
{
    Action action;
    return action_parse(play->setup, replay->whole.actions + replay->offsets[index], &action,
                        NULL) &&
           play_apply(play, &action, NULL);
}

static Side secret_chooser(const Setup *setup, const Game *game)
{
    View view;
    Prompt prompt;
    if (game->active) {
        return SIDE_NONE; /* only a set-up has secret prompts, and making a prompt is slow */
    }
    view_make((State){setup, game}, VIEWER_PUBLIC, &view);
    view_prompt(&view, &prompt);
    return prompt.secret ? prompt.side : SIDE_NONE;
}

/* `stop` needs only its counts and its base. */
static void add_stop(Replay *replay, Stop stop, const Game *game)
{
    stop.mark.actions_size = replay->offsets[stop.mark.action_count];
    stop.secret_of = secret_chooser(match_setup(replay->match), game);
    stop.turn = (ReplayTurn){game_turn(game), game->active, false};
    replay->stops =
        memory_reserve(replay->stops, &replay->stop_capacity, replay->stop_count + 1, sizeof stop);
    replay->stops[replay->stop_count++] = stop;
}

/* The generator is left out: where the dice were changed, the position was stored. */
static bool same_position(const Setup *setup, Game *played, const Game *stored)
{
    played->generator = stored->generator;
    cJSON *one = game_json((State){setup, played}), *other = game_json((State){setup, stored});
    const bool same = json_same(one, other);
    cJSON_Delete(one);
    cJSON_Delete(other);
    return same;
}

/* Words may have been mended since, and a rewind adds to the log with no action. */
static bool same_events(const EventLog *played, const Event *stored, int stored_count)
{
    bool same = played->count <= stored_count;
    for (int i = 0; same && i < stored_count; i++) {
        const Event *event = i < played->count ? &played->events[i] : NULL;
        same = text_equal(stored[i].type, event ? event->type : UMPIRE_EVENT) &&
               (!event || (event->die_count == stored[i].die_count &&
                           memcmp(event->dice, stored[i].dice, sizeof event->dice) == 0));
    }
    return same;
}

/* Adds a stop after each action between two stored positions, if they lead from one to the other.
 */
static bool add_actions(Replay *replay, const Stop *from, const Stop *to)
{
    const int kept = replay->stop_count;
    EventLog log = {0};
    Game game = *from->base;
    Play play = {.setup = match_setup(replay->match), .game = &game, .log = &log};
    Stop stop = *from;
    bool repeats = true;
    while (repeats && stop.mark.action_count < to->mark.action_count) {
        repeats = play_action(replay, &play, stop.mark.action_count++);
        stop.mark.event_count = from->mark.event_count + log.count;
        if (stop.mark.action_count < to->mark.action_count) {
            add_stop(replay, stop, &game);
        }
    }
    repeats = repeats && same_position(play.setup, &game, to->base) &&
              same_events(&log, replay->whole.log.events + from->mark.event_count,
                          to->mark.event_count - from->mark.event_count);
    replay->stop_count = repeats ? replay->stop_count : kept;
    event_log_free(&log);
    return repeats;
}

/* The game's beginning is not stored, but made again from its seed. */
static Stop begin_again(Replay *replay)
{
    EventLog log = {0};
    play_begin(&(Play){.setup = match_setup(replay->match), .game = &replay->first, .log = &log},
               match_seed(replay->match));
    const Stop stop = {{.event_count = int_min(log.count, replay->whole.log.count)},
                       .base = &replay->first};
    event_log_free(&log);
    return stop;
}

/* With `index` past the stored turns, the end of the game. */
static Stop stored_stop(const Replay *replay, int index)
{
    const History *whole = &replay->whole;
    if (index == whole->turn_count) {
        return (Stop){history_mark(whole), &replay->last, .base_action = whole->action_count};
    }
    const TurnStart *turn = &whole->turns[index];
    return (Stop){{turn->action_count, 0, index + 1, turn->event_count},
                  &turn->game,
                  .base_action = turn->action_count};
}

static void find_stops(Replay *replay)
{
    Stop from = begin_again(replay);
    for (int i = 0; i <= replay->whole.turn_count; i++) {
        const Stop to = stored_stop(replay, i);
        if (to.mark.action_count > from.mark.action_count) {
            add_stop(replay, from, from.base);
            if (to.mark.event_count < from.mark.event_count || !add_actions(replay, &from, &to)) {
                replay->gaps++;
                replay->stop_count -= from.base == &replay->first;
            }
        }
        from = to;
    }
    add_stop(replay, from, from.base);
}

/* A secret prompt's first stop is public, since all saw that it was asked. */
static void label_stops(Replay *replay)
{
    for (int i = replay->stop_count - 1; i >= 0; i--) {
        Stop *stop = &replay->stops[i];
        const bool is_end = i == 0 || i == replay->stop_count - 1;
        stop->secret_of =
            !is_end && stop[-1].secret_of == stop->secret_of ? stop->secret_of : SIDE_NONE;
        stop->turn.begins = i == 0 || stop->mark.turn_count != stop[-1].mark.turn_count;
    }
}

Replay *replay_new(Match *match, Viewer viewer)
{
    Replay *replay = memory_zeroed(1, sizeof *replay);
    const History *whole = match_history(match);
    replay->match = match;
    replay->whole = *whole;
    replay->last = *match_state(match).game;
    replay->offsets = memory_zeroed((size_t)whole->action_count + 1, sizeof(int));
    for (int i = 0; i < whole->action_count; i++) {
        replay->offsets[i + 1] =
            replay->offsets[i] + (int)strlen(whole->actions + replay->offsets[i]) + 1;
    }
    find_stops(replay);
    label_stops(replay);
    replay->seen = memory_zeroed((size_t)replay->stop_count, sizeof(int));
    replay->at = replay->stop_count - 1;
    replay_view_as(replay, viewer);
    return replay;
}

static void go_to(Replay *replay, int index)
{
    const Stop *now = &replay->stops[replay->at], *stop = &replay->stops[index];
    const bool onward = now->base == stop->base && replay->at <= index;
    Game game = onward ? *match_state(replay->match).game : *stop->base;
    EventLog log = {0};
    Play play = {.setup = match_setup(replay->match), .game = &game, .log = &log};
    for (int i = onward ? now->mark.action_count : stop->base_action; i < stop->mark.action_count;
         i++) {
        play_action(replay, &play, i);
    }
    event_log_free(&log);
    match_jump(replay->match, &game, stop->mark);
    replay->at = index;
}

static void discard(Replay *replay)
{
    free(replay->offsets);
    free(replay->stops);
    free(replay->seen);
    free(replay);
}

void replay_close(Replay *replay)
{
    if (replay) {
        go_to(replay, replay->stop_count - 1);
        discard(replay);
    }
}

void replay_play_on(Replay *replay)
{
    if (replay->at < replay->stop_count - 1) {
        match_branch(replay->match, history_mark(&replay->whole));
    }
    discard(replay);
}

Viewer replay_usual_viewer(const Match *match)
{
    return match_decider(match) ? VIEWER_PUBLIC : VIEWER_ALL;
}

Viewer replay_viewer(const Replay *replay)
{
    return replay->viewer;
}

void replay_view_as(Replay *replay, Viewer viewer)
{
    replay->viewer = viewer;
    replay->seen_count = 0;
    for (int i = 0; i < replay->stop_count; i++) {
        if (viewer_knows(viewer, replay->stops[i].secret_of)) {
            replay->seen[replay->seen_count++] = i;
        }
    }
    replay_seek(replay, replay_position(replay));
}

int replay_stop_count(const Replay *replay)
{
    return replay->seen_count;
}

int replay_position(const Replay *replay)
{
    int position = int_min(replay->at, replay->seen_count - 1);
    while (replay->seen[position] > replay->at) {
        position--;
    }
    return position;
}

void replay_seek(Replay *replay, int stop)
{
    go_to(replay, replay->seen[int_clamp(stop, 0, replay->seen_count - 1)]);
}

ReplayTurn replay_turn(const Replay *replay, int stop)
{
    return replay->stops[replay->seen[stop]].turn;
}

int replay_next_turn(const Replay *replay, int direction)
{
    const int last = replay->seen_count - 1;
    int stop = int_clamp(replay_position(replay) + direction, 0, last);
    while (stop > 0 && stop < last && !replay_turn(replay, stop).begins) {
        stop += direction;
    }
    return stop;
}

int replay_last_roll(const Replay *replay)
{
    int event = replay->stops[replay->at].mark.event_count - 1;
    while (event >= 0 && !replay->whole.log.events[event].die_count) {
        event--;
    }
    int stop = replay_position(replay);
    while (stop >= 0 && replay->stops[replay->seen[stop]].mark.event_count > event) {
        stop--;
    }
    return stop;
}

int replay_gaps(const Replay *replay)
{
    return replay->gaps;
}
