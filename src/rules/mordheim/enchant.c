#include "rules/mordheim/enchant.h"

#include <string.h>

#include "base/text.h"
#include "rules/mordheim/hazard.h"
#include "rules/mordheim/hooks.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/perch.h"

const Enchantment *enchant_find(State state, PieceId bearer, const Ability *ability)
{
    for (int index = 0; enchantment_at(state, index); index++) {
        const Enchantment *held = enchantment_at(state, index);
        if (held->bearer == bearer && enchantment_ability(state, held) == ability) {
            return held;
        }
    }
    return NULL;
}

/* M-CHA-4: he parts from those he was fighting, and lets go of whatever he carries. */
static void change_sides(Play *play, PieceId id)
{
    const State state = play_state(play);
    const PieceId opponent = piece_set_next(&warrior_of(state, id)->engaged, NO_PIECE);
    if (!state_on_table(state, id)) {
        return;
    }
    if (hooks_of(play->setup)->lost_hold) {
        hooks_of(play->setup)->lost_hold(play, id);
    }
    warrior_disengage(play, id);
    Pose pose;
    if (opponent && perch_apart(state, id, opponent, &pose)) {
        play_pose(play, id, pose);
    }
}

static bool lures(const Ability *ability)
{
    return (ability->traits & trait_bit(TRAIT_LURED)) != 0;
}

/* Those after it close up, so that equal games are equal byte for byte. */
static void end(Play *play, int index)
{
    const State state = play_state(play);
    Enchantment *all = battle_to_change(play)->enchantments;
    const Ability *ability = enchantment_ability(state, &all[index]);
    const PieceId id = all[index].bearer;
    memmove(&all[index], &all[index + 1], (size_t)(MAX_ENCHANTMENTS - 1 - index) * sizeof *all);
    memset(&all[MAX_ENCHANTMENTS - 1], 0, sizeof *all);
    Warrior *warrior = warrior_to_change(play, id);
    warrior->wounds_lost = int_min(warrior->wounds_lost, warrior_profile(state, id).wounds);
    if (!warrior_lost(state, id)) {
        event_text(play_piece_event(play, "spell_ended", id, ability->rule, "%s leaves %s",
                                    ability->name, state_name(state, id)),
                   "spell", ability->key);
    }
    if (lures(ability)) {
        change_sides(play, id);
    }
}

static Enchantment *begin(Play *play, PieceId bearer, PieceId source, const Ability *ability)
{
    const State state = play_state(play);
    Enchantment *all = battle_to_change(play)->enchantments;
    const Enchantment *found = enchant_find(state, bearer, ability);
    if (found) {
        return &all[found - all];
    }
    if (all[MAX_ENCHANTMENTS - 1].bearer) {
        end(play, 0);
    }
    Enchantment *held = all;
    while (held->bearer) {
        held++;
    }
    TEXT_COPY(held->key, ability->key);
    held->bearer = bearer;
    held->source = source;
    if (lures(ability)) {
        change_sides(play, bearer);
    }
    return held;
}

void enchant_begin(Play *play, PieceId bearer, PieceId source, const Ability *ability)
{
    begin(play, bearer, source, ability);
}

void enchant_gain(Play *play, PieceId bearer, PieceId source, const Ability *ability,
                  EffectKind characteristic, int amount)
{
    int *gain = &begin(play, bearer, source, ability)->gains[characteristic];
    *gain = int_min(*gain + amount, PROFILE_MOST);
}

static bool fades(Play *play, PieceId id, const Ability *ability)
{
    const int die = play_roll_one(play);
    Event *event = play_piece_event(play, "upkeep", id, ability->rule, "%s %s", ability->name,
                                    die <= 2 ? "fades" : "holds");
    event_dice(event, &die, 1);
    event_bool(event, "passed", die > 2);
    event_detail(event, "needed 3+");
    return die <= 2;
}

static bool ends_in_recovery(Play *play, const Enchantment *held, const Ability *ability)
{
    const State state = play_state(play);
    const bool bearers_turn = state_side(state, held->bearer) == play->game->active;
    const Trial will = {"upkeep", ability->rule, "keeps the spell alive", "lets the spell slip"};
    const Trial resist = {"upkeep", ability->rule, "throws off the spell", "is still in thrall"};
    switch (ability->lasts) {
    case LASTS_UNTIL_NEXT_TURN:
        return state_side(state, held->source) == play->game->active;
    case LASTS_WHILE_WILLED:
        return bearers_turn && !nerve_test_leadership(play, held->bearer, &will);
    case LASTS_UNTIL_IT_FADES:
        return bearers_turn && fades(play, held->bearer, ability);
    case LASTS_UNTIL_RESISTED:
        return bearers_turn && nerve_test_leadership(play, held->bearer, &resist);
    default:
        return false;
    }
}

static bool ends_at(Play *play, const Enchantment *held, Moment moment)
{
    const State state = play_state(play);
    const Ability *ability = enchantment_ability(state, held);
    if (warrior_lost(state, held->bearer)) {
        return true;
    }
    switch (moment) {
    case MOMENT_RECOVERY:
        return ends_in_recovery(play, held, ability);
    case MOMENT_SHOOTING:
        return ability->lasts == LASTS_UNTIL_NEXT_SHOOTING &&
               state_side(state, held->source) == play->game->active;
    default:
        return ability->lasts == LASTS_TURN;
    }
}

static void pay_for(Play *play, PieceId id, const Ability *ability)
{
    const Knack *knack = &ability->knack;
    if (quantity_most(knack->hits) > 0 && state_on_table(play_state(play), id)) {
        const Hazard toll = {
            .target = id, .strength = knack->strength, .no_save = true, .rule = ability->rule};
        hazard_strike_rolled(play, toll, knack->hits);
    }
}

void enchant_review(Play *play, Moment moment)
{
    const State state = play_state(play);
    /* Ending one may fell its bearer and so end others: each is looked up afresh. */
    Enchantment due[MAX_ENCHANTMENTS];
    const Enchantment *all = battle_of(state)->enchantments;
    memcpy(due, all, sizeof due);
    for (int i = 0; i < MAX_ENCHANTMENTS && due[i].bearer; i++) {
        const Ability *ability = enchantment_ability(state, &due[i]);
        const Enchantment *held = enchant_find(state, due[i].bearer, ability);
        if (held && ends_at(play, held, moment)) {
            end(play, (int)(held - all));
            pay_for(play, due[i].bearer, ability);
        }
    }
}

void enchant_review_felled(Play *play, PieceId id)
{
    const State state = play_state(play);
    const bool is_out = warrior_lost(state, id);
    for (int i = MAX_ENCHANTMENTS - 1; i >= 0; i--) {
        const Enchantment *held = &battle_of(state)->enchantments[i];
        if (held->bearer != id && held->source != id) {
            continue;
        }
        const Lasting lasts = enchantment_ability(state, held)->lasts;
        if ((held->bearer == id && is_out) ||
            (held->source == id &&
             (lasts == LASTS_WHILE_STANDING || (lasts == LASTS_BATTLE && is_out)))) {
            end(play, i);
        }
    }
}

const char *enchant_duration(const Ability *ability)
{
    static const char *const durations[LASTS_COUNT] = {
        [LASTS_BATTLE] = "while the caster is in action",
        [LASTS_TURN] = "for this turn",
        [LASTS_UNTIL_NEXT_TURN] = "until the caster's next turn",
        [LASTS_UNTIL_NEXT_SHOOTING] = "until the caster's next Shooting phase",
        [LASTS_WHILE_STANDING] = "while the caster stands",
        [LASTS_WHILE_WILLED] = "kept by a Leadership test each turn",
        [LASTS_UNTIL_IT_FADES] = "fades on 1-2 each turn",
        [LASTS_UNTIL_RESISTED] = "until a Leadership test is passed",
    };
    return durations[ability->lasts];
}
