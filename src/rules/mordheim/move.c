#include "rules/mordheim/move.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/charge_route.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/links.h"
#include "rules/mordheim/pace.h"
#include "rules/mordheim/peril.h"
#include "rules/mordheim/reach.h"
#include "rules/mordheim/scenery.h"
#include "rules/mordheim/steer.h"
#include "rules/mordheim/travel.h"

/* M-CC-14, and M-DMG-9's crawl from an enemy who is busy with someone else. */
static bool check_free_to_leave(State state, PieceId id, Error *err)
{
    const bool crawls = warrior_of(state, id)->condition == KNOCKED_DOWN;
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->engaged) {
        if (warrior_of(state, id)->turn.stood_up) {
            return refuse(err, "M-REC-2", "%s has just stood up, and cannot leave the melee.",
                          state_name(state, id));
        }
        if (warrior_standing(state, enemy) &&
            !(crawls && warrior_standing_opponents(state, enemy) > 0)) {
            return refuse(err, crawls ? "M-DMG-9" : "M-CC-14", "%s cannot leave the melee with %s.",
                          state_name(state, id), state_name(state, enemy));
        }
    }
    return true;
}

bool move_check_mover(State state, PieceId id, Error *err)
{
    if (!warrior_check_own(state, id, err) || !warrior_check_mobile(state, id, err) ||
        !charge_check_settled(state, id, err)) {
        return false;
    }
    const Warrior *warrior = warrior_of(state, id);
    if (warrior->turn.move_over || (warrior->turn.spent > 0 && move_interrupted(state, id))) {
        return refuse(err, "M-MOVE-2", "%s has already moved this turn.", state_name(state, id));
    }
    return check_free_to_leave(state, id, err);
}

bool move_check_able(State state, Party party, Error *err)
{
    if (!move_check_mover(state, party.lead, err) ||
        (party.partner && !move_check_mover(state, party.partner, err))) {
        return false;
    }
    const Pace pace = pace_of(state, party, false);
    return pace_budget(&pace, pace.most) >= LEAST_MOVE ||
           refuse(err, pace.limit.rule, "%s has no move left this turn.",
                  state_name(state, party.lead));
}

static const char *gait(State state, Party party, const Pace *pace, double cost)
{
    if (warrior_of(state, party.lead)->condition == KNOCKED_DOWN) {
        return "crawls";
    }
    return pace_is_run(pace, cost) ? "runs" : "moves";
}

static void describe(State state, Party party, const Pace *pace, const Journey *journey,
                     Preview *preview)
{
    const Unit unit = state_unit(state);
    const double cost = travel_cost(state, party, journey);
    const double used = pace->spent + cost;
    const bool runs = pace_is_run(pace, cost);
    const Role role = runs ? ROLE_STRETCH : ROLE_LEGAL;
    const LengthLabel label = length_label_under(used, pace->walk, unit);
    const LengthLabel allowed = length_label(runs ? pace->most : pace->walk, unit);
    steer_draw(state, party, journey, role, &preview->marks);
    marks_label(&preview->marks, role, journey_end(journey).at,
                (party.partner ? 3 : 1) * state_radius(state, party.lead), "%s%s of %s",
                runs ? "Run " : "", label.text, allowed.text);
    TEXT_FORMAT(preview->summary, "%s %s%s%s: %s of %s used", state_name(state, party.lead),
                gait(state, party, pace, cost), party.partner ? " with " : "",
                party.partner ? state_name(state, party.partner) : "", label.text, allowed.text);
    if (runs) {
        TEXT_COPY(preview->detail, "A runner cannot shoot or hide this turn. ");
    }
    const Point end = journey_end(journey).at;
    const Box inner = box_grow(table_box(&state.setup->table), -state_radius(state, party.lead));
    if (!box_contains(inner, end) && !journey->halted) {
        TEXT_APPEND(preview->detail, "The base's middle is still on the table. ");
    }
    if (pace->burden.rate > 1) {
        TEXT_APPEND(preview->detail, "Each inch costs %d, %s.", pace->burden.rate,
                    pace->burden.reason);
    }
    const Item *steady_weapon = sheet_item_with(sheet_of(state, party.lead), ITEM_MOVE_OR_FIRE);
    if (steady_weapon && !runs) {
        TEXT_APPEND(preview->detail, " %s: no shot after moving.", steady_weapon->name);
    }
    peril_preview(state, party.lead, journey, false, preview);
    hiding_preview(state, party, journey, runs, preview);
    travel_preview_halt(state, journey, preview);
    if (journey->halted && !journey->halt.ends_game && !battle_of(state)->charges_over) {
        preview_warn(preview, "No charge can follow this turn.");
    }
}

/* Only a lead who leaves the table may take his partner over the edge. */
static bool partner_stays_on(State state, Party party, const Journey *journey)
{
    const Box table = table_box(&state.setup->table);
    const Point end = journey_end(journey).at;
    const Point shift = point_sub(end, state_at(state, party.lead));
    return !party.partner || !box_contains(table, end) ||
           box_contains(table, point_add(state_at(state, party.partner), shift));
}

static void begin_trip(Trip *trip, State state, Party party, const Action *action)
{
    const Pace pace = pace_of(state, party, false);
    trip_begin(trip, state, party, FOOTING_WALK, pace_budget(&pace, pace.most));
    trip->climb_budget = pace_budget(&pace, pace.walk);
    trip->way = way_of(action);
}

/* The journey as it will be made, and the pace that it is made at. */
static bool judge(State state, Party party, const Action *action, Journey *journey, Pace *pace,
                  Error *err)
{
    const Course course = action_course(action, state_place(state, party.lead));
    if (course.count < 2) {
        return refuse(err, "M-MOVE-2", "%s is there already.", state_name(state, party.lead));
    }
    Trip trip;
    begin_trip(&trip, state, party, action);
    if (!journey_judge(&trip, &course, journey, err)) {
        return false;
    }
    *pace = pace_of(state, party, journey_climbs(journey));
    if (!length_within(journey_cost(journey), pace_budget(pace, pace->most))) {
        const double used = pace->spent + travel_cost(state, party, journey);
        const Unit unit = state_unit(state);
        return refuse(err, pace->limit.rule, "That takes %s of %s. %s",
                      length_label_under(used, pace->most, unit).text,
                      length_label(pace->most, unit).text, pace->limit.message);
    }
    travel_plan(&trip, journey);
    return partner_stays_on(state, party, journey) ||
           refuse(err, "M-MOVE-2", "%s would go off the table alone.",
                  state_name(state, party.partner));
}

bool move_check(State state, Party party, const Action *action, Preview *preview, Error *err)
{
    Journey journey;
    Pace pace;
    if (!move_check_able(state, party, err) || !judge(state, party, action, &journey, &pace, err)) {
        return false;
    }
    if (preview) {
        describe(state, party, &pace, &journey, preview);
    }
    return move_check_order(state, party.lead, journey.halt.ends_game ? NULL : preview, err);
}

void move_perform(Play *play, Party party, const Action *action)
{
    const State state = play_state(play);
    Journey journey;
    Pace pace;
    if (!judge(state, party, action, &journey, &pace, NULL)) {
        return;
    }
    const double cost = travel_cost(state, party, &journey);
    const bool runs = pace_is_run(&pace, cost);
    move_take_turn(play, party);
    FOR_EACH_MOVER (mover, party) {
        Doings *turn = &warrior_to_change(play, mover)->turn;
        turn->spent = pace.spent + (Length)ceil(cost - 2 * LENGTH_EPSILON);
        turn->ran = runs;
        turn->halted = journey.halted != NO_PIECE;
    }
    travel(
        play, party, &journey,
        (Account){"move", runs ? "M-MOVE-3" : "M-MOVE-2", gait(state, party, &pace, cost), false});
}

void move_fit(State state, Party party, const Aim *aim, Action *action, Error *why_short)
{
    if (!move_check_able(state, party, why_short)) {
        return;
    }
    Trip trip;
    Journey journey;
    begin_trip(&trip, state, party, action);
    if (!steer_to_aim(&trip, aim, &journey, why_short)) {
        *why_short = pace_of(state, party, journey_climbs(&journey) || trip.way == WAY_CLIMB).limit;
    }
    /* A hand that slips just past the walking rim does not mean to give up the shot. */
    const double walk = trip.climb_budget;
    const double excess = journey_cost(&journey) - walk;
    if (walk >= LEAST_MOVE && excess > 0 && excess < LENGTH_INCH / 5.0 && !aim->over &&
        excess <= journey.stretches[journey.count - 1].cost) {
        journey_trim(&trip, &journey, walk);
    }
    while (!partner_stays_on(state, party, &journey) && !journey_is_empty(&journey)) {
        journey_stop(&trip, &journey, 0,
                     fmax(0, path_length(&journey.stretches[0].path) - LEAST_MOVE));
    }
    journey_write(&journey, action);
    if (journey_is_empty(&journey) && !why_short->code) {
        error_set(why_short, ERR_REFUSED, "M-MOVE-2", "%s is there already.",
                  state_name(state, party.lead));
    }
}

void move_shade(State state, Party party, const Action *stem, Marks *marks)
{
    Trip trip;
    begin_trip(&trip, state, party, stem);
    const Pace pace = pace_of(state, party, false);
    const bool charges =
        !party.partner && trip.way == WAY_ANY && charge_check_able(state, party.lead, NULL);
    Bands bands = {0};
    if (pace.spent < pace.walk) {
        bands.budgets[bands.count] = pace_budget(&pace, pace.walk);
        bands.roles[bands.count++] = ROLE_LEGAL;
    }
    if (pace.most > pace.walk) {
        bands.budgets[bands.count] = pace_budget(&pace, pace.most);
        bands.roles[bands.count++] = ROLE_STRETCH;
    } else if (charges) {
        bands.budgets[bands.count] = pace_budget(&pace, charge_reach(state, party.lead));
        bands.roles[bands.count++] = ROLE_ATTACK;
    }
    reach_shade(&trip, &bands, marks);
    if (charges) {
        charge_shade(state, party.lead, WAY_ANY, marks);
    }
}

static bool has_high_wall(const Table *table)
{
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *wall = &table->features[i];
        if (scenery_is_barrier(wall) && wall->height - wall->level >= STEP_HEIGHT) {
            return true;
        }
    }
    return false;
}

static Offer *offer_way(PieceId id, Way way, const char *label, const Error *barred, Offers *offers)
{
    Action stem = action_new("move", id, NO_PIECE);
    way_write(way, &stem);
    Offer *offer = offers_add(offers, GESTURE_MOVE, stem, "%s", label);
    if (barred) {
        offer->why_not = *barred;
    }
    return offer;
}

/* Touching a wall is not enough: it may be too tall, or lead nowhere. */
static bool check_any_climb(State state, const Action *stem, Error *err)
{
    const PieceId id = stem->pieces[0];
    Trip trip;
    Links links;
    begin_trip(&trip, state, (Party){.lead = id}, stem);
    links.count = 0;
    links_add_climbs(&trip, &(Outlook){trip_start(&trip), state_at(state, id), INFINITY, INFINITY},
                     &links);
    for (int i = 0; i < links.count; i++) {
        if (links_settle(&trip, &links.links[i]) &&
            length_within(links.links[i].cost, trip.climb_budget)) {
            return true;
        }
    }
    return refuse(err, "M-CLIMB-1", "This wall is too tall for %s, or has no room at its top.",
                  state_name(state, id));
}

void move_offer_ways(State state, PieceId id, const Error *barred, Offers *offers)
{
    if (has_high_wall(&state.setup->table)) {
        Offer *climb = offer_way(id, WAY_CLIMB, "Climb", barred, offers);
        climb->available = !barred && crossing_check_climber(state, id, &climb->why_not) &&
                           check_any_climb(state, &climb->action, &climb->why_not);
    }
    if (state_level(state, id) > 0) {
        Offer *jump = offer_way(id, WAY_JUMP, "Jump", barred, offers);
        jump->available = !barred && crossing_check_jumper(state, id, &jump->why_not);
    }
}

static Party alone(const Action *action)
{
    return (Party){.lead = action->pieces[0]};
}

static bool check_alone(State state, const Action *action, Preview *preview, Error *err)
{
    return way_check_words(action, MOVE_VERB.usage, err) &&
           move_check(state, alone(action), action, preview, err);
}

static StepStatus perform_alone(Play *play, const Action *action)
{
    move_perform(play, alone(action), action);
    return STEP_GOES_ON;
}

/* A drop on an enemy is a charge. */
static void fit_alone(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    if (aim->over && footing_is_foe(state, id, aim->over)) {
        *action = charge_for_drop(state, id, way_of(action), aim);
    } else {
        move_fit(state, alone(action), aim, action, why_short);
    }
}

static void shade_alone(State state, const Action *stem, Marks *marks)
{
    move_shade(state, alone(stem), stem, marks);
}

const Verb MOVE_VERB = {
    MOVE_VERB_FORM,   .check = check_alone, .perform = perform_alone,
    .fit = fit_alone, .shade = shade_alone,
};

static bool check_face(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!warrior_check_own(state, id, err) || !warrior_check_able(state, id, err)) {
        return false;
    }
    if (action->numbers[0] < -360 || action->numbers[0] > 360) {
        return fail(err, ERR_SYNTAX, "A heading is from -360 to 360 degrees.");
    }
    if (preview) {
        const Pose pose = pose_at(state_place(state, id), action->numbers[0] * ANGLE_DEGREE);
        marks_sector(&preview->marks, ROLE_LEGAL, pose, warrior_move(state, id) / 2,
                     5 * ANGLE_DEGREE);
        TEXT_FORMAT(preview->summary, "%s turns, which is free", state_name(state, id));
    }
    return true;
}

static StepStatus face(Play *play, const Action *action)
{
    const PieceId id = action->pieces[0];
    play_pose(play, id,
              pose_at(state_place(play_state(play), id),
                      angle_normal(action->numbers[0] * ANGLE_DEGREE)));
    return STEP_GOES_ON;
}

const Verb FACE_VERB = {
    .name = "face",
    .usage = "face WARRIOR DEGREES",
    .pieces = {1, 1},
    .numbers = {1, 1},
    .check = check_face,
    .perform = face,
};
