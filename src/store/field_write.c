#include "store/field_json.h"

#include <inttypes.h>

#include "base/text.h"
#include "geometry/path.h"
#include "store/table_json.h"

cJSON *side_json(const Setup *setup, Side side)
{
    return side ? cJSON_CreateString(setup->sides[side].key) : cJSON_CreateNull();
}

cJSON *piece_set_json(const Setup *setup, const PieceSet *set)
{
    cJSON *list = cJSON_CreateArray();
    FOR_EACH_PIECE (id, set) {
        cJSON_AddItemToArray(list, cJSON_CreateString(setup->pieces[id].key));
    }
    return list;
}

cJSON *big_number_json(uint64_t number)
{
    char digits[24];
    TEXT_FORMAT(digits, "%" PRIu64, number);
    return cJSON_CreateString(digits);
}

static bool is_zero(const unsigned char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (bytes[i]) {
            return false;
        }
    }
    return true;
}

/* A tally that was loaded at its limit may since have run past it, and the save must still open. */
static int within_range(const Field *field, int value)
{
    return value ? int_clamp(value, field->low, field->high) : 0;
}

static cJSON *name_json(const Field *field, int index)
{
    if (index < 0 || index > field->high) {
        return cJSON_CreateNumber(index); /* our mistake, which loading will then name */
    }
    return field->names[index] ? cJSON_CreateString(field->names[index]) : cJSON_CreateNull();
}

static cJSON *value_json(const Setup *setup, const Field *field, const void *value)
{
    const Unit unit = setup->table.unit;
    switch (field->type) {
    case FIELD_BOOL:
        return cJSON_CreateBool(*(const bool *)value);
    case FIELD_INT:
        return cJSON_CreateNumber(within_range(field, *(const int *)value));
    case FIELD_LENGTH:
        return length_json(within_range(field, *(const Length *)value), unit);
    case FIELD_NAME:
        return name_json(field, *(const int *)value);
    case FIELD_TEXT:
        return cJSON_CreateString(value);
    case FIELD_SIDE:
        return side_json(setup, *(const Side *)value);
    case FIELD_PIECE: {
        const PieceId id = *(const PieceId *)value;
        return id ? cJSON_CreateString(setup->pieces[id].key) : cJSON_CreateNull();
    }
    case FIELD_PIECE_SET:
        return piece_set_json(setup, value);
    case FIELD_POINT:
        return point_json(*(const Point *)value, unit);
    case FIELD_PATH: {
        const Path *path = value;
        return points_json(path->points, path->count, unit);
    }
    case FIELD_RECORD:
        break;
    }
    cJSON *object = cJSON_CreateObject();
    fields_write(setup, field->record, value, object);
    return object;
}

/* Zeros at the end are left off. */
static cJSON *array_json(const Setup *setup, const Field *field, const unsigned char *values)
{
    cJSON *list = cJSON_CreateArray();
    const unsigned char *end = values + (size_t)field->count * field->size;
    while (end > values && is_zero(end - field->size, field->size)) {
        end -= field->size;
    }
    for (; values < end; values += field->size) {
        cJSON_AddItemToArray(list, value_json(setup, field, values));
    }
    return list;
}

static cJSON *keyed_json(const Setup *setup, const Field *field, const unsigned char *values)
{
    const bool by_side = field->shape == FIELD_PER_SIDE;
    const int last = int_min(field->count - 1, by_side ? SIDE_SECOND : setup->piece_count);
    cJSON *object = cJSON_CreateObject();
    for (int i = 1; i <= last; i++) {
        const unsigned char *value = values + (size_t)i * field->size;
        if (!is_zero(value, field->size)) {
            cJSON_AddItemToObject(object, by_side ? setup->sides[i].key : setup->pieces[i].key,
                                  value_json(setup, field, value));
        }
    }
    return object;
}

void fields_write(const Setup *setup, const Fields *fields, const void *record, cJSON *object)
{
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->fields[i];
        const unsigned char *value = (const unsigned char *)record + field->offset;
        if (is_zero(value, field->size * (size_t)int_max(1, field->count))) {
            continue;
        }
        cJSON_AddItemToObject(object, field->name,
                              field->shape == FIELD_SINGLE  ? value_json(setup, field, value)
                              : field->shape == FIELD_ARRAY ? array_json(setup, field, value)
                                                            : keyed_json(setup, field, value));
    }
}
