/* How the scenario is shown: the wagon, its panel and card, and the result. */
#pragma once

#include "core/view.h"

void pickup_describe(const View *view, Scene *scene);
void pickup_describe_piece(const View *view, PieceId id, Card *card);
void pickup_report(const View *view, Report *report);
