/* From dice to inches (D-MOV-3 to 5). Play and the odds use the same sum. */
#pragma once

#include "rules/dux/fray.h"

typedef struct {
    int dice;  /* before any are lost */
    int spent; /* on forming up or shooting */
    bool turns, passes_friends;
    const Feature *minor, *major; /* obstacles to cross, or NULL */
    bool rough;
    int shock;
} Gait;

int gait_dice(const Charts *charts, Gait gait);
/* Of going that far or farther. */
double gait_chance(const Charts *charts, Gait gait, double distance);
/* The most inches that are at least that likely. */
int gait_reach(const Charts *charts, Gait gait, double chance);

enum { MOST_INCHES = MOST_MOVE_DICE * DIE_FACES };

/* For each number of inches, the chance of that many or more. */
typedef struct {
    double at_least[MOST_INCHES + 2];
} GaitOdds;

/* For asking those two questions many times of one gait. */
void gait_odds(const Charts *charts, Gait gait, GaitOdds *odds);
double gait_odds_chance(const GaitOdds *odds, double distance);
int gait_odds_reach(const GaitOdds *odds, double chance);

typedef struct {
    char text[LINE_SIZE];
} GaitText;

/* "2D6 (turning at the end), less 2" for shock" */
GaitText gait_text(const Charts *charts, Gait gait);

/* Rolls, and gives the dice and their reasons to the event. Returns the distance. */
Length gait_roll(Play *play, Gait gait, Event *event);
/* Adds the chances of arriving and of falling short. */
void gait_preview(const Charts *charts, Gait gait, double distance, const char *arrives,
                  Preview *preview);
