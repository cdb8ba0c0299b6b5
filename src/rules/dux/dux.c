#include "rules/dux/dux.h"

#include "rules/dux/deck.h"
#include "rules/dux/display.h"
#include "rules/dux/land.h"
#include "rules/dux/mustering.h"
#include "rules/dux/steps.h"
#include "rules/dux/umpiring.h"

static const StepDef *const STEPS[] = {&DUX_TURN_STEP,
                                       &DUX_DEPLOY_STEP,
                                       &DUX_ORDERS_STEP,
                                       &DUX_LEFTOVERS_STEP,
                                       &DUX_EVADE_STEP,
                                       &DUX_FOLLOW_UP_STEP,
                                       NULL};

static const PhaseName PHASES[DUX_PHASE_COUNT] = {
    [DUX_CARDS] = {"cards", "Cards"},
    [DUX_LEFTOVERS] = {"leftovers", "Leftovers"},
    [DUX_MELEE] = {"melee", "Melee"},
    [DUX_FLIGHT] = {"flight", "Flight"},
};

void dux_schedule_turns(Play *play)
{
    step_push(play, &DUX_TURN_STEP, SIDE_FIRST);
}

const RuleSystem DUX = {
    .module =
        {
            .id = "dux",
            .steps = STEPS,
            .state = FIELDS_OF(FRAY_FIELDS),
            .conceal = deck_conceal,
            .verify = fray_verify,
            .describe = dux_describe,
            .describe_piece = dux_describe_piece,
            .report = dux_report,
            .umpiring = &DUX_UMPIRING,
        },
    .title = "Dux Britanniarum",
    .phases = PHASES,
    .phase_count = DUX_PHASE_COUNT,
    .compile = host_compile,
    .add_force = host_add_force,
    .mustering = &DUX_MUSTERING,
    .describe_terrain = land_describe,
    .sight = land_sight,
};
