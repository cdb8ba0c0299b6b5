/* Settings, closing and the moving camera, through the real window code on SDL's dummy display. */
#include "store/scratch.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/user_folders.h"
#include "ui/forces/hall.h"
#include "ui/game/game_screen.h"

static Shell *open_window(const Library *library, const char *home, const char *scenario)
{
    setenv("HOME", home, 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    Error err;
    Match *match = scenario ? match_open(library, scenario, 3, NULL) : NULL;
    assert_true(!scenario || match_quick_start(match, NULL));
    Shell *shell = shell_open(&(AppOptions){library, .match = match}, &err);
    expect_success(shell, &err);
    SDL_SetWindowSize(shell->window.sdl, 1920, 1080);
    shell_pump(shell);
    return shell;
}

static void send(Shell *shell, SDL_Event event)
{
    SDL_PushEvent(&event);
    shell_pump(shell);
}

static void click(Shell *shell, const char *name)
{
    const Target *target = shell->gui.targets;
    while (!text_equal(target->name, name)) {
        assert_true(++target < shell->gui.targets + shell->gui.target_count);
    }
    SDL_MouseButtonEvent button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .state = 1,
                                   .x = (int)target->pixel.x, .y = (int)target->pixel.y};
    SDL_PushEvent(&(SDL_Event){.button = button});
    button.type = SDL_MOUSEBUTTONUP;
    button.state = 0;
    send(shell, (SDL_Event){.button = button});
}

static void ask_to_close(Shell *shell)
{
    send(shell, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
}

static int corner_brightness(const Shell *shell)
{
    return (int)(((const uint32_t *)shell->window.pixels->pixels)[0] & 0xFFU);
}

SCRATCH_TEST(settings_show_at_once_and_in_the_next_window)
{
    const Library library = source_library();
    Shell *shell = open_window(&library, *fixture, NULL);
    assert_near(shell->gui.scale, 1, 0);
    assert_between(corner_brightness(shell), 0, 64);
    click(shell, "settings");
    click(shell, "units centimetres");
    click(shell, "animation off");
    click(shell, "theme light");
    click(shell, "scale large");
    assert_near(shell->gui.scale, 1.15, 1e-9);
    assert_true(shell_close(shell, NULL));

    shell = open_window(&library, *fixture, "wine-and-dash");
    const Session *session = game_session(shell->game);
    assert_near(shell->gui.scale, 1.15, 1e-9);
    assert_between(corner_brightness(shell), 192, 255);
    assert_string_equal(state_length(match_state(session->match), inches(10)).text, "25.4 cm");
    assert_true(isinf(session_tempo(session).speed));
    assert_true(shell_close(shell, NULL));
}

SCRATCH_TEST(damaged_settings_are_named_and_left_alone)
{
    const Library library = source_library();
    const FilePath path = SCRATCH(".config/sandtable/settings.json");
    static const char TEXT[] =
        "{\"format\": \"sandtable-settings\", \"version\": 1, \"theme\": \"lihgt\"}";
    assert_true(file_make_folder(file_folder(path.text).text, NULL));
    scratch_write(&path, TEXT);
    Shell *shell = open_window(&library, *fixture, NULL);
    assert_true(shell->notice.bad);
    assert_non_null(strstr(shell->notice.text, "settings.json: theme:"));
    assert_true(shell_close(shell, NULL));
    char *kept = scratch_read(&path);
    assert_string_equal(kept, TEXT);
    free(kept);
}

/* A file in the place of the player's folder, which fails every write as a full disk would. */
static FilePath block_saving(const char *home)
{
    const FilePath blocker = file_path("%s/.local", home);
    scratch_write(&blocker, "");
    return blocker;
}

SCRATCH_TEST(a_game_that_cannot_be_saved_keeps_the_window_open_until_it_can)
{
    const Library library = source_library();
    const FilePath blocker = block_saving(*fixture);
    Shell *shell = open_window(&library, *fixture, "wine-and-dash");
    ask_to_close(shell);
    assert_false(shell->closing);
    assert_non_null(strstr(shell->notice.text, "This game is not saved"));

    click(shell, "prompt 0");
    const int played = match_action_count(game_match(shell->game));
    ask_to_close(shell);
    assert_false(shell->closing);

    assert_int_equal(remove(blocker.text), 0);
    ask_to_close(shell);
    assert_true(shell->closing && shell_close(shell, NULL));
    Match *saved = match_continue(user_folder_path(USER_AUTOSAVES).text, NULL);
    assert_int_equal(match_action_count(saved), played);
    match_free(saved);
}

SCRATCH_TEST(unsaved_work_is_given_up_only_at_the_second_asking)
{
    const Library library = source_library();
    block_saving(*fixture);
    Shell *shell = open_window(&library, *fixture, NULL);
    assert_true(hall_go(shell, "cellar-rats", NULL));
    shell_pump(shell);
    click(shell, "more force gold");
    click(shell, "back");
    assert_string_equal(hall_screen_name(shell->hall), "force");
    assert_non_null(strstr(shell->notice.text, "This force is not saved"));
    ask_to_close(shell);
    assert_true(shell->closing);
    assert_false(shell_close(shell, NULL));
}

static void come_to_rest(Shell *shell)
{
    while (game_busy(shell->game)) {
        shell_pump(shell);
    }
}

static void pan_by(Shell *shell, int across, int down)
{
    SDL_MouseButtonEvent button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_MIDDLE, .state = 1,
                                   .x = 800, .y = 500};
    send(shell, (SDL_Event){.button = button});
    for (int step = 0; step < 5; step++) {
        button.x += across / 5;
        button.y += down / 5;
        send(shell, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = button.x, .y = button.y}});
    }
    button.type = SDL_MOUSEBUTTONUP;
    button.state = 0;
    send(shell, (SDL_Event){.button = button});
}

static void turn_wheel(Shell *shell, float notches)
{
    send(shell, (SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = notches}});
}

/* A change of theme throws every kept picture of the ground away. */
static int count_pixels_unlike_a_fresh_picture(Shell *shell)
{
    const SDL_Surface *shown = shell->window.pixels;
    come_to_rest(shell);
    uint32_t *kept = memory_copy(shown->pixels, shown->w * shown->h, sizeof *kept);
    for (int change = 0; change < 2; change++) {
        shell->settings.theme = change ? SHADE_DARK : SHADE_LIGHT;
        send(shell, (SDL_Event){.type = SDL_USEREVENT});
    }
    come_to_rest(shell);
    int unlike = 0;
    for (int i = 0; i < shown->w * shown->h; i++) {
        const uint32_t fresh = ((const uint32_t *)shown->pixels)[i];
        unlike += abs((int)(kept[i] >> 8U & 0xFFU) - (int)(fresh >> 8U & 0xFFU)) > 16;
    }
    free(kept);
    return unlike;
}

SCRATCH_TEST(no_stretched_picture_outlasts_a_pan_or_a_zoom)
{
    const Library library = source_library();
    Shell *shell = open_window(&library, *fixture, "the-pickup");
    come_to_rest(shell);
    send(shell, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_TAB}});
    pan_by(shell, 300, -200);
    turn_wheel(shell, 4);
    pan_by(shell, -250, 150);
    come_to_rest(shell);
    pan_by(shell, 200, 100);
    send(shell, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_PAGEDOWN}});
    send(shell, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_TAB}});
    pan_by(shell, -100, 0);
    assert_int_equal(count_pixels_unlike_a_fresh_picture(shell), 0);
    assert_true(shell_close(shell, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRATCH(settings_show_at_once_and_in_the_next_window),
        WITH_SCRATCH(damaged_settings_are_named_and_left_alone),
        WITH_SCRATCH(a_game_that_cannot_be_saved_keeps_the_window_open_until_it_can),
        WITH_SCRATCH(no_stretched_picture_outlasts_a_pan_or_a_zoom),
        WITH_SCRATCH(unsaved_work_is_given_up_only_at_the_second_asking),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
