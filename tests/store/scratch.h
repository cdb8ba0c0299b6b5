/* For tests that use files: a folder of their own, the real library, and ways to spoil JSON. */
#pragma once

#include "support/check.h"

#include "match/match.h"

/* A test that is given a new folder, which is removed after it. It calls SCRATCH("a.json"). */
#define SCRATCH_TEST(name) static void name(void **fixture)
#define SCRATCH(name) file_path("%s/%s", (const char *)*fixture, name)
#define WITH_SCRATCH(name) cmocka_unit_test_setup_teardown(name, scratch_make, scratch_remove)
int scratch_make(void **fixture);
int scratch_remove(void **fixture);

void scratch_write(const FilePath *path, const char *text);
/* For the caller to free. */
char *scratch_read(const FilePath *path);

/* Fails the test with the error's message unless `succeeded`. */
void expect_success(bool succeeded, const Error *err);
/* Fails the test unless the error has that code and its message contains `part`. */
void expect_error(const Error *err, ErrorCode code, const char *part);

Library source_library(void);
/* The scenario with two ready forces. Each number gives another pair, and any run of as many
 * numbers as there are forces has every force on each side. */
Recipe paired_recipe(const char *scenario, int number);
/* Has random bots play `actions` more, or to the end if that comes first. */
void bots_play(Match *match, Random *random, int actions);
/* The action must be accepted. */
void match_do(Match *match, const char *format, ...) PRINTF_LIKE(2, 3);
/* Wine and Dash after random bots have played `actions`, or to its end if that comes first. */
Match *bot_match(uint64_t seed, int actions);

/* Sets the value at a path such as "table/terrain/0/kind" to `value`, which is JSON written with
 * single quotes. NULL removes it. */
void json_edit(cJSON *json, const char *path, const char *value);
