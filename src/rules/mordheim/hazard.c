#include "rules/mordheim/hazard.h"

#include "base/text.h"
#include "rules/mordheim/harm.h"

Attack hazard_attack(State state, Hazard hazard)
{
    static const Item no_weapon = {0};
    Attack attack = {
        .blows[BLOWS_MAIN] = {.weapon = &no_weapon,
                              .count = hazard.hits,
                              .needs = AUTOMATIC,
                              .strength = hazard.strength},
        .defence = attack_defence(state, hazard.target, true),
    };
    attack.defence.save = hazard.no_save ? NO_SAVE : attack.defence.save;
    return attack;
}

void hazard_strike(Play *play, Hazard hazard)
{
    const State state = play_state(play);
    const Attack attack = hazard_attack(state, hazard);
    Event *event = play_piece_event(
        play, "hazard", hazard.target, hazard.rule, "%s takes %d Strength %d hit%s",
        state_name(state, hazard.target), hazard.hits, hazard.strength, text_plural(hazard.hits));
    event_number(event, "hits", hazard.hits);
    event_number(event, "strength", hazard.strength);
    harm_finish(play, (Assault){hazard.source, hazard.target, false}, &attack,
                attack_begin(&attack));
}
