/* M-PSY-5: the tests that close the Combat phase. */
#include "rules/mordheim/flee.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/strike.h"

typedef struct {
    PieceId breaking; /* has failed, and flees if he survives the free hits */
} AllAlone;

static const Field ALL_ALONE_ROWS[] = {{ONE(AllAlone, breaking), AS(FIELD_PIECE)}};

static bool is_all_alone(State state, PieceId id)
{
    FOR_EACH_WARRIOR (other, state) {
        if (other != id && warrior_side(state, other) == warrior_side(state, id) &&
            warrior_heartens(state, other) &&
            length_within(state_gap(state, id, other), inches(6))) {
            return false;
        }
    }
    return warrior_steady(state, id) && warrior_standing_opponents(state, id) >= 2 &&
           !nerve_immune(state, id) && !bonus_of(state, id, EFFECT_NO_ALL_ALONE);
}

static void take_free_hits(Play *play, PieceId id)
{
    const State state = play_state(play);
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->engaged) {
        if (blows_can_strike(state, enemy)) {
            strike_begin(
                play,
                (Strike){.attacker = enemy, .target = id, .kind = STRIKE_FREE_HIT, .main = 1});
        }
    }
}

static StepStatus run_all_alone(Play *play, Step *step)
{
    static const Trial trial = {"all_alone_test", "M-PSY-5", "is all alone, but stands firm",
                                "is all alone, and breaks"};
    const State state = play_state(play);
    AllAlone *locals = (AllAlone *)step->locals;
    if (locals->breaking) {
        if (warrior_standing(state, locals->breaking)) {
            flee_from_melee(play, locals->breaking);
        }
        locals->breaking = NO_PIECE;
        return STEP_GOES_ON;
    }
    FOR_EACH_WARRIOR (id, state) {
        Doings *turn = &warrior_to_change(play, id)->turn;
        if (warrior_side(state, id) != step->side || turn->alone_tested ||
            !is_all_alone(state, id)) {
            continue;
        }
        turn->alone_tested = true;
        if (!nerve_test_leadership(play, id, &trial)) {
            locals->breaking = id;
            take_free_hits(play, id);
            return STEP_GOES_ON;
        }
    }
    return STEP_DONE;
}

static bool verify_all_alone(State state, const Step *step)
{
    return ((const AllAlone *)step->locals)->breaking <= codex_of(state.setup)->warrior_count;
}

const StepDef ALL_ALONE_STEP = {.name = "all-alone",
                                .role = STEP_PHASE,
                                .locals = FIELDS_OF(ALL_ALONE_ROWS),
                                .run = run_all_alone,
                                .verify = verify_all_alone};
