#include "rules/warmaster/recoil.h"

#include <stdlib.h>

#include "geometry/angle.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/wake.h"

enum { QUARTER = ANGLE_FULL_TURN / 4, FALL_BACK_DICE = 3 };

/* Away from the edge that is touched. A corner counts for the edge parallel to the foe's front. */
static Angle away_from(State state, PieceId stand, PieceId foe, Touch touch)
{
    const double alignment =
        vec_dot(stand_block(state, stand).ahead, stand_block(state, foe).ahead);
    const bool on_an_end =
        touch.kind == TOUCH_CORNER ? 2 * alignment * alignment > 1 : touch.kind != TOUCH_SIDE;
    const int quarters = on_an_end ? (touch.where.y > 0 ? 2 : 0) : (touch.where.x > 0 ? 3 : 1);
    return angle_normal(state_pose(state, stand).heading + quarters * QUARTER);
}

/* False if no enemy touches it. A tie goes to straight back. */
static bool away_from_most(State state, UnitId unit, Angle *way)
{
    enum { MOST = UNIT_MAX_STANDS * MOST_FOES };
    Angle ways[MOST];
    PieceSet pressers[MOST];
    bool straight_back[MOST];
    int count = 0, most = 0;
    FOR_EACH_STAND (id, state, unit) {
        const Foes foes = touch_foes(state, id);
        for (int i = 0; i < foes.count; i++) {
            const Angle away = away_from(state, id, foes.stands[i], foes.touches[i]);
            int at = 0;
            while (at < count && abs(angle_between(ways[at], away)) > WAR_ALIGNED_ANGLE) {
                at++;
            }
            if (at == count) {
                ways[count] = away;
                straight_back[count] =
                    away == angle_normal(state_pose(state, id).heading + 2 * QUARTER);
                pressers[count++] = (PieceSet){0};
            }
            piece_set_add(&pressers[at], foes.stands[i]);
            const int weight = 2 * piece_set_count(&pressers[at]) + straight_back[at];
            *way = weight > most ? ways[at] : *way;
            most = int_max(most, weight);
        }
    }
    return count > 0;
}

static Angle way_of(State state, UnitId unit, const PieceSet *units)
{
    Angle way = angle_normal(state_pose(state, unit_lead(state, unit)).heading + 2 * QUARTER);
    if (away_from_most(state, unit, &way)) {
        return way;
    }
    FOR_EACH_STAND (id, state, unit) {
        const PieceId supported = touch_supported_at(state, id, state_pose(state, id));
        if (supported && away_from_most(state, unit_of(state, supported), &way)) {
            return way;
        }
    }
    double least = INFINITY;
    FOR_EACH_UNIT (enemy, state, enemy_of(state, unit)) {
        if (piece_set_has(units, enemy) && units_gap(state, enemy, unit) < least) {
            const Segment line = units_bridge(state, enemy, unit);
            least = units_gap(state, enemy, unit);
            way = angle_of(vec_sub(line.to, line.from));
        }
    }
    return way;
}

void recoil_note_ways(Play *play, const PieceSet *units, const PieceSet *engagement)
{
    FOR_EACH_PIECE (unit, units) {
        if (unit_lead(play_state(play), unit)) {
            status_to_change(play, unit)->backward = way_of(play_state(play), unit, engagement);
        }
    }
}

UnitId recoil_rearmost(State state, const PieceSet *units)
{
    UnitId rearmost = NO_PIECE;
    FOR_EACH_PIECE (unit, units) {
        const Vec way = angle_direction(status_of(state, unit)->backward);
        if (unit_lead(state, unit) &&
            (!rearmost || vec_dot(vec_sub(unit_centre(state, unit), unit_centre(state, rearmost)),
                                  way) > WAR_ALIGNED)) {
            rearmost = unit;
        }
    }
    return rearmost;
}

static Length roll_fall_back(Play *play, Side side)
{
    int *total = &war_to_change(play)->fall_backs[side];
    if (!*total) {
        int dice[FALL_BACK_DICE];
        play_roll(play, dice, FALL_BACK_DICE);
        *total = dice[0] + dice[1] + dice[2];
        Event *event = play_event(play, "fall_back_roll", side, "W-COM-16",
                                  "They may fall back %d cm", *total);
        event_dice(event, dice, FALL_BACK_DICE);
        event_number(event, "total", *total);
    }
    return centimetres(*total);
}

void recoil_fall_back(Play *play, UnitId unit)
{
    const State state = play_state(play);
    const Length roll = roll_fall_back(play, state_side(state, unit));
    if (status_of(state, unit)->immobile) {
        loss_destroy(play, unit, "W-ARM-6", "It was forced to move, and could not");
        return;
    }
    const Vec direction = angle_direction(status_of(state, unit)->backward);
    const double distance = slide_farthest(state, unit, direction, roll);
    const Layout now = layout_of(state, unit);
    const Layout end = layout_shifted(&now, vec_scale(direction, distance));
    wake_open(play, unit, WAKE_FALL_BACK, roll);
    wake_arrive(play, &end, NULL,
                play_piece_event(play, "fell_back", unit, "W-COM-16", "%s falls back %s",
                                 state_name(state, unit), state_length(state, distance).text));
}

void recoil_confuse_crowded(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        if (status_of(state, unit)->wake != WAKE_FALL_BACK) {
            continue;
        }
        const Layout layout = layout_of(state, unit);
        const PieceSet firm = slide_firm_units(state, unit);
        if (!slide_can_stop(state, &layout, &firm, FALL_BACK_CLEARANCE)) {
            loss_confuse(play, unit, "W-COM-16", "It could not fall back clear of the fighting");
        }
    }
}
