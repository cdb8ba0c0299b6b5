#include "rules/mordheim/casting.h"

#include "rules/mordheim/enchant.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/perch.h"
#include "rules/mordheim/sight.h"
#include "rules/mordheim/target.h"
#include "rules/mordheim/victims.h"

Casting casting_of(State state, PieceId caster, int index)
{
    return (Casting){
        .caster = caster, .index = index, .spell = grimoire_spell(state, caster, index)};
}

/* M-MAG-3 */
static const Item *hindrance(State state, const Casting *casting)
{
    if (casting->spell->prayer || bonus_of(state, casting->caster, EFFECT_CASTS_IN_ARMOUR)) {
        return NULL;
    }
    const Item *worn = NULL;
    for (ItemKind kind = ITEM_ARMOUR; kind <= ITEM_HELMET && !worn; kind++) {
        worn = sheet_item_of_kind(sheet_of(state, casting->caster), kind);
    }
    return worn;
}

bool casting_check_caster(State state, const Casting *casting, Error *err)
{
    const PieceId id = casting->caster;
    const Spell *spell = casting->spell;
    if (!target_check_aimer(state, id, err)) {
        return false;
    }
    const Warrior *warrior = warrior_of(state, id);
    const bool flies = spell_part_that(spell, DEED_FLY) != NULL;
    const struct {
        bool bars;
        const char *why, *rule;
    } bars[] = {
        {spell->time == CAST_BEFORE_GAME, "casts that only before the game", spell->rule},
        {spell->time == CAST_AFTER_GAME, "casts that only after the game", spell->rule},
        {warrior->turn.has_cast, "has already tried a spell this turn", "M-MAG-2"},
        {warrior->turn.has_shot, "has shot this turn", "M-MAG-2"},
        {warrior->spent[casting->index], "can work that only once in a battle", spell->rule},
        {spell->not_in_melee && warrior_engaged(state, id), "cannot cast that in a melee",
         spell->rule},
        {flies && warrior_rides(state, id), "cannot fly from a seat", spell->rule},
        {flies && warrior_laden(state, id), "cannot fly with a load", spell->rule},
    };
    for (int i = 0; i < COUNT_OF(bars); i++) {
        if (bars[i].bars) {
            return refuse(err, bars[i].rule, "%s %s.", state_name(state, id), bars[i].why);
        }
    }
    const Item *worn = hindrance(state, casting);
    return !worn || refuse(err, "M-MAG-3", "%s: no spell can be cast with it on.", worn->name);
}

static bool is_fighting(State state, PieceId id, PieceId other)
{
    return piece_set_has(&warrior_of(state, id)->engaged, other);
}

static bool check_reach(State state, const Casting *casting, PieceId at, Error *err)
{
    const Spell *spell = casting->spell;
    const Unit unit = state_unit(state);
    const double range = state_gap(state, casting->caster, at);
    if (!length_within(range, spell->range)) {
        return refuse(err, spell->rule, "%s is out of range: %s of %s.", state_name(state, at),
                      length_label_under(range, spell->range, unit).text,
                      length_label(spell->range, unit).text);
    }
    return is_fighting(state, casting->caster, at) || spell_part_that(spell, DEED_FLY) ||
           sight_glimpse(state, casting->caster, at).sight != SIGHT_BLOCKED ||
           refuse(err, "M-MAG-5", "%s cannot see %s.", state_name(state, casting->caster),
                  state_name(state, at));
}

static bool check_enemy(State state, const Casting *casting, PieceId at, Error *err)
{
    if (!target_check(state, casting->caster, at, err) || !check_reach(state, casting, at, err)) {
        return false;
    }
    return !casting->spell->not_in_melee || !is_warrior(state, at) || !warrior_engaged(state, at) ||
           refuse(err, "M-SHOOT-4", "%s is in a melee.", state_name(state, at));
}

static bool check_friend(State state, const Casting *casting, PieceId at, Error *err)
{
    return at == casting->caster ||
           ((warrior_side(state, at) == warrior_side(state, casting->caster) ||
             refuse(err, casting->spell->rule, "%s is not a friend.", state_name(state, at))) &&
            warrior_check_own(state, at, err) &&
            target_check_arc(state, casting->caster, at, err) &&
            check_reach(state, casting, at, err));
}

static bool has_effect(State state, const Casting *casting)
{
    const PieceSet victims = victims_of_spell(state, casting);
    return piece_set_count(&victims) > 0;
}

/* Those on whom it could have no effect are passed over. */
static bool check_closest(State state, const Casting *casting, Error *err)
{
    const PieceId id = casting->caster;
    const bool in_melee = warrior_engaged(state, id);
    if (is_fighting(state, id, casting->aimed)) {
        return true;
    }
    FOR_EACH_WARRIOR (other, state) {
        Casting rival = *casting;
        rival.target = other;
        if (in_melee ? is_fighting(state, id, other)
                     : !length_at_least(state_gap(state, id, other),
                                        state_gap(state, id, casting->aimed)) &&
                           check_enemy(state, casting, other, NULL) && has_effect(state, &rival)) {
            return refuse(err, casting->spell->rule, "%s is closer.", state_name(state, other));
        }
    }
    return true;
}

static PieceId first_in_path(State state, const Casting *casting)
{
    const Beam beam = beam_between(state, casting->caster, casting->aimed);
    PieceId first = casting->aimed;
    double least = INFINITY;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        double distance = 0;
        if (beam_strikes(state, &beam, id, &distance) && distance < least) {
            first = id;
            least = distance;
        }
    }
    return first;
}

static bool check_swoop(State state, Casting *casting, Error *err)
{
    const char *name = state_name(state, casting->aimed);
    const char *rule = casting->spell->rule;
    if (!is_warrior(state, casting->aimed)) {
        return refuse(err, rule, "Only a warrior can be charged by a spell.");
    }
    if (is_fighting(state, casting->caster, casting->aimed)) {
        return refuse(err, "M-CC-1", "%s is touching %s already.",
                      state_name(state, casting->caster), name);
    }
    return perch_against(state, casting->caster, casting->aimed, &casting->landing) ||
           refuse(err, rule, "There is no room beside %s.", name);
}

/* M-NEC-2: in the enemy's last turn, or earlier in this one. */
static bool fell_lately(State state, const Casting *casting, PieceId id)
{
    return is_warrior(state, id) && state_side(state, id) == state_side(state, casting->caster) &&
           warrior_of(state, id)->condition == OUT_OF_ACTION && warrior_of(state, id)->slain_on &&
           warrior_of(state, id)->slain_on >= battle_turn(state) - 1 &&
           victim_is_caught(state, casting, &casting->spell->parts[0], id);
}

static bool aim_at_fallen(State state, Casting *casting, PieceId at, Error *err)
{
    const Spell *spell = casting->spell;
    FOR_EACH_WARRIOR (id, state) {
        at = !at && fell_lately(state, casting, id) ? id : at;
    }
    if (!fell_lately(state, casting, at)) {
        return refuse(err, spell->rule,
                      "%s works only on one of its kind who was shot or struck down since the "
                      "enemy's last turn began.",
                      spell->name);
    }
    casting->aimed = casting->target = at;
    return perch_by(state, at, casting->caster, spell->range, &casting->landing) ||
           refuse(err, spell->rule, "There is no room for %s.", state_name(state, at));
}

static bool check_aimed(State state, Casting *casting, Error *err)
{
    const PieceId at = casting->aimed;
    const Spell *spell = casting->spell;
    const bool is_friend = warrior_side(state, at) == warrior_side(state, casting->caster);
    if (spell->aimed == AIMED_AT_NOBODY) {
        return at == casting->caster ||
               refuse(err, spell->rule, "%s is not aimed at anyone.", spell->name);
    }
    if (spell->aimed == AIMED_AT_FRIEND || (spell->aimed == AIMED_AT_ANYONE && is_friend)) {
        return check_friend(state, casting, at, err);
    }
    if (at == casting->caster) {
        return refuse(err, spell->rule, "%s must be aimed at %s.", spell->name,
                      spell->aimed == AIMED_AT_SPOT ? "a spot or an enemy" : "an enemy");
    }
    return check_enemy(state, casting, at, err) &&
           (spell->aimed != AIMED_AT_CLOSEST || check_closest(state, casting, err)) &&
           (!spell_part_that(spell, DEED_FLY) || check_swoop(state, casting, err));
}

bool casting_aim(State state, Casting *casting, PieceId at, Error *err)
{
    const Spell *spell = casting->spell;
    if (spell->aimed == AIMED_AT_FALLEN) {
        return aim_at_fallen(state, casting, at, err);
    }
    casting->aimed = casting->target = at ? at : casting->caster;
    if (!check_aimed(state, casting, err)) {
        return false;
    }
    if (spell->aimed == AIMED_ALONG_PATH) {
        casting->target = first_in_path(state, casting);
    }
    if (has_effect(state, casting)) {
        return true;
    }
    if (spell->part_count > 0 && spell->parts[0].scope == AROUND_CASTER) {
        return refuse(err, spell->rule, "%s would catch nobody.", spell->name);
    }
    return refuse(err, spell->rule, "%s would do nothing%s to %s.", spell->name,
                  enchant_find(state, casting->target, spell->enchantment) ? " more" : "",
                  state_name(state, casting->target));
}

bool casting_aim_at_spot(State state, Casting *casting, Place place, Error *err)
{
    const PieceId id = casting->caster;
    const Spell *spell = casting->spell;
    casting->aimed = casting->target = id;
    casting->landing = pose_at(place, state_pose(state, id).heading);
    return spell->aimed == AIMED_AT_SPOT
               ? perch_check(state, id, casting->landing, id, spell->range, spell->rule, err)
               : refuse(err, spell->rule, "%s is not aimed at a spot.", spell->name);
}

PieceSet casting_targets(State state, Casting casting)
{
    const PieceSet all = target_all(state);
    PieceSet targets = {0};
    FOR_EACH_PIECE (id, &all) {
        if (id != casting.caster && casting_aim(state, &casting, id, NULL)) {
            piece_set_add(&targets, id);
        }
    }
    return targets;
}
