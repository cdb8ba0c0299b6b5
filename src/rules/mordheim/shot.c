#include "rules/mordheim/shot.h"

#include "base/text.h"
#include "rules/mordheim/scenery.h"
#include "rules/mordheim/target.h"

static Bonuses bonuses_for(State state, Volley volley, PieceId target)
{
    return bonuses_on(state, volley.shooter, (Occasion){WHEN_SHOOTING, target, volley.weapon});
}

Length shot_range(State state, Volley volley)
{
    const int own = item_has(volley.weapon, ITEM_LOBBED)
                        ? inches(2 * warrior_profile(state, volley.shooter).strength)
                        : volley.weapon->range;
    return own + inches(bonuses_for(state, volley, NO_PIECE).of[EFFECT_RANGE]);
}

static int count_carried(State state, Volley volley)
{
    return sheet_count_named(sheet_of(state, volley.shooter), volley.weapon->key);
}

int shot_allowance(State state, Volley volley)
{
    const int shots = 1 + bonuses_for(state, volley, NO_PIECE).of[EFFECT_SHOTS];
    if (volley.twice) {
        return 2;
    }
    if (item_has(volley.weapon, ITEM_MOVE_OR_FIRE) &&
        warrior_of(state, volley.shooter)->turn.moved) {
        return 1; /* M-SKILL-2: Nimble does not go with Quick Shot */
    }
    return item_has(volley.weapon, ITEM_RELOAD) ? int_min(shots, count_carried(state, volley))
                                                : shots;
}

bool shot_must_reload(State state, Volley volley)
{
    return item_has(volley.weapon, ITEM_RELOAD) &&
           (count_carried(state, volley) > 1 ||
            !bonuses_for(state, volley, NO_PIECE).of[EFFECT_QUICK_RELOAD]);
}

int shot_loaded_slot(State state, Volley volley)
{
    const Sheet *sheet = sheet_of(state, volley.shooter);
    for (int slot = 0; slot < sheet->item_count; slot++) {
        if (text_equal(sheet->items[slot].key, volley.weapon->key) &&
            warrior_of(state, volley.shooter)->loaded_on[slot] <= game_turn(state.game)) {
            return slot;
        }
    }
    return -1;
}

/* M-SHOOT-2 */
static bool check_shooter(State state, PieceId id, Error *err)
{
    if (!target_check_aimer(state, id, err)) {
        return false;
    }
    const Doings *turn = &warrior_of(state, id)->turn;
    const struct {
        bool bars;
        const char *why, *rule;
    } bars[] = {
        {turn->has_shot && !turn->second_shot, "has already shot this turn", "M-SHOOT-1"},
        {turn->has_cast, "has tried a spell this turn", "M-SHOOT-2"},
        {warrior_has(state, id, TRAIT_NEVER_SHOOTS), "never uses missiles", "M-WB-4"},
        {warrior_profile(state, id).ballistic_skill == 0, "has no skill with missiles", "M-CORE-4"},
        {warrior_engaged(state, id), "is in a melee", "M-SHOOT-2"},
        {turn->ran, "ran this turn", "M-SHOOT-2"},
        {turn->charged || turn->charge_failed, "set off on a charge this turn", "M-SHOOT-2"},
        {turn->rallied, "has only just rallied", "M-SHOOT-2"},
    };
    for (int i = 0; i < COUNT_OF(bars); i++) {
        if (bars[i].bars) {
            return refuse(err, bars[i].rule, "%s %s.", state_name(state, id), bars[i].why);
        }
    }
    return true;
}

bool shot_check_volley(State state, Volley volley, Error *err)
{
    if (!check_shooter(state, volley.shooter, err)) {
        return false;
    }
    const Item *weapon = volley.weapon;
    const Doings *turn = &warrior_of(state, volley.shooter)->turn;
    const Sheet *sheet = sheet_of(state, volley.shooter);
    const Item *only = sheet_item_with(sheet, ITEM_NO_OTHER_WEAPONS);
    if (only) {
        return refuse(err, only->rule, "%s: no other weapon may be used.", only->name);
    }
    if (turn->second_shot && (volley.twice != item_shoots_twice(weapon) ||
                              !text_equal(weapon->key, sheet->items[turn->fired_slot].key))) {
        return refuse(err, "M-SHOOT-1", "The second shot must be with the same weapon.");
    }
    if (volley.twice && !item_shoots_twice(weapon)) {
        return refuse(err, "M-SHOOT-1", "%s: it cannot shoot twice.", weapon->name);
    }
    if (turn->moved && volley.twice && item_has(weapon, ITEM_TWICE_WHEN_CLOSE)) {
        return refuse(err, weapon->rule, "%s: it cannot shoot twice after moving.", weapon->name);
    }
    if (turn->moved && item_has(weapon, ITEM_MOVE_OR_FIRE) &&
        !bonuses_for(state, volley, NO_PIECE).of[EFFECT_FIRES_ON_THE_MOVE]) {
        return refuse(err, "M-EQ-4", "%s: it cannot shoot after moving.", weapon->name);
    }
    if (shot_loaded_slot(state, volley) < 0) {
        return item_has_one_shot(weapon)
                   ? refuse(err, weapon->rule, "%s: it has had its one shot.", weapon->name)
                   : refuse(err, "M-EQ-4", "%s: it is being reloaded this turn.", weapon->name);
    }
    return true;
}

/* M-SHOOT-8, M-SHOOT-9 */
static void work_out_roll(State state, Volley volley, PieceId target, Shot *shot)
{
    const Item *weapon = volley.weapon;
    const Bonuses bonuses = bonuses_for(state, volley, target);
    const int skill = bonus_profile(state, volley.shooter, &bonuses).ballistic_skill;
    shot->in_cover = shot->glimpse.sight == SIGHT_COVER && !bonuses.of[EFFECT_IGNORES_COVER];
    const bool thrown = item_has(weapon, ITEM_THROWN);
    const struct {
        int value;
        const char *name;
    } modifiers[] = {
        {shot->in_cover ? -1 : 0, "cover"},
        {thrown || length_within(shot->range, shot_range(state, volley) / 2.0) ? 0 : -1,
         "long range"},
        {!thrown && warrior_of(state, volley.shooter)->turn.moved ? -1 : 0, "moved"},
        {target_is_large(state, target) ? 1 : 0, "large target"},
        {volley.twice ? -1 : 0, "two shots"},
        {weapon->accuracy, "accurate"},
    };
    shot->needs = 7 - skill;
    TEXT_FORMAT(shot->working, "BS %d", skill);
    for (int i = 0; i < COUNT_OF(modifiers); i++) {
        if (modifiers[i].value) {
            shot->needs -= modifiers[i].value;
            TEXT_LIST(shot->working, "%s %+d", modifiers[i].name, modifiers[i].value);
        }
    }
    shot->needs = int_max(shot->needs, 1);
    if (item_has(weapon, ITEM_SCATTER)) {
        shot->needs = AUTOMATIC;
        TEXT_COPY(shot->working, "hits everyone in its line");
    }
}

bool shot_check_line(State state, Volley volley, PieceId target, Shot *shot, Error *err)
{
    if (!target_check(state, volley.shooter, target, err)) {
        return false;
    }
    const char *name = state_name(state, target);
    const Unit unit = state_unit(state);
    if (is_warrior(state, target) && warrior_engaged(state, target)) {
        return refuse(err, "M-SHOOT-4", "%s is in a melee.", name);
    }
    if (item_has(volley.weapon, ITEM_BANE) &&
        !(is_warrior(state, target) && warrior_unholy(state, target))) {
        return refuse(err, volley.weapon->rule, "%s: it harms only the Undead and the Possessed.",
                      volley.weapon->name);
    }
    const bool close_only = volley.twice && item_has(volley.weapon, ITEM_TWICE_WHEN_CLOSE);
    const Length reach = shot_range(state, volley) / (close_only ? 2 : 1);
    shot->range = state_gap(state, volley.shooter, target);
    if (!length_within(shot->range, reach)) {
        /* `err` is tested first, since the labels cost more than all the rest. */
        return err && refuse(err, "M-SHOOT-7", "%s is out of range: %s of %s.", name,
                             length_label_under(shot->range, reach, unit).text,
                             length_label(reach, unit).text);
    }
    shot->glimpse = sight_glimpse(state, volley.shooter, target);
    if (shot->glimpse.sight == SIGHT_BLOCKED) {
        return refuse(err, "M-SHOOT-3", "%s cannot see %s.", state_name(state, volley.shooter),
                      name);
    }
    work_out_roll(state, volley, target, shot);
    return shot->needs < CANNOT_ROLL ||
           refuse(err, "M-SHOOT-8", "The shot would need %d on one die: %s.", shot->needs,
                  shot->working);
}

/* One who may not be passed over, if he can be shot at. */
static bool is_pressing(State state, PieceId other)
{
    return !is_warrior(state, other) || warrior_steady(state, other);
}

/* M-SHOOT-6 */
static bool check_choice_from_above(State state, Volley volley, PieceId target, Error *err)
{
    const Table *table = &state.setup->table;
    const Feature *building = scenery_building_at(table, state_at(state, volley.shooter));
    if (!building || scenery_building_at(table, state_at(state, target)) == building) {
        return true;
    }
    const PieceSet all = target_all(state);
    FOR_EACH_PIECE (other, &all) {
        Shot indoors;
        if (is_pressing(state, other) &&
            scenery_building_at(table, state_at(state, other)) == building &&
            shot_check_line(state, volley, other, &indoors, NULL)) {
            return refuse(err, "M-SHOOT-6", "%s is in the same building, and comes first.",
                          state_name(state, other));
        }
    }
    return true;
}

/* M-SHOOT-5 */
static bool check_choice(State state, Volley volley, PieceId target, const Shot *shot, Error *err)
{
    if (item_has(volley.weapon, ITEM_PICKS_TARGET) || target_is_large(state, target)) {
        return true;
    }
    if (state_level(state, volley.shooter) > inches(2)) {
        return check_choice_from_above(state, volley, target, err);
    }
    const PieceSet all = target_all(state);
    FOR_EACH_PIECE (other, &all) {
        Shot nearer;
        if (is_pressing(state, other) &&
            !length_at_least(state_gap(state, volley.shooter, other), shot->range) &&
            shot_check_line(state, volley, other, &nearer, NULL) && nearer.needs <= shot->needs) {
            return refuse(err, "M-SHOOT-5", "%s is closer, and no harder to hit.",
                          state_name(state, other));
        }
    }
    return true;
}

bool shot_check_target(State state, Volley volley, PieceId target, Shot *shot, Error *err)
{
    return shot_check_line(state, volley, target, shot, err) &&
           check_choice(state, volley, target, shot, err);
}

PieceSet shot_targets(State state, Volley volley)
{
    PieceSet targets = {0};
    const PieceSet all = target_all(state);
    FOR_EACH_PIECE (enemy, &all) {
        Shot shot;
        if (shot_check_target(state, volley, enemy, &shot, NULL)) {
            piece_set_add(&targets, enemy);
        }
    }
    return targets;
}

Attack shot_attack(State state, Volley volley, PieceId target, int needs)
{
    const Bonuses bonuses = bonuses_for(state, volley, target);
    const int strength = bonus_profile(state, volley.shooter, &bonuses).strength;
    const Occasion shot_at = {.setting = WHEN_SHOOTING, .foe = volley.shooter};
    return (Attack){
        .blows[BLOWS_MAIN] = {.weapon = volley.weapon,
                              .count = 1,
                              .needs = needs,
                              .reroll_misses = bonuses.of[EFFECT_REROLL_MISSES] > 0,
                              .strength =
                                  target_strength_against(state, target, volley.weapon, strength),
                              .bonuses = bonuses},
        .defence = attack_defence(state, target, shot_at, true),
        .may_be_critical = true,
    };
}
