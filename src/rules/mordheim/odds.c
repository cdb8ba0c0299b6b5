#include "rules/mordheim/odds.h"

#include <string.h>

#include "base/text.h"

enum { ODDS_MAX_STATES = 512 };

/* Every state that the attack can be in after some number of dice. */
typedef struct {
    int count;
    Progress states[ODDS_MAX_STATES];
    double chances[ODDS_MAX_STATES];
} Spread;

static bool add(Spread *spread, const Progress *state, double chance)
{
    int index = 0;
    while (index < spread->count && memcmp(&spread->states[index], state, sizeof *state) != 0) {
        index++;
    }
    if (index == ODDS_MAX_STATES) {
        return false;
    }
    if (index == spread->count) {
        spread->states[spread->count] = *state;
        spread->chances[spread->count++] = 0;
    }
    spread->chances[index] += chance;
    return true;
}

static bool roll_one_more(const Attack *attack, const Spread *before, Spread *after, Odds *odds)
{
    after->count = 0;
    for (int i = 0; i < before->count; i++) {
        if (before->states[i].stage == STAGE_DONE) {
            odds->of[attack_result(attack, &before->states[i])] += before->chances[i];
            continue;
        }
        for (int face = 1; face <= 6; face++) {
            Progress next = before->states[i];
            attack_take_die(attack, &next, face);
            if (!add(after, &next, before->chances[i] / 6)) {
                return false;
            }
        }
    }
    return true;
}

bool odds_of_attack(const Attack *attack, Odds *odds)
{
    Spread spreads[2];
    const Progress start = attack_begin(attack);
    spreads[0].count = spreads[1].count = 0;
    add(&spreads[0], &start, 1);
    *odds = (Odds){0};
    for (int now = 0; spreads[now].count > 0; now = 1 - now) {
        if (!roll_one_more(attack, &spreads[now], &spreads[1 - now], odds)) {
            return false;
        }
    }
    return true;
}

void odds_describe(const Attack *attack, char *text, size_t size)
{
    Odds odds;
    if (!odds_of_attack(attack, &odds)) {
        return;
    }
    char list[LINE_SIZE] = "";
    for (Condition worse = attack->defence.condition + 1; worse < CONDITION_COUNT; worse++) {
        if (odds.of[worse] > 0) {
            TEXT_LIST(list, "%.0f%% %s", fmax(1, 100 * odds.of[worse]), condition_name(worse));
        }
    }
    if (list[0]) {
        text_append(text, size, " Chances: %s.", list);
    }
}
