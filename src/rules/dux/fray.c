#include "rules/dux/fray.h"

PieceId group_after(State state, PieceId id)
{
    while (++id <= state.setup->piece_count) {
        if (is_group(state, id) && state_on_table(state, id)) {
            return id;
        }
    }
    return NO_PIECE;
}

static PieceId next_of_side(State state, const PieceSet *set, Side side, PieceId after)
{
    do {
        after = piece_set_next(set, after);
    } while (after && state_side(state, after) != side);
    return after;
}

PieceId fray_next_to_roll(State state, const PieceSet *set, PieceId after)
{
    const Side active = state.game->active;
    const Side side = after ? state_side(state, after) : active;
    const PieceId next = next_of_side(state, set, side, after);
    return next || side != active ? next : next_of_side(state, set, side_other(active), NO_PIECE);
}

int fray_morale(State state, Side side)
{
    return int_max(0, host_of(state.setup)->morale[side] - fray_of(state)->morale_lost[side]);
}

Arm group_arm(State state, PieceId id)
{
    return entry_of(state, id)->type->arm;
}

int group_figures(State state, PieceId id)
{
    return entry_of(state, id)->figures - company_of(state, id)->lost;
}

Block group_block(State state, PieceId id)
{
    const Footprint size = state_info(state, id)->footprint;
    return block_at(state_at(state, id), size.width, size.depth, state_pose(state, id).heading);
}

bool group_is_near(State state, PieceId id, Box box)
{
    const Footprint size = state_info(state, id)->footprint;
    return box_overlaps(box, box_around(state_at(state, id), (size.width + size.depth) / 2));
}

PieceId group_under(State state, Point at)
{
    FOR_EACH_GROUP (id, state) {
        if (vec_length(vec_sub(block_nearest(group_block(state, id), vec_of(at)), vec_of(at))) <
            1) {
            return id;
        }
    }
    return NO_PIECE;
}

bool group_fit(State state, PieceId id)
{
    return is_group(state, id) && state_on_table(state, id) && !company_of(state, id)->broken;
}

bool group_locked(State state, PieceId id)
{
    return piece_set_count(&company_of(state, id)->foes) > 0;
}

bool group_has_excess(State state, PieceId id)
{
    return company_of(state, id)->shock > group_figures(state, id);
}

bool group_is_enemy(State state, PieceId id, PieceId other)
{
    return is_group(state, other) && state_on_table(state, other) &&
           state_side(state, other) != state_side(state, id);
}

PieceId group_noble(State state, PieceId id)
{
    for (PieceId noble = 1; noble <= state.setup->piece_count; noble++) {
        if (state.game->pieces[noble].carrier == id) {
            return noble;
        }
    }
    return NO_PIECE;
}

void group_add_shock(Play *play, PieceId id, int shock)
{
    Company *group = company_to_change(play, id);
    group->shock = int_clamp(group->shock + shock, 0, MOST_SHOCK);
}

void group_engage(Play *play, PieceId a, PieceId b)
{
    piece_set_add(&company_to_change(play, a)->foes, b);
    piece_set_add(&company_to_change(play, b)->foes, a);
}

static void forget_foe(Company *group, PieceId foe)
{
    piece_set_remove(&group->foes, foe);
    piece_set_remove(&group->across, foe);
    group->flanked = group->flanked && piece_set_count(&group->foes) > 0;
}

static void part(Play *play, PieceId a, PieceId b)
{
    forget_foe(company_to_change(play, a), b);
    forget_foe(company_to_change(play, b), a);
}

void group_disengage(Play *play, PieceId id)
{
    const PieceSet foes = company_of(play_state(play), id)->foes;
    FOR_EACH_PIECE (foe, &foes) {
        part(play, id, foe);
    }
}

void group_lose_touch(Play *play, PieceId id)
{
    const State state = play_state(play);
    const PieceSet foes = company_of(state, id)->foes;
    FOR_EACH_PIECE (foe, &foes) {
        if (state_gap(state, id, foe) > FRAY_CONTACT) {
            part(play, id, foe);
        }
    }
}
