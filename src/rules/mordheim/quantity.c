#include "rules/mordheim/quantity.h"

#include "core/dice.h"

enum { MOST_PLUS = QUANTITY_MOST - 6 * QUANTITY_MAX_DICE };

static bool parse(const char *text, Quantity *quantity)
{
    *quantity = (Quantity){.dice = *text == '2' ? 2 : 1};
    text += quantity->dice - 1;
    if (text[0] != 'D' || (text[1] != '3' && text[1] != '6')) {
        return false;
    }
    quantity->sides = text[1] - '0';
    if (text[2] == '+' && text[3] >= '1' && text[3] <= '0' + MOST_PLUS) {
        quantity->plus = text[3] - '0';
        return text[4] == '\0';
    }
    return text[2] == '\0';
}

bool quantity_read(const Json *object, const char *key, Quantity *quantity, Error *err)
{
    const Json json = json_get(object, key);
    const char *text = NULL;
    if (!json.item) {
        return true;
    }
    if (!json_string(&json, &text, NULL)) {
        *quantity = (Quantity){0};
        return json_int(&json, 1, MOST_PLUS, &quantity->plus, err);
    }
    return parse(text, quantity) ||
           json_fail(&json, err, "\"%s\" is no roll. Write it as D3, 2D6 or D6+2.", text);
}

/* M-CORE-6: a D3 is half a D6, rounded up. */
static int value_of(Quantity quantity, int face)
{
    return quantity.sides == 3 ? die_as_d3(face) : face;
}

Rolled quantity_roll(Play *play, Quantity quantity)
{
    Rolled rolled = {.total = quantity.plus, .count = quantity.dice};
    play_roll(play, rolled.dice, rolled.count);
    for (int i = 0; i < rolled.count; i++) {
        rolled.total += value_of(quantity, rolled.dice[i]);
    }
    return rolled;
}

double quantity_chance(Quantity quantity, int total)
{
    int ways = 0;
    for (int first = 1; first <= 6; first++) {
        for (int second = 1; second <= 6; second++) {
            ways += total == quantity.plus + (quantity.dice > 0 ? value_of(quantity, first) : 0) +
                                 (quantity.dice > 1 ? value_of(quantity, second) : 0);
        }
    }
    return ways / 36.0;
}

double quantity_chance_to_reach(int total)
{
    double chance = 0;
    for (int sum = int_max(total, 2); sum <= 12; sum++) {
        chance += quantity_chance((Quantity){.dice = 2, .sides = 6}, sum);
    }
    return total <= 2 ? 1 : chance;
}
