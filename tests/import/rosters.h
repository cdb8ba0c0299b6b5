/* Small BattleScribe rosters, made of these parts, and a way to import them. */
#pragma once

#include <string.h>

#include "base/json_edit.h"
#include "base/text.h"
#include "import/import.h"
#include "store/scratch.h"

#define MORDHEIM_ID "9481a749-7900-614b-1695-bdc2899069c1"
#define CREATURE_ID "e1beaa44-e54d-dd6b-d1f2-446b333c9bb9"
#define HEROES_ID "a0fce0bc-02e0-a064-7a39-5b97ff8a9c94"

/* Strings are joined by standing side by side, which parentheses would prevent. */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define ROSTER_OF(game, forces)                                                                  \
    "<?xml version='1.0' encoding='UTF-8'?>\n<roster name='The Test' gameSystemId='" MORDHEIM_ID \
    "' gameSystemName='" game "'>\n<forces>" forces "</forces></roster>"
#define FORCE(catalogue, selections) \
    "<force catalogueName='" catalogue "'>" WITH(selections) "</force>"
#define ROSTER(catalogue, selections) ROSTER_OF("Mordheim", FORCE(catalogue, selections))

#define WITH(selections) "<selections>" selections "</selections>"
#define SELECTION(type, name, number, inside) \
    "<selection type='" type "' name='" name "' number='" #number "'>" inside "</selection>"
#define PICK(name, number, inside) SELECTION("upgrade", name, number, inside)
#define ONE_OF(name) PICK(name, 1, "")
#define COST(gold) "<costs><cost typeId='points' value='" #gold "'/></costs>"
#define RULE(name) "<rules><rule name='" name "'/></rules>"
#define CATEGORY(id) "<categories><category entryId='" id "' primary='true'/></categories>"
#define HERO(name, inside) SELECTION("model", name, 1, CATEGORY(HEROES_ID) inside)
#define HENCHMEN(name, number, inside) \
    SELECTION("unit", name, number, CATEGORY("f9b08d8e-4922-78d5-78ad-2047bff52dc8") inside)

#define STAT(name, value) "<characteristic name='" #name "'>" #value "</characteristic>"
#define PROFILE(name, m, ws, bs, s, t, w, i, a, ld)                                            \
    "<profiles><profile name='" name "' typeId='" CREATURE_ID "'><characteristics>" STAT(M, m) \
        STAT(WS, ws) STAT(BS, bs) STAT(S, s) STAT(T, t) STAT(W, w) STAT(I, i) STAT(A, a)       \
            STAT(Ld, ld) "</characteristics></profile></profiles>"
#define CAPTAIN(inside) \
    HERO("Mercenary Captain", PROFILE("Captain", 4, 4, 4, 3, 3, 1, 4, 1, 8) inside)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline bool try_import(const char *bytes, size_t size, Import *import, Error *err)
{
    const Library library = source_library();
    return import_bytes((Original){.library = &library, .name = "test"}, bytes, size, import, err);
}

static inline Import imported(const char *text)
{
    Import import;
    Error err;
    expect_success(try_import(text, strlen(text), &import, &err), &err);
    return import;
}

static inline void expect_refusal(const char *bytes, size_t size, ErrorCode code, const char *part)
{
    Import import;
    Error err;
    assert_false(try_import(bytes, size, &import, &err));
    expect_error(&err, code, part);
    assert_memory_equal(err.message, "test: ", 6);
    assert_null(import.document.json);
}

static inline void expect_text_refused(const char *text, ErrorCode code, const char *part)
{
    expect_refusal(text, strlen(text), code, part);
}
