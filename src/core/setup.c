#include "core/setup.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/rules.h"

Setup *setup_new(void)
{
    return memory_zeroed(1, sizeof(Setup));
}

void setup_free(Setup *setup)
{
    if (setup) {
        free(setup->system_data);
        free(setup->scenario_data);
        for (int i = 0; i < setup->text_count; i++) {
            free(setup->texts[i]);
        }
        free(setup->texts);
        free(setup);
    }
}

const char *setup_keep_text(Setup *setup, const char *text)
{
    setup->texts =
        memory_reserve(setup->texts, &setup->text_capacity, setup->text_count + 1, sizeof(char *));
    return setup->texts[setup->text_count++] = memory_copy(text, (int)strlen(text) + 1, 1);
}

PieceId setup_add_piece(Setup *setup, const PieceInfo *info, Error *err)
{
    if (setup->piece_count == MAX_PIECES) {
        error_set(err, ERR_LIMIT, "", "A game holds at most %d pieces.", MAX_PIECES);
        return NO_PIECE;
    }
    setup->pieces[++setup->piece_count] = *info;
    return setup->piece_count;
}

PieceId setup_find_piece(const Setup *setup, const char *key)
{
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        if (text_same_name(setup->pieces[id].key, key)) {
            return id;
        }
    }
    return NO_PIECE;
}

Side setup_find_side(const Setup *setup, const char *key)
{
    FOR_EACH_SIDE (side) {
        if (text_same_name(setup->sides[side].key, key)) {
            return side;
        }
    }
    return SIDE_NONE;
}

bool setup_same_unit(const Setup *setup, PieceId a, PieceId b)
{
    const PieceInfo *one = &setup->pieces[a];
    const PieceInfo *other = &setup->pieces[b];
    return a && (a == b || (piece_is_stand(one) && piece_is_stand(other) &&
                            one->side == other->side && one->unit == other->unit));
}

static const Option *find_option(const Setup *setup, const char *key)
{
    for (int i = 0; i < setup->option_count; i++) {
        if (text_equal(setup->options[i].def->key, key)) {
            return &setup->options[i];
        }
    }
    return NULL;
}

int setup_option(const Setup *setup, const char *key)
{
    const Option *option = find_option(setup, key);
    assert(option && "the rules asked for an option that they never declared");
    return option ? option->value : 0;
}

int setup_turn_limit(const Setup *setup)
{
    const Option *option = find_option(setup, "turn_limit");
    return option ? option->value : 0;
}

bool setup_leads(const Setup *setup, PieceId id)
{
    return !piece_is_stand(&setup->pieces[id]) || !setup_same_unit(setup, id - 1, id);
}

bool setup_fixes(const Setup *setup, PieceId id)
{
    return setup->scenario->heeds_placements && setup->plan.placements[id].placed;
}

bool setup_has_zones(const Setup *setup, Side side)
{
    return setup->scenario->heeds_zones && plan_next_zone(&setup->plan, side, NULL);
}

OptionText option_text(Option option)
{
    OptionText shown = {"off"};
    if (option.def->words) {
        TEXT_COPY(shown.text, option.def->words[option.value]);
    } else if (option.value || !option.def->zero_is_off) {
        TEXT_FORMAT(shown.text, "%d", option.value);
    }
    return shown;
}
