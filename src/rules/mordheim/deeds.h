/* Carries out a spell that has been cast. */
#pragma once

#include "rules/mordheim/casting.h"

/* It may push steps. */
void deeds_perform(Play *play, const Casting *casting);
