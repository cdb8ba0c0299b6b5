#include "rules/mordheim/move.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "geometry/route.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/charge_route.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/pace.h"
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

static bool check_mover(State state, PieceId id, Error *err)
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
    if (!check_mover(state, party.lead, err) ||
        (party.partner && !check_mover(state, party.partner, err))) {
        return false;
    }
    const Pace pace = pace_of(state, party);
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
    const Unit unit = state.setup->table.unit;
    const double used = pace->spent + journey->cost;
    const bool runs = pace_is_run(pace, journey->cost);
    const Role role = runs ? ROLE_STRETCH : ROLE_LEGAL;
    const LengthLabel label = length_label_under(used, pace->walk, unit);
    const LengthLabel allowed = length_label(runs ? pace->most : pace->walk, unit);
    steer_draw(state, party, &journey->path, role, &preview->marks);
    marks_label(&preview->marks, role, path_end(&journey->path),
                (party.partner ? 3 : 1) * state_radius(state, party.lead), "%s%s of %s",
                runs ? "Run " : "", label.text, allowed.text);
    TEXT_FORMAT(preview->summary, "%s %s%s%s: %s of %s used", state_name(state, party.lead),
                gait(state, party, pace, journey->cost), party.partner ? " with " : "",
                party.partner ? state_name(state, party.partner) : "", label.text, allowed.text);
    if (runs) {
        TEXT_COPY(preview->detail, "A runner cannot shoot or hide this turn. ");
    }
    if (pace->burden.rate > 1) {
        TEXT_APPEND(preview->detail, "Each inch costs %d, %s.", pace->burden.rate,
                    pace->burden.reason);
    }
    const Item *steady_weapon = sheet_item_with(sheet_of(state, party.lead), ITEM_MOVE_OR_FIRE);
    if (steady_weapon && !runs) {
        TEXT_APPEND(preview->detail, " %s: no shot after moving.", steady_weapon->name);
    }
    hiding_preview(state, party, &journey->path, runs, preview);
    travel_preview_halt(state, journey, preview);
    if (journey->halted && !journey->halt.ends_game && !battle_of(state)->charges_over) {
        preview_warn(preview, "No charge can follow this turn.");
    }
}

/* Only a lead who leaves the table may take his partner over the edge. */
static bool partner_stays_on(State state, Party party, const Path *path)
{
    const Box table = table_box(&state.setup->table);
    const Point shift = point_sub(path_end(path), path->points[0]);
    return !party.partner || !box_contains(table, path_end(path)) ||
           box_contains(table, point_add(state_at(state, party.partner), shift));
}

bool move_check(State state, Party party, const Action *action, Preview *preview, Error *err)
{
    if (!move_check_able(state, party, err)) {
        return false;
    }
    const Path path = action_path(action, state_at(state, party.lead));
    if (path.count < 2) {
        return refuse(err, "M-MOVE-2", "%s is there already.", state_name(state, party.lead));
    }
    Ground ground;
    footing_survey(state, party, FOOTING_WALK, &ground);
    if (!footing_check_path(state, &ground, &path, err)) {
        return false;
    }
    const Pace pace = pace_of(state, party);
    const double cost = ground_cost(&ground, &path);
    if (!length_within(cost, pace_budget(&pace, pace.most))) {
        const double used = pace.spent + cost * pace.burden.rate;
        const Unit unit = state.setup->table.unit;
        return refuse(err, pace.limit.rule, "That takes %s of %s. %s",
                      length_label_under(used, pace.most, unit).text,
                      length_label(pace.most, unit).text, pace.limit.message);
    }
    const Journey journey = travel_plan(state, party, &ground, &path);
    if (!partner_stays_on(state, party, &journey.path)) {
        return refuse(err, "M-MOVE-2", "%s would go off the table alone.",
                      state_name(state, party.partner));
    }
    if (preview) {
        describe(state, party, &pace, &journey, preview);
    }
    return move_check_order(state, party.lead, journey.halt.ends_game ? NULL : preview, err);
}

void move_perform(Play *play, Party party, const Action *action)
{
    const State state = play_state(play);
    Ground ground;
    footing_survey(state, party, FOOTING_WALK, &ground);
    const Path path = action_path(action, state_at(state, party.lead));
    const Journey journey = travel_plan(state, party, &ground, &path);
    const Pace pace = pace_of(state, party);
    const bool runs = pace_is_run(&pace, journey.cost);
    move_take_turn(play, party);
    FOR_EACH_MOVER (mover, party) {
        Doings *turn = &warrior_to_change(play, mover)->turn;
        turn->spent = pace.spent + (Length)ceil(journey.cost - 2 * LENGTH_EPSILON);
        turn->ran = runs;
        turn->halted = journey.halted != NO_PIECE;
    }
    travel(play, party, &journey, "move", runs ? "M-MOVE-3" : "M-MOVE-2",
           gait(state, party, &pace, journey.cost));
}

void move_fit(State state, Party party, const Aim *aim, Action *action, Error *why_short)
{
    if (!move_check_able(state, party, why_short)) {
        return;
    }
    Ground ground;
    footing_survey(state, party, FOOTING_WALK, &ground);
    const Pace pace = pace_of(state, party);
    Path path;
    if (!steer_to_aim(state, party, &ground, aim, pace_budget(&pace, pace.most), &path,
                      why_short)) {
        *why_short = pace.limit;
    }
    /* A hand that slips just past the walking rim does not mean to give up the shot. */
    const double walk = pace_budget(&pace, pace.walk);
    const double excess = ground_cost(&ground, &path) - walk;
    if (walk >= LEAST_MOVE && excess > 0 && excess < LENGTH_INCH / 5.0 && !aim->over) {
        path = ground_legal_part(&ground, &path, INFINITY, walk);
    }
    while (!partner_stays_on(state, party, &path) && path.count > 1) {
        path =
            ground_legal_part(&ground, &path, fmax(0, path_length(&path) - LEAST_MOVE), INFINITY);
    }
    action_set_path(action, &path);
    if (path.count < 2 && !why_short->code) {
        error_set(why_short, ERR_REFUSED, "M-MOVE-2", "%s is there already.",
                  state_name(state, party.lead));
    }
}

void move_shade(State state, Party party, Marks *marks)
{
    Ground ground;
    footing_survey(state, party, FOOTING_WALK, &ground);
    const Pace pace = pace_of(state, party);
    const Length charge = charge_reach(state, party.lead);
    const bool charges = !party.partner && charge_check_able(state, party.lead, NULL);
    double budgets[2];
    Role roles[2];
    int count = 0;
    if (pace.spent < pace.walk) {
        budgets[count] = pace_budget(&pace, pace.walk);
        roles[count++] = ROLE_LEGAL;
    }
    if (pace.most > pace.walk) {
        budgets[count] = pace_budget(&pace, pace.most);
        roles[count++] = ROLE_STRETCH;
    } else if (charges) {
        budgets[count] = pace_budget(&pace, charge);
        roles[count++] = ROLE_ATTACK;
    }
    Region regions[2];
    route_reach(&ground, state_at(state, party.lead), budgets, count, regions);
    for (int i = count - 1; i >= 0; i--) {
        marks_region(marks, roles[i], &regions[i]);
    }
    if (charges) {
        charge_shade(state, party.lead, marks);
    }
}

static Party alone(const Action *action)
{
    return (Party){.lead = action->pieces[0]};
}

static bool check_alone(State state, const Action *action, Preview *preview, Error *err)
{
    return move_check(state, alone(action), action, preview, err);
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
        *action = charge_for_drop(state, id, aim);
    } else {
        move_fit(state, alone(action), aim, action, why_short);
    }
}

static void shade_alone(State state, const Action *stem, Marks *marks)
{
    move_shade(state, alone(stem), marks);
}

const Verb MOVE_VERB = {
    .name = "move",
    .usage = "move PIECE X,Y...",
    .pieces = {1, 1},
    .points = {1, ACTION_MAX_POINTS},
    .check = check_alone,
    .perform = perform_alone,
    .fit = fit_alone,
    .shade = shade_alone,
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
        const Pose pose = {.at = state_at(state, id), .heading = action->numbers[0] * ANGLE_DEGREE};
        marks_sector(&preview->marks, ROLE_LEGAL, pose, warrior_move(state, id) / 2,
                     5 * ANGLE_DEGREE);
        TEXT_FORMAT(preview->summary, "%s turns, which is free", state_name(state, id));
    }
    return true;
}

static StepStatus face(Play *play, const Action *action)
{
    const PieceId id = action->pieces[0];
    play_place(play, id, state_at(play_state(play), id),
               angle_normal(action->numbers[0] * ANGLE_DEGREE));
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
