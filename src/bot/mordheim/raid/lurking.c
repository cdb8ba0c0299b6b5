#include "bot/mordheim/raid/lurking.h"

#include "bot/mordheim/footwork.h"
#include "bot/mordheim/raid/sides.h"
#include "scenarios/wine_and_dash/intruders.h"
#include "scenarios/wine_and_dash/raid.h"

static const double MARKER_PACE = 10 * LENGTH_INCH;
static const double CARRY_PACE = 5 * LENGTH_INCH;
/* In turns: for a guard on the barrel's way out, who stops its carriers running (M-MOVE-4); and
 * for a barrel that another group has. */
static const double GUARDED = 3.5;
static const double TAKEN = 10;
static const double GUARD_REACH = 14 * LENGTH_INCH;
static const double SECOND_WAY_OUT = 1.5; /* the reserve will come on across the first */
static const double DECOY_WEIGHT = 0.15;
static const double RUNNER_SHARE = 0.25;
enum { MAIN_BODY = 1, RUNNERS = 2, DECOY = 3 };
/* A decoy stops this far from its barrel, since revealing the last marker frees the reserve. */
enum { DECOY_STANDOFF = 2 * LENGTH_INCH };

/* The first on the roster are the runners: the leader is safer there, and wanted for rout tests. */
bool lurking_make_groups(const Dilemma *dilemma, Choice *choice)
{
    const PieceSet warband = raid_waiting(dilemma->state, ATTACKER);
    const int size = piece_set_count(&warband);
    const int runners = (int)(size * fmin(0.8, RUNNER_SHARE));
    const int main_body = int_min(GROUP_MOST, runners < 2 ? size : size - runners);
    int rank = size;
    FOR_EACH_PIECE (id, &warband) {
        const int overflow = --rank < main_body + GROUP_MOST ? RUNNERS : DECOY;
        const int number = rank < main_body ? MAIN_BODY : overflow;
        Action action = action_new("group", id, NO_PIECE);
        action_add_number(&action, number);
        if (raid_of(dilemma->state)->group[id] != number &&
            choice_take(dilemma, action, "One party draws the guards while another runs.",
                        choice)) {
            return true;
        }
    }
    *choice = choice_usual(dilemma, "The defender cannot tell which marker hides which group.");
    return true;
}

static int hidden_behind(State state, int index)
{
    const Raid *raid = raid_of(state);
    return state_on_table(state, raid_marker(state, index)) && raid->markers[index].number
               ? raid->group_size[raid->markers[index].number - 1]
               : 0;
}

static double second_depth(const Table *table, Point at)
{
    double least = INFINITY;
    for (Edge edge = 0; edge < EDGE_COUNT; edge++) {
        if (edge != table_nearest_edge(table, at)) {
            least = fmin(least, table_edge_distance(table, edge, at));
        }
    }
    return least;
}

/* The turns that the marker's errand would take, weighted by how many it hides. */
static double approach(State state, int marker, int barrel)
{
    const PieceId id = raid_barrel(state, barrel);
    const Point at = state_at(state, id);
    const Point exit = getaway_exit(state, at);
    double turns = state_gap(state, raid_marker(state, marker), id) / MARKER_PACE +
                   point_distance(at, exit) / CARRY_PACE + (state_on_table(state, id) ? 0 : TAKEN);
    turns += SECOND_WAY_OUT * second_depth(&state.setup->table, at) / CARRY_PACE;
    FOR_EACH_WARRIOR (guard, state) {
        if (state_side(state, guard) == DEFENDER && warrior_steady(state, guard)) {
            const double off = sqrt(
                segment_distance_squared(segment_of(at, exit), vec_of(state_at(state, guard))));
            turns += GUARDED * fmax(0, 1 - off / GUARD_REACH);
        }
    }
    return turns * (DECOY_WEIGHT + hidden_behind(state, marker));
}

/* Each marker has a barrel of its own, so that a decoy looks like the rest. */
static PieceId barrel_for(State state, int index)
{
    int best = 0;
    double least = INFINITY;
    for (int first = 0; first < BARREL_COUNT; first++) {
        for (int step = 1; step < BARREL_COUNT; step++) {
            double total = 0;
            for (int i = 0; i < MARKER_COUNT; i++) {
                total += state_on_table(state, raid_marker(state, i))
                             ? approach(state, i, (first + i * step) % BARREL_COUNT)
                             : 0;
            }
            if (total < least) {
                least = total;
                best = (first + index * step) % BARREL_COUNT;
            }
        }
    }
    return raid_barrel(state, best);
}

/* A die goes only to a larger group than had it, so the swapping ends. */
static bool swap_dice(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    const int *dice = raid_of(state)->dice;
    Action best = {0};
    int most = 0;
    for (int to = 0; to < MARKER_DICE; to++) {
        for (int from = 0; from < MARKER_DICE; from++) {
            if (hidden_behind(state, to / 2) > hidden_behind(state, from / 2) &&
                dice[from] - dice[to] > most) {
                most = dice[from] - dice[to];
                best = action_new("swap", NO_PIECE, NO_PIECE);
                action_add_number(&best, to + 1);
                action_add_number(&best, from + 1);
            }
        }
    }
    return most && choice_take(dilemma, best, "The best dice go to the largest group.", choice);
}

static bool move_marker(const Dilemma *dilemma, int index, Choice *choice)
{
    const State state = dilemma->state;
    const PieceId marker = raid_marker(state, index);
    const PieceId barrel = barrel_for(state, index);
    /* A hint on a shared screen does not know the numbers. */
    const bool is_decoy = raid_of(state)->markers[index].number && hidden_behind(state, index) == 0;
    Aim aim = footwork_onto(state, barrel);
    if (is_decoy && state_gap(state, marker, barrel) < DECOY_STANDOFF + LENGTH_INCH) {
        return false;
    }
    if (is_decoy) {
        const Shape base = state_base(state, barrel);
        aim = (Aim){.at = shape_beside(&base, state_at(state, marker), DECOY_STANDOFF)};
    }
    Action action = action_new("move", marker, NO_PIECE);
    return footwork_drag(state, &action, aim) &&
           choice_take(dilemma, action,
                       is_decoy ? "An empty marker keeps the guards guessing."
                                : "Make for a barrel.",
                       choice);
}

bool lurking_move(const Dilemma *dilemma, Choice *choice)
{
    const State state = dilemma->state;
    if (!raid_of(state)->dice_settled && swap_dice(dilemma, choice)) {
        return true;
    }
    /* In the order of their letters, which gives nothing away. */
    for (int i = 0; i < MARKER_COUNT; i++) {
        if (piece_set_has(&dilemma->prompt->ready, raid_marker(state, i)) &&
            move_marker(dilemma, i, choice)) {
            return true;
        }
    }
    return false;
}
