/* The export dialog: a Job's choices, beside a preview that is drawn by the code that writes it. */
#include "ui/screens/screens.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "export/handout.h"
#include "export/report.h"
#include "ui/kit/layer.h"
#include "ui/kit/textbox.h"

enum { FORM_WIDTH = 380, PREVIEW_WIDTH = 1400, SWITCH_HEIGHT = 34, LEAST_DRAG = 12 };

static const char *const FORMATS[] = {"PNG", "JPEG", "SVG", "PDF"};
static const char *const EXTENSIONS[] = {".png", ".jpg .jpeg", ".svg", ".pdf"};

struct Exporter {
    Job job;
    const Recipe *recipe;
    int format;
    bool with_maps;
    int page, page_count; /* of a handout or a report; the first is 0 */
    Scroll scroll;

    Layer preview;
    int choices, previewed; /* the first goes up with each change */
    Picture shown;          /* its tableau is gone */
    Rect sheet;             /* where that is in the preview's pixels */
    Vec size;               /* of the real picture */
    Error problem;
    bool cropping;
};

Exporter *exporter_new(Job subject, const Recipe *recipe)
{
    Exporter *exporter = memory_zeroed(1, sizeof *exporter);
    *exporter = (Exporter){subject, recipe, .choices = 1};
    return exporter;
}

void exporter_free(Exporter *exporter)
{
    if (exporter) {
        layer_free(&exporter->preview);
        free(exporter);
    }
}

/* Makes the units of `cr` those of a sheet of that size, in the middle of the preview. */
static void fit_sheet(Exporter *exporter, cairo_t *cr, Vec size)
{
    const Rect room = exporter->preview.place;
    const double factor = fmin(room.width / size.x, room.height / size.y);
    exporter->sheet = centred(room, size.x * factor, size.y * factor);
    cairo_translate(cr, exporter->sheet.x, exporter->sheet.y);
    cairo_scale(cr, factor, factor);
}

static void preview_picture(Exporter *exporter, const Art *art, cairo_t *cr, Tableau *tableau,
                            PictureOptions options)
{
    if (picture_lay_out(art, tableau, options, &exporter->shown, &exporter->problem)) {
        exporter->size = exporter->shown.size;
        options.width = int_min(PREVIEW_WIDTH, (int)exporter->size.x);
        picture_lay_out(art, tableau, options, &exporter->shown, NULL);
        fit_sheet(exporter, cr, exporter->shown.size);
        picture_draw(&exporter->shown, cr);
    }
    free(tableau);
}

static void make_preview(Exporter *exporter, const Gui *gui)
{
    const Job *job = &exporter->job;
    cairo_t *cr = layer_open(&exporter->preview, exporter->preview.place);
    colour_use(cr, gui_ink(gui, INK_PANEL));
    cairo_paint(cr);
    exporter->problem = (Error){0};
    exporter->page_count = 0;
    if (job->product == PRODUCT_PICTURE) {
        preview_picture(exporter, gui->art, cr, job_tableau(job), job->picture);
    } else if (job->product == PRODUCT_HANDOUT) {
        const Handout handout = {gui->art, gui->rules, job->setup, job->paper,
                                 job->picture.style == STYLE_PRINT};
        const Vec size = paper_size(job->paper);
        fit_sheet(exporter, cr, size);
        trace_rect(cr, (Rect){0, 0, size.x, size.y});
        paint_fill(cr, themed_ink(THEME_PRINT, INK_WINDOW));
        exporter->page_count = handout_draw(&handout, cr, exporter->page + 1);
    } else {
        Chronicle chronicle = chronicle_of(job->match, job->viewer);
        exporter->page_count = chronicle.count;
        preview_picture(exporter, gui->art, cr,
                        chronicle_tableau(&chronicle, &chronicle.episodes[exporter->page]),
                        report_map_options(job->picture.style));
        chronicle_free(&chronicle);
    }
    cairo_destroy(cr);
}

static void paint_preview(cairo_t *cr, const Item *item)
{
    layer_paint(item->subject, cr);
}

static Point spot_in_preview(const Exporter *exporter, const Gui *gui, Vec at)
{
    const Vec offset =
        vec_sub(vec_scale(at, gui->scale), (Vec){exporter->sheet.x, exporter->sheet.y});
    return box_clamp(
        exporter->shown.options.region,
        camera_to_table(&exporter->shown.camera,
                        vec_scale(offset, exporter->shown.size.x / exporter->sheet.width)));
}

static void crop_by_dragging(Gui *gui, Exporter *exporter, Rect room)
{
    const Vec from = gui->pressed_at, to = rect_clamp(room, gui->pointer);
    const Rect box = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(to.x - from.x),
                      fabs(to.y - from.y)};
    const bool held = gui_held(gui, room), large = fmin(box.width, box.height) >= LEAST_DRAG;
    if (held && large) {
        gui_outline(gui, box, 0, gui_ink(gui, INK_ACTION));
    } else if (exporter->cropping && large) {
        exporter->job.picture.cropped = true;
        exporter->job.picture.region =
            box_including(box_around(spot_in_preview(exporter, gui, from), 0),
                          spot_in_preview(exporter, gui, to));
        exporter->choices++;
    }
    exporter->cropping = held;
    gui_name_target(gui, "preview", rect_centre(gui_to_pixels(gui, room)));
}

static void draw_under_preview(Gui *gui, Exporter *exporter, Rect row)
{
    PictureOptions *picture = &exporter->job.picture;
    char line[LINE_SIZE];
    if (exporter->job.product == PRODUCT_PICTURE) {
        if (picture->cropped &&
            gui_button_right(gui, &row, (Button){"whole-table", "Whole table", .icon = "fit"})) {
            picture->cropped = false;
            exporter->choices++;
        }
        TEXT_FORMAT(line, "%.0f × %.0f pixels. Drag a box on the picture to crop it.",
                    exporter->size.x, exporter->size.y);
        gui_text(gui, row, pen_centre(gui, TYPE_BODY, INK_DIM), exporter->problem.code ? "" : line);
        return;
    }
    row = centred(row, 280, row.height);
    const int step =
        gui_button_right(gui, &row,
                         (Button){"next-page", .icon = "chevron-right",
                                  .disabled = exporter->page + 1 >= exporter->page_count}) -
        gui_button_left(
            gui, &row,
            (Button){"previous-page", .icon = "chevron-left", .disabled = !exporter->page});
    exporter->page += step;
    exporter->choices += step != 0;
    TEXT_FORMAT(line, "%s %d of %d", exporter->job.product == PRODUCT_HANDOUT ? "Page" : "Map",
                exporter->page + 1, exporter->page_count);
    gui_text(gui, row, pen_centre(gui, TYPE_BODY, INK_DIM), line);
}

static void draw_preview(Gui *gui, Exporter *exporter, Rect room)
{
    const Rect under = cut_bottom(&room, BUTTON_HEIGHT);
    cut_bottom(&room, GAP);
    const Rect pixels = gui_to_pixels(gui, room);
    if (gui->painting &&
        (layer_place(&exporter->preview, pixels) || exporter->previewed != exporter->choices)) {
        make_preview(exporter, gui);
        exporter->previewed = exporter->choices;
    }
    gui_add(gui,
            (Item){paint_preview, .rect = pixels, .value = exporter->previewed,
                   .subject = &exporter->preview},
            0);
    if (exporter->problem.code) {
        Rect flow = centred(room, 480, 80);
        gui_paragraph(gui, &flow, pen(gui, TYPE_PROSE, INK_BAD), exporter->problem.message);
    } else if (exporter->job.product == PRODUCT_PICTURE) {
        crop_by_dragging(gui, exporter, room);
    }
    draw_under_preview(gui, exporter, under);
}

/* Returns what is now chosen. */
static int choose(Gui *gui, Exporter *exporter, Rect *flow, const char *name,
                  const char *const *labels, int count, int chosen)
{
    const int clicked = gui_choice(gui, flow, name, labels, count, count > 4 ? 3 : count, chosen);
    exporter->choices += clicked >= 0;
    return clicked >= 0 ? clicked : chosen;
}

static void draw_picture_form(Gui *gui, Exporter *exporter, Rect *flow)
{
    static const char *const WIDTHS[] = {"800", "1600", "2000", "4000", "8000", "12000"};
    static const char *const PARTS[PART_COUNT] = {"Title",  "Scale bar", "Edge rulers",
                                                  "Legend", "Zones",     "Labels and arrows"};
    PictureOptions *picture = &exporter->job.picture;
    gui_caption(gui, flow, "FORMAT");
    exporter->format =
        choose(gui, exporter, flow, "format", FORMATS, COUNT_OF(FORMATS), exporter->format);
    gui_caption(gui, flow, "WIDTH IN PIXELS");
    char width[KEY_SIZE];
    TEXT_FORMAT(width, "%.0f", exporter->size.x);
    const int was = text_find_name(width, WIDTHS, COUNT_OF(WIDTHS));
    const int now = choose(gui, exporter, flow, "width", WIDTHS, COUNT_OF(WIDTHS), was);
    picture->width = now == was ? picture->width : (int)strtol(WIDTHS[now], NULL, 10);
    gui_caption(gui, flow, "SHOW");
    for (int part = 0; part < PART_COUNT; part++) {
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "show %s", PICTURE_PART_NAMES[part]);
        if (gui_switch(gui, inset(cut_top(flow, SWITCH_HEIGHT), 8, 0), name, PARTS[part],
                       !picture->without[part])) {
            picture->without[part] ^= true;
            exporter->choices++;
        }
    }
}

static void draw_form(Gui *gui, Exporter *exporter, Rect *flow)
{
    static const char *const PRODUCTS[PRODUCT_COUNT] = {"picture", "handout", "report"};
    Job *job = &exporter->job;
    const Product product = (Product)choose(gui, exporter, flow, "make", PRODUCTS,
                                            PRODUCT_COUNT - !job->match, (int)job->product);
    exporter->page = product == job->product ? exporter->page : 0;
    job->product = product;
    gui_caption(gui, flow, "THEME");
    job->picture.style =
        (PictureStyle)choose(gui, exporter, flow, "theme", PICTURE_STYLE_NAMES,
                             STYLE_COUNT - (product == PRODUCT_HANDOUT), (int)job->picture.style);
    if (product == PRODUCT_PICTURE) {
        draw_picture_form(gui, exporter, flow);
    } else if (product == PRODUCT_HANDOUT) {
        gui_caption(gui, flow, "PAPER");
        job->paper =
            (Paper)choose(gui, exporter, flow, "paper", PAPER_NAMES, PAPER_COUNT, (int)job->paper);
        exporter->page = int_clamp(exporter->page, 0, int_max(0, exporter->page_count - 1));
    } else {
        cut_top(flow, GAP);
        exporter->with_maps ^=
            gui_switch(gui, inset(cut_top(flow, SWITCH_HEIGHT), 8, 0), "with-maps",
                       "Also each turn's map as a PNG", exporter->with_maps);
    }
    if (job->match && product != PRODUCT_HANDOUT) {
        const char *const viewers[] = {"none", job->setup->sides[SIDE_FIRST].key,
                                       job->setup->sides[SIDE_SECOND].key, "all"};
        gui_caption(gui, flow, "SECRETS TO SHOW, HERE AND IN THE FILE");
        job->viewer = (Viewer)choose(gui, exporter, flow, "secrets", viewers, COUNT_OF(viewers),
                                     (int)job->viewer);
    }
}

static bool start(Shell *shell, void *context, const char *path, Error *err)
{
    Exporter *exporter = context;
    Job job = exporter->job;
    job.path = file_path("%s", path);
    if (job.product == PRODUCT_REPORT && exporter->with_maps) {
        job.maps = file_beside(path, file_path("%s-maps", file_stem(path).text).text);
    }
    shell->worker =
        file_check_writable(path, err) ? worker_start(&job, exporter->recipe, err) : NULL;
    return shell->worker != NULL;
}

static void ask_for_name(Shell *shell, Exporter *exporter)
{
    static const char *const ENDINGS[PRODUCT_COUNT] = {"", "-handout", "-report"};
    const Product product = exporter->job.product;
    const char *extensions = product == PRODUCT_PICTURE   ? EXTENSIONS[exporter->format]
                             : product == PRODUCT_HANDOUT ? ".pdf"
                                                          : ".html";
    char stem[NAME_SIZE];
    text_slug(stem, sizeof stem, exporter->job.setup->title, "table");
    picker_open(shell, &(Errand){"Export as", extensions, .place_count = 2,
                                 .places = {USER_PICTURES, USER_HOME}, .saving = true,
                                 .suggestion = file_path("%s%s%.*s", stem, ENDINGS[product],
                                                         (int)strcspn(extensions, " "), extensions),
                                 .accept = start, .context = exporter});
}

static void draw_progress(Gui *gui, Worker *worker, Rect row)
{
    Labour *labour = worker_labour(worker);
    if (gui_button_right(
            gui, &row,
            (Button){"cancel-export", "Cancel", .disabled = atomic_load(&labour->cancelled)})) {
        atomic_store(&labour->cancelled, true);
    }
    Rect track = centred(row, row.width, 10);
    gui_fill(gui, track, 5, gui_ink(gui, INK_LINE));
    gui_fill(gui, cut_left(&track, track.width * int_max(4, atomic_load(&labour->percent)) / 100),
             5, gui_ink(gui, INK_ACTION));
}

bool exporter_draw(Shell *shell, Exporter *exporter)
{
    Gui *gui = &shell->gui;
    Rect inside = gui_dialog(gui, 1500, 900);
    const bool open = !gui_dialog_title(gui, &inside, "Export");
    Rect form = cut_right(&inside, FORM_WIDTH);
    cut_right(&inside, 2 * PAD);
    const Rect row = cut_bottom(&form, BUTTON_HEIGHT);
    cut_bottom(&form, GAP);
    form.width += 14;
    Rect flow = gui_begin_scroll(gui, &exporter->scroll, form);
    draw_form(gui, exporter, &flow);
    gui_end_scroll(gui, &exporter->scroll, flow);
    draw_preview(gui, exporter, inside);
    if (shell->worker) {
        draw_progress(gui, shell->worker, row);
    } else if (gui_button(gui, row,
                          (Button){"export-as", "Export…", "share", .look = LOOK_MAIN,
                                   .disabled = exporter->problem.code}) ||
               (gui_key(gui, SDLK_RETURN) && !exporter->problem.code)) {
        ask_for_name(shell, exporter);
    }
    return open;
}
