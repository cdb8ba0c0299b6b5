#include <SDL_messagebox.h>

#include "base/platform.h"
#include "base/text.h"
#include "cli/command.h"

enum { EXIT_DONE, EXIT_BAD_INPUT, EXIT_BAD_USAGE };

static const Command *const COMMANDS[] = {
    &COMMAND_PLAY,   &COMMAND_REPLAY,   &COMMAND_EDIT,     &COMMAND_LIST,    &COMMAND_CHECK,
    &COMMAND_IMPORT, &COMMAND_GENERATE, &COMMAND_RENDER,   &COMMAND_HANDOUT, &COMMAND_ROSTER,
    &COMMAND_REPORT, &COMMAND_REFEREE,  &COMMAND_SIMULATE, &COMMAND_RULES};

static void print_help(void)
{
    puts("Sandtable is a tabletop for miniature wargames.\n\n"
         "Usage: sandtable [COMMAND] [ARGUMENT...]\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("  %s%s%s\n      %s\n", COMMANDS[i]->name, COMMANDS[i]->usage[0] ? " " : "",
               COMMANDS[i]->usage, COMMANDS[i]->summary);
    }
    puts("\nWith no command, it plays. GAME is a scenario id, a scenario file or a save.\n"
         "`sandtable COMMAND --help` lists a command's flags; `sandtable --version` gives the "
         "version.\n"
         "Exit status: 0 done, 1 bad input, 2 bad usage.");
}

static void print_command_help(const Command *command)
{
    printf("Usage: sandtable %s%s%s\n\n%s\n", command->name, command->usage[0] ? " " : "",
           command->usage, command->summary);
    if (command->details) {
        puts(command->details);
    }
    const char *gap = "\n";
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        const FlagForm *form = &FLAG_FORMS[flag];
        if (command->flags.text[flag]) {
            char shown[NAME_SIZE];
            TEXT_FORMAT(shown, "%s %s", form->name, form->value ? form->value : "");
            printf("%s  %-22s %s\n", gap, shown, command->flags.text[flag]);
            gap = "";
        }
    }
}

/* NULL for a word that is no command. */
static const Command *command_named(const char *word)
{
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (text_equal(word, COMMANDS[i]->name)) {
            return COMMANDS[i];
        }
    }
    return NULL;
}

/* A first word that is no command is a GAME to play, unless it names nothing at all. */
static bool check_first_word(const Library *library, const char *word, Error *err)
{
    FilePath path;
    Error not_game;
    if (word[0] == '-' || library_game_path(library, word, &path, &not_game)) {
        return true;
    }
    const char *names[COUNT_OF(COMMANDS)];
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        names[i] = COMMANDS[i]->name;
    }
    const char *nearest = text_nearest_name(word, names, COUNT_OF(names));
    if (nearest) {
        return fail(err, ERR_USAGE, "There is no command \"%s\". Did you mean \"%s\"?", word,
                    nearest);
    }
    return fail(err, ERR_USAGE, "There is no such command. %s", not_game.message);
}

static bool check_operands(const Command *command, const Arguments *arguments, Error *err)
{
    if (arguments->operand_count > command->most_operands) {
        return fail(err, ERR_USAGE, "\"%s\" is one argument too many.",
                    arguments->operands[command->most_operands]);
    }
    return arguments->operand_count >= command->fewest_operands ||
           fail(err, ERR_USAGE, "An argument is missing: sandtable %s %s", command->name,
                command->usage);
}

static bool run_command(const Library *library, const Command *command, char *const *words,
                        int count, Error *err)
{
    Arguments arguments;
    bool done = arguments_parse(words, count, &command->flags, &arguments, err);
    if (done && arguments_value(&arguments, FLAG_HELP)) {
        print_command_help(command);
    } else if (done) {
        done = check_operands(command, &arguments, err) && command->run(library, &arguments, err);
    }
    arguments_free(&arguments);
    return done;
}

static bool run(char *const *words, int count, const Command *named, Error *err)
{
    const char *first = count > 0 ? words[0] : "-";
    if (text_equal(first, "--help") || text_equal(first, "-h")) {
        print_help();
        return true;
    }
    if (text_equal(first, "--version")) {
        puts("sandtable " SANDTABLE_VERSION);
        return true;
    }
    Library library;
    if (!library_find(&library, err)) {
        return false;
    }
    if (named) {
        return run_command(&library, named, words + 1, count - 1, err);
    }
    return check_first_word(&library, first, err) &&
           run_command(&library, &COMMAND_PLAY, words, count, err);
}

/* A program that Windows starts by a double-click has nowhere to print. */
static void report(const Error *err)
{
    if (SANDTABLE_HAS_TERMINAL) {
        command_print_error(err);
    } else {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Sandtable cannot start", err->message,
                                 NULL);
    }
}

static int run_and_report(int argc, char **argv)
{
    const Command *named = argc > 1 ? command_named(argv[1]) : NULL;
    Error err = {0};
    if (run(argv + 1, argc - 1, named, &err) &&
        ((fflush(stdout) == 0 && !ferror(stdout)) ||
         fail(&err, ERR_IO, "Cannot write to standard output."))) {
        return EXIT_DONE;
    }
    if (err.message[0]) {
        report(&err);
    }
    if (err.code != ERR_USAGE) {
        return EXIT_BAD_INPUT;
    }
    fprintf(stderr, "Try `sandtable %s%s--help`.\n", named ? named->name : "", named ? " " : "");
    return EXIT_BAD_USAGE;
}

int main(int argc, char **argv)
{
    return platform_run(run_and_report, argc, argv);
}
