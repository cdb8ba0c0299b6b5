#include "bot/mordheim/porter.h"

#include "bot/mordheim/footwork.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/pace.h"

/* A carrier draws the enemy, so another goes even if he is this much farther than the leader. */
enum { LEADER_DETOUR = 2 * LENGTH_INCH };

PieceId porter_for(State state, PieceId piece)
{
    PieceId nearest = NO_PIECE;
    double least = INFINITY;
    FOR_EACH_WARRIOR (id, state) {
        const Party party = {.lead = id};
        const double trouble = state_gap(state, id, piece) +
                               (sheet_of(state, id)->rank == RANK_LEADER ? LEADER_DETOUR : 0);
        if (id == piece || !warrior_commanded(state, id) || !warrior_standing(state, id) ||
            warrior_laden(state, id) || trouble >= least || !move_check_able(state, party, NULL)) {
            continue;
        }
        const Pace pace = pace_of(state, party, false);
        if (state_gap(state, id, piece) <= pace_budget(&pace, pace.most)) {
            least = trouble;
            nearest = id;
        }
    }
    return nearest;
}

bool porter_errand(const Dilemma *dilemma, PieceId id, PieceId piece, const char *errand,
                   const char *why, Choice *choice)
{
    const State state = dilemma->state;
    if (!id) {
        return false;
    }
    Action move = action_new("move", id, NO_PIECE);
    return choice_take(dilemma, action_new(errand, id, NO_PIECE), why, choice) ||
           (footwork_drag(state, &move, footwork_onto(state, piece)) &&
            action_has_word(&move, errand) && choice_take(dilemma, move, why, choice));
}

bool porter_hand_over(const Dilemma *dilemma, PieceId load, Choice *choice)
{
    const State state = dilemma->state;
    const PieceId carrier = state.game->pieces[load].carrier;
    const Action put_down = action_new("put-down", carrier, NO_PIECE);
    if (!warrior_commanded(state, carrier) || warrior_standing_opponents(state, carrier) == 0 ||
        !porter_for(state, carrier)) {
        return false;
    }
    View after = *dilemma->view;
    Dilemma then = *dilemma;
    then.view = &after;
    then.state = view_state(&after);
    Choice taken_up;
    return play_apply(&(Play){.setup = state.setup, .game = &after.game}, &put_down, NULL) &&
           porter_errand(&then, porter_for(then.state, load), load, "pick-up", "", &taken_up) &&
           choice_take(dilemma, put_down, "A friend who is not fighting can carry it on.", choice);
}
