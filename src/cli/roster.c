#include "cli/command.h"
#include "export/roster_sheet.h"

static bool roster(const Library *library, const Arguments *arguments, Error *err)
{
    const char *out = arguments_value(arguments, FLAG_OUTPUT);
    int paper = PAPER_A4;
    if (!(out || fail(err, ERR_USAGE, "Name the file with -o OUT.pdf.")) ||
        !arguments_named(arguments, FLAG_PAPER, PAPER_NAMES, PAPER_COUNT, &paper, err)) {
        return false;
    }
    FilePath path;
    Builder *force = builder_open(library, arguments->operands[0], &path, err);
    Art *art = force ? art_load(library_assets(library).text, err) : NULL;
    const bool saved = art && roster_sheet_save(art, force, (Paper)paper, out, err);
    art_free(art);
    builder_free(force);
    return saved;
}

const Command COMMAND_ROSTER = {
    .name = "roster",
    .usage = "FORCE -o OUT.pdf [--paper a4|letter]",
    .summary = "Write a force's sheet, to print.",
    .details = "FORCE is a file, or an id from `list --forces`.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{[FLAG_OUTPUT] = "the PDF file", [FLAG_PAPER] = "default: a4"}},
    .run = roster,
};
