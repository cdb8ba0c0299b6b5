/* The table in the window. Over the ground, tokens, previews and labels
 * are separate items of the sheet, so a drag repaints only the pixels round it. */
#pragma once

#include "input/control.h"
#include "render/labels.h"
#include "render/overlay.h"
#include "ui/game/playback.h"
#include "ui/kit/ground.h"

typedef struct {
    Token token;
    TokenLook look;
    const Regiment *regiment; /* NULL unless it is a stand */
} ShownToken;

/* What there is to show. */
typedef struct {
    const Control *control; /* and through its hand, the situation */
    const Playback *playback;
    const Preview *preview; /* may be NULL */
    const Marks *trail;
} BoardSubject;

/* Some 500 KB. A zeroed one is ready for use. */
typedef struct {
    const Art *art;
    const Setup *setup;
    const Scene *scene;
    Camera camera;
    Ground ground;
    Marks standing_kept, shade_kept; /* what is left of the backdrop while an attack is aimed */

    /* What the sheet's items point to. */
    int token_count;
    ShownToken tokens[MAX_PIECES + PLAYBACK_MAX_BEATS];
    int regiment_count;
    Regiment regiments[MAX_PIECES + PLAYBACK_MAX_BEATS];
    GhostUnit ghosts[MAX_PIECES];
    Marks notes; /* the ruler's, and ours */
    Knob knob;
    Labels labels;

    int pings;           /* of the chalk's, that it has seen */
    uint64_t ping_until; /* 0 once the last is over */
} BoardView;

void board_view_draw(BoardView *board, Gui *gui, BoardSubject subject);
/* Its picture will change with no input. */
bool board_view_busy(const BoardView *board);
void board_view_free(BoardView *board);

/* The terrain under the pointer, when nothing else has the player's attention; or NULL. */
const Feature *board_hovered_feature(const Control *control);
