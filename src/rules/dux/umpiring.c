#include "rules/dux/umpiring.h"

#include "geometry/region.h"
#include "rules/dux/casualty.h"
#include "rules/dux/land.h"
#include "rules/dux/noble.h"
#include "rules/dux/onset.h"
#include "rules/dux/steps.h"

/* So that a group dropped roughly on an enemy or an obstacle ends up against it. */
static const Length LEEWAY = LENGTH_INCH;

static bool check_moment(State state, Error *err)
{
    if (step_is(state, &DUX_EVADE_STEP)) {
        return refuse(err, UMPIRE_RULE,
                      "Finish the charge first: the archers must evade or stand.");
    }
    if (step_is(state, &DUX_FOLLOW_UP_STEP)) {
        return refuse(err, UMPIRE_RULE,
                      "Finish the melee first: its winners must follow up or stand.");
    }
    if (game_turn(state.game) == 0) {
        return refuse(err, UMPIRE_RULE, "The umpire waits for the first turn.");
    }
    return step_is(state, &DUX_ORDERS_STEP) || step_is(state, &DUX_LEFTOVERS_STEP) ||
           refuse(err, UMPIRE_RULE, "Answer the question that is being asked first.");
}

typedef struct {
    State state;
    Band band;
    Angle heading;
} Placing;

static bool has_room(const void *context, Point at)
{
    const Placing *placing = context;
    return land_check_room(placing->state, &placing->band, (Pose){at, 0, placing->heading}, "",
                           NULL);
}

bool umpiring_place(State state, const Ruling *ruling, Pose *middle, Error *err)
{
    const Placing placing = {state, band_of(state, ruling->piece), ruling->pose.heading};
    *middle = band_pose_from(state, &placing.band, ruling->piece, ruling->pose);
    return region_nearest(middle->at, LEEWAY / 4, LEEWAY, has_room, &placing, &middle->at) ||
           land_check_room(state, &placing.band, *middle, UMPIRE_RULE, err);
}

static bool check_group(State state, const Ruling *ruling, Preview *preview, Error *err)
{
    const Band band = band_of(state, ruling->piece);
    Pose middle;
    if (!umpiring_place(state, ruling, &middle, err)) {
        return false;
    }
    if (preview) {
        band_mark_ghosts(state, &band, middle, ROLE_LEGAL, &preview->marks);
    }
    return true;
}

static bool check_noble(State state, const Ruling *ruling, Preview *preview, Error *err)
{
    const PieceId under = group_under(state, ruling->pose.at);
    Error why_not;
    if (under && under != noble_group(state, ruling->piece) &&
        !noble_check_joining(state, ruling->piece, under, &why_not)) {
        return refuse(err, UMPIRE_RULE, "%s", why_not.message);
    }
    if (preview) {
        marks_ghost(&preview->marks, ROLE_LEGAL, ruling->piece,
                    under ? noble_seat(state, under) : (Pose){.at = ruling->pose.at});
    }
    return true;
}

static bool check(State state, const Ruling *ruling, Preview *preview, Error *err)
{
    if (!check_moment(state, err)) {
        return false;
    }
    if (ruling->kind == RULING_REMOVE) {
        if (!company_of(state, ruling->piece)->broken) {
            preview_warn(preview, "Its loss is rolled for against Force Morale.");
        }
        return true;
    }
    if (ruling->pose.level) {
        return refuse(err, UMPIRE_RULE, "Under these rules everyone stands on the ground.");
    }
    return (is_group(state, ruling->piece) ? check_group : check_noble)(state, ruling, preview,
                                                                        err);
}

/* It has still had its activation, if it had had it. */
static void make_fit(Play *play, PieceId id)
{
    Company *company = company_to_change(play, id);
    int *lost = &fray_to_change(play)->morale_lost[play->setup->pieces[id].side];
    *lost = int_max(0, *lost - company->morale_cost);
    *company = (Company){.turn = company->turn};
}

/* There has been no charge, so nobody is outflanked or fights across an obstacle. */
static void engage_those_touched(Play *play, PieceId id)
{
    const State state = play_state(play);
    FOR_EACH_GROUP (other, state) {
        if (group_fit(state, id) && group_fit(state, other) && group_is_enemy(state, id, other) &&
            onset_touches(state, group_block(state, id), other)) {
            group_engage(play, id, other);
        }
    }
}

static void put_group(Play *play, const Ruling *ruling)
{
    const State state = play_state(play);
    const Band band = band_of(state, ruling->piece);
    Pose middle;
    umpiring_place(state, ruling, &middle, NULL);
    band_put(play, &band, middle);
    FOR_EACH_MEMBER (id, &band) {
        group_lose_touch(play, id);
        engage_those_touched(play, id);
        /* It is lifted, so passes nothing on the way. */
        casualty_after_placing(play, id, state_at(state, id));
    }
}

static void put_noble(Play *play, const Ruling *ruling)
{
    const PieceId under = group_under(play_state(play), ruling->pose.at);
    if (under) {
        noble_attach(play, ruling->piece, under);
    } else {
        play_place(play, ruling->piece, ruling->pose.at, 0);
    }
}

/* Half of an activation is no use to a unit that has lost a group, or is now in a melee. */
static void review_underway(Play *play)
{
    const State state = play_state(play);
    const PieceSet unit = fray_of(state)->underway.unit;
    FOR_EACH_PIECE (id, &unit) {
        if (!group_fit(state, id) || group_locked(state, id)) {
            fray_to_change(play)->underway = (Underway){0};
        }
    }
}

static void perform(Play *play, const Ruling *ruling)
{
    const bool group = is_group(play_state(play), ruling->piece);
    if (ruling->kind == RULING_RESTORE) {
        make_fit(play, ruling->piece);
    }
    if (ruling->kind != RULING_REMOVE) {
        (group ? put_group : put_noble)(play, ruling);
    } else {
        (group ? casualty_remove : noble_remove)(play, ruling->piece);
    }
    review_underway(play);
    casualty_settle(play);
}

const Umpiring DUX_UMPIRING = {.check = check, .perform = perform};
