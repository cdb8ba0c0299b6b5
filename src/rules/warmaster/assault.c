#include "rules/warmaster/assault.h"

#include "geometry/angle.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/touch.h"

enum {
    FLYING_CHARGE = 60 * LENGTH_CM,
    LEAST_CONTACT = LENGTH_CM,
    OFFSET_STEP = LENGTH_CM / 10,
    AREA_CELL = LENGTH_CM / 4
};

Length assault_leeway(State state, UnitId unit)
{
    if (unit_flies(state, unit) && unit_is_irregular(state, unit)) {
        return unit_half_pace(state, unit);
    }
    return int_min(unit_full_pace(state, unit), FLYING_CHARGE);
}

/* FACE_COUNT on a boundary. */
static Face zone_of(Block target, Vec point)
{
    const Vec local = block_local(target, point);
    const double lead = (fabs(local.y) - target.half.y) - (fabs(local.x) - target.half.x);
    if (fabs(lead) <= BLOCK_SLACK) {
        return FACE_COUNT;
    }
    return lead > 0 ? (local.y > 0 ? FACE_FRONT : FACE_REAR)
                    : (local.x > 0 ? FACE_RIGHT : FACE_LEFT);
}

/* The charger's area in each zone is counted in small cells. */
static void choose_face(State state, PieceId target, Assault *assault)
{
    const Block block = stand_block(state, target);
    int cells[FACE_COUNT + 1] = {0};
    FOR_EACH_STAND (id, state, assault->onset.unit) {
        const Block own = stand_block(state, id);
        const int across = (int)(2 * own.half.x) / AREA_CELL,
                  deep = (int)(2 * own.half.y) / AREA_CELL;
        for (int cell = 0; cell < across * deep; cell++) {
            const int row = cell / across;
            const Vec local = {(cell % across + 0.5) * AREA_CELL - own.half.x,
                               (row + 0.5) * AREA_CELL - own.half.y};
            cells[zone_of(block, block_global(own, local))]++;
        }
    }
    assault->face = assault->rival = FACE_FRONT;
    for (Face face = FACE_RIGHT; face < FACE_COUNT; face++) {
        assault->rival = cells[face] >= cells[assault->face] ? face : assault->rival;
        assault->face = cells[face] > cells[assault->face] ? face : assault->face;
    }
}

/* The target's stands that the charger sees, nearest first. */
typedef struct {
    int count;
    PieceId stands[UNIT_MAX_STANDS];
} Seen;

static Seen stands_seen(State state, Onset onset)
{
    Seen seen = {0};
    double gaps[UNIT_MAX_STANDS];
    FOR_EACH_STAND (id, state, onset.target) {
        if (!unit_sees_stand(state, onset.unit, (Eye){.through_woods = onset.pursuing}, id)) {
            continue;
        }
        const double gap = stand_gap_to_unit(state, id, onset.unit, NULL);
        int at = seen.count++;
        for (; at > 0 && gap < gaps[at - 1] - LENGTH_EPSILON; at--) {
            seen.stands[at] = seen.stands[at - 1];
            gaps[at] = gaps[at - 1];
        }
        seen.stands[at] = id;
        gaps[at] = gap;
    }
    return seen;
}

typedef struct {
    Passage passage;
    PieceId target;
    Angle heading;
    PieceSet sighted; /* the chargers that see it */
    bool had_room;
} Approach;

static Pose slot_at(const Approach *approach, double aside)
{
    const State state = approach->passage.state;
    const Block target = stand_block(state, approach->target);
    const Vec ahead = angle_direction(approach->heading);
    const double depth =
        block_extent(target, ahead) + stand_block(state, approach->passage.mover).half.y;
    const Vec offset = vec_sub(vec_scale(vec_right(ahead), aside), vec_scale(ahead, depth));
    return (Pose){point_nearest(vec_add(target.centre, offset)), 0, approach->heading};
}

static bool can_lead(Approach *approach, Pose slot, Length leeway)
{
    const State state = approach->passage.state;
    const Block block = stand_block_at(state, approach->passage.mover, slot);
    Way way;
    if (!passage_has_room(&approach->passage, block, NULL)) {
        return false;
    }
    approach->had_room = true;
    FOR_EACH_PIECE (id, &approach->sighted) {
        if (way_find_charging(&approach->passage, stand_block(state, id), block, leeway, &way)) {
            return true;
        }
    }
    return false;
}

/* From the middle of the edge outward; or, if `pinned`, only corner to corner. */
static bool find_slot(Approach *approach, Length leeway, bool pinned, Pose *slot)
{
    const State state = approach->passage.state;
    const double corner = block_extent(stand_block(state, approach->target),
                                       vec_right(angle_direction(approach->heading))) +
                          stand_block(state, approach->passage.mover).half.x;
    const int most = (int)lround((pinned ? corner : corner - LEAST_CONTACT) / OFFSET_STEP);
    for (int step = pinned ? 2 * most - 1 : 0; step <= 2 * most; step++) {
        const int offset = -int_zigzag(step);
        *slot = slot_at(approach, offset * OFFSET_STEP);
        if (can_lead(approach, *slot, leeway)) {
            return true;
        }
    }
    return false;
}

static bool try_stand(Approach *approach, PieceId target, bool pinned, Assault *assault)
{
    const State state = approach->passage.state;
    const Onset onset = assault->onset;
    Pose slot;
    approach->target = target;
    approach->heading = angle_normal(state_pose(state, target).heading +
                                     ((int)assault->face + 2) * ANGLE_FULL_TURN / 4);
    approach->sighted = (PieceSet){0};
    FOR_EACH_STAND (id, state, onset.unit) {
        if (eye_sees(state, (Eye){id, .through_woods = onset.pursuing}, target)) {
            piece_set_add(&approach->sighted, id);
        }
    }
    return find_slot(approach, onset.leeway, pinned, &slot) &&
           assault_draw_up(&approach->passage, slot, assault);
}

static bool can_storm(State state, PieceId id)
{
    return is_kind(state, id, TROOP_INFANTRY) || unit_flies(state, id) ||
           has_quirk(state, id, QUIRK_GOES_WILD);
}

static bool refuse_to_storm(Error *err)
{
    return refuse(err, "W-COM-5", "Only infantry, flyers and giants may attack fortified troops.");
}

static bool plan_on_face(State state, const Seen *seen, Assault *assault, Error *err)
{
    static const char *const NAMES[FACE_COUNT] = {"front", "right flank", "rear", "left flank"};
    const Onset onset = assault->onset;
    const Layout start = layout_of(state, onset.unit);
    Approach approach;
    approach.had_room = false;
    passage_survey(state, &start, onset.leeway,
                   &(Travel){.quarry = onset.target, .grounded = onset.pursuing},
                   &approach.passage);
    for (int i = 0; i < seen->count; i++) {
        if (try_stand(&approach, seen->stands[i], false, assault)) {
            return assault_check_ramparts(state, &assault->layout, err);
        }
    }
    const bool had_room = approach.had_room;
    /* The wall is what leaves a horseman no room, but the rule is the plainer reason. */
    if (!had_room && !can_storm(state, onset.unit) &&
        country_shelter(state, seen->stands[0], unit_centre(state, onset.unit), true) ==
            SHELTER_FORTIFIED) {
        return refuse_to_storm(err);
    }
    FOR_EACH_STAND (id, state, onset.target) {
        if (!had_room && unit_touches_enemy(state, onset.target) &&
            try_stand(&approach, id, true, assault)) {
            return assault_check_ramparts(state, &assault->layout, err);
        }
    }
    return had_room
               ? refuse(err, "W-CHG-3", "%s cannot form up against the %s of %s within %s.",
                        state_name(state, onset.unit), NAMES[assault->face],
                        state_name(state, onset.target), state_length(state, onset.leeway).text)
               : refuse(err, "W-CHG-3", "There is no room for %s at the %s of %s.",
                        state_name(state, onset.unit), NAMES[assault->face],
                        state_name(state, onset.target));
}

bool assault_plan(State state, Onset onset, Assault *assault, Error *err)
{
    const double gap = units_gap(state, onset.unit, onset.target);
    if (!length_within(gap, onset.leeway)) {
        return refuse(err, "W-CHG-1", "%s is %s away, and the charge reaches %s.",
                      state_name(state, onset.target),
                      length_label_under(gap, onset.leeway, state_unit(state)).text,
                      state_length(state, onset.leeway).text);
    }
    const Seen seen = stands_seen(state, onset);
    if (!seen.count) {
        return refuse(err, "W-CHG-1", "No stand of %s can see %s.", state_name(state, onset.unit),
                      state_name(state, onset.target));
    }
    assault->onset = onset;
    choose_face(state, seen.stands[0], assault);
    if (plan_on_face(state, &seen, assault, err)) {
        return true;
    }
    const bool tied = assault->rival != assault->face;
    assault->face = assault->rival;
    return tied && plan_on_face(state, &seen, assault, NULL);
}

bool assault_plan_rival(State state, const Assault *assault, Assault *rival)
{
    if (assault->rival == assault->face) {
        return false;
    }
    const Seen seen = stands_seen(state, assault->onset);
    *rival = *assault;
    rival->face = rival->rival;
    return plan_on_face(state, &seen, rival, NULL);
}

bool assault_check_ramparts(State state, const Layout *layout, Error *err)
{
    if (can_storm(state, layout->stands[0])) {
        return true;
    }
    for (int i = 0; i < layout->count; i++) {
        const Foes foes = touch_foes_at(state, layout->stands[i], layout->poses[i]);
        for (int j = 0; j < foes.count; j++) {
            if (country_shelter(state, foes.stands[j], vec_of(layout->poses[i].at), true) ==
                SHELTER_FORTIFIED) {
                return refuse_to_storm(err);
            }
        }
    }
    return true;
}
