/* The small discs that show a piece's state. Each differs from the rest in sign and in colour. */
#pragma once

#include "render/art.h"

void badge_draw(const Art *art, cairo_t *cr, Badge badge, Vec centre, double diameter);
/* A number on a disc, which is red if it is `alarming`. */
void counter_draw(const Art *art, cairo_t *cr, int number, bool alarming, Vec centre,
                  double diameter);

/* A row of dots `pitch` apart about `centre`: solid for those left, and hollow for those lost. */
void pips_draw(cairo_t *cr, Pips pips, Vec centre, Vec pitch);
