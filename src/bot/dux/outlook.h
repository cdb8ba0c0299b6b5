/* How the veteran sees the field for the length of one decision. Everything is valued in one coin,
 * of which a soldier is worth about 1. */
#pragma once

#include "bot/choice.h"
#include "rules/dux/band.h"
#include "rules/dux/gait.h"

typedef struct Outlook Outlook;

/* Where a unit should be. */
typedef struct {
    Point goal;
    double pull; /* what each inch nearer is worth */
    bool holds;  /* once there, it should face `facing` and wait */
    bool leaves; /* the goal is beyond the table's edge */
    Angle facing;
    const char *why; /* for a move towards it */
} Mission;

/* A legal action, and how much better it is than doing nothing. One with no `why` is none. */
typedef struct {
    Choice choice;
    double gain;
} Idea;

/* A scenario's know-how. */
typedef struct {
    /* Sets the prizes and the daring. */
    void (*appraise)(Outlook *outlook);
    Mission (*mission)(Outlook *outlook, const Band *band);
    /* Where a group starts, in one of MUSTER_LAYOUTS ways of drawing up. */
    Pose (*station)(const Outlook *outlook, int layout, PieceId group);
    /* Optional: an action of the scenario's own, which comes before any other. */
    bool (*special)(Outlook *outlook, Choice *choice);
} Doctrine;

/* A unit of the enemy's. */
typedef struct {
    Band band;
    Block block;
    bool locked;
    bool imminent; /* its noble's card is still to come this turn */
    double menace; /* 1 if it is free and able to charge next turn; 0 if it cannot */
} Foe;

enum { GAIT_KINDS = 8 };

struct Outlook {
    const Dilemma *dilemma;
    State state;
    Side side;
    const Doctrine *doctrine;
    double prizes[HOST_MAX_PIECES + 1]; /* by PieceId: its worth to the scenario */
    double daring; /* what any charge is worth for its own sake, so that no game stands still */
    int foe_count;
    Foe foes[HOST_MAX_PIECES];

    Game trial; /* for forecasts, which put back whatever they change */
    bool tabulated[MOST_MOVE_DICE + 1][GAIT_KINDS];
    GaitOdds odds[MOST_MOVE_DICE + 1][GAIT_KINDS];
};

void outlook_take(Outlook *outlook, const Dilemma *dilemma, const Doctrine *doctrine);
/* As gait_chance and gait_reach, but each kind of roll is worked out only once. */
double outlook_chance(Outlook *outlook, Gait gait, double distance);
Length outlook_reach(Outlook *outlook, Gait gait, double chance);

/* The nearest noble who may give the unit orders, or NO_PIECE. */
PieceId outlook_leader(State state, const Band *band);
/* Whether it is of a kind, and in a state, to charge if it were told to. */
bool outlook_fit_to_charge(State state, const Band *band);

/* Replaces `best` if the action gains more, and is legal. */
void idea_consider(const Outlook *outlook, Idea *best, Idea idea);
/* The same for one that is known to be legal, or to be none. */
void idea_prefer(Idea *best, const Idea *idea);

static inline double in_inches(double distance)
{
    return distance / LENGTH_INCH;
}

/* The first member of each unit of the side that is unbroken. */
PieceSet outlook_units(State state, Side side);
