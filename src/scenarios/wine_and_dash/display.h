/* How the scenario is shown: markers, watch rings, trays, cards and the experience earned. */
#pragma once

#include "core/view.h"

void display_scene(const View *view, Scene *scene);
void display_piece(const View *view, PieceId id, Card *card);
/* WD-18 */
void display_experience(const View *view, Report *report);
