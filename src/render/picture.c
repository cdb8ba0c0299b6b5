#include "render/picture.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "render/board.h"
#include "render/rulers.h"

enum { JPEG_QUALITY = 92, DRAFT_PATH_SIZE = 4200 };

/* Text and lines grow with the picture; at this width they are the size that the window shows. */
enum { WIDTH_AT_SCALE_ONE = 1200, MARGIN = RULER_BREADTH + 2 };

typedef enum { FORMAT_UNKNOWN, FORMAT_PNG, FORMAT_JPEG } Format;

static Format format_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (!extension) {
        return FORMAT_UNKNOWN;
    }
    if (strcasecmp(extension, ".jpg") == 0 || strcasecmp(extension, ".jpeg") == 0) {
        return FORMAT_JPEG;
    }
    return strcasecmp(extension, ".png") == 0 ? FORMAT_PNG : FORMAT_UNKNOWN;
}

bool picture_check_name(const char *path, Error *err)
{
    return format_of(path) != FORMAT_UNKNOWN ||
           fail(err, ERR_BAD_INPUT, "%s: a picture's name must end in .png, .jpg or .jpeg", path);
}

/* The camera's viewport is the whole picture. */
static bool frame(const Table *table, int width, Camera *camera, Error *err)
{
    if (width < PICTURE_MIN_WIDTH || width > PICTURE_MAX_SIDE) {
        return fail(err, ERR_LIMIT, "a picture can be %d to %d pixels wide, not %d",
                    PICTURE_MIN_WIDTH, PICTURE_MAX_SIDE, width);
    }
    const double scale = fmax(0.6, (double)width / WIDTH_AT_SCALE_ONE);
    const double margin = round(MARGIN * scale);
    const double height = ceil((width - 2 * margin) * table->depth / table->width) + 2 * margin;
    if (height > PICTURE_MAX_SIDE) {
        return fail(err, ERR_LIMIT,
                    "at %d pixels wide this table would be %.0f high, and the most is %d", width,
                    height, PICTURE_MAX_SIDE);
    }
    *camera = camera_fit(table, (Rect){0, 0, width, height}, margin, scale);
    return true;
}

static bool encode(cairo_surface_t *image, Format format, FILE *file)
{
    SDL_Surface *pixels = SDL_CreateRGBSurfaceWithFormatFrom(
        cairo_image_surface_get_data(image), cairo_image_surface_get_width(image),
        cairo_image_surface_get_height(image), 32, cairo_image_surface_get_stride(image),
        SDL_PIXELFORMAT_RGB888);
    SDL_RWops *stream = pixels ? SDL_RWFromFP(file, SDL_FALSE) : NULL;
    bool ok = false;
    if (stream) {
        ok = (format == FORMAT_PNG ? IMG_SavePNG_RW(pixels, stream, 0)
                                   : IMG_SaveJPG_RW(pixels, stream, 0, JPEG_QUALITY)) == 0;
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(pixels);
    return ok && !ferror(file);
}

static bool draw_into(FILE *file, Format format, Canvas canvas, const Setup *setup,
                      const Scene *scene)
{
    const Rect size = canvas.camera.viewport;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)size.width, (int)size.height);
    canvas.cr = cairo_create(image);
    board_draw(&canvas, setup, scene);
    cairo_surface_flush(image);
    const bool ok = cairo_status(canvas.cr) == CAIRO_STATUS_SUCCESS && encode(image, format, file);
    cairo_destroy(canvas.cr);
    cairo_surface_destroy(image);
    return ok;
}

/* Writes beside `path` and then renames, so that a failure spoils nothing. */
static bool write_picture(const char *path, Canvas canvas, const Setup *setup, const Scene *scene,
                          Error *err)
{
    char draft[DRAFT_PATH_SIZE];
    TEXT_FORMAT(draft, "%s.%ld.part", path, (long)getpid());
    FILE *file = fopen(draft, "wb");
    if (!file) {
        return fail(err, ERR_IO, "%s: %s", path, strerror(errno));
    }
    errno = 0;
    const bool drawn = draw_into(file, format_of(path), canvas, setup, scene);
    if (fclose(file) == 0 && drawn && rename(draft, path) == 0) {
        return true;
    }
    error_set(err, ERR_IO, "", "%s: %s", path,
              errno ? strerror(errno) : "the picture could not be made");
    remove(draft);
    return false;
}

bool picture_save_scene(const Setup *setup, const Scene *scene, const char *assets_folder,
                        const char *path, int width, Error *err)
{
    Camera camera;
    if (!picture_check_name(path, err)) {
        return false;
    }
    if (!frame(&setup->table, width, &camera, err)) {
        error_prefix(err, "%s", path);
        return false;
    }
    Art *art = art_load(assets_folder, err);
    const bool ok =
        art && write_picture(path, (Canvas){.art = art, .camera = camera}, setup, scene, err);
    art_free(art);
    return ok;
}

bool picture_save(const View *view, const char *assets_folder, const char *path, int width,
                  Error *err)
{
    Scene *scene = malloc(sizeof *scene);
    if (!scene) {
        return fail(err, ERR_LIMIT, "%s: there is not enough memory to draw it", path);
    }
    view_scene(view, scene);
    const bool ok = picture_save_scene(view->setup, scene, assets_folder, path, width, err);
    free(scene);
    return ok;
}
