#include "rules/warmaster/touch.h"

#include <stdlib.h>

#include "geometry/angle.h"

/* The part of `other` that is within WAR_TOUCH of `stand`, boxed in the stand's own frame. */
static void contact_patch(Block stand, Block other, Vec *low, Vec *high)
{
    Vec mine[BLOCK_CORNERS], theirs[BLOCK_CORNERS];
    block_corners(stand, mine);
    block_corners(other, theirs);
    *low = (Vec){INFINITY, INFINITY};
    *high = (Vec){-INFINITY, -INFINITY};
    for (int i = 0; i < 2 * BLOCK_CORNERS; i++) {
        const Vec corner = i < BLOCK_CORNERS ? mine[i] : theirs[i - BLOCK_CORNERS];
        const Vec nearest = block_nearest(i < BLOCK_CORNERS ? other : stand, corner);
        if (vec_length(vec_sub(nearest, corner)) <= WAR_TOUCH) {
            const Vec local = block_local(stand, corner);
            *low = (Vec){fmin(low->x, local.x), fmin(low->y, local.y)};
            *high = (Vec){fmax(high->x, local.x), fmax(high->y, local.y)};
        }
    }
}

static Touch touch_between(Block stand, Block other)
{
    Vec low, high;
    contact_patch(stand, other, &low, &high);
    if (low.x > high.x) {
        return (Touch){0};
    }
    const Vec where = vec_between(low, high, 0.5);
    const double length = vec_length(vec_sub(high, low));
    const bool on_end = fabs(where.y) >= stand.half.y - 2 * WAR_TOUCH;
    const bool on_side = fabs(where.x) >= stand.half.x - 2 * WAR_TOUCH;
    if (on_end && on_side) {
        return (Touch){TOUCH_CORNER, 0, where};
    }
    return (Touch){on_side ? TOUCH_SIDE : where.y > 0 ? TOUCH_FRONT : TOUCH_REAR, length, where};
}

bool touch_outflanks(Block enemy, Block stand)
{
    const Block front = {
        block_global(enemy, (Vec){0, enemy.half.y}), enemy.ahead, {enemy.half.x, 0}};
    const Touch touch = touch_between(stand, front);
    return touch.kind && touch.where.y < stand.half.y - 2 * WAR_TOUCH;
}

Foes touch_foes_at(State state, PieceId stand, Pose pose)
{
    const Army *enemy = army_of(state, enemy_of(state, stand));
    Foes foes;
    foes.count = 0;
    for (PieceId id = enemy->first; id <= enemy->last && foes.count < MOST_FOES; id++) {
        if (state_on_table(state, id) && unit_of(state, id) &&
            stands_may_be_within(pose.at, state_at(state, id), WAR_TOUCH)) {
            const Touch touch =
                touch_between(stand_block_at(state, stand, pose), stand_block(state, id));
            foes.stands[foes.count] = id;
            foes.touches[foes.count] = touch;
            foes.count += touch.kind != TOUCH_NONE;
        }
    }
    return foes;
}

Foes touch_foes(State state, PieceId stand)
{
    return touch_foes_at(state, stand, state_pose(state, stand));
}

bool unit_touches_enemy(State state, UnitId unit)
{
    FOR_EACH_STAND (id, state, unit) {
        if (touch_foes(state, id).count) {
            return true;
        }
    }
    return false;
}

double touch_frontage(State state, const Layout *layout, UnitId target)
{
    double total = 0;
    for (int i = 0; i < layout->count; i++) {
        const Foes foes = touch_foes_at(state, layout->stands[i], layout->poses[i]);
        for (int j = 0; j < foes.count; j++) {
            if (foes.touches[j].kind == TOUCH_FRONT &&
                (!target || unit_of(state, foes.stands[j]) == target)) {
                total += foes.touches[j].length;
            }
        }
    }
    return total;
}

static bool fights_to_front(State state, PieceId stand)
{
    const Foes foes = touch_foes(state, stand);
    for (int i = 0; i < foes.count; i++) {
        if (foes.touches[i].kind == TOUCH_FRONT ||
            (foes.touches[i].kind == TOUCH_CORNER && foes.touches[i].where.y > 0)) {
            return true;
        }
    }
    return false;
}

static bool is_beside_or_behind(State state, Pose pose, PieceId fighter)
{
    if (abs(angle_between(pose.heading, state_pose(state, fighter).heading)) > WAR_ALIGNED_ANGLE) {
        return false;
    }
    const Block block = stand_block(state, fighter);
    const Vec local = block_local(block, vec_of(pose.at));
    return vec_length((Vec){fabs(local.x) - 2 * block.half.x, local.y}) <= WAR_ALIGNED ||
           vec_length((Vec){local.x, local.y + 2 * block.half.y}) <= WAR_ALIGNED;
}

PieceId touch_supported_at(State state, PieceId stand, Pose pose)
{
    if (!is_kind(state, stand, TROOP_INFANTRY) ||
        status_of(state, unit_of(state, stand))->confused) {
        return NO_PIECE;
    }
    const Army *army = army_of(state, state_side(state, stand));
    for (PieceId id = army->first; id <= army->last; id++) {
        if (id != stand && state_on_table(state, id) &&
            stands_may_be_within(pose.at, state_at(state, id), 0) &&
            is_kind(state, id, TROOP_INFANTRY) && status_of(state, unit_of(state, id))->engaged &&
            is_beside_or_behind(state, pose, id) && fights_to_front(state, id)) {
            return touch_foes_at(state, stand, pose).count ? NO_PIECE : id;
        }
    }
    return NO_PIECE;
}

bool layout_supports(State state, const Layout *layout)
{
    for (int i = 0; i < layout->count; i++) {
        const PieceId supported = touch_supported_at(state, layout->stands[i], layout->poses[i]);
        if (supported && layout_find(layout, supported) < 0) {
            return true;
        }
    }
    return false;
}

static bool links_to(State state, UnitId unit, PieceSet *members)
{
    bool grew = false;
    FOR_EACH_STAND (id, state, unit) {
        Foes links = touch_foes(state, id);
        if (!links.count) {
            links.stands[0] = touch_supported_at(state, id, state_pose(state, id));
            links.count = links.stands[0] != NO_PIECE;
        }
        for (int i = 0; i < links.count; i++) {
            const UnitId other = unit_of(state, links.stands[i]);
            const bool inside = piece_set_has(members, unit);
            if (inside != piece_set_has(members, other)) {
                piece_set_add(members, inside ? other : unit);
                grew = true;
            }
        }
    }
    return grew;
}

PieceSet touch_engagement(State state, UnitId unit)
{
    PieceSet members = {0};
    piece_set_add(&members, unit);
    for (bool grew = true; grew;) {
        grew = false;
        FOR_EACH_UNIT (other, state, SIDE_NONE) {
            grew |= status_of(state, other)->engaged && links_to(state, other, &members);
        }
    }
    return members;
}

void touch_refresh(Play *play)
{
    const State state = play_state(play);
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        status_to_change(play, id)->engaged = false;
    }
    bool any = false;
    FOR_EACH_UNIT (unit, state, SIDE_FIRST) {
        FOR_EACH_STAND (id, state, unit) {
            const Foes foes = touch_foes(state, id);
            for (int i = 0; i < foes.count; i++) {
                any = status_to_change(play, unit)->engaged = true;
                status_to_change(play, unit_of(state, foes.stands[i]))->engaged = true;
            }
        }
    }
    for (UnitId unit = war_next_unit(state, SIDE_NONE, NO_PIECE); unit && any;
         unit = war_next_unit(state, SIDE_NONE, unit)) {
        if (!status_of(state, unit)->engaged) {
            const Layout layout = layout_of(state, unit);
            status_to_change(play, unit)->engaged = layout_supports(state, &layout);
        }
    }
}
