#include "bot/warmaster/foraging.h"

#include "bot/warmaster/brigade.h"
#include "scenarios/escalation/forage.h"

/* The Sections that it wants. They follow from the army alone, so every decision works toward the
 * same ones. */
typedef struct {
    State state;
    Side side;
    PieceId vanguard;
    PieceId leaders[MAX_PIECES + 1]; /* by UnitId */
    int sizes[MAX_PIECES + 1];       /* by character */
} Sharing;

/* How many units he can keep on the move: a wizard's orders are weak, and do not carry. */
static int capacity_of(State state, PieceId leader)
{
    return is_kind(state, leader, TROOP_WIZARD) ? 2 : is_kind(state, leader, TROOP_HERO) ? 4 : 6;
}

static PieceId best_vanguard(State state, Side side)
{
    PieceId best = forage_of(state)->vanguards[side];
    FOR_EACH_SECTION(id, state, side)
    {
        const int ahead = capacity_of(state, id) - capacity_of(state, best);
        if (!is_kind(state, id, TROOP_GENERAL) &&
            (ahead > 0 ||
             (ahead == 0 && profile_of(state, id)->command > profile_of(state, best)->command))) {
            best = id;
        }
    }
    return best;
}

static void give(Sharing *sharing, UnitId unit, PieceId leader)
{
    sharing->sizes[sharing->leaders[unit]]--;
    sharing->leaders[unit] = leader;
    sharing->sizes[leader]++;
}

/* Of those with room for that many, the one with the most to spare; or else the General. Guns that
 * came on alone would be ridden down, so they go with the largest Section instead. */
static PieceId best_leader(const Sharing *sharing, UnitId unit, int count)
{
    const State state = sharing->state;
    PieceId best = army_of(state, sharing->side)->general;
    int most = -MAX_PIECES;
    FOR_EACH_SECTION(id, state, sharing->side)
    {
        const int size = sharing->sizes[id];
        const int claim = arm_of(state, unit) == ARM_GUNS ? size : capacity_of(state, id) - size;
        if (size + count <= SECTION_MOST_UNITS && claim > most) {
            most = claim;
            best = id;
        }
    }
    return best;
}

static int points_of(State state, const PieceSet *units)
{
    int points = 0;
    FOR_EACH_PIECE (unit, units) {
        points += enlisted_of(state, unit)->points;
    }
    return points;
}

static PieceSet take_dearest_brigade(State state, PieceSet *left)
{
    PieceSet dearest = {0};
    for (PieceSet rest = *left; piece_set_count(&rest);) {
        const PieceSet brigade = brigade_take(state, &rest);
        dearest =
            !piece_set_count(&dearest) || points_of(state, &brigade) > points_of(state, &dearest)
                ? brigade
                : dearest;
    }
    FOR_EACH_PIECE (unit, &dearest) {
        piece_set_remove(left, unit);
    }
    return dearest;
}

/* Each character must lead something, so he has a unit of the largest other Section. */
static void fill_empty(Sharing *sharing, PieceId leader)
{
    const Army *army = army_of(sharing->state, sharing->side);
    UnitId spared = NO_PIECE;
    int most = 0;
    for (UnitId unit = army->first; unit <= army->last; unit++) {
        const PieceId from = sharing->leaders[unit];
        const int size = from == sharing->vanguard ? int_min(2, sharing->sizes[from])
                                                   : 2 * sharing->sizes[from] - 1;
        /* Foot can best look after themselves. */
        const int claim = 2 * size + (from && arm_of(sharing->state, unit) <= ARM_BOWS);
        if (from && claim >= most) {
            most = claim;
            spared = unit;
        }
    }
    give(sharing, spared, leader);
}

/* The Advance Element fights alone for some turns, so it has the best brigades that it can hold.
 * The others keep whole brigades, since each Section comes on in a place of its own. */
static void plan_sections(Sharing *sharing)
{
    const State state = sharing->state;
    const Army *army = army_of(state, sharing->side);
    PieceSet left = {0};
    for (PieceId id = army->first; id <= army->last; id++) {
        if (unit_of(state, id) == id) {
            piece_set_add(&left, id);
        }
    }
    while (piece_set_count(&left)) {
        const PieceSet brigade = take_dearest_brigade(state, &left);
        const int count = piece_set_count(&brigade);
        const PieceId leader =
            sharing->sizes[sharing->vanguard] + count <= SECTION_MOST_UNITS
                ? sharing->vanguard
                : best_leader(sharing, piece_set_next(&brigade, NO_PIECE), count);
        FOR_EACH_PIECE (unit, &brigade) {
            give(sharing, unit,
                 sharing->sizes[leader] < SECTION_MOST_UNITS ? leader
                                                             : best_leader(sharing, unit, 1));
        }
    }
    FOR_EACH_SECTION(leader, state, sharing->side)
    {
        if (!sharing->sizes[leader]) {
            fill_empty(sharing, leader);
        }
    }
}

/* Puts the unit in its Section, and no other unit out of its own; so this comes to an end. */
static bool transfer(const Dilemma *dilemma, const Sharing *sharing, UnitId unit, Choice *choice)
{
    const PieceId leader = sharing->leaders[unit];
    const char *why = leader == sharing->vanguard
                          ? "The Advance Element fights alone at first, so it must be strong."
                          : "Like troops that arrive together can move as a brigade.";
    const PieceSet there = section_units(dilemma->state, leader);
    if (choice_take(dilemma, action_new("assign", unit, leader), why, choice)) {
        return true;
    }
    FOR_EACH_PIECE (other, &there) {
        if (sharing->leaders[other] != leader) {
            return choice_take(dilemma, action_new("swap", unit, other), why, choice);
        }
    }
    return false;
}

Choice foraging_choose_sections(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    const Army *army = army_of(state, dilemma->side);
    Sharing sharing = {state, dilemma->side, .vanguard = best_vanguard(state, dilemma->side)};
    Choice choice = choice_usual(dilemma, "Each Section is as it should be.");
    if (sharing.vanguard != forage_of(state)->vanguards[dilemma->side]) {
        return (Choice){action_new("lead", sharing.vanguard, NO_PIECE),
                        "The Advance Element needs the best commander that it may have."};
    }
    plan_sections(&sharing);
    for (UnitId unit = army->first; unit <= army->last; unit++) {
        if (sharing.leaders[unit] != forage_of(state)->leaders[unit] &&
            transfer(dilemma, &sharing, unit, &choice)) {
            break;
        }
    }
    return choice;
}

Choice foraging_choose_first_turn(const Dilemma *dilemma)
{
    return choice_usual(dilemma, "The first player also rolls first for his Sections.");
}

Choice foraging_choose_edge(const Dilemma *dilemma)
{
    const Offers *edges = &dilemma->prompt->offers;
    return (Choice){edges->offers[random_below(dilemma->random, edges->count)].action,
                    "Sections come on from all sides, so either edge will do."};
}
