/* What becomes of those who were put out of action (M-CAMP-2). */
#include "core/dice.h"
#include "rules/mordheim/campaign/camp.h"
#include "rules/mordheim/grimoire.h"

enum {
    HENCHMAN_LIVES_ON = 3,
    PIT_WON_ON = 4,
    PIT_PURSE = 50,
    PIT_EXPERIENCE = 2,
    WORST_OF_THE_PIT = 35
};

typedef enum {
    FATE_DEAD,
    FATE_MULTIPLE,
    FATE_LASTING,
    FATE_UNLUCKY, /* lasting on a 1, and otherwise a game missed */
    FATE_MADNESS,
    FATE_DEEP_WOUND,
    FATE_ROBBED,
    FATE_RECOVERS,
    FATE_ENMITY,
    FATE_CAPTURED,
    FATE_PIT,
    FATE_WISER
} Fate;

typedef struct {
    int high; /* the row runs from the one before */
    Fate fate;
    LastingInjury injury;
} ChartRow;

static const ChartRow CHART[] = {
    {.high = 15, .fate = FATE_DEAD},
    {.high = 21, .fate = FATE_MULTIPLE},
    {.high = 22, .fate = FATE_LASTING, .injury = INJURY_LEG_WOUND},
    {.high = 23, .fate = FATE_UNLUCKY, .injury = INJURY_ARM_WOUND},
    {.high = 24, .fate = FATE_MADNESS},
    {.high = 25, .fate = FATE_UNLUCKY, .injury = INJURY_SMASHED_LEG},
    {.high = 26, .fate = FATE_LASTING, .injury = INJURY_CHEST_WOUND},
    {.high = 31, .fate = FATE_LASTING, .injury = INJURY_BLINDED_EYE},
    {.high = 32, .fate = FATE_LASTING, .injury = INJURY_OLD_BATTLE_WOUND},
    {.high = 33, .fate = FATE_LASTING, .injury = INJURY_NERVOUS_CONDITION},
    {.high = 34, .fate = FATE_LASTING, .injury = INJURY_HAND_INJURY},
    {.high = 35, .fate = FATE_DEEP_WOUND},
    {.high = 36, .fate = FATE_ROBBED},
    {.high = 55, .fate = FATE_RECOVERS},
    {.high = 56, .fate = FATE_ENMITY},
    {.high = 61, .fate = FATE_CAPTURED},
    {.high = 63, .fate = FATE_LASTING, .injury = INJURY_HARDENED},
    {.high = 64, .fate = FATE_LASTING, .injury = INJURY_HORRIBLE_SCARS},
    {.high = 65, .fate = FATE_PIT},
    {.high = 66, .fate = FATE_WISER},
};

/* Why he rolls on the chart, which settles what is rolled again. */
typedef enum { CAUSE_BATTLE, CAUSE_MULTIPLE, CAUSE_PIT } Cause;

static bool roll_injury(Camp *camp, Veteran *hero, Cause cause);

static void tell(const Camp *camp, const Veteran *hero, Tone tone, const char *news)
{
    guide_tell(camp->guide, hero->piece, tone, "%s %s (M-CAMP-2).", hero->sheet.group, news);
}

static const char *enemy_name(const Camp *camp)
{
    return camp->end.setup->sides[side_other(camp->side)].force;
}

static void die(Camp *camp, Veteran *hero)
{
    const Spell *spell = NULL;
    const PieceId necromancer = grimoire_awakener(camp->end, hero->piece, &spell);
    tell(camp, hero, TONE_BAD, "is dead, and all that was carried is lost");
    if (necromancer) {
        guide_tell(camp->guide, hero->piece, TONE_BAD,
                   "%s raises the body as a Zombie (%s). The other player adds it to %s in the "
                   "force editor.",
                   state_name(camp->end, necromancer), spell->rule, enemy_name(camp));
    }
    camp_remove(camp, hero, 0);
}

static void suffer(Camp *camp, Veteran *hero, LastingInjury injury)
{
    const InjuryInfo *info = &LASTING_INJURIES[injury];
    const bool had = hero->sheet.injuries[injury] > 0;
    if (had && injury == INJURY_BLINDED_EYE) {
        tell(camp, hero, TONE_BAD, "loses the other eye, and retires");
        camp_remove(camp, hero, 0);
        return;
    }
    const bool is_new = (info->lowers || !had) && veteran_add(camp, hero, "injuries", info->key);
    const bool is_boon = injury == INJURY_HARDENED || injury == INJURY_HORRIBLE_SCARS;
    guide_tell(camp->guide, hero->piece, is_boon ? TONE_GOOD : TONE_BAD,
               "%s lives. %s: %s%s (M-CAMP-2).", hero->sheet.group, info->name, info->meaning,
               is_new ? "" : ", as before");
}

static void lay_up(Camp *camp, Veteran *hero, const char *wound, int games)
{
    veteran_miss_games(camp, hero, games);
    guide_tell(camp->guide, hero->piece, TONE_BAD, "%s lives. %s: misses %d game%s (M-CAMP-2).",
               hero->sheet.group, wound, games, text_plural(games));
}

static void swear_enmity(Camp *camp, Veteran *hero)
{
    const Warband *kind = camp->codex->banners[side_other(camp->side)].warband;
    const int roll = guide_roll(camp->guide);
    char note[LINE_SIZE];
    if (roll <= 3) {
        TEXT_FORMAT(note,
                    "Hates the hero of %s who struck the blow, or their leader if a henchman did",
                    enemy_name(camp));
    } else if (roll <= 5) {
        TEXT_FORMAT(note, "Hates %s of %s", roll == 4 ? "the leader" : "all", enemy_name(camp));
    } else {
        TEXT_FORMAT(note, "Hates every warband of this kind: %s", kind->name);
    }
    camp_jot(hero->json, "notes", FORCE_MAX_NOTES, note);
    guide_tell(camp->guide, hero->piece, TONE_PLAIN,
               "%s lives. %s (M-CAMP-2). This is only a note: for such a game, add the trait "
               "Hatred in the force editor.",
               hero->sheet.group, note);
}

static bool settle_captive(Camp *camp, Veteran *hero)
{
    Guide *guide = camp->guide;
    tell(camp, hero, TONE_BAD, "is captured");
    guide_ask(guide, hero->piece, "What do %s do with %s? Their player decides.", enemy_name(camp),
              hero->sheet.group);
    guide_option(guide, "Ransom or exchange",
                 "Comes back with all gear. Enter any ransom in the force editor.");
    guide_option(guide, "Sell, raise or sacrifice", "Is lost, and the captors keep the gear.");
    int choice = 0;
    if (!guide_answer(guide, &choice)) {
        return false;
    }
    if (choice == 0) {
        tell(camp, hero, TONE_GOOD, "comes back, with all gear");
        return true;
    }
    tell(camp, hero, TONE_BAD,
         "is never seen again. The captors enter their gain in the force editor: the gear, and "
         "five times a die in gold, a Zombie if Undead, or 1 experience for a Possessed leader");
    camp_remove(camp, hero, 0);
    return true;
}

static void disarm(Camp *camp, Veteran *hero)
{
    cJSON *kept = cJSON_CreateArray();
    const cJSON *key = NULL;
    cJSON_ArrayForEach (key, json_member(hero->json, "equipment")) {
        if (item_is_sundry(codex_find_item(camp->codex, key->valuestring))) {
            cJSON_AddItemToArray(kept, cJSON_Duplicate(key, false));
        }
    }
    veteran_put(camp, hero, "equipment", kept);
}

static bool fight_in_the_pit(Camp *camp, Veteran *hero)
{
    enum { BY_DIE, WON, LOST };
    Guide *guide = camp->guide;
    tell(camp, hero, TONE_PLAIN, "wakes in the fighting pits");
    guide_ask(guide, hero->piece,
              "%s must duel a Pit Fighter: M4 WS4 BS3 S4 T4 W1 I4 A2 Ld7, with morning star, "
              "helmet and spiked gauntlet. How does it go?",
              hero->sheet.group);
    guide_option(guide, "Settle it with a die", "Wins on 4 or more.");
    guide_option(guide, "We fought it out: a win", "50 gold crowns and 2 experience.");
    guide_option(guide, "We fought it out: a loss",
                 "Another injury, and the loss of weapons and armour.");
    int choice = BY_DIE;
    if (!guide_answer(guide, &choice)) {
        return false;
    }
    if (choice == LOST || (choice == BY_DIE && guide_roll(guide) < PIT_WON_ON)) {
        tell(camp, hero, TONE_BAD, "loses the duel, and all weapons and armour");
        disarm(camp, hero);
        return roll_injury(camp, hero, CAUSE_PIT);
    }
    const int gold = json_int_or(camp->force, "gold", 0) + PIT_PURSE;
    json_put(camp->force, "gold", cJSON_CreateNumber(int_min(gold, COMPANY_MOST_GOLD)));
    hero->hard_won += PIT_EXPERIENCE;
    tell(camp, hero, TONE_GOOD, "wins the duel, 50 gold crowns for the treasury and 2 experience");
    return true;
}

static bool suffer_several(Camp *camp, Veteran *hero)
{
    const int count = guide_roll(camp->guide);
    guide_tell(camp->guide, hero->piece, TONE_BAD,
               "%s is badly hurt, and rolls %d more time%s (M-CAMP-2).", hero->sheet.group, count,
               text_plural(count));
    bool settled = true;
    for (int i = 0; settled && hero->json && i < count; i++) {
        settled = roll_injury(camp, hero, CAUSE_MULTIPLE);
    }
    return settled;
}

static const ChartRow *roll_row(const Camp *camp, const Veteran *hero, Cause cause)
{
    for (;;) {
        const int tens = guide_roll(camp->guide);
        const int roll = 10 * tens + guide_roll(camp->guide);
        const ChartRow *row = CHART;
        while (row->high < roll) {
            row++;
        }
        const bool is_final =
            row->fate == FATE_DEAD || row->fate == FATE_CAPTURED || row->fate == FATE_MULTIPLE;
        if (!(cause == CAUSE_MULTIPLE && is_final) &&
            !(cause == CAUSE_PIT && roll > WORST_OF_THE_PIT)) {
            return row;
        }
        guide_tell(camp->guide, hero->piece, TONE_DIM,
                   "%d does not count here, and is rolled again.", roll);
    }
}

static bool roll_injury(Camp *camp, Veteran *hero, Cause cause)
{
    const ChartRow *row = roll_row(camp, hero, cause);
    switch (row->fate) {
    case FATE_DEAD:
        die(camp, hero);
        break;
    case FATE_MULTIPLE:
        return suffer_several(camp, hero);
    case FATE_LASTING:
        suffer(camp, hero, row->injury);
        break;
    case FATE_UNLUCKY:
        if (guide_roll(camp->guide) == 1) {
            suffer(camp, hero, row->injury);
        } else {
            lay_up(camp, hero, row->injury == INJURY_ARM_WOUND ? "A hurt arm" : "A hurt leg", 1);
        }
        break;
    case FATE_MADNESS:
        suffer(camp, hero, guide_roll(camp->guide) <= 3 ? INJURY_STUPIDITY : INJURY_FRENZY);
        break;
    case FATE_DEEP_WOUND:
        lay_up(camp, hero, "A deep wound", die_as_d3(guide_roll(camp->guide)));
        break;
    case FATE_ROBBED:
        veteran_put(camp, hero, "equipment", NULL);
        tell(camp, hero, TONE_BAD, "lives, but is robbed of all gear");
        break;
    case FATE_RECOVERS:
        tell(camp, hero, TONE_GOOD,
             cause == CAUSE_MULTIPLE ? "takes no harm from this one" : "makes a full recovery");
        break;
    case FATE_ENMITY:
        swear_enmity(camp, hero);
        break;
    case FATE_CAPTURED:
        return settle_captive(camp, hero);
    case FATE_PIT:
        return fight_in_the_pit(camp, hero);
    case FATE_WISER:
        hero->hard_won++;
        tell(camp, hero, TONE_GOOD, "lives against the odds, and gains 1 experience");
        break;
    }
    return true;
}

static void roll_henchman(Camp *camp, Veteran *group, PieceId id, int member)
{
    const bool lives = guide_roll(camp->guide) >= HENCHMAN_LIVES_ON;
    guide_tell(camp->guide, id, lives ? TONE_GOOD : TONE_BAD, "%s %s (M-CAMP-2).",
               state_name(camp->end, id), lives ? "recovers" : "is lost to the warband");
    if (!lives) {
        camp_remove(camp, group, member);
    }
}

bool casualties_roll(Camp *camp)
{
    bool anyone = false;
    guide_stage(camp->guide, "Serious injuries");
    FOR_EACH_VETERAN (veteran, camp) {
        const int size = veteran->piece ? veteran->size : 0;
        int fallen = 0;
        for (int i = 0; i < size; i++) {
            if (warrior_of(camp->end, veteran->piece + i)->condition != OUT_OF_ACTION) {
                continue;
            }
            fallen++;
            anyone = true;
            if (veteran->sheet.rank == RANK_HENCHMAN) {
                roll_henchman(camp, veteran, veteran->piece + i, i - (size - veteran->size));
            } else if (!roll_injury(camp, veteran, CAUSE_BATTLE)) {
                return false;
            }
        }
        veteran->all_fell = fallen == size;
    }
    if (!anyone) {
        guide_tell(camp->guide, NO_PIECE, TONE_GOOD, "Nobody was put out of action.");
    }
    return true;
}
