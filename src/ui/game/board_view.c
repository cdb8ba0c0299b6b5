#include "ui/game/board_view.h"

#include "input/hit.h"
#include "render/effects.h"
#include "render/overlay.h"
#include "render/rulers.h"
#include "render/terrain.h"

enum { SETTLE_TIME = 140 }; /* milliseconds */

static Canvas canvas_of(const BoardView *board, cairo_t *cr)
{
    return (Canvas){cr, board->art, board->camera};
}

static Stamp stamp_marks(Stamp stamp, const Marks *marks)
{
    stamp = stamp_bytes(stamp, marks->marks, sizeof(Mark) * (size_t)marks->count);
    return stamp_bytes(stamp, marks->points, sizeof(Point) * (size_t)marks->point_count);
}

static void draw_terrain(BoardView *board, Rect part)
{
    if (!rect_is_empty(part)) {
        const Canvas canvas = canvas_of(board, layer_open(&board->terrain, part));
        terrain_draw(&canvas, &board->setup->table);
        cairo_destroy(canvas.cr);
    }
}

/* Moves the picture across, into the other layer, and draws only the strips that come into view. */
static void pan_terrain(BoardView *board, Vec shift)
{
    const Rect all = board->camera.viewport;
    const Layer old = board->terrain;
    board->terrain = board->shaded;
    board->shaded = old;
    cairo_t *cr = layer_open(&board->terrain, all);
    layer_paint(&old, cr, shift);
    cairo_destroy(cr);
    Rect kept = all;
    draw_terrain(board, shift.x > 0 ? cut_left(&kept, shift.x) : cut_right(&kept, -shift.x));
    draw_terrain(board, shift.y > 0 ? cut_top(&kept, shift.y) : cut_bottom(&kept, -shift.y));
}

bool board_view_rough(const BoardView *board)
{
    return !camera_equal(&board->terrain_camera, &board->camera);
}

/* True if all of the board must be painted again. */
static bool update_terrain(BoardView *board, const Camera *camera, uint64_t now)
{
    const Camera drawn = board->terrain_camera;
    const bool lost =
        layer_place(&board->terrain, camera->viewport) || drawn.ui_scale != camera->ui_scale;
    const bool moved = !camera_equal(&board->camera, camera);
    layer_place(&board->shaded, camera->viewport);
    board->camera = *camera;
    board->moved_at = moved ? now : board->moved_at;
    if (!lost && !board_view_rough(board)) {
        return moved;
    }
    if (!lost && drawn.zoom == camera->zoom) {
        pan_terrain(board, vec_sub(camera->origin, drawn.origin));
    } else if (lost || now >= board->moved_at + SETTLE_TIME) {
        draw_terrain(board, camera->viewport);
    } else {
        return moved;
    }
    board->terrain_camera = *camera;
    return true;
}

/* Terrain takes several frames' time to draw, so while a zoom goes on the old picture is stretched.
 */
static void copy_terrain(const BoardView *board, cairo_t *cr)
{
    const Camera *drawn = &board->terrain_camera;
    const double factor = board->camera.zoom / drawn->zoom;
    cairo_save(cr);
    if (board_view_rough(board)) {
        colour_use(cr, theme_ink(INK_WINDOW));
        cairo_paint(cr);
        cairo_translate(cr, board->camera.origin.x, board->camera.origin.y);
        cairo_scale(cr, factor, factor);
        cairo_translate(cr, -drawn->origin.x, -drawn->origin.y);
    }
    layer_paint(&board->terrain, cr, (Vec){0});
    cairo_restore(cr);
}

/* Where the marks differ from those last drawn. */
static Rect note_marks(const BoardView *board, DrawnMarks *drawn, const Marks *marks)
{
    const DrawnMarks old = *drawn;
    *drawn =
        (DrawnMarks){stamp_marks(0, marks), overlay_bounds(&board->camera, board->setup, marks)};
    return drawn->stamp == old.stamp ? (Rect){0} : rect_union(drawn->bounds, old.bounds);
}

static void update_layers(BoardView *board, const Gui *gui, const Session *session)
{
    const bool moved = update_terrain(board, &session->control.camera, gui->now);
    const Marks *standing = &session->now.scene.marks;
    const Marks *shade = &session->control.hand.shade;
    const Rect changed = rect_union(note_marks(board, &board->standing, standing),
                                    note_marks(board, &board->shade, shade));
    const Rect part = moved ? board->camera.viewport : changed;
    if (rect_is_empty(part)) {
        return;
    }
    const Canvas canvas = canvas_of(board, layer_open(&board->shaded, part));
    copy_terrain(board, canvas.cr);
    overlay_draw(&canvas, board->setup, standing);
    overlay_draw(&canvas, board->setup, shade);
    cairo_destroy(canvas.cr);
    sheet_spoil(gui->sheet, part);
}

static void add(BoardView *board, Gui *gui, Item item)
{
    item.context = board;
    item.bounds = rect_intersection(rect_whole(item.rect), board->camera.viewport);
    sheet_add(gui->sheet, item);
}

static void paint_ground(cairo_t *cr, const Item *item)
{
    layer_paint(&((const BoardView *)item->context)->shaded, cr, (Vec){0});
}

static void paint_outline(cairo_t *cr, const Item *item)
{
    const Canvas canvas = canvas_of(item->context, cr);
    terrain_draw_outline(&canvas, item->subject);
}

static void paint_token(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const ShownToken *shown = item->subject;
    const Canvas canvas = canvas_of(board, cr);
    token_draw(&canvas, board->setup, &shown->token, shown->look);
}

static void paint_marks(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = canvas_of(board, cr);
    overlay_draw(&canvas, board->setup, item->subject);
}

static void paint_beat(cairo_t *cr, const Item *item)
{
    const Beat *beat = item->subject;
    const Canvas canvas = canvas_of(item->context, cr);
    if (beat->motion == MOTION_SHOT) {
        effect_draw_shot(&canvas, &beat->path, item->size);
    } else {
        effect_draw_flash(&canvas, beat->path.points[0], item->colour, item->size);
    }
}

static void paint_rulers(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = canvas_of(board, cr);
    rulers_draw(&canvas, &board->setup->table);
}

static void paint_labels(cairo_t *cr, const Item *item)
{
    const Canvas canvas = canvas_of(item->context, cr);
    labels_draw(&canvas, item->subject, 0);
}

static void add_token(BoardView *board, Gui *gui, const Playback *playback, Token token,
                      TokenLook look)
{
    token.pose.at = point_add(
        token.pose.at, playback_shift(playback, token.carrier ? token.carrier : token.piece));
    ShownToken *shown = &board->tokens[board->token_count++];
    *shown = (ShownToken){token, look};
    const int traits[] = {token.piece, token.carrier, token.shows_heading, token.badge_count,
                          look.ready,  look.selected, look.targeted,       look.hovered};
    Stamp stamp = STAMP(STAMP(STAMP(0, board->camera), traits), token.pose);
    stamp = STAMP(STAMP(STAMP(stamp, token.face), token.tag), token.badges);
    add(board, gui,
        (Item){.paint = paint_token,
               .rect = token_bounds(&board->camera, board->setup, &token),
               .size = look.fade,
               .text = board->setup->pieces[token.piece].icon,
               .kept = true,
               .subject = shown,
               .stamp = stamp});
}

static void add_tokens(BoardView *board, Gui *gui, const Session *session)
{
    const Playback *playback = &session->playback;
    const Hand *hand = &session->control.hand;
    const bool at_rest = !playback_beat(playback);
    board->token_count = 0;
    for (int i = 0; !at_rest && i < playback->leaver_count; i++) {
        Token token = playback->leavers[i];
        /* It is remembered where it started, but playback_shift counts back from the end. */
        Playback unstarted = *playback;
        unstarted.position = 0;
        token.pose.at = point_sub(
            token.pose.at, playback_shift(&unstarted, token.carrier ? token.carrier : token.piece));
        add_token(board, gui, playback, token, (TokenLook){.fade = playback_fade(playback)});
    }
    for (int i = 0; i < session->now.scene.token_count; i++) {
        const Token *token = &session->now.scene.tokens[i];
        const TokenLook look = {
            .ready = at_rest && piece_set_has(&session->now.prompt.ready, token->piece),
            .selected = hand_holds(hand, token->piece),
            .targeted = piece_set_has(&hand->offer.targets, token->piece),
            .hovered = token->piece == session->control.hovered,
        };
        add_token(board, gui, playback, *token, look);
    }
}

static void add_marks(BoardView *board, Gui *gui, const Marks *marks)
{
    add(board, gui,
        (Item){.paint = paint_marks,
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
    add(board, gui,
        (Item){.paint = paint_beat,
               .rect = bounds,
               .colour = theme_role(role_of_side(beat->side)),
               .size = playback_progress(playback),
               .subject = beat});
}

static bool has_label(const Marks *marks)
{
    for (int i = 0; i < marks->count; i++) {
        if (marks->marks[i].kind == MARK_LABEL) {
            return true;
        }
    }
    return false;
}

/* A ring on a small token is lost among its neighbours; an arrow to it is not. */
static void mark_targets(const Hand *hand, Marks *notes)
{
    const State state = view_state(&hand->now->view);
    FOR_EACH_PIECE (target, &hand->offer.targets) {
        if (hand_is(hand, GESTURE_TARGET) && state_on_table(state, hand->piece) &&
            state_on_table(state, target)) {
            const Point from = state_at(state, hand->piece);
            const Point to = state_at(state, target);
            const Vec way = vec_unit(vec_from_to(from, to));
            marks_line(notes, ROLE_ATTACK, point_along(from, way, state_radius(state, hand->piece)),
                       point_along(to, way, -state_radius(state, target)));
        }
    }
}

static void make_notes(BoardView *board, const Session *session, const Preview *preview)
{
    const Control *control = &session->control;
    const Hand *hand = &control->hand;
    Marks *notes = &board->notes;
    marks_clear(notes);
    ruler_marks(&control->ruler, &session->now.view, hand->piece ? hand->piece : control->hovered,
                notes);
    const Length dot = (Length)(hit_reach(&board->camera) / 3 / board->camera.zoom);
    for (int i = 0; i < hand->aim.waypoint_count; i++) {
        marks_ring(notes, ROLE_OBJECTIVE, hand->aim.waypoints[i], dot);
    }
    if (!preview) {
        mark_targets(hand, notes);
    }
    Vec handle;
    if (control_handle(control, &handle)) {
        marks_ring(notes, ROLE_OBJECTIVE, camera_to_table(&board->camera, handle), 2 * dot);
    }
    /* The eye is on the pointer, so a refusal is told there as well as on the prompt line. */
    if (preview == &hand->preview && !preview->legal && !has_label(&preview->marks)) {
        marks_label(notes, ROLE_REFUSED, hand->aim.at, 3 * dot, "%s", preview->problem.message);
    }
}

static void add_labels(BoardView *board, Gui *gui, const Session *session, const Preview *preview)
{
    Labels *labels = &board->labels;
    labels_begin(labels, &board->camera);
    labels_avoid_tokens(labels, board->setup, &session->now.scene);
    labels_add(labels, board->art, &session->now.scene.marks);
    labels_add(labels, board->art, &session->control.hand.shade);
    if (preview && session->control.hand.stage == HAND_AIMING) {
        const Vec tip = session->control.pointer;
        labels_avoid(labels, (Rect){tip.x, tip.y, 16 * gui->scale, 24 * gui->scale});
    }
    labels_add(labels, board->art, &board->notes);
    if (preview) {
        labels_add(labels, board->art, &preview->marks);
    }
    Stamp stamp = 0;
    for (int i = 0; i < labels->count; i++) {
        const Label *label = &labels->labels[i];
        stamp = STAMP(STAMP(STAMP(stamp, label->box), label->anchor), label->role);
        for (int line = 0; line < label->line_count; line++) {
            stamp = stamp_text(stamp, label->lines[line]);
        }
    }
    add(board, gui,
        (Item){.paint = paint_labels,
               .rect = labels_bounds(labels, 0),
               .subject = labels,
               .stamp = stamp});
}

const Feature *board_hovered_feature(const Session *session)
{
    const Control *control = &session->control;
    if (control->hovered || control->press.dragged || control->measuring ||
        !rect_contains(control->camera.viewport, control->pointer)) {
        return NULL;
    }
    return table_feature_at(&session->now.view.setup->table,
                            camera_to_table(&control->camera, control->pointer));
}

void board_view_draw(BoardView *board, Gui *gui, const Session *session)
{
    board->art = gui->art;
    board->setup = session->now.view.setup;
    update_layers(board, gui, session);
    const Rect all = board->camera.viewport;
    const Preview *preview = session_preview(session);
    const Feature *feature = board_hovered_feature(session);

    add(board, gui, (Item){.paint = paint_ground, .rect = all, .opaque = true});
    if (feature && feature->height > 0 && !preview) {
        add(board, gui,
            (Item){.paint = paint_outline,
                   .rect = terrain_outline_bounds(&board->camera, feature),
                   .subject = feature});
    }
    add(board, gui, (Item){.paint = paint_rulers, .rect = all});
    add_tokens(board, gui, session);
    make_notes(board, session, preview);
    add_marks(board, gui, &board->notes);
    if (preview) {
        add_marks(board, gui, &preview->marks);
    }
    add_beat(board, gui, &session->playback);
    add_labels(board, gui, session, preview);

    const Rect box = control_box(&session->control);
    const double unit = 1 / gui->scale;
    const Rect laid = {box.x * unit, box.y * unit, box.width * unit, box.height * unit};
    gui_fill(gui, laid, 0, colour_alpha(theme_ink(INK_LEGAL), 0.16));
    gui_outline(gui, laid, 2, theme_ink(INK_LEGAL));
}

void board_view_free(BoardView *board)
{
    layer_free(&board->terrain);
    layer_free(&board->shaded);
}
