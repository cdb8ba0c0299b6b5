/* The right-hand panel: all about what is selected, and the scenario's terms. */
#include "ui/editor/workbench.h"

#include "base/text.h"
#include "core/exhibit.h"
#include "ui/kit/card.h"

enum { ROW_HEIGHT = 36 };

static LengthField field_of(const Editor *editor, const char *name, const char *label, Length low,
                            Length high)
{
    const Unit unit = editor_setup(editor)->table.unit;
    return (LengthField){name, label, unit,
                         low,  high,  unit == UNIT_CM ? LENGTH_CM / 2 : LENGTH_INCH / 4};
}

static void draw_material(Gui *gui, Editor *editor, Rect *flow, Feature *feature)
{
    static const struct {
        TerrainKind kind;
        const char *labels[3];
        Material materials[3];
    } LOOKS[] = {
        {TERRAIN_HOUSE,
         {"tile", "thatch", "slate"},
         {MATERIAL_TILE, MATERIAL_THATCH, MATERIAL_SLATE}},
        {TERRAIN_FIELD,
         {"greens", "corn", "plough"},
         {MATERIAL_USUAL, MATERIAL_THATCH, MATERIAL_EARTH}},
        {TERRAIN_ROAD, {"earth", "cobbles"}, {MATERIAL_USUAL, MATERIAL_COBBLES}},
        {TERRAIN_PAVING, {"cobbles", "earth"}, {MATERIAL_USUAL, MATERIAL_EARTH}},
    };
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        const int count = LOOKS[i].labels[2] ? 3 : 2;
        int chosen = count - 1;
        while (chosen > 0 && LOOKS[i].materials[chosen] != feature->material) {
            chosen--;
        }
        const int clicked =
            LOOKS[i].kind == feature->kind
                ? gui_choice(gui, flow, "material", LOOKS[i].labels, count, count, chosen)
                : -1;
        if (clicked >= 0) {
            feature->material = LOOKS[i].materials[clicked];
            editor_changed(editor, NULL);
        }
    }
}

static void draw_feature(Gui *gui, Editor *editor, Rect *flow, Feature *feature)
{
    Shape *shape = &feature->shape;
    editor_textbox(gui, editor, flow, "name", "", "", feature->name, sizeof feature->name);
    draw_material(gui, editor, flow, feature);
    Length width = 2 * shape->radius;
    if (!shape->closed &&
        gui_length(gui, flow, field_of(editor, "width", "Width", 2 * LENGTH_MM, inches(48)),
                   &width)) {
        *shape = shape_chain(shape->points, shape->count, width / 2);
        editor_changed(editor, "width");
    }
    if (!terrain_usual_height(feature->kind)) {
        return;
    }
    if (gui_length(gui, flow, field_of(editor, "height", "Height", feature->level, TERRAIN_TALLEST),
                   &feature->height)) {
        editor_changed(editor, "height");
    }
    const Length tallness = feature->height - feature->level;
    Length levels[TABLE_MAX_LEVELS];
    if (feature->kind != TERRAIN_FLOOR && table_levels(&editor_setup(editor)->table, levels) > 1 &&
        gui_length(gui, flow, field_of(editor, "level", "Level", 0, TERRAIN_TALLEST - tallness),
                   &feature->level)) {
        feature->height = feature->level + tallness;
        editor_changed(editor, "level");
    }
}

static void draw_note(Gui *gui, Editor *editor, Rect *flow, Note *note)
{
    const Setup *setup = editor_setup(editor);
    const char *const sides[SIDE_SLOTS] = {"neither", setup->sides[SIDE_FIRST].key,
                                           setup->sides[SIDE_SECOND].key};
    editor_textbox(gui, editor, flow, "text", "Its words, if any",
                   note->kind == NOTE_LABEL ? "Label" : "", note->text, sizeof note->text);
    const int side = note->kind == NOTE_DIMENSION ? -1
                                                  : gui_choice(gui, flow, "side", sides, SIDE_SLOTS,
                                                               SIDE_SLOTS, (int)note->side);
    if (side >= 0) {
        note->side = (Side)side;
        editor_changed(editor, NULL);
    }
}

/* Its size can be typed, and changes about its middle. */
static void draw_frame(Gui *gui, Editor *editor, Rect *flow)
{
    Drafting *drafting = &editor->drafting;
    Setup *setup = editor_setup(editor);
    const Frame frame = selection_frame(&drafting->selection, setup);
    const Shape *shape = selection_shape(&drafting->selection, setup);
    const Point size = point_nearest(vec_scale(frame.half, 2));
    Point wanted = size;
    if ((shape && !shape->closed) || piece_set_count(&drafting->selection.pieces) || !size.x ||
        !size.y) {
        return;
    }
    LengthField field = field_of(editor, "across", "Across", LENGTH_CM / 2, TABLE_LONGEST_SIDE);
    field.step *= 2;
    gui_length(gui, flow, field, &wanted.x);
    field.name = "deep";
    field.label = "Deep";
    gui_length(gui, flow, field, &wanted.y);
    if (!point_equal(wanted, size)) {
        const Vec growth = {(double)wanted.x / size.x - 1, (double)wanted.y / size.y - 1};
        selection_alter(&drafting->selection, setup,
                        (Alteration){frame.centre, frame.axis, .growth = growth},
                        drafting->camera.ceiling);
        editor_changed(editor, "size");
    }
}

static void draw_commands(Gui *gui, Editor *editor, Rect *flow)
{
    Rect row = cut_top(flow, ROW_HEIGHT);
    editor_button(gui, editor, cut_left(&row, row.width * 0.4), EDIT_DUPLICATE, "Copy");
    cut_left(&row, 6);
    editor_button(gui, editor, row, EDIT_DELETE,
                  editor->drafting.corner >= 0 ? "Remove point" : "Delete");
    cut_top(flow, 6);
    if (drafting_can(&editor->drafting, EDIT_RESHAPE)) {
        editor_button(gui, editor, cut_top(flow, ROW_HEIGHT), EDIT_RESHAPE, "Reshape");
    }
}

void properties_draw(Gui *gui, Editor *editor, Rect *flow)
{
    Setup *setup = editor_setup(editor);
    const Selection *selection = &editor->drafting.selection;
    Feature *feature = selection_feature(selection, setup);
    Note *note = selection_note(selection, setup);
    const PieceId piece = piece_set_next(&selection->pieces, NO_PIECE);
    const int count = selection_count(selection);
    if (!count) {
        return;
    }
    const Selection unit = selection_of_unit(setup, piece);
    View view;
    Card card = {0};
    exhibit_view(setup, &view);
    TEXT_FORMAT(card.title, "%d things", count);
    for (int i = 0; i < setup->table.feature_count; i++) {
        const Feature *ruin = &setup->table.features[i];
        if (selection->features[i] && ruin->kind == TERRAIN_RUIN) {
            TEXT_FORMAT(card.title, "%s: %d parts", ruin->name, count);
        }
    }
    if (feature) {
        view_terrain_card(&view, feature, &card);
        TEXT_COPY(card.title, text_capitalised(TERRAIN_KIND_NAMES[feature->kind]).text);
    } else if (note || selection_includes(&unit, selection)) {
        TEXT_COPY(card.title, note ? text_capitalised(NOTE_KIND_NAMES[note->kind]).text
                                   : setup->pieces[piece].name);
    }
    gui_text(gui, cut_top(flow, 34), pen(gui, TYPE_HEADING, INK_TEXT), card.title);
    cut_top(flow, 4);
    if (feature) {
        draw_feature(gui, editor, flow, feature);
    } else if (note) {
        draw_note(gui, editor, flow, note);
    }
    draw_frame(gui, editor, flow);
    draw_commands(gui, editor, flow);
    cut_top(flow, GAP);
    card_draw_lines(gui, flow, &card);
    cut_top(flow, GAP);
}

void checks_draw(Gui *gui, Editor *editor, Rect *flow)
{
    static const Ink INKS[] = {
        [TERM_MET] = INK_LEGAL, [TERM_STRAINED] = INK_ACTION, [TERM_BROKEN] = INK_BAD};
    const Terms *terms = draft_terms(editor->drafting.draft);
    gui_caption(gui, flow, "CHECKS");
    for (int i = 0; i < terms->count; i++) {
        const Term *term = &terms->terms[i];
        const Selection culprits = selection_of_term(editor_setup(editor), term);
        Panel card = gui_begin_card(gui, *flow, 10);
        Rect icon = cut_left(&card.inside, 28);
        gui_icon(gui, (Rect){icon.x, icon.y + 2, 18, 18}, term->compliance ? "warning" : "check",
                 gui_ink(gui, INKS[term->compliance]));
        gui_paragraph(gui, &card.inside,
                      pen(gui, TYPE_SMALL, term->compliance ? INK_TEXT : INK_DIM), term->text);
        if (selection_count(&culprits)) {
            char name[NAME_SIZE];
            TEXT_FORMAT(name, "culprits %d", i + 1);
            cut_top(&card.inside, 6);
            if (gui_button(gui, cut_top(&card.inside, 30),
                           (Button){name, .label = "Select what is at fault"})) {
                drafting_start_over(&editor->drafting);
                editor->drafting.selection = culprits;
            }
        }
        gui_end_card(gui, flow, card);
    }
}
