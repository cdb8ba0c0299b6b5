/* Plays by lot: first a kind of action, favouring attacks and objectives, and then one of that
 * kind. It knows no rules, only prompts and offers, so it tries whatever a player could. */
#pragma once

#include "bot/bot.h"

Action random_bot_choose(const View *view, Random *random);
