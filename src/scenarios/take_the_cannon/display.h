/* How the scenario is shown: the guns, and their crews' cards. */
#pragma once

#include "core/view.h"

void siege_describe(const View *view, Scene *scene);
void siege_describe_piece(const View *view, PieceId piece, Card *card);
