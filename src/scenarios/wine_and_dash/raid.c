#include "scenarios/wine_and_dash/raid.h"

#include "base/text.h"
#include "scenarios/wine_and_dash/steps.h"

static const Field MARKER_ROWS[] = {
    {ONE(Marker, number), AS_INT(0, MARKER_COUNT)},
    {ONE(Marker, spent), AS_LENGTH(0, 12 * LENGTH_INCH)},
};
static const Fields MARKER = FIELDS_OF(MARKER_ROWS);

static const Field BARREL_ROWS[] = {
    {ONE(Barrel, carried_by), AS(FIELD_PIECE_SET)},
    {ONE(Barrel, lifted), AS(FIELD_BOOL)},
};
static const Fields BARREL = FIELDS_OF(BARREL_ROWS);

const Field RAID_FIELDS[RAID_FIELD_COUNT] = {
    {MANY(Raid, group, FIELD_PER_PIECE), AS_INT(0, MARKER_COUNT)},
    {ONE(Raid, groups_made), AS(FIELD_BOOL)},
    {MANY(Raid, group_size, FIELD_ARRAY), AS_INT(0, GROUP_MOST)},
    {MANY(Raid, markers, FIELD_ARRAY), AS_RECORD(MARKER)},
    {MANY(Raid, dice, FIELD_ARRAY), AS_INT(0, 6)},
    {ONE(Raid, dice_settled), AS(FIELD_BOOL)},
    {MANY(Raid, barrels, FIELD_ARRAY), AS_RECORD(BARREL)},
};

bool raid_add_pieces(Setup *setup, Error *err)
{
    bool added = true;
    for (int i = 0; i < BARREL_COUNT && added; i++) {
        PieceInfo barrel = {
            .icon = "barrel", .kind = PIECE_ITEM, .footprint.width = millimetres(20)};
        TEXT_FORMAT(barrel.key, "barrel-%d", i + 1);
        TEXT_FORMAT(barrel.name, "Barrel %d", i + 1);
        added = setup_add_piece(setup, &barrel, err) != NO_PIECE;
    }
    for (int i = 0; i < MARKER_COUNT && added; i++) {
        PieceInfo marker = {.icon = "marker",
                            .kind = PIECE_MARKER,
                            .side = ATTACKER,
                            .footprint.width = millimetres(30),
                            .height = millimetres(30)};
        TEXT_FORMAT(marker.key, "marker-%c", 'a' + i);
        TEXT_FORMAT(marker.name, "Marker %c", 'A' + i);
        added = setup_add_piece(setup, &marker, err) != NO_PIECE;
    }
    return added;
}

PieceId raid_barrel(State state, int index)
{
    return codex_of(state.setup)->warrior_count + 1 + index;
}

PieceId raid_marker(State state, int index)
{
    return raid_barrel(state, BARREL_COUNT) + index;
}

int raid_barrel_index(State state, PieceId id)
{
    return state_info(state, id)->kind == PIECE_ITEM ? id - raid_barrel(state, 0) : -1;
}

int raid_marker_index(State state, PieceId id)
{
    return state_info(state, id)->kind == PIECE_MARKER ? id - raid_marker(state, 0) : -1;
}

Barrel *raid_barrel_to_change(Play *play, PieceId barrel)
{
    return &raid_to_change(play)->barrels[raid_barrel_index(play_state(play), barrel)];
}

int raid_markers_left(State state)
{
    int count = 0;
    for (int i = 0; i < MARKER_COUNT; i++) {
        count += state_on_table(state, raid_marker(state, i));
    }
    return count;
}

PieceId raid_load(State state, PieceId warrior)
{
    for (int i = 0; i < BARREL_COUNT; i++) {
        if (warrior && state.game->pieces[raid_barrel(state, i)].carrier == warrior) {
            return raid_barrel(state, i);
        }
    }
    return NO_PIECE;
}

PieceSet raid_waiting(State state, Side side)
{
    PieceSet waiting = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == side && state.game->pieces[id].presence == PRESENCE_WAITING) {
            piece_set_add(&waiting, id);
        }
    }
    return waiting;
}

/* WD-4 */
void raid_conceal(const Setup *setup, Game *game, Viewer viewer)
{
    if (viewer_knows(viewer, ATTACKER)) {
        return;
    }
    const State state = {setup, game};
    Raid *raid = (Raid *)game->scenario;
    const PieceSet unrevealed = raid_waiting(state, ATTACKER);
    FOR_EACH_PIECE (id, &unrevealed) {
        raid->group[id] = 0;
    }
    for (int i = 0; i < MARKER_COUNT; i++) {
        if (game->pieces[raid_marker(state, i)].presence != PRESENCE_GONE) {
            raid->markers[i].number = 0;
        }
    }
}

static bool groups_agree(State state)
{
    const Raid *raid = raid_of(state);
    int sizes[MARKER_COUNT + 1] = {0};
    int bearers[MARKER_COUNT + 1] = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) == DEFENDER && raid->group[id]) {
            return false;
        }
        sizes[raid->group[id]] +=
            state_side(state, id) == ATTACKER && !sheet_of(state, id)->summoned;
    }
    for (int i = 0; i < MARKER_COUNT; i++) {
        bearers[raid->markers[i].number]++;
    }
    if (!state.game->result.over && raid->groups_made == step_pending(state, &GROUPS_STEP)) {
        return false;
    }
    if (!raid->groups_made && bearers[0] == MARKER_COUNT) {
        return !step_is(state, &GROUPS_STEP); /* they are dealt as that step begins */
    }
    bool agree = sizes[0] == 0;
    for (int number = 1; number <= MARKER_COUNT; number++) {
        agree = agree && bearers[number] == 1 &&
                (!raid->groups_made || sizes[number] == raid->group_size[number - 1]);
    }
    return agree;
}

/* Whether the attacker is as he is before the first turn: all behind his markers. */
static bool is_lurking(State state)
{
    bool lurking = true;
    FOR_EACH_WARRIOR (id, state) {
        lurking &= state_side(state, id) != ATTACKER ||
                   state.game->pieces[id].presence == PRESENCE_WAITING;
    }
    for (int i = 0; i < MARKER_COUNT; i++) {
        lurking &= state.game->pieces[raid_marker(state, i)].presence <= PRESENCE_ON_TABLE;
    }
    return lurking;
}

bool raid_verify(State state, Error *err)
{
    if (!state.game->active && !is_lurking(state)) {
        return fail(err, ERR_BAD_INPUT, "No marker can be revealed before the first turn.");
    }
    if (!groups_agree(state)) {
        return fail(err, ERR_BAD_INPUT,
                    "The groups, their sizes and the markers' numbers do not agree.");
    }
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId barrel = raid_barrel(state, i);
        const Piece *piece = &state.game->pieces[barrel];
        const PieceId carrier = piece->carrier;
        const bool held = is_warrior(state, carrier) && state_side(state, carrier) == ATTACKER &&
                          warrior_steady(state, carrier) && raid_load(state, carrier) == barrel;
        if (piece->presence != PRESENCE_ON_TABLE && !held) {
            return fail(err, ERR_BAD_INPUT,
                        "%s is neither on the ground nor held by a standing attacker.",
                        state_info(state, barrel)->key);
        }
    }
    return true;
}
