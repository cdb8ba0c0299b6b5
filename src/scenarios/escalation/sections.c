#include "scenarios/escalation/sections.h"

#include "base/text.h"
#include "scenarios/escalation/forage.h"
#include "scenarios/escalation/opening.h"
#include "scenarios/escalation/parade.h"

void sections_fill(Play *play, Side side)
{
    /* Lists begin with infantry. Heroes come last, as they have the reach to command cavalry. */
    static const TroopKind ORDER[] = {TROOP_GENERAL, TROOP_WIZARD, TROOP_HERO};
    const State state = play_state(play);
    const Army *army = army_of(state, side);
    Forage *forage = forage_to_change(play);
    int units_left = army->unit_count, sections_left = army->character_count;
    PieceId next = army->first;
    for (int i = 0; i < COUNT_OF(ORDER); i++) {
        FOR_EACH_SECTION(leader, state, side)
        {
            if (!is_kind(state, leader, ORDER[i])) {
                continue;
            }
            const int even = (units_left + sections_left - 1) / sections_left;
            sections_left--;
            int share =
                even > SECTION_MOST_UNITS ? units_left - sections_left * SECTION_MOST_UNITS : even;
            for (units_left -= share; share > 0; next++) {
                if (unit_of(state, next) == next) {
                    forage->leaders[next] = leader;
                    share--;
                }
            }
        }
    }
}

static PieceId leader_of(State state, PieceId stand)
{
    return forage_of(state)->leaders[unit_of(state, stand)];
}

static bool check_leader(State state, PieceId id, Error *err)
{
    return (is_character(state, id) && state_side(state, id) == game_decider(state.game)) ||
           refuse(err, "ES-3", "%s is not one of your characters.", state_name(state, id));
}

static void show_move(State state, PieceId stand, PieceId leader, Point to, Preview *preview)
{
    const Layout now = layout_of(state, unit_of(state, stand));
    const Layout there = layout_carried(&now, 0, (Pose){.at = to});
    marks_box(&preview->marks, ROLE_LEGAL, parade_row(state, leader));
    layout_show(&there, ROLE_LEGAL, &preview->marks);
}

static bool check_assign(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId stand = action->pieces[0], to = action->pieces[1];
    if (!unit_check_own(state, stand, err) || !check_leader(state, to, err)) {
        return false;
    }
    const PieceId from = leader_of(state, stand);
    if (from != to && section_size(state, to) >= SECTION_MOST_UNITS) {
        return refuse(err, "ES-3",
                      "%s leads eight units, which is all that a Section holds%s. Drop it on one "
                      "of them to swap.",
                      state_name(state, to),
                      is_kind(state, to, TROOP_GENERAL) ? " until every other is full" : "");
    }
    if (from != to && section_size(state, from) == 1) {
        return refuse(err, "ES-3",
                      "%s must lead at least one unit. Drop it on another unit to swap.",
                      state_name(state, from));
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s marches with %s", state_name(state, stand),
                    state_name(state, to));
        TEXT_FORMAT(preview->detail, "%d of 8 units", section_size(state, to) + (from != to));
        show_move(state, stand, to,
                  from == to ? state_at(state, unit_of(state, stand))
                             : parade_place(state, to, section_size(state, to), stand),
                  preview);
    }
    return true;
}

static bool check_swap(State state, const Action *action, Preview *preview, Error *err)
{
    if (!unit_check_own(state, action->pieces[0], err) ||
        !unit_check_own(state, action->pieces[1], err)) {
        return false;
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s changes places with %s",
                    state_name(state, action->pieces[0]), state_name(state, action->pieces[1]));
        show_move(state, action->pieces[0], leader_of(state, action->pieces[1]),
                  state_at(state, unit_of(state, action->pieces[1])), preview);
    }
    return true;
}

static StepStatus assign(Play *play, const Action *action)
{
    const State state = play_state(play);
    PieceId *leaders = forage_to_change(play)->leaders;
    const PieceId from = leader_of(state, action->pieces[0]), other = action->pieces[1];
    leaders[unit_of(state, action->pieces[0])] =
        unit_of(state, other) ? leader_of(state, other) : other;
    if (unit_of(state, other)) {
        leaders[unit_of(state, other)] = from;
    }
    return STEP_GOES_ON;
}

/* A drop on a unit swaps with it only where a limit forbids joining its Section. */
static void fit(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)why_short;
    const PieceId stand = action->pieces[0];
    action_add_piece(action, parade_section_at(state, state_side(state, stand),
                                               aim->over ? state_at(state, aim->over) : aim->at));
    if (unit_of(state, aim->over) && !check_assign(state, action, NULL, NULL)) {
        *action = action_new("swap", stand, aim->over);
    }
}

static bool check_lead(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    return check_leader(state, action->pieces[0], err) &&
           (!is_kind(state, action->pieces[0], TROOP_GENERAL) ||
            refuse(err, "ES-4", "The General's Section cannot be the Advance Element."));
}

static StepStatus lead(Play *play, const Action *action)
{
    forage_to_change(play)->vanguards[game_decider(play->game)] = action->pieces[0];
    return STEP_GOES_ON;
}

static StepStatus fill(Play *play, const Action *action)
{
    (void)action;
    sections_fill(play, game_decider(play->game));
    return STEP_GOES_ON;
}

static StepStatus accept(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const Side side = game_decider(play->game);
    const PieceId vanguard = forage_of(state)->vanguards[side];
    Event *event = play_piece_event(play, "sections_formed", vanguard, "ES-4",
                                    "%s leads the Advance Element", state_name(state, vanguard));
    section_describe(state, vanguard, event->detail, sizeof event->detail);
    parade_dismiss(play, side);
    return STEP_DONE;
}

static StepStatus run(Play *play, Step *step)
{
    parade_draw_up(play, step->side);
    return STEP_WAITS;
}

static void prompt_sections(State state, Prompt *prompt)
{
    (void)state;
    prompt_ask(prompt, "ES-3", "Form your Foraging Sections.",
               "Each row is a Section of one to eight units. Drag a unit to another row. Only the "
               "gold row starts on the table: to change it, click a character and use his card.");
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Done");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("fill", NO_PIECE, NO_PIECE),
               "Fill automatically");
}

static void offer_sections(State state, PieceId id, Offers *offers)
{
    if (state_side(state, id) != game_decider(state.game)) {
        return;
    }
    if (is_character(state, id)) {
        offers_add(offers, GESTURE_BUTTON, action_new("lead", id, NO_PIECE),
                   "Lead the Advance Element");
        return;
    }
    Offer *offer = offers_add(offers, GESTURE_MOVE, action_new("assign", id, NO_PIECE),
                              "Give it to another Section");
    FOR_EACH_SECTION(leader, state, state_side(state, id))
    {
        piece_set_add(&offer->targets, leader);
    }
}

static const Verb ASSIGN = {.name = "assign",
                            .usage = "assign UNIT CHARACTER",
                            .pieces = {2, 2},
                            .check = check_assign,
                            .perform = assign,
                            .fit = fit};
static const Verb SWAP = {.name = "swap",
                          .usage = "swap UNIT UNIT",
                          .pieces = {2, 2},
                          .check = check_swap,
                          .perform = assign};
static const Verb LEAD = {.name = "lead",
                          .usage = "lead CHARACTER",
                          .pieces = {1, 1},
                          .check = check_lead,
                          .perform = lead};
static const Verb FILL = {.name = "fill", .usage = "fill", .perform = fill};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept};
static const Verb *const VERBS[] = {&ASSIGN, &SWAP, &LEAD, &FILL, &ACCEPT, NULL};

static bool verify(State state, const Step *step)
{
    (void)step;
    return step_pending(state, &FIRST_TURN_STEP) && step_is(state, &SECTIONS_STEP) &&
           piece_set_count(&forage_of(state)->arrived) == 0;
}

const StepDef SECTIONS_STEP = {.name = "sections",
                               .role = STEP_SET_UP,
                               .verify = verify,
                               .run = run,
                               .dialogue = {prompt_sections, offer_sections, VERBS}};
