/* Writing HTML and SVG. */
#pragma once

#include <stdio.h>

#include "base/macros.h"

/* Writes formatted text so that all of it stays text, in an element or in an attribute. */
void markup_text(FILE *out, const char *format, ...) PRINTF_LIKE(2, 3);
/* `<TAG>text</TAG>`, and a new line. `opening` may have attributes after its tag. */
void markup_element(FILE *out, const char *opening, const char *format, ...) PRINTF_LIKE(3, 4);
void markup_base64(FILE *out, const char *bytes, size_t size);
