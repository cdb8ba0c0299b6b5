#include <stdlib.h>

#include "base/memory.h"
#include "cli/command.h"

static bool list(const Library *library, const Arguments *arguments, Error *err)
{
    (void)arguments;
    Shelf *shelf = memory_zeroed(1, sizeof *shelf);
    const bool listed = library_scenarios(library, shelf, err);
    for (int i = 0; listed && i < shelf->count; i++) {
        const ShelfEntry *entry = &shelf->entries[i];
        printf("%-16s %-10s %s\n", entry->id, entry->system, entry->title);
    }
    free(shelf);
    return listed;
}

const Command COMMAND_LIST = {
    .name = "list",
    .usage = "",
    .summary = "Print the scenarios, one a line: id, rule system and title.",
    .run = list,
};
