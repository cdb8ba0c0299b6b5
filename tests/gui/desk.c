#include "gui/desk.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/action_text.h"

extern char **environ;

/* Only a window that hangs is waited for this long. */
enum { PATIENCE_SECONDS = 120, MOST_ARGUMENTS = 16 };

static pid_t spawn(const char *const *arguments)
{
    pid_t pid = 0;
    const int error =
        posix_spawnp(&pid, arguments[0], NULL, NULL, (char *const *)arguments, environ);
    if (error) {
        fail_msg("%s cannot be run: %s", arguments[0], strerror(error));
    }
    return pid;
}

static int finish(pid_t *pid, int signal)
{
    int status = 0;
    if (*pid) {
        kill(*pid, signal);
        waitpid(*pid, &status, 0);
    }
    *pid = 0;
    return status;
}

static void run(const char *const *arguments)
{
    pid_t pid = spawn(arguments);
    assert_int_equal(finish(&pid, 0), 0);
}

/* The server picks a free display, and writes its number once it is ready. */
static void start_server(Desk *desk)
{
    int ends[2];
    char descriptor[KEY_SIZE], size[KEY_SIZE], display[KEY_SIZE] = ":";
    assert_int_equal(pipe(ends), 0);
    TEXT_FORMAT(descriptor, "%d", ends[1]);
    TEXT_FORMAT(size, "%dx%dx24", DESK_WIDTH, DESK_HEIGHT);
    desk->server = spawn((const char *[]){"Xvfb", "-displayfd", descriptor, "-screen", "0", size,
                                          "-fbdir", desk->home.text, "-nocursor", "-nolisten",
                                          "tcp", "-terminate", NULL});
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    assert_non_null(fgets(display + 1, sizeof display - 1, answer));
    fclose(answer);
    display[strcspn(display, "\n")] = '\0';
    setenv("DISPLAY", display, 1);
}

int desk_set_up(void **fixture)
{
    Desk *desk = memory_zeroed(1, sizeof *desk);
    const char *temporary = getenv("TMPDIR");
    desk->home = file_path("%s/sandtable-gui-XXXXXX", temporary ? temporary : "/tmp");
    assert_non_null(mkdtemp(desk->home.text));
    setenv("HOME", desk->home.text, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SANDTABLE_DATA", SOURCE_ROOT, 1);
    /* The test must not reach the desktop's own services. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_CONFIG_HOME");
    *fixture = desk;
    return 0;
}

static void clear(Desk *desk)
{
    finish(&desk->program, SIGKILL);
    finish(&desk->server, SIGTERM);
    if (desk->trace) {
        fclose(desk->trace);
    }
    cJSON_Delete(desk->rest);
    *desk = (Desk){.home = desk->home, .mirror = desk->mirror};
}

int desk_tear_down(void **fixture)
{
    Desk *desk = *fixture;
    clear(desk);
    match_free(desk->mirror);
    run((const char *[]){"rm", "-r", desk->home.text, NULL});
    free(desk);
    return 0;
}

Library desk_library(void)
{
    return (Library){.root = file_path("%s", SOURCE_ROOT)};
}

static const cJSON *member(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static Vec pair(const cJSON *array)
{
    return (Vec){cJSON_GetNumberValue(cJSON_GetArrayItem(array, 0)),
                 cJSON_GetNumberValue(cJSON_GetArrayItem(array, 1))};
}

bool desk_played(const Desk *desk, const char *verb)
{
    char wanted[NAME_SIZE];
    TEXT_FORMAT(wanted, "[%s]", verb);
    return strstr(desk->verbs, wanted) != NULL;
}

static void mirror_action(Desk *desk, const char *text)
{
    Action *action = &desk->last_action;
    Error err;
    if (!action_parse(match_setup(desk->mirror), text, action, &err) ||
        !match_apply(desk->mirror, action, &err)) {
        fail_msg("The mirror refuses %s: %s", text, err.message);
    }
    if (!desk_played(desk, action->verb)) {
        TEXT_APPEND(desk->verbs, "[%s]", action->verb);
    }
}

static void take_line(Desk *desk, const char *text)
{
    cJSON *line = cJSON_Parse(text);
    assert_non_null(line);
    if (text_equal(cJSON_GetStringValue(member(line, "type")), "rest")) {
        cJSON_Delete(desk->rest);
        desk->rest = line;
        return;
    }
    if (desk->mirror && cJSON_HasObjectItem(line, "text")) {
        mirror_action(desk, cJSON_GetStringValue(member(line, "text")));
    }
    cJSON_Delete(line);
}

/* A line that is still being written is left for later. */
static bool read_line(Desk *desk)
{
    char text[16384];
    const long start = ftell(desk->trace);
    if (!fgets(text, sizeof text, desk->trace) || !strchr(text, '\n')) {
        fseek(desk->trace, start, SEEK_SET);
        return false;
    }
    take_line(desk, text);
    return true;
}

static bool has_caught_up(const Desk *desk, const Pixel *pointer)
{
    const Vec at = pair(member(desk->rest, "pointer"));
    return desk->rest && cJSON_GetNumberValue(member(desk->rest, "clicks")) >= desk->clicks &&
           cJSON_GetNumberValue(member(desk->rest, "keys")) >= desk->keys &&
           (!pointer || (at.x == pointer->x && at.y == pointer->y));
}

static void await(Desk *desk, const Pixel *pointer)
{
    const time_t deadline = time(NULL) + PATIENCE_SECONDS;
    while (!has_caught_up(desk, pointer)) {
        if (read_line(desk)) {
            continue;
        }
        if (waitpid(desk->program, NULL, WNOHANG) != 0) {
            desk->program = 0;
            fail_msg("The program has ended.");
        }
        assert_true(time(NULL) < deadline);
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    }
}

void desk_open(Desk *desk, const char *const *arguments)
{
    const char *line[MOST_ARGUMENTS] = {PROGRAM, "play"};
    for (int i = 0; arguments[i]; i++) {
        line[i + 2] = arguments[i];
    }
    const FilePath trace = file_path("%s/trace", desk->home.text);
    desk->trace = fopen(trace.text, "w+");
    assert_non_null(desk->trace);
    setenv("SANDTABLE_TRACE", trace.text, 1);
    start_server(desk);
    desk->program = spawn(line);
    await(desk, NULL);
}

void desk_close(Desk *desk)
{
    assert_int_equal(finish(&desk->program, SIGTERM), 0);
    clear(desk);
}

const char *desk_screen(const Desk *desk)
{
    return cJSON_GetStringValue(member(desk->rest, "screen"));
}

bool desk_has(const Desk *desk, const char *target)
{
    return member(member(desk->rest, "targets"), target) != NULL;
}

Pixel desk_target(const Desk *desk, const char *target)
{
    if (!desk_has(desk, target)) {
        fail_msg("Nothing called \"%s\" is shown: %s", target, cJSON_PrintUnformatted(desk->rest));
    }
    const Vec at = pair(member(member(desk->rest, "targets"), target));
    return (Pixel){(int)at.x, (int)at.y};
}

Pixel desk_pixel(const Desk *desk, Point on_table)
{
    const double zoom = cJSON_GetNumberValue(member(desk->rest, "zoom"));
    const Point at = point_nearest(
        vec_add(pair(member(desk->rest, "origin")), vec_scale(vec_of(on_table), zoom)));
    return (Pixel){at.x, at.y};
}

Point desk_spot(const Desk *desk, Pixel pixel)
{
    const Vec offset = vec_sub((Vec){pixel.x, pixel.y}, pair(member(desk->rest, "origin")));
    return point_nearest(vec_scale(offset, 1 / cJSON_GetNumberValue(member(desk->rest, "zoom"))));
}

/* The server keeps its screen in an XWD file, whose pixels come last. */
uint32_t *desk_photograph(const Desk *desk)
{
    size_t size = 0;
    char *bytes = file_read(file_path("%s/Xvfb_screen0", desk->home.text).text, &size, NULL);
    assert_non_null(bytes);
    uint32_t *pixels =
        memory_copy(bytes + size - DESK_PIXELS * sizeof *pixels, DESK_PIXELS, sizeof *pixels);
    free(bytes);
    return pixels;
}

uint64_t desk_look(const Desk *desk)
{
    uint32_t *pixels = desk_photograph(desk);
    uint64_t hash = 0;
    for (int i = 0; i < DESK_PIXELS; i++) {
        hash = (hash + (pixels[i] & 0xFFFFFFU)) * 0x100000001B3U;
    }
    free(pixels);
    return hash;
}

/* Moves the pointer, and then does `verb` with the left button, unless it is NULL. */
static void point_and(Pixel pixel, const char *verb)
{
    char x[KEY_SIZE], y[KEY_SIZE];
    TEXT_FORMAT(x, "%d", pixel.x);
    TEXT_FORMAT(y, "%d", pixel.y);
    run((const char *[]){"xdotool", "mousemove", x, y, verb, "1", NULL});
}

void desk_release(Desk *desk)
{
    run((const char *[]){"xdotool", "mouseup", "1", NULL});
    desk->clicks++;
    await(desk, NULL);
}

void desk_click_at(Desk *desk, Pixel pixel)
{
    point_and(pixel, "mousedown");
    desk_release(desk);
}

void desk_click(Desk *desk, const char *format, ...)
{
    char target[NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(target, sizeof target, format, arguments);
    va_end(arguments);
    desk_click_at(desk, desk_target(desk, target));
}

void desk_hold(Desk *desk, Pixel from, Pixel to)
{
    point_and(from, "mousedown");
    point_and((Pixel){(from.x + to.x) / 2, (from.y + to.y) / 2}, NULL);
    point_and(to, NULL);
    await(desk, &to);
}

void desk_key(Desk *desk, const char *key)
{
    run((const char *[]){"xdotool", "key", key, NULL});
    desk->keys += strchr(key, '+') ? 2 : 1;
    await(desk, NULL);
}

PieceId desk_id_of(const Desk *desk, const char *key)
{
    return setup_find_piece(match_setup(desk->mirror), key);
}

Pixel desk_pixel_of(const Desk *desk, PieceId id)
{
    return desk_pixel(desk, state_at(match_state(desk->mirror), id));
}

void desk_drag(Desk *desk, Pixel from, Pixel to)
{
    desk_hold(desk, from, to);
    desk_release(desk);
}

bool desk_allows(const Desk *desk, Action action)
{
    View view;
    match_view(desk->mirror, VIEWER_PUBLIC, &view);
    return view_allows(&view, &action, NULL);
}
