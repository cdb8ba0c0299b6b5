#include "ui/kit/ground.h"

#include "render/overlay.h"
#include "render/storeys.h"
#include "render/terrain.h"

enum { SETTLE_TIME = 140 }; /* milliseconds */

static Canvas canvas_of(const Ground *ground, cairo_t *cr)
{
    return (Canvas){cr, ground->art, ground->camera, ground->theme};
}

Stamp stamp_marks(Stamp stamp, const Marks *marks)
{
    stamp = stamp_bytes(stamp, marks->marks, sizeof(Mark) * (size_t)marks->count);
    return stamp_bytes(stamp, marks->points, sizeof(Point) * (size_t)marks->point_count);
}

static void draw_terrain(Ground *ground, Rect part)
{
    if (!rect_is_empty(part)) {
        const Canvas canvas = canvas_of(ground, layer_open(&ground->terrain, part));
        terrain_draw(&canvas, &ground->setup->table);
        cairo_destroy(canvas.cr);
    }
}

/* Moves the picture across, into the other layer, and draws only the strips that come into view. */
static void pan_terrain(Ground *ground, Vec shift)
{
    const Rect all = ground->camera.viewport;
    const Layer old = ground->terrain;
    ground->terrain = ground->shaded;
    ground->shaded = old;
    cairo_t *cr = layer_open(&ground->terrain, all);
    layer_paint(&old, cr, shift);
    cairo_destroy(cr);
    Rect kept = all;
    draw_terrain(ground, shift.x > 0 ? cut_left(&kept, shift.x) : cut_right(&kept, -shift.x));
    draw_terrain(ground, shift.y > 0 ? cut_top(&kept, shift.y) : cut_bottom(&kept, -shift.y));
}

bool ground_rough(const Ground *ground)
{
    return !camera_equal(&ground->terrain_camera, &ground->camera);
}

/* Draws afresh only round the floors that have come into view or gone, and what stands on them. */
static void recut_terrain(Ground *ground)
{
    const Table *table = &ground->setup->table;
    Damage damage = {0};
    for (const Feature *feature = table->features; feature < table->features + table->feature_count;
         feature++) {
        const Rect bounds = terrain_feature_bounds(&ground->camera, feature);
        if (storey_shows(&ground->camera, feature) !=
                storey_shows(&ground->terrain_camera, feature) &&
            !rect_is_empty(bounds)) {
            damage_add(&damage, bounds, 0);
        }
    }
    for (int i = 0; i < damage.count; i++) {
        draw_terrain(ground, damage.rects[i]);
    }
}

/* True if all of the board must be painted again. */
static bool update_terrain(Ground *ground, const Camera *camera, uint64_t now)
{
    const Camera drawn = ground->terrain_camera;
    const bool lost =
        layer_place(&ground->terrain, camera->viewport) || drawn.ui_scale != camera->ui_scale;
    const bool moved = !camera_equal(&ground->camera, camera);
    layer_place(&ground->shaded, camera->viewport);
    ground->camera = *camera;
    ground->moved_at = moved ? now : ground->moved_at;
    if (!lost && !ground_rough(ground) && drawn.ceiling == camera->ceiling) {
        return moved;
    }
    if (!lost && drawn.zoom == camera->zoom) {
        if (ground_rough(ground)) {
            pan_terrain(ground, vec_sub(camera->origin, drawn.origin));
        }
        recut_terrain(ground);
    } else if (lost || now >= ground->moved_at + SETTLE_TIME) {
        draw_terrain(ground, camera->viewport);
    } else {
        return moved;
    }
    ground->terrain_camera = *camera;
    return true;
}

/* Terrain takes several frames' time to draw, so while a zoom goes on the old picture is stretched.
 */
static void stretch(const Layer *layer, const Camera *drawn, const Camera *wanted, cairo_t *cr)
{
    const double factor = wanted->zoom / drawn->zoom;
    cairo_save(cr);
    cairo_translate(cr, wanted->origin.x, wanted->origin.y);
    cairo_scale(cr, factor, factor);
    cairo_translate(cr, -drawn->origin.x, -drawn->origin.y);
    layer_paint(layer, cr, (Vec){0});
    cairo_restore(cr);
}

static void copy_terrain(const Ground *ground, cairo_t *cr)
{
    if (!ground_rough(ground)) {
        layer_paint(&ground->terrain, cr, (Vec){0});
        return;
    }
    colour_use(cr, themed_ink(ground->theme, INK_WINDOW));
    cairo_paint(cr);
    if (ground->overview.surface) {
        stretch(&ground->overview, &ground->overview_camera, &ground->camera, cr);
    }
    stretch(&ground->terrain, &ground->terrain_camera, &ground->camera, cr);
}

static void keep_overview(Ground *ground)
{
    const Table *table = &ground->setup->table;
    const Rect viewport = ground->camera.viewport;
    if (!ground->roams) {
        layer_free(&ground->overview);
    } else if (layer_place(&ground->overview, viewport)) {
        ground->overview_camera = camera_fit(table, viewport, 0, ground->camera.ui_scale);
        const Canvas canvas = {layer_open(&ground->overview, viewport), ground->art,
                               ground->overview_camera, ground->theme};
        terrain_draw(&canvas, table);
        cairo_destroy(canvas.cr);
    }
}

/* Where the marks differ from those last drawn. */
static Rect note_marks(const Ground *ground, DrawnMarks *drawn, const Marks *marks)
{
    const DrawnMarks old = *drawn;
    *drawn =
        (DrawnMarks){stamp_marks(0, marks), overlay_bounds(&ground->camera, ground->setup, marks)};
    return drawn->stamp == old.stamp ? (Rect){0} : rect_union(drawn->bounds, old.bounds);
}

void ground_update(Ground *ground, const Gui *gui, const Setup *setup, const Scene *scene,
                   const Camera *camera, Backdrop backdrop)
{
    if (ground->theme != gui->theme) {
        ground_free(ground);
    }
    ground->theme = gui->theme;
    ground->art = gui->art;
    ground->setup = setup;
    const bool moved = update_terrain(ground, camera, gui->now);
    keep_overview(ground);
    Rect changed = rect_union(note_marks(ground, &ground->standing, backdrop.standing),
                              note_marks(ground, &ground->shade, backdrop.shade));
    for (; ground->spoiled.count > 0 && !ground_rough(ground); ground->spoiled.count--) {
        draw_terrain(ground, ground->spoiled.rects[ground->spoiled.count - 1]);
        changed = rect_union(changed, ground->spoiled.rects[ground->spoiled.count - 1]);
    }
    const Rect part = moved ? camera->viewport : changed;
    if (rect_is_empty(part)) {
        return;
    }
    const Canvas canvas = canvas_of(ground, layer_open(&ground->shaded, part));
    copy_terrain(ground, canvas.cr);
    overlay_draw(&canvas, ground->setup, scene, backdrop.standing, OVERLAY_ALL);
    overlay_draw(&canvas, ground->setup, scene, backdrop.shade, OVERLAY_ALL);
    cairo_destroy(canvas.cr);
    sheet_spoil(gui->sheet, part);
}

void ground_paint(const Ground *ground, cairo_t *cr)
{
    layer_paint(&ground->shaded, cr, (Vec){0});
}

void ground_free(Ground *ground)
{
    layer_free(&ground->terrain);
    layer_free(&ground->shaded);
    layer_free(&ground->overview);
}
