#include "ui/game/playback.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "match/witness.h"

enum { BEAT_TIME = 260, LONGEST_TIME = 1800, LONGEST_FOR_ONLOOKERS = 4000 };

/* The part of a beat that is given to a turn, if the move ends with one. */
static const double TURNING = 0.35;

static bool moves(const Beat *beat, PieceId piece)
{
    return piece && beat->motion == MOTION_MOVE &&
           (beat->actor == piece || beat->target == piece || piece_set_has(&beat->party, piece));
}

static void note_turn(Playback *playback, State after, const Token *before)
{
    if (state_info(after, before->piece)->kind != PIECE_VEHICLE ||
        !state_on_table(after, before->piece)) {
        return;
    }
    for (int i = playback->beat_count - 1; i >= 0; i--) {
        if (moves(&playback->beats[i], before->piece) &&
            playback->beats[i].actor == before->piece) {
            playback->beats[i].turn =
                angle_between(before->pose.heading, state_pose(after, before->piece).heading);
            return;
        }
    }
}

static void add_leaver(Playback *playback, Token token)
{
    for (const Beat *beat = playback->beats; beat < playback->beats + playback->beat_count;
         beat++) {
        if (moves(beat, token.carrier ? token.carrier : token.piece)) {
            token.pose.at =
                point_add(token.pose.at, point_sub(path_end(&beat->path), beat->path.points[0]));
        }
    }
    if (playback->leaver_count < PLAYBACK_MAX_BEATS) {
        playback->leavers[playback->leaver_count++] = token;
    }
}

/* The last thing that befell a piece after the action's dice, such as a wound; or failing that, the
 * last roll. What the next turn brings is other news. */
static void note_outcome(Playback *playback, const Match *match, int first_event,
                         const Scene *before, State after)
{
    const int count = match_event_count(match, VIEWER_PUBLIC);
    bool rolled = false, befallen = false;
    for (int i = first_event; i < count; i++) {
        const Event *event = match_event(match, VIEWER_PUBLIC, i);
        const Token *token = scene_find(before, event->target ? event->target : event->actor);
        if (text_equal(event->type, "turn_began")) {
            return;
        }
        rolled |= event->die_count > 0;
        const bool befalls = event->motion == MOTION_FLASH && !event->target;
        if (rolled && token &&
            (befalls || (!befallen && (event->die_count || event->motion == MOTION_FLASH)))) {
            befallen = befalls;
            TEXT_COPY(playback->outcome, event->text);
            const bool stays = state_on_table(after, token->piece);
            playback->outcome_at = stays ? state_at(after, token->piece) : token->pose.at;
        }
    }
}

static void note_fight(Playback *playback, const Setup *setup, const Event *event,
                       const Scene *before)
{
    const Token *victim = scene_find(before, witness_victim(setup, event));
    const Token *attacker = scene_find(before, event->actor);
    if (victim && attacker) {
        const Box box = box_including(box_around(victim->pose.at, 0), attacker->pose.at);
        playback->fight = playback->has_fight ? box_union(playback->fight, box) : box;
        playback->has_fight = true;
    }
}

void playback_begin(Playback *playback, const Match *match, int first_event, const Scene *before,
                    uint64_t now)
{
    const int count = match_event_count(match, VIEWER_PUBLIC);
    *playback = (Playback){.clock = now};
    for (int i = first_event; i < count && playback->beat_count < PLAYBACK_MAX_BEATS; i++) {
        const Event *event = match_event(match, VIEWER_PUBLIC, i);
        note_fight(playback, match_setup(match), event, before);
        if (event->motion != MOTION_NONE || event->die_count) {
            playback->beats[playback->beat_count++] =
                (Beat){count - 1 - i, event->motion, event->side, event->actor,
                       event->target, event->party,  event->path, 0};
        }
    }
    View view;
    match_view(match, VIEWER_PUBLIC, &view);
    note_outcome(playback, match, first_event, before, view_state(&view));
    const Piece *pieces = view.game.pieces;
    for (const Token *token = before->tokens; token < before->tokens + before->token_count;
         token++) {
        const Piece *piece = &pieces[token->piece];
        const Piece *mover = piece->presence == PRESENCE_CARRIED ? &pieces[piece->carrier] : piece;
        note_turn(playback, view_state(&view), token);
        if (mover->presence == PRESENCE_GONE) {
            add_leaver(playback, *token);
        }
    }
}

void playback_advance(Playback *playback, uint64_t now, Tempo tempo)
{
    if (isinf(tempo.speed)) {
        playback_skip(playback);
    } else if (playback_beat(playback)) {
        const double beat_time =
            fmin(BEAT_TIME, (tempo.for_onlookers ? LONGEST_FOR_ONLOOKERS : LONGEST_TIME) /
                                (double)playback->beat_count);
        playback->position += (double)(now - playback->clock) * tempo.speed / beat_time;
    }
    playback->clock = now;
}

void playback_skip(Playback *playback)
{
    playback->position = playback->beat_count;
}

const Beat *playback_beat(const Playback *playback)
{
    return playback->position < playback->beat_count ? &playback->beats[(int)playback->position]
                                                     : NULL;
}

double playback_progress(const Playback *playback)
{
    return playback->position - floor(playback->position);
}

static double eased(double fraction)
{
    return fraction * fraction * (3 - 2 * fraction);
}

/* From where the piece ends to where it is seen, and by how much it has yet to turn. */
static Pose lag_of(const Playback *playback, PieceId piece)
{
    Vec shift = {0};
    double turn = 0;
    for (int i = playback->beat_count - 1; i >= 0 && i + 1 > playback->position; i--) {
        const Beat *beat = &playback->beats[i];
        if (moves(beat, piece)) {
            const double progress = fmax(0, playback->position - i);
            const double travelling = beat->turn ? 1 - TURNING : 1;
            const double gone = eased(fmin(1, progress / travelling)) * path_length(&beat->path);
            shift =
                vec_add(shift, vec_sub(path_at(&beat->path, gone), vec_of(path_end(&beat->path))));
            turn -= beat->turn * (1 - eased(fmax(0, progress - travelling) / TURNING));
        }
    }
    return (Pose){.at = point_nearest(shift), .heading = (Angle)lround(turn)};
}

Pose playback_pose(const Playback *playback, const Scene *scene, const Token *token)
{
    Pose lag = lag_of(playback, token->carrier ? token->carrier : token->piece);
    if (token->carrier && point_equal(lag.at, (Point){0})) {
        lag.at = lag_of(playback, token->piece).at; /* on its way to the carrier */
    }
    const Token *carrier = scene_find(scene, token->carrier);
    const Point pivot = carrier ? carrier->pose.at : token->pose.at;
    const Point seat = point_nearest(angle_rotate(vec_from_to(pivot, token->pose.at), lag.heading));
    return (Pose){point_add(point_add(pivot, seat), lag.at), token->pose.level,
                  angle_normal(token->pose.heading + lag.heading)};
}

double playback_fade(const Playback *playback)
{
    return fmax(0, fmin(1, playback->position + 1 - playback->beat_count));
}

void playback_mark_outcome(const Playback *playback, Marks *marks)
{
    if (playback->outcome[0] && !playback_beat(playback)) {
        marks_label(marks, ROLE_MEASURE, playback->outcome_at, LENGTH_INCH, "%s",
                    playback->outcome);
    }
}
