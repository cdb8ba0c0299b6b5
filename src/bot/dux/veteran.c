#include "bot/dux/veteran.h"

#include "bot/dux/command.h"
#include "bot/dux/doctrines.h"
#include "bot/dux/melee.h"
#include "bot/dux/muster.h"
#include "rules/dux/steps.h"
#include "scenarios/take_the_cannon/siege.h"
#include "scenarios/take_the_cannon/take_the_cannon.h"

static const Doctrine *doctrine_of(const Dilemma *dilemma)
{
    if (dilemma->state.setup->scenario != &TAKE_THE_CANNON) {
        return &PITCHED_BATTLE;
    }
    return dilemma->side == ATTACKER ? &CANNON_RAID : &CANNON_GUARD;
}

Choice dux_veteran(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    const Doctrine *doctrine = doctrine_of(dilemma);
    Outlook outlook;
    Choice choice;
    outlook_take(&outlook, dilemma, doctrine);
    if (doctrine->special && doctrine->special(&outlook, &choice)) {
        return choice;
    }
    if (step_is(state, &DUX_DEPLOY_STEP)) {
        return muster_choose(&outlook);
    }
    if (step_is(state, &DUX_ORDERS_STEP)) {
        return command_card(&outlook);
    }
    if (step_is(state, &DUX_LEFTOVERS_STEP)) {
        return command_leftover(&outlook);
    }
    if (step_is(state, &DUX_FOLLOW_UP_STEP)) {
        return melee_follow_up(&outlook);
    }
    return choice_usual(dilemma, "Archers who stand fight with half their dice.");
}
