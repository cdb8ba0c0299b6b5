#include "scenarios/the_pickup/ending.h"

#include "base/text.h"
#include "rules/mordheim/phases.h"

Side ending_assured_winner(State state)
{
    static const Side winners[] = {
        [FATE_OPEN] = SIDE_NONE, [FATE_WRECKED] = ATTACKER, [FATE_ESCAPED] = DEFENDER};
    return winners[pickup_of(state)->fate];
}

static const char *outcome(State state)
{
    return pickup_of(state)->fate == FATE_WRECKED ? "The wagon is wrecked"
                                                  : "The wagon has left with the relic";
}

static const char *winning_force(State state)
{
    return state.setup->sides[ending_assured_winner(state)].force;
}

static void finish_settled(Play *play)
{
    const State state = play_state(play);
    play_finish(play, ending_assured_winner(state),
                pickup_of(state)->fate == FATE_WRECKED ? "wreck" : "escape", "PU-14", "%s.",
                outcome(state));
}

void ending_announce(Play *play)
{
    const State state = play_state(play);
    const Side winner = ending_assured_winner(state);
    Event *event = play_event(play, "winner_fixed", winner, "PU-14", "%s cannot now lose",
                              winning_force(state));
    event_text(event, "winner", state.setup->sides[winner].key);
    event_detail(event, "whoever routs from here on");
    step_push(play, &SETTLED_STEP, play->game->active);
}

void ending_escape(Play *play)
{
    const State state = play_state(play);
    Pickup *pickup = pickup_to_change(play);
    const Edge edge = table_nearest_edge(&state.setup->table, state_at(state, pickup_wagon(state)));
    pickup->fate = FATE_ESCAPED;
    event_text(play_piece_event(play, "wagon_escaped", pickup_wagon(state), "PU-14",
                                "The wagon leaves by the %s edge with the relic", EDGE_NAMES[edge]),
               "edge", EDGE_NAMES[edge]);
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        if (pickup->crew[seat]) {
            play_remove(play, pickup->crew[seat],
                        PRESENCE_WAITING); /* off the table, but not lost */
        }
    }
    play_remove(play, pickup_relic(state), PRESENCE_GONE);
    play_remove(play, pickup_wagon(state), PRESENCE_GONE);
    ending_announce(play);
}

void ending_turn_began(Play *play)
{
    const State state = play_state(play);
    if (ending_assured_winner(state) && !rout_threatens(rout_losses(state, play->game->active))) {
        step_push(play, &SETTLED_STEP, play->game->active);
    }
}

void ending_routed(Play *play, Side side)
{
    if (ending_assured_winner(play_state(play))) {
        finish_settled(play);
    } else {
        play_finish(play, side_other(side), "rout", "PU-14", "The %s's warband has routed.",
                    play->setup->sides[side].key);
    }
}

void ending_turn_ended(Play *play)
{
    const int limit = setup_option(play->setup, "turn_limit");
    if (!limit || play->game->turns[DEFENDER] < limit) {
        return;
    }
    if (ending_assured_winner(play_state(play))) {
        finish_settled(play);
    } else {
        play_finish(play, ATTACKER, "turn_limit", "PU-14",
                    "After %d turn%s each, the relic is still in the city.", limit,
                    text_plural(limit));
    }
}

static bool is_settled(State state, const Action *action)
{
    (void)action;
    return ending_assured_winner(state) != SIDE_NONE;
}

static StepStatus withdraw(Play *play, const Action *action)
{
    (void)action;
    play_event(play, "rout", game_decider(play->game), "PU-14", "The warband slips away");
    finish_settled(play);
    return STEP_DONE;
}

static void ask_to_end(State state, Prompt *prompt)
{
    prompt_ask(prompt, "PU-14", "",
               "Nothing can change that. You may fight on for experience, and either side can "
               "end the game in its own turn.");
    TEXT_FORMAT(prompt->title, "%s: victory for %s.", outcome(state), winning_force(state));
    prompt->offers.count = 0;
    prompt_usual(prompt, action_new("rout", NO_PIECE, NO_PIECE), "End the game");
}

static void prompt_settled(State state, Prompt *prompt)
{
    ask_to_end(state, prompt);
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("fight-on", NO_PIECE, NO_PIECE),
               "Fight on");
}

void ending_prompt_rout(State state, Prompt *prompt)
{
    if (ending_assured_winner(state)) {
        ask_to_end(state, prompt);
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("test", NO_PIECE, NO_PIECE),
                   "Fight on: roll the rout test");
    }
}

static bool verify_settled(State state, const Step *step)
{
    (void)step;
    return ending_assured_winner(state) != SIDE_NONE;
}

static const Verb END_GAME = {.name = "rout", .usage = "rout", .perform = withdraw};
static const Verb END_GAME_INSTEAD = {
    .name = "rout", .usage = "rout", .claims = is_settled, .perform = withdraw};
static const Verb FIGHT_ON = {.name = "fight-on", .usage = "fight-on", .perform = step_end};
static const Verb *const VERBS[] = {&END_GAME, &FIGHT_ON, NULL};
const Verb *const ENDING_ROUT_VERBS[] = {&END_GAME_INSTEAD, NULL};

const StepDef SETTLED_STEP = {.name = "settled",
                              .role = STEP_OWN_TURN,
                              .verify = verify_settled,
                              .dialogue = {.prompt = prompt_settled, .verbs = VERBS}};
