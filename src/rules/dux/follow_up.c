#include "rules/dux/follow_up.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/dux/casualty.h"
#include "rules/dux/hooks.h"
#include "rules/dux/march.h"
#include "rules/dux/steps.h"

typedef struct {
    PieceSet groups;
} Victors;

static const Field VICTORS_ROWS[] = {{ONE(Victors, groups), AS(FIELD_PIECE_SET)}};

static const PieceSet *victors_of(State state)
{
    return &((const Victors *)step_locals(state))->groups;
}

void follow_up_offer(Play *play, const PieceSet *groups)
{
    const Side order[] = {side_other(play->game->active), play->game->active};
    for (int i = 0; i < COUNT_OF(order); i++) {
        Victors *victors = step_push(play, &DUX_FOLLOW_UP_STEP, order[i]);
        FOR_EACH_PIECE (id, groups) {
            if (play->setup->pieces[id].side == order[i]) {
                piece_set_add(&victors->groups, id);
            }
        }
    }
}

/* How much of `wanted` the unit can go. */
static double survey(State state, const Band *band, double wanted, Track *track)
{
    const Pose pose = band_pose(state, band);
    track_survey(state, band, pose, angle_direction(pose.heading), track);
    const Hindrance *enemy = track_first_enemy(track);
    const double most =
        fmin(inches(charts_of(state)->follow_up),
             fmin(track->to_edge, enemy ? enemy->span.enter - MARCH_STANDOFF : INFINITY));
    return track_stop_before(track, fmax(0, fmin(wanted, most)));
}

Pose follow_up_end(State state, const Band *band)
{
    Track track;
    const double distance = survey(state, band, INFINITY, &track);
    return track_pose(&track, distance);
}

static bool can_follow(State state, PieceId id)
{
    if (!group_fit(state, id)) {
        return false;
    }
    const Band band = band_of(state, id);
    Track track;
    return !band_locked(state, &band) && survey(state, &band, INFINITY, &track) >= MARCH_STANDOFF;
}

static StepStatus run_follow_up(Play *play, Step *step)
{
    PieceSet *groups = &((Victors *)step->locals)->groups;
    FOR_EACH_PIECE (id, groups) {
        if (!can_follow(play_state(play), id)) {
            piece_set_remove(groups, id);
        }
    }
    return piece_set_count(groups) > 0 ? STEP_WAITS : STEP_DONE;
}

static bool is_victor(State state, PieceId id)
{
    const Band band = group_fit(state, id) ? band_of(state, id) : (Band){0};
    bool found = false;
    FOR_EACH_MEMBER (member, &band) {
        found = found || piece_set_has(victors_of(state), member);
    }
    return found;
}

/* A point is where the group that is named would end. */
static double wanted_by(State state, const Action *action)
{
    return action->point_count
               ? block_local(group_block(state, action->pieces[0]), vec_of(action->points[0])).y
               : INFINITY;
}

static bool check_follow(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!is_victor(state, id)) {
        return refuse(err, "D-MEL-12", "%s has nobody to follow up.", state_name(state, id));
    }
    const Band band = band_of(state, id);
    const double wanted = wanted_by(state, action);
    Track track;
    const double distance = survey(state, &band, wanted, &track);
    if (action->point_count &&
        (fabs(block_local(group_block(state, id), vec_of(action->points[0])).x) > MARCH_STANDOFF ||
         distance < wanted - 1 || distance < MARCH_STANDOFF / 2.0)) {
        return refuse(
            err, "D-MEL-12",
            "It follows up straight ahead, %d\" at most, to a clear spot short of the enemy.",
            charts_of(state)->follow_up);
    }
    if (preview) {
        const Pose end = track_pose(&track, distance);
        band_mark_ghosts(state, &band, end, ROLE_LEGAL, &preview->marks);
        TEXT_FORMAT(preview->summary, "%s follows up %s", band_name(state, &band).text,
                    state_length(state, round(distance)).text);
        dux_foresee(state, &band, end, false, preview);
    }
    return true;
}

static StepStatus follow(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Band band = band_of(state, action->pieces[0]);
    Track track;
    const double distance = survey(state, &band, wanted_by(state, action), &track);
    FOR_EACH_MEMBER (id, &band) {
        piece_set_remove(&((Victors *)step_locals_to_change(play))->groups, id);
    }
    march_arrive(play, &band, &track, track_pose(&track, distance),
                 play_piece_event(play, "followed_up", action->pieces[0], "D-MEL-12",
                                  "%s follows up %s", band_name(state, &band).text,
                                  state_length(state, round(distance)).text));
    casualty_settle(play);
    return STEP_GOES_ON;
}

static void fit_follow(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)why_short;
    const PieceId id = action->pieces[0];
    const Band band = band_of(state, id);
    const Block block = group_block(state, id);
    Track track;
    const double distance = survey(state, &band, block_local(block, vec_of(aim->at)).y, &track);
    action_add_point(action, point_nearest(block_global(block, (Vec){0, distance})));
}

static void prompt_follow(State state, Prompt *prompt)
{
    const PieceId first = piece_set_next(victors_of(state), NO_PIECE);
    const Band band = band_of(state, first);
    prompt_ask(prompt, "D-MEL-12", "", "");
    TEXT_FORMAT(prompt->title, "%s holds the ground. Follow up?", band_name(state, &band).text);
    TEXT_FORMAT(
        prompt->hint,
        "It may go up to %d\" straight ahead, even over an obstacle. Drag it to go less far.",
        charts_of(state)->follow_up);
    prompt->ready = *victors_of(state);
    prompt_usual(prompt, action_new("stand", NO_PIECE, NO_PIECE), "Stand");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("follow-up", first, NO_PIECE),
               "Follow up");
}

static void offer_follow(State state, PieceId id, Offers *offers)
{
    if (is_victor(state, id)) {
        offers_add(offers, GESTURE_MOVE, action_new("follow-up", id, NO_PIECE), "Follow up");
    }
}

static bool verify_victors(State state, const Step *step)
{
    const PieceSet *groups = &((const Victors *)step->locals)->groups;
    const bool waits = step == step_top(state);
    bool sound = !waits || piece_set_count(groups) > 0;
    FOR_EACH_PIECE (id, groups) {
        sound = sound && is_group(state, id) && (!waits || group_fit(state, id));
    }
    return sound;
}

static const Verb FOLLOW = {.name = "follow-up",
                            .usage = "follow-up GROUP [X,Y]",
                            .pieces = {1, 1},
                            .points = {0, 1},
                            .check = check_follow,
                            .perform = follow,
                            .fit = fit_follow};
static const Verb STAND = {.name = "stand", .usage = "stand", .perform = step_end};
static const Verb *const VERBS[] = {&FOLLOW, &STAND, NULL};

const StepDef DUX_FOLLOW_UP_STEP = {.name = "follow-up",
                                    .locals = FIELDS_OF(VICTORS_ROWS),
                                    .run = run_follow_up,
                                    .verify = verify_victors,
                                    .dialogue = {prompt_follow, offer_follow, VERBS}};
