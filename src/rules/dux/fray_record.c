/* How a Fray is saved, and what must hold of one that is loaded. */
#include "core/rules.h"
#include "rules/dux/band.h"

_Static_assert(sizeof(Fray) <= GAME_SYSTEM_SIZE, "a Fray must fit the Game");

static const Field THIS_TURN_ROWS[] = {
    {ONE(ThisTurn, activated), AS(FIELD_BOOL)}, {ONE(ThisTurn, moved), AS(FIELD_BOOL)},
    {ONE(ThisTurn, fought), AS(FIELD_BOOL)},    {ONE(ThisTurn, shot), AS(FIELD_BOOL)},
    {ONE(ThisTurn, evaded), AS(FIELD_BOOL)},
};
static const Fields THIS_TURN = FIELDS_OF(THIS_TURN_ROWS);

/* `flanked` and `setbacks` never outlast an action. */
static const Field COMPANY_ROWS[] = {
    {ONE(Company, lost), AS_INT(0, MOST_FIGURES)}, {ONE(Company, shock), AS_INT(0, MOST_SHOCK)},
    {ONE(Company, broken), AS(FIELD_BOOL)},        {ONE(Company, departed), AS(FIELD_BOOL)},
    {ONE(Company, champion_lost), AS(FIELD_BOOL)}, {ONE(Company, formation), AS(FIELD_PIECE)},
    {ONE(Company, closed), AS(FIELD_BOOL)},        {ONE(Company, foes), AS(FIELD_PIECE_SET)},
    {ONE(Company, across), AS(FIELD_PIECE_SET)},   {ONE(Company, turn), AS_RECORD(THIS_TURN)},
    {ONE(Company, morale_cost), AS_INT(0, 1000)},
};
static const Fields COMPANY = FIELDS_OF(COMPANY_ROWS);

static const Field UNDERWAY_ROWS[] = {
    {ONE(Underway, unit), AS(FIELD_PIECE_SET)},
    {ONE(Underway, may_move), AS(FIELD_BOOL)},
    {ONE(Underway, may_shoot), AS(FIELD_BOOL)},
    {ONE(Underway, dice_spent), AS_INT(0, MOST_MOVE_DICE)},
};
static const Fields UNDERWAY = FIELDS_OF(UNDERWAY_ROWS);

const Field FRAY_FIELDS[] = {
    {MANY(Fray, companies, FIELD_PER_PIECE), AS_RECORD(COMPANY)},
    {MANY(Fray, morale_lost, FIELD_PER_SIDE), AS_INT(0, 1000)},
    {MANY(Fray, deck, FIELD_ARRAY), AS(FIELD_PIECE)},
    {ONE(Fray, deck_size), AS_INT(0, DECK_MAX_CARDS)},
    {ONE(Fray, drawn), AS_INT(0, DECK_MAX_CARDS)},
    {ONE(Fray, initiatives), AS_INT(0, MOST_STATUS)},
    {ONE(Fray, underway), AS_RECORD(UNDERWAY)},
};

static bool verify_deck(State state, Error *err)
{
    const Fray *fray = fray_of(state);
    PieceSet seen = {0};
    bool sound = fray->drawn <= fray->deck_size;
    for (int i = 0; sound && i < fray->deck_size; i++) {
        const PieceId card = fray->deck[i];
        sound = card && !piece_set_has(&seen, card) &&
                (is_noble(state, card) || entry_of(state, card)->card == card);
        piece_set_add(&seen, card);
    }
    FOR_EACH_PIECE (id, &fray->underway.unit) {
        sound = sound && is_group(state, id);
    }
    return sound || fail(err, ERR_BAD_INPUT, "The deck does not fit the forces.");
}

static bool verify_formation(State state, PieceId id)
{
    const Company *group = company_of(state, id);
    if (!group->formation) {
        return !group->closed;
    }
    int members = 0;
    FOR_EACH_GROUP (other, state) {
        members += company_of(state, other)->formation == group->formation;
    }
    return members >= 2 && members <= MOST_IN_FORMATION && group_fit(state, id) &&
           group_fit(state, group->formation) && !group_is_enemy(state, id, group->formation) &&
           company_of(state, group->formation)->formation == group->formation &&
           company_of(state, group->formation)->closed == group->closed &&
           state_pose(state, id).heading == state_pose(state, group->formation).heading;
}

static bool verify_group(State state, PieceId id, Error *err)
{
    const char *key = state_info(state, id)->key;
    if (state.game->pieces[id].carrier || group_figures(state, id) < state_on_table(state, id)) {
        return fail(err, ERR_BAD_INPUT, "%s has lost more figures than it can, or is carried.",
                    key);
    }
    if (!verify_formation(state, id)) {
        return fail(err, ERR_BAD_INPUT, "%s and its formation do not agree.", key);
    }
    FOR_EACH_PIECE (foe, &company_of(state, id)->foes) {
        if (!group_fit(state, id) || !group_is_enemy(state, id, foe) ||
            !piece_set_has(&company_of(state, foe)->foes, id) ||
            state_gap(state, id, foe) > 2 * FRAY_CONTACT) {
            return fail(err, ERR_BAD_INPUT, "%s and its foes do not agree.", key);
        }
    }
    const Block block = block_grown(group_block(state, id), -2 * BLOCK_SLACK);
    for (PieceId other = group_after(state, id); other && state_on_table(state, id);
         other = group_after(state, other)) {
        if (blocks_overlap(block, group_block(state, other))) {
            return fail(err, ERR_BAD_INPUT, "%s overlaps %s.", key, state_info(state, other)->key);
        }
    }
    return true;
}

static bool verify_noble(State state, PieceId id, Error *err)
{
    const Piece *piece = &state.game->pieces[id];
    const bool in_play = piece->presence == PRESENCE_ON_TABLE || piece->carrier;
    const bool sound = company_of(state, id)->lost + in_play <= entry_of(state, id)->status &&
                       (!piece->carrier || (group_fit(state, piece->carrier) &&
                                            !group_is_enemy(state, id, piece->carrier) &&
                                            group_noble(state, piece->carrier) == id));
    return sound || fail(err, ERR_BAD_INPUT, "%s has no Status left, or cannot be with that group.",
                         state_info(state, id)->key);
}

bool fray_verify(State state, Error *err)
{
    const Game *game = state.game;
    bool sound = verify_deck(state, err);
    for (PieceId id = 1; sound && id <= state.setup->piece_count; id++) {
        sound = is_group(state, id) ? verify_group(state, id, err)
                : is_noble(state, id)
                    ? verify_noble(state, id, err)
                    : !game->pieces[id].carrier || fail(err, ERR_BAD_INPUT, "%s cannot be carried.",
                                                        state_info(state, id)->key);
    }
    return sound;
}
