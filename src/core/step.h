/* Play is a stack of steps, held as data. The top step runs until it needs a decision; an interrupt
 * pushes another on top of it. */
#pragma once

#include "core/field.h"
#include "core/play.h"
#include "core/prompt.h"

typedef enum {
    STEP_WAITS,   /* for its side's decision */
    STEP_GOES_ON, /* run it again, after whatever it has pushed */
    STEP_DONE     /* remove it, leaving whatever it has pushed */
} StepStatus;

typedef struct {
    int fewest, most;
} Arity;

/* One kind of action that a step accepts. */
typedef struct {
    const char *name;
    const char *usage; /* "move PIECE X,Y...", for an action that does not fit the arities */
    Arity pieces, words, numbers, points;

    bool takes_levels; /* its points may be X,Y@LEVEL */

    /* Optional: lets a scenario take a verb over for its own pieces. */
    bool (*claims)(State state, const Action *action);
    /* The judge; NULL accepts all. It describes a legal action in `preview`, unless that is NULL.
     */
    bool (*check)(State state, const Action *action, Preview *preview, Error *err);
    /* Carries out an action that `check` has passed. */
    StepStatus (*perform)(Play *play, const Action *action);

    /* For gestures. `fit` completes the stem in `action` as near to `aim` as is legal, and says in
     * `why_short` what kept it from the aim. `check` still has the last word. */
    void (*fit)(State state, const Aim *aim, Action *action, Error *why_short);
    void (*shade)(State state, const Action *stem, Marks *marks);
} Verb;

/* A `perform` that does nothing but end the step. */
StepStatus step_end(Play *play, const Action *action);
/* `accept`, which ends the step with things as they stand. */
extern const Verb STEP_ACCEPT;

/* How a step talks to its side. Buttons need not be judged: the core does that. */
typedef struct {
    void (*prompt)(State state, Prompt *prompt);
    void (*offers)(State state, PieceId piece, Offers *offers); /* optional */
    const Verb *const *verbs;                                   /* ends with NULL */
} Dialogue;

/* When a step can be in the stack, and where. A loaded game is held to it. */
typedef enum {
    STEP_INTERRUPTS, /* during a turn, for either side */
    STEP_OWN_TURN,   /* during a turn, for the side whose turn it is */
    STEP_PHASE,      /* the same, and just above STEP_TURNS */
    STEP_SET_UP,     /* before the first turn, and at most once for each side */
    STEP_ANY_TIME,   /* at most once for each side, and never above STEP_OPENING */
    STEP_TURNS,      /* at the bottom, where it deals out the turns */
    STEP_OPENING     /* at the bottom, until it gives way to the step that does */
} StepRole;

typedef struct {
    const char *name; /* in saves and prompts, so it must last */
    StepRole role;
    Side only_for; /* SIDE_NONE if it may be either's */
    Fields locals;
    /* Does what needs no decision. Called again after each action; NULL always waits. */
    StepStatus (*run)(Play *play, Step *step);
    Dialogue dialogue; /* empty for a step that never waits */
    /* Optional: checks a loaded step's locals against the game. */
    bool (*verify)(State state, const Step *step);
} StepDef;

/* What a scenario adds to one of its system's steps. Its prompt and offers are called second, and
 * its verbs are tried first. */
typedef struct {
    const StepDef *step;
    Dialogue dialogue;
} StepExtension;

/* Pushes a step and returns its zeroed locals. */
void *step_push(Play *play, const StepDef *def, Side side);

/* The waiting step. */
const Step *step_top(State state);
const void *step_locals(State state);
void *step_locals_to_change(Play *play);
bool step_is(State state, const StepDef *def);
/* Whether such a step is anywhere in the stack. */
bool step_pending(State state, const StepDef *def);

/* Kinds number the system's steps and then the scenario's. NULL past the last. */
const StepDef *step_def(const Setup *setup, int kind);
/* The kind with that name, or -1. */
int step_kind_named(const Setup *setup, const char *name);
/* What the scenario adds to the waiting step, or NULL. */
const Dialogue *step_extension(State state);
