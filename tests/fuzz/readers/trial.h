/* What a player might do with something that a reader has accepted. A broken promise stops the
 * program. */
#pragma once

#include "fuzz/readers/target.h"
#include "match/match.h"

/* The scene and prompt of each viewer; and cards, offers, shading and previews for the decider. */
void trial_look(State state, Random *random);
/* A legal action: mostly the random bot's, or else the veteran's, the default, a change of "ask me"
 * or an umpire's ruling. The game must not be over. */
Action trial_choose(State state, Random *random);
/* The game must load from what a save would hold of it. */
void trial_reload(State state, Game *loaded);
/* Looks, and plays on for that many actions, after each of which the game must still be sound. */
void trial_play(const Setup *setup, Game *game, int actions, Random *random);
/* The same for a match, which is also replayed, saved, opened again, and taken through the
 * aftermath of a concession. Frees it. */
void trial_match(const Bench *bench, Match *match, int actions, Random *random);

/* Musters and reckons a force, answers rows of its editor, writes it and reads it again, and now
 * and then plays it. An army list has a force built on it. False if it is refused. */
bool trial_force(const Bench *bench, const Document *force, Random *random, Error *err);
/* Imports the bytes, and puts what they give through trial_force. */
bool trial_import(const Bench *bench, Input input, Random *random);
