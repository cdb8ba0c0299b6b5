#include "rules/dux/noble.h"

#include "base/text.h"
#include "rules/dux/deck.h"

bool noble_in_play(State state, PieceId id)
{
    return is_noble(state, id) && (state_on_table(state, id) || noble_group(state, id));
}

int noble_status(State state, PieceId id)
{
    return entry_of(state, id)->status - company_of(state, id)->lost;
}

bool noble_has_champion(State state, PieceId id)
{
    return entry_of(state, id)->champion[0] && !company_of(state, id)->champion_lost;
}

PieceId noble_group(State state, PieceId id)
{
    return state.game->pieces[id].carrier;
}

bool noble_in_melee(State state, PieceId id)
{
    return noble_group(state, id) && group_locked(state, noble_group(state, id));
}

Block noble_block(State state, PieceId id)
{
    const PieceId group = noble_group(state, id);
    return group ? group_block(state, group) : block_at(state_at(state, id), 0, 0, 0);
}

Length noble_range(State state, PieceId id)
{
    const Charts *charts = charts_of(state);
    return inches(noble_in_melee(state, id) ? charts->command_in_melee
                                            : charts->command_per_status * noble_status(state, id));
}

double noble_distance(State state, PieceId id, PieceId group)
{
    if (noble_group(state, id)) {
        return noble_group(state, id) == group
                   ? 0
                   : fmax(0, state_gap(state, noble_group(state, id), group));
    }
    const Vec at = vec_of(state_at(state, id));
    return vec_length(vec_sub(block_nearest(group_block(state, group), at), at));
}

bool noble_check_joining(State state, PieceId id, PieceId group, Error *err)
{
    if (!group_fit(state, group) || state_side(state, group) != state_side(state, id)) {
        return refuse(err, "D-CMD-4", "A noble joins only an unbroken group of his own side.");
    }
    const PieceId there = group_noble(state, group);
    return !there || refuse(err, "D-CMD-4", "%s is with %s already.", state_name(state, there),
                            state_name(state, group));
}

static Point seat_on(State state, PieceId group)
{
    return (Point){0, state_info(state, group)->footprint.depth / 2};
}

Pose noble_seat(State state, PieceId group)
{
    return pose_offset(state_pose(state, group), seat_on(state, group));
}

void noble_attach(Play *play, PieceId id, PieceId group)
{
    play_carry(play, id, group, seat_on(play_state(play), group));
}

void noble_stay_behind(Play *play, PieceId group)
{
    const PieceId id = group_noble(play_state(play), group);
    if (id) {
        play_place(play, id, state_at(play_state(play), group), 0);
    }
}

void noble_remove(Play *play, PieceId id)
{
    const State state = play_state(play);
    Company *noble = company_to_change(play, id);
    noble->lost = entry_of(state, id)->status;
    noble->setbacks[entry_of(state, id)->is_lord ? SETBACK_LORD_KILLED : SETBACK_NOBLE_KILLED] =
        true;
    play_remove(play, id, PRESENCE_GONE);
}

static void slay(Play *play, PieceId id, const char *rule)
{
    const State state = play_state(play);
    event_flash(
        play_piece_event(play, "noble_killed", id, rule, "%s is killed", state_name(state, id)),
        state_at(state, id));
    noble_remove(play, id);
}

static void take_hit(Play *play, PieceId id)
{
    const State state = play_state(play);
    const Entry *entry = entry_of(state, id);
    Company *noble = company_to_change(play, id);
    if (noble_has_champion(state, id)) {
        noble->champion_lost = true;
        noble->setbacks[SETBACK_CHAMPION_KILLED] = true;
        play_piece_event(play, "champion_killed", id, "D-NOB-4", "%s dies in the place of %s",
                         entry->champion, state_name(state, id));
    } else if (noble_status(state, id) == 1) {
        slay(play, id, "D-NOB-3");
    } else {
        noble->lost++;
        noble->setbacks[entry->is_lord ? SETBACK_LORD_WOUNDED : SETBACK_NOBLE_WOUNDED] = true;
        if (deck_card_up(state) == id && fray_of(state)->initiatives > 0) {
            fray_to_change(play)->initiatives--;
        }
        event_flash(play_piece_event(play, "noble_wounded", id, "D-NOB-3",
                                     "%s is wounded, and falls to Status %d", state_name(state, id),
                                     noble_status(state, id)),
                    state_at(state, id));
    }
}

void noble_run_risk(Play *play, PieceId group, int lost)
{
    const State state = play_state(play);
    const PieceId id = group_noble(state, group);
    if (!id || lost == 0) {
        return;
    }
    const int die = play_roll_one(play);
    Event *event = play_piece_event(play, "noble_risk", id, "D-NOB-2", "%s is %s",
                                    state_name(state, id), die <= lost ? "hit" : "unhurt");
    event_dice(event, &die, 1);
    event_bool(event, "hit", die <= lost);
    if (lost == 1) {
        event_detail(event, "his group lost 1 man, so only a 1 hits him");
    } else {
        event_detail(event, "his group lost %d men, so 1-%d hits him", lost,
                     int_min(lost, DIE_FACES));
    }
    if (die <= lost) {
        take_hit(play, id);
    }
}

static PieceId nearest_refuge(State state, PieceId id)
{
    PieceId nearest = NO_PIECE;
    FOR_EACH_GROUP (group, state) {
        if (noble_check_joining(state, id, group, NULL) &&
            (!nearest || noble_distance(state, id, group) < noble_distance(state, id, nearest))) {
            nearest = group;
        }
    }
    return nearest;
}

void noble_flush_out(Play *play, PieceId group)
{
    const State state = play_state(play);
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (!is_noble(state, id) || !state_on_table(state, id) ||
            !group_is_enemy(state, id, group) ||
            !length_within(noble_distance(state, id, group),
                           inches(charts_of(state)->noble_caught_within))) {
            continue;
        }
        const PieceId refuge = nearest_refuge(state, id);
        if (!refuge) {
            slay(play, id, "D-CMD-5");
            continue;
        }
        Path path = path_from(state_at(state, id));
        noble_attach(play, id, refuge);
        path_add(&path, state_at(state, id));
        event_motion(play_piece_event(play, "noble_joined", id, "D-CMD-5",
                                      "%s runs for it, and joins %s", state_name(state, id),
                                      state_name(state, refuge)),
                     MOTION_MOVE, &path);
    }
}
