/* A handful of attack dice against one unit, shot or struck: its hits, saves and odds (W-SHO-4, 5).
 */
#pragma once

#include "rules/warmaster/country.h"

enum { SALVO_MAX_DICE = 96, NO_SAVE = 7, USUAL_NEED = 4 };

typedef struct {
    PieceId attacker; /* a stand or a character */
    UnitId target;
    int dice;
    int need; /* or more hits */
    int save;
    bool no_drive_back;
    char why[LINE_SIZE];
} Salvo;

typedef struct {
    int count;
    int faces[SALVO_MAX_DICE];
} Throw;

/* The need against a stand with that shelter, after `bonus`. A 6 always hits. */
int salvo_need(Shelter shelter, int bonus);
/* Plain shots from a stand or a wizard, against the least protected stand. */
Salvo salvo_of_shots(State state, PieceId attacker, UnitId target, int dice);

Throw salvo_throw(Play *play, int count);
int throw_count_at_least(const Throw *thrown, int least);
/* Each of these logs its dice. */
void salvo_report_hits(Play *play, const Salvo *salvo, const Throw *thrown, const char *type,
                       const char *rule);
/* Returns the hits left unsaved. With `shaken`, one good save is rolled again. */
int salvo_roll_saves(Play *play, const Salvo *salvo, int hits, bool shaken);

/* Rolls the saves against shots and tallies the rest. The caller then calls loss_settle. */
void salvo_land(Play *play, const Salvo *salvo, int hits);
/* All of it, casualties included. */
void salvo_shoot(Play *play, const Salvo *salvo, const char *rule);

/* The chance of each number of unsaved hits, up to `most`, which takes in all above it. */
typedef struct {
    int most;
    double chances[SALVO_MAX_DICE + 1];
} Spread;

Spread spread_none(int most);
/* That one die hits and is not saved. */
double salvo_chance(const Salvo *salvo);
void spread_add_die(Spread *spread, double chance);
void spread_add(Spread *spread, const Salvo *salvo);
