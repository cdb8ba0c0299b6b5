#include "gui/player.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/action_text.h"

/* A piece taken to a spot, or onto another piece. */
typedef struct {
    PieceId piece, over;
    Point to;
} Intent;

typedef struct {
    const Desk *desk;
    View view;
    Prompt prompt;
    Offers offers;
    Preview preview; /* of the intent last tried */
    Intent intent;
} Mind;

bool player_saw(const Desk *desk, const char *type)
{
    for (int i = 0; i < match_event_count(desk->mirror, VIEWER_PUBLIC); i++) {
        if (text_equal(match_event(desk->mirror, VIEWER_PUBLIC, i)->type, type)) {
            return true;
        }
    }
    return false;
}

bool player_content(const Desk *desk)
{
    return player_saw(desk, "marker_revealed") && desk_played(desk, "charge") &&
           desk_played(desk, "shoot");
}

static bool works(Mind *mind, Intent intent, const char *verb)
{
    view_offers(&mind->view, intent.piece, &mind->offers);
    const Offer *offer = offers_main_gesture(&mind->offers);
    if (!offer) {
        return false;
    }
    const Aim aim = {.at = desk_spot(mind->desk, desk_pixel(mind->desk, intent.to)),
                     .over = intent.over};
    view_aim(&mind->view, offer, &aim, &mind->preview);
    mind->intent = intent;
    return mind->preview.legal && action_is(&mind->preview.action, verb);
}

static bool is_quarry(State state, PieceId hunter, PieceId other)
{
    const PieceKind wanted =
        state_info(state, hunter)->kind == PIECE_MARKER ? PIECE_ITEM : PIECE_FIGURE;
    return state_on_table(state, other) && state_info(state, other)->kind == wanted &&
           state_side(state, other) != state_side(state, hunter);
}

static bool find_attack(Mind *mind, const char *verb)
{
    const State state = view_state(&mind->view);
    FOR_EACH_PIECE (piece, &mind->prompt.ready) {
        for (PieceId other = 1; other <= state.setup->piece_count; other++) {
            if (state_on_table(state, piece) && is_quarry(state, piece, other) &&
                works(mind, (Intent){piece, other, state_at(state, other)}, verb)) {
                return true;
            }
        }
    }
    return false;
}

static PieceId nearest_quarry(State state, PieceId hunter)
{
    PieceId best = NO_PIECE;
    for (PieceId id = 1; state_on_table(state, hunter) && id <= state.setup->piece_count; id++) {
        if (is_quarry(state, hunter, id) &&
            (!best || state_gap(state, hunter, id) < state_gap(state, hunter, best))) {
            best = id;
        }
    }
    return best;
}

/* Of the deciding side's pieces of that kind, the one with the least far to go. */
static PieceId foremost(const Mind *mind, PieceKind kind)
{
    const State state = view_state(&mind->view);
    PieceId best = NO_PIECE;
    double least = INFINITY;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const PieceId quarry = nearest_quarry(state, id);
        if (quarry && state_side(state, id) == mind->prompt.side &&
            state_info(state, id)->kind == kind && state_gap(state, id, quarry) < least) {
            least = state_gap(state, id, quarry);
            best = id;
        }
    }
    return best;
}

/* A click there would hit no piece. */
static bool is_clear(State state, Point spot)
{
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (state_on_table(state, id) && point_distance(state_at(state, id), spot) < inches(2)) {
            return false;
        }
    }
    return true;
}

/* Markers make for the barrels until there are warriors; then the foremost warrior closes in, and
 * after his charge the others walk up for a shot. */
static bool find_advance(Mind *mind)
{
    const State state = view_state(&mind->view);
    const PieceId warrior = foremost(mind, PIECE_FIGURE);
    const bool charged = desk_played(mind->desk, "charge");
    FOR_EACH_PIECE (piece, &mind->prompt.ready) {
        const PieceId quarry = nearest_quarry(state, piece);
        const bool is_marker = state_info(state, piece)->kind == PIECE_MARKER;
        if (!quarry || (is_marker ? warrior != NO_PIECE : !charged && piece != warrior)) {
            continue;
        }
        const Point from = state_at(state, piece);
        const Point goal = state_at(state, quarry);
        const double way = charged ? inches(3) : point_distance(from, goal) - inches(3);
        const Point stop = point_along(from, vec_unit(vec_from_to(from, goal)), way);
        if (is_marker ? works(mind, (Intent){piece, quarry, goal}, "move")
                      : way > inches(2) && is_clear(state, stop) &&
                            works(mind, (Intent){piece, NO_PIECE, stop}, "move")) {
            return true;
        }
    }
    return false;
}

static bool find_intent(Mind *mind)
{
    const Desk *desk = mind->desk;
    return !player_content(desk) &&
           ((!desk_played(desk, "charge") && find_attack(mind, "charge")) ||
            find_attack(mind, "shoot") || find_advance(mind));
}

static void carry_out(Desk *desk, const Mind *mind, Manner manner)
{
    const Pixel from = desk_pixel(desk, state_at(view_state(&mind->view), mind->intent.piece));
    const Pixel to = desk_pixel(desk, mind->intent.to);
    const int played = match_action_count(desk->mirror);
    const bool shot = action_is(&mind->preview.action, "shoot");
    if (desk_has(desk, "cancel")) {
        desk_click(desk, "cancel");
    }
    if (manner == BY_DRAGS && !shot) {
        desk_hold(desk, from, to);
        desk_release(desk);
    } else {
        desk_click_at(desk, from);
        desk_click_at(desk, to);
    }
    if (mind->preview.confirm && !shot) {
        assert_int_equal(match_action_count(desk->mirror), played);
        desk_click(desk, "confirm");
    }
    assert_int_equal(match_action_count(desk->mirror), played + 1);
    assert_string_equal(desk->last_action.verb, mind->preview.action.verb);
    assert_int_equal(desk->last_action.pieces[0], mind->intent.piece);
}

/* The button for the usual answer, or else the main one. */
static void take_default(Desk *desk, const Mind *mind)
{
    const Offers *offers = &mind->prompt.offers;
    const ActionText usual = action_text(mind->view.setup, &mind->prompt.usual);
    const int played = match_action_count(desk->mirror);
    int index = offers->count - 1;
    while (index > 0 &&
           !text_equal(action_text(mind->view.setup, &offers->offers[index].action).text,
                       usual.text)) {
        index--;
    }
    desk_click(desk, "prompt %d", index);
    if (offers->offers[index].gesture == GESTURE_SPOT) {
        desk_click_at(desk, desk_pixel(desk, (Point){0, mind->view.setup->table.depth / 2}));
    }
    if (desk_has(desk, "confirm")) {
        desk_click(desk, "confirm");
    }
    assert_int_equal(match_action_count(desk->mirror), played + 1);
}

static Mind *mind_new(const Desk *desk)
{
    Mind *mind = memory_zeroed(1, sizeof *mind);
    mind->desk = desk;
    match_view(desk->mirror, VIEWER_PUBLIC, &mind->view);
    view_prompt(&mind->view, &mind->prompt);
    return mind;
}

void player_take_default(Desk *desk)
{
    Mind *mind = mind_new(desk);
    take_default(desk, mind);
    free(mind);
}

void player_act(Desk *desk, Manner manner)
{
    Mind *mind = mind_new(desk);
    assert_string_equal(desk_screen(desk), mind->prompt.secret ? "curtain" : "table");
    if (mind->prompt.secret) {
        desk_click(desk, "keep");
    } else if (find_intent(mind)) {
        carry_out(desk, mind, manner);
    } else {
        take_default(desk, mind);
    }
    free(mind);
}
