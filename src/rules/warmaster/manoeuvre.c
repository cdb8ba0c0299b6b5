#include "rules/warmaster/manoeuvre.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/moving.h"
#include "rules/warmaster/steps.h"

static bool is_marching(State state, PieceId member)
{
    const WakeKind kind = status_of(state, member)->wake;
    return kind == WAKE_MOVE || kind == WAKE_HALF_MOVE;
}

/* The units of the last order that have not charged. */
static Layout brigade_of(State state, Side side)
{
    const PieceSet members = wake_members(state, side);
    Layout brigade = {0};
    FOR_EACH_PIECE (unit, &members) {
        const Layout part = layout_of(state, unit);
        if (is_marching(state, unit) && brigade.count + part.count <= LAYOUT_MAX_STANDS) {
            layout_append(&brigade, &part);
        }
    }
    return brigade;
}

Layout manoeuvre_body(State state, const Action *action)
{
    const PieceId member = member_of(state, action->pieces[0]);
    return is_marching(state, member) && !action_has_word(action, "alone")
               ? brigade_of(state, state_side(state, member))
               : layout_of(state, member);
}

static Formation formation_asked(const Action *action)
{
    return action_has_word(action, "line")     ? FORMATION_LINE
           : action_has_word(action, "column") ? FORMATION_COLUMN
                                               : FORMATION_ANY;
}

Layout manoeuvre_end(State state, const Action *action)
{
    const Pose pose = {action->points[0], 0, angle_from_degrees(action->numbers[0])};
    Layout body = manoeuvre_body(state, action);
    if (formation_asked(action)) {
        body = layout_formed(state, &body, formation_asked(action), pose.heading);
    }
    return layout_carried(&body, layout_find(&body, action->pieces[0]), pose);
}

/* W-ORD-7. A brigade that a charge has already parted need only not be parted further. */
bool manoeuvre_check_brigade(State state, const Layout *to, Error *err)
{
    const PieceId lead = to->stands[0];
    if (!is_marching(state, member_of(state, lead))) {
        return true;
    }
    const Layout before = brigade_of(state, state_side(state, lead));
    Layout after = before;
    bool touches = false;
    for (int i = 0; i < after.count; i++) {
        const int index = layout_find(to, after.stands[i]);
        after.poses[i] = index >= 0 ? to->poses[index] : after.poses[i];
        for (int j = 0; j < to->count && index < 0; j++) {
            touches = touches ||
                      blocks_adjoin(layout_block(state, &before, i), layout_block(state, to, j));
        }
    }
    const PieceSet units = layout_units(state, &before);
    return piece_set_count(&units) == 1 || layout_is_joined(state, &after) ||
           (touches && !layout_is_joined(state, &before)) ||
           refuse(err, "W-ORD-7",
                  "The units of a brigade must finish touching, unless they charge.");
}

static bool check_mover(State state, PieceId id, Error *err)
{
    const WakeKind kind = status_of(state, member_of(state, id))->wake;
    if (!state_on_table(state, id) || state_side(state, id) != game_decider(state.game) || !kind) {
        return refuse(err, "W-ORD-1", "%s has no move to make now.", state_name(state, id));
    }
    return (kind != WAKE_CHARGE && kind != WAKE_PURSUIT) ||
           refuse(err, "W-CHG-4", "%s is in contact: only single stands may be adjusted.",
                  state_name(state, id));
}

static bool check_words(const Action *action, Error *err)
{
    const int known = action_has_word(action, "alone") + (formation_asked(action) != FORMATION_ANY);
    return known == action->word_count ||
           fail(err, ERR_SYNTAX, "Write it as: %s", WAR_MOVE_VERB.usage);
}

static Length least_leeway(State state, const Layout *layout)
{
    Length least = LENGTH_LIMIT;
    for (int i = 0; i < layout->count; i++) {
        least = int_min(least, status_of(state, member_of(state, layout->stands[i]))->leeway);
    }
    return least;
}

static const char *name_of(State state, const Layout *layout)
{
    const bool several =
        unit_of(state, layout->stands[0]) != unit_of(state, layout->stands[layout->count - 1]);
    return several ? "The brigade" : state_name(state, layout->stands[0]);
}

static void describe(State state, const Layout *to, const Way *ways, Preview *preview)
{
    static const char *const FORMS[] = {"irregular: its next move is at half pace", "in line",
                                        "in column"};
    const Length leeway = least_leeway(state, to);
    const double cost = wake_show(state, to, ways, leeway, ROLE_LEGAL, &preview->marks);
    if (leeway) {
        TEXT_FORMAT(preview->summary, "%s moves %s", name_of(state, to),
                    state_length(state, cost).text);
    } else {
        TEXT_FORMAT(preview->summary, "%s deploys here", name_of(state, to));
    }
    if (unit_of(state, to->stands[0])) {
        const Layout part = layout_part(state, to, unit_of(state, to->stands[0]));
        TEXT_FORMAT(preview->detail, "%s. Q and E turn; L is line, and C column",
                    FORMS[layout_formation(state, &part)]);
    }
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    if (!check_words(action, err) || !check_mover(state, action->pieces[0], err)) {
        return false;
    }
    const Layout to = manoeuvre_end(state, action);
    Way ways[LAYOUT_MAX_STANDS];
    if (!wake_check(state, &to, ways, err) || !manoeuvre_check_brigade(state, &to, err)) {
        return false;
    }
    if (preview) {
        describe(state, &to, ways, preview);
    }
    return true;
}

static bool keeps_to_road(State state, const Layout *to, const Way *ways, UnitId unit)
{
    const Layout part = layout_part(state, to, unit);
    const Layout start = layout_at_start(state, &part);
    bool on_road = layout_formation(state, &part) == FORMATION_COLUMN &&
                   layout_formation(state, &start) == FORMATION_COLUMN;
    for (int i = 0; i < to->count && on_road; i++) {
        for (int leg = 1; leg < ways[i].count && unit_of(state, to->stands[i]) == unit; leg++) {
            on_road = on_road && ways[i].cost > 0 &&
                      country_along_road(state, (Segment){ways[i].poses[leg - 1].centre,
                                                          ways[i].poses[leg].centre});
        }
    }
    return on_road;
}

static Event *report(Play *play, const Layout *to, const Way *ways)
{
    double cost = 0;
    for (int i = 0; i < to->count; i++) {
        cost = fmax(cost, ways[i].cost);
    }
    const State state = play_state(play);
    const bool again = !wake_is_unspent(state, member_of(state, to->stands[0]));
    Event *event = play_piece_event(play, "moved", to->stands[0], "W-MOV-3", "%s moves %s%s",
                                    name_of(state, to), state_length(state, cost).text,
                                    again ? " instead" : "");
    if (status_of(state, member_of(state, to->stands[0]))->wake == WAKE_HALF_MOVE) {
        event_detail(event, "the half move that follows a failed first order (W-ORD-6)");
    }
    return event;
}

static StepStatus perform(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Layout now = manoeuvre_body(state, action);
    const Layout to = manoeuvre_end(state, action);
    const PieceSet units = layout_units(state, &to);
    const bool on_the_spot =
        vec_length(vec_sub(layout_centre(&to), layout_centre(&now))) <= WAR_ALIGNED;
    Way ways[LAYOUT_MAX_STANDS];
    if (!wake_check(state, &to, ways, NULL)) {
        return STEP_GOES_ON;
    }
    FOR_EACH_PIECE (unit, &units) {
        if (is_marching(state, unit)) {
            escort_leave(play, unit);
            status_to_change(play, unit)->turn.on_road = keeps_to_road(state, &to, ways, unit);
        }
        if (!on_the_spot) {
            moving_note_done(play, unit);
        }
    }
    war_to_change(play)->last_moved = action->pieces[0];
    wake_arrive(play, &to, ways,
                least_leeway(state, &to) && !on_the_spot ? report(play, &to, ways) : NULL);
    return STEP_GOES_ON;
}

static void offer_formation(State state, PieceId id, Formation formation, Offers *offers)
{
    const Aim aim = {.at = state_at(state, id),
                     .heading = state_pose(state, id).heading,
                     .formation = formation};
    Action action = action_new("move", id, NO_PIECE);
    Error why_not = {0};
    manoeuvre_fit(state, &aim, &action, &why_not);
    Offer *offer = offers_add(offers, GESTURE_BUTTON, action,
                              formation == FORMATION_LINE ? "Form line (L)" : "Form column (C)");
    offer->available = action.point_count > 0;
    offer->why_not = why_not;
    offer->seldom = true;
}

void manoeuvre_offer(State state, PieceId id, Offers *offers)
{
    if (!check_mover(state, id, NULL)) {
        return;
    }
    Action stem = action_new("move", id, NO_PIECE);
    const Layout body = manoeuvre_body(state, &stem);
    const bool brigaded = body.count > layout_of(state, member_of(state, id)).count;
    const bool again = unit_of(state, id) && !step_is(state, &WAR_DEPLOY_STEP) &&
                       !moving_is_due(state, unit_of(state, id));
    Offer *move = offers_add(offers, GESTURE_MOVE, stem,
                             again      ? "Make that move differently"
                             : brigaded ? "Move the brigade"
                                        : "Move");
    move->forms = body.count > 1;
    move->seldom = again;
    if (is_character(state, id)) {
        return;
    }
    offers_add(offers, GESTURE_TURN, stem, "Turn (Q, E)")->seldom = true;
    if (body.count > 1) {
        offer_formation(state, id, FORMATION_LINE, offers);
        offer_formation(state, id, FORMATION_COLUMN, offers);
    }
    if (brigaded) {
        action_add_word(&stem, "alone");
        Offer *alone = offers_add(offers, GESTURE_MOVE, stem, "Move this unit only");
        alone->forms = alone->seldom = true;
    }
}

void manoeuvre_prompt(State state, Prompt *prompt)
{
    const PieceSet members = wake_members(state, prompt->side);
    const PieceId last = war_of(state)->last_moved;
    if (piece_set_count(&members)) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("adjust", NO_PIECE, NO_PIECE),
                   "Adjust stands")
            ->seldom = true;
    }
    prompt->moved = unit_of(state, last) && check_mover(state, last, NULL) ? last : NO_PIECE;
}

const Verb WAR_MOVE_VERB = {.name = "move",
                            .usage = "move STAND [alone] [line|column] FACING X,Y",
                            .pieces = {1, 1},
                            .words = {0, 2},
                            .numbers = {1, 1},
                            .points = {1, 1},
                            .check = check,
                            .perform = perform,
                            .fit = manoeuvre_fit,
                            .shade = manoeuvre_shade};
