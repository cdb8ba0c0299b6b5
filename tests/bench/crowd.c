#include "bench/crowd.h"

#include "base/text.h"
#include "bench/samples.h"

enum { CROWD = 16, MOVERS = 6, BRIGADE = 12, PERCENT_STANDING = 95 };

PieceSet crowd_movers(const View *view)
{
    Prompt prompt;
    Offers offers;
    PieceSet set = {0};
    view_prompt(view, &prompt);
    FOR_EACH_PIECE (piece, &prompt.ready) {
        view_offers(view, piece, &offers);
        const Offer *offer = offers_main_gesture(&offers);
        if (offer && offer->gesture == GESTURE_MOVE) {
            piece_set_add(&set, piece);
        }
    }
    return set;
}

static bool has_stands(const Setup *setup)
{
    return piece_is_stand(&setup->pieces[setup->piece_count]);
}

static bool all_have_come(const View *view)
{
    for (PieceId id = 1; id <= view->setup->piece_count; id++) {
        if (view->game.pieces[id].presence == PRESENCE_WAITING) {
            return false;
        }
    }
    return true;
}

/* Both armies are there almost whole, and a brigade has its order, with an enemy in reach. */
static bool is_battle(const View *view, int figures, const PieceSet *stands)
{
    Prompt prompt;
    Offers offers;
    view_prompt(view, &prompt);
    view_offers(view, piece_set_next(stands, NO_PIECE), &offers);
    return text_equal(prompt.step, "moving") &&
           100 * figures >= PERCENT_STANDING * view->setup->piece_count &&
           piece_set_count(stands) >= BRIGADE && piece_set_count(&offers.offers[0].targets) > 0;
}

static bool is_crowded(const View *view)
{
    int figures = 0;
    for (PieceId id = 1; id <= view->setup->piece_count; id++) {
        figures += view->game.pieces[id].presence != PRESENCE_WAITING &&
                   view->game.pieces[id].presence != PRESENCE_GONE &&
                   view->setup->pieces[id].kind == PIECE_FIGURE;
    }
    const PieceSet set = crowd_movers(view);
    return has_stands(view->setup) ? is_battle(view, figures, &set)
                                   : figures >= CROWD && piece_set_count(&set) >= MOVERS;
}

Match *crowd_game(const Library *library, const char *scenario, View *view)
{
    for (uint64_t seed = 1; seed < 100; seed++) {
        Error err;
        Random random = random_new(seed, 1);
        Match *match = match_open(library, scenario, seed, &err);
        require(match, err.message);
        match_view(match, VIEWER_PUBLIC, view);
        while (has_stands(view->setup) && !all_have_come(view) && match_decider(match)) {
            Prompt prompt;
            view_prompt(view, &prompt);
            require(match_apply(match, &prompt.usual, &err), err.message);
            match_view(match, VIEWER_PUBLIC, view);
        }
        /* Only the veteran keeps brigades together until they meet. */
        const BotKind bot = has_stands(view->setup) ? BOT_VETERAN : BOT_RANDOM;
        while (match_apply_bot(match, bot, &random, NULL)) {
            match_view(match, VIEWER_PUBLIC, view);
            if (is_crowded(view)) {
                return match;
            }
        }
        match_free(match);
    }
    require(false, "No game grew crowded.");
    return NULL;
}
