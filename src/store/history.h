/* What has happened in a game: its actions as text, its events and the start of each turn. */
#pragma once

#include "core/event.h"
#include "core/game.h"

/* What a save may hold. Turns that start past their limit are played but not kept. */
enum { HISTORY_MAX_ACTIONS = 100000, HISTORY_MAX_EVENTS = 100000, HISTORY_MAX_TURNS = 1000 };

/* The game at the first decision of a turn, or where its dice were changed, and how much had
 * happened by then. */
typedef struct {
    int action_count;
    int event_count;
    Game game;
} TurnStart;

/* A zeroed one is empty. */
typedef struct {
    int action_count;
    char *actions; /* end to end, each with its NUL */
    int actions_size, actions_capacity;
    TurnStart *turns;
    int turn_count, turn_capacity;
    EventLog log;
} History;

/* How far a history had got. */
typedef struct {
    int action_count, actions_size, turn_count, event_count;
} HistoryMark;

void history_add_action(History *history, const char *text);
/* A zeroed turn start at the end, valid until the next is added. */
TurnStart *history_add_turn(History *history);
HistoryMark history_mark(const History *history);
/* Forgets all that was added since the mark. Until more is added, a later mark brings it back. */
void history_rewind(History *history, HistoryMark mark);
/* As far as both had got. */
HistoryMark history_earlier(HistoryMark a, HistoryMark b);
/* Makes `copy` the same as `history`, which it already is up to `same`. */
void history_catch_up(History *copy, const History *history, HistoryMark same);
History history_copy(const History *history);
void history_free(History *history);
