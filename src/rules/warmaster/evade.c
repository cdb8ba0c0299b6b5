#include "rules/warmaster/evade.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/wake.h"

bool evade_plan(State state, UnitId unit, UnitId threat, double wanted, Evasion *evasion,
                Error *err)
{
    if (unit_flies(state, unit) || has_quirk(state, unit, QUIRK_FANATIC)) {
        return refuse(err, unit_flies(state, unit) ? "W-INI-3" : "W-ARM-3", "%s never evades.",
                      state_name(state, unit));
    }
    const Layout layout = layout_of(state, unit);
    const Segment line = units_bridge(state, threat, unit);
    const Vec direction = vec_unit(vec_sub(line.to, line.from));
    const PieceSet firm = slide_firm_units(state, unit);
    double limit = unit_full_pace(state, unit);
    limit = fmin(limit, slide_to_any(state, &layout, direction, limit, &firm).distance);
    limit = fmin(limit, slide_to_barrier(state, &layout, direction, limit));

    *evasion = (Evasion){unit, direction, INFINITY, {{0}}};
    for (Length distance = LENGTH_CM; distance <= limit; distance += LENGTH_CM) {
        const Layout there = layout_shifted(&layout, vec_scale(direction, distance));
        if (fabs(distance - wanted) < fabs(evasion->distance - wanted) &&
            slide_can_stop(state, &there, &firm, EVADE_CLEARANCE)) {
            evasion->distance = distance;
        }
    }
    FOR_EACH_UNIT (friend, state, state_side(state, unit)) {
        if (friend != unit &&
            slide_to_unit(state, &layout, direction, friend) < evasion->distance) {
            piece_set_add(&evasion->passed, friend);
        }
    }
    return isfinite(evasion->distance) ||
           refuse(
               err, "W-INI-4",
               "Straight away from %s, there is nowhere to stop 5 cm from all enemies and combats.",
               state_name(state, threat));
}

static Layout end_of(State state, const Evasion *evasion)
{
    const Layout layout = layout_of(state, evasion->unit);
    return layout_shifted(&layout, vec_scale(evasion->direction, evasion->distance));
}

void evade_describe(State state, const Evasion *evasion, Preview *preview)
{
    if (!preview) {
        return;
    }
    const Layout end = end_of(state, evasion);
    marks_line(&preview->marks, ROLE_LEGAL, point_nearest(unit_centre(state, evasion->unit)),
               point_nearest(layout_centre(&end)));
    layout_show(&end, ROLE_LEGAL, &preview->marks);
    TEXT_FORMAT(preview->summary, "%s evades %s", state_name(state, evasion->unit),
                state_length(state, evasion->distance).text);
    FOR_EACH_PIECE (friend, &evasion->passed) {
        preview_warn(preview, "%s will be confused.", state_name(state, friend));
    }
}

void evade_make(Play *play, const Evasion *evasion)
{
    const State state = play_state(play);
    const UnitId unit = evasion->unit;
    const Layout end = end_of(state, evasion);
    wake_open(play, unit, WAKE_EVADE, unit_full_pace(state, unit));
    status_to_change(play, unit)->backward = angle_of(evasion->direction);
    status_to_change(play, unit)->turn.finished = true;
    war_to_change(play)->last_moved = end.stands[end.count / 2];
    escort_leave(play, unit);
    wake_arrive(play, &end, NULL,
                play_piece_event(play, "evade", unit, "W-INI-4", "%s evades %s",
                                 state_name(state, unit),
                                 state_length(state, evasion->distance).text));
    FOR_EACH_PIECE (friend, &evasion->passed) {
        loss_confuse(play, friend, "W-INI-5", "Evaders ran through it");
    }
}
