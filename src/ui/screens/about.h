/* The About page: the version, and assets/CREDITS.md, so that the credits are written once. */
#pragma once

#include "ui/kit/widgets.h"

/* `credits` is Markdown of headings, paragraphs, links and tables. */
void about_draw(Gui *gui, Rect *flow, const char *credits);
