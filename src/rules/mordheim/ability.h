/* A skill, a mutation, a warband's special rule or a spell that lasts, as the rule data has it. */
#pragma once

#include "rules/mordheim/item.h"
#include "rules/mordheim/quantity.h"

enum { LIMB_MAX_HOLDS = 8 };

typedef enum { ABILITY_RULE, ABILITY_SKILL, ABILITY_MUTATION, ABILITY_SPELL } AbilityKind;

/* How long it holds once it has been cast or called on. */
typedef enum {
    LASTS_BATTLE,
    LASTS_TURN,
    LASTS_UNTIL_NEXT_TURN,     /* the caster's */
    LASTS_UNTIL_NEXT_SHOOTING, /* the caster's */
    LASTS_WHILE_STANDING,
    LASTS_WHILE_WILLED,   /* he passes a Leadership test as each of his turns starts */
    LASTS_UNTIL_IT_FADES, /* on a 1 or 2, in each of his Recovery phases */
    LASTS_UNTIL_RESISTED, /* the victim passes a Leadership test in his own Recovery */
    LASTS_COUNT
} Lasting;

/* A tail, claw or arm that fights beside his hands. */
typedef struct {
    const Item *weapon; /* what it strikes with if it holds nothing; NULL if there is no limb */
    int hold_count;
    const Item *holds[LIMB_MAX_HOLDS]; /* it takes the first of these that he has to spare */
} Limb;

/* What it adds, and what it costs, for an ability that works only in a turn when he calls on it. */
typedef struct {
    bool by_choice;
    Quantity move; /* in inches */
    Quantity hits; /* on himself as the turn ends, with no armour save */
    int strength;
} Knack;

typedef struct {
    char key[KEY_SIZE];
    char name[NAME_SIZE];
    char rule[RULE_ID_SIZE];
    char text[LINE_SIZE]; /* for his card */
    AbilityKind kind;
    char list[KEY_SIZE]; /* of a skill: "combat" */
    char lore[KEY_SIZE]; /* a list of spells that it opens to him */
    int cost;            /* of a mutation */
    bool leader_only;
    TraitSet traits;
    Effects effects;
    const Item *weapon; /* that he has without carrying it */
    Limb limb;
    Knack knack;
    Lasting lasts;
} Ability;

/* M-WB-12: as a warrior's `index`th mutation, from 0. */
static inline int ability_price(const Ability *ability, int index)
{
    return ability->cost * (index == 0 ? 1 : 2);
}

typedef struct Codex Codex;

/* Each adds to the codex's abilities. The second takes the "enchantment" of a spell. */
bool ability_read_all(Codex *codex, const Json *entries, AbilityKind kind, Error *err);
bool ability_read_enchantment(Codex *codex, const Json *json, Ability heading, Error *err);
