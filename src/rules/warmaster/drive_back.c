/* The dice of a drive back (W-SHO-7 and 8). */
#include "geometry/angle.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/salvo.h"
#include "rules/warmaster/shove.h"

bool shove_is_immune(State state, UnitId unit)
{
    return has_quirk(state, unit, QUIRK_FANATIC) || has_quirk(state, unit, QUIRK_STEAM_DRIVEN);
}

/* Backward, if the shooter is no longer there. */
static Vec away_from_shooter(State state, UnitId unit)
{
    const PieceId shooter = status_of(state, unit)->linked;
    PieceId nearest = unit_lead(state, unit);
    if (!state_on_table(state, shooter)) {
        return vec_scale(stand_block(state, nearest).ahead, -1);
    }
    const double gap = stand_gap_to_unit(state, shooter, unit, &nearest);
    const Block from = is_character(state, shooter)
                           ? (Block){vec_of(state_at(state, shooter)), {0, -1}, {0, 0}}
                           : stand_block(state, shooter);
    const Segment line = gap > WAR_TOUCH
                             ? blocks_bridge(from, stand_block(state, nearest))
                             : segment_of(state_at(state, shooter), state_at(state, nearest));
    return vec_unit(vec_sub(line.to, line.from));
}

/* The farthest from its shooter goes first, so as to be out of the others' way. */
static UnitId next_driven(State state)
{
    UnitId next = NO_PIECE;
    double farthest = -1;
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        const Status *status = status_of(state, unit);
        if (status->fresh_hits && !unit_engaged(state, unit)) {
            const double gap = state_on_table(state, status->linked)
                                   ? stand_gap_to_unit(state, status->linked, unit, NULL)
                                   : 0;
            next = gap > farthest + LENGTH_EPSILON ? unit : next;
            farthest = fmax(farthest, gap);
        }
    }
    return next;
}

static int count_dice(State state, UnitId unit, Vec away)
{
    const PieceId shooter = status_of(state, unit)->linked;
    const Vec from = state_on_table(state, shooter)
                         ? vec_of(state_at(state, shooter))
                         : vec_sub(unit_centre(state, unit), vec_scale(away, WAR_NEAR));
    int shelter = 0;
    FOR_EACH_STAND (id, state, unit) {
        shelter = int_max(shelter, (int)country_shelter(state, id, from, false));
    }
    return shove_is_immune(state, unit) ? 0 : status_of(state, unit)->fresh_hits - shelter;
}

bool shove_next_drive_back(Play *play)
{
    const State state = play_state(play);
    const UnitId unit = next_driven(state);
    if (!unit) {
        return false;
    }
    const Vec away = away_from_shooter(state, unit);
    const int count = count_dice(state, unit, away);
    status_to_change(play, unit)->fresh_hits = 0;
    if (count <= 0) {
        return true;
    }
    const Throw thrown = salvo_throw(play, count);
    int total = 0;
    for (int i = 0; i < thrown.count; i++) {
        total += thrown.faces[i];
    }
    Event *event = play_piece_event(play, "drive_back_roll", unit_lead(state, unit), "W-SHO-7",
                                    "%s rolls %d cm of drive back", state_name(state, unit), total);
    event_detail(event, "away from %s; a die for each hit, and a 6 confuses",
                 state_name(state, status_of(state, unit)->linked));
    event_dice(event, thrown.faces, thrown.count);
    event_number(event, "total", total);
    if (centimetres(total) > profile_of(state, unit)->pace) {
        loss_destroy(play, unit, "W-SHO-8", "Driven back more than its full pace");
        return true;
    }
    if (throw_count_at_least(&thrown, 6)) {
        loss_confuse(play, unit, "W-SHO-8", "A 6 among its drive-back dice");
    }
    shove_push(play, unit, angle_of(away), centimetres(total), SHOVE_DRIVE_BACK);
    return true;
}
