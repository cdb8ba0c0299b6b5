/* The army lists, and the force files that choose from them. */
#include "rules/warmaster/army.h"

#include <string.h>

#include "base/text.h"
#include "store/scratch.h"

/* A value to put at a path of a document, and part of what is then said. */
typedef struct {
    const char *path, *value, *complaint;
} Slip;

static Document source_document(const char *folder, const char *id)
{
    Document document;
    Error err;
    expect_success(
        document_read(file_path("%s/%s/%s.json", SOURCE_ROOT, folder, id).text, &document, &err),
        &err);
    return document;
}

static Setup *empty_setup(void)
{
    Setup *setup = setup_new();
    Document data = source_document("assets/rules", "warmaster");
    const Json root = document_root(&data);
    Error err;
    TEXT_COPY(setup->sides[SIDE_FIRST].key, "red");
    TEXT_COPY(setup->sides[SIDE_SECOND].key, "blue");
    expect_success(muster_compile(setup, &root, &err), &err);
    document_free(&data);
    return setup;
}

static Document ready_force(const char *id)
{
    return source_document("scenarios/forces", id);
}

/* The lists are JSON with single quotes. `points` may be NULL. */
static Document own_force(const char *army, const char *points, const char *characters,
                          const char *units)
{
    Document force = ready_force("reikland-host");
    json_edit(force.json, "army", army);
    json_edit(force.json, "points", points);
    json_edit(force.json, "characters", characters);
    json_edit(force.json, "units", units);
    return force;
}

/* Frees the force. */
static bool enlist(Setup *setup, Side side, Document force, Error *err)
{
    const Json root = document_root(&force);
    const bool added = muster_add_force(setup, side, &root, err);
    document_free(&force);
    return added;
}

static Setup *red_setup(Document force)
{
    Setup *setup = empty_setup();
    Error err;
    expect_success(enlist(setup, SIDE_FIRST, force, &err), &err);
    return setup;
}

static State state_of(const Setup *setup)
{
    return (State){.setup = setup};
}

static const Army *red_army(const Setup *setup)
{
    return army_of(state_of(setup), SIDE_FIRST);
}

static const PieceInfo *piece(const Setup *setup, const char *key)
{
    const PieceId id = setup_find_piece(setup, key);
    assert_int_not_equal(id, NO_PIECE);
    return &setup->pieces[id];
}

static const Enlisted *enlisted(const Setup *setup, const char *key)
{
    return enlisted_of(state_of(setup), (PieceId)(piece(setup, key) - setup->pieces));
}

static void expect_refusal(Document force, ErrorCode code, const char *complaint)
{
    Setup *setup = empty_setup();
    Error err;
    assert_false(enlist(setup, SIDE_FIRST, force, &err));
    expect_error(&err, code, complaint);
    setup_free(setup);
}

static void expect_faults(Document force, const char *faults)
{
    Setup *setup = red_setup(force);
    const char *breach = strstr(setup->sides[SIDE_FIRST].summary, ". Breaks its list: ");
    assert_string_equal(red_army(setup)->faults, faults);
    assert_string_equal(breach ? strchr(breach, ':') + 2 : "", faults);
    setup_free(setup);
}

static Document empire(const char *points, const char *units)
{
    return own_force("'Empire'", points, "[{'type': 'General'}]", units);
}

TEST(w_lst_1_w_lst_2_the_ready_armies_are_legal_and_spend_2000_points)
{
    static const struct {
        const char *id, *summary;
        int pieces;
    } READY[] = {
        {"reikland-host", "Empire, 2,000 points: 22 units, 6 characters", 70},
        {"ironjaw-horde", "Orcs, 2,000 points: 22 units, 6 characters", 70},
        {"dawnspire-guard", "High Elves, 2,000 points: 18 units, 5 characters", 57},
    };
    for (int i = 0; i < COUNT_OF(READY); i++) {
        Setup *setup = red_setup(ready_force(READY[i].id));
        assert_string_equal(setup->sides[SIDE_FIRST].summary, READY[i].summary);
        assert_string_equal(red_army(setup)->faults, "");
        assert_int_equal(red_army(setup)->points, 2000);
        assert_int_equal(setup->piece_count, READY[i].pieces);
        setup_free(setup);
    }
}

TEST(w_bas_1_characters_come_first_and_then_each_units_stands)
{
    Setup *setup = red_setup(ready_force("ironjaw-horde"));
    const State state = state_of(setup);
    Error err;
    expect_success(enlist(setup, SIDE_SECOND, ready_force("reikland-host"), &err), &err);
    const Army *blue = army_of(state, SIDE_SECOND);
    assert_int_equal(red_army(setup)->last, 70);
    assert_int_equal(blue->first, 71);
    assert_int_equal(blue->last, 140);
    assert_int_equal(blue->general, setup_find_piece(setup, "bc1"));
    assert_true(is_character(state, blue->general));
    assert_int_equal(piece(setup, "bc6")->unit, 0);
    assert_int_equal(piece(setup, "bc6")->footprint.width, CHARACTER_BASE);
    assert_int_equal(piece(setup, "bc6")->footprint.depth, 0);

    assert_int_equal(setup_find_piece(setup, "b1"), 77);
    assert_int_equal(setup_find_piece(setup, "b1c"), 79);
    assert_int_equal(unit_of(state, 79), 77);
    assert_int_equal(piece(setup, "b3c")->unit, 3);
    assert_int_equal(piece(setup, "b3c")->side, SIDE_SECOND);
    assert_int_equal(piece(setup, "b3c")->footprint.width, 4 * LENGTH_CM);
    assert_int_equal(piece(setup, "b3c")->footprint.depth, 2 * LENGTH_CM);
    assert_int_equal(piece(setup, "b14")->footprint.width, 2 * LENGTH_CM);
    assert_int_equal(piece(setup, "b14")->footprint.depth, 4 * LENGTH_CM);
    assert_int_equal(setup_find_piece(setup, "b22c"), NO_PIECE);
    setup_free(setup);
}

TEST(only_namesakes_are_numbered)
{
    Setup *setup = red_setup(
        own_force("'empire'", NULL,
                  "[{'type': 'hero'}, {'type': 'General'}, {'type': 'Hero', 'name': 'Ada'}, "
                  "{'type': 'Hero'}]",
                  "[{'type': 'Knights', 'count': 2}, {'type': 'steam-tank'}, {'type': 'Knights'},"
                  " {'type': 'Knights', 'name': 'Guard', 'count': 2}]"));
    static const char *const NAMES[][2] = {
        {"rc1", "Hero 1"},    {"rc2", "General"},   {"rc3", "Ada"},
        {"rc4", "Hero 2"},    {"r1", "Knights 1"},  {"r2c", "Knights 2"},
        {"r3", "Steam Tank"}, {"r4b", "Knights 3"}, {"r6c", "Guard 2"}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        assert_string_equal(piece(setup, NAMES[i][0])->name, NAMES[i][1]);
    }
    assert_int_equal(red_army(setup)->general, 2);
    setup_free(setup);
}

TEST(w_arm_4_skirmishers_are_a_fourth_stand)
{
    Setup *setup = red_setup(empire(NULL, "[{'type': 'Halberdiers', 'skirmishers': true},"
                                          " {'type': 'Halberdiers', 'skirmishers': false}]"));
    assert_int_equal(enlisted(setup, "r1d")->stand_count, 4);
    assert_int_equal(enlisted(setup, "r1d")->points, 65);
    assert_int_equal(enlisted(setup, "r1d")->skirmishers->attacks, 4);
    assert_string_equal(piece(setup, "r1c")->icon, "halberd");
    assert_string_equal(piece(setup, "r1d")->icon, "pistol");
    assert_int_equal(enlisted(setup, "r2")->stand_count, 3);
    assert_int_equal(red_army(setup)->unit_count, 2);
    setup_free(setup);
}

TEST(w_mov_1_w_chr_1_w_sho_2_paces_and_ranges_go_by_kind_unless_listed)
{
    static const struct {
        const char *key;
        int pace, range;
    } LENGTHS[] = {{"rc1", 60, 30}, {"r1", 20, 30},  {"r2", 30, 15}, {"r3", 10, 60},
                   {"r4", 20, 30},  {"b1", 100, 20}, {"b2", 30, 30}};
    Setup *setup = red_setup(empire(NULL, "[{'type': 'Crossbowmen'}, {'type': 'Pistoliers'},"
                                          " {'type': 'Cannon'}, {'type': 'Steam Tank'}]"));
    assert_true(enlist(setup, SIDE_SECOND,
                       own_force("'High Elves'", NULL, "[{'type': 'General', 'mount': 'Dragon'}]",
                                 "[{'type': 'Dragon Rider'}, {'type': 'Chariots'}]"),
                       NULL));
    for (int i = 0; i < COUNT_OF(LENGTHS); i++) {
        const Profile *profile = enlisted(setup, LENGTHS[i].key)->profile;
        assert_int_equal(profile->pace, LENGTHS[i].pace * LENGTH_CM);
        assert_int_equal(profile->range, LENGTHS[i].range * LENGTH_CM);
    }
    assert_int_equal(enlisted(setup, "r3")->profile->engine, ENGINE_CANNON);
    assert_int_equal(enlisted(setup, "b1")->profile->hurt.shots, 2);
    assert_int_equal(enlisted(setup, "bc1")->mount->range, 20 * LENGTH_CM);
    assert_int_equal(enlisted(setup, "bc1")->points, 280);
    assert_true(has_quirk(state_of(setup), setup_find_piece(setup, "bc1"), QUIRK_TERROR));
    setup_free(setup);
}

TEST(w_spl_1_to_12_each_army_has_four_spells)
{
    Setup *setup = empty_setup();
    const Lists *lists = &muster_of(state_of(setup))->lists;
    static const int ROLLS[] = {5, 5, 4, 2, 6, 5, 5, 4, 6, 5, 4, 5};
    for (int i = 0; i < COUNT_OF(ROLLS); i++) {
        char rule[RULE_ID_SIZE];
        TEXT_FORMAT(rule, "W-SPL-%d", i + 1);
        assert_int_equal(lists->armies[i / 4].spell_count, 4);
        assert_string_equal(lists->armies[i / 4].spells[i % 4].rule, rule);
        assert_int_equal(lists->armies[i / 4].spells[i % 4].roll, ROLLS[i]);
    }
    const Sorcery *foot = &lists->armies[1].spells[0], *hail = &lists->armies[2].spells[3];
    assert_int_equal(foot->range, 50 * LENGTH_CM);
    assert_int_equal(foot->shots, 6);
    assert_true(foot->no_drive_back && !foot->needs_sight && !foot->no_saves);
    assert_true(!hail->no_drive_back && hail->needs_sight && hail->no_saves);
    setup_free(setup);
}

TEST(w_mag_3_a_banner_is_priced_by_its_bearer)
{
    static const struct {
        const char *army, *type, *item;
        int price;
    } PRICES[] = {
        {"'Orcs'", "Orc Warriors", "Banner of Fortitude", 30},
        {"'Orcs'", "Black Orcs", "Banner of Fortitude", 50},
        {"'Orcs'", "Black Orcs", "Battle Banner", 30},
        {"'Orcs'", "Goblins", "Banner of Shielding", 15},
        {"'Orcs'", "Wolf Chariots", "Banner of Shielding", 15},
        {"'Orcs'", "Black Orcs", "Banner of Shielding", 30},
        {"'Empire'", "Knights", "Banner of Shielding", 50},
        {"'Empire'", "Halberdiers", "Banner of Steadfastness", 10},
        {"'Empire'", "Pistoliers", "Banner of Steadfastness", 15},
        {"'Empire'", "Knights", "Banner of Steadfastness", 20},
        {"'Empire'", "Knights", "sword-of-fate", 5},
    };
    for (int i = 0; i < COUNT_OF(PRICES); i++) {
        const bool orcs = text_equal(PRICES[i].army, "'Orcs'");
        char units[LINE_SIZE];
        TEXT_FORMAT(units, "[{'type': '%s', 'item': '%s'}]", PRICES[i].type, PRICES[i].item);
        Setup *setup = red_setup(
            own_force(PRICES[i].army, NULL,
                      orcs ? "[{'type': 'Orc General'}]" : "[{'type': 'General'}]", units));
        const Enlisted *unit = enlisted(setup, "r1");
        assert_int_equal(unit->points - unit->profile->points, PRICES[i].price);
        setup_free(setup);
    }
}

TEST(w_arm_1_w_arm_4_w_mag_3_an_army_that_cannot_be_played_is_refused)
{
    static const Slip SLIPS[] = {
        {"characters/0", NULL, "characters: An army needs a General (W-ARM-1)"},
        {"characters/1/type", "'General'", "characters[1]: An army has only one General"},
        {"characters/0/count", "2", "only one General"},
        {"army", "'Empyre'", "Did you mean \"Empire\""},
        {"units/0/type", "'Halberdier'", "Did you mean \"Halberdiers\""},
        {"units/0/type", "'Hero'", "units[0].type: There is no Empire unit \"Hero\""},
        {"units/0/type", "'Skirmishers'", "no Empire unit"},
        {"characters/1/type", "'Griffon'", "no Empire character"},
        {"characters/1/mount", "'Griffin'", "Did you mean \"Griffon\""},
        {"characters/1/mount", "'Dragon'", "no Empire mount"},
        {"characters/1/mount", "'War Altar'", "Only a Wizard may ride"},
        {"units/0/mount", "'Griffon'", "no key \"mount\""},
        {"characters/1/item", "'Sword of Mihgt'", "Did you mean \"Sword of Might\""},
        {"characters/1/item", "'Battle Banner'", "Only infantry, cavalry or chariots may"},
        {"characters/1/item", "'Crown of Command'", "Only the General may"},
        {"characters/0/item", "'Ring of Magic'", "Only a Wizard may take"},
        {"units/2/item", "'Orb of Majesty'", "Only the General may"},
        {"units/5/item", "'Sword of Fate'", "Only a character, infantry"},
        {"units/5/item", "'Battle Banner'", "Only infantry"},
        {"units/0/item", "'Battle Banner'", "units[0]: An army may have only one Battle Banner"},
        {"units/2/skirmishers", "true", "Flagellants cannot take skirmishers (W-ARM-4)"},
        {"units/3/skirmishers", "true", "Knights cannot take skirmishers"},
        {"units/0/count", "0", "count: This must be from 1"},
        {"units/0/name", "' '", "cannot be empty"},
        {"units", "[]", "units: This needs at least 1"},
    };
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Document force = ready_force("reikland-host");
        json_edit(force.json, SLIPS[i].path, SLIPS[i].value);
        expect_refusal(force, ERR_BAD_INPUT, SLIPS[i].complaint);
    }
    expect_refusal(own_force("'Orcs'", NULL, "[{'type': 'Orc General'}]",
                             "[{'type': 'Goblins', 'skirmishers': true}]"),
                   ERR_BAD_INPUT, "The Orcs list has no skirmishers");
}

TEST(w_mag_3_an_item_is_unique_in_an_army_but_not_in_a_game)
{
    expect_refusal(own_force("'Empire'", NULL, "[{'type': 'General', 'item': 'Sword of Fate'}]",
                             "[{'type': 'Knights', 'item': 'Sword of Fate'}]"),
                   ERR_BAD_INPUT, "only one Sword of Fate (W-MAG-3)");
    Setup *setup = red_setup(ready_force("dawnspire-guard"));
    assert_true(enlist(setup, SIDE_SECOND, ready_force("dawnspire-guard"), NULL));
    assert_int_equal(enlisted(setup, "bc1")->charm, CHARM_ORB);
    setup_free(setup);
}

TEST(too_many_pieces_are_refused_with_the_limit)
{
    static const char *const MOST = "[{'type': 'Halberdiers', 'count': 60, 'skirmishers': true}]";
    expect_refusal(empire(NULL, "[{'type': 'Knights', 'count': 60}, {'type': 'Cannon'}]"),
                   ERR_LIMIT, "units[1]: An army holds at most 60 units");
    expect_refusal(
        own_force("'Empire'", NULL, "[{'type': 'General'}, {'type': 'Hero', 'count': 24}]", MOST),
        ERR_LIMIT, "at most 24 characters");
    Setup *setup = red_setup(empire(NULL, MOST));
    Error err;
    assert_false(enlist(setup, SIDE_SECOND, empire(NULL, MOST), &err));
    expect_error(&err, ERR_LIMIT, "at most 383 pieces");
    setup_free(setup);
}

TEST(w_arm_1_an_army_past_a_limit_of_its_list_plays_and_is_told_so)
{
    static const Slip SLIPS[] = {
        {"units/0/skirmishers", "true", "160 points over 2,000"},
        {"points", "2999", ""},
        {"points", "3000", "Crossbowmen: 4, at least 6"},
        {"points", "1999",
         "1 point over 1,999; Cannon: 2, at most 1; Hero: 3, at most 2; "
         "Wizard: 2, at most 1"},
        {"units/0/count", "4", ""},
        {"units/0/count", "3", "Halberdiers: 3, at least 4"},
        {"characters/1/type", "'Wizard'", "Wizard: 3, at most 2"},
    };
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Document force = ready_force("reikland-host");
        json_edit(force.json, SLIPS[i].path, SLIPS[i].value);
        expect_faults(force, SLIPS[i].complaint);
    }
    expect_faults(
        own_force("'Empire'", "2000",
                  "[{'type': 'General'}, {'type': 'Hero', 'count': 3, 'mount': 'Griffon'},"
                  " {'type': 'Wizard', 'count': 2, 'mount': 'War Altar'}]",
                  "[{'type': 'Halberdiers', 'count': 4}, {'type': 'Crossbowmen', 'count': 4}]"),
        "Griffon: 3, at most 2; War Altar: 2, at most 1");
}

TEST(w_arm_1_under_1000_points_there_are_maxima_but_no_minima)
{
    expect_faults(empire("999", "[{'type': 'Cannon'}]"), "");
    expect_faults(empire("999", "[{'type': 'Cannon', 'count': 2}]"), "Cannon: 2, at most 1");
}

TEST(w_arm_1_with_no_size_agreed_the_points_spent_round_up_to_50)
{
    /* With the General, 950 points and then 955. */
    expect_faults(empire(NULL, "[{'type': 'Crossbowmen', 'count': 15}]"), "");
    expect_faults(own_force("'Empire'", NULL, "[{'type': 'General', 'item': 'Sword of Fate'}]",
                            "[{'type': 'Crossbowmen', 'count': 15}]"),
                  "Halberdiers: 0, at least 2");
}

TEST(w_arm_2_one_unit_of_handgunners_a_thousand_counts_as_crossbowmen)
{
    expect_faults(empire("1000", "[{'type': 'Halberdiers', 'count': 2}, {'type': 'Crossbowmen'},"
                                 " {'type': 'Handgunners'}]"),
                  "");
    expect_faults(
        empire("1000",
               "[{'type': 'Halberdiers', 'count': 2}, {'type': 'Handgunners', 'count': 2}]"),
        "Crossbowmen: 1, at least 2");
}

TEST(faults_that_do_not_fit_the_summary_are_counted)
{
    Setup *setup = red_setup(
        empire("1000", "[{'type': 'Flagellants', 'count': 5}, {'type': 'Pistoliers', 'count': 5},"
                       " {'type': 'Cannon', 'count': 5}, {'type': 'Steam Tank', 'count': 5}]"));
    assert_non_null(strstr(setup->sides[SIDE_FIRST].summary, "Flagellants: 5, at most 1; 3 more"));
    assert_non_null(strstr(red_army(setup)->faults, "Steam Tank: 5, at most 1"));
    setup_free(setup);
}

TEST(a_slip_in_the_rule_data_is_named)
{
    static const Slip SLIPS[] = {
        {"armies/0/profiles/0/hits", NULL, "profiles[0].hits: This is missing"},
        {"armies/0/profiles/0/stands", "5", "stands: This must be from 1 to 4"},
        {"armies/0/profiles/0/most", "1", "most: This must be from 2"},
        {"armies/0/profiles/0/quirks", "['terrer']", "Did you mean \"terror\""},
        {"armies/0/profiles/1/counts_as", "'Crossbowman'", "Did you mean \"Crossbowmen\""},
        {"armies/0/profiles/1/name", "'halberdiers'", "is here twice"},
        {"armies/0/profiles/9/pace", NULL, "pace: This is missing"},
        {"armies/0/profiles/10", NULL, "A list needs a general"},
        {"armies/0/profiles/11/command", "11", "command: This must be from 0 to 10"},
        {"armies/1/profiles/8/hurt/from_hits", "8", "from_hits: This must be from 1 to 7"},
        {"armies/1/name", "'Empire'", "is here twice"},
        {"armies/0/spells/0/shots", NULL, "shots: This is missing"},
        {"armies/0/spells/0/key", "'Ball of Flame'", "only small letters"},
        {"armies/0/spells/1/key", "'ball-of-flame'", "is here twice"},
        {"items/orb", NULL, "items.orb: This is missing"},
        {"items/shielding/points_by_armour", "{'7+': 5}", "no key \"7+\""},
    };
    for (int i = 0; i < COUNT_OF(SLIPS); i++) {
        Setup *setup = setup_new();
        Document data = source_document("assets/rules", "warmaster");
        const Json root = document_root(&data);
        Error err;
        json_edit(data.json, SLIPS[i].path, SLIPS[i].value);
        assert_false(muster_compile(setup, &root, &err));
        expect_error(&err, ERR_BAD_INPUT, SLIPS[i].complaint);
        document_free(&data);
        setup_free(setup);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_lst_1_w_lst_2_the_ready_armies_are_legal_and_spend_2000_points),
        cmocka_unit_test(w_bas_1_characters_come_first_and_then_each_units_stands),
        cmocka_unit_test(only_namesakes_are_numbered),
        cmocka_unit_test(w_arm_4_skirmishers_are_a_fourth_stand),
        cmocka_unit_test(w_mov_1_w_chr_1_w_sho_2_paces_and_ranges_go_by_kind_unless_listed),
        cmocka_unit_test(w_spl_1_to_12_each_army_has_four_spells),
        cmocka_unit_test(w_mag_3_a_banner_is_priced_by_its_bearer),
        cmocka_unit_test(w_arm_1_w_arm_4_w_mag_3_an_army_that_cannot_be_played_is_refused),
        cmocka_unit_test(w_mag_3_an_item_is_unique_in_an_army_but_not_in_a_game),
        cmocka_unit_test(too_many_pieces_are_refused_with_the_limit),
        cmocka_unit_test(w_arm_1_an_army_past_a_limit_of_its_list_plays_and_is_told_so),
        cmocka_unit_test(w_arm_1_under_1000_points_there_are_maxima_but_no_minima),
        cmocka_unit_test(w_arm_1_with_no_size_agreed_the_points_spent_round_up_to_50),
        cmocka_unit_test(w_arm_2_one_unit_of_handgunners_a_thousand_counts_as_crossbowmen),
        cmocka_unit_test(faults_that_do_not_fit_the_summary_are_counted),
        cmocka_unit_test(a_slip_in_the_rule_data_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
