#include "export/picture_file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <stdlib.h>
#include <string.h>

#include "export/markup.h"
#include "store/file.h"

enum { JPEG_QUALITY = 92, BAND_HEIGHT = 1024, DRAWING_PERCENT = 60 };
enum { PDF_PIXELS_PER_INCH = 200, POINTS_PER_INCH = 72 };

/* Whether the name ends in one of PICTURE_EXTENSIONS, in any letter case. Fails with ERR_BAD_INPUT.
 */
static bool picture_check_name(const char *path, Error *err)
{
    return file_has_extension(path, PICTURE_EXTENSIONS) ||
           fail(err, ERR_BAD_INPUT, "%s: A picture's name must end in .png, .jpg, .svg or .pdf.",
                path);
}

bool surface_finish(cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_finish(surface);
    const bool sound = !cairo_status(cr) && !cairo_surface_status(surface);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return sound;
}

/* In bands, so that it can be followed and stopped. */
static cairo_t *draw_pixels(const Picture *picture, Labour *labour)
{
    const int height = (int)picture->size.y;
    cairo_t *cr =
        cairo_create(cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)picture->size.x, height));
    for (int top = 0; top < height && labour_report(labour, DRAWING_PERCENT * top / height);
         top += BAND_HEIGHT) {
        cairo_reset_clip(cr);
        trace_rect(cr, (Rect){0, top, picture->size.x, BAND_HEIGHT});
        cairo_clip(cr);
        picture_draw(picture, cr);
    }
    labour_report(labour, DRAWING_PERCENT);
    return cr;
}

static bool write_png(const Picture *picture, Sink *sink)
{
    cairo_t *cr = draw_pixels(picture, sink->labour);
    const bool encoded = !cairo_surface_write_to_png_stream(cairo_get_target(cr), sink_take, sink);
    return surface_finish(cr) && encoded;
}

bool picture_write_jpeg(const Picture *picture, int quality, Sink *sink)
{
    cairo_t *cr = draw_pixels(picture, sink->labour);
    const bool encoded =
        !cairo_status(cr) && photo_write_jpeg(cairo_get_target(cr), quality, sink->spool.file);
    return surface_finish(cr) && encoded;
}

cairo_surface_t *pdf_begin(Sink *sink, Vec size, const char *title)
{
    cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(sink_take, sink, size.x, size.y);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Sandtable");
    return surface;
}

static bool write_pdf(const Picture *picture, Sink *sink)
{
    const double points = (double)POINTS_PER_INCH / PDF_PIXELS_PER_INCH;
    cairo_t *cr = cairo_create(
        pdf_begin(sink, vec_scale(picture->size, points), picture->tableau->setup->title));
    cairo_scale(cr, points, points);
    picture_draw(picture, cr);
    return surface_finish(cr);
}

static void note_svg_text(void *out, cairo_t *cr, double size, double width, const char *text)
{
    Vec at;
    cairo_matrix_t to;
    cairo_get_current_point(cr, &at.x, &at.y);
    cairo_get_matrix(cr, &to);
    fprintf(
        out,
        "<text transform=\"matrix(%g %g %g %g %g %g)\" x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" "
        "textLength=\"%.1f\">",
        to.xx, to.yx, to.xy, to.yy, to.x0, to.y0, at.x, at.y, size, width);
    markup_text(out, "%s", text);
    fputs("</text>\n", out);
}

/* Cairo draws letters as outlines, which look right with no font installed. Unseen text is laid
 * over them, to be searched, copied and read aloud. */
static bool write_svg(const Picture *picture, Sink *sink)
{
    static const char END[] = "</svg>\n";
    Spool words;
    spool_open(&words);
    TextListener listener = {note_svg_text, words.file};
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream(sink_take, sink, picture->size.x, picture->size.y);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    art_listen(surface, &listener);
    cairo_t *cr = cairo_create(surface);
    picture_draw(picture, cr);
    const bool finished = surface_finish(cr);
    const bool drawn = spool_close(&words) && finished &&
                       fseek(sink->spool.file, -(long)strlen(END), SEEK_CUR) == 0;
    markup_element(sink->spool.file, "title", "%s", picture->tableau->setup->title);
    fprintf(sink->spool.file,
            "<g fill-opacity=\"0\" font-family=\"Roboto, sans-serif\">\n%s</g>\n%s",
            drawn ? words.bytes : "", END);
    free(words.bytes);
    return drawn;
}

bool picture_save(const Picture *picture, const char *path, Labour *labour, Error *err)
{
    if (!picture_check_name(path, err) || !file_check_writable(path, err)) {
        return false;
    }
    Sink sink;
    sink_open(&sink, labour);
    const bool made = file_has_extension(path, ".png")   ? write_png(picture, &sink)
                      : file_has_extension(path, ".svg") ? write_svg(picture, &sink)
                      : file_has_extension(path, ".pdf")
                          ? write_pdf(picture, &sink)
                          : picture_write_jpeg(picture, JPEG_QUALITY, &sink);
    return sink_deliver(&sink, made, path, err);
}
