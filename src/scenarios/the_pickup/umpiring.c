#include "scenarios/the_pickup/umpiring.h"

#include "rules/mordheim/hiding.h"
#include "rules/mordheim/umpiring.h"
#include "scenarios/the_pickup/arrival.h"
#include "scenarios/the_pickup/bench.h"
#include "scenarios/the_pickup/damage.h"
#include "scenarios/the_pickup/pickup.h"

static bool claims(State state, const Ruling *ruling)
{
    const PieceId id = ruling->piece;
    return id == pickup_wagon(state)
               ? ruling->kind != RULING_RESTORE
               : is_warrior(state, id) && warrior_rides(state, id) && ruling->kind == RULING_MOVE;
}

static bool check(State state, const Ruling *ruling, Preview *preview, Error *err)
{
    if (ruling->piece != pickup_wagon(state)) {
        return MORDHEIM_UMPIRING.check(state, ruling, preview, err);
    }
    if (!umpiring_check_lull(state, err)) {
        return false;
    }
    if (ruling->kind == RULING_REMOVE) {
        preview_warn(preview, "This wrecks the wagon, which gives the attacker the game.");
        return pickup_wagon_in_play(state) ||
               refuse(err, UMPIRE_RULE, "The wagon is a wreck already, and stays as an obstacle.");
    }
    if (ruling->pose.level) {
        return refuse(err, UMPIRE_RULE, "The wagon keeps to the ground.");
    }
    if (!arrival_check_room(state, ruling->pose, UMPIRE_RULE, err)) {
        return false;
    }
    if (preview) {
        marks_ghost(&preview->marks, ROLE_LEGAL, ruling->piece, ruling->pose);
    }
    return true;
}

static void perform(Play *play, const Ruling *ruling)
{
    if (ruling->piece != pickup_wagon(play_state(play))) {
        bench_unseat(play, ruling->piece, ruling->pose.at);
        MORDHEIM_UMPIRING.perform(play, ruling);
        return;
    }
    if (ruling->kind == RULING_REMOVE) {
        damage_wreck(play, false);
    } else {
        play_pose(play, ruling->piece, ruling->pose);
    }
    hiding_review(play);
}

const Umpiring PICKUP_UMPIRING = {.claims = claims, .check = check, .perform = perform};
