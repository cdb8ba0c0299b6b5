/* The editor for a force, as rows that any window can draw. A rule system lays them out with one
 * function, which is run again for each answer: the row that was answered then returns true, and
 * the function asks for a change to the force's JSON.
 *
 *     if (form_button(form, "dismiss", "Dismiss")) {
 *         form_delete(form, warriors, entry);
 *     }
 *
 * Changes wait until the function has returned, so it can go on reading what it was given. */
#pragma once

#include "base/json_edit.h"
#include "core/scene.h"

enum { FORM_MAX_CHANGES = 24, FORM_TEXT_SIZE = 800 };

typedef enum {
    ROW_HEADING,
    ROW_REMARK,
    ROW_ENTRY, /* a warrior, a unit or the like, which can be selected */
    ROW_TEXT,
    ROW_NUMBER,
    ROW_STAT, /* a number in a narrow column; neighbours share a line */
    ROW_SWITCH,
    ROW_BUTTON, /* neighbours share a line */
    ROW_ITEM,   /* something had, which can be taken away */
    ROW_PICK,   /* opens the list of the options that follow it */
    ROW_OPTION,
    ROW_PICTURE
} RowKind;

typedef enum {
    PANE_FORCE, /* about the whole force */
    PANE_LIST,  /* its entries, under headings, and the picks that add more */
    PANE_ENTRY, /* about the selected entry */
    PANE_COUNT
} Pane;

typedef struct {
    int low, high;
} Range;

typedef struct {
    RowKind kind;
    Pane pane;
    char key[NAME_SIZE]; /* no other row of its pane has it; an option's is "PICK OPTION" */
    char label[NAME_SIZE];
    char text[FORM_TEXT_SIZE]; /* its value, or what is said of it */
    char price[KEY_SIZE];      /* "15 gc" */
    int number;                /* its value; for an entry, its place among the entries */
    Range range;
    Tone tone; /* TONE_BAD for an option or item that the force's list does not allow */
    PieceId piece;
} FormRow;

typedef struct {
    Pane pane;
    const char *key;
    const char *text; /* for a text or a picture */
    int number;       /* for a number, or a switch */
} FormAnswer;

typedef enum { CHANGE_PUT, CHANGE_APPEND, CHANGE_INSERT, CHANGE_REPLACE, CHANGE_DELETE } ChangeKind;

typedef struct {
    ChangeKind kind;
    const cJSON *parent, *child;
    char key[KEY_SIZE];
    cJSON *value;
} FormChange;

/* A zeroed one is empty. */
typedef struct {
    const FormAnswer *answer; /* NULL while it is only being laid out */
    int selected;             /* among the entries */
    const cJSON *wanted;      /* the entry to select instead, if it is one */

    Pane pane; /* the system sets this as it goes; form_entry does too */
    int entry_count;
    char pick[NAME_SIZE];
    int count, capacity;
    FormRow *rows;

    int change_count;
    FormChange changes[FORM_MAX_CHANGES];
} Form;

/* Before laying it out again. */
void form_clear(Form *form);
void form_free(Form *form);
/* Makes the changes that were asked for, in that order. False if there were none. */
bool form_apply(Form *form);

/* What is shown of an entry, an item or an option. All but `label` may be left out. */
typedef struct {
    const char *label, *detail, *price;
    bool barred; /* by the list; it can still be had, by agreement */
} Legend;

void form_heading(Form *form, const char *label);
/* Rule ids in it become links. */
void form_remark(Form *form, Tone tone, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds to PANE_LIST. If it is the selected one, this turns to PANE_ENTRY and returns true. */
bool form_entry(Form *form, const cJSON *entry, PieceId piece, Legend legend);

/* Each of these is true, or gives the new text, if it is the row that was answered. */
const char *form_text(Form *form, const char *key, const char *label, const char *text);
const char *form_picture(Form *form, const char *key, const char *path);
bool form_number(Form *form, const char *key, const char *label, int *number, Range range);
bool form_stat(Form *form, const char *label, int *number, Range range);
bool form_button(Form *form, const char *key, const char *label);
/* The `index`th of a list called `key`. True if it is to be taken away. */
bool form_item(Form *form, const char *key, int index, Legend legend);
/* `chosen` is the label of its present option, or NULL if it adds to a list. */
void form_pick(Form *form, const char *key, const char *label, const char *chosen);
bool form_option(Form *form, const char *key, Legend legend);
/* A pick among `names`, shown with capitals. Gives the index of the one answered, or else -1. */
int form_pick_name(Form *form, const char *key, const char *label, const char *chosen,
                   const char *const *names, int count);

/* Rows that change a member of `object` by themselves. One that is made empty, or `usual`, goes. */
void form_member_text(Form *form, const cJSON *object, const char *key, const char *label);
void form_member_number(Form *form, const cJSON *object, const char *key, const char *label,
                        int usual, Range range);
void form_member_switch(Form *form, const cJSON *object, const char *key, const char *label);
void form_member_name(Form *form, const cJSON *object, const char *key, const char *label,
                      const char *chosen, const char *const *names, int count);
/* A list of free text, with a box that adds to it. */
void form_member_texts(Form *form, const cJSON *object, const char *key, const char *adding);

/* The changes. Each takes over `value`, which is selected afterwards if it is an entry. Nothing may
 * be changed that an earlier change has taken away. */

/* As json_put and json_append. */
void form_put(Form *form, const cJSON *object, const char *key, cJSON *value);
void form_append(Form *form, const cJSON *object, const char *key, cJSON *value);
/* These three work on a list, and one of its elements. */
void form_insert_after(Form *form, const cJSON *list, const cJSON *element, cJSON *value);
void form_replace(Form *form, const cJSON *list, const cJSON *element, cJSON *value);
void form_delete(Form *form, const cJSON *list, const cJSON *element);
