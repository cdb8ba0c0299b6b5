#include "rules/mordheim/nerve.h"

#include "base/text.h"
#include "rules/mordheim/bonus.h"
#include "rules/mordheim/pace.h"

int nerve_leadership(State state, PieceId id)
{
    int best = warrior_profile(state, id).leadership;
    FOR_EACH_WARRIOR (leader, state) {
        if (sheet_of(state, leader)->rank == RANK_LEADER &&
            state_side(state, leader) == state_side(state, id) &&
            warrior_side(state, leader) == state_side(state, id) &&
            warrior_heartens(state, leader) && warrior_present(state, id) &&
            length_within(state_gap(state, id, leader),
                          inches(6 + bonus_of(state, leader, EFFECT_LEADER_RANGE)))) {
            best = int_max(best, warrior_profile(state, leader).leadership);
        }
    }
    return best;
}

bool nerve_has_relic(State state, PieceId id)
{
    return bonus_of(state, id, EFFECT_PASSES_FIRST_TEST) && !warrior_of(state, id)->relic_used;
}

Resolve nerve_roll(Play *play, PieceId id, int leadership, EffectKind reroll)
{
    const State state = play_state(play);
    Resolve roll = {.passed = nerve_has_relic(state, id)};
    if (roll.passed) {
        warrior_to_change(play, id)->relic_used = true;
        return roll;
    }
    const bool again = bonus_of(state, id, reroll) || bonus_of(state, id, EFFECT_REROLL_LEADERSHIP);
    while (!roll.passed && roll.count < (again ? 4 : 2)) {
        play_roll(play, &roll.dice[roll.count], 2);
        roll.passed = roll.dice[roll.count] + roll.dice[roll.count + 1] <= leadership;
        roll.count += 2;
    }
    return roll;
}

void nerve_log_roll(Event *event, const Resolve *roll)
{
    event_dice(event, roll->dice, roll->count);
    if (roll->count == 0) {
        event_detail(event, "the holy relic passes it without a roll");
    } else if (roll->count > 2) {
        TEXT_APPEND(event->detail, ", re-rolled");
    }
}

static Event *log_trial(Play *play, PieceId id, const Trial *trial, bool passed)
{
    Event *event =
        play_piece_event(play, trial->type, id, trial->rule, "%s %s",
                         state_name(play_state(play), id), passed ? trial->passed : trial->failed);
    event_bool(event, "passed", passed);
    return event;
}

static bool test_leadership(Play *play, PieceId id, const Trial *trial, EffectKind reroll)
{
    const State state = play_state(play);
    if (warrior_has(state, id, TRAIT_PASSES_LEADERSHIP)) {
        event_detail(log_trial(play, id, trial, true), "passes without a roll");
        return true;
    }
    const int leadership = nerve_leadership(state, id);
    const Resolve roll = nerve_roll(play, id, leadership, reroll);
    Event *event = log_trial(play, id, trial, roll.passed);
    event_detail(event, "needed %d or less: %s Leadership", leadership,
                 leadership > warrior_profile(state, id).leadership ? "the leader's" : "own");
    nerve_log_roll(event, &roll);
    return roll.passed;
}

bool nerve_test_leadership(Play *play, PieceId id, const Trial *trial)
{
    return test_leadership(play, id, trial, EFFECT_REROLL_LEADERSHIP);
}

static double with_reroll(double fails, bool again)
{
    return 1 - (again ? fails * fails : fails);
}

double nerve_leadership_chance(State state, PieceId id)
{
    if (warrior_has(state, id, TRAIT_PASSES_LEADERSHIP) || nerve_has_relic(state, id)) {
        return 1;
    }
    return with_reroll(quantity_chance_to_reach(nerve_leadership(state, id) + 1),
                       bonus_of(state, id, EFFECT_REROLL_LEADERSHIP));
}

/* M-CORE-2 */
typedef struct {
    const char *name;
    int highest; /* die that passes */
    bool reroll;
} Check;

static Check check_of(State state, PieceId id, EffectKind characteristic, Aid aid)
{
    return (Check){characteristic == EFFECT_STRENGTH ? "Strength" : "Initiative",
                   int_min(warrior_profile(state, id).values[characteristic] + aid.bonus, 5),
                   aid.reroll || bonus_of(state, id, EFFECT_REROLL_TESTS)};
}

static bool roll_check(Play *play, PieceId id, const Trial *trial, Check check)
{
    int dice[2] = {play_roll_one(play)};
    int count = 1;
    if (dice[0] > check.highest && check.reroll) {
        dice[count++] = play_roll_one(play);
    }
    const bool passed = dice[count - 1] <= check.highest;
    Event *event = log_trial(play, id, trial, passed);
    event_dice(event, dice, count);
    event_detail(event, "needed %d or less: %s%s", check.highest, check.name,
                 count > 1 ? ", re-rolled" : "");
    return passed;
}

static double chance_of(Check check)
{
    return with_reroll(1 - check.highest / 6.0, check.reroll);
}

bool nerve_test_strength(Play *play, PieceId id, const Trial *trial)
{
    return roll_check(play, id, trial, check_of(play_state(play), id, EFFECT_STRENGTH, (Aid){0}));
}

double nerve_strength_chance(State state, PieceId id)
{
    return chance_of(check_of(state, id, EFFECT_STRENGTH, (Aid){0}));
}

bool nerve_test_initiative_aided(Play *play, PieceId id, const Trial *trial, Aid aid)
{
    return roll_check(play, id, trial, check_of(play_state(play), id, EFFECT_INITIATIVE, aid));
}

double nerve_initiative_chance_aided(State state, PieceId id, Aid aid)
{
    return chance_of(check_of(state, id, EFFECT_INITIATIVE, aid));
}

bool nerve_test_initiative(Play *play, PieceId id, const Trial *trial)
{
    return nerve_test_initiative_aided(play, id, trial, (Aid){0});
}

double nerve_initiative_chance(State state, PieceId id)
{
    return nerve_initiative_chance_aided(state, id, (Aid){0});
}

bool nerve_frenzied(State state, PieceId id)
{
    return warrior_has(state, id, TRAIT_FRENZY) && !warrior_of(state, id)->frenzy_lost;
}

bool nerve_immune(State state, PieceId id)
{
    FOR_EACH_WARRIOR (enemy, state) {
        if (nerve_frenzied(state, id) && warrior_is_enemy(state, id, enemy) &&
            length_within(state_gap(state, id, enemy), pace_top_speed(state, id))) {
            return true;
        }
    }
    return warrior_has(state, id, TRAIT_UNDEAD);
}

static bool causes_fear(State state, PieceId id)
{
    return warrior_has(state, id, TRAIT_CAUSES_FEAR) || warrior_has(state, id, TRAIT_UNDEAD);
}

bool nerve_fearless(State state, PieceId id)
{
    return causes_fear(state, id) || nerve_immune(state, id) ||
           warrior_has(state, id, TRAIT_IMMUNE_TO_FEAR) || bonus_of(state, id, EFFECT_NO_FEAR);
}

bool nerve_fears(State state, PieceId id, PieceId enemy)
{
    return is_warrior(state, enemy) && causes_fear(state, enemy) && !nerve_fearless(state, id);
}

bool nerve_test_fear(Play *play, PieceId id, const Trial *trial)
{
    return test_leadership(play, id, trial, EFFECT_REROLL_FEAR);
}

void nerve_face_charge(Play *play, PieceId id, PieceId enemy)
{
    static const Trial trial = {"fear_test", "M-PSY-6", "masters the fear",
                                "is afraid, and hits only on 6s"};
    const State state = play_state(play);
    if (nerve_fears(state, id, enemy) && warrior_standing(state, id) &&
        !warrior_of(state, id)->turn.afraid && !nerve_test_fear(play, id, &trial)) {
        warrior_to_change(play, id)->turn.afraid = true;
    }
}
