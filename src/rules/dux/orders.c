#include "rules/dux/orders.h"

#include "rules/dux/deck.h"
#include "rules/dux/noble.h"

static bool check_own(State state, PieceId id, Side side, Error *err)
{
    if (!is_group(state, id) || !state_on_table(state, id) || state_side(state, id) != side) {
        return refuse(err, "D-ACT-1", "%s is not one of your groups on the table.",
                      state_name(state, id));
    }
    return !company_of(state, id)->broken ||
           refuse(err, "D-SHK-6", "%s is broken, and can only flee.", state_name(state, id));
}

bool orders_check_group(State state, PieceId id, Error *err)
{
    return check_own(state, id, state.game->active, err);
}

bool orders_underway(State state, const Band *band)
{
    const PieceSet *unit = &fray_of(state)->underway.unit;
    bool same = piece_set_count(unit) == band->count;
    FOR_EACH_MEMBER (id, band) {
        same = same && piece_set_has(unit, id);
    }
    return same;
}

int orders_dice_spent(State state, const Band *band)
{
    return orders_underway(state, band) ? fray_of(state)->underway.dice_spent : 0;
}

void orders_warn(State state, const Band *band, Preview *preview)
{
    const Underway *underway = &fray_of(state)->underway;
    const PieceId waiting = piece_set_next(&underway->unit, NO_PIECE);
    if (waiting && !(band && orders_underway(state, band))) {
        preview_warn(preview, "%s gives up its %s.", state_name(state, waiting),
                     underway->may_shoot ? "shot" : "move");
    }
}

bool orders_check_allegiance(State state, PieceId noble, PieceId group, Error *err)
{
    const PieceId commander = entry_of(state, group)->commander;
    return entry_of(state, noble)->is_lord || commander == noble ||
           !noble_in_play(state, commander) || noble_group(state, noble) == group ||
           refuse(err, "D-CMD-3", "%s takes orders only from %s%s.", state_name(state, group),
                  state_name(state, commander),
                  entry_of(state, commander)->is_lord ? "" : " and the Lord");
}

bool orders_check_command(State state, const Band *band, Error *err)
{
    const PieceId noble = deck_card_up(state);
    if (!noble_in_play(state, noble)) {
        return refuse(err, "D-CMD-2", "That takes a noble's initiative.");
    }
    if (fray_of(state)->initiatives == 0) {
        return refuse(err, "D-CMD-2", "%s has no initiatives left.", state_name(state, noble));
    }
    const Length range = noble_range(state, noble);
    double nearest = band_has(band, noble_group(state, noble)) ? 0 : INFINITY;
    FOR_EACH_MEMBER (id, band) {
        if (!orders_check_allegiance(state, noble, id, err)) {
            return false;
        }
        if (nearest > range) {
            nearest = fmin(nearest, noble_distance(state, noble, id));
        }
    }
    const Unit unit = state_unit(state);
    return length_within(nearest, range) ||
           refuse(err, noble_in_melee(state, noble) ? "D-CMD-3" : "D-CMD-1",
                  "%s commands within %s, and this is %s away.", state_name(state, noble),
                  length_label(range, unit).text, length_label_under(nearest, range, unit).text);
}

static bool check_authority(State state, const Band *band, Order order, Error *err)
{
    const PieceId card = deck_card_up(state);
    if (!card) {
        return order == ORDER_MOVE ||
               refuse(err, "D-ACT-3", "A leftover may only move, and not into contact.");
    }
    if (is_noble(state, card)) {
        return orders_check_command(state, band, err);
    }
    if (entry_of(state, band->members[0])->card != card) {
        return refuse(err, "D-ACT-1", "The card that is up is not for %s.",
                      band_name(state, band).text);
    }
    return order != ORDER_CHARGE || refuse(err, "D-MEL-1", "Only a noble can order a charge.");
}

static bool check_second_half(State state, const Band *band, Order order, Error *err)
{
    const Underway *underway = &fray_of(state)->underway;
    const bool moves = order == ORDER_MOVE || order == ORDER_CHARGE;
    return (moves && underway->may_move) || (order == ORDER_SHOOT && underway->may_shoot) ||
           refuse(err, "D-ACT-2", "%s has only its %s left.", band_name(state, band).text,
                  underway->may_move ? "move" : "shot");
}

bool orders_check(State state, const Band *band, Order order, Error *err)
{
    const bool underway = orders_underway(state, band);
    FOR_EACH_MEMBER (id, band) {
        if (!orders_check_group(state, id, err)) {
            return false;
        }
        if (company_of(state, id)->turn.activated && !underway) {
            return refuse(err, "D-ACT-2", "%s has already acted this turn.", state_name(state, id));
        }
    }
    if (!(underway ? check_second_half(state, band, order, err)
                   : check_authority(state, band, order, err))) {
        return false;
    }
    const bool locked = band_locked(state, band);
    return locked == (order == ORDER_FIGHT) || (locked && order == ORDER_REST) ||
           refuse(err, "D-MEL-11", "%s is %s melee.", band_name(state, band).text,
                  locked ? "locked in" : "not in a");
}

void orders_spend_initiative(Play *play)
{
    Fray *fray = fray_to_change(play);
    fray->initiatives = int_max(0, fray->initiatives - 1);
    fray->underway = (Underway){0};
}

void orders_spend(Play *play, const Band *band)
{
    if (orders_underway(play_state(play), band)) {
        fray_to_change(play)->underway = (Underway){0};
        return;
    }
    orders_spend_initiative(play);
    FOR_EACH_MEMBER (id, band) {
        company_to_change(play, id)->turn.activated = true;
    }
    if (band->count == 1) {
        band_leave(play, band->members[0]);
    }
}

void orders_leave(Play *play, const Band *band, Order order, int dice_spent)
{
    Underway *underway = &fray_to_change(play)->underway;
    underway->unit = band_set(band);
    underway->may_move = order == ORDER_MOVE;
    underway->may_shoot = order == ORDER_SHOOT;
    underway->dice_spent = dice_spent;
}

PieceSet orders_ready(State state, Side side)
{
    PieceSet ready = {0};
    FOR_EACH_GROUP (id, state) {
        const Band whole = band_of(state, id);
        const Band alone = band_alone(id);
        const Order order = group_locked(state, id) ? ORDER_FIGHT : ORDER_MOVE;
        if (state_side(state, id) == side &&
            (orders_underway(state, &whole) || orders_check(state, &whole, order, NULL) ||
             orders_check(state, &alone, order, NULL))) {
            piece_set_add(&ready, id);
        }
    }
    return ready;
}
