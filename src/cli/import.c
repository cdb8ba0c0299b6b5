#include <stdlib.h>
#include <string.h>

#include "barracks/barracks.h"
#include "base/json_edit.h"
#include "base/text.h"
#include "cli/command.h"
#include "core/force.h"
#include "store/force_file.h"

/* What is said of an import once it is written. */
typedef struct {
    const RuleSystem *system;
    SideInfo info;          /* of a force */
    Reckoning reckoning;    /* likewise */
    FilePath written, kept; /* by -o, and among the player's own; either may be empty */
} Receipt;

static bool is_link(const char *word)
{
    return (strncmp(word, "https://", 8) == 0 || strncmp(word, "http://", 7) == 0) &&
           !file_exists(word);
}

static bool read_operand(Original source, Import *import, Error *err)
{
    const char *word = source.name;
    if (is_link(word)) {
        source.name = "The link";
        return import_bytes(source, word, strlen(word), import, err);
    }
    if (!text_equal(word, "-")) {
        return import_file(source, import, err);
    }
    size_t size = 0;
    source.name = "Standard input";
    char *bytes = file_read_stream(stdin, source.name, &size, err);
    const bool read = bytes && import_bytes(source, bytes, size, import, err);
    free(bytes);
    return read;
}

static bool reckon(const Library *library, const Import *import, Receipt *receipt, Error *err)
{
    receipt->system = document_system(&import->document, err);
    if (!receipt->system || import->format != FORMAT_FORCE) {
        return receipt->system != NULL;
    }
    Document rule_data = {0};
    Setup *setup = library_rule_data(library, receipt->system, &rule_data, err)
                       ? force_compile(&import->document, &rule_data, err)
                       : NULL;
    document_free(&rule_data);
    if (!setup) {
        return false;
    }
    receipt->info = setup->sides[SIDE_FIRST];
    receipt->system->mustering->reckon(setup, SIDE_FIRST, &receipt->reckoning);
    setup_free(setup);
    return true;
}

static bool store(const Library *library, const Import *import, const char *output,
                  Receipt *receipt, Error *err)
{
    if (output) {
        receipt->written = file_path("%s", output);
        if (!force_file_write(import->document.json, output, err)) {
            return false;
        }
    }
    return (output && import->format == FORMAT_FORCE) ||
           barracks_keep(library, import, &receipt->kept, err);
}

/* Its units and characters. A mount has a profile, but is only an upgrade. */
static int count_entries(const Import *army)
{
    int count = 0;
    const cJSON *profile = NULL;
    cJSON_ArrayForEach (profile, json_member(army->document.json, "profiles")) {
        count += !strstr(json_text_or(profile, "kind", ""), "mount");
    }
    return count;
}

static int breaches_kept(const Reckoning *reckoning)
{
    return int_min(reckoning->breach_count, RECKONING_MAX_BREACHES);
}

static void print_json(const Import *import, const Receipt *receipt)
{
    const Reckoning *reckoning = &receipt->reckoning;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "system", receipt->system->module.id);
    cJSON_AddStringToObject(json, "name", json_text_or(import->document.json, "name", ""));
    if (import->format == FORMAT_ARMY) {
        cJSON_AddNumberToObject(json, "entries", count_entries(import));
    }
    for (int i = 0; i < reckoning->total_count; i++) {
        cJSON_AddNumberToObject(json, reckoning->totals[i].key, reckoning->totals[i].value);
    }
    if (json_member(import->document.json, "gold")) {
        cJSON_AddNumberToObject(json, "stash_gold", json_int_or(import->document.json, "gold", 0));
    }
    cJSON_AddStringToObject(json, "file",
                            receipt->written.text[0] ? receipt->written.text : receipt->kept.text);
    cJSON *warnings = cJSON_AddArrayToObject(json, "warnings");
    for (int i = 0; i < import->warning_count; i++) {
        cJSON_AddItemToArray(warnings, cJSON_CreateString(import->warnings[i].text));
    }
    cJSON *breaches = cJSON_AddArrayToObject(json, "breaches");
    for (int i = 0; i < breaches_kept(reckoning); i++) {
        cJSON_AddItemToArray(breaches, cJSON_CreateString(reckoning->breaches[i].message));
    }
    command_print_json(stdout, json);
}

/* A roster's own total includes the gold that is not spent. */
static void print_stash(const Import *import, const Reckoning *reckoning)
{
    const int stash = json_int_or(import->document.json, "gold", 0);
    for (int i = 0; stash > 0 && i < reckoning->total_count; i++) {
        if (text_equal(reckoning->totals[i].key, "gold")) {
            printf("; %d in the stash makes %d gold crowns", stash,
                   reckoning->totals[i].value + stash);
        }
    }
}

static void print_text(const Import *import, const Receipt *receipt)
{
    const Reckoning *reckoning = &receipt->reckoning;
    if (import->format == FORMAT_ARMY) {
        printf("Army list \"%s\": %d entries\n", json_text_or(import->document.json, "name", ""),
               count_entries(import));
    } else {
        printf("Force \"%s\": %s", receipt->info.force, receipt->info.summary);
        print_stash(import, reckoning);
        putchar('\n');
    }
    if (receipt->written.text[0]) {
        printf("Written to %s\n", receipt->written.text);
    }
    if (receipt->kept.text[0]) {
        printf("Kept as %s\n", receipt->kept.text);
    }
    for (int i = 0; i < import->warning_count; i++) {
        printf("Warning: %s\n", import->warnings[i].text);
    }
    for (int i = 0; i < breaches_kept(reckoning); i++) {
        const Error *breach = &reckoning->breaches[i];
        printf("Breach%s%s: %s\n", breach->rule[0] ? " of " : "", breach->rule, breach->message);
    }
    if (reckoning->breach_count > breaches_kept(reckoning)) {
        printf("Breaches not shown: %d\n", reckoning->breach_count - breaches_kept(reckoning));
    }
}

static bool run_import(const Library *library, const Arguments *arguments, Error *err)
{
    const Original source = {library, arguments->operands[0],
                             arguments_value(arguments, FLAG_ARMY)};
    const char *output = arguments_value(arguments, FLAG_OUTPUT);
    if (output &&
        (text_equal(source.name, "-") ? file_is_input(output) : file_same(source.name, output))) {
        return fail(err, ERR_USAGE, "%s is the file being imported. Give -o another name.", output);
    }
    Import import = {0};
    Receipt receipt = {0};
    const bool done = read_operand(source, &import, err) &&
                      reckon(library, &import, &receipt, err) &&
                      store(library, &import, output, &receipt, err);
    if (done) {
        (arguments_value(arguments, FLAG_JSON) ? print_json : print_text)(&import, &receipt);
    }
    import_free(&import);
    return done;
}

const Command COMMAND_IMPORT = {
    .name = "import",
    .usage = "FILE [-o OUT.json]",
    .summary = "Turn a Mordheim roster or a Warmaster list into a force.",
    .details = "FILE is New Recruit JSON, a BattleScribe .ros or .rosz, a typed list, or the army\n"
               "selector's link, text or army definition. It may be - for standard input, or the\n"
               "link itself. Whatever is not understood or not enforced is listed by name.",
    .fewest_operands = 1,
    .most_operands = 1,
    .flags = {{[FLAG_OUTPUT] = "the force file; without it, the force is kept among your own",
               [FLAG_JSON] = "print the summary as one JSON object",
               [FLAG_ARMY] = "the Warmaster army, where a list's names do not settle it"}},
    .run = run_import,
};
