#include "match/witness.h"

PieceId witness_victim(const Setup *setup, const Event *event)
{
    const Side side = setup->pieces[event->actor].side;
    const bool hostile = event->actor && event->target && side &&
                         setup->pieces[event->target].side == side_other(side);
    const bool attacks =
        event->motion == MOTION_SHOT || (event->die_count && event->motion != MOTION_MOVE);
    return hostile && attacks ? event->target : NO_PIECE;
}

static bool is_in_play(const Piece *piece)
{
    return piece->presence == PRESENCE_ON_TABLE || piece->presence == PRESENCE_CARRIED;
}

/* False if its own move took it to the table's edge: it has left, and not fallen. */
static bool find_fall(const Setup *setup, PieceId id, const Event *events, int event_count,
                      Point *at)
{
    const Table *table = &setup->table;
    bool left = false;
    for (const Event *event = events; event < events + event_count; event++) {
        if (event->motion == MOTION_MOVE &&
            (setup_same_unit(setup, event->actor, id) || event->target == id ||
             piece_set_has(&event->party, id))) {
            const Point end = path_end(&event->path);
            left = table_edge_distance(table, table_nearest_edge(table, end), end) <=
                   setup->pieces[event->actor].footprint.width;
            *at = event->actor == id ? end : *at;
        }
    }
    return !left;
}

void witness_action(const Piece *before, State after, const Event *events, int event_count,
                    Heat *heat)
{
    const Setup *setup = after.setup;
    PieceSet attacked = {0};
    for (const Event *event = events; event < events + event_count; event++) {
        piece_set_add(&attacked, witness_victim(setup, event));
    }
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        const PieceInfo *info = &setup->pieces[id];
        Point at = before[id].pose.at;
        if (!is_in_play(&before[id])) {
            continue;
        }
        if (piece_set_has(&attacked, id)) {
            heat_note(heat, &setup->table, HEAT_FIGHTING, at);
        }
        if (info->kind == PIECE_FIGURE && info->side &&
            after.game->pieces[id].presence == PRESENCE_GONE &&
            find_fall(setup, before[id].carrier ? before[id].carrier : id, events, event_count,
                      &at)) {
            heat_note(heat, &setup->table, heat_losses_of(info->side), at);
        }
    }
}
