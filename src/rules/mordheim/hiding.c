#include "rules/mordheim/hiding.h"

#include "base/text.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/scenery.h"
#include "rules/mordheim/sight.h"

enum { LANTERN_INCHES = 4 }; /* M-GEAR-1 */

static bool has_cover_at_hand(State state, PieceId id)
{
    const Table *table = &state.setup->table;
    const Point at = state_at(state, id);
    const Length reach = state_radius(state, id) + inches(1);
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        if (scenery_screen(feature) != SCREEN_NONE &&
            scenery_meets(feature, state_level(state, id)) &&
            length_within(footing_distance(feature, at, reach), reach)) {
            return true;
        }
    }
    for (PieceId other = 1; other <= state.setup->piece_count; other++) {
        if (state_info(state, other)->kind == PIECE_VEHICLE && state_on_table(state, other) &&
            length_within(state_gap(state, id, other), inches(1))) {
            return true;
        }
    }
    return false;
}

static bool check_unnoticed(State state, PieceId id, PieceId enemy, Error *err)
{
    if (!warrior_is_enemy(state, id, enemy) || !warrior_standing(state, enemy)) {
        return true;
    }
    const char *name = state_name(state, id);
    const bool has_lantern = sheet_item_with(sheet_of(state, enemy), ITEM_LANTERN) != NULL;
    const int range = warrior_profile(state, enemy).initiative + (has_lantern ? LANTERN_INCHES : 0);
    if (length_within(state_gap(state, id, enemy), inches(range))) {
        return refuse(err, "M-HIDE-3", "%s is within %d\" and spots %s.", state_name(state, enemy),
                      range, name);
    }
    return sight_glimpse(state, enemy, id).sight != SIGHT_CLEAR ||
           refuse(err, "M-HIDE-3", "%s has a clear view of %s.", state_name(state, enemy), name);
}

static bool check_concealed(State state, PieceId id, Error *err)
{
    const char *name = state_name(state, id);
    if (warrior_of(state, id)->turn.ran) {
        return refuse(err, "M-HIDE-1", "%s ran this turn.", name);
    }
    if (warrior_of(state, id)->turn.stride.fell) {
        return refuse(err, "M-FALL-1", "%s fell this turn.", name);
    }
    if (!has_cover_at_hand(state, id)) {
        return refuse(err, "M-HIDE-1", "%s has no cover within 1\".", name);
    }
    FOR_EACH_WARRIOR (enemy, state) {
        if (!check_unnoticed(state, id, enemy, err)) {
            return false;
        }
    }
    return true;
}

static bool check_hide(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!warrior_check_own(state, id, err)) {
        return false;
    }
    const Warrior *warrior = warrior_of(state, id);
    const char *name = state_name(state, id);
    if (warrior->hidden) {
        return refuse(err, "M-HIDE-2", "%s is hidden already.", name);
    }
    if (!warrior_check_mobile(state, id, err)) {
        return false;
    }
    if (warrior->turn.charged || warrior->turn.charge_failed || warrior_engaged(state, id)) {
        return refuse(err, "M-HIDE-1", "%s cannot hide after a charge, or in a melee.", name);
    }
    if (!check_concealed(state, id, err) || !move_check_order(state, id, preview, err)) {
        return false;
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s hides, and cannot be shot at or charged", name);
    }
    return true;
}

static StepStatus hide(Play *play, const Action *action)
{
    const PieceId id = action->pieces[0];
    move_close_charges(play);
    warrior_to_change(play, id)->hidden = true;
    warrior_to_change(play, id)->turn.move_over = true;
    play_piece_event(play, "hidden", id, "M-HIDE-1", "%s hides", state_name(play_state(play), id));
    return STEP_GOES_ON;
}

const Verb HIDE_VERB = {
    .name = "hide",
    .usage = "hide WARRIOR",
    .pieces = {1, 1},
    .check = check_hide,
    .perform = hide,
};

void hiding_end(Play *play, PieceId id, const char *why)
{
    const State state = play_state(play);
    if (warrior_of(state, id)->hidden) {
        warrior_to_change(play, id)->hidden = false;
        event_detail(play_piece_event(play, "spotted", id, "M-HIDE-3", "%s is no longer hidden",
                                      state_name(state, id)),
                     "%s", why);
    }
}

void hiding_review(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_WARRIOR (id, state) {
        Error why;
        if (warrior_of(state, id)->hidden && !check_concealed(state, id, &why)) {
            hiding_end(play, id, why.message);
        }
    }
}

/* For one who stays where he is, in a copy of the game: the enemies who might notice him as the
 * party moves. The rest cannot, even with the party out of their way. */
static PieceSet lookers_during(Play *trial, PieceId id, Party party)
{
    const State state = play_state(trial);
    PieceSet lookers = {0};
    FOR_EACH_MOVER (mover, party) {
        piece_set_add(&lookers, mover);
        trial->game->pieces[mover].presence = PRESENCE_GONE;
    }
    FOR_EACH_WARRIOR (enemy, state) {
        if (!check_unnoticed(state, id, enemy, NULL)) {
            piece_set_add(&lookers, enemy);
        }
    }
    return lookers;
}

/* Takes a copy of the game along the course. */
static bool check_concealed_on_way(State state, PieceId id, Party party, const Course *course,
                                   Error *err)
{
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    const bool moves = id == party.lead || id == party.partner;
    const PieceSet lookers = moves ? (PieceSet){0} : lookers_during(&trial, id, party);
    const int strides = (int)ceil(course_length(course) / STRIDE_LENGTH);
    for (int stride = 1; stride <= strides; stride++) {
        const Place place = course_at(course, stride * STRIDE_LENGTH);
        const Point shift = point_sub(place.at, state_at(state, party.lead));
        FOR_EACH_MOVER (mover, party) {
            play_pose(&trial, mover,
                      (Pose){point_add(state_at(state, mover), shift), place.level, 0});
        }
        if ((moves || stride == 1) && !check_concealed(play_state(&trial), id, err)) {
            return false;
        }
        FOR_EACH_PIECE (enemy, &lookers) {
            if (!check_unnoticed(play_state(&trial), id, enemy, err)) {
                return false;
            }
        }
    }
    return true;
}

void hiding_review_course(Play *play, Party party, const Course *course)
{
    const State state = play_state(play);
    FOR_EACH_WARRIOR (id, state) {
        Error why;
        if (warrior_of(state, id)->hidden &&
            !check_concealed_on_way(state, id, party, course, &why)) {
            hiding_end(play, id, why.message);
        }
    }
}

static bool stays_concealed(State state, PieceId id, Party party, const Journey *journey)
{
    for (const Stretch *stretch = journey->stretches; stretch < journey_past(journey); stretch++) {
        const Course walk = stretch_course(stretch);
        const Course crossing =
            stretch->then.kind ? crossing_course(&stretch->then) : course_from(course_end(&walk));
        if (!check_concealed_on_way(state, id, party, &walk, NULL) ||
            !check_concealed_on_way(state, id, party, &crossing, NULL)) {
            return false;
        }
    }
    return true;
}

void hiding_preview(State state, Party party, const Journey *journey, bool in_haste,
                    Preview *preview)
{
    FOR_EACH_MOVER (mover, party) {
        if (warrior_of(state, mover)->hidden &&
            (in_haste || !stays_concealed(state, mover, party, journey))) {
            preview_warn(preview, "%s will no longer be hidden.", state_name(state, mover));
        }
    }
}
