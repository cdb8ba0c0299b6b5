#include "rules/dux/land.h"

#include "base/text.h"

#define FOR_EACH_FEATURE(feature, state)                                                 \
    for (const Feature *(feature) = (state).setup->table.features;                       \
         (feature) < (state).setup->table.features + (state).setup->table.feature_count; \
         (feature)++)

Land land_of(State state, const Feature *feature)
{
    return feature->level ? LAND_OPEN : charts_of(state)->lands[feature->kind];
}

bool land_is_obstacle(State state, const Feature *feature)
{
    return land_of(state, feature) == LAND_MINOR || land_of(state, feature) == LAND_MAJOR;
}

/* How many stretches of obstacle it has; none if it is nowhere near the box. */
static int edges_near(State state, const Feature *feature, Box box)
{
    return box_overlaps(box, feature->shape.bounds) && land_is_obstacle(state, feature)
               ? shape_edge_count(&feature->shape)
               : 0;
}

const Feature *land_astride(State state, Block block)
{
    const Box bounds = block_bounds(block);
    FOR_EACH_FEATURE (feature, state) {
        const int edges = edges_near(state, feature, bounds);
        for (int i = 0; i < edges; i++) {
            const Segment edge = shape_edge(&feature->shape, i);
            if (block_meets_segment(block, edge) && blocks_overlap(block, block_of_segment(edge))) {
                return feature;
            }
        }
    }
    return NULL;
}

const Feature *land_between(State state, Point from, Point to, double *fraction)
{
    const Feature *last = NULL;
    *fraction = 0;
    const Box bounds = box_grow(box_including(box_around(from, 0), to), 1);
    FOR_EACH_FEATURE (feature, state) {
        const int edges = edges_near(state, feature, bounds);
        for (int i = 0; i < edges; i++) {
            Span span;
            if (segment_span(segment_of(from, to), shape_edge(&feature->shape, i), 0.01, &span) &&
                span.enter >= *fraction) {
                *fraction = span.enter;
                last = feature;
            }
        }
    }
    return last;
}

static bool is_swept(Block block, Vec way, const Shape *shape)
{
    block = block_grown(block, -BLOCK_SLACK);
    const Vec along = vec_unit(way);
    const Block lane = {vec_add(block.centre, vec_scale(way, 0.5)),
                        along,
                        {block_extent(block, vec_right(along)), vec_length(way) / 2}};
    const Shape swept[] = {block_shape(block), block_shape(lane),
                           block_shape(block_moved(block, way))};
    for (int i = 0; i < COUNT_OF(swept); i++) {
        if (box_overlaps(swept[i].bounds, shape->bounds) && shape_gap(&swept[i], shape) < 0) {
            return true;
        }
    }
    return false;
}

bool land_is_rough(State state, Block block, Vec way)
{
    const Box bounds = box_union(block_bounds(block), block_bounds(block_moved(block, way)));
    FOR_EACH_FEATURE (feature, state) {
        const Land land = land_of(state, feature);
        if ((land == LAND_ROUGH || land == LAND_WOOD) &&
            box_overlaps(bounds, feature->shape.bounds) && is_swept(block, way, &feature->shape)) {
            return true;
        }
    }
    return false;
}

PieceId land_occupant(State state, const Band *band, Block block)
{
    const Box bounds = block_bounds(block);
    FOR_EACH_GROUP (other, state) {
        if (group_is_near(state, other, bounds) && !band_has(band, other) &&
            blocks_overlap(block, group_block(state, other))) {
            return other;
        }
    }
    return NO_PIECE;
}

bool land_check_room(State state, const Band *band, Pose pose, const char *rule, Error *err)
{
    const Block block = band_block(state, band, pose);
    const PieceId other = land_occupant(state, band, block);
    if (other) {
        return refuse(err, rule, "%s is in the way.", state_name(state, other));
    }
    const Feature *obstacle = land_astride(state, block);
    if (obstacle) {
        return refuse(err, rule, "A group cannot stand astride the %s.",
                      TERRAIN_KIND_NAMES[obstacle->kind]);
    }
    return block_is_within(block, table_box(&state.setup->table)) ||
           refuse(err, rule, "That is over the table's edge.");
}

static bool line_enters(const Shape *shape, Point from, Point to)
{
    Span spans[SHAPE_MAX_SPANS];
    return shape_spans(shape, vec_of(from), vec_of(to), -BLOCK_SLACK, spans) > 0;
}

bool land_check_sight(State state, Point from, Point to, const PieceSet *ignored, Error *err)
{
    const Box bounds = box_including(box_around(from, 0), to);
    FOR_EACH_GROUP (id, state) {
        if (piece_set_has(ignored, id) || !group_is_near(state, id, bounds)) {
            continue;
        }
        const Shape base = state_base(state, id);
        if (line_enters(&base, from, to)) {
            return refuse(err, "D-MIS-3", "%s is in the line of fire.", state_name(state, id));
        }
    }
    FOR_EACH_FEATURE (wood, state) {
        if (land_of(state, wood) == LAND_WOOD && !feature_covers(wood, from) &&
            !feature_covers(wood, to) && line_enters(&wood->shape, from, to)) {
            return refuse(err, "D-MIS-3", "A wood is in the line of fire.");
        }
    }
    return true;
}

bool land_gives_cover(State state, Point from, Point to)
{
    FOR_EACH_FEATURE (wood, state) {
        if (land_of(state, wood) == LAND_WOOD && feature_covers(wood, to)) {
            return true;
        }
    }
    double fraction = 0;
    return land_between(state, from, to, &fraction) && fraction > 0.5;
}

static Point eye_of(State state, Sighting sighting, PieceSet *ignored)
{
    piece_set_add(ignored, sighting.piece);
    return sighting.piece ? state_at(state, sighting.piece) : sighting.at;
}

Sight land_sight(State state, Sighting from, Sighting to)
{
    PieceSet ends = {0};
    const Point eye = eye_of(state, from, &ends);
    const Point mark = eye_of(state, to, &ends);
    if (!land_check_sight(state, eye, mark, &ends, NULL)) {
        return SIGHT_BLOCKED;
    }
    return land_gives_cover(state, eye, mark) ? SIGHT_COVER : SIGHT_CLEAR;
}

void land_describe(const Setup *setup, const Feature *feature, Card *card)
{
    static const char *const NAMES[LAND_COUNT] = {"open ground", "rough ground", "a wood",
                                                  "a minor obstacle", "a major obstacle"};
    const Charts *charts = &host_of(setup)->charts;
    const Land land = land_of((State){setup, NULL}, feature);
    TEXT_COPY(card->subtitle, NAMES[land]);
    if (land == LAND_OPEN) {
        card_add_line(card, "Moving", "D-MOV-1", "no hindrance");
    } else if (land == LAND_ROUGH || land == LAND_WOOD) {
        card_add_line(card, "Moving", "D-MOV-4", "-%d on each die", charts->rough_per_die);
    } else {
        card_add_line(card, "Crossing", "D-MOV-4", "the %s die is lost",
                      land == LAND_MAJOR ? "highest" : "lowest");
        card_add_line(card, "Stopping", "D-MOV-5",
                      "a group that cannot get clear of it halts at it");
        card_add_line(card, "Melee", "D-MEL-6", "a charge across it hits on %d+",
                      charts->across_hits_on);
        card_add_line(card, "Arrows", "D-MIS-3", "need %d+ against those behind it",
                      charts->cover_hits_on);
    }
    if (land == LAND_WOOD) {
        card_add_line(card, "Sight", "D-MIS-3", "into it and out, but not through");
        card_add_line(card, "Arrows", "D-MIS-3", "need %d+ against those in it",
                      charts->cover_hits_on);
    }
}
