#include "store/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void history_add_action(History *history, const char *text)
{
    const int size = (int)strlen(text) + 1;
    history->actions = memory_reserve(history->actions, &history->actions_capacity,
                                      history->actions_size + size, 1);
    memcpy(history->actions + history->actions_size, text, (size_t)size);
    history->actions_size += size;
    history->action_count++;
}

TurnStart *history_add_turn(History *history)
{
    history->turns = memory_reserve(history->turns, &history->turn_capacity,
                                    history->turn_count + 1, sizeof(TurnStart));
    return memset(&history->turns[history->turn_count++], 0, sizeof(TurnStart));
}

HistoryMark history_mark(const History *history)
{
    return (HistoryMark){history->action_count, history->actions_size, history->turn_count,
                         history->log.count};
}

void history_rewind(History *history, HistoryMark mark)
{
    history->action_count = mark.action_count;
    history->actions_size = mark.actions_size;
    history->turn_count = mark.turn_count;
    history->log.count = mark.event_count;
}

History history_copy(const History *history)
{
    History copy = *history;
    copy.actions = memory_copy(history->actions, history->actions_size, 1);
    copy.actions_capacity = history->actions_size;
    copy.turns = memory_copy(history->turns, history->turn_count, sizeof(TurnStart));
    copy.turn_capacity = history->turn_count;
    copy.log.events = memory_copy(history->log.events, history->log.count, sizeof(Event));
    copy.log.capacity = history->log.count;
    return copy;
}

void history_free(History *history)
{
    free(history->actions);
    free(history->turns);
    event_log_free(&history->log);
    *history = (History){0};
}
