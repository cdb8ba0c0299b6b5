/* Who may shoot at whom, and what he needs to roll (M-SHOOT-1 to M-SHOOT-9). */
#pragma once

#include "rules/mordheim/attack.h"
#include "rules/mordheim/sight.h"

typedef struct {
    PieceId shooter;
    const Item *weapon;
    bool twice; /* this is one of two shots at -1, by the weapon's own rule */
} Volley;

typedef struct {
    double range;
    Glimpse glimpse;
    int needs;
    bool in_cover;           /* and at a penalty for it */
    char working[LINE_SIZE]; /* "BS 3, cover -1" */
} Shot;

/* Whether he can shoot with it at all. */
bool shot_check_volley(State state, Volley volley, Error *err);
/* For a volley that has passed that check. */
bool shot_check_target(State state, Volley volley, PieceId target, Shot *shot, Error *err);
/* The same, but for the choice among targets (M-SHOOT-5, M-SHOOT-6). */
bool shot_check_line(State state, Volley volley, PieceId target, Shot *shot, Error *err);
PieceSet shot_targets(State state, Volley volley);
Length shot_range(State state, Volley volley);
/* How many shots he has with it this turn. */
int shot_allowance(State state, Volley volley);
/* Whether it must miss the next turn (M-EQ-4). */
bool shot_must_reload(State state, Volley volley);
/* The sheet's index of a loaded weapon of this kind, or -1. */
int shot_loaded_slot(State state, Volley volley);

Attack shot_attack(State state, Volley volley, PieceId target, int needs);
