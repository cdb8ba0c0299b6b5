#include "render/rect.h"

/* fmin and fmax are calls into the library, and a frame needs tens of thousands. */
static double lesser(double a, double b)
{
    return a < b ? a : b;
}

static double greater(double a, double b)
{
    return a > b ? a : b;
}

static Rect rect_of_edges(double left, double top, double right, double bottom)
{
    return (Rect){left, top, greater(0, right - left), greater(0, bottom - top)};
}

bool rect_is_empty(Rect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

Vec rect_centre(Rect rect)
{
    return (Vec){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

Rect rect_around(Vec centre, double radius)
{
    return rect_grow((Rect){centre.x, centre.y, 0, 0}, radius);
}

Rect rect_grow(Rect rect, double margin)
{
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

Rect rect_union(Rect a, Rect b)
{
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    return rect_of_edges(lesser(a.x, b.x), lesser(a.y, b.y), greater(a.x + a.width, b.x + b.width),
                         greater(a.y + a.height, b.y + b.height));
}

Rect rect_intersection(Rect a, Rect b)
{
    return rect_of_edges(greater(a.x, b.x), greater(a.y, b.y), lesser(a.x + a.width, b.x + b.width),
                         lesser(a.y + a.height, b.y + b.height));
}

bool rect_overlaps(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height && !rect_is_empty(a) && !rect_is_empty(b);
}

bool rect_contains(Rect rect, Vec point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

Rect rect_whole(Rect rect)
{
    if (rect_is_empty(rect)) {
        return (Rect){0};
    }
    return rect_of_edges(floor(rect.x), floor(rect.y), ceil(rect.x + rect.width),
                         ceil(rect.y + rect.height));
}

Vec rect_clamp(Rect rect, Vec point)
{
    return (Vec){fmax(rect.x, fmin(point.x, rect.x + rect.width)),
                 fmax(rect.y, fmin(point.y, rect.y + rect.height))};
}

bool rect_holds(Rect outer, Rect inner)
{
    return rect_is_empty(inner) || (outer.x <= inner.x && outer.y <= inner.y &&
                                    outer.x + outer.width >= inner.x + inner.width &&
                                    outer.y + outer.height >= inner.y + inner.height);
}
