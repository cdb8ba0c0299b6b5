/* One warrior's blows or shot at one target, as a pure machine that takes a die at a time. Play
 * feeds it rolls (harm.h) and the odds feed it every face (odds.h), so the two cannot differ. */
#pragma once

#include "rules/mordheim/bonus.h"

enum { NO_SAVE = 7, CANNOT_ROLL = 7, AUTOMATIC = 0 };

/* The main weapon's blows, the other hand's, each extra limb's, and the one wound that has turned
 * critical. */
typedef enum {
    BLOWS_MAIN,
    BLOWS_OFF,
    BLOWS_LIMB,
    BLOWS_CRITICAL = BLOWS_LIMB + SHEET_MAX_LIMBS,
    BLOWS_SLOTS
} BlowSlot;
enum { ATTACK_WEAPONS = BLOWS_CRITICAL };

typedef struct {
    const Item *weapon;
    int count;
    int needs; /* to hit, or AUTOMATIC */
    bool reroll_misses;
    int strength;
    Bonuses bonuses; /* the attacker's, with this weapon at this target */
} Blows;

typedef struct {
    int toughness, strength, wounds_left;
    int save; /* before modifiers; NO_SAVE for none */
    int parry_dice;
    bool helmet;
    bool undead, unholy;
    bool is_prop;
    Condition condition;
    Bonuses bonuses;
} Defence;

/* What each hit is worth. */
typedef enum {
    HARM_HITS,     /* it rolls to wound */
    HARM_WOUNDS,   /* it wounds without a roll */
    HARM_INJURIES, /* it is an injury roll, whatever Wounds he has */
    HARM_STRAINS   /* the same, but out of action counts as stunned */
} Harm;

typedef struct {
    Blows blows[ATTACK_WEAPONS];
    Defence defence;
    Harm harm;
    bool may_be_critical;
    bool spends_critical; /* M-DMG-2: blows have one in a round, but shots have no cap */
    bool finishes;        /* M-CC-10: an unsaved wound is the end */
} Attack;

typedef enum {
    STAGE_HIT,
    STAGE_PARRY,
    STAGE_DODGE,
    STAGE_CHARM,
    STAGE_WOUND,
    STAGE_CRITICAL,
    STAGE_SAVE,
    STAGE_WARD,
    STAGE_INJURY,
    STAGE_HELMET,
    STAGE_DONE
} AttackStage;

typedef struct {
    int count[ATTACK_WEAPONS];
    int poisoned[ATTACK_WEAPONS]; /* of those, the ones that wound without a roll */
    int highest;                  /* die among those that can be parried; 0 for none */
    int highest_weapon;
} Hits;

/* Free of padding, so that equal states compare and merge as bytes. Each stage uses up what the one
 * before it counted, which lets more of them merge. */
typedef struct {
    AttackStage stage;
    BlowSlot slot;
    int passed; /* dice finished at this stage and slot, and not used up */
    int second_try;
    Hits hits;
    int charm_tried;
    int wounds[BLOWS_SLOTS];
    int wounds_scored;
    int critical_weapon;
    int critical_row; /* of M-DMG-3's chart, from 1; 0 while there is no critical */
    int injuries[BLOWS_SLOTS];
    int wounds_left;
    Condition worst;
} Progress;

Progress attack_begin(const Attack *attack);
/* Takes up an attack whose hit dice have been rolled. */
Progress attack_resume(const Attack *attack, Hits hits);
/* What the next die must reach to succeed; 0 at a stage that reads a chart. */
int attack_needs(const Attack *attack, const Progress *progress);
/* If the die is to be rolled again, this leaves `second_try` set and nothing else changed. */
void attack_take_die(const Attack *attack, Progress *progress, int face);
/* The target's condition once the stage is STAGE_DONE. */
Condition attack_result(const Attack *attack, const Progress *progress);
/* The weapon that the next die is rolled for. */
const Blows *attack_blows(const Attack *attack, const Progress *progress);
/* With all its weapons. */
int attack_count(const Attack *attack);

/* The charts. */
int attack_to_hit(int weapon_skill, int enemy_weapon_skill);
int attack_to_wound(const Attack *attack, const Blows *blows);
int attack_to_save(const Attack *attack, const Blows *blows);
/* The least injury roll that stuns. */
int attack_to_stun(const Blows *blows);

/* A warrior or Prop as it stands, with no parry and its shield only if `with_shield`. */
Defence attack_defence(State state, PieceId target, Occasion occasion, bool with_shield);
