/* How a War is saved, and what must hold of one that is loaded. */
#include "rules/warmaster/escort.h"
#include "rules/warmaster/layout.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"

_Static_assert(sizeof(War) <= GAME_SYSTEM_SIZE, "a War must fit the Game");

#define FLAG(type, member)                \
    {                                     \
        ONE(type, member), AS(FIELD_BOOL) \
    }

static const Field DOINGS_ROWS[] = {
    {ONE(Doings, orders), AS_INT(0, MOST_TALLY)},
    {ONE(Doings, spells), AS_INT(0, (1 << 2 * LIST_MAX_SPELLS) - 1)},
    {ONE(Doings, rounds), AS_INT(0, MOST_ROUNDS)},
    FLAG(Doings, finished),
    FLAG(Doings, on_road),
    FLAG(Doings, strayed),
    FLAG(Doings, moved),
    FLAG(Doings, helmed),
    FLAG(Doings, shot),
    FLAG(Doings, cast),
    FLAG(Doings, succeeded),
    FLAG(Doings, shrugged),
    FLAG(Doings, frozen),
    FLAG(Doings, wandering),
    FLAG(Doings, raging),
    FLAG(Doings, overcharged),
    FLAG(Doings, roused),
    FLAG(Doings, inspired),
    FLAG(Doings, advanced),
};
static const Fields DOINGS = FIELDS_OF(DOINGS_ROWS);

static const Field BOUT_ROWS[] = {
    {ONE(Bout, pursuit), AS_INT(0, MOST_TALLY)},
    FLAG(Bout, charged),
    FLAG(Bout, pounced),
    FLAG(Bout, enveloping),
    FLAG(Bout, exposed),
    FLAG(Bout, retreated),
    FLAG(Bout, fought),
};
static const Fields BOUT = FIELDS_OF(BOUT_ROWS);

static const char *const WAKE_NAMES[WAKE_KIND_COUNT] = {
    "none", "move", "half-move", "charge", "pursuit", "support", "evade", "fall-back", "deploy"};

static const Field STATUS_ROWS[] = {
    {ONE(Status, from), AS(FIELD_POINT)},
    {ONE(Status, from_heading), AS_INT(0, ANGLE_FULL_TURN)},
    {ONE(Status, wake), AS_NAME(WAKE_NAMES)},
    {ONE(Status, leeway), AS_LENGTH(0, LISTS_MOST_CM * 2 * LENGTH_CM)},
    {ONE(Status, backward), AS_INT(0, ANGLE_FULL_TURN)},
    {ONE(Status, hits), AS_INT(0, MOST_TALLY)},
    {ONE(Status, fresh_hits), AS_INT(0, MOST_TALLY)},
    {ONE(Status, linked), AS(FIELD_PIECE)},
    {ONE(Status, blunders), AS_INT(0, MOST_TALLY)},
    {ONE(Status, turn), AS_RECORD(DOINGS)},
    {ONE(Status, bout), AS_RECORD(BOUT)},
    FLAG(Status, engaged),
    FLAG(Status, confused),
    FLAG(Status, sundered),
    FLAG(Status, away),
    FLAG(Status, badly_hurt),
    FLAG(Status, immobile),
    FLAG(Status, bewildered),
    FLAG(Status, charm_spent),
    FLAG(Status, altar_spent),
    FLAG(Status, spellbound),
    FLAG(Status, overrun),
};
static const Fields STATUS = FIELDS_OF(STATUS_ROWS);

const Field WAR_FIELDS[] = {
    {MANY(War, statuses, FIELD_PER_PIECE), AS_RECORD(STATUS)},
    {ONE(War, melee), AS(FIELD_PIECE_SET)},
    {ONE(War, overrunners), AS(FIELD_PIECE_SET)},
    {ONE(War, last_moved), AS(FIELD_PIECE)},
    {MANY(War, fall_backs, FIELD_PER_SIDE), AS_INT(0, 18)},
    {MANY(War, homes, FIELD_PER_SIDE), AS_NAME(EDGE_NAMES)},
    {MANY(War, entry, FIELD_ARRAY), AS(FIELD_POINT)},
};

static bool verify_stand(State state, PieceId id, Error *err)
{
    const Block block = block_grown(stand_block(state, id), -PASSAGE_SLACK);
    for (PieceId other = id + 1; other <= state.setup->piece_count; other++) {
        if (unit_of(state, other) && state_on_table(state, other) &&
            stands_may_be_within(state_at(state, id), state_at(state, other), 0) &&
            blocks_overlap(block, stand_block(state, other))) {
            return fail(err, ERR_BAD_INPUT, "%s overlaps %s.", state_info(state, id)->key,
                        state_info(state, other)->key);
        }
    }
    return true;
}

/* A unit that is away comes back in the shape in which it left. */
static bool can_return(State state, UnitId unit)
{
    const int count = enlisted_of(state, unit)->stand_count;
    for (PieceId a = unit; a < unit + count; a++) {
        const Block block = stand_block_at(state, a, stand_start(state, a));
        for (PieceId b = unit; b < a; b++) {
            if (state.game->pieces[a].presence == PRESENCE_WAITING &&
                state.game->pieces[b].presence == PRESENCE_WAITING &&
                blocks_overlap(block_grown(block, -PASSAGE_SLACK),
                               stand_block_at(state, b, stand_start(state, b)))) {
                return false;
            }
        }
    }
    return unit_stands_left(state, unit) > 0;
}

static bool verify_unit(State state, UnitId unit, Error *err)
{
    const Status *status = status_of(state, unit);
    const Layout layout = layout_of(state, unit);
    const char *key = state_info(state, unit)->key;
    if (!layout.count && status->away && !can_return(state, unit)) {
        return fail(err, ERR_BAD_INPUT, "%s is off the table, and its stands could not come on.",
                    key);
    }
    if (!layout.count) {
        return (!status->engaged && !status->wake) ||
               fail(err, ERR_BAD_INPUT,
                    "%s is not on the table, so it cannot be fighting or moving.", key);
    }
    if (layout.count != unit_stands_left(state, unit) || status->away) {
        return fail(err, ERR_BAD_INPUT, "%s is both on and off the table.", key);
    }
    if (!status->sundered && !layout_is_joined(state, &layout)) {
        return fail(err, ERR_BAD_INPUT, "The stands of %s do not touch.", key);
    }
    bool sound =
        status->engaged == (unit_touches_enemy(state, unit) || layout_supports(state, &layout)) ||
        fail(err, ERR_BAD_INPUT, "%s and its enemies do not agree on whether it is engaged.", key);
    for (int i = 0; i < layout.count && sound; i++) {
        sound = verify_stand(state, layout.stands[i], err);
    }
    return sound;
}

/* Deployment counts, but not what a scenario does before it. */
static bool has_begun(State state)
{
    return state.game->result.over || step_pending(state, &WAR_TURN_STEP);
}

static bool verify_piece(State state, PieceId id, Error *err)
{
    const Status *status = status_of(state, id);
    const UnitId joined = is_character(state, id) ? status->linked : NO_PIECE;
    const bool misjoined =
        joined &&
        (unit_of(state, joined) != joined || state_side(state, joined) != state_side(state, id) ||
         state_on_table(state, id) != (unit_lead(state, joined) != NO_PIECE));
    const bool misplaced = (unit_of(state, id) != id && (status->away || status->engaged)) ||
                           (status->wake && (member_of(state, id) != id || !has_begun(state)));
    if (state.game->pieces[id].carrier || misjoined || misplaced) {
        return fail(err, ERR_BAD_INPUT, "%s cannot be with that unit, or in that state.",
                    state_info(state, id)->key);
    }
    return unit_of(state, id) != id || verify_unit(state, id, err);
}

bool war_verify(State state, Error *err)
{
    bool sound = are_units(state, &war_of(state)->melee) ||
                 fail(err, ERR_BAD_INPUT, "Only units can be in a melee.");
    for (PieceId id = 1; sound && id <= state.setup->piece_count; id++) {
        sound = verify_piece(state, id, err);
    }
    return sound;
}
