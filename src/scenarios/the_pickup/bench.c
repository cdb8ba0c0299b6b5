#include "scenarios/the_pickup/bench.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/placing.h"
#include "scenarios/the_pickup/beside.h"

static void vacate(Play *play, PieceId id)
{
    const Seat seat = pickup_seat_of(play_state(play), id);
    if (seat != SEAT_COUNT) {
        pickup_to_change(play)->crew[seat] = NO_PIECE;
    }
}

void bench_seat(Play *play, PieceId id, Seat seat)
{
    vacate(play, id);
    pickup_to_change(play)->crew[seat] = id;
    play_carry(play, id, pickup_wagon(play_state(play)), SEAT_PLACES[seat]);
}

void bench_unseat(Play *play, PieceId id, Point at)
{
    vacate(play, id);
    play_place(play, id, at, state_pose(play_state(play), id).heading);
}

void bench_step_down(Play *play, PieceId id)
{
    const State state = play_state(play);
    Point spot;
    if (!beside_find_touching(state, id, state_at(state, id), &spot)) {
        spot = placing_anywhere(state, id, state_at(state, id));
    }
    bench_unseat(play, id, spot);
}

Pose bench_pose(State state)
{
    return pose_offset(state_pose(state, pickup_wagon(state)), (Point){0, SEAT_PLACES[0].y});
}

bool bench_check_rider(State state, PieceId rider, PieceId target, Error *err)
{
    if (pickup_seat_of(state, rider) == SEAT_DRIVER) {
        return refuse(err, "PU-7", "%s is driving, and can do nothing else.",
                      state_name(state, rider));
    }
    if (!target || target == rider) {
        return true;
    }
    const Pose bench = bench_pose(state);
    const double ahead =
        vec_dot(vec_from_to(bench.at, state_at(state, target)), angle_direction(bench.heading));
    return length_at_least(ahead + state_radius(state, target), 0) ||
           refuse(err, "PU-7", "%s is behind the bench, and the crew see only ahead.",
                  state_name(state, target));
}

/* What boarding, getting off and changing seat all need. */
static bool check_shift(State state, PieceId id, Error *err)
{
    if (!is_warrior(state, id) || state_side(state, id) != DEFENDER ||
        warrior_side(state, id) != DEFENDER) {
        return refuse(err, "PU-11", "Only the defender's warriors ride on the wagon.");
    }
    if (!pickup_check_standing_by(state, "PU-11", err) || !warrior_check_able(state, id, err)) {
        return false;
    }
    return !piece_set_has(&pickup_of(state)->shifted, id) ||
           refuse(err, "PU-11", "%s has already boarded, got off or changed seat this turn.",
                  state_name(state, id));
}

static bool check_crew(State state, PieceId id, Error *err)
{
    return check_shift(state, id, err) &&
           (warrior_rides(state, id) ||
            refuse(err, "PU-11", "%s is not on the wagon.", state_name(state, id)));
}

/* The seat that the action names, or else the first that is free. SEAT_COUNT for a strange word. */
static Seat seat_meant(State state, const Action *action)
{
    if (action->word_count == 0) {
        return pickup_of(state)->crew[SEAT_DRIVER] ? SEAT_PASSENGER : SEAT_DRIVER;
    }
    const int named = text_find_name(action->words[0], SEAT_NAMES, SEAT_COUNT);
    return named < 0 ? SEAT_COUNT : (Seat)named;
}

static bool check_board(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const char *name = state_name(state, id);
    const Seat seat = seat_meant(state, action);
    if (seat == SEAT_COUNT) {
        return fail(err, ERR_SYNTAX, "Write it as: %s", BOARD_VERB.usage);
    }
    if (!check_shift(state, id, err) || !warrior_check_own(state, id, err) ||
        !charge_check_settled(state, id, err)) {
        return false;
    }
    if (pickup_of(state)->crew[seat]) {
        return refuse(err, "PU-11",
                      action->word_count ? "That seat is taken." : "Both seats are taken.");
    }
    if (!gap_is_contact(state_gap(state, id, pickup_wagon(state)))) {
        return refuse(err, "PU-11", "%s must be touching the wagon.", name);
    }
    if (warrior_standing_opponents(state, id) > 0) {
        return refuse(err, "M-CC-14", "%s cannot leave the melee.", name);
    }
    if (pickup_bearer(state) == id) {
        return refuse(err, "PU-10", "%s must load the relic first.", name);
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s boards the wagon as its %s", name, SEAT_NAMES[seat]);
    }
    return move_check_order(state, id, preview, err);
}

static StepStatus board(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    const Seat seat = seat_meant(state, action);
    move_take_turn(play, (Party){.lead = id});
    hiding_end(play, id, "boarding");
    warrior_disengage(play, id);
    warrior_to_change(play, id)->turn.moved = true;
    piece_set_add(&pickup_to_change(play)->shifted, id);
    bench_seat(play, id, seat);
    event_text(play_piece_event(play, "boarded", id, "PU-11", "%s boards the wagon as its %s",
                                state_name(state, id), SEAT_NAMES[seat]),
               "seat", SEAT_NAMES[seat]);
    return STEP_GOES_ON;
}

static Seat other_seat(Seat seat)
{
    return seat == SEAT_DRIVER ? SEAT_PASSENGER : SEAT_DRIVER;
}

static bool check_change(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!check_crew(state, id, err)) {
        return false;
    }
    const Seat seat = other_seat(pickup_seat_of(state, id));
    const PieceId neighbour = pickup_of(state)->crew[seat];
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s becomes the %s", state_name(state, id), SEAT_NAMES[seat]);
    }
    return !neighbour || check_crew(state, neighbour, err);
}

static StepStatus change_seat(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    const Seat seat = other_seat(pickup_seat_of(state, id));
    const PieceId neighbour = pickup_of(state)->crew[seat];
    bench_seat(play, id, seat);
    piece_set_add(&pickup_to_change(play)->shifted, id);
    if (neighbour) {
        bench_seat(play, neighbour, other_seat(seat));
        piece_set_add(&pickup_to_change(play)->shifted, neighbour);
    }
    play_piece_event(play, "seat_changed", id, "PU-11", "%s is now the %s", state_name(state, id),
                     SEAT_NAMES[seat])
        ->target = neighbour;
    return STEP_GOES_ON;
}

/* M-MOVE-4 holds for him as for those who began the turn on foot. */
static void alight(Play *play, PieceId id, Point at)
{
    const State state = play_state(play);
    Doings *turn = &warrior_to_change(play, id)->turn;
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy) && warrior_steady(state, enemy) &&
            !warrior_of(state, enemy)->hidden &&
            length_within(state_gap(state, id, enemy), inches(8))) {
            piece_set_add(&turn->threats, enemy);
        }
    }
    turn->moved = true;
    piece_set_add(&pickup_to_change(play)->shifted, id);
    bench_unseat(play, id, at);
}

static bool check_get_off(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!check_crew(state, id, err) ||
        !placing_check(state, beside_check_touching, action, preview, err)) {
        return false;
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s gets off, and may then move", state_name(state, id));
        if (pickup_seat_of(state, id) == SEAT_DRIVER) {
            TEXT_COPY(preview->detail, "The wagon cannot move until someone else takes the reins.");
        }
    }
    return true;
}

static void get_off_at(Play *play, PieceId id, Point at)
{
    alight(play, id, at);
    play_piece_event(play, "got_off", id, "PU-11", "%s gets off the wagon",
                     state_name(play_state(play), id));
    hiding_review(play);
}

static StepStatus get_off(Play *play, const Action *action)
{
    get_off_at(play, action->pieces[0], action->points[0]);
    return STEP_GOES_ON;
}

/* A drop on an enemy is a charge, and one on the other seat a change of seats. */
static void fit_get_off(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    if (!check_crew(state, id, why_short)) {
        return;
    }
    const Pose other = pose_offset(state_pose(state, pickup_wagon(state)),
                                   SEAT_PLACES[other_seat(pickup_seat_of(state, id))]);
    Point spot;
    if (aim->over && warrior_is_enemy(state, id, aim->over)) {
        *action = action_new("charge", id, aim->over);
    } else if (point_distance(aim->at, other.at) < SEAT_PLACES[SEAT_PASSENGER].x) {
        *action = action_new("change-seat", id, NO_PIECE);
    } else if (state_gap_at(state, id, aim->at, pickup_wagon(state)) > inches(3)) {
        /* Most likely the wagon was meant, and taken by its bench. */
        error_set(why_short, ERR_REFUSED, "PU-11",
                  "To get %s off, drop beside the wagon. To drive, drag the horses.",
                  state_name(state, id));
    } else if (beside_find_touching(state, id, aim->at, &spot)) {
        action_add_point(action, spot);
    } else {
        error_set(why_short, ERR_REFUSED, "PU-11", "There is no room beside the wagon.");
    }
}

static void shade_get_off(State state, const Action *stem, Marks *marks)
{
    const Shape wagon = state_base(state, pickup_wagon(state));
    Path rim = path_from(wagon.points[wagon.count - 1]);
    for (int i = 0; i < wagon.count; i++) {
        path_add(&rim, wagon.points[i]);
    }
    marks_path(marks, ROLE_ZONE, &rim, 2 * state_radius(state, stem->pieces[0]));
}

static bool is_crew(State state, const Action *action)
{
    return is_warrior(state, action->pieces[0]) && warrior_rides(state, action->pieces[0]);
}

/* He jumps down on the side nearest to his target, and charges from there. */
static bool check_bench_charge(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    Point spot;
    if (!check_crew(state, id, err)) {
        return false;
    }
    if (!beside_find_touching(state, id, state_at(state, action->pieces[1]), &spot)) {
        return refuse(err, "PU-11", "There is no room beside the wagon.");
    }
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    alight(&trial, id, spot);
    return CHARGE_VERB.check(play_state(&trial), action, preview, err);
}

static StepStatus bench_charge(Play *play, const Action *action)
{
    const State state = play_state(play);
    Point spot;
    beside_find_touching(state, action->pieces[0], state_at(state, action->pieces[1]), &spot);
    get_off_at(play, action->pieces[0], spot);
    return CHARGE_VERB.perform(play, action);
}

static PieceSet bench_targets(State state, PieceId id)
{
    PieceSet targets = {0};
    Game game;
    Play trial = {.setup = state.setup, .game = &game};
    FOR_EACH_WARRIOR (enemy, state) {
        Point spot;
        if (!warrior_is_enemy(state, id, enemy) ||
            state_gap(state, id, enemy) > 3 * warrior_move(state, id) + WAGON_LENGTH ||
            !beside_find_touching(state, id, state_at(state, enemy), &spot)) {
            continue;
        }
        game = *state.game;
        alight(&trial, id, spot);
        const PieceSet from_there = charge_targets(play_state(&trial), id, WAY_ANY);
        if (piece_set_has(&from_there, enemy)) {
            piece_set_add(&targets, enemy);
        }
    }
    return targets;
}

static void offer_crew(State state, PieceId id, Offers *offers)
{
    Offer *off = offers_add(offers, GESTURE_PLACE, action_new("get-off", id, NO_PIECE), "Get off");
    off->available = check_crew(state, id, &off->why_not);
    Offer *charge =
        offers_add(offers, GESTURE_TARGET, action_new("charge", id, NO_PIECE), "Charge");
    charge->available = check_crew(state, id, &charge->why_not);
    if (charge->available && !battle_of(state)->charges_over) {
        charge->targets = bench_targets(state, id);
    }
    charge->available = charge->available && (piece_set_count(&charge->targets) > 0 ||
                                              refuse(&charge->why_not, "PU-11",
                                                     "Nobody can be charged from the bench now."));
    offers_add(offers, GESTURE_BUTTON, action_new("change-seat", id, NO_PIECE),
               pickup_seat_of(state, id) == SEAT_DRIVER ? "Move to the passenger's seat"
                                                        : "Take the reins");
}

void bench_offer(State state, PieceId id, Offers *offers)
{
    if (warrior_rides(state, id)) {
        offer_crew(state, id, offers);
    } else if (state_on_table(state, id) && pickup_wagon_in_play(state)) {
        offers_add(offers, GESTURE_BUTTON, action_new("board", id, NO_PIECE), "Board the wagon");
    }
}

const Verb BOARD_VERB = {.name = "board",
                         .usage = "board WARRIOR [driver|passenger]",
                         .pieces = {1, 1},
                         .words = {0, 1},
                         .check = check_board,
                         .perform = board};
const Verb GET_OFF_VERB = {.name = "get-off",
                           .usage = "get-off WARRIOR X,Y",
                           .pieces = {1, 1},
                           .points = {1, 1},
                           .check = check_get_off,
                           .perform = get_off,
                           .fit = fit_get_off,
                           .shade = shade_get_off};
const Verb CHANGE_SEAT_VERB = {.name = "change-seat",
                               .usage = "change-seat WARRIOR",
                               .pieces = {1, 1},
                               .check = check_change,
                               .perform = change_seat};
const Verb BENCH_CHARGE_VERB = {.name = "charge",
                                .usage = "charge WARRIOR ENEMY [ENEMY] [climb|jump]",
                                .words = {0, 1},
                                .pieces = {2, 3},
                                .claims = is_crew,
                                .check = check_bench_charge,
                                .perform = bench_charge};
