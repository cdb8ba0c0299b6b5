#include "scenarios/the_pickup/lane.h"

#include <stdlib.h>

#include "geometry/angle.h"
#include "rules/mordheim/scenery.h"

enum {
    /* Corners are rounded to whole units, so a base that only touches may seem this far in. */
    GRAZE = 3,
    /* A turn is tested this often. A corner moves a quarter of a millimetre between tests. */
    TURN_STEP = ANGLE_DEGREE / 4
};

Pose lane_corner(Drive drive)
{
    return (Pose){
        .at = point_along(drive.from.at, angle_direction(drive.from.heading), drive.distance),
        .heading = drive.from.heading};
}

Pose lane_end(Drive drive)
{
    Pose end = lane_corner(drive);
    end.heading = angle_normal(end.heading + drive.turn * ANGLE_DEGREE);
    return end;
}

Shape lane_base(Pose pose)
{
    return shape_rectangle(pose.at, WAGON_WIDTH, WAGON_LENGTH, pose.heading);
}

static Shape strip(Pose from, Length back, Length ahead, Length inset)
{
    const Point middle = point_along(from.at, angle_direction(from.heading), (ahead - back) / 2.0);
    return shape_rectangle(middle, WAGON_WIDTH - 2 * inset, WAGON_LENGTH + back + ahead - 2 * inset,
                           from.heading);
}

static Shape straight_sweep(Drive drive)
{
    return strip(drive.from, int_max(0, -drive.distance), int_max(0, drive.distance), GRAZE);
}

static bool overlap(const Shape *a, const Shape *b)
{
    return box_overlaps(a->bounds, b->bounds) && !length_at_least(shape_gap(a, b), 0);
}

static bool turn_sweeps(Drive drive, const Shape *shape)
{
    Pose pose = lane_corner(drive);
    const double reach = vec_length((Vec){WAGON_WIDTH, WAGON_LENGTH}) / 2;
    if (!box_overlaps(shape->bounds, box_around(pose.at, (Length)reach)) ||
        shape_distance(shape, vec_of(pose.at)) > reach) {
        return false;
    }
    for (Angle turned = TURN_STEP; turned <= abs(drive.turn) * ANGLE_DEGREE; turned += TURN_STEP) {
        pose.heading = angle_normal(drive.from.heading + (drive.turn < 0 ? -turned : turned));
        const Shape base = strip(pose, 0, 0, GRAZE);
        if (overlap(&base, shape)) {
            return true;
        }
    }
    return false;
}

static bool bars_wagon(const Feature *feature)
{
    if (feature->kind == TERRAIN_FLOOR) {
        return feature->height < WAGON_HEIGHT;
    }
    return feature->level < WAGON_HEIGHT &&
           (feature->kind == TERRAIN_LADDER || feature->kind == TERRAIN_STAIRS ||
            scenery_going(feature) != GOING_OPEN);
}

const Feature *lane_blocker(const Table *table, const Shape *area)
{
    for (int i = 0; i < table->feature_count; i++) {
        if (bars_wagon(&table->features[i]) && overlap(area, &table->features[i].shape)) {
            return &table->features[i];
        }
    }
    return NULL;
}

const Feature *lane_drive_blocker(const Table *table, Drive drive)
{
    const Shape straight = straight_sweep(drive);
    const Feature *blocker = drive.distance ? lane_blocker(table, &straight) : NULL;
    for (int i = 0; !blocker && drive.turn && i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        blocker = bars_wagon(feature) && turn_sweeps(drive, &feature->shape) ? feature : NULL;
    }
    return blocker;
}

/* Shrinks `*part`, a member of `drive`, to the most that is clear. More never sweeps less. */
static void shorten(const Table *table, const Drive *drive, int *part)
{
    int clear = 0;
    int blocked = *part;
    if (!lane_drive_blocker(table, *drive)) {
        return;
    }
    while (abs(blocked - clear) > 1) {
        *part = (clear + blocked) / 2;
        *(lane_drive_blocker(table, *drive) ? &blocked : &clear) = *part;
    }
    *part = clear;
}

Drive lane_clear_part(const Table *table, Drive drive)
{
    Drive part = {drive.from, drive.distance, 0};
    shorten(table, &part, &part.distance);
    part.turn = drive.turn;
    shorten(table, &part, &part.turn);
    return part;
}

PieceSet lane_victims(State state, Drive drive)
{
    const Shape straight = straight_sweep(drive);
    const Shape end = lane_base(lane_end(drive));
    PieceSet victims = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (!state_on_table(state, id) || state_level(state, id) >= WAGON_HEIGHT) {
            continue;
        }
        const Shape base = state_base(state, id);
        if (overlap(&straight, &base) || overlap(&end, &base) || turn_sweeps(drive, &base)) {
            piece_set_add(&victims, id);
        }
    }
    return victims;
}

void lane_outline(Pose from, Length back, Length ahead, Marks *marks)
{
    const Shape shape = strip(from, back, ahead, 0);
    marks_outline(marks, ROLE_LEGAL, shape.points, shape.count);
}

/* From the centre of the base to its rim, at an angle from its heading. */
static double rim_distance(Angle angle)
{
    const Vec direction = angle_direction(angle_normal(angle));
    return 0.5 / fmax(fabs(direction.x) / WAGON_WIDTH, fabs(direction.y) / WAGON_LENGTH);
}

/* The turn's sweep is star-shaped: each way, it is the farthest that the rim passes. */
static void mark_turn(Drive drive, Role role, Marks *marks)
{
    enum { RAYS = 120 };
    const Pose pivot = lane_corner(drive);
    Point outline[RAYS];
    for (int ray = 0; ray < RAYS; ray++) {
        const Angle angle = ray * ANGLE_FULL_TURN / RAYS;
        double farthest = 0;
        for (int turned = int_min(0, drive.turn); turned <= int_max(0, drive.turn); turned++) {
            farthest = fmax(farthest, rim_distance(angle - turned * ANGLE_DEGREE));
        }
        outline[ray] =
            point_along(pivot.at, angle_direction(angle_normal(pivot.heading + angle)), farthest);
    }
    marks_polygon(marks, role, outline, RAYS);
}

void lane_mark_sweep(Drive drive, Role role, Marks *marks)
{
    if (drive.distance) {
        const Shape straight = straight_sweep(drive);
        marks_polygon(marks, role, straight.points, straight.count);
    }
    if (drive.turn) {
        mark_turn(drive, role, marks);
    }
}
