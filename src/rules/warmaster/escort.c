#include "rules/warmaster/escort.h"

#include "geometry/region.h"
#include "rules/warmaster/country.h"
#include "rules/warmaster/steps.h"

enum { NUDGE_STEP = LENGTH_CM / 2, NUDGE_LIMIT = 20 * LENGTH_CM };

static double disc_gap(State state, PieceId character, Point at, PieceId other)
{
    if (is_character(state, other)) {
        return point_distance(at, state_at(state, other)) - state_radius(state, character) -
               state_radius(state, other);
    }
    const Vec nearest = block_nearest(stand_block(state, other), vec_of(at));
    return vec_length(vec_sub(nearest, vec_of(at))) - state_radius(state, character);
}

bool escort_has_room(State state, PieceId character, Point at)
{
    if (!box_contains(box_grow(table_box(&state.setup->table), -state_radius(state, character)),
                      at)) {
        return false;
    }
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (id != character && state_on_table(state, id) &&
            stands_may_be_within(at, state_at(state, id), 0) &&
            disc_gap(state, character, at, id) < -BLOCK_SLACK) {
            return false;
        }
    }
    const Block block = stand_block_at(state, character, (Pose){.at = at});
    return !country_barrier(state, character, block, block, false);
}

typedef struct {
    State state;
    PieceId character;
} Rider;

static bool is_free(const void *context, Point at)
{
    const Rider *rider = context;
    return escort_has_room(rider->state, rider->character, at);
}

Point escort_nearest_room(State state, PieceId character, Point near)
{
    const Rider rider = {state, character};
    Point found = near;
    return region_nearest(near, NUDGE_STEP, NUDGE_LIMIT, is_free, &rider, &found) ? found : near;
}

/* Behind the stand, to either side, and last in front. */
enum { SEATS = 4 };

static Point seat_by(State state, PieceId character, PieceId stand, int seat)
{
    static const Vec SIDES[SEATS] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const Block block = block_grown(stand_block(state, stand), state_radius(state, character) + 1);
    return point_nearest(
        block_global(block, (Vec){SIDES[seat].x * block.half.x, SIDES[seat].y * block.half.y}));
}

bool escort_find_way(State state, PieceId character, Point to, double reach, Way *way)
{
    const Layout start = layout_of(state, character);
    Passage passage;
    /* An enemy that has run through it, or come down on it, does not bar its way. */
    const Status *status = status_of(state, character);
    Travel travel = {0};
    FOR_EACH_UNIT (enemy, state, enemy_of(state, character)) {
        if (status->overrun && (piece_set_has(&war_of(state)->overrunners, enemy) ||
                                stand_gap_to_unit(state, character, enemy, NULL) <= WAR_TOUCH)) {
            piece_set_add(&travel.companions, enemy);
        }
    }
    passage_survey(state, &start, reach, &travel, &passage);
    return way_find(&passage, layout_block(state, &start, 0),
                    stand_block_at(state, character, (Pose){.at = to}), reach, way);
}

bool escort_find_seat(State state, PieceId character, UnitId unit, double reach, Point *seat,
                      Path *path)
{
    Way way;
    for (int side = 0; side < SEATS; side++) {
        FOR_EACH_STAND (stand, state, unit) {
            *seat = seat_by(state, character, stand, side);
            if (length_within(point_distance(state_at(state, character), *seat), reach) &&
                escort_has_room(state, character, *seat) &&
                escort_find_way(state, character, *seat, reach, &way)) {
                *path = way_path(&way);
                return true;
            }
        }
    }
    return false;
}

double escort_gap(State state, PieceId character, UnitId target, bool from_unit)
{
    const UnitId joined = from_unit ? escort_of(state, character) : NO_PIECE;
    return joined ? units_gap(state, joined, target)
                  : stand_gap_to_unit(state, character, target, NULL);
}

void escort_leave(Play *play, UnitId unit)
{
    const State state = play_state(play);
    FOR_EACH_CHARACTER (id, state, state_side(state, unit)) {
        if (escort_of(state, id) == unit) {
            status_to_change(play, id)->linked = NO_PIECE;
            event_detail(play_piece_event(play, "character_left", id, "W-CHR-1", "%s stays behind",
                                          state_name(state, id)),
                         "Characters move after the orders, and may then join a unit again");
        }
    }
}

void escort_overrun(Play *play, PieceId stand, const Way *way)
{
    const State state = play_state(play);
    for (int leg = 1; leg < way->count; leg++) {
        const Hull hull = hull_swept(way->poses[leg - 1], way->poses[leg]);
        FOR_EACH_CHARACTER (id, state, enemy_of(state, stand)) {
            const Shape base = state_base(state, id);
            if (!escort_of(state, id) && hull_meets_shape(&hull, &base)) {
                status_to_change(play, id)->overrun = true;
                piece_set_add(&war_to_change(play)->overrunners, unit_of(state, stand));
            }
        }
    }
}

static bool is_in_closed_ground(State state, PieceId character, UnitId unit)
{
    FOR_EACH_STAND (stand, state, unit) {
        const Block centre = {vec_of(state_at(state, stand)), {0, -1}, {WAR_ALIGNED, WAR_ALIGNED}};
        if (!country_barrier(state, character, centre, centre, true)) {
            return false;
        }
    }
    return true;
}

/* With no room beside its unit, it stands among them. */
static void keep_up(Play *play, PieceId character, UnitId unit)
{
    const State state = play_state(play);
    if (stand_gap_to_unit(state, character, unit, NULL) <= WAR_ALIGNED &&
        escort_has_room(state, character, state_at(state, character))) {
        return;
    }
    if (is_in_closed_ground(state, character, unit)) {
        status_to_change(play, character)->overrun = true;
        return;
    }
    for (int side = 0; side < SEATS; side++) {
        FOR_EACH_STAND (stand, state, unit) {
            if (escort_has_room(state, character, seat_by(state, character, stand, side))) {
                play_place(play, character, seat_by(state, character, stand, side), 0);
                return;
            }
        }
    }
    play_place(play, character, state_at(state, unit_lead(state, unit)), 0);
}

void escort_settle(Play *play)
{
    const State state = play_state(play);
    bool fleeing[SIDE_SLOTS] = {0};
    FOR_EACH_CHARACTER (id, state, SIDE_NONE) {
        const bool was_overrun = status_of(state, id)->overrun;
        if (escort_of(state, id) && !was_overrun) {
            keep_up(play, id, escort_of(state, id));
        } else if (!was_overrun) {
            play_place(play, id, escort_nearest_room(state, id, state_at(state, id)), 0);
        }
        fleeing[state_side(state, id)] |= status_of(state, id)->overrun;
    }
    if (!fleeing[SIDE_FIRST] && !fleeing[SIDE_SECOND]) {
        war_to_change(play)->overrunners = (PieceSet){0};
    }
    /* A step that is pending will see to newcomers too. */
    for (int i = 0; i < play->game->step_count; i++) {
        const Step *step = &play->game->steps[i];
        fleeing[step->side] &= step_def(play->setup, step->kind) != &WAR_REFUGE_STEP;
    }
    FOR_EACH_SIDE (side) {
        if (fleeing[side]) {
            step_push(play, &WAR_REFUGE_STEP, side);
        }
    }
}

void escort_slay(Play *play, PieceId character, const char *rule, const char *how)
{
    const State state = play_state(play);
    Event *event = play_piece_event(play, "character_slain", character, rule, "%s is slain",
                                    state_name(state, character));
    event_detail(event, "%s", how);
    if (state_on_table(state, character)) {
        event_flash(event, state_at(state, character));
    }
    play_remove(play, character, PRESENCE_GONE);
    *status_to_change(play, character) = (Status){0};
}
