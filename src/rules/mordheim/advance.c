#include "rules/mordheim/advance.h"

const char *const RACE_NAMES[RACE_COUNT] = {"human",     "skaven",   "vampire", "ghoul",
                                            "possessed", "beastman", "other"};

/* M-CAMP-6 */
const Profile RACE_MAXIMA[RACE_COUNT] = {
    [RACE_HUMAN] = {.values = {4, 6, 6, 4, 4, 3, 6, 4, 9}},
    [RACE_SKAVEN] = {.values = {6, 6, 6, 4, 4, 3, 7, 4, 7}},
    [RACE_VAMPIRE] = {.values = {6, 8, 6, 7, 6, 4, 9, 4, 10}},
    [RACE_GHOUL] = {.values = {5, 5, 2, 4, 5, 3, 5, 5, 7}},
    [RACE_POSSESSED] = {.values = {6, 8, 0, 6, 6, 4, 7, 5, 10}},
    [RACE_BEASTMAN] = {.values = {4, 7, 6, 4, 5, 4, 6, 4, 9}},
    [RACE_OTHER] = {.values = {10, 10, 10, 10, 10, 10, 10, 10, 10}},
};

/* M-CAMP-5 */
static const int HERO_THRESHOLDS[] = {2,  4,  6,  8,  11, 14, 17, 20, 24, 28, 32,
                                      36, 41, 46, 51, 57, 63, 69, 76, 83, 90};
static const int HENCHMAN_THRESHOLDS[] = {2, 5, 9, 14};

/* M-CAMP-6. Any other total is a skill. */
static const struct {
    int total;
    EffectKind low, high; /* on 1-3 and on 4-6 */
    bool by_choice;
} HERO_ROWS[] = {
    {6, EFFECT_STRENGTH, EFFECT_ATTACKS, false},
    {7, EFFECT_WEAPON_SKILL, EFFECT_BALLISTIC_SKILL, true},
    {8, EFFECT_INITIATIVE, EFFECT_LEADERSHIP, false},
    {9, EFFECT_WOUNDS, EFFECT_TOUGHNESS, false},
};

/* M-CAMP-7. Each row runs from the one before, and a total past the last makes a hero. */
static const struct {
    int high;
    EffectKind one, other;
} GROUP_ROWS[] = {
    {4, EFFECT_INITIATIVE, EFFECT_INITIATIVE},        {5, EFFECT_STRENGTH, EFFECT_STRENGTH},
    {7, EFFECT_WEAPON_SKILL, EFFECT_BALLISTIC_SKILL}, {8, EFFECT_ATTACKS, EFFECT_ATTACKS},
    {9, EFFECT_LEADERSHIP, EFFECT_LEADERSHIP},
};

/* M-CAMP-4: the least gap in rating that earns each point. */
static const int UNDERDOG_GAPS[] = {51, 76, 101, 151, 301};

int advance_count(Rank rank, int from, int to)
{
    const bool is_hero = rank != RANK_HENCHMAN;
    const int *thresholds = is_hero ? HERO_THRESHOLDS : HENCHMAN_THRESHOLDS;
    int count = 0;
    for (int i = 0; i < (is_hero ? COUNT_OF(HERO_THRESHOLDS) : COUNT_OF(HENCHMAN_THRESHOLDS));
         i++) {
        count += thresholds[i] > from && thresholds[i] <= to;
    }
    return count;
}

Advance advance_of_hero(int total, int die)
{
    for (int i = 0; i < COUNT_OF(HERO_ROWS); i++) {
        const EffectKind low = HERO_ROWS[i].low;
        const EffectKind high = HERO_ROWS[i].high;
        if (HERO_ROWS[i].total != total) {
            continue;
        }
        if (HERO_ROWS[i].by_choice) {
            return (Advance){ADVANCE_CHOICE, low, high};
        }
        return die <= 3 ? (Advance){ADVANCE_RISE, low, high} : (Advance){ADVANCE_RISE, high, low};
    }
    return (Advance){.kind = ADVANCE_SKILL};
}

TraitSet advance_of_group(int total)
{
    for (int i = 0; i < COUNT_OF(GROUP_ROWS); i++) {
        if (total <= GROUP_ROWS[i].high) {
            return trait_bit(GROUP_ROWS[i].one) | trait_bit(GROUP_ROWS[i].other);
        }
    }
    return 0;
}

TraitSet advance_all_of_group(void)
{
    TraitSet all = 0;
    for (int i = 0; i < COUNT_OF(GROUP_ROWS); i++) {
        all |= advance_of_group(GROUP_ROWS[i].high);
    }
    return all;
}

int advance_underdog_bonus(int gap)
{
    int bonus = 0;
    for (int i = 0; i < COUNT_OF(UNDERDOG_GAPS); i++) {
        bonus += gap >= UNDERDOG_GAPS[i];
    }
    return bonus;
}
