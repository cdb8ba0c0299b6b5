/* What experience earns between games (M-CAMP-5, M-CAMP-6). */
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
