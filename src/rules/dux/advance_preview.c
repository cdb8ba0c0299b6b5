/* What a move looks like before it is rolled for. */
#include "base/text.h"
#include "rules/dux/advance.h"
#include "rules/dux/clash.h"
#include "rules/dux/hooks.h"
#include "rules/dux/onset.h"
#include "rules/dux/orders.h"

enum { HANDLE_REACH = 3 * LENGTH_INCH };

bool advance_explain_end(State state, const March *march, Error *why)
{
    const char *met = state_name(state, march->met);
    switch (march->end) {
    case MARCH_TO_EDGE:
        return !refuse(why, "D-MOV-5", "It stops at the table's edge.");
    case MARCH_INTO_ZONE:
        return !refuse(why, "D-MOV-7", "It must halt in front of %s, unless it charges that group.",
                       met);
    case MARCH_NEAR_ENEMY:
        return !march_check_charging(state, &march->band, why);
    case MARCH_WITHOUT_ROOM:
        return !refuse(why, "D-MOV-5", "There is no room to stand against %s.", met);
    default:
        break;
    }
    return march->end == MARCH_TO_SPOT &&
           march_stop(march, INFINITY) < march->length - BLOCK_SLACK &&
           !refuse(why, "D-MOV-5", "It cannot end on a friend or astride an obstacle.");
}

/* The dice of the first round come from the rules themselves, played on a copy of the game. */
static void describe_melee(State state, const March *march, Preview *preview)
{
    static const char *const ASPECTS[] = {"Then", "In the flank:", "In the rear:"};
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    if (march->band.count == 1) {
        band_leave(&trial, march->band.members[0]);
    }
    band_put(&trial, &march->band, march->contact);
    const Aspect aspect =
        onset_engage(&trial, &march->band, band_pose(state, &march->band), &march->struck);
    if (!band_locked(play_state(&trial), &march->band)) {
        TEXT_APPEND(preview->detail, " A broken group that is caught is lost.");
        return;
    }
    TEXT_APPEND(preview->detail, " %s ", ASPECTS[aspect]);
    clash_describe(play_state(&trial), &march->band, preview->detail, sizeof preview->detail);
    TEXT_APPEND(preview->detail, ".");
}

/* D-MOV-5 takes its toll for all of the line, which surprises a player whose roll ends sooner. */
static void describe_hindrances(State state, const March *march, Preview *preview)
{
    const Gait *gait = &march->gait;
    const Track *track = &march->track;
    const PieceId charged = march->end == MARCH_INTO_CONTACT ? march->met : NO_PIECE;
    const Feature *labelled = NULL;
    if (gait->minor || gait->major || gait->rough || gait->passes_friends) {
        TEXT_APPEND(preview->detail, " That holds even if it stops sooner (D-MOV-5).");
    }
    for (const Hindrance *one = track->hindrances; one < track->hindrances + track->count; one++) {
        if (one->obstacle == labelled ||
            !march_crosses(state, track, one, march->length, charged)) {
            continue;
        }
        labelled = one->obstacle;
        const double middle = (one->span.enter + one->span.leave) / 2;
        const double clear = track_stop_beyond(track, middle);
        marks_label(&preview->marks, ROLE_WARNING, track_pose(track, middle).at, LENGTH_INCH,
                    "%s to clear the %s", state_length(state, round(clear)).text,
                    TERRAIN_KIND_NAMES[one->obstacle->kind]);
    }
}

void advance_preview(State state, const March *march, Preview *preview)
{
    const Band *band = &march->band;
    const bool strikes = march->end == MARCH_INTO_CONTACT;
    const bool leaves = march->end == MARCH_OFF_TABLE;
    const double stop = strikes || leaves ? march->length : march_stop(march, INFINITY);
    const Pose end = strikes ? march->contact : march_final_pose(state, march, stop);
    const Role role = strikes ? ROLE_ATTACK : ROLE_LEGAL;
    const LengthLabel distance = state_length(state, round(stop));
    const Block start = band_block(state, band, march->track.start);
    const Vec way = vec_scale(march->track.direction, stop);
    const Shape lane =
        block_shape((Block){vec_add(start.centre, vec_scale(way, 0.5)),
                            march->track.direction,
                            {block_extent(start, vec_right(march->track.direction)), stop / 2}});
    marks_polygon(&preview->marks, role, lane.points, lane.count);
    band_mark_ghosts(state, band, end, role, &preview->marks);
    marks_label(&preview->marks, role, track_pose(&march->track, stop / 2).at, 0, "%s%s",
                strikes ? "Charge " : "", distance.text);
    gait_preview(charts_of(state), march->gait, stop,
                 strikes  ? "charges home"
                 : leaves ? "gets away"
                          : "arrives",
                 preview);
    TEXT_FORMAT(preview->summary, "%s %s %s", band_name(state, band).text,
                strikes  ? "charges"
                : leaves ? "leaves"
                         : "moves",
                strikes  ? state_name(state, march->met)
                : leaves ? "the table"
                         : distance.text);
    describe_hindrances(state, march, preview);
    if (strikes) {
        describe_melee(state, march, preview);
    } else if (!leaves && !band_closed(state, band) && !band_locked(state, band)) {
        preview->handle = (Handle){HANDLE_REACH, end};
        TEXT_APPEND(preview->detail, "%s",
                    march->turns_at_end ? "" : " The handle turns it at the end, for one die.");
    }
    orders_warn(state, band, preview);
    dux_foresee(state, band, end, leaves, preview);
}
