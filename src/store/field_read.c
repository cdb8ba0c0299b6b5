#include "store/field_json.h"

#include <assert.h>

#include "base/text.h"
#include "geometry/path.h"
#include "store/table_json.h"

enum { MOST_KEYS = 96 };

bool piece_read(const Setup *setup, const Json *place, const char *key, PieceId *out, Error *err)
{
    *out = setup_find_piece(setup, key);
    if (*out) {
        return true;
    }
    const char *keys[MAX_PIECES];
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        keys[id - 1] = setup->pieces[id].key;
    }
    json_stranger(place, "piece", key, keys, setup->piece_count, err);
    return false;
}

bool big_number_read(const Json *object, const char *key, uint64_t *out, Error *err)
{
    const Json member = json_get(object, key);
    char digits[KEY_SIZE];
    return json_text(&member, digits, sizeof digits, err) &&
           (text_to_number(digits, UINT64_MAX, out) ||
            json_fail(&member, err, "This must be the digits of a 64-bit number."));
}

static bool read_side(const Setup *setup, const Json *place, const char *key, Side *out, Error *err)
{
    const char *keys[] = {setup->sides[SIDE_FIRST].key, setup->sides[SIDE_SECOND].key};
    *out = setup_find_side(setup, key);
    return *out || json_stranger(place, "side", key, keys, COUNT_OF(keys), err);
}

static bool read_piece_set(const Setup *setup, const Json *json, PieceSet *set, Error *err)
{
    if (!json_array(json, 0, MAX_PIECES, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(json); json_next(&at);) {
        const char *key = "";
        PieceId id = NO_PIECE;
        if (!json_string(&at.json, &key, err) || !piece_read(setup, &at.json, key, &id, err)) {
            return false;
        }
        piece_set_add(set, id);
    }
    return true;
}

static bool read_value(const Setup *setup, const Field *field, const Json *json, void *value,
                       Error *err)
{
    const Unit unit = setup->table.unit;
    const bool numeric = field->type == FIELD_INT || field->type == FIELD_LENGTH;
    /* Zero, which is what an absent value means, fills the gaps in a list whatever the range. */
    if (!json->item || (numeric && cJSON_GetNumberValue(json->item) == 0)) {
        return true;
    }
    const char *key = "";
    switch (field->type) {
    case FIELD_BOOL:
        return json_bool(json, value, err);
    case FIELD_INT:
        return json_int(json, field->low, field->high, value, err);
    case FIELD_LENGTH:
        return length_read(json, unit, field->low, field->high, value, err);
    case FIELD_NAME:
        return json_name(json, field->names, field->high + 1, value, err);
    case FIELD_TEXT:
        return json_text(json, value, field->size, err);
    case FIELD_SIDE:
        return json_string(json, &key, err) && read_side(setup, json, key, value, err);
    case FIELD_PIECE:
        return json_string(json, &key, err) && piece_read(setup, json, key, value, err);
    case FIELD_PIECE_SET:
        return read_piece_set(setup, json, value, err);
    case FIELD_POINT:
        return point_read(json, unit, value, err);
    case FIELD_PATH: {
        Path *path = value;
        return points_read(json, unit, 0, PATH_MAX_POINTS, path->points, &path->count, err);
    }
    case FIELD_RECORD:
        break;
    }
    return fields_read(setup, field->record, json, NULL, 0, value, err);
}

/* Where in the field's array the entry belongs. */
static bool read_index(const Setup *setup, const Field *field, const JsonWalk *at, int *index,
                       Error *err)
{
    Side side = SIDE_NONE;
    switch (field->shape) {
    case FIELD_PER_SIDE:
        if (!read_side(setup, at->parent, at->key, &side, err)) {
            return false;
        }
        *index = (int)side;
        return true;
    case FIELD_PER_PIECE:
        return piece_read(setup, at->parent, at->key, index, err) &&
               (*index < field->count ||
                json_fail(&at->json, err, "This piece does not belong here."));
    default:
        *index = at->index;
        return true;
    }
}

static bool read_entries(const Setup *setup, const Field *field, const Json *json,
                         unsigned char *values, Error *err)
{
    if (field->shape == FIELD_ARRAY ? !json_array(json, 0, field->count, err)
                                    : !json_object(json, NULL, 0, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(json); json_next(&at);) {
        int index = 0;
        if (!read_index(setup, field, &at, &index, err) ||
            !read_value(setup, field, &at.json, values + (size_t)index * field->size, err)) {
            return false;
        }
    }
    return true;
}

bool fields_read(const Setup *setup, const Fields *fields, const Json *object,
                 const char *const *other_keys, int other_count, void *record, Error *err)
{
    const char *keys[MOST_KEYS];
    assert(fields->count + other_count <= MOST_KEYS);
    for (int i = 0; i < fields->count + other_count; i++) {
        keys[i] = i < fields->count ? fields->fields[i].name : other_keys[i - fields->count];
    }
    if (object->item && !json_object(object, keys, fields->count + other_count, err)) {
        return false;
    }
    for (JsonWalk at = json_walk(object); json_next(&at);) {
        const int index = text_find_name(at.key, keys, fields->count);
        if (index < 0 || !at.json.item) {
            continue;
        }
        const Field *field = &fields->fields[index];
        unsigned char *value = (unsigned char *)record + field->offset;
        if (field->shape == FIELD_SINGLE ? !read_value(setup, field, &at.json, value, err)
                                         : !read_entries(setup, field, &at.json, value, err)) {
            return false;
        }
    }
    return true;
}
