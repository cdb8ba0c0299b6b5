#include "ui/room/director.h"

#include <string.h>

#include "render/rulers.h"

enum { GLIDE_TIME = 450, LINGER_TIME = 3500 };

/* Of the table's depth: the least that a shot takes in, and its margin round what it is of. */
static const double CLOSEST = 0.42, MARGIN = 0.09;

static bool encloses(Box outer, Box inner)
{
    return box_contains(outer, inner.min) && box_contains(outer, inner.max);
}

static double extent(Box box)
{
    return int_max(box.max.x - box.min.x, box.max.y - box.min.y);
}

static Box framed(const Table *table, Box box)
{
    const Box all = table_box(table);
    box = box_union(box_grow(box, (Length)(MARGIN * table->depth)),
                    box_around(box_centre(box), (Length)(CLOSEST * table->depth / 2)));
    return (Box){box_clamp(all, box.min), box_clamp(all, box.max)};
}

/* All the pieces, and whatever the presenter has drawn. */
static Box everyone(const Control *control)
{
    const Scene *scene = &control->hand.now->scene;
    const Chalk *chalk = &control->chalk;
    Box box = scene->token_count ? box_around(scene->tokens[0].pose.at, 0)
                                 : table_box(control_table(control));
    for (int i = 0; i < scene->token_count; i++) {
        box = box_including(box, scene->tokens[i].pose.at);
    }
    for (int i = 0; i < chalk->arrow_count; i++) {
        box = box_including(box_including(box, chalk->arrows[i].from), chalk->arrows[i].to);
    }
    return box;
}

static bool moves_out_of(const Playback *playback, Box box)
{
    for (int i = 0; playback_beat(playback) && i < playback->beat_count; i++) {
        const Beat *beat = &playback->beats[i];
        if (beat->motion == MOTION_MOVE && !box_contains(box, path_end(&beat->path))) {
            return true;
        }
    }
    return false;
}

/* It keeps the shot that it has while that will do: a restless camera tires a room. */
static Box choose_subject(Director *director, const Control *control, const Playback *playback,
                          bool whole_table, uint64_t now)
{
    const Table *table = control_table(control);
    const bool fighting = playback->has_fight && playback_beat(playback);
    if (fighting) {
        director->close_until = now + LINGER_TIME;
    } else if (now >= director->close_until || moves_out_of(playback, director->subject)) {
        director->close_until = 0;
    }
    if (director->close_until && !fighting) {
        return director->subject;
    }
    if (!fighting && whole_table) {
        return table_box(table);
    }
    const Box wanted = fighting ? playback->fight : everyone(control);
    const Box shot = framed(table, wanted);
    const bool will_do =
        encloses(director->subject, wanted) && extent(director->subject) < 1.5 * extent(shot);
    return will_do ? director->subject : shot;
}

/* No farther out than `whole`, and with as little beyond the table's edges as can be. */
static Shot shot_of(const Camera *whole, const Table *table, Box subject)
{
    const Rect room = camera_box_to_pixels(whole, table_box(table));
    const Vec size = vec_from_to(subject.min, subject.max);
    const double zoom = fmin(room.width / size.x, room.height / size.y);
    const Rect seen = rect_grow(whole->viewport, -RULER_BREADTH * whole->ui_scale);
    const Vec half = {fmin(seen.width / zoom, table->width) / 2,
                      fmin(seen.height / zoom, table->depth) / 2};
    const Rect centres = {half.x, half.y, table->width - 2 * half.x, table->depth - 2 * half.y};
    return (Shot){rect_clamp(centres, vec_of(box_centre(subject))), zoom};
}

void director_follow(Director *director, Control *control, const Playback *playback,
                     bool whole_table, uint64_t now)
{
    const Table *table = control_table(control);
    Camera *camera = &control->camera;
    const Box subject = choose_subject(director, control, playback, whole_table, now);
    if (director->has_subject && memcmp(&subject, &director->subject, sizeof subject) != 0) {
        director->from =
            (Shot){vec_of(camera_to_table(camera, rect_centre(camera->viewport))), camera->zoom};
        director->glide_until = now + GLIDE_TIME;
    }
    director->subject = subject;
    director->has_subject = true;
    director->glide_until = now < director->glide_until ? director->glide_until : 0;

    control_command(control, COMMAND_FIT);
    if (!director->glide_until && encloses(subject, table_box(table))) {
        return;
    }
    const Shot to = shot_of(camera, table, subject);
    const double left =
        director->glide_until ? (double)(director->glide_until - now) / GLIDE_TIME : 0;
    const double lag = left * left * (3 - 2 * left);
    control->whole_table = false;
    camera->zoom = to.zoom + (director->from.zoom - to.zoom) * lag;
    camera_centre_on(camera, table,
                     point_nearest(vec_between(to.centre, director->from.centre, lag)));
}

bool director_busy(const Director *director)
{
    return director->glide_until || director->close_until;
}
