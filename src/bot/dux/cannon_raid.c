/* The attacker in Take the Cannon!: go for the crews, and then for home. */
#include "bot/dux/doctrines.h"
#include "bot/dux/mission.h"
#include "bot/dux/muster.h"
#include "bot/dux/worth.h"
#include "scenarios/take_the_cannon/guns.h"
#include "scenarios/take_the_cannon/outcome.h"

enum { PATIENCE = 3, TURNS_FOR_A_RAID = 5, REMNANT_PART = 3 };
static const double CREW_PRIZE = 9, RAIDER_PRIZE = 4;
static const double HOME_PULL = 1, GUN_PULL = 0.4;

static bool has_raider(State state)
{
    FOR_EACH_GROUP (id, state) {
        if (outcome_is_raider(state, id)) {
            return true;
        }
    }
    return false;
}

/* Time that runs out is on the defender's side. */
static double hurry(State state)
{
    const int limit = setup_turn_limit(state.setup);
    return limit ? int_max(0, TURNS_FOR_A_RAID - (limit - game_turn(state.game))) : 0;
}

static void appraise(Outlook *outlook)
{
    const State state = outlook->state;
    FOR_EACH_GROUP (id, state) {
        outlook->prizes[id] = gun_of(state, id)              ? CREW_PRIZE
                              : outcome_is_raider(state, id) ? RAIDER_PRIZE
                                                             : 0;
    }
    outlook->daring = mission_impatience(state, PATIENCE) + hurry(state);
}

/* Without melee groups, or a noble to send them in, the raid is over. */
static bool is_spent(State state)
{
    FOR_EACH_GROUP (id, state) {
        const Band alone = band_alone(id);
        if (state_side(state, id) == ATTACKER && group_fit(state, id) &&
            group_arm(state, id) == ARM_MELEE && outlook_leader(state, &alone)) {
            return false;
        }
    }
    return !outcome_all_guns_out(state);
}

static Mission go_home(State state, const Band *band, const char *why)
{
    const Point beyond = {band_pose(state, band).at.x, -LENGTH_INCH};
    return (Mission){beyond, HOME_PULL, .leaves = true, .why = why};
}

/* So few men are more likely to cost morale than to do harm. */
static bool is_remnant(State state, const Band *band)
{
    const PieceId id = band->members[0];
    return band->count == 1 && !group_noble(state, id) &&
           group_figures(state, id) * REMNANT_PART <= entry_of(state, id)->figures;
}

static Mission mission(Outlook *outlook, const Band *band)
{
    const State state = outlook->state;
    if (outcome_has_raider(state, band)) {
        return go_home(state, band, "The guns are silent, and one group home wins the game.");
    }
    if (is_spent(state)) {
        return go_home(state, band, "Nobody is left to lead a charge, so it goes home.");
    }
    if (outcome_all_guns_out(state) && !has_raider(state)) {
        return (Mission){works_of(state)->guns[0].at, GUN_PULL,
                         .why = "Only a group that has been near a gun can win by leaving."};
    }
    if (is_remnant(state, band)) {
        return go_home(state, band, "It is too weak to fight, and leaving costs no morale.");
    }
    return mission_attack(outlook, band, NULL);
}

static Pose station(const Outlook *outlook, int layout, PieceId group)
{
    const Works *works = works_of(outlook->state);
    const Vec between = vec_between(vec_of(works->guns[0].at), vec_of(works->guns[1].at), 0.5);
    return muster_in_line(outlook->state, layout, group, point_nearest(between));
}

/* It asks to be let go only once, unless nobody is left to refuse. */
static bool special(Outlook *outlook, Choice *choice)
{
    const State state = outlook->state;
    if (!siege_of(state)->pursued_on || outlook->foe_count == 0) {
        if (choice_take(outlook->dilemma, action_new("march-home", NO_PIECE, NO_PIECE),
                        "Every gun is out, so it is time to go.", choice)) {
            return true;
        }
    }
    return is_spent(state) && outcome_now(state) == SIDE_NONE &&
           choice_take(outlook->dilemma, action_new("call-off", NO_PIECE, NO_PIECE),
                       "Nobody is left to lead a charge, and this is a draw.", choice);
}

const Doctrine CANNON_RAID = {appraise, mission, station, special};
