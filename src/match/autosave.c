#include "match/autosave.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "match/thread.h"

enum { SERIAL_DIGITS = 9 };
static const char PREFIX[] = "autosave-";

struct Autosaver {
    FilePath folder;
    pthread_t thread;

    pthread_mutex_t lock; /* guards this group */
    pthread_cond_t changed;
    Save asked;       /* the game as of the latest request */
    HistoryMark same; /* how much of its history `taken` has too */
    bool waiting;
    bool writing;
    bool closing;
    Error problem;

    Save taken;    /* the thread's own: what it is writing... */
    FilePath file; /* ...and where it last wrote, and in which turn */
    int turn_count;
};

static FilePath serial_path(const char *folder, uint64_t serial)
{
    return file_path("%s/%s%0*d.json", folder, PREFIX, SERIAL_DIGITS, (int)serial);
}

/* 0 for a file that is no autosave. Serials have one width, so names sort oldest first. */
static uint64_t serial_of(const FolderEntry *entry)
{
    char digits[SERIAL_DIGITS + 1];
    uint64_t serial = 0;
    TEXT_COPY(digits, entry->name + strnlen(entry->name, strlen(PREFIX)));
    const bool ours = !entry->is_folder && text_to_number(digits, INT32_MAX, &serial) &&
                      text_equal(entry->name, file_name(serial_path("", serial).text));
    return ours ? serial : 0;
}

static FilePath next_file(const char *path)
{
    Folder folder;
    folder_list(path, ".json", &folder, NULL);
    uint64_t newest = 0;
    for (int i = folder.count - 1; i >= 0 && !newest; i--) {
        newest = serial_of(&folder.entries[i]);
    }
    folder_free(&folder);
    return serial_path(path, newest + 1);
}

/* The games met so far, known by their seeds. */
typedef struct {
    int count;
    char seeds[AUTOSAVED_GAMES_KEPT][KEY_SIZE];
} Games;

/* True if the save is the first met of its game, and there is room to keep another game. */
static bool note_game(Games *games, const Document *save)
{
    const Json root = document_root(save);
    char seed[KEY_SIZE] = "";
    json_optional_text(&root, "seed", seed, sizeof seed, NULL);
    for (int i = 0; i < games->count; i++) {
        if (text_equal(games->seeds[i], seed)) {
            return false;
        }
    }
    if (games->count == AUTOSAVED_GAMES_KEPT) {
        return false;
    }
    text_copy(games->seeds[games->count++], KEY_SIZE, seed);
    return true;
}

/* One that will not open is left alone: a newer version may have written it. */
static void remove_old_files(const char *path)
{
    Folder folder;
    folder_list(path, ".json", &folder, NULL);
    Games games = {0};
    int seen = 0;
    for (int i = folder.count - 1; i >= 0; i--) {
        const uint64_t serial = serial_of(&folder.entries[i]);
        const FilePath file = serial_path(path, serial);
        Document document = {0};
        if (serial && save_read_head(file.text, &document)) {
            const bool is_latest_of_game = note_game(&games, &document);
            if (++seen > AUTOSAVES_KEPT && !is_latest_of_game) {
                remove(file.text);
            }
        }
        document_free(&document);
    }
    folder_free(&folder);
}

static bool write_save(Autosaver *saver, const Save *save, Error *err)
{
    const char *folder = saver->folder.text;
    const bool same_turn = saver->file.text[0] && saver->turn_count == save->history.turn_count;
    const FilePath file = same_turn ? saver->file : next_file(folder);
    if (!file_make_folder(folder, err) || !save_write(save, file.text, err)) {
        return false;
    }
    saver->file = file;
    saver->turn_count = save->history.turn_count;
    if (!same_turn) {
        remove_old_files(folder);
    }
    return true;
}

/* The recipe and the set-up are borrowed. */
static void catch_up(Save *copy, const Save *save, HistoryMark same)
{
    const History own = copy->history;
    *copy = *save;
    copy->history = own;
    history_catch_up(&copy->history, &save->history, same);
}

static void *work(void *argument)
{
    Autosaver *saver = argument;
    pthread_mutex_lock(&saver->lock);
    while (saver->waiting || !saver->closing) {
        if (!saver->waiting) {
            pthread_cond_wait(&saver->changed, &saver->lock);
            continue;
        }
        catch_up(&saver->taken, &saver->asked, saver->same);
        saver->same = history_mark(&saver->taken.history);
        saver->waiting = false;
        saver->writing = true;
        pthread_mutex_unlock(&saver->lock);

        Error problem = {0};
        write_save(saver, &saver->taken, &problem);

        pthread_mutex_lock(&saver->lock);
        saver->problem = problem;
        saver->writing = false;
        pthread_cond_broadcast(&saver->changed);
    }
    pthread_mutex_unlock(&saver->lock);
    return NULL;
}

static void discard(Autosaver *saver)
{
    pthread_cond_destroy(&saver->changed);
    pthread_mutex_destroy(&saver->lock);
    history_free(&saver->asked.history);
    history_free(&saver->taken.history);
    free(saver);
}

Autosaver *autosaver_new(const char *folder, Error *err)
{
    Autosaver *saver = memory_zeroed(1, sizeof *saver);
    saver->folder = file_path("%s", folder);
    pthread_mutex_init(&saver->lock, NULL);
    pthread_cond_init(&saver->changed, NULL);
    if (!thread_start(&saver->thread, work, saver)) {
        error_set(err, ERR_IO, "", "Cannot start a thread for autosaves.");
        discard(saver);
        return NULL;
    }
    return saver;
}

void autosaver_request(Autosaver *saver, const Save *save, HistoryMark unchanged)
{
    pthread_mutex_lock(&saver->lock);
    unchanged = history_earlier(unchanged, history_mark(&saver->asked.history));
    catch_up(&saver->asked, save, unchanged);
    saver->same = history_earlier(saver->same, unchanged);
    saver->waiting = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
}

void autosaver_wait(Autosaver *saver)
{
    pthread_mutex_lock(&saver->lock);
    while (saver->waiting || saver->writing) {
        pthread_cond_wait(&saver->changed, &saver->lock);
    }
    pthread_mutex_unlock(&saver->lock);
}

bool autosaver_healthy(Autosaver *saver, Error *err)
{
    pthread_mutex_lock(&saver->lock);
    const Error problem = saver->problem;
    pthread_mutex_unlock(&saver->lock);
    return problem.code == ERR_NONE ||
           fail(err, problem.code, "Autosave failed. %s", problem.message);
}

void autosaver_free(Autosaver *saver)
{
    if (!saver) {
        return;
    }
    pthread_mutex_lock(&saver->lock);
    saver->closing = true;
    pthread_cond_broadcast(&saver->changed);
    pthread_mutex_unlock(&saver->lock);
    pthread_join(saver->thread, NULL);
    discard(saver);
}

Save *autosave_newest(const char *path, Error *notice)
{
    Folder folder;
    folder_list(path, ".json", &folder, NULL);
    Error first = {0};
    Save *save = NULL;
    for (int i = folder.count - 1; i >= 0 && !save; i--) {
        const uint64_t serial = serial_of(&folder.entries[i]);
        if (serial) {
            save = save_read(serial_path(path, serial).text, first.code ? NULL : &first);
        }
    }
    folder_free(&folder);
    if (first.code) {
        error_prefix(&first, save ? "This is an earlier autosave, because the newest would not open"
                                  : "No autosave would open");
    }
    if (notice) {
        *notice = first;
    }
    return save;
}
