#include "rules/mordheim/harm.h"

#include <string.h>

#include "base/text.h"
#include "rules/mordheim/enchant.h"
#include "rules/mordheim/fall.h"
#include "rules/mordheim/hazard.h"
#include "rules/mordheim/hooks.h"

/* The dice of one stage. */
typedef struct {
    int count;
    int rolls, successes; /* a die that was rolled again counts for neither */
    int dice[EVENT_MAX_DICE];
    char needs[LINE_SIZE]; /* "3+, 4+": one for each weapon */
} Batch;

static Batch roll_stage(Play *play, const Attack *attack, Progress *progress)
{
    const AttackStage stage = progress->stage;
    Batch batch = {0};
    const Blows *listed = NULL;
    while (progress->stage == stage) {
        const Blows *blows = attack_blows(attack, progress);
        const int needs = attack_needs(attack, progress);
        char need[NAME_SIZE];
        TEXT_FORMAT(need, "%d+", stage == STAGE_INJURY ? attack_to_stun(blows) : needs);
        if (stage == STAGE_WOUND) {
            TEXT_APPEND(need, " (S%d against T%d)", blows->strength, attack->defence.toughness);
        }
        if (blows != listed && (needs || stage == STAGE_INJURY)) {
            text_list_once(batch.needs, sizeof batch.needs, need);
        }
        listed = blows;
        const int face = play_roll_one(play);
        if (batch.count < EVENT_MAX_DICE) {
            batch.dice[batch.count++] = face;
        }
        attack_take_die(attack, progress, face);
        batch.rolls += !progress->second_try;
        batch.successes += !progress->second_try && face >= needs;
    }
    return batch;
}

Progress harm_roll_hits(Play *play, const Attack *attack, Event *event)
{
    Progress progress = attack_begin(attack);
    int hits = attack_count(attack);
    if (progress.stage == STAGE_HIT) {
        const Batch batch = roll_stage(play, attack, &progress);
        event_dice(event, batch.dice, batch.count);
        hits = batch.successes;
    } else if (attack->blows[BLOWS_MAIN].needs >= CANNOT_ROLL) {
        hits = 0;
    }
    event_number(event, "hits", hits);
    if (hits > 1) {
        TEXT_APPEND(event->text, ": %d hits", hits);
    } else {
        TEXT_APPEND(event->text, ": %s", hits ? "a hit" : "a miss");
    }
    return progress;
}

static PieceId roller_of(Assault assault)
{
    return assault.attacker ? assault.attacker : assault.target;
}

static Event *log_wounds(Play *play, Assault assault, const Progress *progress)
{
    const int wounds = progress->wounds_scored;
    const char *target = state_name(play_state(play), assault.target);
    Event *event = play_piece_event(play, "wound_roll", roller_of(assault), "M-DMG-1", "%s is %s",
                                    target, wounds ? "wounded" : "not wounded");
    if (wounds > 1) {
        TEXT_APPEND(event->text, " %d times", wounds);
    }
    event_number(event, "wounds", wounds);
    return event;
}

static Event *log_stage(Play *play, Assault assault, AttackStage stage, const Batch *batch,
                        const Progress *progress)
{
    static const char *const criticals[] = {"two wounds, one save", "two wounds, no save",
                                            "two wounds, no save, +2 to injury"};
    const PieceId target = assault.target;
    const char *name = state_name(play_state(play), target);
    switch (stage) {
    case STAGE_PARRY:
        return play_piece_event(play, "parry", target, "M-CC-7", "%s %s", name,
                                batch->successes ? "parries" : "fails to parry");
    case STAGE_DODGE:
        return play_piece_event(play, "dodge", target, "M-SKILL-5", "%s %s", name,
                                batch->successes ? "dodges" : "fails to dodge");
    case STAGE_CHARM:
        return play_piece_event(play, "charm", target, "M-GEAR-1", "The lucky charm %s %s",
                                batch->successes ? "turns a hit from" : "fails", name);
    case STAGE_WARD:
        return play_piece_event(play, "ward", target, "M-SKILL-1",
                                "%s steps aside from %d of %d wounds", name, batch->successes,
                                batch->rolls);
    case STAGE_WOUND:
        return log_wounds(play, assault, progress);
    case STAGE_CRITICAL:
        return play_piece_event(play, "critical", assault.attacker, "M-DMG-3", "Critical hit: %s",
                                criticals[progress->critical_row - 1]);
    case STAGE_SAVE:
        if (batch->rolls == 1) {
            return play_piece_event(play, "save", target, "M-DMG-4", "%s %s the save", name,
                                    batch->successes ? "makes" : "fails");
        }
        return play_piece_event(play, "save", target, "M-DMG-4", "%s makes %d of %d saves", name,
                                batch->successes, batch->rolls);
    case STAGE_INJURY:
        return play_piece_event(play, "injury_roll", roller_of(assault), "M-DMG-7",
                                "Injury roll for %s", name);
    default:
        return play_piece_event(play, "helmet", target, "M-DMG-8", "The helmet %s %s",
                                batch->successes ? "saves" : "does not save", name);
    }
}

static void describe_injury_roll(const Attack *attack, const Batch *batch, Event *event)
{
    const int bonus = attack->blows[BLOWS_MAIN].bonuses.of[EFFECT_INJURY];
    if (attack->defence.undead) {
        event_detail(event, "5+ puts out of action; nothing stuns the Undead");
    } else {
        const char *second = strchr(batch->needs, ',');
        event_detail(event, "%.2s stuns%s%s%s%s", batch->needs, second ? " (" : "",
                     second ? second + 2 : "", second ? " with the other weapon)" : "",
                     attack->harm == HARM_STRAINS ? "" : ", 5+ puts out of action");
    }
    if (bonus) {
        TEXT_APPEND(event->detail, "; %+d to the roll", bonus);
    }
    if (attack->defence.bonuses.of[EFFECT_JUMPS_UP]) {
        TEXT_APPEND(event->detail, "; Jump Up ignores less");
    }
}

static void wound_warrior(Play *play, Assault assault, const Attack *attack,
                          const Progress *progress)
{
    const int lost = attack->defence.wounds_left - progress->wounds_left;
    const int blood = attack->defence.bonuses.of[EFFECT_BLOOD];
    const bool bleeds = blood && assault.in_melee && lost > 0;
    const PieceSet splashed =
        bleeds ? hazard_touching(play_state(play), assault.target) : (PieceSet){0};
    Warrior *target = warrior_to_change(play, assault.target);
    target->wounds_lost += lost;
    target->charm_used = target->charm_used || progress->charm_tried;
    harm_fell(play, assault, attack_result(attack, progress));
    hazard_strike_around(play, assault.target, &splashed, blood);
}

void harm_finish(Play *play, Assault assault, const Attack *attack, Progress progress)
{
    while (progress.stage != STAGE_DONE) {
        const AttackStage stage = progress.stage;
        const Batch batch = roll_stage(play, attack, &progress);
        Event *event = log_stage(play, assault, stage, &batch, &progress);
        event->target = assault.target;
        event_dice(event, batch.dice, batch.count);
        if (stage == STAGE_INJURY) {
            describe_injury_roll(attack, &batch, event);
        } else if (batch.needs[0]) {
            event_detail(event, "needed %s%s", batch.needs,
                         batch.count > batch.rolls ? ", with a re-roll" : "");
        }
    }
    if (attack->spends_critical && progress.critical_row) {
        warrior_to_change(play, assault.attacker)->turn.critical_used = true;
    }
    const int lost = attack->defence.wounds_left - progress.wounds_left;
    if (!attack->defence.is_prop) {
        wound_warrior(play, assault, attack, &progress);
    } else if (lost > 0 && hooks_of(play->setup)->prop_wounded) {
        hooks_of(play->setup)->prop_wounded(play, assault.target, assault.attacker, lost);
    }
}

static void put_out(Play *play, Assault assault)
{
    const State state = play_state(play);
    const PieceId id = assault.target;
    Warrior *warrior = warrior_to_change(play, id);
    warrior->hidden = false;
    warrior->slain_on = play->game->phase >= PHASE_SHOOTING ? battle_turn(state) : 0;
    if (is_warrior(state, assault.attacker)) {
        warrior_to_change(play, assault.attacker)->enemies_put_out +=
            state_side(state, assault.attacker) != state_side(state, id);
    }
    warrior_disengage(play, id);
    play_remove(play, id, PRESENCE_GONE);
}

void harm_fell(Play *play, Assault assault, Condition condition)
{
    const State state = play_state(play);
    const PieceId id = assault.target;
    Warrior *warrior = warrior_to_change(play, id);
    if (condition <= warrior->condition) {
        return;
    }
    Event *event = play_piece_event(play, "felled", id, "M-DMG-7", "%s is %s",
                                    state_name(state, id), condition_name(condition));
    event_text(event, "condition", condition_name(condition));
    event_flash(event, state_at(state, id));
    if (hooks_of(play->setup)->lost_hold) {
        hooks_of(play->setup)->lost_hold(play, id);
    }
    warrior->condition = condition;
    warrior->fleeing = warrior->haunted = false;
    warrior->frenzy_lost = warrior_has(state, id, TRAIT_FRENZY); /* M-PSY-9 */
    warrior->turn.felled_by = assault.in_melee ? assault.attacker : NO_PIECE;
    if (condition == OUT_OF_ACTION) {
        put_out(play, assault);
    }
    enchant_review_felled(play, id);
    if (condition != OUT_OF_ACTION) {
        fall_if_at_edge(play, id);
    }
}
