/* A player's answer to a prompt, and its text form:
 *     VERB PIECE... WORD... NUMBER... X,Y...        move a3 12.5,20 14,22.25
 * A token that is a piece's key is a piece. Points are in the table's unit. X,Y@3 is a point 3
 * above the table; one with no level is on that of the point before, or where the piece stands. */
#pragma once

#include <stddef.h>

#include "core/setup.h"
#include "geometry/course.h"

enum {
    ACTION_MAX_PIECES = 16,
    ACTION_MAX_WORDS = 2,
    ACTION_MAX_NUMBERS = 8,
    ACTION_MAX_POINTS = PATH_MAX_POINTS - 1, /* a path leaves out its start */
    ACTION_TEXT_SIZE = 2048
};

typedef struct {
    char verb[KEY_SIZE];
    int piece_count;
    PieceId pieces[ACTION_MAX_PIECES];
    int word_count;
    char words[ACTION_MAX_WORDS][KEY_SIZE];
    int number_count;
    int numbers[ACTION_MAX_NUMBERS];
    int point_count;
    Point points[ACTION_MAX_POINTS];
    uint32_t levels_given; /* a bit for each point that has a level */
    Length levels[ACTION_MAX_POINTS];
} Action;

/* `first` and `second` are left out where they are NO_PIECE. */
Action action_new(const char *verb, PieceId first, PieceId second);
void action_add_piece(Action *action, PieceId piece);
void action_add_word(Action *action, const char *word);
void action_add_number(Action *action, int number);
void action_add_point(Action *action, Point point);
/* Adds a point, giving its level only if that differs from the `implied` one. */
void action_add_place(Action *action, Place place, Length implied);
bool action_is(const Action *action, const char *verb);
bool action_has_word(const Action *action, const char *word);
Action action_without_word(const Action *action, const char *word);

/* Replaces its points with those of `path` after the start. */
void action_set_path(Action *action, const Path *path);

static inline bool action_gives_level(const Action *action, int point)
{
    return (action->levels_given >> (unsigned)point) & 1U;
}

/* The action's points, as a course from `start`; and the reverse. */
Course action_course(const Action *action, Place start);
void action_set_course(Action *action, const Course *course);
