/* One cannon shot at a lone group: the exact table, out of 124,416 cases. */
#include "support/hosts.h"

#include "rules/dux/volley.h"
#include "scenarios/take_the_cannon/guns.h"

enum { CASES = 124416, DICE = 4, MOST_SHOCK_SEEN = 10 };

/* By kills, and then by shock from 1 to 10. */
static const int TABLE[DICE + 1][MOST_SHOCK_SEEN] = {
    {2401, 6517, 9163, 9919, 10000, 10000, 7599, 3483, 837, 81},
    {2744, 6272, 7784, 8000, 8000, 8000, 5256, 1728, 216, 0},
    {1176, 2184, 2400, 2400, 2400, 2400, 1224, 216, 0, 0},
    {224, 320, 320, 320, 320, 320, 96, 0, 0, 0},
    {16, 16, 16, 16, 16, 16, 0, 0, 0, 0},
};

static Stage *range(void)
{
    Stage *stage = hosts_stage("", "3 soldiers", "2 soldiers");
    hosts_put(stage, "a1", 18, 20, SOUTH);
    hosts_deal(stage, "crew-1");
    return stage;
}

/* Fires from `start` with those faces, and the generator's after them. */
static void fire(Stage *stage, const Game *start, const int *faces, int count)
{
    GivenDice given = {faces, count, 0};
    Play play = stage_play(stage);
    const Action action = action_new("fire", stage_id(stage, "gun-1"), stage_id(stage, "a1"));
    stage->game = *start;
    stage->log.count = stage->log_mark = 0;
    play.given = &given;
    assert_true(play_apply(&play, &action, NULL));
}

/* The roll with that number, of `count` dice. */
static void spell_roll(int number, int *faces, int count)
{
    for (int i = 0; i < count; i++, number /= DIE_FACES) {
        faces[i] = 1 + number % DIE_FACES;
    }
}

static int rolls_of(int dice)
{
    return dice ? DIE_FACES * rolls_of(dice - 1) : 1;
}

TEST(tc_6_tc_7_every_roll_played_through_the_rules_gives_the_table)
{
    Stage *stage = range();
    const Game start = stage->game;
    int faces[2 * DICE + 1];
    int hit_rolls[DICE + 1] = {0};
    for (int roll = 0; roll < rolls_of(DICE); roll++) {
        spell_roll(roll, faces, DICE);
        fire(stage, &start, faces, DICE);
        hit_rolls[hosts_number(stage, "cannon_shot", "hits")]++;
    }
    long counts[DICE + 1][MOST_SHOCK_SEEN] = {0};
    long broken = 0, withdrawn = 0;
    for (int hits = 0; hits <= DICE; hits++) {
        const long weight = (long)hit_rolls[hits] * rolls_of(DICE - hits);
        for (int i = 0; i < DICE; i++) {
            faces[i] = i < hits ? 6 : 1;
        }
        for (int roll = 0; roll < rolls_of(hits + 1); roll++) {
            spell_roll(roll, faces + DICE, hits + 1);
            fire(stage, &start, faces, DICE + hits + 1);
            const Company *target = hosts_company(stage, "a1");
            counts[target->lost][target->shock - 1] += weight;
            broken += target->broken * weight;
            withdrawn += (!target->broken && stage_event(stage, "withdrew", 0)) * weight;
        }
    }
    const long scale = (long)rolls_of(2 * DICE + 1) / CASES;
    for (int kills = 0; kills <= DICE; kills++) {
        for (int shock = 0; shock < MOST_SHOCK_SEEN; shock++) {
            assert_int_equal(counts[kills][shock], TABLE[kills][shock] * scale);
        }
    }
    assert_int_equal(broken, 680 * scale);
    assert_int_equal(withdrawn, 33880 * scale);
    stage_free(stage);
}

TEST(the_odds_that_are_shown_come_from_the_same_table)
{
    Stage *stage = range();
    const Works *works = works_of(stage_state(stage));
    const Volley volley = {.targets = band_alone(stage_id(stage, "a1")),
                           .dice = works->dice,
                           .hits_on = works->hits_on,
                           .chart = &works->effects,
                           .shock_dice = works->shock_dice};
    Tolls tolls;
    volley_tolls(stage_state(stage), &volley, &tolls);
    for (int kills = 0; kills <= DICE; kills++) {
        for (int shock = 0; shock < MOST_SHOCK_SEEN; shock++) {
            assert_true(fabs(tolls.chances[kills][shock + 1] * CASES - TABLE[kills][shock]) < 1e-6);
        }
    }
    const Preview *preview = stage_preview(stage, "fire gun-1 a1");
    assert_true(fabs(preview->chances[2].chance * CASES - 33880) < 1e-6);
    assert_true(fabs(preview->chances[3].chance * CASES - 680) < 1e-6);
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tc_6_tc_7_every_roll_played_through_the_rules_gives_the_table),
        cmocka_unit_test(the_odds_that_are_shown_come_from_the_same_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
