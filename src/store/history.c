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

HistoryMark history_earlier(HistoryMark a, HistoryMark b)
{
    return (HistoryMark){
        int_min(a.action_count, b.action_count), int_min(a.actions_size, b.actions_size),
        int_min(a.turn_count, b.turn_count), int_min(a.event_count, b.event_count)};
}

static void *copy_tail(void *to, int *capacity, const void *from, int first, int count, size_t size)
{
    if (count <= first) {
        return to;
    }
    char *bytes = memory_reserve(to, capacity, count, size);
    memcpy(bytes + (size_t)first * size, (const char *)from + (size_t)first * size,
           (size_t)(count - first) * size);
    return bytes;
}

void history_catch_up(History *copy, const History *history, HistoryMark same)
{
    copy->actions = copy_tail(copy->actions, &copy->actions_capacity, history->actions,
                              same.actions_size, history->actions_size, 1);
    copy->turns = copy_tail(copy->turns, &copy->turn_capacity, history->turns, same.turn_count,
                            history->turn_count, sizeof(TurnStart));
    copy->log.events = copy_tail(copy->log.events, &copy->log.capacity, history->log.events,
                                 same.event_count, history->log.count, sizeof(Event));
    history_rewind(copy, history_mark(history));
}

History history_copy(const History *history)
{
    History copy = {0};
    history_catch_up(&copy, history, (HistoryMark){0});
    return copy;
}

void history_free(History *history)
{
    free(history->actions);
    free(history->turns);
    event_log_free(&history->log);
    *history = (History){0};
}
