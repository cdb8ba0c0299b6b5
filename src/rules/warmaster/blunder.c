#include "rules/warmaster/blunder.h"

#include "geometry/angle.h"
#include "rules/warmaster/charging.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/slide.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/victory.h"
#include "rules/warmaster/wake.h"

enum { DIRECTIONS = 72, WHOLE_TABLE = LENGTH_LIMIT };

typedef enum { FOLLY_SHRINK, FOLLY_RUSH, FOLLY_WILD } Folly;

/* The units act one by one, since each may draw shots or overrun a character. */
typedef struct {
    PieceSet left;
    Folly folly;
    Length pace; /* the slowest unit's */
} Blunder;

static const char *const FOLLY_NAMES[] = {"shrink", "rush", "wild"};
static const Field BLUNDER_ROWS[] = {{ONE(Blunder, left), AS(FIELD_PIECE_SET)},
                                     {ONE(Blunder, folly), AS_NAME(FOLLY_NAMES)},
                                     {ONE(Blunder, pace), AS_LENGTH(0, LENGTH_LIMIT)}};

UnitId blunder_nearest_seen(State state, UnitId unit, Side side, double reach)
{
    Neighbours near;
    unit_neighbours(state, unit, side, reach, &near);
    for (int i = 0; i < near.count; i++) {
        if (unit_sees_unit(state, unit, (Eye){0}, near.units[i])) {
            return near.units[i];
        }
    }
    return NO_PIECE;
}

bool blunder_charge(Play *play, UnitId unit, UnitId enemy, Length leeway)
{
    Assault assault;
    const bool able =
        assault_plan(play_state(play), (Onset){unit, enemy, leeway, false}, &assault, NULL);
    if (able) {
        charging_make(play, &assault, CHARGE_FORCED);
    }
    return able;
}

void blunder_slide(Play *play, UnitId unit, Vec by, const char *rule, const char *how)
{
    const State state = play_state(play);
    const Layout layout = layout_of(state, unit);
    const Layout end = layout_shifted(&layout, by);
    escort_leave(play, unit);
    wake_arrive(play, &end, NULL,
                play_piece_event(play, "blunder_move", unit, rule, "%s %s %s",
                                 state_name(state, unit), how,
                                 state_length(state, vec_length(by)).text));
}

static double gap_to_enemies(State state, const Layout *layout, const Neighbours *enemies)
{
    double least = INFINITY;
    for (int e = 0; e < enemies->count; e++) {
        FOR_EACH_STAND (id, state, enemies->units[e]) {
            for (int i = 0; i < layout->count; i++) {
                if (stands_may_be_within(layout->poses[i].at, state_at(state, id), least)) {
                    least = fmin(
                        least, blocks_gap(layout_block(state, layout, i), stand_block(state, id)));
                }
            }
        }
    }
    return least;
}

/* W-GEO-9 */
static Vec way_out(State state, UnitId unit, Length pace)
{
    const Layout layout = layout_of(state, unit);
    const Length safe = unit_full_pace(state, unit);
    const PieceSet none = {0};
    Neighbours enemies;
    unit_neighbours(state, unit, enemy_of(state, unit), safe + pace, &enemies);
    double rooms[DIRECTIONS];
    Vec best = {0};
    double farthest = gap_to_enemies(state, &layout, &enemies);
    for (Length distance = LENGTH_CM; distance <= pace && farthest <= safe; distance += LENGTH_CM) {
        for (int i = 0; i < DIRECTIONS; i++) {
            const Vec direction = angle_direction(i * ANGLE_FULL_TURN / DIRECTIONS);
            rooms[i] =
                distance == LENGTH_CM ? slide_farthest(state, unit, direction, pace) : rooms[i];
            const Layout there = layout_shifted(&layout, vec_scale(direction, distance));
            const double gap = distance <= rooms[i] ? gap_to_enemies(state, &there, &enemies) : 0;
            if (gap > farthest + LENGTH_EPSILON && slide_can_stop(state, &there, &none, 0)) {
                farthest = gap;
                best = vec_scale(direction, distance);
            }
        }
    }
    return best;
}

static void rush(Play *play, UnitId unit)
{
    const State state = play_state(play);
    const UnitId enemy = blunder_nearest_seen(state, unit, enemy_of(state, unit), WHOLE_TABLE);
    if (enemy && !blunder_charge(play, unit, enemy, assault_leeway(state, unit))) {
        const Segment line = units_bridge(state, unit, enemy);
        const Vec way = vec_sub(line.to, line.from);
        const double distance = slide_farthest(state, unit, vec_unit(way),
                                               fmin(unit_full_pace(state, unit), vec_length(way)));
        blunder_slide(play, unit, vec_scale(vec_unit(way), distance), "W-ORD-9", "rushes on");
    }
}

/* Those in front rush first, and those behind shrink first, so that they are not in the way. */
static UnitId next_to_act(State state, const Blunder *blunder)
{
    UnitId next = NO_PIECE;
    double best = INFINITY;
    FOR_EACH_PIECE (unit, &blunder->left) {
        Neighbours enemies;
        unit_neighbours(state, unit, enemy_of(state, unit), WHOLE_TABLE, &enemies);
        const double rank = !enemies.count || blunder->folly == FOLLY_WILD ? 0
                            : blunder->folly == FOLLY_RUSH                 ? enemies.gaps[0]
                                                                           : -enemies.gaps[0];
        if (unit_lead(state, unit) && rank < best - LENGTH_EPSILON) {
            best = rank;
            next = unit;
        }
    }
    return next;
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    Blunder *blunder = (Blunder *)step->locals;
    const UnitId unit = next_to_act(state, blunder);
    wake_close(play);
    if (!unit || victory_test(play)) {
        return STEP_DONE;
    }
    piece_set_remove(&blunder->left, unit);
    if (unit_engaged(state, unit)) {
        return STEP_GOES_ON;
    }
    if (blunder->folly == FOLLY_SHRINK) {
        blunder_slide(play, unit, way_out(state, unit, blunder->pace), "W-ORD-9", "shrinks back");
    } else {
        (blunder->folly == FOLLY_RUSH ? rush : wild_roll)(play, unit);
    }
    return STEP_GOES_ON;
}

static void push(Play *play, Blunder blunder)
{
    *(Blunder *)step_push(play, &WAR_BLUNDER_STEP, play->game->active) = blunder;
}

void blunder_roll(Play *play, const PieceSet *units)
{
    static const char *const RESULTS[] = {"it is harder to order from now on",
                                          "it shrinks from any enemy that is near",
                                          "it shrinks from any enemy that is near",
                                          "it stands still",
                                          "it stands still",
                                          "it rushes at the enemy"};
    const State state = play_state(play);
    const UnitId first = piece_set_next(units, NO_PIECE);
    const int die = play_roll_one(play);
    Event *event = play_piece_event(play, "blunder", unit_lead(state, first), "W-ORD-9",
                                    "Blunder: %s", RESULTS[die - 1]);
    event_dice(event, &die, 1);
    Length pace = LENGTH_LIMIT;
    bool alarmed = false;
    UnitId cheapest = first;
    FOR_EACH_PIECE (unit, units) {
        pace = int_min(pace, unit_full_pace(state, unit));
        alarmed = alarmed || blunder_nearest_seen(state, unit, enemy_of(state, unit),
                                                  unit_full_pace(state, unit));
        cheapest = enlisted_of(state, unit)->points < enlisted_of(state, cheapest)->points
                       ? unit
                       : cheapest;
    }
    if (die == 1) {
        status_to_change(play, cheapest)->blunders++;
    } else if (die == 6 || (die <= 3 && alarmed)) {
        push(play, (Blunder){*units, die == 6 ? FOLLY_RUSH : FOLLY_SHRINK, pace});
    }
}

void blunder_break_down(Play *play, UnitId tank)
{
    static const char *const RESULTS[] = {"its boiler bursts",
                                          "it will never move again",
                                          "it cannot shoot this turn",
                                          "it is harder to order from now on",
                                          "it only stops",
                                          "it has double shots this turn"};
    const int die = play_roll_one(play);
    Status *status = status_to_change(play, tank);
    event_dice(play_piece_event(play, "blunder", tank, "W-ARM-6", "%s: %s",
                                state_name(play_state(play), tank), RESULTS[die - 1]),
               &die, 1);
    status->immobile |= die == 2;
    status->turn.shot |= die == 3;
    status->blunders += die == 4;
    status->turn.overcharged |= die == 6;
    if (die == 1) {
        loss_destroy(play, tank, "W-ARM-6", "Its boiler burst");
    }
}

void blunder_go_wild(Play *play, const PieceSet *giants)
{
    push(play, (Blunder){*giants, FOLLY_WILD, 0});
}

const StepDef WAR_BLUNDER_STEP = {
    .name = "blunder", .role = STEP_OWN_TURN, .locals = FIELDS_OF(BLUNDER_ROWS), .run = run};
