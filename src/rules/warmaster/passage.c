#include "rules/warmaster/passage.h"

#include "rules/warmaster/country.h"

static bool is_hostile(const Passage *passage, int index)
{
    return state_side(passage->state, passage->stands[index]) !=
           state_side(passage->state, passage->mover);
}

static void add_gate(Passage *passage, Segment gap, double frontage)
{
    const double width = vec_length(vec_sub(gap.to, gap.from));
    if (width >= STAND_SHORT - 2 * PASSAGE_SLACK && width <= frontage + WAR_TOUCH &&
        passage->gate_count < PASSAGE_MAX_GATES) {
        passage->gates[passage->gate_count++] = gap;
    }
}

static void gates_beside(Passage *passage, int enemy, UnitId quarry, double frontage)
{
    const State state = passage->state;
    const Point at = state_at(state, passage->stands[enemy]);
    const Block block = passage->blocks[enemy];
    for (int i = 0; i < passage->count; i++) {
        const UnitId unit = unit_of(state, passage->stands[i]);
        if ((i > enemy || !is_hostile(passage, i)) && unit != quarry &&
            unit != unit_of(state, passage->stands[enemy]) &&
            stands_may_be_within(at, state_at(state, passage->stands[i]), frontage)) {
            add_gate(passage, blocks_bridge(block, passage->blocks[i]), frontage);
        }
    }
    const Table *table = &state.setup->table;
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        if (box_overlaps(box_around(at, 2 * STAND_LONG), one->shape.bounds) &&
            country_is_closed(state, passage->mover, one)) {
            const Shape base = block_shape(block);
            Segment gap;
            shape_nearest_points(&base, &one->shape, &gap.from, &gap.to);
            add_gate(passage, gap, frontage);
        }
    }
}

void passage_survey(State state, const Layout *start, double reach, const Travel *travel,
                    Passage *passage)
{
    const PieceId mover = start->stands[0];
    const Point centre = point_nearest(layout_centre(start));
    double spread = 0;
    for (int i = 0; i < start->count; i++) {
        spread = fmax(spread, point_distance(centre, start->poses[i].at));
    }
    passage->state = state;
    passage->mover = mover;
    passage->flying = unit_flies(state, mover) && !travel->grounded;
    passage->by_road = false;
    passage->count = passage->gate_count = 0;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const UnitId unit = unit_of(state, id);
        if (unit && state_on_table(state, id) && unit != unit_of(state, mover) &&
            !piece_set_has(&travel->companions, unit) &&
            !(is_character(state, mover) && state_side(state, id) == state_side(state, mover)) &&
            stands_may_be_within(centre, state_at(state, id), reach + spread + STAND_LONG)) {
            passage->stands[passage->count] = id;
            passage->blocks[passage->count++] = stand_block(state, id);
        }
    }
    for (int i = 0; i < passage->count && !passage->flying && unit_of(state, mover); i++) {
        if (is_hostile(passage, i) && unit_of(state, passage->stands[i]) != travel->quarry) {
            gates_beside(passage, i, travel->quarry, state_info(state, mover)->footprint.width);
        }
    }
}

static bool check_country(const Passage *passage, Block from, Block to, Error *err)
{
    const Feature *closed =
        country_barrier(passage->state, passage->mover, from, to, passage->by_road);
    return !closed || refuse(err, "W-TER-1", "%s cannot enter %s.",
                             state_name(passage->state, passage->mover), closed->name);
}

bool passage_has_room(const Passage *passage, Block block, Error *err)
{
    const Point at = point_nearest(block.centre);
    if (!block_is_within(block, table_box(&passage->state.setup->table))) {
        return refuse(err, "W-MOV-6", "No unit leaves the table by choice.");
    }
    for (int i = 0; i < passage->count; i++) {
        if (stands_may_be_within(at, state_at(passage->state, passage->stands[i]), 0) &&
            blocks_overlap(block, passage->blocks[i])) {
            return refuse(err, "W-MOV-4", "%s is in the way.",
                          state_name(passage->state, passage->stands[i]));
        }
    }
    return check_country(passage, block, block, err);
}

bool passage_is_clear(const Passage *passage, Block from, Block to, Error *err)
{
    if (passage->flying) {
        return true;
    }
    const Hull hull =
        hull_swept(block_grown(from, -PASSAGE_SLACK), block_grown(to, -PASSAGE_SLACK));
    for (int i = 0; i < passage->count; i++) {
        if (hull_meets_block(&hull, passage->blocks[i])) {
            return refuse(err, "W-MOV-4", "%s is in the way.",
                          state_name(passage->state, passage->stands[i]));
        }
    }
    for (int i = 0; i < passage->gate_count; i++) {
        if (segments_cross(passage->gates[i], (Segment){from.centre, to.centre})) {
            return refuse(err, "W-MOV-5",
                          "A gap beside an enemy must be wider than the stand's front.");
        }
    }
    return check_country(passage, from, to, err);
}

PieceId passage_enemy_near(const Passage *passage, Block block, double gap)
{
    const Point at = point_nearest(block.centre);
    for (int i = 0; i < passage->count; i++) {
        if (is_hostile(passage, i) &&
            stands_may_be_within(at, state_at(passage->state, passage->stands[i]), gap) &&
            blocks_gap(block, passage->blocks[i]) <= gap) {
            return passage->stands[i];
        }
    }
    return NO_PIECE;
}
