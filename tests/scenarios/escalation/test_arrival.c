/* Sections that march in (ES-6 to 8). */
#include "support/armies.h"

#include <math.h>

#include "base/text.h"
#include "scenarios/escalation/forage.h"

/* Red's General, with r1, is still to come; its Hero and all of blue are here. */
static Stage *awaiting_the_general(const char *terrain, const char *blue)
{
    Stage *s = armies_exact(terrain, "General; Hero@90,60; Halberdiers; Knights@90,70", blue);
    Play play = stage_play(s);
    piece_set_remove(&forage_to_change(&play)->arrived, stage_id(s, "rc1"));
    armies_pass_until(s, "characters", RED);
    return s;
}

static const char BLUE_AFAR[] = "Orc General@90,40; Orc Hero; Goblins; Goblins";

TEST(es_6_the_roll_needed_on_each_turn)
{
    static const int NEEDS[] = {[2] = 6, 5, 4, 3, 2, 2, 2, 2};
    Stage *s = awaiting_the_general("", BLUE_AFAR);
    const Game before = s->game;
    armies_do(s, "", "end");
    stage_expect(s, "characters", BLUE);
    for (int turn = 2; turn <= 9; turn++) {
        for (int die = 1; die <= 6; die++) {
            const char dice[] = {(char)('0' + die), die >= NEEDS[turn] ? '3' : '\0', '\0'};
            s->game = before;
            s->game.turns[RED] = turn;
            armies_do(s, dice, "end");
            assert_int_equal(stage_on_table(s, "rc1"), die >= NEEDS[turn]);
            assert_int_equal(stage_on_table(s, "r1"), die >= NEEDS[turn]);
        }
    }
    stage_free(s);
}

TEST(es_7_the_six_stretches_run_clockwise)
{
    static const struct {
        const char *inside, *outside;
    } SPOTS[] = {{"0 81,19", "0 81,19.1"},        {"0 93.44,19", "0 72,5"},
                 {"90 163.88,60", "90 163.8,60"}, {"0 93.44,102.92", "0 72,115"},
                 {"0 10,102.92", "0 104,115"},    {"90 19,60", "90 19.1,60"}};
    Stage *s = awaiting_the_general("", BLUE_AFAR);
    s->game.turns[RED] = 2;
    const Game before = s->game;
    for (int i = 0; i < COUNT_OF(SPOTS); i++) {
        const char dice[] = {'6', (char)('1' + i), '\0'};
        s->game = before;
        armies_do(s, dice, "end");
        stage_expect(s, "deploy", RED);
        stage_refuse(s, "ES-7", "move r1 %s", SPOTS[i].outside);
        stage_do(s, "", "move r1 %s", SPOTS[i].inside);
        stage_refuse(s, "W-ORD-1", "move r2 0 90,69");
    }
    stage_free(s);
}

TEST(es_7_nothing_is_placed_touching_an_enemy)
{
    Stage *s = awaiting_the_general("", "Orc General@10,30; Orc Hero; Goblins@10,60; Goblins");
    s->game.turns[RED] = 2;
    armies_do(s, "6 6", "end");
    assert_false(armies_status(s, "r1")->engaged);
    stage_refuse(s, "W-MOV-4", "move r1b 0 10,62");
    stage_refuse(s, "ES-7", "move r1b 0 10,32.25");
    stage_refuse(s, "W-MOV-4", "move rc1 0 10,62.25");
    stage_refuse(s, "ES-7", "move rc1 0 10,32.5");
    stage_refuse(s, "ES-7", "move rc1 0 11.76,31.76");
    assert_true(armies_allows(s, "move r1b 0 10,62.2"));
    assert_true(armies_allows(s, "move rc1 0 10,62.6"));
    assert_true(armies_allows(s, "move rc1 0 10,32.7"));
    stage_free(s);
}

TEST(es_7_a_section_with_no_room_rolls_again_next_turn)
{
    Stage *s = awaiting_the_general(AREA("water", 0, 0, 21, 121.9), BLUE_AFAR);
    s->game.turns[RED] = 2;
    armies_do(s, "6 6", "end");
    assert_non_null(stage_event(s, "section_delayed", 0));
    assert_false(stage_on_table(s, "rc1") || stage_on_table(s, "r1"));
    armies_pass_until(s, "characters", RED);
    armies_do(s, "5 3", "end");
    assert_true(stage_on_table(s, "r1"));
    stage_free(s);
}

TEST(es_8_es_9_any_character_orders_any_unit_and_an_absent_general_costs_nothing)
{
    Stage *s = awaiting_the_general("", BLUE_AFAR);
    armies_restart(s);
    armies_do(s, "11", "order rc2 r2");
    assert_int_equal(armies_number(s, "order", "needs"), 8);
    armies_pass_until(s, "characters", RED);
    s->game.turns[RED] = 2;
    armies_do(s, "6 4", "end");
    armies_do(s, "", "accept");
    armies_pass_until(s, "orders", RED);
    assert_true(armies_allows(s, "order rc2 r1"));
    assert_true(armies_allows(s, "order rc1 r2"));
    stage_free(s);
}

/* In standard errors. */
static double deviation(int count, int trials, double chance)
{
    return (count - trials * chance) / sqrt(trials * chance * (1 - chance));
}

enum { SECTIONS = 10, GAMES = 100, LAST_TURN = 7 };

typedef struct {
    int rolls[LAST_TURN + 1], arrivals[LAST_TURN + 1], stretches[STRETCH_COUNT];
} Tally;

static void count_turn(Stage *s, int turn, Tally *tally)
{
    const int first = s->log.count;
    armies_do(s, NULL, "end");
    while (text_equal(stage_prompt(s)->step, "deploy")) {
        armies_do(s, NULL, "accept");
    }
    for (const Event *event = s->log.events + first; event < s->log.events + s->log.count;
         event++) {
        tally->rolls[turn] += text_equal(event->type, "section_roll");
        if (text_equal(event->type, "section_arrived")) {
            tally->arrivals[turn]++;
            tally->stretches[event_value(event, "stretch")->number - 1]++;
        }
    }
    s->log.count = 0;
}

TEST(es_6_es_7_arrivals_and_stretches_follow_the_chances)
{
    static const double CHANCES[] = {[2] = 1 / 6.0, 2 / 6.0, 3 / 6.0, 4 / 6.0, 5 / 6.0, 5 / 6.0};
    Stage *s = armies_exact("", "General@90,60; 10*Hero; 11*Helblaster", BLUE_AFAR);
    Play play = stage_play(s);
    for (PieceId id = 1; id <= SECTIONS; id++) {
        piece_set_remove(&forage_to_change(&play)->arrived, stage_id(s, "rc1") + id);
    }
    const Game before = s->game;
    Tally tally = {0};
    int arrived = 0;
    for (int turn = 2; turn <= LAST_TURN; turn++) {
        for (int game = 0; game < GAMES; game++) {
            s->game = before;
            s->game.generator = random_new((uint64_t)game + 1, (uint64_t)turn);
            s->game.turns[RED] = turn;
            count_turn(s, turn, &tally);
        }
        assert_int_equal(tally.rolls[turn], GAMES * SECTIONS);
        const double off = deviation(tally.arrivals[turn], tally.rolls[turn], CHANCES[turn]);
        print_message("turn %d: %d of %d, %+.2f SE\n", turn, tally.arrivals[turn],
                      tally.rolls[turn], off);
        assert_between(off, -4, 4);
        arrived += tally.arrivals[turn];
    }
    for (int i = 0; i < STRETCH_COUNT; i++) {
        const double off = deviation(tally.stretches[i], arrived, 1 / 6.0);
        print_message("stretch %d: %d of %d, %+.2f SE\n", i + 1, tally.stretches[i], arrived, off);
        assert_between(off, -4, 4);
    }
    stage_free(s);
}

TEST(w_pr_7_the_chance_that_a_section_has_arrived)
{
    static const double BY_TURN[] = {[2] = 1 / 6.0, 4 / 9.0, 13 / 18.0, 49 / 54.0, 319 / 324.0};
    Stage *s = awaiting_the_general("", BLUE_AFAR);
    const Game before = s->game;
    double absent = 1;
    for (int turn = 2; turn <= 6; turn++) {
        int failures = 0;
        for (int die = 1; die <= 6; die++) {
            Play play = stage_play(s);
            const Action end = action_new("end", NO_PIECE, NO_PIECE);
            s->game = before;
            s->game.turns[RED] = turn;
            play.given = &(GivenDice){&die, 1, 0};
            assert_true(play_apply(&play, &end, NULL));
            failures += !stage_on_table(s, "rc1");
        }
        absent *= failures / 6.0;
        assert_near(1 - absent, BY_TURN[turn], 1e-12);
    }
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(es_6_the_roll_needed_on_each_turn),
        cmocka_unit_test(es_7_the_six_stretches_run_clockwise),
        cmocka_unit_test(es_7_nothing_is_placed_touching_an_enemy),
        cmocka_unit_test(es_7_a_section_with_no_room_rolls_again_next_turn),
        cmocka_unit_test(
            es_8_es_9_any_character_orders_any_unit_and_an_absent_general_costs_nothing),
        cmocka_unit_test(es_6_es_7_arrivals_and_stretches_follow_the_chances),
        cmocka_unit_test(w_pr_7_the_chance_that_a_section_has_arrived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
