/* A scenario being edited. Change its Setup, and then commit: the Setup is written out as a
 * scenario and compiled again, so what the editor shows is what the file would give. Undo keeps
 * those documents. The table may break its terms meanwhile, and can still be saved. */
#pragma once

#include "match/match.h"

typedef struct Draft Draft;

/* Each gives NULL on failure. The library must outlast the draft. */

/* `game` is a scenario's id or file, or a save. Autosaved changes to a file are taken up again, as
 * one step that can be undone. */
Draft *draft_open(const Library *library, const char *game, Error *err);
/* An empty table under plain rules, 4' square or 6' wide. */
Draft *draft_blank(const Library *library, const ScenarioRules *rules, bool wide, Error *err);
/* The game's scenario, with the pieces that everyone can see placed where they stand. */
Draft *draft_of_match(const Library *library, const Match *match, Error *err);
/* Accepts NULL. */
void draft_free(Draft *draft);

/* Both are valid until the next commit, revert, undo or redo. Of the Setup, its texts, options,
 * table and plan may be changed. */
Setup *draft_setup(const Draft *draft);
const Recipe *draft_recipe(const Draft *draft);

/* As of the last commit or review. */
const Terms *draft_terms(const Draft *draft);
/* Checks a change that has yet to be committed, such as a drag. */
void draft_review(Draft *draft);
/* Goes up with each change that is committed, undone or redone. */
int draft_version(const Draft *draft);

/* If the change cannot be written and read again, it is taken back, and `err` says why. Commits
 * that follow each other with the same `run`, unless that is 0, are undone as one. */
bool draft_commit(Draft *draft, uint64_t run, Error *err);
/* Takes back what has not been committed. */
void draft_revert(Draft *draft);
bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);
void draft_undo(Draft *draft);
void draft_redo(Draft *draft);

/* Each of these commits, or fails and changes nothing. */

/* Keeps the terrain, notes and texts. The size changes if the rules need it to, and the forces if
 * the system does. */
bool draft_set_rules(Draft *draft, const ScenarioRules *rules, Error *err);
bool draft_set_force(Draft *draft, Side side, const char *path, Error *err);
/* The sides' zones keep to the edges. */
bool draft_set_size(Draft *draft, Length width, Length depth, Error *err);

/* The scenario file that it was opened from or saved to; empty if it has none of its own. */
const char *draft_path(const Draft *draft);
/* Whether it differs from how it was opened or last saved. */
bool draft_unsaved(const Draft *draft);
/* Takes its id from the file's name, and puts a copy of any picture beside it. */
bool draft_save(Draft *draft, const char *path, Error *err);
/* Writes unsaved work to a file of its own among the USER_DRAFTS, which opens as any scenario does.
 * Once the work is saved, that file is removed. */
bool draft_autosave(Draft *draft, Error *err);
/* Whether a scenario file has autosaved changes that it lacks. */
bool draft_has_changes_to(const char *path);
