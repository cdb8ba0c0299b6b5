#include "render/labels.h"

#include <string.h>

#include "base/text.h"
#include "geometry/angle.h"
#include "render/odds.h"
#include "render/rulers.h"
#include "render/storeys.h"
#include "render/token.h"

/* In pixels, at a ui_scale of 1. */
enum { TEXT_SIZE = 15, LINE_HEIGHT = 19, SIDE_PADDING = 12, END_PADDING = 4, WIDEST_LINE = 380 };
enum { LEVEL_TEXT_SIZE = 13, LEVEL_HEIGHT = 19, LEVEL_PADDING = 7, LEVEL_SHARED_WITHIN = 44 };
enum { GAP = 5, RING_STEP = 16, LEADER_FROM = 20 };

enum { RINGS = 9, DIRECTIONS = 12 };

/* What a spot is marked down by, in pixels of distance from the anchor. */
enum { COST_OF_TOKEN = 70, COST_OF_MARK = 30 };

void labels_begin(Labels *labels, const Camera *camera)
{
    labels->camera = *camera;
    labels->count = 0;
    labels->avoided_count = 0;

    /* The rulers, where they lie beside the table and not at the edge of the viewport. */
    const double ruler = RULER_BREADTH * camera->ui_scale;
    const Rect view = camera->viewport;
    labels_avoid(labels, (Rect){camera->origin.x - ruler, view.y, ruler, view.height});
    labels_avoid(labels, (Rect){view.x, camera->origin.y - ruler, view.width, ruler});
}

void labels_avoid(Labels *labels, Rect rect)
{
    if (labels->avoided_count < LABELS_MAX_AVOIDED &&
        rect_overlaps(rect, labels->camera.viewport)) {
        labels->avoided[labels->avoided_count++] = rect;
    }
}

void labels_avoid_tokens(Labels *labels, const Setup *setup, const Scene *scene)
{
    for (int i = 0; i < scene->token_count; i++) {
        const Token *token = &scene->tokens[i];
        labels_avoid(labels, rect_grow(token_bounds(&labels->camera, setup, token),
                                       -GAP * labels->camera.ui_scale));
    }
}

/* The viewport, less where the rulers may be. */
static Rect room_for_labels(const Camera *camera)
{
    const Rect view = rect_grow(camera->viewport, -2);
    const double ruler = RULER_BREADTH * camera->ui_scale;
    return (Rect){view.x + ruler, view.y + ruler, view.width - ruler, view.height - ruler};
}

/* Breaks the text at spaces, the last line taking all that is left. Returns the widest line. */
static double wrap(Label *label, const Art *art, const char *text, double size, double widest)
{
    double width = 0;
    while (*text && label->line_count < LABEL_MAX_LINES) {
        char *line = label->lines[label->line_count++];
        text_copy(line, MARK_TEXT_SIZE, text);
        while (label->line_count < LABEL_MAX_LINES && strchr(line, ' ') &&
               art_text_width(art, FONT_MEDIUM, size, line) > widest) {
            *strrchr(line, ' ') = '\0';
        }
        width = fmax(width, art_text_width(art, FONT_MEDIUM, size, line));
        text += strlen(line);
        text += strspn(text, " ");
    }
    return width;
}

static double distance_to(Rect box, Vec point)
{
    return vec_length(vec_sub(rect_clamp(box, point), point));
}

static bool crosses(Rect box, Vec from, Vec to)
{
    const Vec leg = vec_sub(to, from);
    const Rect extent = {fmin(from.x, to.x), fmin(from.y, to.y), fabs(leg.x), fabs(leg.y)};
    const double half_breadth = (fabs(leg.y) * box.width + fabs(leg.x) * box.height) / 2;
    return rect_overlaps(box, rect_grow(extent, 1)) &&
           fabs(vec_cross(leg, vec_sub(rect_centre(box), from))) <= half_breadth;
}

static bool covers_sector(const Camera *camera, const Mark *sector, Rect box)
{
    const Vec apex = camera_to_pixel(camera, vec_of(sector->pose.at));
    const Vec way = vec_unit(vec_sub(rect_centre(box), apex));
    return distance_to(box, apex) < sector->radius * camera->zoom &&
           vec_dot(way, angle_direction(sector->pose.heading)) >
               cos(FULL_CIRCLE * sector->spread / ANGLE_FULL_TURN);
}

static bool covers_a_mark(const Camera *camera, const Marks *marks, Rect box)
{
    for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        const Point *points = &marks->points[mark->first_point];
        if (mark->kind == MARK_SECTOR && covers_sector(camera, mark, box)) {
            return true;
        }
        for (int i = 1;
             (mark->kind == MARK_PATH || mark->kind == MARK_ARROW) && i < mark->point_count; i++) {
            if (crosses(box, camera_to_pixel(camera, vec_of(points[i - 1])),
                        camera_to_pixel(camera, vec_of(points[i])))) {
                return true;
            }
        }
    }
    return false;
}

static bool covers_subject(Rect box, const Label *label)
{
    return label->clearance > 0 && distance_to(box, label->anchor) < label->clearance;
}

/* INFINITY where the label may not go. */
static double spot_cost(const Labels *labels, const Marks *marks, const Label *label, Rect box)
{
    const double scale = labels->camera.ui_scale;
    if (covers_subject(box, label)) {
        return INFINITY;
    }
    for (int i = 0; i < labels->count; i++) {
        const Label *other = &labels->labels[i];
        if (rect_overlaps(rect_grow(box, 2 * scale), other->box) || covers_subject(box, other)) {
            return INFINITY;
        }
    }
    double cost = distance_to(box, label->anchor) / scale;
    /* A tag must be seen to belong to its token, so it may touch the rings round one. */
    const Rect core = rect_grow(box, label->kind == LABEL_LEVEL ? -GAP * scale : 0);
    for (int i = 0; i < labels->avoided_count; i++) {
        cost += rect_overlaps(core, labels->avoided[i]) ? COST_OF_TOKEN : 0;
    }
    if (marks && label->clearance > 0 && covers_a_mark(&labels->camera, marks, box)) {
        cost += COST_OF_MARK;
    }
    return cost;
}

/* The box that stands `distance` from the anchor in one direction, or on it for a distance of 0,
 * pushed back into the room. */
static Rect spot(const Label *label, Rect room, Vec direction, double distance)
{
    Rect box = label->box;
    Vec centre = vec_add(label->anchor, vec_scale(direction, distance));
    if (distance > 0) {
        centre.x += box.width / 2 * fmax(-1, fmin(1, direction.x * 1.5));
        centre.y += box.height / 2 * fmax(-1, fmin(1, direction.y * 2));
    }
    const Rect corners = {ceil(room.x), ceil(room.y), floor(room.width - box.width),
                          floor(room.height - box.height)};
    const Vec corner = rect_clamp(
        corners, (Vec){round(centre.x - box.width / 2), round(centre.y - box.height / 2)});
    return (Rect){corner.x, corner.y, box.width, box.height};
}

static bool place(const Labels *labels, const Marks *marks, Label *label, Rect room)
{
    /* As the hours of a clock, best first. The pointer's arrow lies to the south-east. */
    static const int hours[DIRECTIONS] = {12, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4};
    const double scale = labels->camera.ui_scale;
    const double nearest = label->clearance > 0 ? label->clearance + GAP * scale : 0;
    double best = INFINITY;
    for (int ring = 0; ring < RINGS; ring++) {
        const double distance = nearest + ring * RING_STEP * scale;
        for (int i = 0; i < DIRECTIONS && distance / scale < best; i++) {
            const double angle = FULL_CIRCLE * hours[i] / DIRECTIONS;
            const Rect box = spot(label, room, (Vec){sin(angle), -cos(angle)}, distance);
            /* The handicap keeps a moving label from flitting between equal spots. */
            const double cost = spot_cost(labels, marks, label, box) + 2 * i;
            if (cost < best) {
                best = cost;
                label->box = box;
            }
        }
    }
    return isfinite(best);
}

/* `marks`, whose paths and sectors it keeps off, may be NULL. */
static void add_if_room(Labels *labels, const Marks *marks, Label *label)
{
    const Rect room = room_for_labels(&labels->camera);
    if (labels->count < LABELS_MAX && label->box.width <= room.width &&
        label->box.height <= room.height && place(labels, marks, label, room)) {
        labels->labels[labels->count++] = *label;
    }
}

static void add_label(Labels *labels, const Art *art, const Marks *marks, const Mark *mark)
{
    const Camera *camera = &labels->camera;
    const double scale = camera->ui_scale;
    const Rect room = room_for_labels(camera);
    Label label = {.anchor = camera_to_pixel(camera, vec_of(mark->pose.at)),
                   .clearance = mark->radius * camera->zoom,
                   .role = mark->role};
    if (!mark->text[0] || distance_to(camera->viewport, label.anchor) > label.clearance) {
        return;
    }
    const double padding = 2 * SIDE_PADDING * scale;
    const double widest = fmin(WIDEST_LINE * scale, room.width - padding - 1);
    label.box.width = ceil(wrap(&label, art, mark->text, TEXT_SIZE * scale, widest) + padding);
    label.box.height = ceil((label.line_count * LINE_HEIGHT + 2 * END_PADDING) * scale);
    add_if_room(labels, marks, &label);
}

static bool neighbour_has(const Labels *labels, const Label *tag)
{
    for (const Label *other = labels->labels; other < labels->labels + labels->count; other++) {
        if (other->kind == LABEL_LEVEL && text_equal(other->lines[0], tag->lines[0]) &&
            vec_length(vec_sub(other->anchor, tag->anchor)) <
                LEVEL_SHARED_WITHIN * labels->camera.ui_scale) {
            return true;
        }
    }
    return false;
}

void labels_add_level(Labels *labels, const Art *art, const Setup *setup, const Token *token)
{
    const Camera *camera = &labels->camera;
    const Standing standing = storey_standing(camera, &setup->table, token->pose);
    const Rect base = token_base_bounds(camera, setup, token);
    if (token->carrier || (token->pose.level == 0 && standing != STANDING_BENEATH) ||
        !rect_overlaps(base, camera->viewport)) {
        return;
    }
    Label tag = {LABEL_LEVEL, .anchor = rect_centre(base), .clearance = base.height / 2,
                 .role = standing == STANDING_IN_VIEW ? ROLE_MEASURE : ROLE_ZONE, .line_count = 1};
    if (token->pose.level == 0) {
        TEXT_COPY(tag.lines[0], "beneath");
    } else {
        TEXT_FORMAT(tag.lines[0], "%s up%s",
                    length_label(token->pose.level, table_shown_unit(&setup->table)).text,
                    standing == STANDING_BENEATH ? ", beneath" : "");
    }
    const double scale = camera->ui_scale;
    tag.box.width = ceil(art_text_width(art, FONT_MEDIUM, LEVEL_TEXT_SIZE * scale, tag.lines[0]) +
                         2 * LEVEL_PADDING * scale);
    tag.box.height = ceil(LEVEL_HEIGHT * scale);
    if (!neighbour_has(labels, &tag)) {
        add_if_room(labels, NULL, &tag);
    }
}

void labels_add_ghosts(Labels *labels, const Art *art, const Setup *setup, const Marks *marks)
{
    for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        if (mark->kind == MARK_GHOST) {
            const Token ghost = {.piece = mark->piece, .pose = mark->pose};
            labels_avoid(labels, rect_grow(token_base_bounds(&labels->camera, setup, &ghost),
                                           GAP * labels->camera.ui_scale));
            labels_add_level(labels, art, setup, &ghost);
        }
    }
}

void labels_add_odds(Labels *labels, const Art *art, const Preview *preview, Rect subject)
{
    const Camera *camera = &labels->camera;
    if (preview->chance_count == 0) {
        return;
    }
    labels->chance_count = preview->chance_count;
    memcpy(labels->chances, preview->chances, sizeof labels->chances);
    const Vec size = odds_size(art, camera->ui_scale, preview->chances, preview->chance_count);
    Label panel = {LABEL_ODDS, .box = {.width = size.x, .height = size.y},
                   .anchor = rect_clamp(camera->viewport, rect_centre(subject)),
                   .clearance = fmax(subject.width, subject.height) / 2 + GAP * camera->ui_scale,
                   .role = ROLE_ATTACK};
    add_if_room(labels, &preview->marks, &panel);
}

void labels_add(Labels *labels, const Art *art, const Marks *marks)
{
    const Camera *camera = &labels->camera;
    const Mark *const end = marks->marks + marks->count;
    /* What a later label points at should not be hidden by an earlier one. */
    for (const Mark *mark = marks->marks; mark < end; mark++) {
        if (mark->kind == MARK_LABEL) {
            labels_avoid(labels,
                         camera_box_to_pixels(camera, box_around(mark->pose.at, mark->radius)));
        }
    }
    for (const Mark *mark = marks->marks; mark < end; mark++) {
        if (mark->kind == MARK_LABEL) {
            add_label(labels, art, marks, mark);
        }
    }
}

/* A label that had to stand off is tied to its subject by a line. */
static bool has_leader(const Label *label, double scale)
{
    return distance_to(label->box, label->anchor) > label->clearance + LEADER_FROM * scale;
}

Rect label_bounds(const Labels *labels, const Label *label)
{
    const double scale = labels->camera.ui_scale;
    const Rect leader = has_leader(label, scale) ? rect_around(label->anchor, 1) : (Rect){0};
    return rect_grow(rect_union(label->box, leader), 2 * scale + 1);
}

void label_draw_leader(const Canvas *canvas, const Label *label)
{
    cairo_t *cr = canvas->cr;
    const double scale = canvas->camera.ui_scale;
    if (!has_leader(label, scale)) {
        return;
    }
    const Vec start = rect_clamp(rect_grow(label->box, -GAP * scale), label->anchor);
    const Vec outward = vec_unit(vec_sub(start, label->anchor));
    trace_line(cr, start, vec_add(label->anchor, vec_scale(outward, label->clearance)));
    canvas_cased_stroke(canvas, themed_role(canvas->theme, label->role), 1.2 * scale, 0.8 * scale);
}

void label_draw(const Canvas *canvas, const Labels *labels, const Label *label)
{
    if (label->kind == LABEL_ODDS) {
        odds_draw(canvas, label->box, labels->chances, labels->chance_count);
        return;
    }
    const double scale = canvas->camera.ui_scale;
    const double size = label->kind == LABEL_LEVEL ? LEVEL_TEXT_SIZE : TEXT_SIZE;
    const TextStyle style = {FONT_MEDIUM, size * scale, themed_role(canvas->theme, label->role),
                             ALIGN_CENTRE};
    trace_rounded(canvas->cr, label->box, (LINE_HEIGHT / 2.0 + END_PADDING) * scale);
    colour_use(canvas->cr, colour_alpha(themed_backing(canvas->theme), 0.92));
    if (canvas->theme == THEME_PRINT) {
        cairo_fill_preserve(canvas->cr);
        paint_stroke(canvas->cr, style.colour, 0.8 * scale);
    } else {
        cairo_fill(canvas->cr);
    }
    for (int i = 0; i < label->line_count; i++) {
        Vec at = rect_centre(label->box);
        at.y += (i - (label->line_count - 1) / 2.0) * LINE_HEIGHT * scale;
        art_draw_text(canvas->art, canvas->cr, style, at, label->lines[i]);
    }
}

void labels_draw(const Canvas *canvas, const Labels *labels, int first)
{
    const Rect open = canvas_begin(canvas);
    for (int i = first; i < labels->count; i++) {
        label_draw_leader(canvas, &labels->labels[i]);
    }
    for (int i = first; i < labels->count; i++) {
        if (rect_overlaps(open, labels->labels[i].box)) {
            label_draw(canvas, labels, &labels->labels[i]);
        }
    }
    canvas_end(canvas);
}

Rect labels_bounds(const Labels *labels, int first)
{
    Rect bounds = {0};
    for (int i = first; i < labels->count; i++) {
        bounds = rect_union(bounds, label_bounds(labels, &labels->labels[i]));
    }
    return rect_whole(rect_intersection(bounds, labels->camera.viewport));
}
