#include "rules/mordheim/hiding.h"

#include "base/text.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/scenery.h"
#include "rules/mordheim/sight.h"

/* How often sight and spotting are tested along a move. */
static const Length STRIDE = LENGTH_INCH / 4;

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

static bool check_concealed(State state, PieceId id, Error *err)
{
    const char *name = state_name(state, id);
    if (warrior_of(state, id)->turn.ran) {
        return refuse(err, "M-HIDE-1", "%s ran this turn.", name);
    }
    if (!has_cover_at_hand(state, id)) {
        return refuse(err, "M-HIDE-1", "%s has no cover within 1\".", name);
    }
    FOR_EACH_WARRIOR (enemy, state) {
        if (!warrior_is_enemy(state, id, enemy) || !warrior_standing(state, enemy)) {
            continue;
        }
        const int initiative = profile_of(state, enemy)->initiative;
        if (length_within(state_gap(state, id, enemy), inches(initiative))) {
            return refuse(err, "M-HIDE-3", "%s is within %d\" and spots %s.",
                          state_name(state, enemy), initiative, name);
        }
        if (sight_glimpse(state, enemy, id).sight == SIGHT_CLEAR) {
            return refuse(err, "M-HIDE-3", "%s has a clear view of %s.", state_name(state, enemy),
                          name);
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

/* Walks a copy of the game along the path. */
static bool check_concealed_on_way(State state, PieceId id, Party party, const Path *path,
                                   Error *err)
{
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    const int strides = (int)ceil(path_length(path) / STRIDE);
    for (int stride = 1; stride <= strides; stride++) {
        const Point shift =
            point_sub(point_nearest(path_at(path, stride * STRIDE)), path->points[0]);
        FOR_EACH_MOVER (mover, party) {
            play_place(&trial, mover, point_add(state_at(state, mover), shift), 0);
        }
        if (!check_concealed(play_state(&trial), id, err)) {
            return false;
        }
    }
    return true;
}

void hiding_review_path(Play *play, Party party, const Path *path)
{
    const State state = play_state(play);
    FOR_EACH_WARRIOR (id, state) {
        Error why;
        if (warrior_of(state, id)->hidden &&
            !check_concealed_on_way(state, id, party, path, &why)) {
            hiding_end(play, id, why.message);
        }
    }
}

void hiding_preview(State state, Party party, const Path *path, bool in_haste, Preview *preview)
{
    FOR_EACH_MOVER (mover, party) {
        if (warrior_of(state, mover)->hidden &&
            (in_haste || !check_concealed_on_way(state, mover, party, path, NULL))) {
            preview_warn(preview, "%s will no longer be hidden.", state_name(state, mover));
        }
    }
}
