/* Finds somewhere to stand for a warrior whom a spell moves or raises. Each fails if there is no
 * room. */
#pragma once

#include "rules/mordheim/battle.h"

/* The free spot nearest to `wish`, on its level, that is within `range` of the caster as he stands.
 */
bool perch_near(State state, PieceId id, Pose wish, PieceId caster, Length range, Pose *pose);
/* The same, beside the caster. */
bool perch_by(State state, PieceId id, PieceId caster, Length range, Pose *pose);
/* Touching `enemy` and no other foe, on the side nearest to where he is now. */
bool perch_against(State state, PieceId id, PieceId enemy, Pose *pose);
/* An inch from `other`, as directly away as can be. */
bool perch_apart(State state, PieceId id, PieceId other, Pose *pose);
/* Whether he could stand there, within `range` of the caster. */
bool perch_check(State state, PieceId id, Pose pose, PieceId caster, Length range, const char *rule,
                 Error *err);
