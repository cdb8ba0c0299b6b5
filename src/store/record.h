/* A force's "record": the games that it has played, the oldest first. */
#pragma once

#include "core/force.h"

typedef enum { VERDICT_WON, VERDICT_DRAWN, VERDICT_LOST, VERDICT_COUNT } Verdict;
/* "won", "drawn", "lost". */
extern const char *const VERDICT_NAMES[VERDICT_COUNT];

typedef struct {
    char id[KEY_SIZE]; /* tells one side of one game from all others; empty if typed by hand */
    char date[KEY_SIZE];
    char scenario[NAME_SIZE];
    char against[NAME_SIZE];
    Verdict verdict;
    int relic_count;
    char relics[GUIDE_MAX_RELICS][NAME_SIZE];
} GameRecord;

/* A zeroed one is empty. */
typedef struct {
    int count;
    GameRecord *games;
} Record;

/* On failure `record` is empty. */
bool record_read(const Json *force, Record *record, Error *err);
void record_free(Record *record);
void record_add(cJSON *force, const GameRecord *game);
/* Whether a force, which need not be sound, has that game on its record. */
bool record_has(const cJSON *force, const char *id);

typedef struct {
    char text[LINE_SIZE * 2];
} RecordLine;

/* "3 games: 2 won, 1 lost. Relics: ..." Empty if it has played none. */
RecordLine record_summary(const Record *record);
/* "Won The Pickup against The Gutter Knives, and took ..." */
RecordLine record_game_summary(const GameRecord *game);
