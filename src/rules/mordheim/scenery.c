#include "rules/mordheim/scenery.h"

#include "base/text.h"

static const struct {
    Going going;
    Screen screen;
} EFFECTS[TERRAIN_KIND_COUNT] = {
    [TERRAIN_BUSHES] = {GOING_DIFFICULT, SCREEN_PARTIAL},
    [TERRAIN_BRAMBLES] = {GOING_VERY_DIFFICULT, SCREEN_PARTIAL},
    [TERRAIN_TREE] = {GOING_IMPASSABLE, SCREEN_PARTIAL},
    [TERRAIN_WOOD] = {GOING_DIFFICULT, SCREEN_DEEP},
    [TERRAIN_RUBBLE] = {GOING_DIFFICULT, SCREEN_PARTIAL},
    [TERRAIN_MARSH] = {GOING_DIFFICULT, SCREEN_NONE},
    [TERRAIN_WATER] = {GOING_IMPASSABLE, SCREEN_NONE},
    [TERRAIN_WALL] = {GOING_LOW_BARRIER, SCREEN_SOLID},
    [TERRAIN_HEDGE] = {GOING_LOW_BARRIER, SCREEN_SOLID},
    [TERRAIN_FENCE] = {GOING_LOW_BARRIER, SCREEN_PARTIAL},
    [TERRAIN_HOUSE] = {GOING_IMPASSABLE, SCREEN_SOLID},
    [TERRAIN_WELL] = {GOING_IMPASSABLE, SCREEN_SOLID},
    [TERRAIN_HAYSTACK] = {GOING_IMPASSABLE, SCREEN_SOLID},
    [TERRAIN_CRATES] = {GOING_IMPASSABLE, SCREEN_SOLID},
};

/* A barrier that stands this far above a base is too high to step over (M-MOVE-6), and anything
 * that begins this far above it is walked under. */
static const Length STEP_HEIGHT = LENGTH_INCH;

bool scenery_meets(const Feature *feature, Length level)
{
    return feature->level == level ||
           (feature->level < level + STEP_HEIGHT && feature->height > level);
}

Going scenery_going_at(const Feature *feature, Length level)
{
    if (!scenery_meets(feature, level)) {
        return GOING_OPEN;
    }
    return scenery_is_barrier(feature) && feature->height - level >= STEP_HEIGHT
               ? GOING_IMPASSABLE
               : EFFECTS[feature->kind].going;
}

Going scenery_going(const Feature *feature)
{
    return scenery_going_at(feature, 0);
}

bool scenery_is_barrier(const Feature *feature)
{
    return EFFECTS[feature->kind].going == GOING_LOW_BARRIER;
}

const Feature *scenery_building_at(const Table *table, Point at)
{
    for (int i = table->feature_count - 1; i >= 0; i--) {
        const Feature *feature = &table->features[i];
        if (feature->kind == TERRAIN_RUIN && feature_covers(feature, at)) {
            return feature;
        }
    }
    return NULL;
}

Screen scenery_screen(const Feature *feature)
{
    return feature->height > feature->level ? EFFECTS[feature->kind].screen : SCREEN_NONE;
}

void scenery_describe(const Setup *setup, const Feature *feature, Card *card)
{
    static const struct {
        const char *text, *rule;
    } goings[] = {
        [GOING_OPEN] = {"open ground", "M-MOVE-5"},
        [GOING_DIFFICULT] = {"difficult: each inch costs two", "M-MOVE-5"},
        [GOING_VERY_DIFFICULT] = {"very difficult: each inch costs four", "M-MOVE-5"},
        [GOING_LOW_BARRIER] = {"crossed freely; no stopping astride it", "M-MOVE-6"},
        [GOING_IMPASSABLE] = {"impassable: go round it", "M-MOVE-6"},
    };
    static const char *const screens[] = {
        [SCREEN_NONE] = "no cover",
        [SCREEN_PARTIAL] = "seen through, but gives cover",
        [SCREEN_DEEP] = "gives cover; more than 2\" of it blocks sight",
        [SCREEN_SOLID] = "hides what is behind it, up to its height",
    };
    TEXT_COPY(card->subtitle, TERRAIN_KIND_NAMES[feature->kind]);
    if (feature->height) {
        TEXT_LIST(card->subtitle, "%s high", length_label(feature->height, setup->table.unit).text);
    }
    const Going going = scenery_going(feature);
    card_add_line(card, "Moving", goings[going].rule, "%s", goings[going].text);
    card_add_line(card, "Sight", "M-SHOOT-3", "%s", screens[scenery_screen(feature)]);
}
