/* One painter for each kind of terrain. Each keeps to the feature's shape, since the rules go by
 * it: only shadows, worn ground and stray leaves spill over. Any shape will do for any kind. */
#pragma once

#include "render/scenery/brush.h"

/* ground.c. The table's own surface is painted as a feature that covers it. */
Colour ground_colour(Material material);
void paint_ground(Brush *brush);
void paint_verge(Brush *brush);
void paint_road(Brush *brush);

void paint_field(Brush *brush);

/* plants.c */
void paint_tree(Brush *brush);
void paint_wood(Brush *brush);
void paint_bushes(Brush *brush);
void paint_brambles(Brush *brush);
void paint_hedge(Brush *brush);

/* wetland.c */
void paint_bank(Brush *brush);
void paint_water(Brush *brush);
void paint_stream(Brush *brush);
void paint_marsh(Brush *brush);

/* hill.c */
void paint_hill(Brush *brush);

/* rocks.c */
void paint_cliff(Brush *brush);
/* Rubble in open country, at a small scale. */
void paint_broken_ground(Brush *brush);

/* village.c. Its houses keep clear of the table's roads and waters. */
void paint_village(Brush *brush);

/* masonry.c */
void paint_wall(Brush *brush);
void paint_rubble(Brush *brush);
/* The tops of the walls that carry a floor, which lie flush with it. */
void paint_sills(Brush *brush);
void paint_stairs(Brush *brush);
void paint_ruin(Brush *brush);
void paint_well(Brush *brush);
void paint_bridge(Brush *brush);

/* carpentry.c */
void paint_floor(Brush *brush);
void paint_cut_floor(Brush *brush);
/* Of a ladder or stairs: it draws away from them as they rise. */
void paint_rising_shadow(Brush *brush);
void paint_ladder(Brush *brush);

/* earthwork.c */
void paint_earthwork(Brush *brush);

/* farmyard.c */
void paint_fence(Brush *brush);
void paint_haystack(Brush *brush);
void paint_crates(Brush *brush);

/* roofs.c. A house under 3" high is an outbuilding, and has no chimney. */
void paint_footing(Brush *brush);
void paint_house(Brush *brush);
