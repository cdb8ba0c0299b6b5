/* WD-3: the attacker places the intruder markers. */
#include "rules/mordheim/footing.h"
#include "rules/mordheim/placing.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

/* A marker in a corner touches two edges, and may count as on either. */
static bool each_has_an_edge(const unsigned edges[MARKER_COUNT])
{
    for (unsigned subset = 1; subset < 1U << MARKER_COUNT; subset++) {
        unsigned touched = 0;
        for (unsigned i = 0; i < MARKER_COUNT; i++) {
            touched |= (subset >> i) & 1U ? edges[i] : 0;
        }
        if (__builtin_popcount(touched) < __builtin_popcount(subset)) {
            return false;
        }
    }
    return true;
}

static bool check_spot(State state, PieceId id, Point at, Error *err)
{
    if (raid_marker_index(state, id) < 0) {
        return refuse(err, "WD-3", "Only the markers are placed now.");
    }
    if (!placing_edges_touched(state, id, at)) {
        return refuse(err, "WD-3", "A marker must touch a table edge.");
    }
    unsigned edges[MARKER_COUNT];
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId marker = raid_marker(state, i);
        edges[i] =
            marker == id || state_on_table(state, marker)
                ? placing_edges_touched(state, marker, marker == id ? at : state_at(state, marker))
                : (1U << EDGE_COUNT) - 1;
    }
    if (!each_has_an_edge(edges)) {
        return refuse(err, "WD-3", "Each marker must touch a different table edge.");
    }
    return footing_check_spot(state, id, at, "WD-3", err);
}

/* Each starts on the free edge nearest to a barrel of its own. */
static StepStatus run_markers(Play *play, Step *step)
{
    (void)step;
    const State state = play_state(play);
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId marker = raid_marker(state, i);
        Point spot = state_at(state, raid_barrel(state, i));
        if (state_on_table(state, marker)) {
            continue;
        }
        if (!placing_on_edge(state, marker, check_spot, spot, &spot)) {
            spot = placing_anywhere(state, marker, spot);
        }
        play_place(play, marker, spot, 0);
    }
    return STEP_WAITS;
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    return placing_check(state, check_spot, action, preview, err);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    placing_fit_edge(state, check_spot, aim->at, action, why_short);
}

static StepStatus accept_markers(Play *play, const Action *action)
{
    (void)action;
    play_event(play, "markers_placed", ATTACKER, "WD-3", "Three markers appear at the edges");
    return STEP_DONE;
}

static void prompt_markers(State state, Prompt *prompt)
{
    prompt_ask(prompt, "WD-3", "Place your three markers.",
               "Your warband will hide behind them. Drag them along the edges, each to a different "
               "edge, or accept them as they stand.");
    for (int i = 0; i < MARKER_COUNT; i++) {
        piece_set_add(&prompt->ready, raid_marker(state, i));
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept markers");
}

static void offer_markers(State state, PieceId id, Offers *offers)
{
    if (raid_marker_index(state, id) >= 0) {
        placing_offer(offers, id, "Place");
    }
}

static const Verb PLACE = {PLACE_VERB_FORM, .check = check_place, .perform = placing_perform,
                           .fit = fit_place};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_markers};
static const Verb *const VERBS[] = {&PLACE, &ACCEPT, NULL};

const StepDef MARKERS_STEP = {.name = "place-markers",
                              .role = STEP_SET_UP,
                              .only_for = ATTACKER,
                              .run = run_markers,
                              .dialogue = {prompt_markers, offer_markers, VERBS}};
