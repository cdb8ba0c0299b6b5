/* How a Battle is saved, and what must hold of one. */
#include "rules/mordheim/battle.h"

#include "rules/mordheim/hooks.h"

/* Twelve of the smallest bases fit round the largest. */
enum { MOST_ENGAGED = 16 };

static const char *const CONDITIONS[] = {"standing", "knocked-down", "stunned", "out-of-action"};
static const char *const STUPORS[] = {"none", "shambles", "idle"};

static const Field DOINGS_ROWS[] = {
    {ONE(Doings, threats), AS(FIELD_PIECE_SET)},
    {ONE(Doings, spent), AS_LENGTH(0, LENGTH_LIMIT)},
    {ONE(Doings, moved), AS(FIELD_BOOL)},
    {ONE(Doings, halted), AS(FIELD_BOOL)},
    {ONE(Doings, move_over), AS(FIELD_BOOL)},
    {ONE(Doings, arrived), AS(FIELD_BOOL)},
    {ONE(Doings, ran), AS(FIELD_BOOL)},
    {ONE(Doings, charged), AS(FIELD_BOOL)},
    {ONE(Doings, charge_failed), AS(FIELD_BOOL)},
    {ONE(Doings, charge_barred), AS(FIELD_BOOL)},
    {ONE(Doings, urged), AS(FIELD_BOOL)},
    {ONE(Doings, may_stand), AS(FIELD_BOOL)},
    {ONE(Doings, stood_up), AS(FIELD_BOOL)},
    {ONE(Doings, rallied), AS(FIELD_BOOL)},
    {ONE(Doings, has_shot), AS(FIELD_BOOL)},
    {ONE(Doings, second_shot), AS(FIELD_BOOL)},
    {ONE(Doings, shots_taken), AS_INT(0, 100)},
    {ONE(Doings, has_cast), AS(FIELD_BOOL)},
    {ONE(Doings, charged_by), AS(FIELD_PIECE)},
    {ONE(Doings, felled_by), AS(FIELD_PIECE)},
    {ONE(Doings, first_round), AS(FIELD_BOOL)},
    {ONE(Doings, afraid), AS(FIELD_BOOL)},
    {ONE(Doings, weapons_ready), AS(FIELD_BOOL)},
    {ONE(Doings, opening_shot_taken), AS(FIELD_BOOL)},
    {ONE(Doings, whip_cracked), AS(FIELD_BOOL)},
    {ONE(Doings, fought), AS(FIELD_BOOL)},
    {ONE(Doings, critical_used), AS(FIELD_BOOL)},
    {ONE(Doings, parry_used), AS(FIELD_BOOL)},
    {ONE(Doings, alone_tested), AS(FIELD_BOOL)},
    {ONE(Doings, fired_slot), AS_INT(0, SHEET_MAX_ITEMS - 1)},
    {ONE(Doings, stride), AS_RECORD(STRIDE_FIELDS)},
};
static const Fields DOINGS = FIELDS_OF(DOINGS_ROWS);

static const Field WARRIOR_ROWS[] = {
    {ONE(Warrior, condition), AS_NAME(CONDITIONS)},
    {ONE(Warrior, wounds_lost), AS_INT(0, 10)},
    {ONE(Warrior, fleeing), AS(FIELD_BOOL)},
    {ONE(Warrior, fled), AS(FIELD_BOOL)},
    {ONE(Warrior, hidden), AS(FIELD_BOOL)},
    {ONE(Warrior, frenzy_lost), AS(FIELD_BOOL)},
    {ONE(Warrior, haunted), AS(FIELD_BOOL)},
    {ONE(Warrior, charm_used), AS(FIELD_BOOL)},
    {ONE(Warrior, relic_used), AS(FIELD_BOOL)},
    {MANY(Warrior, spent, FIELD_ARRAY), AS(FIELD_BOOL)},
    {ONE(Warrior, spell_rolled), AS_INT(0, LORE_SPELLS)},
    {ONE(Warrior, slain_on), AS_INT(0, 2 * GAME_MAX_TURN)},
    {ONE(Warrior, stupor), AS_NAME(STUPORS)},
    {ONE(Warrior, engaged), AS(FIELD_PIECE_SET)},
    {ONE(Warrior, enemies_put_out), AS_INT(0, GAME_MAX_TURN)},
    {MANY(Warrior, loaded_on, FIELD_ARRAY), AS_INT(0, GAME_MAX_TURN + 2)},
    {ONE(Warrior, main_hand), AS(FIELD_TEXT)},
    {ONE(Warrior, off_hand), AS(FIELD_TEXT)},
    {ONE(Warrior, turn), AS_RECORD(DOINGS)},
};
static const Fields WARRIOR = FIELDS_OF(WARRIOR_ROWS);

static const Field ENCHANTMENT_ROWS[] = {
    {ONE(Enchantment, key), AS(FIELD_TEXT)},
    {ONE(Enchantment, bearer), AS(FIELD_PIECE)},
    {ONE(Enchantment, source), AS(FIELD_PIECE)},
    {MANY(Enchantment, gains, FIELD_ARRAY), AS_INT(0, PROFILE_MOST)},
};
static const Fields ENCHANTMENT = FIELDS_OF(ENCHANTMENT_ROWS);

const Field BATTLE_FIELDS[BATTLE_FIELD_COUNT] = {
    {MANY(Battle, warriors, FIELD_PER_PIECE), AS_RECORD(WARRIOR)},
    {ONE(Battle, charges_over), AS(FIELD_BOOL)},
    {ONE(Battle, movers), AS(FIELD_PIECE_SET)},
    {MANY(Battle, enchantments, FIELD_ARRAY), AS_RECORD(ENCHANTMENT)},
};

static bool verify_enchantments(State state, Error *err)
{
    const Enchantment *all = battle_of(state)->enchantments;
    for (int i = 0; i < MAX_ENCHANTMENTS; i++) {
        const Enchantment *held = &all[i];
        if ((held->key[0] || held->bearer || held->source) &&
            (!enchantment_ability(state, held) || !is_warrior(state, held->bearer) ||
             !is_warrior(state, held->source) || (i > 0 && !all[i - 1].bearer))) {
            return fail(err, ERR_BAD_INPUT, "Enchantment %d does not fit the rules and warbands.",
                        i + 1);
        }
    }
    return true;
}

static bool names_only_warriors(State state, const Doings *turn)
{
    return !piece_set_next(&turn->threats, codex_of(state.setup)->warrior_count) &&
           (!turn->charged_by || is_warrior(state, turn->charged_by));
}

static bool verify_warrior(State state, PieceId id, Error *err)
{
    const Warrior *warrior = warrior_of(state, id);
    const Presence presence = state.game->pieces[id].presence;
    const char *key = state_info(state, id)->key;
    if (warrior_lost(state, id) != (presence == PRESENCE_GONE) ||
        (warrior_rides(state, id) &&
         state_info(state, state.game->pieces[id].carrier)->kind != PIECE_VEHICLE)) {
        return fail(err, ERR_BAD_INPUT, "The condition of %s does not fit where it is.", key);
    }
    if (!state.game->active && (warrior->condition != STANDING || warrior->fled ||
                                piece_set_count(&warrior->engaged) > 0)) {
        return fail(err, ERR_BAD_INPUT, "%s cannot have fought or fled before the first turn.",
                    key);
    }
    if (warrior->wounds_lost > warrior_profile(state, id).wounds ||
        (warrior->spell_rolled && !sheet_of(state, id)->lore) ||
        (warrior->turn.arrived && !hooks_of(state.setup)->arrival_rule) ||
        !names_only_warriors(state, &warrior->turn)) {
        return fail(err, ERR_BAD_INPUT, "The record of %s does not fit the warbands.", key);
    }
    if (piece_set_count(&warrior->engaged) > MOST_ENGAGED) {
        return fail(err, ERR_BAD_INPUT, "%s is engaged with more enemies than can reach it.", key);
    }
    FOR_EACH_PIECE (enemy, &warrior->engaged) {
        if (!warrior_is_enemy(state, id, enemy) || !warrior_is_enemy(state, enemy, id) ||
            !piece_set_has(&warrior_of(state, enemy)->engaged, id) ||
            state_gap(state, id, enemy) > inches(4)) {
            return fail(err, ERR_BAD_INPUT, "%s is engaged with a piece that is not fighting it.",
                        key);
        }
    }
    return true;
}

/* A vehicle may stand over those whom it has run down, until they are placed. */
static bool takes_room(State state, PieceId id)
{
    return state_on_table(state, id) && state_info(state, id)->kind != PIECE_ITEM &&
           state_info(state, id)->kind != PIECE_VEHICLE;
}

bool battle_verify(State state, Error *err)
{
    if (!verify_enchantments(state, err)) {
        return false;
    }
    for (PieceId id = 1; is_warrior(state, id); id++) {
        if (!verify_warrior(state, id, err)) {
            return false;
        }
    }
    for (PieceId a = 1; a <= state.setup->piece_count; a++) {
        for (PieceId b = 1; b < a && takes_room(state, a); b++) {
            if (takes_room(state, b) && !length_at_least(state_gap(state, a, b), 0)) {
                return fail(err, ERR_BAD_INPUT, "The bases of %s and %s overlap.",
                            state_info(state, b)->key, state_info(state, a)->key);
            }
        }
    }
    return true;
}
