#include "bot/dux/manoeuvre.h"

#include <stdlib.h>

#include "bot/dux/mission.h"
#include "bot/dux/search.h"
#include "geometry/angle.h"
#include "rules/dux/deck.h"
#include "rules/dux/land.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"
#include "rules/dux/zone.h"

static const double LEAVING_WORTH = 30;
static const double HOMESICKNESS = 3;
static const Length LEAST_MOVE = LENGTH_INCH / 2, SHORT_MOVE = 5 * LENGTH_INCH;
static const Length TWO_MOVES = 26 * LENGTH_INCH;
static const double DANGER_WORTH_AN_ORDER = 0.5;
static const Angle SLIGHT_TURN = 25 * ANGLE_DEGREE;

enum { USUAL_WHEEL = 45, RESTLESS_AFTER = 3 };

static const char *reason_for(const Search *search, Merit merit)
{
    const double progress = merit.progress - search->staying.progress;
    const double promise = merit.promise - search->staying.promise;
    const double relief = search->staying.danger - merit.danger;
    if (merit.cohesion - search->staying.cohesion > fmax(progress, fmax(promise, relief))) {
        return "It should keep near a noble who can give it orders.";
    }
    if (progress >= fmax(promise, relief)) {
        return search->stance->mission.why;
    }
    if (relief > promise) {
        return "It is safer there, if the enemy charges.";
    }
    return search->stance->may_charge ? "From there it threatens a good charge."
                                      : "From there it should have a shot.";
}

/* Returns how far the unit could go on that bearing. */
static double try_bearing(const Search *search, const Bearing *bearing)
{
    March march;
    if (!march_plan(search->state, bearing, &march, NULL)) {
        return 0;
    }
    const bool leaves = march.end == MARCH_OFF_TABLE;
    if (march.end == MARCH_INTO_CONTACT || (leaves && !search->stance->mission.leaves) ||
        (!leaves && march_stop(&march, INFINITY) < LEAST_MOVE)) {
        return march.length;
    }
    const double chance = outlook_chance(search->stance->outlook, march.gait, march.length);
    Merit merit = search_expect_short(search, &march, 1 - chance);
    if (chance > 0) {
        merit_add(&merit,
                  leaves ? (Merit){.progress = LEAVING_WORTH}
                         : search_merit_of_roll(search, &march, march.length),
                  chance);
    }
    Action action = search_order(search, "move", NO_PIECE);
    if (bearing->keeps_shot) {
        action_add_word(&action, "shoot");
    }
    if (bearing->turns_at_end) {
        action_add_number(&action, angle_to_degrees(bearing->facing));
    }
    action_add_point(&action, point_along(search->pose.at, march.track.direction, bearing->length));
    search_propose(search, action, merit, reason_for(search, merit));
    return march.length;
}

/* The way that it would best face at `at`; or `heading`, if any will do. */
static Angle facing_at(const Search *search, Point at, Angle heading)
{
    const Mission *mission = &search->stance->mission;
    if (mission->holds && point_distance(at, mission->goal) < SHORT_MOVE) {
        return mission->facing;
    }
    return search->nearest && search->stance->may_charge && !mission->leaves
               ? angle_of(vec_sub(search->nearest->block.centre, vec_of(at)))
               : heading;
}

static double try_length(const Search *search, Angle heading, double length)
{
    Bearing bearing = {search->stance->band, heading, length, .keeps_shot = search->keeps_shot};
    const double reached = try_bearing(search, &bearing);
    bearing.facing =
        facing_at(search, point_along(search->pose.at, angle_direction(heading), reached), heading);
    const Angle tolerated = search->stance->mission.holds ? SLIGHT_TURN / 2 : 3 * SLIGHT_TURN;
    if (reached >= LEAST_MOVE && abs(angle_between(heading, bearing.facing)) > tolerated) {
        bearing.turns_at_end = true;
        try_bearing(search, &bearing);
    }
    return reached;
}

/* As far as wanted, and then less far, which may keep it out of reach or clear of bad going. */
static void try_heading(const Search *search, Angle heading, double length)
{
    const double reached = try_length(search, angle_normal(heading), length);
    const double shorter = fmin(SHORT_MOVE, reached / 2);
    if (shorter >= 2 * LEAST_MOVE) {
        try_length(search, angle_normal(heading), shorter);
    }
}

static void try_turning(const Search *search)
{
    const Band *band = &search->stance->band;
    const Angle facing = facing_at(search, search->pose.at, search->pose.heading);
    const Angle turn = angle_between(search->pose.heading, facing);
    const bool wheels = band_closed(search->state, band);
    const int degrees = wheels ? int_clamp(turn / ANGLE_DEGREE, -USUAL_WHEEL, USUAL_WHEEL)
                               : angle_to_degrees(facing);
    Pose end;
    if (abs(turn) < SLIGHT_TURN / 2) {
        return;
    }
    if (wheels) {
        end = turning_wheeled(search->state, band, degrees);
    } else if (!march_check_turn(search->state, band, degrees * ANGLE_DEGREE, &end, NULL)) {
        return;
    }
    Action action = search_order(search, wheels ? "wheel" : "turn", NO_PIECE);
    action_add_number(&action, degrees);
    search_propose(search, action, stance_merit(search->stance, end),
                   "It should have its front to the enemy.");
}

/* Archers with no shot from here may have one after moving. */
static bool would_keep_shot(const Search *search)
{
    const Band *band = &search->stance->band;
    const Outlook *outlook = search->stance->outlook;
    const Length near = inches(charts_of(search->state)->bow_range) + SHORT_MOVE;
    bool any = false;
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        any = any || vec_length(vec_sub(foe->block.centre, vec_of(search->pose.at))) < near;
    }
    return any && group_arm(search->state, band->members[0]) == ARM_MISSILE &&
           orders_check(search->state, band, ORDER_SHOOT, NULL);
}

static void try_ways_out(const Search *search, const PieceSet *holders, double length)
{
    FOR_EACH_PIECE (holder, holders) {
        Angle ways[ZONE_WAYS_OUT];
        zone_ways_out(search->state, &search->stance->band, holder, ways);
        for (int i = 0; i < ZONE_WAYS_OUT; i++) {
            try_heading(search, ways[i], length);
        }
    }
}

/* On a slant, it takes a far longer move to get clear of an obstacle. */
static void try_crossing_squarely(const Search *search, double length)
{
    const Point goal = search->stance->mission.goal;
    double fraction = 0;
    const Feature *obstacle = land_between(search->state, goal, search->pose.at, &fraction);
    for (int i = 0; obstacle && i < shape_edge_count(&obstacle->shape); i++) {
        const Segment edge = shape_edge(&obstacle->shape, i);
        const Vec across = vec_right(vec_sub(edge.to, edge.from));
        const bool forward = vec_dot(across, vec_from_to(search->pose.at, goal)) > 0;
        Span span;
        if (segment_span(segment_of(goal, search->pose.at), edge, 1, &span)) {
            try_heading(search, angle_of(vec_scale(across, forward ? 1 : -1)), length);
        }
    }
}

/* As a leftover it can make the same move for nothing, and after the enemy's cards. */
static bool had_better_wait(const Search *search)
{
    const Outlook *outlook = search->stance->outlook;
    const Band *band = &search->stance->band;
    bool watched = false;
    for (const Foe *foe = outlook->foes; foe < outlook->foes + outlook->foe_count; foe++) {
        watched |= foe->imminent && foe->menace > 0 &&
                   vec_length(vec_sub(foe->block.centre, vec_of(search->pose.at))) < TWO_MOVES;
    }
    return watched && search->staying.danger < DANGER_WORTH_AN_ORDER &&
           !search->stance->mission.leaves &&
           is_noble(search->state, deck_card_up(search->state)) &&
           !orders_underway(search->state, band);
}

/* Late in a game, a leftover with somewhere to go has let its chance to charge go by. */
static double restlessness_of(const Stance *stance)
{
    const State state = stance->outlook->state;
    const Mission *mission = &stance->mission;
    const bool has_errand = !point_equal(mission->goal, band_pose(state, &stance->band).at);
    return has_errand && !mission->holds && !deck_card_up(state) &&
                   group_arm(state, stance->band.members[0]) == ARM_MELEE
               ? mission_impatience(state, RESTLESS_AFTER) + (mission->leaves ? HOMESICKNESS : 0)
               : 0;
}

void manoeuvre_move(Stance *stance, Idea *best)
{
    const State state = stance->outlook->state;
    if (!orders_check(state, &stance->band, ORDER_MOVE, NULL)) {
        return;
    }
    Search search = search_from(stance, best);
    if (had_better_wait(&search)) {
        return;
    }
    search.keeps_shot = would_keep_shot(&search);
    search.restlessness = restlessness_of(stance);
    const Vec way = vec_from_to(search.pose.at, stance->mission.goal);
    const double most = inches(march_best_roll(state, &stance->band));
    const double length = fmin(most, fmax(vec_length(way), SHORT_MOVE));
    const PieceSet holders = zone_holders(state, &stance->band);
    try_turning(&search);
    if (most < LEAST_MOVE) {
        return;
    }
    if (piece_set_count(&holders) > 0) {
        try_ways_out(&search, &holders, most);
        return;
    }
    try_heading(&search, search.pose.heading, length);
    if (band_closed(state, &stance->band)) {
        return;
    }
    if (vec_length(way) >= LEAST_MOVE) {
        try_heading(&search, angle_of(way), fmin(most, vec_length(way)));
        try_crossing_squarely(&search, length);
    }
    /* The wider a detour, the more it takes to make one worth looking at. */
    for (int width = 1; width <= 4 && (width == 1 || search.nearest || !best->choice.why);
         width *= 2) {
        try_heading(&search, angle_of(way) + width * SLIGHT_TURN, length);
        try_heading(&search, angle_of(way) - width * SLIGHT_TURN, length);
    }
    /* Hemmed in, it may have room only to turn about. */
    if (!best->choice.why) {
        try_heading(&search, search.pose.heading + ANGLE_FULL_TURN / 2, SHORT_MOVE);
    }
    if (search.nearest && search.staying.danger > LEAST_GAIN) {
        try_heading(&search,
                    angle_of(vec_sub(vec_of(search.pose.at), search.nearest->block.centre)), most);
    }
}
