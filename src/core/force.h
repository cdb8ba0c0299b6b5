/* What force files have in common under any rules, and what a system adds so that its forces can be
 * built in the window and carried from game to game. */
#pragma once

#include "core/form.h"
#include "core/game.h"
#include "core/guide.h"
#include "core/setup.h"

/* For the lists of keys that a system's readers allow: at the top, and in any entry. */
#define FORCE_KEYS "format", "version", "system", "name", "notes", "record"
#define FORCE_ENTRY_KEYS "picture", "base", "notes"

enum { FORCE_MAX_NOTES = 400, FORCE_MAX_GAMES = 1000, RECKONING_MAX_BREACHES = 24 };

/* The bases that an entry may ask for. It keeps the usual one's shape. */
typedef struct {
    Footprint usual;
    Length least, most; /* of a diameter, or of either side */
} BaseRange;

/* Reads the FORCE_ENTRY_KEYS into `info`. */
bool force_read_entry(Setup *setup, const Json *entry, BaseRange bases, PieceInfo *info,
                      Error *err);
/* The rows that change them. */
void force_entry_rows(Form *form, const cJSON *entry, BaseRange bases);
/* Checks an optional "notes". */
bool force_check_notes(const Json *owner, Error *err);
/* A row for each of them, and one to add another. */
void force_note_rows(Form *form, const cJSON *owner);

typedef struct {
    const char *key;   /* for programs: "warriors", "break_point" */
    const char *label; /* "Gold crowns" */
    int value;
    int limit; /* shown as "of 500"; 0 for none */
} Total;

/* A force held against its list. One with breaches can still be played. */
typedef struct {
    int total_count;
    Total totals[6];
    int breach_count; /* may be more than are kept */
    Error breaches[RECKONING_MAX_BREACHES];
} Reckoning;

void reckoning_total(Reckoning *reckoning, Total total);
void reckoning_breach(Reckoning *reckoning, const char *rule, const char *format, ...)
    PRINTF_LIKE(3, 4);

struct Mustering {
    /* A list of the least force of each kind, to build on, each named for its kind. They lack only
     * "format", "version" and "system". `setup` has no forces; `own_lists` holds the player's
     * imported army lists for this system. */
    cJSON *(*starters)(const Setup *setup, const cJSON *own_lists);
    /* Lays out the editor for `force`, which is the first side of `setup`. The name, the force's
     * notes and its record are the caller's. */
    void (*compose)(Form *form, const Setup *setup, const cJSON *force);
    /* Adds to a zeroed `reckoning`. */
    void (*reckon)(const Setup *setup, Side side, Reckoning *reckoning);
    /* Optional: checks an army-list file, and says in `summary` what it holds. */
    bool (*check_list)(const Json *list, char *summary, size_t size, Error *err);
    /* Optional: takes a side through what follows a finished game, and changes `force`, which is a
     * copy of the one that it played with. It returns early at a question with no answer yet. */
    void (*aftermath)(Guide *guide, State end, Side side, cJSON *force);
};
