#include "scenarios/wine_and_dash/lifting.h"

#include "base/text.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/objective.h"
#include "scenarios/wine_and_dash/raid.h"

/* The barrel that the action names, or else the first that he can lift. */
static PieceId barrel_meant(State state, const Action *action)
{
    PieceId found = action->piece_count > 1 ? action->pieces[1] : NO_PIECE;
    for (int i = 0; i < BARREL_COUNT && action->piece_count == 1; i++) {
        const PieceId barrel = raid_barrel(state, i);
        if (state_on_table(state, barrel) && objective_in_reach(state, action->pieces[0], barrel) &&
            (!found || !raid_of(state)->barrels[i].lifted)) {
            found = barrel;
        }
    }
    return found;
}

static bool check_pick_up(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    const char *name = state_name(state, id);
    if (state_side(state, id) != ATTACKER || !is_warrior(state, id) ||
        warrior_side(state, id) != ATTACKER) {
        return refuse(err, "WD-15", "Only an attacking warrior can pick up a barrel.");
    }
    if (!warrior_check_own(state, id, err) || !warrior_check_able(state, id, err)) {
        return false;
    }
    if (raid_load(state, id)) {
        return refuse(err, "WD-15", "%s is carrying a barrel already.", name);
    }
    const PieceId barrel = barrel_meant(state, action);
    if (!barrel || raid_barrel_index(state, barrel) < 0 || !state_on_table(state, barrel) ||
        !objective_in_reach(state, id, barrel)) {
        return refuse(err, "WD-15", "%s must be touching a barrel that nobody holds.", name);
    }
    if (raid_of(state)->barrels[raid_barrel_index(state, barrel)].lifted) {
        return refuse(err, "WD-15", "That barrel has been picked up once this turn already.");
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s picks up the barrel", name);
        TEXT_COPY(preview->detail,
                  "Alone, a carrier goes at half speed; with a friend touching, at full speed.");
    }
    return true;
}

static StepStatus pick_up(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    const PieceId barrel = barrel_meant(state, action);
    play->game->pieces[barrel] =
        (Piece){.presence = PRESENCE_CARRIED, .pose = state.game->pieces[id].pose, .carrier = id};
    raid_barrel_to_change(play, barrel)->lifted = true;
    piece_set_add(&raid_barrel_to_change(play, barrel)->carried_by, id);
    play_piece_event(play, "barrel_picked_up", id, "WD-15", "%s picks up a barrel",
                     state_name(state, id))
        ->target = barrel;
    return STEP_GOES_ON;
}

const Verb PICK_UP_VERB = {PICK_UP_VERB_FORM, .check = check_pick_up, .perform = pick_up};

bool lifting_check_carrier(State state, PieceId id, Error *err)
{
    return warrior_check_own(state, id, err) &&
           (raid_load(state, id) ||
            refuse(err, "WD-15", "%s is not carrying a barrel.", state_name(state, id)));
}

static bool check_put_down(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    return lifting_check_carrier(state, action->pieces[0], err);
}

static void let_go(Play *play, PieceId id, const char *how)
{
    const State state = play_state(play);
    const PieceId barrel = raid_load(state, id);
    if (barrel) {
        play_pose(play, barrel, pose_at(state_place(state, id), 0));
        play_piece_event(play, "barrel_dropped", id, "WD-15", "%s %s the barrel",
                         state_name(state, id), how)
            ->target = barrel;
    }
}

static StepStatus put_down(Play *play, const Action *action)
{
    let_go(play, action->pieces[0], "puts down");
    return STEP_GOES_ON;
}

const Verb PUT_DOWN_VERB = {.name = "put-down",
                            .usage = "put-down WARRIOR",
                            .pieces = {1, 1},
                            .check = check_put_down,
                            .perform = put_down};

void lifting_drop(Play *play, PieceId id)
{
    let_go(play, id, "drops");
}

PieceId lifting_first_able(State state, const PieceSet *warriors)
{
    FOR_EACH_WARRIOR (id, state) {
        const Action lift = action_new("pick-up", id, NO_PIECE);
        if ((!warriors || piece_set_has(warriors, id)) && check_pick_up(state, &lift, NULL, NULL)) {
            return id;
        }
    }
    return NO_PIECE;
}

static const Errand ERRANDS[] = {{&PICK_UP_VERB, "Picks up the barrel"}, {0}};

static bool check_fetch(State state, const Action *action, Preview *preview, Error *err)
{
    return errand_check(state, ERRANDS, action, preview, err);
}

static StepStatus fetch(Play *play, const Action *action)
{
    return errand_perform(play, ERRANDS, action);
}

static void fit_fetch(State state, const Aim *aim, Action *action, Error *why_short)
{
    MOVE_VERB.fit(state, aim, action, why_short);
    if (aim->over && raid_barrel_index(state, aim->over) >= 0) {
        errand_add(state, &PICK_UP_VERB, action, NULL);
    }
}

static void shade_fetch(State state, const Action *stem, Marks *marks)
{
    MOVE_VERB.shade(state, stem, marks);
}

static bool moves_a_raider(State state, const Action *action)
{
    return is_warrior(state, action->pieces[0]) && state_side(state, action->pieces[0]) == ATTACKER;
}

const Verb FETCH_VERB = {
    .name = "move",
    .usage = "move PIECE X,Y[@LEVEL]... [climb|jump] [pick-up]",
    .pieces = {1, 1},
    .words = {0, 2},
    .takes_levels = true,
    .points = {1, ACTION_MAX_POINTS},
    .claims = moves_a_raider,
    .check = check_fetch,
    .perform = fetch,
    .fit = fit_fetch,
    .shade = shade_fetch,
};
