#include "skirmish.h"

#include <stdlib.h>
#include <string.h>

#include "core/action_text.h"
#include "geometry/angle.h"
#include "store/game_json.h"

static Play play_of(Stage *stage)
{
    return (Play){.setup = stage->setup, .game = &stage->game, .log = &stage->log};
}

static const char *last_of(const Stage *stage, Side side)
{
    const State state = stage_state(stage);
    PieceId last = NO_PIECE;
    FOR_EACH_WARRIOR (id, state) {
        last = state_side(state, id) == side ? id : last;
    }
    return state_info(state, last)->key;
}

/* The archer is a plain mercenary, unless the warband is of another kind. */
static const char *archer_for(const char *warband)
{
    static const char *const kinds[][2] = {{"band=undead", "as=dreg"},
                                           {"band=skaven", "as=verminkin"},
                                           {"band=possessed", "as=brethren"},
                                           {"band=witch-hunters", "as=zealot"},
                                           {"band=sisters", "as=sister"}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (strstr(warband, kinds[i][0])) {
            return kinds[i][1];
        }
    }
    return "";
}

Stage *skirmish(const char *terrain, const char *attackers, const char *defenders, Length gap)
{
    char bands[SIDE_SLOTS][2 * LINE_SIZE];
    TEXT_FORMAT(bands[SIDE_FIRST], " %s; short-bow %s", attackers, archer_for(attackers));
    TEXT_FORMAT(bands[SIDE_SECOND], " %s; short-bow %s", defenders, archer_for(defenders));
    Stage *stage = stage_battle(terrain, bands[SIDE_FIRST], bands[SIDE_SECOND]);
    stage_put(stage, last_of(stage, SIDE_FIRST), 34, 1);
    stage_put(stage, last_of(stage, SIDE_SECOND), 46, 1);
    stage_put(stage, "a1", 10, 24);
    stage_put_beside(stage, "d1", "a1", gap);
    return stage;
}

Stage *skirmish_moving(const char *attackers, const char *defenders, Length gap)
{
    Stage *stage = skirmish("", attackers, defenders, gap);
    play_until(stage, "movement", SIDE_FIRST);
    return stage;
}

Stage *skirmish_shooting(const char *attackers, const char *defenders, Length gap)
{
    Stage *stage = skirmish_moving(attackers, defenders, gap);
    play_until(stage, "shooting", SIDE_FIRST);
    return stage;
}

Stage *skirmish_charged(const char *attackers, const char *defenders)
{
    Stage *stage = skirmish_moving(attackers, defenders, 3 * INCH);
    stage_do(stage, "", "charge a1 d1");
    play_until(stage, "combat", SIDE_FIRST);
    return stage;
}

Stage *skirmish_locked(const char *attackers, const char *defenders)
{
    Stage *stage = skirmish("", attackers, defenders, 0);
    lock(stage, "d1", "a1", 90);
    return stage;
}

void add_cart(Stage *stage, ScenarioRules *rules, const MordheimHooks *hooks, Side side)
{
    *rules = *stage->setup->scenario;
    rules->hooks = hooks;
    stage->setup->scenario = rules;
    PieceInfo *cart = &stage->setup->pieces[stage_id(stage, CART)];
    cart->kind = PIECE_VEHICLE;
    cart->side = side;
    cart->footprint = (Footprint){millimetres(50), millimetres(100)};
    cart->height = millimetres(40);
    stage_put(stage, CART, 16, 24);
}

void put_off(Stage *stage, const char *key, const char *other, Length east, Length south)
{
    Play play = play_of(stage);
    play_place(&play, stage_id(stage, key), point_add(stage_at(stage, other), (Point){east, south}),
               0);
}

void lock(Stage *stage, const char *key, const char *enemy, int heading)
{
    const Point offset =
        point_along((Point){0, 0}, angle_direction(heading * ANGLE_DEGREE), BASE + 1);
    put_off(stage, key, enemy, offset.x, offset.y);
    Play play = play_of(stage);
    warrior_engage(&play, stage_id(stage, key), stage_id(stage, enemy));
}

void daze(Stage *stage, const char *key)
{
    stage_warrior(stage, key)->stupor = STUPOR_IDLE;
}

void play_until(Stage *stage, const char *step, Side side)
{
    for (int answers = 0; answers < 12; answers++) {
        if (stage->game.active == SIDE_NONE) {
            stage_start(stage, "");
        } else {
            stage_do(stage, "", "%s", action_text(stage->setup, &stage_prompt(stage)->usual).text);
        }
        if (text_equal(stage_prompt(stage)->step, step) && stage->prompt.side == side) {
            return;
        }
    }
    fail_msg("play never came to %s", step);
}

void walk(Stage *stage, const char *key, Length distance)
{
    stage_do(stage, "", "move %s %s", key, stage_east(stage, key, distance).text);
}

void refuse_walk(Stage *stage, const char *rule, const char *key, Length distance)
{
    stage_refuse(stage, rule, "move %s %s", key, stage_east(stage, key, distance).text);
}

void assert_pace(Stage *stage, const char *key, Length most, const char *rule)
{
    refuse_walk(stage, rule, key, most + (most < 0 ? -HAIR : HAIR));
    assert_true(stage_preview(stage, "move %s %s", key, stage_east(stage, key, most).text)->legal);
}

Condition felled(const Stage *stage, const char *key)
{
    Condition worst = STANDING;
    for (int i = 0; stage_event(stage, "felled", i); i++) {
        const Event *event = stage_event(stage, "felled", i);
        while (event->actor == stage_id(stage, key) &&
               !text_equal(event_value(event, "condition")->text, condition_name(worst))) {
            worst++;
        }
    }
    return worst;
}

void assert_strikers(const Stage *stage, const char *keys)
{
    char order[LINE_SIZE] = "";
    for (int i = 0; stage_event(stage, "strike", i); i++) {
        TEXT_APPEND(order, "%s%s", i ? " " : "",
                    stage->setup->pieces[stage_event(stage, "strike", i)->actor].key);
    }
    assert_string_equal(order, keys);
}

bool passed(const Stage *stage, const char *type)
{
    const Event *event = stage_event(stage, type, 0);
    assert_non_null(event);
    return event_value(event, "passed")->number;
}

bool engaged(Stage *stage, const char *key, const char *enemy)
{
    return piece_set_has(&stage_warrior(stage, key)->engaged, stage_id(stage, enemy));
}

void assert_says(const char *text, const char *part)
{
    if (!strstr(text, part)) {
        fail_msg("\"%s\" does not say \"%s\"", text, part);
    }
}

int shot_needs(Stage *stage, const char *target)
{
    const Preview *preview = stage_preview(stage, "shoot a1 %s", target);
    assert_string_equal(preview->problem.message, "");
    assert_says(preview->summary, "needs ");
    return (int)strtol(strrchr(preview->summary, ' '), NULL, 10);
}

void assert_label(const Preview *preview, const char *text)
{
    for (int i = 0; i < preview->marks.count; i++) {
        if (preview->marks.marks[i].kind == MARK_LABEL) {
            assert_string_equal(preview->marks.marks[i].text, text);
            return;
        }
    }
    fail_msg("there is no label to say \"%s\"", text);
}

void assert_chances(const Preview *preview, const double *chances, int count)
{
    assert_string_equal(preview->problem.message, "");
    assert_int_equal(preview->chance_count, count);
    for (int i = 0; i < count; i++) {
        if (fabs(preview->chances[i].chance - chances[i]) > 1e-12) {
            fail_msg("%s: %.15f, not %.15f", preview->chances[i].label, preview->chances[i].chance,
                     chances[i]);
        }
    }
}

Profile profile_now(Stage *stage, const char *key)
{
    return warrior_profile(stage_state(stage), stage_id(stage, key));
}

CardLine card_line(Stage *stage, const char *key, const char *label)
{
    Card card;
    view_make(stage_state(stage), VIEWER_PUBLIC, &stage->view);
    view_piece_card(&stage->view, stage_id(stage, key), &card);
    for (int i = 0; i < card.line_count; i++) {
        if (text_equal(card.lines[i].label, label)) {
            return card.lines[i];
        }
    }
    return (CardLine){0};
}

void assert_saves_whole(Stage *stage)
{
    cJSON *saved = game_json(stage_state(stage));
    const Json json = json_root(saved, "state");
    Game loaded;
    if (!game_read(stage->setup, &json, &loaded, &stage->err)) {
        fail_msg("%s", stage->err.message);
    }
    cJSON_Delete(saved);
    assert_memory_equal(&loaded, &stage->game, sizeof loaded);
}

void play_round_to(Stage *stage, const char *dice, Side side)
{
    play_until(stage, "shooting", side_other(side));
    stage_do(stage, dice, "end");
    assert_int_equal(stage->game.active, side);
}

static void finish_case(Stage *stage, Case attack, const char *action)
{
    stage_do(stage, attack.dice, "%s", action);
    if (felled(stage, "d1") != attack.outcome) {
        fail_msg("\"%s\" rolling %s leaves \"%s\" %s, not %s", attack.attacker, attack.dice,
                 attack.defender, condition_name(felled(stage, "d1")),
                 condition_name(attack.outcome));
    }
    assert_int_equal(stage_on_table(stage, "d1"), attack.outcome != OUT_OF_ACTION);
    stage_free(stage);
}

void assert_shot(Case shot)
{
    finish_case(skirmish_shooting(shot.attacker, shot.defender, 3 * INCH), shot, "shoot a1 d1");
}

void assert_spell(Case spell)
{
    Stage *stage = skirmish_shooting(spell.attacker, spell.defender, 3 * INCH);
    const bool is_aimed =
        sheet_of(stage_state(stage), 1)->spells[0].spell->aimed != AIMED_AT_NOBODY;
    finish_case(stage, spell, is_aimed ? "cast a1 d1" : "cast a1");
}

void assert_blows(Case blows)
{
    Stage *stage = skirmish_charged(blows.attacker, blows.defender);
    daze(stage, "d1");
    finish_case(stage, blows, "fight a1");
}

void assert_each(void (*check)(Case), const Case *cases, int count)
{
    for (int i = 0; i < count; i++) {
        check(cases[i]);
    }
}

void assert_wound_and_save(void (*check)(Case), const char *gear, const char *hits, int wound,
                           int save)
{
    char dice[3][KEY_SIZE];
    TEXT_FORMAT(dice[0], "%s %d", hits, wound - 1);
    TEXT_FORMAT(dice[1], "%s %d %d", hits, wound, save);
    TEXT_FORMAT(dice[2], "%s %d %d 1", hits, wound, save - 1);
    for (int i = 0; i < COUNT_OF(dice); i++) {
        check((Case){gear, "gromril-armour shield", dice[i], i == 2 ? KNOCKED_DOWN : STANDING});
    }
}
