#include "rules/mordheim/victims.h"

#include "rules/mordheim/enchant.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/target.h"

static bool is_of_its_kind(State state, const SpellPart *part, PieceId id)
{
    const TraitSet traits = warrior_traits(state, id);
    return (!part->only || (traits & part->only)) && !(traits & part->spares);
}

static bool can_be_urged(State state, PieceId id)
{
    return warrior_steady(state, id) && warrior_standing_opponents(state, id) == 0 &&
           !warrior_laden(state, id);
}

/* A part whose only deed would change nothing passes him by. */
static bool would_tell(State state, const Casting *casting, const SpellPart *part, PieceId id)
{
    const Warrior *warrior = warrior_of(state, id);
    const struct {
        Deed deed;
        bool tells;
    } deeds[] = {
        {DEED_STUN, warrior->condition < victim_stun(state, id)},
        {DEED_ENCHANT, !enchant_find(state, id, casting->spell->enchantment)},
        {DEED_HEAL, warrior->wounds_lost > 0 && warrior_profile(state, id).wounds > 1},
        {DEED_ROUSE, warrior->condition != STANDING},
        {DEED_URGE, can_be_urged(state, id)},
    };
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        if (part->deeds == trait_bit(deeds[i].deed)) {
            return deeds[i].tells;
        }
    }
    return true;
}

static bool is_among(State state, const Casting *casting, Whom whom, PieceId id)
{
    const bool is_friend = warrior_side(state, id) == warrior_side(state, casting->caster);
    switch (whom) {
    case WHOM_ENEMIES:
        return !is_friend;
    case WHOM_FRIENDS:
        return is_friend;
    case WHOM_STANDING:
        return is_warrior(state, id) && warrior_standing(state, id);
    case WHOM_FEARFUL:
        return is_warrior(state, id) && warrior_standing(state, id) && !nerve_fearless(state, id);
    default:
        return true;
    }
}

bool victim_is_caught(State state, const Casting *casting, const SpellPart *part, PieceId id)
{
    if (!is_among(state, casting, part->whom, id)) {
        return false;
    }
    if (!is_warrior(state, id)) {
        return !part->only && !part->unless &&
               (part_does(part, DEED_HIT) || part_does(part, DEED_SHOOT) ||
                part_does(part, DEED_WOUND));
    }
    const bool is_proof =
        id != casting->caster && !casting->spell->prayer && bonus_of(state, id, EFFECT_SPELLPROOF);
    return !is_proof && is_of_its_kind(state, part, id) && would_tell(state, casting, part, id);
}

static bool is_in_area(State state, const SpellPart *part, PieceId centre, PieceId id)
{
    return id != centre && (length_within(state_gap(state, centre, id),
                                          part->within ? part->within : CONTACT_SLACK) ||
                            (!part->within && is_warrior(state, centre) &&
                             piece_set_has(&warrior_of(state, centre)->engaged, id)));
}

PieceSet victims_of_part(State state, const Casting *casting, const SpellPart *part)
{
    const bool from_caster = part->scope == ON_CASTER || part->scope == AROUND_CASTER;
    const PieceId centre = from_caster ? casting->caster : casting->target;
    PieceSet victims = {0};
    if (part->scope == ON_CASTER || part->scope == ON_TARGET) {
        if (victim_is_caught(state, casting, part, centre)) {
            piece_set_add(&victims, centre);
        }
        return victims;
    }
    const PieceSet all = target_all(state);
    FOR_EACH_PIECE (id, &all) {
        if (is_in_area(state, part, centre, id) && victim_is_caught(state, casting, part, id)) {
            piece_set_add(&victims, id);
        }
    }
    return victims;
}

PieceSet victims_of_spell(State state, const Casting *casting)
{
    PieceSet all = {0};
    for (int i = 0; i < casting->spell->part_count; i++) {
        const PieceSet victims = victims_of_part(state, casting, &casting->spell->parts[i]);
        piece_set_add_all(&all, &victims);
    }
    return all;
}

static bool is_unwelcome(State state, const Casting *casting, PieceId victim)
{
    bool harms = warrior_side(state, victim) != warrior_side(state, casting->caster);
    for (Deed deed = DEED_HIT; deed <= DEED_FLEE; deed++) {
        harms = harms || spell_part_that(casting->spell, deed);
    }
    return harms && victim != casting->caster;
}

int victim_save(State state, const Casting *casting, PieceId victim, EffectKind kind)
{
    const bool applies = is_warrior(state, victim) && is_unwelcome(state, casting, victim) &&
                         !(kind == EFFECT_DISPEL && casting->spell->prayer); /* M-MAG-3 */
    return applies ? bonus_of(state, victim, kind) : 0;
}

bool victim_hazard(State state, const Casting *casting, const SpellPart *part, PieceId victim,
                   Hazard *hazard)
{
    static const Harm harms[] = {[DEED_HIT] = HARM_HITS,
                                 [DEED_SHOOT] = HARM_HITS,
                                 [DEED_WOUND] = HARM_WOUNDS,
                                 [DEED_INJURE] = HARM_INJURIES,
                                 [DEED_STRAIN] = HARM_STRAINS};
    Deed deed = DEED_HIT;
    while (deed <= DEED_STRAIN && !part_does(part, deed)) {
        deed++;
    }
    if (deed > DEED_STRAIN) {
        return false;
    }
    *hazard = (Hazard){.target = victim,
                       .source = casting->caster,
                       .strength = part->strength,
                       .no_save = part->no_save,
                       .rule = casting->spell->rule,
                       .harm = harms[deed],
                       .willed = victim != casting->caster};
    if (deed == DEED_SHOOT) {
        const int skill = warrior_profile(state, casting->caster).ballistic_skill;
        hazard->needs = int_max(7 - skill - (target_is_large(state, victim) ? 1 : 0), 1);
    }
    return true;
}

Condition victim_stun(State state, PieceId victim)
{
    return warrior_has(state, victim, TRAIT_UNDEAD) ? KNOCKED_DOWN : STUNNED;
}

bool victim_loses_contest(State state, PieceId caster, PieceId victim, const int dice[2])
{
    return dice[0] + warrior_profile(state, caster).leadership >
           dice[1] + warrior_profile(state, victim).leadership;
}
