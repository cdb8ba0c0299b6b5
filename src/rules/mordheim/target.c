#include "rules/mordheim/target.h"

bool target_is_prop(State state, PieceId id, Prop *prop)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    Prop unwanted;
    return !is_warrior(state, id) && hooks->prop && state_on_table(state, id) &&
           hooks->prop(state, id, prop ? prop : &unwanted);
}

bool target_is_exposed(State state, PieceId id)
{
    return is_warrior(state, id) ? state_on_table(state, id) : target_is_prop(state, id, NULL);
}

bool target_is_hostile(State state, PieceId id, PieceId other)
{
    return target_is_exposed(state, other) && warrior_side(state, other) != warrior_side(state, id);
}

PieceSet target_all(State state)
{
    PieceSet all = {0};
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (target_is_exposed(state, id)) {
            piece_set_add(&all, id);
        }
    }
    return all;
}

PieceId target_prop_touched(State state, PieceId id)
{
    for (PieceId prop = codex_of(state.setup)->warrior_count + 1; prop <= state.setup->piece_count;
         prop++) {
        if (state_on_table(state, id) && target_is_hostile(state, id, prop) &&
            gap_is_contact(state_gap(state, id, prop))) {
            return prop;
        }
    }
    return NO_PIECE;
}

bool target_is_large(State state, PieceId id)
{
    Prop prop;
    return target_is_prop(state, id, &prop) ? prop.large : warrior_has(state, id, TRAIT_LARGE);
}

int target_strength_against(State state, PieceId target, const Item *weapon, int user_strength)
{
    const bool lives = is_warrior(state, target) && !warrior_has(state, target, TRAIT_UNDEAD);
    return int_min(item_strength(weapon, user_strength) + (lives ? weapon->venom : 0),
                   PROFILE_MOST);
}

bool target_check_arc(State state, PieceId id, PieceId target, Error *err)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    return !warrior_rides(state, id) || !hooks->check_rider ||
           hooks->check_rider(state, id, target, err);
}

bool target_check(State state, PieceId id, PieceId target, Error *err)
{
    if (target_is_prop(state, target, NULL)) {
        return (target_is_hostile(state, id, target) ||
                refuse(err, "", "%s belongs to the same side.", state_name(state, target))) &&
               target_check_arc(state, id, target, err);
    }
    return warrior_check_target(state, id, target, err) && target_check_arc(state, id, target, err);
}

bool target_check_aimer(State state, PieceId id, Error *err)
{
    return (warrior_commanded(state, id) || warrior_check_own(state, id, err)) &&
           target_check_arc(state, id, NO_PIECE, err) && warrior_check_able(state, id, err);
}

Beam beam_between(State state, PieceId from, PieceId towards)
{
    Beam beam = {.from = from, .towards = towards, .path = path_from(state_at(state, from))};
    path_add(&beam.path, state_at(state, towards));
    return beam;
}

static double waist_of(State state, PieceId id)
{
    return state_level(state, id) + state_info(state, id)->height / 2.0;
}

bool beam_strikes(State state, const Beam *beam, PieceId id, double *distance)
{
    const Shape base = state_base(state, id);
    const double along = path_nearest(&beam->path, vec_of(state_at(state, id)));
    const Length margin = along < path_length(&beam->path) ? beam->half_width : 0;
    if (id == beam->from || id == state.game->pieces[beam->from].carrier || along <= 0 ||
        !target_is_exposed(state, id) || !path_first_within(&beam->path, &base, margin, distance)) {
        return false;
    }
    const double span = point_distance(state_at(state, beam->from), state_at(state, beam->towards));
    const double rise = waist_of(state, beam->towards) - waist_of(state, beam->from);
    const double height = waist_of(state, beam->from) + rise * along / fmax(span, 1);
    return length_within(fabs(height - waist_of(state, id)),
                         state_info(state, id)->height / 2.0 + beam->half_width);
}
