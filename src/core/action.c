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

void action_add_place(Action *action, Place place, Length implied)
{
    action_add_point(action, place.at);
    if (place.level != implied) {
        action->levels_given |= 1U << (unsigned)(action->point_count - 1);
        action->levels[action->point_count - 1] = place.level;
    }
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

Action action_without_word(const Action *action, const char *word)
{
    Action rest = *action;
    memset(rest.words, 0, sizeof rest.words);
    rest.word_count = 0;
    for (int i = 0; i < action->word_count; i++) {
        if (!text_same_name(action->words[i], word)) {
            action_add_word(&rest, action->words[i]);
        }
    }
    return rest;
}

void action_set_path(Action *action, const Path *path)
{
    Course course = course_from((Place){.at = path->points[0]});
    course_walk(&course, path);
    action_set_course(action, &course);
}

Course action_course(const Action *action, Place start)
{
    Course course = course_from(start);
    for (int i = 0; i < action->point_count; i++) {
        const Length level =
            action_gives_level(action, i) ? action->levels[i] : course_end(&course).level;
        course_add(&course, (Place){action->points[i], level});
    }
    return course;
}

void action_set_course(Action *action, const Course *course)
{
    memset(action->points, 0, sizeof action->points);
    memset(action->levels, 0, sizeof action->levels);
    action->point_count = 0;
    action->levels_given = 0;
    for (int i = 1; i < course->count; i++) {
        action_add_place(action, course->places[i], course->places[i - 1].level);
    }
}
