#include <cairo.h>

/* Linked statically on Windows, Cairo 1.16 sets up its locks in only some of its functions, and
 * hangs if a font is made first. Making a pattern sets them up, before there is a second thread. */
__attribute__((constructor)) static void start_cairo(void)
{
    cairo_pattern_destroy(cairo_pattern_create_rgb(0, 0, 0));
}
