#include "arrange.h"

#include "base/text.h"
#include "core/action_text.h"

static void play_usual(Stage *stage)
{
    const Prompt *prompt = stage_prompt(stage);
    stage_do(stage, NULL, "%s",
             text_equal(prompt->step, "reserves") ? "decline"
                                                  : action_text(stage->setup, &prompt->usual).text);
}

Stage *arrange_step(const char *step, const char *terrain, const char *attackers,
                    const char *defenders)
{
    Stage *stage = stage_raid(terrain, attackers, defenders);
    stage_put(stage, "barrel-1", 14, 14);
    stage_put(stage, "barrel-2", 34, 14);
    stage_put(stage, "barrel-3", 24, 34);
    while (!text_equal(stage_prompt(stage)->step, step)) {
        play_usual(stage);
    }
    return stage;
}

Stage *arrange_turn_one(Stage *stage)
{
    while (!text_equal(stage_prompt(stage)->step, "make-groups")) {
        play_usual(stage);
    }
    for (int i = 1; i <= 4; i++) {
        stage_do(stage, "", "group a%d %d", i, (i + 1) / 2);
    }
    stage_do(stage, "", "numbers 1 2 3");
    stage_do(stage, "", "accept");
    stage_put(stage, "marker-a", 14, 4);
    stage_put(stage, "marker-b", 44, 14);
    stage_put(stage, "marker-c", 24, 44);
    stage_put(stage, "d2", 6, 40);
    stage_put(stage, "d3", 42, 42);
    stage_do(stage, USUAL_DICE, "accept");
    return stage;
}

Stage *arrange_raid(const char *terrain)
{
    return arrange_turn_one(arrange_step("make-groups", terrain, RAIDERS, GUARDS));
}

void arrange_next_movement(Stage *stage, Side side)
{
    const int turn = stage->game.turns[side];
    while (stage->game.turns[side] == turn || !text_equal(stage_prompt(stage)->step, "movement")) {
        play_usual(stage);
    }
}

Stage *arrange_carrier(const char *attackers, const char *defenders)
{
    Stage *stage = arrange_turn_one(arrange_step("make-groups", "", attackers, defenders));
    static const char *const markers[] = {"marker-a", "marker-b", "marker-c"};
    for (int i = 0; i < MARKER_COUNT; i++) {
        stage_put(stage, "barrel-1", 24, 6 + 6 * i);
        stage_put_beside(stage, markers[i], "barrel-1", inches(1));
        stage_do(stage, "", "move %s %s", markers[i], stage_spot(stage_at(stage, "barrel-1")).text);
        while (!text_equal(stage_prompt(stage)->step, "movement")) {
            stage_do(stage, "", text_equal(stage->prompt.step, "reveal") ? "accept" : "decline");
        }
    }
    stage_put(stage, "a1", 8, 20);
    stage_put(stage, "a2", 20, 20);
    stage_put(stage, "a3", 24, 20);
    stage_put(stage, "a4", 28, 20);
    stage_put_beside(stage, "barrel-1", "a1", 0);
    stage_do(stage, "", "pick-up a1");
    arrange_next_movement(stage, ATTACKER);
    return stage;
}
