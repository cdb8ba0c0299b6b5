/* The step at the bottom of the stack, which deals out turn after turn (W-TRN-1). Its side is the
 * one that plays first. */
#include "rules/warmaster/exile.h"
#include "rules/warmaster/homing.h"
#include "rules/warmaster/hooks.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/victory.h"
#include "rules/warmaster/wake.h"

typedef enum {
    TURN_BEGINS,
    TURN_ORDERS,
    TURN_CHARACTERS,
    TURN_SHOOTING,
    TURN_COMBAT,
    TURN_ENDS
} TurnStage;

typedef struct {
    TurnStage next;
} Turn;

static const char *const STAGE_NAMES[] = {"begin",    "orders", "characters",
                                          "shooting", "combat", "end"};
static const Field TURN_ROWS[] = {{ONE(Turn, next), AS_NAME(STAGE_NAMES)}};

static void begin_turn(Play *play, Side first)
{
    Game *game = play->game;
    for (PieceId id = 1; id <= play->setup->piece_count; id++) {
        status_to_change(play, id)->turn = (Doings){0};
    }
    game->active = game->active ? side_other(game->active) : first;
    game->turns[game->active] = int_min(game_turn(game) + 1, GAME_MAX_TURN);
    game->phase = WAR_COMMAND;
    play_event(play, "turn_began", game->active, "W-TRN-1", "Turn %d: %s", game_turn(game),
               play->setup->sides[game->active].force);
    step_push(play, &WAR_INITIATIVE_STEP, game->active);
    exile_roll_all(play);
    homing_note_strays(play);
}

/* W-CNF-1 */
static void recover(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_UNIT (unit, state, state.game->active) {
        if (status_of(state, unit)->confused) {
            status_to_change(play, unit)->confused = false;
            play_piece_event(play, "recovered", unit_lead(state, unit), "W-CNF-1",
                             "%s is no longer confused", state_name(state, unit));
        }
    }
    touch_refresh(play);
}

static void end_turn(Play *play, Side first)
{
    const State state = play_state(play);
    const Army *army = army_of(state, state.game->active);
    const WarHooks *hooks = war_hooks(state);
    const int limit = setup_option(state.setup, "turn_limit");
    for (PieceId id = army->first; id <= army->last; id++) {
        status_to_change(play, id)->bewildered = false;
    }
    loss_mend_splits(play);
    if (victory_test(play)) {
        return;
    }
    if (limit && state.game->active != first && game_turn(state.game) >= limit) {
        (hooks->time_ran_out ? hooks->time_ran_out : victory_at_turn_limit)(play);
    } else if (hooks->turn_ended) {
        hooks->turn_ended(play);
    }
}

static StepStatus run(Play *play, Step *step)
{
    Turn *turn = (Turn *)step->locals;
    Game *game = play->game;
    const TurnStage stage = turn->next;
    turn->next = stage == TURN_ENDS ? TURN_BEGINS : stage + 1;
    /* The last move by initiative can be adjusted until the first order. */
    if (stage != TURN_ORDERS) {
        wake_close(play);
    }
    switch (stage) {
    case TURN_BEGINS:
        begin_turn(play, step->side);
        break;
    case TURN_ORDERS:
        step_push(play, &WAR_ORDERS_STEP, game->active);
        break;
    case TURN_CHARACTERS:
        step_push(play, &WAR_CHARACTERS_STEP, game->active);
        break;
    case TURN_SHOOTING:
        recover(play);
        game->phase = WAR_SHOOTING;
        step_push(play, &WAR_SHOOTING_STEP, game->active);
        break;
    case TURN_COMBAT:
        game->phase = WAR_COMBAT;
        step_push(play, &WAR_COMBAT_STEP, game->active);
        break;
    case TURN_ENDS:
        end_turn(play, step->side);
        break;
    }
    return STEP_GOES_ON;
}

static bool verify(State state, const Step *step)
{
    return ((const Turn *)step->locals)->next == TURN_BEGINS || state.game->active;
}

const StepDef WAR_TURN_STEP = {.name = "turn",
                               .role = STEP_TURNS,
                               .locals = FIELDS_OF(TURN_ROWS),
                               .run = run,
                               .verify = verify};
