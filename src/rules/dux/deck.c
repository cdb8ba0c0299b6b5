#include "rules/dux/deck.h"

#include <string.h>

#include "rules/dux/noble.h"

/* D-ACT-3 */
static bool is_live(State state, PieceId card)
{
    FOR_EACH_GROUP (id, state) {
        if (entry_of(state, id)->card == card && group_fit(state, id)) {
            return true;
        }
    }
    return noble_in_play(state, card);
}

void deck_shuffle(Play *play)
{
    const State state = play_state(play);
    Fray *fray = fray_to_change(play);
    memset(fray->deck, 0, sizeof fray->deck);
    fray->deck_size = fray->drawn = 0;
    for (PieceId id = 1; id <= state.setup->piece_count && fray->deck_size < DECK_MAX_CARDS; id++) {
        if (is_live(state, id)) {
            fray->deck[fray->deck_size++] = id;
        }
    }
    play_shuffle(play, fray->deck, fray->deck_size);
}

bool deck_draw(Play *play)
{
    const State state = play_state(play);
    Fray *fray = fray_to_change(play);
    while (fray->drawn < fray->deck_size) {
        const PieceId card = fray->deck[fray->drawn++];
        if (is_live(state, card)) {
            play_reveal(play);
            play->game->active = state_side(state, card);
            fray->initiatives = is_noble(state, card) ? noble_status(state, card) : 0;
            play_piece_event(play, "card_drawn", card, "D-ACT-1", "Card: %s",
                             deck_card_name(state, card));
            return true;
        }
    }
    return false;
}

PieceId deck_card_up(State state)
{
    const Fray *fray = fray_of(state);
    return state.game->phase == DUX_CARDS && fray->drawn > 0 ? fray->deck[fray->drawn - 1]
                                                             : NO_PIECE;
}

const char *deck_card_name(State state, PieceId card)
{
    return is_group(state, card) && group_arm(state, card) == ARM_CREW ? "The guns"
                                                                       : state_name(state, card);
}

bool deck_is_to_come(State state, PieceId card)
{
    const Fray *fray = fray_of(state);
    for (int i = fray->drawn; i < fray->deck_size; i++) {
        if (fray->deck[i] == card) {
            return true;
        }
    }
    return false;
}

int deck_cards_left(State state)
{
    const Fray *fray = fray_of(state);
    int left = 0;
    for (int i = fray->drawn; i < fray->deck_size; i++) {
        left += is_live(state, fray->deck[i]);
    }
    return left;
}

void deck_conceal(const Setup *setup, Game *game, Viewer viewer)
{
    (void)setup;
    Fray *fray = (Fray *)game->system;
    PieceSet face_down = {0};
    for (int i = fray->drawn; i < fray->deck_size && viewer != VIEWER_ALL; i++) {
        piece_set_add(&face_down, fray->deck[i]);
    }
    int place = fray->drawn;
    FOR_EACH_PIECE (card, &face_down) {
        fray->deck[place++] = card;
    }
}
