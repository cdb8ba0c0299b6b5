/* How the game is shown: tokens, marks, rosters, cards and the report. */
#pragma once

#include "core/view.h"

void dux_describe(const View *view, Scene *scene);
void dux_describe_piece(const View *view, PieceId piece, Card *card);
void dux_report(const View *view, Report *report);
