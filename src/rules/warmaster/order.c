#include "rules/warmaster/order.h"

#include "base/text.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/layout.h"

enum { MOST_COMMAND = 10, HERO_RANGE = 3 * WAR_NEAR };

PieceId order_commander(State state)
{
    FOR_EACH_CHARACTER (id, state, state.game->active) {
        if (status_of(state, id)->turn.orders && !status_of(state, id)->turn.finished) {
            return id;
        }
    }
    return NO_PIECE;
}

bool order_check_commander(State state, PieceId character, Error *err)
{
    if (!is_character(state, character) || !state_on_table(state, character) ||
        state_side(state, character) != state.game->active) {
        return refuse(err, "W-ORD-1", "%s is not one of your characters on the table.",
                      state_name(state, character));
    }
    return !status_of(state, character)->turn.finished ||
           refuse(err, "W-ORD-5", "%s can give no more orders this turn.",
                  state_name(state, character));
}

/* W-CHR-3 */
static double distance_to(State state, PieceId character, UnitId unit)
{
    const UnitId joined = escort_of(state, character);
    return escort_gap(state, character, unit, joined && unit_engaged(state, joined));
}

double order_range(State state, PieceId character, UnitId unit)
{
    if (unit_flies(state, unit) || is_kind(state, character, TROOP_WIZARD)) {
        return WAR_NEAR;
    }
    return is_kind(state, character, TROOP_HERO) ? HERO_RANGE : INFINITY;
}

int order_distance_penalty(double distance)
{
    return int_max(0, (int)ceil((distance - LENGTH_EPSILON) / WAR_NEAR) - 1);
}

static bool check_range(State state, PieceId character, UnitId unit, Error *err)
{
    const double range = order_range(state, character, unit);
    const double distance = isfinite(range) ? distance_to(state, character, unit) : 0;
    return length_within(distance, range) ||
           refuse(err, "W-ORD-2", "%s is %s from %s, whose orders reach it only within %s.",
                  state_name(state, unit),
                  length_label_under(distance, range, state_unit(state)).text,
                  state_name(state, character), state_length(state, range).text);
}

bool order_check_unit(State state, PieceId character, UnitId unit, Error *err)
{
    const Status *status = status_of(state, unit);
    const char *name = state_name(state, unit);
    if (status->engaged) {
        return refuse(err, "W-ORD-1", "%s is engaged in combat.", name);
    }
    if (status->confused) {
        return refuse(err, "W-CNF-1", "%s is confused.", name);
    }
    if (status->immobile) {
        return refuse(err, "W-ARM-6", "%s has broken down.", name);
    }
    if (status->turn.finished || status->turn.orders >= MOST_ORDERS) {
        return refuse(err, "W-ORD-4", "%s can take no more orders this turn.", name);
    }
    if (status->turn.orders && !status_of(state, character)->turn.orders) {
        return refuse(err, "W-ORD-4", "%s has had its orders from another character.", name);
    }
    return check_range(state, character, unit, err);
}

static bool check_pairing(State state, UnitId a, UnitId b, Error *err)
{
    if (has_quirk(state, a, QUIRK_STEAM_DRIVEN) || has_quirk(state, b, QUIRK_STEAM_DRIVEN)) {
        return refuse(err, "W-ARM-6", "A Steam Tank is never part of a brigade.");
    }
    if (has_quirk(state, a, QUIRK_GOES_WILD) != has_quirk(state, b, QUIRK_GOES_WILD)) {
        return refuse(err, "W-MON-2", "Giants brigade only with Giants.");
    }
    return status_of(state, a)->turn.orders == status_of(state, b)->turn.orders ||
           refuse(err, "W-ORD-8", "%s and %s have not had the same orders.", state_name(state, a),
                  state_name(state, b));
}

/* Spreads from the unit through those of `among` that touch, nearest ring first. */
static PieceSet spread(State state, UnitId unit, const PieceSet *among)
{
    UnitId reached[BRIGADE_MAX_UNITS] = {unit};
    PieceSet brigade = {0};
    piece_set_add(&brigade, unit);
    for (int next = 0, count = 1; next < count; next++) {
        Neighbours touching;
        unit_neighbours(state, reached[next], state_side(state, unit), WAR_ALIGNED, &touching);
        for (int i = 0; i < touching.count && count < BRIGADE_MAX_UNITS; i++) {
            if (piece_set_has(among, touching.units[i]) &&
                !piece_set_has(&brigade, touching.units[i])) {
                piece_set_add(&brigade, touching.units[i]);
                reached[count++] = touching.units[i];
            }
        }
    }
    return brigade;
}

bool order_check(State state, PieceId character, const PieceSet *units, Error *err)
{
    const UnitId first = piece_set_next(units, NO_PIECE);
    if (!order_check_commander(state, character, err)) {
        return false;
    }
    FOR_EACH_PIECE (unit, units) {
        if (!unit_check_own(state, unit, err) || !order_check_unit(state, character, unit, err) ||
            (unit != first && !check_pairing(state, first, unit, err))) {
            return false;
        }
    }
    const PieceSet brigade = spread(state, first, units);
    return piece_set_count(&brigade) == piece_set_count(units) ||
           refuse(err, "W-ORD-7", "A brigade is 2 to 4 units that touch.");
}

PieceSet order_brigade(State state, PieceId character, UnitId unit)
{
    PieceSet able = {0};
    Neighbours near;
    unit_neighbours(state, unit, state_side(state, unit),
                    (BRIGADE_MAX_UNITS - 2) * UNIT_MAX_STANDS * STAND_LONG, &near);
    for (int i = 0; i < near.count; i++) {
        if (check_pairing(state, unit, near.units[i], NULL) &&
            order_check_unit(state, character, near.units[i], NULL)) {
            piece_set_add(&able, near.units[i]);
        }
    }
    return spread(state, unit, &able);
}

static void modify(OrderNeed *need, int by, const char *cause)
{
    if (by) {
        need->need += by;
        TEXT_LIST(need->penalties, "%s %+d", cause, by);
    }
}

/* W-TER-3 */
static bool is_column_on_road(State state, UnitId unit)
{
    const Layout layout = layout_of(state, unit);
    for (int i = 0; i < layout.count; i++) {
        if (!country_at(state, COUNTRY_ROAD, vec_of(layout.poses[i].at))) {
            return false;
        }
    }
    return layout_formation(state, &layout) == FORMATION_COLUMN;
}

OrderNeed order_need(State state, PieceId character, const PieceSet *units)
{
    const Status *commander = status_of(state, character);
    if (has_charm(state, character, CHARM_CROWN) && !commander->turn.orders) {
        return (OrderNeed){MOST_COMMAND, MOST_COMMAND, true, "Crown of Command"};
    }
    double distance = 0;
    int lost = 0, blunders = 0, orders = 0;
    bool stupid = false, threatened = false, dense = false, on_road = true;
    FOR_EACH_PIECE (unit, units) {
        const Status *status = status_of(state, unit);
        Neighbours enemies;
        unit_neighbours(state, unit, enemy_of(state, unit), WAR_NEAR, &enemies);
        distance = fmax(distance, distance_to(state, character, unit));
        lost = int_max(lost, unit_stands_lost(state, unit));
        blunders = int_max(blunders, status->blunders);
        orders = status->turn.orders;
        stupid |= has_quirk(state, unit, QUIRK_STUPID);
        threatened |= enemies.count > 0;
        dense |= country_is_dense_under(state, unit) && !is_column_on_road(state, unit);
        on_road &= status->turn.on_road;
    }
    OrderNeed need = {.command = int_min(MOST_COMMAND, profile_of(state, character)->command +
                                                           commander->turn.helmed)};
    need.need = need.command;
    modify(&need, -order_distance_penalty(distance) * (stupid ? 2 : 1), "distance");
    modify(&need, -orders, orders == 1 ? "second order" : "third order");
    modify(&need, -(int)threatened, "enemy near");
    modify(&need, -(int)dense, "dense terrain");
    modify(&need, -lost, "losses");
    modify(&need, -blunders, "blunder");
    modify(&need, on_road, "road");
    need.need = int_min(need.need, MOST_COMMAND);
    return need;
}

bool order_passes(int roll, int need)
{
    return roll <= need;
}

double order_chance(int need)
{
    int passes = 0;
    for (int dice = 0; dice < 36; dice++) {
        passes += order_passes(dice / 6 + dice % 6 + 2, need);
    }
    return passes / 36.0;
}

Action order_action(State state, PieceId character, const PieceSet *units)
{
    Action action = action_new("order", character, NO_PIECE);
    FOR_EACH_PIECE (unit, units) {
        action_add_piece(&action, unit_lead(state, unit));
    }
    return action;
}

const char *order_name(State state, const PieceSet *units, char buffer[NAME_SIZE])
{
    text_format(buffer, NAME_SIZE, "a brigade of %d", piece_set_count(units));
    return piece_set_count(units) > 1 ? buffer : state_name(state, piece_set_next(units, NO_PIECE));
}
