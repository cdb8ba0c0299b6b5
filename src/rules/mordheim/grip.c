#include "rules/mordheim/grip.h"

#include "base/text.h"
#include "rules/mordheim/target.h"

static bool fills_both_hands(const Item *item)
{
    return item_has(item, ITEM_TWO_HANDED) || item_has(item, ITEM_PAIR);
}

static bool limb_holds(const Limb *limb, const Item *item)
{
    for (int i = 0; i < limb->hold_count; i++) {
        if (limb->holds[i]->plain == item->plain) {
            return true;
        }
    }
    return false;
}

/* A shield or buckler that an extra limb can take leaves his hands free. */
static bool is_for_a_limb(const Sheet *sheet, const Item *item)
{
    for (int i = 0; i < sheet->ability_count && item->kind != ITEM_MELEE; i++) {
        if (limb_holds(&sheet->abilities[i]->limb, item)) {
            return true;
        }
    }
    return false;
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
    const bool one_handed = sheet_has(sheet, TRAIT_ONE_HANDED);
    Grips grips = {0};
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *main = &sheet->items[i];
        if ((main->kind != ITEM_MELEE && !item_has(main, ITEM_PISTOL)) || (only && main != only) ||
            (one_handed && fills_both_hands(main))) {
            continue;
        }
        for (int j = 0; j < sheet->item_count && !one_handed; j++) {
            if (may_hold_together(main, &sheet->items[j]) &&
                !is_for_a_limb(sheet, &sheet->items[j])) {
                add_once(&grips, (Grip){.main = main, .off = &sheet->items[j]});
            }
        }
        if (main->kind == ITEM_MELEE) {
            add_once(&grips, (Grip){.main = main});
        }
    }
    return grips;
}

static int weapon_merit(const Item *weapon)
{
    if (weapon->kind == ITEM_MISSILE) {
        return 10;
    }
    return 6 * (weapon->strength + weapon->venom) + (item_has(weapon, ITEM_COATED) ? 1 : 0) +
           2 * weapon->piercing + weapon->cost / 3;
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

static Grip hands_now(State state, PieceId id)
{
    const Warrior *warrior = warrior_of(state, id);
    const bool pistols_spent = (warrior_engaged(state, id) || target_prop_touched(state, id)) &&
                               !warrior->turn.first_round;
    const Grips choices = grip_choices(sheet_of(state, id));
    Grip best = {.main = codex_find_item(codex_of(state.setup), CODEX_FIST)};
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

static bool is_in_use(const Grip *grip, const Item *item)
{
    bool used = item == grip->main || item == grip->off;
    for (int i = 0; i < SHEET_MAX_LIMBS; i++) {
        used = used || item == grip->limbs[i];
    }
    return used;
}

static const Item *taken_by(const Limb *limb, const Sheet *sheet, const Grip *grip)
{
    for (int i = 0; i < limb->hold_count; i++) {
        for (int j = 0; j < sheet->item_count; j++) {
            if (sheet->items[j].plain == limb->holds[i]->plain &&
                !is_in_use(grip, &sheet->items[j])) {
                return &sheet->items[j];
            }
        }
    }
    return limb->weapon;
}

Grip grip_now(State state, PieceId id)
{
    const Sheet *sheet = sheet_of(state, id);
    Grip grip = hands_now(state, id);
    int count = 0;
    for (int i = 0; i < sheet->ability_count; i++) {
        if (sheet->abilities[i]->limb.weapon) {
            const Item *item = taken_by(&sheet->abilities[i]->limb, sheet, &grip);
            grip.limbs[count++] = item;
        }
    }
    return grip;
}

bool grip_bears(Grip grip, ItemKind kind)
{
    bool borne = grip_holds(grip, kind);
    for (int i = 0; i < SHEET_MAX_LIMBS; i++) {
        borne = borne || (grip.limbs[i] && grip.limbs[i]->kind == kind);
    }
    return borne;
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
    const bool buckler = grip_bears(grip, ITEM_BUCKLER);
    bool blade = grip_has(grip, ITEM_PARRY);
    for (int i = 0; i < SHEET_MAX_LIMBS; i++) {
        blade = blade || item_has(grip.limbs[i], ITEM_PARRY);
    }
    if ((blade && buckler) || grip_has(grip, ITEM_PARRY_AGAIN)) {
        return 2;
    }
    return blade || buckler ? 1 : 0;
}

GripName grip_name(Grip grip)
{
    GripName name;
    TEXT_COPY(name.text, grip.main->name);
    if (grip.off && text_equal(grip.off->name, grip.main->name)) {
        TEXT_APPEND(name.text, " in each hand");
    } else if (grip.off) {
        TEXT_APPEND(name.text, " and %s", grip.off->name);
    }
    for (int i = 0; i < SHEET_MAX_LIMBS && grip.limbs[i]; i++) {
        TEXT_APPEND(name.text, " and %s", grip.limbs[i]->name);
    }
    return name;
}
