/* The step at the bottom of the stack, which deals out turn after turn. */
#include <string.h>

#include "rules/mordheim/enchant.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/summon.h"

typedef enum {
    NEXT_START,
    NEXT_SPELLS,
    NEXT_RECOVERY,
    NEXT_MOVEMENT,
    NEXT_SHOOTING,
    NEXT_COMBAT,
    NEXT_ALL_ALONE,
    NEXT_END
} TurnPart;

typedef struct {
    TurnPart next;
} Turn;

static const char *const PARTS[] = {"start",    "spells", "recovery",  "movement",
                                    "shooting", "combat", "all-alone", "end"};
static const Field TURN_ROWS[] = {{ONE(Turn, next), AS_NAME(PARTS)}};

static void start_turn(Play *play, Side side)
{
    Battle *battle = battle_to_change(play);
    FOR_EACH_WARRIOR (id, play_state(play)) {
        memset(&battle->warriors[id].turn, 0, sizeof(Doings));
    }
    battle->charges_over = false;
    battle->movers = (PieceSet){0};
    play->game->active = side;
    play->game->turns[side] = int_min(play->game->turns[side] + 1, GAME_MAX_TURN);
    play->game->phase = PHASE_RECOVERY;
    play_event(play, "turn_began", side, "M-TURN-1", "Turn %d: %s", play->game->turns[side],
               play->setup->sides[side].force);
    move_note_threats(play);
    if (hooks_of(play->setup)->turn_began) {
        hooks_of(play->setup)->turn_began(play);
    }
    step_push(play, &ROUT_STEP, side);
}

static void enter(Play *play, Phase phase, const StepDef *def)
{
    play->game->phase = (int)phase;
    step_push(play, def, play->game->active);
}

static StepStatus run_turn(Play *play, Step *step)
{
    Turn *turn = (Turn *)step->locals;
    const TurnPart part = turn->next;
    turn->next = part == NEXT_END ? NEXT_START : part + 1;
    switch (part) {
    case NEXT_START:
        start_turn(play, step->side);
        break;
    case NEXT_SPELLS:
        grimoire_roll_all(play);
        turn->next = summon_packs(play) ? turn->next : NEXT_SPELLS;
        break;
    case NEXT_RECOVERY:
        move_note_threats(play); /* again, for any who have just been summoned */
        recovery_begin(play);
        break;
    case NEXT_MOVEMENT:
        enter(play, PHASE_MOVEMENT, &MOVEMENT_STEP);
        break;
    case NEXT_SHOOTING:
        enter(play, PHASE_SHOOTING, &SHOOTING_STEP);
        enchant_review(play, MOMENT_SHOOTING);
        break;
    case NEXT_COMBAT:
        enter(play, PHASE_COMBAT, &COMBAT_STEP);
        break;
    case NEXT_ALL_ALONE:
        enter(play, PHASE_COMBAT, &ALL_ALONE_STEP);
        break;
    case NEXT_END:
        enchant_review(play, MOMENT_TURN_END);
        if (hooks_of(play->setup)->turn_ended) {
            hooks_of(play->setup)->turn_ended(play);
        }
        step->side = side_other(step->side);
        break;
    }
    return STEP_GOES_ON;
}

static bool verify_turn(State state, const Step *step)
{
    return ((const Turn *)step->locals)->next == NEXT_START || step->side == state.game->active;
}

const StepDef TURN_STEP = {.name = "turn",
                           .role = STEP_TURNS,
                           .locals = FIELDS_OF(TURN_ROWS),
                           .run = run_turn,
                           .verify = verify_turn};
