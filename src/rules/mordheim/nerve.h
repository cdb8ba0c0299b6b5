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
/* M-CORE-2. Rolls and logs it. */
bool nerve_test_initiative(Play *play, PieceId id, const Trial *trial);

bool nerve_frenzied(State state, PieceId id);
/* Not subject to fear, All Alone or stupidity just now. */
bool nerve_immune(State state, PieceId id);
bool nerve_fears(State state, PieceId id, PieceId enemy);
