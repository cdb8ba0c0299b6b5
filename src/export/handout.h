/* A scenario on paper, for a club table: briefing, map, victory terms, special rules, terrain,
 * rosters and markers. All of it comes from the Setup and the rule book, so it has no secrets. */
#pragma once

#include "core/form.h"
#include "export/pages.h"
#include "export/picture.h"
#include "export/sink.h"
#include "store/rulebook.h"

typedef struct {
    const Art *art;
    const Rulebook *book;
    const Setup *setup;
    Paper paper;
    bool saves_ink;
} Handout;

/* On failure, a file that was there is as it was. */
bool handout_save(const Handout *handout, const char *path, Labour *labour, Error *err);
/* Draws one page, from 1, in points; or with 0, shows each in turn. Returns how many there are. */
int handout_draw(const Handout *handout, cairo_t *cr, int only);

/* Its parts. With `form`, which may be NULL, the entries are the force editor's, with their prices.
 */
void handout_add_entries(Pages *pages, const Setup *setup, Side side, const Form *form);
void handout_add_rosters(Pages *pages, const Setup *setup);
void handout_add_markers(Pages *pages, const Tableau *diagram);
