#include "rules/mordheim/pace.h"

#include "base/text.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/travel.h"

Length pace_top_speed(State state, PieceId id)
{
    const bool sprints = warrior_has(state, id, TRAIT_SPRINT) && !warrior_laden(state, id);
    return (sprints ? 3 : 2) * warrior_move(state, id);
}

static void slow_to_pace_of(State state, PieceId id, bool climbs, Pace *pace)
{
    const Warrior *warrior = warrior_of(state, id);
    const char *name = state_name(state, id);
    const Unit unit = state_unit(state);
    const PieceId blocker = move_blocker(state, id);
    Length walk = warrior_move(state, id);
    bool runs = false;
    Error limit;
    if (warrior->condition == KNOCKED_DOWN) {
        walk = inches(2);
        error_set(&limit, ERR_REFUSED, "M-DMG-9", "%s is knocked down, and can only crawl 2\".",
                  name);
    } else if (warrior->turn.stood_up) {
        walk /= 2;
        error_set(&limit, ERR_REFUSED, "M-REC-2", "%s has just stood up, and moves at half rate.",
                  name);
    } else if (warrior_has(state, id, TRAIT_CANNOT_RUN)) {
        error_set(&limit, ERR_REFUSED, "M-WB-10", "%s cannot run.", name);
    } else if (climbs || warrior->turn.stride.climbed) {
        error_set(&limit, ERR_REFUSED, "M-CLIMB-1", "%s cannot both climb and run.", name);
    } else if (blocker) {
        error_set(&limit, ERR_REFUSED, "M-MOVE-4",
                  "%s cannot run: %s was within 8\" as the turn began.", name,
                  state_name(state, blocker));
    } else {
        runs = true;
        error_set(&limit, ERR_REFUSED, "M-MOVE-3", "%s can run %s at most.", name,
                  length_label(pace_top_speed(state, id), unit).text);
    }
    const Length most = runs ? pace_top_speed(state, id) : walk;
    if (most < pace->most) {
        pace->most = most;
        pace->limit = limit;
    }
    pace->walk = int_min(pace->walk, walk);
    pace->spent = int_max(pace->spent, warrior->turn.spent);
}

Pace pace_of(State state, Party party, bool climbs)
{
    Pace pace = {.walk = LENGTH_LIMIT, .most = LENGTH_LIMIT, .burden = travel_burden(state, party)};
    FOR_EACH_MOVER (mover, party) {
        slow_to_pace_of(state, mover, climbs, &pace);
    }
    const Burden *burden = &pace.burden;
    if (burden->most && burden->most <= pace.most) {
        pace.most = burden->most;
        pace.walk = int_min(pace.walk, burden->most);
        error_set(&pace.limit, ERR_REFUSED, burden->rule, "%s moves %s at most, %s.",
                  state_name(state, party.lead), state_length(state, burden->most).text,
                  burden->reason);
    }
    if (pace.burden.rate > 1) {
        TEXT_APPEND(pace.limit.message, " Each inch costs %d, %s.", pace.burden.rate,
                    pace.burden.reason);
        TEXT_COPY(pace.limit.rule, pace.burden.rule);
    }
    return pace;
}

Length pace_capped(State state, PieceId id, Length allowance)
{
    const Length most = travel_burden(state, (Party){.lead = id}).most;
    return most ? int_min(most, allowance) : allowance;
}

double pace_budget(const Pace *pace, Length allowance)
{
    return (double)(allowance - pace->spent) / pace->burden.rate;
}

bool pace_is_run(const Pace *pace, double cost)
{
    return !length_within(pace->spent + cost, pace->walk);
}
