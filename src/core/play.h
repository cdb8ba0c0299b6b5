/* The one way in. Mouse, bot, command line and tests all change a game through play_apply. */
#pragma once

#include "core/action.h"
#include "core/dice.h"
#include "core/event.h"
#include "core/game.h"

/* Faces to use before the generator's, for tests and for the referee's --dice. */
typedef struct {
    const int *faces;
    int count;
    int used;
} GivenDice;

/* A game being changed. It owns none of what it points to. */
typedef struct {
    const Setup *setup;
    Game *game;
    EventLog *log;       /* events are added here; NULL in a preview's trial on a copy */
    Event unlogged;      /* takes them when there is no log */
    GivenDice *given;    /* may be NULL */
    bool sealed;         /* the last action rolled dice or revealed a secret, so cannot be undone */
    bool sides_reversed; /* set by play_begin: the rules give each force the other side */
} Play;

static inline State play_state(const Play *play)
{
    return (State){play->setup, play->game};
}

/* Starts `play->game` afresh and runs on to the first decision. */
void play_begin(Play *play, uint64_t seed);

/* Plays `action` for the deciding side and runs on to the next decision or the end. On refusal
 * returns false, explains in `err`, and leaves game, log and dice as they were.
 * Two actions fit any prompt, for either side: `concede [SIDE]` and `ask [SIDE] on|off`. */
bool play_apply(Play *play, const Action *action, Error *err);

/* Checks the invariants and cross-references of a game whose fields are each in range, such as
 * one just loaded. Fails with ERR_BAD_INPUT. */
bool state_verify(State state, Error *err);

/* The rest is for the rules. */

/* Rolls `count` D6. The caller reports them in an event, which is the batch's label. */
void play_roll(Play *play, int *dice, int count);
int play_roll_one(Play *play);
/* Rolls a pair until they differ. */
void play_roll_off(Play *play, int dice[2]);
/* Each side rolls a die until one is higher, and "wins `prize`". This logs every pair itself. */
Side play_roll_for(Play *play, const char *rule, const char *prize);
/* Shuffles with the generator, never the given dice. */
void play_shuffle(Play *play, int *values, int count);
/* Marks the action as one that made a secret known. */
void play_reveal(Play *play);

/* Adds a public event, valid until the next is added. */
Event *play_event(Play *play, const char *type, Side side, const char *rule, const char *format,
                  ...) PRINTF_LIKE(5, 6);
/* The same, with `actor` and its side filled in. */
Event *play_piece_event(Play *play, const char *type, PieceId actor, const char *rule,
                        const char *format, ...) PRINTF_LIKE(5, 6);

/* Puts a piece on the table, or elsewhere on it, along with what it carries. */
void play_pose(Play *play, PieceId piece, Pose pose);
/* The same, on the ground. */
void play_place(Play *play, PieceId piece, Point at, Angle heading);
/* Has a piece go wherever `carrier` does. `seat` is zero, unless the carrier is a rectangle. */
void play_carry(Play *play, PieceId piece, PieceId carrier, Point seat);
/* Takes it off again, to wait or for good. */
void play_remove(Play *play, PieceId piece, Presence presence);

/* Ends the game, unless it has ended already. No step runs after this. */
void play_finish(Play *play, Side winner, const char *reason, const char *rule, const char *format,
                 ...) PRINTF_LIKE(5, 6);
