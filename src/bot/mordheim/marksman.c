#include "bot/mordheim/marksman.h"

#include "bot/mordheim/firepower.h"
#include "bot/mordheim/stakes.h"
#include "bot/mordheim/wizardry.h"
#include "rules/mordheim/shoot.h"
#include "rules/mordheim/target.h"

static double prospect_with(State state, Volley volley)
{
    PieceSet targets = target_all(state);
    FOR_EACH_WARRIOR (other, state) {
        if (!warrior_is_enemy(state, volley.shooter, other) || warrior_engaged(state, other)) {
            piece_set_remove(&targets, other);
        }
    }
    for (int i = 0; i < TARGETS_TRIED; i++) {
        const PieceId target = firepower_take_nearest(state, volley.shooter, &targets);
        Shot shot;
        if (target && shot_check_line(state, volley, target, &shot, NULL)) {
            const Attack attack = shot_attack(state, volley, target, shot.needs);
            return shot_allowance(state, volley) *
                   stakes_of_felling(state, target, stakes_felling(&attack));
        }
    }
    return 0;
}

double marksman_prospect(State state, PieceId id)
{
    const Sheet *sheet = sheet_of(state, id);
    double best = 0;
    for (const Item *item = sheet->items; item < sheet->items + sheet->item_count; item++) {
        const Volley volley = {id, item, false};
        if (item->kind == ITEM_MISSILE && sheet_item_named(sheet, item->key) == item &&
            shot_check_volley(state, volley, NULL)) {
            const Volley both = {id, item, true};
            const double twice =
                shot_check_volley(state, both, NULL) ? prospect_with(state, both) : 0;
            best = fmax(best, fmax(twice, prospect_with(state, volley)));
        }
    }
    return best;
}

static double value_of_shot(State state, Volley volley, PieceId target, const Shot *shot)
{
    PieceSet struck = {0};
    piece_set_add(&struck, target);
    if (item_has(volley.weapon, ITEM_SCATTER)) {
        struck = shoot_scatter(state, volley, target);
    }
    double value = 0;
    FOR_EACH_PIECE (victim, &struck) {
        const Attack attack = shot_attack(state, volley, victim, shot->needs);
        Odds odds;
        value += odds_of_attack(&attack, &odds) ? stakes_of_odds(state, victim, &odds) : 0;
    }
    return value * shot_allowance(state, volley);
}

static void weigh_volley(State state, Volley volley, Bid *best)
{
    if (!shot_check_volley(state, volley, NULL)) {
        return;
    }
    const PieceSet targets = target_all(state);
    FOR_EACH_PIECE (target, &targets) {
        Shot shot;
        if (shot_check_target(state, volley, target, &shot, NULL)) {
            Action action = shoot_stem(volley);
            action_add_piece(&action, target);
            bid_raise(best, value_of_shot(state, volley, target, &shot), action,
                      "Of the shots on offer, this one does the most harm.");
        }
    }
}

Choice marksman_choose(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    FOR_EACH_PIECE (id, &dilemma->prompt->ready) {
        const Sheet *sheet = sheet_of(state, id);
        Bid best = {0};
        wizardry_weigh(state, id, &best);
        for (const Item *item = sheet->items; item < sheet->items + sheet->item_count; item++) {
            if (item->kind == ITEM_MISSILE && sheet_item_named(sheet, item->key) == item) {
                weigh_volley(state, (Volley){id, item, false}, &best);
                weigh_volley(state, (Volley){id, item, true}, &best);
            }
        }
        Choice choice;
        if (bid_take(dilemma, &best, &choice)) {
            return choice;
        }
    }
    return choice_usual(dilemma, "No shot or spell that is left would do any good.");
}
