#include "scenarios/the_pickup/trample.h"

#include "base/text.h"
#include "rules/mordheim/hazard.h"
#include "rules/mordheim/nerve.h"
#include "scenarios/the_pickup/aside.h"

void trample_preview(State state, const PieceSet *victims, Preview *preview)
{
    char names[LINE_SIZE] = "";
    FOR_EACH_PIECE (id, victims) {
        const double chance =
            warrior_standing(state, id) ? 1 - nerve_initiative_chance(state, id) : 1;
        const bool is_friend = state_side(state, id) == DEFENDER;
        warrior_ring(state, id, ROLE_ATTACK, &preview->marks);
        marks_label(&preview->marks, ROLE_WARNING, state_at(state, id), state_radius(state, id),
                    "%.0f%% to run down %s%s", 100 * chance, is_friend ? "your own " : "",
                    state_name(state, id));
        TEXT_LIST(names, "%s%s", state_name(state, id), is_friend ? " (yours)" : "");
    }
    if (names[0]) {
        preview_warn(preview, "In its way: %s.", names);
    }
}

void trample_strike(Play *play, const PieceSet *victims)
{
    static const Trial dodge = {"trample_test", "PU-9", "leaps clear of the wagon",
                                "is run down by the wagon"};
    const State state = play_state(play);
    FOR_EACH_PIECE (id, victims) {
        if (!warrior_standing(state, id)) {
            Event *event = play_piece_event(play, dodge.type, id, dodge.rule, "%s %s",
                                            state_name(state, id), dodge.failed);
            event_bool(event, "passed", false);
            event_detail(event, "%s, so no test", condition_name(warrior_of(state, id)->condition));
        } else if (nerve_test_initiative(play, id, &dodge)) {
            continue;
        }
        hazard_strike(
            play, (Hazard){.target = id, .hits = 1, .strength = WAGON_STRENGTH, .rule = "PU-9"});
    }
}

/* Moving a warrior out of a melee is for his owner to choose, unless the wagon stands on him. */
static bool keeps_his_ground(State state, PieceId id)
{
    return warrior_engaged(state, id) &&
           length_at_least(state_gap(state, id, pickup_wagon(state)), 0);
}

void trample_clear(Play *play, const PieceSet *victims)
{
    const State state = play_state(play);
    PieceSet owned[SIDE_SLOTS] = {0};
    PieceSet moving = {0};
    FOR_EACH_PIECE (id, victims) {
        if (state_on_table(state, id)) {
            piece_set_add(&owned[state_side(state, id)], id);
            pickup_to_change(play)->stood[id] = state_at(state, id);
            if (!keeps_his_ground(state, id)) {
                piece_set_add(&moving, id);
            }
        }
    }
    FOR_EACH_PIECE (id, &moving) {
        aside_put(play, id);
    }
    aside_offer(play, DEFENDER, &owned[DEFENDER], ASIDE_RUN_DOWN);
    aside_offer(play, ATTACKER, &owned[ATTACKER], ASIDE_RUN_DOWN);
}
