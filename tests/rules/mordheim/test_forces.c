/* Force files: what may be carried, what it costs, and how mistakes are reported. */
#include "skirmish.h"

typedef struct {
    bool read;
    SideInfo info;
    Error err;
} Reading;

/* The entries of a force's "warriors", with ' for ". */
static Reading read_force(const char *warriors)
{
    char text[1024];
    TEXT_FORMAT(text,
                "{'format':'sandtable-force','version':1,'system':'mordheim','name':'Band',"
                "'warband':'mercenaries','warriors':[%s]}",
                warriors);
    for (char *letter = text; *letter; letter++) {
        *letter = *letter == '\'' ? '"' : *letter;
    }
    Reading reading = {0};
    Document force;
    Document rule_data;
    assert_true(document_parse(text, "band.json", &force, NULL));
    assert_true(document_read(SOURCE_ROOT "/assets/rules/mordheim.json", &rule_data, NULL));
    reading.read = force_describe(&force, &rule_data, &reading.info, &reading.err);
    document_free(&force);
    document_free(&rule_data);
    return reading;
}

static Reading read_captain(const char *equipment)
{
    char entry[2 * LINE_SIZE];
    TEXT_FORMAT(entry, "{'name':'Hal','type':'captain','equipment':[%s]}", equipment);
    return read_force(entry);
}

static void assert_captain_pays(const char *equipment, int price)
{
    char summary[LINE_SIZE];
    TEXT_FORMAT(summary, "Mercenaries, 1 warrior, %d gold crowns, rating 25", 60 + price);
    const Reading reading = read_captain(equipment);
    assert_string_equal(reading.read ? reading.info.summary : reading.err.message, summary);
}

TEST(m_wpn_m_mis_m_arm_1_prices)
{
    static const struct {
        const char *key;
        int price;
    } prices[] = {
        {"dagger", 0},
        {"club", 3},
        {"mace", 3},
        {"hammer", 3},
        {"staff", 3},
        {"axe", 5},
        {"sword", 10},
        {"spear", 10},
        {"halberd", 10},
        {"morning-star", 15},
        {"flail", 15},
        {"double-handed-weapon", 15},
        {"sigmarite-warhammer", 15},
        {"steel-whip", 10},
        {"fighting-claws", 35},
        {"weeping-blades", 50},
        {"gromril-sword", 40},
        {"ithilmar-sword", 30},
        {"gromril-dagger", 8},
        {"short-bow", 5},
        {"bow", 10},
        {"long-bow", 15},
        {"elf-bow", 35},
        {"crossbow", 25},
        {"sling", 2},
        {"throwing-knives", 15},
        {"throwing-stars", 15},
        {"repeater-crossbow", 40},
        {"crossbow-pistol", 35},
        {"pistol", 15},
        {"duelling-pistol", 25},
        {"warplock-pistol", 35},
        {"handgun", 35},
        {"hunting-rifle", 200},
        {"blunderbuss", 30},
        {"blowpipe", 25},
        {"light-armour", 20},
        {"heavy-armour", 50},
        {"ithilmar-armour", 90},
        {"gromril-armour", 150},
        {"shield", 5},
        {"buckler", 5},
        {"helmet", 10},
    };
    for (int i = 0; i < COUNT_OF(prices); i++) {
        char item[NAME_SIZE];
        TEXT_FORMAT(item, "'%s'", prices[i].key);
        assert_captain_pays(item, prices[i].price);
    }
}

TEST(m_eq_1_a_full_load_is_allowed_and_only_the_first_dagger_is_free)
{
    assert_captain_pays("'dagger','dagger','dagger'", 4);
    assert_captain_pays("'Sword',' Light Armour '", 30);
    assert_captain_pays("'sword','axe','dagger','pistol','pistol','warplock-pistol',"
                        "'warplock-pistol','light-armour','shield','buckler','helmet'",
                        155);
}

TEST(m_eq_1_one_item_too_many_is_refused_by_its_place)
{
    static const char *const cases[][2] = {
        {"'sword','axe','mace'", "equipment[2]"},
        {"'sword','dagger','axe','dagger'", "equipment[3]"},
        {"'bow','bow'", "equipment[1]"},
        {"'bow','sling','pistol'", "equipment[2]"},
        {"'pistol','pistol','pistol'", "equipment[2]"},
        {"'light-armour','heavy-armour'", "equipment[1]"},
        {"'shield','helmet','shield'", "equipment[2]"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Reading reading = read_captain(cases[i][0]);
        assert_false(reading.read);
        assert_says(reading.err.message, cases[i][1]);
        assert_says(reading.err.message, "M-EQ-1");
    }
}

#define CAPTAIN "{'name':'Hal','type':'captain'}"

TEST(m_wb_1_m_core_1_a_mistake_names_the_file_the_place_and_the_cause)
{
    static const char *const cases[][3] = {
        {"{'name':'Hal','type':'champion'}", "warriors:", "exactly one leader"},
        {CAPTAIN "," CAPTAIN, "warriors:", "this has 2"},
        {"{'name':'Hal','type':'captian'}", "warriors[0].type", "captain"},
        {"{'name':' ','type':'captain'}", "warriors[0].name", "empty"},
        {"{'name':'Hal','type':'captain','gear':[]}", "warriors[0]", "gear"},
        {"{'name':'Hal','type':'captain','equipment':['swrod']}", "equipment[0]", "sword"},
        {"{'name':'Hal','type':'captain','equipment':['axe','fist']}", "equipment[1]", "unarmed"},
        {"{'name':'Hal','type':'captain','traits':['frenzied']}", "traits[0]", "frenzy"},
        {"{'name':'Hal','type':'captain','profile':[4,3,3]}", "profile", "9"},
        {"{'name':'Hal','type':'captain','profile':[4,3,3,3,3,0,3,1,7]}", "profile[5]", "10"},
        {"{'name':'Hal','type':'captain','members':['A']}", "members", "only henchmen"},
        {CAPTAIN ",{'name':'Men','type':'warrior','members':['A','']}", "warriors[1].members[1]",
         "needs a name"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Reading reading = read_force(cases[i][0]);
        assert_false(reading.read);
        assert_says(reading.err.message, "band.json");
        assert_says(reading.err.message, cases[i][1]);
        assert_says(reading.err.message, cases[i][2]);
    }
}

TEST(m_ex_22_m_wb_2_the_rating_counts_each_member_and_large_creatures_more)
{
    const Reading reading =
        read_force(CAPTAIN ",{'name':'Men','type':'warrior','experience':2,'equipment':['axe'],"
                           "'members':['A','B','C','D']},"
                           "{'name':'Ogre','type':'warrior','traits':['large']}");
    assert_string_equal(reading.info.summary,
                        "Mercenaries, 6 warriors, 205 gold crowns, rating 73");
}

TEST(m_core_6_bases_are_25_mm_or_40_for_the_large)
{
    Stage *stage = skirmish("", "", "+large", INCH);
    assert_int_equal(stage->setup->pieces[stage_id(stage, "a1")].footprint.width, 25 * LENGTH_MM);
    assert_int_equal(stage->setup->pieces[stage_id(stage, "d1")].footprint.width, 40 * LENGTH_MM);
    stage_free(stage);
}

TEST(m_wb_1_the_shipped_forces_spend_500_crowns_or_a_little_less)
{
    Stage *stage = stage_battle(NULL, NULL, NULL);
    const State state = stage_state(stage);
    int spent[SIDE_SLOTS] = {0};
    FOR_EACH_WARRIOR (id, state) {
        spent[state_side(state, id)] += sheet_of(state, id)->cost;
    }
    FOR_EACH_SIDE (side) {
        assert_in_range(spent[side], 475, 500);
    }
    stage_free(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_wpn_m_mis_m_arm_1_prices),
        cmocka_unit_test(m_eq_1_a_full_load_is_allowed_and_only_the_first_dagger_is_free),
        cmocka_unit_test(m_eq_1_one_item_too_many_is_refused_by_its_place),
        cmocka_unit_test(m_wb_1_m_core_1_a_mistake_names_the_file_the_place_and_the_cause),
        cmocka_unit_test(m_ex_22_m_wb_2_the_rating_counts_each_member_and_large_creatures_more),
        cmocka_unit_test(m_core_6_bases_are_25_mm_or_40_for_the_large),
        cmocka_unit_test(m_wb_1_the_shipped_forces_spend_500_crowns_or_a_little_less),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
