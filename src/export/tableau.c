#include "export/tableau.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/exhibit.h"

void tableau_verdict(State state, char text[LINE_SIZE])
{
    const Side winner = state.game->result.winner;
    text_format(text, LINE_SIZE, "%s%s", winner ? "Victory for " : "A draw",
                state.setup->sides[winner].force);
}

Tableau *tableau_of_view(const View *view)
{
    const Game *game = &view->game;
    Tableau *tableau = memory_zeroed(1, sizeof *tableau);
    tableau->setup = view->setup;
    view_scene(view, &tableau->scene);
    if (game->result.over) {
        tableau_verdict(view_state(view), tableau->caption);
    } else if (game_turn(game)) {
        TEXT_FORMAT(tableau->caption, "Turn %d, %s to play", game_turn(game),
                    view->setup->sides[game->active].force);
    } else {
        TEXT_COPY(tableau->caption, "Setting up");
    }
    bool secrets = false;
    FOR_EACH_SIDE (side) {
        secrets |= tableau->scene.has_secrets[side] && viewer_knows(view->viewer, side);
    }
    TEXT_APPEND(tableau->caption, "%s", secrets ? " · with secrets" : "");
    return tableau;
}

Tableau *tableau_of_plan(const Setup *setup, bool as_diagram)
{
    Tableau *tableau = memory_zeroed(1, sizeof *tableau);
    tableau->setup = setup;
    exhibit_scene(setup, as_diagram || !exhibit_has_forces(setup), &tableau->scene);
    TEXT_COPY(tableau->caption, "Set-up");
    return tableau;
}
