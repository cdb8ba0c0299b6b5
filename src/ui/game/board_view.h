/* The table in the window. What stands still is kept in two layers; tokens, previews and labels
 * are separate items of the sheet, so a drag repaints only the pixels round it. */
#pragma once

#include "render/labels.h"
#include "render/regiment.h"
#include "ui/game/session.h"
#include "ui/kit/layer.h"

typedef struct {
    Token token;
    TokenLook look;
    const Regiment *regiment; /* NULL unless it is a stand */
} ShownToken;

typedef struct {
    Stamp stamp;
    Rect bounds;
} DrawnMarks;

/* Some 500 KB. A zeroed one is ready for use. */
typedef struct {
    const Art *art;
    const Setup *setup;
    const Scene *scene;
    Camera camera;
    uint64_t moved_at;
    Camera terrain_camera; /* lags behind during a zoom */
    Layer terrain;
    Layer shaded; /* the terrain, the scene's marks and the gesture's shading */
    DrawnMarks standing, shade;
    Marks standing_kept, shade_kept; /* what is left of them while an attack is aimed */

    /* What the sheet's items point to. */
    int token_count;
    ShownToken tokens[MAX_PIECES + PLAYBACK_MAX_BEATS];
    int regiment_count;
    Regiment regiments[MAX_PIECES + PLAYBACK_MAX_BEATS];
    Marks notes; /* the ruler's, and ours */
    Knob knob;
    Labels labels;
} BoardView;

void board_view_draw(BoardView *board, Gui *gui, const Session *session);
/* The terrain is a stretched picture, and will be drawn afresh in a moment. */
bool board_view_rough(const BoardView *board);
void board_view_free(BoardView *board);

/* The terrain under the pointer, when nothing else has the player's attention; or NULL. */
const Feature *board_hovered_feature(const Session *session);
