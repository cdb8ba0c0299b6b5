#include "scenarios/the_pickup/aside.h"

#include "base/text.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/placing.h"
#include "scenarios/the_pickup/beside.h"

typedef struct {
    PieceSet warriors;
    AsideCause cause;
} Aside;

static const char *const CAUSES[] = {"run-down", "thrown-off"};
static const Field ASIDE_ROWS[] = {
    {ONE(Aside, warriors), AS(FIELD_PIECE_SET)},
    {ONE(Aside, cause), AS_NAME(CAUSES)},
};

static const Aside *aside_of(State state)
{
    return step_locals(state);
}

static const char *rule_of(State state)
{
    return aside_of(state)->cause == ASIDE_RUN_DOWN ? "PU-9" : "PU-13";
}

static void set_down(Play *play, PieceId id, Point at)
{
    warrior_disengage(play, id);
    play_place(play, id, at, state_pose(play_state(play), id).heading);
}

void aside_put(Play *play, PieceId id)
{
    const State state = play_state(play);
    Point spot;
    if (!beside_find_aside(state, id, state_at(state, id), &spot)) {
        spot = placing_anywhere(state, id, state_at(state, id));
    }
    set_down(play, id, spot);
}

void aside_offer(Play *play, Side chooser, const PieceSet *warriors, AsideCause cause)
{
    Aside aside = {.cause = cause};
    FOR_EACH_PIECE (id, warriors) {
        if (state_on_table(play_state(play), id)) {
            piece_set_add(&aside.warriors, id);
        }
    }
    if (piece_set_count(&aside.warriors) > 0) {
        *(Aside *)step_push(play, &ASIDE_STEP, chooser) = aside;
    }
}

void aside_describe(State state, Marks *marks)
{
    if (step_is(state, &ASIDE_STEP)) {
        beside_shade_aside(state, piece_set_next(&aside_of(state)->warriors, NO_PIECE), marks);
    }
}

static bool check_concerned(State state, PieceId id, Error *err)
{
    return piece_set_has(&aside_of(state)->warriors, id) ||
           refuse(err, rule_of(state), "%s is not one of those being placed.",
                  state_name(state, id));
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    return check_concerned(state, action->pieces[0], err) &&
           placing_check(state, beside_check_aside, action, preview, err);
}

static StepStatus place(Play *play, const Action *action)
{
    set_down(play, action->pieces[0], action->points[0]);
    return STEP_GOES_ON;
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)why_short;
    Point spot;
    beside_find_aside(state, action->pieces[0], aim->at, &spot);
    action_add_point(action, spot);
}

static bool check_stay(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!check_concerned(state, id, err)) {
        return false;
    }
    const Point stood = pickup_of(state)->stood[id];
    if (aside_of(state)->cause == ASIDE_THROWN_OFF) {
        return refuse(err, "PU-13", "%s has been thrown off the wagon.", state_name(state, id));
    }
    if (point_equal(stood, state_at(state, id))) {
        return refuse(err, "PU-9", "%s is there already.", state_name(state, id));
    }
    if (!footing_check_spot(state, id, stood, "PU-9", NULL)) {
        return refuse(err, "PU-9", "There is no room where %s stood.", state_name(state, id));
    }
    if (preview) {
        marks_ghost(&preview->marks, ROLE_LEGAL, id, (Pose){.at = stood});
    }
    return true;
}

static StepStatus stay(Play *play, const Action *action)
{
    set_down(play, action->pieces[0], pickup_of(play_state(play))->stood[action->pieces[0]]);
    return STEP_GOES_ON;
}

/* Those who can go back to where they stood. */
static PieceSet able_to_stay(State state)
{
    PieceSet able = {0};
    FOR_EACH_PIECE (id, &aside_of(state)->warriors) {
        const Action one = action_new("stay", id, NO_PIECE);
        if (check_stay(state, &one, NULL, NULL)) {
            piece_set_add(&able, id);
        }
    }
    return able;
}

static bool check_all_stay(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)preview;
    const PieceSet able = able_to_stay(state);
    return piece_set_count(&able) > 0 ||
           refuse(err, rule_of(state), "Nobody can go back to where he stood.");
}

static StepStatus all_stay(Play *play, const Action *action)
{
    (void)action;
    const PieceSet able = able_to_stay(play_state(play));
    FOR_EACH_PIECE (id, &able) {
        set_down(play, id, pickup_of(play_state(play))->stood[id]);
    }
    return STEP_GOES_ON;
}

static StepStatus accept_places(Play *play, const Action *action)
{
    (void)action;
    FOR_EACH_PIECE (id, &aside_of(play_state(play))->warriors) {
        pickup_to_change(play)->stood[id] = (Point){0};
    }
    hiding_review(play);
    return STEP_DONE;
}

static void prompt_aside(State state, Prompt *prompt)
{
    const Aside *aside = aside_of(state);
    const bool several = piece_set_count(&aside->warriors) > 1;
    prompt_ask(prompt, rule_of(state), "",
               "Accept, or drag to anywhere half an inch from either side.");
    TEXT_FORMAT(prompt->title, "Place %s beside the wagon.",
                several ? "those who were run down"
                        : state_name(state, piece_set_next(&aside->warriors, NO_PIECE)));
    if (aside->cause == ASIDE_RUN_DOWN) {
        TEXT_APPEND(prompt->hint, " One whom the wagon has passed may stay put instead.");
    }
    prompt->ready = aside->warriors;
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept");
    if (!several && aside->cause == ASIDE_RUN_DOWN) {
        offers_add(&prompt->offers, GESTURE_BUTTON,
                   action_new("stay", piece_set_next(&aside->warriors, NO_PIECE), NO_PIECE),
                   "Stay put");
    } else if (aside->cause == ASIDE_RUN_DOWN) {
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("all-stay", NO_PIECE, NO_PIECE),
                   "All stay put");
    }
}

static void offer_aside(State state, PieceId id, Offers *offers)
{
    if (check_concerned(state, id, NULL)) {
        placing_offer(offers, id, "Place");
        if (aside_of(state)->cause == ASIDE_RUN_DOWN) {
            offers_add(offers, GESTURE_BUTTON, action_new("stay", id, NO_PIECE), "Stay put");
        }
    }
}

static bool verify_aside(State state, const Step *step)
{
    const Aside *aside = (const Aside *)step->locals;
    bool sound =
        piece_set_count(&aside->warriors) > 0 && state_on_table(state, pickup_wagon(state));
    FOR_EACH_PIECE (id, &aside->warriors) {
        sound = sound && is_warrior(state, id) && state_on_table(state, id);
    }
    return sound;
}

static const Verb PLACE = {PLACE_VERB_FORM, .check = check_place, .perform = place,
                           .fit = fit_place};
static const Verb STAY = {.name = "stay",
                          .usage = "stay WARRIOR",
                          .pieces = {1, 1},
                          .check = check_stay,
                          .perform = stay};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_places};
static const Verb ALL_STAY = {
    .name = "all-stay", .usage = "all-stay", .check = check_all_stay, .perform = all_stay};
static const Verb *const VERBS[] = {&ALL_STAY, &PLACE, &STAY, &ACCEPT, NULL};

const StepDef ASIDE_STEP = {
    .name = "set-aside",
    .locals = FIELDS_OF(ASIDE_ROWS),
    .verify = verify_aside,
    .dialogue = {prompt_aside, offer_aside, VERBS},
};
