#include "scenarios/wine_and_dash/intruders.h"

#include "base/text.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/reach.h"
#include "rules/mordheim/steer.h"
#include "rules/mordheim/travel.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static int take_highest(int dice[MARKER_DICE])
{
    int best = 0;
    for (int i = 1; i < MARKER_DICE; i++) {
        best = dice[i] > dice[best] ? i : best;
    }
    const int face = dice[best];
    dice[best] = 0;
    return face;
}

void intruders_roll(Play *play)
{
    const State state = play_state(play);
    int rolled[MARKER_DICE];
    play_roll(play, rolled, MARKER_DICE);
    event_dice(
        play_event(play, "marker_dice", ATTACKER, "WD-7", "The raiders roll for their markers"),
        rolled, MARKER_DICE);
    /* The slots of markers already revealed take the lowest dice, which are spare. */
    for (int spare = 0; spare <= 1; spare++) {
        for (int slot = 0; slot < MARKER_DICE; slot++) {
            if (state_on_table(state, raid_marker(state, slot / 2)) != spare) {
                raid_to_change(play)->dice[slot] = take_highest(rolled);
            }
        }
    }
}

Length intruders_allowance(State state, int index)
{
    const int first = 2 * index;
    return inches(raid_of(state)->dice[first] + raid_of(state)->dice[first + 1]);
}

static bool check_swap(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    if (!raid_of(state)->dice[0]) {
        return refuse(err, "WD-7", "No marker dice have been rolled this turn.");
    }
    if (raid_of(state)->dice_settled) {
        return refuse(err, "WD-7", "The dice are settled once a marker has moved.");
    }
    for (int i = 0; i < 2; i++) {
        if (action->numbers[i] < 1 || action->numbers[i] > MARKER_DICE) {
            return refuse(err, "WD-7", "The dice are numbered from 1 to %d.", MARKER_DICE);
        }
    }
    return true;
}

static StepStatus swap_dice(Play *play, const Action *action)
{
    int *dice = raid_to_change(play)->dice;
    const int first = dice[action->numbers[0] - 1];
    dice[action->numbers[0] - 1] = dice[action->numbers[1] - 1];
    dice[action->numbers[1] - 1] = first;
    return STEP_GOES_ON;
}

const Verb SWAP_DICE_VERB = {.name = "swap",
                             .usage = "swap DIE DIE (each 1 to 6)",
                             .numbers = {2, 2},
                             .check = check_swap,
                             .perform = swap_dice};

static Length spent_by(State state, PieceId marker)
{
    return raid_of(state)->markers[raid_marker_index(state, marker)].spent;
}

static Length allowed_to(State state, PieceId marker)
{
    return intruders_allowance(state, raid_marker_index(state, marker));
}

bool intruders_check_able(State state, PieceId marker, Error *err)
{
    const char *name = state_name(state, marker);
    if (state.game->active != ATTACKER) {
        return refuse(err, "M-TURN-1", "%s belongs to the other player.", name);
    }
    if (!state_on_table(state, marker)) {
        return refuse(err, "WD-11", "%s has been revealed.", name);
    }
    const Length spent = spent_by(state, marker);
    if (allowed_to(state, marker) - spent < LEAST_MOVE ||
        (spent > 0 && move_interrupted(state, marker))) {
        return refuse(err, "WD-7", "%s has already moved this turn.", name);
    }
    return true;
}

/* How far along a path, on the mover's present level, the gap to `other` first falls to `reach`. */
static bool first_within(State state, PieceId mover, const Path *path, PieceId other, Length reach,
                         double *distance)
{
    const Shape base = state_base(state, other);
    const double rise = state_level(state, other) - state_level(state, mover);
    const double squared = (double)reach * reach - rise * rise;
    return squared >= 0 &&
           path_first_within(path, &base, state_radius(state, mover) + sqrt(squared), distance);
}

bool intruders_first_barrel(State state, PieceId marker, const Path *path, Halt *halt)
{
    *halt = (Halt){.distance = INFINITY, .label = "Touches a barrel: this reveals the marker"};
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId barrel = raid_barrel(state, i);
        double distance = 0;
        if (state_on_table(state, barrel) &&
            first_within(state, marker, path, barrel, CONTACT_SLACK, &distance) &&
            distance < halt->distance) {
            halt->distance = distance;
            halt->cause = barrel;
        }
    }
    /* He goes on into the contact, unless the path ends there anyway. */
    halt->distance +=
        halt->distance + CONTACT_SLACK < path_length(path) ? CONTACT_SLACK / 2.0 : CONTACT_SLACK;
    TEXT_FORMAT(halt->warning, "%s touches a barrel, and will be revealed.",
                state_name(state, marker));
    return halt->cause != NO_PIECE;
}

static void begin_trip(Trip *trip, State state, const Action *action)
{
    const PieceId marker = action->pieces[0];
    trip_begin(trip, state, (Party){.lead = marker}, FOOTING_GLIDE,
               allowed_to(state, marker) - spent_by(state, marker));
    trip->way = way_of(action);
}

static void describe(State state, PieceId marker, const Journey *journey, Preview *preview)
{
    const Unit unit = state_unit(state);
    const LengthLabel used = length_label(spent_by(state, marker) + journey_cost(journey), unit);
    const LengthLabel allowed = length_label(allowed_to(state, marker), unit);
    steer_draw(state, (Party){.lead = marker}, journey, ROLE_LEGAL, &preview->marks);
    marks_label(&preview->marks, ROLE_LEGAL, journey_end(journey).at, state_radius(state, marker),
                "%s of %s", used.text, allowed.text);
    TEXT_FORMAT(preview->summary, "%s moves: %s of %s used", state_name(state, marker), used.text,
                allowed.text);
    travel_preview_halt(state, journey, preview);
}

/* The journey as it will be made. */
static bool judge(State state, const Action *action, Journey *journey, Error *err)
{
    const PieceId marker = action->pieces[0];
    const Course course = action_course(action, state_place(state, marker));
    if (course.count < 2) {
        return refuse(err, "WD-7", "%s is there already.", state_name(state, marker));
    }
    Trip trip;
    begin_trip(&trip, state, action);
    if (!journey_judge(&trip, &course, journey, err)) {
        if (err) {
            TEXT_COPY(err->rule, "WD-8");
        }
        return false;
    }
    const double used = spent_by(state, marker) + journey_cost(journey);
    const Length allowed = allowed_to(state, marker);
    const Unit unit = state_unit(state);
    if (!length_within(used, allowed)) {
        return refuse(err, "WD-7", "That takes %s, and the marker's dice give %s.",
                      length_label_under(used, allowed, unit).text,
                      length_label(allowed, unit).text);
    }
    travel_plan(&trip, journey);
    return true;
}

static bool check_move(State state, const Action *action, Preview *preview, Error *err)
{
    Journey journey;
    if (!way_check_words(action, MOVE_MARKER_VERB.usage, err) ||
        !intruders_check_able(state, action->pieces[0], err) ||
        !judge(state, action, &journey, err)) {
        return false;
    }
    if (preview) {
        describe(state, action->pieces[0], &journey, preview);
    }
    return move_check_order(state, NO_PIECE, preview, err);
}

static StepStatus move_marker(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Party party = {.lead = action->pieces[0]};
    Journey journey;
    if (judge(state, action, &journey, NULL)) {
        Raid *raid = raid_to_change(play);
        raid->dice_settled = true;
        raid->markers[raid_marker_index(state, party.lead)].spent +=
            (Length)ceil(journey_cost(&journey) - 2 * LENGTH_EPSILON);
        move_take_turn(play, party);
        travel(play, party, &journey, (Account){"move", "WD-7", "moves", false});
    }
    return STEP_GOES_ON;
}

static void fit_move(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId marker = action->pieces[0];
    if (!intruders_check_able(state, marker, why_short)) {
        return;
    }
    Trip trip;
    Journey journey;
    begin_trip(&trip, state, action);
    if (!steer_to_aim(&trip, aim, &journey, why_short)) {
        error_set(why_short, ERR_REFUSED, "WD-7", "The marker's dice give %s.",
                  state_length(state, allowed_to(state, marker)).text);
    }
    journey_write(&journey, action);
    if (journey_is_empty(&journey) && !why_short->code) {
        error_set(why_short, ERR_REFUSED, "WD-7", "%s is there already.",
                  state_name(state, marker));
    }
}

static void shade_move(State state, const Action *stem, Marks *marks)
{
    Trip trip;
    begin_trip(&trip, state, stem);
    reach_shade(&trip, &(Bands){1, {trip.budget}, {ROLE_LEGAL}}, marks);
}

static bool moves_a_marker(State state, const Action *action)
{
    const PieceId id = action->pieces[0];
    return action->piece_count > 0 && id <= state.setup->piece_count &&
           raid_marker_index(state, id) >= 0;
}

const Verb MOVE_MARKER_VERB = {
    MOVE_VERB_FORM,         .claims = moves_a_marker, .check = check_move,
    .perform = move_marker, .fit = fit_move,          .shade = shade_move,
};

static Length watch_range(State state, PieceId warrior)
{
    return inches(warrior_profile(state, warrior).initiative);
}

bool intruders_first_sighting(State state, PieceId warrior, const Path *path, Halt *halt)
{
    *halt = (Halt){.distance = INFINITY};
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId marker = raid_marker(state, i);
        double distance = 0;
        if (state_on_table(state, marker) &&
            first_within(state, warrior, path, marker, watch_range(state, warrior), &distance) &&
            distance < halt->distance) {
            halt->distance = distance;
            halt->cause = marker;
        }
    }
    if (halt->cause) {
        const int range = warrior_profile(state, warrior).initiative;
        TEXT_FORMAT(halt->label, "Within %d\": this reveals the marker", range);
        TEXT_FORMAT(halt->warning,
                    "%s comes within %d\" of %s and halts while it is revealed, then may move on.",
                    state_name(state, warrior), range, state_name(state, halt->cause));
    }
    return halt->cause != NO_PIECE;
}

void intruders_unmask(Play *play, PieceId warrior, PieceId marker)
{
    const State state = play_state(play);
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId other = raid_marker(state, i);
        if (other != marker && state_on_table(state, other) &&
            length_within(state_gap(state, warrior, other), watch_range(state, warrior))) {
            reveal_begin(play, other, "WD-10");
        }
    }
    reveal_begin(play, marker, "WD-10");
}
