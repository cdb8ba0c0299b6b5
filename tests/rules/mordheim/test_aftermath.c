/* What follows a game in a campaign: injuries, experience, advances and the stash. */
#include "career.h"

#include <stdlib.h>
#include <string.h>

#include "rules/mordheim/nerve.h"
#include "rules/mordheim/roster.h"
#include "store/library.h"
#include "store/record.h"

#define CAPTAIN "{'name':'Hal','type':'captain'}"
#define BAND(more) "'warband':'mercenaries','origin':'reikland','warriors':[" CAPTAIN more "]"
/* The next game's point earns Ada no advance, and earns Bo and the Men one. */
#define ADA(more) ",{'name':'Ada','type':'champion'" more "}"
#define BO(more) ",{'name':'Bo','type':'champion','experience':10" more "}"
#define MEN(more) ",{'name':'Men','type':'warrior','experience':1,'members':['A','B','C']" more "}"
#define GEAR ",'equipment':['sword','lantern']"

/* A game of the first side's, and what it does afterwards. */
typedef struct {
    const char *force;
    const char *fallen;  /* "a1 a3" */
    const char *dice;    /* exactly those that it rolls */
    const char *answers; /* labels, parted by ';' */
    const char *enemy;   /* NULL for a lone captain */
    bool wins;
} Tale;

typedef struct {
    cJSON *force;
    Guide guide;
} Outcome;

static void run(const Stage *stage, const cJSON *played, Side side, Random random, Outcome *outcome)
{
    cJSON_Delete(outcome->force);
    outcome->force = cJSON_Duplicate(played, true);
    guide_restart(&outcome->guide, random);
    stage->setup->system->mustering->aftermath(&outcome->guide, stage_state(stage), side,
                                               outcome->force);
}

static int find_option(const Question *question, const char *label)
{
    for (int i = 0; i < question->option_count; i++) {
        if (text_equal(question->options[i].label, label)) {
            return i;
        }
    }
    fail_msg("\"%s\" has no option \"%s\".", question->text, label);
    return 0;
}

static void assert_legal(const cJSON *force)
{
    Stage *next = career_stage("the-pickup", force, NULL, 1);
    if (!roster_check(next->setup, SIDE_FIRST, &next->err)) {
        fail_msg("%s", next->err.message);
    }
    stage_free(next);
}

static Outcome *live_through(Tale tale)
{
    cJSON *force = career_force(tale.force);
    cJSON *enemy = career_force(tale.enemy ? tale.enemy : BAND(""));
    Stage *stage = career_stage("the-pickup", force, enemy, 1);
    char text[LINE_SIZE];
    TEXT_COPY(text, tale.fallen);
    FOR_EACH_WORD (key, text, " ") {
        stage_warrior(stage, key)->condition = OUT_OF_ACTION;
    }
    stage->game.result.over = true;
    stage->game.result.winner = tale.wins ? SIDE_FIRST : SIDE_SECOND;
    Outcome *outcome = calloc(1, sizeof *outcome);
    Guide *guide = &outcome->guide;
    int dice[64];
    TEXT_COPY(text, tale.dice);
    FOR_EACH_WORD (die, text, " ") {
        dice[guide->given_count++] = die[0] - '0';
    }
    guide->given = dice;
    run(stage, force, SIDE_FIRST, random_new(1, 0), outcome);
    TEXT_COPY(text, tale.answers ? tale.answers : "");
    FOR_EACH_WORD (label, text, ";") {
        assert_true(guide->waits);
        guide->answers[guide->answer_count++] = find_option(&guide->question, label);
        run(stage, force, SIDE_FIRST, random_new(1, 0), outcome);
    }
    if (guide->waits || guide->rolled != guide->given_count) {
        fail_msg("Given \"%s\", it rolled %d dice and asks \"%s\".", tale.dice, guide->rolled,
                 guide->waits ? guide->question.text : "");
    }
    guide->given = NULL;
    stage_free(stage);
    cJSON_Delete(force);
    cJSON_Delete(enemy);
    return outcome;
}

static void outcome_free(Outcome *outcome)
{
    guide_free(&outcome->guide);
    cJSON_Delete(outcome->force);
    free(outcome);
}

static void assert_told(const Outcome *outcome, const char *part)
{
    for (int i = 0; i < outcome->guide.line_count; i++) {
        if (strstr(outcome->guide.lines[i].text, part)) {
            return;
        }
    }
    fail_msg("No line says \"%s\".", part);
}

/* What one key of one entry comes to. */
typedef struct {
    const char *force, *fallen, *dice, *answers;
    int entry;
    const char *key, *value;
} Change;

static void assert_changes(const Change *changes, int count)
{
    for (const Change *at = changes; at < changes + count; at++) {
        Outcome *outcome = live_through((Tale){
            .force = at->force, .fallen = at->fallen, .dice = at->dice, .answers = at->answers});
        assert_json(json_member(career_entry(outcome->force, at->entry), at->key), at->value);
        stage_free(career_stage("wine-and-dash", outcome->force, NULL, 1));
        outcome_free(outcome);
    }
}

TEST(m_camp_2_every_row_of_the_injury_chart)
{
    static const char *const rows[][4] = {
        {"1 1", "", "name", "none"},
        {"1 5", "", "name", "none"},
        {"1 6 2  1 1  6 1  2 1  2 2  2 2", "", "injuries", "['leg-wound','leg-wound']"},
        {"2 1 1  4 1", "", "injuries", "none"},
        {"2 3 1", "", "injuries", "['arm-wound']"},
        {"2 3 2", "", "misses", "1"},
        {"2 4 3", "", "injuries", "['stupidity']"},
        {"2 4 4", "", "injuries", "['frenzy']"},
        {"2 5 1", "", "injuries", "['smashed-leg']"},
        {"2 5 6", "", "misses", "1"},
        {"2 6", "", "injuries", "['chest-wound']"},
        {"3 1", "", "injuries", "['blinded-in-one-eye']"},
        {"1 6 3  3 1  3 1", "", "name", "none"},
        {"3 2  2", "", "misses", "none"},
        {"3 2  1", "", "misses", "1"},
        {"3 3", "", "injuries", "['nervous-condition']"},
        {"3 4", "", "injuries", "['hand-injury']"},
        {"3 5 5", "", "misses", "3"},
        {"3 6", "", "equipment", "none"},
        {"4 1", "", "experience", "9"},
        {"5 5", "", "equipment", "['sword','lantern']"},
        {"5 6 4", "", "notes", "['Hates the leader of Band']"},
        {"6 1", "Ransom or exchange", "equipment", "['sword','lantern']"},
        {"6 1", "Sell, raise or sacrifice", "name", "none"},
        {"6 2", "", "injuries", "['hardened']"},
        {"6 3", "", "injuries", "['hardened']"},
        {"6 4", "", "injuries", "['horrible-scars']"},
        {"6 5 4  4 4 1", "Settle it with a die", "experience", "11"},
        {"6 5 3  3 6  2 2", "Settle it with a die", "equipment", "['lantern']"},
        {"6 5  1 2", "We fought it out: a loss", "name", "none"},
        {"6 6", "", "experience", "10"},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_changes(
            &(Change){BAND(ADA(GEAR)), "a2", rows[i][0], rows[i][1], 1, rows[i][2], rows[i][3]}, 1);
    }
}

TEST(m_camp_2_m_camp_3_henchmen_die_on_1_or_2_and_survivors_gain_a_point)
{
    static const char band[] = BAND(",{'name':'Men','type':'warrior','members':['A','B','C']}");
    static const Change changes[] = {
        {band, "a2 a3 a4", "2 3 1", "", 1, "members", "['B']"},
        {band, "a2 a3 a4", "2 3 1", "", 1, "experience", "1"},
        {band, "a2 a4", "6 2", "", 1, "members", "['A','B']"},
        {band, "a2 a4", "6 2", "", 1, "experience", "1"},
        {band, "a2 a3 a4", "1 1 1", "", 1, "name", "none"},
        {BAND(",{'name':'Dog','type':'warrior','traits':['no-experience']}"), "", "", "", 1,
         "experience", "none"},
    };
    assert_changes(changes, COUNT_OF(changes));
}

TEST(m_camp_2_m_wb_2_injuries_tell_in_the_next_game)
{
    cJSON *force = career_force(
        BAND(BO(",'misses':2") ADA(",'injuries':['leg-wound','leg-wound','hardened']")));
    Stage *stage = career_stage("the-pickup", force, NULL, 1);
    assert_string_equal(stage->setup->pieces[stage_id(stage, "a2")].name, "Ada");
    assert_int_equal(profile_now(stage, "a2").move, 2);
    assert_true(nerve_fearless(stage_state(stage), stage_id(stage, "a2")));
    assert_string_equal(card_line(stage, "a2", "Leg wound").value, "-1 M, 2 times");
    assert_int_equal(codex_rating(stage->setup, SIDE_FIRST), 25 + 15 + 13);
    stage_free(stage);
    cJSON_Delete(force);
    static const Change changes[] = {
        {BAND(BO(",'misses':2")), "", "", "", 1, "misses", "1"},
        {BAND(BO(",'misses':1")), "", "", "", 1, "misses", "none"},
        {BAND(BO(",'misses':1")), "", "", "", 1, "experience", "10"},
    };
    assert_changes(changes, COUNT_OF(changes));
}

TEST(m_camp_2_a_warband_plays_without_its_leader_or_with_him_alone)
{
    static const char *const bands[] = {
        "'warband':'mercenaries','warriors':[{'name':'Hal','type':'captain','misses':1}" ADA(
            "") "]",
        "'warband':'mercenaries','warriors':[{'name':'Hal','type':'captain','misses':1}" ADA(
            ",'misses':1") "]"};
    Random random = random_new(1, 0);
    for (int i = 0; i < 2 * COUNT_OF(bands); i++) {
        cJSON *force = career_force(bands[i / 2]);
        Stage *stage = career_stage(i % 2 ? "the-pickup" : "wine-and-dash", force, force, 1);
        assert_int_equal(codex_of(stage->setup)->warrior_count, 2);
        assert_string_equal(stage->setup->pieces[1].name, i / 2 ? "Hal" : "Ada");
        career_play_out(stage, &random);
        stage_free(stage);
        cJSON_Delete(force);
    }
}

TEST(m_camp_4_the_underdog_bonus)
{
    static const int gaps[][2] = {{-9, 0},  {50, 0},  {51, 1},  {75, 1},  {76, 2}, {100, 2},
                                  {101, 3}, {150, 3}, {151, 4}, {300, 4}, {301, 5}};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        assert_int_equal(advance_underdog_bonus(gaps[i][0]), gaps[i][1]);
    }
    Outcome *outcome = live_through((Tale){
        .force = BAND(""), .fallen = "", .dice = "", .enemy = BAND(ADA(",'experience':71"))});
    assert_json(json_member(career_entry(outcome->force, 0), "experience"), "23");
    outcome_free(outcome);
}

#define PRIEST(more)                                 \
    "'warband':'witch-hunters','warriors':[" CAPTAIN \
    ",{'name':'P','type':'warrior-priest','experience':13" more "}]"

TEST(m_camp_6_m_mag_1_a_hero_advances)
{
    static const Change changes[] = {
        {BAND(BO("")), "", "3 3 3", "", 1, "profile", "[4,4,3,4,3,1,3,1,7]"},
        {BAND(BO("")), "", "3 4", "Ballistic Skill", 1, "profile", "[4,4,4,3,3,1,3,1,7]"},
        {BAND(BO("")), "", "4 5 4", "", 1, "profile", "[4,4,3,3,4,1,3,1,7]"},
        {BAND(BO(",'profile':[4,4,3,4,3,1,3,1,7]")), "", "3 3 3", "", 1, "profile",
         "[4,4,3,4,3,1,3,2,7]"},
        {BAND(BO(",'profile':[4,4,3,4,3,1,3,4,7]")), "", "3 3 3", "Wounds", 1, "profile",
         "[4,4,3,4,3,2,3,4,7]"},
        {"'warband':'mercenaries','origin':'middenheim','warriors':[" CAPTAIN BO("") "]", "",
         "3 3 3", "", 1, "profile", "[4,4,3,3,3,1,3,2,7]"},
        {"'warband':'undead','warriors':[{'name':'V','type':'vampire','experience':23}]", "",
         "3 3 3", "", 0, "profile", "[6,4,4,5,4,2,5,2,8]"},
        {BAND(BO("")), "", "6 6", "Mighty Blow", 1, "skills", "['mighty-blow']"},
        {"'warband':'mercenaries','warriors':[" CAPTAIN BO("") "]", "", "1 1", "Speed;Combat;Dodge",
         1, "skill_lists", "['speed','combat']"},
        {PRIEST(",'spells':['soulfire']"), "", "1 1 3 1", "A new prayer;Roll again", 1, "spells",
         "['soulfire','hammer-of-sigmar']"},
        {PRIEST(",'spells':['soulfire']"), "", "1 1 3", "A new prayer;Make it easier", 1, "spells",
         "['soulfire','soulfire']"},
    };
    assert_changes(changes, COUNT_OF(changes));
}

TEST(m_mag_1_the_spell_that_was_rolled_is_kept)
{
    cJSON *force =
        career_force("'warband':'possessed','warriors':[{'name':'M','type':'magister'}]");
    Stage *stage = career_stage("the-pickup", force, force, 1);
    stage_warrior(stage, "a1")->spell_rolled = 2;
    stage->game.result.winner = SIDE_SECOND;
    Outcome *outcome = calloc(1, sizeof *outcome);
    run(stage, force, SIDE_FIRST, random_new(1, 0), outcome);
    assert_json(json_member(career_entry(outcome->force, 0), "spells"), "['eye-of-god']");
    outcome_free(outcome);
    stage_free(stage);
    cJSON_Delete(force);
}

TEST(m_camp_7_a_group_advances_and_one_of_them_may_have_talent)
{
    static const char talent[] = "5 5  1 1  6 6  4 4";
    static const char picks[] = "B;Combat;Speed;Dodge";
    static const Change changes[] = {
        {BAND(MEN("")), "", "2 2", "", 1, "profile", "[4,3,3,3,3,1,4,1,7]"},
        {BAND(MEN("")), "", "3 3", "Weapon Skill", 1, "profile", "[4,4,3,3,3,1,3,1,7]"},
        {BAND(MEN(",'profile':[4,3,3,4,3,1,3,1,7]")), "", "2 3  4 5", "", 1, "profile",
         "[4,3,3,4,3,1,3,1,8]"},
        {BAND(MEN("")), "", talent, picks, 1, "name", "'B'"},
        {BAND(MEN("")), "", talent, picks, 1, "rank", "'hero'"},
        {BAND(MEN("")), "", talent, picks, 1, "skills", "['dodge']"},
        {BAND(MEN("")), "", talent, picks, 2, "members", "['A','C']"},
        {BAND(MEN("")), "", talent, picks, 2, "profile", "[4,3,3,3,3,1,3,2,7]"},
        {BAND(ADA("") ADA("") ADA("") ADA("") ADA("") MEN("")), "", "5 5  2 2", "", 6, "members",
         "['A','B','C']"},
    };
    assert_changes(changes, COUNT_OF(changes));
}

#define UNDEAD(more) "'warband':'undead','warriors':[{'name':'V','type':'vampire'}" more "]"
#define DREG ",{'name':'D','type':'dreg','experience':14}"

TEST(m_camp_10_a_dead_leader_is_succeeded)
{
    static const Change changes[] = {
        {BAND(",{'name':'Y','type':'youngblood','experience':14}" ADA("")), "a1", "1 1", "", 1,
         "rank", "'leader'"},
        {BAND(ADA("") ADA(",'experience':11")), "a1", "1 1", "", 1, "rank", "'leader'"},
        {BAND(ADA("") ADA("")), "a1", "1 1  3 3  2 5", "", 1, "rank", "'leader'"},
        {BAND(",{'name':'Men','type':'warrior','members':['A','B']}"), "a1", "1 1", "", 0, "name",
         "'A'"},
        {BAND(""), "a1", "1 1", "", 0, "name", "'Captain'"},
        {UNDEAD(DREG ",{'name':'N','type':'necromancer'}"), "a1", "1 1", "", 1, "rank", "'leader'"},
        {"'warband':'sisters-of-sigmar','warriors':[{'name':'M','type':'matriarch'},{'name':'S','"
         "type':'sister-superior','experience':10}]",
         "a1", "1 1  3", "Learn a prayer", 0, "spells", "['soulfire']"},
    };
    assert_changes(changes, COUNT_OF(changes));
    Outcome *outcome = live_through((Tale){.force = UNDEAD(DREG), .fallen = "a1", .dice = "1 1"});
    assert_told(outcome, "should dissolve");
    assert_non_null(json_member(outcome->force, "notes"));
    outcome_free(outcome);
}

TEST(pu_15_pu_16_the_winner_takes_the_relic_and_the_pit_pays_the_treasury)
{
    for (int wins = 0; wins <= 1; wins++) {
        Outcome *outcome = live_through((Tale){.force = BAND(ADA(",'experience':11")) ",'gold':7",
                                               .fallen = "a2",
                                               .dice = "6 5  4 4 1",
                                               .answers = "We fought it out: a win",
                                               .wins = wins});
        assert_json(json_member(outcome->force, "stash"),
                    wins ? "['The remains of Templar Hurweiss']" : "none");
        assert_int_equal(outcome->guide.relic_count, wins);
        assert_int_equal(json_int_or(outcome->force, "gold", 0), 57);
        assert_told(outcome, wins ? "was 41, and is now 46" : "was 41, and is now 45");
        outcome_free(outcome);
    }
}

/* Takes over `force`, and gives what a random aftermath makes of it. */
static cJSON *carry_on(const Stage *stage, cJSON *force, Random *random)
{
    Outcome *outcome = calloc(1, sizeof *outcome);
    Guide *guide = &outcome->guide;
    const Random dice = random_new(random_next(random), 0);
    for (run(stage, force, SIDE_FIRST, dice, outcome); guide->waits;
         run(stage, force, SIDE_FIRST, dice, outcome)) {
        guide->answers[guide->answer_count++] = random_below(random, guide->question.option_count);
    }
    cJSON_Delete(force);
    force = cJSON_Duplicate(outcome->force, true);
    record_add(force, &(GameRecord){.scenario = "A game", .against = "Them", .date = "2026-01-01"});
    outcome_free(outcome);
    return force;
}

/* The first game is played. The rest are made up, which is quicker and bloodier. */
static void run_campaign(cJSON *force, uint64_t seed)
{
    enum { GAMES = 25 };
    Random random = random_new(seed, 0);
    for (int game = 0; game < GAMES; game++) {
        Stage *stage = career_stage(game % 2 ? "the-pickup" : "wine-and-dash", force, NULL, seed);
        if (game == 0) {
            career_play_out(stage, &random);
        }
        for (PieceId id = 1; game > 0 && id <= codex_of(stage->setup)->warrior_count; id++) {
            Warrior *warrior = &((Battle *)stage->game.system)->warriors[id];
            warrior->condition = random_below(&random, 3) ? STANDING : OUT_OF_ACTION;
            warrior->enemies_put_out = random_below(&random, 4);
            stage->game.result.winner = random_below(&random, 2) ? SIDE_FIRST : SIDE_SECOND;
        }
        force = carry_on(stage, force, &random);
        assert_legal(force);
        stage_free(stage);
    }
    Stage *last = career_stage("wine-and-dash", force, NULL, seed);
    career_play_out(last, &random);
    stage_free(last);
    cJSON_Delete(force);
}

TEST(m_camp_1_a_run_of_games_keeps_every_ready_force_legal_and_playable)
{
    const Library library = {.root = file_path("%s", SOURCE_ROOT)};
    Shelf shelf = {0};
    assert_true(library_forces(&library, &shelf, NULL));
    for (int i = 0; i < shelf.count; i++) {
        Document force;
        if (text_equal(shelf.entries[i].system, "mordheim")) {
            assert_true(document_read(shelf.entries[i].path.text, &force, NULL));
            run_campaign(force.json, (uint64_t)i);
        }
    }
    shelf_free(&shelf);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_camp_2_every_row_of_the_injury_chart),
        cmocka_unit_test(m_camp_2_m_camp_3_henchmen_die_on_1_or_2_and_survivors_gain_a_point),
        cmocka_unit_test(m_camp_2_m_wb_2_injuries_tell_in_the_next_game),
        cmocka_unit_test(m_camp_2_a_warband_plays_without_its_leader_or_with_him_alone),
        cmocka_unit_test(m_camp_4_the_underdog_bonus),
        cmocka_unit_test(m_camp_6_m_mag_1_a_hero_advances),
        cmocka_unit_test(m_mag_1_the_spell_that_was_rolled_is_kept),
        cmocka_unit_test(m_camp_7_a_group_advances_and_one_of_them_may_have_talent),
        cmocka_unit_test(m_camp_10_a_dead_leader_is_succeeded),
        cmocka_unit_test(pu_15_pu_16_the_winner_takes_the_relic_and_the_pit_pays_the_treasury),
        cmocka_unit_test(m_camp_1_a_run_of_games_keeps_every_ready_force_legal_and_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
