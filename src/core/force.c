#include "core/force.h"

#include "base/text.h"

bool force_check_notes(const Json *owner, Error *err)
{
    const Json notes = json_get(owner, "notes");
    bool read = !notes.item || json_array(&notes, 0, FORCE_MAX_NOTES, err);
    for (JsonWalk at = json_walk(&notes); read && json_next(&at);) {
        char note[PARAGRAPH_SIZE];
        read = json_text(&at.json, note, sizeof note, err);
    }
    return read;
}

static bool read_side(const Json *json, BaseRange bases, Length *side, Error *err)
{
    int millimetres = 0;
    if (!json_int(json, bases.least / LENGTH_MM, bases.most / LENGTH_MM, &millimetres, err)) {
        return false;
    }
    *side = millimetres * LENGTH_MM;
    return true;
}

static bool read_base(const Json *base, BaseRange bases, Footprint *footprint, Error *err)
{
    if (!bases.usual.depth) {
        return read_side(base, bases, &footprint->width, err);
    }
    bool read = json_array(base, 2, 2, err);
    for (JsonWalk at = json_walk(base); read && json_next(&at);) {
        read = read_side(&at.json, bases, at.index ? &footprint->depth : &footprint->width, err);
    }
    return read;
}

bool force_read_entry(Setup *setup, const Json *entry, BaseRange bases, PieceInfo *info, Error *err)
{
    const Json base = json_get(entry, "base");
    char picture[TABLE_PICTURE_PATH_SIZE] = "";
    info->footprint = bases.usual;
    if ((base.item && !read_base(&base, bases, &info->footprint, err)) ||
        !json_optional_text(entry, "picture", picture, sizeof picture, err) ||
        !force_check_notes(entry, err)) {
        return false;
    }
    char notes[2 * PARAGRAPH_SIZE] = "";
    const Json list = json_get(entry, "notes");
    for (JsonWalk at = json_walk(&list); json_next(&at);) {
        TEXT_APPEND(notes, "%s%s", at.index ? "; " : "", at.json.item->valuestring);
    }
    info->picture = picture[0] ? setup_keep_text(setup, picture) : NULL;
    info->notes = notes[0] ? setup_keep_text(setup, notes) : NULL;
    return true;
}

static void base_rows(Form *form, const cJSON *entry, BaseRange bases)
{
    const cJSON *base = json_member(entry, "base");
    const Range range = {bases.least / LENGTH_MM, bases.most / LENGTH_MM};
    const int usual[] = {bases.usual.width / LENGTH_MM, bases.usual.depth / LENGTH_MM};
    if (!bases.usual.depth) {
        form_member_number(form, entry, "base", "Base, in mm", usual[0], range);
        return;
    }
    int sides[] = {base ? base->child->valueint : usual[0],
                   base ? base->child->next->valueint : usual[1]};
    const bool widened = form_number(form, "width", "Base's front, in mm", &sides[0], range);
    const bool deepened = form_number(form, "depth", "Base's depth, in mm", &sides[1], range);
    if (widened || deepened) {
        const bool is_usual = sides[0] == usual[0] && sides[1] == usual[1];
        form_put(form, entry, "base", is_usual ? NULL : cJSON_CreateIntArray(sides, 2));
    }
}

void force_entry_rows(Form *form, const cJSON *entry, BaseRange bases)
{
    form_heading(form, "Picture and base");
    const char *picture = form_picture(form, "picture", json_text_or(entry, "picture", ""));
    if (picture) {
        form_put(form, entry, "picture", picture[0] ? cJSON_CreateString(picture) : NULL);
    }
    if (bases.least < bases.most) {
        base_rows(form, entry, bases);
    }
    force_note_rows(form, entry);
}

void force_note_rows(Form *form, const cJSON *owner)
{
    form_heading(form, "Notes, which the rules do not enforce");
    form_member_texts(form, owner, "notes", "Add a note");
}

void reckoning_total(Reckoning *reckoning, Total total)
{
    reckoning->totals[reckoning->total_count++] = total;
}

void reckoning_breach(Reckoning *reckoning, const char *rule, const char *format, ...)
{
    char message[ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    if (reckoning->breach_count < RECKONING_MAX_BREACHES) {
        error_set(&reckoning->breaches[reckoning->breach_count], ERR_REFUSED, rule, "%s", message);
    }
    reckoning->breach_count++;
}
