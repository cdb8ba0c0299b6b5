/* Two clicks on a tray make an action: two slots to swap, or a piece and the row it goes to. */
#pragma once

#include "core/action.h"
#include "core/scene.h"

/* The first click. A zeroed one holds nothing. */
typedef struct {
    const Slot *slot; /* in the scene's tray; clear the pick when the scene changes */
    const TrayRow *row;
} TrayPick;

/* A click on a slot, or with NULL on the rest of its row. True if that completes `action`. */
bool tray_pick(TrayPick *pick, const Tray *tray, const TrayRow *row, const Slot *slot,
               Action *action);
