#include "rules/mordheim/deeds.h"

#include "rules/mordheim/blows.h"
#include "rules/mordheim/enchant.h"
#include "rules/mordheim/favour.h"
#include "rules/mordheim/flee.h"
#include "rules/mordheim/harm.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/summon.h"
#include "rules/mordheim/target.h"
#include "rules/mordheim/urge.h"
#include "rules/mordheim/victims.h"

/* False if he has no such save. */
static bool saves(Play *play, const Casting *casting, PieceId id, EffectKind kind)
{
    const State state = play_state(play);
    const int needs = victim_save(state, casting, id, kind);
    if (!needs) {
        return false;
    }
    const bool dispels = kind == EFFECT_DISPEL;
    const int die = play_roll_one(play);
    Event *event =
        play_piece_event(play, "spell_save", id, dispels ? "M-SKILL-6" : "M-WB-12", "%s %s %s %s",
                         state_name(state, id), die >= needs ? "manages to" : "fails to",
                         dispels ? "cancel" : "shrug off", casting->spell->name);
    event_dice(event, &die, 1);
    event_bool(event, "passed", die >= needs);
    event_detail(event, "needed %d+", needs);
    return die >= needs;
}

static bool holds_out(Play *play, const Casting *casting, PieceId id)
{
    const State state = play_state(play);
    int dice[2];
    play_roll(play, dice, 2);
    const bool held = !victim_loses_contest(state, casting->caster, id, dice);
    Event *event = play_piece_event(play, "spell_test", id, casting->spell->rule, "%s %s",
                                    state_name(state, id), held ? "resists" : "gives way");
    event_dice(event, dice, 2);
    event_bool(event, "passed", held);
    event_detail(event, "the caster's die + Ld %d had to beat the other + Ld %d",
                 warrior_profile(state, casting->caster).leadership,
                 warrior_profile(state, id).leadership);
    return held;
}

static bool resists(Play *play, const Casting *casting, Unless unless, PieceId id)
{
    const Trial trial = {"spell_test", casting->spell->rule, "resists", "gives way"};
    switch (unless) {
    case UNLESS_LEADERSHIP:
        return nerve_test_leadership(play, id, &trial);
    case UNLESS_STRENGTH:
        return nerve_test_strength(play, id, &trial);
    case UNLESS_CONTEST:
        return holds_out(play, casting, id);
    default:
        return false;
    }
}

static void log_deed(Play *play, const Casting *casting, const char *type, PieceId id,
                     const char *what)
{
    const State state = play_state(play);
    Event *event = play_piece_event(play, type, id, casting->spell->rule, "%s %s",
                                    state_name(state, id), what);
    event_text(event, "spell", casting->spell->key);
    event_flash(event, state_at(state, id));
}

static void enchant(Play *play, const Casting *casting, PieceId id)
{
    const State state = play_state(play);
    const Ability *ability = casting->spell->enchantment;
    Event *event = play_piece_event(play, "enchanted", id, ability->rule, "%s is on %s",
                                    ability->name, state_name(state, id));
    event_text(event, "spell", ability->key);
    event_detail(event, "%s; %s", ability->text, enchant_duration(ability));
    enchant_begin(play, id, casting->caster, ability);
}

/* M-LES-2: one who is fleeing takes a hit, and runs on. */
static void run_down(Play *play, PieceId id, PieceId enemy)
{
    const State state = play_state(play);
    const Attack attack = blows_attack(
        state, (Strike){.attacker = id, .target = enemy, .kind = STRIKE_FREE_HIT, .main = 1});
    play_piece_event(play, "strike", id, "M-LES-2", "%s cuts at %s", state_name(state, id),
                     state_name(state, enemy))
        ->target = enemy;
    harm_finish(play, (Assault){id, enemy, true}, &attack, attack_begin(&attack));
    if (warrior_standing(state, enemy)) {
        flee_for_edge(play, enemy);
    }
}

static void fly(Play *play, const Casting *casting)
{
    const State state = play_state(play);
    const PieceId id = casting->caster;
    const PieceId enemy = casting->target == id ? NO_PIECE : casting->target;
    Path path = path_from(state_at(state, id));
    path_add(&path, casting->landing.at);
    event_motion(play_piece_event(play, "fly", id, casting->spell->rule, "%s flies %s%s%s",
                                  state_name(state, id),
                                  state_length(play_state(play), path_length(&path)).text,
                                  enemy ? " at " : "", enemy ? state_name(state, enemy) : ""),
                 MOTION_MOVE, &path);
    warrior_disengage(play, id);
    play_pose(play, id, casting->landing);
    warrior_to_change(play, id)->turn.moved = true;
    warrior_to_change(play, id)->turn.charged = enemy != NO_PIECE;
    warrior_to_change(play, id)->turn.stride.dived = false;
    if (enemy && warrior_of(state, enemy)->fleeing) {
        run_down(play, id, enemy);
    } else if (enemy) {
        warrior_engage(play, id, enemy);
        warrior_to_change(play, enemy)->turn.charged_by = id;
        nerve_face_charge(play, enemy, id);
    }
    hiding_review(play);
}

static void do_to_warrior(Play *play, const Casting *casting, Deed deed, PieceId id)
{
    const State state = play_state(play);
    Warrior *warrior = warrior_to_change(play, id);
    switch (deed) {
    case DEED_STUN:
        harm_fell(play, (Assault){casting->caster, id, false}, victim_stun(state, id));
        break;
    case DEED_FLEE:
        if (warrior_standing(state, id) && !warrior_has(state, id, TRAIT_UNDEAD)) { /* M-WB-10 */
            flee_away_from(play, id, casting->caster);
        }
        break;
    case DEED_HAUNT:
        warrior->haunted = warrior_standing(state, id);
        break;
    case DEED_ENCHANT:
        enchant(play, casting, id);
        break;
    case DEED_HEAL:
        warrior->wounds_lost = 0;
        log_deed(play, casting, "healed", id, "is made whole");
        break;
    case DEED_ROUSE:
        warrior->condition = STANDING;
        log_deed(play, casting, "stood_up", id, "rises, ready to fight");
        hiding_review(play);
        break;
    case DEED_FAVOUR:
        favour_roll(play, casting->caster, id, casting->spell->enchantment);
        break;
    case DEED_FLY:
        fly(play, casting);
        break;
    case DEED_URGE:
        urge_begin(play, id);
        break;
    default:
        break;
    }
}

static void do_part(Play *play, const Casting *casting, const SpellPart *part, PieceId id)
{
    const State state = play_state(play);
    Hazard hazard;
    if (part_does(part, DEED_RAISE)) {
        summon_raise(play, casting);
        return;
    }
    if (is_warrior(state, id) ? warrior_lost(state, id) : !target_is_exposed(state, id)) {
        return;
    }
    if (resists(play, casting, part->unless, id)) {
        return;
    }
    if (victim_hazard(state, casting, part, id, &hazard)) {
        hazard_strike_rolled(play, hazard, part->count);
    }
    if (part_does(part, DEED_DRAIN) && !warrior_lost(state, casting->caster)) {
        enchant_gain(play, casting->caster, casting->caster, casting->spell->enchantment,
                     EFFECT_WOUNDS, 1);
        log_deed(play, casting, "enchanted", casting->caster, "gains a Wound");
    }
    for (Deed deed = DEED_STUN; deed < DEED_COUNT; deed++) {
        if (part_does(part, deed) && is_warrior(state, id) && !warrior_lost(state, id)) {
            do_to_warrior(play, casting, deed, id);
        }
    }
}

void deeds_perform(Play *play, const Casting *casting)
{
    const State state = play_state(play);
    const Spell *spell = casting->spell;
    /* Who is caught is settled before anyone falls or flees. */
    PieceSet victims[SPELL_MAX_PARTS] = {0};
    for (int i = 0; i < spell->part_count; i++) {
        victims[i] = victims_of_part(state, casting, &spell->parts[i]);
    }
    PieceSet unsaved = victims_of_spell(state, casting);
    FOR_EACH_PIECE (id, &unsaved) {
        if (saves(play, casting, id, EFFECT_DISPEL)) {
            return;
        }
    }
    FOR_EACH_PIECE (id, &unsaved) {
        if (saves(play, casting, id, EFFECT_MAGIC_SAVE)) {
            piece_set_remove(&unsaved, id);
        }
    }
    for (int i = 0; i < spell->part_count; i++) {
        FOR_EACH_PIECE (id, &victims[i]) {
            if (piece_set_has(&unsaved, id)) {
                do_part(play, casting, &spell->parts[i], id);
            }
        }
    }
}
