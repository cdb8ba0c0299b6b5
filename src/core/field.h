/* One table of named fields per struct drives saving, loading, range checks and hashing
 * (store/field_json.h). A field that is all zero is left out of a save and a missing one loads as
 * zero, so fields can be added freely; renaming one, or an enum's first name, needs a migration. */
#pragma once

#include <stddef.h>

#include "base/macros.h"

typedef enum {
    FIELD_BOOL,
    FIELD_INT,       /* int, from `low` to `high` */
    FIELD_LENGTH,    /* Length, from `low` to `high`; saved in the table's unit */
    FIELD_NAME,      /* an enum or int, saved as one of `names`, of which there are `high` + 1 */
    FIELD_TEXT,      /* char[] */
    FIELD_SIDE,      /* Side */
    FIELD_PIECE,     /* PieceId, saved as the piece's key */
    FIELD_PIECE_SET, /* PieceSet */
    FIELD_POINT,     /* Point */
    FIELD_PATH,      /* Path */
    FIELD_RECORD     /* a struct, described by `record` */
} FieldType;

typedef enum {
    FIELD_SINGLE,
    FIELD_ARRAY,    /* all `count` entries, as a list */
    FIELD_PER_SIDE, /* indexed by Side, as an object keyed by side */
    FIELD_PER_PIECE /* indexed by PieceId below `count`, as an object keyed by piece */
} FieldShape;

typedef struct Fields Fields;

typedef struct {
    const char *name;
    FieldType type;
    FieldShape shape;
    size_t offset;
    size_t size; /* of one value */
    int count;
    int low, high;
    const char *const *names;
    const Fields *record;
} Field;

struct Fields {
    const Field *fields;
    int count;
};

/* A row is `{ONE(Warrior, wounds), AS_INT(0, 10)}`: the member's own name is its name in saves. */
#define MEMBER_OF(type, member) (((type *)0)->member)
#define ONE(type, member) \
    .name = #member, .offset = offsetof(type, member), .size = sizeof(MEMBER_OF(type, member))
#define MANY(type, member, field_shape)                                        \
    .name = #member, .offset = offsetof(type, member), .shape = (field_shape), \
    .size = sizeof(MEMBER_OF(type, member)[0]), .count = COUNT_OF(MEMBER_OF(type, member))
#define AS(field_type) .type = (field_type)
#define AS_INT(least, most) .type = FIELD_INT, .low = (least), .high = (most)
#define AS_LENGTH(least, most) .type = FIELD_LENGTH, .low = (least), .high = (most)
#define AS_NAME(list) .type = FIELD_NAME, .names = (list), .high = COUNT_OF(list) - 1
#define AS_RECORD(table) .type = FIELD_RECORD, .record = &(table)
#define FIELDS_OF(table)       \
    {                          \
        table, COUNT_OF(table) \
    }
