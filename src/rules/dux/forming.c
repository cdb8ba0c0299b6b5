/* Forming a mass or closing ranks, and opening them again (D-FRM-1, 2 and 5). */
#include "base/text.h"
#include "rules/dux/casualty.h"
#include "rules/dux/hooks.h"
#include "rules/dux/land.h"
#include "rules/dux/orders.h"
#include "rules/dux/verbs.h"
#include "rules/dux/zone.h"

static const char CLOSE_RANKS[] = "close-ranks";

static bool check_member(State state, PieceId id, Error *err)
{
    if (!orders_check_group(state, id, err)) {
        return false;
    }
    if (group_arm(state, id) != ARM_MELEE) {
        return refuse(err, group_arm(state, id) == ARM_CREW ? "D-GUN-3" : "D-FRM-2",
                      "%s cannot join a formation.", state_name(state, id));
    }
    return !group_has_excess(state, id) ||
           refuse(err, "D-FRM-2", "%s has more shock than figures.", state_name(state, id));
}

static bool are_neighbours(State state, PieceId a, PieceId b)
{
    return length_within(state_gap(state, a, b), inches(charts_of(state)->form_within));
}

/* Those of `candidates` that a chain of neighbours links to `first`, nearest links first. */
static PieceSet chain_from(State state, PieceId first, const PieceSet *candidates)
{
    PieceSet chain = {0};
    piece_set_add(&chain, first);
    for (int pass = 1; pass < charts_of(state)->formation_groups; pass++) {
        const PieceSet so_far = chain;
        FOR_EACH_PIECE (link, &so_far) {
            FOR_EACH_PIECE (id, candidates) {
                if (piece_set_count(&chain) < charts_of(state)->formation_groups &&
                    are_neighbours(state, link, id)) {
                    piece_set_add(&chain, id);
                }
            }
        }
    }
    return chain;
}

static bool has_militia(State state, Side side)
{
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (is_group(state, id) && state_side(state, id) == side &&
            entry_of(state, id)->type->loss == SETBACK_MILITIA_LOST) {
            return true;
        }
    }
    return false;
}

static bool check_closing(State state, Side side, Error *err)
{
    if (!has_militia(state, side) && has_militia(state, side_other(side))) {
        return refuse(err, "D-FRM-5",
                      "A force with no militia does not close ranks against one that has them.");
    }
    return !dux_hooks(state)->check_closing || dux_hooks(state)->check_closing(state, side, err);
}

static bool check_layout(State state, const Band *band, Pose pose, Error *err)
{
    FOR_EACH_MEMBER (id, band) {
        const Band alone = band_alone(id);
        const PieceSet holders = zone_holders(state, &alone);
        const Point to = band_member_pose(state, band, pose, id).at;
        double fraction = 0;
        if (land_between(state, state_at(state, id), to, &fraction)) {
            return refuse(err, "D-FRM-2", "%s would have to cross an obstacle.",
                          state_name(state, id));
        }
        if (piece_set_count(&holders) > 0 && point_distance(state_at(state, id), to) > LENGTH_MM) {
            return refuse(err, "D-MOV-7", "%s cannot shift its ground in front of the enemy.",
                          state_name(state, id));
        }
    }
    return land_check_room(state, band, pose, "D-FRM-2", err);
}

/* The first stays as it is. The rest fall in on the side where they are, or else wherever they fit.
 */
static bool lay_out(State state, PieceId first, Band *band, Pose *pose, Error *err)
{
    Error why_not = {0};
    for (int shift = 0; shift < band->count; shift++) {
        *pose = band_pose_from(state, band, first, state_pose(state, first));
        if (check_layout(state, band, *pose, shift ? NULL : &why_not)) {
            return true;
        }
        const Band before = *band;
        for (int i = 0; i < band->count; i++) {
            band->members[i] = before.members[(i + 1) % band->count];
        }
    }
    return refuse(err, why_not.rule, "%s", why_not.message);
}

static bool plan_form(State state, const Action *action, Band *band, Pose *pose, Error *err)
{
    const PieceId first = action->pieces[0];
    const bool closes = action_has_word(action, CLOSE_RANKS);
    PieceSet members = {0};
    for (int i = 0; i < action->piece_count; i++) {
        piece_set_add(&members, action->pieces[i]);
        if (!check_member(state, action->pieces[i], err)) {
            return false;
        }
    }
    const int count = piece_set_count(&members);
    const PieceSet chain = chain_from(state, first, &members);
    if (count < 2 || piece_set_count(&chain) < count) {
        return refuse(err, "D-FRM-2",
                      "A formation is 2 to %d groups, each within %d\" of the next.",
                      charts_of(state)->formation_groups, charts_of(state)->form_within);
    }
    *band = band_from_set(state, &members, state_pose(state, first).heading);
    const Band present = band_of(state, first);
    bool same = present.count == count && (!closes || band_closed(state, &present));
    FOR_EACH_MEMBER (id, &present) {
        same = same && piece_set_has(&members, id);
    }
    if (same) {
        return refuse(err, "D-FRM-2", "They are formed already.");
    }
    return verbs_check_words(action, CLOSE_RANKS, "mass", err) &&
           orders_check(state, band, ORDER_FORM, err) &&
           (!closes || check_closing(state, state_side(state, first), err)) &&
           lay_out(state, first, band, pose, err);
}

static bool check_form(State state, const Action *action, Preview *preview, Error *err)
{
    Band band;
    Pose pose;
    if (!plan_form(state, action, &band, &pose, err)) {
        return false;
    }
    if (preview) {
        const Charts *charts = charts_of(state);
        band_mark_ghosts(state, &band, pose, ROLE_LEGAL, &preview->marks);
        if (action_has_word(action, CLOSE_RANKS)) {
            TEXT_COPY(preview->summary, "Close ranks: a slow wall of shields");
            TEXT_FORMAT(preview->detail,
                        "As Form up, but it ignores %d kill%s a round from its front, moves only "
                        "%dD6 and cannot pivot.",
                        charts->wall_ignores_kills, text_plural(charts->wall_ignores_kills),
                        charts->wall_dice);
        } else {
            TEXT_COPY(preview->summary, "Form up: one order moves them all");
            TEXT_FORMAT(preview->detail,
                        "They support each other in melee, and keep their %dD6 move: %d die fewer "
                        "if they go now.",
                        charts->move_dice, charts->forming_dice);
        }
        orders_warn(state, NULL, preview);
    }
    return true;
}

static StepStatus form(Play *play, const Action *action)
{
    const State state = play_state(play);
    const bool closes = action_has_word(action, CLOSE_RANKS);
    Band band;
    Pose pose;
    if (!plan_form(state, action, &band, &pose, NULL)) {
        return STEP_GOES_ON;
    }
    orders_spend(play, &band);
    char names[LINE_SIZE] = "";
    FOR_EACH_MEMBER (id, &band) {
        TEXT_LIST(names, "%s", state_name(state, id));
        band_leave(play, id);
    }
    band_put(play, &band, pose);
    band_form(play, &band, closes);
    Event *event = play_piece_event(play, "formed", action->pieces[0], "D-FRM-2", "%d groups %s",
                                    band.count, closes ? "close ranks" : "form up");
    event_detail(event, "%s", names);
    event_bool(event, "close_ranks", closes);
    orders_leave(play, &band, ORDER_MOVE, charts_of(state)->forming_dice);
    return STEP_GOES_ON;
}

static bool check_open(State state, const Action *action, Preview *preview, Error *err)
{
    const Band band = band_meant(state, action);
    if (!band_closed(state, &band)) {
        return refuse(err, "D-FRM-2", "%s is not in close ranks.",
                      state_name(state, action->pieces[0]));
    }
    orders_warn(state, NULL, preview);
    return orders_check(state, &band, ORDER_FORM, err);
}

static StepStatus open_ranks(Play *play, const Action *action)
{
    const Band band = band_meant(play_state(play), action);
    orders_spend(play, &band);
    band_form(play, &band, false);
    orders_leave(play, &band, ORDER_MOVE, 0);
    play_piece_event(play, "opened_ranks", action->pieces[0], "D-FRM-2", "%s opens its ranks",
                     band_name(play_state(play), &band).text);
    return STEP_GOES_ON;
}

/* Each kind that is legal; or, if neither is and `explains`, the reason. */
static void offer_with(State state, PieceId first, const PieceSet *members, bool explains,
                       Offers *offers)
{
    Action mass = action_new("form", first, NO_PIECE);
    FOR_EACH_PIECE (id, members) {
        if (id != first) {
            action_add_piece(&mass, id);
        }
    }
    Action wall = mass;
    action_add_word(&wall, CLOSE_RANKS);
    char others[NAME_SIZE];
    TEXT_FORMAT(others, "%d others", mass.piece_count - 1);
    const char *whom = mass.piece_count > 2 ? others : state_name(state, mass.pieces[1]);
    const bool may_close = check_form(state, &wall, NULL, NULL);
    if (check_form(state, &mass, NULL, NULL) || (explains && !may_close)) {
        offers_add(offers, GESTURE_BUTTON, mass, "Form up with %s", whom);
    }
    if (may_close) {
        offers_add(offers, GESTURE_BUTTON, wall, "Close ranks with %s", whom);
    }
}

void forming_offer(State state, PieceId group, Offers *offers)
{
    const Band band = band_of(state, group);
    if (!check_member(state, group, NULL) || !orders_check(state, &band, ORDER_FORM, NULL)) {
        return;
    }
    if (band_closed(state, &band)) {
        offers_add(offers, GESTURE_BUTTON, action_new("open-ranks", group, NO_PIECE), "Open ranks");
    }
    PieceSet free = {0};
    FOR_EACH_GROUP (id, state) {
        if (id != group && check_member(state, id, NULL) &&
            !company_of(state, id)->turn.activated && !group_locked(state, id)) {
            piece_set_add(&free, id);
        }
    }
    const PieceSet chain = chain_from(state, group, &free);
    if (piece_set_count(&chain) > 2) {
        offer_with(state, group, &chain, false, offers);
    }
    FOR_EACH_PIECE (id, &free) {
        if (are_neighbours(state, group, id)) {
            PieceSet pair = {0};
            piece_set_add(&pair, id);
            offer_with(state, group, &pair, band.count == 1, offers);
        }
    }
}

const Verb DUX_FORM_VERB = {.name = "form",
                            .usage = "form GROUP GROUP... [close-ranks]",
                            .pieces = {2, MOST_IN_FORMATION},
                            .words = {0, 1},
                            .check = check_form,
                            .perform = form};
const Verb DUX_OPEN_RANKS_VERB = {.name = "open-ranks",
                                  .usage = "open-ranks GROUP",
                                  .pieces = {1, 1},
                                  .check = check_open,
                                  .perform = open_ranks};
