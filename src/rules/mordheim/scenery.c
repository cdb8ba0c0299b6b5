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

Going scenery_going(const Feature *feature)
{
    const Going going = EFFECTS[feature->kind].going;
    return going == GOING_LOW_BARRIER && feature->height >= inches(1) ? GOING_IMPASSABLE : going;
}

Screen scenery_screen(const Feature *feature)
{
    return feature->height > 0 ? EFFECTS[feature->kind].screen : SCREEN_NONE;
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
