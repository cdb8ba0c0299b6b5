#include "rules/mordheim/battle.h"

#include "geometry/angle.h"
#include "rules/mordheim/bonus.h"
#include "rules/mordheim/hooks.h"

const char *condition_name(Condition condition)
{
    static const char *const names[CONDITION_COUNT] = {"standing", "knocked down", "stunned",
                                                       "out of action"};
    return names[condition];
}

Profile warrior_profile(State state, PieceId id)
{
    const Bonuses bonuses = bonuses_on(state, id, (Occasion){0});
    return bonus_profile(state, id, &bonuses);
}

TraitSet warrior_traits(State state, PieceId id)
{
    TraitSet traits = sheet_of(state, id)->traits;
    for (int index = 0; enchantment_at(state, index); index++) {
        const Enchantment *held = enchantment_at(state, index);
        const Ability *ability = held->bearer == id ? enchantment_ability(state, held) : NULL;
        traits |= ability ? ability->traits : 0;
    }
    return traits;
}

Side warrior_side(State state, PieceId id)
{
    const Side own = state_side(state, id);
    return is_warrior(state, id) && warrior_has(state, id, TRAIT_LURED) ? side_other(own) : own;
}

bool warrior_laden(State state, PieceId id)
{
    for (PieceId piece = 1; piece <= state.setup->piece_count; piece++) {
        if (state.game->pieces[piece].carrier == id) {
            return true;
        }
    }
    return false;
}

bool warrior_present(State state, PieceId id)
{
    return state_on_table(state, warrior_rides(state, id) ? state.game->pieces[id].carrier : id);
}

bool warrior_commanded(State state, PieceId id)
{
    return is_warrior(state, id) && warrior_present(state, id) &&
           warrior_side(state, id) == game_decider(state.game);
}

bool warrior_heartens(State state, PieceId id)
{
    return warrior_steady(state, id) || (warrior_rides(state, id) && warrior_present(state, id));
}

bool warrior_standing(State state, PieceId id)
{
    return state_on_table(state, id) && warrior_of(state, id)->condition == STANDING;
}

bool warrior_steady(State state, PieceId id)
{
    return warrior_standing(state, id) && !warrior_of(state, id)->fleeing;
}

bool warrior_engaged(State state, PieceId id)
{
    return piece_set_next(&warrior_of(state, id)->engaged, NO_PIECE) != NO_PIECE;
}

bool warrior_lost(State state, PieceId id)
{
    return warrior_of(state, id)->condition == OUT_OF_ACTION || warrior_of(state, id)->fled;
}

bool warrior_is_enemy(State state, PieceId id, PieceId other)
{
    return is_warrior(state, other) && state_on_table(state, other) &&
           warrior_side(state, other) != warrior_side(state, id);
}

int warrior_standing_opponents(State state, PieceId id)
{
    int count = 0;
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->engaged) {
        count += warrior_standing(state, enemy);
    }
    return count;
}

Length warrior_move(State state, PieceId id)
{
    const Sheet *sheet = sheet_of(state, id);
    const bool burdened =
        sheet_item_with(sheet, ITEM_CUMBERSOME) && sheet_item_of_kind(sheet, ITEM_SHIELD);
    return inches(warrior_profile(state, id).move - (burdened ? 1 : 0));
}

void warrior_ring(State state, PieceId id, Role role, Marks *marks)
{
    marks_ring(marks, role, state_at(state, id), state_radius(state, id) + LENGTH_INCH / 4);
}

static bool check_on_table(State state, PieceId id, Error *err)
{
    if (!is_warrior(state, id)) {
        return refuse(err, "", "%s is not a warrior.", state_name(state, id));
    }
    if (warrior_rides(state, id)) {
        return refuse(err, "", "%s is aboard %s.", state_name(state, id),
                      state_name(state, state.game->pieces[id].carrier));
    }
    return state_on_table(state, id) ||
           refuse(err, "", "%s is not on the table.", state_name(state, id));
}

bool warrior_check_own(State state, PieceId id, Error *err)
{
    if (warrior_side(state, id) == side_other(game_decider(state.game))) {
        return state_side(state, id) == warrior_side(state, id)
                   ? refuse(err, "M-TURN-1", "%s belongs to the other player.",
                            state_name(state, id))
                   : refuse(err, "M-CHA-4", "%s has been lured, and obeys the other player.",
                            state_name(state, id));
    }
    return check_on_table(state, id, err);
}

static bool check_fit(State state, PieceId id, Condition worst, Error *err)
{
    const Warrior *warrior = warrior_of(state, id);
    const char *name = state_name(state, id);
    if (warrior->condition > worst) {
        return refuse(err, "M-DMG-9", "%s is %s.", name, condition_name(warrior->condition));
    }
    if (warrior->fleeing) {
        return refuse(err, "M-PSY-8", "%s is fleeing.", name);
    }
    return warrior->stupor == STUPOR_NONE ||
           refuse(err, "M-PSY-11", "%s is in a stupor this turn.", name);
}

bool warrior_check_able(State state, PieceId id, Error *err)
{
    return check_fit(state, id, STANDING, err);
}

bool warrior_check_mobile(State state, PieceId id, Error *err)
{
    return check_fit(state, id, KNOCKED_DOWN, err);
}

bool warrior_check_target(State state, PieceId id, PieceId target, Error *err)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    if ((hooks->check_target && !hooks->check_target(state, target, err)) ||
        !check_on_table(state, target, err)) {
        return false;
    }
    if (!warrior_is_enemy(state, id, target)) {
        return refuse(err, "", "%s is a friend.", state_name(state, target));
    }
    return !warrior_of(state, target)->hidden ||
           refuse(err, "M-HIDE-2", "%s is hidden.", state_name(state, target));
}

void warrior_arrive(Play *play, PieceId id, Point at)
{
    play_place(play, id, at, angle_of(vec_from_to(at, table_centre(&play->setup->table))));
    warrior_to_change(play, id)->turn.arrived = true;
    warrior_to_change(play, id)->turn.moved = true;
}

void warrior_withdraw(Play *play, PieceId id)
{
    play_remove(play, id, PRESENCE_WAITING);
    warrior_to_change(play, id)->turn.arrived = false;
    warrior_to_change(play, id)->turn.moved = false;
}

static void join(Play *play, PieceId id, PieceId enemy)
{
    Warrior *warrior = warrior_to_change(play, id);
    if (!warrior_engaged(play_state(play), id)) {
        warrior->turn.first_round = true; /* M-CC-3: a later enemy does not renew it */
    }
    warrior->hidden = false;
    piece_set_add(&warrior->engaged, enemy);
}

void warrior_engage(Play *play, PieceId id, PieceId enemy)
{
    join(play, id, enemy);
    join(play, enemy, id);
}

void warrior_disengage(Play *play, PieceId id)
{
    Warrior *warrior = warrior_to_change(play, id);
    FOR_EACH_PIECE (enemy, &warrior->engaged) {
        piece_set_remove(&warrior_to_change(play, enemy)->engaged, id);
    }
    warrior->engaged = (PieceSet){0};
}
