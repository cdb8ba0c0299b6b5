#include "rules/warmaster/warmaster.h"

#include "rules/warmaster/country.h"
#include "rules/warmaster/display.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/mustering.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/umpiring.h"
#include "rules/warmaster/victory.h"

static const StepDef *const STEPS[] = {&WAR_TURN_STEP,
                                       &WAR_DEPLOY_STEP,
                                       &WAR_INITIATIVE_STEP,
                                       &WAR_ORDERS_STEP,
                                       &WAR_ORDER_STEP,
                                       &WAR_BLUNDER_STEP,
                                       &WAR_MOVING_STEP,
                                       &WAR_CHARGE_STEP,
                                       &WAR_ADJUST_STEP,
                                       &WAR_CHARACTERS_STEP,
                                       &WAR_SHOOTING_STEP,
                                       &WAR_SPELL_STEP,
                                       &WAR_COMBAT_STEP,
                                       &WAR_ROUND_STEP,
                                       &WAR_FOLLOW_STEP,
                                       &WAR_CASUALTIES_STEP,
                                       &WAR_SHOVE_STEP,
                                       &WAR_REFUGE_STEP,
                                       NULL};

static const PhaseName PHASES[WAR_PHASE_COUNT] = {
    [WAR_COMMAND] = {"command", "Command"},
    [WAR_SHOOTING] = {"shooting", "Shooting"},
    [WAR_COMBAT] = {"combat", "Combat"},
};

void war_schedule_turns(Play *play, Side first, Edge first_home)
{
    war_to_change(play)->homes[first] = first_home;
    war_to_change(play)->homes[side_other(first)] = (Edge)((first_home + 2) % EDGE_COUNT);
    step_push(play, &WAR_TURN_STEP, first);
}

const RuleSystem WARMASTER = {
    .module =
        {
            .id = "warmaster",
            .steps = STEPS,
            .state = FIELDS_OF(WAR_FIELDS),
            .verify = war_verify,
            .describe = war_describe,
            .describe_piece = war_describe_piece,
            .report = victory_report,
            .umpiring = &WAR_UMPIRING,
        },
    .title = "Warmaster",
    .phases = PHASES,
    .phase_count = WAR_PHASE_COUNT,
    .compile = muster_compile,
    .add_force = muster_add_force,
    .mustering = &WAR_MUSTERING,
    .describe_terrain = country_describe,
    .sight = eye_sight,
};
