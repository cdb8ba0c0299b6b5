#include "rules/mordheim/attack.h"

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
    const int margin = attack->defence.toughness - blows->strength;
    const bool smites = item_has(blows->weapon, ITEM_HOLY) && attack->defence.undead;
    return margin >= 4 ? CANNOT_ROLL : int_clamp(4 + margin, 2, 6) - (smites ? 1 : 0);
}

/* M-DMG-7, M-EQ-3 */
int attack_to_stun(const Blows *blows)
{
    return item_has(blows->weapon, ITEM_CONCUSSION) ? 2 : 3;
}

Defence attack_defence(State state, PieceId target, bool with_shield)
{
    const Sheet *sheet = sheet_of(state, target);
    const Item *armour = sheet_item_of_kind(sheet, ITEM_ARMOUR);
    const bool shielded = with_shield && sheet_item_of_kind(sheet, ITEM_SHIELD);
    return (Defence){
        .toughness = sheet->profile.toughness,
        .strength = sheet->profile.strength,
        .wounds_left = sheet->profile.wounds - warrior_of(state, target)->wounds_lost,
        .save =
            (armour && armour->save ? armour->save : NO_SAVE) - (shielded ? 1 : 0), /* M-DMG-4 */
        .helmet = sheet_item_of_kind(sheet, ITEM_HELMET) != NULL,
        .undead = sheet_has(sheet, TRAIT_UNDEAD),
        .condition = warrior_of(state, target)->condition,
    };
}

const Blows *attack_blows(const Attack *attack, const Progress *progress)
{
    return &attack->blows[progress->slot == BLOWS_CRITICAL ? progress->critical_weapon
                                                           : (int)progress->slot];
}

/* M-DMG-5, and M-DMG-3's criticals that allow no save. */
static int save_needs(const Attack *attack, const Progress *progress)
{
    if (progress->slot == BLOWS_CRITICAL && progress->critical_die >= 3) {
        return NO_SAVE;
    }
    const Blows *blows = attack_blows(attack, progress);
    return int_min(attack->defence.save + int_clamp(blows->strength - 3, 0, 6) +
                       blows->weapon->piercing,
                   NO_SAVE);
}

int attack_needs(const Attack *attack, const Progress *progress)
{
    switch (progress->stage) {
    case STAGE_HIT:
        return attack_blows(attack, progress)->needs;
    case STAGE_PARRY:
        return progress->hits.highest + 1;
    case STAGE_WOUND:
        return attack_to_wound(attack, attack_blows(attack, progress));
    case STAGE_SAVE:
        return save_needs(attack, progress);
    case STAGE_HELMET:
        return 4;
    default:
        return 0;
    }
}

/* How many dice the present stage and slot call for. */
static int dice_wanted(const Attack *attack, const Progress *progress)
{
    const BlowSlot slot = progress->slot;
    const bool is_weapon = slot != BLOWS_CRITICAL;
    switch (progress->stage) {
    case STAGE_HIT:
        return is_weapon ? attack->blows[slot].count : 0;
    case STAGE_PARRY:
        return slot == BLOWS_MAIN && progress->hits.highest > 0 && progress->hits.highest < 6
                   ? attack->defence.parry_dice
                   : 0;
    case STAGE_WOUND:
        return is_weapon ? progress->hits.count[slot] : 0;
    case STAGE_CRITICAL:
        return is_weapon ? 0 : progress->wounds[slot];
    case STAGE_SAVE:
        return progress->wounds[slot];
    case STAGE_INJURY:
        return progress->injuries[slot];
    case STAGE_HELMET:
        return slot == BLOWS_MAIN && progress->worst == STUNNED && attack->defence.helmet &&
               attack->defence.condition != STUNNED;
    default:
        return 0;
    }
}

static void take_hit_die(const Attack *attack, Progress *progress, int face)
{
    const Blows *blows = attack_blows(attack, progress);
    Hits *hits = &progress->hits;
    if (face < blows->needs) {
        progress->second_try = blows->reroll_misses && !progress->second_try; /* M-CORE-5 */
        return;
    }
    progress->second_try = false;
    hits->count[progress->slot]++;
    hits->poisoned[progress->slot] +=
        face == 6 && item_has(blows->weapon, ITEM_POISON) && !attack->defence.undead;
    const bool parriable = attack->defence.parry_dice > 0 &&
                           !item_has(blows->weapon, ITEM_UNPARRIED) &&
                           blows->strength < 2 * attack->defence.strength; /* M-CC-8 */
    if (parriable && face > hits->highest) {
        hits->highest = face;
        hits->highest_weapon = (int)progress->slot;
    }
}

static void take_wound_die(const Attack *attack, Progress *progress, int face)
{
    const Blows *blows = attack_blows(attack, progress);
    const int needs = attack_to_wound(attack, blows);
    if (face == 6 && needs < 6 && attack->may_be_critical && !progress->wounds[BLOWS_CRITICAL] &&
        !item_has(blows->weapon, ITEM_NO_CRITICALS)) { /* M-DMG-2 */
        progress->wounds[BLOWS_CRITICAL] = 1;
        progress->critical_weapon = (int)progress->slot;
    } else if (face >= needs || progress->rolled < progress->hits.poisoned[progress->slot]) {
        progress->wounds[progress->slot]++;
    }
}

/* M-DMG-6 */
static void suffer_wound(const Attack *attack, Progress *progress)
{
    for (int i = 0; i < (progress->slot == BLOWS_CRITICAL ? 2 : 1); i++) {
        progress->wounds_left = int_max(progress->wounds_left - 1, 0);
        if (attack->finishes) {
            progress->worst = OUT_OF_ACTION;
        } else if (progress->wounds_left == 0) {
            progress->injuries[progress->slot]++;
        }
    }
}

/* M-DMG-7, M-WB-10 */
static void take_injury_die(const Attack *attack, Progress *progress, int face)
{
    const int total =
        face + (progress->slot == BLOWS_CRITICAL && progress->critical_die >= 5 ? 2 : 0);
    const bool stuns = total >= attack_to_stun(attack_blows(attack, progress));
    Condition injury = stuns && !attack->defence.undead ? STUNNED : KNOCKED_DOWN;
    if (total >= 5) {
        injury = OUT_OF_ACTION;
    }
    progress->worst = injury > progress->worst ? injury : progress->worst;
}

/* A face of 0 stands for a die that need not be rolled. */
static void apply(const Attack *attack, Progress *progress, int face)
{
    const bool succeeds = face >= attack_needs(attack, progress);
    switch (progress->stage) {
    case STAGE_HIT:
        take_hit_die(attack, progress, face);
        break;
    case STAGE_PARRY:
        if (succeeds) {
            progress->hits.count[progress->hits.highest_weapon]--;
            progress->hits.highest = 0;
        }
        break;
    case STAGE_WOUND:
        take_wound_die(attack, progress, face);
        break;
    case STAGE_CRITICAL:
        progress->critical_die = face - (face + 1) % 2; /* 1, 3 or 5 names the chart's row */
        break;
    case STAGE_SAVE:
        if (face == 0 || !succeeds) {
            suffer_wound(attack, progress);
        }
        break;
    case STAGE_INJURY:
        take_injury_die(attack, progress, face);
        break;
    default:
        progress->worst = succeeds ? KNOCKED_DOWN : STUNNED; /* M-DMG-8 */
        break;
    }
    progress->rolled += !progress->second_try;
}

static bool needs_no_die(const Attack *attack, const Progress *progress)
{
    const int needs = attack_needs(attack, progress);
    if (progress->stage == STAGE_WOUND &&
        progress->rolled < progress->hits.poisoned[progress->slot]) {
        return item_has(attack_blows(attack, progress)->weapon, ITEM_NO_CRITICALS);
    }
    return needs >= CANNOT_ROLL || (progress->stage == STAGE_HIT && needs == AUTOMATIC);
}

/* Runs on to the next die that must be rolled. */
static void settle(const Attack *attack, Progress *progress)
{
    while (progress->stage != STAGE_DONE) {
        if (progress->rolled < dice_wanted(attack, progress)) {
            if (!needs_no_die(attack, progress)) {
                return;
            }
            apply(attack, progress, 0);
            continue;
        }
        progress->rolled = 0;
        progress->slot = (progress->slot + 1) % BLOWS_SLOTS;
        progress->stage += progress->slot == BLOWS_MAIN;
        /* Forgetting what can no longer matter lets more states merge. */
        if (progress->stage == STAGE_WOUND) {
            progress->hits.highest = progress->hits.highest_weapon = 0;
        } else if (progress->stage == STAGE_CRITICAL) {
            progress->hits = (Hits){0};
        }
    }
}

Progress attack_begin(const Attack *attack)
{
    Progress progress = {.stage = STAGE_HIT, .wounds_left = attack->defence.wounds_left};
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

void attack_take_die(const Attack *attack, Progress *progress, int face)
{
    apply(attack, progress, face);
    settle(attack, progress);
}

Condition attack_result(const Attack *attack, const Progress *progress)
{
    return progress->worst > attack->defence.condition ? progress->worst
                                                       : attack->defence.condition;
}
