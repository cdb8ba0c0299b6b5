/* Lays out MARK_LABELs so that they stay in the viewport, clear of each other and of what they
 * point at, and off the tokens where there is room. A label with no free spot is left out, as is
 * one about something out of view. Earlier labels get the better spots. */
#pragma once

#include "core/prompt.h"
#include "core/setup.h"
#include "render/canvas.h"

enum { LABELS_MAX = 96, LABEL_MAX_LINES = 3, LABELS_MAX_AVOIDED = 512 };

typedef enum { LABEL_WORDS, LABEL_LEVEL, LABEL_ODDS } LabelKind;

typedef struct {
    LabelKind kind;
    Rect box;
    Vec anchor;       /* what it points at */
    double clearance; /* kept free about the anchor; with none, the label may sit on it */
    Role role;
    int line_count;
    char lines[LABEL_MAX_LINES][MARK_TEXT_SIZE];
} Label;

/* Some 60 KB, with no pointers: copy it to add a drag's labels to those that stand still. */
typedef struct {
    Camera camera;
    int count;
    Label labels[LABELS_MAX];
    int chance_count; /* of the LABEL_ODDS */
    Chance chances[PREVIEW_MAX_CHANCES];
    int avoided_count;
    Rect avoided[LABELS_MAX_AVOIDED];
} Labels;

void labels_begin(Labels *labels, const Camera *camera);
/* Labels added from now on keep off these pixels if they can: the pointer, say. */
void labels_avoid(Labels *labels, Rect rect);
void labels_avoid_tokens(Labels *labels, const Setup *setup, const Scene *scene);
/* Places the labels among `marks`, off those marks' paths and sectors where there is room. Labels
 * that are already placed do not move. */
void labels_add(Labels *labels, const Art *art, const Marks *marks);
/* Tags a token that is on a floor, or beneath one. Neighbours on one level share a tag. */
void labels_add_level(Labels *labels, const Art *art, const Setup *setup, const Token *token);
/* Tags the ghosts among `marks` likewise, and keeps later labels off them. */
void labels_add_ghosts(Labels *labels, const Art *art, const Setup *setup, const Marks *marks);
/* The preview's chances, if it has any, beside the pixels of `subject` or as near as is in view.
 * Once only. */
void labels_add_odds(Labels *labels, const Art *art, const Preview *preview, Rect subject);

/* One label in two parts: the line, if any, that ties it to its subject, which goes under all the
 * boxes; and its box. The bounds hold both. */
void label_draw_leader(const Canvas *canvas, const Label *label);
void label_draw(const Canvas *canvas, const Labels *labels, const Label *label);
Rect label_bounds(const Labels *labels, const Label *label);
/* Both take the labels from index `first` on: 0 for all. */
void labels_draw(const Canvas *canvas, const Labels *labels, int first);
Rect labels_bounds(const Labels *labels, int first);
