#include "gestures.h"

#include <string.h>

#include "base/text.h"
#include "limbs.h"
#include "ui/editor/editor.h"
#include "ui/game/game_screen.h"
#include "ui/room/projector.h"

enum { MOST_QUEUED = 24 };

static const SDL_Keycode NAMED_KEYS[] = {
    SDLK_RETURN, SDLK_KP_ENTER, SDLK_ESCAPE,   SDLK_TAB,   SDLK_SPACE,   SDLK_BACKSPACE,
    SDLK_DELETE, SDLK_HOME,     SDLK_END,      SDLK_LEFT,  SDLK_RIGHT,   SDLK_UP,
    SDLK_DOWN,   SDLK_PAGEUP,   SDLK_PAGEDOWN, SDLK_PLUS,  SDLK_EQUALS,  SDLK_MINUS,
    SDLK_0,      SDLK_KP_0,     SDLK_KP_PLUS,  SDLK_COMMA, SDLK_KP_MINUS};

static const char *const WORDS[] = {"0",
                                    "1",
                                    "2",
                                    "3",
                                    "6",
                                    "12",
                                    "48",
                                    "-1",
                                    "0.01",
                                    "999",
                                    "off",
                                    "1, 2",
                                    "1e9",
                                    "nan",
                                    "%s%n",
                                    "2147483648",
                                    " ",
                                    "\"\\",
                                    "<b>&",
                                    "/",
                                    "..",
                                    "../x",
                                    "a.json",
                                    "WD-7",
                                    "Zoë",
                                    "用户",
                                    "🎲⚔️",
                                    "e\u0301",
                                    "שלום",
                                    "\t\n",
                                    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};

static const char *const LISTS[] = {
    "Da Boyz, 2,000 points\nGeneral\n2x Heroes\nHero on Wyvern, sword of might\n"
    "12 units of Orc Warriors\nGoblins x4 - 120 pts\n",
    "Zoë 用户\nGeneral\n4 Halberdiers\n2 Crossbowmen\n3 Knights\n1 Unheard-of Thing\n",
    "<roster name='Pasted' gameSystemName='Mordheim'><forces><force catalogueName='Reiklanders'>"
    "<selections><selection type='model' name='Mercenary Captain' number='1'><categories>"
    "<category entryId='a0fce0bc-02e0-a064-7a39-5b97ff8a9c94' primary='true'/></categories>"
    "<profiles><profile name='Captain' "
    "typeId='e1beaa44-e54d-dd6b-d1f2-446b333c9bb9'/></profiles></selection>"
    "<selection type='unit' name='Warriors' number='3'/></selections></force></forces></roster>",
    "{\"format\":",
    "\xC3(\xFF not UTF-8",
    ""};

/* What is in these gets dropped on the window. */
static const char *const SHELVES[] = {
    "scenarios", "scenarios/forces", "scenarios/plain", "tests/saves/v1", "docs", "assets/icons"};

/* Brings the window up to date, to aim at what it shows. */
static void look(Monkey *monkey)
{
    if (monkey->queued) {
        limb_pump(monkey);
    }
}

static Vec near(Monkey *monkey, Vec pixel, double reach)
{
    pixel.x += random_between(&monkey->random, -reach, reach);
    pixel.y += random_between(&monkey->random, -reach, reach);
    return pixel;
}

static Vec any_pixel(Monkey *monkey)
{
    const SDL_Surface *pixels = monkey->shell->window.pixels;
    Vec pixel;
    pixel.x = roll(monkey, pixels->w);
    pixel.y = roll(monkey, pixels->h);
    return one_in(monkey, 20) ? near(monkey, pixel, 3000) : pixel;
}

/* The top bar's buttons lead away from the work, so they get less than their share. */
static Vec any_target(Monkey *monkey)
{
    const Gui *gui = &monkey->shell->gui;
    while (gui->target_count) {
        const Target *target = &gui->targets[roll(monkey, gui->target_count)];
        if (target->pixel.y > TOP_BAR_HEIGHT * gui->scale || one_in(monkey, 8)) {
            narrate(monkey, "aim at %s", target->name);
            return target->pixel;
        }
    }
    return any_pixel(monkey);
}

static Vec any_piece(Monkey *monkey, const Session *session, const PieceSet *wanted)
{
    const Scene *scene = &session->now.scene;
    const Token *chosen = NULL;
    int met = 0;
    for (const Token *token = scene->tokens; token < scene->tokens + scene->token_count; token++) {
        if ((!piece_set_count(wanted) || piece_set_has(wanted, token->piece)) &&
            one_in(monkey, ++met)) {
            chosen = token;
        }
    }
    return chosen ? camera_to_pixel(&session->control.camera, vec_of(chosen->pose.at))
                  : any_target(monkey);
}

/* A corner of a feature or a note, or its middle. */
static Vec any_part(Monkey *monkey, const Setup *setup, const Camera *camera)
{
    const int features = setup->table.feature_count;
    const int index = roll(monkey, features + setup->plan.note_count + 1) - 1;
    if (index < 0) {
        return any_pixel(monkey);
    }
    const Shape *shape = index < features ? &setup->table.features[index].shape
                                          : &setup->plan.notes[index - features].shape;
    return one_in(monkey, 2)
               ? camera_to_pixel(camera, vec_of(shape->points[roll(monkey, shape->count)]))
               : rect_centre(camera_box_to_pixels(camera, shape->bounds));
}

/* Something on the table: to take hold of, or else to drop that on. */
static Vec any_thing(Monkey *monkey, bool to_hold)
{
    const Shell *shell = monkey->shell;
    if (shell->editor) {
        return any_part(monkey, draft_setup(shell->draft), editor_camera(shell->editor));
    }
    if (!shell->game) {
        return any_target(monkey);
    }
    const Session *session = game_session(shell->game);
    if (one_in(monkey, 8)) {
        return any_part(monkey, match_setup(session->match), &session->control.camera);
    }
    return any_piece(monkey, session,
                     one_in(monkey, 6) ? &(PieceSet){0}
                     : to_hold         ? &session->now.prompt.ready
                                       : &session->control.hand.offer.targets);
}

static Vec any_destination(Monkey *monkey)
{
    const int choice = roll(monkey, 8);
    return choice < 4   ? near(monkey, monkey->pointer, 8 << roll(monkey, 5))
           : choice < 7 ? any_thing(monkey, false)
                        : any_pixel(monkey);
}

static void click_at(Monkey *monkey, Vec pixel, int button)
{
    limb_move(monkey, pixel);
    limb_button(monkey, button, true);
    limb_button(monkey, button, false);
}

static void press_key(Monkey *monkey)
{
    const SDL_Keycode key = one_in(monkey, 25)  ? SDLK_F1 + roll(monkey, 12)
                            : one_in(monkey, 2) ? SDLK_a + roll(monkey, 26)
                                                : ANY_OF(monkey, NAMED_KEYS);
    limb_key(monkey, key, one_in(monkey, 10));
}

static void turn_wheel(Monkey *monkey)
{
    static const double TURNS[] = {1, -1, 1, -1, 0.2, -0.2, 0, 5, -5, 120, -120};
    limb_wheel(monkey, ANY_OF(monkey, TURNS));
}

static void scroll(Monkey *monkey)
{
    limb_move(monkey, any_pixel(monkey));
    turn_wheel(monkey);
}

static void click_blindly(Monkey *monkey)
{
    const Vec pixel = any_pixel(monkey);
    click_at(monkey, pixel, one_in(monkey, 4) ? 1 + roll(monkey, 5) : SDL_BUTTON_LEFT);
}

/* A press with no release, or a release with no press. */
static void twitch(Monkey *monkey)
{
    limb_move(monkey, any_pixel(monkey));
    const bool down = one_in(monkey, 2);
    limb_button(monkey, 1 + roll(monkey, 3), down);
}

static void click_target(Monkey *monkey)
{
    look(monkey);
    const Vec pixel = any_target(monkey);
    for (int times = one_in(monkey, 8) ? 2 + roll(monkey, 6) : 1; times > 0; times--) {
        click_at(monkey, pixel, SDL_BUTTON_LEFT);
    }
}

/* Some parts of the program lie too many clicks away for chance to find them often. */
static void follow_trail(Monkey *monkey)
{
    static const char *const TRAILS[][2] = {{"menu", "umpire"},
                                            {"menu", "umpire"},
                                            {"menu", "replay"},
                                            {"menu", "settings"},
                                            {"export", "export-as"}};
    const char *const *trail = ANY_OF(monkey, TRAILS);
    const Gui *gui = &monkey->shell->gui;
    for (int step = 0; step < COUNT_OF(TRAILS[0]); step++) {
        look(monkey);
        for (const Target *target = gui->targets; target < gui->targets + gui->target_count;
             target++) {
            if (text_equal(target->name, trail[step])) {
                narrate(monkey, "aim at %s", target->name);
                click_at(monkey, target->pixel, SDL_BUTTON_LEFT);
            }
        }
    }
}

static void point_at_thing(Monkey *monkey)
{
    look(monkey);
    limb_move(monkey, one_in(monkey, 2) ? any_target(monkey) : any_thing(monkey, false));
    limb_pump(monkey);
}

static void click_and_click(Monkey *monkey)
{
    look(monkey);
    click_at(monkey, any_thing(monkey, true), SDL_BUTTON_LEFT);
    look(monkey);
    click_at(monkey, any_destination(monkey), SDL_BUTTON_LEFT);
}

static void drag(Monkey *monkey)
{
    look(monkey);
    const int button = one_in(monkey, 15) ? 2 + roll(monkey, 2) : SDL_BUTTON_LEFT;
    limb_move(monkey, one_in(monkey, 4)   ? any_target(monkey)
                      : one_in(monkey, 6) ? any_pixel(monkey)
                                          : any_thing(monkey, true));
    limb_button(monkey, button, true);
    limb_move(monkey, any_destination(monkey));
    while (one_in(monkey, 2)) {
        look(monkey);
        if (one_in(monkey, 3)) {
            gestures_make(monkey); /* anything at all, with the button still down */
        }
        limb_move(monkey, any_destination(monkey));
    }
    limb_button(monkey, button, false);
    if (one_in(monkey, 3)) {
        limb_key(monkey, SDLK_RETURN, false);
    }
}

static void press_with(Monkey *monkey, int modifiers, SDL_Keycode key)
{
    limb_hold(monkey, modifiers);
    limb_key(monkey, key, false);
    limb_hold(monkey, 0);
}

static void go_on(Monkey *monkey)
{
    press_with(monkey, one_in(monkey, 3) ? KMOD_LCTRL : 0, SDLK_RETURN);
}

static void cancel(Monkey *monkey)
{
    limb_key(monkey, SDLK_ESCAPE, false);
}

/* The veteran's moves lead to charges and melees that blind ones seldom reach. */
static void follow_hints(Monkey *monkey)
{
    for (int times = 1 + roll(monkey, 4); monkey->shell->game && times > 0; times--) {
        limb_key(monkey, SDLK_h, false);
        limb_key(monkey, SDLK_RETURN, false);
    }
}

static void use_shortcut(Monkey *monkey)
{
    static const SDL_Keycode KEYS[] = {SDLK_z, SDLK_z, SDLK_y, SDLK_a, SDLK_c, SDLK_v, SDLK_d};
    press_with(monkey, KMOD_LCTRL, ANY_OF(monkey, KEYS));
}

static void use_modifiers(Monkey *monkey)
{
    static const int MODIFIERS[] = {KMOD_LSHIFT, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LCTRL | KMOD_RSHIFT};
    limb_hold(monkey, ANY_OF(monkey, MODIFIERS));
    gestures_make(monkey);
    limb_hold(monkey, 0);
}

static void type(Monkey *monkey)
{
    if (one_in(monkey, 3)) {
        press_with(monkey, KMOD_LCTRL, SDLK_a);
    }
    do {
        limb_type(monkey, ANY_OF(monkey, WORDS));
    } while (one_in(monkey, 3));
    if (one_in(monkey, 2)) {
        limb_key(monkey, SDLK_RETURN, false);
    }
}

static void paste(Monkey *monkey)
{
    char text[4096] = "";
    if (one_in(monkey, 2)) {
        TEXT_COPY(text, ANY_OF(monkey, LISTS));
    } else {
        const char *word = ANY_OF(monkey, WORDS);
        for (int times = 1 << roll(monkey, 10); times > 0; times--) {
            TEXT_APPEND(text, "%s", word);
        }
    }
    narrate(monkey, "copy %zu bytes: %.24s", strlen(text), text);
    SDL_SetClipboardText(text);
    press_with(monkey, KMOD_LCTRL, SDLK_v);
}

static void drop_file(Monkey *monkey)
{
    const FilePath shelf = file_path("%s/%s", SOURCE_ROOT, ANY_OF(monkey, SHELVES));
    Folder folder;
    Error err;
    require(folder_list(shelf.text, ".json .jpg .txt .svg", &folder, &err), &err);
    const int index = roll(monkey, folder.count + 1);
    limb_drop(monkey, file_path("%s/%s", shelf.text,
                                index < folder.count ? folder.entries[index].name : "missing.png")
                          .text);
    folder_free(&folder);
}

static void push_window_event(Monkey *monkey, SDL_Window *window, SDL_WindowEventID what)
{
    narrate(monkey, "event %d for window %u", what, SDL_GetWindowID(window));
    limb_push(monkey, (SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                             .windowID = SDL_GetWindowID(window),
                                             .event = (Uint8)what}});
}

static void lose_focus(Monkey *monkey)
{
    push_window_event(monkey, monkey->shell->window.sdl, SDL_WINDOWEVENT_FOCUS_LOST);
}

/* A tiling window manager takes no notice of the least size. */
static void resize(Monkey *monkey)
{
    static const SDL_Point SIZES[] = {{1280, 720},  {1280, 720}, {1280, 640}, {1366, 768},
                                      {1920, 1080}, {700, 1000}, {1600, 300}, {90, 60}};
    const SDL_Point size = ANY_OF(monkey, SIZES);
    narrate(monkey, "resize %dx%d", size.x, size.y);
    SDL_SetWindowMinimumSize(monkey->shell->window.sdl, 1, 1);
    SDL_SetWindowSize(monkey->shell->window.sdl, size.x, size.y);
    monkey->queued++;
}

static void touch_projector(Monkey *monkey)
{
    const Window *window = projector_window(monkey->shell->room.projector);
    if (window && one_in(monkey, 2)) {
        push_window_event(monkey, window->sdl, SDL_WINDOWEVENT_CLOSE);
    } else if (window) {
        const SDL_Keysym key = {.sym = one_in(monkey, 2) ? SDLK_F11 : ANY_OF(monkey, NAMED_KEYS)};
        narrate(monkey, "key %s in the projector", SDL_GetKeyName(key.sym));
        limb_push(monkey, (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                              .windowID = SDL_GetWindowID(window->sdl),
                                              .keysym = key}});
    }
}

static const struct {
    void (*make)(Monkey *monkey);
    int weight;
} GESTURES[] = {{click_target, 260},
                {drag, 200},
                {click_and_click, 80},
                {press_key, 110},
                {click_blindly, 50},
                {go_on, 40},
                {follow_hints, 50},
                {use_modifiers, 50},
                {point_at_thing, 30},
                {type, 30},
                {use_shortcut, 30},
                {scroll, 25},
                {twitch, 15},
                {cancel, 20},
                {paste, 6},
                {lose_focus, 6},
                {drop_file, 2},
                {resize, 2},
                {touch_projector, 20},
                {follow_trail, 5}};
_Static_assert(COUNT_OF(GESTURES) <= MOST_GESTURES, "each gesture has a weight");

void gestures_shuffle(Monkey *monkey)
{
    static const int FACTORS[] = {0, 1, 1, 1, 1, 3};
    monkey->weights[0] = GESTURES[0].weight;
    for (int i = 1; i < COUNT_OF(GESTURES); i++) {
        monkey->weights[i] = GESTURES[i].weight * ANY_OF(monkey, FACTORS);
    }
}

void gestures_make(Monkey *monkey)
{
    if (monkey->queued > MOST_QUEUED) {
        limb_pump(monkey);
    }
    if (monkey->shell->gui.typing.name[0] && one_in(monkey, 3)) {
        (one_in(monkey, 6) ? paste : type)(monkey);
        return;
    }
    int total = 0;
    for (int i = 0; i < COUNT_OF(GESTURES); i++) {
        total += monkey->weights[i];
    }
    int index = 0;
    for (int left = roll(monkey, total); left >= monkey->weights[index]; index++) {
        left -= monkey->weights[index];
    }
    GESTURES[index].make(monkey);
}
