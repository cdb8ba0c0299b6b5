/* A number that may have to be rolled: 1, "D3", "2D6" or "D6+2". */
#pragma once

#include "base/json.h"
#include "core/play.h"

enum { QUANTITY_MAX_DICE = 2, QUANTITY_MOST = 18 };

typedef struct {
    int dice, sides, plus;
} Quantity;

typedef struct {
    int total;
    int count;
    int dice[QUANTITY_MAX_DICE];
} Rolled;

/* The optional member `key` of `object`. */
bool quantity_read(const Json *object, const char *key, Quantity *quantity, Error *err);
Rolled quantity_roll(Play *play, Quantity quantity);
/* The chance that it comes to exactly `total`. */
double quantity_chance(Quantity quantity, int total);
/* The chance that two dice come to `total` or more. */
double quantity_chance_to_reach(int total);

static inline int quantity_most(Quantity quantity)
{
    return quantity.dice * quantity.sides + quantity.plus;
}
