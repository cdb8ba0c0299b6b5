#include "core/judge.h"

#include "base/text.h"
#include "core/rules.h"

/* The side that the action's first word names, or else the one deciding. */
static Side side_meant(State state, const Action *action, int other_words)
{
    return action->word_count > other_words ? setup_find_side(state.setup, action->words[0])
                                            : game_decider(state.game);
}

static bool check_side(State state, const Action *action, int other_words, Error *err)
{
    const SideInfo *sides = state.setup->sides;
    return side_meant(state, action, other_words) != SIDE_NONE ||
           fail(err, ERR_SYNTAX, "\"%s\" is not a side: they are %s and %s.", action->words[0],
                sides[SIDE_FIRST].key, sides[SIDE_SECOND].key);
}

static Side winner_if_conceded(State state, Side loser)
{
    const ScenarioRules *rules = state.setup->scenario;
    const Side assured = rules->assured_winner ? rules->assured_winner(state) : SIDE_NONE;
    return assured ? assured : side_other(loser);
}

static bool check_concede(State state, const Action *action, Preview *preview, Error *err)
{
    if (!check_side(state, action, 0, err)) {
        return false;
    }
    const Side winner = winner_if_conceded(state, side_meant(state, action, 0));
    preview_warn(preview, "This ends the game: victory goes to %s.",
                 state.setup->sides[winner].force);
    return true;
}

static StepStatus concede(Play *play, const Action *action)
{
    const Side loser = side_meant(play_state(play), action, 0);
    play_finish(play, winner_if_conceded(play_state(play), loser), "concession",
                play->setup->scenario->concession_rule, "The %s concedes.",
                play->setup->sides[loser].key);
    return STEP_GOES_ON;
}

static bool check_ask(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    const char *setting = action->words[action->word_count - 1];
    if (!text_same_name(setting, "on") && !text_same_name(setting, "off")) {
        return fail(err, ERR_SYNTAX, "\"%s\" is neither on nor off.", setting);
    }
    return check_side(state, action, 1, err);
}

static StepStatus set_ask(Play *play, const Action *action)
{
    play->game->asks[side_meant(play_state(play), action, 1)] = action_has_word(action, "on");
    return STEP_GOES_ON;
}

static const Verb CONCEDE = {
    .name = "concede",
    .usage = "concede [SIDE]",
    .words = {0, 1},
    .check = check_concede,
    .perform = concede,
};
static const Verb ASK = {
    .name = "ask",
    .usage = "ask [SIDE] on|off",
    .words = {1, 2},
    .check = check_ask,
    .perform = set_ask,
};
static const Verb *const ANY_TIME_VERBS[] = {&CONCEDE,
                                             &ASK,
                                             &UMPIRE_VERBS[RULING_MOVE],
                                             &UMPIRE_VERBS[RULING_REMOVE],
                                             &UMPIRE_VERBS[RULING_RESTORE],
                                             NULL};

enum { VERB_LISTS = 3 };

/* In the order that they are tried. An entry may be NULL. */
static void list_verbs(State state, const Verb *const *lists[VERB_LISTS])
{
    const Dialogue *extension = step_extension(state);
    lists[0] = extension ? extension->verbs : NULL;
    lists[1] = step_def(state.setup, step_top(state)->kind)->dialogue.verbs;
    lists[2] = ANY_TIME_VERBS;
}

const Verb *judge_verb(State state, const Action *action)
{
    if (state.game->result.over) {
        return NULL;
    }
    const Verb *const *lists[VERB_LISTS];
    list_verbs(state, lists);
    for (int i = 0; i < VERB_LISTS; i++) {
        for (const Verb *const *verb = lists[i]; verb && *verb; verb++) {
            if (action_is(action, (*verb)->name) &&
                (!(*verb)->claims || (*verb)->claims(state, action))) {
                return *verb;
            }
        }
    }
    return NULL;
}

static void explain_stranger(State state, const Action *action, Error *err)
{
    if (state.game->result.over) {
        error_set(err, ERR_REFUSED, state.game->result.rule, "The game is over.");
        return;
    }
    char known[LINE_SIZE] = "";
    const Verb *const *lists[VERB_LISTS];
    list_verbs(state, lists);
    for (int i = 0; i < VERB_LISTS; i++) {
        for (const Verb *const *verb = lists[i]; verb && *verb; verb++) {
            if (!(*verb)->claims) {
                TEXT_LIST(known, "%s", (*verb)->name);
            }
        }
    }
    error_set(err, ERR_REFUSED, "", "\"%s\" cannot be played now. This step takes: %s.",
              action->verb, known);
}

static bool fits(Arity arity, int count)
{
    return count >= arity.fewest && count <= arity.most;
}

static bool check_form(State state, const Verb *verb, const Action *action, Error *err)
{
    bool well_formed =
        fits(verb->pieces, action->piece_count) && fits(verb->words, action->word_count) &&
        fits(verb->numbers, action->number_count) && fits(verb->points, action->point_count);
    for (int i = 0; well_formed && i < action->piece_count; i++) {
        well_formed = action->pieces[i] >= 1 && action->pieces[i] <= state.setup->piece_count;
    }
    if (!well_formed && action->word_count > verb->words.most) {
        return fail(err, ERR_SYNTAX, "\"%s\" is not a piece. Write it as: %s", action->words[0],
                    verb->usage);
    }
    if (action->levels_given && !verb->takes_levels) {
        return fail(err, ERR_SYNTAX, "\"%s\" takes no height here. Write it as: %s", verb->name,
                    verb->usage);
    }
    return well_formed || fail(err, ERR_SYNTAX, "Write it as: %s", verb->usage);
}

const Verb *judge_action(State state, const Action *action, Preview *preview, Error *err)
{
    const Verb *verb = judge_verb(state, action);
    if (!verb) {
        explain_stranger(state, action, err);
        return NULL;
    }
    const bool legal = check_form(state, verb, action, err) &&
                       (!verb->check || verb->check(state, action, preview, err));
    return legal ? verb : NULL;
}
