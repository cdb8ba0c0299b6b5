/* Stupidity (M-PSY-11) and the Recovery phase (M-REC-1 to M-REC-3). */
#include "rules/mordheim/bonus.h"
#include "rules/mordheim/enchant.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/phases.h"

/* M-WB-7 */
static bool is_herded(State state, PieceId id)
{
    FOR_EACH_WARRIOR (hero, state) {
        if (warrior_has(state, id, TRAIT_HERDED) && sheet_of(state, hero)->rank != RANK_HENCHMAN &&
            warrior_side(state, hero) == warrior_side(state, id) && warrior_heartens(state, hero) &&
            length_within(state_gap(state, id, hero), inches(6))) {
            return true;
        }
    }
    return false;
}

/* M-GEAR-1 */
static void use_herbs(Play *play, PieceId id)
{
    const State state = play_state(play);
    Warrior *warrior = warrior_to_change(play, id);
    if (warrior->wounds_lost && bonus_of(state, id, EFFECT_HEALS) && !warrior_engaged(state, id)) {
        warrior->wounds_lost = 0;
        play_piece_event(play, "healed", id, "M-GEAR-1", "Herbs restore the Wounds of %s",
                         state_name(state, id));
    }
}

static void test_stupidity(Play *play, PieceId id)
{
    static const Trial trial = {"stupidity_test", "M-PSY-11", "stays alert", "falls into a stupor"};
    const State state = play_state(play);
    Warrior *warrior = warrior_to_change(play, id);
    warrior->stupor = STUPOR_NONE;
    if (!warrior_has(state, id, TRAIT_STUPIDITY) || nerve_immune(state, id) ||
        is_herded(state, id) || nerve_test_leadership(play, id, &trial)) {
        return;
    }
    warrior->stupor = STUPOR_IDLE;
    if (!warrior_engaged(state, id)) {
        const int die = play_roll_one(play);
        warrior->stupor = die <= 3 ? STUPOR_SHAMBLES : STUPOR_IDLE;
        event_dice(play_piece_event(play, "stupor", id, "M-PSY-11", "%s %s", state_name(state, id),
                                    die <= 3 ? "will shamble ahead" : "stands gaping"),
                   &die, 1);
    }
}

static bool nearest_is_enemy(State state, PieceId id)
{
    PieceId nearest = NO_PIECE;
    FOR_EACH_WARRIOR (other, state) {
        if (other != id && warrior_steady(state, other) && !warrior_of(state, other)->hidden &&
            (!nearest || state_gap(state, id, other) < state_gap(state, id, nearest))) {
            nearest = other;
        }
    }
    return warrior_is_enemy(state, id, nearest);
}

static void rally(Play *play, PieceId id)
{
    static const Trial trial = {"rally_test", "M-REC-3", "rallies", "keeps running"};
    const State state = play_state(play);
    Warrior *warrior = warrior_to_change(play, id);
    if (!warrior->haunted && nearest_is_enemy(state, id)) {
        play_piece_event(play, "rally_barred", id, "M-REC-3",
                         "%s cannot rally with an enemy nearest", state_name(state, id));
    } else if (nerve_test_leadership(play, id, &trial)) {
        warrior->turn.rallied = !warrior->haunted; /* M-LES-3 costs him nothing more */
        warrior->fleeing = warrior->haunted = false;
    }
}

void recovery_begin(Play *play)
{
    const State state = play_state(play);
    const Side side = play->game->active;
    enchant_review(play, MOMENT_RECOVERY);
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_side(state, id) == side && warrior_rides(state, id)) {
            warrior_to_change(play, id)->stupor = STUPOR_NONE;
        } else if (warrior_side(state, id) == side && state_on_table(state, id)) {
            test_stupidity(play, id);
            use_herbs(play, id);
        }
    }
    FOR_EACH_WARRIOR (id, state) {
        Warrior *warrior = warrior_to_change(play, id);
        if (warrior_side(state, id) != side || !state_on_table(state, id)) {
            continue;
        }
        if (warrior->fleeing) {
            rally(play, id);
        } else if (warrior->condition == KNOCKED_DOWN) {
            warrior->turn.may_stand = true;
        } else if (warrior->condition == STUNNED) {
            warrior->condition = KNOCKED_DOWN;
            play_piece_event(play, "recovered", id, "M-REC-1", "%s comes round, but is still down",
                             state_name(state, id));
        }
    }
    step_push(play, &STAND_UP_STEP, side);
}

static PieceSet risers(State state)
{
    PieceSet set = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_of(state, id)->turn.may_stand && state_on_table(state, id)) {
            piece_set_add(&set, id);
        }
    }
    return set;
}

static StepStatus stand_up(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const PieceSet set = risers(state);
    FOR_EACH_PIECE (id, &set) {
        Warrior *warrior = warrior_to_change(play, id);
        warrior->condition = STANDING;
        warrior->turn.may_stand = false;
        warrior->turn.stood_up = true;
        play_piece_event(play, "stood_up", id, "M-REC-1", "%s stands up", state_name(state, id));
    }
    if (piece_set_count(&set) > 0) {
        hiding_review(play);
    }
    return STEP_DONE;
}

static StepStatus run_stand_up(Play *play, Step *step)
{
    const PieceSet set = risers(play_state(play));
    return play->game->asks[step->side] && piece_set_count(&set) > 0 ? STEP_WAITS
                                                                     : stand_up(play, NULL);
}

static bool check_stay_down(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    const PieceSet set = risers(state);
    return piece_set_has(&set, action->pieces[0]) ||
           refuse(err, "M-REC-1", "%s is not about to stand up.",
                  state_name(state, action->pieces[0]));
}

static StepStatus stay_down(Play *play, const Action *action)
{
    warrior_to_change(play, action->pieces[0])->turn.may_stand = false;
    return STEP_GOES_ON;
}

static void prompt_stand_up(State state, Prompt *prompt)
{
    prompt_ask(prompt, "M-REC-1", "Do your knocked-down warriors stand?",
               "One who stands moves at half rate this turn, and strikes last.");
    prompt->ready = risers(state);
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Stand up");
    FOR_EACH_PIECE (id, &prompt->ready) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("stay-down", id, NO_PIECE),
                   "%s stays down", state_name(state, id));
    }
}

static const Verb STAND = {.name = "accept", .usage = "accept", .perform = stand_up};
static const Verb STAY_DOWN = {.name = "stay-down",
                               .usage = "stay-down WARRIOR",
                               .pieces = {1, 1},
                               .check = check_stay_down,
                               .perform = stay_down};
static const Verb *const VERBS[] = {&STAND, &STAY_DOWN, NULL};

const StepDef STAND_UP_STEP = {.name = "stand-up",
                               .role = STEP_OWN_TURN,
                               .run = run_stand_up,
                               .dialogue = {.prompt = prompt_stand_up, .verbs = VERBS}};
