#include "rules/mordheim/portent.h"

#include <ctype.h>

#include "base/text.h"
#include "rules/mordheim/blows.h"
#include "rules/mordheim/enchant.h"
#include "rules/mordheim/favour.h"
#include "rules/mordheim/forecast.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/target.h"
#include "rules/mordheim/victims.h"

static double chance_to_cast(State state, const Casting *casting)
{
    return quantity_chance_to_reach(grimoire_needs(state, casting->caster, casting->index));
}

static double chance_to_fail(State state, const Casting *casting, PieceId id, EffectKind save)
{
    const int needs = victim_save(state, casting, id, save);
    return needs ? (needs - 1) / 6.0 : 1;
}

static double chance_to_give_way(State state, const Casting *casting, Unless unless, PieceId id)
{
    int losses = 0;
    switch (unless) {
    case UNLESS_LEADERSHIP:
        return 1 - nerve_leadership_chance(state, id);
    case UNLESS_STRENGTH:
        return 1 - nerve_strength_chance(state, id);
    case UNLESS_CONTEST:
        for (int roll = 0; roll < 36; roll++) {
            losses += victim_loses_contest(state, casting->caster, id,
                                           (int[]){1 + roll / 6, 1 + roll % 6});
        }
        return losses / 36.0;
    default:
        return 1;
    }
}

/* That the part's deeds are done to him. */
static double chance_to_work(State state, const Casting *casting, const SpellPart *part,
                             PieceId victim)
{
    const PieceSet all = victims_of_spell(state, casting);
    double chance = chance_to_cast(state, casting);
    FOR_EACH_PIECE (id, &all) {
        chance *= chance_to_fail(state, casting, id, EFFECT_DISPEL);
    }
    return chance * chance_to_fail(state, casting, victim, EFFECT_MAGIC_SAVE) *
           chance_to_give_way(state, casting, part->unless, victim);
}

Odds portent_odds(State state, const Casting *casting, const SpellPart *part, PieceId victim)
{
    const double works = chance_to_work(state, casting, part, victim);
    const Odds nothing = odds_of_nothing(state, victim);
    Odds struck = {0};
    Hazard hazard = {.harm = HARM_INJURIES};
    if (victim_hazard(state, casting, part, victim, &hazard)) {
        struck = hazard_odds(state, hazard, part->count);
    } else {
        struck.of[victim_stun(state, victim)] = 1;
    }
    struck = forecast_with_falls(state, victim, &struck, hazard.harm < HARM_INJURIES);
    Odds odds = {0};
    odds_add(&odds, &struck, works);
    odds_add(&odds, &nothing, 1 - works);
    return odds;
}

static void show_favour(double works, Preview *preview)
{
    double chances[FAVOUR_COUNT] = {0};
    for (int face = 1; face <= 6; face++) {
        chances[favour_of_die(face)] += works / 6;
    }
    forecast_add(preview, "fails", 1 - works, TONE_DIM);
    forecast_add(preview, "+1 to one", chances[FAVOUR_ONE_GIFT], TONE_PLAIN);
    forecast_add(preview, "+1 to all", chances[FAVOUR_EVERY_GIFT], TONE_GOOD);
    forecast_add(preview, "out of action", chances[FAVOUR_RUIN], TONE_BAD);
}

/* The bar is for the first victim: the target, if there is one. */
static void show_chances(State state, const Casting *casting, const SpellPart *part, PieceId victim,
                         Preview *preview)
{
    const double works = chance_to_work(state, casting, part, victim);
    if (part_does_damage(part)) {
        const Odds odds = portent_odds(state, casting, part, victim);
        TEXT_APPEND(preview->detail, " The odds are for %s, and count the roll to cast.",
                    state_name(state, victim));
        forecast_show(state, victim, &odds, preview);
    } else if (part_does(part, DEED_FAVOUR)) {
        show_favour(works, preview);
    } else {
        forecast_add(preview, "fails", 1 - works, TONE_DIM);
        forecast_add(preview, "works", works, TONE_GOOD);
    }
}

static void mark_victim(State state, const Casting *casting, const SpellPart *part, PieceId id,
                        Preview *preview)
{
    const bool is_friend = warrior_side(state, id) == warrior_side(state, casting->caster);
    const Role role = is_friend ? ROLE_WARNING : ROLE_ATTACK;
    if (!part_does_damage(part)) {
        warrior_ring(state, id, is_friend ? ROLE_LEGAL : ROLE_ATTACK, &preview->marks);
        return;
    }
    const Odds odds = portent_odds(state, casting, part, id);
    warrior_ring(state, id, role, &preview->marks);
    marks_label(&preview->marks, role, state_at(state, id), state_radius(state, id), "%d%% hurt",
                forecast_percent(odds_of_harm(state, id, &odds)));
    if (is_friend) {
        preview_warn(preview,
                     id == casting->caster ? "%s will suffer for it too."
                                           : "%s, a friend, is caught.",
                     state_name(state, id));
    }
}

static void describe_part(State state, const Casting *casting, const SpellPart *part,
                          Preview *preview)
{
    const PieceId centre = part->scope == AROUND_CASTER ? casting->caster : casting->target;
    if (part->within) {
        marks_ring(&preview->marks, ROLE_WARNING, state_at(state, centre),
                   state_radius(state, centre) + part->within);
    }
    const PieceSet victims = victims_of_part(state, casting, part);
    FOR_EACH_PIECE (id, &victims) {
        if (preview->chance_count == 0) {
            show_chances(state, casting, part, id, preview);
        }
        if (target_is_exposed(state, id)) {
            mark_victim(state, casting, part, id, preview);
        }
    }
}

/* The blows that follow a flight into contact, as a charge's preview gives them. */
static void describe_swoop(State state, const Casting *casting, Preview *preview)
{
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    play_pose(&trial, casting->caster, casting->landing);
    if (casting->spell->enchantment) {
        enchant_begin(&trial, casting->caster, casting->caster, casting->spell->enchantment);
    }
    TEXT_APPEND(preview->detail, " If it is cast: ");
    blows_preview_charge(play_state(&trial), casting->caster, casting->target, false, preview);
}

static void describe_landing(State state, const Casting *casting, Preview *preview)
{
    const bool raises = casting->spell->aimed == AIMED_AT_FALLEN;
    const bool swoops = !raises && casting->target != casting->caster;
    const Role role = swoops ? ROLE_ATTACK : ROLE_LEGAL;
    marks_line(&preview->marks, role, state_at(state, casting->caster), casting->landing.at);
    marks_ghost(&preview->marks, role, raises ? casting->target : casting->caster,
                casting->landing);
    if (swoops && !warrior_of(state, casting->target)->fleeing) {
        describe_swoop(state, casting, preview);
    }
}

void portent_describe(State state, const Casting *casting, Preview *preview)
{
    const Spell *spell = casting->spell;
    const bool at_another = casting->aimed != casting->caster;
    preview->confirm = true;
    TEXT_FORMAT(preview->summary, "%s casts %s%s%s: needs %d+ (%d%%)",
                state_name(state, casting->caster), spell->name, at_another ? " on " : "",
                at_another ? state_name(state, casting->aimed) : "",
                grimoire_needs(state, casting->caster, casting->index),
                forecast_percent(chance_to_cast(state, casting)));
    TEXT_FORMAT(preview->detail, "%s.", spell->text);
    preview->detail[0] = (char)toupper((unsigned char)preview->detail[0]);
    if (casting->target != casting->aimed) {
        preview_warn(preview, "%s is in the way.", state_name(state, casting->target));
    }
    if (warrior_of(state, casting->caster)->hidden) {
        preview_warn(preview, "%s will no longer be hidden.", state_name(state, casting->caster));
    }
    if (spell->aimed == AIMED_AT_FALLEN || spell_part_that(spell, DEED_FLY)) {
        describe_landing(state, casting, preview);
    } else if (at_another) {
        marks_line(&preview->marks, ROLE_ATTACK, state_at(state, casting->caster),
                   state_at(state, casting->target));
    }
    for (int i = 0; i < spell->part_count; i++) {
        describe_part(state, casting, &spell->parts[i], preview);
    }
}
