/* A hand cannot put a stand exactly beside another, so one that is near is drawn into place. */
#pragma once

#include "rules/warmaster/layout.h"

/* The layout, turned and shifted a little so that one of its stands is squarely beside, before or
 * behind a friend outside it. False if none is near enough. */
bool snap_to_friend(State state, const Layout *layout, Layout *snapped);
/* The pose with the stand's front flush on the nearest enemy edge. False if none is near. */
bool snap_to_enemy(State state, PieceId stand, Point at, Pose *snapped);
