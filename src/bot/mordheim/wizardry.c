#include "bot/mordheim/wizardry.h"

#include "bot/mordheim/onslaught.h"
#include "bot/mordheim/stakes.h"
#include "rules/mordheim/enchant.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/portent.h"
#include "rules/mordheim/victims.h"

static const double SCARE = 0.1;
static const double BLESSING = 0.1;
static const double CURSE = 0.2;
static const double MENDING = 0.25;
static const double HASTE = 0.05;
static const double NEW_WARRIOR = 0.8;
/* A blessing or haste is worth less to one who is far from the fighting. */
static const double IDLE_SHARE = 0.5;

static double value_to_friend(State state, const Casting *casting, const SpellPart *part,
                              PieceId id)
{
    const Warrior *warrior = warrior_of(state, id);
    const bool blesses = (part_does(part, DEED_ENCHANT) || part_does(part, DEED_FAVOUR)) &&
                         !enchant_find(state, id, casting->spell->enchantment);
    const bool mends = (part_does(part, DEED_HEAL) && warrior->wounds_lost > 0) ||
                       (part_does(part, DEED_ROUSE) && warrior->condition != STANDING);
    const bool hastens = part_does(part, DEED_URGE) && !warrior_engaged(state, id);
    return (blesses ? BLESSING * (warrior_engaged(state, id) ? 1 : IDLE_SHARE) : 0) +
           (mends ? MENDING : 0) + (hastens ? HASTE : 0) +
           (part_does(part, DEED_RAISE) ? NEW_WARRIOR : 0);
}

/* Of what the part does to him besides damage, once it is cast. */
static double value_of_deeds(State state, const Casting *casting, const SpellPart *part, PieceId id)
{
    if (!is_warrior(state, id)) {
        return 0;
    }
    const double scare = part_does(part, DEED_FLEE) || part_does(part, DEED_HAUNT) ? SCARE : 0;
    if (warrior_side(state, id) == warrior_side(state, casting->caster)) {
        return value_to_friend(state, casting, part, id) - scare;
    }
    const bool curses = part_does(part, DEED_ENCHANT) && casting->spell->aimed != AIMED_AT_ANYONE &&
                        !enchant_find(state, id, casting->spell->enchantment);
    return scare + (curses ? CURSE : 0);
}

static double value_of_casting(State state, const Casting *casting)
{
    const Spell *spell = casting->spell;
    double damage = 0;
    double deeds = 0;
    if (spell_part_that(spell, DEED_FLY)) {
        deeds = warrior_is_enemy(state, casting->caster, casting->target)
                    ? onslaught_value(state, casting->caster, casting->target)
                    : 0;
    }
    for (const SpellPart *part = spell->parts; part < spell->parts + spell->part_count; part++) {
        const PieceSet victims = victims_of_part(state, casting, part);
        FOR_EACH_PIECE (id, &victims) {
            if (part_does_damage(part)) {
                const Odds odds = portent_odds(state, casting, part, id);
                damage += stakes_of_odds(state, id, &odds);
            }
            deeds += part_does(part, DEED_FLY) ? 0 : value_of_deeds(state, casting, part, id);
        }
    }
    return damage +
           deeds * quantity_chance_to_reach(grimoire_needs(state, casting->caster, casting->index));
}

static void weigh_casting(State state, Casting casting, PieceId at, Bid *best)
{
    if (casting_aim(state, &casting, at, NULL)) {
        Action action = action_new("cast", casting.caster, at);
        action_add_word(&action, casting.spell->key);
        bid_raise(best, value_of_casting(state, &casting), action,
                  "This spell is the best use of the caster's turn.");
    }
}

void wizardry_weigh(State state, PieceId id, Bid *best)
{
    for (int index = 0; index < grimoire_count(state, id); index++) {
        const Casting casting = casting_of(state, id, index);
        if (casting.spell->time != CAST_IN_SHOOTING ||
            !casting_check_caster(state, &casting, NULL)) {
            continue;
        }
        weigh_casting(state, casting, NO_PIECE, best);
        const PieceSet targets = casting_targets(state, casting);
        FOR_EACH_PIECE (target, &targets) {
            weigh_casting(state, casting, target, best);
        }
    }
}
