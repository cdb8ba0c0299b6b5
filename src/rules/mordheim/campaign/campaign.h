/* What follows a game in a campaign (M-CAMP-1). */
#pragma once

#include "core/force.h"

/* Mustering.aftermath */
void campaign_aftermath(Guide *guide, State end, Side side, cJSON *force);
