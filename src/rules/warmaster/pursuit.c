#include "rules/warmaster/pursuit.h"

#include <string.h>

#include "rules/warmaster/country.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/support.h"

static bool check_mobile(State state, UnitId unit, const char *rule, Error *err)
{
    const Status *status = status_of(state, unit);
    const char *name = state_name(state, unit);
    if (is_kind(state, unit, TROOP_ARTILLERY)) {
        return refuse(err, "W-ART-1", "Artillery never pursues or advances.");
    }
    if (status->immobile || status->turn.frozen || status->turn.wandering) {
        return refuse(err, status->immobile ? "W-ARM-6" : "W-MON-2", "%s will not move.", name);
    }
    return country_unit_shelter(state, unit) != SHELTER_FORTIFIED ||
           refuse(err, rule, "%s is fortified, and stays so.", name);
}

static bool left_a_village(State state, UnitId unit)
{
    FOR_EACH_STAND (id, state, unit) {
        if (country_at(state, COUNTRY_VILLAGE, vec_of(stand_start(state, id).at))) {
            return true;
        }
    }
    return false;
}

static bool check_quarry(State state, UnitId unit, UnitId enemy, Error *err)
{
    const bool mounted =
        is_kind(state, enemy, TROOP_CAVALRY) || is_kind(state, enemy, TROOP_CHARIOT);
    const bool outpaced = (mounted && is_kind(state, unit, TROOP_INFANTRY)) ||
                          (unit_flies(state, enemy) && !unit_flies(state, unit));
    if (outpaced && !status_of(state, unit)->bout.pounced && !left_a_village(state, enemy)) {
        return refuse(err, "W-COM-12", "%s is too quick for %s to pursue.",
                      state_name(state, enemy), state_name(state, unit));
    }
    return unit_sees_unit(state, unit, (Eye){.through_woods = true}, enemy) ||
           refuse(err, "W-COM-13", "%s cannot see %s.", state_name(state, unit),
                  state_name(state, enemy));
}

static void take_places(Pursuit *pursuit, const Layout *layout, const Way *ways)
{
    pursuit->layout = *layout;
    memcpy(pursuit->ways, ways, sizeof pursuit->ways);
}

bool pursuit_plan(State state, UnitId unit, const PieceSet *quarry, Pursuit *pursuit, Error *err)
{
    if (!check_mobile(state, unit, "W-COM-12", err)) {
        return false;
    }
    pursuit->leeway = unit_full_pace(state, unit);
    pursuit->supports = false;
    error_set(err, ERR_REFUSED, "W-COM-13", "No enemy that retreated is within its reach.");
    Neighbours near;
    PieceSet allowed = {0};
    unit_neighbours(state, unit, enemy_of(state, unit), pursuit->leeway, &near);
    for (int i = 0; i < near.count; i++) {
        if (piece_set_has(quarry, near.units[i]) && check_quarry(state, unit, near.units[i], err)) {
            piece_set_add(&allowed, near.units[i]);
        }
    }
    if (pursuit_draw_up(state, unit, &allowed, pursuit)) {
        return true;
    }
    /* Going ahead into support comes before a long way round, which the stands of a second rank
     * would otherwise take. */
    Support support;
    if (support_plan_pursuit(state, unit, &support)) {
        take_places(pursuit, &support.layout, support.ways);
        pursuit->supports = true;
        return true;
    }
    for (int i = 0; i < near.count; i++) {
        Assault assault;
        if (piece_set_has(&allowed, near.units[i]) &&
            assault_plan(state, (Onset){unit, near.units[i], pursuit->leeway, true}, &assault,
                         err)) {
            take_places(pursuit, &assault.layout, assault.ways);
            return true;
        }
    }
    return false;
}

bool pursuit_plan_advance(State state, UnitId unit, Assault *assault, Error *err)
{
    if (!check_mobile(state, unit, "W-COM-17", err)) {
        return false;
    }
    if (status_of(state, unit)->turn.advanced || status_of(state, unit)->engaged) {
        return refuse(err, "W-COM-17", "%s has advanced once already, or is engaged.",
                      state_name(state, unit));
    }
    const Length leeway = int_min(WAR_NEAR, assault_leeway(state, unit));
    Neighbours near;
    unit_neighbours(state, unit, enemy_of(state, unit), leeway, &near);
    for (int i = 0; i < near.count; i++) {
        if (assault_plan(state, (Onset){unit, near.units[i], leeway, false}, assault, NULL)) {
            return true;
        }
    }
    return refuse(err, "W-COM-17", "%s can reach no enemy that it sees within %s.",
                  state_name(state, unit), state_length(state, leeway).text);
}
