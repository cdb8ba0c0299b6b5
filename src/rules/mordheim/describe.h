/* How warriors are shown: badges, roster rows and cards. */
#pragma once

#include "core/view.h"

void describe_battle(const View *view, Scene *scene);
void describe_warrior(const View *view, PieceId id, Card *card);
