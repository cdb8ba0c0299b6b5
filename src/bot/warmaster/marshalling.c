#include "bot/warmaster/marshalling.h"

#include "bot/warmaster/brigade.h"
#include "bot/warmaster/staff.h"
#include "bot/warmaster/station.h"
#include "bot/warmaster/venture.h"
#include "geometry/angle.h"
#include "rules/warmaster/deploy.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/manoeuvre.h"

enum {
    SPOTS_TRIED = 160,
    NEARBY = 5 * LENGTH_CM,
    HEADING_STEP = 15 * ANGLE_DEGREE,
    LEAST_POST_GAIN = 2
};

/* Shares of a brigade's worth. */
static const double LEAST_GAIN = 0.04, SCATTERED_SHARE = 0.3;

/* With its first stand in that pose. */
static Layout drawn_up(State state, const PieceSet *brigade, Pose pose)
{
    Layout shape = deploy_shape(state, brigade, 0);
    if (arm_of(state, shape.stands[0]) == ARM_BOWS) {
        shape = layout_formed(state, &shape, FORMATION_LINE, 0);
    }
    return layout_carried(&shape, 0, pose);
}

static Action move_into(const Layout *brigade, UnitId unit)
{
    const Pose pose = brigade->poses[layout_find(brigade, unit)];
    Action action = action_new("move", unit, NO_PIECE);
    action_add_word(&action, "line");
    action_add_number(&action, angle_to_degrees(pose.heading));
    action_add_point(&action, pose.at);
    return action;
}

/* Units go one at a time, so each one's place must be free while the others are still where they
 * were. */
static bool has_room(const Dilemma *dilemma, const PieceSet *brigade, const Layout *layout)
{
    FOR_EACH_PIECE (unit, brigade) {
        const Action move = move_into(layout, unit);
        if (!view_allows(dilemma->view, &move, NULL)) {
            return false;
        }
    }
    return true;
}

/* The first half of the tries range over the zone, and the rest close in on the best so far. */
static Point spot_to_try(const Dilemma *dilemma, int tried, const Venture *best)
{
    const Box zone = tried > SPOTS_TRIED / 2 && best->gain > 0
                         ? box_around(best->choice.action.points[0], NEARBY)
                         : deploy_bounds(dilemma->state, dilemma->side);
    return choice_spot_in(zone, dilemma->random);
}

/* The move of its first unit, which fixes where the rest will go. */
static Venture best_ground(const Dilemma *dilemma, const Battlefield *field,
                           const PieceSet *brigade)
{
    const State state = dilemma->state;
    const Layout now = layout_of_all(state, brigade);
    const Station here = station_of(state, &now);
    Outlook outlook;
    station_survey(field, brigade, LENGTH_LIMIT, &outlook);
    const double staying =
        station_worth(&outlook, &here) +
        outlook.worth * (layout_is_joined(state, &now) ? LEAST_GAIN : -SCATTERED_SHARE);
    Venture best = {0};
    for (int tried = 0; tried < SPOTS_TRIED; tried++) {
        const Point at = spot_to_try(dilemma, tried, &best);
        const Angle toward = angle_of(vec_sub(outlook.quarry.goal, vec_of(at))) + HEADING_STEP / 2;
        const Angle heading = tried % 2 ? now.poses[0].heading : toward - toward % HEADING_STEP;
        const Layout there = drawn_up(state, brigade, (Pose){at, 0, angle_normal(heading)});
        if (!wake_check_reach(state, &there, NULL)) {
            continue;
        }
        const Station station = station_of(state, &there);
        const double gain = station_worth(&outlook, &station) - staying;
        if (gain > best.gain && has_room(dilemma, brigade, &there)) {
            best = (Venture){gain, {move_into(&there, there.stands[0]), "It stands better there."}};
        }
    }
    return best;
}

/* A unit that has been moved is never moved again, so this comes to an end. */
static bool place_brigade(const Dilemma *dilemma, const Battlefield *field, const PieceSet *brigade,
                          Choice *choice)
{
    const State state = dilemma->state;
    const UnitId first = piece_set_next(brigade, NO_PIECE);
    if (wake_is_unspent(state, first)) {
        const Venture best = best_ground(dilemma, field, brigade);
        return best.gain > 0 && choice_take(dilemma, best.choice.action, best.choice.why, choice);
    }
    const Layout whole = drawn_up(state, brigade, state_pose(state, first));
    FOR_EACH_PIECE (unit, brigade) {
        const Action move = move_into(&whole, unit);
        if (wake_is_unspent(state, unit) && !point_equal(move.points[0], state_at(state, unit)) &&
            choice_take(dilemma, move, "Units that touch can share one order.", choice)) {
            return true;
        }
    }
    return false;
}

static bool post_character(const Dilemma *dilemma, const Battlefield *field, PieceId id,
                           const PieceSet *posted, Choice *choice)
{
    const State state = dilemma->state;
    double best = staff_post_worth(field, id, state_at(state, id), posted) + LEAST_POST_GAIN;
    bool found = false;
    FOR_EACH_REGIMENT (friend, &field->friends) {
        const Box zone = box_grow(deploy_bounds(state, dilemma->side), -CHARACTER_BASE);
        const Point at = box_clamp(zone, staff_post_behind(field, friend));
        const double worth = staff_post_worth(field, id, at, posted);
        Action move = action_new("move", id, NO_PIECE);
        action_add_number(&move, 0);
        action_add_point(&move, at);
        if (worth > best && escort_has_room(state, id, at) &&
            choice_take(dilemma, move, "Orders are surest from close by.", choice)) {
            best = worth;
            found = true;
        }
    }
    return found;
}

Choice marshalling_choose(const Dilemma *dilemma)
{
    const State state = dilemma->state;
    Choice choice = choice_usual(dilemma, "All are drawn up and ready.");
    Battlefield field;
    battlefield_survey(state, dilemma->side, &field);
    PieceSet units = {0}, posted = {0};
    FOR_EACH_UNIT (unit, state, dilemma->side) {
        if (status_of(state, unit)->wake) {
            piece_set_add(&units, unit);
        }
    }
    while (piece_set_count(&units)) {
        const PieceSet brigade = brigade_take(state, &units);
        if (place_brigade(dilemma, &field, &brigade, &choice)) {
            return choice;
        }
    }
    /* Those who were here already cannot move again before the next orders. */
    FOR_EACH_CHARACTER (id, state, dilemma->side) {
        if (!status_of(state, id)->wake) {
            piece_set_add(&posted, id);
        }
    }
    FOR_EACH_CHARACTER (id, state, dilemma->side) {
        if (status_of(state, id)->wake && post_character(dilemma, &field, id, &posted, &choice)) {
            return choice;
        }
        piece_set_add(&posted, id);
    }
    return choice;
}
