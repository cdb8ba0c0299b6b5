#include "core/form.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

void form_clear(Form *form)
{
    assert(form->change_count == 0 && "changes are applied before the next layout");
    form->count = form->entry_count = 0;
    form->pane = PANE_FORCE;
}

void form_free(Form *form)
{
    free(form->rows);
    *form = (Form){0};
}

static FormRow *add_row(Form *form, RowKind kind, const char *key, Legend legend)
{
    form->rows = memory_reserve(form->rows, &form->capacity, form->count + 1, sizeof(FormRow));
    FormRow *row = &form->rows[form->count++];
    *row = (FormRow){kind, form->pane, .tone = legend.barred ? TONE_BAD : TONE_PLAIN};
    TEXT_COPY(row->key, key);
    TEXT_COPY(row->label, legend.label);
    TEXT_COPY(row->text, legend.detail ? legend.detail : "");
    TEXT_COPY(row->price, legend.price ? legend.price : "");
    return row;
}

static bool is_answered(const Form *form, const FormRow *row)
{
    return form->answer && form->answer->pane == row->pane &&
           text_equal(form->answer->key, row->key);
}

void form_heading(Form *form, const char *label)
{
    add_row(form, ROW_HEADING, "", (Legend){.label = label});
}

void form_remark(Form *form, Tone tone, const char *format, ...)
{
    FormRow *row = add_row(form, ROW_REMARK, "", (Legend){.label = ""});
    row->tone = tone;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(row->text, sizeof row->text, format, arguments);
    va_end(arguments);
}

bool form_entry(Form *form, const cJSON *entry, PieceId piece, Legend legend)
{
    form->pane = PANE_LIST;
    FormRow *row = add_row(form, ROW_ENTRY, "", legend);
    row->piece = piece;
    row->number = form->entry_count++;
    form->selected = entry == form->wanted ? row->number : form->selected;
    form->pane = row->number == form->selected ? PANE_ENTRY : PANE_LIST;
    return form->pane == PANE_ENTRY;
}

const char *form_text(Form *form, const char *key, const char *label, const char *text)
{
    const FormRow *row = add_row(form, ROW_TEXT, key, (Legend){.label = label, .detail = text});
    return is_answered(form, row) ? form->answer->text : NULL;
}

const char *form_picture(Form *form, const char *key, const char *path)
{
    const FormRow *row = add_row(form, ROW_PICTURE, key, (Legend){.label = "", .detail = path});
    return is_answered(form, row) ? form->answer->text : NULL;
}

static bool ask_number(const Form *form, FormRow *row, int *number, Range range)
{
    row->number = *number;
    row->range = range;
    if (is_answered(form, row)) {
        *number = int_clamp(form->answer->number, range.low, range.high);
    }
    return *number != row->number;
}

bool form_number(Form *form, const char *key, const char *label, int *number, Range range)
{
    return ask_number(form, add_row(form, ROW_NUMBER, key, (Legend){.label = label}), number,
                      range);
}

bool form_stat(Form *form, const char *label, int *number, Range range)
{
    return ask_number(form, add_row(form, ROW_STAT, label, (Legend){.label = label}), number,
                      range);
}

static bool form_switch(Form *form, const char *key, const char *label, bool *on)
{
    int number = *on;
    const bool changed = ask_number(form, add_row(form, ROW_SWITCH, key, (Legend){.label = label}),
                                    &number, (Range){0, 1});
    *on = number;
    return changed;
}

bool form_button(Form *form, const char *key, const char *label)
{
    return is_answered(form, add_row(form, ROW_BUTTON, key, (Legend){.label = label}));
}

bool form_item(Form *form, const char *key, int index, Legend legend)
{
    FormRow *row = add_row(form, ROW_ITEM, key, legend);
    TEXT_APPEND(row->key, " %d", index + 1);
    return is_answered(form, row);
}

void form_pick(Form *form, const char *key, const char *label, const char *chosen)
{
    add_row(form, ROW_PICK, key, (Legend){.label = label, .detail = chosen});
    TEXT_COPY(form->pick, key);
}

bool form_option(Form *form, const char *key, Legend legend)
{
    FormRow *row = add_row(form, ROW_OPTION, form->pick, legend);
    TEXT_APPEND(row->key, " %s", key);
    return is_answered(form, row);
}

int form_pick_name(Form *form, const char *key, const char *label, const char *chosen,
                   const char *const *names, int count)
{
    int answered = -1;
    form_pick(form, key, label, text_capitalised(chosen).text);
    for (int i = 0; i < count; i++) {
        const Word shown = text_capitalised(names[i]);
        answered = form_option(form, names[i], (Legend){.label = shown.text}) ? i : answered;
    }
    return answered;
}

void form_member_name(Form *form, const cJSON *object, const char *key, const char *label,
                      const char *chosen, const char *const *names, int count)
{
    const int answered = form_pick_name(form, key, label, chosen, names, count);
    if (answered >= 0) {
        form_put(form, object, key, cJSON_CreateString(names[answered]));
    }
}

void form_member_text(Form *form, const cJSON *object, const char *key, const char *label)
{
    const char *typed = form_text(form, key, label, json_text_or(object, key, ""));
    if (typed) {
        form_put(form, object, key, typed[0] ? cJSON_CreateString(typed) : NULL);
    }
}

void form_member_number(Form *form, const cJSON *object, const char *key, const char *label,
                        int usual, Range range)
{
    int number = json_int_or(object, key, usual);
    if (form_number(form, key, label, &number, range)) {
        form_put(form, object, key, number == usual ? NULL : cJSON_CreateNumber(number));
    }
}

void form_member_switch(Form *form, const cJSON *object, const char *key, const char *label)
{
    bool on = cJSON_IsTrue(json_member(object, key));
    if (form_switch(form, key, label, &on)) {
        form_put(form, object, key, on ? cJSON_CreateTrue() : NULL);
    }
}

void form_member_texts(Form *form, const cJSON *object, const char *key, const char *adding)
{
    const cJSON *list = json_member(object, key);
    int index = 0;
    for (const cJSON *at = list ? list->child : NULL; at; at = at->next) {
        if (form_item(form, key, index++, (Legend){.label = "", .detail = at->valuestring})) {
            form_delete(form, list, at);
        }
    }
    const char *typed = form_text(form, key, adding, "");
    if (typed && typed[0]) {
        form_append(form, object, key, cJSON_CreateString(typed));
    }
}

static void ask_change(Form *form, FormChange change, const char *key)
{
    assert(form->answer && form->change_count < FORM_MAX_CHANGES);
    TEXT_COPY(change.key, key);
    form->changes[form->change_count++] = change;
}

void form_put(Form *form, const cJSON *object, const char *key, cJSON *value)
{
    ask_change(form, (FormChange){CHANGE_PUT, object, .value = value}, key);
}

void form_append(Form *form, const cJSON *object, const char *key, cJSON *value)
{
    ask_change(form, (FormChange){CHANGE_APPEND, object, .value = value}, key);
}

void form_insert_after(Form *form, const cJSON *list, const cJSON *element, cJSON *value)
{
    ask_change(form, (FormChange){CHANGE_INSERT, list, element, .value = value}, "");
}

void form_replace(Form *form, const cJSON *list, const cJSON *element, cJSON *value)
{
    ask_change(form, (FormChange){CHANGE_REPLACE, list, element, .value = value}, "");
}

void form_delete(Form *form, const cJSON *list, const cJSON *element)
{
    ask_change(form, (FormChange){CHANGE_DELETE, list, .child = element}, "");
}

static int place_after(const cJSON *list, const cJSON *element)
{
    int index = 1;
    for (const cJSON *at = list->child; at != element; at = at->next) {
        index++;
    }
    return index;
}

/* The JSON is const only to the function that lays the form out. */
static void make_change(const FormChange *change)
{
    cJSON *parent = (cJSON *)change->parent, *child = (cJSON *)change->child;
    switch (change->kind) {
    case CHANGE_PUT:
        json_put(parent, change->key, change->value);
        break;
    case CHANGE_APPEND:
        json_append(parent, change->key, change->value);
        break;
    case CHANGE_INSERT:
        json_insert(parent, place_after(parent, child), change->value);
        break;
    case CHANGE_REPLACE:
        cJSON_ReplaceItemViaPointer(parent, child, change->value);
        break;
    case CHANGE_DELETE:
        cJSON_Delete(cJSON_DetachItemViaPointer(parent, child));
        break;
    }
}

bool form_apply(Form *form)
{
    const int count = form->change_count;
    for (int i = 0; i < count; i++) {
        make_change(&form->changes[i]);
        form->wanted =
            cJSON_IsObject(form->changes[i].value) ? form->changes[i].value : form->wanted;
    }
    form->change_count = 0;
    return count > 0;
}
