/* The step at the bottom of the stack, which deals out turn after turn (D-ACT-2 and 3). Both sides
 * share each turn, and the active one is whichever is acting. */
#include "rules/dux/clash.h"
#include "rules/dux/deck.h"
#include "rules/dux/hooks.h"
#include "rules/dux/orders.h"
#include "rules/dux/recoil.h"
#include "rules/dux/steps.h"

typedef struct {
    bool begun;
    Side last_to_move; /* a leftover */
} Turn;

static const Field TURN_ROWS[] = {{ONE(Turn, begun), AS(FIELD_BOOL)},
                                  {ONE(Turn, last_to_move), AS(FIELD_SIDE)}};

static void begin_turn(Play *play)
{
    Game *game = play->game;
    for (PieceId id = 1; id <= HOST_MAX_PIECES; id++) {
        company_to_change(play, id)->turn = (ThisTurn){0};
    }
    game->turns[SIDE_FIRST] = game->turns[SIDE_SECOND] =
        int_min(game->turns[SIDE_FIRST] + 1, GAME_MAX_TURN);
    game->active = SIDE_FIRST;
    game->phase = DUX_CARDS;
    play_event(play, "turn_began", SIDE_NONE, "D-ACT-2", "Turn %d", game_turn(game));
    deck_shuffle(play);
}

/* The sides alternate, the defender first, and one with nothing left is passed over. */
static bool ask_leftover(Play *play, Turn *turn)
{
    for (int tries = 0; tries < 2; tries++) {
        const Side side = turn->last_to_move == SIDE_SECOND ? SIDE_FIRST : SIDE_SECOND;
        turn->last_to_move = play->game->active = side;
        const PieceSet ready = orders_ready(play_state(play), side);
        if (piece_set_count(&ready) > 0) {
            fray_to_change(play)->initiatives = 1;
            step_push(play, &DUX_LEFTOVERS_STEP, side);
            return true;
        }
    }
    return false;
}

static bool fight_next_melee(Play *play)
{
    const State state = play_state(play);
    play->game->active = SIDE_FIRST;
    FOR_EACH_GROUP (id, state) {
        if (group_locked(state, id) && !company_of(state, id)->turn.fought) {
            const Band alone = band_alone(id);
            clash_fight(play, &alone);
            return true;
        }
    }
    return false;
}

static void let_the_broken_flee(Play *play)
{
    const State state = play_state(play);
    PieceSet broken = {0};
    FOR_EACH_GROUP (id, state) {
        if (company_of(state, id)->broken) {
            piece_set_add(&broken, id);
        }
    }
    IN_ROLLING_ORDER (id, state, &broken) {
        recoil_flee(play, id);
    }
    casualty_settle(play);
}

static StepStatus run_turn(Play *play, Step *step)
{
    Turn *turn = (Turn *)step->locals;
    Game *game = play->game;
    if (!turn->begun) {
        turn->begun = true;
        begin_turn(play);
    } else if (game->phase == DUX_CARDS && deck_draw(play)) {
        step_push(play, &DUX_ORDERS_STEP, game->active);
    } else if (game->phase == DUX_FLIGHT) {
        let_the_broken_flee(play);
        if (!game->result.over) {
            dux_hooks(play_state(play))->turn_ended(play);
        }
        *turn = (Turn){0};
    } else if (game->phase == DUX_CARDS ||
               !(game->phase == DUX_LEFTOVERS ? ask_leftover(play, turn)
                                              : fight_next_melee(play))) {
        fray_to_change(play)->initiatives = 0;
        game->phase++;
    }
    return STEP_GOES_ON;
}

static bool verify_turn(State state, const Step *step)
{
    return !((const Turn *)step->locals)->begun || state.game->active;
}

const StepDef DUX_TURN_STEP = {.name = "turn",
                               .role = STEP_TURNS,
                               .locals = FIELDS_OF(TURN_ROWS),
                               .run = run_turn,
                               .verify = verify_turn};
