/* What a Mordheim roster's selections become. */
#include <stdlib.h>

#include "import/rosters.h"

static const cJSON *warrior(const Import *import, int index)
{
    return cJSON_GetArrayItem(json_member(import->document.json, "warriors"), index);
}

/* `expected` is unformatted JSON with no quotes, and is empty for a member that is absent. */
static void expect_member(const cJSON *owner, const char *key, const char *expected)
{
    char *printed = cJSON_PrintUnformatted(json_member(owner, key));
    char bare[PARAGRAPH_SIZE] = "";
    for (const char *at = printed; at && *at; at++) {
        if (*at != '"') {
            bare[strlen(bare)] = *at;
        }
    }
    free(printed);
    assert_non_null(owner);
    assert_string_equal(bare, expected);
}

/* It must be a warning, and one of the owner's notes too. */
static void expect_noted(const Import *import, const cJSON *owner, const char *part)
{
    bool warned = false;
    for (int i = 0; i < import->warning_count; i++) {
        warned = warned || strstr(import->warnings[i].text, part);
    }
    const cJSON *notes = json_member(owner, "notes");
    const cJSON *note = notes ? notes->child : NULL;
    while (note && !strstr(note->valuestring, part)) {
        note = note->next;
    }
    if (!warned || !note) {
        fail_msg("no %s has: %s", warned ? "note" : "warning", part);
    }
}

TEST(known_names_give_our_own_warband_and_types)
{
    Import import = imported(ROSTER(
        "Reiklanders (Core)",
        CAPTAIN(COST(60) RULE("Leader") WITH(PICK("Experience", 20, "") PICK("Sword", 1, COST(10))))
            HENCHMEN("Marksmen", 1, COST(25) PROFILE("Marksman", 4, 3, 4, 3, 3, 1, 3, 1, 7))));
    expect_member(import.document.json, "warband", "mercenaries");
    expect_member(import.document.json, "types", "");
    expect_member(import.document.json, "warriors",
                  "[{name:Mercenary Captain,equipment:[sword],type:captain},"
                  "{name:Marksmen,type:marksman}]"); /* Reikland's +1 BS is not added twice */
    assert_int_equal(import.warning_count, 0);
    import_free(&import);
}

TEST(a_stranger_gets_types_of_its_own)
{
    Import import = imported(ROSTER(
        "Skaven of Clan Pestilens",
        HERO("Plague Priest", COST(85) RULE("Chef") PROFILE("Skaven max", 6, 6, 6, 4, 4, 3, 7, 4, 7)
                                  PROFILE("Priest", 5, 5, 4, 4, 4, 1, 5, 1, 7)
                                      WITH(ONE_OF("+1 CC") PICK("Fléau", 1, COST(15.0))))));
    const cJSON *type = json_member(json_member(import.document.json, "types"), "plague-priest");
    expect_member(import.document.json, "warband_name", "Skaven of Clan Pestilens");
    expect_member(type, "rank", "leader");
    expect_member(type, "race", "skaven");
    expect_member(type, "cost", "85");
    expect_member(type, "profile", "[5,4,4,4,4,1,5,1,7]");
    expect_member(warrior(&import, 0), "profile", "[5,5,4,4,4,1,5,1,7]");
    expect_member(warrior(&import, 0), "cost", "100");
    import_free(&import);
}

TEST(old_xml_and_json_name_characteristics_by_id)
{
    const char *const rosters[] = {
        ROSTER(
            "Reiklanders",
            HERO(
                "Captain",
                "<profiles><profile name='X' profileTypeId='" CREATURE_ID "'><characteristics>"
                "<characteristic characteristicId='2a0bcc4c-8266-418f-13d6-a6b44def5e92' "
                "value='2d6'/><characteristic value='4 + 1' characteristicTypeId="
                "'d5aca8ba-0204-b324-b976-c2b536e09924'/></characteristics></profile></profiles>")),
        "{\"roster\": {\"forces\": [{\"catalogueName\": \"Reiklanders\", \"selections\": [{"
        "\"name\": \"Captain\", \"number\": 1, \"categories\": [{\"primary\": true, \"entryId\": "
        "\"1::" HEROES_ID "\"}], \"profiles\": [{\"typeId\": \"" CREATURE_ID "\", "
        "\"characteristics\": [{\"typeId\": \"2a0bcc4c-8266-418f-13d6-a6b44def5e92\", \"$text\": "
        "\"2d6\"}, {\"typeId\": \"d5aca8ba-0204-b324-b976-c2b536e09924\", \"$text\": \"4 + 1\"}]}]"
        "}]}], \"gameSystemId\": \"" MORDHEIM_ID "\"}}"};
    for (int i = 0; i < COUNT_OF(rosters); i++) {
        Import import = imported(rosters[i]);
        expect_member(warrior(&import, 0), "profile", "[7,5,4,3,3,1,4,1,8]");
        expect_noted(&import, warrior(&import, 0),
                     "M is \"2d6\" on the roster, and is played as 7");
        expect_noted(&import, warrior(&import, 0), "BS is \"\"");
        import_free(&import);
    }
}

TEST(gear_is_read_in_either_language)
{
    Import import = imported(ROSTER(
        "Reiklanders",
        CAPTAIN(WITH(PICK(
            "Équipement", 1,
            WITH(ONE_OF("Dague gratuite") ONE_OF("ÉPÉE en ithilmar")
                     PICK("Axe", 1, WITH(ONE_OF("Gromril Weapon") ONE_OF("Dark Venom")))
                         ONE_OF("Brace of Duelling Pistols") ONE_OF("Gromril Armor")
                             ONE_OF("Rope &amp; Hook") ONE_OF("Spear") PICK("Garlic", 2, "")))))));
    const cJSON *captain = warrior(&import, 0);
    expect_member(captain, "equipment",
                  "[dagger,ithilmar-sword,gromril-axe,dark-venom,duelling-pistol,duelling-pistol,"
                  "gromril-armour,rope-and-hook]");
    expect_noted(&import, captain, "\"Spear\" is kept as a note only. \"spear\" is more than");
    expect_noted(&import, captain, "\"Garlic\" (x2) is not enforced");
    assert_int_equal(import.warning_count, 2);
    import_free(&import);
}

TEST(skills_injuries_and_spells_are_enforced_once)
{
    Import import = imported(ROSTER(
        "Undead",
        HERO("Necromancer",
             RULE("Wizard") RULE("Gloomy") PROFILE("Necromancer", 3, 3, 3, 3, 3, 1, 3, 1, 7)
                 WITH(PICK("Skills", 1,
                           WITH(ONE_OF("Tireur d’Élite") ONE_OF("Sorcery") ONE_OF("Juggler")))
                          PICK("Serious Injuries", 1,
                               WITH(PICK("Leg Wound", 1, WITH(ONE_OF("-1 M"))) ONE_OF("Endurci")))
                              PICK("Magic", 1, WITH(PICK("Spell of Doom (9)", 2, "")))))));
    const cJSON *wizard = warrior(&import, 0);
    expect_member(wizard, "skills", "[trick-shooter,sorcery]");
    expect_member(wizard, "injuries", "[leg-wound,hardened]");
    expect_member(wizard, "profile", ""); /* the leg wound takes M from his type's 4 to 3 */
    expect_member(wizard, "spells", "[spell-of-doom,spell-of-doom]");
    expect_noted(&import, wizard, "\"Juggler\"");
    expect_noted(&import, wizard, "The rule \"Gloomy\"");
    import_free(&import);
}

TEST(a_mount_is_not_its_rider)
{
    Import import = imported(ROSTER(
        "Reiklanders", HERO("Captain", PROFILE("Warhorse", 8, 3, 0, 3, 3, 1, 3, 1,
                                               5) PROFILE("Officer", 4, 5, 4, 3, 3, 1, 4, 1, 8)
                                           WITH(PICK("Horse", 1, WITH(ONE_OF("Light Armour")))))));
    const cJSON *captain = warrior(&import, 0);
    expect_member(captain, "profile", "[4,5,4,3,3,1,4,1,8]");
    expect_member(captain, "equipment", "");
    expect_noted(&import, captain, "\"Warhorse\"");
    expect_noted(&import, captain, "\"Light Armour\", of \"Horse\"");
    import_free(&import);
}

TEST(a_group_is_numbered_in_three_ways)
{
    Import import = imported(ROSTER(
        "Undead", HERO("Vampire", "") HENCHMEN("Zombies", 2, COST(30))
                      HENCHMEN("Dire Wolves", 1, WITH(PICK("Dire Wolf", 3, COST(150)))) HENCHMEN(
                          "Grave Guard", 1,
                          WITH(SELECTION("model", "Wight", 2, COST(80)) PICK("Experience", 3, "")
                                   PICK("Sword", 2, COST(20)) ONE_OF("Shield")))));
    expect_member(warrior(&import, 1), "members", "[Zombies 1,Zombies 2]");
    expect_member(warrior(&import, 2), "members", "[Dire Wolves 1,Dire Wolves 2,Dire Wolves 3]");
    expect_member(warrior(&import, 2), "cost", "");
    const cJSON *guard = warrior(&import, 3);
    expect_member(guard, "equipment", "[sword,shield]");
    expect_member(guard, "experience", "3");
    expect_member(guard, "cost", "50");
    expect_noted(&import, guard, "2 of \"Sword\" for 2 warriors is read as 1 each");
    expect_noted(&import, import.document.json, "\"Grave Guard\" is not on our list");
    import_free(&import);
    expect_text_refused(ROSTER("Undead", HERO("Vampire", "") HENCHMEN("Zombies", 30, "")),
                        ERR_LIMIT, "\"Zombies\" takes the warband past the limit of 30");
}

TEST(a_skill_or_a_companion_does_not_number_a_group)
{
    Import import = imported(
        ROSTER("Nuln", HENCHMEN("Pistoliers", 2,
                                PROFILE("Pistolier", 4, 4, 3, 3, 3, 1, 3, 1, 7)
                                    WITH(ONE_OF("Promoted") PICK("Pistolier", 1, RULE("Pistolier"))
                                             ONE_OF("Sword (heirloom)") SELECTION(
                                                 "model", "Wardog", 3,
                                                 PROFILE("Wardog", 6, 4, 0, 4, 3, 1, 4, 1, 5))))));
    assert_null(warrior(&import, 2));
    expect_member(warrior(&import, 1), "name", "Pistoliers 2");
    expect_member(warrior(&import, 1), "skills", "[pistolier]");
    expect_noted(&import, warrior(&import, 1), "companion \"Wardog\" (x3)");
    expect_noted(&import, warrior(&import, 1), "\"Sword (heirloom)\" is played as: Sword");
    import_free(&import);
}

TEST(promoted_henchmen_and_hired_swords_are_heroes)
{
    Import import = imported(ROSTER_OF(
        "Mordheim",
        FORCE("Hired Swords", SELECTION("model", "Ogre", 1,
                                        CATEGORY("71f7-5ee6-ab09-7fd9") RULE("Large Target")
                                            PROFILE("Ogre", 6, 3, 2, 4, 4, 3, 3, 2, 9)))
            FORCE("Reiklanders", HENCHMEN("Warriors", 1, WITH(ONE_OF("Promue") ONE_OF("Dodge")))
                                     HERO("Champion", PROFILE("C", 4, 4, 3, 3, 3, 1, 3, 1, 8)))));
    expect_member(import.document.json, "origin", "reikland");
    expect_member(warrior(&import, 0), "hired", "true");
    expect_member(warrior(&import, 0), "traits", "[large]");
    expect_member(warrior(&import, 1), "rank", "hero");
    expect_member(warrior(&import, 1), "skill_lists", "[speed]");
    expect_noted(&import, import.document.json, "no leader, so Champion leads");
    import_free(&import);
}

TEST(there_is_always_one_leader)
{
    Import two = imported(ROSTER("Reiklanders", CAPTAIN("") CAPTAIN(WITH(PICK("XP", 30, "")))));
    expect_member(warrior(&two, 0), "rank", "hero");
    expect_noted(&two, two.document.json, "several leaders, so Mercenary Captain 2 leads");
    import_free(&two);

    Import none = imported(ROSTER("Reiklanders", HENCHMEN("Warriors", 3, "")));
    expect_member(warrior(&none, 0), "members", "[Warriors 1,Warriors 3]");
    expect_member(warrior(&none, 1), "rank", "leader");
    import_free(&none);
}

#define LONG_NAME "Éléonore-Bénédicte de la Très Vénérable Société des Épéistes Réunis"

TEST(long_and_repeated_names_are_made_to_fit)
{
    Import import = imported(ROSTER(LONG_NAME, HERO(LONG_NAME, "") HENCHMEN(LONG_NAME, 2, "")));
    expect_noted(&import, warrior(&import, 0), LONG_NAME);
    assert_string_not_equal(json_text_or(warrior(&import, 0), "name", ""),
                            json_text_or(warrior(&import, 1), "name", ""));
    import_free(&import);
}

TEST(the_stash_and_the_players_words_are_kept)
{
    Import import = imported(
        ROSTER("Reiklanders",
               PICK("Stash", 1,
                    WITH(PICK("Gold", 12, COST(12)) PICK(
                        "Wyrdstone", 3, ""))) "<selection name='Captain' customName=' Orla "
                                              "'>" CATEGORY(HEROES_ID) "<customNotes>Owes\nmoney</"
                                                                       "customNotes></selection>"));
    expect_member(import.document.json, "gold", "12");
    expect_member(import.document.json, "stash", "[3 x Wyrdstone]");
    expect_member(warrior(&import, 0), "name", "Orla");
    const cJSON *notes = json_member(warrior(&import, 0), "notes");
    assert_string_equal(cJSON_GetStringValue(cJSON_GetArrayItem(notes, 2)), "Owes money");
    import_free(&import);
}

TEST(totals_that_differ_from_ours_are_pointed_out)
{
    Import import =
        imported("<roster gameSystemName='Mordheim'><costs><cost typeId='points' value='61'/><cost "
                 "typeId='wb-rating' value='25'/></costs><forces>" FORCE(
                     "Reiklanders", CAPTAIN(COST(60))) "</forces></roster>");
    expect_noted(&import, import.document.json, "rating of 25, and by M-WB-2 it is 5");
    expect_noted(&import, import.document.json, "61 gold crowns in all, and we count 60");
    import_free(&import);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_names_give_our_own_warband_and_types),
        cmocka_unit_test(a_stranger_gets_types_of_its_own),
        cmocka_unit_test(old_xml_and_json_name_characteristics_by_id),
        cmocka_unit_test(gear_is_read_in_either_language),
        cmocka_unit_test(skills_injuries_and_spells_are_enforced_once),
        cmocka_unit_test(a_mount_is_not_its_rider),
        cmocka_unit_test(a_group_is_numbered_in_three_ways),
        cmocka_unit_test(a_skill_or_a_companion_does_not_number_a_group),
        cmocka_unit_test(promoted_henchmen_and_hired_swords_are_heroes),
        cmocka_unit_test(there_is_always_one_leader),
        cmocka_unit_test(long_and_repeated_names_are_made_to_fit),
        cmocka_unit_test(the_stash_and_the_players_words_are_kept),
        cmocka_unit_test(totals_that_differ_from_ours_are_pointed_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
