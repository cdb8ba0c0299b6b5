#include "render/icons.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "store/file.h"

static const char SPACES[] = " \t\r\n";

static bool read_numbers(char **rest, double *numbers, int count)
{
    for (int i = 0; i < count; i++) {
        const char *word = strtok_r(NULL, SPACES, rest);
        char *end = NULL;
        numbers[i] = word ? strtod(word, &end) : 0;
        if (!word || *end) {
            return false;
        }
    }
    return true;
}

static bool trace_command(cairo_t *cr, const char *command, char **rest)
{
    double n[6];
    if (text_equal(command, "M") && read_numbers(rest, n, 2)) {
        cairo_move_to(cr, n[0], n[1]);
    } else if (text_equal(command, "L") && read_numbers(rest, n, 2)) {
        cairo_line_to(cr, n[0], n[1]);
    } else if (text_equal(command, "C") && read_numbers(rest, n, 6)) {
        cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    } else if (text_equal(command, "Z")) {
        cairo_close_path(cr);
    } else {
        return false;
    }
    return true;
}

static bool read_line(Icons *icons, char *line, IconStyle style, cairo_t *scratch, Error *err)
{
    char *rest = NULL;
    const char *name = strtok_r(line, SPACES, &rest);
    if (!name || name[0] == '#') {
        return true;
    }
    if (icons->count == ICONS_MAX) {
        return fail(err, ERR_LIMIT, "there is room for only %d icons", ICONS_MAX);
    }
    cairo_new_path(scratch);
    for (const char *command; (command = strtok_r(NULL, SPACES, &rest));) {
        if (!trace_command(scratch, command, &rest)) {
            return fail(err, ERR_BAD_INPUT, "expected M x y, L x y, C and six numbers, or Z");
        }
    }
    Icon *icon = &icons->icons[icons->count++];
    *icon = (Icon){.style = style, .path = cairo_copy_path(scratch)};
    TEXT_COPY(icon->name, name);
    return true;
}

bool icons_read(Icons *icons, const char *path, IconStyle style, Error *err)
{
    size_t size = 0;
    char *text = file_read(path, &size, err);
    if (!text) {
        return false;
    }
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1);
    cairo_t *scratch = cairo_create(surface);
    char *next = text;
    bool ok = true;
    for (int number = 1; ok && *next; number++) {
        char *line = next;
        next += strcspn(next, "\n");
        if (*next) {
            *next++ = '\0';
        }
        ok = read_line(icons, line, style, scratch, err);
        if (!ok) {
            error_prefix(err, "%s: line %d", path, number);
        }
    }
    cairo_destroy(scratch);
    cairo_surface_destroy(surface);
    free(text);
    return ok;
}

void icons_free(Icons *icons)
{
    while (icons->count > 0) {
        cairo_path_destroy(icons->icons[--icons->count].path);
    }
}

const Icon *icons_find(const Icons *icons, const char *name)
{
    for (int i = 0; i < icons->count; i++) {
        if (text_equal(icons->icons[i].name, name)) {
            return &icons->icons[i];
        }
    }
    return NULL;
}
