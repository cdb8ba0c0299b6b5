/* W-PR-1 to 6, from the previews or by playing every roll. W-PR-7 is with Escalation's tests. */
#include "support/armies.h"

#include "core/action_text.h"

enum { MOST_DICE = 8 };

static const double EXACT = 1e-12;

/* Plays the action with every roll of `count` dice, and gives the share that log such an event.
 * Further dice come from the generator. */
static double share_of_rolls(Stage *s, const char *text, int count, const char *type)
{
    const Game start = s->game;
    Action action = {0};
    assert_true(action_parse(s->setup, text, &action, NULL));
    int rolls = 1, found = 0;
    for (int i = 0; i < count; i++) {
        rolls *= 6;
    }
    for (int roll = 0; roll < rolls; roll++) {
        int faces[MOST_DICE];
        for (int i = 0, rest = roll; i < count; i++, rest /= 6) {
            faces[i] = rest % 6 + 1;
        }
        Play play = stage_play(s);
        play.given = &(GivenDice){faces, count, 0};
        s->log.count = s->log_mark = 0;
        assert_true(play_apply(&play, &action, NULL));
        found += stage_event(s, type, 0) != NULL;
        s->game = start;
    }
    return (double)found / rolls;
}

static double chance_of(Stage *s, const char *action, int outcome)
{
    const Preview *preview = stage_preview(s, "%s", action);
    assert_true(preview->legal && outcome < preview->chance_count);
    return preview->chances[outcome].chance;
}

TEST(w_pr_1_passing_an_order)
{
    static const int IN_36[] = {1, 3, 6, 10, 15, 21, 26, 30, 33};
    Stage *s =
        armies_at("orders", "", "High Elves: General@50,90; Spearmen@50,80", "Goblins@50,10");
    for (int need = 2; need <= 10; need++) {
        armies_status(s, "r1")->blunders = 10 - need;
        assert_near(chance_of(s, "order rc1 r1", 0), IN_36[need - 2] / 36.0, EXACT);
        const Game before = s->game;
        int passes = 0;
        for (int roll = 0; roll < 36; roll++) {
            const char dice[] = {(char)('1' + roll / 6), (char)('1' + roll % 6), '\0'};
            armies_do(s, dice, "order rc1 r1");
            passes += armies_number(s, "order", "passed");
            s->game = before;
        }
        assert_int_equal(passes, IN_36[need - 2]);
    }
    stage_free(s);
}

TEST(w_pr_1_three_orders_in_a_row)
{
    Stage *s = armies_at("orders", "", "General@50,90; Halberdiers@50,80", "Goblins@50,10");
    double chance = 1;
    for (int i = 0; i < 3; i++) {
        chance *= chance_of(s, "order rc1 r1", 0);
        armies_do(s, "11", "order rc1 r1");
        armies_do(s, "", "end");
    }
    assert_near(chance, 455 / 1296.0, EXACT);
    stage_free(s);
}

/* As after a volley, with the drive back still to come. */
static void wound(Stage *s, int hits)
{
    armies_status(s, "b1")->fresh_hits = hits;
    armies_status(s, "b1")->linked = stage_id(s, "r1");
}

TEST(w_pr_2_three_shots_at_orc_warriors)
{
    Stage *s = armies_at("shooting", "", "Crossbowmen@50,80", "Orc Warriors@50,60");
    assert_near(1 - chance_of(s, "shoot r1", 0), 1385 / 1728.0, EXACT);
    assert_near(chance_of(s, "shoot r1", 2), 125 / 1728.0, EXACT);

    /* The chance of felling a stand that needs so many more hits is that of at least so many. */
    double confused = 0, more = 0;
    for (int hits = 3; hits > 0; hits--) {
        armies_status(s, "b1")->hits = 3 - hits;
        const double at_least = chance_of(s, "shoot r1", 2);
        wound(s, hits);
        confused += (at_least - more) * share_of_rolls(s, "end", hits, "confused");
        more = at_least;
    }
    assert_near(confused, 72485 / 373248.0, EXACT);
    stage_free(s);
}

static void assert_odds_of_the_example(Stage *s, const char *action)
{
    assert_near(chance_of(s, action, 0), 0.763292, 5e-7);
    assert_near(chance_of(s, action, 1), 0.120229, 5e-7);
    assert_near(chance_of(s, action, 2), 0.116479, 5e-7);
}

TEST(w_pr_3_knights_against_orc_warriors)
{
    Stage *s = armies_stage("", "Knights@44,30S", "Orc Warriors@50,50N");
    assert_odds_of_the_example(s, "charge r1 b1");
    armies_do(s, "", "charge r1 b1");
    armies_pass_until(s, "combat", RED);
    assert_odds_of_the_example(s, "fight r1");
    stage_free(s);
}

TEST(w_pr_4_an_elf_wizard_casts_half_the_time)
{
    static const char CAST[] = "cast rc1 b1 hail-of-destruction";
    Stage *s = armies_at("shooting", "", "High Elves: Wizard@50,80", "Goblins@50,60");
    assert_near(chance_of(s, CAST, 0), 0.5, EXACT);
    assert_near(share_of_rolls(s, CAST, 2, "shots"), 0.5, EXACT);
    stage_free(s);
}

TEST(w_pr_5_a_helblaster_misfires)
{
    Stage *s = armies_at("shooting", "", "Helblaster@50,70", "Goblins@50,60");
    assert_near(chance_of(s, "shoot r1", 3), 51491 / 1679616.0, EXACT);

    /* Every pattern of 1s, with a 2 standing for the other five faces. */
    const Game before = s->game;
    double fizzles = 0, bursts = 0;
    for (unsigned pattern = 0; pattern < 256; pattern++) {
        char dice[MOST_DICE + 1] = "";
        double chance = 1;
        for (unsigned i = 0; i < MOST_DICE; i++) {
            dice[i] = pattern >> i & 1U ? '1' : '2';
            chance *= dice[i] == '1' ? 1 / 6.0 : 5 / 6.0;
        }
        armies_do(s, dice, "shoot r1");
        bursts += armies_stands(s, "r1") ? 0 : chance;
        fizzles += armies_stands(s, "r1") && stage_event(s, "misfire", 0) ? chance : 0;
        s->game = before;
    }
    assert_near(fizzles, 21875 / 209952.0, EXACT);
    assert_near(bursts, 51491 / 1679616.0, EXACT);
    stage_free(s);
}

TEST(w_pr_6_five_drive_back_dice)
{
    Stage *s = armies_exact("", "General@170,110; Hero; Crossbowmen@50,80; Knights",
                            "Orc General@170,5; Orc Hero; Giant@50,60; 2*Goblins");
    armies_pass_until(s, "shooting", RED);
    wound(s, 5);
    assert_near(share_of_rolls(s, "end", 5, "unit_destroyed"), 287 / 1296.0, EXACT);
    stage_free(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_pr_1_passing_an_order),
        cmocka_unit_test(w_pr_1_three_orders_in_a_row),
        cmocka_unit_test(w_pr_2_three_shots_at_orc_warriors),
        cmocka_unit_test(w_pr_3_knights_against_orc_warriors),
        cmocka_unit_test(w_pr_4_an_elf_wizard_casts_half_the_time),
        cmocka_unit_test(w_pr_5_a_helblaster_misfires),
        cmocka_unit_test(w_pr_6_five_drive_back_dice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
