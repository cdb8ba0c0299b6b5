#include "bot/warmaster/onslaught.h"

#include "bot/warmaster/clash.h"
#include "bot/warmaster/station.h"
#include "rules/warmaster/charging.h"
#include "rules/warmaster/evade.h"
#include "rules/warmaster/fire.h"
#include "rules/warmaster/initiative.h"
#include "rules/warmaster/support.h"
#include "rules/warmaster/touch.h"

enum { MOST_TRIED = 3, MOST_LAID_OUT = 2 };

/* Shares of the unit's worth. A charge pins its target, which is worth a small loss; and once all
 * caution is gone, a larger one is taken to force the fight. */
static const double BOLDNESS = 0.06, RASHNESS = 0.25;
/* Likewise: a guess so poor that the charge is not laid out, and the cost of giving up its orders.
 */
static const double HOPELESS = -0.7, EVADING_COST = 0.12;

static void bring_up_support(Play *trial, UnitId charger)
{
    const State state = play_state(trial);
    Support support;
    FOR_EACH_UNIT (unit, state, state_side(state, charger)) {
        if (support_plan_charge(state, unit, charger, &support, NULL)) {
            layout_put(trial, &support.layout);
            touch_refresh(trial);
            return;
        }
    }
}

/* The hits count in the round's score. Returns what they cost besides. */
static double suffer_shots(const Battlefield *field, Play *trial, const Regiment *charger)
{
    const State state = play_state(trial);
    double hits = 0;
    for (UnitId unit = fire_next_defender(state, charger->unit, NO_PIECE); unit;
         unit = fire_next_defender(state, charger->unit, unit)) {
        hits += battlefield_find(field, unit)->shots * charger->wounded[SHELTER_OPEN];
    }
    status_to_change(trial, charger->unit)->fresh_hits += (int)(hits + 1.0 / 2);
    return clash_shots_worth(charger, hits);
}

double onslaught_gain(const Battlefield *field, const Assault *assault)
{
    const Onset onset = assault->onset;
    const Regiment *charger = battlefield_find(field, onset.unit);
    const Exposure staying = station_exposure(field, charger);
    const double before = battlefield_find(field, onset.target)->engaged
                              ? clash_reckon(field, field->state, onset.target)
                              : 0;
    Game game = *field->state.game;
    Play trial = {.setup = field->state.setup, .game = &game};
    charging_rehearse(&trial, assault);
    if (game.phase == WAR_COMMAND) {
        bring_up_support(&trial, onset.unit);
    }
    const double shot = suffer_shots(field, &trial, charger);
    return clash_reckon(field, play_state(&trial), onset.unit) - before - shot + staying.danger -
           staying.volley + (BOLDNESS + RASHNESS * (1 - field->caution)) * charger->worth;
}

static double guess_at(const Battlefield *field, const Regiment *charger, UnitId target)
{
    const Regiment *enemy = battlefield_find(field, target);
    const Vec local = block_local(enemy->block, charger->block.centre);
    const bool ahead = block_local(charger->block, enemy->block.centre).y > -enemy->block.half.x;
    return ahead ? clash_guess(charger, enemy, false, local.y < fabs(local.x) || enemy->engaged)
                 : -INFINITY;
}

static const char *reason_for(const Battlefield *field, const Assault *assault)
{
    if (assault->face != FACE_FRONT) {
        return "A charge in the flank or rear meets few blows.";
    }
    return battlefield_find(field, assault->onset.target)->engaged
               ? "One more unit improves the odds of that fight."
               : "Charging now is a better bet than waiting.";
}

Venture onslaught_best(const Battlefield *field, UnitId unit, const Neighbours *targets)
{
    const State state = field->state;
    const Regiment *charger = battlefield_find(field, unit);
    double guesses[ARMY_MAX_UNITS];
    for (int i = 0; i < targets->count; i++) {
        guesses[i] = guess_at(field, charger, targets->units[i]) -
                     targets->gaps[i] / LENGTH_CM; /* the nearer are less often screened */
    }
    Venture best = {0};
    for (int tried = 0, laid_out = 0; tried < int_min(MOST_TRIED, targets->count) &&
                                      laid_out < MOST_LAID_OUT && charger->arm != ARM_GUNS;
         tried++) {
        int next = 0;
        for (int i = 1; i < targets->count; i++) {
            next = guesses[i] > guesses[next] ? i : next;
        }
        const UnitId target = targets->units[next];
        Assault assault;
        if (guesses[next] + targets->gaps[next] / LENGTH_CM > HOPELESS * charger->worth &&
            assault_plan(state, (Onset){unit, target, assault_leeway(state, unit), false}, &assault,
                         NULL)) {
            const Action charge =
                action_new("charge", unit_lead(state, unit), unit_lead(state, target));
            venture_keep_better(&best, &(Venture){onslaught_gain(field, &assault),
                                                  {charge, reason_for(field, &assault)}});
            laid_out++;
        }
        guesses[next] = -INFINITY;
    }
    return best;
}

static Venture evasion_of(const Battlefield *field, const Regiment *regiment)
{
    const State state = field->state;
    const Exposure here = station_exposure(field, regiment);
    const double cost = EVADING_COST * regiment->worth + here.volley;
    const Neighbours threats =
        here.danger > cost ? initiative_threats(state, regiment->unit, true) : (Neighbours){0};
    Evasion evasion;
    if (!threats.count ||
        !evade_plan(state, regiment->unit, threats.units[0], unit_full_pace(state, regiment->unit),
                    &evasion, NULL) ||
        piece_set_count(&evasion.passed)) {
        return (Venture){0};
    }
    Regiment gone = *regiment;
    gone.block = block_moved(gone.block, vec_scale(evasion.direction, evasion.distance));
    const Exposure there = station_exposure(field, &gone);
    return (Venture){
        here.danger - there.danger + there.volley - cost,
        {action_new("evade", unit_lead(state, regiment->unit), unit_lead(state, threats.units[0])),
         "It would lose a fight here, so it slips away."}};
}

Choice onslaught_by_initiative(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    if (action_is(&dilemma->prompt->usual, "charge")) {
        return choice_usual(dilemma, "These troops must charge.");
    }
    Battlefield field;
    battlefield_survey(state, dilemma->side, &field);
    Venture charge = {0}, evasion = {0};
    FOR_EACH_REGIMENT (one, &field.friends) {
        if (piece_set_has(&dilemma->prompt->ready, unit_lead(state, one->unit))) {
            const Neighbours threats = initiative_threats(state, one->unit, false);
            const Venture in = onslaught_best(&field, one->unit, &threats);
            const Venture away = evasion_of(&field, one);
            venture_keep_better(in.gain > away.gain ? &charge : &evasion,
                                in.gain > away.gain ? &in : &away);
        }
    }
    /* Charges come first, since each pins an enemy that others would have had to evade. */
    return venture_or_usual(dilemma, charge.gain > 0 ? &charge : &evasion,
                            "No other unit gains by charging or evading.");
}

Choice onslaught_press_home(const Dilemma *dilemma)
{
    const Offer *support = choice_offer(&dilemma->prompt->offers, "support");
    return support ? (Choice){support->action, "Each supporting stand adds one to the score."}
                   : choice_usual(dilemma, "The charge is well enough placed.");
}
