#include "bot/warmaster/barrage.h"

#include "bot/warmaster/clash.h"
#include "bot/warmaster/errand.h"
#include "rules/warmaster/conjuring.h"
#include "rules/warmaster/fire.h"

/* A spell that is worth this much is worth an item that works only once. */
enum { WORTH_AN_ITEM = 14, MOST_MOVES_FORESEEN = 4 };

/* Shares of a unit's worth, for the spells that roll no dice at it. */
static const double SLOWED_SHARE = 0.05, REPELLED_SHARE = 0.1, ATTACK_SHARE = 0.06;

/* Negative at a friend. */
static double salvo_worth(const Battlefield *field, const Salvo *salvo)
{
    const double harm =
        clash_shots_worth(battlefield_find(field, salvo->target), clash_salvo_hits(salvo));
    return state_side(field->state, salvo->target) == field->side ? -harm : harm;
}

static double volley_worth(const Battlefield *field, PieceId shooter)
{
    const Neighbours targets = fire_targets(field->state, shooter);
    Fusillade fusillade = {0};
    double worth = 0;
    if (targets.count) {
        fire_plan(field->state, shooter, targets.units[0], 0, &fusillade);
    }
    for (int i = 0; i < fusillade.count; i++) {
        worth += salvo_worth(field, &fusillade.salvos[i]);
    }
    return worth;
}

static double effect_worth(const Battlefield *field, const Incantation *incantation, UnitId unit)
{
    const Regiment *regiment = battlefield_find(field, unit);
    PieceSet alone = {0};
    Salvo salvo;
    switch (sorcery_of(field->state, incantation)->kind) {
    case SORCERY_TELEPORT:
        return 0;
    case SORCERY_COMMAND:
        piece_set_add(&alone, unit);
        return errand_foresee(field, NO_PIECE, &alone).gain;
    case SORCERY_BEWILDER:
        return regiment->worth *
               (SLOWED_SHARE + regiment->engaged * ATTACK_SHARE * regiment->stands);
    case SORCERY_REPEL:
        return regiment->worth * REPELLED_SHARE;
    case SORCERY_ROUSE:
        return regiment->worth * ATTACK_SHARE * regiment->stands;
    case SORCERY_INSPIRE:
        return regiment->worth * ATTACK_SHARE * regiment->engaged;
    case SORCERY_SECOND_SHOT:
        return volley_worth(field, unit);
    default:
        salvo = sorcery_salvo(field->state, incantation, unit);
        return salvo_worth(field, &salvo);
    }
}

/* If it works. The field is the caster's. */
static double spell_worth(const Battlefield *field, const Incantation *incantation)
{
    const PieceSet units = sorcery_affected(field->state, incantation);
    double worth = 0;
    FOR_EACH_PIECE (unit, &units) {
        worth += effect_worth(field, incantation, unit);
    }
    return worth;
}

static Venture casting_of(const Battlefield *field, const Incantation *incantation)
{
    const State state = field->state;
    const double worth = spell_worth(field, incantation);
    Aid aid = worth >= WORTH_AN_ITEM ? AID_COUNT - 1 : AID_NONE;
    while (!spellcraft_has_aid(state, incantation->caster, aid)) {
        aid--;
    }
    return (Venture){worth * spellcraft_chance(state, incantation, aid),
                     {conjuring_action(state, incantation, aid),
                      "Of his spells, this one gains the most for its chance."}};
}

static void weigh_spell(const Dilemma *dilemma, const Battlefield *field, Incantation incantation,
                        Venture *best)
{
    const State state = field->state;
    const Sorcery *sorcery = sorcery_of(state, &incantation);
    int left = sorcery->kind == SORCERY_TELEPORT  ? 0
               : sorcery->kind == SORCERY_COMMAND ? MOST_MOVES_FORESEEN
               : sorcery_is_aimed(sorcery)        ? 2 * ARMY_MAX_UNITS
                                                  : 1;
    for (UnitId unit = war_next_unit(state, SIDE_NONE, NO_PIECE); unit && left;
         unit = war_next_unit(state, SIDE_NONE, unit)) {
        incantation.target = sorcery_is_aimed(sorcery) ? unit : NO_PIECE;
        const bool in_range = !incantation.target ||
                              stands_may_be_within(state_at(state, incantation.caster),
                                                   state_at(state, unit_lead(state, unit)),
                                                   sorcery->range + UNIT_MAX_STANDS * STAND_LONG);
        if (in_range && sorcery_check(state, &incantation, NULL)) {
            const Venture casting = casting_of(field, &incantation);
            left--;
            if (casting.gain > best->gain &&
                view_allows(dilemma->view, &casting.choice.action, NULL)) {
                *best = casting;
            }
        }
    }
}

static Venture best_spell(const Dilemma *dilemma, const Battlefield *field)
{
    const State state = dilemma->state;
    Venture best = {0};
    FOR_EACH_CHARACTER (id, state, dilemma->side) {
        const bool ready = is_kind(state, id, TROOP_WIZARD) &&
                           piece_set_has(&dilemma->prompt->ready, id) && best.gain <= 0;
        for (int spell = 0; ready && spell < army_of(state, dilemma->side)->list->spell_count;
             spell++) {
            weigh_spell(dilemma, field, (Incantation){.caster = id, .spell = spell}, &best);
        }
    }
    return best;
}

/* A cannonball bounces on into friends. If one would, the others shoot one by one. */
static Choice choose_volleys(const Dilemma *dilemma, const Battlefield *field)
{
    const State state = dilemma->state;
    Choice careful = {action_new("end", NO_PIECE, NO_PIECE),
                      "That shot would do more harm to friends."};
    bool reckless = false;
    FOR_EACH_PIECE (id, &dilemma->prompt->ready) {
        if (profile_of(state, id)->engine == ENGINE_CANNON &&
            volley_worth(field, unit_of(state, id)) < 0) {
            reckless = true;
        } else if (fire_shots(state, member_of(state, id))) {
            careful = (Choice){action_new("shoot", id, NO_PIECE), "It has a clear shot."};
        }
    }
    if (reckless && view_allows(dilemma->view, &careful.action, NULL)) {
        return careful;
    }
    return choice_usual(dilemma, action_is(&dilemma->prompt->usual, "end")
                                     ? "No spell would do any good."
                                     : "Every unit with a target gains by shooting.");
}

Choice barrage_choose(const Dilemma *dilemma)
{
    Battlefield field;
    battlefield_survey(dilemma->state, dilemma->side, &field);
    const Venture spell = best_spell(dilemma, &field);
    return spell.gain > 0 ? spell.choice : choose_volleys(dilemma, &field);
}

Choice barrage_choose_dispel(const Dilemma *dilemma)
{
    Battlefield theirs;
    battlefield_survey(dilemma->state, side_other(dilemma->side), &theirs);
    const Venture dispel = {
        spell_worth(&theirs, step_locals(dilemma->state)) - WORTH_AN_ITEM,
        {action_new("use", NO_PIECE, NO_PIECE), "This spell is harmful enough for the scroll."}};
    return venture_or_usual(dilemma, &dispel, "The scroll is better kept for a worse spell.");
}
