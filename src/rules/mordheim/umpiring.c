#include "rules/mordheim/umpiring.h"

#include <string.h>

#include "base/text.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/harm.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/perch.h"
#include "rules/mordheim/phases.h"

/* No hand can drop a base exactly in contact, so one this near an enemy is drawn into it. */
enum { CONTACT_SNAP = LENGTH_INCH / 8 };

bool umpiring_check_lull(State state, Error *err)
{
    const bool is_phase = step_is(state, &ROUT_STEP) || step_is(state, &STAND_UP_STEP) ||
                          step_is(state, &MOVEMENT_STEP) || step_is(state, &SHOOTING_STEP) ||
                          step_is(state, &COMBAT_STEP);
    /* The turn and its phase, with nothing waiting between them. */
    return (is_phase && state.game->step_count == 2) ||
           refuse(err, UMPIRE_RULE,
                  "Answer this prompt first: the umpire waits until the charge, "
                  "melee, spell or placing in hand is finished.");
}

/* The enemy whom a warrior in that pose all but touches, or NO_PIECE. */
static PieceId enemy_beside(State state, PieceId id, Pose pose)
{
    FOR_EACH_WARRIOR (enemy, state) {
        const double gap = state_gap_from(state, id, pose, enemy);
        if (is_warrior(state, id) && warrior_is_enemy(state, id, enemy) && gap >= 0 &&
            gap < CONTACT_SNAP && state_level(state, enemy) == pose.level) {
            return enemy;
        }
    }
    return NO_PIECE;
}

static bool find_landing(State state, const Ruling *ruling, Pose *landing, Error *err)
{
    const PieceId id = ruling->piece;
    const PieceId enemy = enemy_beside(state, id, ruling->pose);
    if (enemy) {
        Game game = *state.game;
        Play trial = {.setup = state.setup, .game = &game};
        play_pose(&trial, id, ruling->pose);
        if (perch_against(play_state(&trial), id, enemy, landing) &&
            point_distance(landing->at, ruling->pose.at) < 2 * CONTACT_SNAP) {
            return true;
        }
    }
    *landing = ruling->pose;
    if (footing_check_pose(state, id, *landing, UMPIRE_RULE, err)) {
        return true;
    }
    if (err) {
        TEXT_COPY(err->rule, UMPIRE_RULE);
    }
    return false;
}

static bool check(State state, const Ruling *ruling, Preview *preview, Error *err)
{
    if (!umpiring_check_lull(state, err)) {
        return false;
    }
    if (ruling->kind != RULING_MOVE && !is_warrior(state, ruling->piece)) {
        return refuse(err, UMPIRE_RULE,
                      "%s comes and goes only by the scenario's rules. The umpire can move it "
                      "while it is on the table.",
                      state_name(state, ruling->piece));
    }
    if (ruling->kind == RULING_REMOVE) {
        return true;
    }
    Pose landing;
    if (!find_landing(state, ruling, &landing, err)) {
        return false;
    }
    if (preview) {
        marks_ghost(&preview->marks, ROLE_LEGAL, ruling->piece, landing);
    }
    return true;
}

/* A whip would otherwise crack at a charger who is no longer there (M-WPN-12). */
static void part_from_melee(Play *play, PieceId id)
{
    warrior_disengage(play, id);
    FOR_EACH_WARRIOR (other, play_state(play)) {
        Doings *turn = &warrior_to_change(play, other)->turn;
        if (other == id || turn->charged_by == id) {
            turn->charged_by = NO_PIECE;
        }
    }
}

static void engage_those_touched(Play *play, PieceId id)
{
    const State state = play_state(play);
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy) && gap_is_contact(state_gap(state, id, enemy))) {
            warrior_engage(play, id, enemy);
        }
    }
}

/* He keeps his spell and his deeds, and what he has used up stays used. */
static void make_fit(Warrior *warrior)
{
    warrior->condition = STANDING;
    warrior->wounds_lost = warrior->slain_on = 0;
    warrior->fled = warrior->fleeing = warrior->haunted = false;
    warrior->hidden = warrior->frenzy_lost = false;
    warrior->stupor = STUPOR_NONE;
    memset(&warrior->turn, 0, sizeof warrior->turn);
}

static void perform(Play *play, const Ruling *ruling)
{
    const State state = play_state(play);
    const PieceId id = ruling->piece;
    Pose landing;
    if (is_warrior(state, id)) {
        part_from_melee(play, id);
    }
    if (ruling->kind == RULING_REMOVE) {
        harm_fell(play, (Assault){.target = id}, OUT_OF_ACTION);
    } else if (find_landing(state, ruling, &landing, NULL)) {
        if (ruling->kind == RULING_RESTORE) {
            make_fit(warrior_to_change(play, id));
        }
        play_pose(play, id, landing);
        if (is_warrior(state, id)) {
            engage_those_touched(play, id);
        }
    }
    hiding_review(play);
}

const Umpiring MORDHEIM_UMPIRING = {.check = check, .perform = perform};
