#include "rules/mordheim/perch.h"

#include "geometry/angle.h"
#include "rules/mordheim/footing.h"

enum { BEARINGS = 36, RING_GAP = LENGTH_INCH / 4, RINGS = 40 };

/* The `index`th of the spots on a circle, working outwards to each side from `first`. */
static Point round_about(Point centre, double radius, Angle first, int index)
{
    const Angle turn = int_zigzag(index) * (ANGLE_FULL_TURN / BEARINGS);
    return point_along(centre, angle_direction(angle_normal(first + turn)), radius);
}

/* How far the caster is from him, or how far he has come if he is the caster. */
static double reach_to(State state, PieceId id, Pose pose, PieceId caster)
{
    if (id != caster) {
        return state_gap_from(state, id, pose, caster);
    }
    const double along = point_distance(state_at(state, id), pose.at);
    const double up = pose.level - state_level(state, id);
    return sqrt(along * along + up * up);
}

bool perch_check(State state, PieceId id, Pose pose, PieceId caster, Length range, const char *rule,
                 Error *err)
{
    const Unit unit = state_unit(state);
    const double reach = reach_to(state, id, pose, caster);
    if (!length_within(reach, range)) {
        return refuse(err, rule, "That is out of range: %s of %s.",
                      length_label_under(reach, range, unit).text, length_label(range, unit).text);
    }
    return footing_check_pose(state, id, pose, rule, err);
}

bool perch_near(State state, PieceId id, Pose wish, PieceId caster, Length range, Pose *pose)
{
    const Point home = state_at(state, caster);
    const Vec away = vec_from_to(home, wish.at);
    const double rise = wish.level - state_level(state, caster);
    const double bases = id == caster ? 0 : state_radius(state, id) + state_radius(state, caster);
    const double most = sqrt(fmax(0, (double)range * range - rise * rise)) + bases - 2;
    if (!length_within(reach_to(state, id, wish, caster), range)) {
        wish.at = point_along(home, vec_unit(away), fmin(most, vec_length(away)));
    }
    *pose = wish;
    for (int ring = 0; ring < RINGS; ring++) {
        for (int i = 0; i < (ring ? BEARINGS : 1); i++) {
            pose->at = round_about(wish.at, ring * RING_GAP, angle_of(away), i);
            if (perch_check(state, id, *pose, caster, range, "", NULL)) {
                return true;
            }
        }
    }
    return false;
}

bool perch_by(State state, PieceId id, PieceId caster, Length range, Pose *pose)
{
    Pose wish = state_pose(state, caster);
    wish.level = table_level_at(&state.setup->table, wish.at, wish.level);
    return perch_near(state, id, wish, caster, range, pose);
}

static bool beside(State state, PieceId id, PieceId other, Length level, Length gap, Pose *pose)
{
    const Point centre = state_at(state, other);
    const Angle near_side = angle_of(vec_from_to(centre, state_at(state, id)));
    const Length radius = state_radius(state, id) + state_radius(state, other) + gap;
    for (int i = 0; i < BEARINGS; i++) {
        const Point at = round_about(centre, radius, near_side, i);
        *pose = (Pose){at, level, angle_of(vec_from_to(at, centre))};
        if (footing_check_pose(state, id, *pose, "", NULL)) {
            return true;
        }
    }
    return false;
}

bool perch_against(State state, PieceId id, PieceId enemy, Pose *pose)
{
    Game game = *state.game;
    game.pieces[enemy].presence = PRESENCE_WAITING; /* so that touching him is no fault */
    return beside((State){state.setup, &game}, id, enemy, state_level(state, enemy), 2, pose);
}

bool perch_apart(State state, PieceId id, PieceId other, Pose *pose)
{
    return beside(state, id, other, state_level(state, id), inches(1), pose);
}
