#include "bot/warmaster/sequel.h"

#include "bot/warmaster/clash.h"
#include "bot/warmaster/onslaught.h"
#include "bot/warmaster/station.h"
#include "rules/warmaster/following.h"
#include "rules/warmaster/pursuit.h"

/* A beaten enemy who is let go comes back whole, but for the stands that he has lost. */
enum { LETTING_GO_COST = 5 };

Choice sequel_choose_fight(const Dilemma *dilemma)
{
    const Offers *fights = &dilemma->prompt->offers;
    Choice choice = choice_usual(dilemma, "It is the only fight left.");
    Battlefield field;
    battlefield_survey(dilemma->state, dilemma->side, &field);
    double best = -INFINITY;
    for (int i = 0; i < fights->count && fights->count > 1; i++) {
        const Action *fight = &fights->offers[i].action;
        const double worth =
            clash_reckon(&field, dilemma->state, unit_of(dilemma->state, fight->pieces[0]));
        if (worth > best) {
            best = worth;
            choice = (Choice){*fight, "A likely win first: its winners may go on to help."};
        }
    }
    return choice;
}

static Venture pursuit_by(const Battlefield *field, const PieceSet *units)
{
    Game game = *field->state.game;
    Play trial = {.setup = field->state.setup, .game = &game};
    const UnitId first = following_rehearse_pursuit(&trial, *units, NULL);
    return (Venture){first ? clash_reckon(field, play_state(&trial), first) + LETTING_GO_COST : 0,
                     {action_new("pursue", NO_PIECE, NO_PIECE),
                      "Pursuers have extra attacks, and the odds are good."}};
}

static Venture best_advance(const Battlefield *field, const PieceSet *units)
{
    Venture best = {0};
    FOR_EACH_PIECE (unit, units) {
        Assault assault;
        if (pursuit_plan_advance(field->state, unit, &assault, NULL)) {
            venture_keep_better(
                &best, &(Venture){onslaught_gain(field, &assault),
                                  {action_new("advance", unit_lead(field->state, unit), NO_PIECE),
                                   "Going on into the next enemy is the better bet."}});
        }
    }
    return best;
}

/* Foot keep the ground that they have won. Riders have no use for it. */
static bool ride_clear(const Dilemma *dilemma, const Battlefield *field, const PieceSet *units,
                       Choice *choice)
{
    FOR_EACH_PIECE (unit, units) {
        const Regiment *regiment = battlefield_find(field, unit);
        if (regiment->arm > ARM_BOWS && regiment->arm != ARM_GUNS && !regiment->engaged &&
            field->state.game->active == field->side &&
            station_exposure(field, regiment).danger > LETTING_GO_COST &&
            choice_take(dilemma, action_new("fall-back", unit_lead(field->state, unit), NO_PIECE),
                        "It would be charged where it stands.", choice)) {
            return true;
        }
    }
    return false;
}

Choice sequel_choose_follow_up(const Dilemma *dilemma)
{
    const Action *usual = &dilemma->prompt->usual;
    Battlefield field;
    battlefield_survey(dilemma->state, dilemma->side, &field);
    PieceSet units = {0};
    FOR_EACH_PIECE (stand, &dilemma->prompt->ready) {
        piece_set_add(&units, unit_of(dilemma->state, stand));
    }
    const Venture onward = action_is(usual, "pursue")    ? pursuit_by(&field, &units)
                           : action_is(usual, "advance") ? best_advance(&field, &units)
                                                         : (Venture){0};
    Choice choice = choice_usual(dilemma, "After a draw, troops in the open must fall back.");
    if (onward.gain > 0 && choice_take(dilemma, onward.choice.action, onward.choice.why, &choice)) {
        return choice;
    }
    if (!ride_clear(dilemma, &field, &units, &choice)) {
        choice_take(dilemma, action_new("stand", NO_PIECE, NO_PIECE),
                    "Holding this ground is the best that it can do.", &choice);
    }
    return choice;
}
