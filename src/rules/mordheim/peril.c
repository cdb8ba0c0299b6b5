#include "rules/mordheim/peril.h"

#include "base/text.h"
#include "rules/mordheim/fall.h"
#include "rules/mordheim/forecast.h"
#include "rules/mordheim/nerve.h"

/* Tests of one kind, and what failing any of them does. */
typedef struct {
    const Trial *trial;
    const char *name;
    Length size;
    int count;
    Aid aid;
    bool falls; /* from `over`; or else he stays where he is */
    Place over;
} Peril;

typedef struct {
    int count;
    Peril perils[2];
} Perils;

static const Trial CLIMB_UP = {"climb_test", "M-CLIMB-2", "finds a way up", "finds no way up"};
static const Trial CLIMB_DOWN = {"climb_test", "M-CLIMB-2", "finds a way down", "loses hold"};
static const Trial GAP = {"gap_test", "M-JUMP-3", "will clear the gap", "jumps short"};
static const Trial DROP = {"jump_test", "M-JUMP-1", "judges the drop well", "misjudges the drop"};

static void add_climb(State state, PieceId id, const Crossing *crossing, Perils *all)
{
    const Sheet *sheet = sheet_of(state, id);
    const bool up = crossing->climbed > 0;
    const bool is_sure = warrior_has(state, id, TRAIT_SCALE_SHEER_SURFACES) ||
                         (up && warrior_has(state, id, TRAIT_WALL_RUNNER));
    if (!is_sure || warrior_laden(state, id)) {
        all->perils[all->count++] =
            (Peril){.trial = up ? &CLIMB_UP : &CLIMB_DOWN,
                    .name = "climb",
                    .size = up ? crossing->climbed : -crossing->climbed,
                    .count = 1,
                    .aid = {.bonus = sheet_item_with(sheet, ITEM_CLIMB_BONUS) ? 1 : 0,
                            .reroll = sheet_item_with(sheet, ITEM_CLIMB_REROLL) != NULL},
                    .falls = !up,
                    .over = {crossing->to.at, crossing->from.level}};
    }
}

static Perils perils_of(State state, PieceId id, const Crossing *crossing, bool diving)
{
    Perils all = {0};
    if (!is_warrior(state, id)) {
        return all;
    }
    if (crossing->climbed) {
        add_climb(state, id, crossing, &all);
    } else if (crossing->gap) {
        all.perils[all.count++] = (Peril){.trial = &GAP,
                                          .name = "gap",
                                          .size = crossing->gap,
                                          .count = 1,
                                          .falls = true,
                                          .over = {crossing->over_gap, crossing->from.level}};
    }
    const int tests = crossing->drop / inches(2);
    if (tests > 0) {
        const bool acrobat = fall_may_land_well(state, id, crossing->drop);
        all.perils[all.count++] =
            (Peril){.trial = &DROP,
                    .name = "drop",
                    .size = crossing->drop,
                    .count = acrobat ? 1 : tests,
                    .aid.reroll = acrobat && diving,
                    .falls = true,
                    .over = {crossing->to.at, crossing->to.level + crossing->drop}};
    }
    return all;
}

static double chance_of(State state, PieceId id, const Peril *peril)
{
    double chance = 1;
    for (int i = 0; i < peril->count; i++) {
        chance *= nerve_initiative_chance_aided(state, id, peril->aid);
    }
    return chance;
}

double peril_chance(State state, PieceId id, const Crossing *crossing, bool diving)
{
    const Perils all = perils_of(state, id, crossing, diving);
    double chance = 1;
    for (int i = 0; i < all.count; i++) {
        chance *= chance_of(state, id, &all.perils[i]);
    }
    return chance;
}

bool peril_brave(Play *play, PieceId id, const Crossing *crossing, bool diving)
{
    const Perils all = perils_of(play_state(play), id, crossing, diving);
    for (const Peril *peril = all.perils; peril < all.perils + all.count; peril++) {
        for (int i = 0; i < peril->count; i++) {
            if (nerve_test_initiative_aided(play, id, peril->trial, peril->aid)) {
                continue;
            }
            warrior_to_change(play, id)->turn.move_over = true;
            if (peril->falls) {
                fall_from(play, id, peril->over, peril->trial == &DROP);
            }
            return false;
        }
    }
    return true;
}

/* How a journey may end. */
typedef struct {
    double arrives, stays, falls_unhurt, falls_hurt;
} Endings;

static double chance_of_hurt(State state, PieceId id, const Peril *peril, Length height)
{
    const Odds odds = fall_harm(state, id, height);
    const double hurt = 1 - odds.of[STANDING] + odds.wounded;
    const bool may_land_well = peril->trial != &DROP && fall_may_land_well(state, id, height);
    return may_land_well ? hurt * (1 - nerve_initiative_chance(state, id)) : hurt;
}

static void weigh(State state, PieceId id, const Peril *peril, Endings *endings, Preview *preview)
{
    const Table *table = &state.setup->table;
    const double chance = chance_of(state, id, peril);
    const double fails = endings->arrives * (1 - chance);
    const Length height = peril->over.level - fall_level_below(table, peril->over);
    char failure[NAME_SIZE] = "no move";
    endings->arrives *= chance;
    if (peril->falls) {
        const double hurt = chance_of_hurt(state, id, peril, height);
        endings->falls_hurt += fails * hurt;
        endings->falls_unhurt += fails * (1 - hurt);
        TEXT_FORMAT(failure, "a fall: D3 Strength %d hits", fall_strength(height));
    } else {
        endings->stays += fails;
    }
    preview_warn(preview, "The %s %s takes %d Initiative test%s (%d%% to pass); failure is %s.",
                 length_label(peril->size, table_shown_unit(table)).text, peril->name, peril->count,
                 text_plural(peril->count), forecast_percent(chance), failure);
}

void peril_add_chance(Preview *preview, const char *label, double chance, Tone tone)
{
    if (chance > 0) {
        forecast_add(preview, label, chance, tone);
    }
}

void peril_preview(State state, PieceId id, const Journey *journey, bool diving, Preview *preview)
{
    Endings endings = {.arrives = 1};
    for (const Stretch *stretch = journey->stretches; stretch < journey_past(journey); stretch++) {
        const bool is_dive = diving && &stretch->then == journey_last_crossing(journey);
        const Perils all = perils_of(state, id, &stretch->then, is_dive);
        for (int i = 0; i < all.count; i++) {
            weigh(state, id, &all.perils[i], &endings, preview);
        }
    }
    if (endings.arrives < 1 && preview->chance_count == 0) {
        peril_add_chance(preview, "gets there", endings.arrives, TONE_GOOD);
        peril_add_chance(preview, "stays put", endings.stays, TONE_DIM);
        peril_add_chance(preview, "falls unhurt", endings.falls_unhurt, TONE_ACTION);
        peril_add_chance(preview, "falls hurt", endings.falls_hurt, TONE_BAD);
    }
}
