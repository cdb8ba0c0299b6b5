/* How a card is spent, and a leftover's move. */
#pragma once

#include "bot/dux/outlook.h"

Choice command_card(Outlook *outlook);
Choice command_leftover(Outlook *outlook);
