#include "rules/dux/deployment.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/dux/hooks.h"
#include "rules/dux/land.h"
#include "rules/dux/noble.h"
#include "rules/dux/steps.h"

static const Field ZONE_ROWS[] = {{ONE(Box, min), AS(FIELD_POINT)},
                                  {ONE(Box, max), AS(FIELD_POINT)}};

static const char *rule_of(State state)
{
    return dux_hooks(state)->deployment_rule;
}

typedef struct {
    State state;
    PieceId id;
    Angle heading;
    Box zone;
    bool anywhere; /* the Plan's zones do not bind it */
} Placing;

static bool is_in_zone(const Placing *placing, Pose pose)
{
    const State state = placing->state;
    const Band alone = band_alone(placing->id);
    const Side side = state_side(state, placing->id);
    Shape base = shape_disc(pose.at, 0);
    if (!is_noble(state, placing->id)) {
        const Block block = band_block(state, &alone, pose);
        if (!block_is_within(block, placing->zone)) {
            return false;
        }
        base = block_shape(block);
    }
    return box_contains(placing->zone, pose.at) &&
           (placing->anywhere || !setup_has_zones(state.setup, side) ||
            plan_zone_holds(&state.setup->plan, side, &base));
}

static bool check_spot(const Placing *placing, Point at, Error *err)
{
    const Band alone = band_alone(placing->id);
    const Pose pose = {at, 0, placing->heading};
    if (!is_in_zone(placing, pose)) {
        return refuse(err, rule_of(placing->state), "It must be wholly inside the shaded zone.");
    }
    return is_noble(placing->state, placing->id) ||
           land_check_room(placing->state, &alone, pose, rule_of(placing->state), err);
}

static bool is_free(const void *context, Point at)
{
    return check_spot(context, at, NULL);
}

static bool find_spot(const Placing *placing, Point wanted, Point *found)
{
    return region_nearest(box_clamp(placing->zone, wanted), LENGTH_INCH / 2,
                          placing->state.setup->table.width, is_free, placing, found);
}

void deployment_put_anywhere(Play *play, PieceId id, Pose wanted)
{
    const State state = play_state(play);
    const Placing placing = {state, id, wanted.heading, table_box(&state.setup->table), true};
    find_spot(&placing, wanted.at, &wanted.at);
    play_place(play, id, box_clamp(placing.zone, wanted.at), wanted.heading);
    const PieceId commander = is_group(state, id) ? entry_of(state, id)->commander : NO_PIECE;
    if (commander && entry_of(state, commander)->first_group == id) {
        noble_attach(play, commander, id);
    }
}

bool deployment_put(Play *play, PieceId id, Pose wanted, Box zone)
{
    const Placing in_zone = {play_state(play), id, wanted.heading, zone, false};
    const bool room = find_spot(&in_zone, wanted.at, &wanted.at);
    deployment_put_anywhere(play, id, wanted);
    return room;
}

void deployment_put_nobles(Play *play, Side side, Box zone)
{
    const State state = play_state(play);
    Pose pose = {.at = box_centre(zone)};
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (is_noble(state, id) && state_side(state, id) == side && !noble_in_play(state, id)) {
            deployment_put(play, id, pose, zone);
            pose.at.x += inches(2);
        }
    }
}

void deployment_offer(Play *play, Side side, Box zone)
{
    *(Box *)step_push(play, &DUX_DEPLOY_STEP, side) = zone;
}

Box deployment_zone(State state)
{
    return *(const Box *)step_locals(state);
}

void deployment_describe(State state, Marks *marks)
{
    if (step_is(state, &DUX_DEPLOY_STEP) && !setup_has_zones(state.setup, step_top(state)->side)) {
        marks_box(marks, ROLE_ZONE, deployment_zone(state));
    }
}

static bool check_own(State state, PieceId id, Error *err)
{
    if (state_side(state, id) != step_top(state)->side ||
        !(state_on_table(state, id) || noble_in_play(state, id))) {
        return refuse(err, rule_of(state), "%s is not yours to place now.", state_name(state, id));
    }
    if (setup_fixes(state.setup, id)) {
        return refuse(err, "PL-2", "%s starts where the scenario has placed it.",
                      state_name(state, id));
    }
    return is_noble(state, id) || (group_fit(state, id) && group_arm(state, id) != ARM_CREW) ||
           refuse(err, rule_of(state), "The guns and their crews stay where they are.");
}

static Placing placing_of(State state, const Action *action)
{
    const PieceId id = action->pieces[0];
    const Angle heading = action->number_count ? angle_from_degrees(action->numbers[0])
                                               : state_pose(state, id).heading;
    return (Placing){state, id, heading, deployment_zone(state), false};
}

/* One that only turns is shifted if it must be. */
static Point spot_of(const Placing *placing, const Action *action)
{
    Point at = action->point_count ? action->points[0] : state_at(placing->state, placing->id);
    if (!action->point_count) {
        find_spot(placing, at, &at);
    }
    return at;
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    if (!check_own(state, action->pieces[0], err)) {
        return false;
    }
    const Placing placing = placing_of(state, action);
    const Point at = spot_of(&placing, action);
    if (!check_spot(&placing, at, err)) {
        return false;
    }
    if (preview) {
        marks_ghost(&preview->marks, ROLE_LEGAL, placing.id, (Pose){at, 0, placing.heading});
    }
    return true;
}

static StepStatus place(Play *play, const Action *action)
{
    const Placing placing = placing_of(play_state(play), action);
    play_place(play, placing.id, spot_of(&placing, action), placing.heading);
    return STEP_GOES_ON;
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    if (is_noble(state, id) && is_group(state, aim->over) &&
        noble_check_joining(state, id, aim->over, why_short)) {
        *action = action_new("join", id, aim->over);
        return;
    }
    if (aim->turned && is_group(state, id)) {
        action_add_number(action, aim->heading / ANGLE_DEGREE);
    }
    const Placing placing = placing_of(state, action);
    Point at = aim->at;
    if (!check_spot(&placing, at, why_short)) {
        find_spot(&placing, at, &at);
    }
    action_add_point(action, at);
}

static bool check_join(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!is_noble(state, id)) {
        return refuse(err, rule_of(state), "Only a noble joins a group.");
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s joins %s", state_name(state, id),
                    state_name(state, action->pieces[1]));
    }
    return check_own(state, id, err) && noble_check_joining(state, id, action->pieces[1], err);
}

static StepStatus join(Play *play, const Action *action)
{
    noble_attach(play, action->pieces[0], action->pieces[1]);
    return STEP_GOES_ON;
}

static StepStatus accept(Play *play, const Action *action)
{
    (void)action;
    const Side side = step_top(play_state(play))->side;
    play_event(play, "deployed", side, rule_of(play_state(play)), "%s is drawn up",
               play->setup->sides[side].force);
    return STEP_DONE;
}

static void prompt_deploy(State state, Prompt *prompt)
{
    prompt_ask(prompt, rule_of(state), "Draw up your force.",
               "Drag groups within the shaded zone, and turn them by the handle. Drop a noble on "
               "the group that he is to lead.");
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (check_own(state, id, NULL)) {
            piece_set_add(&prompt->ready, id);
        }
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept");
}

static void offer_deploy(State state, PieceId id, Offers *offers)
{
    if (state_side(state, id) != step_top(state)->side) {
        return;
    }
    Offer *placing = offers_add(offers, GESTURE_PLACE, action_new("place", id, NO_PIECE), "Place");
    placing->available = check_own(state, id, &placing->why_not);
    if (!placing->available) {
        return;
    }
    if (is_group(state, id)) {
        offers_add(offers, GESTURE_TURN, action_new("face", id, NO_PIECE), "Turn");
        return;
    }
    Offer *offer =
        offers_add(offers, GESTURE_TARGET, action_new("join", id, NO_PIECE), "Join a group");
    FOR_EACH_GROUP (group, state) {
        if (noble_check_joining(state, id, group, NULL)) {
            piece_set_add(&offer->targets, group);
        }
    }
}

static bool verify_zone(State state, const Step *step)
{
    const Box *zone = (const Box *)step->locals;
    const Box table = table_box(&state.setup->table);
    return box_contains(table, zone->min) && box_contains(table, zone->max) &&
           box_contains(*zone, zone->min);
}

static const Verb PLACE = {.name = "place",
                           .usage = "place PIECE [HEADING] X,Y",
                           .pieces = {1, 1},
                           .numbers = {0, 1},
                           .points = {1, 1},
                           .check = check_place,
                           .perform = place,
                           .fit = fit_place};
static const Verb FACE = {.name = "face",
                          .usage = "face GROUP HEADING",
                          .pieces = {1, 1},
                          .numbers = {1, 1},
                          .check = check_place,
                          .perform = place};
static const Verb JOIN = {.name = "join",
                          .usage = "join NOBLE GROUP",
                          .pieces = {2, 2},
                          .check = check_join,
                          .perform = join};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept};
static const Verb *const VERBS[] = {&PLACE, &FACE, &JOIN, &ACCEPT, NULL};

const StepDef DUX_DEPLOY_STEP = {.name = "deploy",
                                 .role = STEP_SET_UP,
                                 .locals = FIELDS_OF(ZONE_ROWS),
                                 .verify = verify_zone,
                                 .dialogue = {prompt_deploy, offer_deploy, VERBS}};
