#include "rules/dux/advance.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/dux/clash.h"
#include "rules/dux/hooks.h"
#include "rules/dux/noble.h"
#include "rules/dux/onset.h"
#include "rules/dux/recoil.h"
#include "rules/dux/steps.h"

/* A charge that has been rolled for, and waits where it began while archers make up their minds. */
typedef struct {
    PieceId charger, archers;
    Point began_at;
    Angle began_facing;
    Length rolled;
    PieceSet asked;
} Onrush;

static const Field ONRUSH_ROWS[] = {
    {ONE(Onrush, charger), AS(FIELD_PIECE)},
    {ONE(Onrush, archers), AS(FIELD_PIECE)},
    {ONE(Onrush, began_at), AS(FIELD_POINT)},
    {ONE(Onrush, began_facing), AS_INT(0, ANGLE_FULL_TURN - 1)},
    {ONE(Onrush, rolled), AS_LENGTH(0, LENGTH_INCH *MOST_MOVE_DICE *DIE_FACES)},
    {ONE(Onrush, asked), AS(FIELD_PIECE_SET)},
};

/* D-MIS-4 */
static PieceId next_evader(State state, const March *march, const Onrush *rush)
{
    if (march->end != MARCH_INTO_CONTACT || !march_gets_there(march, rush->rolled)) {
        return NO_PIECE;
    }
    FOR_EACH_PIECE (id, &march->struck) {
        if (group_arm(state, id) == ARM_MISSILE && group_fit(state, id) &&
            !group_locked(state, id) && !company_of(state, id)->turn.evaded &&
            !piece_set_has(&rush->asked, id)) {
            return id;
        }
    }
    return NO_PIECE;
}

static void depart(Play *play, const Band *band)
{
    const State state = play_state(play);
    play_piece_event(play, "left_table", band->members[0], "D-GUN-3", "%s marches off the table",
                     band_name(state, band).text);
    FOR_EACH_MEMBER (id, band) {
        const PieceId leaving[] = {group_noble(state, id), id};
        band_leave(play, id);
        group_disengage(play, id);
        for (int i = !leaving[0]; i < COUNT_OF(leaving); i++) {
            company_to_change(play, leaving[i])->departed = true;
            play_remove(play, leaving[i], PRESENCE_GONE);
        }
    }
    if (dux_hooks(state)->departed) {
        dux_hooks(state)->departed(play, band);
    }
}

static void strike_home(Play *play, const March *march, Pose began)
{
    static const char *const ASPECTS[] = {[ASPECT_FLANK] = "flank", [ASPECT_REAR] = "rear"};
    const State state = play_state(play);
    FOR_EACH_PIECE (id, &march->struck) {
        if (company_of(state, id)->broken) {
            play_piece_event(play, "group_gone", id, "D-SHK-6",
                             "%s is caught in flight, and is lost", state_name(state, id));
            casualty_remove(play, id);
        }
    }
    const Aspect aspect = onset_engage(play, &march->band, began, &march->struck);
    if (aspect != ASPECT_FRONT) {
        play_piece_event(play, "outflanked", march->met, "D-MEL-7", "The charge strikes the %s",
                         ASPECTS[aspect]);
    }
    clash_fight(play, &march->band);
}

/* Why a move ended at `stop`, if that is not where it was sent. */
static void explain_stop(State state, const March *march, Length rolled, double stop, Event *event)
{
    const Unit unit = state_unit(state);
    const double reached = fmin(rolled, march->length);
    const Hindrance *block = track_underfoot(&march->track, reached);
    if (block && stop < reached) {
        TEXT_APPEND(event->text, ": %s cannot clear %s%s, which takes %s",
                    length_label(round(reached), unit).text, block->obstacle ? "the " : "",
                    block->obstacle ? TERRAIN_KIND_NAMES[block->obstacle->kind]
                                    : state_name(state, block->group),
                    length_label_under(round(track_stop_beyond(&march->track, reached)),
                                       (Length)round(reached), unit)
                        .text);
    } else if (!march_gets_there(march, rolled)) {
        TEXT_APPEND(event->text, ", and falls short: it needed %s",
                    length_label_under(round(march->length), rolled, unit).text);
    }
}

/* Finishes an event that has the unit's name so far. */
static void land(Play *play, const March *march, const Onrush *rush, Event *event)
{
    const State state = play_state(play);
    const bool arrives = march_gets_there(march, rush->rolled);
    const bool strikes = arrives && march->end == MARCH_INTO_CONTACT;
    const bool leaves = arrives && march->end == MARCH_OFF_TABLE;
    const double stop = strikes || leaves ? march->length : march_stop(march, rush->rolled);
    const LengthLabel gone = state_length(state, round(stop));
    event_bool(event, "arrives", arrives);
    if (strikes) {
        TEXT_APPEND(event->text, " charges %s into %s", gone.text, state_name(state, march->met));
    } else {
        TEXT_APPEND(event->text, " moves %s", gone.text);
        explain_stop(state, march, rush->rolled, stop, event);
    }
    march_arrive(play, &march->band, &march->track,
                 strikes ? march->contact : march_final_pose(state, march, stop), event);
    if (strikes) {
        strike_home(play, march, (Pose){rush->began_at, 0, rush->began_facing});
    } else if (leaves) {
        depart(play, &march->band);
    }
    casualty_settle(play);
}

static void ask_archers(Play *play, Onrush rush, PieceId archers)
{
    rush.archers = archers;
    piece_set_add(&rush.asked, archers);
    *(Onrush *)step_push(play, &DUX_EVADE_STEP, play->setup->pieces[archers].side) = rush;
}

void advance_make(Play *play, const March *march, PieceId actor)
{
    const State state = play_state(play);
    const Pose began = band_pose(state, &march->band);
    const bool charges = march->end == MARCH_INTO_CONTACT;
    Event *event =
        play_piece_event(play, charges ? "charge" : "move", actor, charges ? "D-MEL-1" : "D-MOV-5",
                         "%s", band_name(state, &march->band).text);
    const Onrush rush = {actor, .began_at = began.at, .began_facing = began.heading,
                         .rolled = gait_roll(play, march->gait, event)};
    const PieceId archers = next_evader(state, march, &rush);
    if (!archers) {
        land(play, march, &rush, event);
        return;
    }
    TEXT_APPEND(event->text, " bears down on %s", state_name(state, archers));
    band_put(play, &march->band, march->track.start);
    ask_archers(play, rush, archers);
}

/* The charger goes on for all that it rolled, and no longer by choice. */
static void lay_rest(State state, const Onrush *rush, March *march)
{
    const Band band = band_of(state, rush->charger);
    const Pose start = band_pose(state, &band);
    march_lay(state, &band, start,
              vec_scale(angle_direction(start.heading), int_max(1, rush->rolled)), true, march);
    march->end = march->end == MARCH_OFF_TABLE ? MARCH_TO_EDGE : march->end;
}

static Gait evading_gait(State state, PieceId archers)
{
    return (Gait){.dice = charts_of(state)->evade_dice, .shock = company_of(state, archers)->shock};
}

static void evade(Play *play, const Onrush *rush)
{
    const State state = play_state(play);
    March march;
    lay_rest(state, rush, &march);
    const Length distance =
        gait_roll(play, evading_gait(state, rush->archers),
                  play_piece_event(play, "evade_roll", rush->archers, "D-MIS-4", "%s runs for it",
                                   state_name(state, rush->archers)));
    company_to_change(play, rush->archers)->turn.evaded = true;
    recoil_away(play, rush->archers,
                (Recoil){vec_of(track_pose(&march.track, march.length).at), distance, "evaded",
                         "D-MIS-4", "evades"});
    casualty_settle(play);
}

static StepStatus answer(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Onrush rush = *(const Onrush *)step_locals(state);
    if (action_is(action, "evade")) {
        evade(play, &rush);
    }
    if (state.game->result.over) {
        return STEP_DONE;
    }
    March march;
    lay_rest(state, &rush, &march);
    const PieceId archers = next_evader(state, &march, &rush);
    if (archers) {
        ask_archers(play, rush, archers);
    } else {
        land(play, &march, &rush,
             play_piece_event(play, "charge", rush.charger, "D-MIS-4", "%s",
                              band_name(state, &march.band).text));
    }
    return STEP_DONE;
}

static void prompt_evade(State state, Prompt *prompt)
{
    const Onrush *rush = step_locals(state);
    March march;
    lay_rest(state, rush, &march);
    const Unit unit = state_unit(state);
    prompt_ask(prompt, "D-MIS-4", "", "");
    TEXT_FORMAT(prompt->title, "%s is charged. Evade?", state_name(state, rush->archers));
    TEXT_FORMAT(prompt->hint,
                "It would run %s. %s has %s of its charge to spare. Archers who stand fight with "
                "half their dice.",
                gait_text(charts_of(state), evading_gait(state, rush->archers)).text,
                band_name(state, &march.band).text,
                length_label(fmax(0, round(rush->rolled - march.length)), unit).text);
    piece_set_add(&prompt->ready, rush->archers);
    prompt_usual(prompt, action_new("evade", NO_PIECE, NO_PIECE), "Evade");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("stand", NO_PIECE, NO_PIECE),
               "Stand and fight");
}

static bool verify_onrush(State state, const Step *step)
{
    const Onrush *rush = (const Onrush *)step->locals;
    return step == step_top(state) && group_fit(state, rush->charger) &&
           group_fit(state, rush->archers) && group_is_enemy(state, rush->charger, rush->archers) &&
           state.game->active == state_side(state, rush->charger);
}

static const Verb EVADE = {.name = "evade", .usage = "evade", .perform = answer};
static const Verb STAND = {.name = "stand", .usage = "stand", .perform = answer};
static const Verb *const VERBS[] = {&EVADE, &STAND, NULL};

const StepDef DUX_EVADE_STEP = {.name = "evade",
                                .locals = FIELDS_OF(ONRUSH_ROWS),
                                .verify = verify_onrush,
                                .dialogue = {.prompt = prompt_evade, .verbs = VERBS}};
