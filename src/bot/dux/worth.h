/* What a group is worth to its side, and what harm to it would cost. */
#pragma once

#include "bot/dux/outlook.h"
#include "rules/dux/volley.h"

/* Were it to lose that many more men and gain that much shock. A forecast's are not whole. */
double worth_after(const Outlook *outlook, PieceId group, double kills, double shock);
/* What that would cost, the risk to its noble included. */
double worth_lost(const Outlook *outlook, PieceId group, double kills, double shock);
/* Of its unbroken melee groups, as fighters only. */
double worth_of_side(State state, Side side);
/* The mean cost to those shot at. */
double worth_of_volley(const Outlook *outlook, const Volley *volley);
