/* The invariants that hold in any game, whatever its rules. */
#include "core/floors.h"
#include "core/rules.h"

/* The rest of the stack is for what the next action may push. */
enum { MOST_STEPS_WAITING = 20 };
enum { FARTHEST_SEAT = 24 * LENGTH_INCH };

static bool repeats_one_below(const Game *game, const Step *step)
{
    for (const Step *below = game->steps; below < step; below++) {
        if (below->kind == step->kind && below->side == step->side) {
            return true;
        }
    }
    return false;
}

/* What is wrong with it, or NULL. */
static const char *step_fault(State state, int index)
{
    const Game *game = state.game;
    const Step *step = &game->steps[index];
    const StepDef *def = step_def(state.setup, step->kind);
    const bool own = def->role == STEP_OWN_TURN || def->role == STEP_PHASE;
    if ((def->role == STEP_TURNS || def->role == STEP_OPENING) != (index == 0)) {
        return index == 0 ? "cannot be the first" : "can only be the first";
    }
    if (def->role == STEP_PHASE && index != 1) {
        return "can only be the second";
    }
    if (index == game->step_count - 1 && !def->dialogue.prompt) {
        return "asks nothing, so it cannot be the last";
    }
    if (game->active && (def->role == STEP_SET_UP || def->role == STEP_OPENING)) {
        return "belongs to the set-up, but a turn has begun";
    }
    if (!game->active && (own || def->role == STEP_INTERRUPTS)) {
        return "belongs to a turn, but no side is \"active\"";
    }
    if (def->role == STEP_ANY_TIME &&
        step_def(state.setup, game->steps[0].kind)->role != STEP_TURNS) {
        return "cannot come before the order of turns is settled";
    }
    if (!step->side || (own && step->side != game->active) ||
        (def->only_for && step->side != def->only_for)) {
        return "has no \"side\", or the wrong one";
    }
    return (def->role == STEP_SET_UP || def->role == STEP_ANY_TIME) && repeats_one_below(game, step)
               ? "cannot be under way together with one before it"
               : NULL;
}

static bool blame_step(State state, int index, const char *fault, Error *err)
{
    return fail(err, ERR_BAD_INPUT, "steps[%d]: The step \"%s\" %s.", index,
                step_def(state.setup, state.game->steps[index].kind)->name, fault);
}

static bool verify_stack(State state, Error *err)
{
    const Game *game = state.game;
    if (game->result.over != (game->step_count == 0)) {
        return fail(err, ERR_BAD_INPUT, "A game must be either over or waiting at a step.");
    }
    if (game->step_count > MOST_STEPS_WAITING) {
        return fail(err, ERR_LIMIT, "It has %d steps, and the limit is %d.", game->step_count,
                    MOST_STEPS_WAITING);
    }
    for (int i = 0; i < game->step_count; i++) {
        const char *fault = step_fault(state, i);
        if (fault) {
            return blame_step(state, i, fault, err);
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
    const PieceKind kind = state_info(state, id)->kind;
    if (piece->carrier && kind != PIECE_FIGURE && kind != PIECE_ITEM) {
        return fail(err, ERR_BAD_INPUT, "%s cannot be carried.", key);
    }
    if (point_distance(piece->seat, (Point){0}) > FARTHEST_SEAT) {
        return fail(err, ERR_BAD_INPUT, "The seat of %s is too far from its carrier.", key);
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
    if (!verify_stack(state, err)) {
        return false;
    }
    const RuleModule *modules[] = {&state.setup->system->module, &state.setup->scenario->module};
    for (int i = 0; i < COUNT_OF(modules); i++) {
        if (modules[i]->verify && !modules[i]->verify(state, err)) {
            return false;
        }
    }
    /* Last, since a step asks questions of the rules that take their records for granted. */
    for (int i = 0; i < state.game->step_count; i++) {
        const Step *step = &state.game->steps[i];
        const StepDef *def = step_def(state.setup, step->kind);
        if (def->verify && !def->verify(state, step)) {
            return blame_step(state, i, "does not fit the rest of the game", err);
        }
    }
    return true;
}
