/* Hands each step to the file that knows it. Start reading at battlefield.h and clash.h. */
#include "bot/warmaster/veteran.h"

#include "bot/warmaster/barrage.h"
#include "bot/warmaster/errand.h"
#include "bot/warmaster/foraging.h"
#include "bot/warmaster/generalship.h"
#include "bot/warmaster/marshalling.h"
#include "bot/warmaster/onslaught.h"
#include "bot/warmaster/sequel.h"
#include "bot/warmaster/staff.h"
#include "rules/warmaster/steps.h"
#include "scenarios/escalation/opening.h"
#include "scenarios/escalation/sections.h"

static Choice use_item(const Dilemma *dilemma)
{
    return (Choice){choice_offer(&dilemma->prompt->offers, "use")->action,
                    "The item may yet save this order."};
}

static const struct {
    const StepDef *step;
    Choice (*choose)(const Dilemma *dilemma);
} KNOW_HOW[] = {
    {&SECTIONS_STEP, foraging_choose_sections},
    {&FIRST_TURN_STEP, foraging_choose_first_turn},
    {&TABLE_EDGE_STEP, foraging_choose_edge},
    {&WAR_DEPLOY_STEP, marshalling_choose},
    {&WAR_INITIATIVE_STEP, onslaught_by_initiative},
    {&WAR_ORDERS_STEP, generalship_choose},
    {&WAR_ORDER_STEP, use_item},
    {&WAR_MOVING_STEP, errand_choose},
    {&WAR_CHARGE_STEP, onslaught_press_home},
    {&WAR_CHARACTERS_STEP, staff_choose_move},
    {&WAR_REFUGE_STEP, staff_choose_refuge},
    {&WAR_SHOOTING_STEP, barrage_choose},
    {&WAR_SPELL_STEP, barrage_choose_dispel},
    {&WAR_COMBAT_STEP, sequel_choose_fight},
    {&WAR_FOLLOW_STEP, sequel_choose_follow_up},
};

Choice warmaster_veteran(const Dilemma *dilemma)
{
    for (int i = 0; i < COUNT_OF(KNOW_HOW); i++) {
        if (step_is(dilemma->state, KNOW_HOW[i].step)) {
            return KNOW_HOW[i].choose(dilemma);
        }
    }
    return choice_usual(dilemma, "The usual choice will do here.");
}
