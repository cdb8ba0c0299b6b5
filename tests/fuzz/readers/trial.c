#include "fuzz/readers/trial.h"

#include <stdlib.h>

#include "barracks/aftermath.h"
#include "base/memory.h"
#include "bot/random_aim.h"
#include "core/action_text.h"
#include "match/replay.h"
#include "store/game_json.h"

enum { PIECES_LOOKED_AT = 6, REPLAY_SEEKS = 3, MOST_ANSWERS = 12 };

/* Too large for the stack. */
typedef struct {
    View view;
    Prompt prompt;
    Offers offers;
    Preview preview;
    Scene scene;
} Sights;

static PieceId any_piece(State state, Random *random)
{
    return 1 + random_below(random, state.setup->piece_count);
}

/* Leaves the verdict in `preview`. */
static void try_offer(Sights *sights, const Offer *offer, Random *random)
{
    if (offer->gesture == GESTURE_BUTTON || !offer->available) {
        view_preview(&sights->view, &offer->action, &sights->preview);
        return;
    }
    const Aim aim = random_aim(view_state(&sights->view), offer, random);
    view_aim(&sights->view, offer, &aim, &sights->preview);
}

static void try_offers(Sights *sights, const Offers *offers, Random *random)
{
    const Offer *offer =
        offers->count ? &offers->offers[random_below(random, offers->count)] : NULL;
    if (offer) {
        try_offer(sights, offer, random);
    }
    if (offer && random_below(random, 16) == 0) { /* shading is slow */
        marks_clear(&sights->preview.marks);
        view_shade(&sights->view, offer, &sights->preview.marks);
    }
}

static void look_at_pieces(Sights *sights, Random *random)
{
    const View *view = &sights->view;
    const State state = view_state(view);
    Card card;
    for (PieceId id = 1; id <= view->setup->piece_count; id++) {
        view_piece_card(view, id, &card);
    }
    for (int i = 0; i < PIECES_LOOKED_AT; i++) {
        const PieceId any = any_piece(state, random), other = any_piece(state, random);
        const PieceId ready = piece_set_next(&sights->prompt.ready, any - 1);
        view_offers(view, ready && i % 2 ? ready : any, &sights->offers);
        try_offers(sights, &sights->offers, random);
        if (state_on_table(state, any) && state_on_table(state, other)) {
            view_sight(view, (Sighting){any, state_at(state, any), state_level(state, any)},
                       (Sighting){other, state_at(state, other), state_level(state, other)});
        }
    }
    const Table *table = &view->setup->table;
    if (table->feature_count) {
        view_terrain_card(view, &table->features[random_below(random, table->feature_count)],
                          &card);
    }
}

void trial_look(State state, Random *random)
{
    Sights *sights = memory_zeroed(1, sizeof *sights);
    for (Viewer viewer = VIEWER_PUBLIC; viewer <= VIEWER_ALL; viewer++) {
        view_make(state, viewer, &sights->view);
        view_scene(&sights->view, &sights->scene);
        view_prompt(&sights->view, &sights->prompt);
        if (viewer == viewer_of(game_decider(state.game))) {
            try_offers(sights, &sights->prompt.offers, random);
            look_at_pieces(sights, random);
        }
    }
    if (state.game->result.over) {
        Report report;
        view_report(&sights->view, &report);
    }
    free(sights);
}

static bool find_ruling(Sights *sights, Random *random)
{
    const State state = view_state(&sights->view);
    umpire_offers(state, any_piece(state, random), &sights->offers);
    if (sights->offers.count) {
        try_offer(sights, &sights->offers.offers[random_below(random, sights->offers.count)],
                  random);
    }
    return sights->preview.legal;
}

Action trial_choose(State state, Random *random)
{
    Sights *sights = memory_zeroed(1, sizeof *sights);
    const Side side = game_decider(state.game);
    const int lot = random_below(random, 20);
    view_make(state, viewer_of(side), &sights->view);
    Action action = action_new("ask", NO_PIECE, NO_PIECE);
    if (lot == 0) {
        action_add_word(&action, state.game->asks[side] ? "off" : "on");
    } else if (lot <= 2 && find_ruling(sights, random)) {
        action = sights->preview.action;
    } else if (lot <= 5) {
        view_prompt(&sights->view, &sights->prompt);
        action = sights->prompt.usual;
    } else {
        action = bot_choose(lot <= 8 ? BOT_VETERAN : BOT_RANDOM, &sights->view, random).action;
    }
    free(sights);
    return action;
}

void trial_reload(State state, Game *loaded)
{
    cJSON *json = game_json(state);
    const Json root = json_root(json, "state");
    Error err;
    insist(game_read(state.setup, &root, loaded, &err), "a game that was played loads", &err);
    cJSON_Delete(json);
}

static void insist_legal(bool legal, const Setup *setup, const Action *action, Error *err)
{
    if (!legal) {
        error_prefix(err, "%s", action_text(setup, action).text);
    }
    insist(legal, "a default, a bot's choice and a legal preview are accepted", err);
}

void trial_play(const Setup *setup, Game *game, int actions, Random *random)
{
    EventLog log = {0};
    Play play = {.setup = setup, .game = game, .log = &log};
    trial_look(play_state(&play), random);
    for (int i = 0; i < actions && game_decider(game); i++) {
        const Action action = trial_choose(play_state(&play), random);
        Error err;
        insist_legal(play_apply(&play, &action, &err), setup, &action, &err);
        insist(state_verify(play_state(&play), &err), "a game stays sound", &err);
    }
    trial_reload(play_state(&play), game);
    event_log_free(&log);
}

static void replay(Match *match, Random *random)
{
    Replay *replay = replay_new(match, (Viewer)random_below(random, VIEWER_ALL + 1));
    for (int i = 0; i < REPLAY_SEEKS; i++) {
        replay_seek(replay, random_below(random, replay_stop_count(replay)));
        replay_next_turn(replay, i % 2 ? 1 : -1);
        replay_last_roll(replay);
    }
    if (random_below(random, 3) == 0) {
        replay_play_on(replay);
    } else {
        replay_close(replay);
    }
}

static void go_through_aftermath(const Bench *bench, Match *match, Random *random)
{
    const Action concede = action_new("concede", NO_PIECE, NO_PIECE);
    Error err;
    insist(!match_decider(match) || match_apply(match, &concede, &err), "a side can concede", &err);
    trial_look(match_state(match), random);
    const Side side = random_below(random, 2) ? SIDE_FIRST : SIDE_SECOND;
    Aftermath *aftermath = aftermath_new(&bench->library, match, side, &err);
    insist(aftermath, "a finished game has an aftermath", &err);
    const Guide *guide = aftermath_guide(aftermath);
    for (int i = 0; i < MOST_ANSWERS && guide->waits; i++) {
        aftermath_answer(aftermath, random_below(random, guide->question.option_count));
    }
    aftermath_free(aftermath);
}

void trial_match(const Bench *bench, Match *match, int actions, Random *random)
{
    Error err;
    if (match_action_count(match) > 0) {
        replay(match, random);
    }
    trial_look(match_state(match), random);
    for (int i = 0; i < actions && match_decider(match); i++) {
        const Action action = trial_choose(match_state(match), random);
        insist_legal(match_apply(match, &action, &err), match_setup(match), &action, &err);
    }
    const FilePath path = bench_file(bench, "save.json");
    Match *again = match_save(match, path.text, &err) ? match_load(path.text, &err) : NULL;
    insist(again, "a game that was played is saved, and opens again", &err);
    match_free(again);
    if (!match_decider(match) || random_below(random, 3) == 0) {
        go_through_aftermath(bench, match, random);
    }
    match_free(match);
}
