/* How many dice a group has in a melee (D-MEL-2 to 7). */
#include "base/text.h"
#include "rules/dux/clash.h"
#include "rules/dux/noble.h"

PieceSet clash_members(State state, PieceId group)
{
    PieceSet members = {0};
    piece_set_add(&members, group);
    for (int known = 0; known < piece_set_count(&members);) {
        known = piece_set_count(&members);
        FOR_EACH_PIECE (id, &members) {
            piece_set_add_all(&members, &company_of(state, id)->foes);
        }
    }
    return members;
}

PieceSet clash_members_of_band(State state, const Band *band)
{
    PieceSet all = {0};
    FOR_EACH_MEMBER (id, band) {
        const PieceSet linked = group_locked(state, id) ? clash_members(state, id) : (PieceSet){0};
        piece_set_add_all(&all, &linked);
    }
    return all;
}

static void add(Blows *blows, int dice, const char *reason)
{
    blows->dice += dice;
    if (dice && blows->explained) {
        TEXT_LIST(blows->reasons, "%s %+d", reason, dice);
    }
}

static void explain(Blows *blows, const char *reason)
{
    if (blows->explained) {
        TEXT_LIST(blows->reasons, "%s", reason);
    }
}

static void halve(Blows *blows, const char *reason)
{
    blows->support = half_up(blows->dice) - half_up(blows->dice - blows->support);
    blows->dice = half_up(blows->dice);
    explain(blows, reason);
}

/* D-MEL-2 */
static Blows own_blows(State state, PieceId group, bool explained)
{
    const Charts *charts = charts_of(state);
    Blows blows = {.dice = group_figures(state, group),
                   .hits_on = charts->melee_hits_on,
                   .explained = explained};
    if (explained) {
        TEXT_FORMAT(blows.reasons, "%d figure%s", blows.dice, text_plural(blows.dice));
    }
    add(&blows, -int_min(blows.dice, company_of(state, group)->shock / charts->shock_per_melee_die),
        "shock");
    add(&blows, noble_has_champion(state, group_noble(state, group)) ? charts->champion_dice : 0,
        "champion");
    return blows;
}

/* D-MEL-5: the neighbour in contact to which the member at that place lends dice, or NO_PIECE. */
static PieceId supported_by(State state, const Band *band, int place)
{
    PieceId lowest = NO_PIECE;
    for (int beside = place - 1; beside <= place + 1; beside += 2) {
        if (beside >= 0 && beside < band->count && group_locked(state, band->members[beside]) &&
            (!lowest || band->members[beside] < lowest)) {
            lowest = band->members[beside];
        }
    }
    return group_locked(state, band->members[place]) ? NO_PIECE : lowest;
}

static Blows count_blows(State state, PieceId group, bool explained)
{
    const Charts *charts = charts_of(state);
    const Company *company = company_of(state, group);
    const PieceId noble = group_noble(state, group);
    const Band band = band_of(state, group);
    Blows blows = own_blows(state, group, explained);
    add(&blows, noble ? noble_status(state, noble) * charts->dice_per_status : 0, "noble");
    int best = GRADE_LEVY;
    FOR_EACH_PIECE (foe, &company->foes) {
        best = int_max(best, (int)entry_of(state, foe)->type->grade);
    }
    add(&blows,
        int_max(0, (int)entry_of(state, group)->type->grade - best) * charts->dice_per_class,
        "class");
    for (int i = 0; i < band.count; i++) {
        if (supported_by(state, &band, i) == group) {
            blows.support += half_up(own_blows(state, band.members[i], false).dice);
        }
    }
    add(&blows, blows.support, "support");
    if (group_arm(state, group) == ARM_MISSILE) {
        halve(&blows, "halved for archers");
    }
    if (company->flanked) {
        halve(&blows, "halved when outflanked");
    }
    if (piece_set_count(&company->across) > 0) {
        blows.hits_on = charts->across_hits_on;
        explain(&blows, "across an obstacle");
    }
    return blows;
}

Blows clash_blows(State state, PieceId group)
{
    return count_blows(state, group, true);
}

Blows clash_bare_blows(State state, PieceId group)
{
    return count_blows(state, group, false);
}

static void describe_side(State state, const PieceSet *members, Side side, char *text, size_t size)
{
    int dice[DIE_FACES + 1] = {0};
    int support = 0;
    FOR_EACH_PIECE (id, members) {
        if (state_side(state, id) == side) {
            const Blows blows = clash_blows(state, id);
            dice[blows.hits_on] += blows.dice;
            support += blows.support;
        }
    }
    const char *joint = "";
    for (int needs = 1; needs <= DIE_FACES; needs++) {
        if (dice[needs]) {
            text_append(text, size, "%s%d %s at %d+", joint, dice[needs],
                        dice[needs] == 1 ? "die" : "dice", needs);
            joint = " and ";
        }
    }
    text_append(text, size, "%s", joint[0] ? "" : "no dice");
    if (support) {
        text_append(text, size, " (%d from support)", support);
    }
}

void clash_describe(State state, const Band *band, char *text, size_t size)
{
    const PieceSet members = clash_members_of_band(state, band);
    describe_side(state, &members, band_side(state, band), text, size);
    text_append(text, size, ", against ");
    describe_side(state, &members, side_other(band_side(state, band)), text, size);
}
