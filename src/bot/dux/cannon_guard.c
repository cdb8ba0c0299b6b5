/* The defender in Take the Cannon!: fire, stand before the guns, and fall on whoever comes near. */
#include <stdlib.h>

#include "bot/dux/doctrines.h"
#include "bot/dux/mission.h"
#include "bot/dux/muster.h"
#include "bot/dux/worth.h"
#include "rules/dux/deck.h"
#include "rules/dux/land.h"
#include "rules/dux/noble.h"
#include "rules/dux/steps.h"
#include "scenarios/take_the_cannon/guns.h"
#include "scenarios/take_the_cannon/outcome.h"

/* After so many turns it goes out to settle the matter, unless a turn limit will do that. */
enum { PATIENCE = 7 };
static const double CREW_PRIZE = 9, RAIDER_PRIZE = 8;
/* For an enemy at a gun. It falls to nothing at ALARM_DISTANCE. */
static const double INTRUDER_PRIZE = 6;
static const Length ALARM_DISTANCE = 16 * LENGTH_INCH, INTRUDING = 10 * LENGTH_INCH;
static const Length POST_AHEAD = 5 * LENGTH_INCH, FLANK_POST = 5 * LENGTH_INCH;
static const Length POINT_BLANK = 12 * LENGTH_INCH;
static const double POST_PULL = 0.35, CREW_PULL = 2;
/* Between targets that are about as good, the generator chooses. */
static const double WHIM = 0.1;
/* With this many times the enemy's strength, it need not wait behind the earthwork. */
static const double UPPER_HAND = 1.8;

/* Of those that still have crews; NULL if none has. */
static const Emplacement *nearest_gun(State state, Point at)
{
    const Emplacement *nearest = NULL;
    FOR_EACH_GUN (gun, state) {
        if (gun_state(state, gun) != GUN_OUT &&
            (!nearest || point_distance(at, gun->at) < point_distance(at, nearest->at))) {
            nearest = gun;
        }
    }
    return nearest;
}

static double prize_of_attacker(State state, PieceId id)
{
    const Emplacement *gun = nearest_gun(state, state_at(state, id));
    if (!gun) {
        return outcome_is_raider(state, id) ? RAIDER_PRIZE : 0;
    }
    const double nearness = 1 - point_distance(gun->at, state_at(state, id)) / ALARM_DISTANCE;
    return group_arm(state, id) == ARM_MELEE ? INTRUDER_PRIZE * fmax(0, nearness) : 0;
}

static void appraise(Outlook *outlook)
{
    const State state = outlook->state;
    FOR_EACH_GROUP (id, state) {
        outlook->prizes[id] = state_side(state, id) == ATTACKER ? prize_of_attacker(state, id)
                              : gun_of(state, id)               ? CREW_PRIZE
                                                                : 0;
    }
    outlook->daring =
        outcome_all_guns_out(state) ? RAIDER_PRIZE : mission_impatience(state, 2 * PATIENCE);
}

/* Lining the obstacle in front of the gun, or with none just in front of its crew. */
static Point post_before(State state, const Emplacement *gun, PieceId group)
{
    const Length depth = state_info(state, group)->footprint.depth;
    double fraction = 0;
    if (land_between(state, (Point){gun->at.x, gun->at.y - POST_AHEAD}, gun->at, &fraction)) {
        return (Point){gun->at.x, gun->at.y - (Length)((1 - fraction) * POST_AHEAD) + depth / 2};
    }
    return (Point){gun->at.x, gun->at.y - depth};
}

/* Near a gun, and past its defences or round them. */
static bool is_intruding(State state, const Foe *foe)
{
    const Point at = point_nearest(foe->block.centre);
    const Emplacement *gun = nearest_gun(state, at);
    double fraction = 0;
    return point_distance(at, gun->at) < INTRUDING &&
           (at.y > gun->at.y || !land_between(state, at, gun->at, &fraction));
}

/* Those at the guard's own gun; or those at any, if its own is in no danger. */
static PieceSet intruders_for(const Outlook *outlook, const Emplacement *gun)
{
    const State state = outlook->state;
    PieceSet own = {0}, all = {0};
    bool threatened = false;
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        const Point at = point_nearest(foe->block.centre);
        const bool here = nearest_gun(state, at) == gun;
        threatened |= here && foe->menace > 0 && point_distance(at, gun->at) < ALARM_DISTANCE;
        if (is_intruding(state, foe)) {
            piece_set_add(here ? &own : &all, foe->band.members[0]);
        }
    }
    return threatened || piece_set_count(&own) > 0 ? own : all;
}

static Mission serve(State state, const Emplacement *gun)
{
    const bool returns = !gun_is_served(state, gun);
    return (Mission){returns ? siege_crew_pose(works_of(state), gun).at
                             : state_at(state, gun->crew),
                     CREW_PULL, .why = "A crew must be at its gun to load and fire it."};
}

static Mission stand_guard(State state, const Band *band, const Emplacement *gun)
{
    const PieceId first = band->members[0];
    const Point at = band_pose(state, band).at;
    if (group_arm(state, first) == ARM_MISSILE) {
        return (Mission){at, POST_PULL,
                         .why = "Archers keep near the guns, and let the enemy come."};
    }
    const Point post = post_before(state, gun, first);
    const bool in_line = abs(at.x - post.x) <= FLANK_POST + LENGTH_INCH;
    return (Mission){{in_line ? at.x : post.x, post.y},
                     POST_PULL,
                     .holds = true,
                     .facing = muster_facing(state, DEFENDER),
                     .why = "Its post is in front of a gun."};
}

static Mission mission(Outlook *outlook, const Band *band)
{
    const State state = outlook->state;
    const Emplacement *gun = nearest_gun(state, band_pose(state, band).at);
    if (gun_of(state, band->members[0])) {
        return serve(state, gun_of(state, band->members[0]));
    }
    if (!gun) {
        return mission_attack(outlook, band, NULL);
    }
    const PieceSet intruders = intruders_for(outlook, gun);
    if (piece_set_count(&intruders) > 0) {
        return mission_attack(outlook, band, &intruders);
    }
    const bool sallies =
        (game_turn(state.game) > PATIENCE && !setup_turn_limit(state.setup)) ||
        worth_of_side(state, DEFENDER) > UPPER_HAND * worth_of_side(state, ATTACKER);
    return sallies ? mission_attack(outlook, band, NULL) : stand_guard(state, band, gun);
}

/* How far to the right of the middle of its noble's groups, when they stand side by side. */
static Length place_in_command(State state, PieceId group)
{
    Length width = 0, place = 0;
    FOR_EACH_GROUP (id, state) {
        if (state_side(state, id) == DEFENDER && !gun_of(state, id) &&
            entry_of(state, id)->commander == entry_of(state, group)->commander) {
            const Length own = state_info(state, id)->footprint.width;
            place = id == group ? width + own / 2 : place;
            width += own;
        }
    }
    return place - width / 2;
}

/* The nobles take a gun each. Any more stand on its inner side, and the archers on its outer. */
static Pose station(const Outlook *outlook, int layout, PieceId group)
{
    const State state = outlook->state;
    const Works *works = works_of(state);
    const PieceId commander = entry_of(state, group)->commander;
    int rank = commander ? 0 : layout / 2;
    for (PieceId id = 1; id < commander; id++) {
        rank += is_noble(state, id) && state_side(state, id) == DEFENDER;
    }
    const Emplacement *gun = &works->guns[(rank + layout) % works->gun_count];
    const Length inward = gun->at.x < state.setup->table.width / 2 ? FLANK_POST : -FLANK_POST;
    Point post = post_before(state, gun, group);
    post.x += place_in_command(state, group);
    if (!commander || rank >= works->gun_count) {
        post.x += commander ? inward : -inward;
    }
    return (Pose){post, 0, muster_facing(state, DEFENDER)};
}

/* Shock that is dealt far off is rallied before it matters, so a last shot waits for the assault.
 */
static bool saves_its_shot(const Outlook *outlook, const Emplacement *gun)
{
    const State state = outlook->state;
    const int turn = game_turn(state.game);
    bool saves =
        turn > 0 && turn <= PATIENCE && turn != setup_turn_limit(state.setup) &&
        siege_of(state)->guns[gun->crew].fired + 1 == setup_option(state.setup, "max_shots");
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        saves = saves && (foe->menace <= 0 ||
                          vec_length(vec_sub(foe->block.centre, vec_of(gun->at))) > POINT_BLANK);
    }
    return saves;
}

static bool fire(const Outlook *outlook, Choice *choice)
{
    const State state = outlook->state;
    Idea best = {.gain = -1};
    FOR_EACH_GUN (gun, state) {
        const PieceSet targets =
            saves_its_shot(outlook, gun) ? (PieceSet){0} : guns_targets(state, gun);
        FOR_EACH_PIECE (target, &targets) {
            const Volley volley = guns_volley(state, gun, target);
            const double whim = random_between(outlook->dilemma->random, 1 - WHIM, 1 + WHIM);
            idea_consider(
                outlook, &best,
                (Idea){{action_new("fire", gun->piece, target),
                        volley.targets.count > 1 ? "The shot shakes a whole formation."
                                                 : "That is among the best targets in sight."},
                       whim * worth_of_volley(outlook, &volley)});
        }
    }
    *choice = best.choice;
    return best.choice.why != NULL;
}

static bool special(Outlook *outlook, Choice *choice)
{
    const State state = outlook->state;
    if (step_is(state, &PURSUIT_STEP)) {
        *choice =
            choice_usual(outlook->dilemma, "Stopping the raiders would still make it a draw.");
        return true;
    }
    const bool guns_turn = step_is(state, &OPENING_SHOTS_STEP) ||
                           (step_is(state, &DUX_ORDERS_STEP) && gun_of(state, deck_card_up(state)));
    return guns_turn && fire(outlook, choice);
}

const Doctrine CANNON_GUARD = {appraise, mission, station, special};
