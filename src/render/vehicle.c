#include "render/vehicle.h"

/* The picture is planned on a base 50 wide and 100 long, heading up, with 0,0 in its middle. */
enum { HALF_WIDTH = 25, HALF_LENGTH = 50, TEAM_WIDTH = 40, MOST_ANIMALS = 4, BOARDS = 5 };
enum { OAK = 0xb98c52, DARK_OAK = 0x3a2814, IRON = 0x9aa0a6, HARNESS = 0x1d140c };

static void paint_timber(cairo_t *cr, Rect rect, Colour colour)
{
    trace_rounded(cr, rect_grow(rect, 0.7), 1.4);
    paint_fill(cr, colour_hex(DARK_OAK));
    trace_rounded(cr, rect, 0.8);
    paint_fill(cr, colour);
}

/* Half of the outline, from the nose to the tail, as curves. */
static void trace_horse(cairo_t *cr)
{
    static const double flank[][6] = {
        {1.5, -45.8, 1.9, -45, 1.7, -43.4}, /* muzzle */
        {1.6, -41.5, 2.9, -40, 2.6, -38},   /* cheek */
        {1.7, -36, 1.9, -32.5, 3, -30},     /* neck */
        {5.2, -28.5, 4.7, -25.5, 4.5, -24}, /* shoulder */
        {5.3, -21.5, 5, -19, 4.6, -17},     /* barrel */
        {6.1, -14, 5.4, -9.5, 0, -9.8},     /* rump */
    };
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(cr, -0.3 * side, -45.5);
        for (int i = 0; i < COUNT_OF(flank); i++) {
            const double *to = flank[i];
            cairo_curve_to(cr, to[0] * side, to[1], to[2] * side, to[3], to[4] * side, to[5]);
        }
        cairo_line_to(cr, -0.3 * side, -10);
        cairo_move_to(cr, 1 * side, -38.4);
        cairo_line_to(cr, 3.5 * side, -35.4);
        cairo_line_to(cr, 1 * side, -36.6);
    }
}

static void paint_horse(cairo_t *cr, Colour coat)
{
    trace_horse(cr);
    colour_use(cr, colour_hex(HARNESS));
    cairo_set_line_width(cr, 1.1);
    cairo_stroke_preserve(cr);
    paint_fill(cr, coat);
    trace_line(cr, (Vec){-0.5, -25}, (Vec){-0.5, -14});
    paint_stroke(cr, colour_lit(coat, 1.12), 4.6);
    trace_line(cr, (Vec){0, -44}, (Vec){0, -40.5});
    paint_stroke(cr, colour_hex(0xf4ecdc), 0.9);
    cairo_move_to(cr, 0, -38.5); /* the mane, and then the tail */
    cairo_curve_to(cr, 0.9, -35, -0.4, -32, 0.5, -27);
    cairo_move_to(cr, 0, -11);
    cairo_curve_to(cr, 0, -8, 1.4, -7.5, 2.6, -6.4);
    paint_stroke(cr, colour_lit(coat, 0.42), 1.7);
    cairo_move_to(cr, -3.3, -30);
    cairo_curve_to(cr, -1.5, -28.2, 1.5, -28.2, 3.3, -30);
    paint_stroke(cr, colour_hex(0xe9dcc0), 1.1);
}

/* Grey, and struck through in red, which shows even with the whole table in view. */
static void paint_lame_horse(cairo_t *cr)
{
    paint_horse(cr, colour_hex(0x8a857e));
    trace_line(cr, (Vec){-5.5, -30}, (Vec){5.5, -16});
    trace_line(cr, (Vec){5.5, -30}, (Vec){-5.5, -16});
    colour_use(cr, colour_hex(0xfff4ec));
    cairo_set_line_width(cr, 5.6);
    cairo_stroke_preserve(cr);
    paint_stroke(cr, colour_hex(0xd81f2b), 3.2);
}

static void paint_team(cairo_t *cr, Pips team)
{
    const int count = int_min(team.count, MOST_ANIMALS);
    paint_timber(cr, (Rect){-0.8, -33, 1.6, 30}, colour_lit(colour_hex(OAK), 1.2));
    for (int i = 0; i < count; i++) {
        cairo_save(cr);
        cairo_translate(cr, TEAM_WIDTH * ((i + 0.5) / count - 0.5), 0);
        cairo_scale(cr, fmin(1.15, 2.4 / count), 1);
        if (i < team.lost) {
            paint_lame_horse(cr);
        } else {
            paint_horse(cr, colour_hex(i % 2 ? 0xbd8148 : 0xa86636));
        }
        cairo_restore(cr);
    }
}

static void paint_wheels(cairo_t *cr, double y, double radius)
{
    paint_timber(cr, (Rect){-21.5, y - 1.2, 43, 2.4}, colour_lit(colour_hex(OAK), 0.7));
    for (int side = -1; side <= 1; side += 2) {
        const Rect tyre = {side * 19.2 - 1.5, y - radius, 3, 2 * radius};
        paint_timber(cr, tyre, colour_lit(colour_hex(IRON), 0.6));
        trace_rounded(cr, (Rect){tyre.x + 0.4, y - radius * 0.6, 2.2, radius}, 1);
        paint_fill(cr, colour_hex(IRON));
    }
}

/* The boards of a wreck have sprung. */
static void paint_bed(cairo_t *cr, Colour wood, bool broken)
{
    static const double sprung[BOARDS] = {-0.13, 0.05, 0.3, -0.2, 0.1}; /* radians */
    const Rect bed = {-15.5, 3, 31, 42};
    paint_timber(cr, bed, colour_lit(wood, broken ? 0.3 : 1.2));
    const Rect floor = rect_grow(bed, -2.2);
    const double width = floor.width / BOARDS;
    for (int i = 0; i < BOARDS; i++) {
        const double length = floor.height * (broken && i % 2 ? 0.6 : 1);
        cairo_save(cr);
        cairo_translate(cr, floor.x + (i + 0.5) * width, rect_centre(floor).y);
        cairo_rotate(cr, broken ? sprung[i] : 0);
        paint_timber(cr, (Rect){0.35 - width / 2, -length / 2, width - 0.7, length},
                     colour_lit(wood, i % 2 ? 0.84 : 0.94));
        cairo_restore(cr);
    }
}

static void paint_fallen_wheel(cairo_t *cr, Vec hub, Colour wood)
{
    enum { RADIUS = 10, SPOKES = 8 };
    trace_circle(cr, hub, RADIUS);
    for (int i = 1; i < SPOKES; i++) {
        const double angle = FULL_CIRCLE * i / SPOKES + hub.x;
        trace_line(cr, hub, vec_add(hub, vec_scale((Vec){cos(angle), sin(angle)}, RADIUS)));
    }
    colour_use(cr, colour_hex(HARNESS));
    cairo_set_line_width(cr, 3.4);
    cairo_stroke_preserve(cr);
    paint_stroke(cr, wood, 1.9);
}

static void paint_wreck(cairo_t *cr)
{
    const Colour wood = colour_mix(colour_hex(OAK), colour_hex(0x6b665e), 0.45);
    cairo_save(cr);
    cairo_rotate(cr, 0.3);
    paint_timber(cr, (Rect){-1, -40, 2, 26}, wood);
    paint_timber(cr, (Rect){-17, -8, 30, 7}, colour_lit(wood, 0.8));
    cairo_restore(cr);
    cairo_save(cr);
    cairo_translate(cr, -3, -2);
    cairo_rotate(cr, -0.14);
    paint_bed(cr, wood, true);
    cairo_restore(cr);
    paint_fallen_wheel(cr, (Vec){-8, -29}, colour_lit(wood, 1.2));
    paint_fallen_wheel(cr, (Vec){9, 31}, colour_lit(wood, 1.2));
}

static void paint_cart(cairo_t *cr, Footprint footprint, const Vehicle *vehicle)
{
    const Colour wood = colour_hex(OAK);
    paint_team(cr, vehicle->team);
    paint_wheels(cr, 14, 6.5);
    paint_wheels(cr, 36, 9);
    paint_bed(cr, wood, false);
    paint_timber(cr, (Rect){-20, -4.5, 40, 13}, colour_lit(wood, 0.74));
    for (int i = 0; i < vehicle->seat_count; i++) {
        const Vec seat = {2.0 * HALF_WIDTH * vehicle->seats[i].x / footprint.width,
                          2.0 * HALF_LENGTH * vehicle->seats[i].y / footprint.depth};
        const double dashes[] = {2.2, 2.5};
        trace_circle(cr, seat, 7.5);
        colour_use(cr, colour_alpha(colour_hex(HARNESS), 0.5));
        cairo_fill_preserve(cr);
        cairo_set_dash(cr, dashes, COUNT_OF(dashes), 0);
        paint_stroke(cr, colour_alpha(theme_ink(INK_TEXT), 0.75), 1);
        cairo_set_dash(cr, NULL, 0, 0);
    }
}

void vehicle_paint(cairo_t *cr, Base base, const PieceInfo *info, const Vehicle *vehicle)
{
    if (base_inner_radius(base) <= 0) {
        return;
    }
    const double rim = base_inner_radius(base) * 0.15;
    cairo_save(cr);
    base_trace(cr, base, 0);
    paint_fill(cr, colour_lit(theme_side(info->side), vehicle->wrecked ? 0.5 : 1.1));
    base_trace(cr, base, -rim);
    paint_fill(cr, colour_hex(vehicle->wrecked ? 0x26231f : 0x37332b));
    if (!vehicle->wrecked) {
        base_paint_rim(cr, base, info->side, colour_hex(0xfffcf4), rim * 0.34);
    }
    cairo_translate(cr, base.centre.x, base.centre.y);
    cairo_rotate(cr, base.heading);
    cairo_scale(cr, base.half.x / HALF_WIDTH, base.half.y / HALF_LENGTH);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (vehicle->wrecked) {
        paint_wreck(cr);
    } else {
        paint_cart(cr, info->footprint, vehicle);
    }
    cairo_restore(cr);
}
