#include "core/action_text.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { TOKEN_SIZE = 64 };

ActionText action_text(const Setup *setup, const Action *action)
{
    ActionText line;
    TEXT_COPY(line.text, action->verb);
    for (int i = 0; i < action->piece_count; i++) {
        TEXT_APPEND(line.text, " %s", setup->pieces[action->pieces[i]].key);
    }
    for (int i = 0; i < action->word_count; i++) {
        TEXT_APPEND(line.text, " %s", action->words[i]);
    }
    for (int i = 0; i < action->number_count; i++) {
        TEXT_APPEND(line.text, " %d", action->numbers[i]);
    }
    for (int i = 0; i < action->point_count; i++) {
        TEXT_APPEND(line.text, " %.10g,%.10g",
                    length_to_units(action->points[i].x, setup->table.unit),
                    length_to_units(action->points[i].y, setup->table.unit));
        if (action_gives_level(action, i)) {
            TEXT_APPEND(line.text, "@%.10g", length_to_units(action->levels[i], setup->table.unit));
        }
    }
    return line;
}

static const char *skip_spaces(const char *text)
{
    while (isspace((unsigned char)*text)) {
        text++;
    }
    return text;
}

static bool joins(char letter)
{
    return letter == ',' || letter == '@';
}

/* Takes the next token, in lower case, off `*line`. Spaces round a comma or an @ do not end it. */
static bool take_token(const char **line, char token[TOKEN_SIZE], Error *err)
{
    size_t length = 0;
    const char *at = skip_spaces(*line);
    while (*at && !isspace((unsigned char)*at)) {
        if (length == TOKEN_SIZE - 1) {
            return fail(err, ERR_SYNTAX, "A word or point is longer than %d bytes.",
                        TOKEN_SIZE - 1);
        }
        const char letter = *at++;
        token[length++] = (char)tolower((unsigned char)letter);
        if (joins(letter) || joins(*skip_spaces(at))) {
            at = skip_spaces(at);
        }
    }
    token[length] = '\0';
    *line = skip_spaces(at);
    return true;
}

static bool has_room(int count, int most, const char *what, const char *token, Error *err)
{
    return count < most ||
           fail(err, ERR_SYNTAX, "\"%s\" is one too many: an action has at most %d %s.", token,
                most, what);
}

static bool check_word(const char *token, Error *err)
{
    const size_t length = strspn(token, "abcdefghijklmnopqrstuvwxyz0123456789-_");
    if (!isalpha((unsigned char)token[0]) || token[length] || length >= KEY_SIZE) {
        return fail(err, ERR_SYNTAX,
                    "\"%s\" is not a piece, a word, a whole number or a point X,Y.", token);
    }
    return true;
}

/* Takes a decimal number off `*text`. */
static bool take_decimal(const char **text, double *value)
{
    const char *start = *text;
    char *end = NULL;
    *value = strtod(start, &end);
    *text = end;
    return end > start && end <= start + strspn(start, "0123456789+-.");
}

static bool read_point(const char *token, Unit unit, Action *action, Error *err)
{
    const char *rest = token;
    double x = 0;
    double y = 0;
    double level = 0;
    const bool has_level = strchr(token, '@') != NULL;
    if (!take_decimal(&rest, &x) || *rest++ != ',' || !take_decimal(&rest, &y) ||
        *rest != (has_level ? '@' : '\0')) {
        return fail(err, ERR_SYNTAX, "\"%s\" is not a point. Write X,Y, such as 12.5,20.", token);
    }
    rest += has_level;
    if (has_level && (!take_decimal(&rest, &level) || *rest || level < 0)) {
        return fail(err, ERR_SYNTAX,
                    "\"%s\" has no height after its @. Write 0 or more, such as 12.5,20@3.", token);
    }
    const double farthest = length_to_units(LENGTH_LIMIT, unit);
    if (fabs(x) > farthest || fabs(y) > farthest || level > farthest) {
        return fail(err, ERR_SYNTAX, "\"%s\" is far beyond any table.", token);
    }
    const Place place = {{length_from_units(x, unit), length_from_units(y, unit)},
                         length_from_units(level, unit)};
    action_add_place(action, place, has_level ? -1 : 0);
    return true;
}

static bool read_argument(const Setup *setup, const char *token, Action *action, Error *err)
{
    const PieceId piece = setup_find_piece(setup, token);
    const bool negative = token[0] == '-';
    uint64_t number = 0;
    if (piece) {
        if (!has_room(action->piece_count, ACTION_MAX_PIECES, "pieces", token, err)) {
            return false;
        }
        action_add_piece(action, piece);
    } else if (strchr(token, ',')) {
        if (!has_room(action->point_count, ACTION_MAX_POINTS, "points", token, err) ||
            !read_point(token, setup->table.unit, action, err)) {
            return false;
        }
    } else if (text_to_number(token + negative, INT_MAX, &number)) {
        if (!has_room(action->number_count, ACTION_MAX_NUMBERS, "numbers", token, err)) {
            return false;
        }
        action_add_number(action, negative ? -(int)number : (int)number);
    } else {
        if (!check_word(token, err) ||
            !has_room(action->word_count, ACTION_MAX_WORDS, "words", token, err)) {
            return false;
        }
        action_add_word(action, token);
    }
    return true;
}

bool action_parse(const Setup *setup, const char *line, Action *action, Error *err)
{
    if (line[text_valid_length(line)]) {
        return fail(err, ERR_SYNTAX, "The line is not UTF-8 text.");
    }
    char token[TOKEN_SIZE];
    if (!take_token(&line, token, err)) {
        return false;
    }
    if (!check_word(token, NULL)) {
        return fail(err, ERR_SYNTAX, "An action begins with a verb, not \"%s\".", token);
    }
    Action parsed = action_new(token, NO_PIECE, NO_PIECE);
    while (*line) {
        if (!take_token(&line, token, err) || !read_argument(setup, token, &parsed, err)) {
            return false;
        }
    }
    *action = parsed;
    return true;
}
