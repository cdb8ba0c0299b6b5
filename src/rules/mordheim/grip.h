/* What a warrior holds in a melee (M-CC-6, M-EQ-2, M-EQ-5). */
#pragma once

#include "rules/mordheim/battle.h"

enum { GRIPS_MAX = 32 };

typedef struct {
    const Item *main;
    const Item *off; /* a weapon, shield or buckler; NULL for nothing */
    const Item
        *limbs[SHEET_MAX_LIMBS]; /* what each extra limb strikes with or holds; from grip_now */
} Grip;

typedef struct {
    int count;
    Grip grips[GRIPS_MAX];
} Grips;

/* Every legal way to fill his hands. */
Grips grip_choices(const Sheet *sheet);
/* His player's choice, or else the usual one. Pistols give way after the first round. */
Grip grip_now(State state, PieceId id);

static inline bool grip_has(Grip grip, ItemTrait trait)
{
    return item_has(grip.main, trait) || item_has(grip.off, trait);
}

static inline bool grip_holds(Grip grip, ItemKind kind)
{
    return grip.off && grip.off->kind == kind;
}

/* In a hand, or in an extra limb. */
bool grip_bears(Grip grip, ItemKind kind);
/* By item keys; `off` is empty for an empty hand. */
bool grip_is_named(Grip grip, const char *main, const char *off);
/* The weapon that makes the extra attack, or NULL. */
const Item *grip_second_weapon(Grip grip);
/* How many dice he may try a parry with (M-CC-7, M-CC-8). */
int grip_parry_dice(Grip grip);

typedef struct {
    char text[LINE_SIZE];
} GripName;

/* "Sword and Dagger" */
GripName grip_name(Grip grip);
