/* Builds forces through the editor's rows, as a player would, and plays them. */
#pragma once

#include "store/scratch.h"

#include "barracks/builder.h"

Builder *workbench_start(const Library *library, const RuleSystem *system, const char *starter);
/* NULL if there is none. */
const FormRow *workbench_row(const Builder *builder, Pane pane, const char *key);
/* Each row must be there, and each answer accepted. */
void workbench_press(Builder *builder, Pane pane, const char *key);
void workbench_number(Builder *builder, Pane pane, const char *key, int number);
void workbench_type(Builder *builder, Pane pane, const char *key, const char *text);
int workbench_total(const Builder *builder, const char *key);

/* Answers rows at random. No two may share a key, a refusal must change nothing, and undo must
 * bring back what was there. */
void workbench_fiddle(Builder *builder, Random *random, int answers);
/* Random bots play the force against itself, and the game is saved at `path` and opened again. */
void workbench_play(const Builder *builder, const RuleSystem *system, uint64_t seed, int actions,
                    const char *path);
