/* Files that earlier builds wrote must open, and saves play on to the end. remake.sh makes those.
 */
#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "barracks/builder.h"
#include "match/batch.h"
#include "match/replay.h"
#include "store/moment.h"

static void play_on(const Match *match)
{
    const Batch batch = {
        .start = match, .resumes = true, .games = 2, .seed = 1, .jobs = 1, .stop_after = -1};
    Findings findings;
    Error err;
    expect_success(batch_run(&batch, &findings, &err), &err);
    assert_int_equal(findings.unfinished, 0);
    assert_int_equal(findings.actions > 0, match_decider(match) != SIDE_NONE);
}

/* Some were played under rules that have since been corrected. Returns how many turns of it were.
 */
static int go_through(Match *match)
{
    const int turns = match_history(match)->turn_count;
    Replay *replay = replay_new(match, VIEWER_ALL);
    const int gaps = replay_gaps(replay);
    assert_true(gaps ? replay_stop_count(replay) >= turns
                     : replay_stop_count(replay) == match_action_count(match) + 1);
    for (int stop = 0; stop < replay_stop_count(replay); stop++) {
        Error err;
        replay_seek(replay, stop);
        expect_success(state_verify(match_state(match), &err), &err);
    }
    replay_close(replay);
    return gaps;
}

static void try_save(const char *scenario, const char *stage, bool begun, bool over)
{
    const FilePath path = file_path("%s/tests/saves/v1/%s-%s.json", SOURCE_ROOT, scenario, stage);
    Error err;
    Match *match = match_load(path.text, &err);
    expect_success(match, &err);
    assert_int_equal(match_state(match).game->turns[SIDE_FIRST] > 0, begun);
    assert_int_equal(match_state(match).game->result.over, over);
    go_through(match);
    play_on(match);
    match_free(match);
}

TEST(each_scenario_has_saves_that_play_on)
{
    const Library library = source_library();
    Shelf *shelf = &(Shelf){0};
    assert_true(library_scenarios(&library, shelf, NULL) && shelf->count > 0);
    for (int i = 0; i < shelf->count; i++) {
        try_save(shelf->entries[i].id, "setup", false, false);
        try_save(shelf->entries[i].id, "midgame", true, false);
        try_save(shelf->entries[i].id, "finished", true, true);
    }
    shelf_free(shelf);
}

TEST(each_scenario_has_a_moment_to_jump_to)
{
    const Library library = source_library();
    Shelf *shelf = &(Shelf){0};
    assert_true(library_scenarios(&library, shelf, NULL) && shelf->count > 0);
    for (int i = 0; i < shelf->count; i++) {
        Moment moment;
        Error err;
        expect_success(moment_find(&library, shelf->entries[i].id, &moment, &err), &err);
        Match *match = match_load(moment.save.text, &err);
        expect_success(match, &err);
        assert_string_equal(match_setup(match)->id, shelf->entries[i].id);
        assert_true(match_state(match).game->active && match_decider(match));
        assert_int_equal(go_through(match), 0);
        match_free(match);
    }
    shelf_free(shelf);
}

TEST(plain_scenarios_and_their_saves_open_whole)
{
    try_save("plain-mordheim", "midgame", true, false);
    try_save("plain-warmaster", "midgame", true, false);
    try_save("plain-dux", "midgame", true, false);
    const Library library = source_library();
    Error err;
    Match *match = match_open(&library, SOURCE_ROOT "/tests/saves/v1/plain-scenario.json", 1, &err);
    expect_success(match, &err);
    assert_int_equal(match_setup(match)->plan.note_count, 6);
    assert_true(setup_fixes(match_setup(match), 1) && match_setup(match)->briefing[0].screen_only);
    match_free(match);
}

/* Every key of these is read, for an unknown one would be refused. */
TEST(forces_lists_and_scenarios_open_whole)
{
    static const char *const FILES[][2] = {
        {"force-mordheim-campaign", "Mercenaries of Middenheim, 7 warriors"},
        {"force-mordheim-custom", "Tunnel Folk, 5 warriors"},
        {"force-dux", "4 groups, 2 nobles, Force Morale 7"},
        {"force-warmaster", "6 units, 4 characters"},
        {"force-warmaster-custom", "Moles, 830 points: 6 units, 3 characters"},
        {"army-warmaster", "army list \"Moles\", 10 profiles"},
        {"scenario-wine-and-dash", "The Free Company against The Cellar Rats"},
        {"scenario-the-pickup", "The Gutter Knives against Sisters of the Rock"},
        {"scenario-escalation", "The Reikland Host against The Ironjaw Horde"},
        {"scenario-take-the-cannon", "Harcourt's Sally against The Siege Train"},
        {"scenario-edited-dux", "\"The Ford\", The Marchers against"},
        {"scenario-edited-warmaster", "\"The Burrows\", The Velvet Host against"},
    };
    const Library library = source_library();
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        const FilePath path = file_path("%s/tests/saves/v1/%s.json", SOURCE_ROOT, FILES[i][0]);
        char summary[2 * LINE_SIZE];
        Error err;
        expect_success(library_check(&library, path.text, summary, sizeof summary, &err), &err);
        if (!strstr(summary, FILES[i][1])) {
            fail_msg("%s is now: %s", FILES[i][0], summary);
        }
        if (strstr(summary, "scenario") == summary) {
            Match *match = match_open(&library, path.text, 1, &err);
            expect_success(match && match_quick_start(match, &err), &err);
            match_free(match);
        }
    }
}

TEST(a_campaign_force_keeps_its_record_and_its_own_types)
{
    const Library library = source_library();
    Error err;
    Builder *force =
        builder_open(&library, SOURCE_ROOT "/tests/saves/v1/force-mordheim-campaign.json",
                     &(FilePath){""}, &err);
    expect_success(force, &err);
    const Record *record = builder_record(force);
    assert_int_equal(record->count, 2);
    assert_int_equal(record->games[0].verdict, VERDICT_WON);
    assert_string_equal(record->games[0].relics[0], "A saint's finger");
    const PieceInfo *pieces = builder_setup(force)->pieces;
    assert_int_equal(pieces[3].footprint.width, millimetres(30));
    assert_string_equal(pieces[4].name, "Grey Anna");
    builder_free(force);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_scenario_has_saves_that_play_on),
        cmocka_unit_test(each_scenario_has_a_moment_to_jump_to),
        cmocka_unit_test(plain_scenarios_and_their_saves_open_whole),
        cmocka_unit_test(forces_lists_and_scenarios_open_whole),
        cmocka_unit_test(a_campaign_force_keeps_its_record_and_its_own_types),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
