/* Structs to and from JSON objects, by their tables of fields (core/field.h). */
#pragma once

#include "base/json.h"
#include "core/field.h"
#include "core/setup.h"

/* Adds to `object` each field of `record` that is not zero. */
void fields_write(const Setup *setup, const Fields *fields, const void *record, cJSON *object);

/* Fills a zeroed `record` from an object, checking each range. The object may have no keys but
 * the fields' names and `other_keys`, which are the caller's to read. An absent object is empty. */
bool fields_read(const Setup *setup, const Fields *fields, const Json *object,
                 const char *const *other_keys, int other_count, void *record, Error *err);

/* The side's key, or null. */
cJSON *side_json(const Setup *setup, Side side);
/* A list of the pieces' keys. */
cJSON *piece_set_json(const Setup *setup, const PieceSet *set);
/* The piece whose key is `key`, which stands at `place`. */
bool piece_read(const Setup *setup, const Json *place, const char *key, PieceId *out, Error *err);

/* 64 bits go as a string of decimal digits, because a JSON number keeps only 53. */
cJSON *big_number_json(uint64_t number);
bool big_number_read(const Json *object, const char *key, uint64_t *out, Error *err);
