/* What all spells have in common: learning, rolling, aiming, and the gestures that cast them. */
#include "loft.h"

#include "base/json_edit.h"
#include "core/action_text.h"
#include "store/game_json.h"

#define FIRE "@fires-of-uzhul"

TEST(m_mag_1_a_caster_who_names_no_spell_rolls_one_as_the_game_starts)
{
    static const char *const spells[] = {"hammer-of-sigmar", "hearts-of-steel",
                                         "soulfire",         "shield-of-faith",
                                         "healing-hand",     "armour-of-righteousness"};
    for (int die = 1; die <= 6; die++) {
        Stage *stage = skirmish("", "", "band=sisters-of-sigmar as=matriarch", 20 * INCH);
        assert_says(card_line(stage, "d1", "Prayers of Sigmar").value, "rolled");
        stage_start(stage, (char[]){(char)('0' + die), '\0'});
        assert_string_equal(event_value(stage_event(stage, "spell_learned", 0), "spell")->text,
                            spells[die - 1]);
        assert_saves_whole(stage);
        play_until(stage, "shooting", SIDE_SECOND); /* and never again */
        assert_string_equal(card_line(stage, "d1", "Prayers of Sigmar").value, "");
        stage_free(stage);
    }
}

TEST(m_mag_1_m_mag_2_m_skill_3_m_gear_1_two_dice_must_reach_the_difficulty)
{
    static const Case cases[] = {
        {FIRE, "", "3 3", STANDING},
        {FIRE, "", "3 4  3 1", KNOCKED_DOWN},
        {FIRE " " FIRE, "", "3 3  3 1", KNOCKED_DOWN},
        {FIRE " " FIRE, "", "2 3", STANDING},
        {FIRE " *sorcery", "", "3 3  3 1", KNOCKED_DOWN},
        {FIRE " holy-tome", "", "3 3", STANDING},
        {"@soulfire *sorcery", "", "4 4", STANDING},
        {"@soulfire holy-tome", "", "4 4  4 1", KNOCKED_DOWN},
    };
    ASSERT_SPELLS(cases);
}

TEST(m_mag_2_m_shoot_2_one_try_a_turn_in_place_of_a_shot)
{
    Stage *stage = skirmish_shooting(FIRE " bow; " FIRE " bow", "", 6 * INCH);
    put_off(stage, "a2", "a1", 0, 2 * INCH);
    stage_do(stage, "1 1", "cast a1 d1");
    stage_refuse(stage, "M-MAG-2", "cast a1 d1");
    stage_refuse(stage, "M-SHOOT-2", "shoot a1 d1");
    stage_do(stage, "1", "shoot a2 d1");
    stage_refuse(stage, "M-MAG-2", "cast a2 d1");
    stage_refuse(stage, "M-MAG-1", "cast a3 d1");
    stage_refuse(stage, "M-MAG-1", "cast a1 d1 warpfire");
    stage_refuse(stage, "M-TURN-1", "cast d1 a1");
    play_until(stage, "shooting", SIDE_FIRST);
    stage_do(stage, "1 1", "cast a1 d1 fires-of-uzhul");
    stage_free(stage);
}

TEST(m_mag_2_he_may_cast_after_running_or_in_a_melee_but_not_when_down)
{
    Stage *stage = skirmish_moving(FIRE, "", 15 * INCH);
    walk(stage, "a1", 8 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    assert_true(stage_preview(stage, "cast a1 d1")->legal);
    lock(stage, "d1", "a1", 90);
    assert_true(stage_preview(stage, "cast a1 d1")->legal);
    stage_warrior(stage, "a1")->condition = KNOCKED_DOWN;
    stage_refuse(stage, "M-DMG-9", "cast a1 d1");
    stage_free(stage);
}

TEST(m_mag_3_m_skill_3_armour_stops_spells_but_not_prayers_or_a_warrior_wizard)
{
    static const char *const worn[] = {"light-armour", "helmet", "shield", "buckler"};
    for (int i = 0; i < COUNT_OF(worn); i++) {
        char band[LINE_SIZE];
        TEXT_FORMAT(band, FIRE " @soulfire %s; " FIRE " *warrior-wizard %s", worn[i], worn[i]);
        Stage *stage = skirmish_shooting(band, "", 3 * INCH);
        put_off(stage, "a2", "a1", 0, 2 * INCH);
        stage_refuse(stage, "M-MAG-3", "cast a1 d1 fires-of-uzhul");
        stage_do(stage, "1 1", "cast a1 soulfire");
        stage_do(stage, "1 1", "cast a2 d1");
        stage_free(stage);
    }
}

TEST(m_mag_3_m_mag_4_m_skill_6_m_wb_12_saves_against_spells)
{
    static const Case cases[] = {
        {FIRE, "heavy-armour", "6 6  6 6", STANDING}, /* a 6 to wound is no critical */
        {FIRE, "heavy-armour", "6 6  6 5 1", KNOCKED_DOWN},
        {FIRE, "*protection-of-sigmar", "6 6  4", STANDING},
        {FIRE, "*protection-of-sigmar", "6 6  3  3 1", KNOCKED_DOWN},
        {"@soulfire", "*protection-of-sigmar", "6 6  4 1", KNOCKED_DOWN},
        {FIRE, "%daemon-soul", "6 6  4", STANDING},
        {"@soulfire", "%daemon-soul", "6 6  4", STANDING},
        {"@soulfire", "%daemon-soul", "6 6  3  4 1", KNOCKED_DOWN},
    };
    ASSERT_SPELLS(cases);
}

TEST(m_skill_6_protection_cancels_the_spell_for_all_and_a_daemon_soul_only_for_one)
{
    for (int cancels = 0; cancels <= 1; cancels++) {
        Stage *stage = skirmish_shooting(
            "@word-of-pain", cancels ? "*protection-of-sigmar; axe" : "%daemon-soul; axe", INCH);
        put_off(stage, "d2", "a1", 0, 2 * INCH);
        stage_do(stage, cancels ? "6 6  4" : "6 6  4  4 1", "cast a1");
        assert_int_equal(felled(stage, "d2"), cancels ? STANDING : KNOCKED_DOWN);
        stage_free(stage);
    }
}

TEST(m_mag_5_m_hide_3_a_target_must_be_seen_but_an_area_catches_the_unseen)
{
    Stage *stage = skirmish(HIGH_WALL(11.5, 0, 3), FIRE " @word-of-pain", "", 2 * INCH);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-MAG-5", "cast a1 d1 fires-of-uzhul");
    stage_warrior(stage, "a1")->hidden = stage_warrior(stage, "d1")->hidden = true;
    stage_refuse(stage, "M-HIDE-2", "cast a1 d1 fires-of-uzhul");
    stage_do(stage, "6 6  4 1", "cast a1 word-of-pain");
    assert_int_equal(felled(stage, "d1"), KNOCKED_DOWN);
    assert_false(stage_warrior(stage, "a1")->hidden);
    stage_free(stage);
}

TEST(m_mag_5_an_area_is_a_sphere)
{
    Stage *stage = skirmish(FLOOR(11, 18, 4), "@word-of-pain", "", INCH);
    storey_put(stage, "d1", 12, 24, 4);
    play_until(stage, "shooting", SIDE_FIRST);
    stage_refuse(stage, "M-CHA-6", "cast a1");
    stage_free(stage);
}

static Offer offer_of(Stage *stage, int index)
{
    Offers offers;
    stage_prompt(stage);
    view_offers(&stage->view, stage_id(stage, "a1"), &offers);
    assert_true(index < offers.count);
    return offers.offers[index];
}

TEST(m_mag_2_each_spell_is_offered_with_its_own_gesture)
{
    Stage *stage =
        skirmish_shooting(FIRE " @soulfire @flight-of-zimmeran @healing-hand", "", 10 * INCH);
    const Offer fire = offer_of(stage, 0);
    assert_string_equal(fire.label, "Fires of U'Zhul (7+)");
    assert_true(fire.gesture == GESTURE_TARGET &&
                piece_set_has(&fire.targets, stage_id(stage, "d1")));
    assert_int_equal(piece_set_count(&fire.targets), 1);
    assert_true(offer_of(stage, 1).gesture == GESTURE_BUTTON && !offer_of(stage, 1).available);
    assert_says(offer_of(stage, 1).why_not.message, "nobody");
    assert_int_equal(offer_of(stage, 2).gesture, GESTURE_PLACE);
    assert_says(offer_of(stage, 4).label, "on the caster");
    assert_true(piece_set_has(&stage->prompt.ready, stage_id(stage, "a1")));

    const Preview *preview = stage_drag(stage, "a1", stage_at(stage, "d1"), "d1");
    assert_string_equal(action_text(stage->setup, &preview->action).text,
                        "cast a1 d1 fires-of-uzhul");
    assert_says(preview->summary, "needs 7+ (58%)");
    stage_free(stage);
}

TEST(m_les_2_a_drag_stops_at_the_range_and_a_drop_on_an_enemy_charges)
{
    Stage *stage = skirmish_shooting("@flight-of-zimmeran", "", 10 * INCH);
    const Preview *preview = stage_drag(stage, "a1", (Point){10 * INCH, 44 * INCH}, NULL);
    assert_true(preview->legal && preview->confirm);
    assert_string_equal(preview->problem.rule, "M-LES-2");
    assert_in_range(preview->action.points[0].y, 36 * INCH - 5, 36 * INCH);
    preview = stage_drag(stage, "a1", stage_at(stage, "d1"), "d1");
    assert_string_equal(action_text(stage->setup, &preview->action).text,
                        "cast a1 d1 flight-of-zimmeran");
    assert_int_equal(preview->chance_count, 4);
    stage_free(stage);
}

static bool has_badge(Stage *stage, const char *key, Badge badge)
{
    Scene *scene = test_malloc(sizeof *scene);
    stage_prompt(stage);
    view_scene(&stage->view, scene);
    const Token *token = scene_token(scene, stage_id(stage, key));
    bool found = false;
    for (int i = 0; i < token->badge_count; i++) {
        found = found || token->badges[i] == badge;
    }
    test_free(scene);
    return found;
}

TEST(m_mag_5_a_lasting_spell_shows_as_a_badge_and_on_the_card)
{
    Stage *stage = skirmish_shooting("@sword-of-rezhebel; @sorcerers-curse", "", 6 * INCH);
    put_off(stage, "a2", "a1", 0, 2 * INCH);
    assert_false(has_badge(stage, "a1", BADGE_BLESSED));
    stage_do(stage, "6 6", "cast a1");
    stage_do(stage, "6 6", "cast a2 d1");
    assert_true(has_badge(stage, "a1", BADGE_BLESSED) && !has_badge(stage, "a1", BADGE_CURSED));
    assert_true(has_badge(stage, "d1", BADGE_CURSED) && !has_badge(stage, "d1", BADGE_BLESSED));
    assert_int_equal(card_line(stage, "d1", "Sorcerer's Curse").tone, TONE_BAD);
    Card card;
    view_piece_card(&stage->view, stage_id(stage, "a1"), &card);
    assert_string_equal(card.stats[EFFECT_STRENGTH].value, "5");
    assert_saves_whole(stage);
    stage_free(stage);
}

TEST(a_save_with_a_damaged_spell_is_refused)
{
    for (int fault = 0; fault < 5; fault++) {
        Stage *stage = skirmish_shooting("@death-vision", "", 6 * INCH);
        stage_do(stage, "6 6", "cast a1");
        Enchantment *held = ((Battle *)stage->game.system)->enchantments;
        held[2] = fault == 0 ? held[0] : held[2];
        held[0].key[0] = fault == 1 ? 'x' : 'd';
        held[0].source = fault == 2 ? stage_id(stage, "barrel-1") : 1;
        held[0].gains[0] = fault == 3;
        stage_warrior(stage, "a1")->spell_rolled = fault == 4;
        cJSON *saved = game_json(stage_state(stage));
        if (fault == 3) {
            const cJSON *spells = json_member(json_member(saved, "system"), "enchantments");
            cJSON_SetNumberValue(json_member(spells->child, "gains")->child, 11);
        }
        const Json json = json_root(saved, "state");
        Game loaded;
        assert_false(game_read(stage->setup, &json, &loaded, &stage->err));
        assert_int_equal(stage->err.code, ERR_BAD_INPUT);
        cJSON_Delete(saved);
        stage_free(stage);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(m_mag_1_a_caster_who_names_no_spell_rolls_one_as_the_game_starts),
        cmocka_unit_test(m_mag_1_m_mag_2_m_skill_3_m_gear_1_two_dice_must_reach_the_difficulty),
        cmocka_unit_test(m_mag_2_m_shoot_2_one_try_a_turn_in_place_of_a_shot),
        cmocka_unit_test(m_mag_2_he_may_cast_after_running_or_in_a_melee_but_not_when_down),
        cmocka_unit_test(m_mag_3_m_skill_3_armour_stops_spells_but_not_prayers_or_a_warrior_wizard),
        cmocka_unit_test(m_mag_3_m_mag_4_m_skill_6_m_wb_12_saves_against_spells),
        cmocka_unit_test(
            m_skill_6_protection_cancels_the_spell_for_all_and_a_daemon_soul_only_for_one),
        cmocka_unit_test(m_mag_5_m_hide_3_a_target_must_be_seen_but_an_area_catches_the_unseen),
        cmocka_unit_test(m_mag_5_an_area_is_a_sphere),
        cmocka_unit_test(m_mag_2_each_spell_is_offered_with_its_own_gesture),
        cmocka_unit_test(m_les_2_a_drag_stops_at_the_range_and_a_drop_on_an_enemy_charges),
        cmocka_unit_test(m_mag_5_a_lasting_spell_shows_as_a_badge_and_on_the_card),
        cmocka_unit_test(a_save_with_a_damaged_spell_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
