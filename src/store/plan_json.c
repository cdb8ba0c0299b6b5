#include "store/plan_json.h"

#include "base/text.h"
#include "core/rules.h"
#include "geometry/angle.h"
#include "store/shape_json.h"

enum { COMMON_KEY_COUNT = 3 };

static bool read_zone(const Json *json, Unit unit, Note *note, Error *err)
{
    static const char *const KEYS[] = {"kind", "text", "side",    "outline",
                                       "at",   "size", "heading", "radius"};
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err)) {
        return false;
    }
    if (!json_has(json, "outline") && !json_has(json, "size") && !json_has(json, "radius")) {
        return json_fail(json, err,
                         "A zone needs an \"outline\", \"at\" and \"size\", or \"at\" and "
                         "\"radius\".");
    }
    return shape_read(json, unit, &note->shape, err);
}

static bool read_points(const Json *json, Unit unit, Note *note, Error *err)
{
    const bool is_label = note->kind == NOTE_LABEL;
    const char *const keys[] = {"kind", "text", "side", is_label ? "at" : "line"};
    const Json place = json_get(json, keys[COMMON_KEY_COUNT]);
    const int most = note->kind == NOTE_ARROW ? SHAPE_MAX_POINTS : 2;
    Point points[SHAPE_MAX_POINTS];
    int count = 1;
    if (!json_object(json, keys, COUNT_OF(keys), err) ||
        !(is_label ? point_read(&place, unit, points, err)
                   : points_read(&place, unit, 2, most, points, &count, err))) {
        return false;
    }
    note->shape = shape_chain(points, count, 0);
    return !is_label || json_required_text(json, "text", note->text, sizeof note->text, err);
}

static bool read_note(const Json *json, const Setup *setup, Note *note, Error *err)
{
    int kind = 0, side = SIDE_NONE;
    if (!json_object(json, NULL, 0, err) || !json_check_spelling(json, "kind", err) ||
        !json_required_name(json, "kind", NOTE_KIND_NAMES, NOTE_KIND_COUNT, &kind, err) ||
        !json_optional_name(json, "side", setup->scenario->side_keys, SIDE_SLOTS, &side, err) ||
        !json_optional_text(json, "text", note->text, sizeof note->text, err)) {
        return false;
    }
    note->kind = (NoteKind)kind;
    note->side = (Side)side;
    return (kind == NOTE_ZONE ? read_zone : read_points)(json, setup->table.unit, note, err);
}

bool plan_read_notes(const Json *scenario, Setup *setup, Error *err)
{
    const Json notes = json_get(scenario, "notes");
    bool read = !notes.item || json_array(&notes, 0, PLAN_MAX_NOTES, err);
    for (JsonWalk at = json_walk(&notes); read && json_next(&at);) {
        read = read_note(&at.json, setup, &setup->plan.notes[setup->plan.note_count++], err);
    }
    return read;
}

static bool read_placement(const Json *json, Setup *setup, Error *err)
{
    static const char *const KEYS[] = {"piece", "at", "heading", "level"};
    const Json at = json_get(json, "at"), level = json_get(json, "level");
    const Unit unit = setup->table.unit;
    char key[KEY_SIZE];
    double heading = 0;
    Pose pose = {0};
    if (!json_object(json, KEYS, COUNT_OF(KEYS), err) ||
        !json_required_text(json, "piece", key, sizeof key, err) ||
        !point_read(&at, unit, &pose.at, err) ||
        !json_optional_number(json, "heading", -360, 360, &heading, err) ||
        (level.item && !length_read(&level, unit, 0, TERRAIN_TALLEST, &pose.level, err))) {
        return false;
    }
    pose.heading = angle_normal((Angle)lround(heading * ANGLE_DEGREE));
    const PieceId id = setup_find_piece(setup, key);
    if (!id) {
        TEXT_FORMAT(setup->notice, "%s: These forces have no \"%s\", so it is left out.",
                    json->place, key);
    } else if (setup->plan.placements[id].placed) {
        return json_fail(json, err, "\"%s\" is placed twice.", key);
    } else {
        setup->plan.placements[id] = (Placement){true, pose};
    }
    return true;
}

bool plan_read_pieces(const Json *scenario, Setup *setup, Error *err)
{
    const Json pieces = json_get(scenario, "pieces");
    bool read = !pieces.item || json_array(&pieces, 0, MAX_PIECES, err);
    for (JsonWalk at = json_walk(&pieces); read && json_next(&at);) {
        read = read_placement(&at.json, setup, err);
    }
    return read;
}

static cJSON *note_json(const Setup *setup, const Note *note)
{
    const Unit unit = setup->table.unit;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "kind", NOTE_KIND_NAMES[note->kind]);
    if (note->side) {
        cJSON_AddStringToObject(object, "side", setup->scenario->side_keys[note->side]);
    }
    if (note->text[0]) {
        cJSON_AddStringToObject(object, "text", note->text);
    }
    shape_write(&note->shape, unit, object);
    if (note->kind != NOTE_ZONE) {
        cJSON_DeleteItemFromObject(object, note->kind == NOTE_LABEL ? "radius" : "width");
    }
    return object;
}

static cJSON *placement_json(const Setup *setup, PieceId id)
{
    const Pose pose = setup->plan.placements[id].pose;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "piece", setup->pieces[id].key);
    cJSON_AddItemToObject(object, "at", point_json(pose.at, setup->table.unit));
    if (pose.heading) {
        cJSON_AddNumberToObject(object, "heading", (double)pose.heading / ANGLE_DEGREE);
    }
    if (pose.level) {
        cJSON_AddItemToObject(object, "level", length_json(pose.level, setup->table.unit));
    }
    return object;
}

static void append(cJSON *scenario, const char *key, cJSON *entry)
{
    cJSON *list = cJSON_GetObjectItemCaseSensitive(scenario, key);
    cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(scenario, key), entry);
}

void plan_write(const Setup *setup, cJSON *scenario)
{
    for (int i = 0; i < setup->plan.note_count; i++) {
        append(scenario, "notes", note_json(setup, &setup->plan.notes[i]));
    }
    for (PieceId id = 1; id <= setup->piece_count; id++) {
        if (setup->plan.placements[id].placed) {
            append(scenario, "pieces", placement_json(setup, id));
        }
    }
}
