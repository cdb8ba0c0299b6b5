/* All that a group or noble can be told to do on a card or as a leftover. Each `offer` adds what
 * suits an unbroken piece of the active side. */
#pragma once

#include "rules/dux/volley.h"

/* marching.c */
extern const Verb DUX_MOVE_VERB, DUX_CHARGE_VERB;
void marching_offer(State state, PieceId group, Offers *offers);
/* Refuses any word but these two, the second of which may be NULL. */
bool verbs_check_words(const Action *action, const char *first, const char *second, Error *err);

/* turning.c */
extern const Verb DUX_TURN_VERB, DUX_WHEEL_VERB;
void turning_offer(State state, PieceId group, Offers *offers);
/* Where a wheel would end: it is about the front corner on the side that it turns to. */
Pose turning_wheeled(State state, const Band *band, int degrees);

/* forming.c */
extern const Verb DUX_FORM_VERB, DUX_OPEN_RANKS_VERB;
void forming_offer(State state, PieceId group, Offers *offers);

/* archery.c */
extern const Verb DUX_SHOOT_VERB;
void archery_offer(State state, PieceId group, Offers *offers);
PieceSet archery_targets(State state, PieceId group);
Volley archery_volley(State state, PieceId archers, PieceId target);

/* locked.c */
extern const Verb DUX_FIGHT_VERB, DUX_BREAK_OFF_VERB;
void locked_offer(State state, PieceId group, Offers *offers);

/* rallying.c */
extern const Verb DUX_RALLY_VERB, DUX_REST_VERB;
void rallying_offer(State state, PieceId group, Offers *offers);

/* errand.c */
extern const Verb DUX_NOBLE_MOVE_VERB, DUX_JOIN_VERB;
void errand_offer(State state, PieceId noble, Offers *offers);
bool errand_check_able(State state, PieceId noble, Error *err);
