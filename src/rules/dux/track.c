#include "rules/dux/track.h"

#include "rules/dux/land.h"

/* A unit this near to the end of a hindrance is clear of it, for rounding. */
static const double CLEAR = 2;

static void consider(Track *track, Block mover, Block other, Hindrance hindrance)
{
    if (track->count < TRACK_MAX_HINDRANCES &&
        block_sweep(mover, track->direction, other, &hindrance.span) &&
        hindrance.span.leave > CLEAR) {
        hindrance.span.enter = fmax(0, hindrance.span.enter);
        track->hindrances[track->count++] = hindrance;
    }
}

void track_survey(State state, const Band *band, Pose start, Vec direction, Track *track)
{
    const Table *table = &state.setup->table;
    const Block block = band_block(state, band, start);
    const PieceSet members = band_set(band);
    track->start = start;
    track->direction = direction;
    track->to_edge = block_room(block, direction, table_box(table));
    track->count = 0;
    FOR_EACH_GROUP (id, state) {
        if (!piece_set_has(&members, id)) {
            consider(track, block, group_block(state, id),
                     (Hindrance){.group = id,
                                 .hostile = state_side(state, id) != band_side(state, band)});
        }
    }
    for (const Feature *feature = table->features; feature < table->features + table->feature_count;
         feature++) {
        for (int i = 0; land_is_obstacle(state, feature) && i < shape_edge_count(&feature->shape);
             i++) {
            consider(track, block, block_of_segment(shape_edge(&feature->shape, i)),
                     (Hindrance){.obstacle = feature});
        }
    }
}

Pose track_pose(const Track *track, double distance)
{
    return (Pose){point_along(track->start.at, track->direction, distance), 0,
                  track->start.heading};
}

const Hindrance *track_first_enemy(const Track *track)
{
    const Hindrance *first = NULL;
    for (const Hindrance *one = track->hindrances; one < track->hindrances + track->count; one++) {
        if (one->hostile && (!first || one->span.enter < first->span.enter)) {
            first = one;
        }
    }
    return first;
}

bool track_reaches(const Hindrance *hindrance, double distance)
{
    return distance > hindrance->span.enter + CLEAR;
}

const Hindrance *track_underfoot(const Track *track, double distance)
{
    for (const Hindrance *one = track->hindrances; one < track->hindrances + track->count; one++) {
        if (!one->hostile && track_reaches(one, distance) && distance < one->span.leave - CLEAR) {
            return one;
        }
    }
    return NULL;
}

double track_stop_before(const Track *track, double distance)
{
    for (const Hindrance *one; (one = track_underfoot(track, distance));) {
        distance = one->span.enter;
    }
    return distance;
}

double track_stop_beyond(const Track *track, double distance)
{
    for (const Hindrance *one; (one = track_underfoot(track, distance));) {
        distance = one->span.leave;
    }
    return distance;
}

bool track_touches_edge(const Table *table, Block block, Edge edge)
{
    return block_room(block, edge_outward(edge), table_box(table)) <= BLOCK_SLACK;
}
