/* PU-3: the defender picks the wagon's crew, and deploys the rest round the relic. */
#include "scenarios/the_pickup/deploy.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/placing.h"

static Seat seat_for(State state, PieceId id)
{
    return sheet_of(state, id)->rank == RANK_HENCHMAN ? SEAT_PASSENGER : SEAT_DRIVER;
}

static bool check_spot(State state, PieceId id, Point at, Error *err)
{
    if (!length_within(point_distance(at, table_centre(&state.setup->table)) +
                           state_radius(state, id),
                       SQUARE_RADIUS)) {
        return refuse(err, "PU-3", "The defenders deploy wholly inside the circle.");
    }
    return footing_check_spot(state, id, at, "PU-3", err);
}

static void deploy(Play *play, PieceId id, Point wanted)
{
    const State state = play_state(play);
    play_place(play, id, placing_near(state, id, check_spot, wanted, 2 * SQUARE_RADIUS),
               angle_of(vec_from_to(table_centre(&state.setup->table), wanted)));
}

/* The cheapest hero drives, and the cheapest henchman with something to shoot rides.
 */
static void pick_crew(Play *play)
{
    const State state = play_state(play);
    PieceId *crew = pickup_to_change(play)->crew;
    FOR_EACH_WARRIOR (id, state) {
        if (!warrior_enlisted(state, id, DEFENDER)) {
            continue;
        }
        const Sheet *sheet = sheet_of(state, id);
        const Seat seat = seat_for(state, id);
        const bool suits = seat == SEAT_DRIVER || sheet_item_of_kind(sheet, ITEM_MISSILE);
        if (suits && (!crew[seat] || sheet->cost < sheet_of(state, crew[seat])->cost)) {
            crew[seat] = id;
        }
    }
}

/* The last on the roster stands by the relic, and the rest in a ring round him. */
void defenders_begin(Play *play)
{
    const State state = play_state(play);
    const Point centre = table_centre(&state.setup->table);
    pick_crew(play);
    PieceId afoot[WARBAND_MAX_WARRIORS];
    int count = 0;
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_enlisted(state, id, DEFENDER) && pickup_seat_of(state, id) == SEAT_COUNT) {
            afoot[count++] = id;
        }
    }
    for (int i = count - 1; i >= 0; i--) {
        const Length beside_relic =
            state_radius(state, afoot[i]) + state_radius(state, pickup_relic(state));
        deploy(play, afoot[i],
               i == count - 1
                   ? point_add(centre, (Point){0, beside_relic})
                   : point_along(centre, angle_direction(i * ANGLE_FULL_TURN / (count - 1)),
                                 3.5 * LENGTH_INCH));
    }
    step_push(play, &DEFENDERS_STEP, DEFENDER);
}

static bool check_defender(State state, PieceId id, Error *err)
{
    return warrior_enlisted(state, id, DEFENDER) ||
           refuse(err, "PU-3", "Only the defending warriors are placed now.");
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!check_defender(state, id, err)) {
        return false;
    }
    if (pickup_seat_of(state, id) == SEAT_DRIVER) {
        return refuse(err, "PU-3", "%s is to drive the wagon. Pick another hero for that first.",
                      state_name(state, id));
    }
    return placing_check(state, check_spot, action, preview, err);
}

static StepStatus place(Play *play, const Action *action)
{
    if (pickup_seat_of(play_state(play), action->pieces[0]) == SEAT_PASSENGER) {
        pickup_to_change(play)->crew[SEAT_PASSENGER] = NO_PIECE;
    }
    return placing_perform(play, action);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Length reach = SQUARE_RADIUS - state_radius(state, action->pieces[0]);
    placing_fit(state, check_spot, aim->at,
                placing_within(table_centre(&state.setup->table), reach, aim->at), action,
                why_short);
}

static bool check_crew(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    const PieceId id = action->pieces[0];
    return check_defender(state, id, err) &&
           (pickup_seat_of(state, id) == SEAT_COUNT ||
            refuse(err, "PU-3", "%s is with the wagon already.", state_name(state, id)));
}

/* Whoever had the seat takes his place on the table. */
static StepStatus join_crew(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    PieceId *seat = &pickup_to_change(play)->crew[seat_for(state, id)];
    const Point stood = state_at(state, id);
    play_remove(play, id, PRESENCE_WAITING);
    if (*seat) {
        deploy(play, *seat, stood);
    }
    *seat = id;
    return STEP_GOES_ON;
}

static StepStatus accept_defenders(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const PieceId *crew = pickup_of(state)->crew;
    Event *event =
        play_event(play, "deployed", DEFENDER, "PU-3", "The defenders gather round the relic");
    event_detail(event, "%s has gone for the wagon", state_name(state, crew[SEAT_DRIVER]));
    if (crew[SEAT_PASSENGER]) {
        TEXT_APPEND(event->detail, ", with %s", state_name(state, crew[SEAT_PASSENGER]));
    }
    attackers_begin(play);
    return STEP_DONE;
}

static void prompt_defenders(State state, Prompt *prompt)
{
    const PieceId *crew = pickup_of(state)->crew;
    prompt_ask(prompt, "PU-3", "Deploy round the relic, and pick the wagon's crew.", "");
    TEXT_FORMAT(prompt->hint,
                "Drag warriors within the circle. %s will drive%s%s; click another hero or "
                "henchman to change that.",
                state_name(state, crew[SEAT_DRIVER]), crew[SEAT_PASSENGER] ? ", with " : " alone",
                crew[SEAT_PASSENGER] ? state_name(state, crew[SEAT_PASSENGER]) : "");
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_enlisted(state, id, DEFENDER) && state_on_table(state, id)) {
            piece_set_add(&prompt->ready, id);
        }
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept defenders");
}

static void offer_defenders(State state, PieceId id, Offers *offers)
{
    if (!warrior_enlisted(state, id, DEFENDER)) {
        return;
    }
    const Seat seat = pickup_seat_of(state, id);
    placing_offer(offers, id, seat == SEAT_COUNT ? "Place" : "Deploy on foot");
    if (seat == SEAT_DRIVER) {
        Offer *offer = &offers->offers[offers->count - 1];
        offer->available = check_place(state, &offer->action, NULL, &offer->why_not);
    } else if (seat == SEAT_COUNT) {
        offers_add(offers, GESTURE_BUTTON, action_new("crew", id, NO_PIECE),
                   seat_for(state, id) == SEAT_DRIVER ? "Drive the wagon" : "Ride as passenger");
    }
}

static bool verify_defenders(State state, const Step *step)
{
    (void)step;
    return pickup_of(state)->crew[SEAT_DRIVER] && pickup_wagon_awaited(state) &&
           !step_pending(state, &ATTACKERS_STEP);
}

static const Verb PLACE = {PLACE_VERB_FORM, .check = check_place, .perform = place,
                           .fit = fit_place};
static const Verb CREW = {.name = "crew",
                          .usage = "crew WARRIOR",
                          .pieces = {1, 1},
                          .check = check_crew,
                          .perform = join_crew};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_defenders};
static const Verb *const VERBS[] = {&PLACE, &CREW, &ACCEPT, NULL};

const StepDef DEFENDERS_STEP = {.name = "deploy-defenders",
                                .role = STEP_SET_UP,
                                .only_for = DEFENDER,
                                .verify = verify_defenders,
                                .dialogue = {prompt_defenders, offer_defenders, VERBS}};
