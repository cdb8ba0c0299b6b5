/* From starting the program to its first frame, against a program that only opens an SDL window. */
#include <signal.h>
#include <stdlib.h>

#include "base/memory.h"
#include "bench/crowd.h"
#include "bench/rig.h"

enum { ROUNDS = 21 };

typedef struct {
    Samples shown, at_rest;
} Starts;

/* Reads the program's trace, until it ends or says that all is drawn. */
static void time_start(char *const *command, Starts *starts)
{
    const uint64_t start = SDL_GetPerformanceCounter();
    const Child child = rig_spawn(command);
    char line[64];
    const int before = starts->shown.count;
    while (fgets(line, sizeof line, child.output)) {
        if (strstr(line, "\"type\":\"rest\"")) {
            samples_add(&starts->at_rest, start);
            kill(child.id, SIGTERM);
            break;
        }
        if (strstr(line, "\"type\":\"shown\"")) {
            samples_add(&starts->shown, start);
        }
    }
    require(starts->shown.count > before, "The program showed no frame.");
    rig_reap(child);
}

int main(void)
{
    const Library library = rig_library();
    FilePath save = file_path("%s/fullest.json", BENCH_DATA);
    View view;
    Error err;
    Match *match = crowd_game(&library, "escalation", &view);
    require(file_make_folder(BENCH_DATA, &err) && match_save(match, save.text, &err), err.message);
    match_free(match);
    setenv("SANDTABLE_TRACE", "/dev/stdout", 1);

    char bare[] = BARE_WINDOW, program[] = PROGRAM;
    Starts *floor = memory_zeroed(3, sizeof *floor), *table = floor + 1, *home = floor + 2;
    for (int round = 0; round < ROUNDS; round++) {
        time_start((char *[]){bare, NULL}, floor);
        time_start((char *[]){program, save.text, NULL}, table);
        time_start((char *[]){program, NULL}, home);
    }
    const double least = samples_percentile(&floor->shown, 50);
    samples_report("Bare window, median", &floor->shown, 50, least, INFINITY);
    const bool met = samples_report("Escalation: first frame", &table->shown, 50, least, 2);
    samples_report("Escalation: all drawn", &table->at_rest, 50, least, INFINITY);
    samples_report("First screen: first frame", &home->shown, 50, least, INFINITY);
    samples_report("First screen: all drawn", &home->at_rest, 50, least, INFINITY);
    free(floor);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
