#include "rules/mordheim/footing.h"

#include "base/text.h"
#include "core/floors.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/scenery.h"

/* The least gap that is not contact. */
enum { CLEAR_OF_FOE = CONTACT_SLACK + 1 };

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

const Feature *footing_feature(State state, const Obstacle *obstacle)
{
    return &state.setup->table.features[-obstacle->tag];
}

bool footing_is_brink(State state, const Obstacle *obstacle)
{
    return !footing_piece(obstacle) && footing_feature(state, obstacle)->kind == TERRAIN_FLOOR;
}

/* One mover's share of a survey. */
typedef struct {
    State state;
    Party party;
    PieceId mover;
    Point shift; /* from him to the lead */
    Footing footing;
    Length level;
} Survey;

static void add_terrain(const Survey *survey, Ground *ground)
{
    const Table *table = &survey->state.setup->table;
    for (int i = 0; i < table->feature_count; i++) {
        const Going going = scenery_going_at(&table->features[i], survey->level);
        const bool slows = going == GOING_DIFFICULT || going == GOING_VERY_DIFFICULT;
        if (going == GOING_OPEN || (slows && survey->footing == FOOTING_GLIDE)) {
            continue;
        }
        Obstacle obstacle = {.shape = shape_moved(&table->features[i].shape, survey->shift),
                             .tag = -i};
        if (slows) {
            obstacle.kind = OBSTACLE_SLOW;
            obstacle.rate = going == GOING_DIFFICULT ? 2 : 4;
        } else {
            obstacle.kind = going == GOING_IMPASSABLE ? OBSTACLE_SOLID : OBSTACLE_HURDLE;
            obstacle.clearance = state_radius(survey->state, survey->mover);
        }
        ground_add(ground, &obstacle);
    }
}

static void add_brinks(const Survey *survey, Ground *ground)
{
    Brinks found;
    floors_brinks(&survey->state.setup->table, survey->level,
                  box_around((Point){0, 0}, LENGTH_LIMIT), &found);
    for (int i = 0; i < found.count; i++) {
        const Brink *brink = &found.brinks[i];
        const Point ends[] = {point_add(brink->from, survey->shift),
                              point_add(brink->to, survey->shift)};
        ground_add(ground, &(Obstacle){.shape = shape_chain(ends, COUNT_OF(ends), 0),
                                       .kind = OBSTACLE_SOLID,
                                       .clearance = BRINK_CLEARANCE,
                                       .tag = -brink->feature});
    }
}

static void add_bases(const Survey *survey, Ground *ground)
{
    const State state = survey->state;
    const Length radius = state_radius(state, survey->mover);
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (id == survey->party.lead || id == survey->party.partner || !state_on_table(state, id) ||
            state_info(state, id)->kind == PIECE_ITEM || state_level(state, id) != survey->level) {
            continue;
        }
        const bool shunned = survey->footing == FOOTING_FLIGHT &&
                             warrior_is_enemy(state, survey->mover, id) &&
                             state_gap(state, survey->mover, id) > inches(1);
        const Shape shape = state_base(state, id);
        Obstacle base = {.shape = shape_moved(&shape, survey->shift),
                         .kind = OBSTACLE_SOLID,
                         .clearance = radius + (shunned ? inches(1) : 0),
                         .tag = id};
        ground_add(ground, &base);
        if (survey->footing != FOOTING_CHARGE && footing_is_foe(state, survey->mover, id)) {
            base.kind = OBSTACLE_HURDLE;
            base.clearance = radius + CLEAR_OF_FOE;
            ground_add(ground, &base);
        }
    }
}

/* A table has no more features and brinks on one level than it may have features in all. */
_Static_assert(2 * (TABLE_MAX_FEATURES + MAX_WARRIORS + WARBAND_MAX_WARRIORS + 6) <=
                   GROUND_MAX_OBSTACLES,
               "a pair's obstacles must fit, with room for a scenario's markers");

void footing_survey(State state, Party party, Footing footing, Length level, Ground *ground)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    const Length radius = state_radius(state, party.lead);
    const bool may_leave = footing != FOOTING_CHARGE && hooks->may_leave_table &&
                           hooks->may_leave_table(state, party.lead);
    ground_begin(ground, box_grow(table_box(&state.setup->table), may_leave ? radius : -radius));
    FOR_EACH_MOVER (mover, party) {
        const Point shift = point_sub(state_at(state, party.lead), state_at(state, mover));
        const Survey survey = {state, party, mover, shift, footing, level};
        add_terrain(&survey, ground);
        add_bases(&survey, ground);
        if (level > 0) {
            add_brinks(&survey, ground);
        }
    }
}

bool footing_refuse_terrain(const Feature *feature, bool astride, Error *err)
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
    if (footing_is_brink(state, obstacle)) {
        return refuse(err, "M-JUMP-1", "The floor ends there.");
    }
    if (!piece) {
        return footing_refuse_terrain(footing_feature(state, obstacle),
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
    if (!floors_hold(table, pose_place(pose))) {
        return refuse(err, "M-MOVE-5", "There is no floor there at a height of %s.",
                      length_label(pose.level, table_shown_unit(table)).text);
    }
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        const bool overlaps = !length_at_least(footing_distance(feature, at, radius), radius);
        const Going going = overlaps ? scenery_going_at(feature, pose.level) : GOING_OPEN;
        if (going >= GOING_LOW_BARRIER) {
            return footing_refuse_terrain(feature, going == GOING_LOW_BARRIER, err);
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
        if (!length_at_least(gap, CLEAR_OF_FOE) && footing_is_foe(state, id, other)) {
            return refuse(err, rule, "That would touch %s, an enemy.", state_name(state, other));
        }
    }
    return true;
}
