#include "cli/arguments.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { FLAG_NAME_SIZE = 64 };

const FlagForm FLAG_FORMS[FLAG_COUNT] = {
    [FLAG_OUTPUT] = {.name = "-o", .value = "OUT"},
    [FLAG_WIDTH] = {.name = "--width", .value = "PX"},
    [FLAG_THEME] = {.name = "--theme", .value = "THEME"},
    [FLAG_REGION] = {.name = "--region", .value = "X,Y,X,Y"},
    [FLAG_WITHOUT] = {.name = "--without", .value = "PART,..."},
    [FLAG_PAPER] = {.name = "--paper", .value = "a4|letter"},
    [FLAG_MAPS] = {.name = "--maps", .value = "DIR"},
    [FLAG_GAMES] = {.name = "--games", .value = "N"},
    [FLAG_BOTS] = {.name = "--bots", .value = "A,B"},
    [FLAG_JOBS] = {.name = "--jobs", .value = "N"},
    [FLAG_GAME] = {.name = "--game", .value = "N"},
    [FLAG_SWEEP] = {.name = "--sweep", .value = "OPTION=A,B,C"},
    [FLAG_REPORT] = {.name = "--report", .value = "OUT.html"},
    [FLAG_ACTION] = {.name = "--action"},
    [FLAG_WATCH] = {.name = "--watch"},
    [FLAG_PRESENT] = {.name = "--present"},
    [FLAG_PROJECTOR] = {.name = "--projector"},
    [FLAG_JSON] = {.name = "--json"},
    [FLAG_EVENTS] = {.name = "--events", .value = "FILE"},
    [FLAG_STOP_AFTER] = {.name = "--stop-after", .value = "ACTIONS"},
    [FLAG_SAVE_DIR] = {.name = "--save-dir", .value = "DIR"},
    [FLAG_DICE] = {.name = "--dice", .value = "3,5,..."},
    [FLAG_SAVE] = {.name = "--save", .value = "FILE"},
    [FLAG_AS] = {.name = "--as", .value = "SIDE|public|all"},
    [FLAG_BOT] = {.name = "--bot", .value = "SIDE", .repeats = true},
    [FLAG_QUICK] = {.name = "--quick"},
    [FLAG_SEED] = {.name = "--seed", .value = "N"},
    [FLAG_SET] = {.name = "--set", .value = "OPTION=VALUE", .repeats = true},
    [FLAG_FORCE] = {.name = "--force", .value = "SIDE=FILE", .repeats = true},
    [FLAG_FORCES] = {"--forces", NULL, false},
    [FLAG_ARMY] = {.name = "--army", .value = "NAME"},
    [FLAG_HELP] = {.name = "--help", .repeats = true},
};

static bool find_flag(const char *name, const FlagHelp *taken, Flag *found, Error *err)
{
    const char *names[FLAG_COUNT];
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        names[flag] = taken->text[flag] || flag == FLAG_HELP ? FLAG_FORMS[flag].name : NULL;
        if (names[flag] && text_equal(text_equal(name, "-h") ? "--help" : name, names[flag])) {
            *found = flag;
            return true;
        }
    }
    char message[ERROR_MESSAGE_SIZE];
    TEXT_FORMAT(message, "This command has no flag %s.", name);
    text_suggest(message, sizeof message, name, names, FLAG_COUNT);
    return fail(err, ERR_USAGE, "%s", message);
}

/* Reads `--flag`, `--flag=VALUE` or `--flag VALUE`. Returns how many words that took, or 0. */
static int read_flag(const char *word, const char *next, const FlagHelp *taken,
                     Arguments *arguments, Error *err)
{
    const char *equals = strchr(word, '=');
    char name[FLAG_NAME_SIZE];
    TEXT_FORMAT(name, "%.*s", (int)strcspn(word, "="), word);
    Flag flag = FLAG_HELP;
    if (!find_flag(name, taken, &flag, err)) {
        return 0;
    }
    const FlagForm *form = &FLAG_FORMS[flag];
    const char *value = equals ? equals + 1 : next && strncmp(next, "--", 2) != 0 ? next : "";
    if (!form->repeats && arguments_value(arguments, flag)) {
        error_set(err, ERR_USAGE, "", "%s is given twice.", name);
    } else if (form->value && !value[0]) {
        error_set(err, ERR_USAGE, "", "%s needs a value: %s %s", name, name, form->value);
    } else if (!form->value && equals) {
        error_set(err, ERR_USAGE, "", "%s takes no value.", name);
    } else {
        arguments->flags[arguments->flag_count++] = (GivenFlag){flag, form->value ? value : ""};
        return form->value && !equals ? 2 : 1;
    }
    return 0;
}

bool arguments_parse(char *const *words, int count, const FlagHelp *taken, Arguments *arguments,
                     Error *err)
{
    *arguments = (Arguments){.operands = memory_zeroed((size_t)count, sizeof(const char *)),
                             .flags = memory_zeroed((size_t)count, sizeof(GivenFlag))};
    bool flags_ended = false;
    for (int i = 0; i < count;) {
        int used = 1;
        if (flags_ended || words[i][0] != '-' || !words[i][1]) {
            arguments->operands[arguments->operand_count++] = words[i];
        } else if (text_equal(words[i], "--")) {
            flags_ended = true;
        } else {
            used = read_flag(words[i], i + 1 < count ? words[i + 1] : NULL, taken, arguments, err);
        }
        if (used == 0) {
            return false;
        }
        i += used;
    }
    return true;
}

void arguments_free(Arguments *arguments)
{
    free(arguments->operands);
    free(arguments->flags);
}

const char *arguments_value(const Arguments *arguments, Flag flag)
{
    for (int i = 0; i < arguments->flag_count; i++) {
        if (arguments->flags[i].flag == flag) {
            return arguments->flags[i].value;
        }
    }
    return NULL;
}

static bool read_number(const Arguments *arguments, Flag flag, uint64_t low, uint64_t high,
                        uint64_t *out, Error *err)
{
    const char *value = arguments_value(arguments, flag);
    return !value || (text_to_number(value, high, out) && *out >= low) ||
           fail(err, ERR_USAGE,
                "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\".",
                FLAG_FORMS[flag].name, low, high, value);
}

bool arguments_int(const Arguments *arguments, Flag flag, int low, int high, int *out, Error *err)
{
    uint64_t number = 0;
    if (!read_number(arguments, flag, (uint64_t)low, (uint64_t)high, &number, err)) {
        return false;
    }
    *out = arguments_value(arguments, flag) ? (int)number : *out;
    return true;
}

bool arguments_seed(const Arguments *arguments, uint64_t *seed, Error *err)
{
    return read_number(arguments, FLAG_SEED, 0, UINT64_MAX, seed, err);
}

bool arguments_choice(Flag flag, const char *word, const char *const *names, int count, int *out,
                      Error *err)
{
    *out = text_find_name(word, names, count);
    if (*out >= 0) {
        return true;
    }
    char message[ERROR_MESSAGE_SIZE];
    TEXT_FORMAT(message, "%s does not take \"%s\".", FLAG_FORMS[flag].name, word);
    text_suggest(message, sizeof message, word, names, count);
    return fail(err, ERR_USAGE, "%s", message);
}

bool arguments_named(const Arguments *arguments, Flag flag, const char *const *names, int count,
                     int *out, Error *err)
{
    const char *word = arguments_value(arguments, flag);
    return !word || arguments_choice(flag, word, names, count, out, err);
}

void arguments_next_item(const char **list, char *item, size_t size)
{
    const char *start = *list + strspn(*list, " ");
    const char *comma = strchr(start, ',');
    int length = (int)strcspn(start, ",");
    while (length > 0 && start[length - 1] == ' ') {
        length--;
    }
    text_format(item, size, "%.*s", length, start);
    *list = comma ? comma + 1 : NULL;
}

bool arguments_lack(const Arguments *arguments, const Flag *flags, int count, const char *why,
                    Error *err)
{
    for (int i = 0; i < count; i++) {
        if (arguments_value(arguments, flags[i])) {
            return fail(err, ERR_USAGE, "%s %s", FLAG_FORMS[flags[i]].name, why);
        }
    }
    return true;
}
