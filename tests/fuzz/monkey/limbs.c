#include "limbs.h"

#include <unistd.h>

#include "base/text.h"
#include "place.h"
#include "taps.h"

enum { PAINT_STRIDE = 4, HANG_SECONDS = 300 };

static void count_event(Monkey *monkey)
{
    const char *name = place_name(monkey->shell);
    ScreenCount *screen = monkey->screens;
    while (screen->name && !text_equal(screen->name, name)) {
        screen++;
    }
    *screen = (ScreenCount){name, screen->events + 1};
    monkey->events++;
}

/* The window takes a run of motions as one, so they count as one. */
void limb_push(Monkey *monkey, SDL_Event event)
{
    const bool motion = event.type == SDL_MOUSEMOTION;
    if (event.type >= SDL_KEYDOWN && event.type <= SDL_MOUSEWHEEL &&
        !(motion && monkey->motion_queued)) {
        count_event(monkey);
    }
    monkey->motion_queued = motion;
    monkey->queued++;
    require(SDL_PushEvent(&event) == 1, &(Error){.message = "SDL refused an event."});
}

void limb_move(Monkey *monkey, Vec pixel)
{
    /* Displays give a position in 16 bits. */
    const int x = (int)fmin(INT16_MAX, fmax(INT16_MIN, pixel.x));
    const int y = (int)fmin(INT16_MAX, fmax(INT16_MIN, pixel.y));
    monkey->pointer = (Vec){x, y};
    narrate(monkey, "move %d,%d", x, y);
    limb_push(monkey, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
}

void limb_button(Monkey *monkey, int button, bool down)
{
    narrate(monkey, "%s %d", down ? "press" : "release", button);
    limb_push(monkey, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                             .button = (Uint8)button,
                                             .state = down,
                                             .x = (int)monkey->pointer.x,
                                             .y = (int)monkey->pointer.y}});
}

void limb_wheel(Monkey *monkey, double turns)
{
    narrate(monkey, "wheel %g", turns);
    limb_push(monkey, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = (float)turns}});
}

static void push_key(Monkey *monkey, SDL_Keycode key, bool down, bool repeat)
{
    limb_push(monkey, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                          .repeat = repeat,
                                          .keysym = {.sym = key, .mod = monkey->modifiers}}});
}

void limb_hold(Monkey *monkey, int modifiers)
{
    const int changed = modifiers ^ monkey->modifiers;
    if (changed) {
        narrate(monkey, "hold%s%s", modifiers & KMOD_CTRL ? " Ctrl" : "",
                modifiers & KMOD_SHIFT ? " Shift" : "");
        monkey->modifiers = (Uint16)modifiers;
        push_key(monkey, changed & KMOD_CTRL ? SDLK_LCTRL : SDLK_LSHIFT, modifiers & changed,
                 false);
    }
}

void limb_key(Monkey *monkey, SDL_Keycode key, bool repeat)
{
    narrate(monkey, "key %s", SDL_GetKeyName(key));
    push_key(monkey, key, true, repeat);
    push_key(monkey, key, false, false);
}

void limb_type(Monkey *monkey, const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    TEXT_COPY(event.text.text, text);
    narrate(monkey, "type %s", event.text.text);
    limb_push(monkey, event);
}

void limb_drop(Monkey *monkey, const char *path)
{
    narrate(monkey, "drop %s", path);
    limb_push(monkey, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} /* NOLINT(clang-analyzer-unix.Malloc): the window frees the path */

void limb_pump(Monkey *monkey)
{
    Shell *shell = monkey->shell;
    const Notice before = shell->notice;
    taps.clock += (uint64_t)roll(monkey, one_in(monkey, 12) ? 3000 : 60);
    taps.paints = one_in(monkey, PAINT_STRIDE);
    alarm(HANG_SECONDS);
    shell_pump(shell);
    monkey->queued = 0;
    monkey->motion_queued = false;
    const char *notice = shell->notice.text;
    if (notice[0] && !text_equal(notice, before.text)) {
        narrate(monkey, "%s: %s", shell->notice.bad ? "warned" : "told", notice);
    }
    require(!notice[text_valid_length(notice)], &(Error){.message = "A notice is not UTF-8."});
    narrate(monkey, "on %s", place_name(shell));
}
