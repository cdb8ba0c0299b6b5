/* Warmaster links, selector text, typed lists and army definitions. */
#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_edit.h"
#include "base/memory.h"
#include "base/text.h"
#include "import/warmaster/warmaster.h"

#define RULE "--------------------------------\n"
#define LINK "https://example.org/#/?"

static const char MOLES[] =
    "{\"name\": \"Moles\", \"version\": \"Burrow Book\", \"units\": {"
    "\"Diggers\": {\"order\": 0, \"type\": \"Infantry\", \"attack\": \"2/1\", \"range\": \"15cm\", "
    "\"hits\": 3, \"armour\": \"6+\", \"size\": 3, \"points\": 35, \"min\": 2, \"specialRules\": "
    "[\"Blind\"]},"
    "\"Tunnel\": {\"order\": 1, \"type\": \"Scenery\", \"points\": 5},"
    "\"Pick and Shovel\": {\"order\": 2, \"type\": \"Infantry\", \"attack\": \"2D6\", \"hits\": "
    "\"4\", \"size\": 3, \"points\": \"70\"},"
    "\"Worms\": {\"order\": 3, \"type\": \"Infantry\", \"attack\": 1, \"hits\": 3, \"size\": "
    "\"+1\", \"points\": 25, \"augendUnits\": [\"Pick and Shovel\"]},"
    "\"Velvet King\": {\"order\": 4, \"type\": \"General\", \"attack\": \"+2\", \"command\": 8, "
    "\"points\": 95, \"upgrades\": [\"Badger\"]},"
    "\"Mole Seer\": {\"order\": 5, \"type\": \"Wizard\", \"attack\": \"+0\", \"command\": 7, "
    "\"points\": 45}},"
    "\"upgrades\": {\"Lamp\": {\"order\": 0, \"type\": \"Special\", \"points\": \"+5\"},"
    "\"Badger\": {\"order\": 1, \"type\": \"Monstrous Mount\", \"attack\": \"+2\", \"points\": "
    "\"+60\"}},"
    "\"armyRules\": [\"**Underground**\", \"\", \"PROSE\"], \"specialRules\": {\"Blind\": "
    "{\"text\": [\"PROSE\"]}},"
    "\"spells\": [{\"name\": \"Teleport\", \"text\": [\"PROSE\"]}, {\"name\": \"Molehill\", "
    "\"text\": [\"PROSE\"]}]}";

typedef struct {
    SideInfo info;
    char warnings[4096];
    char json[4096]; /* its start, with no spaces between values */
    Error err;
} Outcome;

static void take_down(const Import *import, Outcome *outcome)
{
    char *json = cJSON_PrintUnformatted(import->document.json);
    TEXT_COPY(outcome->json, json);
    cJSON_free(json);
    for (int i = 0; i < import->warning_count; i++) {
        TEXT_APPEND(outcome->warnings, "%s\n", import->warnings[i].text);
    }
}

/* `armies` is the folder of imported lists. Whatever is read must compile. */
static Outcome read_with(const char *armies, const char *army, const char *text)
{
    Library library = source_library();
    library.own_armies = file_path("%s", armies);
    Outcome outcome = {0};
    Import import = {0};
    Document rules = {0};
    if (warmaster_import_text((Original){&library, "list", army}, text, &import, &outcome.err)) {
        expect_success(library_rule_data(&library, document_system(&import.document, NULL), &rules,
                                         &outcome.err) &&
                           force_describe(&import.document, &rules, &outcome.info, &outcome.err),
                       &outcome.err);
        take_down(&import, &outcome);
    }
    document_free(&rules);
    import_free(&import);
    return outcome;
}

static Outcome read_list(const char *text)
{
    return read_with("", NULL, text);
}

/* Changes `path` in the Moles' definition, unless it is NULL, and keeps the list in `armies`. */
static Outcome define(const char *armies, const char *path, const char *value)
{
    Library library = source_library();
    library.own_armies = file_path("%s", armies);
    cJSON *json = cJSON_Parse(MOLES);
    if (path) {
        json_edit(json, path, value);
    }
    const Json root = json_root(json, "");
    Outcome outcome = {0};
    Import import = {0};
    if (warmaster_import_definition((Original){&library, "moles", NULL}, &root, &import,
                                    &outcome.err) &&
        library_check_army(&import.document, outcome.info.summary, LINE_SIZE, &outcome.err)) {
        assert_true(
            document_write(import.document.json, file_path("%s/a.json", armies).text, NULL));
        take_down(&import, &outcome);
    }
    import_free(&import);
    cJSON_Delete(json);
    return outcome;
}

static void expect_part(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}

static void expect_refusal(const char *text, ErrorCode code, const char *part)
{
    const Outcome outcome = read_list(text);
    expect_error(&outcome.err, code, part);
}

TEST(w_fmt_1_2_4_one_army_reads_the_same_however_it_is_written)
{
    static const char *const TEXTS[] = {
        LINK "0=4&10=1&11=2&11-0=1&11-SwM=1&jsonPath=warmaster-revolution%2Fempire&label=Mine&"
             "printItems=",
        " <" LINK "label=Mine&amp;11-SwM=1&amp;11-0=1&amp;11=2&amp;10=1&amp;0=4&amp;3=0&amp;list="
        "json/warmaster-revolution/empire.json>\r\n",
        "Mine\nEmpire, 555 points\nWarmaster Revolution\n" RULE
        "180 - 4 Halberdiers\n125 - 1 General\n250 - 2 Hero\n    - 1 Griffon (80)\n    - 1 Sword "
        "of Might (10)\n" RULE "555 - 4/2\n",
        "Mine\n\nGeneral\nHero on Griffon, sword of might\nHero\n4 units of Halberdiers",
        "\r\n  Mine \r\n\r\n  GENERAL \r\n1x  hero (griffon) (Sword of Might)\r\n1 x "
        "Heroes\r\n4\thalberdier\r\n",
        "# Mine\rCharacters:\r• Général – 125 pts\r* He\xCC\x81ro riding a Griffon with the Sword "
        "of Might [170]\r- Hero 80\rUnits\r- Halberdiers ×4 = 180 points\rTotal: 555",
        "Mine\nEmpire\n1. General\n2. Hero\n   - Griffon\n   - Sword of Might\n3. Hero\n4. four "
        "Empire Halberdiers",
        "Mine\nGeneral, 2 Heroes, one on a Griffon, 1 Sword of Might, 4\xC2\xA0Halberdiers."};
    const Outcome first = read_list(TEXTS[0]);
    assert_string_equal(first.info.force, "Mine");
    assert_string_equal(first.info.summary, "Empire, 555 points: 4 units, 3 characters");
    expect_part(first.json,
                "{\"type\":\"Hero\",\"mount\":\"Griffon\",\"item\":\"Sword of Might\"}");
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        const Outcome outcome = read_list(TEXTS[i]);
        assert_string_equal(outcome.err.message, "");
        assert_string_equal(outcome.warnings, "");
        assert_string_equal(outcome.json, first.json);
    }
}

TEST(a_short_name_is_taken_for_the_first_that_fits_with_a_warning)
{
    const Outcome outcome =
        read_list("Da Boyz, 2,000 points\nGeneral\n2x Heroes\n12 units of Orc Warriors\nHero on "
                  "Wyvern, sword of might\n4 goblins\n2 chariots");
    assert_string_equal(outcome.info.summary, "Orcs, 1,415 points: 18 units, 4 characters");
    expect_part(outcome.json, "\"points\":2000");
    expect_part(outcome.warnings,
                "Line 3: \"Heroes\" is taken for Orc Hero, but could be Goblin Hero.");
}

TEST(its_place_tells_a_mount_from_a_unit_of_the_same_name)
{
    const Outcome outcome =
        read_list("General on Giant Eagle\nGiant Eagle\nHero, chariot\n2 chariots\nspearman");
    assert_string_equal(outcome.info.summary, "High Elves, 610 points: 4 units, 2 characters");
}

TEST(what_is_left_out_is_a_warning_and_a_note)
{
    const Outcome outcome =
        read_list("General (lucky hat)\n2 Knigts on Griffon\nCannon, Battle Banner\nKnights, sword "
                  "of fate\nHero, sword of fate\nTotal 900 pts");
    expect_part(outcome.warnings, "Line 1: \"lucky hat\" is not in the Empire list");
    expect_part(outcome.warnings, "Line 2: \"2 Knigts\" is not in the Empire list, and is left "
                                  "out. Did you mean \"Knights\"?");
    expect_part(outcome.warnings, "Line 2: Griffon has no unit or character to go with");
    expect_part(outcome.warnings, "Line 3: Cannon cannot take Battle Banner (W-MAG-3)");
    expect_part(outcome.warnings, "Line 5: Hero cannot take Sword of Fate (W-MAG-3)");
    expect_part(outcome.warnings, "its total as 900 points, but comes to 405");
    expect_part(outcome.json, "{\"type\":\"General\",\"notes\":[\"\\\"lucky hat");
    expect_part(outcome.json, "],\"notes\":[\"\\\"2 Knigts");
}

TEST(w_fmt_1_a_link_has_handgunners_skirmishers_and_strangers)
{
    const Outcome outcome = read_list(
        "Look:\n" LINK "2=2&2-2=1&4=1&10=1&10-Zz=1&44=1&jsonPath=warmaster-armies%2Fempire\n&5=2");
    assert_string_equal(outcome.info.summary, "Empire, 265 points: 2 units, 1 character");
    expect_part(outcome.json,
                "{\"type\":\"Handgunners\",\"skirmishers\":true},{\"type\":\"Crossbowmen\"}");
    expect_part(outcome.warnings, "upgrade #Zz");
    expect_part(outcome.warnings, "entry #44");
    expect_part(outcome.warnings, "before the link: Look:");
    expect_part(outcome.warnings, "after the link: &5=2");
    expect_part(outcome.warnings, "prices of Warmaster Revolution");
}

TEST(the_army_is_asked_for_when_the_names_do_not_settle_it)
{
    static const char VAGUE[] = "General\nWizard\nChariots\nKnights";
    expect_refusal("General\nWizard", ERR_BAD_INPUT,
                   "list: These names fit more than one army: Empire, High Elves. Put the army's "
                   "name on a line of its own");
    assert_string_equal(read_with("", "high elf", VAGUE).info.force, "High Elves");
    assert_string_equal(read_list("General\nWizard\nChariots\nKnights\nempire").info.force,
                        "Empire");
    expect_part(read_with("", "Gnomes", VAGUE).err.message, "There is no army \"Gnomes\".");
    expect_part(read_with("", "Orcs", "Empire\nGeneral\nKnights").err.message,
                "its army is Empire, not Orcs");
    expect_refusal("General\n2 Cannon\n2 Rangers\n3 Miners", ERR_BAD_INPUT,
                   "Too many of these names");
}

TEST(a_list_that_cannot_be_an_army_is_refused_with_the_cause)
{
    expect_refusal("", ERR_BAD_INPUT, "This is not an army list");
    expect_refusal("Dear Bob,\nsee you on Sunday at 3?\n", ERR_BAD_INPUT,
                   "This is not an army list");
    expect_refusal("Generl\n2 Knights", ERR_BAD_INPUT,
                   "has no General. Add a line for one (W-ARM-1). Line 1: \"Generl\"");
    expect_refusal("General\nKnights\nGeneral", ERR_BAD_INPUT,
                   "line 3: An army has only one General");
    expect_refusal(LINK "0=x&jsonPath=a%2Fempire", ERR_BAD_INPUT,
                   "line 1: In the link, \"0=x\" needs a count");
    expect_refusal(LINK "0=1&11-0=1&jsonPath=a%2Fempire", ERR_BAD_INPUT, "no entry 11");
    expect_refusal(LINK "0=1&jsonPath=a%2Fgnomes", ERR_BAD_INPUT, "import its definition file");
    expect_refusal("Gnomes, 10 points\n" RULE "10 - 1 Gnome\n", ERR_BAD_INPUT,
                   "line 1: There is no army \"Gnomes\"");
}

static void expect_too_much(const char *piece, int times, const char *part)
{
    char *text = memory_zeroed(strlen(piece) * (size_t)times + 1, 1);
    for (size_t at = 0; at < strlen(piece) * (size_t)times; at++) {
        text[at] = piece[at % strlen(piece)];
    }
    expect_refusal(text, ERR_LIMIT, part);
    free(text);
}

TEST(limits_are_stated)
{
    expect_part(read_list("General\n60 Knights").info.summary, "60 units");
    expect_refusal("General\n61 Knights", ERR_LIMIT, "line 2: An army holds at most 60 units");
    expect_refusal("General\n99999999999999999999 Knights", ERR_LIMIT, "at most 60 units");
    expect_too_much("a", 65537, "65536 bytes");
    expect_too_much("a", 1001, "line 1: This is too long for a line");
    expect_too_much("\n", 1001, "1000 lines");
    expect_too_much("Knights\n", 301, "line 301: This is too long");
    expect_too_much("a,", 41, "at most 40 things");
}

TEST(scrambled_text_is_read_into_a_sound_force_or_refused)
{
    static const char *const PIECES[] = {"\n",        "\n",          "\nKnights",
                                         "\nHero",    "Halberdiers", "Skirmishers",
                                         " on ",      "Griffon",     "Handgunners",
                                         "War Altar", "(",           ")",
                                         ", ",        "2 ",          "0 ",
                                         " x",        "3",           " pts",
                                         " - ",       "é",           "sword of might",
                                         RULE,        "one ",        "%",
                                         "&",         "11-0=1",      "?list=empire&10=1&0=1&"};
    Random random = random_new(1, 1);
    int read = 0;
    for (int round = 0; round < 400; round++) {
        char text[PARAGRAPH_SIZE] = "General\nCannon\n";
        for (int i = 0; i < 16; i++) {
            TEXT_APPEND(text, "%s", PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        const Outcome outcome = read_list(text);
        assert_true(outcome.info.summary[0] || strncmp(outcome.err.message, "list: ", 6) == 0);
        read += outcome.info.summary[0] != 0;
    }
    assert_in_range(read, 200, 399);
}

SCRATCH_TEST(w_fmt_3_a_definition_keeps_numbers_and_names_but_no_prose)
{
    const Outcome outcome = define(*fixture, NULL, NULL);
    assert_string_equal(outcome.info.summary, "army list \"Moles\", 6 profiles");
    expect_part(outcome.json, "\"attacks\":2,\"shots\":1,\"hits\":3,\"armour\":6,\"stands\":3,"
                              "\"points\":35,\"range\":15,\"least\":2");
    expect_part(outcome.json, "\"key\":\"teleport\"");
    assert_null(strstr(outcome.json, "PROSE"));
    assert_string_equal(outcome.warnings, "Moles: not enforced: the entry Tunnel.\n"
                                          "Moles: not enforced: the upgrade Lamp.\n"
                                          "Moles: not enforced: the spell Molehill.\n"
                                          "Moles: not enforced: the army rule Underground.\n"
                                          "Diggers: not enforced: the special rule Blind.\n"
                                          "Pick and Shovel: not enforced: attacks 2D6.\n");
}

SCRATCH_TEST(once_defined_an_army_is_known_to_links_and_typed_lists)
{
    define(*fixture, NULL, NULL);
    const Outcome typed =
        read_with(*fixture, NULL, "2 diggers\nPick and Shovel\nworms\nVelvet on badger\nwizard");
    const Outcome linked =
        read_with(*fixture, NULL, LINK "0=2&2=1&3=1&4=1&4-1=1&5=1&jsonPath=burrow-book%2Fmoles");
    assert_string_equal(typed.info.summary, "Moles, 365 points: 3 units, 2 characters");
    assert_string_equal(linked.json, typed.json);
    expect_part(typed.json, "\"army\":{\"name\":\"Moles\"");
    expect_part(typed.json, "\"the army rule Underground\"]}");
    expect_part(typed.warnings, "so they are with the Pick and Shovel");
    expect_part(typed.warnings, "Diggers: not enforced: the special rule Blind.");
    expect_part(read_with(*fixture, NULL, "King\nSeer on Badger\nDiggers").info.summary,
                "Badger: not for Mole Seer");
}

SCRATCH_TEST(a_definition_does_not_displace_a_ready_army)
{
    expect_part(define(*fixture, "name", "'Empire'").warnings,
                "is called \"Empire (Burrow Book)\"");
    expect_part(
        read_with(*fixture, NULL, LINK "0=1&4=1&jsonPath=burrow-book%2Fempire").info.summary,
        "Empire (Burrow Book), 130");
    expect_part(read_with(*fixture, NULL, "Empire (Burrow Book)\nKing\nDiggers").info.summary,
                "Empire (Burrow Book), 130");
    expect_part(read_with(*fixture, NULL, "Empire\nGeneral\nKnights").info.summary, "Empire, 235");
}

SCRATCH_TEST(a_faulty_definition_is_refused_with_the_place)
{
    expect_part(define(*fixture, "units/Diggers/points", "'many'").err.message,
                "moles: units.Diggers.points: This needs a number.");
    expect_part(define(*fixture, "units/Velvet King", NULL).err.message, "needs a general");
    expect_part(define(*fixture, "units", "[]").err.message, "moles: units:");
    expect_part(define(*fixture, "name", NULL).err.message, "moles: name:");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(w_fmt_1_2_4_one_army_reads_the_same_however_it_is_written),
        cmocka_unit_test(a_short_name_is_taken_for_the_first_that_fits_with_a_warning),
        cmocka_unit_test(its_place_tells_a_mount_from_a_unit_of_the_same_name),
        cmocka_unit_test(what_is_left_out_is_a_warning_and_a_note),
        cmocka_unit_test(w_fmt_1_a_link_has_handgunners_skirmishers_and_strangers),
        cmocka_unit_test(the_army_is_asked_for_when_the_names_do_not_settle_it),
        cmocka_unit_test(a_list_that_cannot_be_an_army_is_refused_with_the_cause),
        cmocka_unit_test(limits_are_stated),
        cmocka_unit_test(scrambled_text_is_read_into_a_sound_force_or_refused),
        WITH_SCRATCH(w_fmt_3_a_definition_keeps_numbers_and_names_but_no_prose),
        WITH_SCRATCH(once_defined_an_army_is_known_to_links_and_typed_lists),
        WITH_SCRATCH(a_definition_does_not_displace_a_ready_army),
        WITH_SCRATCH(a_faulty_definition_is_refused_with_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
