/* Terrain and helpers for tests of height.
 *
 * The loft covers 12,20 to 18,28. Its west wall is under its west edge. Its ladder and stairs come
 * up from the east, to 17.5,22 and 17.5,26. */
#pragma once

#include "support/warbands.h"

#include "base/text.h"
#include "core/action_text.h"

#define FLOOR(west, east, height)                                                     \
    "{'kind':'floor','outline':[[" #west ",20],[" #east ",20],[" #east ",28],[" #west \
    ",28]],'height':" #height "}"
#define HIGH_WALL(x, level, height)                                               \
    "{'kind':'wall','line':[[" #x ",20],[" #x ",28]],'width':0.5,'level':" #level \
    ",'height':" #height "}"
#define LADDER(height) \
    "{'kind':'ladder','line':[[19,22],[17.5,22]],'width':0.5,'height':" #height "}"
#define STAIRS(height) "{'kind':'stairs','line':[[21,26],[17.5,26]],'width':1,'height':" #height "}"
/* With no way up but the wall. */
#define BARE_LOFT(height) FLOOR(12, 18, height) "," HIGH_WALL(12.25, 0, height)
#define LOFT(height) BARE_LOFT(height) "," LADDER(height) "," STAIRS(height)

/* In inches. */
static inline Place storey_place(double x, double y, double level)
{
    return (Place){{length_from_units(x, UNIT_INCH), length_from_units(y, UNIT_INCH)},
                   length_from_units(level, UNIT_INCH)};
}

static inline void storey_put(Stage *stage, const char *key, double x, double y, double level)
{
    Play play = {.setup = stage->setup, .game = &stage->game};
    play_pose(&play, stage_id(stage, key), pose_at(storey_place(x, y, level), 0));
}

static inline Length storey_level(const Stage *stage, const char *key)
{
    return state_level(stage_state(stage), stage_id(stage, key));
}

/* The piece's offer with that label, from the deciding side's View. */
static inline Offer feature_storeyfer(Stage *stage, const char *key, const char *label)
{
    Offers offers;
    stage_prompt(stage);
    view_offers(&stage->view, stage_id(stage, key), &offers);
    for (int i = 0; i < offers.count; i++) {
        if (text_equal(offers.offers[i].label, label)) {
            return offers.offers[i];
        }
    }
    fail_msg("%s has no offer \"%s\"", key, label);
    return (Offer){0};
}

/* What dragging the piece there, with that offer in hand, would do. */
static inline const Preview *storey_drag(Stage *stage, const char *key, const char *label, Place to)
{
    const Offer offer = feature_storeyfer(stage, key, label);
    view_aim(&stage->view, &offer, &(Aim){.at = to.at, .level = to.level}, &stage->preview);
    return &stage->preview;
}

/* Plays the last preview. */
static inline void storey_drop(Stage *stage, const char *dice)
{
    assert_true(stage->preview.legal);
    stage_do(stage, dice, "%s", action_text(stage->setup, &stage->preview.action).text);
}

static inline void assert_stands(const Stage *stage, const char *key, Place place)
{
    assert_int_equal(stage_at(stage, key).x, place.at.x);
    assert_int_equal(stage_at(stage, key).y, place.at.y);
    assert_int_equal(storey_level(stage, key), place.level);
}

/* The chance that the preview gives for that outcome. */
static inline void assert_outcome(const Preview *preview, const char *label, double expected)
{
    double chance = 0;
    for (int i = 0; i < preview->chance_count; i++) {
        chance += text_equal(preview->chances[i].label, label) ? preview->chances[i].chance : 0;
    }
    if (fabs(chance - expected) > 1e-12) {
        fail_msg("%s: %.15f, not %.15f", label, chance, expected);
    }
}
