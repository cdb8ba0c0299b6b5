#include "bot/mordheim/stakes.h"

#include "bot/mordheim/knowhow.h"
#include "rules/mordheim/blows.h"
#include "rules/mordheim/phases.h"

static const double LEADER_EXTRA = 0.6;
static const double HERO_EXTRA = 0.1;
static const double SUMMONED_WORTH = 0.3; /* his loss brings no rout nearer */
/* Once a warband is testing for rout, more losses change little, unless the leader is one. */
static const double PAST_ROUT_WORTH = 0.5;
static const double LAST_STRAW = 1.4; /* the own loss that would begin the tests */
/* While only the enemy is testing, time is on this side, so it risks less. */
static const double AHEAD_WORTH = 4;
static const double PARRY_LETS_THROUGH = 0.8;

/* How far each condition is on the way to being out of action. */
static const double RUIN[CONDITION_COUNT] = {0, 0.2, 0.45, 1};
/* The mean of those, over the injury roll. */
static const double FELLED_RUIN = 0.55;
static const double WOUNDED_RUIN = 0.25;

double stakes_worth(State state, PieceId id)
{
    const Sheet *sheet = sheet_of(state, id);
    if (sheet->summoned) {
        return SUMMONED_WORTH;
    }
    const Side side = state_side(state, id);
    const double worth = (rout_threatens(rout_losses(state, side)) ? PAST_ROUT_WORTH : 1) +
                         (sheet->rank == RANK_LEADER ? LEADER_EXTRA : 0) +
                         (sheet->rank == RANK_HERO ? HERO_EXTRA : 0);
    if (side != game_decider(state.game)) {
        return worth;
    }
    const Losses own = rout_losses(state, side);
    const bool ahead = !rout_threatens(own) && rout_threatens(rout_losses(state, side_other(side)));
    const bool on_the_brink =
        !rout_threatens(own) && rout_threatens((Losses){own.size, own.lost + 1});
    return worth * (ahead ? AHEAD_WORTH : knowhow_of(state)->prudence) *
           (on_the_brink ? LAST_STRAW : 1);
}

double stakes_bounty(State state, PieceId target)
{
    const Knowhow *knowhow = knowhow_of(state);
    return knowhow->bounty ? knowhow->bounty(state, target) : 0;
}

double stakes_of_odds(State state, PieceId target, const Odds *odds)
{
    double value = stakes_bounty(state, target) * odds_of_harm(state, target, odds);
    if (is_warrior(state, target)) {
        double ruin = odds->wounded * WOUNDED_RUIN - RUIN[warrior_of(state, target)->condition];
        for (Condition condition = STANDING; condition < CONDITION_COUNT; condition++) {
            ruin += odds->of[condition] * RUIN[condition];
        }
        value += ruin * stakes_worth(state, target);
    }
    return warrior_side(state, target) == game_decider(state.game) ? -value : value;
}

double stakes_felling(const Attack *attack)
{
    double unhurt = 1;
    double wounds = 0;
    for (const Blows *blows = attack->blows; blows < attack->blows + ATTACK_WEAPONS; blows++) {
        for (int i = 0; i < blows->count; i++) {
            const double hit = die_chance(blows->needs);
            const double wound = hit * (blows->reroll_misses ? 2 - hit : 1) *
                                 (attack->defence.parry_dice ? PARRY_LETS_THROUGH : 1) *
                                 die_chance(attack_to_wound(attack, blows)) *
                                 (1 - die_chance(attack_to_save(attack, blows)));
            unhurt *= 1 - wound;
            wounds += wound;
        }
    }
    return attack->defence.is_prop ? wounds
                                   : (1 - unhurt) / int_max(attack->defence.wounds_left, 1);
}

double stakes_blows(State state, PieceId id, PieceId target)
{
    const Strike strike = blows_strike_at(state, id, target);
    if (blows_at_mercy(state, strike) && warrior_of(state, target)->condition == STUNNED) {
        return 1;
    }
    const Attack attack = blows_attack(state, strike);
    return stakes_felling(&attack);
}

Blowing stakes_blowing(State state, PieceId id, PieceId target)
{
    Attack attack = blows_attack(state, blows_strike_at(state, id, target));
    const double fells = stakes_felling(&attack);
    attack.defence.parry_dice = 0;
    for (int i = 0; i < ATTACK_WEAPONS; i++) {
        attack.blows[i].needs = 1;
    }
    return (Blowing){fells, stakes_felling(&attack)};
}

double stakes_of_felling(State state, PieceId target, double chance)
{
    const double worth = is_warrior(state, target) ? FELLED_RUIN * stakes_worth(state, target) : 0;
    return chance * (worth + stakes_bounty(state, target));
}

bool stakes_is_loose(State state, PieceId id)
{
    return warrior_steady(state, id) && warrior_standing_opponents(state, id) == 0;
}
