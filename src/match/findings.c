#include "match/findings.h"

#include <math.h>

#include "base/text.h"

Ending findings_ending(const Game *game)
{
    Ending ending = {.winner = game->result.winner};
    TEXT_COPY(ending.reason, game->result.over ? game->result.reason : "unfinished");
    TEXT_COPY(ending.rule, game->result.rule);
    return ending;
}

static void add_ending(Findings *findings, Ending ending)
{
    Ending *known = findings->endings;
    Ending *const end = known + findings->ending_count;
    while (known < end &&
           (known->winner != ending.winner || !text_equal(known->reason, ending.reason))) {
        known++;
    }
    if (known == end && findings->ending_count < FINDINGS_MAX_ENDINGS) {
        ending.first_game = findings->games;
        ending.count = 1;
        findings->endings[findings->ending_count++] = ending;
    } else if (known < end) {
        known->count++;
    }
}

static int find_rule(const Findings *findings, const char *rule)
{
    int index = 0;
    while (index < findings->rule_count && !text_equal(findings->rules[index].rule, rule)) {
        index++;
    }
    return index;
}

static void add_rule(Findings *findings, const char *rule)
{
    const int index = find_rule(findings, rule);
    if (!rule[0] || index == FINDINGS_MAX_RULES) {
        return;
    }
    RuleUse *use = &findings->rules[index];
    findings->rule_count = int_max(findings->rule_count, index + 1);
    TEXT_COPY(use->rule, rule);
    use->games += use->last_game != findings->games;
    use->last_game = findings->games;
}

void findings_add(Findings *findings, const Match *match)
{
    const Game *game = match_state(match).game;
    const Result *result = &game->result;
    int *count = !result->over    ? &findings->unfinished
                 : result->winner ? &findings->wins[result->winner]
                                  : &findings->draws;
    ++*count;
    findings->games++;
    findings->lengths[int_min(game_length(game), FINDINGS_MAX_TURNS)] += result->over;
    add_ending(findings, findings_ending(game));
    for (int i = 0; i < match_event_count(match, VIEWER_ALL); i++) {
        add_rule(findings, match_event(match, VIEWER_ALL, i)->rule);
    }
}

Interval findings_interval(int count, int games)
{
    const double z = 1.959964;
    if (games == 0) {
        return (Interval){0, 0, 1};
    }
    const double rate = (double)count / games;
    const double middle = (count + z * z / 2) / (games + z * z);
    const double spread = z * sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z);
    return (Interval){rate, count == 0 ? 0 : middle - spread, count == games ? 1 : middle + spread};
}

int findings_length_at(const Findings *findings, double fraction)
{
    const double wanted = fmax(1, fraction * (findings->games - findings->unfinished));
    int seen = 0;
    for (int turn = 0; turn <= FINDINGS_MAX_TURNS; turn++) {
        seen += findings->lengths[turn];
        if (seen >= wanted) {
            return turn;
        }
    }
    return 0;
}

double findings_mean_length(const Findings *findings)
{
    double sum = 0;
    for (int turn = 0; turn <= FINDINGS_MAX_TURNS; turn++) {
        sum += (double)turn * findings->lengths[turn];
    }
    return sum / int_max(1, findings->games - findings->unfinished);
}

int findings_rule_use(const Findings *findings, const char *rule)
{
    const int index = find_rule(findings, rule);
    return index < findings->rule_count ? findings->rules[index].games : 0;
}
