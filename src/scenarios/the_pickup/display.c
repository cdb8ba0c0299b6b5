#include "scenarios/the_pickup/display.h"

#include "base/text.h"
#include "rules/mordheim/experience.h"
#include "rules/mordheim/phases.h"
#include "scenarios/the_pickup/arrival.h"
#include "scenarios/the_pickup/aside.h"
#include "scenarios/the_pickup/bench.h"
#include "scenarios/the_pickup/deploy.h"
#include "scenarios/the_pickup/drive.h"

static void add_zones(State state, Marks *marks)
{
    const Table *table = &state.setup->table;
    if (step_is(state, &DEFENDERS_STEP)) {
        marks_ring(marks, ROLE_ZONE, table_centre(table), SQUARE_RADIUS);
    } else if (step_is(state, &ATTACKERS_STEP)) {
        const int count = marks->count;
        marks_box(marks, ROLE_ZONE, table_box(table));
        marks_box(marks, ROLE_ZONE, box_grow(table_box(table), -EDGE_ZONE_DEPTH));
        marks->marks[count + 1].kind = MARK_LOOP;
    }
    arrival_describe(state, marks);
    aside_describe(state, marks);
}

static void add_wagon(State state, Scene *scene)
{
    const Pickup *pickup = pickup_of(state);
    Token *token = scene_token(scene, pickup_wagon(state));
    if (!token) {
        return;
    }
    token->vehicle = (Vehicle){.team = {WAGON_HORSES, pickup->horses_maimed},
                               .wrecked = pickup->fate == FATE_WRECKED,
                               .seat_count = SEAT_COUNT,
                               .seats = {SEAT_PLACES[SEAT_DRIVER], SEAT_PLACES[SEAT_PASSENGER]}};
    if (pickup->fate == FATE_OPEN) {
        token->wounds = (Pips){WAGON_WOUNDS, pickup->wounds_lost};
    }
    /* PU-7. The arc grows when it matters, so that it is no clutter when it does not. */
    const bool aiming = step_is(state, &SHOOTING_STEP) && state.game->active == DEFENDER &&
                        pickup->crew[SEAT_PASSENGER];
    if (pickup->crew[SEAT_DRIVER] || pickup->crew[SEAT_PASSENGER]) {
        marks_sector(&scene->marks, ROLE_SECOND, bench_pose(state),
                     aiming ? inches(9) : 5 * LENGTH_INCH / 2, 90 * ANGLE_DEGREE);
    }
}

static const char *wagon_status(State state)
{
    const Pickup *pickup = pickup_of(state);
    if (pickup->fate != FATE_OPEN) {
        return pickup->fate == FATE_WRECKED ? "wrecked" : "escaped";
    }
    if (pickup_wagon_awaited(state)) {
        return "on its way";
    }
    if (!pickup->crew[SEAT_DRIVER]) {
        return "no driver";
    }
    return pickup_loaded(state) ? "has the relic" : "no cargo";
}

static void add_rosters(State state, Scene *scene)
{
    const Pickup *pickup = pickup_of(state);
    Roster *defenders = &scene->rosters[DEFENDER];
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        RosterRow *row = pickup->crew[seat] ? roster_row(defenders, pickup->crew[seat]) : NULL;
        if (row) {
            roster_row_status(row, pickup_wagon_in_play(state) ? TONE_ACTION : TONE_DIM,
                              pickup->fate == FATE_ESCAPED ? "escaped" : SEAT_NAMES[seat]);
        }
    }
    const PieceId bearer = pickup_bearer(state);
    if (is_warrior(state, bearer)) {
        roster_row_status(roster_row(&scene->rosters[state_side(state, bearer)], bearer),
                          TONE_ACTION,
                          warrior_engaged(state, bearer) ? "relic, fighting" : "has the relic");
    }
    const PieceInfo *wagon = state_info(state, pickup_wagon(state));
    RosterRow *row = roster_add(defenders, pickup_wagon(state), wagon->icon, wagon->name);
    roster_row_status(row, pickup_loaded(state) ? TONE_ACTION : TONE_DIM, wagon_status(state));
    if (pickup->wounds_lost && pickup->fate == FATE_OPEN) {
        row->tone = TONE_BAD;
        TEXT_FORMAT(row->status, "%s%d of %d W", pickup_loaded(state) ? "relic, " : "",
                    WAGON_WOUNDS - pickup->wounds_lost, WAGON_WOUNDS);
    }
    row->out = pickup->fate == FATE_WRECKED;
    FOR_EACH_SIDE (side) {
        char losses[LINE_SIZE];
        TEXT_COPY(losses, scene->rosters[side].status);
        TEXT_FORMAT(scene->rosters[side].status, "%s · %s",
                    side == ATTACKER ? "Attacking" : "Defending", losses);
    }
}

/* The roll for a turn is made as it begins, so the first row is always the next to be rolled. */
static void add_arrival_tray(State state, Scene *scene)
{
    const int next = int_max(FIRST_ARRIVAL_TURN, state.game->turns[DEFENDER] + 1);
    Tray *tray = scene_add_tray(scene, "The wagon is on its way",
                                "The defender rolls as each turn begins. It may come by any road.");
    for (int turn = next; turn <= int_min(next + 1, int_max(next, LAST_ARRIVAL_TURN)); turn++) {
        TrayRow *row = tray_add_row(tray);
        TEXT_FORMAT(row->label, "Turn %d", turn);
        TEXT_FORMAT(row->total, "%.0f%%", 100.0 * (7 - arrival_needs(turn)) / 6);
        TEXT_FORMAT(row->status, "needs %d+", arrival_needs(turn));
        row->tone = turn == next ? TONE_ACTION : TONE_DIM;
    }
}

void pickup_describe(const View *view, Scene *scene)
{
    const State state = view_state(view);
    const PieceId relic = pickup_relic(state);
    add_zones(state, &scene->marks);
    add_wagon(state, scene);
    add_rosters(state, scene);
    if (state_on_table(state, relic) || is_warrior(state, pickup_bearer(state))) {
        const int first = scene->marks.count;
        marks_ring(&scene->marks, ROLE_OBJECTIVE, state_at(state, relic), millimetres(22));
        marks_lift(&scene->marks, first, state_level(state, relic));
    }
    if (pickup_wagon_awaited(state) && !view->game.result.over) {
        add_arrival_tray(state, scene);
    }
}

static void describe_wagon(State state, Card *card)
{
    static const char *const horses[WAGON_HORSES + 1] = {"both sound", "one maimed: half speed",
                                                         "both maimed"};
    static const char *const seats[SEAT_COUNT] = {"Driver", "Passenger"};
    const Pickup *pickup = pickup_of(state);
    if (pickup->fate == FATE_WRECKED) {
        TEXT_COPY(card->subtitle, "A wreck");
        card_add_line(card, "Now", "PU-13", "an obstacle, and nothing more");
        return;
    }
    TEXT_FORMAT(card->subtitle, "Large target · Toughness %d", WAGON_TOUGHNESS);
    card_add_line(card, "Wounds", "PU-12", "%d of %d", WAGON_WOUNDS - pickup->wounds_lost,
                  WAGON_WOUNDS)
        ->pips = (Pips){WAGON_WOUNDS, pickup->wounds_lost};
    card_add_line(card, "Horses", "PU-13", "%s", horses[pickup->horses_maimed])->tone =
        pickup->horses_maimed ? TONE_BAD : TONE_PLAIN;
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        card_add_line(card, seats[seat], "PU-7", "%s",
                      pickup->crew[seat] ? state_name(state, pickup->crew[seat]) : "nobody");
    }
    const bool loaded = pickup_loaded(state) || pickup->fate == FATE_ESCAPED;
    card_add_line(card, "Cargo", "PU-10", "%s", loaded ? "the relic" : "none")->tone =
        loaded ? TONE_ACTION : TONE_PLAIN;
    card_add_line(card, "Moves", "PU-8", "%s ahead, then turns 45°",
                  state_length(state, drive_speed(state)).text);
    card_add_line(card, "In melee", "PU-12", "%s",
                  pickup->wagon_moved              ? "it moved: hit as WS 2"
                  : state.game->active == DEFENDER ? "always hit, unless it moves this turn"
                                                   : "it stood still: always hit");
}

void pickup_describe_piece(const View *view, PieceId id, Card *card)
{
    const State state = view_state(view);
    if (id == pickup_wagon(state)) {
        describe_wagon(state, card);
    } else if (id == pickup_relic(state)) {
        TEXT_COPY(card->subtitle, "The remains of Templar Hurweiss");
        card_add_line(card, "Picked up", "PU-5", "by any warrior who is dropped onto it");
        card_add_line(card, "Carried", "PU-5", "2\" a turn");
        card_add_line(card, "Loaded", "PU-10",
                      "by dropping its bearer on the wagon, before that moves");
    } else if (pickup_bearer(state) == id) {
        card_add_line(card, "Relic", "PU-5", "moves 2\" at most")->tone = TONE_ACTION;
    } else if (pickup_seat_of(state, id) != SEAT_COUNT) {
        const bool drives = pickup_seat_of(state, id) == SEAT_DRIVER;
        card_add_line(card, drives ? "Driver" : "Passenger", "PU-7", "%s",
                      drives ? "does nothing but drive" : "may shoot or cast, ahead of the bench")
            ->tone = TONE_ACTION;
    }
}

/* PU-15 */
static void add_wagon_experience(State state, Award *award)
{
    static const char *const seated[SEAT_COUNT] = {"drove the wagon", "rode on the wagon"};
    const Pickup *pickup = pickup_of(state);
    experience_add(award,
                   sheet_of(state, award->piece)->rank != RANK_HENCHMAN &&
                       state_side(state, award->piece) == ATTACKER &&
                       experience_concerns(state, award, &pickup->wounders),
                   "wounded the wagon");
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        PieceSet sitter = {0};
        if (pickup->crew[seat]) {
            piece_set_add(&sitter, pickup->crew[seat]);
        }
        experience_add(award, experience_concerns(state, award, &sitter), seated[seat]);
    }
}

void pickup_report(const View *view, Report *report)
{
    experience_report(view_state(view), "PU-15", add_wagon_experience, report);
    char campaign[LINE_SIZE];
    TEXT_COPY(campaign, report->note);
    TEXT_FORMAT(report->note,
                "The remains of Templar Hurweiss go to the stash of %s, as a relic (PU-16). %s",
                view->setup->sides[view->game.result.winner].force, campaign);
}
