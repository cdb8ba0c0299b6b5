#include "rules/warmaster/umpiring.h"

#include "rules/warmaster/escort.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/moving.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/snap.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/victory.h"

enum { ROOM_STEP = LENGTH_CM / 2, ROOM_LIMIT = 10 * LENGTH_CM };

static const char BY_RULING[] = "By the umpire's ruling";

static bool check_moment(State state, Error *err)
{
    static const StepDef *const ORDINARY[] = {&WAR_INITIATIVE_STEP, &WAR_ORDERS_STEP,
                                              &WAR_MOVING_STEP,     &WAR_CHARACTERS_STEP,
                                              &WAR_SHOOTING_STEP,   &WAR_COMBAT_STEP};
    static const struct {
        const StepDef *step;
        const char *business;
    } PRESSING[] = {{&WAR_DEPLOY_STEP, "deploying"},
                    {&WAR_ADJUST_STEP, "adjusting the stands"},
                    {&WAR_ROUND_STEP, "the round of combat"},
                    {&WAR_CHARGE_STEP, "the charge"},
                    {&WAR_ORDER_STEP, "the failed order"},
                    {&WAR_BLUNDER_STEP, "the blunder"},
                    {&WAR_SPELL_STEP, "the spell"}};
    for (int i = 0; i < COUNT_OF(PRESSING); i++) {
        if (step_pending(state, PRESSING[i].step)) {
            return refuse(err, UMPIRE_RULE, "Finish %s first.", PRESSING[i].business);
        }
    }
    for (int i = 0; i < COUNT_OF(ORDINARY); i++) {
        if (step_is(state, ORDINARY[i])) {
            return true;
        }
    }
    return refuse(err, UMPIRE_RULE, "Make the choice that is being asked for first.");
}

/* It may touch anyone, and so begin a combat. */
static bool has_room(State state, const Layout *layout)
{
    return is_character(state, layout->stands[0])
               ? escort_has_room(state, layout->stands[0], layout->poses[0].at)
               : slide_can_stop(state, layout, &(PieceSet){0}, 0);
}

/* A hand cannot find exact contact, so a unit that is a little way into another is drawn back to
 * touch it. */
static bool plan_move(State state, const Ruling *ruling, Layout *to, Error *err)
{
    const Layout now = layout_of(state, member_of(state, ruling->piece));
    const int index = layout_find(&now, ruling->piece);
    const Layout wanted = layout_carried(&now, index, ruling->pose);
    Pose flush;
    *to = wanted;
    if (!has_room(state, to) && unit_of(state, ruling->piece)) {
        if (snap_to_enemy(state, ruling->piece, ruling->pose.at, &flush)) {
            *to = layout_carried(&now, index, flush);
        } else if (!snap_to_friend(state, &wanted, to)) {
            *to = wanted;
        }
    }
    return has_room(state, to) ||
           refuse(err, UMPIRE_RULE,
                  "%s must be wholly on the table, clear of other pieces and of closed terrain.",
                  state_name(state, ruling->piece));
}

static Layout lone(PieceId id, Pose pose)
{
    Layout layout = {0};
    layout_add(&layout, id, pose);
    return layout;
}

/* Beside, before or behind one of the others: the nearest place that leaves them in formation, or
 * failing that the nearest of all. */
static bool find_place_in_unit(State state, const Ruling *ruling, Layout *to)
{
    static const Point SIDES[] = {{-1, 0}, {1, 0}, {0, 1}, {0, -1}};
    const Layout rest = layout_of(state, unit_of(state, ruling->piece));
    const Footprint base = state_info(state, ruling->piece)->footprint;
    double least = INFINITY;
    for (int i = 0; i < rest.count * COUNT_OF(SIDES); i++) {
        const Point side = SIDES[i % COUNT_OF(SIDES)];
        const Layout place =
            lone(ruling->piece, pose_offset(rest.poses[i / COUNT_OF(SIDES)],
                                            (Point){side.x * base.width, side.y * base.depth}));
        Layout whole = rest;
        layout_append(&whole, &place);
        const double cost = point_distance(place.poses[0].at, ruling->pose.at) +
                            (layout_formation(state, &whole) ? 0 : LENGTH_LIMIT);
        if (cost < least && has_room(state, &place) &&
            !layout_crowds(state, &rest, layout_block(state, &place, 0))) {
            least = cost;
            *to = place;
        }
    }
    return isfinite(least);
}

typedef struct {
    State state;
    const Ruling *ruling;
} Return;

static bool could_return_at(const void *context, Point at)
{
    const Return *back = context;
    const Layout there = lone(back->ruling->piece, (Pose){at, 0, back->ruling->pose.heading});
    return has_room(back->state, &there);
}

static bool plan_return(State state, const Ruling *ruling, Layout *to, Error *err)
{
    const UnitId unit = unit_of(state, ruling->piece);
    const char *name = state_name(state, ruling->piece);
    if (unit && !unit_lead(state, unit) && unit_stands_left(state, unit) > 0) {
        return refuse(err, UMPIRE_RULE, "Wait until the rest of %s is back on the table.", name);
    }
    if (unit && unit_lead(state, unit)) {
        return find_place_in_unit(state, ruling, to) ||
               refuse(err, UMPIRE_RULE, "There is no room beside the rest of %s.", name);
    }
    *to = lone(ruling->piece, (Pose){.heading = ruling->pose.heading});
    return region_nearest(ruling->pose.at, ROOM_STEP, ROOM_LIMIT, could_return_at,
                          &(Return){state, ruling}, &to->poses[0].at) ||
           refuse(err, UMPIRE_RULE, "There is no room for %s near there.", name);
}

static bool plan(State state, const Ruling *ruling, Layout *to, Error *err)
{
    return (ruling->kind == RULING_MOVE ? plan_move : plan_return)(state, ruling, to, err);
}

static void warn_of_removal(State state, PieceId id, Preview *preview)
{
    const UnitId unit = unit_of(state, id);
    FOR_EACH_CHARACTER (character, state, state_side(state, id)) {
        const bool goes_too =
            unit && escort_of(state, character) == unit && unit_stands_left(state, unit) == 1;
        if (goes_too) {
            preview_warn(preview, "%s is lost with the unit.", state_name(state, character));
        }
        if ((goes_too || character == id) && is_kind(state, character, TROOP_GENERAL)) {
            preview_warn(preview, "The loss of the General ends the battle.");
        }
    }
}

static bool check(State state, const Ruling *ruling, Preview *preview, Error *err)
{
    Layout to = {0};
    if (!check_moment(state, err) ||
        (ruling->kind != RULING_REMOVE && !plan(state, ruling, &to, err))) {
        return false;
    }
    if (ruling->kind == RULING_REMOVE) {
        warn_of_removal(state, ruling->piece, preview);
    } else if (preview) {
        layout_show(&to, ROLE_LEGAL, &preview->marks);
    }
    return true;
}

/* An end stand steps into the gap, so that the unit is not split. */
static void remove_stand(Play *play, PieceId stand)
{
    const State state = play_state(play);
    const UnitId unit = unit_of(state, stand);
    const PieceId end = loss_usual_stand(state, unit);
    const Pose gap = state_pose(state, stand);
    loss_remove_stand(play, stand, UMPIRE_RULE, BY_RULING);
    const Layout rest = layout_of(state, unit);
    if (end != stand && !layout_is_joined(state, &rest)) {
        play_pose(play, end, gap);
    }
}

static void carry_out(Play *play, const Ruling *ruling)
{
    const State state = play_state(play);
    const PieceId id = ruling->piece;
    Layout to;
    if (ruling->kind == RULING_REMOVE && is_character(state, id)) {
        escort_slay(play, id, UMPIRE_RULE, BY_RULING);
    } else if (ruling->kind == RULING_REMOVE) {
        remove_stand(play, id);
    } else if (plan(state, ruling, &to, NULL)) {
        layout_put(play, &to);
        if (is_character(state, id) && escort_of(state, id) &&
            stand_gap_to_unit(state, id, escort_of(state, id), NULL) > WAR_ALIGNED) {
            status_to_change(play, id)->linked = NO_PIECE;
        }
    }
}

/* A move that has been made can no longer be made differently, since the table has changed. */
static void close_moves(Play *play, PieceId ruled)
{
    for (PieceId id = 1; id <= play->setup->piece_count; id++) {
        if (id == ruled || !moving_is_due(play_state(play), id)) {
            status_to_change(play, id)->wake = WAKE_NONE;
            status_to_change(play, id)->leeway = 0;
        }
    }
}

static void perform(Play *play, const Ruling *ruling)
{
    const State state = play_state(play);
    PieceSet fighting = {0};
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        if (unit_engaged(state, unit)) {
            piece_set_add(&fighting, unit);
        }
    }
    close_moves(play, member_of(state, ruling->piece));
    carry_out(play, ruling);
    touch_refresh(play);
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        const Layout layout = layout_of(state, unit);
        status_to_change(play, unit)->sundered = !layout_is_joined(state, &layout);
        if (piece_set_has(&fighting, unit) && !unit_engaged(state, unit)) {
            loss_clear_tally(play, unit);
        }
    }
    escort_settle(play);
    victory_test(play);
}

const Umpiring WAR_UMPIRING = {.check = check, .perform = perform};
