/* Tests of Leadership and Initiative, and who is spared them. */
#pragma once

#include "rules/mordheim/battle.h"

/* What a test is called in the log. */
typedef struct {
    const char *type, *rule;
    const char *passed, *failed; /* follow the warrior's name */
} Trial;

/* His own, or his leader's if that is near and better (M-PSY-4). */
int nerve_leadership(State state, PieceId id);
/* M-CORE-3. Rolls and logs it. */
bool nerve_test_leadership(Play *play, PieceId id, const Trial *trial);
double nerve_leadership_chance(State state, PieceId id);

/* The dice of a Leadership test: none if a relic passed it, and four if it was rolled again. */
typedef struct {
    bool passed;
    int count;
    int dice[4];
} Resolve;

/* M-GEAR-1: his next Leadership test will pass without a roll. */
bool nerve_has_relic(State state, PieceId id);
/* For a test with its own event. `reroll` is the effect that gives one for tests of this kind. */
Resolve nerve_roll(Play *play, PieceId id, int leadership, EffectKind reroll);
/* Adds the dice to an event that has its detail already. */
void nerve_log_roll(Event *event, const Resolve *roll);

/* M-CORE-2. Each test is rolled and logged, and each chance counts his re-rolls. */
bool nerve_test_strength(Play *play, PieceId id, const Trial *trial);
double nerve_strength_chance(State state, PieceId id);
bool nerve_test_initiative(Play *play, PieceId id, const Trial *trial);
double nerve_initiative_chance(State state, PieceId id);

/* What helps with one test, besides the re-rolls that he has for any. */
typedef struct {
    int bonus; /* to his Initiative */
    bool reroll;
} Aid;

bool nerve_test_initiative_aided(Play *play, PieceId id, const Trial *trial, Aid aid);
double nerve_initiative_chance_aided(State state, PieceId id, Aid aid);

bool nerve_frenzied(State state, PieceId id);
/* Not subject to fear, All Alone or stupidity just now. */
bool nerve_immune(State state, PieceId id);
bool nerve_fearless(State state, PieceId id);
bool nerve_fears(State state, PieceId id, PieceId enemy);
/* M-PSY-7: whether he dares to go at one whom he fears. Rolls and logs it. */
bool nerve_test_fear(Play *play, PieceId id, const Trial *trial);
/* M-PSY-6: he has been charged by `enemy`, and tests if he must. */
void nerve_face_charge(Play *play, PieceId id, PieceId enemy);
