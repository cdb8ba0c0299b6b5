#include "rules/mordheim/trip.h"

#include "base/text.h"

enum { NOT_SURVEYED = -1 };

static const char *const WAY_WORDS[WAY_COUNT] = {[WAY_CLIMB] = "climb", [WAY_JUMP] = "jump"};

void trip_begin(Trip *trip, State state, Party party, Footing footing, double budget)
{
    /* Field by field, as the Ground is too large to clear for every preview. */
    trip->state = state;
    trip->party = party;
    trip->footing = footing;
    trip->way = WAY_ANY;
    trip->budget = budget;
    trip->climb_budget = budget;
    trip->surveyed = NOT_SURVEYED;
}

const Ground *trip_ground(Trip *trip, Length level)
{
    if (trip->surveyed != level) {
        footing_survey(trip->state, trip->party, trip->footing, level, &trip->ground);
        trip->surveyed = level;
    }
    return &trip->ground;
}

Way way_of(const Action *action)
{
    for (Way way = WAY_CLIMB; way < WAY_COUNT; way++) {
        if (action_has_word(action, WAY_WORDS[way])) {
            return way;
        }
    }
    return WAY_ANY;
}

void way_write(Way way, Action *action)
{
    if (way != WAY_ANY && way_of(action) == WAY_ANY) {
        action_add_word(action, WAY_WORDS[way]);
    }
}

bool way_check_words(const Action *action, const char *usage, Error *err)
{
    const Way way = way_of(action);
    const Action rest = way == WAY_ANY ? *action : action_without_word(action, WAY_WORDS[way]);
    return rest.word_count == 0 ||
           fail(err, ERR_SYNTAX, "\"%s\" is not a piece. Write it as: %s", rest.words[0], usage);
}
