/* The small set of things that a skill, mutation, piece of gear or lasting spell can do. The rule
 * data composes each of those from these, and bonus.h adds up the ones that hold. */
#pragma once

#include "geometry/units.h"
#include "rules/mordheim/trait.h"

typedef enum {
    /* Added to a characteristic. They are in the order of a Profile. */
    EFFECT_MOVE,
    EFFECT_WEAPON_SKILL,
    EFFECT_BALLISTIC_SKILL,
    EFFECT_STRENGTH,
    EFFECT_TOUGHNESS,
    EFFECT_WOUNDS,
    EFFECT_INITIATIVE,
    EFFECT_ATTACKS,
    EFFECT_LEADERSHIP,

    /* Added to something else. */
    EFFECT_PIERCING,       /* worsens the enemy's save */
    EFFECT_INJURY,         /* his injury rolls */
    EFFECT_CRITICAL_ROLL,  /* his rolls on the critical chart */
    EFFECT_CRITICAL_RANGE, /* how many faces below the 6 are critical too */
    EFFECT_DAMAGE,         /* the Wounds that each of his wounds takes */
    EFFECT_RANGE,          /* of missiles, in inches */
    EFFECT_SHOTS,
    EFFECT_LEADER_RANGE,
    EFFECT_CASTING,
    EFFECT_PRAYING,
    EFFECT_ROUT,       /* the warband's Leadership for rout tests */
    EFFECT_RESILIENCE, /* taken from the Strength of hits on him, to wound */
    EFFECT_DAUNTS,     /* taken from the attacks made on him */
    EFFECT_GRAPPLES,   /* taken from the attacks of one opponent */
    EFFECT_SPINES,     /* the Strength of a hit on all who touch him as a round starts */
    EFFECT_BLOOD,      /* the same, when he loses a Wound */

    /* Switches: any amount turns them on. */
    EFFECT_CASTS_IN_ARMOUR,
    EFFECT_FIRES_ON_THE_MOVE,
    EFFECT_HATRED,
    EFFECT_HEALS,
    EFFECT_IGNORES_COVER,
    EFFECT_JINXED, /* re-rolls his hits and the armour saves that he makes */
    EFFECT_JUMPS_UP,
    EFFECT_NEVER_LAST,
    EFFECT_NO_ALL_ALONE,
    EFFECT_NO_FEAR,
    EFFECT_PASSES_FIRST_TEST,
    EFFECT_QUICK_RELOAD,
    EFFECT_REROLL_FEAR,
    EFFECT_REROLL_LEADERSHIP,
    EFFECT_REROLL_MISSES,
    EFFECT_REROLL_ROUT,
    EFFECT_REROLL_SAVES, /* parries, dodges and helmets too */
    EFFECT_REROLL_TESTS, /* M-CORE-2 */
    EFFECT_REROLL_WOUNDS,
    EFFECT_SPELLPROOF,
    EFFECT_STRIKES_FIRST,

    /* Saves: the amount is the roll needed, and the best one counts. */
    EFFECT_ARMOUR,     /* in place of what he wears */
    EFFECT_WARD,       /* against a wound that his armour has let through */
    EFFECT_DODGE,      /* against a hit */
    EFFECT_CHARM,      /* against the battle's first hit */
    EFFECT_MAGIC_SAVE, /* against a spell or prayer, for himself */
    EFFECT_DISPEL,     /* against a spell, for everyone */
    EFFECT_KIND_COUNT
} EffectKind;

enum { CHARACTERISTIC_COUNT = EFFECT_LEADERSHIP + 1, EFFECTS_MAX = 6 };

/* As files and actions spell them. */
extern const char *const EFFECT_NAMES[EFFECT_KIND_COUNT];

typedef enum {
    WHEN_ALWAYS,
    WHEN_MELEE,
    WHEN_SHOOTING,
    WHEN_CHARGING,
    WHEN_CHARGED,
    WHEN_FIRST_ROUND,
    WHEN_OUTNUMBERED,
    WHEN_IN_RUINS,
    WHEN_COUNT
} Circumstance;

typedef struct {
    EffectKind kind;
    int amount;
    Circumstance when;
    TraitSet with;    /* unless empty, the weapon must have one of these ItemTraits */
    TraitSet against; /* unless empty, the enemy must have one of these WarriorTraits */
    Length aura;      /* of a spell: friends this near have it too */
} Effect;

typedef struct {
    int count;
    Effect list[EFFECTS_MAX];
} Effects;

static inline bool effect_is_save(EffectKind kind)
{
    return kind >= EFFECT_ARMOUR;
}

/* The optional "effects" of `object`: `[{"attacks": 1, "when": "charging"}]`. */
bool effects_read(const Json *object, Effects *effects, Error *err);
