#include "render/regiment.h"

#include "geometry/angle.h"
#include "render/stand.h"

enum { REACH = 9 }; /* pixels, at a ui_scale of 1 */
enum { DARK = 0x0b0d10, GOLD = 0xffd25e, WHITE = 0xffffff, NO_STAND = -1 };

bool regiment_take(Regiment *regiment, const Setup *setup, const Token *stand, TokenLook look)
{
    const TokenLook had = regiment->look;
    if (regiment->count > 0 && (regiment->count == REGIMENT_MAX_STANDS || had.fade != look.fade ||
                                !setup_same_unit(setup, regiment->pieces[0], stand->piece))) {
        return false;
    }
    regiment->pieces[regiment->count] = stand->piece;
    regiment->poses[regiment->count++] = stand->pose;
    regiment->look =
        (TokenLook){had.ready || look.ready, had.selected || look.selected,
                    had.targeted || look.targeted, had.hovered || look.hovered, look.fade};
    return true;
}

Regiment *regiments_take(Regiment *regiments, int *count, const Setup *setup, const Token *stand,
                         TokenLook look)
{
    for (int i = *count - 1; i >= 0; i--) {
        if (regiment_take(&regiments[i], setup, stand, look)) {
            return &regiments[i];
        }
    }
    Regiment *fresh = &regiments[(*count)++];
    *fresh = (Regiment){0};
    regiment_take(fresh, setup, stand, look);
    return fresh;
}

static Base base_of(const Camera *camera, const Setup *setup, const Regiment *regiment, int index)
{
    return base_on_table(camera, setup->pieces[regiment->pieces[index]].footprint,
                         regiment->poses[index]);
}

/* The stand that lies against the middle of one edge. The front is (0, -1). */
static int neighbour(const Setup *setup, const Regiment *regiment, int index, Point edge)
{
    const Footprint own = setup->pieces[regiment->pieces[index]].footprint;
    const Point beyond = {edge.x * (own.width / 2 + LENGTH_MM),
                          edge.y * (own.depth / 2 + LENGTH_MM)};
    const Vec probe = vec_of(pose_offset(regiment->poses[index], beyond).at);
    for (int i = 0; i < regiment->count; i++) {
        const Footprint other = setup->pieces[regiment->pieces[i]].footprint;
        const Pose pose = regiment->poses[i];
        const Vec within = angle_rotate(vec_sub(probe, vec_of(pose.at)), -pose.heading);
        if (i != index && 2 * fabs(within.x) <= other.width && 2 * fabs(within.y) <= other.depth) {
            return i;
        }
    }
    return NO_STAND;
}

static void trace_within(cairo_t *cr, Base base, Margins margins)
{
    const Vec ahead = base_ahead(base);
    const Vec front = vec_add(base.centre, vec_scale(ahead, base.half.y - margins.front));
    const Vec rear = vec_sub(base.centre, vec_scale(ahead, base.half.y - margins.rear));
    const Vec right = vec_scale(vec_right(ahead), base.half.x - margins.right);
    const Vec left = vec_scale(vec_right(ahead), margins.left - base.half.x);
    const Vec corners[] = {vec_add(front, left), vec_add(front, right), vec_add(rear, right),
                           vec_add(rear, left)};
    trace_polygon(cr, corners, COUNT_OF(corners));
}

/* Filled at once, the stands make one figure with no seams. */
static void fill_all(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                     double grow, Colour colour)
{
    for (int i = 0; i < regiment->count; i++) {
        trace_within(canvas->cr, base_of(&canvas->camera, setup, regiment, i),
                     (Margins){-grow, -grow, -grow, -grow});
    }
    paint_fill(canvas->cr, colour);
}

/* `border` on the edges that are the unit's, and `seam` on those against another of its stands. */
static Margins margins_of(const Setup *setup, const Regiment *regiment, int index, double border,
                          double seam)
{
    static const Point edges[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    double widths[COUNT_OF(edges)];
    for (int i = 0; i < COUNT_OF(edges); i++) {
        widths[i] = neighbour(setup, regiment, index, edges[i]) == NO_STAND ? border : seam;
    }
    return (Margins){widths[0], widths[1], widths[2], widths[3]};
}

/* Readiness is shown from beneath, so that in a brigade it covers none of the next unit. */
static void draw_shadow(const Canvas *canvas, const Setup *setup, const Regiment *regiment)
{
    const double scale = canvas->camera.ui_scale;
    if (regiment->look.ready) {
        fill_all(canvas, setup, regiment, 2.8 * scale, colour_alpha(colour_hex(DARK), 0.55));
        fill_all(canvas, setup, regiment, 1.8 * scale, colour_hex(GOLD));
        return;
    }
    cairo_translate(canvas->cr, scale, scale);
    fill_all(canvas, setup, regiment, 1.2 * scale,
             colour_alpha(colour_hex(DARK), 0.3 * (1 - regiment->look.fade)));
}

/* The border lies inside the bases, so two units that touch have both of theirs between them. */
static void draw_stands(const Canvas *canvas, const Setup *setup, const Regiment *regiment)
{
    const Camera *camera = &canvas->camera;
    const double border = fmin(1.8 * camera->ui_scale, 0.45 + 0.7 * camera->zoom * LENGTH_MM);
    fill_all(canvas, setup, regiment, 0, colour_hex(regiment->look.ready ? GOLD : DARK));
    for (int i = 0; i < regiment->count && regiment->look.ready; i++) {
        trace_within(canvas->cr, base_of(camera, setup, regiment, i),
                     margins_of(setup, regiment, i, border * 0.6, 0));
    }
    paint_fill(canvas->cr, colour_hex(DARK));
    for (int i = 0; i < regiment->count; i++) {
        const bool is_in_hand = regiment->count > 1 && regiment->pieces[i] == regiment->in_hand;
        stand_paint(canvas->cr, base_of(camera, setup, regiment, i),
                    &setup->pieces[regiment->pieces[i]],
                    margins_of(setup, regiment, i, border, border * 0.15), is_in_hand ? 1.35 : 1);
    }
    const Base middle = base_of(camera, setup, regiment, regiment->count / 2);
    art_draw_portrait(canvas->art, canvas->cr, setup->pieces[regiment->pieces[0]].picture,
                      middle.centre, base_inner_radius(middle) * 0.8);
}

/* What is left of a larger copy when the stands are cut out of it. */
static void draw_outline(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                         Colour colour, double width, Colour halo)
{
    cairo_t *cr = canvas->cr;
    const double scale = canvas->camera.ui_scale;
    cairo_push_group(cr);
    fill_all(canvas, setup, regiment, (width + 3.5) * scale, halo);
    fill_all(canvas, setup, regiment, (width + 1.1) * scale, colour_alpha(colour_hex(DARK), 0.6));
    fill_all(canvas, setup, regiment, (width + 0.3) * scale, colour);
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OUT);
    fill_all(canvas, setup, regiment, 0.3 * scale, colour_hex(DARK));
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
}

static void draw_emphasis(const Canvas *canvas, const Setup *setup, const Regiment *regiment)
{
    const TokenLook look = regiment->look;
    const Colour white = colour_hex(WHITE);
    const Colour halo = colour_alpha(look.selected ? colour_hex(GOLD) : white, look.selected  ? 0.5
                                                                               : look.hovered ? 0.35
                                                                                              : 0);
    if (look.targeted) {
        draw_outline(canvas, setup, regiment, theme_role(ROLE_ATTACK), 2.4, halo);
    } else if (look.selected) {
        draw_outline(canvas, setup, regiment, white, 2.2, halo);
    } else {
        draw_outline(canvas, setup, regiment, look.ready ? colour_hex(GOLD) : white, 1.3, halo);
    }
}

bool regiment_has_layer(const Regiment *regiment, RegimentLayer layer)
{
    const TokenLook look = regiment->look;
    return layer != REGIMENT_OUTLINE || look.hovered || look.selected || look.targeted;
}

/* False if none of it can be seen. Either way, canvas_end must follow. */
static bool begin(const Canvas *canvas, const Setup *setup, const Regiment *regiment)
{
    const Rect bounds = regiment_bounds(&canvas->camera, setup, regiment);
    const bool is_seen = rect_overlaps(canvas_begin(canvas), bounds);
    trace_rect(canvas->cr, bounds);
    cairo_clip(canvas->cr);
    return is_seen;
}

static void draw_faded(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                       double opacity)
{
    cairo_push_group(canvas->cr);
    draw_stands(canvas, setup, regiment);
    cairo_pop_group_to_source(canvas->cr);
    cairo_paint_with_alpha(canvas->cr, opacity);
}

void regiment_draw(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                   RegimentLayer layer)
{
    if (begin(canvas, setup, regiment) && regiment_has_layer(regiment, layer)) {
        if (layer == REGIMENT_SHADOW) {
            draw_shadow(canvas, setup, regiment);
        } else if (layer == REGIMENT_OUTLINE) {
            draw_emphasis(canvas, setup, regiment);
        } else if (regiment->look.fade > 0) {
            draw_faded(canvas, setup, regiment, 1 - regiment->look.fade);
        } else {
            draw_stands(canvas, setup, regiment);
        }
    }
    canvas_end(canvas);
}

static void draw_arrowheads(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                            Colour colour)
{
    const double scale = canvas->camera.ui_scale;
    for (int i = 0; i < regiment->count; i++) {
        if (neighbour(setup, regiment, i, (Point){0, -1}) == NO_STAND) {
            const Base base = base_of(&canvas->camera, setup, regiment, i);
            const Vec ahead = base_ahead(base);
            const Vec foot = vec_add(base.centre, vec_scale(ahead, base.half.y + scale));
            const Vec wing = vec_scale(vec_right(ahead), fmin(base.half.x, 4.5 * scale));
            const Vec head[] = {vec_sub(foot, wing), vec_add(foot, vec_scale(ahead, 6 * scale)),
                                vec_add(foot, wing)};
            trace_polygon(canvas->cr, head, COUNT_OF(head));
        }
    }
    paint_fill(canvas->cr, colour);
}

void regiment_draw_ghost(const Canvas *canvas, const Setup *setup, const Regiment *regiment,
                         Role verdict)
{
    const Colour colour = theme_role(verdict);
    if (begin(canvas, setup, regiment)) {
        draw_faded(canvas, setup, regiment, verdict == ROLE_REFUSED ? 0.5 : 0.78);
        draw_outline(canvas, setup, regiment, colour, 1.6, colour_alpha(colour, 0));
        draw_arrowheads(canvas, setup, regiment, colour);
    }
    canvas_end(canvas);
}

Rect regiment_bounds(const Camera *camera, const Setup *setup, const Regiment *regiment)
{
    Rect bounds = {0};
    for (int i = 0; i < regiment->count; i++) {
        bounds = rect_union(bounds, base_bounds(base_of(camera, setup, regiment, i)));
    }
    return rect_whole(rect_grow(bounds, REACH * camera->ui_scale + 1));
}

Pose regiment_tail(const Regiment *regiment, const Setup *setup, const Token *stand)
{
    int tail = 0;
    while (tail + 1 < regiment->count && regiment->pieces[tail] != stand->piece) {
        tail++;
    }
    /* Stands back to back would lead round for ever. */
    for (int step = 1; step < regiment->count; step++) {
        const int behind = neighbour(setup, regiment, tail, (Point){0, 1});
        tail = behind == NO_STAND ? tail : behind;
    }
    return regiment->poses[tail];
}
