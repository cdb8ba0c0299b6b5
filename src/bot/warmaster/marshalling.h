/* Deployment: like troops in brigades, where they stand best, and characters behind them. */
#pragma once

#include "bot/choice.h"

Choice marshalling_choose(const Dilemma *dilemma);
