#include "rules/warmaster/exile.h"

#include "geometry/region.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/wake.h"

enum { ROOM_STEP = LENGTH_CM, ROOM_LIMIT = 20 * LENGTH_CM, LEAST_TO_RETURN = 3, LEAST_TO_MOVE = 5 };

typedef struct {
    State state;
    Layout layout;
    PieceSet firm;
} Return;

static Layout moved_to(const Return *back, Point at)
{
    return layout_shifted(&back->layout, vec_from_to(back->layout.poses[0].at, at));
}

static bool has_room(const void *context, Point at)
{
    const Return *back = context;
    const Layout there = moved_to(back, at);
    return slide_can_stop(back->state, &there, &back->firm, 2 * WAR_TOUCH);
}

/* Where it left, or as near as there is now room. */
static bool come_back(Play *play, UnitId unit)
{
    const State state = play_state(play);
    const Army *army = army_of(state, state_side(state, unit));
    Return back = {state, {0}, slide_firm_units(state, unit)};
    for (PieceId id = unit; id < unit + enlisted_of(state, unit)->stand_count; id++) {
        if (state.game->pieces[id].presence == PRESENCE_WAITING) {
            layout_add(&back.layout, id, stand_start(state, id));
        }
    }
    Point at;
    if (!region_nearest(back.layout.poses[0].at, ROOM_STEP, ROOM_LIMIT, has_room, &back, &at)) {
        return false;
    }
    for (PieceId id = army->first; id <= army->last; id++) {
        if (is_character(state, id) && escort_of(state, id) == unit) {
            play_place(play, id, at, 0);
        }
    }
    const Layout there = moved_to(&back, at);
    status_to_change(play, unit)->away = false;
    wake_arrive(play, &there, NULL, NULL);
    return true;
}

static void roll(Play *play, UnitId unit, bool turn_is_starting)
{
    const State state = play_state(play);
    const int die = play_roll_one(play);
    const int score = die - unit_stands_lost(state, unit);
    const bool back = score >= LEAST_TO_RETURN && come_back(play, unit);
    Event *event =
        play_piece_event(play, "off_table_roll", unit, "W-MOV-6", "%s %s", state_name(state, unit),
                         back        ? "comes back on"
                         : score > 0 ? "stays off the table"
                                     : "does not come back");
    event_dice(event, &die, 1);
    event_detail(event, "less %d for stands lost: 3 or more returns",
                 unit_stands_lost(state, unit));
    event_bool(event, "returns", back);
    const PieceId general = army_of(state, state_side(state, unit))->general;
    if (score <= 0) {
        loss_destroy(play, unit, "W-MOV-6", "It left the table");
    } else if (back) {
        status_to_change(play, unit)->turn.finished = !turn_is_starting || score < LEAST_TO_MOVE;
    } else if (escort_of(state, general) == unit) {
        escort_slay(play, general, "W-MOV-6", "He was carried off the field");
    }
}

void exile_leave(Play *play, const Layout *last)
{
    const State state = play_state(play);
    const UnitId unit = unit_of(state, last->stands[0]);
    play_piece_event(play, "left_table", last->stands[0], "W-MOV-6", "%s goes off the table",
                     state_name(state, unit));
    for (int i = 0; i < last->count; i++) {
        status_to_change(play, last->stands[i])->from = last->poses[i].at;
        status_to_change(play, last->stands[i])->from_heading = last->poses[i].heading;
        play_remove(play, last->stands[i], PRESENCE_WAITING);
    }
    FOR_EACH_CHARACTER (id, state, state_side(state, unit)) {
        if (escort_of(state, id) == unit) {
            status_to_change(play, id)->overrun = false;
            play_remove(play, id, PRESENCE_WAITING);
        }
    }
    Status *status = status_to_change(play, unit);
    status->away = true;
    status->wake = WAKE_NONE;
    status->hits = status->fresh_hits = 0;
    touch_refresh(play);
    roll(play, unit, false);
}

void exile_roll_all(Play *play)
{
    const Army *army = army_of(play_state(play), play->game->active);
    for (PieceId id = army->first; id <= army->last; id++) {
        if (status_of(play_state(play), id)->away) {
            roll(play, id, true);
        }
    }
}
