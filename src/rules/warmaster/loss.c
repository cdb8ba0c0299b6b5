#include "rules/warmaster/loss.h"

#include "base/text.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"

void loss_destroy(Play *play, UnitId unit, const char *rule, const char *how)
{
    const State state = play_state(play);
    const Army *army = army_of(state, state_side(state, unit));
    Event *event = play_piece_event(play, "unit_destroyed", unit, rule, "%s is destroyed",
                                    state_name(state, unit));
    event_detail(event, "%s", how);
    if (unit_lead(state, unit)) {
        event->actor = unit_lead(state, unit);
        event_flash(event, point_nearest(unit_centre(state, unit)));
    }
    for (PieceId id = army->first; id <= army->last; id++) {
        if (unit_of(state, id) == unit) {
            play_remove(play, id, PRESENCE_GONE);
            *status_to_change(play, id) = (Status){0};
        } else if (is_character(state, id) && escort_of(state, id) == unit) {
            escort_slay(play, id, "W-CHR-5", "The unit that he had joined was destroyed");
        }
    }
    touch_refresh(play);
}

void loss_remove_stand(Play *play, PieceId stand, const char *rule, const char *how)
{
    const State state = play_state(play);
    const UnitId unit = unit_of(state, stand);
    if (unit_stands_left(state, unit) == 1) {
        loss_destroy(play, unit, rule, how);
        return;
    }
    Event *event = play_piece_event(play, "stand_lost", stand, rule, "%s loses a stand",
                                    state_name(state, unit));
    event_detail(event, "%s", how);
    event_flash(event, state_at(state, stand));
    play_remove(play, stand, PRESENCE_GONE);
    touch_refresh(play);
}

void loss_confuse(Play *play, UnitId unit, const char *rule, const char *how)
{
    const State state = play_state(play);
    if (unit_lead(state, unit) && !status_of(state, unit)->confused) {
        status_to_change(play, unit)->confused = true;
        event_detail(play_piece_event(play, "confused", unit_lead(state, unit), rule,
                                      "%s is confused", state_name(state, unit)),
                     "%s", how);
        touch_refresh(play);
    }
}

void loss_clear_tally(Play *play, UnitId unit)
{
    const State state = play_state(play);
    Status *status = status_to_change(play, unit);
    const Hurt *hurt = &profile_of(state, unit)->hurt;
    if (hurt->from_hits && status->hits >= hurt->from_hits && !status->badly_hurt) {
        status->badly_hurt = true;
        play_piece_event(play, "badly_hurt", unit, "W-MON-1", "%s is badly hurt",
                         state_name(state, unit));
    }
    status->charm_spent |= status->bout.fought && (has_charm(state, unit, CHARM_BATTLE_BANNER) ||
                                                   has_charm(state, unit, CHARM_FORTITUDE));
    status->hits = status->fresh_hits = 0;
    status->linked = NO_PIECE;
    status->bout = (Bout){0};
}

void loss_clear_tallies(Play *play)
{
    FOR_EACH_UNIT (unit, play_state(play), SIDE_NONE) {
        if (!unit_engaged(play_state(play), unit)) {
            loss_clear_tally(play, unit);
        }
    }
}

/* Choosing the stand */

static bool rest_would_touch(State state, PieceId stand)
{
    const Layout whole = layout_of(state, unit_of(state, stand));
    Layout rest = {0};
    for (int i = 0; i < whole.count; i++) {
        if (whole.stands[i] != stand) {
            layout_add(&rest, whole.stands[i], whole.poses[i]);
        }
    }
    return !rest.count || layout_is_joined(state, &rest);
}

static bool is_split(State state, UnitId unit)
{
    const Layout whole = layout_of(state, unit);
    return !layout_is_joined(state, &whole);
}

static bool is_at_an_end(State state, PieceId stand)
{
    return rest_would_touch(state, stand) || is_split(state, unit_of(state, stand));
}

void loss_mend_splits(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        while (!unit_engaged(state, unit) && is_split(state, unit)) {
            PieceId stray = unit_lead(state, unit);
            FOR_EACH_STAND (id, state, unit) {
                stray = rest_would_touch(state, id) ? id : stray;
            }
            loss_remove_stand(play, stray, "W-COM-10", "It was cut off from the rest");
        }
        status_to_change(play, unit)->sundered = is_split(state, unit);
    }
    escort_settle(play);
}

/* W-SHO-4 */
static Shelter shelter_from_shots(State state, PieceId stand)
{
    const UnitId unit = unit_of(state, stand);
    const PieceId shooter = status_of(state, unit)->linked;
    return !unit_engaged(state, unit) && state_on_table(state, shooter)
               ? country_shelter(state, stand, vec_of(state_at(state, shooter)), false)
               : SHELTER_OPEN;
}

static PieceSet removable(State state, UnitId unit)
{
    PieceSet stands = {0};
    for (Shelter shelter = SHELTER_OPEN; shelter <= SHELTER_FORTIFIED && !piece_set_count(&stands);
         shelter++) {
        FOR_EACH_STAND (id, state, unit) {
            if (is_at_an_end(state, id) && shelter_from_shots(state, id) == shelter) {
                piece_set_add(&stands, id);
            }
        }
    }
    return stands;
}

PieceId loss_usual_stand(State state, UnitId unit)
{
    const PieceSet stands = removable(state, unit);
    PieceId last = NO_PIECE, last_idle = NO_PIECE;
    FOR_EACH_PIECE (id, &stands) {
        last = id;
        last_idle = touch_foes(state, id).count ? last_idle : id;
    }
    return last_idle ? last_idle : last;
}

static UnitId first_due(State state, Side side)
{
    FOR_EACH_UNIT (unit, state, side) {
        if (status_of(state, unit)->hits >= unit_hits(state, unit)) {
            return unit;
        }
    }
    return NO_PIECE;
}

static bool loss_is_due(State state, Side side)
{
    return first_due(state, side) != NO_PIECE;
}

void loss_settle(Play *play, Side first)
{
    const Side order[] = {side_other(first), first};
    for (int i = 0; i < COUNT_OF(order); i++) {
        if (loss_is_due(play_state(play), order[i])) {
            step_push(play, &WAR_CASUALTIES_STEP, order[i]);
        }
    }
}

static void take_off(Play *play, PieceId stand)
{
    const State state = play_state(play);
    const UnitId unit = unit_of(state, stand);
    status_to_change(play, unit)->hits -= unit_hits(state, unit);
    loss_remove_stand(play, stand,
                      piece_set_has(&war_of(state)->melee, unit) ? "W-COM-7" : "W-SHO-6", "");
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    const UnitId unit = first_due(state, step->side);
    if (!unit) {
        escort_settle(play);
        return STEP_DONE;
    }
    const PieceSet stands = removable(state, unit);
    if (!unit_hits_left(state, unit)) {
        loss_destroy(play, unit, piece_set_has(&war_of(state)->melee, unit) ? "W-COM-7" : "W-SHO-6",
                     "");
    } else if (play->game->asks[step->side] && piece_set_count(&stands) > 1) {
        return STEP_WAITS;
    } else {
        take_off(play, loss_usual_stand(state, unit));
    }
    return STEP_GOES_ON;
}

static bool check_remove(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    const UnitId unit = first_due(state, game_decider(state.game));
    const PieceSet stands = removable(state, unit);
    return piece_set_has(&stands, action->pieces[0]) ||
           refuse(err, "W-SHO-6", "Take a stand from an end of %s, and one in the open first.",
                  state_name(state, unit));
}

static StepStatus remove_chosen(Play *play, const Action *action)
{
    take_off(play, action->pieces[0]);
    return STEP_GOES_ON;
}

static void prompt_casualties(State state, Prompt *prompt)
{
    const UnitId unit = first_due(state, prompt->side);
    prompt_ask(prompt, "W-SHO-6", "", "Click the end stand that is to go.");
    TEXT_FORMAT(prompt->title, "%s loses a stand.", state_name(state, unit));
    prompt->ready = removable(state, unit);
    prompt_usual(prompt, action_new("remove", loss_usual_stand(state, unit), NO_PIECE),
                 "Take the usual one");
}

static void offer_removal(State state, PieceId id, Offers *offers)
{
    if (unit_of(state, id) == first_due(state, game_decider(state.game))) {
        offers_add(offers, GESTURE_BUTTON, action_new("remove", id, NO_PIECE), "Remove this stand");
    }
}

static bool verify(State state, const Step *step)
{
    return step != step_top(state) || loss_is_due(state, step->side);
}

static const Verb REMOVE = {.name = "remove",
                            .usage = "remove STAND",
                            .pieces = {1, 1},
                            .check = check_remove,
                            .perform = remove_chosen};
static const Verb *const VERBS[] = {&REMOVE, NULL};

const StepDef WAR_CASUALTIES_STEP = {.name = "casualties",
                                     .run = run,
                                     .dialogue = {prompt_casualties, offer_removal, VERBS},
                                     .verify = verify};
