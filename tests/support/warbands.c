#include "support/warbands.h"

#include "rules/mordheim/hooks.h"
#include "rules/mordheim/mordheim.h"

static StepStatus start(Play *play, const Action *action)
{
    (void)action;
    mordheim_schedule_turns(play, SIDE_FIRST);
    return STEP_DONE;
}

static const Verb START = {.name = "start", .perform = start};
static const Verb *const ARRANGING_VERBS[] = {&START, NULL};
static const StepDef ARRANGING = {.name = "arranging", .dialogue.verbs = ARRANGING_VERBS};
static const StepDef *const BARE_STEPS[] = {&ARRANGING, NULL};
static const MordheimHooks NO_HOOKS = {0};

static void begin_bare(Play *play)
{
    step_push(play, &ARRANGING, SIDE_FIRST);
}

static const ScenarioRules BARE = {
    .module = {.id = "bare", .steps = BARE_STEPS, .begin = begin_bare},
    .system = &MORDHEIM,
    .concession_rule = "",
    .hooks = &NO_HOOKS,
};

Stage *stage_raid(const char *terrain, const char *attackers, const char *defenders)
{
    Recipe recipe = stage_recipe(terrain, attackers, defenders);
    Stage *stage = stage_from(&recipe, 1);
    recipe_free(&recipe);
    return stage;
}

Stage *stage_battle(const char *terrain, const char *attackers, const char *defenders)
{
    Stage *stage = stage_raid(terrain, attackers, defenders);
    stage->setup->scenario = &BARE;
    Play play = stage_play(stage);
    play_begin(&play, 1);
    return stage;
}

void stage_start(Stage *stage, const char *dice)
{
    stage_do(stage, dice, "start");
}

Warrior *stage_warrior(Stage *stage, const char *key)
{
    Play play = stage_play(stage);
    return warrior_to_change(&play, stage_id(stage, key));
}

void stage_take_out(Stage *stage, const char *key)
{
    Play play = stage_play(stage);
    warrior_disengage(&play, stage_id(stage, key));
    play_remove(&play, stage_id(stage, key), PRESENCE_GONE);
    stage_warrior(stage, key)->condition = OUT_OF_ACTION;
}
