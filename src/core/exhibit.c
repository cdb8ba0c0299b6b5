#include "core/exhibit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/rules.h"

bool exhibit_has_forces(const Setup *setup)
{
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        if (setup->plan.placements[id].placed && setup->pieces[id].kind == PIECE_FIGURE) {
            return true;
        }
    }
    return false;
}

static void put_down(const Placement *placements, View *view)
{
    for (PieceId id = 1; id <= view->setup->piece_count; id++) {
        if (placements[id].placed) {
            view->game.pieces[id] = (Piece){PRESENCE_ON_TABLE, .pose = placements[id].pose};
        }
    }
}

void exhibit_view(const Setup *setup, View *view)
{
    memset(view, 0, sizeof *view);
    view->setup = setup;
    put_down(setup->plan.placements, view);
}

void exhibit_scene(const Setup *setup, bool diagram, Scene *scene)
{
    Marks *marks = memory_zeroed(1, sizeof *marks);
    Placement own[MAX_PIECES + 1] = {0};
    if (setup->scenario->diagram) {
        setup->scenario->diagram(setup, marks, own);
    }
    if (!diagram) {
        marks_clear(marks);
    }
    for (int i = 0; i < setup->plan.note_count; i++) {
        note_mark(&setup->plan.notes[i], table_shown_unit(&setup->table), marks);
    }
    /* What never moves is part of the table, whatever else is shown. */
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        own[id].placed &= diagram || setup->pieces[id].kind == PIECE_FIXTURE;
    }
    View view;
    exhibit_view(setup, &view);
    put_down(own, &view);
    put_down(setup->plan.placements, &view);
    view_scene(&view, scene);
    scene->marks = *marks;
    free(marks);
}
