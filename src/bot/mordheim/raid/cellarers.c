/* The defender in Wine and Dash: barrels far from the edges, and the reserve across the way out. */

#include "bot/mordheim/raid/sides.h"
#include "geometry/angle.h"
#include "rules/mordheim/phases.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static const double BLOCK_PULL = 0.02;
static const double WATCH_PULL = 0.01;
/* The share of his reserve that he keeps for raiders who are still hidden, against theirs. */
static const double KEPT_BACK = 0.6;
/* A sentry looks under a marker if they hide no more than this many each. */
static const double SAFE_TO_SPOT = 1.4;
static const double URGENT_PULL = 0.06;
static const double CARRIED_NEED = 4; /* as so many raiders */
static const double CROWDING = 0.3;   /* in turns, for each friend who is nearer to a carrier */
enum {
    POSTS = 12,
    WATCH_RING = 10 * LENGTH_INCH,
    BLOCK_AHEAD = 8 * LENGTH_INCH,
    CHASE_PACE = 6 * LENGTH_INCH,
    WAY_WIDTH = 5 * LENGTH_INCH,
    BARREL_TRIES = 48,
    BARREL_SHIFT = 5 * LENGTH_INCH,

    POST_OFFSET = 2 * LENGTH_INCH,
    NEAR_ENOUGH = LENGTH_INCH
};

static Action place_action(PieceId id, Point at)
{
    Action action = action_new("place", id, NO_PIECE);
    action_add_point(&action, at);
    return action;
}

/* Each barrel that is still where the rules laid it goes deeper in, if a few tries find a spot. */
static bool place_barrels(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const Table *table = &state.setup->table;
    Game laid = *state.game;
    barrels_lay_out(&(Play){.setup = state.setup, .game = &laid});
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId barrel = raid_barrel(state, i);
        const Point start = state_at(state, barrel);
        Length deepest = getaway_depth(table, start);
        const Length before = deepest;
        for (int n = 0; n < BARREL_TRIES && point_equal(start, laid.pieces[barrel].pose.at); n++) {
            const Vec way = angle_direction(random_below(dilemma->random, ANGLE_FULL_TURN));
            const Point at = point_along(start, way, random_below(dilemma->random, BARREL_SHIFT));
            if (getaway_depth(table, at) > deepest &&
                choice_take(dilemma, place_action(barrel, at),
                            "The farther from an edge, the longer the carry.", choice)) {
                deepest = getaway_depth(table, at);
            }
        }
        if (deepest > before) {
            return true;
        }
    }
    return false;
}

/* The nearest such piece to a spot, or NO_PIECE. */
static PieceId nearest_of_kind(State state, Point at, PieceKind kind, Side side)
{
    PieceId nearest = NO_PIECE;
    double least = INFINITY;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const double distance = point_distance(at, state_at(state, id));
        if (state_info(state, id)->kind == kind && state_side(state, id) == side &&
            state_on_table(state, id) && distance < least) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

/* The spot about the middle of the table where a group is least likely to appear beside him. */
static Point safest_post(State state)
{
    Point best = table_centre(&state.setup->table);
    double most = 0;
    for (int i = 0; i < POSTS; i++) {
        const Point post = point_along(table_centre(&state.setup->table),
                                       angle_direction(i * ANGLE_FULL_TURN / POSTS), WATCH_RING);
        double room = INFINITY;
        for (PieceId id = raid_barrel(state, 0); id < raid_marker(state, MARKER_COUNT); id++) {
            room = state_on_table(state, id) ? fmin(room, point_distance(post, state_at(state, id)))
                                             : room;
        }
        if (room > most) {
            most = room;
            best = post;
        }
    }
    return best;
}

/* Both by the safest barrel: alone, a sentry is only the first of the warband's losses. */
static bool post_sentries(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const Point refuge = safest_post(state);
    const Point barrel = state_at(state, nearest_of_kind(state, refuge, PIECE_ITEM, SIDE_NONE));
    Angle bearing = angle_of(vec_from_to(barrel, refuge));
    FOR_EACH_PIECE (id, &dilemma->prompt->ready) {
        const Point post = point_along(barrel, angle_direction(bearing), POST_OFFSET);
        bearing = angle_normal(bearing + ANGLE_FULL_TURN / 8);
        if (point_distance(post, state_at(state, id)) > NEAR_ENOUGH &&
            choice_take(dilemma, place_action(id, post),
                        "Stand together, away from the markers' paths.", choice)) {
            return true;
        }
    }
    return false;
}

static Point nearest_exit(const Table *table, Point at)
{
    return table_edge_point(table, table_nearest_edge(table, at), at, 0);
}

/* The raiders about a barrel, less the guards along its way out who are not among `entering`. */
static double need_at(State state, PieceId barrel, const PieceSet *entering)
{
    const Point at = state_at(state, barrel);
    const Segment way = segment_of(at, nearest_exit(&state.setup->table, at));
    double need = state_on_table(state, barrel) ? 0 : CARRIED_NEED;
    FOR_EACH_WARRIOR (id, state) {
        if (state_on_table(state, id) && !piece_set_has(entering, id) &&
            sqrt(segment_distance_squared(way, vec_of(state_at(state, id)))) < WAY_WIDTH) {
            need += state_side(state, id) == ATTACKER ? 1 : -1;
        }
    }
    return need;
}

static Point neediest_exit(State state, const PieceSet *entering)
{
    PieceId neediest = NO_PIECE;
    double most = -INFINITY;
    for (int i = 0; i < BARREL_COUNT; i++) {
        const double need = need_at(state, raid_barrel(state, i), entering);
        if (need > most) {
            most = need;
            neediest = raid_barrel(state, i);
        }
    }
    return nearest_exit(&state.setup->table, state_at(state, neediest));
}

static bool bring_on_reserves(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const PieceSet *entering = &dilemma->prompt->ready;
    const PieceSet waiting = raid_waiting(state, DEFENDER);
    const int count = piece_set_count(entering);
    const double hidden = (double)getaway_lurkers(state) / rout_losses(state, ATTACKER).size;
    const int kept = (int)(KEPT_BACK * hidden * (count + piece_set_count(&waiting)));
    PieceId last = NO_PIECE;
    FOR_EACH_PIECE (id, entering) {
        last = id;
    }
    if (count > 1 && piece_set_count(&waiting) < kept) {
        return choice_take(dilemma, action_new("withdraw", last, NO_PIECE),
                           "Keep some back for the raiders who are still hidden.", choice);
    }

    Action enter = action_new("enter", NO_PIECE, NO_PIECE);
    action_add_point(&enter, neediest_exit(state, entering));
    Game after = *state.game;
    return play_apply(&(Play){.setup = state.setup, .game = &after}, &enter, NULL) &&
           (!last ||
            point_distance(after.pieces[last].pose.at, state_at(state, last)) > NEAR_ENOUGH) &&
           choice_take(dilemma, enter, "Come on across the barrel's shortest way out.", choice);
}

static bool own_steps(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    return (step_is(state, &BARRELS_STEP) && place_barrels(dilemma, choice)) ||
           (step_is(state, &SENTRIES_STEP) && post_sentries(dilemma, choice)) ||
           (step_is(state, &RESERVES_STEP) && bring_on_reserves(dilemma, choice));
}

static Duty keep_watch(State state, PieceId id)
{
    const Point at = state_at(state, id);
    const PieceId marker = nearest_of_kind(state, at, PIECE_MARKER, ATTACKER);
    if (marker && getaway_lurkers(state) <= SAFE_TO_SPOT * raid_markers_left(state)) {
        return (Duty){.goal = state_place(state, marker),
                      .slack = 2 * LENGTH_INCH,
                      .pull = WATCH_PULL,
                      .caution = 1,
                      .why = "Find out what the marker hides."};
    }
    /* A group that he walks into may charge at once; one that finds him may not (WD-12). */
    const Point post = safest_post(state);
    const double clearance = inches(warrior_profile(state, id).initiative + 2);
    return (Duty){.goal = {post, 0},
                  .reserved = marker && segment_distance_squared(segment_of(at, post),
                                                                 vec_of(state_at(state, marker))) <
                                            clearance * clearance,
                  .slack = 2 * LENGTH_INCH,
                  .pull = WATCH_PULL,
                  .caution = 1,
                  .why = "Keep watch from where no marker can pounce."};
}

static int guards_nearer(State state, PieceId id, PieceId carrier)
{
    const double own = point_distance(state_at(state, id), state_at(state, carrier));
    int count = 0;
    FOR_EACH_WARRIOR (other, state) {
        count += state_side(state, other) == DEFENDER && warrior_steady(state, other) &&
                 point_distance(state_at(state, other), state_at(state, carrier)) < own;
    }
    return count;
}

/* The carrier who is near and has least far to go, or NO_PIECE. */
static PieceId quarry_of(State state, PieceId id)
{
    PieceId quarry = NO_PIECE;
    double least = INFINITY;
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId carrier = state.game->pieces[raid_barrel(state, i)].carrier;
        const double turns = carrier ? getaway_turns(state, carrier) +
                                           state_gap(state, id, carrier) / CHASE_PACE +
                                           CROWDING * guards_nearer(state, id, carrier)
                                     : INFINITY;
        if (turns < least) {
            least = turns;
            quarry = carrier;
        }
    }
    return quarry;
}

static Duty duty(State state, PieceId id)
{
    const PieceId carrier = quarry_of(state, id);
    if (!carrier) {
        return nearest_of_kind(state, state_at(state, id), PIECE_FIGURE, ATTACKER)
                   ? knowhow_fight(state, id)
                   : keep_watch(state, id);
    }
    const Point at = state_at(state, carrier);
    const Point exit = getaway_exit(state, at);
    const double lead = warrior_standing_opponents(state, carrier) ? 0 : BLOCK_AHEAD;
    return (Duty){.goal = {point_along(at, vec_unit(vec_from_to(at, exit)),
                                       fmin(lead, point_distance(at, exit))),
                           0},
                  .slack = 3 * LENGTH_INCH,
                  .pull = BLOCK_PULL + URGENT_PULL * getaway_bounty(state, carrier),
                  .caution = 1,
                  .why = "Get between the barrel and the edge."};
}

const Knowhow CELLARERS = {
    .own_steps = own_steps, .prudence = 1.65, .duty = duty, .bounty = getaway_bounty};
