/* Draws the editor's board. The terrain is kept, and drawn again only where it has changed. */
#include "ui/editor/workbench.h"

#include "base/text.h"
#include "input/drafting/laying.h"
#include "render/board.h"
#include "render/rulers.h"
#include "render/terrain.h"

static Canvas canvas_of(const Item *item, cairo_t *cr)
{
    const Easel *easel = item->context;
    return (Canvas){cr, easel->art, easel->drafting->camera, easel->ground.prospect.theme};
}

static Stamp stamp_shape(Stamp stamp, const Shape *shape)
{
    stamp = stamp_number(stamp, (uint64_t)shape->radius * 2 + shape->closed);
    return stamp_bytes(stamp, shape->points, (size_t)shape->count * sizeof(Point));
}

static Stamp look_of(const Feature *feature)
{
    const Length facts[] = {(Length)feature->kind, (Length)feature->material, feature->level,
                            feature->height};
    return stamp_shape(STAMP(0, facts), &feature->shape);
}

static Stamp look_of_ground(const Table *table)
{
    const Length facts[] = {table->width, table->depth, (Length)table->unit, (Length)table->ground,
                            table->pictured_terrain};
    return stamp_text(STAMP(0, facts), table->picture);
}

/* A village's houses keep clear of roads and water, so it changes when they do. */
static void spoil(Easel *easel, const Table *table, const Feature *feature)
{
    const Camera *camera = &easel->drafting->camera;
    for (const Feature *other = table->features; other < table->features + table->feature_count;
         other++) {
        const Rect bounds = terrain_feature_bounds(camera, other);
        if ((other == feature || (other->kind == TERRAIN_VILLAGE &&
                                  box_overlaps(other->shape.bounds, feature->shape.bounds))) &&
            !rect_is_empty(bounds)) {
            damage_add(&easel->ground.spoiled, bounds, 0);
        }
    }
}

/* Only what lies between the features that are alike at each end of the two lists can differ. */
static void find_changes(Easel *easel, const Table *now)
{
    const Table *old = &easel->drawn;
    int first = 0, old_end = old->feature_count, end = now->feature_count;
    while (first < int_min(old_end, end) &&
           look_of(&old->features[first]) == look_of(&now->features[first])) {
        first++;
    }
    while (first < int_min(old_end, end) &&
           look_of(&old->features[old_end - 1]) == look_of(&now->features[end - 1])) {
        old_end--;
        end--;
    }
    for (int i = first; i < int_max(old_end, end); i++) {
        const bool alike =
            i < int_min(old_end, end) && look_of(&old->features[i]) == look_of(&now->features[i]);
        if (i < old_end && !alike) {
            spoil(easel, old, &old->features[i]);
        }
        if (i < end && !alike) {
            spoil(easel, now, &now->features[i]);
        }
    }
    if (look_of_ground(old) != look_of_ground(now)) {
        damage_add(&easel->ground.spoiled, easel->drafting->camera.viewport, 0);
    }
    easel->drawn = *now;
}

static void paint_ground(cairo_t *cr, const Item *item)
{
    ground_paint(&((const Easel *)item->context)->ground, cr);
}

static void paint_pieces(cairo_t *cr, const Item *item)
{
    const Easel *easel = item->context;
    const Canvas canvas = canvas_of(item, cr);
    const Setup *setup = draft_setup(easel->drafting->draft);
    rulers_draw(&canvas, &setup->table);
    board_draw_pieces(&canvas, setup, &easel->drafting->scene);
}

static void paint_labels(cairo_t *cr, const Item *item)
{
    const Canvas canvas = canvas_of(item, cr);
    labels_draw(&canvas, &((const Easel *)item->context)->labels, 0);
}

static void paint_halo(cairo_t *cr, const Item *item)
{
    const Halo *halo = item->subject;
    const Canvas canvas = canvas_of(item, cr);
    const Shape *shape = &halo->shape;
    const double scale = canvas.camera.ui_scale;
    canvas_begin(&canvas);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    trace_shape(&canvas, shape);
    if (shape->closed || shape->count == 1) {
        colour_use(cr, colour_alpha(halo->colour, 0.16 * halo->colour.alpha));
        cairo_fill_preserve(cr);
    } else {
        colour_use(cr, colour_alpha(halo->colour, 0.3 * halo->colour.alpha));
        cairo_set_line_width(cr, 2 * shape->radius * canvas.camera.zoom + 4 * scale);
        cairo_stroke_preserve(cr);
    }
    paint_cased_stroke(cr, halo->colour, halo->weight * scale, 0.8 * scale);
    canvas_end(&canvas);
}

static void paint_grips(cairo_t *cr, const Item *item)
{
    const Easel *easel = item->context;
    const Grips *grips = &easel->grips;
    const Canvas canvas = canvas_of(item, cr);
    const double scale = canvas.camera.ui_scale;
    canvas_begin(&canvas);
    if (grips->framed) {
        trace_polygon(cr, grips->corners, COUNT_OF(grips->corners));
        paint_cased_stroke(cr, theme_ink(INK_TEXT), scale, 0.6 * scale);
    }
    for (const Grip *grip = grips->grips; grip < grips->grips + grips->count; grip++) {
        const bool held = grip->kind == GRIP_POINT && grip->index == easel->drafting->corner;
        const double radius = (grip->kind == GRIP_SPLIT ? GRIP_RADIUS - 2 : GRIP_RADIUS) * scale;
        if (grip->kind == GRIP_TURN) {
            overlay_draw_knob(&canvas, (Knob){grips->stalk, grip->pixel, false});
            continue;
        }
        trace_rounded(cr, rect_around(grip->pixel, radius),
                      grip->kind == GRIP_STRETCH ? 2 * scale : radius);
        colour_use(cr, colour_alpha(theme_ink(held ? INK_ACTION : INK_TEXT),
                                    grip->kind == GRIP_SPLIT ? 0.65 : 1));
        cairo_fill_preserve(cr);
        paint_stroke(cr, theme_ink(INK_WINDOW), 1.2 * scale);
    }
    canvas_end(&canvas);
}

static void add(Easel *easel, Gui *gui, Item item)
{
    const Camera *camera = &easel->drafting->camera;
    const double view[] = {camera->zoom, camera->origin.x, camera->origin.y, camera->ceiling};
    item.context = easel;
    item.stamp = STAMP(item.stamp, view);
    item.bounds = rect_intersection(rect_whole(item.rect), camera->viewport);
    sheet_add(gui->sheet, item);
}

static void add_halo(Easel *easel, Gui *gui, const Shape *shape, Colour colour)
{
    const Camera *camera = &easel->drafting->camera;
    if (easel->halo_count < EDITOR_MAX_OUTLINES) {
        Halo *halo = &easel->halos[easel->halo_count++];
        *halo = (Halo){*shape, colour, colour.alpha < 1 ? 2 : 4}; /* a fault must catch the eye */
        if (shape->count == 1) {
            halo->shape =
                shape_disc(shape->points[0],
                           int_max(shape->radius, (Length)(4 * camera->ui_scale / camera->zoom)));
        }
        add(easel, gui,
            (Item){paint_halo,
                   .rect = rect_grow(camera_box_to_pixels(camera, halo->shape.bounds),
                                     5 * camera->ui_scale),
                   .colour = colour, .subject = halo, .stamp = stamp_shape(0, shape)});
    }
}

static void add_halos(Easel *easel, Gui *gui, const Selection *selection, Colour colour)
{
    Shape shape;
    for (int at = 0; selection_next(selection, draft_setup(easel->drafting->draft), &at, &shape);) {
        add_halo(easel, gui, &shape, colour);
    }
}

static void add_grips(Easel *easel, Gui *gui)
{
    const Drafting *drafting = easel->drafting;
    Grips *grips = &easel->grips;
    *grips = grips_of(&drafting->selection, draft_setup(drafting->draft), &drafting->camera,
                      drafting->reshaping);
    const double reach = 3 * GRIP_RADIUS * drafting->camera.ui_scale;
    Item item = {paint_grips, .value = drafting->corner, .stamp = STAMP(0, grips->corners)};
    for (int i = 0; grips->framed && i < COUNT_OF(grips->corners); i++) {
        item.rect = rect_union(item.rect, rect_around(grips->corners[i], reach));
    }
    for (int i = 0; i < grips->count; i++) {
        const Grip *grip = &grips->grips[i];
        item.rect = rect_union(item.rect, rect_around(grip->pixel, reach));
        item.stamp = STAMP(item.stamp, grip->pixel);
        char name[NAME_SIZE];
        TEXT_FORMAT(name, "grip %d", i);
        gui_name_target(gui, grip->kind == GRIP_TURN ? "handle" : name, grip->pixel);
    }
    add(easel, gui, item);
}

/* What the next click or release would put down or pick out. */
static void add_foresight(Easel *easel, Gui *gui)
{
    const Drafting *drafting = easel->drafting;
    const Drag *drag = &drafting->drag;
    const Probe probe = drafting_probe(drafting, drafting->pointer);
    const bool over = rect_contains(drafting->camera.viewport, drafting->pointer);
    const Colour legal = colour_alpha(theme_ink(INK_LEGAL), 0.9);
    if (drafting->implement.kind && (over || drafting->trail.count)) {
        Kit *kit = &easel->foreseen;
        if (over) {
            laying_foresee(drafting, kit);
        } else {
            kit->feature_count = kit->note_count = 0;
            kit_add(kit, TERRAIN_WALL,
                    shape_chain(drafting->trail.points, drafting->trail.count, 0));
        }
        for (int i = 0; i < kit->feature_count + kit->note_count; i++) {
            add_halo(easel, gui,
                     i < kit->feature_count ? &kit->features[i].shape
                                            : &kit->notes[i - kit->feature_count].shape,
                     legal);
        }
    } else if (drag->kind == DRAG_BOX && drag->moved) {
        const Shape box = shape_box(
            box_including(box_around(camera_to_table(&drafting->camera, drag->from), 0), probe.at));
        add_halo(easel, gui, &box, legal);
    } else if (over && drag->kind == DRAG_NONE && !drafting->implement.kind) {
        const Selection hovered = selection_at(draft_setup(drafting->draft), probe, false);
        if (!selection_includes(&drafting->selection, &hovered)) {
            add_halos(easel, gui, &hovered, colour_alpha(theme_ink(INK_TEXT), 0.6));
        }
    }
}

void easel_draw(Easel *easel, Gui *gui, const Drafting *drafting)
{
    static const Marks NO_MARKS = {0};
    const Setup *setup = draft_setup(drafting->draft);
    const Scene *scene = &drafting->scene;
    const Camera *camera = &drafting->camera;
    easel->art = gui->art;
    easel->drafting = drafting;
    easel->halo_count = 0;
    if (easel->drawn_changes != drafting->changes && easel->drawn_changes) {
        find_changes(easel, &setup->table);
    } else if (!easel->drawn_changes) {
        easel->drawn = setup->table;
    }
    easel->drawn_changes = drafting->changes;
    ground_update(&easel->ground, gui, setup, scene, camera, (Backdrop){&scene->marks, &NO_MARKS});
    add(easel, gui, (Item){paint_ground, .rect = camera->viewport, .opaque = true});

    board_lay_out_labels(gui->art, camera, setup, scene, &easel->labels);
    const Stamp pieces = stamp_bytes(look_of_ground(&setup->table), scene->tokens,
                                     (size_t)scene->token_count * sizeof(Token));
    add(easel, gui,
        (Item){paint_pieces, .rect = camera->viewport, .value = draft_version(drafting->draft),
               .stamp = stamp_marks(pieces, &scene->marks)});

    const Terms *terms = draft_terms(drafting->draft);
    for (const Term *term = terms->terms; term < terms->terms + terms->count; term++) {
        const Selection culprits = selection_of_term(setup, term);
        add_halos(easel, gui, &culprits, theme_role(ROLE_REFUSED));
    }
    add_foresight(easel, gui);
    const bool at_rest = drafting->drag.kind != DRAG_MOVE || !drafting->drag.moved;
    if (at_rest) {
        add_halos(easel, gui, &drafting->selection, colour_alpha(theme_ink(INK_ACTION), 0.8));
    }
    add(easel, gui, (Item){paint_labels, .rect = labels_bounds(&easel->labels, 0)});
    if (at_rest) {
        add_grips(easel, gui);
    }
}
