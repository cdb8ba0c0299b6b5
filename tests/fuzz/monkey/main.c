#include <limits.h>
#include <signal.h>
#include <stdlib.h>

#include "arena.h"
#include "base/text.h"
#include "cage.h"
#include "taps.h"

enum { EXIT_USAGE = 2, EXIT_SKIPPED = 77 };
/* It must make that many changes in each full thousand events. */
enum { LEAST_WORK = 5 };

void require(bool ok, const Error *err)
{
    if (!ok) {
        fprintf(stderr, "%s\n", err->message);
        abort();
    }
}

void narrate(const Monkey *monkey, const char *format, ...)
{
    if (monkey->verbose) {
        va_list arguments;
        va_start(arguments, format);
        printf("%ld ", monkey->events);
        vprintf(format, arguments);
        putchar('\n');
        va_end(arguments);
    }
}

/* An abort has the sanitizer print where the program was stuck. */
static void give_up(int signal_number)
{
    (void)signal_number;
    abort();
}

static void report(const Arena *arena, const Monkey *monkey)
{
    printf("%ld events in %ld visits: %ld actions, %ld turns, %ld games finished, %ld table edits, "
           "%ld force edits, %ld exports, %ld playtests\nEvents by screen:",
           monkey->events, arena->visits, taps.actions, arena->turns, arena->games_finished,
           taps.table_edits, taps.force_edits, taps.exports, taps.playtests);
    for (const ScreenCount *screen = monkey->screens; screen->name; screen++) {
        printf("%s %s %ld", screen == monkey->screens ? "" : ",", screen->name, screen->events);
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    uint64_t seed = 0, events = 0;
    const bool verbose = argc == 6 && text_equal(argv[5], "--verbose");
    if (argc != 5 + verbose || !text_to_number(argv[3], UINT32_MAX, &seed) ||
        !text_to_number(argv[4], INT_MAX, &events)) {
        fputs("Usage: monkey EMPTY-FOLDER SCENARIO|editor|forces SEED EVENTS [--verbose]\n",
              stderr);
        return EXIT_USAGE;
    }
    Error err;
    Library library;
    if (!cage_enter(argv[1], &err) || !library_find(&library, &err)) {
        fprintf(stderr, "%s\n", err.message);
        return err.code == ERR_LIMIT ? EXIT_SKIPPED : EXIT_FAILURE;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    signal(SIGALRM, give_up);
    taps = (Taps){.clock = 1, .next_seed = seed << 32U};
    Monkey monkey = {.random = random_new(seed, 0), .verbose = verbose};
    Arena arena = arena_named(argv[2], &library);
    while (monkey.events < (long)events) {
        arena_visit(&arena, &monkey, (long)events);
    }
    report(&arena, &monkey);
    if (arena_work_done(&arena) < monkey.events / 1000 * LEAST_WORK) {
        fputs("The monkey changed too little for the run to count.\n", stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
