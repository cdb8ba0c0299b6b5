/* WD-5: the defender's two least experienced warriors keep watch. */
#include "rules/mordheim/footing.h"
#include "rules/mordheim/placing.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

enum { SENTRY_COUNT = 2, SENTRY_REACH = 2 * LENGTH_INCH };

static bool is_defender(State state, PieceId id)
{
    return is_warrior(state, id) && state_side(state, id) == DEFENDER;
}

static PieceSet sentries(State state)
{
    PieceSet set = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (is_defender(state, id) && state_on_table(state, id)) {
            piece_set_add(&set, id);
        }
    }
    return set;
}

static PieceId nearest_barrel(State state, Point at)
{
    PieceId nearest = raid_barrel(state, 0);
    for (int i = 1; i < BARREL_COUNT; i++) {
        if (point_distance(at, state_at(state, raid_barrel(state, i))) <
            point_distance(at, state_at(state, nearest))) {
            nearest = raid_barrel(state, i);
        }
    }
    return nearest;
}

static Length leash(State state, PieceId id)
{
    return SENTRY_REACH + state_radius(state, id) + state_radius(state, raid_barrel(state, 0));
}

static bool check_spot(State state, PieceId id, Point at, Error *err)
{
    if (!length_within(state_gap_at(state, id, at, nearest_barrel(state, at)), SENTRY_REACH)) {
        return refuse(err, "WD-5", "A sentry must be within 2\" of a barrel.");
    }
    return footing_check_spot(state, id, at, "WD-5", err);
}

static PieceId greenest_in_reserve(State state)
{
    const PieceSet reserve = raid_waiting(state, DEFENDER);
    PieceId greenest = NO_PIECE;
    FOR_EACH_PIECE (id, &reserve) {
        if (!greenest || sheet_of(state, id)->experience < sheet_of(state, greenest)->experience) {
            greenest = id;
        }
    }
    return greenest;
}

static Point spot_near(State state, PieceId id, Point wanted)
{
    return placing_near(state, id, check_spot, wanted, inches(5));
}

static StepStatus run_sentries(Play *play, Step *step)
{
    (void)step;
    const State state = play_state(play);
    const PieceSet posted = sentries(state);
    for (int i = piece_set_count(&posted); i < SENTRY_COUNT && greenest_in_reserve(state); i++) {
        const PieceId id = greenest_in_reserve(state);
        const Point barrel = state_at(state, raid_barrel(state, i));
        const Vec inward = vec_unit(vec_from_to(barrel, table_centre(&play->setup->table)));
        play_place(play, id, spot_near(state, id, point_along(barrel, inward, inches(2))), 0);
    }
    return STEP_WAITS;
}

static bool check_sentry(State state, PieceId id, Error *err)
{
    return (is_defender(state, id) && state_on_table(state, id)) ||
           refuse(err, "WD-5", "%s is not one of the sentries.", state_name(state, id));
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    return check_sentry(state, action->pieces[0], err) &&
           placing_check(state, check_spot, action, preview, err);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Point barrel = state_at(state, nearest_barrel(state, aim->at));
    placing_fit(state, check_spot, aim->at,
                placing_within(barrel, leash(state, action->pieces[0]), aim->at), action,
                why_short);
}

static void shade_place(State state, const Action *stem, Marks *marks)
{
    for (int i = 0; i < BARREL_COUNT; i++) {
        const Box around = box_around(state_at(state, raid_barrel(state, i)),
                                      leash(state, stem->pieces[0]) + LENGTH_MM);
        placing_shade(state, stem->pieces[0], check_spot, around, marks);
    }
}

static bool check_swap(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    const PieceId sentry = action->pieces[0];
    const PieceId relief = action->pieces[1];
    if (!check_sentry(state, sentry, err)) {
        return false;
    }
    if (!is_defender(state, relief) || state_on_table(state, relief)) {
        return refuse(err, "WD-5", "%s is not in the reserve.", state_name(state, relief));
    }
    return sheet_of(state, relief)->experience == sheet_of(state, sentry)->experience ||
           refuse(err, "WD-5", "The least experienced keep watch: %s has %d XP and %s has %d.",
                  state_name(state, relief), sheet_of(state, relief)->experience,
                  state_name(state, sentry), sheet_of(state, sentry)->experience);
}

static StepStatus swap(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Point post = state_at(state, action->pieces[0]);
    play_remove(play, action->pieces[0], PRESENCE_WAITING);
    play_place(play, action->pieces[1], spot_near(state, action->pieces[1], post), 0);
    return STEP_GOES_ON;
}

static StepStatus accept_sentries(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const PieceSet posted = sentries(state);
    FOR_EACH_PIECE (id, &posted) {
        play_piece_event(play, "sentry_posted", id, "WD-5", "%s keeps watch",
                         state_name(state, id));
    }
    return STEP_DONE;
}

static void prompt_sentries(State state, Prompt *prompt)
{
    prompt_ask(prompt, "WD-5", "Post your two sentries.",
               "Drag each to within 2\" of any barrel; the blue ring is how far a sentry spots "
               "markers. To post another equally green warrior, click that name in the roster.");
    prompt->ready = sentries(state);
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept sentries");
}

static void offer_sentries(State state, PieceId id, Offers *offers)
{
    const PieceSet posted = sentries(state);
    if (piece_set_has(&posted, id)) {
        placing_offer(offers, id, "Place");
    } else if (is_defender(state, id)) {
        FOR_EACH_PIECE (sentry, &posted) {
            offers_add(offers, GESTURE_BUTTON, action_new("swap", sentry, id), "Relieve %s",
                       state_name(state, sentry));
        }
    }
}

static const Verb PLACE = {PLACE_VERB_FORM, .check = check_place, .perform = placing_perform,
                           .fit = fit_place, .shade = shade_place};
static const Verb SWAP = {.name = "swap",
                          .usage = "swap SENTRY WARRIOR",
                          .pieces = {2, 2},
                          .check = check_swap,
                          .perform = swap};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_sentries};
static const Verb *const VERBS[] = {&PLACE, &SWAP, &ACCEPT, NULL};

const StepDef SENTRIES_STEP = {.name = "post-sentries",
                               .role = STEP_SET_UP,
                               .only_for = DEFENDER,
                               .run = run_sentries,
                               .dialogue = {prompt_sentries, offer_sentries, VERBS}};
