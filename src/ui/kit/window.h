/* The SDL window: events in, pixels out. It needs no GPU: only the rectangles that changed are sent
 * to the display. */
#pragma once

#include <SDL.h>

#include "input/control.h"
#include "store/file.h"
#include "ui/kit/sheet.h"

typedef enum {
    INPUT_NONE,
    INPUT_POINTER,
    INPUT_KEY,
    INPUT_TEXT,
    INPUT_FILE,  /* dropped on the window */
    INPUT_BLUR,  /* the keyboard has gone to another window */
    INPUT_CLOSE, /* its window's close button */
    INPUT_QUIT   /* the system is ending the program */
} InputKind;

typedef struct {
    InputKind kind;
    bool in_second;  /* it came from the second window */
    Pointer pointer; /* its `shift` and `ctrl` hold for a key too */
    SDL_Keycode key;
    bool repeat;
    FilePath text; /* typed, or the file's path */
} Input;

typedef struct {
    SDL_Window *sdl;
    cairo_surface_t *surface; /* as large as the window, in pixels */
    SDL_Surface *pixels;      /* the same memory */
    Vec pointer;
    unsigned modifiers; /* as of the event being read; SDL's own state runs ahead of its queue */
    bool stale;         /* the display has lost what it showed */
    long frames;
} Window;

/* Fails if there is no display. It changes the locale for a moment. */
bool window_start_display(Error *err);
/* Call after that. If either fails, the window must still be closed. */
bool window_open(Window *window, Error *err);
/* Opens another, which fills a second display if there is one. Close it before the first. */
bool window_open_second(Window *window, const Window *first, const char *title, Error *err);
/* From a picture file. If that will not load, the desktop's default serves. */
void window_set_icon(Window *window, const char *path);
void window_close(Window *window);

/* Waits at most that long for an input to either window; `second` may be NULL. Pointer moves that
 * have piled up come as one. False once there is no event left. */
bool window_wait(Window *first, Window *second, int milliseconds, Input *input);
/* Fits the surface to the window, and gives its size. */
Rect window_prepare(Window *window);
/* Pixels to one unit of layout: `wish` at 1920x1080, or less if the screens would not fit. */
double window_scale(const Window *window, double wish);
/* The same, for type that a room can read. */
double window_room_scale(const Window *window);
/* Paints and shows what has changed in the sheet, if anything has. */
void window_present(Window *window, Sheet *sheet);
void window_toggle_full_screen(Window *window);
