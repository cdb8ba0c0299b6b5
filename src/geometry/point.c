#include "geometry/point.h"

#include "base/macros.h"

Point box_clamp(Box box, Point p)
{
    return (Point){int_clamp(p.x, box.min.x, box.max.x), int_clamp(p.y, box.min.y, box.max.y)};
}

Box box_including(Box box, Point p)
{
    return (Box){{int_min(box.min.x, p.x), int_min(box.min.y, p.y)},
                 {int_max(box.max.x, p.x), int_max(box.max.y, p.y)}};
}
