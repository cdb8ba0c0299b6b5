#include "input/tray_pick.h"

static bool holds(const Tray *tray, const TrayRow *row)
{
    for (int i = 0; i < tray->row_count; i++) {
        if (&tray->rows[i] == row) {
            return true;
        }
    }
    return false;
}

bool tray_pick(TrayPick *pick, const Tray *tray, const TrayRow *row, const Slot *slot,
               Action *action)
{
    const TrayPick first = holds(tray, pick->row) ? *pick : (TrayPick){0};
    const bool usable = slot && !slot->locked && slot != first.slot;
    *pick = (TrayPick){0};
    if (tray->use == TRAY_ASSIGN && first.slot && row != first.row) {
        *action = action_new(tray->verb, first.slot->value, NO_PIECE);
        action_add_number(action, row->key);
        return true;
    }
    if (tray->use == TRAY_SWAP && first.slot && usable) {
        *action = action_new(tray->verb, NO_PIECE, NO_PIECE);
        action_add_number(action, first.slot->key);
        action_add_number(action, slot->key);
        return true;
    }
    if (tray->use != TRAY_SHOW && usable) {
        *pick = (TrayPick){slot, row};
    }
    return false;
}
