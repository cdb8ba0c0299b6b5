/* Characters on the move: by choice after the orders (W-CHR-1 and 3), or overrun (W-CHR-6). */
#include "base/text.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/steps.h"

enum { FLIGHT = 30 * LENGTH_CM, FLYING_PACE = 100 * LENGTH_CM, BACKING_TRIES = 12 };

static Length reach_of(State state, PieceId character)
{
    if (status_of(state, character)->overrun) {
        return FLIGHT;
    }
    return unit_flies(state, character) ? FLYING_PACE : profile_of(state, character)->pace;
}

static bool check_rider(State state, PieceId id, Error *err)
{
    if (!is_character(state, id) || !state_on_table(state, id) ||
        state_side(state, id) != game_decider(state.game)) {
        return refuse(err, "W-CHR-1", "%s is not one of your characters on the table.",
                      state_name(state, id));
    }
    if (step_is(state, &WAR_REFUGE_STEP)) {
        return status_of(state, id)->overrun ||
               refuse(err, "W-CHR-6", "%s has not been overrun.", state_name(state, id));
    }
    if (escort_of(state, id) && unit_engaged(state, escort_of(state, id))) {
        return refuse(err, "W-CHR-3", "%s stays while the combat lasts.", state_name(state, id));
    }
    return !status_of(state, id)->turn.moved ||
           refuse(err, "W-CHR-1", "%s has moved already.", state_name(state, id));
}

static void show_ride(State state, PieceId id, const Path *path, Preview *preview)
{
    marks_path(&preview->marks, ROLE_LEGAL, path, 0);
    marks_ghost(&preview->marks, ROLE_LEGAL, id, (Pose){.at = path_end(path)});
    marks_label(&preview->marks, ROLE_LEGAL, path_end(path), CHARACTER_BASE, "%s of %s",
                state_length(state, path_length(path)).text,
                state_length(state, reach_of(state, id)).text);
}

static void ride(Play *play, PieceId id, const Path *path, UnitId joins)
{
    const State state = play_state(play);
    Status *status = status_to_change(play, id);
    Event *event =
        joins
            ? play_piece_event(play, "character_joined", id,
                               status->overrun ? "W-CHR-6" : "W-CHR-3", "%s %s %s",
                               state_name(state, id), status->overrun ? "escapes to" : "joins",
                               state_name(state, joins))
            : play_piece_event(play, "character_moved", id, "W-CHR-1", "%s moves %s",
                               state_name(state, id), state_length(state, path_length(path)).text);
    event_motion(event, MOTION_MOVE, path);
    play_place(play, id, path_end(path), 0);
    status->turn.moved |= !status->overrun;
    status->overrun = false;
    status->linked = joins;
}

static bool plan_join(State state, PieceId id, UnitId unit, Path *path, Error *err)
{
    Point seat;
    if (has_quirk(state, unit, QUIRK_STEAM_DRIVEN)) {
        return refuse(err, "W-ARM-6", "Nobody may join %s.", state_name(state, unit));
    }
    return escort_find_seat(state, id, unit, reach_of(state, id), &seat, path) ||
           refuse(err, status_of(state, id)->overrun ? "W-CHR-6" : "W-CHR-1",
                  "%s cannot reach a place beside %s within %s.", state_name(state, id),
                  state_name(state, unit), state_length(state, reach_of(state, id)).text);
}

static bool check_join(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    Path path;
    if (!check_rider(state, id, err) || !unit_check_own(state, action->pieces[1], err) ||
        !plan_join(state, id, unit_of(state, action->pieces[1]), &path, err)) {
        return false;
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s joins %s", state_name(state, id),
                    state_name(state, action->pieces[1]));
        TEXT_COPY(preview->detail, "He adds his Attacks, and dies if the unit is destroyed");
        show_ride(state, id, &path, preview);
    }
    return true;
}

static StepStatus join(Play *play, const Action *action)
{
    const UnitId unit = unit_of(play_state(play), action->pieces[1]);
    Path path;
    if (plan_join(play_state(play), action->pieces[0], unit, &path, NULL)) {
        ride(play, action->pieces[0], &path, unit);
    }
    return STEP_GOES_ON;
}

static bool plan_move(State state, PieceId id, Point to, Path *path, Error *err)
{
    const double distance = point_distance(state_at(state, id), to);
    Way way;
    if (!length_within(distance, reach_of(state, id))) {
        return refuse(err, "W-CHR-1", "%s moves at most %s.", state_name(state, id),
                      state_length(state, reach_of(state, id)).text);
    }
    if (!escort_has_room(state, id, to)) {
        return refuse(err, "W-CHR-1", "%s cannot stand there.", state_name(state, id));
    }
    if (!escort_find_way(state, id, to, reach_of(state, id), &way)) {
        return refuse(err, "W-CHR-1", "The way round is more than %s.",
                      state_length(state, reach_of(state, id)).text);
    }
    *path = way_path(&way);
    return true;
}

static bool check_move(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    Path path;
    if (!check_rider(state, id, err) || !plan_move(state, id, action->points[0], &path, err)) {
        return false;
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s moves %s", state_name(state, id),
                    state_length(state, path_length(&path)).text);
        show_ride(state, id, &path, preview);
        marks_ring(&preview->marks, ROLE_MEASURE, action->points[0],
                   WAR_NEAR + state_radius(state, id));
    }
    return true;
}

static StepStatus move(Play *play, const Action *action)
{
    Path path;
    if (plan_move(play_state(play), action->pieces[0], action->points[0], &path, NULL)) {
        ride(play, action->pieces[0], &path, NO_PIECE);
    }
    return STEP_GOES_ON;
}

static void fit_move(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    const Point from = state_at(state, id);
    Path path;
    if (unit_of(state, aim->over) && state_side(state, aim->over) == state_side(state, id) &&
        plan_join(state, id, unit_of(state, aim->over), &path, why_short)) {
        *action = action_new("join", id, aim->over);
        return;
    }
    const Vec way = vec_from_to(from, box_clamp(table_box(&state.setup->table), aim->at));
    const double length = fmin(vec_length(way), reach_of(state, id) - 1);
    for (int i = BACKING_TRIES; i > 0; i--) {
        const Point to = escort_nearest_room(
            state, id, point_along(from, vec_unit(way), length * i / BACKING_TRIES));
        if (plan_move(state, id, to, &path, why_short->code ? NULL : why_short)) {
            action_add_point(action, to);
            return;
        }
    }
}

static void shade_move(State state, const Action *stem, Marks *marks)
{
    marks_ring(marks, ROLE_LEGAL, state_at(state, stem->pieces[0]),
               reach_of(state, stem->pieces[0]));
}

static PieceSet riders(State state, Side side, bool overrun)
{
    PieceSet ready = {0};
    FOR_EACH_CHARACTER (id, state, side) {
        if (overrun ? status_of(state, id)->overrun : check_rider(state, id, NULL)) {
            piece_set_add(&ready, id);
        }
    }
    return ready;
}

static PieceSet units_in_reach(State state, PieceId id)
{
    PieceSet stands = {0};
    Neighbours friends;
    unit_neighbours(state, id, state_side(state, id), reach_of(state, id), &friends);
    for (int i = 0; i < friends.count; i++) {
        Path path;
        if (plan_join(state, id, friends.units[i], &path, NULL)) {
            unit_mark(state, friends.units[i], &stands);
        }
    }
    return stands;
}

static void offer_rides(State state, PieceId id, Offers *offers)
{
    if (!is_character(state, id) || !state_on_table(state, id) ||
        state_side(state, id) != game_decider(state.game)) {
        return;
    }
    if (step_is(state, &WAR_CHARACTERS_STEP)) {
        Offer *offer = offers_add(offers, GESTURE_MOVE, action_new("move", id, NO_PIECE), "Move");
        offer->available = check_rider(state, id, &offer->why_not);
    }
    Offer *offer =
        offers_add(offers, GESTURE_TARGET, action_new("join", id, NO_PIECE), "Join a unit");
    offer->available = check_rider(state, id, &offer->why_not);
    offer->targets = offer->available ? units_in_reach(state, id) : (PieceSet){0};
}

static StepStatus run_characters(Play *play, Step *step)
{
    const PieceSet ready = riders(play_state(play), step->side, false);
    /* Dice may come next, so the last drop must not end the step: it could not be undone. */
    bool moved = false;
    FOR_EACH_CHARACTER (id, play_state(play), step->side) {
        moved |= status_of(play_state(play), id)->turn.moved;
    }
    return moved || piece_set_count(&ready) ? STEP_WAITS : STEP_DONE;
}

static void prompt_characters(State state, Prompt *prompt)
{
    prompt_ask(
        prompt, "W-CHR-1", "Move your characters.",
        "Drag each near the units that he will order next turn, or drop him on one to join it.");
    prompt->ready = riders(state, prompt->side, false);
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "Done");
}

/* The nearest unit that it can get to, or NO_PIECE. */
static UnitId nearest_refuge(State state, PieceId id, Path *path)
{
    Neighbours friends;
    unit_neighbours(state, id, state_side(state, id), FLIGHT, &friends);
    for (int i = 0; i < friends.count; i++) {
        if (plan_join(state, id, friends.units[i], path, NULL)) {
            return friends.units[i];
        }
    }
    return NO_PIECE;
}

static PieceId first_overrun(State state, Side side)
{
    const PieceSet overrun = riders(state, side, true);
    return piece_set_next(&overrun, NO_PIECE);
}

static StepStatus run_refuge(Play *play, Step *step)
{
    const PieceId id = first_overrun(play_state(play), step->side);
    Path path;
    if (!id) {
        return STEP_DONE;
    }
    const UnitId unit = nearest_refuge(play_state(play), id, &path);
    if (!unit) {
        escort_slay(play, id, "W-CHR-6", "Overrun, with no unit to join within 30 cm");
    } else if (play->game->asks[step->side]) {
        return STEP_WAITS;
    } else {
        ride(play, id, &path, unit);
    }
    return STEP_GOES_ON;
}

static void prompt_refuge(State state, Prompt *prompt)
{
    Path path;
    prompt_ask(prompt, "W-CHR-6", "A character has been overrun.",
               "Click a unit within 30 cm for him to join.");
    prompt->focus = first_overrun(state, prompt->side);
    piece_set_add(&prompt->ready, prompt->focus);
    const UnitId nearest = nearest_refuge(state, prompt->focus, &path);
    prompt_usual(prompt, action_new("join", prompt->focus, unit_lead(state, nearest)),
                 "Join the nearest");
}

static bool verify_refuge(State state, const Step *step)
{
    Path path;
    const PieceId id = first_overrun(state, step->side);
    return step != step_top(state) || (id && nearest_refuge(state, id, &path));
}

static const Verb MOVE = {.name = "move",
                          .usage = "move CHARACTER X,Y",
                          .pieces = {1, 1},
                          .points = {1, 1},
                          .check = check_move,
                          .perform = move,
                          .fit = fit_move,
                          .shade = shade_move};
static const Verb JOIN = {.name = "join",
                          .usage = "join CHARACTER UNIT",
                          .pieces = {2, 2},
                          .check = check_join,
                          .perform = join};
static const Verb END = {.name = "end", .usage = "end", .perform = step_end};
static const Verb *const VERBS[] = {&MOVE, &JOIN, &END, NULL};
static const Verb *const REFUGE_VERBS[] = {&JOIN, NULL};

const StepDef WAR_CHARACTERS_STEP = {.name = "characters",
                                     .role = STEP_PHASE,
                                     .run = run_characters,
                                     .dialogue = {prompt_characters, offer_rides, VERBS}};
const StepDef WAR_REFUGE_STEP = {.name = "refuge",
                                 .role = STEP_ANY_TIME,
                                 .run = run_refuge,
                                 .dialogue = {prompt_refuge, offer_rides, REFUGE_VERBS},
                                 .verify = verify_refuge};
