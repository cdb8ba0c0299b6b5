#include "bot/mordheim/raid/lurking.h"

#include "bot/mordheim/footwork.h"
#include "scenarios/wine_and_dash/intruders.h"
#include "scenarios/wine_and_dash/raid.h"

enum { MAIN_BODY = 1, RUNNERS = 2, DECOY = 3 };
/* A decoy stops this far from its barrel, since revealing the last marker frees the reserve. */
enum { DECOY_STANDOFF = 2 * LENGTH_INCH };

/* The last on the roster, who are the cheapest, are the runners. */
bool lurking_make_groups(const Dilemma *dilemma, Choice *choice)
{
    const PieceSet warband = raid_waiting(dilemma->state, ATTACKER);
    const int size = piece_set_count(&warband);
    const int runners = size / 2;
    const int main_body = int_min(GROUP_MOST, runners < 2 ? size : size - runners);
    int rank = 0;
    FOR_EACH_PIECE (id, &warband) {
        const int overflow = rank < main_body + GROUP_MOST ? RUNNERS : DECOY;
        const int number = rank++ < main_body ? MAIN_BODY : overflow;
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
    return state_on_table(state, raid_marker(state, index))
               ? raid->group_size[raid->markers[index].number - 1]
               : 0;
}

static double approach(State state, int marker, int barrel)
{
    const PieceId id = raid_barrel(state, barrel);
    return state_on_table(state, id) ? state_gap(state, raid_marker(state, marker), id)
                                     : state.setup->table.width;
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
    const bool is_decoy = hidden_behind(state, index) == 0;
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
