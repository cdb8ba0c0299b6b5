/* M-PSY-1 to M-PSY-3. */
#include "base/text.h"
#include "rules/mordheim/bonus.h"
#include "rules/mordheim/hooks.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/phases.h"

Losses rout_losses(State state, Side side)
{
    Losses losses = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == side && !sheet_of(state, id)->summoned) {
            losses.size++;
            losses.lost += warrior_lost(state, id);
        }
    }
    return losses;
}

bool rout_threatens(Losses losses)
{
    return 4 * losses.lost >= losses.size;
}

/* The warrior whose Leadership is tested, or NO_PIECE if none is fit to lead. */
static PieceId steadying_hand(State state, Side side)
{
    PieceId best = NO_PIECE;
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) != side || warrior_lost(state, id) ||
            warrior_of(state, id)->condition == STUNNED || sheet_of(state, id)->summoned ||
            warrior_has(state, id, TRAIT_NEVER_LEADS)) {
            continue;
        }
        if (sheet_of(state, id)->rank == RANK_LEADER) {
            return id;
        }
        if (!best ||
            warrior_profile(state, id).leadership > warrior_profile(state, best).leadership) {
            best = id;
        }
    }
    return best;
}

/* His own, and the best help that anyone gives the warband (M-SIG-2). */
static int rout_leadership(State state, PieceId leader)
{
    int help = 0;
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == state_side(state, leader) && !warrior_lost(state, id)) {
            help = int_max(help, bonus_of(state, id, EFFECT_ROUT));
        }
    }
    return warrior_profile(state, leader).leadership + help;
}

static void rout(Play *play, Side side)
{
    if (hooks_of(play->setup)->routed) {
        hooks_of(play->setup)->routed(play, side);
    }
    play_finish(play, side_other(side), "rout", "M-PSY-1", "The %s's warband has routed.",
                play->setup->sides[side].key);
}

static StepStatus run_rout(Play *play, Step *step)
{
    const State state = play_state(play);
    if (!rout_threatens(rout_losses(state, step->side))) {
        return STEP_DONE;
    }
    if (!steadying_hand(state, step->side)) {
        play_event(play, "rout", step->side, "M-PSY-2",
                   "Nobody is left to hold the warband together");
        rout(play, step->side);
    }
    return STEP_WAITS;
}

static StepStatus take_test(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const Side side = game_decider(play->game);
    const PieceId leader = steadying_hand(state, side);
    const int leadership = rout_leadership(state, leader);
    const Resolve roll = nerve_roll(play, leader, leadership, EFFECT_REROLL_ROUT);
    Event *event = play_event(play, "rout_test", side, "M-PSY-1", "The warband %s",
                              roll.passed ? "holds" : "breaks");
    event_bool(event, "passed", roll.passed);
    event_detail(event, "needed %d or less: the Leadership of %s", leadership,
                 state_name(state, leader));
    nerve_log_roll(event, &roll);
    if (!roll.passed) {
        rout(play, side);
    }
    return STEP_DONE;
}

static bool check_give_up(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)err;
    preview_warn(preview, "This ends the game: victory goes to %s.",
                 state.setup->sides[side_other(game_decider(state.game))].force);
    return true;
}

static StepStatus give_up(Play *play, const Action *action)
{
    (void)action;
    const Side side = game_decider(play->game);
    play_event(play, "rout", side, "M-PSY-3", "The warband slips away");
    rout(play, side);
    return STEP_DONE;
}

static void prompt_rout(State state, Prompt *prompt)
{
    const Losses losses = rout_losses(state, prompt->side);
    const PieceId leader = steadying_hand(state, prompt->side);
    prompt_ask(prompt, "M-PSY-1", "Test to keep your warband from routing.", "");
    TEXT_FORMAT(prompt->hint,
                "You have lost %d of %d. Roll %d or less on two dice, the Leadership of %s, or the "
                "game is lost.",
                losses.lost, losses.size, rout_leadership(state, leader),
                state_name(state, leader));
    if (nerve_has_relic(state, leader)) {
        TEXT_FORMAT(prompt->hint,
                    "You have lost %d of %d. The holy relic of %s passes this one test.",
                    losses.lost, losses.size, state_name(state, leader));
    }
    prompt_usual(prompt, action_new("test", NO_PIECE, NO_PIECE),
                 nerve_has_relic(state, leader) ? "Hold firm" : "Roll the rout test");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("rout", NO_PIECE, NO_PIECE),
               "Rout by choice");
}

static const Verb TEST = {.name = "test", .usage = "test", .perform = take_test};
static const Verb GIVE_UP = {
    .name = "rout", .usage = "rout", .check = check_give_up, .perform = give_up};
static const Verb *const VERBS[] = {&TEST, &GIVE_UP, NULL};

const StepDef ROUT_STEP = {.name = "rout",
                           .role = STEP_OWN_TURN,
                           .run = run_rout,
                           .dialogue = {.prompt = prompt_rout, .verbs = VERBS}};
