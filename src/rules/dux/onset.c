#include "rules/dux/onset.h"

#include "geometry/angle.h"
#include "rules/dux/land.h"

/* A unit that squares up shares at least this much of an edge with its enemy. */
static const double LEAST_FRONTAGE = LENGTH_INCH / 2.0;

/* The heading of one who faces the side of `enemy` that `charger` touches. */
static Angle facing_its_side(State state, Block charger, PieceId enemy)
{
    const Block target = group_block(state, enemy);
    const Vec local = block_local(target, charger.centre);
    const double to_flank =
        fabs(local.x) - target.half.x - block_extent(charger, vec_right(target.ahead));
    const double to_end = fabs(local.y) - target.half.y - block_extent(charger, target.ahead);
    const Angle quarter = ANGLE_FULL_TURN / 4;
    const Angle turn = to_flank > to_end + BLOCK_SLACK ? (local.x > 0 ? -quarter : quarter)
                                                       : (local.y > 0 ? 2 * quarter : 0);
    return angle_normal(state_pose(state, enemy).heading + turn);
}

static Pose squared(State state, const Band *band, Pose touching, PieceId enemy)
{
    const Block charger = band_block(state, band, touching);
    const Block target = group_block(state, enemy);
    const Angle heading = facing_its_side(state, charger, enemy);
    const Vec ahead = angle_direction(heading);
    const Vec right = vec_right(ahead);
    const double most = charger.half.x + block_extent(target, right) - LEAST_FRONTAGE;
    const double aside =
        fmax(-most, fmin(most, vec_dot(vec_sub(charger.centre, target.centre), right)));
    const Vec offset = vec_sub(vec_scale(right, aside),
                               vec_scale(ahead, charger.half.y + block_extent(target, ahead)));
    return (Pose){point_nearest(vec_add(target.centre, offset)), 0, heading};
}

bool onset_touches(State state, Block member, PieceId enemy)
{
    if (!blocks_touch(member, group_block(state, enemy), FRAY_CONTACT)) {
        return false;
    }
    const Shape mine = block_shape(member);
    const Shape theirs = state_base(state, enemy);
    return shape_gap(&mine, &theirs) <= FRAY_CONTACT;
}

static Block member_block(State state, const Band *band, Pose pose, PieceId member)
{
    const Band alone = band_alone(member);
    return band_block(state, &alone, band_member_pose(state, band, pose, member));
}

static PieceSet enemies_touched(State state, const Band *band, Pose pose)
{
    const Box reach = box_grow(block_bounds(band_block(state, band, pose)), FRAY_CONTACT);
    PieceSet touched = {0};
    FOR_EACH_GROUP (other, state) {
        FOR_EACH_MEMBER (id, band) {
            if (group_is_enemy(state, id, other) && group_is_near(state, other, reach) &&
                onset_touches(state, member_block(state, band, pose, id), other)) {
                piece_set_add(&touched, other);
            }
        }
    }
    return touched;
}

static bool has_room(State state, const Band *band, Pose pose, bool may_straddle)
{
    const Block block = band_block(state, band, pose);
    return !land_occupant(state, band, block) &&
           block_is_within(block, table_box(&state.setup->table)) &&
           (may_straddle || !land_astride(state, block));
}

/* Standing astride an obstacle is the last resort. Without it, a group that stood a little way
 * behind one could never be charged from the front. */
bool onset_place(State state, const Band *band, Pose touching, PieceId enemy, Pose *contact,
                 PieceSet *struck)
{
    const Pose poses[] = {squared(state, band, touching, enemy), touching};
    for (int may_straddle = 0; may_straddle <= 1; may_straddle++) {
        for (int i = 0; i < COUNT_OF(poses); i++) {
            *contact = poses[i];
            *struck = enemies_touched(state, band, *contact);
            if (piece_set_has(struck, enemy) && has_room(state, band, *contact, may_straddle)) {
                return true;
            }
        }
    }
    return false;
}

Aspect onset_aspect(Block block, Point from)
{
    const double ahead = block_local(block, vec_of(from)).y + LENGTH_EPSILON;
    if (ahead < -block.half.y) {
        return ASPECT_REAR;
    }
    return ahead < block.half.y ? ASPECT_FLANK : ASPECT_FRONT;
}

void onset_outflank(Play *play, PieceId target, Aspect aspect)
{
    const State state = play_state(play);
    const Band formation = band_of(state, target);
    company_to_change(play, target)->flanked = true;
    band_form(play, &formation, false);
    group_add_shock(play, target, aspect == ASPECT_REAR ? charts_of(state)->rear_shock : 0);
}

Aspect onset_engage(Play *play, const Band *band, Pose from, const PieceSet *struck)
{
    const State state = play_state(play);
    Aspect worst = ASPECT_FRONT;
    FOR_EACH_PIECE (target, struck) {
        Aspect aspect = ASPECT_FRONT;
        FOR_EACH_MEMBER (id, band) {
            if (!group_fit(state, id) || !group_fit(state, target) ||
                !onset_touches(state, group_block(state, id), target)) {
                continue;
            }
            double fraction = 0;
            group_engage(play, id, target);
            if (land_between(state, state_at(state, id), state_at(state, target), &fraction)) {
                piece_set_add(&company_to_change(play, id)->across, target);
            }
            const Aspect its = onset_aspect(group_block(state, target),
                                            band_member_pose(state, band, from, id).at);
            aspect = its > aspect ? its : aspect;
        }
        if (aspect != ASPECT_FRONT) {
            onset_outflank(play, target, aspect);
        }
        worst = aspect > worst ? aspect : worst;
    }
    return worst;
}
