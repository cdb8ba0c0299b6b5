#include "rules/mordheim/mordheim.h"

#include "rules/mordheim/campaign/campaign.h"
#include "rules/mordheim/describe.h"
#include "rules/mordheim/editor/editor.h"
#include "rules/mordheim/favour.h"
#include "rules/mordheim/melee.h"
#include "rules/mordheim/movement_steps.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/recruit.h"
#include "rules/mordheim/roster.h"
#include "rules/mordheim/scenery.h"
#include "rules/mordheim/sight.h"
#include "rules/mordheim/smash.h"
#include "rules/mordheim/strike.h"
#include "rules/mordheim/summon.h"
#include "rules/mordheim/umpiring.h"
#include "rules/mordheim/urge.h"
#include "rules/mordheim/wield.h"

static const StepDef *const STEPS[] = {
    &TURN_STEP,      &ROUT_STEP,   &STAND_UP_STEP,  MOVEMENT_STEPS,
    &SHOOTING_STEP,  &COMBAT_STEP, &MELEE_STEP,     &READY_WEAPONS_STEP,
    &AIM_BLOWS_STEP, &STRIKE_STEP, &SMASH_STEP,     &SUMMON_STEP,
    &FAVOUR_STEP,    &URGE_STEP,   &ALL_ALONE_STEP, NULL,
};

static const PhaseName PHASES[PHASE_COUNT] = {
    [PHASE_RECOVERY] = {"recovery", "Recovery"},
    [PHASE_MOVEMENT] = {"movement", "Movement"},
    [PHASE_SHOOTING] = {"shooting", "Shooting"},
    [PHASE_COMBAT] = {"combat", "Combat"},
};

void mordheim_schedule_turns(Play *play, Side first)
{
    step_push(play, &TURN_STEP, first);
}

static const Mustering MUSTERING = {
    .starters = recruit_starters,
    .compose = editor_compose,
    .reckon = roster_reckon,
    .aftermath = campaign_aftermath,
};

const RuleSystem MORDHEIM = {
    .module =
        {
            .id = "mordheim",
            .steps = STEPS,
            .state = FIELDS_OF(BATTLE_FIELDS),
            .verify = battle_verify,
            .describe = describe_battle,
            .describe_piece = describe_warrior,
            .umpiring = &MORDHEIM_UMPIRING,
        },
    .title = "Mordheim",
    .phases = PHASES,
    .phase_count = PHASE_COUNT,
    .compile = codex_compile,
    .add_force = codex_add_force,
    .mustering = &MUSTERING,
    .describe_terrain = scenery_describe,
    .sight = sight_between,
};
