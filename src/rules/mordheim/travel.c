#include "rules/mordheim/travel.h"

#include "base/text.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/steer.h"

Burden travel_burden(State state, Party party)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    return hooks->burden ? hooks->burden(state, party) : (Burden){.rate = 1};
}

static Path shifted(const Path *path, Point start)
{
    Path moved = *path;
    for (int i = 0; i < path->count; i++) {
        moved.points[i] = point_add(start, point_sub(path->points[i], path->points[0]));
    }
    return moved;
}

Journey travel_plan(State state, Party party, const Ground *ground, const Path *path)
{
    const MordheimHooks *hooks = hooks_of(state.setup);
    Journey journey = {.path = *path};
    FOR_EACH_MOVER (mover, party) {
        const Path own = shifted(path, state_at(state, mover));
        Halt halt;
        if (hooks->first_halt && hooks->first_halt(state, mover, &own, &halt) &&
            (!journey.halted || halt.distance < journey.halt.distance)) {
            journey.halted = mover;
            journey.halt = halt;
        }
    }
    if (journey.halted && journey.halt.distance < path_length(path)) {
        journey.path = ground_legal_part(ground, path, journey.halt.distance, INFINITY);
    }
    journey.cost = ground_cost(ground, &journey.path) * travel_burden(state, party).rate;
    return journey;
}

void travel_preview_halt(State state, const Journey *journey, Preview *preview)
{
    if (journey->halted) {
        const PieceId cause = journey->halt.cause;
        preview_warn(preview, "%s", journey->halt.warning);
        if (!journey->halt.ends_game) {
            marks_ring(&preview->marks, ROLE_WARNING, state_at(state, cause),
                       2 * state_radius(state, cause));
        }
        marks_label(&preview->marks, ROLE_WARNING, path_end(&journey->path), inches(1), "%s",
                    journey->halt.label);
    }
}

static void log_journey(Play *play, Party party, const Journey *journey, const char *type,
                        const char *rule, const char *doing)
{
    const State state = play_state(play);
    const Unit unit = play->setup->table.unit;
    const double length = path_length(&journey->path);
    Event *event =
        play_piece_event(play, type, party.lead, rule, "%s %s %s", state_name(state, party.lead),
                         doing, length_label(length, unit).text);
    event->target = party.partner;
    event_motion(event, MOTION_MOVE, &journey->path);
    if (party.partner) {
        TEXT_APPEND(event->text, " with %s", state_name(state, party.partner));
    }
    if (journey->cost > length + LENGTH_INCH / 10.0) {
        event_detail(event, "at a cost of %s", length_label(journey->cost, unit).text);
    }
}

void travel(Play *play, Party party, const Journey *journey, const char *type, const char *rule,
            const char *doing)
{
    const State state = play_state(play);
    const MordheimHooks *hooks = hooks_of(play->setup);
    const Path *path = &journey->path;
    if (path->count > 1) {
        log_journey(play, party, journey, type, rule, doing);
        hiding_review_path(play, party, path);
        const Point shift = point_sub(path_end(path), path->points[0]);
        FOR_EACH_MOVER (mover, party) {
            warrior_disengage(play, mover);
            warrior_to_change(play, mover)->turn.moved = true;
            play_place(play, mover, point_add(state_at(state, mover), shift),
                       steer_heading(path, 0));
        }
        FOR_EACH_MOVER (mover, party) {
            if (hooks->moved) {
                hooks->moved(play, mover);
            }
        }
    }
    if (journey->halted && !journey->halt.ends_game) {
        hooks->halted(play, journey->halted, journey->halt.cause);
    }
}
