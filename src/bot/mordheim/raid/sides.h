/* The two sides of Wine and Dash, and what both need to know. */
#pragma once

#include "bot/mordheim/knowhow.h"

extern const Knowhow RAIDERS;
extern const Knowhow CELLARERS;

/* From the nearest edge. */
Length getaway_depth(const Table *table, Point at);

/* Just beyond the table: where a barrel at `from` is best taken off, with the defenders as they
 * stand. */
Point getaway_exit(State state, Point from);

/* How many raiders are still behind markers, which is no secret. */
int getaway_lurkers(State state);

/* Roughly how many turns the carrier needs to leave. */
double getaway_turns(State state, PieceId carrier);

/* A barrel's carrier matters to both sides. */
double getaway_bounty(State state, PieceId target);
