#include "rules/mordheim/attack.h"

#include "rules/mordheim/target.h"

/* More than any one attack can take: the scenario keeps a Prop's own count. */
enum { PROP_WOUNDS = 1000 };

/* M-CC-5, M-CORE-4 */
int attack_to_hit(int weapon_skill, int enemy_weapon_skill)
{
    if (enemy_weapon_skill == 0) {
        return AUTOMATIC;
    }
    if (weapon_skill > enemy_weapon_skill) {
        return 3;
    }
    return enemy_weapon_skill > 2 * weapon_skill ? 5 : 4;
}

/* M-DMG-1, M-WPN-11 */
int attack_to_wound(const Attack *attack, const Blows *blows)
{
    const Defence *defence = &attack->defence;
    const int strength = int_max(blows->strength - defence->bonuses.of[EFFECT_RESILIENCE], 1);
    const int margin = defence->toughness - strength;
    const bool smites = item_has(blows->weapon, ITEM_HOLY) && defence->unholy;
    if (item_has(blows->weapon, ITEM_BANE)) {
        return defence->unholy ? AUTOMATIC : CANNOT_ROLL;
    }
    if (attack->harm == HARM_WOUNDS) {
        return AUTOMATIC;
    }
    return margin >= 4 ? CANNOT_ROLL : int_clamp(4 + margin, 2, 6) - (smites ? 1 : 0);
}

/* M-DMG-7, M-EQ-3 */
int attack_to_stun(const Blows *blows)
{
    return item_has(blows->weapon, ITEM_CONCUSSION) ? 2 : 3;
}

Defence attack_defence(State state, PieceId target, Occasion occasion, bool with_shield)
{
    Prop prop;
    if (target_is_prop(state, target, &prop)) {
        return (Defence){.toughness = prop.toughness, .wounds_left = PROP_WOUNDS, .is_prop = true};
    }
    const Sheet *sheet = sheet_of(state, target);
    const Warrior *warrior = warrior_of(state, target);
    const Profile profile = warrior_profile(state, target);
    const Item *armour = sheet_item_of_kind(sheet, ITEM_ARMOUR);
    const bool shielded = with_shield && sheet_item_of_kind(sheet, ITEM_SHIELD);
    Defence defence = {
        .toughness = profile.toughness,
        .strength = profile.strength,
        .wounds_left = profile.wounds - warrior->wounds_lost,
        .save =
            (armour && armour->save ? armour->save : NO_SAVE) - (shielded ? 1 : 0), /* M-DMG-4 */
        .helmet = sheet_item_of_kind(sheet, ITEM_HELMET) != NULL,
        .undead = warrior_has(state, target, TRAIT_UNDEAD),
        .unholy = warrior_unholy(state, target),
        .condition = warrior->condition,
        .bonuses = bonuses_on(state, target, occasion),
    };
    if (defence.bonuses.of[EFFECT_ARMOUR]) {
        defence.save = defence.bonuses.of[EFFECT_ARMOUR];
    }
    if (warrior->charm_used) {
        defence.bonuses.of[EFFECT_CHARM] = 0;
    }
    return defence;
}

const Blows *attack_blows(const Attack *attack, const Progress *progress)
{
    return &attack->blows[progress->slot == BLOWS_CRITICAL ? progress->critical_weapon
                                                           : (int)progress->slot];
}

int attack_count(const Attack *attack)
{
    int count = 0;
    for (int i = 0; i < ATTACK_WEAPONS; i++) {
        count += attack->blows[i].count;
    }
    return count;
}

/* M-DMG-5, and M-DMG-3's criticals that allow no save. */
int attack_to_save(const Attack *attack, const Blows *blows)
{
    if (attack->defence.is_prop || item_has(blows->weapon, ITEM_BANE)) {
        return NO_SAVE;
    }
    return int_min(attack->defence.save + int_clamp(blows->strength - 3, 0, 6) +
                       blows->weapon->piercing + blows->bonuses.of[EFFECT_PIERCING],
                   NO_SAVE);
}

static int save_needs(const Attack *attack, const Progress *progress)
{
    return progress->slot == BLOWS_CRITICAL && progress->critical_row >= 2
               ? NO_SAVE
               : attack_to_save(attack, attack_blows(attack, progress));
}

static int special_save(const Attack *attack, EffectKind kind)
{
    return attack->defence.bonuses.of[kind] ? attack->defence.bonuses.of[kind] : NO_SAVE;
}

int attack_needs(const Attack *attack, const Progress *progress)
{
    switch (progress->stage) {
    case STAGE_HIT:
        return attack_blows(attack, progress)->needs;
    case STAGE_PARRY:
        return progress->hits.highest + 1;
    case STAGE_DODGE:
        return special_save(attack, EFFECT_DODGE);
    case STAGE_CHARM:
        return special_save(attack, EFFECT_CHARM);
    case STAGE_WOUND:
        return attack_to_wound(attack, attack_blows(attack, progress));
    case STAGE_SAVE:
        return save_needs(attack, progress);
    case STAGE_WARD:
        return special_save(attack, EFFECT_WARD);
    case STAGE_HELMET:
        return 4;
    default:
        return 0;
    }
}

/* How many dice the present stage and slot call for. */
static int dice_wanted(const Attack *attack, const Progress *progress)
{
    const Defence *defence = &attack->defence;
    const BlowSlot slot = progress->slot;
    const bool is_weapon = slot != BLOWS_CRITICAL;
    const int hits = is_weapon ? progress->hits.count[slot] : 0;
    switch (progress->stage) {
    case STAGE_HIT:
        return is_weapon ? attack->blows[slot].count : 0;
    case STAGE_PARRY:
        return slot == BLOWS_MAIN && defence->parry_dice > 0 && progress->hits.highest > 0 &&
               progress->hits.highest < 6;
    case STAGE_CHARM:
        return hits > 0 && defence->bonuses.of[EFFECT_CHARM] && !progress->charm_tried &&
               attack->harm == HARM_HITS;
    case STAGE_DODGE:
    case STAGE_WOUND:
        return hits;
    case STAGE_CRITICAL:
        return is_weapon ? 0 : progress->wounds[slot];
    case STAGE_SAVE:
    case STAGE_WARD:
        return progress->wounds[slot];
    case STAGE_INJURY:
        return progress->injuries[slot];
    case STAGE_HELMET:
        return slot == BLOWS_MAIN && progress->worst == STUNNED && defence->helmet &&
               defence->condition != STUNNED;
    default:
        return 0;
    }
}

static void take_hit(const Attack *attack, Progress *progress, int face)
{
    const Blows *blows = attack_blows(attack, progress);
    const Defence *defence = &attack->defence;
    Hits *hits = &progress->hits;
    hits->count[progress->slot]++;
    hits->poisoned[progress->slot] +=
        face == 6 && item_has(blows->weapon, ITEM_POISON) && !defence->undead && !defence->is_prop;
    const bool parriable = defence->parry_dice > 0 && !item_has(blows->weapon, ITEM_UNPARRIED) &&
                           blows->strength < 2 * defence->strength; /* M-CC-8 */
    if (parriable && face > hits->highest) {
        hits->highest = face;
        hits->highest_weapon = (int)progress->slot;
    }
}

static void cancel_hit(Hits *hits, int weapon)
{
    hits->count[weapon]--;
    hits->poisoned[weapon] = int_min(hits->poisoned[weapon], hits->count[weapon]);
}

static bool is_poisoned(const Progress *progress)
{
    return progress->stage == STAGE_WOUND && progress->hits.poisoned[progress->slot] > 0;
}

static bool may_turn_critical(const Attack *attack, const Blows *blows)
{
    return attack->may_be_critical && !attack->defence.is_prop &&
           !item_has(blows->weapon, ITEM_NO_CRITICALS);
}

/* M-DMG-1, M-DMG-2 */
static void take_wound_die(const Attack *attack, Progress *progress, int face)
{
    const Blows *blows = attack_blows(attack, progress);
    const int needs = attack_to_wound(attack, blows);
    const bool poisoned = is_poisoned(progress);
    progress->hits.count[progress->slot]--;
    progress->hits.poisoned[progress->slot] -= poisoned;
    if (face < needs && !poisoned) {
        return;
    }
    progress->wounds_scored++;
    if (face >= 6 - blows->bonuses.of[EFFECT_CRITICAL_RANGE] && face >= needs && needs < 6 &&
        may_turn_critical(attack, blows) && !progress->wounds[BLOWS_CRITICAL]) {
        progress->wounds[BLOWS_CRITICAL] = 1;
        progress->critical_weapon = (int)progress->slot;
    } else {
        progress->wounds[progress->slot]++;
    }
}

/* M-DMG-6. A critical with a weapon that does several wounds does the larger number (M-DMG-3). */
static void suffer_wound(const Attack *attack, Progress *progress)
{
    const int damage = 1 + attack_blows(attack, progress)->bonuses.of[EFFECT_DAMAGE];
    for (int i = 0; i < int_max(damage, progress->slot == BLOWS_CRITICAL ? 2 : 1); i++) {
        progress->wounds_left = int_max(progress->wounds_left - 1, 0);
        if (attack->finishes) {
            progress->worst = OUT_OF_ACTION;
        } else if (progress->wounds_left == 0) {
            progress->injuries[progress->slot]++;
        }
    }
}

/* M-DMG-7, M-WB-10, and M-SKILL-5's Jump Up */
static void take_injury_die(const Attack *attack, Progress *progress, int face)
{
    const Blows *blows = attack_blows(attack, progress);
    const int total = face + blows->bonuses.of[EFFECT_INJURY] +
                      (progress->slot == BLOWS_CRITICAL && progress->critical_row == 3 ? 2 : 0);
    Condition injury = attack->defence.bonuses.of[EFFECT_JUMPS_UP] ? STANDING : KNOCKED_DOWN;
    if (total >= 5 && attack->harm != HARM_STRAINS) {
        injury = OUT_OF_ACTION;
    } else if (total >= attack_to_stun(blows)) {
        injury = attack->defence.undead ? KNOCKED_DOWN : STUNNED;
    }
    progress->injuries[progress->slot]--;
    progress->worst = injury > progress->worst ? injury : progress->worst;
}

/* A face of 0 stands for a die that need not be rolled. */
static void apply(const Attack *attack, Progress *progress, int face)
{
    const bool succeeds = face >= attack_needs(attack, progress);
    const int slot = (int)progress->slot;
    switch (progress->stage) {
    case STAGE_HIT:
        if (succeeds) {
            take_hit(attack, progress, face);
        }
        progress->passed++;
        break;
    case STAGE_PARRY:
        if (succeeds) {
            cancel_hit(&progress->hits, progress->hits.highest_weapon);
        }
        progress->passed++;
        break;
    case STAGE_DODGE:
    case STAGE_CHARM:
        if (succeeds) {
            cancel_hit(&progress->hits, slot);
        }
        progress->charm_tried |= progress->stage == STAGE_CHARM;
        progress->passed += !succeeds;
        break;
    case STAGE_WOUND:
        take_wound_die(attack, progress, face);
        break;
    case STAGE_CRITICAL:
        face += attack_blows(attack, progress)->bonuses.of[EFFECT_CRITICAL_ROLL];
        progress->critical_row = (int_min(face, 6) + 1) / 2;
        progress->passed++;
        break;
    case STAGE_SAVE:
        progress->wounds[slot] -= succeeds;
        progress->passed += !succeeds;
        break;
    case STAGE_WARD:
        if (!succeeds) {
            suffer_wound(attack, progress);
        }
        progress->wounds[slot]--;
        break;
    case STAGE_INJURY:
        take_injury_die(attack, progress, face);
        break;
    default:
        progress->worst = succeeds ? KNOCKED_DOWN : STUNNED; /* M-DMG-8 */
        progress->passed++;
        break;
    }
}

static bool needs_no_die(const Attack *attack, const Progress *progress)
{
    const int needs = attack_needs(attack, progress);
    if (is_poisoned(progress)) {
        return !may_turn_critical(attack, attack_blows(attack, progress));
    }
    return needs >= CANNOT_ROLL ||
           (needs == AUTOMATIC && (progress->stage == STAGE_HIT || progress->stage == STAGE_WOUND));
}

/* Runs on to the next die that must be rolled. */
static void settle(const Attack *attack, Progress *progress)
{
    while (progress->stage != STAGE_DONE) {
        if (progress->passed < dice_wanted(attack, progress)) {
            if (!needs_no_die(attack, progress)) {
                return;
            }
            apply(attack, progress, 0);
            continue;
        }
        progress->passed = 0;
        progress->slot = (progress->slot + 1) % BLOWS_SLOTS;
        progress->stage += progress->slot == BLOWS_MAIN;
        if (progress->stage == STAGE_DODGE) {
            progress->hits.highest = progress->hits.highest_weapon = 0;
        }
    }
}

Progress attack_begin(const Attack *attack)
{
    Progress progress = {.stage = STAGE_HIT, .wounds_left = attack->defence.wounds_left};
    if (attack->harm >= HARM_INJURIES) {
        progress.stage = STAGE_INJURY;
        progress.injuries[BLOWS_MAIN] = attack->blows[BLOWS_MAIN].count;
    }
    settle(attack, &progress);
    return progress;
}

Progress attack_resume(const Attack *attack, Hits hits)
{
    Progress progress = {
        .stage = STAGE_PARRY, .hits = hits, .wounds_left = attack->defence.wounds_left};
    settle(attack, &progress);
    return progress;
}

static bool is_rolled_again(const Attack *attack, const Progress *progress, int face)
{
    const Blows *blows = attack_blows(attack, progress);
    const int *own = blows->bonuses.of;
    const int *target = attack->defence.bonuses.of;
    const bool succeeds = face >= attack_needs(attack, progress) || is_poisoned(progress);
    switch (progress->stage) {
    case STAGE_HIT:
        return succeeds ? own[EFFECT_JINXED] : blows->reroll_misses;
    case STAGE_WOUND:
        return !succeeds && own[EFFECT_REROLL_WOUNDS];
    case STAGE_PARRY:
        return !succeeds && (attack->defence.parry_dice > 1 || target[EFFECT_REROLL_SAVES]);
    case STAGE_SAVE:
        return target[succeeds ? EFFECT_JINXED : EFFECT_REROLL_SAVES];
    default:
        return !succeeds && target[EFFECT_REROLL_SAVES];
    }
}

void attack_take_die(const Attack *attack, Progress *progress, int face)
{
    /* M-CORE-5 */
    progress->second_try = !progress->second_try && is_rolled_again(attack, progress, face);
    if (!progress->second_try) {
        apply(attack, progress, face);
        settle(attack, progress);
    }
}

Condition attack_result(const Attack *attack, const Progress *progress)
{
    return progress->worst > attack->defence.condition ? progress->worst
                                                       : attack->defence.condition;
}
