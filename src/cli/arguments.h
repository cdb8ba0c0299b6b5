/* A command line, checked against what its command takes. Failures have the code ERR_USAGE. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef enum {
    FLAG_OUTPUT,
    FLAG_WIDTH,
    FLAG_THEME,
    FLAG_REGION,
    FLAG_WITHOUT,
    FLAG_PAPER,
    FLAG_MAPS,
    FLAG_GAMES,
    FLAG_BOTS,
    FLAG_JOBS,
    FLAG_GAME,
    FLAG_SWEEP,
    FLAG_REPORT,
    FLAG_JSON,
    FLAG_EVENTS,
    FLAG_STOP_AFTER,
    FLAG_SAVE_DIR,
    FLAG_DICE,
    FLAG_SAVE,
    FLAG_AS,
    FLAG_BOT,
    FLAG_ACTION,
    FLAG_WATCH,
    FLAG_PRESENT,
    FLAG_PROJECTOR,
    FLAG_QUICK,
    FLAG_SEED,
    FLAG_SET,
    FLAG_FORCE,
    FLAG_FORCES,
    FLAG_ARMY,
    FLAG_HELP,
    FLAG_COUNT
} Flag;

typedef struct {
    const char *name;
    const char *value; /* what help calls its value; NULL if it takes none */
    bool repeats;
} FlagForm;

extern const FlagForm FLAG_FORMS[FLAG_COUNT];

typedef struct {
    Flag flag;
    const char *value; /* never NULL */
} GivenFlag;

/* The strings are argv's. */
typedef struct {
    const char **operands;
    int operand_count;
    GivenFlag *flags; /* in the order given */
    int flag_count;
} Arguments;

/* A command takes --help, and the flags that it has a line of help for. */
typedef struct {
    const char *text[FLAG_COUNT];
} FlagHelp;

/* Call arguments_free whether or not this succeeds. */
bool arguments_parse(char *const *words, int count, const FlagHelp *taken, Arguments *arguments,
                     Error *err);
void arguments_free(Arguments *arguments);

/* NULL if the flag was not given. */
const char *arguments_value(const Arguments *arguments, Flag flag);
/* Fails with "FLAG why" if one of the flags was given. */
bool arguments_lack(const Arguments *arguments, const Flag *flags, int count, const char *why,
                    Error *err);
/* Leaves `out` as it was if the flag was not given. */
bool arguments_int(const Arguments *arguments, Flag flag, int low, int high, int *out, Error *err);
bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *err);
/* The index of `word`, a value of `flag`, among `names`. */
bool arguments_choice(Flag flag, const char *word, const char *const *names, int count, int *out,
                      Error *err);
/* The same for the flag's one value. Leaves `out` as it was if the flag was not given. */
bool arguments_named(const Arguments *arguments, Flag flag, const char *const *names, int count,
                     int *out, Error *err);
/* Takes the first item, less its spaces, off a list with commas, and leaves `*list` at the next,
 * or NULL after the last. */
void arguments_next_item(const char **list, char *item, size_t size);
