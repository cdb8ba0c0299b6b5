/* Building Warmaster armies in the editor. */
#include "mustering/workbench.h"

#include "base/text.h"
#include "rules/warmaster/army.h"
#include "rules/warmaster/warmaster.h"

static Builder *start(const char *army)
{
    const Library library = source_library();
    return workbench_start(&library, &WARMASTER, army);
}

TEST(each_starter_is_a_legal_army)
{
    static const struct {
        const char *army;
        int points;
    } STARTERS[] = {{"Empire", 325}, {"Orcs", 275}, {"High Elves", 375}};
    for (int i = 0; i < COUNT_OF(STARTERS); i++) {
        Builder *builder = start(STARTERS[i].army);
        assert_int_equal(workbench_total(builder, "points"), STARTERS[i].points);
        assert_int_equal(builder_reckoning(builder)->breach_count, 0);
        builder_free(builder);
    }
}

TEST(totals_follow_units_mounts_items_and_skirmishers)
{
    Builder *builder = start("Empire");
    assert_string_equal(workbench_row(builder, PANE_LIST, "characters Hero")->price, "80 pts");
    workbench_press(builder, PANE_LIST, "characters Hero");
    workbench_press(builder, PANE_ENTRY, "mount Griffon");
    workbench_press(builder, PANE_ENTRY, "item Sword of Might");
    assert_null(workbench_row(builder, PANE_ENTRY, "mount War Altar"));
    workbench_press(builder, PANE_LIST, "units Halberdiers");
    workbench_number(builder, PANE_ENTRY, "count", 3);
    workbench_number(builder, PANE_ENTRY, "skirmishers", 1);
    assert_null(workbench_row(builder, PANE_ENTRY, "item Sword of Might"));
    assert_int_equal(workbench_total(builder, "points"), 325 + 170 + 3 * 65);
    assert_int_equal(workbench_total(builder, "units"), 7);
    assert_int_equal(workbench_total(builder, "characters"), 2);
    assert_int_equal(workbench_total(builder, "break_point"), 4);
    builder_free(builder);
}

TEST(w_mag_3_an_item_goes_to_one_of_several_and_is_not_duplicated)
{
    Builder *builder = start("Empire");
    builder_select(builder, 1);
    workbench_press(builder, PANE_ENTRY, "item Battle Banner");
    assert_int_equal(workbench_total(builder, "points"), 325 + 30);
    assert_string_equal(workbench_row(builder, PANE_ENTRY, "item")->text, "Battle Banner");
    workbench_press(builder, PANE_ENTRY, "duplicate");
    assert_int_equal(workbench_total(builder, "points"), 325 + 30 + 45);
    workbench_press(builder, PANE_ENTRY, "remove");
    assert_int_equal(workbench_total(builder, "units"), 4);
    builder_free(builder);
}

TEST(each_breach_is_named_with_its_rule)
{
    Builder *builder = start("Empire");
    workbench_number(builder, PANE_ENTRY, "base", 26);
    workbench_press(builder, PANE_LIST, "units Cannon");
    assert_int_equal(workbench_row(builder, PANE_LIST, "units Cannon")->tone, TONE_BAD);
    workbench_number(builder, PANE_ENTRY, "count", 8);
    const Reckoning *reckoning = builder_reckoning(builder);
    assert_int_equal(reckoning->breach_count, 3);
    assert_string_equal(reckoning->breaches[0].message, "5 points over 1,000.");
    assert_string_equal(reckoning->breaches[1].message, "Cannon: 8, at most 1.");
    assert_string_equal(reckoning->breaches[1].rule, "W-ARM-1");
    assert_string_equal(reckoning->breaches[2].rule, "W-BAS-1");
    builder_free(builder);
}

SCRATCH_TEST(a_custom_profile_travels_with_its_army_into_a_save)
{
    Builder *builder = start("Orcs");
    workbench_press(builder, PANE_LIST, "custom monster");
    workbench_type(builder, PANE_ENTRY, "profile", "Great Squig");
    workbench_number(builder, PANE_ENTRY, "Points", 200);
    workbench_number(builder, PANE_ENTRY, "Hits", 7);
    workbench_press(builder, PANE_ENTRY, "quirks terror");
    workbench_type(builder, PANE_ENTRY, "notes", "Bounces");
    const Setup *setup = builder_setup(builder);
    const Profile *squig =
        ((const Muster *)setup->system_data)->enlisted[setup->piece_count].profile;
    assert_string_equal(setup->pieces[setup->piece_count].name, "Great Squig");
    assert_string_equal(setup->pieces[setup->piece_count].notes, "Bounces");
    assert_true(squig->hits == 7 && squig->quirks[QUIRK_TERROR]);
    assert_string_equal(setup->sides[SIDE_FIRST].summary,
                        "Orcs (custom), 475 points: 5 units, 1 character");
    workbench_play(builder, &WARMASTER, 1, 200, SCRATCH("game.json").text);
    builder_free(builder);
}

TEST(renaming_a_profile_keeps_what_refers_to_it)
{
    Builder *builder = start("Empire");
    builder_select(builder, 2);
    workbench_press(builder, PANE_ENTRY, "customise");
    workbench_type(builder, PANE_ENTRY, "profile", "Arbalesters");
    workbench_number(builder, PANE_ENTRY, "count", 1);
    assert_string_equal(builder_reckoning(builder)->breaches[0].message,
                        "Arbalesters: 1, at least 2.");
    workbench_press(builder, PANE_LIST, "units Handgunners");
    assert_int_equal(builder_reckoning(builder)->breach_count, 0);
    builder_free(builder);
}

SCRATCH_TEST(characters_play_on_the_least_and_greatest_bases_but_stands_do_not_vary)
{
    Builder *builder = start("Empire");
    const Range range = workbench_row(builder, PANE_ENTRY, "base")->range;
    workbench_number(builder, PANE_ENTRY, "base", range.high);
    workbench_press(builder, PANE_LIST, "characters Wizard");
    workbench_number(builder, PANE_ENTRY, "base", range.low);
    assert_int_equal(builder_setup(builder)->pieces[1].footprint.width, 40 * LENGTH_MM);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        workbench_play(builder, &WARMASTER, seed, 600, SCRATCH("game.json").text);
    }
    builder_select(builder, 2);
    assert_null(workbench_row(builder, PANE_ENTRY, "width"));

    const Library library = source_library();
    Document force = document_copy(builder_json(builder), "f");
    Error err;
    json_edit(force.json, "units/0/base", "[40, 40]");
    assert_null(builder_new(&library, &force, &err));
    expect_error(&err, ERR_BAD_INPUT, "units[0].base: A unit's stands are always 40 by 20 mm");
    document_free(&force);
    builder_free(builder);
}

SCRATCH_TEST(an_imported_list_is_checked_and_can_be_built_on)
{
    static const char HEAD[] = "{\"format\": \"sandtable-army\", \"version\": 1, \"system\": "
                               "\"warmaster\", \"name\": \"Moles\", \"profiles\": ["
                               "{\"name\": \"King\", \"kind\": \"general\", \"icon\": \"leader\", "
                               "\"attacks\": 1, \"command\": 0, \"points\": 50}";
    Library library = source_library();
    library.own_armies = SCRATCH("");
    const FilePath path = SCRATCH("moles.json");
    char text[PARAGRAPH_SIZE], summary[LINE_SIZE];
    Error err;
    TEXT_FORMAT(text, "%s]}", HEAD);
    scratch_write(&path, text);
    assert_false(library_check(&library, path.text, summary, sizeof summary, &err));
    expect_error(&err, ERR_BAD_INPUT, "at least one kind of unit");

    TEXT_FORMAT(text,
                "%s, {\"name\": \"Diggers\", \"kind\": \"infantry\", \"icon\": \"axe\", "
                "\"attacks\": 3, \"hits\": 3, \"stands\": 3, \"points\": 40, \"least\": 3}]}",
                HEAD);
    scratch_write(&path, text);
    expect_success(library_check(&library, path.text, summary, sizeof summary, &err), &err);
    assert_string_equal(summary, "army list \"Moles\", 2 profiles");
    Builder *builder = workbench_start(&library, &WARMASTER, "Moles");
    assert_int_equal(workbench_total(builder, "points"), 170);
    workbench_play(builder, &WARMASTER, 1, 200, SCRATCH("game.save").text);
    builder_free(builder);
}

SCRATCH_TEST(whatever_rows_are_answered_the_army_stays_sound)
{
    static const char *const ARMIES[] = {"Empire", "Orcs", "High Elves"};
    int played = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Random random = random_new(seed, 1);
        Builder *builder = start(ARMIES[seed % COUNT_OF(ARMIES)]);
        workbench_fiddle(builder, &random, 60);
        /* A crowded table is slow to deploy on. */
        if (workbench_total(builder, "units") <= 30) {
            workbench_play(builder, &WARMASTER, seed, 300, SCRATCH("game.json").text);
            played++;
        }
        workbench_fiddle(builder, &random, 300);
        builder_free(builder);
    }
    assert_in_range(played, 2, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_starter_is_a_legal_army),
        cmocka_unit_test(totals_follow_units_mounts_items_and_skirmishers),
        cmocka_unit_test(w_mag_3_an_item_goes_to_one_of_several_and_is_not_duplicated),
        cmocka_unit_test(each_breach_is_named_with_its_rule),
        WITH_SCRATCH(a_custom_profile_travels_with_its_army_into_a_save),
        cmocka_unit_test(renaming_a_profile_keeps_what_refers_to_it),
        WITH_SCRATCH(characters_play_on_the_least_and_greatest_bases_but_stands_do_not_vary),
        WITH_SCRATCH(an_imported_list_is_checked_and_can_be_built_on),
        WITH_SCRATCH(whatever_rows_are_answered_the_army_stays_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
