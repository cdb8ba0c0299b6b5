#include "rules/mordheim/hazard.h"

#include "base/text.h"
#include "rules/mordheim/harm.h"

static Attack hazard_attack(State state, Hazard hazard)
{
    static const Item no_weapon = {0};
    const Occasion occasion = {.setting = hazard.needs ? WHEN_SHOOTING : WHEN_ALWAYS};
    Attack attack = {
        .blows[BLOWS_MAIN] = {.weapon = &no_weapon,
                              .count = hazard.hits,
                              .needs = hazard.needs,
                              .strength = hazard.strength},
        .defence = attack_defence(state, hazard.target, occasion, true),
        .harm = hazard.harm,
    };
    attack.defence.save = hazard.no_save ? NO_SAVE : attack.defence.save;
    if (hazard.willed) {
        const Bonuses own = bonuses_on(state, hazard.source, occasion);
        Blows *blows = &attack.blows[BLOWS_MAIN];
        blows->reroll_misses = own.of[EFFECT_REROLL_MISSES] > 0;
        blows->bonuses.of[EFFECT_REROLL_WOUNDS] = own.of[EFFECT_REROLL_WOUNDS];
        blows->bonuses.of[EFFECT_JINXED] = own.of[EFFECT_JINXED];
    }
    return attack;
}

static Event *log_hazard(Play *play, Hazard hazard)
{
    const char *plural = text_plural(hazard.hits);
    Event *event = play_piece_event(play, "hazard", hazard.target, hazard.rule, "%s ",
                                    state_name(play_state(play), hazard.target));
    if (hazard.harm == HARM_HITS) {
        TEXT_APPEND(event->text,
                    hazard.needs ? "faces %d Strength %d shot%s" : "takes %d Strength %d hit%s",
                    hazard.hits, hazard.strength, plural);
        event_number(event, "strength", hazard.strength);
    } else {
        TEXT_APPEND(event->text, "takes %d %s%s", hazard.hits,
                    hazard.harm == HARM_WOUNDS ? "wound" : "injury roll", plural);
    }
    event_number(event, hazard.needs ? "shots" : "hits", hazard.hits);
    return event;
}

static void strike(Play *play, Hazard hazard, const Rolled *rolled)
{
    const State state = play_state(play);
    const Attack attack = hazard_attack(state, hazard);
    event_dice(log_hazard(play, hazard), rolled->dice, rolled->count);
    Progress progress = attack_begin(&attack);
    if (hazard.needs) {
        Event *event =
            play_piece_event(play, "shot", hazard.source, hazard.rule, "%s shoots at %s",
                             state_name(state, hazard.source), state_name(state, hazard.target));
        event->target = hazard.target;
        event_detail(event, "needed %d+", hazard.needs);
        progress = harm_roll_hits(play, &attack, event);
    }
    harm_finish(play, (Assault){hazard.source, hazard.target, false}, &attack, progress);
}

void hazard_strike(Play *play, Hazard hazard)
{
    strike(play, hazard, &(Rolled){0});
}

void hazard_strike_rolled(Play *play, Hazard hazard, Quantity hits)
{
    const Rolled rolled = quantity_roll(play, hits);
    hazard.hits = rolled.total;
    strike(play, hazard, &rolled);
}

Odds hazard_odds(State state, Hazard hazard, Quantity hits)
{
    Odds sum = {0};
    for (hazard.hits = 1; hazard.hits <= quantity_most(hits); hazard.hits++) {
        const double chance = quantity_chance(hits, hazard.hits);
        const Attack attack = hazard_attack(state, hazard);
        Odds odds;
        if (chance > 0 && odds_of_attack(&attack, &odds)) {
            odds_add(&sum, &odds, chance);
        }
    }
    return sum;
}

PieceSet hazard_touching(State state, PieceId id)
{
    PieceSet touching = warrior_of(state, id)->engaged;
    FOR_EACH_WARRIOR (other, state) {
        if (other != id && state_on_table(state, other) &&
            gap_is_contact(state_gap(state, id, other))) {
            piece_set_add(&touching, other);
        }
    }
    return touching;
}

void hazard_strike_around(Play *play, PieceId id, const PieceSet *touching, int strength)
{
    FOR_EACH_PIECE (other, touching) {
        if (state_on_table(play_state(play), other)) {
            hazard_strike(play, (Hazard){.target = other,
                                         .source = id,
                                         .hits = 1,
                                         .strength = strength,
                                         .rule = "M-WB-12"});
        }
    }
}
