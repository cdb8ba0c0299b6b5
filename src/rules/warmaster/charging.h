/* Making a charge, and what comes before the blows: support and shots (W-CHG-9, W-SHO-10). */
#pragma once

#include "core/step.h"
#include "rules/warmaster/assault.h"

typedef enum {
    CHARGE_CHOSEN,
    CHARGE_BY_SPELL, /* has no supporting charge */
    CHARGE_FORCED,   /* by a blunder: nothing is asked */
    CHARGE_ADVANCE   /* W-COM-17 */
} ChargeKind;

/* For a unit that has been ordered. */
extern const Verb WAR_CHARGE_VERB;
const Offer *charging_offer(State state, PieceId stand, Offers *offers);

bool charging_check_target(State state, UnitId unit, PieceId target, Error *err);
/* Puts the charger in place on a copy of the game, with no dice and nothing asked. */
void charging_rehearse(Play *trial, const Assault *assault);
void charging_describe(State state, const Assault *assault, Preview *preview);
void charging_make(Play *play, const Assault *assault, ChargeKind kind);
