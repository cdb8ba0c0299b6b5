#include "core/step.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "core/rules.h"

StepStatus step_end(Play *play, const Action *action)
{
    (void)play;
    (void)action;
    return STEP_DONE;
}

const Verb STEP_ACCEPT = {.name = "accept", .usage = "accept", .perform = step_end};

const StepDef *step_def(const Setup *setup, int kind)
{
    const StepDef *const *lists[] = {setup->system->module.steps, setup->scenario->module.steps};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (const StepDef *const *def = lists[i]; def && *def; def++) {
            if (kind-- == 0) {
                return *def;
            }
        }
    }
    return NULL;
}

int step_kind_named(const Setup *setup, const char *name)
{
    for (int kind = 0; step_def(setup, kind); kind++) {
        if (text_same_name(step_def(setup, kind)->name, name)) {
            return kind;
        }
    }
    return -1;
}

void *step_push(Play *play, const StepDef *def, Side side)
{
    assert(play->game->step_count < GAME_MAX_STEPS);
    Step *step = &play->game->steps[play->game->step_count++];
    memset(step, 0, sizeof *step);
    step->side = side;
    while (step_def(play->setup, step->kind) != def) {
        assert(step_def(play->setup, step->kind) && "a step is missing from its module's list");
        step->kind++;
    }
    return step->locals;
}

const Step *step_top(State state)
{
    assert(state.game->step_count > 0);
    return &state.game->steps[state.game->step_count - 1];
}

const void *step_locals(State state)
{
    return step_top(state)->locals;
}

void *step_locals_to_change(Play *play)
{
    return play->game->steps[play->game->step_count - 1].locals;
}

bool step_is(State state, const StepDef *def)
{
    return state.game->step_count > 0 && step_def(state.setup, step_top(state)->kind) == def;
}

bool step_pending(State state, const StepDef *def)
{
    for (int i = 0; i < state.game->step_count; i++) {
        if (step_def(state.setup, state.game->steps[i].kind) == def) {
            return true;
        }
    }
    return false;
}

const Dialogue *step_extension(State state)
{
    const ScenarioRules *scenario = state.setup->scenario;
    for (int i = 0; i < scenario->extension_count; i++) {
        if (step_is(state, scenario->extensions[i].step)) {
            return &scenario->extensions[i].dialogue;
        }
    }
    return NULL;
}
