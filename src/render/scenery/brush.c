#include "render/scenery/brush.h"

#include <stdlib.h>

/* True scale would be nearer 3, but then a tree is a speck with the whole table in view. */
int scenery_magnification(const Table *table)
{
    return table->unit == UNIT_CM ? 2 : 1;
}

static Point point_times(Point point, int factor)
{
    return (Point){point.x * factor, point.y * factor};
}

static void magnify(Shape *shape, int factor)
{
    shape->radius *= factor;
    shape->bounds =
        (Box){point_times(shape->bounds.min, factor), point_times(shape->bounds.max, factor)};
    for (int i = 0; i < shape->count; i++) {
        shape->points[i] = point_times(shape->points[i], factor);
    }
}

void brush_take(Brush *brush, const Feature *feature)
{
    brush->original = feature;
    brush->magnified = *feature;
    brush->feature = &brush->magnified;
    magnify(&brush->magnified.shape, brush->magnification);
    const Shape *shape = &brush->feature->shape;
    brush->seed = (uint64_t)shape->radius;
    for (int i = 0; i < shape->count; i++) {
        const Point point = shape->points[i];
        brush->seed = random_new(brush->seed + (uint64_t)point.x, (uint64_t)point.y).state;
    }
    pieces_of_shape(shape, &brush->pieces);
}

void brush_free(Brush *brush)
{
    free(brush->spots);
}

Random brush_random(const Brush *brush, uint64_t stream)
{
    return random_new(brush->seed, stream);
}

double brush_radius(const Brush *brush)
{
    return (double)brush->feature->shape.radius / LENGTH_INCH;
}

bool brush_is_line(const Brush *brush)
{
    return !brush->feature->shape.closed && brush->feature->shape.count > 1;
}

double brush_distance(const Brush *brush, Vec point)
{
    const Shape *shape = &brush->feature->shape;
    const Vec on_table = vec_scale(point, LENGTH_INCH);
    const int edges = shape->closed || shape->count == 1 ? shape->count : shape->count - 1;
    double nearest = INFINITY;
    for (int i = 0; i < edges; i++) {
        const Segment edge = segment_of(shape->points[i], shape->points[(i + 1) % shape->count]);
        const double squared = segment_distance_squared(edge, on_table);
        nearest = squared < nearest ? squared : nearest;
    }
    const bool inside = shape->closed && shape_encloses(shape, on_table);
    return (sqrt(nearest) * (inside ? -1 : 1) - shape->radius) / LENGTH_INCH;
}

Vec brush_grain(const Brush *brush)
{
    const Polygon *first = &brush->pieces.polygons[0];
    return vec_unit(polygon_edge(first, polygon_longest_edge(first)));
}

void brush_trace(const Brush *brush, double grow)
{
    const Shape *shape = &brush->feature->shape;
    if (shape->closed) {
        const Polygon outline = polygon_of_shape(shape);
        const Polygon grown = polygon_grown(&outline, grow);
        trace_polygon(brush->cr, grown.points, grown.count);
        return;
    }
    const double radius = fmax(0, brush_radius(brush) + grow);
    for (int i = 0; i < shape->count; i++) {
        const Vec to = in_inches(shape->points[i]);
        trace_circle(brush->cr, to, radius);
        if (i > 0) {
            const Vec from = in_inches(shape->points[i - 1]);
            const Vec side = vec_scale(vec_right(vec_unit(vec_sub(to, from))), radius);
            const Vec leg[] = {vec_sub(from, side), vec_sub(to, side), vec_add(to, side),
                               vec_add(from, side)};
            trace_polygon(brush->cr, leg, COUNT_OF(leg));
        }
    }
}

/* Covers the shape with the current source. Stroking a chain is quicker than filling its legs. */
static void cover(const Brush *brush, double grow)
{
    const Shape *shape = &brush->feature->shape;
    if (!brush_is_line(brush)) {
        brush_trace(brush, grow);
        cairo_fill(brush->cr);
        return;
    }
    for (int i = 0; i < shape->count; i++) {
        cairo_line_to(brush->cr, in_inches(shape->points[i]).x, in_inches(shape->points[i]).y);
    }
    cairo_set_line_width(brush->cr, 2 * fmax(0, brush_radius(brush) + grow));
    cairo_stroke(brush->cr);
}

void brush_fill(const Brush *brush, double grow, Colour colour)
{
    colour_use(brush->cr, colour);
    cover(brush, grow);
}

/* Enough layers that their steps are hard to see. */
static int layers_for(const Brush *brush, double breadth)
{
    return (int)fmax(2, fmin(8, breadth / brush->pixel / 2.5));
}

/* The opacity of each of several layers that together have `opacity`. */
static double share_of(double opacity, int layers)
{
    return 1 - pow(1 - opacity, 1.0 / layers);
}

void brush_feather(const Brush *brush, double outer, double inner, Colour colour)
{
    const int layers = layers_for(brush, outer - inner);
    for (int i = 0; i < layers; i++) {
        brush_fill(brush, outer + (inner - outer) * i / (layers - 1),
                   colour_alpha(colour, share_of(colour.alpha, layers)));
    }
}

void brush_weather(const Brush *brush, Texture texture, double side)
{
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface(art_texture(brush->art, texture));
    cairo_matrix_t to_texture;
    cairo_matrix_init_scale(&to_texture, TEXTURE_SIDE / side, TEXTURE_SIDE / side);
    cairo_pattern_set_matrix(pattern, &to_texture);
    cairo_pattern_set_extend(pattern, CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
    cairo_set_source(brush->cr, pattern);
    cairo_pattern_destroy(pattern);
    cover(brush, 0);
}

/* Shadows are shorter than life, and grow slowly, so that they hide little of the table. */
double shadow_length(double height)
{
    return 0.3 * pow(fmax(0, fmin(height, 12)), 0.7);
}

/* All that a convex polygon passes over as it moves by `sweep`, and `grow` more. */
static void trace_swept(cairo_t *cr, const Polygon *convex, Vec sweep, double grow)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < convex->count; i++) {
        const Vec before = polygon_inward(convex, i - 1);
        const Vec after = polygon_inward(convex, i);
        const Vec normals[] = {before, vec_unit(vec_add(before, after)), after};
        const bool is_slight = vec_dot(before, after) > 0.9;
        for (int k = is_slight; k < COUNT_OF(normals) - is_slight; k++) {
            Vec point = vec_sub(convex->points[i], vec_scale(normals[k], grow));
            point = vec_dot(normals[k], sweep) < 0 ? vec_add(point, sweep) : point;
            cairo_line_to(cr, point.x, point.y);
        }
    }
    cairo_close_path(cr);
}

void brush_cast_shadow(const Brush *brush, const Polygon *polygons, int count, double height)
{
    const double length = shadow_length(height);
    const int layers = layers_for(brush, length * 0.55);
    for (int layer = 0; layer < layers; layer++) {
        const double outness = (layer + 0.5) / layers;
        for (int i = 0; i < count; i++) {
            trace_swept(brush->cr, &polygons[i],
                        vec_scale(SUNWARD, -length * (0.7 + 0.3 * outness)),
                        length * 0.24 * outness);
        }
        paint_fill(brush->cr, shadow_colour(share_of(0.46, layers)));
    }
}

static double height_of(const Feature *feature)
{
    return (double)(feature->height - feature->level) / LENGTH_INCH;
}

void brush_shadow(Brush *brush)
{
    brush_cast_shadow(brush, brush->pieces.polygons, brush->pieces.count,
                      height_of(brush->feature));
}

double feature_spill(const Feature *feature)
{
    return 1 + 1.25 * shadow_length(height_of(feature));
}
