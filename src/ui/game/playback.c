#include "ui/game/playback.h"

enum { BEAT_TIME = 260, LONGEST_TIME = 1800 };

void playback_begin(Playback *playback, const Match *match, int first_event, const Scene *before,
                    uint64_t now)
{
    const int count = match_event_count(match, VIEWER_PUBLIC);
    *playback = (Playback){.start = now};
    for (int i = first_event; i < count && playback->beat_count < PLAYBACK_MAX_BEATS; i++) {
        const Event *event = match_event(match, VIEWER_PUBLIC, i);
        if (event->motion != MOTION_NONE || event->die_count) {
            playback->beats[playback->beat_count++] =
                (Beat){count - 1 - i, event->motion, event->side,
                       event->actor,  event->target, event->path};
        }
    }
    View view;
    match_view(match, VIEWER_PUBLIC, &view);
    for (int i = 0; i < before->token_count && playback->leaver_count < PLAYBACK_MAX_BEATS; i++) {
        if (view.game.pieces[before->tokens[i].piece].presence == PRESENCE_GONE) {
            playback->leavers[playback->leaver_count++] = before->tokens[i];
        }
    }
}

void playback_advance(Playback *playback, uint64_t now)
{
    if (playback_beat(playback)) {
        const double beat_time = fmin(BEAT_TIME, (double)LONGEST_TIME / playback->beat_count);
        playback->position = (double)(now - playback->start) / beat_time;
    }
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

Point playback_shift(const Playback *playback, PieceId piece)
{
    Vec shift = {0};
    for (int i = playback->beat_count - 1; i >= 0 && i + 1 > playback->position; i--) {
        const Beat *beat = &playback->beats[i];
        if (beat->motion == MOTION_MOVE && (beat->actor == piece || beat->target == piece)) {
            const double gone = eased(fmax(0, playback->position - i)) * path_length(&beat->path);
            shift =
                vec_add(shift, vec_sub(path_at(&beat->path, gone), vec_of(path_end(&beat->path))));
        }
    }
    return point_nearest(shift);
}

double playback_fade(const Playback *playback)
{
    return fmax(0, fmin(1, playback->position + 1 - playback->beat_count));
}
