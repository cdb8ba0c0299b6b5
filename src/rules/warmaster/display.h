/* How the armies look: tokens, rosters and cards. */
#pragma once

#include "core/view.h"

void war_describe(const View *view, Scene *scene);
void war_describe_piece(const View *view, PieceId piece, Card *card);
