#include "rules/mordheim/strike.h"

#include "base/text.h"
#include "rules/mordheim/harm.h"
#include "rules/mordheim/target.h"

enum { MOST_ATTACKS = 24 };

typedef struct {
    Strike strike;
    bool awaits_parry;
    Hits hits;
} Striking;

static const char *const KINDS[STRIKE_KIND_COUNT] = {"blows", "whip", "opening-shot", "free-hit"};
static const Field STRIKE_ROWS[] = {
    {ONE(Strike, attacker), AS(FIELD_PIECE)},    {ONE(Strike, target), AS(FIELD_PIECE)},
    {ONE(Strike, kind), AS_NAME(KINDS)},         {ONE(Strike, main), AS_INT(0, MOST_ATTACKS)},
    {ONE(Strike, off), AS_INT(0, MOST_ATTACKS)}, {MANY(Strike, limbs, FIELD_ARRAY), AS_INT(0, 1)},
};
static const Fields STRIKE = FIELDS_OF(STRIKE_ROWS);
static const Field HITS_ROWS[] = {
    {MANY(Hits, count, FIELD_ARRAY), AS_INT(0, MOST_ATTACKS)},
    {MANY(Hits, poisoned, FIELD_ARRAY), AS_INT(0, MOST_ATTACKS)},
    {ONE(Hits, highest), AS_INT(0, 6)},
    {ONE(Hits, highest_weapon), AS_INT(0, ATTACK_WEAPONS - 1)},
};
static const Fields HITS = FIELDS_OF(HITS_ROWS);
static const Field STRIKING_ROWS[] = {
    {ONE(Striking, strike), AS_RECORD(STRIKE)},
    {ONE(Striking, awaits_parry), AS(FIELD_BOOL)},
    {ONE(Striking, hits), AS_RECORD(HITS)},
};

/* The step's side is the target's, who has the only choice in it. */
static void push_strike(Play *play, Strike strike)
{
    Striking *striking =
        step_push(play, &STRIKE_STEP, warrior_side(play_state(play), strike.target));
    striking->strike = strike;
}

static Assault assault_of(Strike strike)
{
    return (Assault){strike.attacker, strike.target, true};
}

static Event *log_strike(Play *play, Strike strike, const Attack *attack)
{
    static const char *const verbs[STRIKE_KIND_COUNT] = {"strikes at", "lashes at",
                                                         "snaps a shot at", "cuts at"};
    static const char *const rules[STRIKE_KIND_COUNT] = {"M-CC-5", "M-WPN-12", "M-MIS-7",
                                                         "M-PSY-5"};
    const State state = play_state(play);
    Event *event = play_piece_event(play, "strike", strike.attacker,
                                    attack->finishes ? "M-CC-10" : rules[strike.kind], "%s %s %s",
                                    state_name(state, strike.attacker), verbs[strike.kind],
                                    state_name(state, strike.target));
    event->target = strike.target;
    event_flash(event, state_at(state, strike.target));
    for (int hand = 0; hand < ATTACK_WEAPONS; hand++) {
        const Blows *blows = &attack->blows[hand];
        if (!blows->count) {
            continue;
        }
        char need[LINE_SIZE];
        if (blows->needs == AUTOMATIC) {
            TEXT_FORMAT(need, "%s: no roll needed", blows->weapon->name);
        } else {
            TEXT_FORMAT(need, "%s needed %d+%s", blows->weapon->name, blows->needs,
                        blows->reroll_misses ? " with a re-roll" : "");
        }
        text_list_once(event->detail, sizeof event->detail, need);
    }
    return event;
}

static StepStatus resume(Play *play, const Striking *striking, bool parries)
{
    const Strike strike = striking->strike;
    Attack attack = blows_attack(play_state(play), strike);
    attack.defence.parry_dice *= parries;
    warrior_to_change(play, strike.target)->turn.parry_used = true;
    harm_finish(play, assault_of(strike), &attack, attack_resume(&attack, striking->hits));
    return STEP_DONE;
}

static StepStatus run_strike(Play *play, Step *step)
{
    const State state = play_state(play);
    Striking *striking = (Striking *)step->locals;
    const Strike strike = striking->strike;
    if (striking->awaits_parry) {
        return play->game->asks[step->side] ? STEP_WAITS : resume(play, striking, true);
    }
    if (!target_is_exposed(state, strike.target) || !warrior_standing(state, strike.attacker)) {
        return STEP_DONE;
    }
    if (blows_at_mercy(state, strike) && warrior_of(state, strike.target)->condition == STUNNED) {
        play_piece_event(play, "strike", strike.attacker, "M-CC-11", "%s finishes off %s",
                         state_name(state, strike.attacker), state_name(state, strike.target))
            ->target = strike.target;
        harm_fell(play, assault_of(strike), OUT_OF_ACTION);
        return STEP_DONE;
    }
    const Attack attack = blows_attack(state, strike);
    Event *event = log_strike(play, strike, &attack);
    const Progress progress = harm_roll_hits(play, &attack, event);
    if (progress.stage == STAGE_PARRY) {
        striking->awaits_parry = true;
        striking->hits = progress.hits;
        return STEP_GOES_ON;
    }
    /* M-CC-7: the first enemy to score hits uses up the parry, even if it cannot be tried. */
    if (event_value(event, "hits")->number > 0 && strike.kind != STRIKE_OPENING_SHOT &&
        is_warrior(state, strike.target)) {
        warrior_to_change(play, strike.target)->turn.parry_used = true;
    }
    harm_finish(play, assault_of(strike), &attack, progress);
    return STEP_DONE;
}

static StepStatus answer_parry(Play *play, const Action *action)
{
    return resume(play, step_locals(play_state(play)), action_is(action, "parry"));
}

static void prompt_parry(State state, Prompt *prompt)
{
    const Striking *striking = step_locals(state);
    prompt_ask(prompt, "M-CC-7", "", "");
    TEXT_FORMAT(prompt->title, "%s has been hit. Parry?",
                state_name(state, striking->strike.target));
    TEXT_FORMAT(prompt->hint, "A roll above %d turns the best blow aside.", striking->hits.highest);
    prompt_usual(prompt, action_new("parry", NO_PIECE, NO_PIECE), "Parry");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("decline", NO_PIECE, NO_PIECE),
               "Take the blow");
}

static bool verify_strike(State state, const Step *step)
{
    const Strike *strike = (const Strike *)step->locals;
    return is_warrior(state, strike->attacker) && is_warrior(state, strike->target) &&
           (strike->kind != STRIKE_OPENING_SHOT ||
            sheet_item_with(sheet_of(state, strike->attacker), ITEM_OPENING_SHOT)) &&
           (step != step_top(state) || (warrior_is_enemy(state, strike->target, strike->attacker) &&
                                        state_on_table(state, strike->target)));
}

static const Verb PARRY = {.name = "parry", .usage = "parry", .perform = answer_parry};
static const Verb TAKE_IT = {.name = "decline", .usage = "decline", .perform = answer_parry};
static const Verb *const PARRY_VERBS[] = {&PARRY, &TAKE_IT, NULL};

const StepDef STRIKE_STEP = {
    .name = "strike",
    .locals = FIELDS_OF(STRIKING_ROWS),
    .run = run_strike,
    .verify = verify_strike,
    .dialogue = {.prompt = prompt_parry, .verbs = PARRY_VERBS},
};

/* Sharing attacks among enemies (M-CC-4) */

static bool check_aim(State state, const Action *action, Preview *preview, Error *err)
{
    const Strike *whole = step_locals(state);
    const PieceSet targets = blows_targets(state, whole->attacker);
    const int attacks = blows_count(*whole);
    int total = 0;
    PieceSet named = {0};
    for (int i = 0; i < action->piece_count; i++) {
        if (!piece_set_has(&targets, action->pieces[i])) {
            return refuse(err, "M-CC-13", "%s cannot attack %s.",
                          state_name(state, whole->attacker), state_name(state, action->pieces[i]));
        }
        piece_set_add(&named, action->pieces[i]);
        total += action->numbers[i] >= 1 && action->numbers[i] <= attacks ? action->numbers[i]
                                                                          : attacks + 1;
    }
    if (action->number_count != action->piece_count ||
        piece_set_count(&named) != action->piece_count || total != attacks) {
        return refuse(err, "M-CC-4", "Name each enemy once, and share out %d attack%s.", attacks,
                      text_plural(attacks));
    }
    if (preview && action->piece_count == 1) {
        Strike strike = *whole;
        strike.target = action->pieces[0];
        blows_preview(state, strike, preview);
    }
    return true;
}

/* The last enemy named gets the other hand's attack, and then any limb's. His step goes in first,
 * to run last. */
static StepStatus aim(Play *play, const Action *action)
{
    Strike left = *(const Strike *)step_locals(play_state(play));
    for (int i = action->piece_count - 1; i >= 0; i--) {
        Strike share = left;
        share.target = action->pieces[i];
        share.off = int_min(left.off, action->numbers[i]);
        share.main = action->numbers[i] - share.off;
        left.off -= share.off;
        for (int limb = 0; limb < SHEET_MAX_LIMBS; limb++) {
            share.limbs[limb] = int_min(left.limbs[limb], share.main);
            share.main -= share.limbs[limb];
            left.limbs[limb] -= share.limbs[limb];
        }
        push_strike(play, share);
    }
    return STEP_DONE;
}

static Action aim_action(PieceId first, PieceId second, int attacks)
{
    Action action = action_new("strike", first, second);
    action_add_number(&action, second ? attacks - attacks / 2 : attacks);
    if (second) {
        action_add_number(&action, attacks / 2);
    }
    return action;
}

static void prompt_aim(State state, Prompt *prompt)
{
    const Strike *whole = step_locals(state);
    const PieceSet targets = blows_targets(state, whole->attacker);
    const int attacks = blows_count(*whole);
    prompt_ask(prompt, "M-CC-4", "", "Attacks are shared out before any is rolled.");
    TEXT_FORMAT(prompt->title, "Whom does %s attack?", state_name(state, whole->attacker));
    prompt->usual = aim_action(whole->target, NO_PIECE, attacks);
    offers_add(&prompt->offers, GESTURE_BUTTON, prompt->usual, "%s",
               state_name(state, whole->target));
    FOR_EACH_PIECE (enemy, &targets) {
        if (enemy == whole->target) {
            continue;
        }
        offers_add(&prompt->offers, GESTURE_BUTTON, aim_action(enemy, NO_PIECE, attacks), "%s",
                   state_name(state, enemy));
        if (attacks > 1) {
            offers_add(&prompt->offers, GESTURE_BUTTON, aim_action(whole->target, enemy, attacks),
                       "%s and %s", state_name(state, whole->target), state_name(state, enemy));
        }
    }
}

static StepStatus run_aim(Play *play, Step *step)
{
    const Strike whole = *(const Strike *)step->locals;
    const PieceSet targets = blows_targets(play_state(play), whole.attacker);
    if (play->game->asks[step->side] && piece_set_count(&targets) > 1) {
        return STEP_WAITS;
    }
    push_strike(play, whole);
    return STEP_DONE;
}

static const Verb AIM = {.name = "strike",
                         .usage = "strike ENEMY... ATTACKS...",
                         .pieces = {1, 6},
                         .numbers = {1, 6},
                         .check = check_aim,
                         .perform = aim};
static const Verb *const AIM_VERBS[] = {&AIM, NULL};

static bool verify_aim(State state, const Step *step)
{
    const Strike *whole = (const Strike *)step->locals;
    if (!verify_strike(state, step) || blows_count(*whole) == 0) {
        return false;
    }
    const PieceSet targets = blows_targets(state, whole->attacker);
    return step == step_top(state) && piece_set_has(&targets, whole->target);
}

const StepDef AIM_BLOWS_STEP = {
    .name = "aim-blows",
    .locals = FIELDS_OF(STRIKE_ROWS),
    .run = run_aim,
    .verify = verify_aim,
    .dialogue = {.prompt = prompt_aim, .verbs = AIM_VERBS},
};

void strike_begin(Play *play, Strike strike)
{
    if (strike.kind == STRIKE_WHIP || strike.kind == STRIKE_FREE_HIT ||
        !is_warrior(play_state(play), strike.target)) {
        push_strike(play, strike);
    } else {
        *(Strike *)step_push(play, &AIM_BLOWS_STEP,
                             warrior_side(play_state(play), strike.attacker)) = strike;
    }
}
