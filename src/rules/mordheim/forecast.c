#include "rules/mordheim/forecast.h"

#include "base/text.h"
#include "rules/mordheim/fall.h"
#include "rules/mordheim/nerve.h"

int forecast_percent(double chance)
{
    const double slack = 1e-9;
    return int_clamp((int)lround(100 * chance), chance > slack, chance < 1 - slack ? 99 : 100);
}

void forecast_add(Preview *preview, const char *label, double chance, Tone tone)
{
    Chance *shown = &preview->chances[preview->chance_count++];
    *shown = (Chance){.chance = chance, .tone = tone};
    TEXT_COPY(shown->label, label);
}

void forecast_show(State state, PieceId target, const Odds *odds, Preview *preview)
{
    static const Tone tones[CONDITION_COUNT] = {TONE_DIM, TONE_PLAIN, TONE_ACTION, TONE_BAD};
    const Condition now = odds_condition_now(state, target);
    preview->chance_count = 0;
    if (!is_warrior(state, target)) {
        forecast_add(preview, "unharmed", 1 - odds->wounded, TONE_DIM);
        forecast_add(preview, "wounded", odds->wounded, TONE_BAD);
        return;
    }
    const char *unchanged = odds->wounded > 0 ? "still standing" : "unhurt";
    forecast_add(preview, now == STANDING ? unchanged : "no worse", odds->of[now], TONE_DIM);
    for (Condition worse = now + 1; worse < CONDITION_COUNT; worse++) {
        forecast_add(preview, condition_name(worse), odds->of[worse], tones[worse]);
    }
    Place over;
    if (state_on_table(state, target) && fall_open_edge_near(state, target, &over)) {
        TEXT_APPEND(preview->detail, " A fall from the edge is counted.");
    }
    if (odds->wounded > 0) {
        TEXT_APPEND(preview->detail, " %d%%: wounded, but %s.", forecast_percent(odds->wounded),
                    now == STANDING ? "still standing" : "no worse");
    }
}

Odds forecast_with_falls(State state, PieceId target, const Odds *odds, bool drained)
{
    Place over;
    if (!is_warrior(state, target) || !state_on_table(state, target) ||
        !fall_open_edge_near(state, target, &over)) {
        return *odds;
    }
    const Length height = over.level - fall_level_below(&state.setup->table, over);
    const double fails = 1 - nerve_initiative_chance(state, target);
    const double hurt = fall_may_land_well(state, target, height) ? fails * fails : fails;
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    Warrior *felled = warrior_to_change(&trial, target);
    Odds sum = *odds;
    if (drained) {
        felled->wounds_lost = warrior_profile(state, target).wounds;
        felled->charm_used = true;
    }
    for (felled->condition++; felled->condition < OUT_OF_ACTION; felled->condition++) {
        const double falls = odds->of[felled->condition] * hurt;
        Odds fall = fall_harm(play_state(&trial), target, height);
        fall.wounded = 0;
        sum.of[felled->condition] -= falls;
        odds_add(&sum, &fall, falls);
    }
    return sum;
}

void forecast_attack(State state, PieceId target, const Attack *attack, Preview *preview)
{
    Odds odds;
    if (odds_of_attack(attack, &odds)) {
        odds = forecast_with_falls(state, target, &odds, true);
        forecast_show(state, target, &odds, preview);
    }
}
