#include "scenarios/the_pickup/sides.h"

#include <string.h>

#include "scenarios/the_pickup/pickup.h"

/* An order of the two warbands that does not depend on which side each has been given, so that a
 * game begun again with the sides exchanged comes to the same answer. 0 if nothing tells them
 * apart. */
static int compare_warbands(const Setup *setup)
{
    int order = strcmp(setup->sides[ATTACKER].force, setup->sides[DEFENDER].force);
    order = order ? order : strcmp(setup->sides[ATTACKER].summary, setup->sides[DEFENDER].summary);
    PieceId defender = 1;
    while (setup->pieces[defender].side != DEFENDER) {
        defender++;
    }
    return order ? order : strcmp(setup->pieces[1].name, setup->pieces[defender].name);
}

static void roll_off(Play *play, int rating)
{
    int dice[2];
    play_roll_off(play, dice);
    const int order = compare_warbands(play->setup);
    play->sides_reversed = order != 0 && (order < 0) == (dice[0] < dice[1]);
    Event *event = play_event(play, "sides_chosen", DEFENDER, "PU-2", "%s defend",
                              play->setup->sides[DEFENDER].force);
    event_dice(event, dice, 2);
    event_detail(event, "both are rated %d, and they rolled lower", rating);
}

void sides_settle(Play *play)
{
    const int attacker = codex_rating(play->setup, ATTACKER);
    const int defender = codex_rating(play->setup, DEFENDER);
    if (attacker == defender) {
        roll_off(play, defender);
        return;
    }
    play->sides_reversed = attacker < defender;
    event_detail(play_event(play, "sides_chosen", DEFENDER, "PU-2", "%s defend",
                            play->setup->sides[DEFENDER].force),
                 "the lower rating: %d against %d", defender, attacker);
}
