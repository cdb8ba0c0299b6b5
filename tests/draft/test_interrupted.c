/* A save, an autosave, a force and a scenario each outlive a write that is killed, or finds the
 * disk full. A limit on the size of files picks the byte at which that happens. */
#include "store/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "draft/draft.h"
#include "store/force_file.h"

enum { POINTS = 12 };

typedef struct {
    Library library;
    const char *folder;
    FilePath path;
    Match *match;
    Draft *draft;
} Work;

typedef bool (*Writer)(Work *work, Error *err);

static bool write_save(Work *work, Error *err)
{
    return match_save(work->match, work->path.text, err);
}

/* Each start of autosaving begins a new file. */
static bool write_autosave(Work *work, Error *err)
{
    Match *copy = match_copy(work->match, err);
    const bool written =
        match_start_autosave(copy, work->folder, err) && match_flush_autosave(copy, err);
    match_free(copy);
    return written;
}

static bool write_force(Work *work, Error *err)
{
    return force_file_write(match_recipe(work->match)->forces[SIDE_FIRST].json, work->path.text,
                            err);
}

static bool write_scenario(Work *work, Error *err)
{
    return draft_save(work->draft, work->path.text, err);
}

static void die(int signal_number)
{
    (void)signal_number;
    raise(SIGKILL);
}

static bool write_within(Writer writer, Work *work, size_t bytes, Error *err)
{
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, usual.rlim_max});
    const bool written = writer(work, err);
    setrlimit(RLIMIT_FSIZE, &usual);
    return written;
}

static void kill_at(Writer writer, Work *work, size_t bytes)
{
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, die);
        _exit(write_within(writer, work, bytes, NULL));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static int count_files(const Work *work, const char *extension)
{
    Folder folder;
    assert_true(folder_list(work->folder, extension, &folder, NULL));
    const int count = folder.count;
    folder_free(&folder);
    return count;
}

static void make_files_old(const Work *work)
{
    Folder folder;
    assert_true(folder_list(work->folder, ".tmp", &folder, NULL));
    for (int i = 0; i < folder.count; i++) {
        const FilePath path = file_path("%s/%s", work->folder, folder.entries[i].name);
        assert_int_equal(utimensat(AT_FDCWD, path.text, (struct timespec[2]){{0}}, 0), 0);
    }
    folder_free(&folder);
}

static void expect_untouched(const Work *work, const char *good)
{
    char *text = scratch_read(&work->path);
    assert_string_equal(text, good);
    free(text);
    assert_int_equal(count_files(work, ".json"), 1);
}

static void interrupt(const char *folder, const char *name, Writer writer)
{
    Work work = {source_library(), folder, file_path("%s/%s", folder, name), bot_match(1, 20),
                 NULL};
    Error err;
    work.draft = draft_open(&work.library, "take-the-cannon", &err);
    expect_success(work.draft && writer(&work, &err), &err);
    char *good = scratch_read(&work.path);
    signal(SIGXFSZ, SIG_IGN);
    for (int i = 0; i < POINTS; i++) {
        const size_t bytes = (strlen(good) - 1) * (size_t)i / (POINTS - 1);
        assert_false(write_within(writer, &work, bytes, &err));
        expect_error(&err, ERR_IO, ".json: Cannot write it: File too large.");
        assert_int_equal(count_files(&work, ".tmp"), i);
        expect_untouched(&work, good);
        kill_at(writer, &work, bytes);
        expect_untouched(&work, good);
    }
    char summary[LINE_SIZE];
    expect_success(library_check(&work.library, work.path.text, summary, sizeof summary, &err),
                   &err);
    Match *continued = match_continue(folder, &err);
    assert_true(err.code == ERR_NONE && (continued != NULL) == (writer == write_autosave));

    /* What was left is cleared away once it is too old to be anyone's work in hand. */
    const FilePath stranger = file_path("%s/letter.1.tmp", folder);
    scratch_write(&stranger, "Not ours");
    assert_int_equal(count_files(&work, ".tmp"), POINTS + 1);
    make_files_old(&work);
    expect_success(writer(&work, &err), &err);
    assert_true(count_files(&work, ".tmp") == 1 && file_exists(stranger.text));
    free(good);
    match_free(continued);
    match_free(work.match);
    draft_free(work.draft);
}

SCRATCH_TEST(a_save)
{
    interrupt(*fixture, "game.json", write_save);
}

SCRATCH_TEST(an_autosave)
{
    interrupt(*fixture, "autosave-000000001.json", write_autosave);
}

SCRATCH_TEST(a_force)
{
    interrupt(*fixture, "force.json", write_force);
}

SCRATCH_TEST(a_scenario)
{
    interrupt(*fixture, "scenario.json", write_scenario);
}

int main(void)
{
    const struct CMUnitTest tests[] = {WITH_SCRATCH(a_save), WITH_SCRATCH(an_autosave),
                                       WITH_SCRATCH(a_force), WITH_SCRATCH(a_scenario)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
