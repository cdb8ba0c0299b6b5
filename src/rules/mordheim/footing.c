#include "rules/mordheim/footing.h"

#include "base/text.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/scenery.h"

/* An obstacle's tag is a PieceId, or the feature's index counted down from zero. */
PieceId footing_piece(const Obstacle *obstacle)
{
    return int_max(obstacle->tag, NO_PIECE);
}

bool footing_is_foe(State state, PieceId id, PieceId other)
{
    Prop prop;
    return is_warrior(state, other) ? warrior_is_enemy(state, id, other)
                                    : prop_of(state, id, other, &prop);
}

static void add_terrain(State state, Length radius, Point shift, Footing footing, Ground *ground)
{
    const Table *table = &state.setup->table;
    for (int i = 0; i < table->feature_count; i++) {
        const Going going = scenery_going(&table->features[i]);
        const bool slows = going == GOING_DIFFICULT || going == GOING_VERY_DIFFICULT;
        if (going == GOING_OPEN || (slows && footing == FOOTING_GLIDE)) {
            continue;
        }
        Obstacle obstacle = {.shape = shape_moved(&table->features[i].shape, shift), .tag = -i};
        if (slows) {
            obstacle.kind = OBSTACLE_SLOW;
            obstacle.rate = going == GOING_DIFFICULT ? 2 : 4;
        } else {
            obstacle.kind = going == GOING_IMPASSABLE ? OBSTACLE_SOLID : OBSTACLE_HURDLE;
            obstacle.clearance = radius;
        }
        ground_add(ground, &obstacle);
    }
}

static void add_bases(State state, Party party, PieceId mover, Point shift, Footing footing,
                      Ground *ground)
{
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (id == party.lead || id == party.partner || !state_on_table(state, id) ||
            state_info(state, id)->kind == PIECE_ITEM) {
            continue;
        }
        const Shape shape = state_base(state, id);
        Obstacle base = {.shape = shape_moved(&shape, shift),
                         .kind = OBSTACLE_SOLID,
                         .clearance = state_radius(state, mover),
                         .tag = id};
        ground_add(ground, &base);
        if (footing != FOOTING_CHARGE && footing_is_foe(state, mover, id)) {
            base.kind = OBSTACLE_HURDLE;
            base.clearance += CONTACT_SLACK + 1;
            ground_add(ground, &base);
        }
    }
}

_Static_assert(2 * (TABLE_MAX_FEATURES + MAX_WARRIORS + WARBAND_MAX_WARRIORS + 6) <=
                   GROUND_MAX_OBSTACLES,
               "a pair's obstacles must fit, with room for a scenario's markers");

void footing_survey(State state, Party party, Footing footing, Ground *ground)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    const Length radius = state_radius(state, party.lead);
    const bool may_leave = footing != FOOTING_CHARGE && hooks->may_leave_table &&
                           hooks->may_leave_table(state, party.lead);
    ground_begin(ground, box_grow(table_box(&state.setup->table), may_leave ? radius : -radius));
    FOR_EACH_MOVER (mover, party) {
        const Point shift = point_sub(state_at(state, party.lead), state_at(state, mover));
        add_terrain(state, state_radius(state, mover), shift, footing, ground);
        add_bases(state, party, mover, shift, footing, ground);
    }
}

static bool refuse_terrain(const Feature *feature, bool astride, Error *err)
{
    const char *kind = TERRAIN_KIND_NAMES[feature->kind];
    const bool is_named = !text_same_name(feature->name, kind);
    return refuse(err, "M-MOVE-6", "%s %s%s.",
                  astride ? "A base cannot stop astride" : "The way is blocked by",
                  is_named ? "" : "the ", is_named ? feature->name : kind);
}

bool footing_refuse(State state, const Obstacle *obstacle, Error *err)
{
    const PieceId piece = footing_piece(obstacle);
    if (!piece) {
        return refuse_terrain(&state.setup->table.features[-obstacle->tag],
                              obstacle->kind == OBSTACLE_HURDLE, err);
    }
    if (obstacle->kind == OBSTACLE_HURDLE) {
        return refuse(err, "M-MOVE-2", "Only a charge may end touching %s.",
                      state_name(state, piece));
    }
    return refuse(err, "M-MOVE-2", "%s is in the way.", state_name(state, piece));
}

bool footing_check_path(State state, const Ground *ground, const Path *path, Error *err)
{
    for (int i = 1; i < path->count; i++) {
        if (!box_contains(ground->bounds, path->points[i])) {
            return refuse(err, "M-MOVE-2", "That goes off the table.");
        }
    }
    const Obstacle *obstacle = ground_first_block(ground, path, NULL);
    if (!obstacle) {
        obstacle = ground_occupant(ground, path_end(path));
    }
    return !obstacle || footing_refuse(state, obstacle, err);
}

bool footing_check_spot(State state, PieceId id, Point at, const char *rule, Error *err)
{
    return footing_check_pose(state, id, (Pose){.at = at}, rule, err);
}

bool footing_check_pose(State state, PieceId id, Pose pose, const char *rule, Error *err)
{
    const Table *table = &state.setup->table;
    const Length radius = state_radius(state, id);
    const Point at = pose.at;
    if (!box_contains(box_grow(table_box(table), -radius), at)) {
        return refuse(err, rule, "The whole base must be on the table.");
    }
    if (pose.level != 0 && table_level_at(table, at, pose.level) != pose.level) {
        return refuse(err, "M-MOVE-5", "There is no floor there at a height of %s.",
                      length_label(pose.level, table->unit).text);
    }
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        const Going going = scenery_going_at(feature, pose.level);
        if (going >= GOING_LOW_BARRIER &&
            !length_at_least(footing_distance(feature, at, radius), radius)) {
            return refuse_terrain(feature, going == GOING_LOW_BARRIER, err);
        }
    }
    for (PieceId other = 1; other <= state.setup->piece_count; other++) {
        if (other == id || !state_on_table(state, other) ||
            state_info(state, other)->kind == PIECE_ITEM) {
            continue;
        }
        const double gap = state_gap_from(state, id, pose, other);
        if (!length_at_least(gap, 0)) {
            return refuse(err, "M-MOVE-2", "%s is in the way.", state_name(state, other));
        }
        if (gap_is_contact(gap) && warrior_is_enemy(state, id, other)) {
            return refuse(err, rule, "That would touch %s, an enemy.", state_name(state, other));
        }
    }
    return true;
}
