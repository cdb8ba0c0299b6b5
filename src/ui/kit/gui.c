#include "ui/kit/gui.h"

#include "base/text.h"
#include "render/dice.h"

static bool is_left(const Gui *gui, PointerKind kind)
{
    const Pointer *pointer = &gui->input.pointer;
    return gui->input.kind == INPUT_POINTER && pointer->kind == kind &&
           pointer->button == BUTTON_LEFT;
}

void gui_begin(Gui *gui, const Input *input, Rect pixels, double scale)
{
    sheet_clear(gui->sheet);
    typesetter_set_scale(gui->setter, scale);
    gui->scale = scale;
    gui->screen = gui->clip = (Rect){0, 0, pixels.width / scale, pixels.height / scale};
    gui->muted = gui->covered = gui->laboured = false;
    gui->tip[0] = '\0';
    gui->target_count = 0;
    gui->input = *input;
    if (input->kind == INPUT_POINTER) {
        gui->pointer = vec_scale(input->pointer.at, 1 / scale);
    }
    gui->typed.name[0] = '\0';
    if (is_left(gui, POINTER_PRESS) || !gui->typing.shown) {
        gui->typed = gui->typing;
        gui->typing.name[0] = '\0';
    }
    gui->typing.shown = false;
    if (is_left(gui, POINTER_PRESS)) {
        gui->pressed_at = gui->pointer;
        gui->down = true;
    } else if (is_left(gui, POINTER_RELEASE) || input->kind == INPUT_BLUR) {
        gui->down = false;
    }
}

Rect gui_to_pixels(const Gui *gui, Rect rect)
{
    const double x = round(rect.x * gui->scale);
    const double y = round(rect.y * gui->scale);
    return (Rect){x, y, round((rect.x + rect.width) * gui->scale) - x,
                  round((rect.y + rect.height) * gui->scale) - y};
}

bool gui_may_labour(Gui *gui)
{
    const bool may = gui->painting && !gui->laboured;
    gui->laboured |= may;
    return may;
}

Colour gui_ink(const Gui *gui, Ink ink)
{
    return themed_ink(gui->theme, ink);
}

Colour gui_tone(const Gui *gui, Tone tone)
{
    return gui_ink(gui, ink_of_tone(tone));
}

Colour gui_role(const Gui *gui, Role role)
{
    return themed_role(gui->theme == THEME_LIGHT ? THEME_PRINT : THEME_COLOUR, role);
}

Rect cut_top(Rect *rect, double height)
{
    rect->y += height;
    rect->height -= height;
    return (Rect){rect->x, rect->y - height, rect->width, height};
}

Rect cut_bottom(Rect *rect, double height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

Rect cut_left(Rect *rect, double width)
{
    rect->x += width;
    rect->width -= width;
    return (Rect){rect->x - width, rect->y, width, rect->height};
}

Rect cut_right(Rect *rect, double width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}

Rect inset(Rect rect, double x, double y)
{
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

Rect centred(Rect outer, double width, double height)
{
    return inset(outer, fmax(0, outer.width - width) / 2, fmax(0, outer.height - height) / 2);
}

static bool reaches(const Gui *gui, Rect rect, Vec point)
{
    return !gui->muted && rect_contains(rect_intersection(rect, gui->clip), point);
}

bool gui_hovers(const Gui *gui, Rect rect)
{
    return reaches(gui, rect, gui->pointer) && (!gui->down || reaches(gui, rect, gui->pressed_at));
}

bool gui_pressed(const Gui *gui, Rect rect)
{
    return is_left(gui, POINTER_PRESS) && reaches(gui, rect, gui->pointer);
}

bool gui_held(const Gui *gui, Rect rect)
{
    return gui->down && reaches(gui, rect, gui->pressed_at);
}

void gui_name_target(Gui *gui, const char *name, Vec pixel)
{
    if (!gui->muted && gui->target_count < GUI_MAX_TARGETS) {
        Target *target = &gui->targets[gui->target_count++];
        TEXT_COPY(target->name, name);
        target->pixel = pixel;
    }
}

bool gui_clicked(Gui *gui, Rect rect, const char *name)
{
    const Rect shown = rect_intersection(rect, gui->clip);
    if (name && !rect_is_empty(shown)) {
        gui_name_target(gui, name, rect_centre(gui_to_pixels(gui, shown)));
    }
    gui->covered |= gui_hovers(gui, rect);
    if (!is_left(gui, POINTER_RELEASE) || !reaches(gui, rect, gui->pointer) ||
        !reaches(gui, rect, gui->pressed_at)) {
        return false;
    }
    gui->pressed_at = (Vec){-1, -1}; /* whatever the click uncovers must not get it too */
    return true;
}

static bool take_key(Gui *gui, SDL_Keycode key, bool ctrl)
{
    Input *input = &gui->input;
    const bool taken = !gui->muted && !rect_is_empty(gui->clip) && input->kind == INPUT_KEY &&
                       input->key == key && input->pointer.ctrl == ctrl;
    if (taken) {
        input->kind = INPUT_NONE;
    }
    /* A held Enter would otherwise end phase after phase. */
    return taken && !(input->repeat && key == SDLK_RETURN);
}

bool gui_key(Gui *gui, SDL_Keycode key)
{
    return take_key(gui, key, false);
}

bool gui_ctrl_key(Gui *gui, SDL_Keycode key)
{
    return take_key(gui, key, true);
}

static Item clipped(const Gui *gui, Item item, double margin)
{
    item.bounds =
        rect_intersection(rect_whole(rect_grow(item.rect, margin)), gui_to_pixels(gui, gui->clip));
    return item;
}

void gui_add(Gui *gui, Item item, double margin)
{
    if (gui->painting) {
        sheet_add(gui->sheet, clipped(gui, item, margin));
    }
}

static void fill_rounded_part(cairo_t *cr, const Item *item, Rect part)
{
    if (!rect_is_empty(part)) {
        cairo_save(cr);
        trace_rect(cr, part);
        cairo_clip(cr);
        trace_rounded(cr, item->rect, item->size);
        paint_fill(cr, item->colour);
        cairo_restore(cr);
    }
}

/* Cairo fills a plain rectangle much faster than a curved path, so only the two ends are one. */
static void paint_box(cairo_t *cr, const Item *item)
{
    Rect middle = item->rect;
    fill_rounded_part(cr, item, cut_top(&middle, fmin(ceil(item->size), middle.height)));
    fill_rounded_part(cr, item, cut_bottom(&middle, fmin(ceil(item->size), middle.height)));
    trace_rect(cr, middle);
    paint_fill(cr, item->colour);
}

static Item box(const Gui *gui, Rect rect, double radius, Colour colour)
{
    return (Item){.paint = paint_box,
                  .rect = gui_to_pixels(gui, rect),
                  .colour = colour,
                  .size = radius * gui->scale,
                  .opaque = radius == 0 && colour.alpha == 1};
}

void gui_fill(Gui *gui, Rect rect, double radius, Colour colour)
{
    gui_add(gui, box(gui, rect, radius, colour), 0);
}

void gui_fill_behind(Gui *gui, int place, Rect rect, double radius, Colour colour)
{
    sheet_put(gui->sheet, place, clipped(gui, box(gui, rect, radius, colour), 0));
}

static void paint_outline(cairo_t *cr, const Item *item)
{
    trace_rounded(cr, rect_grow(item->rect, -item->value / 2.0), item->size);
    paint_stroke(cr, item->colour, item->value);
}

void gui_outline(Gui *gui, Rect rect, double radius, Colour colour)
{
    Item item = box(gui, rect, radius, colour);
    item.paint = paint_outline;
    item.value = (int)round(2 * gui->scale);
    gui_add(gui, item, 0);
}

static Item emblem(const Gui *gui, Rect rect, Paint paint)
{
    const double side = fmin(rect.width, rect.height);
    Rect pixels = gui_to_pixels(gui, centred(rect, side, side));
    pixels.width = pixels.height = round(side * gui->scale);
    return (Item){.paint = paint, .rect = pixels, .context = gui->art, .kept = true};
}

static void paint_icon(cairo_t *cr, const Item *item)
{
    art_draw_icon(item->context, cr, item->text, rect_centre(item->rect), item->rect.width,
                  item->colour);
}

void gui_icon(Gui *gui, Rect rect, const char *name, Colour colour)
{
    Item item = emblem(gui, rect, paint_icon);
    item.text = name;
    item.colour = colour;
    gui_add(gui, item, 2);
}

static void paint_die(cairo_t *cr, const Item *item)
{
    die_draw(item->context, cr, item->rect, item->value, (Tone)item->size);
}

void gui_die(Gui *gui, Rect rect, int value, Tone tone)
{
    Item item = emblem(gui, rect, paint_die);
    item.value = value;
    item.size = tone;
    gui_add(gui, item, 4 * gui->scale);
}

static void paint_pips(cairo_t *cr, const Item *item)
{
    const Pips pips = {item->value, (int)item->size};
    pips_draw(cr, pips, rect_centre(item->rect), (Vec){item->rect.width / pips.count, 0});
}

void gui_pips(Gui *gui, Rect rect, Pips pips)
{
    rect.width = fmin(rect.width, pips.count * rect.height);
    const Item item = {paint_pips, .rect = gui_to_pixels(gui, rect), .value = pips.count,
                       .size = pips.lost};
    gui_add(gui, item, 1);
}

/* The item's text is the icon's name, a space, and the face. */
static void paint_portrait(cairo_t *cr, const Item *item)
{
    PieceInfo info = {
        .side = (Side)item->value, .kind = (PieceKind)item->size, .picture = item->subject};
    const char *space = strrchr(item->text, ' ');
    TEXT_FORMAT(info.icon, "%.*s", (int)(space - item->text), item->text);
    token_draw_portrait(item->context, cr, &info, space + 1, rect_centre(item->rect),
                        item->rect.width, (TokenLook){0});
}

void gui_piece(Gui *gui, Rect rect, const PieceInfo *info, const char *face)
{
    char text[NAME_SIZE];
    TEXT_FORMAT(text, "%s %s", info->icon, face ? face : "");
    Item item = emblem(gui, rect, paint_portrait);
    item.text = text;
    item.value = (int)info->side;
    item.size = info->kind;
    item.subject = info->picture;
    item.stamp = stamp_text(0, info->picture ? info->picture : "");
    gui_add(gui, item, 4 * gui->scale);
}
