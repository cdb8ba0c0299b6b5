#include "ui/kit/window.h"

#include <SDL_image.h>

#include "base/text.h"

enum { DESIGN_WIDTH = 1920, DESIGN_HEIGHT = 1080, LEAST_WIDTH = 1280, LEAST_HEIGHT = 640 };
/* Small windows give the panels more than their share, so that text stays readable. */
static const double LEAST_SCALE = 0.85;

/* With no display SDL falls back on a driver whose windows nobody can see. */
bool window_start_display(Error *err)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return fail(err, ERR_IO, "The display cannot be used: %s.", SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    if ((text_equal(driver, "offscreen") || text_equal(driver, "dummy")) &&
        !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        return fail(err, ERR_IO,
                    "There is no display to open a window on. Run it from a desktop, or set "
                    "DISPLAY. The render, referee and simulate commands need none.");
    }
    /* X11 takes pixels directly; through OpenGL they would go whole, and slowly without a GPU. */
    if (text_equal(driver, "x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

static bool create(Window *window, const char *title, SDL_Rect place, unsigned flags, Error *err)
{
    window->sdl = SDL_CreateWindow(title, place.x, place.y, place.w, place.h,
                                   SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | flags);
    if (!window->sdl || !SDL_GetWindowSurface(window->sdl)) {
        return fail(err, ERR_IO, "The window cannot be opened: %s.", SDL_GetError());
    }
    window_prepare(window);
    return true;
}

bool window_open(Window *window, Error *err)
{
    *window = (Window){.pointer = {-1, -1}};
    SDL_Rect room = {0, 0, DESIGN_WIDTH, DESIGN_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    /* Windows restores a window to just this place, and its title bar must stay on the screen. */
    const int margin = text_equal(SDL_GetCurrentVideoDriver(), "windows") ? room.h / 16 : 0;
    const SDL_Rect place = {room.x + margin, room.y + margin, room.w - 2 * margin,
                            room.h - 2 * margin};
    if (!create(window, "Sandtable", place, SDL_WINDOW_MAXIMIZED, err)) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->sdl, int_min(room.w, LEAST_WIDTH),
                             int_min(room.h, LEAST_HEIGHT));
    return true;
}

bool window_open_second(Window *window, const Window *first, const char *title, Error *err)
{
    *window = (Window){.pointer = {-1, -1}};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return fail(err, ERR_IO, "The display cannot be used: %s.", SDL_GetError());
    }
    const int displays = int_max(1, SDL_GetNumVideoDisplays());
    SDL_Rect place = {0, 0, DESIGN_WIDTH, DESIGN_HEIGHT};
    SDL_GetDisplayUsableBounds((SDL_GetWindowDisplayIndex(first->sdl) + 1) % displays, &place);
    if (displays == 1) {
        place = (SDL_Rect){place.x + place.w / 4, place.y + place.h / 4, place.w / 2, place.h / 2};
    }
    if (!create(window, title, place, displays > 1 ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0, err)) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->sdl, DESIGN_WIDTH / 4, DESIGN_HEIGHT / 4);
    return true;
}

void window_set_icon(Window *window, const char *path)
{
    SDL_Surface *icon = IMG_Load(path);
    SDL_SetWindowIcon(window->sdl, icon);
    SDL_FreeSurface(icon);
}

static void free_surface(Window *window)
{
    cairo_surface_destroy(window->surface);
    SDL_FreeSurface(window->pixels);
}

void window_close(Window *window)
{
    free_surface(window);
    if (window->sdl) {
        SDL_DestroyWindow(window->sdl);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    if (!SDL_WasInit(SDL_INIT_VIDEO)) {
        SDL_Quit();
    }
}

Rect window_prepare(Window *window)
{
    const SDL_Surface *shown = SDL_GetWindowSurface(window->sdl);
    const SDL_Surface *held = window->pixels;
    /* Cairo paints straight into the window's memory if that has its format, as it usually does. */
    void *shared = shown && shown->format->format == SDL_PIXELFORMAT_RGB888 ? shown->pixels : NULL;
    if (shown && (!held || held->w != shown->w || held->h != shown->h ||
                  (shared && shared != held->pixels))) {
        free_surface(window);
        SDL_Surface *pixels =
            shared
                ? SDL_CreateRGBSurfaceWithFormatFrom(shared, shown->w, shown->h, 32, shown->pitch,
                                                     SDL_PIXELFORMAT_RGB888)
                : SDL_CreateRGBSurfaceWithFormat(0, shown->w, shown->h, 32, SDL_PIXELFORMAT_RGB888);
        window->pixels = pixels;
        window->surface =
            pixels ? cairo_image_surface_create_for_data(pixels->pixels, CAIRO_FORMAT_RGB24,
                                                         pixels->w, pixels->h, pixels->pitch)
                   : NULL;
        window->stale = true;
    }
    if (!shown || !window->pixels) {
        abort(); /* out of memory */
    }
    return (Rect){0, 0, window->pixels->w, window->pixels->h};
}

/* Pixels to one of the points in which the desktop measures: 2 on most HiDPI screens. */
static double density(const Window *window)
{
    int width = 1;
    SDL_GetWindowSize(window->sdl, &width, NULL);
    return (double)window->pixels->w / int_max(1, width);
}

double window_scale(const Window *window, double wish)
{
    enum { TIGHT_WIDTH = 1440, TIGHT_HEIGHT = 740 };
    const double fit =
        fmin((double)window->pixels->w / DESIGN_WIDTH, (double)window->pixels->h / DESIGN_HEIGHT);
    /* A title bar and a task bar must not shrink the text, so round to quarters. */
    const double usual = fmax(LEAST_SCALE * density(window), round(fit * 4) / 4);
    const double most =
        fmin((double)window->pixels->w / TIGHT_WIDTH, (double)window->pixels->h / TIGHT_HEIGHT);
    return fmin(usual * wish, fmax(usual, most));
}

double window_room_scale(const Window *window)
{
    enum { ROOM_WIDTH = 1280, ROOM_HEIGHT = 720 };
    return fmin((double)window->pixels->w / ROOM_WIDTH, (double)window->pixels->h / ROOM_HEIGHT);
}

void window_present(Window *window, Sheet *sheet)
{
    window_prepare(window);
    if (window->stale) {
        sheet_spoil(sheet, (Rect){0, 0, window->pixels->w, window->pixels->h});
    }
    window->stale = false;
    const Damage damage = sheet_paint(sheet, window->surface);
    SDL_Surface *shown = SDL_GetWindowSurface(window->sdl);
    if (!damage.count || !shown) {
        return;
    }
    SDL_Rect rects[SHEET_MAX_DAMAGE];
    for (int i = 0; i < damage.count; i++) {
        const Rect rect = damage.rects[i];
        rects[i] = (SDL_Rect){(int)rect.x, (int)rect.y, (int)rect.width, (int)rect.height};
        SDL_Rect to = rects[i];
        if (shown->pixels != window->pixels->pixels) {
            SDL_BlitSurface(window->pixels, &rects[i], shown, &to);
        }
    }
    SDL_UpdateWindowSurfaceRects(window->sdl, rects, damage.count);
    window->frames++;
}

void window_toggle_full_screen(Window *window)
{
    const bool full = SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->sdl, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

static void point_at(Window *window, int x, int y, PointerKind kind, Input *input)
{
    window->pointer = vec_scale((Vec){x, y}, density(window));
    input->kind = INPUT_POINTER;
    input->pointer.kind = kind;
}

static void read_button(Window *window, const SDL_MouseButtonEvent *event, Input *input)
{
    if (event->button <= SDL_BUTTON_RIGHT) {
        point_at(window, event->x, event->y, event->state ? POINTER_PRESS : POINTER_RELEASE, input);
        input->pointer.button = (PointerButton)(BUTTON_LEFT + event->button - SDL_BUTTON_LEFT);
    }
}

static void skip_to_last_motion(SDL_Event *event)
{
    SDL_Event next;
    while (SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_POLLSENTINEL - 1) == 1 &&
           next.type == SDL_MOUSEMOTION && next.motion.windowID == event->motion.windowID) {
        SDL_PeepEvents(event, 1, SDL_GETEVENT, SDL_MOUSEMOTION, SDL_MOUSEMOTION);
    }
}

static void read_event(Window *window, SDL_Event *event, Input *input)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        skip_to_last_motion(event);
        point_at(window, event->motion.x, event->motion.y, POINTER_MOVE, input);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        read_button(window, &event->button, input);
        break;
    case SDL_MOUSEWHEEL:
        input->kind = INPUT_POINTER;
        input->pointer.kind = POINTER_WHEEL;
        input->pointer.wheel = event->wheel.preciseY;
        break;
    case SDL_KEYDOWN:
        input->kind = INPUT_KEY;
        input->key = event->key.keysym.sym == SDLK_KP_ENTER ? SDLK_RETURN : event->key.keysym.sym;
        input->repeat = event->key.repeat;
        window->modifiers = event->key.keysym.mod;
        break;
    case SDL_KEYUP:
        window->modifiers = event->key.keysym.mod;
        break;
    case SDL_TEXTINPUT:
        input->kind = INPUT_TEXT;
        TEXT_COPY(input->text.text, event->text.text);
        break;
    case SDL_DROPFILE:
        input->kind = INPUT_FILE;
        TEXT_COPY(input->text.text, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_WINDOWEVENT:
        window->stale |= event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                         event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
        input->kind = event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ? INPUT_BLUR
                      : event->window.event == SDL_WINDOWEVENT_CLOSE    ? INPUT_CLOSE
                                                                        : INPUT_NONE;
        break;
    case SDL_QUIT:
        input->kind = INPUT_QUIT;
        break;
    default:
        break;
    }
}

/* 0 for an event that is no window's. */
static Uint32 window_id(const SDL_Event *event)
{
    switch (event->type) {
    case SDL_WINDOWEVENT:
        return event->window.windowID;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return event->key.windowID;
    case SDL_MOUSEMOTION:
        return event->motion.windowID;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return event->button.windowID;
    case SDL_MOUSEWHEEL:
        return event->wheel.windowID;
    default:
        return 0;
    }
}

bool window_wait(Window *first, Window *second, int milliseconds, Input *input)
{
    SDL_Event event;
    *input = (Input){0};
    if (!SDL_WaitEventTimeout(&event, milliseconds)) {
        return false;
    }
    const Uint32 id = window_id(&event);
    input->in_second = id && id != SDL_GetWindowID(first->sdl);
    if (input->in_second && !second) {
        return true; /* it has just been closed */
    }
    Window *window = input->in_second ? second : first;
    read_event(window, &event, input);
    input->pointer.at = window->pointer;
    input->pointer.shift = window->modifiers & KMOD_SHIFT;
    input->pointer.ctrl = window->modifiers & (KMOD_CTRL | KMOD_GUI);
    return true;
}
