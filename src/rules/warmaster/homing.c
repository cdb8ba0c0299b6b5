#include "rules/warmaster/homing.h"

#include "rules/warmaster/slide.h"
#include "rules/warmaster/wake.h"

void homing_note_strays(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_UNIT (unit, state, state.game->active) {
        bool strayed =
            unit_flies(state, unit) && war_next_character(state, state.game->active, NO_PIECE);
        FOR_EACH_CHARACTER (id, state, state.game->active) {
            strayed = strayed && !length_within(stand_gap_to_unit(state, id, unit, NULL), WAR_NEAR);
        }
        status_to_change(play, unit)->turn.strayed = strayed;
    }
}

static bool may_home(State state, UnitId unit)
{
    const Status *status = status_of(state, unit);
    return status->turn.strayed && !status->engaged && !status->turn.finished;
}

void homing_mark_ready(State state, PieceSet *ready)
{
    FOR_EACH_UNIT (unit, state, state.game->active) {
        if (may_home(state, unit)) {
            unit_mark(state, unit, ready);
        }
    }
}

void homing_offer(State state, PieceId stand, Offers *offers)
{
    FOR_EACH_CHARACTER (id, state, state.game->active) {
        if (may_home(state, unit_of(state, stand))) {
            offers_add(offers, GESTURE_BUTTON, action_new("home", stand, id), "Home back to %s",
                       state_name(state, id));
        }
    }
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId stand = action->pieces[0], character = action->pieces[1];
    if (!unit_check_own(state, stand, err)) {
        return false;
    }
    if (!may_home(state, unit_of(state, stand))) {
        return refuse(err, "W-FLY-2",
                      "Only flyers that began more than 20 cm from every character home back, "
                      "before any order.");
    }
    if (!is_character(state, character) || !state_on_table(state, character) ||
        state_side(state, character) != state_side(state, stand)) {
        return refuse(err, "W-FLY-2", "%s is not one of your characters on the table.",
                      state_name(state, character));
    }
    if (preview) {
        marks_line(&preview->marks, ROLE_LEGAL,
                   point_nearest(unit_centre(state, unit_of(state, stand))),
                   state_at(state, character));
    }
    return true;
}

static StepStatus perform(Play *play, const Action *action)
{
    const State state = play_state(play);
    const UnitId unit = unit_of(state, action->pieces[0]);
    const Layout layout = layout_of(state, unit);
    const Vec direction =
        vec_unit(vec_sub(vec_of(state_at(state, action->pieces[1])), layout_centre(&layout)));
    const int die = play_roll_one(play);
    const double limit =
        fmin(centimetres(10 * die), stand_gap_to_unit(state, action->pieces[1], unit, NULL));
    const double distance = slide_farthest(state, unit, direction, limit);
    const Layout end = layout_shifted(&layout, vec_scale(direction, distance));
    wake_close(play);
    status_to_change(play, unit)->turn.strayed = false;
    Event *event = play_piece_event(play, "home_back", unit, "W-FLY-2", "%s homes back %s",
                                    state_name(state, unit), state_length(state, distance).text);
    event_dice(event, &die, 1);
    wake_arrive(play, &end, NULL, event);
    return STEP_GOES_ON;
}

const Verb WAR_HOME_VERB = {.name = "home",
                            .usage = "home UNIT CHARACTER",
                            .pieces = {2, 2},
                            .check = check,
                            .perform = perform};
