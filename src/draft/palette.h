/* The terrain that can be put on a table, for any of the rule systems. */
#pragma once

#include "base/random.h"
#include "draft/kit.h"

typedef enum {
    WARE_HOUSE,
    WARE_COTTAGE,
    WARE_RUIN,
    WARE_STOREYED_RUIN,
    WARE_TOWER,
    WARE_VILLAGE,
    WARE_FLOOR,
    WARE_LADDER,
    WARE_STAIRS,
    WARE_HILL,
    WARE_WOOD,
    WARE_TREE,
    WARE_BUSHES,
    WARE_BRAMBLES,
    WARE_FIELD,
    WARE_MARSH,
    WARE_RUBBLE,
    WARE_CLIFF,
    WARE_ROAD,
    WARE_PAVING,
    WARE_BRIDGE,
    WARE_STREAM,
    WARE_RIVER,
    WARE_POND,
    WARE_WALL,
    WARE_HIGH_WALL,
    WARE_HEDGE,
    WARE_FENCE,
    WARE_EARTHWORK,
    WARE_WELL,
    WARE_HAYSTACK,
    WARE_CRATES,
    WARE_COUNT
} Ware;

typedef enum {
    FORM_BOX,
    FORM_BLOB,
    FORM_DISC,
    FORM_BUILDING, /* several features */
    FORM_LINE,
    FORM_SPAN /* a line of two points */
} WareForm;

typedef struct {
    const char *name;
    TerrainKind kind;
    WareForm form;
    Vec size; /* in inches, for 28 mm figures; of a line, y is its width */
    Material material;
    double height;       /* in inches, if not the kind's usual */
    const char *heading; /* of the part of the palette that it begins, or NULL */
} WareInfo;

const WareInfo *ware_info(Ware ware);
/* Makes one about the origin, of the size that suits the table's unit. Each blob is a little
 * different. */
void ware_make(Ware ware, Unit unit, Random *random, Kit *kit);
