/* Drives the wagon to the relic, and then off the table. */
#pragma once

#include "bot/choice.h"

/* False if the wagon cannot move, or is best where it is. */
bool teamster_drive(const Dilemma *dilemma, Choice *choice);
