/* Building Dux Britanniarum forces in the editor. */
#include "mustering/workbench.h"

#include "rules/dux/dux.h"
#include "rules/dux/host.h"

static Builder *start(void)
{
    const Library library = source_library();
    return workbench_start(&library, &DUX, "Retinue");
}

static const Entry *entry_at(const Builder *builder, PieceId id)
{
    return &host_of(builder_setup(builder))->entries[id];
}

TEST(nobles_and_groups_are_added_and_counted)
{
    Builder *builder = start();
    workbench_type(builder, PANE_ENTRY, "champion", "Long Wat");
    workbench_press(builder, PANE_LIST, "noble");
    workbench_number(builder, PANE_ENTRY, "status", 4);
    assert_null(workbench_row(builder, PANE_ENTRY, "champion"));
    workbench_press(builder, PANE_LIST, "groups-2 archers");
    workbench_press(builder, PANE_ENTRY, "duplicate");
    workbench_number(builder, PANE_FORCE, "morale", 9);
    assert_string_equal(entry_at(builder, 1)->champion, "Long Wat");
    assert_int_equal(entry_at(builder, 3)->status, 4);
    assert_string_equal(builder_setup(builder)->pieces[5].name, "Archers 2");
    assert_int_equal(workbench_total(builder, "nobles"), 2);
    assert_int_equal(workbench_total(builder, "groups"), 3);
    assert_int_equal(workbench_total(builder, "figures"), 14);
    assert_int_equal(workbench_total(builder, "morale"), 9);
    builder_free(builder);
}

TEST(a_group_changes_commander_and_outlasts_him)
{
    Builder *builder = start();
    workbench_press(builder, PANE_LIST, "noble");
    builder_select(builder, 1);
    workbench_press(builder, PANE_ENTRY, "commander 2");
    assert_int_equal(entry_at(builder, 3)->commander, 2);
    assert_int_equal(builder_form(builder)->selected, 2);
    builder_select(builder, 1);
    workbench_press(builder, PANE_ENTRY, "remove");
    assert_int_equal(workbench_total(builder, "groups"), 1);
    assert_int_equal(entry_at(builder, 2)->commander, NO_PIECE);
    builder_free(builder);
}

TEST(d_for_1_a_group_over_strength_is_a_breach)
{
    Builder *builder = start();
    builder_select(builder, 1);
    workbench_number(builder, PANE_ENTRY, "figures", 5);
    assert_int_equal(builder_reckoning(builder)->breach_count, 0);
    workbench_number(builder, PANE_ENTRY, "figures", 7);
    assert_string_equal(builder_reckoning(builder)->breaches[0].rule, "D-FOR-1");
    assert_string_equal(builder_reckoning(builder)->breaches[0].message,
                        "The Household: 7 figures, at most 6.");
    builder_free(builder);
}

SCRATCH_TEST(custom_troops_and_nobles_on_any_allowed_base_can_be_played)
{
    Builder *builder = start();
    const Range range = workbench_row(builder, PANE_ENTRY, "base")->range;
    workbench_number(builder, PANE_ENTRY, "base", range.high);
    workbench_press(builder, PANE_LIST, "noble");
    workbench_number(builder, PANE_ENTRY, "base", range.low);
    workbench_press(builder, PANE_LIST, "groups-2 custom");
    workbench_type(builder, PANE_ENTRY, "troops", "Yeomen");
    workbench_press(builder, PANE_ENTRY, "arm missile");
    workbench_press(builder, PANE_ENTRY, "class elite");
    const Entry *yeomen = entry_at(builder, 4);
    assert_string_equal(yeomen->type->name, "Yeomen");
    assert_true(yeomen->type->grade == GRADE_ELITE && yeomen->figures == 4 && yeomen->card == 4);
    for (uint64_t seed = 1; seed <= 3; seed++) {
        workbench_play(builder, &DUX, seed, 600, SCRATCH("game.json").text);
    }
    builder_free(builder);
}

SCRATCH_TEST(whatever_rows_are_answered_the_force_can_be_played)
{
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Random random = random_new(seed, 1);
        Builder *builder = start();
        workbench_fiddle(builder, &random, 40 * (int)seed);
        workbench_play(builder, &DUX, seed, 300, SCRATCH("game.json").text);
        builder_free(builder);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobles_and_groups_are_added_and_counted),
        cmocka_unit_test(a_group_changes_commander_and_outlasts_him),
        cmocka_unit_test(d_for_1_a_group_over_strength_is_a_breach),
        WITH_SCRATCH(custom_troops_and_nobles_on_any_allowed_base_can_be_played),
        WITH_SCRATCH(whatever_rows_are_answered_the_force_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
