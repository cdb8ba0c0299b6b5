/* What the screens share, and how one leads to another. */
#pragma once

#include "store/settings.h"
#include "ui/app.h"
#include "ui/kit/widgets.h"
#include "ui/trace.h"
#include "ui/worker.h"

typedef struct Home Home;
typedef struct Briefing Briefing;
typedef struct GameScreen GameScreen;
typedef struct Editor Editor;
typedef struct Study Study;
typedef struct Hall Hall;
typedef struct Projector Projector;
typedef struct Picker Picker;
typedef struct Exporter Exporter;

enum { TOP_BAR_HEIGHT = 56 };

/* The rule book's chapters follow these. */
enum { PAGE_CONTROLS, PAGE_BRIEFING, PAGE_SETTINGS, PAGE_ABOUT, PAGE_FIRST_CHAPTER };

typedef struct {
    bool open;
    int page;
    Scroll scroll;
} Help;

typedef struct {
    char text[FILE_PATH_SIZE]; /* empty if there is none */
    bool bad;
    uint64_t until; /* bad news stays until it is closed */
} Notice;

typedef enum {
    GO_NOWHERE,
    GO_HOME,
    GO_BRIEFING,
    GO_GAME,
    GO_REPLAY,
    GO_STUDY,
    GO_EDITOR,
    GO_FORCES
} Destination;

/* How games are shown to a room. */
typedef struct {
    Projector *projector; /* NULL while it is closed */
    bool presenting;
    bool dialog_open;
    int games_watched;
    bool watches_one; /* scenario, and not each in turn */
} Room;

typedef struct {
    AppOptions options;
    Window window;
    Gui gui;
    Rulebook rules;
    char *credits;
    Settings settings;
    Trace trace;
    bool closing;

    /* Exactly one of these is there. */
    Home *home;
    Briefing *briefing;
    GameScreen *game;
    Editor *editor;
    Hall *hall;
    bool studying; /* the screen is `study` */
    /* A screen cannot be freed while it is being drawn, so leaving it waits for shell_travel. */
    Destination destination;
    Match *passenger;
    Occasion next_occasion; /* shell_go gives it a default */
    Viewer replay_viewer;
    char caption[PARAGRAPH_SIZE]; /* for the game to open with; shell_go empties it */
    Draft *next_draft;
    Hall *next_hall;
    bool warned_unsaved; /* since the last change that could not be saved */

    Draft *draft;    /* outlasts the editor, so that a table can be tried and then edited on */
    bool trying_out; /* the briefing or game came from the editor */

    Study *study; /* outlasts its screen, so that a playtest is still there after a replay */
    Occasion occasion;
    Room room;

    Picker *picker;     /* NULL while it is closed */
    Exporter *exporter; /* likewise */
    Worker *worker;     /* NULL unless an export is under way */
    Help help;
    Notice notice;
    Notice greeting; /* for the next screen */
} Shell;

/* app_run in three parts, for benchmarks. A shell that failed to open is NULL. */
Shell *shell_open(const AppOptions *given, Error *err);
/* Waits for input, handles all that there is, and shows the outcome. */
void shell_pump(Shell *shell);
bool shell_close(Shell *shell, Error *err);

/* Takes over `match`, which is NULL for the first screen. */
void shell_go(Shell *shell, Destination destination, Match *match);
/* Goes to a new game from the recipe, and returns it; or tells why not, and returns NULL. */
Match *shell_go_new(Shell *shell, Destination destination, const Recipe *recipe);
/* Takes over `match`, and shows it from its start. */
void shell_go_replay(Shell *shell, Match *match);
/* A demo stays one when it is opened again. */
Occasion shell_occasion_of(const char *path);
/* Goes to a save or a scenario file, which from the editor opens there. Anything else is taken for
 * a force to import, or a picture for what is being edited. */
bool shell_go_file(Shell *shell, const char *path, Error *err);
/* Takes over `draft`. With NULL, it tells of `err` instead. */
void shell_go_edit(Shell *shell, Draft *draft, const Error *err);
void shell_travel(Shell *shell);
/* Writes the last autosave of the game, table or force that is open. */
bool shell_flush(Shell *shell, Error *err);
/* The same, and false, with a warning, the first time that it fails. */
bool shell_may_leave(Shell *shell);
/* Frees every screen and dialog. */
void shell_clear(Shell *shell);
uint64_t shell_seed(const Shell *shell);

void shell_tell(Shell *shell, const char *format, ...) PRINTF_LIKE(2, 3);
/* The same, once it has travelled. */
void shell_greet(Shell *shell, const char *text);
void shell_warn(Shell *shell, const Error *error);
/* The input is a press or a release that belongs to bad news, and not to what lies under it. */
bool shell_notice_clicked(Shell *shell);
void shell_draw_notice(Shell *shell);

/* Cuts the bar at the top of every screen from `screen`, with its title and the buttons that every
 * screen has. Returns the room between those. */
Rect shell_top_bar(Shell *shell, Rect *screen, const char *title, double title_width);
/* Cuts the bar at the foot of a screen, and returns the row for its buttons. */
Rect shell_footer(Gui *gui, Rect *screen);
/* Cuts a button for the top bar from the right of `bar`. */
bool shell_bar_button(Gui *gui, Rect *bar, Button button);
/* Cuts the two for pictures of a table. `subject` needs only its set-up, and its match if any. */
void shell_export_buttons(Shell *shell, Rect *bar, Job subject, const Recipe *recipe);
/* Tells how an export went, once it is done. */
void shell_watch_export(Shell *shell);
