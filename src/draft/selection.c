#include "draft/selection.h"

#include <string.h>

#include "geometry/angle.h"

/* How far a wall or a ladder may stand out from the building that it is part of. */
enum { BUILDING_MARGIN = 3 * LENGTH_INCH / 4 };
/* One numbering for all three kinds of thing. */
enum {
    FIRST_NOTE = TABLE_MAX_FEATURES,
    FIRST_PIECE = FIRST_NOTE + PLAN_MAX_NOTES,
    THING_COUNT = FIRST_PIECE + MAX_PIECES + 1
};

static bool has(const Selection *selection, int thing)
{
    return thing < FIRST_NOTE    ? selection->features[thing]
           : thing < FIRST_PIECE ? selection->notes[thing - FIRST_NOTE]
                                 : piece_set_has(&selection->pieces, thing - FIRST_PIECE);
}

static void set(Selection *selection, int thing, bool selected)
{
    if (thing < FIRST_PIECE) {
        *(thing < FIRST_NOTE ? &selection->features[thing]
                             : &selection->notes[thing - FIRST_NOTE]) = selected;
    } else {
        (selected ? piece_set_add : piece_set_remove)(&selection->pieces, thing - FIRST_PIECE);
    }
}

/* False if there is no such thing on the table. */
static bool outline_of(const Setup *setup, int thing, Shape *shape)
{
    const PieceId id = thing - FIRST_PIECE;
    if (thing < setup->table.feature_count) {
        *shape = setup->table.features[thing].shape;
    } else if (thing >= FIRST_NOTE && thing < FIRST_NOTE + setup->plan.note_count) {
        *shape = setup->plan.notes[thing - FIRST_NOTE].shape;
    } else if (id > 0 && setup->plan.placements[id].placed) {
        *shape = footprint_shape(setup->pieces[id].footprint, setup->plan.placements[id].pose);
    } else {
        return false;
    }
    return true;
}

bool selection_next(const Selection *selection, const Setup *setup, int *at, Shape *shape)
{
    while (*at < THING_COUNT) {
        const int thing = (*at)++;
        if (has(selection, thing) && outline_of(setup, thing, shape)) {
            return true;
        }
    }
    return false;
}

int selection_count(const Selection *selection)
{
    int count = 0;
    for (int thing = 0; thing < THING_COUNT; thing++) {
        count += has(selection, thing);
    }
    return count;
}

bool selection_includes(const Selection *selection, const Selection *part)
{
    for (int thing = 0; thing < THING_COUNT; thing++) {
        if (has(part, thing) && !has(selection, thing)) {
            return false;
        }
    }
    return true;
}

void selection_toggle(Selection *selection, const Selection *part)
{
    const bool adding = !selection_includes(selection, part);
    for (int thing = 0; thing < THING_COUNT; thing++) {
        if (has(part, thing)) {
            set(selection, thing, adding);
        }
    }
}

Selection selection_of_unit(const Setup *setup, PieceId piece)
{
    Selection unit = {0};
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        if (id == piece ||
            (piece_is_stand(&setup->pieces[id]) && setup_same_unit(setup, id, piece))) {
            piece_set_add(&unit.pieces, id);
        }
    }
    return unit;
}

Selection selection_of_term(const Setup *setup, const Term *term)
{
    Selection culprits = selection_of_unit(
        setup, setup->plan.placements[term->piece].placed ? term->piece : NO_PIECE);
    memcpy(culprits.features, term->culprits, sizeof culprits.features);
    return culprits;
}

static bool belongs_to(const Feature *ruin, const Feature *part)
{
    bool inside = part == ruin || part->kind == TERRAIN_WALL || part->kind == TERRAIN_FLOOR ||
                  part->kind == TERRAIN_RUBBLE || feature_joins_levels(part) || part->level > 0;
    for (int i = 0; inside && i < part->shape.count; i++) {
        inside = shape_distance(&ruin->shape, vec_of(part->shape.points[i])) <= BUILDING_MARGIN;
    }
    return inside;
}

static void add_building(const Table *table, const Feature *part, Selection *selection)
{
    for (const Feature *ruin = table->features; ruin < table->features + table->feature_count;
         ruin++) {
        if (ruin->kind == TERRAIN_RUIN && belongs_to(ruin, part)) {
            for (int i = 0; i < table->feature_count; i++) {
                selection->features[i] |= belongs_to(ruin, &table->features[i]);
            }
            return;
        }
    }
}

/* Text is some seven pixels a letter, and the slack about as much. */
static bool touches_note(const Note *note, Probe probe)
{
    const Vec at = vec_of(probe.at), offset = vec_from_to(note_anchor(note), probe.at);
    const double to_spine = vec_length(vec_sub(shape_nearest_on_spine(&note->shape, at), at));
    const size_t letters = strlen(note->text) + (note->kind == NOTE_DIMENSION ? 4 : 0);
    return fabs(to_spine - note->shape.radius) <= probe.slack ||
           (letters && fabs(offset.y) <= 2 * probe.slack &&
            fabs(offset.x) <= (double)(letters + 3) * probe.slack / 2);
}

static bool touches(const Setup *setup, int thing, const Shape *shape, Probe probe)
{
    if (thing >= FIRST_NOTE && thing < FIRST_PIECE) {
        return touches_note(&setup->plan.notes[thing - FIRST_NOTE], probe);
    }
    const Feature *feature = thing < FIRST_NOTE ? &setup->table.features[thing] : NULL;
    return (!feature || feature_storey(feature) <= probe.ceiling) &&
           shape_distance(shape, vec_of(probe.at)) <= (shape->closed ? 0 : probe.slack / 2);
}

Selection selection_at(const Setup *setup, Probe probe, bool part)
{
    Selection found = {0};
    Shape shape;
    for (int thing = THING_COUNT - 1; thing >= 0; thing--) {
        if (!outline_of(setup, thing, &shape) || !touches(setup, thing, &shape, probe)) {
            continue;
        }
        /* A noble or a character may stand on a larger base. */
        if (thing >= FIRST_PIECE && selection_count(&found) == 0) {
            found = selection_of_unit(setup, thing - FIRST_PIECE);
        }
        if (thing >= FIRST_PIECE && !shape.closed) {
            return selection_of_unit(setup, thing - FIRST_PIECE);
        }
        if (thing < FIRST_PIECE && selection_count(&found) == 0) {
            set(&found, thing, true);
            if (thing < FIRST_NOTE && !part) {
                add_building(&setup->table, &setup->table.features[thing], &found);
            }
        }
    }
    return found;
}

Selection selection_within(const Setup *setup, Box box)
{
    Selection found = {0};
    Shape shape;
    for (int thing = 0; thing < THING_COUNT; thing++) {
        if (outline_of(setup, thing, &shape) && box_contains(box, shape.bounds.min) &&
            box_contains(box, shape.bounds.max)) {
            set(&found, thing, true);
        }
    }
    FOR_EACH_PIECE (id, &found.pieces) {
        const Selection unit = selection_of_unit(setup, id);
        piece_set_add_all(&found.pieces, &unit.pieces);
    }
    return found;
}

/* -1 unless there is just one. */
static int only_thing(const Selection *selection)
{
    int thing = 0;
    if (selection_count(selection) != 1) {
        return -1;
    }
    while (!has(selection, thing)) {
        thing++;
    }
    return thing;
}

Feature *selection_feature(const Selection *selection, Setup *setup)
{
    const int thing = only_thing(selection);
    return thing >= 0 && thing < setup->table.feature_count ? &setup->table.features[thing] : NULL;
}

Note *selection_note(const Selection *selection, Setup *setup)
{
    const int index = only_thing(selection) - FIRST_NOTE;
    return index >= 0 && index < setup->plan.note_count ? &setup->plan.notes[index] : NULL;
}

Shape *selection_shape(const Selection *selection, Setup *setup)
{
    Feature *feature = selection_feature(selection, setup);
    Note *note = selection_note(selection, setup);
    return feature ? &feature->shape : note ? &note->shape : NULL;
}

static Angle axis_of(const Selection *selection, const Setup *setup)
{
    enum { QUARTER = ANGLE_FULL_TURN / 4 };
    Vec longest = {0};
    Shape shape;
    for (int at = 0; selection_next(selection, setup, &at, &shape);) {
        for (int i = 0; shape.count <= 4 && i < shape_edge_count(&shape); i++) {
            const Vec side = vec_sub(shape_edge(&shape, i).to, shape_edge(&shape, i).from);
            longest = vec_length(side) > vec_length(longest) + LENGTH_MM ? side : longest;
        }
    }
    return (angle_of(longest) + QUARTER / 2) % QUARTER - QUARTER / 2;
}

Frame selection_frame(const Selection *selection, const Setup *setup)
{
    const Angle axis = axis_of(selection, setup);
    Box box = {0};
    bool any = false;
    Shape shape;
    for (int at = 0; selection_next(selection, setup, &at, &shape); any = true) {
        const Box upright = altered_shape(&shape, (Alteration){.turn = -axis}).bounds;
        box = any ? box_union(box, upright) : upright;
    }
    return (Frame){altered_point(box_centre(box), (Alteration){.turn = axis}), axis,
                   vec_scale(vec_from_to(box.min, box.max), 0.5)};
}

void selection_alter(const Selection *selection, Setup *setup, Alteration how, Length ceiling)
{
    Table *table = &setup->table;
    Plan *plan = &setup->plan;
    for (int i = 0; i < table->feature_count; i++) {
        if (selection->features[i]) {
            table->features[i].shape = altered_shape(&table->features[i].shape, how);
        }
    }
    for (int i = 0; i < plan->note_count; i++) {
        if (selection->notes[i]) {
            plan->notes[i].shape = altered_shape(&plan->notes[i].shape, how);
        }
    }
    how.growth = (Vec){0};
    FOR_EACH_PIECE (id, &selection->pieces) {
        Pose *pose = &plan->placements[id].pose;
        pose->at = altered_point(pose->at, how);
        pose->heading = angle_normal(pose->heading + how.turn);
        pose->level =
            setup->pieces[id].footprint.depth ? 0 : table_level_at(table, pose->at, ceiling);
    }
}

void selection_delete(Selection *selection, Setup *setup)
{
    Table *table = &setup->table;
    Plan *plan = &setup->plan;
    int features = 0, notes = 0;
    for (int i = 0; i < table->feature_count; i++) {
        table->features[features] = table->features[i];
        features += !selection->features[i];
    }
    for (int i = 0; i < plan->note_count; i++) {
        plan->notes[notes] = plan->notes[i];
        notes += !selection->notes[i];
    }
    FOR_EACH_PIECE (id, &selection->pieces) {
        plan->placements[id].placed = false;
    }
    table->feature_count = features;
    plan->note_count = notes;
    *selection = (Selection){0};
}

void selection_copy(const Selection *selection, const Setup *setup, Kit *kit)
{
    kit->feature_count = kit->note_count = 0;
    for (int i = 0; i < setup->table.feature_count; i++) {
        if (selection->features[i]) {
            kit->features[kit->feature_count++] = setup->table.features[i];
        }
    }
    for (int i = 0; i < setup->plan.note_count; i++) {
        if (selection->notes[i]) {
            kit->notes[kit->note_count++] = setup->plan.notes[i];
        }
    }
}

void selection_restack(Selection *selection, Table *table, bool to_top)
{
    const Table old = *table;
    const Selection was = *selection;
    int count = 0;
    for (int pass = 0; pass < 2; pass++) {
        const bool selected = to_top == (pass == 1);
        for (int i = 0; i < old.feature_count; i++) {
            if (was.features[i] == selected) {
                selection->features[count] = selected;
                table->features[count++] = old.features[i];
            }
        }
    }
}
