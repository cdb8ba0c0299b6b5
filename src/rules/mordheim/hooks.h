/* Where a scenario may bend Mordheim. Any hook may be NULL. */
#pragma once

#include "core/rules.h"

/* Those who make one move: a warrior, and perhaps a partner who keeps his place beside him. */
typedef struct {
    PieceId lead, partner;
} Party;

#define FOR_EACH_MOVER(id, party) \
    for (PieceId id = (party).lead; (id); (id) = (id) == (party).lead ? (party).partner : NO_PIECE)

/* Something that stops a move part of the way. */
typedef struct {
    double distance; /* along the path */
    char label[MARK_TEXT_SIZE];
    char warning[LINE_SIZE];
    PieceId cause;  /* for the `halted` trigger */
    bool ends_game; /* by the `moved` trigger, so there is no cause and nothing else to lose */
} Halt;

/* A multiplier on the cost of each inch, and the rule that imposes it. */
typedef struct {
    int rate;
    const char *reason; /* "carrying a barrel alone" */
    const char *rule;
} Burden;

typedef struct {
    /* Queries. They serve previews too, so they change nothing and read no secret. */
    Burden (*burden)(State state, Party party);
    bool (*may_leave_table)(State state, PieceId warrior);
    bool (*first_halt)(State state, PieceId warrior, const Path *path, Halt *halt);
    /* Whether the side has something to move besides warriors. */
    bool (*has_moves)(State state, Side side);
    /* Refuses a shot or charge at one of the scenario's own pieces. */
    bool (*check_target)(State state, PieceId target, Error *err);

    /* The rule that keeps a warrior still after warrior_arrive; needed if that is called. */
    const char *(*arrival_rule)(State state, PieceId warrior);

    /* Triggers. They may push steps, or end the game. */
    void (*turn_began)(Play *play);
    void (*movement_began)(Play *play);
    void (*moved)(Play *play, PieceId warrior);
    void (*halted)(Play *play, PieceId warrior, PieceId cause);
    /* He is about to be knocked down, stunned or put out of action, or to flee. */
    void (*lost_hold)(Play *play, PieceId warrior);
    void (*turn_ended)(Play *play);
    /* With no hook, or if the hook leaves the game going, the routed side loses by M-PSY-1. */
    void (*routed)(Play *play, Side side);
} MordheimHooks;

static inline const MordheimHooks *hooks_of(const Setup *setup)
{
    return setup->scenario->hooks;
}
