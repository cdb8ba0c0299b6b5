/* One game and its history: actions, events, undo, saving. A Match is used from one thread. */
#pragma once

#include "bot/bot.h"
#include "core/play.h"
#include "core/view.h"
#include "store/library.h"

enum { MATCH_MAX_UNDO = 100 };

typedef struct Match Match;

/* A seed that differs from call to call. */
uint64_t match_fresh_seed(void);

/* Each gives NULL on failure. */

/* A game at its first decision. Copies the recipe, so a rematch is
 * match_new(match_recipe(old), match_fresh_seed(), err). */
Match *match_new(const Recipe *recipe, uint64_t seed, Error *err);
/* The game in a save, as it was stored. Nothing before that can be undone. */
Match *match_load(const char *path, Error *err);
/* The same, taking over a Save. NULL gives NULL. */
Match *match_resume(Save *save);
/* `game` is a save, or a scenario id or file to start with `seed`. */
Match *match_open(const Library *library, const char *game, uint64_t seed, Error *err);
/* The same game, with nothing to undo and no autosave. */
Match *match_copy(const Match *match, Error *err);
/* Waits for the last autosave to be written. Accepts NULL. */
void match_free(Match *match);

/* Both last as long as the match. */
const Setup *match_setup(const Match *match);
const Recipe *match_recipe(const Match *match);
/* Labels, rulers and the events to come tell lengths in that unit. Actions and saves keep the
 * table's own. No other thread may be reading a View of the match. */
void match_show_unit(Match *match, Unit unit);
/* The real game, secrets and all: for umpires and tests. Everyone else takes a View. */
State match_state(const Match *match);
void match_view(const Match *match, Viewer viewer, View *view);
/* SIDE_NONE once the game is over. */
Side match_decider(const Match *match);
/* That the game began with. */
uint64_t match_seed(const Match *match);
/* Played and not undone. */
int match_action_count(const Match *match);

/* Secrets and all, like match_state. */
const History *match_history(const Match *match);

/* The events that `viewer` may see, oldest first. Undo takes events off the end. A pointer is
 * valid until the match changes. */
int match_event_count(const Match *match, Viewer viewer);
const Event *match_event(const Match *match, Viewer viewer, int index);

/* Plays an action as play_apply does. */
bool match_apply(Match *match, const Action *action, Error *err);
/* The prompt's default, and a bot's choice, each made from the decider's own View. Both fail if
 * the game is over. */
bool match_apply_usual(Match *match, Error *err);
bool match_apply_bot(Match *match, BotKind bot, Random *random, Error *err);
/* Plays the defaults until the first turn has begun. A seated bot makes its own choices. */
bool match_quick_start(Match *match, Error *err);

/* Whether the computer plays that side in the window. It is saved with the game. */
bool match_bot_sits(const Match *match, Side side);
void match_seat_bot(Match *match, Side side, bool sits);
/* Seats it as it sits at the other; or, if the forces have been `swapped`, with the same force. */
void match_seat_like(Match *match, const Match *other, bool swapped);
/* For its choice, or a hint, at this point of the game: the same however often it is asked for. */
Random match_bot_random(const Match *match);

/* Undo stops at dice, at reveals and where the decider changes. A new action ends redo. */
bool match_can_undo(const Match *match);
bool match_can_redo(const Match *match);
/* Both return false, changing nothing, if they cannot. */
bool match_undo(Match *match);
bool match_redo(Match *match);
/* Frees the copies of the game that both need. */
void match_forget_undo(Match *match);

/* Dice to use before the generator's. `faces` must outlast the match, and is not saved. */
void match_give_dice(Match *match, const int *faces, int count);
/* Changes all dice to come. */
void match_reseed(Match *match, uint64_t seed);

/* For replay.h. The first shows the game as it was at a mark, and is neither autosaved nor final:
 * nothing may be played until it has jumped back to the end. The second instead makes that point
 * the end, with new dice to come, and logs it. */
void match_jump(Match *match, const Game *game, HistoryMark mark);
void match_branch(Match *match, HistoryMark old_end);

/* Works at any prompt. Replaces the file whole, or leaves it as it was. */
bool match_save(const Match *match, const char *path, Error *err);

/* From now on each change is saved in `folder` (see USER_AUTOSAVES), on another thread. A game
 * that is already under way is saved at once. */
bool match_start_autosave(Match *match, const char *folder, Error *err);
/* False if the latest attempt failed. It does not wait, so a failure shows a moment later. */
bool match_autosave_healthy(const Match *match, Error *err);
/* The same, once all changes so far have been tried: for leaving a game. */
bool match_flush_autosave(Match *match, Error *err);

/* The newest autosave in `folder` that opens. `notice` tells of newer ones that would not, and is
 * ERR_NONE if there were none. NULL if nothing opens, which with ERR_NONE means no game yet. */
Match *match_continue(const char *folder, Error *notice);
