/* A piece is one base. What never changes is in the Setup; where it stands is in the Game. */
#pragma once

#include <stddef.h>

#include "core/ids.h"
#include "geometry/course.h"

/* A round base has no depth, and its width is its diameter. */
typedef struct {
    Length width, depth;
} Footprint;

typedef struct {
    Point at;     /* of the centre */
    Length level; /* of the base, above the table */
    Angle heading;
} Pose;

typedef enum {
    PIECE_FIGURE,  /* a warrior or a stand */
    PIECE_VEHICLE, /* has a rectangular base, and seats for what it carries */
    PIECE_MARKER,  /* stands for something unknown */
    PIECE_ITEM,    /* an objective; others may stand over it */
    PIECE_FIXTURE  /* never moves, blocks nothing and is drawn over those about it: a gun */
} PieceKind;

typedef struct {
    char key[KEY_SIZE]; /* its name in actions and saves: "a3", "marker-b" */
    char name[NAME_SIZE];
    char icon[KEY_SIZE];
    PieceKind kind;
    Side side;
    int unit; /* pieces of one side with the same number, if not 0, belong together */
    Footprint footprint;
    Length height;
    const char *picture; /* the path of the player's own, or NULL. The Setup owns it. */
    const char *notes;   /* what its force says of it that the rules do not enforce; likewise */
    bool conjured;       /* no member of its force, but what a spell might bring */
} PieceInfo;

/* One of the rectangles that make up a unit. */
static inline bool piece_is_stand(const PieceInfo *info)
{
    return info->kind == PIECE_FIGURE && info->unit != 0 && info->footprint.depth > 0;
}

/* Whether they are one piece, or stands that differ only in their unit's number. */
bool piece_same_kind(const PieceInfo *a, const PieceInfo *b);
/* How much of a name comes before the unit's number: 7 for "Knights 2". */
size_t piece_kind_length(const char *name);

typedef enum {
    PRESENCE_WAITING, /* has yet to come on */
    PRESENCE_ON_TABLE,
    PRESENCE_CARRIED, /* goes wherever its carrier does */
    PRESENCE_GONE
} Presence;

typedef struct {
    Presence presence;
    Pose pose;
    PieceId carrier;
    Point seat; /* from the centre of a rectangle that carries it, were that heading north */
} Piece;

static inline Place pose_place(Pose pose)
{
    return (Place){pose.at, pose.level};
}

static inline Pose pose_at(Place place, Angle heading)
{
    return (Pose){place.at, place.level, heading};
}

/* The pose that lies `offset` from this one, where north is ahead and east is to its right. */
Pose pose_offset(Pose pose, Point offset);
Shape footprint_shape(Footprint footprint, Pose pose);

static inline Length footprint_radius(Footprint footprint)
{
    return footprint.width / 2;
}
