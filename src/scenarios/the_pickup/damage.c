#include "scenarios/the_pickup/damage.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/hazard.h"
#include "rules/mordheim/placing.h"
#include "scenarios/the_pickup/aside.h"
#include "scenarios/the_pickup/bench.h"
#include "scenarios/the_pickup/ending.h"

/* The rolls still to be made, one at a time. */
typedef struct {
    int rolls;
} Injuries;

enum { MOST_ROLLS = 1000 };
static const Field INJURY_ROWS[] = {{ONE(Injuries, rolls), AS_INT(0, MOST_ROLLS)}};

bool damage_prop(State state, PieceId piece, Prop *prop)
{
    *prop = (Prop){.toughness = WAGON_TOUGHNESS,
                   .weapon_skill = pickup_of(state)->wagon_moved ? 2 : 0,
                   .large = true,
                   .rule = "PU-12"};
    return piece == pickup_wagon(state) && pickup_wagon_in_play(state);
}

bool damage_check_target(State state, PieceId target, Error *err)
{
    if (target == pickup_wagon(state) && pickup_of(state)->fate == FATE_WRECKED) {
        return refuse(err, "PU-13", "The wagon is a wreck already.");
    }
    return !warrior_rides(state, target) ||
           refuse(err, "PU-7", "%s cannot be attacked aboard the wagon. Attack the wagon itself.",
                  state_name(state, target));
}

void damage_wounded(Play *play, PieceId wagon, PieceId attacker, int wounds)
{
    const State state = play_state(play);
    Pickup *pickup = pickup_to_change(play);
    if (wounds <= 0) {
        return;
    }
    /* The wound that takes the last one rolls, and so does each after it. */
    const int rolls = wounds - int_max(0, WAGON_WOUNDS - pickup->wounds_lost - 1);
    pickup->wounds_lost = int_min(WAGON_WOUNDS, pickup->wounds_lost + wounds);
    if (attacker) {
        piece_set_add(&pickup->wounders, attacker);
    }
    const int left = WAGON_WOUNDS - pickup->wounds_lost;
    Event *event = play_piece_event(play, "wagon_wounded", wagon, "PU-12",
                                    "The wagon has %d of its %d Wounds left", left, WAGON_WOUNDS);
    event_number(event, "wounds", wounds);
    event_number(event, "left", left);
    event_flash(event, state_at(state, wagon));
    if (rolls > 0) {
        ((Injuries *)step_push(play, &WAGON_INJURY_STEP, ATTACKER))->rolls = rolls;
    }
}

static void take_the_fall(Play *play, PieceId id)
{
    hazard_strike(play,
                  (Hazard){.target = id, .hits = 1, .strength = WAGON_STRENGTH, .rule = "PU-13"});
}

/* From his seat along `heading`, until his base is `distance` from the wagon's. */
static Point landing(State state, PieceId id, Angle heading, Length distance)
{
    const Shape wagon = state_base(state, pickup_wagon(state));
    double near = 0;
    double far = 2.0 * WAGON_LENGTH + distance + state_radius(state, id);
    while (far - near > 0.5) {
        const double middle = (near + far) / 2;
        const Point spot = point_along(state_at(state, id), angle_direction(heading), middle);
        *(shape_distance(&wagon, vec_of(spot)) - state_radius(state, id) < distance ? &near
                                                                                    : &far) =
            middle;
    }
    return point_along(state_at(state, id), angle_direction(heading), far);
}

static void hurl(Play *play, PieceId id)
{
    const State state = play_state(play);
    int dice[3];
    play_roll(play, dice, 3);
    const int distance = die_as_d3(dice[0]);
    const int degrees = (6 * (dice[1] - 1) + dice[2]) * 10;
    const Point spot = placing_anywhere(
        state, id, landing(state, id, angle_normal(degrees * ANGLE_DEGREE), inches(distance)));
    Path flight = path_from(state_at(state, id));
    path_add(&flight, spot);
    Event *event = play_piece_event(play, "crew_thrown", id, "PU-13", "%s is thrown %d\"",
                                    state_name(state, id), distance);
    event_dice(event, dice, 3);
    event_detail(event, "%d° clockwise from north", degrees);
    event_motion(event, MOTION_MOVE, &flight);
    bench_unseat(play, id, spot);
    take_the_fall(play, id);
}

void damage_wreck(Play *play, bool throws_crew)
{
    const State state = play_state(play);
    const PieceId wagon = pickup_wagon(state);
    pickup_to_change(play)->fate = FATE_WRECKED;
    event_flash(play_piece_event(play, "wagon_wrecked", wagon, "PU-13", "The wagon is wrecked"),
                state_at(state, wagon));
    for (Seat seat = SEAT_DRIVER; seat < SEAT_COUNT; seat++) {
        const PieceId id = pickup_of(state)->crew[seat];
        if (id && throws_crew) {
            hurl(play, id);
        } else if (id) {
            bench_step_down(play, id);
        }
    }
    if (pickup_loaded(state)) {
        const PieceId relic = pickup_relic(state);
        const Point behind = {0, WAGON_LENGTH / 2 + state_radius(state, relic) + CONTACT_SLACK / 2};
        play_place(play, relic,
                   placing_anywhere(state, relic, pose_offset(state_pose(state, wagon), behind).at),
                   0);
    }
    ending_announce(play);
}

static StepStatus take_reins(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const PieceId id = pickup_of(state)->crew[SEAT_PASSENGER];
    bench_seat(play, id, SEAT_DRIVER);
    play_piece_event(play, "reins_taken", id, "PU-13", "%s takes the reins", state_name(state, id));
    return STEP_DONE;
}

static void strike_crew(Play *play)
{
    const State state = play_state(play);
    const PieceId *crew = pickup_of(state)->crew;
    const int die = crew[SEAT_DRIVER] && crew[SEAT_PASSENGER] ? play_roll_one(play) : 0;
    const Seat seat = crew[SEAT_DRIVER] && die <= 3 ? SEAT_DRIVER : SEAT_PASSENGER;
    const PieceId id = crew[seat];
    Event *event = play_piece_event(play, "crew_struck", id, "PU-13", "%s, the %s, is thrown off",
                                    state_name(state, id), SEAT_NAMES[seat]);
    if (die) {
        event_dice(event, &die, 1);
        event_detail(event, "1-3 strikes the driver");
    }
    bench_unseat(play, id, state_at(state, id));
    aside_put(play, id);
    take_the_fall(play, id);
    if (seat == SEAT_DRIVER && crew[SEAT_PASSENGER] && play->game->asks[DEFENDER]) {
        step_push(play, &REINS_STEP, DEFENDER);
    } else if (seat == SEAT_DRIVER && crew[SEAT_PASSENGER]) {
        take_reins(play, NULL);
    }
    PieceSet thrown = {0};
    piece_set_add(&thrown, id);
    aside_offer(play, ATTACKER, &thrown, ASIDE_THROWN_OFF);
}

static void roll_injury(Play *play)
{
    const State state = play_state(play);
    Pickup *pickup = pickup_to_change(play);
    const bool manned = pickup->crew[SEAT_DRIVER] || pickup->crew[SEAT_PASSENGER];
    const int roll = play_roll_one(play);
    const char *struck = manned ? "The crew is struck" : "The empty bench is struck";
    const char *maimed = pickup->horses_maimed ? "The second horse is maimed" : "A horse is maimed";
    Event *event = play_piece_event(play, "wagon_injury", pickup_wagon(state), "PU-13", "%s",
                                    roll <= 2   ? maimed
                                    : roll <= 4 ? struck
                                                : "The wagon overturns");
    event_dice(event, &roll, 1);
    event_number(event, "roll", roll);
    event_detail(event, "1-2 a horse, 3-4 the crew, 5-6 a wreck");
    pickup->horses_maimed += roll <= 2;
    if (roll >= 5 || pickup->horses_maimed == WAGON_HORSES || (roll >= 3 && !manned)) {
        damage_wreck(play, roll >= 5);
    } else if (roll >= 3) {
        strike_crew(play);
    }
}

static StepStatus run_injuries(Play *play, Step *step)
{
    Injuries *injuries = (Injuries *)step->locals;
    if (injuries->rolls == 0 || !pickup_wagon_in_play(play_state(play))) {
        return STEP_DONE;
    }
    injuries->rolls--;
    roll_injury(play);
    return STEP_GOES_ON;
}

const StepDef WAGON_INJURY_STEP = {.name = "wagon-injury",
                                   .only_for = ATTACKER,
                                   .locals = FIELDS_OF(INJURY_ROWS),
                                   .run = run_injuries};

static void prompt_reins(State state, Prompt *prompt)
{
    prompt_ask(prompt, "PU-13", "",
               "The wagon cannot move without a driver, who cannot shoot or cast.");
    TEXT_FORMAT(prompt->title, "Will %s take the reins?",
                state_name(state, pickup_of(state)->crew[SEAT_PASSENGER]));
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Take the reins");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("decline", NO_PIECE, NO_PIECE),
               "Stay as passenger");
}

static bool verify_reins(State state, const Step *step)
{
    (void)step;
    const PieceId *crew = pickup_of(state)->crew;
    return pickup_wagon_in_play(state) && crew[SEAT_PASSENGER] && !crew[SEAT_DRIVER];
}

static const Verb TAKE = {.name = "accept", .usage = "accept", .perform = take_reins};
static const Verb DECLINE = {.name = "decline", .usage = "decline", .perform = step_end};
static const Verb *const REINS_VERBS[] = {&TAKE, &DECLINE, NULL};

const StepDef REINS_STEP = {.name = "reins",
                            .only_for = DEFENDER,
                            .verify = verify_reins,
                            .dialogue = {.prompt = prompt_reins, .verbs = REINS_VERBS}};
