/* What a warrior simply is or is not. Anything with a number or a condition is an Effect. */
#pragma once

#include <stdint.h>

#include "base/json.h"

typedef enum {
    TRAIT_ACCURSED,
    TRAIT_ACROBAT,
    TRAIT_ANIMAL,
    TRAIT_ANY_MELEE_WEAPON,
    TRAIT_ANY_MISSILE_WEAPON,
    TRAIT_CANNOT_RUN,
    TRAIT_CAUSES_FEAR,
    TRAIT_EXPERT_SWORDSMAN,
    TRAIT_FRENZY,
    TRAIT_HATRED,
    TRAIT_HERDED,
    TRAIT_IMMUNE_TO_FEAR,
    TRAIT_INFILTRATION,
    TRAIT_LARGE,
    TRAIT_LEAP,
    TRAIT_LURED,
    TRAIT_NATURAL_WEAPONS,
    TRAIT_NEVER_LEADS,
    TRAIT_NEVER_SHOOTS,
    TRAIT_NO_EXPERIENCE,
    TRAIT_ONE_HANDED,
    TRAIT_PASSES_LEADERSHIP,
    TRAIT_POSSESSED,
    TRAIT_SCALE_SHEER_SURFACES,
    TRAIT_SPRINT,
    TRAIT_STUPIDITY,
    TRAIT_THRALL,
    TRAIT_UNDEAD,
    TRAIT_WALL_RUNNER,
    TRAIT_WIZARD,
    TRAIT_ZOMBIE,
    TRAIT_COUNT
} WarriorTrait;

typedef struct {
    const char *key;
    const char *name, *meaning, *rule; /* NULL if a card need not say it */
} TraitInfo;
extern const TraitInfo WARRIOR_TRAITS[TRAIT_COUNT];

/* A bit for each WarriorTrait, or for each member of another enum. */
typedef uint64_t TraitSet;

static inline TraitSet trait_bit(unsigned trait)
{
    return (TraitSet)1 << trait;
}

/* Adds the optional list `key` of `object`, each entry one of `names`. */
bool trait_read_set(const Json *object, const char *key, const char *const *names, int count,
                    TraitSet *traits, Error *err);
/* The same for a list of WarriorTraits. */
bool trait_read_list(const Json *object, const char *key, TraitSet *traits, Error *err);
