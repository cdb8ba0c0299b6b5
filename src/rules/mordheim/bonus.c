#include "rules/mordheim/bonus.h"

#include "rules/mordheim/scenery.h"

static bool circumstance_holds(State state, PieceId id, Circumstance when, Occasion occasion)
{
    const Doings *turn = &warrior_of(state, id)->turn;
    switch (when) {
    case WHEN_MELEE:
    case WHEN_SHOOTING:
        return occasion.setting == when;
    case WHEN_CHARGING:
        return turn->charged;
    case WHEN_CHARGED:
        return turn->charged_by != NO_PIECE;
    case WHEN_FIRST_ROUND:
        return turn->first_round;
    case WHEN_OUTNUMBERED:
        return warrior_standing_opponents(state, id) >= 2;
    case WHEN_IN_RUINS:
        return state_on_table(state, id) &&
               scenery_building_at(&state.setup->table, state_at(state, id));
    default:
        return true;
    }
}

static bool holds(State state, PieceId id, const Effect *effect, Occasion occasion)
{
    return (!effect->with || (occasion.weapon && (occasion.weapon->traits & effect->with))) &&
           (!effect->against || (is_warrior(state, occasion.foe) &&
                                 (warrior_traits(state, occasion.foe) & effect->against))) &&
           circumstance_holds(state, id, effect->when, occasion);
}

static bool reaches(State state, PieceId bearer, PieceId id, const Effect *effect)
{
    return bearer == id ||
           (effect->aura && warrior_side(state, bearer) == warrior_side(state, id) &&
            warrior_present(state, bearer) && warrior_present(state, id) &&
            length_within(state_gap(state, bearer, id), effect->aura));
}

static void add(State state, PieceId bearer, PieceId id, const Effects *effects, Occasion occasion,
                Bonuses *bonuses)
{
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->list[i];
        int *total = &bonuses->of[effect->kind];
        if (reaches(state, bearer, id, effect) && holds(state, id, effect, occasion)) {
            *total = effect_is_save(effect->kind) && *total ? int_min(*total, effect->amount)
                                                            : *total + effect->amount;
        }
    }
}

Bonuses bonuses_on(State state, PieceId id, Occasion occasion)
{
    const Sheet *sheet = sheet_of(state, id);
    Bonuses bonuses = {0};
    for (int i = 0; i < sheet->item_count; i++) {
        add(state, id, id, &sheet->items[i].effects, occasion, &bonuses);
    }
    for (int i = 0; i < sheet->ability_count; i++) {
        if (!sheet->abilities[i]->knack.by_choice) {
            add(state, id, id, &sheet->abilities[i]->effects, occasion, &bonuses);
        }
    }
    for (int index = 0; enchantment_at(state, index); index++) {
        const Enchantment *held = enchantment_at(state, index);
        const Ability *ability = enchantment_ability(state, held);
        if (ability) {
            add(state, held->bearer, id, &ability->effects, occasion, &bonuses);
        }
        for (int i = 0; i < CHARACTERISTIC_COUNT && held->bearer == id; i++) {
            bonuses.of[i] += held->gains[i];
        }
    }
    return bonuses;
}

int bonus_of(State state, PieceId id, EffectKind kind)
{
    return bonuses_on(state, id, (Occasion){0}).of[kind];
}

Profile bonus_profile(State state, PieceId id, const Bonuses *bonuses)
{
    Profile profile = sheet_of(state, id)->profile;
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        profile.values[i] = int_min(profile.values[i] + bonuses->of[i], PROFILE_MOST);
    }
    return profile;
}
