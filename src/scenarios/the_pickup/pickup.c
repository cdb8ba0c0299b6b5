#include "scenarios/the_pickup/pickup.h"

const char *const SEAT_NAMES[SEAT_COUNT] = {"driver", "passenger"};
const Point SEAT_PLACES[SEAT_COUNT] = {{-11 * LENGTH_MM, 2 * LENGTH_MM},
                                       {11 * LENGTH_MM, 2 * LENGTH_MM}};
const Point CARGO_PLACE = {0, 30 * LENGTH_MM};

static const char *const FATES[] = {"open", "wrecked", "escaped"};

const Field PICKUP_FIELDS[PICKUP_FIELD_COUNT] = {
    {MANY(Pickup, crew, FIELD_ARRAY), AS(FIELD_PIECE)},
    {ONE(Pickup, fate), AS_NAME(FATES)},
    {ONE(Pickup, wounds_lost), AS_INT(0, WAGON_WOUNDS)},
    {ONE(Pickup, horses_maimed), AS_INT(0, WAGON_HORSES)},
    {ONE(Pickup, wagon_moved), AS(FIELD_BOOL)},
    {ONE(Pickup, relic_lifted), AS(FIELD_BOOL)},
    {ONE(Pickup, shifted), AS(FIELD_PIECE_SET)},
    {ONE(Pickup, wounders), AS(FIELD_PIECE_SET)},
    {MANY(Pickup, stood, FIELD_PER_PIECE), AS(FIELD_POINT)},
};

bool pickup_add_pieces(Setup *setup, Error *err)
{
    static const PieceInfo relic = {.key = "relic",
                                    .name = "The Relic",
                                    .icon = "relic",
                                    .kind = PIECE_ITEM,
                                    .footprint.width = 30 * LENGTH_MM};
    static const PieceInfo wagon = {.key = "wagon",
                                    .name = "The Wagon",
                                    .icon = "wagon",
                                    .kind = PIECE_VEHICLE,
                                    .side = DEFENDER,
                                    .footprint = {WAGON_WIDTH, WAGON_LENGTH},
                                    .height = WAGON_HEIGHT};
    return setup_add_piece(setup, &relic, err) && setup_add_piece(setup, &wagon, err);
}

Seat pickup_seat_of(State state, PieceId id)
{
    Seat seat = SEAT_DRIVER;
    while (seat < SEAT_COUNT && pickup_of(state)->crew[seat] != id) {
        seat++;
    }
    return seat;
}

bool pickup_check_standing_by(State state, const char *rule, Error *err)
{
    const Pickup *pickup = pickup_of(state);
    if (!pickup_wagon_in_play(state)) {
        return refuse(err, rule, "The wagon %s.",
                      pickup->fate == FATE_WRECKED   ? "is a wreck"
                      : pickup->fate == FATE_ESCAPED ? "has left"
                                                     : "has not come yet");
    }
    if (state.game->active != DEFENDER) {
        return refuse(err, rule, "The wagon is the defender's, and this is not his turn.");
    }
    return !pickup->wagon_moved || refuse(err, rule, "The wagon has already moved this turn.");
}

static bool crew_agrees(State state)
{
    const Pickup *pickup = pickup_of(state);
    const bool on_table = state_on_table(state, pickup_wagon(state));
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        const PieceId id = pickup->crew[seat];
        if (id &&
            (!is_warrior(state, id) || state_side(state, id) != DEFENDER ||
             pickup_seat_of(state, id) != seat ||
             state.game->pieces[id].presence != (on_table ? PRESENCE_CARRIED : PRESENCE_WAITING))) {
            return false;
        }
    }
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_rides(state, id) && pickup_seat_of(state, id) == SEAT_COUNT) {
            return false;
        }
    }
    return true;
}

bool pickup_verify(State state, Error *err)
{
    const Fate fate = pickup_of(state)->fate;
    const Presence wagon = state.game->pieces[pickup_wagon(state)].presence;
    const PieceId bearer = pickup_bearer(state);
    if ((wagon == PRESENCE_GONE) != (fate == FATE_ESCAPED) || wagon == PRESENCE_CARRIED ||
        (wagon == PRESENCE_WAITING && fate != FATE_OPEN)) {
        return fail(err, ERR_BAD_INPUT, "The wagon's fate does not fit where it is.");
    }
    if (!crew_agrees(state)) {
        return fail(err, ERR_BAD_INPUT, "The wagon's crew and its seats do not agree.");
    }
    const bool held =
        is_warrior(state, bearer) ? warrior_steady(state, bearer) : pickup_loaded(state);
    return (fate == FATE_ESCAPED ? state.game->pieces[pickup_relic(state)].presence == PRESENCE_GONE
                                 : held || state_on_table(state, pickup_relic(state))) ||
           fail(err, ERR_BAD_INPUT,
                "The relic is neither on the ground, on the wagon nor held by a standing warrior.");
}
