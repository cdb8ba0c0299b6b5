#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "cli/command.h"
#include "store/rulebook.h"

static void print_rule(const Rule *rule)
{
    printf("**%s %s%s** ", rule->id, rule->name, strchr(rule->name, '!') ? "" : ".");
    if (rule->mark[0]) {
        printf("*(%s)* ", rule->mark);
    }
    fputs(rule->text, stdout);
    if (rule->ruling[0]) {
        printf(" *Ruling:* %s", rule->ruling);
    }
    putchar('\n');
}

static void print_chapter(const Chapter *chapter)
{
    printf("## %s\n", chapter->title);
    if (chapter->preface[0]) {
        printf("\n%s\n", chapter->preface);
    }
    for (int i = 0; i < chapter->rule_count; i++) {
        const Rule *rule = &chapter->rules[i];
        if (i == 0 || rule->heading != rule[-1].heading) {
            printf("\n### %s\n", rule->heading);
        }
        putchar('\n');
        print_rule(rule);
    }
}

/* With the anchor that Markdown makes of its heading. */
static void print_link(const Chapter *chapter)
{
    printf("- [%s](#", chapter->title);
    for (const char *at = chapter->title; *at; at++) {
        const int letter = tolower((unsigned char)*at);
        if (letter == ' ' || letter == '-' || isalnum(letter)) {
            putchar(letter == ' ' ? '-' : letter);
        }
    }
    puts(")");
}

static void print_book(const Rulebook *book)
{
    puts("# Rules\n\n"
         "The rules as Sandtable plays them. A ruling fills a hole that the author left.\n"
         "[The scenarios](scenarios.md) has a short account of each, and\n"
         "[what is not enforced](scenarios.md#what-is-not-enforced).\n"
         "This page is the output of `sandtable rules`; its source is `assets/rules/text/`.\n");
    for (int i = 0; i < book->chapter_count; i++) {
        print_link(&book->chapters[i]);
    }
    for (int i = 0; i < book->chapter_count; i++) {
        putchar('\n');
        print_chapter(&book->chapters[i]);
    }
}

static bool print_by_id(const Rulebook *book, const char *id, Error *err)
{
    const Rule *rule = rulebook_rule(book, id);
    const Chapter *chapter = rulebook_chapter(book, id);
    if (rule) {
        print_rule(rule);
    } else if (chapter) {
        print_chapter(chapter);
    }
    return rule || chapter ||
           fail(err, ERR_BAD_INPUT, "There is no rule \"%s\". `sandtable rules` prints them all.",
                id);
}

static bool rules(const Library *library, const Arguments *arguments, Error *err)
{
    Rulebook book;
    bool printed = rulebook_load(library, &book, err);
    if (printed && arguments->operand_count == 0) {
        print_book(&book);
    }
    for (int i = 0; printed && i < arguments->operand_count; i++) {
        fputs(i > 0 ? "\n" : "", stdout);
        printed = print_by_id(&book, arguments->operands[i], err);
    }
    rulebook_free(&book);
    return printed;
}

const Command COMMAND_RULES = {
    .name = "rules",
    .usage = "[ID...]",
    .summary = "Print rules as Markdown.",
    .details = "ID is a rule, such as WD-10, or a chapter, such as wine-and-dash. Without one, it "
               "prints all.",
    .most_operands = INT_MAX,
    .run = rules,
};
