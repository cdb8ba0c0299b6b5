#include "scenarios/catalogue.h"

#include "rules/dux/dux.h"
#include "rules/mordheim/mordheim.h"
#include "rules/warmaster/warmaster.h"
#include "scenarios/escalation/escalation.h"
#include "scenarios/plain/plain.h"
#include "scenarios/take_the_cannon/take_the_cannon.h"
#include "scenarios/the_pickup/the_pickup.h"
#include "scenarios/wine_and_dash/wine_and_dash.h"

const ScenarioRules *catalogue_scenario(int index)
{
    static const ScenarioRules *const scenarios[] = {
        &WINE_AND_DASH,  &THE_PICKUP,      &ESCALATION, &TAKE_THE_CANNON,
        &PLAIN_MORDHEIM, &PLAIN_WARMASTER, &PLAIN_DUX};
    return index >= 0 && index < COUNT_OF(scenarios) ? scenarios[index] : NULL;
}

const RuleSystem *catalogue_system(int index)
{
    static const RuleSystem *const systems[] = {&MORDHEIM, &WARMASTER, &DUX};
    return index >= 0 && index < COUNT_OF(systems) ? systems[index] : NULL;
}
