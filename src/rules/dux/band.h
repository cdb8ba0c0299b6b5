/* What the rules call a unit: a lone group or a formation. Its members stand side by side on one
 * facing, so it moves as a single block. */
#pragma once

#include "rules/dux/fray.h"

typedef struct {
    int count;
    PieceId members[MOST_IN_FORMATION]; /* from its left to its right */
} Band;

#define FOR_EACH_MEMBER(id, band)          \
    for (PieceId id##_place = 0, (id) = 0; \
         id##_place < (band)->count && ((id) = (band)->members[id##_place]); id##_place++)

static inline Band band_alone(PieceId group)
{
    return (Band){1, {group}};
}

/* The group's formation, or else the group alone. */
Band band_of(State state, PieceId group);
/* The same for an action's first piece, unless it says "alone". */
Band band_meant(State state, const Action *action);
/* In order from left to right, as `facing` would see them. The set must fit a Band. */
Band band_from_set(State state, const PieceSet *groups, Angle facing);
PieceSet band_set(const Band *band);
bool band_has(const Band *band, PieceId group);

Side band_side(State state, const Band *band);
bool band_locked(State state, const Band *band);
/* Whether it is a whole formation with its ranks closed. */
bool band_closed(State state, const Band *band);
int band_shock(State state, const Band *band);

typedef struct {
    char text[2 * NAME_SIZE];
} BandName;

BandName band_name(State state, const Band *band);

/* Of its middle. */
Pose band_pose(State state, const Band *band);
Block band_block(State state, const Band *band, Pose pose);
/* Where a member stands when the band's middle is at `pose`; and the other way about. */
Pose band_member_pose(State state, const Band *band, Pose pose, PieceId member);
Pose band_pose_from(State state, const Band *band, PieceId member, Pose members);
void band_mark_ghosts(State state, const Band *band, Pose pose, Role role, Marks *marks);
/* Only sets the poses: see group_arrive. */
void band_put(Play *play, const Band *band, Pose pose);

void band_form(Play *play, const Band *band, bool closed);
/* Takes a group out of its formation, which splits if the rest no longer touch (D-FRM-2). */
void band_leave(Play *play, PieceId group);
