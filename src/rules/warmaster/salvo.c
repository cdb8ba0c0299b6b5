#include "rules/warmaster/salvo.h"

#include "base/text.h"
#include "rules/warmaster/loss.h"

int salvo_need(Shelter shelter, int bonus)
{
    return int_clamp(USUAL_NEED + (int)shelter - bonus, 2, 6);
}

Salvo salvo_of_shots(State state, PieceId attacker, UnitId target, int dice)
{
    Shelter least = SHELTER_FORTIFIED;
    FOR_EACH_STAND (id, state, target) {
        const Shelter its = country_shelter(state, id, vec_of(state_at(state, attacker)), false);
        least = its < least ? its : least;
    }
    return (Salvo){attacker, target, dice, salvo_need(least, 0), unit_save(state, target),
                   false,    ""};
}

Throw salvo_throw(Play *play, int count)
{
    Throw thrown = {.count = int_min(count, SALVO_MAX_DICE)};
    play_roll(play, thrown.faces, thrown.count);
    return thrown;
}

int throw_count_at_least(const Throw *thrown, int least)
{
    int count = 0;
    for (int i = 0; i < thrown->count; i++) {
        count += thrown->faces[i] >= least;
    }
    return count;
}

void salvo_report_hits(Play *play, const Salvo *salvo, const Throw *thrown, const char *type,
                       const char *rule)
{
    const State state = play_state(play);
    const int hits = throw_count_at_least(thrown, salvo->need);
    Event *event = play_piece_event(play, type, salvo->attacker, rule, "%s: %d hit%s on %s",
                                    state_name(state, salvo->attacker), hits, text_plural(hits),
                                    state_name(state, salvo->target));
    event->target = unit_lead(state, salvo->target);
    event_detail(event, "needed %d+%s%s", salvo->need, salvo->why[0] ? ": " : "", salvo->why);
    event_dice(event, thrown->faces, thrown->count);
    event_number(event, "attacks", thrown->count);
    event_number(event, "needs", salvo->need);
    event_number(event, "hits", hits);
    if (!text_equal(type, "attack")) {
        Path path = path_from(state_at(state, salvo->attacker));
        path_add(&path, point_nearest(unit_centre(state, salvo->target)));
        event_motion(event, MOTION_SHOT, &path);
    }
}

int salvo_roll_saves(Play *play, const Salvo *salvo, int hits, bool shaken)
{
    const State state = play_state(play);
    if (!hits || salvo->save >= NO_SAVE) {
        return hits;
    }
    Throw thrown = salvo_throw(play, hits);
    for (int i = 0; i < thrown.count && shaken; i++) {
        if (thrown.faces[i] >= salvo->save) {
            thrown.faces[i] = play_roll_one(play);
            break;
        }
    }
    const int saved = throw_count_at_least(&thrown, salvo->save);
    Event *event =
        play_piece_event(play, "saves", unit_lead(state, salvo->target), "W-SHO-5",
                         "%s saves %d of %d", state_name(state, salvo->target), saved, hits);
    event_detail(event, "needed %d+%s", salvo->save,
                 shaken ? ", one rolled again for the Sword of Destruction" : "");
    event_dice(event, thrown.faces, thrown.count);
    event_number(event, "unsaved", hits - saved);
    return hits - saved;
}

void salvo_land(Play *play, const Salvo *salvo, int hits)
{
    const State state = play_state(play);
    Status *status = status_to_change(play, salvo->target);
    int unsaved = salvo_roll_saves(play, salvo, hits, false);
    if (unsaved && has_charm(state, salvo->target, CHARM_STEADFASTNESS) && !status->turn.shrugged) {
        status->turn.shrugged = true;
        unsaved--;
        play_piece_event(play, "item_used", unit_lead(state, salvo->target), "W-MAG-3",
                         "The Banner of Steadfastness ignores a hit");
    }
    unsaved = int_min(unsaved, unit_hits_left(state, salvo->target));
    status->hits += unsaved;
    if (salvo->no_drive_back) {
        return;
    }
    status->fresh_hits += unsaved;
    if (!state_on_table(state, status->linked) ||
        stand_gap_to_unit(state, salvo->attacker, salvo->target, NULL) <
            stand_gap_to_unit(state, status->linked, salvo->target, NULL)) {
        status->linked = salvo->attacker;
    }
}

void salvo_shoot(Play *play, const Salvo *salvo, const char *rule)
{
    const Throw thrown = salvo_throw(play, salvo->dice);
    salvo_report_hits(play, salvo, &thrown, "shots", rule);
    salvo_land(play, salvo, throw_count_at_least(&thrown, salvo->need));
    loss_settle(play, state_side(play_state(play), salvo->target));
}

Spread spread_none(int most)
{
    return (Spread){int_min(most, SALVO_MAX_DICE), {1}};
}

double salvo_chance(const Salvo *salvo)
{
    const Throw faces = {6, {1, 2, 3, 4, 5, 6}};
    return throw_count_at_least(&faces, salvo->need) *
           (6 - throw_count_at_least(&faces, salvo->save)) / 36.0;
}

void spread_add_die(Spread *spread, double chance)
{
    for (int hits = spread->most - 1; hits >= 0; hits--) {
        spread->chances[hits + 1] += spread->chances[hits] * chance;
        spread->chances[hits] *= 1 - chance;
    }
}

void spread_add(Spread *spread, const Salvo *salvo)
{
    for (int die = 0; die < salvo->dice; die++) {
        spread_add_die(spread, salvo_chance(salvo));
    }
}
