/* Where the stands of a unit or brigade are, or would be, and what formation that is (W-BAS-3). */
#pragma once

#include "core/prompt.h"
#include "rules/warmaster/war.h"

enum { LAYOUT_MAX_STANDS = BRIGADE_MAX_UNITS * UNIT_MAX_STANDS };

/* The stands of each unit come together. */
typedef struct {
    int count;
    PieceId stands[LAYOUT_MAX_STANDS];
    Pose poses[LAYOUT_MAX_STANDS];
} Layout;

void layout_add(Layout *layout, PieceId stand, Pose pose);
/* Of a unit as it stands, or of a character. */
Layout layout_of(State state, PieceId id);
/* Of a brigade. */
Layout layout_of_all(State state, const PieceSet *units);
void layout_append(Layout *layout, const Layout *more);
/* The stands of one of its units. */
Layout layout_part(State state, const Layout *layout, UnitId unit);
/* The same stands, where their last move began. */
Layout layout_at_start(State state, const Layout *layout);
/* -1 if the stand is not in it. */
int layout_find(const Layout *layout, PieceId stand);
PieceSet layout_units(State state, const Layout *layout);
Block layout_block(State state, const Layout *layout, int index);
Vec layout_centre(const Layout *layout);

Layout layout_shifted(const Layout *layout, Vec by);
/* Moved as one, so that the stand at `index` has that pose. */
Layout layout_carried(const Layout *layout, int index, Pose pose);
/* In line or column, about its present centre and facing `heading`, with the least crossing over. A
 * brigade's units go side by side, or one behind another. */
Layout layout_formed(State state, const Layout *layout, Formation formation, Angle heading);

/* Of one unit. FORMATION_ANY is irregular. */
Formation layout_formation(State state, const Layout *layout);
bool unit_is_irregular(State state, UnitId unit);
/* Whether the stands touch in one group. */
bool layout_is_joined(State state, const Layout *layout);
/* Whether the block would overlap one of them. */
bool layout_crowds(State state, const Layout *layout, Block block);
/* Friends touch if they are within W-GEO-1's tolerance for alignment. */
bool blocks_adjoin(Block a, Block b);

/* Only puts the stands there: wake_arrive does all that follows. */
void layout_put(Play *play, const Layout *layout);
void layout_show(const Layout *layout, Role role, Marks *marks);
/* Round it, `margin` out from its stands. */
void layout_outline(State state, const Layout *layout, Role role, Length margin, Marks *marks);
