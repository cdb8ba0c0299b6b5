#include "core/umpire.h"

#include "core/floors.h"
#include "core/rules.h"
#include "geometry/angle.h"

const char UMPIRE_RULE[] = "UM-1", UMPIRE_REWIND_RULE[] = "UM-2";
const char UMPIRE_EVENT[] = "umpire";

static Ruling ruling_of(State state, const Action *action)
{
    Ruling ruling = {.piece = action->pieces[0], .pose = state_pose(state, action->pieces[0])};
    while (!action_is(action, UMPIRE_VERBS[ruling.kind].name)) {
        ruling.kind++;
    }
    if (action->point_count) {
        ruling.pose.at = action->points[0];
        ruling.pose.level = action_gives_level(action, 0) ? action->levels[0] : 0;
    }
    if (action->number_count) {
        ruling.pose.heading = angle_from_degrees(action->numbers[0]);
    }
    return ruling;
}

Action umpire_action(const Ruling *ruling)
{
    Action action = action_new(UMPIRE_VERBS[ruling->kind].name, ruling->piece, NO_PIECE);
    if (ruling->kind != RULING_REMOVE) {
        action_add_number(&action, angle_to_degrees(ruling->pose.heading));
        action_add_place(&action, pose_place(ruling->pose), 0);
    }
    return action;
}

static const Umpiring *umpiring_for(State state, const Ruling *ruling)
{
    const Umpiring *own = state.setup->scenario->module.umpiring;
    return own && own->claims(state, ruling) ? own : state.setup->system->module.umpiring;
}

static bool check_presence(State state, const Ruling *ruling, Error *err)
{
    const Presence presence = state.game->pieces[ruling->piece].presence;
    const char *name = state_name(state, ruling->piece);
    if (ruling->kind == RULING_RESTORE) {
        return presence == PRESENCE_GONE ||
               refuse(err, UMPIRE_RULE, "%s has not been lost, so cannot be restored.", name);
    }
    return presence == PRESENCE_ON_TABLE || presence == PRESENCE_CARRIED ||
           refuse(err, UMPIRE_RULE, "%s is not on the table.", name);
}

static bool check_spot(State state, const Ruling *ruling, Error *err)
{
    const Table *table = &state.setup->table;
    if (!box_contains(table_box(table), ruling->pose.at)) {
        return refuse(err, UMPIRE_RULE, "That spot is off the table.");
    }
    return floors_bear(table, pose_place(ruling->pose)) ||
           refuse(err, UMPIRE_RULE, "There is no floor at that height.");
}

static bool check_ruling(State state, const Action *action, Preview *preview, Error *err)
{
    const Ruling ruling = ruling_of(state, action);
    const Umpiring *umpiring = umpiring_for(state, &ruling);
    if (!state.game->active) {
        return refuse(err, UMPIRE_RULE, "The umpire waits for the first turn.");
    }
    return check_presence(state, &ruling, err) &&
           (ruling.kind == RULING_REMOVE || check_spot(state, &ruling, err)) && umpiring &&
           umpiring->check(state, &ruling, preview, err);
}

static StepStatus perform_ruling(Play *play, const Action *action)
{
    static const char *const DEEDS[] = {"moves", "removes", "restores"};
    static const char *const KEYS[] = {"move", "remove", "restore"};
    const State state = play_state(play);
    const Ruling ruling = ruling_of(state, action);
    Event *event = play_event(play, UMPIRE_EVENT, SIDE_NONE, UMPIRE_RULE, "The umpire %s %s",
                              DEEDS[ruling.kind], state_name(state, ruling.piece));
    event->target = ruling.piece;
    event_text(event, "ruling", KEYS[ruling.kind]);
    event_flash(event, ruling.pose.at);
    /* Undo would take the ruling out of the log. */
    play_reveal(play);
    umpiring_for(state, &ruling)->perform(play, &ruling);
    return STEP_GOES_ON;
}

static void fit_ruling(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)why_short;
    Ruling ruling = ruling_of(state, action);
    ruling.pose = (Pose){aim->at, aim->level, aim->heading};
    *action = umpire_action(&ruling);
}

static Action stem(RulingKind kind, PieceId piece)
{
    return action_new(UMPIRE_VERBS[kind].name, piece, NO_PIECE);
}

/* The piece itself if it has that presence, or else the first of its unit that has. */
static PieceId find_in_unit(State state, PieceId piece, Presence presence)
{
    for (PieceId id = 1; state.game->pieces[piece].presence != presence; id++) {
        if (id > state.setup->piece_count) {
            return NO_PIECE;
        }
        if (setup_same_unit(state.setup, piece, id) &&
            state.game->pieces[id].presence == presence) {
            return id;
        }
    }
    return piece;
}

void umpire_offers(State state, PieceId piece, Offers *offers)
{
    const bool stand = piece_is_stand(state_info(state, piece));
    const PieceId lost = find_in_unit(state, piece, PRESENCE_GONE);
    const PieceId present =
        state.game->pieces[piece].carrier ? piece : find_in_unit(state, piece, PRESENCE_ON_TABLE);
    if (present) {
        offers_add(offers, GESTURE_PLACE, stem(RULING_MOVE, present), "Move");
        Offer *removal = offers_add(offers, GESTURE_BUTTON, stem(RULING_REMOVE, present),
                                    "Remove%s", stand ? " one stand" : "");
        removal->available = check_ruling(state, &removal->action, NULL, &removal->why_not);
    }
    if (lost) {
        offers_add(offers, GESTURE_PLACE, stem(RULING_RESTORE, lost), "Restore%s",
                   stand ? " one stand" : "");
    }
}

const Verb UMPIRE_VERBS[RULING_KIND_COUNT] = {
    [RULING_MOVE] = {.name = "umpire-move",
                     .usage = "umpire-move PIECE [HEADING] X,Y[@LEVEL]",
                     .pieces = {1, 1},
                     .numbers = {0, 1},
                     .points = {1, 1},
                     .takes_levels = true,
                     .fit = fit_ruling,
                     .check = check_ruling,
                     .perform = perform_ruling},
    [RULING_REMOVE] = {.name = "umpire-remove",
                       .usage = "umpire-remove PIECE",
                       .pieces = {1, 1},
                       .check = check_ruling,
                       .perform = perform_ruling},
    [RULING_RESTORE] = {.name = "umpire-restore",
                        .usage = "umpire-restore PIECE [HEADING] X,Y[@LEVEL]",
                        .pieces = {1, 1},
                        .numbers = {0, 1},
                        .points = {1, 1},
                        .takes_levels = true,
                        .fit = fit_ruling,
                        .check = check_ruling,
                        .perform = perform_ruling},
};
