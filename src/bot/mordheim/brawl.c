#include "bot/mordheim/brawl.h"

#include "bot/mordheim/stakes.h"

/* How far each is on the way to being out of action, with an enemy standing over him. */
static const double DOWN_RUIN = 0.22;
static const double STUNNED_RUIN = 0.45;
static const double BLOWS_BACK = 0.85;
/* Striking first is worth this much more than waiting to be charged. */
static const double INITIATIVE = 0.03;
/* Merely holding one who has a bounty in a melee earns this share of it. */
static const double PINNING = 0.55;
/* One who faces a standing warrior can neither cast nor finish the fallen (M-CC-13). */
static const double HUSHING = 0.08;
static const double RESCUE = 0.4;
static const double SHELTERING = 0.08;
/* The injury roll, with critical hits and second wounds. */
static const double INJURY[CONDITION_COUNT] = {0, 0.25, 0.33, 0.42};

Brawl brawl_joined(State state, Brawl brawl, PieceId id)
{
    if (!is_warrior(state, brawl.target)) {
        brawl.wounds += stakes_blows(state, id, brawl.target);
        return brawl;
    }
    const Blowing blowing = stakes_blowing(state, id, brawl.target);
    double *chance = brawl.chance;
    const double felled = chance[STANDING] * blowing.fells;
    const double finished = chance[KNOCKED_DOWN] * blowing.finishes;
    chance[OUT_OF_ACTION] += chance[STUNNED] + finished + felled * INJURY[OUT_OF_ACTION];
    chance[STUNNED] = felled * INJURY[STUNNED];
    chance[KNOCKED_DOWN] += felled * INJURY[KNOCKED_DOWN] - finished;
    chance[STANDING] -= felled;
    brawl.opponent = brawl.opponent ? brawl.opponent : id;
    return brawl;
}

Brawl brawl_now(State state, PieceId target)
{
    Brawl brawl = {.target = target};
    if (!is_warrior(state, target)) {
        return brawl;
    }
    brawl.chance[warrior_of(state, target)->condition] = 1;
    FOR_EACH_PIECE (id, &warrior_of(state, target)->engaged) {
        if (warrior_standing(state, id) &&
            (warrior_standing(state, target) || warrior_standing_opponents(state, id) == 0)) {
            brawl = brawl_joined(state, brawl, id);
        }
    }
    return brawl;
}

static double value_of_holding(State state, PieceId target)
{
    double value = INITIATIVE + PINNING * stakes_bounty(state, target) +
                   (sheet_of(state, target)->spell_count ? HUSHING : 0);
    FOR_EACH_WARRIOR (friend, state) {
        if (warrior_is_enemy(state, target, friend) && !warrior_standing(state, friend)) {
            const bool under = piece_set_has(&warrior_of(state, target)->engaged, friend);
            const bool near = state_gap(state, target, friend) < 2 * warrior_move(state, target);
            value += (under ? RESCUE : near ? SHELTERING : 0) * stakes_worth(state, friend);
        }
    }
    return value;
}

double brawl_value(State state, const Brawl *brawl)
{
    const PieceId target = brawl->target;
    if (!is_warrior(state, target)) {
        return stakes_of_felling(state, target, brawl->wounds);
    }
    const double *chance = brawl->chance;
    const double ruin =
        chance[KNOCKED_DOWN] * DOWN_RUIN + chance[STUNNED] * STUNNED_RUIN + chance[OUT_OF_ACTION];
    const double harm =
        ruin * stakes_worth(state, target) + (1 - chance[STANDING]) * stakes_bounty(state, target);
    if (!brawl->opponent || !warrior_standing(state, target)) {
        return harm;
    }
    const double struck = chance[STANDING] * stakes_blows(state, target, brawl->opponent);
    return harm + value_of_holding(state, target) -
           BLOWS_BACK * stakes_of_felling(state, brawl->opponent, struck);
}
