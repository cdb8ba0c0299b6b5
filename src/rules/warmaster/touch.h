/* Contact, support and engagements (W-BAS-5, W-COM-1, 2 and 6). */
#pragma once

#include "rules/warmaster/layout.h"

/* Where on a stand an enemy touches it, in the order that it must choose whom to attack. */
typedef enum { TOUCH_NONE, TOUCH_CORNER, TOUCH_SIDE, TOUCH_REAR, TOUCH_FRONT } TouchKind;

typedef struct {
    TouchKind kind;
    double length; /* of edge against edge */
    Vec where;     /* as the stand sees it: block_local */
} Touch;

/* W-COM-3: whether the enemy's front edge or front corner is on its side or rear. */
bool touch_outflanks(Block enemy, Block stand);

enum { MOST_FOES = 12 };

typedef struct {
    int count;
    PieceId stands[MOST_FOES];
    Touch touches[MOST_FOES];
} Foes;

/* The enemy stands that a stand would touch in that pose. */
Foes touch_foes_at(State state, PieceId stand, Pose pose);
Foes touch_foes(State state, PieceId stand);
bool unit_touches_enemy(State state, UnitId unit);
/* How much of its stands' front edges would be against an enemy, or only against `target`. */
double touch_frontage(State state, const Layout *layout, UnitId target);

/* The stand that an infantry stand would support in that pose, or NO_PIECE. */
PieceId touch_supported_at(State state, PieceId stand, Pose pose);
bool layout_supports(State state, const Layout *layout);

/* All the units that contact or support links to this one. */
PieceSet touch_engagement(State state, UnitId unit);
/* Call when stands have moved or gone. */
void touch_refresh(Play *play);
