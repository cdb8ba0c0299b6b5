/* What experience earns between games (M-CAMP-4 to M-CAMP-7). */
#pragma once

#include "rules/mordheim/sheet.h"

typedef enum {
    RACE_HUMAN,
    RACE_SKAVEN,
    RACE_VAMPIRE,
    RACE_GHOUL,
    RACE_POSSESSED,
    RACE_BEASTMAN,
    RACE_OTHER,
    RACE_COUNT
} Race;
extern const char *const RACE_NAMES[RACE_COUNT];
extern const Profile RACE_MAXIMA[RACE_COUNT];

/* How many thresholds lie above `from`, up to and including `to`. */
int advance_count(Rank rank, int from, int to);

typedef enum { ADVANCE_SKILL, ADVANCE_RISE, ADVANCE_CHOICE } AdvanceKind;

typedef struct {
    AdvanceKind kind;
    EffectKind characteristic; /* that rises */
    EffectKind other;          /* instead, by choice or if the first is at its maximum */
} Advance;

/* A hero's roll: the total of two dice, and one more die for the rows that split. */
Advance advance_of_hero(int total, int die);
/* A group's roll of two dice: a bit for each characteristic that may rise, or none if one of them
 * becomes a hero. */
TraitSet advance_of_group(int total);
/* Every characteristic that is on that chart. */
TraitSet advance_all_of_group(void);

/* Experience for facing a rating that is higher by `gap`. */
int advance_underdog_bonus(int gap);
