/* Telling files apart, and refusing those that are foreign, damaged or too large. */
#include <stdio.h>
#include <stdlib.h>
#include <zip.h>

#include "import/rosters.h"
#include "import/scribe.h"
#include "import/scribe_xml.h"
#include "import/unzip.h"

static const char SMALL[] = ROSTER("Reiklanders", CAPTAIN(""));

typedef struct {
    char *bytes;
    size_t size;
} Bytes;

/* An archive with the same text under each of `names`, which end with NULL. */
static Bytes zipped(const FilePath *path, const char *text, const char *const *names)
{
    zip_t *archive = zip_open(path->text, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; *names; names++) {
        assert_true(zip_file_add(archive, *names, zip_source_buffer(archive, text, strlen(text), 0),
                                 0) >= 0);
    }
    assert_int_equal(zip_close(archive), 0);
    Bytes zip = {0};
    zip.bytes = file_read(path->text, &zip.size, NULL);
    return zip;
}

static void expect_small_roster(Bytes file)
{
    Import import;
    Error err;
    expect_success(try_import(file.bytes, file.size, &import, &err), &err);
    assert_string_equal(json_text_or(import.document.json, "origin", ""), "reikland");
    import_free(&import);
    free(file.bytes);
}

/* `head`, then `part` so many times, then `tail`. */
static Bytes repeated(const char *head, const char *part, int times, const char *tail)
{
    Bytes text = {0};
    FILE *out = open_memstream(&text.bytes, &text.size);
    fputs(head, out);
    for (int i = 0; i < times; i++) {
        fputs(part, out);
    }
    fputs(tail, out);
    fclose(out);
    return text;
}

static void expect_refused(Bytes file, ErrorCode code, const char *part)
{
    expect_refusal(file.bytes, file.size, code, part);
    free(file.bytes);
}

SCRATCH_TEST(a_zip_holds_one_roster_of_any_name)
{
    const FilePath path = SCRATCH("a.rosz");
    expect_small_roster(zipped(&path, SMALL, (const char *[]){"no extension", NULL}));
    expect_small_roster(
        zipped(&path, SMALL, (const char *[]){"read.me", "B.ROS", "__MACOSX/._B.ROS", NULL}));
    expect_refused(zipped(&path, SMALL, (const char *[]){"a.ros", "b.ros", NULL}), ERR_BAD_INPUT,
                   "holds 2 .ros files");
    Bytes cut = zipped(&path, SMALL, (const char *[]){"a.ros", NULL});
    cut.size /= 2;
    expect_refused(cut, ERR_BAD_INPUT, "damaged, cut short");
}

SCRATCH_TEST(a_zip_may_inflate_to_the_limit_whatever_it_claims)
{
    enum { LOCAL_SIZE_AT = 22, CENTRAL_SIZE_AT = 24, CENTRAL_LENGTH = 46, END_LENGTH = 22 };
    const FilePath path = SCRATCH("a.rosz");
    const char *const names[] = {"a.ros", NULL};
    Bytes text = repeated(SMALL, " ", UNZIP_MAX_BYTES - (int)strlen(SMALL) + 1, "");
    expect_refused(zipped(&path, text.bytes, names), ERR_LIMIT, "limit of 16 MB");

    Bytes liar = zipped(&path, text.bytes, names);
    char *central = liar.bytes + liar.size - END_LENGTH - CENTRAL_LENGTH - strlen(names[0]);
    assert_memory_equal(central, "PK\1\2", 4);
    liar.bytes[LOCAL_SIZE_AT + 3] = central[CENTRAL_SIZE_AT + 3] = 0;
    expect_refused(liar, ERR_LIMIT, "limit of 16 MB");

    text.bytes[UNZIP_MAX_BYTES] = '\0';
    expect_small_roster(zipped(&path, text.bytes, names));
    free(text.bytes);
}

TEST(declarations_are_refused)
{
    expect_text_refused("<?xml version='1.0'?>\n<!DOCTYPE roster [<!ENTITY a 'aa'>]><roster/>",
                        ERR_BAD_INPUT, "line 2: XML with entity declarations");
    expect_text_refused("<!DOCTYPE roster SYSTEM 'roster.dtd'><roster/>", ERR_BAD_INPUT,
                        "entity declarations");
}

TEST(xml_has_limits)
{
    expect_refused(repeated("<roster>", "<a>", SCRIBE_XML_MAX_DEPTH - 1, ""), ERR_BAD_INPUT,
                   "cut short");
    expect_refused(repeated("<roster>", "<a>", SCRIBE_XML_MAX_DEPTH, ""), ERR_LIMIT, "limit of 32");
    expect_refused(repeated("<roster>", "<a/>", SCRIBE_XML_MAX_ELEMENTS - 1, "</roster>"),
                   ERR_BAD_INPUT, "another game");
    expect_refused(repeated("<roster>", "<a/>", SCRIBE_XML_MAX_ELEMENTS, "</roster>"), ERR_LIMIT,
                   "limit of 200000 elements");
    expect_refused(repeated("<roster gameSystemName='Mordheim'><selections>",
                            PICK("a", 1, WITH(ONE_OF("b"))), SCRIBE_MAX_PARTS / 2 + 1,
                            "</selections></roster>"),
                   ERR_LIMIT, "limit of 5000 selections");
}

TEST(a_mistake_has_its_place)
{
    expect_text_refused("\n\n<roster>\n<forces></roster>", ERR_BAD_INPUT, "line 4: This XML is");
    expect_text_refused(ROSTER("Undead", "\n" PICK("Gold", many, "")), ERR_BAD_INPUT,
                        "line 4: The \"number\" of \"Gold\"");
    expect_text_refused("{\"roster\": {\"gameSystemName\": \"Mordheim\", \"forces\": [7]}}",
                        ERR_BAD_INPUT, "roster.forces[0]: This must be an object");
    expect_text_refused("```json\n{\n\"roster\": {}}\n```", ERR_BAD_INPUT,
                        "line 2: The JSON begins");
    expect_text_refused("Mine:\n\n<roster/>", ERR_BAD_INPUT, "line 3: The XML begins");
    expect_text_refused("Elves\n2 H\xE9ros\n", ERR_BAD_INPUT, "line 2: This is not UTF-8");
    expect_refusal("\xFF\xFE"
                   "2\0",
                   4, ERR_BAD_INPUT, "line 1: This is not UTF-8");
    expect_text_refused("\xEF\xBB\xBF \r\n", ERR_BAD_INPUT, "It is empty");
}

TEST(a_byte_order_mark_and_blank_lines_do_not_matter)
{
    expect_small_roster(repeated("\xEF\xBB\xBF", "\r\n", 2, SMALL));
}

TEST(other_things_are_refused_as_what_they_are)
{
    expect_text_refused(ROSTER_OF("Gorkamorka", FORCE("Orks", CAPTAIN(""))), ERR_BAD_INPUT,
                        "another game, \"Gorkamorka\"");
    expect_text_refused("<catalogue name='Undead'/>", ERR_BAD_INPUT, "a <catalogue>, not");
    expect_text_refused("{\"format\": \"sandtable-save\", \"version\": 1}", ERR_BAD_INPUT,
                        "a Sandtable save, not a roster");
    expect_text_refused("{\"a\": 1}", ERR_BAD_INPUT, "not a New Recruit roster");
    expect_text_refused(ROSTER("Undead", ""), ERR_BAD_INPUT, "no heroes");
}

TEST(our_own_force_is_taken_as_it_is_if_it_is_sound)
{
    const Library library = source_library();
    const FilePath path = file_path("%s/scenarios/forces/free-company.json", library.root.text);
    Import import;
    Document original;
    Error err;
    expect_success(import_file((Original){.library = &library, .name = path.text}, &import, &err),
                   &err);
    expect_success(document_read(path.text, &original, &err), &err);
    assert_true(cJSON_Compare(import.document.json, original.json, true));

    json_edit(original.json, "warriors/0/type", "'captian'");
    char *text = cJSON_Print(original.json);
    expect_text_refused(text, ERR_BAD_INPUT, "Did you mean \"captain\"?");
    free(text);
    expect_text_refused("{\"fromat\": \"sandtable-force\", \"system\": \"dux\"}", ERR_BAD_INPUT,
                        "There is no key \"fromat\". Did you mean \"format\"?");
    expect_text_refused("{\"format\": \"sandtable-force\", \"verison\": 1}", ERR_BAD_INPUT,
                        "Did you mean \"version\"?");
    expect_text_refused("{\"format\": \"sandtable-force\", \"version\": 1, \"sytem\": \"dux\"}",
                        ERR_BAD_INPUT, "Did you mean \"system\"?");
    document_free(&original);
    import_free(&import);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(a_zip_holds_one_roster_of_any_name),
        WITH_SCRATCH(a_zip_may_inflate_to_the_limit_whatever_it_claims),
        cmocka_unit_test(declarations_are_refused),
        cmocka_unit_test(xml_has_limits),
        cmocka_unit_test(a_mistake_has_its_place),
        cmocka_unit_test(a_byte_order_mark_and_blank_lines_do_not_matter),
        cmocka_unit_test(other_things_are_refused_as_what_they_are),
        cmocka_unit_test(our_own_force_is_taken_as_it_is_if_it_is_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
