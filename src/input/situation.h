/* A View with what it asks and how it looks, worked out once for each change of the game. */
#pragma once

#include "core/view.h"

/* Some 300 KB: keep it off small stacks. */
typedef struct {
    View view;
    Prompt prompt;
    Scene scene;
    bool umpiring; /* the offers are the umpire's */
} Situation;

/* Fills in the prompt and the scene from `view`, which the caller has just made. */
void situation_describe(Situation *now);
/* Leaves the players nothing to answer, as while the computer decides. */
void situation_withhold(Situation *now);
/* Puts the umpire's question in place of the game's. */
void situation_umpire(Situation *now);
/* What a piece might do. Nothing is on offer while the prompt is withheld. */
void situation_offers(const Situation *now, PieceId piece, Offers *offers);
/* Where a piece is seen, which for a rider is his seat; for one not shown, where the game has it.
 */
Pose situation_pose(const Situation *now, PieceId piece);
/* NULL if the piece is not shown. */
const Token *situation_token(const Situation *now, PieceId piece);
