/* Plays random games, and checks what each prompt promises. */
#pragma once

#include "support/stage.h"

#include "store/rulebook.h"

typedef struct {
    Rulebook book;
    char waited[LINE_SIZE * 8]; /* the name of each step that has, in brackets */
} Audit;

/* It has a legal answer, and it and a random piece's card cite only rules that are in the book. */
void audit_prompt(Audit *audit, Stage *stage, Random *random);
/* Every prompt of a whole game. */
void audit_game(Audit *audit, const Recipe *recipe, uint64_t seed);
void audit_expect_all_waited(const Audit *audit, const StepDef *const *steps);
