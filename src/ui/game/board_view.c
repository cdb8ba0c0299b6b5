#include "ui/game/board_view.h"

#include "render/effects.h"
#include "render/overlay.h"
#include "render/rulers.h"
#include "render/storeys.h"
#include "render/terrain.h"
#include "ui/game/board_notes.h"

static Canvas canvas_of(const BoardView *board, cairo_t *cr)
{
    return (Canvas){cr, board->art, board->camera, board->ground.prospect.theme};
}

/* For a piece's kept picture, which must be whole when a pan brings the rest of it into view. */
static Canvas boundless_canvas(const BoardView *board, cairo_t *cr)
{
    Canvas canvas = canvas_of(board, cr);
    canvas.camera.viewport = rect_grow(canvas.camera.viewport, 2 * canvas.camera.viewport.width);
    return canvas;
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

static void add(BoardView *board, Gui *gui, Item item)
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
    const Canvas canvas = canvas_of(item->context, cr);
    terrain_draw_outline(&canvas, item->subject);
}

static void paint_token(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const ShownToken *shown = item->subject;
    const Canvas canvas = boundless_canvas(board, cr);
    if (shown->regiment) {
        token_draw_notes(&canvas, board->setup, &shown->token);
    } else {
        token_draw(&canvas, board->setup, &shown->token, shown->look);
    }
}

static void paint_regiment(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = boundless_canvas(board, cr);
    regiment_draw(&canvas, board->setup, item->subject, (RegimentLayer)item->value);
}

/* Its first stand goes on the nearest whole pixel, so that one picture serves all along a drag. */
static Vec ghost_pixel(const Camera *camera, const GhostUnit *unit)
{
    return camera_to_pixel(camera, vec_of(unit->regiment.poses[0].at));
}

static void paint_ghost_unit(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const GhostUnit *unit = item->subject;
    Canvas canvas = boundless_canvas(board, cr);
    canvas.camera.origin = vec_add(
        canvas.camera.origin, vec_sub(item->mooring.origin, ghost_pixel(&board->camera, unit)));
    regiment_draw_ghost(&canvas, board->setup, &unit->regiment, unit->verdict);
}

static void paint_marks(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = canvas_of(board, cr);
    overlay_draw(&canvas, board->setup, board->scene, item->subject, (OverlayPart)item->value);
}

static void paint_knob(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = canvas_of(board, cr);
    overlay_draw_knob(&canvas, board->knob);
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

static void paint_ping(cairo_t *cr, const Item *item)
{
    const Canvas canvas = canvas_of(item->context, cr);
    effect_draw_ping(&canvas, ((const Chalk *)item->subject)->pinged, item->size);
}

static void paint_arrow(cairo_t *cr, const Item *item)
{
    const ChalkArrow *arrow = item->subject;
    const Canvas canvas = canvas_of(item->context, cr);
    effect_draw_arrow(&canvas, arrow->from, arrow->to);
}

static void paint_rulers(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = canvas_of(board, cr);
    rulers_draw(&canvas, &board->setup->table);
}

static void paint_leader(cairo_t *cr, const Item *item)
{
    const Canvas canvas = canvas_of(item->context, cr);
    label_draw_leader(&canvas, item->subject);
}

static void paint_label(cairo_t *cr, const Item *item)
{
    const BoardView *board = item->context;
    const Canvas canvas = canvas_of(board, cr);
    label_draw(&canvas, &board->labels, item->subject);
}

static const char *likeness(const PieceInfo *info)
{
    return info->picture ? info->picture : info->icon;
}

static void add_piece(BoardView *board, Gui *gui, Item item)
{
    const Camera *camera = &board->camera;
    item.kept = true;
    item.mooring = (Mooring){camera->origin, camera->zoom, ground_stretched(&board->ground)};
    item.stamp = STAMP(item.stamp, camera->ui_scale);
    add(board, gui, item);
}

static void add_regiment(BoardView *board, Gui *gui, const Regiment *regiment, RegimentLayer layer)
{
    const TokenLook look = regiment->look;
    /* Pointing changes only the outline, so the picture of the stands is kept. */
    const bool is_outline = layer == REGIMENT_OUTLINE;
    const int traits[] = {look.ready, regiment->in_hand, is_outline && look.selected,
                          is_outline && look.targeted, is_outline && look.hovered};
    const Stamp stamp = STAMP(0, traits);
    add_piece(board, gui,
              (Item){.paint = paint_regiment,
                     .rect = regiment_bounds(&board->camera, board->setup, regiment),
                     .value = (int)layer,
                     .size = look.fade,
                     .text = likeness(&board->setup->pieces[regiment->pieces[0]]),
                     .subject = regiment,
                     .stamp = STAMP(STAMP(stamp, regiment->pieces), regiment->poses)});
}

static void add_token(BoardView *board, Gui *gui, const ShownToken *shown)
{
    const Camera *camera = &board->camera;
    const Token token = shown->token;
    const TokenLook look = shown->look;
    const int standing = (int)storey_standing(camera, &board->setup->table, token.pose);
    const int traits[] = {
        token.piece, token.carrier,         token.shows_heading,     token.badge_count,
        look.ready,  look.selected,         look.targeted,           look.hovered,
        standing,    token.vehicle.wrecked, token.vehicle.seat_count};
    Stamp stamp = STAMP(STAMP(0, traits), token.pose);
    stamp = STAMP(STAMP(STAMP(stamp, token.wounds), token.vehicle.team), token.vehicle.seats);
    const Troop *troop = &token.troop;
    const int ranks[] = {troop->figures.count, troop->figures.lost, troop->counter, troop->alarming,
                         troop->shielded};
    stamp = STAMP(stamp, ranks);
    stamp = STAMP(STAMP(STAMP(stamp, token.face), token.tag), token.badges);
    add_piece(board, gui,
              (Item){.paint = paint_token,
                     .rect = token_bounds(&board->camera, board->setup, &token),
                     .size = look.fade,
                     .text = likeness(&board->setup->pieces[token.piece]),
                     .subject = shown,
                     .stamp = stamp});
}

static void show_token(BoardView *board, BoardSubject subject, Token token, TokenLook look)
{
    token.pose = playback_pose(subject.playback, board->scene, &token);
    Regiment *regiment = NULL;
    if (piece_is_stand(&board->setup->pieces[token.piece])) {
        regiment =
            regiments_take(board->regiments, &board->regiment_count, board->setup, &token, look);
        if (token.piece == subject.control->hand.piece) {
            regiment->in_hand = token.piece;
        }
    }
    board->tokens[board->token_count++] = (ShownToken){token, look, regiment};
}

static void gather_tokens(BoardView *board, BoardSubject subject)
{
    const Playback *playback = subject.playback;
    const Hand *hand = &subject.control->hand;
    const bool at_rest = !playback_beat(playback);
    board->token_count = board->regiment_count = 0;
    for (int i = 0; !at_rest && i < playback->leaver_count; i++) {
        show_token(board, subject, playback->leavers[i],
                   (TokenLook){.fade = playback_fade(playback)});
    }
    for (int i = 0; i < board->scene->token_count; i++) {
        const Token *token = &board->scene->tokens[i];
        const TokenLook look = {
            .ready = at_rest && piece_set_has(&hand->now->prompt.ready, token->piece),
            .selected = hand_holds(hand, token->piece),
            .targeted = piece_set_has(&hand->offer.targets, token->piece),
            .hovered = token->piece == subject.control->hovered,
        };
        show_token(board, subject, *token, look);
    }
}

/* Stands lie beneath all other pieces, and their badges above. */
static void add_tokens(BoardView *board, Gui *gui, BoardSubject subject)
{
    gather_tokens(board, subject);
    const RegimentLayer lowest =
        ground_stretched(&board->ground) ? REGIMENT_STANDS : REGIMENT_SHADOW;
    for (RegimentLayer layer = lowest; layer < REGIMENT_LAYER_COUNT; layer++) {
        for (int i = 0; i < board->regiment_count; i++) {
            if (regiment_has_layer(&board->regiments[i], layer)) {
                add_regiment(board, gui, &board->regiments[i], layer);
            }
        }
    }
    ShownToken *const end = board->tokens + board->token_count;
    for (const ShownToken *shown = board->tokens; shown < end; shown++) {
        if (!shown->regiment) {
            add_token(board, gui, shown);
        }
    }
    for (ShownToken *shown = board->tokens; shown < end; shown++) {
        if (shown->regiment && token_has_notes(&shown->token) && shown->look.fade == 0) {
            shown->token.pose = regiment_tail(shown->regiment, board->setup, &shown->token);
            add_token(board, gui, shown);
        }
    }
}

static void add_marks(BoardView *board, Gui *gui, const Marks *marks, OverlayPart part)
{
    add(board, gui,
        (Item){.paint = paint_marks,
               .value = (int)part,
               .rect = overlay_bounds(&board->camera, board->setup, marks),
               .subject = marks,
               .stamp = stamp_marks(0, marks)});
}

static void add_ghost_units(BoardView *board, Gui *gui, const Marks *marks)
{
    const Camera *camera = &board->camera;
    const int count =
        overlay_ghost_units(board->setup, marks, board->ghosts, COUNT_OF(board->ghosts));
    for (const GhostUnit *unit = board->ghosts; unit < board->ghosts + count; unit++) {
        const Regiment *regiment = &unit->regiment;
        Stamp stamp = STAMP(STAMP(0, regiment->pieces), camera->ui_scale);
        for (int i = 0; i < regiment->count; i++) {
            Pose within = regiment->poses[i];
            within.at = point_sub(within.at, regiment->poses[0].at);
            stamp = STAMP(stamp, within);
        }
        const Vec at = ghost_pixel(camera, unit);
        add(board, gui,
            (Item){.paint = paint_ghost_unit,
                   .rect = rect_grow(regiment_bounds(camera, board->setup, regiment), 1),
                   .value = (int)unit->verdict,
                   .text = likeness(&board->setup->pieces[regiment->pieces[0]]),
                   .kept = true,
                   .mooring = {{round(at.x), round(at.y)}, camera->zoom},
                   .subject = unit,
                   .stamp = stamp});
    }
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

static void add_chalk(BoardView *board, Gui *gui, const Chalk *chalk)
{
    enum { PING_TIME = 1800 };
    for (const ChalkArrow *arrow = chalk->arrows; arrow < chalk->arrows + chalk->arrow_count;
         arrow++) {
        add(board, gui,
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
    add(board, gui,
        (Item){.paint = paint_ping,
               .rect = effect_ping_bounds(&board->camera, chalk->pinged),
               .size = 1 - (double)(board->ping_until - gui->now) / PING_TIME,
               .subject = chalk});
}

static void add_knob(BoardView *board, Gui *gui)
{
    const Knob *knob = &board->knob;
    add(board, gui,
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
    add(board, gui,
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

    add(board, gui, (Item){.paint = paint_ground, .rect = all, .opaque = true});
    if (feature && feature->height > 0 && !preview) {
        add(board, gui,
            (Item){.paint = paint_outline,
                   .rect = terrain_outline_bounds(&board->camera, feature),
                   .subject = feature});
    }
    /* Zoomed in, the table runs on under the rulers; otherwise pieces may overhang them. */
    const Item rulers = {
        .paint = paint_rulers, .rect = all, .value = (int)table_shown_unit(&board->setup->table)};
    if (subject.control->whole_table) {
        add(board, gui, rulers);
    }
    if (preview) {
        add_marks(board, gui, &preview->marks, OVERLAY_FLAT);
    }
    if (!preview) {
        add_marks(board, gui, subject.trail, OVERLAY_ALL);
    }
    add_tokens(board, gui, subject);
    if (!subject.control->whole_table) {
        add(board, gui, rulers);
    }
    notes_make(subject.control, preview, &board->notes);
    if (!preview) {
        playback_mark_outcome(subject.playback, &board->notes);
    }
    add_marks(board, gui, &board->notes, OVERLAY_ALL);
    if (preview) {
        add_marks(board, gui, &preview->marks, OVERLAY_RAISED);
        add_ghost_units(board, gui, &preview->marks);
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
