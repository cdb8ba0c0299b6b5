#include "rules/warmaster/war.h"

UnitId war_next_unit(State state, Side side, UnitId after)
{
    const PieceId last = side ? army_of(state, side)->last : state.setup->piece_count;
    for (PieceId id = int_max(after + 1, side ? army_of(state, side)->first : 1); id <= last;
         id++) {
        if (state_on_table(state, id) && unit_of(state, id) > after) {
            return unit_of(state, id);
        }
    }
    return NO_PIECE;
}

PieceId war_next_stand(State state, UnitId unit, PieceId after)
{
    const PieceId end = unit + muster_of(state)->enlisted[unit].stand_count;
    for (PieceId id = int_max(after + 1, unit); id < end; id++) {
        if (state_on_table(state, id)) {
            return id;
        }
    }
    return NO_PIECE;
}

PieceId war_next_character(State state, Side side, PieceId after)
{
    const PieceId last = side ? army_of(state, side)->last : state.setup->piece_count;
    for (PieceId id = int_max(after + 1, side ? army_of(state, side)->first : 1); id <= last;
         id++) {
        if (is_character(state, id) && state_on_table(state, id)) {
            return id;
        }
    }
    return NO_PIECE;
}

Block stand_block_at(State state, PieceId id, Pose pose)
{
    const Footprint base = state_info(state, id)->footprint;
    const Length square = base.width * 7 / 10;
    return base.depth ? block_at(pose.at, base.width, base.depth, pose.heading)
                      : block_at(pose.at, square, square, 0);
}

Block stand_block(State state, PieceId id)
{
    return stand_block_at(state, id, state_pose(state, id));
}

Pose stand_start(State state, PieceId id)
{
    return (Pose){status_of(state, id)->from, 0, status_of(state, id)->from_heading};
}

bool stand_skirmishes(State state, PieceId stand)
{
    const Enlisted *unit = enlisted_of(state, stand);
    return unit->skirmishers && stand == unit_of(state, stand) + unit->stand_count - 1;
}

bool are_units(State state, const PieceSet *set)
{
    FOR_EACH_PIECE (id, set) {
        if (unit_of(state, id) != id) {
            return false;
        }
    }
    return true;
}

PieceId unit_lead(State state, UnitId unit)
{
    return war_next_stand(state, unit, NO_PIECE);
}

int unit_stands_left(State state, UnitId unit)
{
    int left = 0;
    for (int i = 0; i < enlisted_of(state, unit)->stand_count; i++) {
        left += state.game->pieces[unit + i].presence != PRESENCE_GONE;
    }
    return left;
}

int unit_stands_lost(State state, UnitId unit)
{
    int lost = 0;
    for (int i = 0; i < enlisted_of(state, unit)->stand_count; i++) {
        lost += state.game->pieces[unit + i].presence == PRESENCE_GONE &&
                !stand_skirmishes(state, unit + i);
    }
    return lost;
}

void unit_mark(State state, UnitId unit, PieceSet *stands)
{
    FOR_EACH_STAND (id, state, unit) {
        piece_set_add(stands, id);
    }
}

Vec unit_centre(State state, UnitId unit)
{
    Vec sum = {0};
    int count = 0;
    FOR_EACH_STAND (id, state, unit) {
        sum = vec_add(sum, vec_of(state_at(state, id)));
        count++;
    }
    return vec_scale(sum, 1.0 / int_max(count, 1));
}

bool unit_engaged(State state, UnitId unit)
{
    return status_of(state, unit)->engaged || piece_set_has(&war_of(state)->melee, unit);
}

bool unit_flies(State state, PieceId id)
{
    return has_quirk(state, id, QUIRK_FLIES);
}

bool has_charm(State state, PieceId id, Charm charm)
{
    if (enlisted_of(state, id)->charm != charm || status_of(state, id)->charm_spent) {
        return false;
    }
    return (charm != CHARM_SHIELDING && charm != CHARM_STEADFASTNESS) ||
           unit_stands_left(state, id) == enlisted_of(state, id)->stand_count;
}

Length unit_half_pace(State state, UnitId unit)
{
    if (status_of(state, unit)->immobile) {
        return 0;
    }
    return unit_flies(state, unit) ? centimetres(10) : profile_of(state, unit)->pace / 2;
}

Length unit_full_pace(State state, UnitId unit)
{
    const Status *status = status_of(state, unit);
    return status->bewildered || status->immobile ? unit_half_pace(state, unit)
                                                  : profile_of(state, unit)->pace;
}

int unit_hits(State state, UnitId unit)
{
    const Profile *profile = profile_of(state, unit);
    return (status_of(state, unit)->badly_hurt ? profile->hurt.hits : profile->hits) +
           (has_charm(state, unit, CHARM_FORTITUDE) &&
            (unit_engaged(state, unit) || status_of(state, unit)->bout.fought));
}

int unit_hits_left(State state, UnitId unit)
{
    return int_max(0, unit_stands_left(state, unit) * unit_hits(state, unit) -
                          status_of(state, unit)->hits);
}

int unit_save(State state, UnitId unit)
{
    const int armour = profile_of(state, unit)->armour;
    return (armour ? armour : 7) - has_charm(state, unit, CHARM_SHIELDING);
}

bool unit_check_own(State state, PieceId stand, Error *err)
{
    if (!unit_of(state, stand) || state_side(state, stand) != game_decider(state.game)) {
        return refuse(err, "W-TRN-1", "%s is not one of your units.", state_name(state, stand));
    }
    return unit_lead(state, unit_of(state, stand)) ||
           refuse(err, "W-TRN-1", "%s is not on the table.", state_name(state, stand));
}

double stand_gap_to_unit(State state, PieceId id, UnitId unit, PieceId *nearest)
{
    const Block block = stand_block(state, id);
    double least = INFINITY;
    FOR_EACH_STAND (other, state, unit) {
        if (!stands_may_be_within(state_at(state, id), state_at(state, other), least)) {
            continue;
        }
        const Block theirs = stand_block(state, other);
        const double gap =
            is_character(state, id)
                ? fmax(0, vec_length(vec_sub(block_nearest(theirs, block.centre), block.centre)) -
                              state_radius(state, id))
                : blocks_gap(block, theirs);
        if (gap < least - LENGTH_EPSILON) {
            least = gap;
            if (nearest) {
                *nearest = other;
            }
        }
    }
    return least;
}

Segment units_bridge(State state, UnitId from, UnitId to)
{
    PieceId mine = from, theirs = to, nearest = to;
    double least = INFINITY;
    FOR_EACH_STAND (id, state, from) {
        const double gap = stand_gap_to_unit(state, id, to, &nearest);
        if (gap < least - LENGTH_EPSILON) {
            least = gap;
            mine = id;
            theirs = nearest;
        }
    }
    /* W-GEO-6: where the closest points coincide, the centres give the line. */
    return least > WAR_TOUCH ? blocks_bridge(stand_block(state, mine), stand_block(state, theirs))
                             : segment_of(state_at(state, mine), state_at(state, theirs));
}

double units_gap(State state, UnitId a, UnitId b)
{
    double least = INFINITY;
    FOR_EACH_STAND (id, state, a) {
        least = fmin(least, stand_gap_to_unit(state, id, b, NULL));
    }
    return least;
}

static bool may_be_near(State state, PieceId id, UnitId other, double reach)
{
    const PieceId end = id + int_max(1, enlisted_of(state, id)->stand_count);
    for (PieceId mine = id; mine < end; mine++) {
        FOR_EACH_STAND (theirs, state, other) {
            if (state_on_table(state, mine) &&
                stands_may_be_within(state_at(state, mine), state_at(state, theirs), reach)) {
                return true;
            }
        }
    }
    return false;
}

void unit_neighbours(State state, PieceId id, Side side, double reach, Neighbours *found)
{
    found->count = 0;
    FOR_EACH_UNIT (other, state, side) {
        if (other == id || !may_be_near(state, id, other, reach)) {
            continue;
        }
        const double gap = is_character(state, id) ? stand_gap_to_unit(state, id, other, NULL)
                                                   : units_gap(state, id, other);
        if (!length_within(gap, reach)) {
            continue;
        }
        int at = found->count++;
        for (; at > 0 && gap < found->gaps[at - 1] - LENGTH_EPSILON; at--) {
            found->units[at] = found->units[at - 1];
            found->gaps[at] = found->gaps[at - 1];
        }
        found->units[at] = other;
        found->gaps[at] = gap;
    }
}
