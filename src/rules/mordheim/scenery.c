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
    [TERRAIN_EARTHWORK] = {GOING_LOW_BARRIER, SCREEN_SOLID},
    [TERRAIN_HEDGE] = {GOING_LOW_BARRIER, SCREEN_SOLID},
    [TERRAIN_FENCE] = {GOING_LOW_BARRIER, SCREEN_PARTIAL},
    [TERRAIN_HOUSE] = {GOING_IMPASSABLE, SCREEN_SOLID},
    [TERRAIN_WELL] = {GOING_IMPASSABLE, SCREEN_SOLID},
    [TERRAIN_HAYSTACK] = {GOING_IMPASSABLE, SCREEN_SOLID},
    [TERRAIN_CRATES] = {GOING_IMPASSABLE, SCREEN_SOLID},
    [TERRAIN_VILLAGE] = {GOING_DIFFICULT, SCREEN_DEEP},
    [TERRAIN_STREAM] = {GOING_DIFFICULT, SCREEN_NONE},
    [TERRAIN_CLIFF] = {GOING_IMPASSABLE, SCREEN_SOLID},
};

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

double scenery_flight_cost(const Feature *flight)
{
    return fmax(flight->height - flight->level,
                point_distance(feature_foot(flight).at, feature_head(flight).at));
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
    const Unit unit = table_shown_unit(&setup->table);
    if (feature->kind == TERRAIN_FLOOR) {
        TEXT_LIST(card->subtitle, "%s up", length_label(feature->height, unit).text);
        card_add_line(card, "Moving", "M-MOVE-5", "open ground, for one who gets up to it");
        card_add_line(card, "Jumping", "M-JUMP-1", "an Initiative test for each full 2\" down");
        card_add_line(card, "Edges", "M-FALL-2", "one felled within 1\" of an open edge may fall");
        card_add_line(card, "Sight", "M-SHOOT-3", "nothing is seen through it");
        return;
    }
    if (feature->height > feature->level) {
        TEXT_LIST(card->subtitle, "%s high",
                  length_label(feature->height - feature->level, unit).text);
    }
    if (feature->level) {
        TEXT_LIST(card->subtitle, "standing %s up", length_label(feature->level, unit).text);
    }
    const Going going = scenery_going_at(feature, feature->level);
    if (feature_joins_levels(feature)) {
        card_add_line(card, "Moving", "M-MOVE-5", "costs %s, with no test and no stopping on it%s",
                      length_label(scenery_flight_cost(feature), unit).text,
                      feature->kind == TERRAIN_LADDER ? "; not for animals" : "");
    } else if (going == GOING_IMPASSABLE && scenery_is_barrier(feature)) {
        card_add_line(card, "Moving", "M-CLIMB-1",
                      "go round it, or start the phase touching it and climb");
    } else {
        card_add_line(card, "Moving", goings[going].rule, "%s", goings[going].text);
    }
    card_add_line(card, "Sight", "M-SHOOT-3", "%s", screens[scenery_screen(feature)]);
}
