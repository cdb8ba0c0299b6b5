/* The pieces of board_view.h, and the ghosts of units: each is a kept picture. */
#include "ui/game/board_inside.h"

#include "render/storeys.h"

/* For a piece's kept picture, which must be whole when a pan brings the rest of it into view. */
static Canvas boundless_canvas(const BoardView *board, cairo_t *cr)
{
    Canvas canvas = board_canvas(board, cr);
    canvas.camera.viewport = rect_grow(canvas.camera.viewport, 2 * canvas.camera.viewport.width);
    return canvas;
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
    board_add(board, gui, item);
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
void board_add_tokens(BoardView *board, Gui *gui, BoardSubject subject)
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

void board_add_ghost_units(BoardView *board, Gui *gui, const Marks *marks)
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
        board_add(board, gui,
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
