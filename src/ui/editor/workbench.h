/* What the parts of the editor share. Any commit replaces the draft's Setup, so a panel changes the
 * one that it has and calls editor_changed, and the screen commits once it is all drawn. */
#pragma once

#include "draft/landscape.h"
#include "input/drafting/drafting.h"
#include "render/labels.h"
#include "ui/editor/editor.h"
#include "ui/kit/ground.h"
#include "ui/kit/textbox.h"

enum { EDITOR_MAX_OUTLINES = 1024 };

typedef enum { TAB_TERRAIN, TAB_DRAW, TAB_PIECES, TAB_TABLE, TAB_RULES, TAB_STORY, TAB_COUNT } Tab;

typedef struct {
    Shape shape;
    Colour colour;
    double weight; /* of its line */
} Halo;

/* What the sheet's items point to, until they are painted. */
typedef struct {
    const Art *art;
    const Drafting *drafting;
    Ground ground;
    Table drawn; /* as the ground shows it */
    int drawn_changes;
    Labels labels;
    int halo_count;
    Halo halos[EDITOR_MAX_OUTLINES];
    Grips grips;
    Kit foreseen;
} Easel;

/* What a panel has asked for that replaces the Setup. */
typedef struct {
    bool commit;
    uint64_t run;
    bool edit_asked;
    Edit edit;
    const ScenarioRules *rules;
    const ShelfEntry *force;
    Point size;
} Pending;

/* Some 2 MB. */
struct Editor {
    Drafting drafting;
    Easel easel;
    Pending pending;
    Tab tab;
    Scroll tabs[TAB_COUNT], inspector;

    Landscape landscape;
    char seed[10];
    Shelf forces;
    Side choosing; /* whose force is being chosen */

    int autosaved; /* the draft's version when it last was */
    uint64_t autosaved_at;
    bool autosave_failed;
};

static inline Setup *editor_setup(const Editor *editor)
{
    return draft_setup(editor->drafting.draft);
}

/* Changes with the same `run` name, one after another, are undone as one. It may be NULL. */
void editor_changed(Editor *editor, const char *run);
/* A text box for one of the Setup's texts. If it is left blank, `otherwise` takes its place. */
void editor_textbox(Gui *gui, Editor *editor, Rect *flow, const char *name, const char *hint,
                    const char *otherwise, char *text, size_t size);
/* A button for one of the board's commands; with no label, its icon alone. */
void editor_button(Gui *gui, Editor *editor, Rect rect, Edit edit, const char *label);
/* Takes the keys for those commands. */
void editor_take_keys(Gui *gui, Editor *editor);

void easel_draw(Easel *easel, Gui *gui, const Drafting *drafting);

/* The panels. Each cuts what it needs from the top of `flow`. */
void terrain_tab_draw(Shell *shell, Editor *editor, Rect *flow);
void notes_tab_draw(Shell *shell, Editor *editor, Rect *flow);
void pieces_tab_draw(Shell *shell, Editor *editor, Rect *flow);
void table_tab_draw(Shell *shell, Editor *editor, Rect *flow);
void rules_tab_draw(Shell *shell, Editor *editor, Rect *flow);
void story_tab_draw(Shell *shell, Editor *editor, Rect *flow);
void properties_draw(Gui *gui, Editor *editor, Rect *flow);
void checks_draw(Gui *gui, Editor *editor, Rect *flow);
/* The bar that says what a click will do. */
void advice_draw(Gui *gui, Editor *editor, Rect bar);
