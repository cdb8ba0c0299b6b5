#include "render/portraits.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/file.h"

enum { SIDE = 256, QUALITY = 90 };

typedef struct {
    char *path;
    cairo_surface_t *square;
} Portrait;

struct Portraits {
    int count, capacity;
    Portrait *list;
};

Portraits *portraits_new(void)
{
    return memory_zeroed(1, sizeof(Portraits));
}

void portraits_free(Portraits *portraits)
{
    if (portraits) {
        for (int i = 0; i < portraits->count; i++) {
            free(portraits->list[i].path);
            cairo_surface_destroy(portraits->list[i].square);
        }
        free(portraits->list);
        free(portraits);
    }
}

static cairo_surface_t *load_square(const char *path, Error *err)
{
    Photo *photo = photo_load(path, err);
    if (!photo) {
        return NULL;
    }
    cairo_surface_t *square = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
    cairo_t *cr = cairo_create(square);
    photo_paint(photo, cr, (Rect){0, 0, SIDE, SIDE});
    cairo_destroy(cr);
    photo_free(photo);
    return square;
}

cairo_surface_t *portraits_find(Portraits *portraits, const char *path)
{
    for (int i = 0; i < portraits->count; i++) {
        if (text_equal(portraits->list[i].path, path)) {
            return portraits->list[i].square;
        }
    }
    portraits->list = memory_reserve(portraits->list, &portraits->capacity, portraits->count + 1,
                                     sizeof(Portrait));
    Portrait *added = &portraits->list[portraits->count++];
    *added = (Portrait){memory_copy(path, (int)strlen(path) + 1, 1), load_square(path, NULL)};
    return added->square;
}

bool portrait_save(const char *original, const char *path, Error *err)
{
    cairo_surface_t *square = load_square(original, err);
    if (!square) {
        return false;
    }
    size_t size = 0;
    char *bytes = photo_jpeg(square, QUALITY, &size);
    const bool saved = (bytes || fail(err, ERR_IO, "%s: The picture cannot be made.", path)) &&
                       file_write(path, bytes, size, err);
    free(bytes);
    cairo_surface_destroy(square);
    return saved;
}
