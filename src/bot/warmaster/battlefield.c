#include "bot/warmaster/battlefield.h"

#include <assert.h>

#include "rules/warmaster/assault.h"
#include "rules/warmaster/blows.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/fire.h"
#include "rules/warmaster/victory.h"

enum {
    BOW_RANGE = 30 * LENGTH_CM, /* troops with less than this fight as any others do */
    GENERAL_WORTH = 600,        /* his death ends the battle */
    BREAK_WORTH = 150,          /* shared among the units that an army can still afford to lose */
    PATIENT_TURNS = 3,
    WANING_TURNS = 10
};

/* The share of its worth that a unit keeps until its last stand goes (W-VP-1). */
static const double LAST_STAND_SHARE = 0.4;

Arm arm_of(State state, UnitId unit)
{
    if (unit_flies(state, unit)) {
        return ARM_FLYERS;
    }
    switch (profile_of(state, unit)->kind) {
    case TROOP_INFANTRY:
        return fire_shots(state, unit) && fire_range(state, unit) >= BOW_RANGE ? ARM_BOWS
                                                                               : ARM_FOOT;
    case TROOP_CAVALRY:
        return ARM_HORSE;
    case TROOP_CHARIOT:
        return ARM_CHARIOTS;
    case TROOP_ARTILLERY:
        return ARM_GUNS;
    default:
        return ARM_LONER;
    }
}

double character_worth(State state, PieceId character)
{
    return is_kind(state, character, TROOP_GENERAL) ? GENERAL_WORTH
                                                    : enlisted_of(state, character)->points;
}

Block block_round_unit(State state, const Layout *layout)
{
    Block block = layout_block(state, layout, 0);
    const Vec half_stand = block.half;
    block.centre = layout_centre(layout);
    for (int i = 0; i < layout->count; i++) {
        const Vec local = block_local(block, vec_of(layout->poses[i].at));
        block.half = (Vec){fmax(block.half.x, fabs(local.x) + half_stand.x),
                           fmax(block.half.y, fabs(local.y) + half_stand.y)};
    }
    return block;
}

/* What any unit of that side is worth as a step toward its break point. Breaking an army that has
 * more Victory Points, or slaying its General, only draws (W-VP-3), so then only points count. */
static double break_worth(State state, Side side, Side viewer)
{
    if (side != viewer && victory_points(state, side) > victory_points(state, viewer)) {
        return 0;
    }
    const int to_spare = victory_break_point(state, side) - victory_half_losses(state, side) / 2;
    return BREAK_WORTH / (1.0 + int_max(1, to_spare));
}

static Regiment size_up(State state, UnitId unit, double premium)
{
    const Layout layout = layout_of(state, unit);
    const Enlisted *enlisted = enlisted_of(state, unit);
    const double strength = (double)layout.count / enlisted->stand_count;
    Regiment regiment = {.unit = unit,
                         .arm = arm_of(state, unit),
                         .block = block_round_unit(state, &layout),
                         .stands = layout.count,
                         .attacks = blows_plain_attacks(state, layout.stands[0]),
                         .charge_bonus = blows_charge_bonus(state, unit),
                         .shots = layout.count * fire_shots(state, unit),
                         .hits_left = int_max(1, unit_hits_left(state, unit)),
                         .worth = (enlisted->points + premium) *
                                  (LAST_STAND_SHARE + (1 - LAST_STAND_SHARE) * strength),
                         .charge_reach = assault_leeway(state, unit),
                         .range = fire_range(state, unit),
                         .terrifies = has_quirk(state, unit, QUIRK_TERROR),
                         .engaged = status_of(state, unit)->engaged,
                         .confused = status_of(state, unit)->confused};
    for (Shelter shelter = SHELTER_OPEN; shelter <= SHELTER_DEFENDED; shelter++) {
        regiment.wounded[shelter] =
            salvo_chance(&(Salvo){.need = salvo_need(shelter, 0), .save = unit_save(state, unit)});
    }
    return regiment;
}

static void survey_host(State state, Side side, Side viewer, Host *host)
{
    const double premium = break_worth(state, side, viewer);
    host->count = 0;
    FOR_EACH_UNIT (unit, state, side) {
        host->regiments[host->count++] = size_up(state, unit, premium);
    }
    FOR_EACH_CHARACTER (id, state, side) {
        for (int i = 0; i < host->count && escort_of(state, id); i++) {
            if (host->regiments[i].unit == escort_of(state, id)) {
                host->regiments[i].worth +=
                    premium > 0 ? character_worth(state, id) : enlisted_of(state, id)->points;
            }
        }
    }
}

/* With a turn limit near, the side that is ahead has only to keep what it has. */
static double caution_of(State state, Side side)
{
    const int turn = game_turn(state.game), limit = setup_turn_limit(state.setup);
    if (limit && turn >= limit - 1) {
        return victory_points(state, side) > victory_points(state, side_other(side));
    }
    return 1 - (double)int_clamp(turn - PATIENT_TURNS, 0, WANING_TURNS) / WANING_TURNS;
}

void battlefield_survey(State state, Side side, Battlefield *field)
{
    field->state = state;
    field->side = side;
    field->caution = caution_of(state, side);
    survey_host(state, side, side, &field->friends);
    survey_host(state, side_other(side), side, &field->enemies);
}

const Regiment *battlefield_find(const Battlefield *field, UnitId unit)
{
    const Host *host =
        state_side(field->state, unit) == field->side ? &field->friends : &field->enemies;
    int index = 0;
    while (host->regiments[index].unit != unit) {
        index++;
        assert(index < host->count);
    }
    return &host->regiments[index];
}

const Regiment *battlefield_nearest_enemy(const Battlefield *field, Vec from)
{
    const Regiment *nearest = NULL;
    double least = INFINITY;
    FOR_EACH_REGIMENT (enemy, &field->enemies) {
        const double distance = vec_length(vec_sub(enemy->block.centre, from));
        nearest = distance < least ? enemy : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

static bool host_screens(const Host *host, Segment line, UnitId from, UnitId to)
{
    FOR_EACH_REGIMENT (one, host) {
        const double reach = one->block.half.x + one->block.half.y;
        if (segment_distance_squared(line, one->block.centre) < reach * reach &&
            one->unit != from && one->unit != to && block_meets_segment(one->block, line)) {
            return true;
        }
    }
    return false;
}

bool battlefield_is_screened(const Battlefield *field, Segment line, UnitId from, UnitId to)
{
    return host_screens(&field->friends, line, from, to) ||
           host_screens(&field->enemies, line, from, to) ||
           eye_clear_fraction(field->state, line) < 1;
}
