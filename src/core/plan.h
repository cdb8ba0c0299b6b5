/* What a scenario's author has put on the table besides terrain: notes, and pieces. */
#pragma once

#include "core/marks.h"
#include "core/table.h"

enum { PLAN_MAX_NOTES = 48 };

typedef enum {
    NOTE_ZONE,      /* a polygon or a disc */
    NOTE_ARROW,     /* a line, from its tail */
    NOTE_LABEL,     /* one point */
    NOTE_DIMENSION, /* a line of two points, which shows its own length */
    NOTE_KIND_COUNT
} NoteKind;

extern const char *const NOTE_KIND_NAMES[NOTE_KIND_COUNT];

typedef struct {
    NoteKind kind;
    Side side; /* gives it its colour, and makes a zone that side's */
    char text[NAME_SIZE];
    Shape shape;
} Note;

typedef struct {
    bool placed;
    Pose pose;
} Placement;

typedef struct {
    int note_count;
    Note notes[PLAN_MAX_NOTES];
    Placement placements[MAX_PIECES + 1]; /* by PieceId */
} Plan;

/* The side's next zone after `after`, which is NULL to begin with. SIDE_NONE has the objectives. */
const Note *plan_next_zone(const Plan *plan, Side side, const Note *after);

#define FOR_EACH_ZONE(zone, plan, side)                                 \
    for (const Note *(zone) = plan_next_zone(plan, side, NULL); (zone); \
         (zone) = plan_next_zone(plan, side, zone))

/* Whether a base, round or rectangular, is wholly inside one of the side's zones. */
bool plan_zone_holds(const Plan *plan, Side side, const Shape *base);
/* Round all the side's zones, and within the table. All of the table if it has none. */
Box plan_zone_bounds(const Plan *plan, Side side, const Table *table);

/* Where its text goes. */
Point note_anchor(const Note *note);
void note_mark(const Note *note, Unit unit, Marks *marks);
