#include "rules/warmaster/adjusting.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "geometry/region.h"
#include "rules/warmaster/assault.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/manoeuvre.h"
#include "rules/warmaster/snap.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"

enum { ROOM_STEP = LENGTH_CM / 2, ROOM_LIMIT = 3 * LENGTH_CM };

static bool is_in_contact(State state, UnitId unit)
{
    return status_of(state, unit)->wake == WAKE_CHARGE ||
           status_of(state, unit)->wake == WAKE_PURSUIT;
}

static bool check_stand(State state, PieceId id, Error *err)
{
    return (unit_of(state, id) && state_on_table(state, id) &&
            state_side(state, id) == game_decider(state.game) &&
            status_of(state, unit_of(state, id))->wake) ||
           refuse(err, "W-MOV-3", "%s has not just moved.", state_name(state, id));
}

static PieceSet units_touched(State state, const Layout *layout)
{
    PieceSet touched = {0};
    for (int i = 0; i < layout->count; i++) {
        const Foes foes = touch_foes_at(state, layout->stands[i], layout->poses[i]);
        for (int j = 0; j < foes.count; j++) {
            piece_set_add(&touched, unit_of(state, foes.stands[j]));
        }
    }
    return touched;
}

static bool check_contact(State state, const Layout *now, const Layout *to, int index, Error *err)
{
    const PieceId id = to->stands[index];
    const Status *status = status_of(state, unit_of(state, id));
    const PieceSet before = units_touched(state, now), after = units_touched(state, to);
    bool lessened =
        touch_frontage(state, to, NO_PIECE) < touch_frontage(state, now, NO_PIECE) - WAR_ALIGNED;
    FOR_EACH_PIECE (enemy, &before) {
        lessened = lessened || !piece_set_has(&after, enemy);
    }
    if (lessened) {
        return refuse(err, "W-CHG-4", "The unit may not have less of its front in contact.");
    }
    const Foes foes = touch_foes_at(state, id, to->poses[index]);
    bool by_front = !foes.count;
    for (int i = 0; i < foes.count; i++) {
        by_front =
            by_front || foes.touches[i].where.y >= stand_block(state, id).half.y - 2 * WAR_TOUCH;
    }
    if (!by_front) {
        return refuse(err, "W-CHG-8",
                      "A stand must touch the enemy with its front edge or a front corner.");
    }
    if (status->wake == WAKE_CHARGE && !status->bout.enveloping &&
        to->poses[index].heading != now->poses[index].heading) {
        return refuse(err, "W-CHG-8", "Only a charge on a flank may wrap round.");
    }
    return assault_check_ramparts(state, to, err);
}

static bool plan(State state, PieceId id, Pose pose, Layout *to, Way *ways, Error *err)
{
    const Layout now = layout_of(state, unit_of(state, id));
    const int index = layout_find(&now, id);
    *to = now;
    to->poses[index] = pose;
    for (int i = 0; i < to->count; i++) {
        if (i != index &&
            blocks_overlap(layout_block(state, to, i), layout_block(state, to, index))) {
            return refuse(err, "W-MOV-4", "Another stand of the unit is there.");
        }
    }
    if (!layout_is_joined(state, to)) {
        return refuse(err, "W-BAS-3", "The stands of a unit must touch.");
    }
    return wake_check(state, to, ways, err) && manoeuvre_check_brigade(state, to, err) &&
           (!is_in_contact(state, unit_of(state, id)) ||
            check_contact(state, &now, to, index, err));
}

static Pose pose_asked(const Action *action)
{
    return (Pose){action->points[0], 0, angle_from_degrees(action->numbers[0])};
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    Layout to;
    Way ways[LAYOUT_MAX_STANDS];
    if (!check_stand(state, id, err) || !plan(state, id, pose_asked(action), &to, ways, err)) {
        return false;
    }
    if (preview) {
        Layout one = {0};
        layout_add(&one, id, pose_asked(action));
        wake_show(state, &one, &ways[layout_find(&to, id)],
                  status_of(state, unit_of(state, id))->leeway, ROLE_LEGAL, &preview->marks);
        TEXT_FORMAT(preview->summary, "One stand of %s goes here", state_name(state, id));
        TEXT_COPY(preview->detail,
                  layout_formation(state, &to) ? "" : "The unit is then irregular");
    }
    return true;
}

static StepStatus place(Play *play, const Action *action)
{
    const State state = play_state(play);
    const UnitId unit = unit_of(state, action->pieces[0]);
    const WakeKind kind = status_of(state, unit)->wake;
    Layout to;
    Way ways[LAYOUT_MAX_STANDS];
    if (plan(state, action->pieces[0], pose_asked(action), &to, ways, NULL)) {
        if (kind == WAKE_MOVE || kind == WAKE_HALF_MOVE) {
            escort_leave(play, unit);
        }
        status_to_change(play, unit)->turn.on_road &=
            layout_formation(state, &to) == FORMATION_COLUMN;
        wake_arrive(play, &to, ways, NULL);
    }
    return STEP_GOES_ON;
}

typedef struct {
    State state;
    PieceId stand;
    Angle heading;
} Placing;

static bool is_legal(const void *context, Point at)
{
    const Placing *placing = context;
    Layout to;
    Way ways[LAYOUT_MAX_STANDS];
    return plan(placing->state, placing->stand, (Pose){at, 0, placing->heading}, &to, ways, NULL);
}

static bool suits(State state, PieceId id, Pose pose)
{
    return is_legal(&(Placing){state, id, pose.heading}, pose.at);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    if (!check_stand(state, id, why_short)) {
        return;
    }
    Pose pose = {aim->at, 0,
                 angle_to_degrees(aim->turned ? aim->heading : state_pose(state, id).heading) *
                     ANGLE_DEGREE};
    Layout one = {0}, snapped;
    Pose flush;
    layout_add(&one, id, pose);
    if (is_in_contact(state, unit_of(state, id)) && snap_to_enemy(state, id, aim->at, &flush) &&
        suits(state, id, flush)) {
        pose = flush;
    } else if (!point_equal(aim->at, state_at(state, id)) &&
               snap_to_friend(state, &one, &snapped) && suits(state, id, snapped.poses[0])) {
        pose = snapped.poses[0];
    } else if (!region_nearest(aim->at, ROOM_STEP, ROOM_LIMIT, is_legal,
                               &(Placing){state, id, pose.heading}, &pose.at)) {
        pose.at = aim->at;
    }
    action_add_number(action, angle_to_degrees(pose.heading));
    action_add_point(action, pose.at);
}

void adjusting_offer(State state, PieceId stand, Offers *offers)
{
    if (check_stand(state, stand, NULL)) {
        offers_add(offers, GESTURE_PLACE, action_new("place", stand, NO_PIECE), "Move this stand");
        offers_add(offers, GESTURE_TURN, action_new("place", stand, NO_PIECE), "Turn it (Q, E)")
            ->seldom = true;
    }
}

static bool check_adjust(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)preview;
    const PieceSet members = wake_members(state, game_decider(state.game));
    return piece_set_count(&members) || refuse(err, "W-MOV-3", "No unit has just moved.");
}

static StepStatus adjust(Play *play, const Action *action)
{
    (void)action;
    step_push(play, &WAR_ADJUST_STEP, game_decider(play->game));
    return STEP_GOES_ON;
}

static void offer_adjusting(State state, PieceId id, Offers *offers)
{
    adjusting_offer(state, id, offers);
    if (unit_of(state, id)) {
        manoeuvre_offer(state, id, offers);
    }
}

static void prompt_adjust(State state, Prompt *prompt)
{
    const PieceSet members = wake_members(state, prompt->side);
    prompt_ask(
        prompt, "W-MOV-3", "Adjust single stands.",
        "Drag or turn any stand of the ringed units. Each is measured from where the move began.");
    FOR_EACH_PIECE (unit, &members) {
        unit_mark(state, unit, &prompt->ready);
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Done");
}

const Verb WAR_ADJUST_VERB = {
    .name = "adjust", .usage = "adjust", .check = check_adjust, .perform = adjust};
const Verb WAR_PLACE_VERB = {.name = "place",
                             .usage = "place STAND FACING X,Y",
                             .pieces = {1, 1},
                             .numbers = {1, 1},
                             .points = {1, 1},
                             .check = check_place,
                             .perform = place,
                             .fit = fit_place};

static const Verb *const VERBS[] = {&WAR_PLACE_VERB, &WAR_MOVE_VERB, &STEP_ACCEPT, NULL};

const StepDef WAR_ADJUST_STEP = {
    .name = "adjust", .role = STEP_ANY_TIME, .dialogue = {prompt_adjust, offer_adjusting, VERBS}};
