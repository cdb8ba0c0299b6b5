/* The exact odds of a round, from the same dice that it would roll. Items that roll a die again
 * are left out. */
#include <string.h>

#include "base/text.h"
#include "rules/warmaster/blows.h"
#include "rules/warmaster/fighting.h"
#include "rules/warmaster/touch.h"

/* The chance of each number of hits that one side lands, and the number that wipes out the other.
 */
typedef struct {
    Spread hits;
    int to_wipe_out;
    int dice;
    char why[LINE_SIZE];
} Prospect;

static Spread spread_sum(const Spread *a, const Spread *b)
{
    Spread sum = {.most = int_min(a->most + b->most, SALVO_MAX_DICE)};
    for (int i = 0; i <= a->most; i++) {
        for (int j = 0; j <= b->most; j++) {
            sum.chances[int_min(i + j, sum.most)] += a->chances[i] * b->chances[j];
        }
    }
    return sum;
}

/* Each is named once, however many units it touches. */
static void add_causes(Prospect *prospect, Salvo salvo)
{
    char *rest = salvo.why;
    for (const char *cause; (cause = strtok_r(rest, ",", &rest));) {
        cause += *cause == ' ';
        if (!strstr(prospect->why, cause)) {
            TEXT_LIST(prospect->why, "%s", cause);
        }
    }
}

static void add_attacks_on(State state, UnitId target, const PieceSet *engagement,
                           Prospect *prospect)
{
    Spread spread = spread_none(unit_hits_left(state, target));
    FOR_EACH_PIECE (unit, engagement) {
        const Blows blows = state_side(state, unit) == state_side(state, target)
                                ? (Blows){0}
                                : blows_of(state, unit);
        for (const Salvo *salvo = blows.salvos; salvo < blows.salvos + blows.count; salvo++) {
            if (salvo->target == target) {
                spread_add(&spread, salvo);
                prospect->dice += salvo->dice;
                add_causes(prospect, *salvo);
            }
        }
    }
    prospect->hits = spread_sum(&prospect->hits, &spread);
    prospect->to_wipe_out += unit_hits_left(state, target);
}

static Prospect prospect_of(State state, const PieceSet *engagement, Side side)
{
    Prospect prospect = {.hits = spread_none(0)};
    FOR_EACH_PIECE (target, engagement) {
        if (state_side(state, target) != side) {
            add_attacks_on(state, target, engagement, &prospect);
        }
    }
    return prospect;
}

static void describe_side(const Prospect *prospect, HeadStart start, Preview *preview)
{
    TEXT_APPEND(preview->detail, "%d %s", prospect->dice, prospect->dice == 1 ? "die" : "dice");
    if (prospect->why[0]) {
        TEXT_APPEND(preview->detail, " (%s)", prospect->why);
    }
    if (start.support) {
        TEXT_APPEND(preview->detail, " and %d support", start.support);
    }
    if (start.shots) {
        TEXT_APPEND(preview->detail, " and %d from shots", start.shots);
    }
}

void fighting_foresee(State state, UnitId unit, Preview *preview)
{
    const PieceSet engagement = touch_engagement(state, unit);
    const Side us = state_side(state, unit), them = side_other(us);
    const Prospect ours = prospect_of(state, &engagement, us),
                   theirs = prospect_of(state, &engagement, them);
    const HeadStart our_start = fighting_head_start(state, &engagement, us),
                    their_start = fighting_head_start(state, &engagement, them);
    double wins[SIDE_SLOTS] = {0};
    for (int dealt = 0; dealt <= ours.hits.most; dealt++) {
        for (int taken = 0; taken <= theirs.hits.most; taken++) {
            int scores[SIDE_SLOTS] = {0};
            bool wiped_out[SIDE_SLOTS] = {0};
            scores[us] = dealt + our_start.support + our_start.shots;
            scores[them] = taken + their_start.support + their_start.shots;
            wiped_out[us] = taken == theirs.to_wipe_out;
            wiped_out[them] = dealt == ours.to_wipe_out;
            wins[fighting_winner(scores, wiped_out)] +=
                ours.hits.chances[dealt] * theirs.hits.chances[taken];
        }
    }
    preview->chance_count = 3;
    preview->chances[0] = (Chance){"wins", wins[us], TONE_GOOD};
    preview->chances[1] = (Chance){"draws", wins[SIDE_NONE], TONE_DIM};
    preview->chances[2] = (Chance){"loses", wins[them], TONE_BAD};
    preview->detail[0] = '\0';
    describe_side(&ours, our_start, preview);
    TEXT_APPEND(preview->detail, " against ");
    describe_side(&theirs, their_start, preview);
}
