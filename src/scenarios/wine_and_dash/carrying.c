#include "scenarios/wine_and_dash/carrying.h"

#include "base/text.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/move.h"
#include "scenarios/wine_and_dash/raid.h"

/* A base is wider than a barrel, so one under a friend or a fallen enemy is reached by touching
 * him. */
static bool can_reach(State state, PieceId id, PieceId barrel)
{
    FOR_EACH_WARRIOR (other, state) {
        const bool guards = warrior_is_enemy(state, id, other) && warrior_standing(state, other);
        if (state_on_table(state, other) && !guards &&
            gap_is_contact(state_gap(state, id, other)) &&
            point_distance(state_at(state, other), state_at(state, barrel)) +
                    state_radius(state, barrel) <=
                state_radius(state, other)) {
            return true;
        }
    }
    return gap_is_contact(state_gap(state, id, barrel));
}

/* The barrel that the action names, or else the first that he can lift. */
static PieceId barrel_meant(State state, const Action *action)
{
    PieceId found = action->piece_count > 1 ? action->pieces[1] : NO_PIECE;
    for (int i = 0; i < BARREL_COUNT && action->piece_count == 1; i++) {
        const PieceId barrel = raid_barrel(state, i);
        if (state_on_table(state, barrel) && can_reach(state, action->pieces[0], barrel) &&
            (!found || !raid_of(state)->barrels[i].lifted)) {
            found = barrel;
        }
    }
    return found;
}

static bool check_pick_up(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const char *name = state_name(state, id);
    if (state_side(state, id) != ATTACKER || !is_warrior(state, id)) {
        return refuse(err, "WD-15", "Only an attacking warrior can pick up a barrel.");
    }
    if (!warrior_check_own(state, id, err) || !warrior_check_able(state, id, err)) {
        return false;
    }
    if (raid_load(state, id)) {
        return refuse(err, "WD-15", "%s is carrying a barrel already.", name);
    }
    const PieceId barrel = barrel_meant(state, action);
    if (!barrel || raid_barrel_index(state, barrel) < 0 || !state_on_table(state, barrel) ||
        !can_reach(state, id, barrel)) {
        return refuse(err, "WD-15", "%s must be touching a barrel on the ground.", name);
    }
    if (raid_of(state)->barrels[raid_barrel_index(state, barrel)].lifted) {
        return refuse(err, "WD-15", "That barrel has been picked up once this turn already.");
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s picks up the barrel", name);
        TEXT_COPY(preview->detail,
                  "Alone, a carrier goes at half speed; with a friend touching, at full speed.");
    }
    return true;
}

static Barrel *record_of(Play *play, PieceId barrel)
{
    return &raid_to_change(play)->barrels[raid_barrel_index(play_state(play), barrel)];
}

static StepStatus pick_up(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    const PieceId barrel = barrel_meant(state, action);
    play->game->pieces[barrel] =
        (Piece){.presence = PRESENCE_CARRIED, .pose = state.game->pieces[id].pose, .carrier = id};
    record_of(play, barrel)->lifted = true;
    piece_set_add(&record_of(play, barrel)->carried_by, id);
    play_piece_event(play, "barrel_picked_up", id, "WD-15", "%s picks up a barrel",
                     state_name(state, id))
        ->target = barrel;
    return STEP_GOES_ON;
}

const Verb PICK_UP_VERB = {PICK_UP_VERB_FORM, .check = check_pick_up, .perform = pick_up};

static bool check_carrier(State state, PieceId id, Error *err)
{
    return warrior_check_own(state, id, err) &&
           (raid_load(state, id) ||
            refuse(err, "WD-15", "%s is not carrying a barrel.", state_name(state, id)));
}

static bool check_put_down(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    return check_carrier(state, action->pieces[0], err);
}

static void let_go(Play *play, PieceId id, const char *how)
{
    const State state = play_state(play);
    const PieceId barrel = raid_load(state, id);
    if (barrel) {
        play_place(play, barrel, state_at(state, id), 0);
        play_piece_event(play, "barrel_dropped", id, "WD-15", "%s %s the barrel",
                         state_name(state, id), how)
            ->target = barrel;
    }
}

static StepStatus put_down(Play *play, const Action *action)
{
    let_go(play, action->pieces[0], "puts down");
    return STEP_GOES_ON;
}

const Verb PUT_DOWN_VERB = {.name = "put-down",
                            .usage = "put-down WARRIOR",
                            .pieces = {1, 1},
                            .check = check_put_down,
                            .perform = put_down};

void carrying_drop(Play *play, PieceId id)
{
    let_go(play, id, "drops");
}

static Party pair_of(const Action *action)
{
    return (Party){action->pieces[0], action->pieces[1]};
}

/* WD-16 */
static bool check_pair(State state, Party pair, Error *err)
{
    if (!check_carrier(state, pair.lead, err) || !warrior_check_own(state, pair.partner, err) ||
        !warrior_check_able(state, pair.partner, err)) {
        return false;
    }
    const char *partner = state_name(state, pair.partner);
    if (raid_load(state, pair.partner)) {
        return refuse(err, "WD-16", "%s has no hands free.", partner);
    }
    if (!gap_is_contact(state_gap(state, pair.lead, pair.partner))) {
        return refuse(err, "WD-16", "%s must be in base contact with %s.", partner,
                      state_name(state, pair.lead));
    }
    return move_check_able(state, pair, err);
}

static bool check_carry(State state, const Action *action, Preview *preview, Error *err)
{
    return check_pair(state, pair_of(action), err) &&
           move_check(state, pair_of(action), action, preview, err);
}

static StepStatus carry(Play *play, const Action *action)
{
    const Party pair = pair_of(action);
    piece_set_add(&record_of(play, raid_load(play_state(play), pair.lead))->carried_by,
                  pair.partner);
    move_perform(play, pair, action);
    return STEP_GOES_ON;
}

static void fit_carry(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Party pair = pair_of(action);
    if (aim->over && warrior_is_enemy(state, pair.lead, aim->over)) {
        *action = charge_for_drop(state, pair.lead, aim);
    } else {
        move_fit(state, pair, aim, action, why_short);
    }
}

static void shade_carry(State state, const Action *stem, Marks *marks)
{
    move_shade(state, pair_of(stem), marks);
}

const Verb CARRY_VERB = {
    .name = "carry",
    .usage = "carry CARRIER FRIEND X,Y...",
    .pieces = {2, 2},
    .points = {1, ACTION_MAX_POINTS},
    .check = check_carry,
    .perform = carry,
    .fit = fit_carry,
    .shade = shade_carry,
};

void carrying_offer(State state, PieceId id, Offers *offers)
{
    if (!raid_load(state, id)) {
        offers_add(offers, GESTURE_BUTTON, action_new("pick-up", id, NO_PIECE),
                   "Pick up the barrel");
        return;
    }
    Error why_not;
    error_set(&why_not, ERR_REFUSED, "WD-16",
              "No friend is in base contact. Drop one onto %s first.", state_name(state, id));
    bool helped = false;
    FOR_EACH_WARRIOR (other, state) {
        if (other != id && warrior_check_own(state, other, NULL) &&
            gap_is_contact(state_gap(state, id, other)) &&
            check_pair(state, (Party){id, other}, &why_not)) {
            /* First in the list, so that dragging the carrier takes his friend along. */
            offers_add(offers, GESTURE_MOVE, action_new("carry", id, other), "Carry with %s",
                       state_name(state, other));
            offers_promote_last(offers);
            helped = true;
        }
    }
    if (!helped) {
        Offer *offer =
            offers_add(offers, GESTURE_MOVE, action_new("carry", id, NO_PIECE), "Carry together");
        offer->available = false;
        offer->why_not = why_not;
    }
    offers_add(offers, GESTURE_BUTTON, action_new("put-down", id, NO_PIECE), "Put down the barrel");
}

Burden carrying_burden(State state, Party party)
{
    if (raid_load(state, party.lead) && !party.partner) {
        return (Burden){2, "carrying a barrel alone", "WD-16"};
    }
    return (Burden){.rate = 1};
}

bool carrying_may_leave(State state, PieceId id)
{
    return raid_load(state, id) != NO_PIECE;
}

bool carrying_first_exit(State state, PieceId id, const Path *path, Halt *halt)
{
    Path so_far = path_from(path->points[0]);
    for (int i = 1; i < path->count && raid_load(state, id); i++) {
        path_add(&so_far, path->points[i]);
        if (!box_contains(table_box(&state.setup->table), path->points[i])) {
            *halt = (Halt){.distance = path_length(&so_far),
                           .ends_game = true,
                           .label = "Off the table: this wins the game",
                           .warning = "This takes the barrel off the table, and wins the game."};
            return true;
        }
    }
    return false;
}

void carrying_moved(Play *play, PieceId id)
{
    const State state = play_state(play);
    if (raid_load(state, id) &&
        !box_contains(table_box(&play->setup->table), state_at(state, id))) {
        play_finish(play, ATTACKER, "barrel", "WD-17", "%s has carried a barrel off the table.",
                    state_name(state, id));
    }
}
