#include "fuzz/readers/mutate_game.h"

#include <string.h>

#include "base/text.h"
#include "core/rules.h"
#include "geometry/angle.h"

enum { REPAIRS_TRIED = 40 };

typedef struct {
    const Setup *setup;
    Game *game;
    Random *random;
    PieceId focus; /* whom most changes concern */
} Meddler;

static int draw(const Meddler *meddler, int bound)
{
    return random_below(meddler->random, bound);
}

static PieceId any_piece(const Meddler *meddler)
{
    const int count = meddler->setup->piece_count;
    const int lot = draw(meddler, 4);
    /* A scenario's own pieces come last. */
    return lot == 0   ? meddler->focus
           : lot == 1 ? int_max(1, count - draw(meddler, 6))
                      : 1 + draw(meddler, count);
}

static int any_number(const Meddler *meddler, int low, int high)
{
    const int numbers[] = {low, high, low + draw(meddler, high - low + 1),
                           int_clamp(draw(meddler, 7), low, high)};
    return numbers[draw(meddler, COUNT_OF(numbers))];
}

static Point any_point(const Meddler *meddler)
{
    const Table *table = &meddler->setup->table;
    const Point near = meddler->game->pieces[any_piece(meddler)].pose.at;
    const Point points[] = {
        near,
        {near.x + draw(meddler, inches(4)) - inches(2), near.y + draw(meddler, inches(2))},
        {any_number(meddler, 0, table->width), any_number(meddler, 0, table->depth)},
        {any_number(meddler, -LENGTH_LIMIT, LENGTH_LIMIT), LENGTH_LIMIT}};
    return points[draw(meddler, COUNT_OF(points))];
}

static void change_set(const Meddler *meddler, PieceSet *set)
{
    const int lot = draw(meddler, 6);
    if (lot < 2) {
        *set = (PieceSet){0};
    }
    const PieceId first = any_piece(meddler);
    const int added = lot == 0 ? 0 : lot == 5 ? draw(meddler, MAX_PIECES) : 1;
    for (PieceId id = first; id < first + added && id <= meddler->setup->piece_count; id++) {
        piece_set_add(set, id);
    }
}

static void change_record(const Meddler *meddler, const Fields *fields, void *record);

static void change_value(const Meddler *meddler, const Field *field, void *value)
{
    static const char *const TEXTS[] = {"", "sword", "bow", "shield", "fist", "no-such-thing"};
    switch (field->type) {
    case FIELD_BOOL:
        *(bool *)value = !*(bool *)value;
        break;
    case FIELD_INT:
    case FIELD_LENGTH:
    case FIELD_NAME:
        *(int *)value = any_number(meddler, field->low, field->high);
        break;
    case FIELD_TEXT:
        text_copy(value, field->size, TEXTS[draw(meddler, COUNT_OF(TEXTS))]);
        break;
    case FIELD_SIDE:
        *(Side *)value = (Side)draw(meddler, SIDE_SLOTS);
        break;
    case FIELD_PIECE:
        *(PieceId *)value = draw(meddler, 5) ? any_piece(meddler) : NO_PIECE;
        break;
    case FIELD_PIECE_SET:
        change_set(meddler, value);
        break;
    case FIELD_POINT:
        *(Point *)value = any_point(meddler);
        break;
    case FIELD_PATH:
        *(Path *)value = (Path){.count = draw(meddler, 2), .points = {any_point(meddler)}};
        break;
    case FIELD_RECORD:
        change_record(meddler, field->record, value);
        break;
    }
}

static void change_record(const Meddler *meddler, const Fields *fields, void *record)
{
    const Field *field = NULL;
    for (int i = 0, total = 0; i < fields->count; i++) {
        const int weight =
            fields->fields[i].type == FIELD_RECORD ? fields->fields[i].record->count / 2 + 1 : 1;
        total += weight;
        field = draw(meddler, total) < weight ? &fields->fields[i] : field;
    }
    if (!field) {
        return;
    }
    const int index = field->shape == FIELD_PER_PIECE  ? meddler->focus
                      : field->shape == FIELD_PER_SIDE ? SIDE_FIRST + draw(meddler, 2)
                      : field->shape == FIELD_ARRAY ? draw(meddler, 1 + draw(meddler, field->count))
                                                    : 0;
    if (field->shape == FIELD_SINGLE || index < field->count) {
        change_value(meddler, field,
                     (unsigned char *)record + field->offset + (size_t)index * field->size);
    }
}

static void change_locals(const Meddler *meddler, Step *step)
{
    change_record(meddler, &step_def(meddler->setup, step->kind)->locals, step->locals);
}

/* Takes out a step, or puts one in, or both. */
static void change_stack(const Meddler *meddler)
{
    Game *game = meddler->game;
    const int lot = draw(meddler, 4);
    if (lot < 2 && game->step_count > 1) {
        Step *step = &game->steps[1 + draw(meddler, --game->step_count)];
        memmove(step, step + 1, (size_t)(&game->steps[game->step_count] - step) * sizeof *step);
    }
    if (lot > 0 && game->step_count < GAME_MAX_STEPS) {
        int kinds = 0;
        while (step_def(meddler->setup, kinds)) {
            kinds++;
        }
        Step *step =
            &game->steps[game->step_count - draw(meddler, int_min(2, game->step_count + 1))];
        memmove(step + 1, step, (size_t)(&game->steps[game->step_count++] - step) * sizeof *step);
        *step = (Step){.kind = draw(meddler, kinds), .side = (Side)(SIDE_FIRST + draw(meddler, 2))};
        for (int i = draw(meddler, 6); i > 0; i--) {
            change_locals(meddler, step);
        }
    }
}

static void change_piece(const Meddler *meddler)
{
    Piece *piece = &meddler->game->pieces[meddler->focus];
    *piece = (Piece){.presence = (Presence)draw(meddler, PRESENCE_GONE + 1), .pose = piece->pose};
    piece->carrier = piece->presence == PRESENCE_CARRIED ? any_piece(meddler) : NO_PIECE;
    if (draw(meddler, 2)) {
        piece->pose.at = any_point(meddler);
        piece->pose.heading = any_number(meddler, -ANGLE_FULL_TURN, ANGLE_FULL_TURN);
        piece->pose.level = meddler->game->pieces[any_piece(meddler)].pose.level;
    }
    if (piece->carrier && draw(meddler, 2)) {
        piece->seat = any_point(meddler);
    }
}

static void change_turn(const Meddler *meddler)
{
    Game *game = meddler->game;
    const Side side = (Side)(SIDE_FIRST + draw(meddler, 2));
    switch (draw(meddler, 5)) {
    case 0:
        game->active = (Side)draw(meddler, SIDE_SLOTS);
        break;
    case 1:
        game->turns[side] = any_number(meddler, 0, GAME_MAX_TURN);
        break;
    case 2:
        game->phase = draw(meddler, meddler->setup->system->phase_count);
        break;
    case 3:
        game->result = (Result){.over = true, .winner = (Side)draw(meddler, SIDE_SLOTS)};
        game->step_count = 0;
        break;
    default:
        game->steps[draw(meddler, int_max(1, game->step_count))].side = side;
    }
}

static void change_anything(const Meddler *meddler)
{
    Game *game = meddler->game;
    const int lot = draw(meddler, 16);
    if (lot < 4) {
        change_record(meddler, &meddler->setup->system->module.state, game->system);
    } else if (lot < 6) {
        change_record(meddler, &meddler->setup->scenario->module.state, game->scenario);
    } else if (lot < 9) {
        change_piece(meddler);
    } else if (lot < 12 && game->step_count) {
        const int depth = draw(meddler, 1 + draw(meddler, game->step_count));
        change_locals(meddler, &game->steps[game->step_count - 1 - depth]);
    } else if (lot < 15) {
        change_stack(meddler);
    } else {
        change_turn(meddler);
    }
}

/* Often one that the steps are about. */
static PieceId find_focus(const Meddler *meddler)
{
    PieceId focus = 1 + draw(meddler, meddler->setup->piece_count);
    int seen = 1;
    for (int i = 0; i < meddler->game->step_count; i++) {
        const Step *step = &meddler->game->steps[i];
        const Fields *locals = &step_def(meddler->setup, step->kind)->locals;
        for (int f = 0; f < locals->count; f++) {
            const Field *field = &locals->fields[f];
            const void *value = step->locals + field->offset;
            const PieceId id = field->type == FIELD_PIECE       ? *(const PieceId *)value
                               : field->type == FIELD_PIECE_SET ? piece_set_next(value, NO_PIECE)
                                                                : NO_PIECE;
            focus = id && draw(meddler, ++seen) == 0 ? id : focus;
        }
    }
    return focus;
}

void mutate_game(const Setup *setup, Game *game, Random *random)
{
    Meddler meddler = {setup, game, random, 1};
    meddler.focus = find_focus(&meddler);
    meddler.focus = draw(&meddler, 2) ? meddler.focus : any_piece(&meddler);
    change_anything(&meddler);
    const Game changed = *game;
    for (int i = 0; i < REPAIRS_TRIED && !state_verify((State){setup, game}, NULL); i++) {
        *game = changed;
        for (int more = draw(&meddler, 3); more >= 0; more--) {
            change_anything(&meddler);
        }
    }
}
