#include "cli/command.h"

static bool list(const Library *library, const Arguments *arguments, Error *err)
{
    const bool forces = arguments_value(arguments, FLAG_FORCES) != NULL;
    Shelf shelf = {0};
    bool listed = (forces ? library_forces : library_scenarios)(library, &shelf, err);
    for (int i = 0; i < shelf.count; i++) {
        const ShelfEntry *entry = &shelf.entries[i];
        if (entry->fault.code) {
            command_print_error(&entry->fault);
            listed = fail(err, ERR_BAD_INPUT, "%s", "");
        } else if (forces) {
            printf("%-20s %-10s %s: %s\n", entry->id, entry->system, entry->title, entry->summary);
        } else {
            printf("%-16s %-10s %s\n", entry->id, entry->system, entry->title);
        }
    }
    shelf_free(&shelf);
    return listed;
}

const Command COMMAND_LIST = {
    .name = "list",
    .usage = "[--forces]",
    .summary = "Print the scenarios, one a line: id, rule system and title.",
    .flags.text = {[FLAG_FORCES] = "Print the ready forces and your own instead."},
    .run = list,
};
