#include "scenarios/take_the_cannon/outcome.h"

#include "base/text.h"
#include "scenarios/take_the_cannon/guns.h"

static const char RULE[] = "TC-8";

bool outcome_all_guns_out(State state)
{
    return guns_out(state) == works_of(state)->gun_count;
}

Side outcome_now(State state)
{
    return 2 * guns_out(state) >= works_of(state)->gun_count ? SIDE_NONE : DEFENDER;
}

bool outcome_is_raider(State state, PieceId group)
{
    return outcome_all_guns_out(state) && piece_set_has(&siege_of(state)->raiders, group) &&
           !company_of(state, group)->broken;
}

bool outcome_has_raider(State state, const Band *band)
{
    bool found = false;
    FOR_EACH_MEMBER (id, band) {
        found = found || outcome_is_raider(state, id);
    }
    return found;
}

void outcome_foresee_leaving(State state, const Band *band, Preview *preview)
{
    preview_warn(preview,
                 outcome_has_raider(state, band) ? "This wins the game."
                 : outcome_all_guns_out(state)
                     ? "It has not been near a gun, so this does not win, and it cannot come back."
                     : "A gun is still in action, so this does not win, and it cannot come back.");
}

/* Anywhere along its move counts. To the group, it is the gun that passes by. */
void outcome_note_raider(Play *play, PieceId group, Point from)
{
    const State state = play_state(play);
    if (state_side(state, group) != ATTACKER) {
        return;
    }
    const Shape base = state_base(state, group);
    FOR_EACH_GUN (gun, state) {
        const Point ends[] = {gun->at, point_add(gun->at, point_sub(state_at(state, group), from))};
        const Shape passage = shape_chain(ends, COUNT_OF(ends), 0);
        if (length_within(shape_gap(&base, &passage), works_of(state)->raid_within)) {
            piece_set_add(&siege_to_change(play)->raiders, group);
        }
    }
}

static void finish_by_guns(Play *play, const char *reason, const char *why)
{
    const State state = play_state(play);
    play_finish(play, outcome_now(state), reason, RULE, "%s, with %d of %d guns out.", why,
                guns_out(state), works_of(state)->gun_count);
}

static void get_away(Play *play)
{
    play_finish(play, ATTACKER, "escape", RULE, "Every gun is out, and the raiders have got away.");
}

void outcome_departed(Play *play, const Band *band)
{
    if (outcome_has_raider(play_state(play), band)) {
        get_away(play);
    }
}

static int count_groups(State state, Side side, bool unbroken)
{
    int count = 0;
    FOR_EACH_GROUP (id, state) {
        count += state_side(state, id) == side && (!unbroken || group_fit(state, id));
    }
    return count;
}

void outcome_settled(Play *play)
{
    const State state = play_state(play);
    const bool attacker_beaten = fray_morale(state, ATTACKER) == 0;
    if (fray_morale(state, DEFENDER) == 0) {
        play_finish(play, attacker_beaten ? SIDE_NONE : ATTACKER, "morale", RULE,
                    attacker_beaten
                        ? "Both sides' morale fails at once: the crews flee, but nobody gets away."
                        : "The defender's morale fails: the crews flee, and the raiders get away.");
    } else if (attacker_beaten) {
        finish_by_guns(play, "morale", "The attacker's morale fails");
    } else if (count_groups(state, ATTACKER, false) == 0) {
        finish_by_guns(play, "no_troops", "The attacker has no troops left on the table");
    }
}

void outcome_turn_ended(Play *play)
{
    const int limit = setup_option(play->setup, "turn_limit");
    if (limit && game_turn(play->game) >= limit) {
        finish_by_guns(play, "turn_limit", "Time runs out");
    }
}

static bool check_attacking(State state, Error *err)
{
    return game_decider(state.game) == ATTACKER ||
           refuse(err, RULE, "That is for the attacker to decide.");
}

static bool check_call_off(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    preview_warn(preview, "This ends the game: with %d of %d guns out, %s.", guns_out(state),
                 works_of(state)->gun_count,
                 outcome_now(state) ? "the defender wins" : "it is a draw");
    return check_attacking(state, err);
}

static StepStatus call_off(Play *play, const Action *action)
{
    (void)action;
    finish_by_guns(play, "called_off", "The attack is called off");
    return STEP_GOES_ON;
}

const Verb CALL_OFF_VERB = {
    .name = "call-off", .usage = "call-off", .check = check_call_off, .perform = call_off};

static bool check_march_home(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)preview;
    if (!check_attacking(state, err)) {
        return false;
    }
    if (siege_of(state)->pursued_on == game_turn(state.game) &&
        count_groups(state, DEFENDER, true) > 0) {
        return refuse(err, RULE, "The defender is opposing the march, so it must be played out.");
    }
    FOR_EACH_GROUP (id, state) {
        if (outcome_is_raider(state, id) && !group_locked(state, id)) {
            return true;
        }
    }
    return refuse(err, RULE, "That takes every gun out, and a free group that has been near one.");
}

static StepStatus march_home(Play *play, const Action *action)
{
    (void)action;
    if (count_groups(play_state(play), DEFENDER, true) == 0) {
        get_away(play);
    } else {
        step_push(play, &PURSUIT_STEP, DEFENDER);
    }
    return STEP_GOES_ON;
}

const Verb MARCH_HOME_VERB = {
    .name = "march-home", .usage = "march-home", .check = check_march_home, .perform = march_home};

static bool can_drag_raider(State state, const PieceSet *ready)
{
    FOR_EACH_PIECE (id, ready) {
        if (outcome_is_raider(state, id) && !group_locked(state, id)) {
            return true;
        }
    }
    return false;
}

void outcome_prompt(State state, Prompt *prompt)
{
    if (prompt->side != ATTACKER) {
        return;
    }
    if (check_march_home(state, NULL, NULL, NULL)) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("march-home", NO_PIECE, NO_PIECE),
                   "March home");
    }
    if (can_drag_raider(state, &prompt->ready)) {
        TEXT_FORMAT(prompt->hint,
                    "Every gun is out. To win, drag a group that has been within %s of one off the "
                    "north edge.",
                    state_length(state, works_of(state)->raid_within).text);
    }
    /* Until a gun is out it only gives the game away, so it need not crowd every card. */
    if (state.game->phase == DUX_LEFTOVERS || guns_out(state) > 0) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("call-off", NO_PIECE, NO_PIECE),
                   outcome_now(state) ? "Give up the attack" : "Settle for a draw");
    }
}

static StepStatus answer_pursuit(Play *play, const Action *action)
{
    if (action_is(action, "let-go")) {
        get_away(play);
    } else {
        siege_to_change(play)->pursued_on = game_turn(play->game);
        play_event(play, "pursuit", DEFENDER, RULE, "The march home will be opposed");
    }
    return STEP_DONE;
}

static void prompt_pursuit(State state, Prompt *prompt)
{
    (void)state;
    prompt_ask(prompt, RULE, "The raiders make for home. Will you try to stop them?",
               "To draw, you must break or destroy every group that can get away, or the "
               "attacker's morale.");
    prompt_usual(prompt, action_new("pursue", NO_PIECE, NO_PIECE), "Play on");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("let-go", NO_PIECE, NO_PIECE),
               "Let them go");
}

static const Verb PURSUE = {.name = "pursue", .usage = "pursue", .perform = answer_pursuit};
static const Verb LET_GO = {.name = "let-go", .usage = "let-go", .perform = answer_pursuit};
static const Verb *const PURSUIT_VERBS[] = {&PURSUE, &LET_GO, NULL};

const StepDef PURSUIT_STEP = {.name = "pursuit",
                              .only_for = DEFENDER,
                              .dialogue = {.prompt = prompt_pursuit, .verbs = PURSUIT_VERBS}};
