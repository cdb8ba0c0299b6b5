#include "store/rulebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "scenarios/catalogue.h"

enum { MOST_SECTIONS = 100, MOST_RULES_IN_SECTION = 500 };

static bool read_string(const Json *object, const char *key, const char **out, Error *err)
{
    const Json member = json_get(object, key);
    return json_string(&member, out, err);
}

static bool read_rule(const Json *json, Rule *rule, Error *err)
{
    static const char *const KEYS[] = {"id",     "name",    "text",   "mark",
                                       "ruling", "handout", "victory"};
    return json_object(json, KEYS, COUNT_OF(KEYS), err) &&
           read_string(json, "id", &rule->id, err) && read_string(json, "name", &rule->name, err) &&
           read_string(json, "text", &rule->text, err) &&
           (!json_has(json, "mark") || read_string(json, "mark", &rule->mark, err)) &&
           (!json_has(json, "ruling") || read_string(json, "ruling", &rule->ruling, err)) &&
           (!json_has(json, "handout") || read_string(json, "handout", &rule->handout, err)) &&
           json_optional_bool(json, "victory", &rule->victory, err);
}

static bool read_section(const Json *json, Chapter *chapter, int *capacity, Error *err)
{
    static const char *const KEYS[] = {"heading", "rules"};
    const Json rules = json_get(json, "rules");
    const char *heading = "";
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !read_string(json, "heading", &heading, err) ||
        !json_array(&rules, 1, MOST_RULES_IN_SECTION, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(&rules); json_next(&at);) {
        Rule rule = {.heading = heading, .mark = "", .ruling = ""};
        if (!read_rule(&at.json, &rule, err)) {
            return false;
        }
        chapter->rules =
            memory_reserve(chapter->rules, capacity, chapter->rule_count + 1, sizeof rule);
        chapter->rules[chapter->rule_count++] = rule;
    }
    return true;
}

static bool read_chapter(Chapter *chapter, Error *err)
{
    static const char *const KEYS[] = {"title", "preface", "sections"};
    const Json root = document_root(&chapter->source);
    const Json sections = json_get(&root, "sections");
    bool read =
        json_object(&root, KEYS, COUNT_OF(KEYS), err) &&
        read_string(&root, "title", &chapter->title, err) &&
        (!json_has(&root, "preface") || read_string(&root, "preface", &chapter->preface, err)) &&
        json_array(&sections, 1, MOST_SECTIONS, err);
    int capacity = 0;
    for (JsonWalk at = json_walk(&sections); read && json_next(&at);) {
        read = read_section(&at.json, chapter, &capacity, err);
    }
    return read || document_blame(&chapter->source, err);
}

static bool add_chapter(const Library *library, const char *id, Rulebook *book, int *capacity,
                        Error *err)
{
    book->chapters =
        memory_reserve(book->chapters, capacity, book->chapter_count + 1, sizeof(Chapter));
    Chapter *chapter = &book->chapters[book->chapter_count++];
    *chapter = (Chapter){.preface = ""};
    TEXT_COPY(chapter->id, id);
    const FilePath path = file_path("%s/rules/text/%s.json", library_assets(library).text, id);
    return document_read(path.text, &chapter->source, err) && read_chapter(chapter, err);
}

static int compare_ids(const void *a, const void *b)
{
    return strcmp((*(const Rule *const *)a)->id, (*(const Rule *const *)b)->id);
}

static void index_rules(Rulebook *book)
{
    int capacity = 0;
    for (const Chapter *chapter = book->chapters; chapter < book->chapters + book->chapter_count;
         chapter++) {
        for (int i = 0; i < chapter->rule_count; i++) {
            book->by_id =
                memory_reserve(book->by_id, &capacity, book->rule_count + 1, sizeof(Rule *));
            book->by_id[book->rule_count++] = &chapter->rules[i];
        }
    }
    if (book->by_id) {
        qsort(book->by_id, (size_t)book->rule_count, sizeof(Rule *), compare_ids);
    }
}

bool rulebook_load(const Library *library, Rulebook *book, Error *err)
{
    *book = (Rulebook){0};
    int capacity = 0;
    bool read = true;
    for (int i = 0; read && catalogue_scenario(i); i++) {
        const char *id = catalogue_scenario(i)->module.id; /* "plain" serves every system */
        read = rulebook_chapter(book, id) || add_chapter(library, id, book, &capacity, err);
    }
    for (int i = 0; read && catalogue_system(i); i++) {
        read = add_chapter(library, catalogue_system(i)->module.id, book, &capacity, err);
    }
    read = read && add_chapter(library, "umpire", book, &capacity, err);
    if (read) {
        index_rules(book);
    } else {
        rulebook_free(book);
    }
    return read;
}

void rulebook_free(Rulebook *book)
{
    for (int i = 0; i < book->chapter_count; i++) {
        free(book->chapters[i].rules);
        document_free(&book->chapters[i].source);
    }
    free(book->chapters);
    free(book->by_id);
    *book = (Rulebook){0};
}

const Rule *rulebook_rule(const Rulebook *book, const char *id)
{
    const Rule *wanted = &(Rule){.id = id};
    const Rule *const *found =
        book->rule_count
            ? bsearch(&wanted, book->by_id, (size_t)book->rule_count, sizeof(Rule *), compare_ids)
            : NULL;
    for (int i = 0; !found && i < book->rule_count; i++) {
        found = text_same_name(book->by_id[i]->id, id) ? &book->by_id[i] : NULL;
    }
    return found ? *found : NULL;
}

const Chapter *rulebook_chapter(const Rulebook *book, const char *id)
{
    for (int c = 0; c < book->chapter_count; c++) {
        if (text_same_name(book->chapters[c].id, id)) {
            return &book->chapters[c];
        }
    }
    return NULL;
}

static void quote(const Setup *setup, const char *key, char value[NAME_SIZE])
{
    for (int i = 0; i < setup->option_count; i++) {
        if (text_equal(setup->options[i].def->key, key)) {
            text_copy(value, NAME_SIZE, option_text(setup->options[i]).text);
            return;
        }
    }
    if (text_equal(key, "system")) {
        text_copy(value, NAME_SIZE, setup->system->module.id);
    } else if (!setup->scenario->quote || !setup->scenario->quote(setup, key, value, NAME_SIZE)) {
        text_format(value, NAME_SIZE, "{%s}", key);
    }
}

void rule_in_force(const Rule *rule, const Setup *setup, char *text, size_t size)
{
    int skipping = 0; /* how many braces deep in words that do not apply */
    if (!rule->handout) {
        text_format(text, size, "%s%s%s", rule->text, rule->ruling[0] ? " " : "", rule->ruling);
        return;
    }
    text[0] = '\0';
    for (const char *at = rule->handout; *at;) {
        const int plain = (int)strcspn(at, "{}");
        text_append(text, size, "%.*s", skipping ? 0 : plain, at);
        at += plain;
        if (*at == '{') {
            char key[KEY_SIZE], value[NAME_SIZE], wanted[NAME_SIZE];
            const int length = (int)strcspn(++at, "=!}");
            TEXT_FORMAT(key, "%.*s", length, at);
            quote(setup, key, value);
            at += length;
            if (*at == '=' || *at == '!') {
                TEXT_FORMAT(wanted, "%.*s", (int)strcspn(at + 1, ":"), at + 1);
                skipping += skipping || text_equal(value, wanted) != (*at == '=');
                at += strcspn(at, ":");
            } else {
                text_append(text, size, "%s", skipping ? "" : value);
            }
        } else {
            skipping -= skipping > 0;
        }
        at += *at != '\0';
    }
}
