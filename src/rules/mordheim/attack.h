/* One warrior's blows or shot at one target, as a pure machine that takes a die at a time. Play
 * feeds it rolls (harm.h) and the odds feed it every face (odds.h), so the two cannot differ. */
#pragma once

#include "rules/mordheim/battle.h"

enum { NO_SAVE = 7, CANNOT_ROLL = 7, AUTOMATIC = 0 };

/* The main weapon's blows, the other hand's, and the one wound that has turned critical. */
typedef enum { BLOWS_MAIN, BLOWS_OFF, BLOWS_CRITICAL, BLOWS_SLOTS } BlowSlot;
enum { ATTACK_WEAPONS = 2 };

typedef struct {
    const Item *weapon;
    int count;
    int needs; /* to hit, or AUTOMATIC */
    bool reroll_misses;
    int strength;
} Blows;

typedef struct {
    int toughness, strength, wounds_left;
    int save; /* before modifiers; NO_SAVE for none */
    int parry_dice;
    bool helmet;
    bool undead;
    Condition condition;
} Defence;

typedef struct {
    Blows blows[ATTACK_WEAPONS];
    Defence defence;
    bool may_be_critical;
    bool spends_critical; /* M-DMG-2: blows have one in a round, but shots have no cap */
    bool finishes;        /* M-CC-10: an unsaved wound is the end */
} Attack;

typedef enum {
    STAGE_HIT,
    STAGE_PARRY,
    STAGE_WOUND,
    STAGE_CRITICAL,
    STAGE_SAVE,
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

/* Small and free of padding, so that equal states compare and merge as bytes. */
typedef struct {
    AttackStage stage;
    BlowSlot slot;
    int rolled; /* dice finished at this stage and slot */
    int second_try;
    Hits hits;
    int wounds[BLOWS_SLOTS];
    int critical_weapon;
    int critical_die;
    int injuries[BLOWS_SLOTS];
    int wounds_left;
    Condition worst;
} Progress;

Progress attack_begin(const Attack *attack);
/* Takes up an attack whose hit dice have been rolled. */
Progress attack_resume(const Attack *attack, Hits hits);
/* What the next die must reach to succeed; 0 at a stage that reads a chart. */
int attack_needs(const Attack *attack, const Progress *progress);
void attack_take_die(const Attack *attack, Progress *progress, int face);
/* The target's condition once the stage is STAGE_DONE. */
Condition attack_result(const Attack *attack, const Progress *progress);
/* The weapon that the next die is rolled for. */
const Blows *attack_blows(const Attack *attack, const Progress *progress);

/* The charts. */
int attack_to_hit(int weapon_skill, int enemy_weapon_skill);
int attack_to_wound(const Attack *attack, const Blows *blows);
/* The least injury roll that stuns. */
int attack_to_stun(const Blows *blows);

/* The target as it stands, with no parry and its shield only if `with_shield`. */
Defence attack_defence(State state, PieceId target, bool with_shield);
