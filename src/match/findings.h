/* What many games come to. It takes the same room however many there were. */
#pragma once

#include "core/heat.h"
#include "match/match.h"

enum {
    FINDINGS_MAX_TURNS = 100, /* a side; a game is then unfinished */
    FINDINGS_MAX_ENDINGS = 32,
    FINDINGS_MAX_RULES = 256
};

/* One way for a game to end. An unfinished game has the reason "unfinished". */
typedef struct {
    Side winner;
    char reason[KEY_SIZE];
    char rule[RULE_ID_SIZE];
    int count;
    int first_game; /* that ended so, from 1 */
} Ending;

typedef struct {
    char rule[RULE_ID_SIZE];
    int games;     /* whose logs cite it */
    int last_game; /* of those */
} RuleUse;

/* A zeroed one is of no games. */
typedef struct {
    int games;
    int wins[SIDE_SLOTS];
    int draws;
    int unfinished;
    int64_t actions; /* that the bots played */
    int ending_count;
    Ending endings[FINDINGS_MAX_ENDINGS];
    int lengths[FINDINGS_MAX_TURNS + 1]; /* of the finished games, by their last turn */
    int rule_count;
    RuleUse rules[FINDINGS_MAX_RULES];
    Heat heat;
} Findings;

/* As it would be counted; `count` and `first_game` are 0. */
Ending findings_ending(const Game *game);
/* Counts the next game, but for its actions and heat. */
void findings_add(Findings *findings, const Match *match);

/* Fractions, from 0 to 1. */
typedef struct {
    double rate, low, high;
} Interval;

/* Wilson's 95% interval, which holds up for few games and for rates near either end. */
Interval findings_interval(int count, int games);
/* The length that `fraction` of the finished games did not exceed; 0 if there are none. */
int findings_length_at(const Findings *findings, double fraction);
double findings_mean_length(const Findings *findings);
/* How many games cite the rule. */
int findings_rule_use(const Findings *findings, const char *rule);
