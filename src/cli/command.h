/* The commands, one file each, and what those that start a game share. */
#pragma once

#include <stdio.h>

#include "cli/arguments.h"
#include "match/batch.h"

typedef struct {
    const char *name;
    const char *usage;   /* after the name */
    const char *summary; /* one line */
    const char *details; /* for its --help; may be NULL */
    int fewest_operands, most_operands;
    FlagHelp flags;
    /* A failure with an empty message is one that the command has reported itself. */
    bool (*run)(const Library *library, const Arguments *arguments, Error *err);
} Command;

extern const Command COMMAND_PLAY;
extern const Command COMMAND_REPLAY;
extern const Command COMMAND_EDIT;
extern const Command COMMAND_LIST;
extern const Command COMMAND_CHECK;
extern const Command COMMAND_IMPORT;
extern const Command COMMAND_RENDER;
extern const Command COMMAND_HANDOUT;
extern const Command COMMAND_ROSTER;
extern const Command COMMAND_REPORT;
extern const Command COMMAND_GENERATE;
extern const Command COMMAND_REFEREE;
extern const Command COMMAND_SIMULATE;
extern const Command COMMAND_RULES;

/* The flags of every command that starts a game, but for --seed, whose default varies. */
#define GAME_FLAGS [FLAG_QUICK] = "do the set-up with the default answers", RECIPE_FLAGS
#define RECIPE_FLAGS                                                      \
    [FLAG_SET] = "change one of the scenario's options; may be repeated", \
    [FLAG_FORCE] = "give a side a force, by file or id; may be repeated"

#define ROOM_FLAGS                                                    \
    [FLAG_PRESENT] = "begin in presentation mode", [FLAG_PROJECTOR] = \
                                                       "open the projector's window too"

typedef struct {
    Match *match; /* for the caller to free */
    bool from_save;
} OpenedGame;

/* Opens the first operand with --set and --force. A new game takes `usual_seed` unless --seed is
 * given; a save keeps its dice unless it is. */
bool command_open_game(const Library *library, const Arguments *arguments, uint64_t usual_seed,
                       OpenedGame *game, Error *err);
/* Splits a flag's KEY=VALUE. */
bool command_split_setting(const GivenFlag *given, char key[NAME_SIZE], const char **value,
                           Error *err);
/* Does the set-up if --quick is given. */
bool command_quick_start(const Arguments *arguments, Match *match, Error *err);
/* Opens the game, and reads --bots, --seed and --quick into a batch that starts from it. */
bool command_open_batch(const Library *library, const Arguments *arguments, OpenedGame *game,
                        Batch *batch, Error *err);
/* Leaves `viewer` as it was unless --as is given. */
bool command_viewer(const Arguments *arguments, const Setup *setup, Viewer *viewer, Error *err);

/* Writes `json` on one line, and deletes it. */
void command_print_json(FILE *out, cJSON *json);
/* Writes the message to standard error. */
void command_print_error(const Error *err);
