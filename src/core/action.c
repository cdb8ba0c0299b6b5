#include "core/action.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

Action action_new(const char *verb, PieceId first, PieceId second)
{
    Action action = {0};
    TEXT_COPY(action.verb, verb);
    if (first) {
        action_add_piece(&action, first);
    }
    if (second) {
        action_add_piece(&action, second);
    }
    return action;
}

void action_add_piece(Action *action, PieceId piece)
{
    assert(action->piece_count < ACTION_MAX_PIECES);
    action->pieces[action->piece_count++] = piece;
}

void action_add_word(Action *action, const char *word)
{
    assert(action->word_count < ACTION_MAX_WORDS);
    text_copy(action->words[action->word_count++], KEY_SIZE, word);
}

void action_add_number(Action *action, int number)
{
    assert(action->number_count < ACTION_MAX_NUMBERS);
    action->numbers[action->number_count++] = number;
}

void action_add_point(Action *action, Point point)
{
    assert(action->point_count < ACTION_MAX_POINTS);
    action->points[action->point_count++] = point;
}

bool action_is(const Action *action, const char *verb)
{
    return text_same_name(action->verb, verb);
}

bool action_has_word(const Action *action, const char *word)
{
    for (int i = 0; i < action->word_count; i++) {
        if (text_same_name(action->words[i], word)) {
            return true;
        }
    }
    return false;
}

Path action_path(const Action *action, Point start)
{
    Path path = path_from(start);
    for (int i = 0; i < action->point_count; i++) {
        path_add(&path, action->points[i]);
    }
    return path;
}

void action_set_path(Action *action, const Path *path)
{
    memset(action->points, 0, sizeof action->points);
    action->point_count = 0;
    for (int i = 1; i < path->count; i++) {
        action_add_point(action, path->points[i]);
    }
}
