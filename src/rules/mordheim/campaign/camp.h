/* A warband between games: its force file, as the aftermath changes it. */
#pragma once

#include "base/text.h"
#include "core/force.h"
#include "rules/mordheim/battle.h"
#include "rules/mordheim/recruit.h"

/* A hero or a group. */
typedef struct {
    cJSON *json; /* its entry; NULL once nobody is left */
    Sheet sheet; /* kept in step with it */
    int size;
    PieceId piece; /* of the first, in the game; NO_PIECE if they missed it */
    bool all_fell; /* so the report has not counted them as survivors */
    int hard_won;  /* experience from the injury chart */
    int advances;  /* still to be rolled */
} Veteran;

typedef struct {
    Guide *guide;
    State end;
    Side side;
    const Codex *codex;
    cJSON *force;
    int count;
    /* Those who are gone keep their places, and each promotion takes another. */
    Veteran veterans[2 * WARBAND_MAX_WARRIORS];
} Camp;

/* Those who are left, and any who join on the way. */
#define FOR_EACH_VETERAN(veteran, camp)                          \
    for (Veteran * (veteran) = camp_next(camp, NULL); (veteran); \
         (veteran) = camp_next(camp, veteran))

/* For free(). */
Camp *camp_new(Guide *guide, State end, Side side, cJSON *force);
Veteran *camp_next(Camp *camp, const Veteran *after);
/* Adds an entry after the heroes, and takes it over. */
Veteran *camp_add_hero(Camp *camp, cJSON *entry, const WarriorType *type, PieceId piece);
/* Makes one of a group a hero, with all that he has. */
Veteran *camp_promote(Camp *camp, Veteran *group, int member, Rank rank);
void camp_remove(Camp *camp, Veteran *veteran, int member);
/* Adds to a list of free text, such as "notes". False if it holds `most` already. */
bool camp_jot(cJSON *owner, const char *key, int most, const char *text);

const char *veteran_member_name(const Veteran *veteran, int member);
/* As json_put, which must leave the entry sound. */
void veteran_put(const Camp *camp, Veteran *veteran, const char *key, cJSON *value);
/* Whether the list `key` can take `value`; and the same, but adding it if so. */
bool veteran_could_add(const Camp *camp, const Veteran *veteran, const char *key,
                       const char *value);
bool veteran_add(const Camp *camp, Veteran *veteran, const char *key, const char *value);
void veteran_miss_games(const Camp *camp, Veteran *veteran, int more);

/* The stages that have files of their own. Those that ask are false if they must wait. */
bool casualties_roll(Camp *camp);
void succession_settle(Camp *camp, const WarriorType *former);
bool training_roll(Camp *camp);
