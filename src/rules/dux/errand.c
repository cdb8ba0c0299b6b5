/* A noble's move by himself (D-CMD-4). */
#include "base/text.h"
#include "rules/dux/deck.h"
#include "rules/dux/gait.h"
#include "rules/dux/noble.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"

typedef struct {
    Point from, to;
} Errand;

bool errand_check_able(State state, PieceId noble, Error *err)
{
    const char *name = state_name(state, noble);
    if (deck_card_up(state) != noble || !noble_in_play(state, noble)) {
        return refuse(err, "D-CMD-4", "%s moves alone only on his own card.", name);
    }
    if (company_of(state, noble)->turn.moved || fray_of(state)->initiatives == 0) {
        return refuse(err, "D-CMD-4", "%s has moved, or has no initiatives left.", name);
    }
    return !noble_in_melee(state, noble) || refuse(err, "D-CMD-4", "%s is in a melee.", name);
}

static bool plan(State state, const Action *action, Errand *errand, Error *err)
{
    const PieceId noble = action->pieces[0];
    const PieceId group = action->piece_count > 1 ? action->pieces[1] : NO_PIECE;
    if (!errand_check_able(state, noble, err) ||
        (group && !noble_check_joining(state, noble, group, err))) {
        return false;
    }
    const Block own = noble_block(state, noble);
    errand->to = action->points[0];
    if (group) {
        const Block inside = block_grown(group_block(state, group), -2 * BLOCK_SLACK);
        errand->to = point_nearest(block_nearest(inside, block_nearest(own, inside.centre)));
    }
    errand->from = point_nearest(block_nearest(own, vec_of(errand->to)));
    if (!box_contains(table_box(&state.setup->table), errand->to)) {
        return refuse(err, "D-CMD-4", "A noble cannot leave the table by himself.");
    }
    const PieceId under = group_under(state, errand->to);
    if (!group && under && state_side(state, under) != state_side(state, noble)) {
        return refuse(err, "D-CMD-4", "A noble alone cannot charge, or stand among the enemy.");
    }
    return group || !point_equal(errand->from, errand->to) ||
           refuse(err, "D-CMD-4", "%s is there already.", state_name(state, noble));
}

static Gait gait_of(State state)
{
    return (Gait){.dice = charts_of(state)->noble_dice};
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId noble = action->pieces[0];
    Errand errand;
    if (!plan(state, action, &errand, err)) {
        return false;
    }
    if (preview) {
        const PieceId group = group_under(state, errand.to);
        const bool joins = noble_check_joining(state, noble, group, NULL);
        const double distance = point_distance(errand.from, errand.to);
        marks_line(&preview->marks, ROLE_LEGAL, errand.from, errand.to);
        marks_ghost(&preview->marks, ROLE_LEGAL, noble, (Pose){.at = errand.to});
        TEXT_FORMAT(preview->summary, "%s goes %s alone%s%s", state_name(state, noble),
                    state_length(state, distance).text, joins ? ", to join " : "",
                    joins ? state_name(state, group) : "");
        gait_preview(charts_of(state), gait_of(state), distance, "arrives", preview);
        orders_warn(state, NULL, preview);
    }
    return true;
}

static StepStatus perform(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId noble = action->pieces[0];
    Errand errand;
    if (!plan(state, action, &errand, NULL)) {
        return STEP_GOES_ON;
    }
    orders_spend_initiative(play);
    company_to_change(play, noble)->turn.moved = true;
    Event *event = play_piece_event(play, "move", noble, "D-CMD-4", "%s", state_name(state, noble));
    const Length rolled = gait_roll(play, gait_of(state), event);
    const Vec way = vec_from_to(errand.from, errand.to);
    const bool arrives = rolled >= vec_length(way) - BLOCK_SLACK;
    const Point end =
        box_clamp(table_box(&state.setup->table),
                  arrives ? errand.to : point_along(errand.from, vec_unit(way), rolled));
    const PieceId group = group_under(state, end);
    Path path = path_from(state_at(state, noble));
    play_place(play, noble, end, 0);
    TEXT_APPEND(event->text, " goes %s",
                state_length(state, point_distance(errand.from, end)).text);
    if (!arrives) {
        TEXT_APPEND(event->text, " of the %s needed",
                    length_label_under(vec_length(way), rolled, state_unit(state)).text);
    }
    if (noble_check_joining(state, noble, group, NULL)) {
        noble_attach(play, noble, group);
        TEXT_APPEND(event->text, ", and joins %s", state_name(state, group));
    }
    path_add(&path, state_at(state, noble));
    event_bool(event, "arrives", arrives);
    event_motion(event, MOTION_MOVE, &path);
    return STEP_GOES_ON;
}

static void fit(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId noble = action->pieces[0];
    if (is_group(state, aim->over) && noble_check_joining(state, noble, aim->over, why_short)) {
        *action = action_new("join", noble, aim->over);
        return;
    }
    action_add_point(action, box_clamp(table_box(&state.setup->table), aim->at));
}

static bool is_for_noble(State state, const Action *action)
{
    return is_noble(state, action->pieces[0]);
}

void errand_offer(State state, PieceId noble, Offers *offers)
{
    Offer *move =
        offers_add(offers, GESTURE_MOVE, action_new("move", noble, NO_PIECE), "Move alone");
    move->available = errand_check_able(state, noble, &move->why_not);
    move->seldom = true;
    PieceSet targets = {0};
    FOR_EACH_GROUP (id, state) {
        if (noble_check_joining(state, noble, id, NULL)) {
            piece_set_add(&targets, id);
        }
    }
    if (move->available && piece_set_count(&targets) > 0) {
        Offer *join =
            offers_add(offers, GESTURE_TARGET, action_new("join", noble, NO_PIECE), "Join a group");
        join->targets = targets;
        join->seldom = noble_group(state, noble) != NO_PIECE;
    }
}

const Verb DUX_NOBLE_MOVE_VERB = {.name = "move",
                                  .usage = "move NOBLE X,Y",
                                  .pieces = {1, 1},
                                  .points = {1, 1},
                                  .claims = is_for_noble,
                                  .check = check,
                                  .perform = perform,
                                  .fit = fit};
const Verb DUX_JOIN_VERB = {.name = "join",
                            .usage = "join NOBLE GROUP",
                            .pieces = {2, 2},
                            .check = check,
                            .perform = perform};
