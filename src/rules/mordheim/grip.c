#include "rules/mordheim/grip.h"

#include "base/text.h"

static bool fills_both_hands(const Item *item)
{
    return item_has(item, ITEM_TWO_HANDED) || item_has(item, ITEM_PAIR);
}

static bool may_hold_together(const Item *main, const Item *off)
{
    if (main == off || fills_both_hands(main)) {
        return false;
    }
    if (main->kind == ITEM_MISSILE) {
        return text_equal(main->key, off->key); /* a brace */
    }
    if (off->kind == ITEM_SHIELD || off->kind == ITEM_BUCKLER) {
        return off->kind == ITEM_SHIELD || !item_has(main, ITEM_NO_BUCKLER);
    }
    return (off->kind == ITEM_MELEE || item_has(off, ITEM_PISTOL)) && !fills_both_hands(off) &&
           !item_has(main, ITEM_NO_SECOND_WEAPON) && !item_has(off, ITEM_NO_SECOND_WEAPON);
}

bool grip_is_named(Grip grip, const char *main, const char *off)
{
    return text_same_name(grip.main->key, main) &&
           text_same_name(grip.off ? grip.off->key : "", off);
}

static void add_once(Grips *grips, Grip grip)
{
    for (int i = 0; i < grips->count; i++) {
        if (grip_is_named(grips->grips[i], grip.main->key, grip.off ? grip.off->key : "")) {
            return;
        }
    }
    if (grips->count < GRIPS_MAX) {
        grips->grips[grips->count++] = grip;
    }
}

Grips grip_choices(const Sheet *sheet)
{
    const Item *only = sheet_item_with(sheet, ITEM_NO_OTHER_WEAPONS);
    Grips grips = {0};
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *main = &sheet->items[i];
        if ((main->kind != ITEM_MELEE && !item_has(main, ITEM_PISTOL)) || (only && main != only)) {
            continue;
        }
        for (int j = 0; j < sheet->item_count; j++) {
            if (may_hold_together(main, &sheet->items[j])) {
                add_once(&grips, (Grip){main, &sheet->items[j]});
            }
        }
        if (main->kind == ITEM_MELEE) {
            add_once(&grips, (Grip){main, NULL});
        }
    }
    return grips;
}

static int weapon_merit(const Item *weapon)
{
    if (weapon->kind == ITEM_MISSILE) {
        return 10;
    }
    return 6 * weapon->strength + 2 * weapon->piercing + weapon->cost / 3;
}

/* A player who paid for a weapon or a shield expects it to be used before the free dagger. */
static int merit(Grip grip)
{
    const int main = 2 * weapon_merit(grip.main);
    if (grip_holds(grip, ITEM_SHIELD) || grip_holds(grip, ITEM_BUCKLER)) {
        return main + 5;
    }
    return grip_second_weapon(grip) ? main + 6 + weapon_merit(grip_second_weapon(grip)) : main;
}

Grip grip_now(State state, PieceId id)
{
    const Warrior *warrior = warrior_of(state, id);
    const bool pistols_spent = warrior_engaged(state, id) && !warrior->turn.first_round;
    const Grips choices = grip_choices(sheet_of(state, id));
    Grip best = {sheet_item_of_kind(sheet_of(state, id), ITEM_MELEE), NULL};
    int best_merit = -100;
    for (int i = 0; i < choices.count; i++) {
        const Grip grip = choices.grips[i];
        if (pistols_spent && grip_has(grip, ITEM_PISTOL)) {
            continue;
        }
        if (grip_is_named(grip, warrior->main_hand, warrior->off_hand)) {
            return grip;
        }
        if (merit(grip) > best_merit) {
            best = grip;
            best_merit = merit(grip);
        }
    }
    return best;
}

const Item *grip_second_weapon(Grip grip)
{
    if (item_has(grip.main, ITEM_PAIR)) {
        return grip.main;
    }
    return grip_holds(grip, ITEM_MELEE) || grip_holds(grip, ITEM_MISSILE) ? grip.off : NULL;
}

int grip_parry_dice(Grip grip)
{
    const bool blade = grip_has(grip, ITEM_PARRY);
    const bool buckler = grip_holds(grip, ITEM_BUCKLER);
    if ((blade && buckler) || grip_has(grip, ITEM_PARRY_AGAIN)) {
        return 2;
    }
    return blade || buckler ? 1 : 0;
}

GripName grip_name(Grip grip)
{
    GripName name;
    TEXT_COPY(name.text, grip.main->name);
    if (grip.off) {
        TEXT_APPEND(name.text, " and %s", grip.off->name);
    }
    return name;
}
