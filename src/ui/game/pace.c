#include "ui/game/pace.h"

/* In milliseconds at the usual speed. An outcome has words to be read. */
enum { REST_AFTER_MOVE = 150, REST_AFTER_OUTCOME = 1100 };

/* Another's moves are not expected, as one's own are, so they need longer. */
static const double ONLOOKER = 0.6;

static const struct {
    const char *label;
    double factor;
} SPEEDS[SPEED_COUNT] = {[SPEED_USUAL] = {"1×", 1},
                         [SPEED_FAST] = {"2×", 2},
                         [SPEED_FASTEST] = {"8×", 8},
                         [SPEED_SLOW] = {"½×", 0.5}};

const char *pace_label(const Pace *pace)
{
    return SPEEDS[pace->speed].label;
}

double pace_speed(const Pace *pace)
{
    return ONLOOKER * SPEEDS[pace->speed].factor;
}

bool pace_allows_next(Pace *pace, const Playback *playback, uint64_t now)
{
    if (playback_beat(playback)) {
        pace->moved_at = now;
        return false;
    }
    const double rest = playback->outcome[0]   ? REST_AFTER_OUTCOME
                        : playback->beat_count ? REST_AFTER_MOVE
                                               : 0;
    return !pace->paused && (double)(now - pace->moved_at) * SPEEDS[pace->speed].factor >= rest;
}
