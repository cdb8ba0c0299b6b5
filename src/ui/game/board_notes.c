#include "ui/game/board_notes.h"

#include "input/hit.h"
#include "render/token.h"

static bool has_label(const Marks *marks)
{
    for (int i = 0; i < marks->count; i++) {
        if (marks->marks[i].kind == MARK_LABEL) {
            return true;
        }
    }
    return false;
}

static Shape base_of(const Situation *now, const Token *token)
{
    return footprint_shape(now->view.setup->pieces[token->piece].footprint, token->pose);
}

/* A ring on a small token is lost among its neighbours; an arrow to it is not. A unit of
 * stands has an outline large enough to see. */
static void mark_targets(const Hand *hand, Marks *notes)
{
    const Token *own = situation_token(hand->now, hand->piece);
    if (!own || !hand_is(hand, GESTURE_TARGET)) {
        return;
    }
    const Shape from = base_of(hand->now, own);
    FOR_EACH_PIECE (target, &hand->offer.targets) {
        const Token *token = situation_token(hand->now, target);
        const Shape to = base_of(hand->now, token ? token : own);
        if (shape_gap(&from, &to) > LENGTH_MM &&
            !piece_is_stand(&hand->now->view.setup->pieces[target])) {
            Vec start, end;
            shape_nearest_points(&from, &to, &start, &end);
            marks_line(notes, ROLE_ATTACK, point_nearest(start), point_nearest(end));
        }
    }
}

void notes_make(const Control *control, const Preview *preview, Marks *notes)
{
    const Hand *hand = &control->hand;
    marks_clear(notes);
    ruler_marks(&control->ruler, &hand->now->view, hand->piece ? hand->piece : control->hovered,
                notes);
    const Length dot = (Length)(hit_reach(&control->camera) / 3 / control->camera.zoom);
    for (int i = 0; i < hand->aim.waypoint_count; i++) {
        marks_ring(notes, ROLE_OBJECTIVE, hand->aim.waypoints[i], dot);
    }
    if (!preview) {
        mark_targets(hand, notes);
    }
    /* The eye is on the pointer, so a refusal is told there as well as on the prompt line. */
    if (preview == &hand->preview && !preview->legal && !has_label(&preview->marks)) {
        marks_label(notes, ROLE_REFUSED, hand->aim.at, 3 * dot, "%s", preview->problem.message);
    }
}

bool notes_attack_aimed(const Preview *preview)
{
    for (int i = 0; preview && preview->legal && i < preview->marks.count; i++) {
        if (preview->marks.marks[i].role == ROLE_ATTACK) {
            return true;
        }
    }
    return false;
}

Rect notes_odds_subject(const Control *control, const Preview *preview)
{
    const Situation *now = control->hand.now;
    if (preview == &control->hand.preview && preview->action.piece_count == 1 &&
        hand_is(&control->hand, GESTURE_MOVE)) {
        const Token ghost = {.piece = control->hand.piece, .pose = hand_ghost(&control->hand)};
        return token_base_bounds(&control->camera, now->view.setup, &ghost);
    }
    for (int i = preview->action.piece_count - 1; i >= 0; i--) {
        const Token *token = situation_token(now, preview->action.pieces[i]);
        if (token) {
            return token_base_bounds(&control->camera, now->view.setup, token);
        }
    }
    const Marks *marks = &preview->marks;
    for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        if (mark->kind == MARK_GHOST) {
            const Token ghost = {.piece = mark->piece, .pose = mark->pose};
            return token_base_bounds(&control->camera, now->view.setup, &ghost);
        }
    }
    return rect_around(control->pointer, 1);
}

/* How much a button there would be in the way. */
static double nuisance(const Control *control, Rect box)
{
    const Camera *camera = &control->camera;
    const Situation *now = control->hand.now;
    /* The prompt line grows upwards when it has a warning, so keep well clear of it. */
    Rect room = camera->viewport;
    room.height -= 2 * box.height;
    Knob knob;
    if (!rect_contains(room, (Vec){box.x, box.y}) ||
        !rect_contains(room, (Vec){box.x + box.width, box.y + box.height}) ||
        (control_knob(control, &knob) &&
         rect_contains(rect_grow(box, 2 * hit_reach(camera)), knob.at))) {
        return INFINITY;
    }
    double hidden = 0;
    for (int i = 0; i < now->scene.token_count; i++) {
        hidden +=
            rect_overlaps(box, token_base_bounds(camera, now->view.setup, &now->scene.tokens[i]));
    }
    const Marks *marks = &control->hand.preview.marks;
    for (const Mark *mark = marks->marks; mark < marks->marks + marks->count; mark++) {
        const Token ghost = {.piece = mark->piece, .pose = mark->pose};
        hidden += mark->kind == MARK_GHOST &&
                  rect_overlaps(box, token_base_bounds(camera, now->view.setup, &ghost));
    }
    return hidden;
}

Rect notes_confirm_box(const Control *control)
{
    static const Vec SIDES[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};
    const Hand *hand = &control->hand;
    if (hand->stage != HAND_CONFIRMING || !hand->preview.legal || control->press.dragged ||
        hand->preview.action.piece_count == 0) {
        return (Rect){0};
    }
    const double scale = control->camera.ui_scale;
    const Vec size = vec_scale((Vec){116, 34}, scale);
    const Rect subject = rect_grow(notes_odds_subject(control, &hand->preview), 14 * scale);
    const Vec corner = vec_sub(rect_centre(subject), vec_scale(size, 0.5));
    Rect best = {0};
    double least = INFINITY;
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        const Rect box = {round(corner.x + SIDES[i].x * (subject.width + size.x) / 2),
                          round(corner.y + SIDES[i].y * (subject.height + size.y) / 2), size.x,
                          size.y};
        const double cost = nuisance(control, box);
        if (cost < least) {
            least = cost;
            best = box;
        }
    }
    return best;
}
