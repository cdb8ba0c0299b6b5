/* What the HTML reports share: each is one page that needs no other file. */
#pragma once

#include "export/picture.h"
#include "export/sink.h"

/* Whether a page could be saved there. */
bool web_page_check_path(const char *path, Error *err);
/* Checks that, and opens `sink` with the page's head in it. The page is
 * called "TITLE: KIND", and `style` adds to the common style sheet. */
bool web_page_begin(Sink *sink, const char *path, const char *title, const char *kind,
                    const char *style, Labour *labour, Error *err);
void web_page_map(FILE *out, const Picture *picture);
/* Lists the two forces. */
void web_page_forces(FILE *out, const Setup *setup);
/* The opening of a list item that has the side's colour, for markup_element. */
const char *web_page_item(Side side);
/* Gives the scenario's credit, and writes the file as sink_deliver does. */
bool web_page_finish(Sink *sink, const Setup *setup, const char *path, Error *err);
