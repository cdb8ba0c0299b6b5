#include "rules/mordheim/blows.h"

#include "base/text.h"
#include "rules/mordheim/forecast.h"
#include "rules/mordheim/grip.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/shot.h"
#include "rules/mordheim/target.h"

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

static Bonuses bonuses_with(State state, PieceId id, PieceId foe, const Item *weapon)
{
    return bonuses_on(state, id, (Occasion){WHEN_MELEE, foe, weapon});
}

int blows_count(Strike strike)
{
    int count = strike.main + strike.off;
    for (int i = 0; i < SHEET_MAX_LIMBS; i++) {
        count += strike.limbs[i];
    }
    return count;
}

/* The other hand's attack goes first, and the last of all is never lost. */
static void lose_attacks(Strike *strike, int count)
{
    for (; count > 0 && blows_count(*strike) > 1; count--) {
        int *losing = strike->off ? &strike->off : &strike->main;
        for (int i = 0; i < SHEET_MAX_LIMBS && *losing == 0; i++) {
            losing = &strike->limbs[i];
        }
        (*losing)--;
    }
}

static Strike unhindered_strike(State state, PieceId id, PieceId target)
{
    const Grip grip = grip_now(state, id);
    Strike strike = {.attacker = id, .target = target, .main = 1};
    if (!item_has(grip.main, ITEM_ONE_ATTACK) && !item_has(grip.main, ITEM_PISTOL)) {
        const Bonuses bonuses = bonuses_with(state, id, target, grip.main);
        strike.main =
            bonus_profile(state, id, &bonuses).attacks * (nerve_frenzied(state, id) ? 2 : 1);
    }
    strike.off = grip_second_weapon(grip) ? 1 : 0;
    if (warrior_of(state, id)->turn.charged && grip_has(grip, ITEM_WHIPCRACK)) {
        *(item_has(grip.main, ITEM_WHIPCRACK) ? &strike.main : &strike.off) += 1;
    }
    for (int i = 0; i < SHEET_MAX_LIMBS; i++) {
        strike.limbs[i] = grip.limbs[i] && grip.limbs[i]->kind == ITEM_MELEE;
    }
    return strike;
}

/* M-WB-12: a tentacle seizes the standing opponent who has the most attacks. */
static PieceId grappled_by(State state, PieceId mutant)
{
    PieceId seized = NO_PIECE;
    int most = 0;
    FOR_EACH_PIECE (enemy, &warrior_of(state, mutant)->engaged) {
        const int attacks = blows_count(unhindered_strike(state, enemy, mutant));
        if (warrior_standing(state, enemy) && attacks > most) {
            seized = enemy;
            most = attacks;
        }
    }
    return seized;
}

Strike blows_strike_at(State state, PieceId id, PieceId target)
{
    Strike strike = unhindered_strike(state, id, target);
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->engaged) {
        const int grapples = bonus_of(state, enemy, EFFECT_GRAPPLES);
        if (grapples && warrior_standing(state, enemy) && grappled_by(state, enemy) == id) {
            lose_attacks(&strike, grapples);
        }
    }
    return strike;
}

Strike blows_whole_strike(State state, PieceId id, StrikeKind kind)
{
    const PieceId target =
        kind == STRIKE_WHIP ? warrior_of(state, id)->turn.charged_by : usual_target(state, id);
    return kind == STRIKE_BLOWS
               ? blows_strike_at(state, id, target)
               : (Strike){.attacker = id, .target = target, .kind = kind, .main = 1};
}

int blows_precedence(State state, PieceId id, StrikeKind kind)
{
    enum { STOOD_UP, LAST, ORDINARY, FIRST, BEFORE_ALL } group = ORDINARY;
    const Doings *turn = &warrior_of(state, id)->turn;
    const Grip grip = grip_now(state, id);
    const Bonuses bonuses = bonuses_with(state, id, NO_PIECE, grip.main);
    if (kind == STRIKE_OPENING_SHOT) {
        group = BEFORE_ALL;
    } else if (turn->stood_up) {
        group = STOOD_UP;
    } else if (grip_has(grip, ITEM_STRIKES_LAST) && !bonuses.of[EFFECT_NEVER_LAST]) {
        group = LAST;
    } else if (kind == STRIKE_WHIP || turn->charged || bonuses.of[EFFECT_STRIKES_FIRST] ||
               (turn->first_round && grip_has(grip, ITEM_STRIKES_FIRST))) {
        group = FIRST;
    }
    const int bonus = int_max(grip.main->initiative, grip.off ? grip.off->initiative : 0);
    return 100 * (int)group + bonus_profile(state, id, &bonuses).initiative + bonus;
}

bool blows_at_mercy(State state, Strike strike)
{
    if (!is_warrior(state, strike.target)) {
        return false;
    }
    const Warrior *target = warrior_of(state, strike.target);
    return target->condition != STANDING && target->turn.felled_by != strike.attacker &&
           (strike.kind == STRIKE_BLOWS || strike.kind == STRIKE_WHIP);
}

static int weapon_skill_of(State state, PieceId target)
{
    Prop prop;
    return target_is_prop(state, target, &prop) ? prop.weapon_skill
                                                : warrior_profile(state, target).weapon_skill;
}

static Blows blows_with(State state, Strike strike, const Item *weapon, int count)
{
    const PieceId id = strike.attacker;
    const Doings *turn = &warrior_of(state, id)->turn;
    const Bonuses bonuses = bonuses_with(state, id, strike.target, weapon);
    const Profile profile = bonus_profile(state, id, &bonuses);
    const int dive = turn->stride.dived && strike.kind != STRIKE_FREE_HIT; /* M-JUMP-2 */
    const bool tired = item_has(weapon, ITEM_TIRING) && !turn->first_round;
    const bool hates = warrior_has(state, id, TRAIT_HATRED) || bonuses.of[EFFECT_HATRED];
    const int strength =
        target_strength_against(state, strike.target, weapon, profile.strength + dive);
    Blows blows = {
        .weapon = weapon,
        .count = count,
        .needs = attack_to_hit(profile.weapon_skill, weapon_skill_of(state, strike.target)),
        .strength = strength - (tired ? weapon->strength : 0),
        .reroll_misses = bonuses.of[EFFECT_REROLL_MISSES] || (turn->first_round && hates) ||
                         (turn->charged && item_has(weapon, ITEM_BLADE) &&
                          warrior_has(state, id, TRAIT_EXPERT_SWORDSMAN)),
        .bonuses = bonuses,
    };
    if (strike.kind == STRIKE_FREE_HIT || blows_at_mercy(state, strike)) {
        blows.needs = AUTOMATIC;
    } else if (blows.needs != AUTOMATIC) {
        blows.needs = turn->afraid ? 6 : int_max(blows.needs - weapon->accuracy - dive, 1);
    }
    return blows;
}

static Attack opening_shot(State state, Strike strike)
{
    const Volley volley = {
        .shooter = strike.attacker,
        .weapon = sheet_item_with(sheet_of(state, strike.attacker), ITEM_OPENING_SHOT)};
    const int needs = 7 - warrior_profile(state, strike.attacker).ballistic_skill + 2;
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

static Defence defence_against(State state, Strike strike)
{
    const Occasion occasion = {.setting = WHEN_MELEE, .foe = strike.attacker};
    if (!is_warrior(state, strike.target)) {
        return attack_defence(state, strike.target, occasion, false);
    }
    const Grip guard = grip_now(state, strike.target);
    Defence defence =
        attack_defence(state, strike.target, occasion, grip_bears(guard, ITEM_SHIELD));
    if (warrior_standing(state, strike.target) &&
        !warrior_of(state, strike.target)->turn.parry_used) {
        defence.parry_dice = grip_parry_dice(guard);
    }
    return defence;
}

Attack blows_attack(State state, Strike strike)
{
    if (strike.kind == STRIKE_OPENING_SHOT) {
        return opening_shot(state, strike);
    }
    const Grip grip = grip_now(state, strike.attacker);
    const Item *second = grip_second_weapon(grip);
    Attack attack = {
        .defence = defence_against(state, strike),
        .may_be_critical = !warrior_of(state, strike.attacker)->turn.critical_used,
        .spends_critical = true,
        .finishes = blows_at_mercy(state, strike),
    };
    if (attack.defence.condition == STANDING) {
        lose_attacks(&strike, attack.defence.bonuses.of[EFFECT_DAUNTS]);
    }
    attack.blows[BLOWS_MAIN] =
        blows_with(state, strike, leading_weapon(state, strike, grip), strike.main);
    attack.blows[BLOWS_OFF] = blows_with(state, strike, second ? second : grip.main, strike.off);
    for (int i = 0; i < SHEET_MAX_LIMBS; i++) {
        attack.blows[BLOWS_LIMB + i] =
            blows_with(state, strike, grip.limbs[i] ? grip.limbs[i] : grip.main, strike.limbs[i]);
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
                    warrior_profile(state, strike.attacker).ballistic_skill);
    } else if (warrior_of(state, strike.attacker)->turn.afraid) {
        text_append(text, size, "6 to hit (afraid)");
    } else {
        text_append(text, size, "%d+ to hit (WS %d against %d%s%s)", blows->needs,
                    bonus_profile(state, strike.attacker, &blows->bonuses).weapon_skill,
                    weapon_skill_of(state, strike.target),
                    warrior_of(state, strike.attacker)->turn.stride.dived ? ", diving" : "",
                    blows->reroll_misses ? ", re-rolled" : "");
    }
}

void blows_preview(State state, Strike strike, Preview *preview)
{
    if (blows_at_mercy(state, strike) && warrior_of(state, strike.target)->condition == STUNNED) {
        TEXT_APPEND(preview->detail, "%s is stunned, and goes out of action with no roll.",
                    state_name(state, strike.target));
        forecast_show(state, strike.target, &(Odds){.of[OUT_OF_ACTION] = 1}, preview);
        return;
    }
    const Attack attack = blows_attack(state, strike);
    const Blows *main = &attack.blows[BLOWS_MAIN];
    const int count = attack_count(&attack);
    const int to_wound = attack_to_wound(&attack, main);
    TEXT_APPEND(preview->detail, "%d attack%s, ", count, text_plural(count));
    describe_roll_to_hit(state, strike, main, preview->detail, sizeof preview->detail);
    if (to_wound == CANNOT_ROLL) {
        TEXT_APPEND(preview->detail, ", too weak to wound.");
    } else {
        TEXT_APPEND(preview->detail, ", %d+ to wound (S%d against T%d).", to_wound, main->strength,
                    attack.defence.toughness);
    }
    forecast_attack(state, strike.target, &attack, preview);
}

void blows_preview_charge(State state, PieceId charger, PieceId target, bool dived,
                          Preview *preview)
{
    Game game = *state.game;
    Play play = {.setup = state.setup, .game = &game};
    Doings *turn = &warrior_to_change(&play, charger)->turn;
    warrior_disengage(&play, charger);
    if (is_warrior(state, target)) {
        warrior_engage(&play, charger, target);
    }
    turn->charged = turn->first_round = true;
    turn->stride.dived = dived;
    blows_preview(play_state(&play), blows_strike_at(play_state(&play), charger, target), preview);
}
