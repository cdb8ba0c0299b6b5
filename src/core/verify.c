/* The invariants that hold in any game, whatever its rules. */
#include "core/floors.h"
#include "core/rules.h"

static bool verify_steps(State state, Error *err)
{
    const Game *game = state.game;
    if (game->result.over != (game->step_count == 0)) {
        return fail(err, ERR_BAD_INPUT, "A game must be either over or waiting at a step.");
    }
    for (int i = 0; i < game->step_count; i++) {
        const Step *step = &game->steps[i];
        const StepDef *def = step_def(state.setup, step->kind);
        if (!def || step->side == SIDE_NONE) {
            return fail(err, ERR_BAD_INPUT, "Step %d has no kind or no side.", i + 1);
        }
        const bool misplaced = i == game->step_count - 1 && !def->dialogue.prompt;
        if (misplaced || (def->verify && !def->verify(state, step))) {
            return fail(err, ERR_BAD_INPUT, "The step \"%s\" does not fit the rest of the game.",
                        def->name);
        }
    }
    return true;
}

static bool verify_piece(State state, PieceId id, Error *err)
{
    const Piece *piece = &state.game->pieces[id];
    const char *key = state_info(state, id)->key;
    if ((piece->presence == PRESENCE_CARRIED) != (piece->carrier != NO_PIECE) ||
        (piece->carrier && !state_on_table(state, piece->carrier))) {
        return fail(err, ERR_BAD_INPUT, "%s and its carrier do not agree.", key);
    }
    if (piece->presence == PRESENCE_ON_TABLE && !state.game->result.over &&
        !box_contains(table_box(&state.setup->table), piece->pose.at)) {
        return fail(err, ERR_BAD_INPUT, "%s stands beyond the table's edge.", key);
    }
    return piece->presence != PRESENCE_ON_TABLE ||
           floors_bear(&state.setup->table, pose_place(piece->pose)) ||
           fail(err, ERR_BAD_INPUT, "%s stands in the air: there is no floor at its level.", key);
}

bool state_verify(State state, Error *err)
{
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (!verify_piece(state, id, err)) {
            return false;
        }
    }
    if (!verify_steps(state, err)) {
        return false;
    }
    const RuleModule *modules[] = {&state.setup->system->module, &state.setup->scenario->module};
    for (int i = 0; i < COUNT_OF(modules); i++) {
        if (modules[i]->verify && !modules[i]->verify(state, err)) {
            return false;
        }
    }
    return true;
}
