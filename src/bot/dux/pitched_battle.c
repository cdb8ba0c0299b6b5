/* A plain scenario: break the enemy, or hold the objectives if they will decide it. */
#include "bot/dux/doctrines.h"
#include "bot/dux/mission.h"
#include "bot/dux/muster.h"
#include "scenarios/plain/pitched.h"

enum { PATIENCE = 3, TURNS_TO_TAKE_OBJECTIVES = 4 };
static const double OBJECTIVE_PULL = 0.5;

static void appraise(Outlook *outlook)
{
    outlook->daring = mission_impatience(outlook->state, PATIENCE);
}

/* The side's units share the objectives out in turn. NULL if there are none. */
static const Note *objective_of(State state, const Band *band)
{
    const Plan *plan = &state.setup->plan;
    const PieceSet units = outlook_units(state, band_side(state, band));
    const Note *zone = NULL;
    FOR_EACH_PIECE (id, &units) {
        if (id <= band_of(state, band->members[0]).members[0]) {
            zone = plan_next_zone(plan, SIDE_NONE, zone);
            zone = zone ? zone : plan_next_zone(plan, SIDE_NONE, NULL);
        }
    }
    return zone;
}

static Mission mission(Outlook *outlook, const Band *band)
{
    const State state = outlook->state;
    const bool pressing =
        pitched_objectives_decide(state.setup) &&
        setup_turn_limit(state.setup) - game_turn(state.game) < TURNS_TO_TAKE_OBJECTIVES;
    const Note *objective = pressing ? objective_of(state, band) : NULL;
    return objective ? (Mission){note_anchor(objective), OBJECTIVE_PULL,
                                 .why = "Time is short, and the objectives will decide."}
                     : mission_attack(outlook, band, NULL);
}

static Pose station(const Outlook *outlook, int layout, PieceId group)
{
    return muster_in_line(outlook->state, layout, group,
                          pitched_front(outlook->state.setup, outlook->side).at);
}

const Doctrine PITCHED_BATTLE = {appraise, mission, station, NULL};
