#include "ui/game/board_inside.h"

#include "render/effects.h"
#include "render/overlay.h"
#include "render/rulers.h"
#include "render/storeys.h"
#include "render/terrain.h"
#include "ui/game/board_notes.h"

Canvas board_canvas(const BoardView *board, cairo_t *cr)
{
    return (Canvas){cr, board->art, board->camera, board->ground.prospect.theme};
}

static Backdrop backdrop_of(BoardView *board, BoardSubject subject)
{
    const Backdrop all = {&board->scene->marks, &subject.control->hand.shade};
    if (!notes_attack_aimed(subject.preview)) {
        return all;
    }
    marks_keep_foremost(all.standing, &board->standing_kept);
    marks_keep_foremost(all.shade, &board->shade_kept);
    return (Backdrop){&board->standing_kept, &board->shade_kept};
}

void board_add(BoardView *board, Gui *gui, Item item)
{
    item.context = board;
    item.bounds = rect_intersection(rect_whole(item.rect), board->camera.viewport);
    sheet_add(gui->sheet, item);
}

static void paint_ground(cairo_t *cr, const Item *item)
{
    ground_paint(&((const BoardView *)item->context)->ground, cr);
}

static void paint_outline(cairo_t *cr, const Item *item)
{
    const Canvas canvas = board_canvas(item->context, cr);
    terrain_draw_outline(&canvas, item->subject);
}

static void paint_marks(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = board_canvas(board, cr);
    overlay_draw(&canvas, board->setup, board->scene, item->subject, (OverlayPart)item->value);
}

static void paint_knob(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = board_canvas(board, cr);
    overlay_draw_knob(&canvas, board->knob);
}

static void paint_beat(cairo_t *cr, const Item *item)
{
    const Beat *beat = item->subject;
    const Canvas canvas = board_canvas(item->context, cr);
    if (beat->motion == MOTION_SHOT) {
        effect_draw_shot(&canvas, &beat->path, item->size);
    } else {
        effect_draw_flash(&canvas, beat->path.points[0], item->colour, item->size);
    }
}

static void paint_ping(cairo_t *cr, const Item *item)
{
    const Canvas canvas = board_canvas(item->context, cr);
    effect_draw_ping(&canvas, ((const Chalk *)item->subject)->pinged, item->size);
}

static void paint_arrow(cairo_t *cr, const Item *item)
{
    const ChalkArrow *arrow = item->subject;
    const Canvas canvas = board_canvas(item->context, cr);
    effect_draw_arrow(&canvas, arrow->from, arrow->to);
}

static void paint_rulers(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = board_canvas(board, cr);
    rulers_draw(&canvas, &board->setup->table);
}

static void paint_leader(cairo_t *cr, const Item *item)
{
    const Canvas canvas = board_canvas(item->context, cr);
    label_draw_leader(&canvas, item->subject);
}

static void paint_label(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = board_canvas(board, cr);
    label_draw(&canvas, &board->labels, item->subject);
}

static void add_marks(BoardView *board, Gui *gui, const Marks *marks, OverlayPart part)
{
    board_add(board, gui,
              (Item){.paint = paint_marks,
                     .value = (int)part,
                     .rect = overlay_bounds(&board->camera, board->setup, marks),
                     .subject = marks,
                     .stamp = stamp_marks(0, marks)});
}

static void add_beat(BoardView *board, Gui *gui, const Playback *playback)
{
    const Beat *beat = playback_beat(playback);
    if (!beat || (beat->motion != MOTION_SHOT && beat->motion != MOTION_FLASH)) {
        return;
    }
    const Rect bounds = beat->motion == MOTION_SHOT
                            ? effect_shot_bounds(&board->camera, &beat->path)
                            : effect_flash_bounds(&board->camera, beat->path.points[0]);
    board_add(board, gui,
              (Item){.paint = paint_beat,
                     .rect = bounds,
                     .colour = theme_role(role_of_side(beat->side)),
                     .size = playback_progress(playback),
                     .subject = beat});
}

static void add_chalk(BoardView *board, Gui *gui, const Chalk *chalk)
{
    enum { PING_TIME = 1800 };
    for (const ChalkArrow *arrow = chalk->arrows; arrow < chalk->arrows + chalk->arrow_count;
         arrow++) {
        board_add(board, gui,
                  (Item){.paint = paint_arrow,
                         .rect = effect_arrow_bounds(&board->camera, arrow->from, arrow->to),
                         .subject = arrow,
                         .stamp = STAMP(0, *arrow)});
    }
    if (chalk->pings != board->pings) {
        board->pings = chalk->pings;
        board->ping_until = gui->now + PING_TIME;
    }
    if (gui->now >= board->ping_until) {
        board->ping_until = 0;
        return;
    }
    board_add(board, gui,
              (Item){.paint = paint_ping,
                     .rect = effect_ping_bounds(&board->camera, chalk->pinged),
                     .size = 1 - (double)(board->ping_until - gui->now) / PING_TIME,
                     .subject = chalk});
}

static void add_knob(BoardView *board, Gui *gui)
{
    const Knob *knob = &board->knob;
    board_add(board, gui,
              (Item){.paint = paint_knob,
                     .rect = overlay_knob_bounds(&board->camera, *knob),
                     .value = knob->lit,
                     .stamp = STAMP(STAMP(0, knob->root), knob->at)});
}

/* Nothing may hide the ghost. After that, labels that stand still come first, so that a drag does
 * not push them about. */
static void lay_out_labels(BoardView *board, BoardSubject subject, Backdrop backdrop, bool has_knob)
{
    const Control *control = subject.control;
    const Preview *preview = subject.preview;
    const double scale = board->camera.ui_scale;
    Labels *labels = &board->labels;
    labels_begin(labels, &board->camera);
    labels_avoid_tokens(labels, board->setup, board->scene);
    labels_avoid(labels, notes_confirm_box(control));
    if (preview) {
        labels_add_ghosts(labels, board->art, board->setup, &preview->marks);
    }
    for (int i = 0; i < board->token_count; i++) {
        labels_add_level(labels, board->art, board->setup, &board->tokens[i].token);
    }
    const Rect knob = has_knob ? rect_around(board->knob.at, 12 * scale) : (Rect){0};
    const bool knob_stands_still = hand_turnable(&control->hand) != control->hand.piece;
    labels_avoid(labels, knob_stands_still ? knob : (Rect){0});
    labels_add(labels, board->art, backdrop.standing);
    labels_add(labels, board->art, backdrop.shade);
    labels_avoid(labels, knob);
    if (preview && (control->hand.stage == HAND_AIMING || control->press.dragged)) {
        labels_avoid(labels,
                     (Rect){control->pointer.x, control->pointer.y, 16 * scale, 24 * scale});
    }
    labels_add(labels, board->art, &board->notes);
    if (preview) {
        labels_add(labels, board->art, &preview->marks);
        labels_add_odds(labels, board->art, preview, notes_odds_subject(control, preview));
    }
}

static void add_label(BoardView *board, Gui *gui, const Label *label, Paint paint)
{
    const Labels *labels = &board->labels;
    Stamp stamp = STAMP(STAMP(STAMP(0, label->box), label->anchor), label->role);
    for (int line = 0; line < label->line_count; line++) {
        stamp = stamp_text(stamp, label->lines[line]);
    }
    for (int i = 0; label->kind == LABEL_ODDS && i < labels->chance_count; i++) {
        const Chance *chance = &labels->chances[i];
        stamp = stamp_text(STAMP(STAMP(stamp, chance->chance), chance->tone), chance->label);
    }
    board_add(
        board, gui,
        (Item){
            .paint = paint, .rect = label_bounds(labels, label), .subject = label, .stamp = stamp});
}

const Feature *board_hovered_feature(const Control *control)
{
    if (control->hovered || control->press.dragged || control->measuring ||
        control->hand.stage == HAND_CONFIRMING ||
        !rect_contains(control->camera.viewport, control->pointer)) {
        return NULL;
    }
    return storey_feature_at(&control->camera, control_table(control),
                             camera_to_table(&control->camera, control->pointer));
}

void board_view_draw(BoardView *board, Gui *gui, BoardSubject subject)
{
    board->art = gui->art;
    board->setup = subject.control->hand.now->view.setup;
    board->scene = &subject.control->hand.now->scene;
    board->camera = subject.control->camera;
    const Backdrop backdrop = backdrop_of(board, subject);
    ground_update(&board->ground, gui, board->setup, board->scene, &board->camera, backdrop);
    const Rect all = board->camera.viewport;
    const Preview *preview = subject.preview;
    const Feature *feature = board_hovered_feature(subject.control);

    board_add(board, gui, (Item){.paint = paint_ground, .rect = all, .opaque = true});
    if (feature && feature->height > 0 && !preview) {
        board_add(board, gui,
                  (Item){.paint = paint_outline,
                         .rect = terrain_outline_bounds(&board->camera, feature),
                         .subject = feature});
    }
    /* Zoomed in, the table runs on under the rulers; otherwise pieces may overhang them. */
    const Item rulers = {
        .paint = paint_rulers, .rect = all, .value = (int)table_shown_unit(&board->setup->table)};
    if (subject.control->whole_table) {
        board_add(board, gui, rulers);
    }
    if (preview) {
        add_marks(board, gui, &preview->marks, OVERLAY_FLAT);
    }
    if (!preview) {
        add_marks(board, gui, subject.trail, OVERLAY_ALL);
    }
    board_add_tokens(board, gui, subject);
    if (!subject.control->whole_table) {
        board_add(board, gui, rulers);
    }
    notes_make(subject.control, preview, &board->notes);
    if (!preview) {
        playback_mark_outcome(subject.playback, &board->notes);
    }
    add_marks(board, gui, &board->notes, OVERLAY_ALL);
    if (preview) {
        add_marks(board, gui, &preview->marks, OVERLAY_RAISED);
        board_add_ghost_units(board, gui, &preview->marks);
    }
    const bool has_knob = control_knob(subject.control, &board->knob);
    if (has_knob) {
        add_knob(board, gui);
    }
    add_beat(board, gui, subject.playback);
    lay_out_labels(board, subject, backdrop, has_knob);
    for (int i = 0; i < board->labels.count; i++) {
        add_label(board, gui, &board->labels.labels[i], paint_leader);
    }
    for (int i = 0; i < board->labels.count; i++) {
        add_label(board, gui, &board->labels.labels[i], paint_label);
    }
    add_chalk(board, gui, &subject.control->chalk);

    const Rect box = control_box(subject.control);
    const double unit = 1 / gui->scale;
    const Rect laid = {box.x * unit, box.y * unit, box.width * unit, box.height * unit};
    gui_fill(gui, laid, 0, colour_alpha(theme_ink(INK_LEGAL), 0.16));
    gui_outline(gui, laid, 2, theme_ink(INK_LEGAL));
}

bool board_view_busy(const BoardView *board)
{
    return ground_rough(&board->ground) || board->ping_until;
}

void board_view_free(BoardView *board)
{
    ground_free(&board->ground);
}
