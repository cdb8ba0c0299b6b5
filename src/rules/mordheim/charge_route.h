/* The most direct way into contact (M-CHG-1), and who could step into it (M-CHG-5). */
#pragma once

#include "rules/mordheim/travel.h"

typedef struct {
    PieceId charger, target;
    PieceId second; /* another enemy to end touching as well (M-CHG-4), or NO_PIECE */
    Way way;
    bool intercepted;
} Charge;

typedef struct {
    Journey journey;
    double cost; /* with burden, and what he has spent already */
    bool dives;  /* M-JUMP-2 */
} ChargeRoute;

/* What a charge may cost. */
Length charge_reach(State state, PieceId charger);
/* A quick test, which any charge that costs `limit` or less passes. */
bool charge_may_reach(State state, Charge charge, double limit);
/* False if no route costs `limit` or less. */
bool charge_route(State state, Charge charge, double limit, ChargeRoute *route);
/* The charge itself if it reaches; if not, M towards the target (M-CHG-3). Either is cut short
 * where the scenario halts it. Returns whether it reaches. */
bool charge_journey(State state, Charge charge, ChargeRoute *route);

/* Whether a charger who ends at `end` engages this warrior: his target, or any enemy he touches. */
bool charge_meets(State state, Charge charge, Place end, PieceId other);

/* Where an enemy would stand to intercept. False if he may not. */
bool charge_interception_spot(State state, Charge charge, const Journey *journey, PieceId enemy,
                              Place *spot);
