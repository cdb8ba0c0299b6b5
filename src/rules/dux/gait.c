#include "rules/dux/gait.h"

#include "base/text.h"

int gait_dice(const Charts *charts, Gait gait)
{
    return int_max(1, gait.dice - gait.spent - gait.turns * charts->turning_dice -
                          gait.passes_friends * charts->friends_dice);
}

/* Discards the highest or the lowest; a single die is halved instead. */
static void cross(int *faces, int *count, bool highest)
{
    int lost = 0;
    for (int i = 1; i < *count; i++) {
        lost = (highest ? faces[i] > faces[lost] : faces[i] < faces[lost]) ? i : lost;
    }
    if (*count == 1) {
        faces[0] = half_up(faces[0]);
    } else {
        faces[lost] = faces[--*count];
    }
}

static int gait_inches(const Charts *charts, Gait gait, const int *faces)
{
    int kept[MOST_MOVE_DICE] = {0};
    int count = gait_dice(charts, gait);
    for (int i = 0; i < count; i++) {
        kept[i] = faces[i];
    }
    if (gait.major) {
        cross(kept, &count, true);
    }
    if (gait.minor) {
        cross(kept, &count, false);
    }
    int sum = 0;
    for (int i = 0; i < count; i++) {
        sum += int_max(0, kept[i] - gait.rough * charts->rough_per_die);
    }
    return int_max(0, sum - gait.shock * charts->drag_per_shock);
}

/* Steps through the rolls whose faces never rise, since their order makes no difference. */
static bool next_roll(int *faces, int count)
{
    int last = count - 1;
    while (last > 0 && faces[last] == faces[last - 1]) {
        last--;
    }
    faces[last]++;
    for (int i = last + 1; i < count; i++) {
        faces[i] = 1;
    }
    return faces[0] <= DIE_FACES;
}

/* In how many orders those faces might fall. */
static int count_orders(const int *faces, int count)
{
    int orders = 1;
    for (int i = 1, alike = 1; i < count; i++) {
        alike = faces[i] == faces[i - 1] ? alike + 1 : 1;
        orders = orders * (i + 1) / alike;
    }
    return orders;
}

void gait_odds(const Charts *charts, Gait gait, GaitOdds *odds)
{
    const int count = gait_dice(charts, gait);
    int ways[MOST_INCHES + 1] = {0};
    int faces[MOST_MOVE_DICE] = {0};
    int rolls = 1;
    for (int i = 0; i < count; i++) {
        faces[i] = 1;
        rolls *= DIE_FACES;
    }
    do {
        ways[gait_inches(charts, gait, faces)] += count_orders(faces, count);
    } while (next_roll(faces, count));
    odds->at_least[MOST_INCHES + 1] = 0;
    for (int distance = MOST_INCHES, sum = 0; distance >= 0; distance--) {
        sum += ways[distance];
        odds->at_least[distance] = (double)sum / rolls;
    }
}

double gait_odds_chance(const GaitOdds *odds, double distance)
{
    return odds->at_least[int_clamp((int)ceil((distance - BLOCK_SLACK) / LENGTH_INCH), 0,
                                    MOST_INCHES + 1)];
}

int gait_odds_reach(const GaitOdds *odds, double chance)
{
    int reach = MOST_INCHES;
    while (reach > 0 && (odds->at_least[reach] < chance || odds->at_least[reach] <= 0)) {
        reach--;
    }
    return reach;
}

double gait_chance(const Charts *charts, Gait gait, double distance)
{
    GaitOdds odds;
    gait_odds(charts, gait, &odds);
    return gait_odds_chance(&odds, distance);
}

int gait_reach(const Charts *charts, Gait gait, double chance)
{
    GaitOdds odds;
    gait_odds(charts, gait, &odds);
    return gait_odds_reach(&odds, chance);
}

GaitText gait_text(const Charts *charts, Gait gait)
{
    const int count = gait_dice(charts, gait);
    char fewer[LINE_SIZE] = "";
    if (gait.spent) {
        TEXT_LIST(fewer, "forming or shooting");
    }
    if (gait.turns) {
        TEXT_LIST(fewer, "turning at the end");
    }
    if (gait.passes_friends) {
        TEXT_LIST(fewer, "passing through friends");
    }
    GaitText out;
    TEXT_FORMAT(out.text, "%dD6", count);
    if (count < gait.dice) {
        TEXT_APPEND(out.text, " (%d fewer for %s)", gait.dice - count, fewer);
    }
    if (gait.major) {
        TEXT_LIST(out.text, "%s for the %s in its path", count > 1 ? "less the highest" : "halved",
                  TERRAIN_KIND_NAMES[gait.major->kind]);
    }
    if (gait.minor) {
        TEXT_LIST(out.text, "%s for the %s in its path",
                  count - (gait.major != NULL) > 1 ? "less the lowest" : "halved",
                  TERRAIN_KIND_NAMES[gait.minor->kind]);
    }
    if (gait.rough) {
        TEXT_LIST(out.text, "-%d a die for rough ground", charts->rough_per_die);
    }
    if (gait.shock) {
        TEXT_LIST(out.text, "-%d\" for shock", gait.shock * charts->drag_per_shock);
    }
    return out;
}

Length gait_roll(Play *play, Gait gait, Event *event)
{
    const Charts *charts = charts_of(play_state(play));
    int faces[MOST_MOVE_DICE] = {0};
    play_roll(play, faces, gait_dice(charts, gait));
    const int distance = gait_inches(charts, gait, faces);
    event_dice(event, faces, gait_dice(charts, gait));
    event_number(event, "inches", distance);
    event_detail(event, "%d\": %s", distance, gait_text(charts, gait).text);
    return inches(distance);
}

void gait_preview(const Charts *charts, Gait gait, double distance, const char *arrives,
                  Preview *preview)
{
    const double chance = gait_chance(charts, gait, distance);
    preview->confirm = true;
    preview->chance_count = 2;
    preview->chances[0] = (Chance){.chance = chance, .tone = TONE_GOOD};
    preview->chances[1] = (Chance){"falls short", 1 - chance, TONE_DIM};
    TEXT_COPY(preview->chances[0].label, arrives);
    TEXT_FORMAT(preview->detail, "Rolls %s.", gait_text(charts, gait).text);
}
