#include "bot/dux/mission.h"

#include "bot/dux/forecast.h"
#include "geometry/angle.h"
#include "rules/dux/land.h"

static const double ATTACK_PULL = 0.3, ARCHERS_PULL = 0.15, STAYING_PULL = 0.1;
/* In choosing whom to go for. */
static const double COST_PER_INCH = 0.4, COST_PER_GUARD = 1.5;
static const Length GUARDING_DISTANCE = 7 * LENGTH_INCH;
/* It need not be fought from the front, or alone. */
static const double WORST_FIGHT_SOUGHT = 8;
static const double DARING_PER_TURN = 0.4, TURNS_PER_FALLEN = 0.3;
/* Of a bow's range: near enough to shoot, and too far to be charged. */
static const double SHOOTING_DISTANCE = 0.75;
enum { FACES = 4 };

double mission_impatience(State state, int patience)
{
    int fallen = 0;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        fallen += is_group(state, id) ? company_of(state, id)->lost : 0;
    }
    return DARING_PER_TURN * fmax(0, game_turn(state.game) - patience - fallen * TURNS_PER_FALLEN);
}

static Mission stay(State state, const Band *band)
{
    return (Mission){band_pose(state, band).at, STAYING_PULL,
                     .why = "It is in no state to attack, and keeps to its ground."};
}

static Mission shoot(const Outlook *outlook, const Band *band)
{
    const State state = outlook->state;
    const Vec at = vec_of(band_pose(state, band).at);
    Mission mission = stay(state, band);
    double least = INFINITY;
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        const Vec away = vec_sub(at, foe->block.centre);
        if (vec_length(away) < least) {
            least = vec_length(away);
            const double wanted = SHOOTING_DISTANCE * inches(charts_of(state)->bow_range);
            mission = (Mission){
                point_along(point_nearest(foe->block.centre), vec_unit(away), fmin(least, wanted)),
                ARCHERS_PULL, .why = "Archers belong within bowshot of the enemy."};
        }
    }
    return mission;
}

/* Against a face of the foe, counted clockwise from its front. */
static Pose pose_against(State state, const Band *band, const Foe *foe, int face)
{
    const Angle outward = angle_normal(state_pose(state, foe->band.members[0]).heading +
                                       face * ANGLE_FULL_TURN / FACES);
    const Vec direction = angle_direction(outward);
    const double reach = block_extent(foe->block, direction) +
                         state_info(state, band->members[0])->footprint.depth / 2.0;
    return (Pose){point_along(point_nearest(foe->block.centre), direction, reach), 0,
                  angle_normal(outward + ANGLE_FULL_TURN / 2)};
}

/* The nearest place where the unit could stand and fight the foe. False if there is none. */
static bool find_way_in(State state, const Band *band, const Foe *foe, Point *spot)
{
    const Point from = band_pose(state, band).at;
    double least = INFINITY;
    for (int face = 0; face < FACES; face++) {
        const Pose pose = pose_against(state, band, foe, face);
        const Band one = band_alone(band->members[0]);
        if (point_distance(from, pose.at) < least &&
            (land_check_room(state, band, pose, "", NULL) ||
             land_check_room(state, &one, pose, "", NULL))) {
            least = point_distance(from, pose.at);
            *spot = pose.at;
        }
    }
    return least < INFINITY;
}

/* For a gun's crew, the groups that could fall on an attacker at that spot. */
static int count_guards(const Outlook *outlook, const Foe *quarry, Point spot)
{
    int count = 0;
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        if (group_arm(outlook->state, quarry->band.members[0]) == ARM_CREW && foe->menace > 0 &&
            vec_length(vec_sub(foe->block.centre, vec_of(spot))) < GUARDING_DISTANCE) {
            count += foe->band.count;
        }
    }
    return count;
}

Mission mission_attack(Outlook *outlook, const Band *band, const PieceSet *among)
{
    const State state = outlook->state;
    if (group_arm(state, band->members[0]) == ARM_MISSILE) {
        return shoot(outlook, band);
    }
    Mission mission = stay(state, band);
    double best = -INFINITY;
    for (int i = 0; i < outlook->foe_count && outlook_fit_to_charge(state, band); i++) {
        const Foe *foe = &outlook->foes[i];
        Point spot;
        double fraction = 0;
        if ((among && !piece_set_has(among, foe->band.members[0])) ||
            !find_way_in(state, band, foe, &spot)) {
            continue;
        }
        const bool across = land_between(state, spot, point_nearest(foe->block.centre), &fraction);
        const double gain = forecast_meeting(outlook, band, &foe->band, ASPECT_FRONT, across);
        const double merit =
            gain - COST_PER_GUARD * count_guards(outlook, foe, spot) -
            COST_PER_INCH * in_inches(point_distance(band_pose(state, band).at, spot));
        if (merit > best && gain + outlook->daring > -WORST_FIGHT_SOUGHT) {
            best = merit;
            mission = (Mission){spot, ATTACK_PULL,
                                .why = group_arm(state, foe->band.members[0]) == ARM_CREW
                                           ? "It makes for a gun's crew."
                                           : "It closes on the most promising enemy."};
        }
    }
    return mission;
}
