/* Things drawn over the table. Rules say what a mark means; the theme says how that looks. */
#pragma once

#include "base/macros.h"
#include "core/piece.h"
#include "geometry/path.h"
#include "geometry/region.h"

enum { MARKS_MAX = 256, MARKS_MAX_POINTS = 8192, MARK_TEXT_SIZE = 120 };

typedef enum {
    MARK_PATH,  /* an open line; `radius`, if not 0, is half the width of the lane that it sweeps */
    MARK_ARROW, /* a bold open line, with a head at its end */
    MARK_AREA,  /* a closed loop; the MARK_LOOPs straight after it join it, filled even-odd */
    MARK_LOOP,
    MARK_OUTLINE, /* a closed loop, dashed and not filled: the limit of what might be done */
    MARK_RING,    /* a circle of `radius` about pose.at */
    MARK_SECTOR,  /* of that circle, `spread` to each side of pose.heading */
    MARK_CROSS,   /* at pose.at, where something was lost */
    MARK_LABEL,   /* `text` near pose.at, kept clear of `radius` about it and of other labels */
    MARK_GHOST    /* `piece` as it would stand at `pose` */
} MarkKind;

typedef enum {
    ROLE_LEGAL,   /* a walk, a legal path or spot */
    ROLE_STRETCH, /* what costs something more: a run */
    ROLE_ATTACK,  /* a charge, a line of fire, a target */
    ROLE_WARNING, /* legal, but mind what follows */
    ROLE_REFUSED,
    ROLE_ZONE, /* where something may be placed */
    ROLE_OBJECTIVE,
    ROLE_MEASURE, /* rulers, range rings and neutral notes */
    ROLE_FIRST,   /* a side's own area, such as a sentry's watch */
    ROLE_SECOND,
    ROLE_COUNT
} Role;

typedef struct {
    MarkKind kind;
    Role role;
    int first_point, point_count; /* in the list's `points` */
    Pose pose; /* an area lies on the floor at pose.level, and higher floors hide it */
    Length radius;
    Angle spread;
    PieceId piece;
    bool recedes; /* is put away while an attack is aimed */
    char text[MARK_TEXT_SIZE];
} Mark;

/* In drawing order. Marks past the capacity are dropped. */
typedef struct {
    int count;
    int point_count;
    Mark marks[MARKS_MAX];
    Point points[MARKS_MAX_POINTS];
} Marks;

static inline Role role_of_side(Side side)
{
    return side == SIDE_FIRST ? ROLE_FIRST : ROLE_SECOND;
}

static inline bool mark_is_area(const Mark *mark)
{
    return mark->kind >= MARK_AREA && mark->kind <= MARK_SECTOR;
}

void marks_clear(Marks *marks);
void marks_path(Marks *marks, Role role, const Path *path, Length half_width);
void marks_line(Marks *marks, Role role, Point from, Point to);
void marks_arrow(Marks *marks, Role role, const Point *points, int count);
/* A tape, labelled with its length and then `text`, which may be empty. */
void marks_dimension(Marks *marks, Point from, Point to, Unit unit, const char *text);
/* A disc or a polygon, as an area. */
void marks_shape(Marks *marks, Role role, const Shape *shape);
void marks_polygon(Marks *marks, Role role, const Point *points, int count);
void marks_outline(Marks *marks, Role role, const Point *points, int count);
void marks_box(Marks *marks, Role role, Box box);
/* The area between two boxes. */
void marks_frame(Marks *marks, Role role, Box outer, Box inner);
void marks_region(Marks *marks, Role role, const Region *region);
void marks_ring(Marks *marks, Role role, Point centre, Length radius);
void marks_sector(Marks *marks, Role role, Pose apex, Length radius, Angle spread);
void marks_cross(Marks *marks, Role role, Point at);
void marks_ghost(Marks *marks, Role role, PieceId piece, Pose pose);
void marks_label(Marks *marks, Role role, Point near, Length clear_of, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Puts the marks from index `first` on, all but the ghosts, on the floor at `level`. */
void marks_lift(Marks *marks, int first, Length level);
/* Makes the marks from index `first` on recede. */
void marks_let_recede(Marks *marks, int first);
/* Replaces `kept` with the marks that do not recede. */
void marks_keep_foremost(const Marks *marks, Marks *kept);
