#include "rules/mordheim/shot.h"

#include "base/text.h"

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
    if (!warrior_check_own(state, id, err) || !warrior_check_able(state, id, err)) {
        return false;
    }
    const Doings *turn = &warrior_of(state, id)->turn;
    const struct {
        bool bars;
        const char *why, *rule;
    } bars[] = {
        {turn->has_shot && !turn->second_shot, "has already shot this turn", "M-SHOOT-1"},
        {profile_of(state, id)->ballistic_skill == 0, "has no skill with missiles", "M-CORE-4"},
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
    if (turn->second_shot && (!volley.twice || weapon != &sheet->items[turn->fired_slot])) {
        return refuse(err, "M-SHOOT-1", "The second shot must be with the same weapon.");
    }
    if (volley.twice && !item_shoots_twice(weapon)) {
        return refuse(err, "M-SHOOT-1", "%s: it cannot shoot twice.", weapon->name);
    }
    if (turn->moved && volley.twice && item_has(weapon, ITEM_TWICE_WHEN_CLOSE)) {
        return refuse(err, weapon->rule, "%s: it cannot shoot twice after moving.", weapon->name);
    }
    if (turn->moved && item_has(weapon, ITEM_MOVE_OR_FIRE)) {
        return refuse(err, "M-EQ-4", "%s: it cannot shoot after moving.", weapon->name);
    }
    if (shot_loaded_slot(state, volley) < 0) {
        return item_has(weapon, ITEM_SCATTER)
                   ? refuse(err, weapon->rule, "%s: it has had its one shot.", weapon->name)
                   : refuse(err, "M-EQ-4", "%s: it is being reloaded this turn.", weapon->name);
    }
    return true;
}

/* M-SHOOT-8, M-SHOOT-9 */
static void work_out_roll(State state, Volley volley, PieceId target, Shot *shot)
{
    const Item *weapon = volley.weapon;
    const int skill = profile_of(state, volley.shooter)->ballistic_skill;
    const bool thrown = item_has(weapon, ITEM_THROWN);
    const struct {
        int value;
        const char *name;
    } modifiers[] = {
        {shot->glimpse.sight == SIGHT_COVER ? -1 : 0, "cover"},
        {thrown || length_within(shot->range, weapon->range / 2.0) ? 0 : -1, "long range"},
        {!thrown && warrior_of(state, volley.shooter)->turn.moved ? -1 : 0, "moved"},
        {warrior_has(state, target, TRAIT_LARGE) ? 1 : 0, "large target"},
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

/* All but the choice among targets. */
static bool check_line(State state, Volley volley, PieceId target, Shot *shot, Error *err)
{
    if (!warrior_check_target(state, volley.shooter, target, err)) {
        return false;
    }
    const char *name = state_name(state, target);
    const Unit unit = state.setup->table.unit;
    if (warrior_engaged(state, target)) {
        return refuse(err, "M-SHOOT-4", "%s is in a melee.", name);
    }
    const bool close_only = volley.twice && item_has(volley.weapon, ITEM_TWICE_WHEN_CLOSE);
    const Length reach = volley.weapon->range / (close_only ? 2 : 1);
    shot->range = state_gap(state, volley.shooter, target);
    if (!length_within(shot->range, reach)) {
        return refuse(err, "M-SHOOT-7", "%s is out of range: %s of %s.", name,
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

/* M-SHOOT-5 */
static bool check_choice(State state, Volley volley, PieceId target, const Shot *shot, Error *err)
{
    if (item_has(volley.weapon, ITEM_PICKS_TARGET) || warrior_has(state, target, TRAIT_LARGE)) {
        return true;
    }
    FOR_EACH_WARRIOR (other, state) {
        Shot nearer;
        if (warrior_steady(state, other) &&
            !length_at_least(state_gap(state, volley.shooter, other), shot->range) &&
            check_line(state, volley, other, &nearer, NULL) && nearer.needs <= shot->needs) {
            return refuse(err, "M-SHOOT-5", "%s is closer, and no harder to hit.",
                          state_name(state, other));
        }
    }
    return true;
}

bool shot_check_target(State state, Volley volley, PieceId target, Shot *shot, Error *err)
{
    return check_line(state, volley, target, shot, err) &&
           check_choice(state, volley, target, shot, err);
}

PieceSet shot_targets(State state, Volley volley)
{
    PieceSet targets = {0};
    FOR_EACH_WARRIOR (enemy, state) {
        Shot shot;
        if (shot_check_target(state, volley, enemy, &shot, NULL)) {
            piece_set_add(&targets, enemy);
        }
    }
    return targets;
}

Attack shot_attack(State state, Volley volley, PieceId target, int needs)
{
    const int strength = item_strength(volley.weapon, profile_of(state, volley.shooter)->strength);
    return (Attack){
        .blows[BLOWS_MAIN] = {.weapon = volley.weapon,
                              .count = 1,
                              .needs = needs,
                              .strength = strength},
        .defence = attack_defence(state, target, true),
        .may_be_critical = true,
    };
}
