#include "ui/screens/picker.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/text.h"
#include "ui/kit/textbox.h"
#include "ui/screens/preface.h"

enum { ROW_HEIGHT = 38, MOST_AUTOSAVES = 24 };
static const char NAME_BOX[] = "file name";

typedef struct {
    char text[LINE_SIZE];
} Gist;

struct Picker {
    Errand errand;
    FilePath place; /* "" for the list of Windows' drives */
    Folder folder;
    Gist gists[MOST_AUTOSAVES]; /* beside the entries of a folder of autosaves */
    FilePath name;              /* as typed: a name in `place`, or a whole path */
    bool replacing;             /* the player has been told that the file exists */
    Error problem;
    char note[LINE_SIZE]; /* on the save that was last clicked */
    Scroll scroll;
};

static Gist gist_of(const char *path)
{
    Gist gist = {""};
    Match *match = file_has_extension(path, ".json") ? match_load(path, NULL) : NULL;
    if (match) {
        preface_describe(match, gist.text);
    }
    match_free(match);
    return gist;
}

/* Their names say nothing, so they go by their games, the newest first. */
static void describe_autosaves(Picker *picker)
{
    const char *place = picker->place.text;
    FolderEntry *entries = picker->folder.entries;
    const int count = picker->folder.count;
    memset(picker->gists, 0, sizeof picker->gists);
    if (!file_same(place, user_folder_path(USER_AUTOSAVES).text) &&
        !file_same(place, user_folder_path(USER_DEMOS).text)) {
        return;
    }
    for (int i = 0; i < count / 2; i++) {
        const FolderEntry older = entries[i];
        entries[i] = entries[count - 1 - i];
        entries[count - 1 - i] = older;
    }
    for (int i = 0; i < int_min(count, MOST_AUTOSAVES); i++) {
        picker->gists[i] = gist_of(file_path("%s/%s", place, entries[i].name).text);
    }
}

static void enter(Picker *picker, const char *path)
{
    Folder folder;
    const FilePath place = file_path("%s", path);
    picker->problem = (Error){0};
    if (folder_list(place.text, picker->errand.extensions, &folder, &picker->problem)) {
        folder_free(&picker->folder);
        picker->folder = folder;
        picker->place = place;
        describe_autosaves(picker);
        picker->note[0] = '\0';
        picker->scroll = (Scroll){0};
        picker->replacing = false;
    }
}

void picker_open(Shell *shell, const Errand *errand)
{
    Picker *picker = memory_zeroed(1, sizeof *picker);
    FilePath path;
    picker->errand = *errand;
    enter(picker, user_folder(errand->places[0], &path, NULL) ? path.text : "/");
    if (file_has_root(errand->suggestion.text)) {
        enter(picker, file_folder(errand->suggestion.text).text);
    }
    TEXT_COPY(picker->name.text, file_name(errand->suggestion.text));
    if (!shell->notice.bad) {
        shell->notice.text[0] = '\0'; /* it would lie over the button */
    }
    picker_free(shell->picker);
    shell->picker = picker;
}

static bool open_file(Shell *shell, void *context, const char *path, Error *err)
{
    (void)context;
    return shell_go_file(shell, path, err);
}

void picker_open_file(Shell *shell)
{
    Errand errand = {
        "Open a game or a scenario", ".json", .place_count = 5,
        .places = {USER_SAVES, USER_AUTOSAVES, USER_SCENARIOS, USER_DRAFTS, USER_DEMOS},
        .accept = open_file};
    if (shell->editor) {
        errand.places[0] = USER_SCENARIOS;
        errand.places[2] = USER_SAVES;
        errand.remark = "It opens in the editor. Any unsaved work here stays under Drafts.";
    } else if (shell->game && shell->occasion == OCCASION_GAME) {
        errand.remark = "The game on the table will close. You will find it again under Autosaves.";
    }
    picker_open(shell, &errand);
}

static bool replay_file(Shell *shell, void *context, const char *path, Error *err)
{
    (void)context;
    Match *match = match_load(path, err);
    if (match) {
        shell_go_replay(shell, match);
        shell->next_occasion = shell_occasion_of(path);
    }
    return match != NULL;
}

void picker_replay_file(Shell *shell)
{
    picker_open(shell, &(Errand){"Replay a game",
                                 ".json",
                                 "Games that you saved by name are under Saves.",
                                 3,
                                 {USER_AUTOSAVES, USER_SAVES, USER_DEMOS},
                                 .accept = replay_file});
}

static bool save_game(Shell *shell, void *match, const char *path, Error *err)
{
    const bool saved = match_save(match, path, err);
    if (saved) {
        shell_tell(shell, "Saved as %s", path);
    }
    return saved;
}

void picker_save_game(Shell *shell, Match *match)
{
    Errand errand = {"Save the game",  ".json",
                     .place_count = 2, .places = {USER_SAVES, USER_AUTOSAVES},
                     .saving = true,   .accept = save_game,
                     .context = match};
    user_new_file(USER_SAVES, match_setup(match)->id, ".json", &errand.suggestion, NULL);
    picker_open(shell, &errand);
}

void picker_free(Picker *picker)
{
    if (picker) {
        folder_free(&picker->folder);
        free(picker);
    }
}

static FilePath within(const Picker *picker, const char *name)
{
    return file_within(picker->place.text, name);
}

/* Adds the extension, and asks once before replacing a file. */
static bool may_save(Picker *picker, FilePath *path)
{
    const char *extensions = picker->errand.extensions;
    if (!file_has_extension(path->text, extensions)) {
        TEXT_APPEND(path->text, "%.*s", (int)strcspn(extensions, " "), extensions);
    }
    if (file_exists(path->text) && !picker->replacing) {
        picker->replacing = true;
        return fail(&picker->problem, ERR_IO, "%s is there already. Replace it?",
                    file_name(path->text));
    }
    return true;
}

/* True if the picker's work is done. */
static bool accept(Shell *shell, Picker *picker)
{
    const Errand *errand = &picker->errand;
    if (!picker->place.text[0] && !file_has_root(picker->name.text)) {
        return fail(&picker->problem, ERR_IO, "Choose a drive first.");
    }
    FilePath path = within(picker, picker->name.text);
    if (file_is_folder(path.text)) {
        enter(picker, path.text);
        picker->name.text[0] = '\0';
        return false;
    }
    return (!errand->saving || may_save(picker, &path)) &&
           errand->accept(shell, errand->context, path.text, &picker->problem);
}

static void renamed(Picker *picker)
{
    picker->replacing = false;
    picker->note[0] = '\0';
    picker->problem = (Error){0};
}

static void choose(Picker *picker, const char *name)
{
    TEXT_COPY(picker->name.text, name);
    renamed(picker);
    TEXT_COPY(picker->note, gist_of(within(picker, name).text).text);
}

static void draw_date(Gui *gui, Rect *row, time_t written)
{
    struct tm local;
    char date[KEY_SIZE];
    if (written && localtime_r(&written, &local) &&
        strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", &local)) {
        gui_text(gui, inset(cut_right(row, 170), 10, 0), pen_right(gui, TYPE_SMALL, INK_DIM), date);
    }
}

/* True if the chosen file was clicked again. */
static bool draw_entries(Gui *gui, Picker *picker, Rect box)
{
    const FolderEntry *clicked = NULL;
    gui_fill(gui, box, GUI_RADIUS, gui_ink(gui, INK_WINDOW));
    Rect flow = gui_begin_scroll(gui, &picker->scroll, inset(box, 6, 6));
    for (int i = 0; i < picker->folder.count; i++) {
        const FolderEntry *entry = &picker->folder.entries[i];
        Rect row = cut_top(&flow, ROW_HEIGHT);
        if (!rect_overlaps(row, gui->clip)) {
            continue;
        }
        if (gui_row(gui, row, entry->name, text_equal(entry->name, picker->name.text))) {
            clicked = entry;
        }
        gui_icon(gui, centred(cut_left(&row, 42), 18, 18), entry->is_folder ? "folder" : "file",
                 gui_ink(gui, entry->is_folder ? INK_ACTION : INK_DIM));
        draw_date(gui, &row, entry->written);
        const bool has_gist = i < MOST_AUTOSAVES && picker->gists[i].text[0];
        gui_text(gui, row, pen(gui, TYPE_BODY, INK_TEXT),
                 has_gist ? picker->gists[i].text : entry->name);
    }
    gui_end_scroll(gui, &picker->scroll, flow);
    if (!picker->folder.count) {
        gui_text(gui, box, pen_centre(gui, TYPE_BODY, INK_DIM), "Nothing here yet.");
    }
    const bool again = clicked && text_equal(clicked->name, picker->name.text);
    if (clicked && clicked->is_folder) {
        enter(picker, within(picker, clicked->name).text);
        return false;
    }
    if (clicked) {
        choose(picker, clicked->name);
    }
    return again;
}

static void draw_places(Gui *gui, Picker *picker, Rect row)
{
    static const char *const NAMES[] = {
        [USER_SAVES] = "saves",         [USER_AUTOSAVES] = "autosaves",
        [USER_SCENARIOS] = "scenarios", [USER_DRAFTS] = "drafts",
        [USER_DEMOS] = "demos",         [USER_HOME] = "home",
        [USER_PICTURES] = "pictures",   [USER_FORMER] = "former"};
    FilePath path;
    if (gui_button_left(gui, &row,
                        (Button){"up", .icon = "chevron-up", .tip = "The folder above"})) {
        enter(picker, folder_above(picker->place.text).text);
    }
    for (int i = picker->errand.place_count - 1; i >= 0; i--) {
        const UserFolder place = picker->errand.places[i];
        const Word label = text_capitalised(NAMES[place]);
        if (gui_button_right(gui, &row, (Button){NAMES[place], .label = label.text}) &&
            user_folder(place, &path, &picker->problem)) {
            enter(picker, path.text);
        }
    }
    gui_text(gui, row, pen(gui, TYPE_BODY, INK_DIM),
             picker->place.text[0] ? picker->place.text : "Drives");
}

bool picker_draw(Shell *shell, Picker *picker)
{
    Gui *gui = &shell->gui;
    Rect inside = gui_dialog(gui, 900, 620);
    if (gui_dialog_title(gui, &inside, picker->errand.title)) {
        return false;
    }
    draw_places(gui, picker, cut_top(&inside, 38));
    cut_top(&inside, GAP);
    Rect row = cut_bottom(&inside, 36);
    Rect words = inset(cut_bottom(&inside, 64), 0, 8);
    gui_lines(gui, &words, pen(gui, TYPE_BODY, INK_BAD), picker->problem.message, 2);
    if (!picker->problem.code) {
        gui_lines(gui, &words, pen(gui, TYPE_BODY, INK_TEXT), picker->note, 1);
        gui_lines(gui, &words, pen(gui, TYPE_SMALL, INK_DIM),
                  picker->errand.remark ? picker->errand.remark : "", 1);
    }
    bool accepted = draw_entries(gui, picker, inside);

    const char *verb = picker->replacing ? "Replace" : "Save";
    const Button button = {"accept", picker->errand.saving ? verb : "Open", .look = LOOK_MAIN,
                           .disabled = !picker->name.text[0]};
    accepted |=
        gui_button_right(gui, &row, button) || (gui_key(gui, SDLK_RETURN) && !button.disabled);
    if (gui_textbox(gui, &row, NAME_BOX, "", picker->name.text, PARAGRAPH_SIZE) == TYPED_MORE) {
        renamed(picker);
    }
    if (!text_equal(gui->typing.name, NAME_BOX) ||
        !text_equal(gui->typing.text, picker->name.text)) {
        gui_focus(gui, NAME_BOX, picker->name.text);
    }
    return !accepted || !accept(shell, picker);
}
