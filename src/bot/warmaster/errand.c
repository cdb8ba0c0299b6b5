#include "bot/warmaster/errand.h"

#include "bot/warmaster/marching.h"
#include "bot/warmaster/onslaught.h"
#include "rules/warmaster/moving.h"
#include "rules/warmaster/order.h"
#include "rules/warmaster/wake.h"

/* The best charge, with the gain of all the units' best: the others will follow it. */
static Venture best_charge(const Battlefield *field, const PieceSet *units)
{
    const State state = field->state;
    Venture best = {0};
    double total = 0;
    FOR_EACH_PIECE (unit, units) {
        if (moving_is_due(state, unit) && status_of(state, unit)->wake == WAKE_MOVE &&
            wake_is_unspent(state, unit)) {
            Neighbours targets;
            unit_neighbours(state, unit, enemy_of(state, unit), assault_leeway(state, unit),
                            &targets);
            const Venture its = onslaught_best(field, unit, &targets);
            venture_keep_better(&best, &its);
            total += its.gain;
        }
    }
    best.gain = total;
    return best;
}

static Venture best_venture(const Battlefield *field)
{
    const State state = field->state;
    const PieceSet open = wake_members(state, field->side);
    const Venture charge = best_charge(field, &open);
    PieceSet marchers = {0};
    bool unmoved = true;
    FOR_EACH_PIECE (unit, &open) {
        const Status *status = status_of(state, unit);
        if (status->wake == WAKE_MOVE || status->wake == WAKE_HALF_MOVE) {
            piece_set_add(&marchers, unit);
            unmoved = unmoved && moving_is_due(state, unit) && wake_is_unspent(state, unit);
        }
    }
    return charge.gain > 0 || !unmoved || !piece_set_count(&marchers)
               ? charge
               : marching_best(field, &marchers);
}

Venture errand_foresee(const Battlefield *field, PieceId character, const PieceSet *units)
{
    Game game = *field->state.game;
    Play trial = {.setup = field->state.setup, .game = &game};
    if (character) {
        order_note(&trial, character, units);
    }
    moving_grant(&trial, units, character ? GRANT_ORDER : GRANT_SPELL);
    Battlefield ordered = *field;
    ordered.state = play_state(&trial);
    return best_venture(&ordered);
}

Choice errand_choose(const Dilemma *dilemma)
{
    Battlefield field;
    battlefield_survey(dilemma->state, dilemma->side, &field);
    const Venture best = best_venture(&field);
    return venture_or_usual(dilemma, &best, "No move would leave it better placed.");
}
