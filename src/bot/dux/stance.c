#include "bot/dux/stance.h"

#include <stdlib.h>
#include <string.h>

#include "bot/dux/forecast.h"
#include "geometry/angle.h"
#include "rules/dux/land.h"
#include "rules/dux/noble.h"

/* The cards decide who charges first. */
static const double OWN_CHARGE_SHARE = 0.35, ENEMY_CHARGE_SHARE = 0.6;
/* The daring at which danger counts for half. */
static const double HALF_HEEDLESS = 3;
/* On the way home, every turn of waiting brings the danger back. */
static const double LEAVING_HEED = 0.35;
static const double COST_PER_INCH_ASTRAY = 0.3;
static const double INCHES_FOR_A_CROSSING = 4;
static const double COST_OF_FACING_AWAY = 2;
static const double SHOT_WORTH = 1.2;
static const Length NEAR_POST = 3 * LENGTH_INCH;

void stance_take(Stance *stance, Outlook *outlook, const Band *band)
{
    const State state = outlook->state;
    const PieceId leader = outlook_leader(state, band);
    const bool follows = group_arm(state, band->members[0]) == ARM_MELEE &&
                         !band_has(band, noble_group(state, leader));
    stance->outlook = outlook;
    stance->band = *band;
    stance->mission = outlook->doctrine->mission(outlook, band);
    stance->leader = follows ? leader : NO_PIECE;
    stance->may_charge = leader && outlook_fit_to_charge(state, band);
    memset(stance->charging, 0, (size_t)outlook->foe_count * sizeof(Meetings));
    memset(stance->charged, 0, (size_t)outlook->foe_count * sizeof(Meetings));
}

/* One side of a charge that might be made. */
typedef struct {
    const Band *band;
    Block block;
} Party;

static double expect_charge(Outlook *outlook, Party charger, Party target, const Feature *obstacle,
                            bool across, Meetings *meetings)
{
    const State state = outlook->state;
    const Vec way = vec_sub(target.block.centre, charger.block.centre);
    const double gap =
        vec_length(way) - charger.block.half.y - block_extent(target.block, vec_unit(way));
    Gait gait = {.dice = charts_of(state)->move_dice, .shock = band_shock(state, charger.band)};
    if (obstacle && !across) {
        *(land_of(state, obstacle) == LAND_MAJOR ? &gait.major : &gait.minor) = obstacle;
    }
    const double chance = outlook_chance(outlook, gait, gap);
    const Aspect aspect = onset_aspect(target.block, point_nearest(charger.block.centre));
    if (chance > 0 && !meetings->known[aspect][across]) {
        meetings->known[aspect][across] = true;
        meetings->gains[aspect][across] =
            forecast_meeting(outlook, charger.band, target.band, aspect, across);
    }
    return chance * meetings->gains[aspect][across];
}

static void weigh_charges(Stance *stance, Block block, Merit *merit)
{
    Outlook *outlook = stance->outlook;
    const State state = outlook->state;
    const Party own = {&stance->band, block};
    const Length farthest = inches(charts_of(state)->move_dice * DIE_FACES);
    for (int i = 0; i < outlook->foe_count; i++) {
        const Foe *foe = &outlook->foes[i];
        const Party other = {&foe->band, foe->block};
        const double distance = vec_length(vec_sub(foe->block.centre, block.centre));
        if (distance > farthest || (!stance->may_charge && foe->menace <= 0)) {
            continue;
        }
        double fraction = 0;
        const Feature *obstacle = land_between(state, point_nearest(block.centre),
                                               point_nearest(foe->block.centre), &fraction);
        /* Too near an obstacle for a charger to stand between, a unit lines it. */
        const double lining = 2.5 * block.half.y;
        if (stance->may_charge) {
            const bool across = obstacle && (1 - fraction) * distance < lining;
            merit->promise = fmax(merit->promise,
                                  OWN_CHARGE_SHARE * expect_charge(outlook, own, other, obstacle,
                                                                   across, &stance->charging[i]));
        }
        if (foe->menace > 0) {
            const bool across = obstacle && fraction * distance < lining;
            const double loss =
                -expect_charge(outlook, other, own, obstacle, across, &stance->charged[i]);
            const double danger = ENEMY_CHARGE_SHARE * foe->menace * fmax(0, loss);
            /* Only the first to arrive is sure to find it there. */
            merit->danger = fmax(merit->danger, danger) + fmin(merit->danger, danger) / 2;
        }
    }
}

static bool has_shot(const Stance *stance, Block block)
{
    const Outlook *outlook = stance->outlook;
    const State state = outlook->state;
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        PieceSet ends = band_set(&foe->band);
        piece_set_add(&ends, stance->band.members[0]);
        if (!foe->locked && blocks_gap(block, foe->block) <= inches(charts_of(state)->bow_range) &&
            land_check_sight(state, point_nearest(block.centre), point_nearest(foe->block.centre),
                             &ends, NULL)) {
            return true;
        }
    }
    return false;
}

Merit stance_merit(Stance *stance, Pose pose)
{
    const State state = stance->outlook->state;
    const Mission *mission = &stance->mission;
    const Block block = band_block(state, &stance->band, pose);
    const double to_go = point_distance(pose.at, mission->goal);
    Merit merit = {.progress = -mission->pull * in_inches(to_go)};
    double fraction = 0;
    if (land_between(state, pose.at, mission->goal, &fraction)) {
        merit.progress -= mission->pull * INCHES_FOR_A_CROSSING;
    }
    if (mission->holds) {
        const double turned = abs(angle_between(pose.heading, mission->facing));
        merit.progress -= COST_OF_FACING_AWAY * turned / (ANGLE_FULL_TURN / 2.0) * NEAR_POST /
                          fmax(to_go, NEAR_POST);
    }
    /* A crew is no safer anywhere else on its leash. */
    if (group_arm(state, stance->band.members[0]) != ARM_CREW) {
        weigh_charges(stance, block, &merit);
    }
    if (stance->leader && !mission->leaves) {
        const double astray = blocks_gap(block, noble_block(state, stance->leader)) -
                              noble_range(state, stance->leader);
        merit.cohesion = -COST_PER_INCH_ASTRAY * in_inches(fmax(0, astray));
        merit.promise = astray > 0 ? 0 : merit.promise;
    }
    if (group_arm(state, stance->band.members[0]) == ARM_MISSILE && has_shot(stance, block)) {
        merit.promise = SHOT_WORTH;
    }
    merit.promise = mission->leaves || mission->holds ? 0 : merit.promise;
    merit.danger *= mission->leaves ? LEAVING_HEED : 1;
    merit.danger *= HALF_HEEDLESS / (HALF_HEEDLESS + fmax(0, stance->outlook->daring));
    return merit;
}
