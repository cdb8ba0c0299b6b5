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

/* What a load does to a move, and the rule that imposes it. */
typedef struct {
    int rate;           /* multiplies the cost of each inch */
    Length most;        /* caps the whole turn's move, be it a walk, run or charge; 0 for no cap */
    const char *reason; /* "carrying a barrel alone" */
    const char *rule;
} Burden;

/* One of a scenario's own pieces that the other side may shoot at, charge and strike. Touching it
 * engages nobody. It has no save, takes no criticals, and nothing but wounds affects it. */
typedef struct {
    int toughness;
    int weapon_skill; /* 0 is hit automatically (M-CORE-4) */
    bool large;
    const char *rule;
} Prop;

/* What the winner of a scenario adds to the stash. */
typedef struct {
    const char *name, *rule;
} Relic;

typedef struct {
    /* Queries. They serve previews too, so they change nothing and read no secret. */
    Burden (*burden)(State state, Party party);
    bool (*may_leave_table)(State state, PieceId warrior);
    bool (*first_halt)(State state, PieceId warrior, const Path *path, Halt *halt);
    /* Whether the side has something to move besides warriors. */
    bool (*has_moves)(State state, Side side);
    /* Refuses a shot or charge at one of the scenario's own pieces. */
    bool (*check_target)(State state, PieceId target, Error *err);

    /* Whether the piece is a Prop just now. */
    bool (*prop)(State state, PieceId piece, Prop *prop);
    /* A rider is a warrior whom a vehicle carries. He cannot be attacked, and does nothing but
     * shoot and cast. This refuses him that, at `target` or, with NO_PIECE, at all. */
    bool (*check_rider)(State state, PieceId rider, PieceId target, Error *err);
    /* The rule that keeps a warrior still after warrior_arrive; needed if that is called. */
    const char *(*arrival_rule)(State state, PieceId warrior);

    /* Triggers. They may push steps, or end the game. */
    void (*turn_began)(Play *play);
    void (*movement_began)(Play *play);
    void (*moved)(Play *play, PieceId warrior);
    void (*halted)(Play *play, PieceId warrior, PieceId cause);
    /* He is about to be knocked down, stunned or put out of action, or to flee. */
    void (*lost_hold)(Play *play, PieceId warrior);
    void (*prop_wounded)(Play *play, PieceId prop, PieceId attacker, int wounds);
    void (*turn_ended)(Play *play);
    /* With no hook, or if the hook leaves the game going, the routed side loses by M-PSY-1. */
    void (*routed)(Play *play, Side side);

    const Relic *relic;
} MordheimHooks;

static inline const MordheimHooks *hooks_of(const Setup *setup)
{
    return setup->scenario->hooks;
}

/* Whether `piece` is a Prop on the table that `attacker` may attack. */
static inline bool prop_of(State state, PieceId attacker, PieceId piece, Prop *prop)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    return hooks->prop && state_on_table(state, piece) &&
           state_side(state, piece) != state_side(state, attacker) &&
           hooks->prop(state, piece, prop);
}
