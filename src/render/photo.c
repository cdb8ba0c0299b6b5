#include "render/photo.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/platform.h"
#include "render/canvas.h"

/* Each level has half the pixels across of the one before, so that none is shrunk by much. */
enum { LARGEST_KEPT = 8192, SMALLEST_KEPT = 256, MOST_LEVELS = 6, EMBEDDED_QUALITY = 88 };

struct Photo {
    int level_count;
    cairo_surface_t *levels[MOST_LEVELS];
};

typedef struct {
    Uint32 width, height;
} Extent;

/* SDL_image cannot tell a size without decoding, which a small file can make take gigabytes. */
static Extent png_extent(SDL_RWops *file)
{
    SDL_RWseek(file, 16, RW_SEEK_SET);
    const Uint32 width = SDL_ReadBE32(file);
    return (Extent){width, SDL_ReadBE32(file)};
}

static Extent jpeg_extent(SDL_RWops *file)
{
    SDL_RWseek(file, 2, RW_SEEK_SET);
    while (SDL_ReadU8(file) == 0xFF) {
        Uint8 marker = 0xFF;
        while (marker == 0xFF) {
            marker = SDL_ReadU8(file);
        }
        const int length = SDL_ReadBE16(file);
        /* Of C0 to CF, all but three are frame headers. */
        if (marker >> 4U == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            SDL_ReadU8(file);
            const Uint32 height = SDL_ReadBE16(file);
            return (Extent){SDL_ReadBE16(file), height};
        }
        SDL_RWseek(file, int_max(0, length - 2), RW_SEEK_CUR);
    }
    return (Extent){0};
}

static Extent webp_extent(SDL_RWops *file)
{
    enum { FOURTEEN_BITS = 0x3FFF, THREE_BYTES = 0xFFFFFF };
    SDL_RWseek(file, 15, RW_SEEK_SET);
    const Uint8 variant = SDL_ReadU8(file);
    SDL_RWseek(file, variant == 'X' ? 24 : variant == 'L' ? 21 : 26, RW_SEEK_SET);
    const Uint64 bits = SDL_ReadLE64(file);
    if (variant == 'X') {
        return (Extent){(bits & THREE_BYTES) + 1, (bits >> 24U & THREE_BYTES) + 1};
    }
    return variant == 'L' ? (Extent){(bits & FOURTEEN_BITS) + 1, (bits >> 14U & FOURTEEN_BITS) + 1}
                          : (Extent){bits & FOURTEEN_BITS, bits >> 16U & FOURTEEN_BITS};
}

static bool check_extent(SDL_RWops *file, const char *path, Error *err)
{
    const Extent size = IMG_isPNG(file)    ? png_extent(file)
                        : IMG_isJPG(file)  ? jpeg_extent(file)
                        : IMG_isWEBP(file) ? webp_extent(file)
                                           : (Extent){0};
    if (!size.width || !size.height) {
        return fail(err, ERR_BAD_INPUT,
                    "%s: This is not a PNG, JPEG or WebP picture, or it is damaged.", path);
    }
    SDL_RWseek(file, 0, RW_SEEK_SET);
    return (size.width <= PHOTO_MAX_SIDE && size.height <= PHOTO_MAX_SIDE &&
            size.width * size.height <= PHOTO_MAX_MEGAPIXELS * 1000000U) ||
           fail(
               err, ERR_LIMIT,
               "%s: The picture is %u by %u pixels, and the limits are %d a side and %d million in "
               "all. Scale it down.",
               path, size.width, size.height, PHOTO_MAX_SIDE, PHOTO_MAX_MEGAPIXELS);
}

/* Shares the image's pixels. */
static SDL_Surface *as_sdl(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    return SDL_CreateRGBSurfaceWithFormatFrom(
        cairo_image_surface_get_data(image), cairo_image_surface_get_width(image),
        cairo_image_surface_get_height(image), 32, cairo_image_surface_get_stride(image),
        SDL_PIXELFORMAT_RGB888);
}

static Vec size_of(cairo_surface_t *image)
{
    return (Vec){cairo_image_surface_get_width(image), cairo_image_surface_get_height(image)};
}

static void paint_onto(cairo_t *cr, cairo_surface_t *image, Vec factor)
{
    cairo_scale(cr, factor.x, factor.y);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE) {
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
    }
    cairo_paint(cr);
}

static cairo_surface_t *halved(cairo_surface_t *image)
{
    const Vec size = size_of(image), half = {ceil(size.x / 2), ceil(size.y / 2)};
    cairo_surface_t *smaller =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)half.x, (int)half.y);
    cairo_t *cr = cairo_create(smaller);
    paint_onto(cr, image, (Vec){half.x / size.x, half.y / size.y});
    cairo_destroy(cr);
    return smaller;
}

/* Takes over `decoded`. What is transparent in it comes out white. */
static Photo *photo_of(SDL_Surface *decoded)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, decoded->w, decoded->h);
    SDL_Surface *pixels = as_sdl(image);
    SDL_FillRect(pixels, NULL, 0xFFFFFF);
    SDL_BlitSurface(decoded, NULL, pixels, NULL);
    SDL_FreeSurface(pixels);
    int side = int_max(decoded->w, decoded->h);
    SDL_FreeSurface(decoded);
    cairo_surface_mark_dirty(image);
    Photo *photo = memory_zeroed(1, sizeof *photo);
    for (; side > SMALLEST_KEPT; side = (side + 1) / 2) {
        cairo_surface_t *smaller = halved(image);
        if (side > LARGEST_KEPT) {
            cairo_surface_destroy(image);
        } else {
            photo->levels[photo->level_count++] = image;
        }
        image = smaller;
    }
    photo->levels[photo->level_count++] = image;
    return photo;
}

Photo *photo_load(const char *path, Error *err)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        error_set(err, ERR_IO, "", "%s: The picture is missing, or cannot be opened.", path);
        return NULL;
    }
    SDL_Surface *decoded = NULL;
    if (check_extent(file, path, err)) {
        decoded = IMG_Load_RW(file, 0);
        if (!decoded) {
            error_set(err, ERR_BAD_INPUT, "", "%s: The picture is damaged: %s", path,
                      IMG_GetError());
        }
    }
    SDL_RWclose(file);
    return decoded ? photo_of(decoded) : NULL;
}

void photo_free(Photo *photo)
{
    for (int i = 0; photo && i < photo->level_count; i++) {
        cairo_surface_destroy(photo->levels[i]);
    }
    free(photo);
}

bool photo_write_jpeg(cairo_surface_t *image, int quality, FILE *out)
{
    SDL_Surface *pixels = as_sdl(image);
    SDL_RWops *stream = pixels ? SDL_RWFromFP(out, SDL_FALSE) : NULL;
    const bool written = stream && IMG_SaveJPG_RW(pixels, stream, 1, quality) == 0;
    SDL_FreeSurface(pixels);
    return written && !ferror(out);
}

char *photo_jpeg(cairo_surface_t *image, int quality, size_t *size)
{
    Spool jpeg;
    spool_open(&jpeg);
    const bool written = photo_write_jpeg(image, quality, jpeg.file);
    if (!spool_close(&jpeg) || !written) {
        free(jpeg.bytes);
        return NULL;
    }
    *size = jpeg.size;
    return jpeg.bytes;
}

/* A PDF or an SVG then holds the JPEG, at a tenth of the size of the pixels. */
static void attach_jpeg(cairo_surface_t *image)
{
    size_t size = 0;
    char *bytes = photo_jpeg(image, EMBEDDED_QUALITY, &size);
    if (bytes &&
        cairo_surface_set_mime_data(image, CAIRO_MIME_TYPE_JPEG, (unsigned char *)bytes,
                                    (unsigned long)size, free, bytes) != CAIRO_STATUS_SUCCESS) {
        free(bytes);
    }
}

void photo_paint(const Photo *photo, cairo_t *cr, Rect onto)
{
    const Vec whole = size_of(photo->levels[0]);
    const bool turned = (whole.x - whole.y) * (onto.width - onto.height) < 0;
    const Vec room = turned ? (Vec){onto.height, onto.width} : (Vec){onto.width, onto.height};
    const Vec size = vec_scale(whole, fmax(room.x / whole.x, room.y / whole.y));
    int level = 0;
    while (level + 1 < photo->level_count && size_of(photo->levels[level + 1]).x >= size.x) {
        level++;
    }
    cairo_surface_t *image = photo->levels[level];
    if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) {
        attach_jpeg(image);
    }
    cairo_save(cr);
    cairo_translate(cr, rect_centre(onto).x, rect_centre(onto).y);
    cairo_rotate(cr, turned ? FULL_CIRCLE / 4 : 0);
    cairo_translate(cr, -size.x / 2, -size.y / 2);
    paint_onto(cr, image, (Vec){size.x / size_of(image).x, size.y / size_of(image).y});
    cairo_restore(cr);
}
