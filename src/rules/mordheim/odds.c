#include "rules/mordheim/odds.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { MOST_STATES = 16384, BUCKETS = 1024 };

typedef struct {
    Progress progress;
    double chance;
    int next; /* in its bucket, counted from 1 */
} Branch;

/* Every state that the attack can be in after some number of dice. */
typedef struct {
    int count, capacity;
    Branch *branches;
    int buckets[BUCKETS];
} Spread;

static unsigned hash_of(const Progress *progress)
{
    unsigned words[sizeof *progress / sizeof(unsigned)];
    unsigned hash = 0;
    memcpy(words, progress, sizeof words);
    for (int i = 0; i < COUNT_OF(words); i++) {
        hash = hash * 31 + words[i];
    }
    return (hash ^ (hash >> 10U) ^ (hash >> 20U)) % BUCKETS;
}

static void add(Spread *spread, const Progress *progress, double chance)
{
    spread->branches =
        memory_reserve(spread->branches, &spread->capacity, spread->count + 1, sizeof(Branch));
    int *first = &spread->buckets[hash_of(progress)];
    for (int at = *first; at; at = spread->branches[at - 1].next) {
        if (memcmp(&spread->branches[at - 1].progress, progress, sizeof *progress) == 0) {
            spread->branches[at - 1].chance += chance;
            return;
        }
    }
    spread->branches[spread->count++] = (Branch){*progress, chance, *first};
    *first = spread->count;
}

static void roll_one_more(const Attack *attack, const Spread *before, Spread *after, Odds *odds)
{
    after->count = 0;
    memset(after->buckets, 0, sizeof after->buckets);
    for (int i = 0; i < before->count; i++) {
        const Branch *branch = &before->branches[i];
        if (branch->progress.stage == STAGE_DONE) {
            const Condition result = attack_result(attack, &branch->progress);
            odds->of[result] += branch->chance;
            if (result == attack->defence.condition &&
                branch->progress.wounds_left < attack->defence.wounds_left) {
                odds->wounded += branch->chance;
            }
            continue;
        }
        for (int face = 1; face <= 6; face++) {
            Progress next = branch->progress;
            attack_take_die(attack, &next, face);
            next.wounds_scored = 0; /* only the log wants it */
            add(after, &next, branch->chance / 6);
        }
    }
}

bool odds_of_attack(const Attack *attack, Odds *odds)
{
    Spread spreads[2] = {0};
    const Progress start = attack_begin(attack);
    add(&spreads[0], &start, 1);
    *odds = (Odds){0};
    int now = 0;
    for (; spreads[now].count > 0 && spreads[now].count <= MOST_STATES; now = 1 - now) {
        roll_one_more(attack, &spreads[now], &spreads[1 - now], odds);
    }
    free(spreads[0].branches);
    free(spreads[1].branches);
    return spreads[now].count == 0;
}

void odds_add(Odds *sum, const Odds *part, double chance)
{
    for (Condition condition = STANDING; condition < CONDITION_COUNT; condition++) {
        sum->of[condition] += chance * part->of[condition];
    }
    sum->wounded += chance * part->wounded;
}

Condition odds_condition_now(State state, PieceId target)
{
    return is_warrior(state, target) ? warrior_of(state, target)->condition : STANDING;
}

Odds odds_of_nothing(State state, PieceId target)
{
    Odds odds = {0};
    odds.of[odds_condition_now(state, target)] = 1;
    return odds;
}

double odds_of_harm(State state, PieceId target, const Odds *odds)
{
    return 1 - odds->of[odds_condition_now(state, target)] + odds->wounded;
}
