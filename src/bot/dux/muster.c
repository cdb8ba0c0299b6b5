#include "bot/dux/muster.h"

#include "geometry/angle.h"
#include "rules/dux/deployment.h"
#include "rules/dux/noble.h"
#include "rules/dux/track.h"

static const Length INTERVAL = 2 * LENGTH_INCH, SHIFT = 4 * LENGTH_INCH;
static const Length STEP_BACK = 7 * LENGTH_INCH / 2;

typedef struct {
    Pose poses[HOST_MAX_PIECES + 1]; /* by PieceId */
    PieceSet astray;                 /* the groups that are not yet there */
} Layout;

Angle muster_facing(State state, Side side)
{
    return angle_of(vec_scale(edge_outward(host_of(state.setup)->homes[side]), -1));
}

Pose muster_in_line(State state, int layout, PieceId group, Point centre)
{
    const Side side = state_side(state, group);
    Length width = 0, place = 0;
    PieceId last = NO_PIECE;
    FOR_EACH_GROUP (id, state) {
        if (state_side(state, id) != side || group_arm(state, id) == ARM_CREW) {
            continue;
        }
        const Length own = state_info(state, id)->footprint.width;
        width += entry_of(state, id)->commander == entry_of(state, last)->commander ? 0 : INTERVAL;
        place = id == group ? width + own / 2 : place;
        width += own;
        last = id;
    }
    const Length aside = (layout % 2 ? -1 : 1) * (place - width / 2) + (layout / 2 - 1) * SHIFT;
    const Pose middle = {centre, 0, muster_facing(state, side)};
    const Box zone = deployment_zone(state);
    const Length depth = state_info(state, group)->footprint.depth;
    Pose pose = pose_offset(middle, (Point){aside, -LENGTH_LIMIT / 2});
    pose.at = box_clamp(zone, pose.at);
    return pose_offset(pose, (Point){0, depth / 2});
}

/* The rules find each group the nearest legal spot, on a copy of the game. */
static void lay_out(const Outlook *outlook, int number, Layout *layout)
{
    const State state = outlook->state;
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    PieceSet groups = {0};
    FOR_EACH_PIECE (id, &outlook->dilemma->prompt->ready) {
        if (is_group(state, id)) {
            piece_set_add(&groups, id);
            play_remove(&trial, id, PRESENCE_WAITING);
        }
    }
    layout->astray = (PieceSet){0};
    FOR_EACH_PIECE (id, &groups) {
        deployment_put(&trial, id, outlook->doctrine->station(outlook, number, id),
                       deployment_zone(state));
        const Pose pose = layout->poses[id] = game.pieces[id].pose;
        if (!point_equal(pose.at, state_at(state, id)) ||
            pose.heading != state_pose(state, id).heading) {
            piece_set_add(&layout->astray, id);
        }
    }
}

static void choose_layout(const Outlook *outlook, Layout *best)
{
    const int first = random_below(outlook->dilemma->random, MUSTER_LAYOUTS);
    lay_out(outlook, first, best);
    for (int i = 1; i < MUSTER_LAYOUTS; i++) {
        Layout layout;
        lay_out(outlook, (first + i) % MUSTER_LAYOUTS, &layout);
        if (piece_set_count(&layout.astray) < piece_set_count(&best->astray)) {
            *best = layout;
        }
    }
}

static bool place(const Outlook *outlook, PieceId id, Pose pose, const char *why, Choice *choice)
{
    Action action = action_new("place", id, NO_PIECE);
    action_add_number(&action, pose.heading / ANGLE_DEGREE);
    action_add_point(&action, pose.at);
    return !(point_equal(pose.at, state_at(outlook->state, id)) &&
             pose.heading == state_pose(outlook->state, id).heading) &&
           choice_take(outlook->dilemma, action, why, choice);
}

static bool place_group(const Outlook *outlook, Choice *choice)
{
    Layout layout;
    choose_layout(outlook, &layout);
    FOR_EACH_PIECE (id, &layout.astray) {
        if (place(outlook, id, layout.poses[id], "Each noble's groups start side by side.",
                  choice)) {
            return true;
        }
    }
    /* Those left are in each other's places. */
    FOR_EACH_PIECE (id, &layout.astray) {
        const Pose own = layout.poses[id];
        const bool stood_back =
            point_equal(state_at(outlook->state, id), pose_offset(own, (Point){0, STEP_BACK}).at);
        if (!stood_back && place(outlook, id, pose_offset(own, (Point){0, STEP_BACK}),
                                 "It stands back, to make room for another.", choice)) {
            return true;
        }
    }
    return false;
}

static bool attach_noble(const Outlook *outlook, Choice *choice)
{
    const State state = outlook->state;
    FOR_EACH_PIECE (noble, &outlook->dilemma->prompt->ready) {
        FOR_EACH_GROUP (id, state) {
            if (is_noble(state, noble) && !noble_group(state, noble) &&
                group_arm(state, id) == ARM_MELEE && entry_of(state, id)->commander == noble &&
                choice_take(outlook->dilemma, action_new("join", noble, id),
                            "A noble adds his dice to the group that he is with.", choice)) {
                return true;
            }
        }
    }
    return false;
}

Choice muster_choose(const Outlook *outlook)
{
    Choice choice;
    return place_group(outlook, &choice) || attach_noble(outlook, &choice)
               ? choice
               : choice_usual(outlook->dilemma, "The force is drawn up.");
}
