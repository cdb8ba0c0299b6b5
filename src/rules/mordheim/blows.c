#include "rules/mordheim/blows.h"

#include "base/text.h"
#include "rules/mordheim/grip.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/odds.h"
#include "rules/mordheim/shot.h"

bool blows_can_strike(State state, PieceId id)
{
    return warrior_engaged(state, id) && warrior_check_able(state, id, NULL);
}

PieceSet blows_targets(State state, PieceId id)
{
    PieceSet targets = {0};
    const bool only_standing = warrior_standing_opponents(state, id) > 0;
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->engaged) {
        if (!only_standing || warrior_standing(state, enemy)) {
            piece_set_add(&targets, enemy);
        }
    }
    return targets;
}

/* The helpless before the rest, and then whoever has yet to strike back. */
static PieceId usual_target(State state, PieceId id)
{
    const PieceSet targets = blows_targets(state, id);
    PieceId best = NO_PIECE;
    int best_appeal = -1;
    FOR_EACH_PIECE (enemy, &targets) {
        const Warrior *warrior = warrior_of(state, enemy);
        const int appeal = 2 * (int)warrior->condition + (warrior->turn.fought ? 0 : 1);
        if (appeal > best_appeal) {
            best = enemy;
            best_appeal = appeal;
        }
    }
    return best;
}

Strike blows_whole_strike(State state, PieceId id, StrikeKind kind)
{
    const Doings *turn = &warrior_of(state, id)->turn;
    Strike strike = {id, kind == STRIKE_WHIP ? turn->charged_by : usual_target(state, id), kind, 1,
                     0};
    if (kind != STRIKE_BLOWS) {
        return strike;
    }
    const Grip grip = grip_now(state, id);
    if (!item_has(grip.main, ITEM_ONE_ATTACK) && !item_has(grip.main, ITEM_PISTOL)) {
        strike.main = profile_of(state, id)->attacks * (nerve_frenzied(state, id) ? 2 : 1);
    }
    strike.off = grip_second_weapon(grip) ? 1 : 0;
    if (turn->charged && grip_has(grip, ITEM_WHIPCRACK)) {
        *(item_has(grip.main, ITEM_WHIPCRACK) ? &strike.main : &strike.off) += 1;
    }
    return strike;
}

int blows_precedence(State state, PieceId id, StrikeKind kind)
{
    enum { STOOD_UP, LAST, ORDINARY, FIRST, BEFORE_ALL } group = ORDINARY;
    const Doings *turn = &warrior_of(state, id)->turn;
    const Grip grip = grip_now(state, id);
    if (kind == STRIKE_OPENING_SHOT) {
        group = BEFORE_ALL;
    } else if (turn->stood_up) {
        group = STOOD_UP;
    } else if (grip_has(grip, ITEM_STRIKES_LAST)) {
        group = LAST;
    } else if (kind == STRIKE_WHIP || turn->charged ||
               (turn->first_round && grip_has(grip, ITEM_STRIKES_FIRST))) {
        group = FIRST;
    }
    const int bonus = int_max(grip.main->initiative, grip.off ? grip.off->initiative : 0);
    return 100 * (int)group + profile_of(state, id)->initiative + bonus;
}

bool blows_at_mercy(State state, Strike strike)
{
    const Warrior *target = warrior_of(state, strike.target);
    return target->condition != STANDING && target->turn.felled_by != strike.attacker &&
           (strike.kind == STRIKE_BLOWS || strike.kind == STRIKE_WHIP);
}

static Blows blows_with(State state, Strike strike, const Item *weapon, int count)
{
    const PieceId id = strike.attacker;
    const Doings *turn = &warrior_of(state, id)->turn;
    const Profile *profile = profile_of(state, id);
    const bool tired = item_has(weapon, ITEM_TIRING) && !turn->first_round;
    Blows blows = {
        .weapon = weapon,
        .count = count,
        .needs =
            attack_to_hit(profile->weapon_skill, profile_of(state, strike.target)->weapon_skill),
        .strength = tired ? profile->strength : item_strength(weapon, profile->strength),
        .reroll_misses = (turn->first_round && warrior_has(state, id, TRAIT_HATRED)) ||
                         (turn->charged && item_has(weapon, ITEM_BLADE) &&
                          warrior_has(state, id, TRAIT_EXPERT_SWORDSMAN)),
    };
    if (strike.kind == STRIKE_FREE_HIT || blows_at_mercy(state, strike)) {
        blows.needs = AUTOMATIC;
    } else if (blows.needs != AUTOMATIC) {
        blows.needs = turn->afraid ? 6 : blows.needs - weapon->accuracy;
    }
    return blows;
}

static Attack opening_shot(State state, Strike strike)
{
    const Volley volley = {
        .shooter = strike.attacker,
        .weapon = sheet_item_with(sheet_of(state, strike.attacker), ITEM_OPENING_SHOT)};
    const int needs = 7 - profile_of(state, strike.attacker)->ballistic_skill + 2;
    return shot_attack(state, volley, strike.target, int_clamp(needs, 1, CANNOT_ROLL));
}

/* What the main hand's share of the strike is made with. */
static const Item *leading_weapon(State state, Strike strike, Grip grip)
{
    if (strike.kind == STRIKE_WHIP && item_has(grip.off, ITEM_WHIPCRACK)) {
        return grip.off;
    }
    if (strike.kind == STRIKE_FREE_HIT && item_has(grip.main, ITEM_PISTOL)) {
        return sheet_item_of_kind(sheet_of(state, strike.attacker), ITEM_MELEE); /* M-EQ-5 */
    }
    return grip.main;
}

Attack blows_attack(State state, Strike strike)
{
    if (strike.kind == STRIKE_OPENING_SHOT) {
        return opening_shot(state, strike);
    }
    const Grip grip = grip_now(state, strike.attacker);
    const Grip guard = grip_now(state, strike.target);
    const Item *second = grip_second_weapon(grip);
    Attack attack = {
        .blows = {blows_with(state, strike, leading_weapon(state, strike, grip), strike.main),
                  blows_with(state, strike, second ? second : grip.main, strike.off)},
        .defence = attack_defence(state, strike.target, grip_holds(guard, ITEM_SHIELD)),
        .may_be_critical = !warrior_of(state, strike.attacker)->turn.critical_used,
        .spends_critical = true,
        .finishes = blows_at_mercy(state, strike),
    };
    if (warrior_standing(state, strike.target) &&
        !warrior_of(state, strike.target)->turn.parry_used) {
        attack.defence.parry_dice = grip_parry_dice(guard);
    }
    return attack;
}

static void describe_roll_to_hit(State state, Strike strike, const Blows *blows, char *text,
                                 size_t size)
{
    if (blows->needs == AUTOMATIC) {
        text_append(text, size, "no roll to hit");
    } else if (blows->needs >= CANNOT_ROLL) {
        text_append(text, size, "cannot hit");
    } else if (strike.kind == STRIKE_OPENING_SHOT) {
        text_append(text, size, "%d+ to hit (BS %d, at -2)", blows->needs,
                    profile_of(state, strike.attacker)->ballistic_skill);
    } else if (warrior_of(state, strike.attacker)->turn.afraid) {
        text_append(text, size, "6 to hit (afraid)");
    } else {
        text_append(text, size, "%d+ to hit (WS %d against %d%s)", blows->needs,
                    profile_of(state, strike.attacker)->weapon_skill,
                    profile_of(state, strike.target)->weapon_skill,
                    blows->reroll_misses ? ", re-rolled" : "");
    }
}

void blows_describe(State state, Strike strike, char *text, size_t size)
{
    if (blows_at_mercy(state, strike) && warrior_of(state, strike.target)->condition == STUNNED) {
        text_append(text, size, "%s is stunned, and goes out of action with no roll.",
                    state_name(state, strike.target));
        return;
    }
    const Attack attack = blows_attack(state, strike);
    const Blows *main = &attack.blows[BLOWS_MAIN];
    const int count = strike.main + strike.off;
    const int to_wound = attack_to_wound(&attack, main);
    text_append(text, size, "%d attack%s, ", count, text_plural(count));
    describe_roll_to_hit(state, strike, main, text, size);
    if (to_wound == CANNOT_ROLL) {
        text_append(text, size, ", too weak to wound.");
    } else {
        text_append(text, size, ", %d+ to wound (S%d against T%d).", to_wound, main->strength,
                    attack.defence.toughness);
    }
    odds_describe(&attack, text, size);
}

void blows_preview_charge(State state, PieceId charger, PieceId target, bool dived,
                          Preview *preview)
{
    if (!is_warrior(state, target)) {
        return;
    }
    Game game = *state.game;
    Play play = {.setup = state.setup, .game = &game};
    warrior_disengage(&play, charger);
    warrior_engage(&play, charger, target);
    warrior_to_change(&play, charger)->turn.charged = true;
    warrior_to_change(&play, charger)->turn.stride.dived = dived;
    blows_describe(play_state(&play), blows_whole_strike(play_state(&play), charger, STRIKE_BLOWS),
                   preview->detail, sizeof preview->detail);
}
