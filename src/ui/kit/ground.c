#include "ui/kit/ground.h"

#include "render/overlay.h"
#include "render/storeys.h"
#include "render/terrain.h"

/* In milliseconds: how long the camera rests before a zoom is taken to be over, and a pan. */
enum { SETTLE_TIME = 140, PAUSE_TIME = 10 };

Stamp stamp_marks(Stamp stamp, const Marks *marks)
{
    stamp = stamp_bytes(stamp, marks->marks, sizeof(Mark) * (size_t)marks->count);
    return stamp_bytes(stamp, marks->points, sizeof(Point) * (size_t)marks->point_count);
}

static bool terrain_lags(const Ground *ground)
{
    return !ground->terrain.layer.surface ||
           !camera_equal(&ground->terrain.camera, &ground->prospect.camera);
}

static bool is_zooming(const Ground *ground)
{
    return ground->terrain.layer.surface &&
           ground->terrain.camera.zoom != ground->prospect.camera.zoom;
}

bool ground_stretched(const Ground *ground)
{
    return is_zooming(ground) && !ground->for_onlookers;
}

bool ground_rough(const Ground *ground)
{
    return ground->setup && (terrain_lags(ground) || !backcloth_is_sharp(&ground->terrain));
}

/* Spoils the floors that have come into view or gone, and what stands on them. */
static void recut_terrain(Ground *ground)
{
    Camera *before = &ground->terrain.camera;
    const Table *table = ground->prospect.table;
    const Camera *camera = &ground->prospect.camera;
    for (const Feature *feature = table->features; feature < table->features + table->feature_count;
         feature++) {
        const Rect bounds = terrain_feature_bounds(camera, feature);
        if (storey_shows(camera, feature) != storey_shows(before, feature) &&
            !rect_is_empty(bounds)) {
            damage_add(&ground->spoiled, bounds, 0);
        }
    }
    before->ceiling = camera->ceiling;
}

/* The terrain is brought to the camera only once that has come to rest. Adds to `changed` where the
 * shaded layer must be made again. */
static void follow_camera(Ground *ground, uint64_t now, Damage *changed)
{
    const Prospect *prospect = &ground->prospect;
    const Camera *camera = &prospect->camera;
    const Camera *shaded = &ground->shaded_camera;
    Backcloth *terrain = &ground->terrain;
    const uint64_t rested = now - ground->moved_at;
    if (layer_place(&ground->shaded, camera->viewport) ||
        terrain->camera.ui_scale != camera->ui_scale) {
        layer_free(&terrain->layer);
        terrain->camera = *camera;
        damage_add(changed, camera->viewport, 0);
    } else if (is_zooming(ground) && rested >= SETTLE_TIME) {
        backcloth_zoom(terrain, prospect, &ground->shaded);
        damage_add(changed, camera->viewport, 0);
    } else if (ground_stretched(ground)) {
        return;
    } else if (shaded->zoom != camera->zoom) {
        damage_add(changed, camera->viewport, 0);
    } else if (!camera_equal(shaded, camera)) {
        const Strips strips =
            layer_scroll(&ground->shaded, vec_sub(camera->origin, shaded->origin));
        damage_add(changed, strips.side, 0);
        damage_add(changed, strips.end, 0);
    }
    if (terrain_lags(ground) && !is_zooming(ground) &&
        (rested >= PAUSE_TIME || ground->for_onlookers || ground->spoiled.count)) {
        backcloth_pan(terrain, prospect);
    }
    ground->shaded_camera = *camera;
}

static void paint_terrain(Ground *ground, Gui *gui, Damage *changed)
{
    Backcloth *terrain = &ground->terrain;
    for (; ground->spoiled.count > 0; ground->spoiled.count--) {
        const Rect part = ground->spoiled.rects[ground->spoiled.count - 1];
        backcloth_repaint(terrain, &ground->prospect, part);
        damage_add(changed, part, 0);
    }
    if (!backcloth_is_sharp(terrain) &&
        (ground->for_onlookers ||
         (gui->now >= ground->moved_at + PAUSE_TIME && gui_may_labour(gui)))) {
        damage_add(changed, backcloth_sharpen(terrain, &ground->prospect, ground->for_onlookers),
                   0);
    }
}

/* Adds where the marks differ from those last drawn. */
static void note_marks(const Camera *camera, const Setup *setup, DrawnMarks *drawn,
                       const Marks *marks, Damage *changed)
{
    const DrawnMarks old = *drawn;
    *drawn =
        (DrawnMarks){stamp_marks(0, marks), overlay_bounds(camera, setup, marks), camera->origin};
    if (drawn->stamp != old.stamp) {
        const Vec shift = vec_sub(camera->origin, old.origin);
        const Rect was = {old.bounds.x + shift.x, old.bounds.y + shift.y, old.bounds.width,
                          old.bounds.height};
        damage_add(changed, rect_intersection(rect_union(drawn->bounds, was), camera->viewport), 0);
    }
}

static void compose(const Ground *ground, cairo_t *cr)
{
    const Prospect *prospect = &ground->prospect;
    const Backcloth *terrain = &ground->terrain;
    const Canvas canvas = {cr, prospect->art, prospect->camera, prospect->theme};
    backcloth_stretch(terrain, prospect, (Likeness){&terrain->layer, &terrain->camera}, cr,
                      CAIRO_FILTER_BILINEAR);
    overlay_draw(&canvas, ground->setup, ground->scene, ground->backdrop.standing, OVERLAY_ALL);
    overlay_draw(&canvas, ground->setup, ground->scene, ground->backdrop.shade, OVERLAY_ALL);
}

void ground_update(Ground *ground, Gui *gui, const Setup *setup, const Scene *scene,
                   const Camera *camera, Backdrop backdrop)
{
    const bool moved = !camera_equal(&ground->prospect.camera, camera);
    if (ground->prospect.theme != gui->theme) {
        ground_free(ground);
    }
    ground->prospect = (Prospect){gui->art, &setup->table, *camera, gui->theme};
    ground->setup = setup;
    ground->scene = scene;
    ground->backdrop = backdrop;
    sheet_set_stage(gui->sheet, camera->viewport);
    if (!ground->shaded.surface && gui->laboured) {
        return; /* the window's first frame does not wait for a layer to be made */
    }
    if (ground->for_onlookers) {
        backcloth_survey(&ground->terrain, &ground->prospect);
    }
    if (moved) {
        backcloth_remember(&ground->terrain, &setup->table);
        ground->moved_at = gui->now;
        sheet_spoil(gui->sheet, camera->viewport);
    }
    Damage changed = {0};
    follow_camera(ground, gui->now, &changed);
    if (!terrain_lags(ground)) {
        recut_terrain(ground);
        paint_terrain(ground, gui, &changed);
    }
    if (ground_stretched(ground)) {
        /* Cairo's nearest row depends on the clip, so a patch would show a seam. */
        sheet_spoil(gui->sheet, camera->viewport);
        return;
    }
    note_marks(camera, setup, &ground->standing, backdrop.standing, &changed);
    note_marks(camera, setup, &ground->shade, backdrop.shade, &changed);
    for (int i = 0; i < changed.count; i++) {
        cairo_t *cr = layer_open(&ground->shaded, changed.rects[i]);
        compose(ground, cr);
        cairo_destroy(cr);
        sheet_spoil(gui->sheet, changed.rects[i]);
    }
}

void ground_paint(const Ground *ground, cairo_t *cr)
{
    if (!ground->shaded.surface) {
        compose(ground, cr);
    } else if (ground_stretched(ground)) {
        backcloth_stretch(&ground->terrain, &ground->prospect,
                          (Likeness){&ground->shaded, &ground->shaded_camera}, cr,
                          CAIRO_FILTER_NEAREST);
    } else {
        layer_paint(&ground->shaded, cr);
    }
}

void ground_free(Ground *ground)
{
    backcloth_free(&ground->terrain);
    layer_free(&ground->shaded);
}
