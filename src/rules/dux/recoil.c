#include "rules/dux/recoil.h"

#include "base/text.h"
#include "rules/dux/gait.h"
#include "rules/dux/track.h"

Vec recoil_foes_centre(State state, PieceId group)
{
    const PieceSet *foes = &company_of(state, group)->foes;
    Vec sum = {0};
    FOR_EACH_PIECE (foe, foes) {
        sum = vec_add(sum, vec_of(state_at(state, foe)));
    }
    return vec_scale(sum, 1.0 / int_max(1, piece_set_count(foes)));
}

Vec recoil_direction(State state, PieceId group, Vec from)
{
    const Block block = group_block(state, group);
    const Vec away = vec_sub(block.centre, from);
    const Vec back = vec_scale(block.ahead, -1);
    /* Rounding must not skew it into the neighbour that it would have slid past. */
    const bool straight =
        fabs(vec_cross(away, back)) < BLOCK_SLACK && vec_dot(away, back) > -BLOCK_SLACK;
    return straight ? back : vec_unit(away);
}

static void burst_through(Play *play, const Track *track, PieceId group, double distance)
{
    const State state = play_state(play);
    const int shock = charts_of(state)->burst_through_shock;
    for (const Hindrance *one = track->hindrances; one < track->hindrances + track->count; one++) {
        if (one->group && !one->hostile && track_reaches(one, distance) &&
            state_on_table(state, one->group)) {
            group_add_shock(play, one->group, shock);
            Event *event =
                play_piece_event(play, "burst_through", one->group, "D-SHK-6", "%s takes %d shock",
                                 state_name(state, one->group), shock);
            event_detail(event, "%s bursts through it", state_name(state, group));
            event_flash(event, state_at(state, one->group));
            casualty_review(play, one->group);
        }
    }
}

static void take_off(Play *play, PieceId group, const char *rule, const char *fate)
{
    play_piece_event(play, "group_gone", group, rule, "%s %s", state_name(play_state(play), group),
                     fate);
    casualty_remove(play, group);
}

/* Finishes an event that has the verb so far. */
static void go(Play *play, PieceId group, const Track *track, double distance, Event *event)
{
    const State state = play_state(play);
    const Pose end = track_pose(track, distance);
    Path path = path_from(track->start.at);
    path_add(&path, end.at);
    TEXT_APPEND(event->text, " %s", state_length(state, round(distance)).text);
    event_motion(event, MOTION_MOVE, &path);
    band_leave(play, group);
    play_pose(play, group, end);
    group_lose_touch(play, group);
    burst_through(play, track, group, distance);
}

static void arrive(Play *play, PieceId group, Point from)
{
    const State state = play_state(play);
    const Edge home = host_of(state.setup)->homes[state_side(state, group)];
    if (company_of(state, group)->broken &&
        track_touches_edge(&state.setup->table, group_block(state, group), home)) {
        take_off(play, group, "D-SHK-6", "flees the field");
    } else {
        casualty_after_move(play, group, from);
    }
}

static void survey(State state, PieceId group, Vec direction, Track *track)
{
    const Band alone = band_alone(group);
    track_survey(state, &alone, state_pose(state, group), direction, track);
}

/* Extended to clear friends and obstacles, and shortened if the limit leaves it on one. */
static double stop_within(const Track *track, double distance, double limit)
{
    return track_stop_before(track,
                             fmin(track_stop_beyond(track, distance), fmin(limit, track->to_edge)));
}

void recoil_away(Play *play, PieceId group, Recoil recoil)
{
    const State state = play_state(play);
    Track track;
    survey(state, group, recoil_direction(state, group, recoil.from), &track);
    const Hindrance *enemy = track_first_enemy(&track);
    const double limit =
        enemy ? fmax(0, enemy->span.enter - inches(charts_of(state)->stop_short)) : INFINITY;
    go(play, group, &track, stop_within(&track, recoil.distance, limit),
       play_piece_event(play, recoil.type, group, recoil.rule, "%s %s", state_name(state, group),
                        recoil.verb));
    arrive(play, group, track.start.at);
}

void recoil_if_shaken(Play *play, PieceId group, Vec from, Length pushed)
{
    const State state = play_state(play);
    if (!state_on_table(state, group)) {
        return;
    }
    const Length shaken =
        group_has_excess(state, group)
            ? inches(company_of(state, group)->shock * charts_of(state)->withdraw_per_shock)
            : 0;
    if (shaken > pushed) {
        recoil_away(
            play, group,
            (Recoil){from, shaken, "withdrew", "D-SHK-2", "has excess shock, and withdraws"});
    } else if (pushed) {
        recoil_away(play, group,
                    (Recoil){from, pushed, "pushed_back", "D-MEL-9", "is pushed back"});
    }
}

void recoil_flee(Play *play, PieceId group)
{
    const State state = play_state(play);
    Track track;
    survey(state, group, edge_outward(host_of(state.setup)->homes[state_side(state, group)]),
           &track);
    Event *event =
        play_piece_event(play, "fled", group, "D-SHK-3", "%s flees", state_name(state, group));
    const Length rolled = gait_roll(play, (Gait){.dice = charts_of(state)->flee_dice}, event);
    const double wanted = fmin(track_stop_beyond(&track, rolled), track.to_edge);
    const Hindrance *enemy = track_first_enemy(&track);
    if (enemy && length_within(enemy->span.enter, wanted)) {
        go(play, group, &track, enemy->span.enter, event);
        take_off(play, group, "D-SHK-5", "runs into the enemy, and is lost");
        return;
    }
    /* One that gets to the edge is gone, whatever stands there. */
    go(play, group, &track, wanted, event);
    arrive(play, group, track.start.at);
}
