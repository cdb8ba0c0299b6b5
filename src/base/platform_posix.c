/* Linux and macOS. */
#include "base/platform.h"

#include <dirent.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>

static const char USUAL_DATA[] = "Library/Application Support";
static const char USUAL_SETTINGS[] = "Library/Application Support";

static FilePath program_link(void)
{
    FilePath path = {""};
    _NSGetExecutablePath(path.text, &(uint32_t){sizeof path.text});
    return path;
}
#else
static const char USUAL_DATA[] = ".local/share";
static const char USUAL_SETTINGS[] = ".config";

static FilePath program_link(void)
{
    return file_path("/proc/self/exe");
}
#endif

const PathStyle PLATFORM_PATH_STYLE = PATH_POSIX;

int platform_run(int (*program)(int argc, char **argv), int argc, char **argv)
{
    return program(argc, argv);
}

int platform_processor_count(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void platform_pin_locale(void)
{
    uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static void end_input(int signal_number)
{
    (void)signal_number;
    close(STDIN_FILENO);
}

void platform_end_input_when_interrupted(void)
{
    const struct sigaction ending = {.sa_handler = end_input};
    sigaction(SIGINT, &ending, NULL);
    sigaction(SIGTERM, &ending, NULL);
    sigaction(SIGHUP, &ending, NULL);
    sigaction(SIGPIPE, &ending, NULL);
}

static const char *home_folder(void)
{
    const char *home = getenv("HOME");
    return home && home[0] ? home : ".";
}

/* The XDG specification has a relative path in these variables ignored. */
static FilePath base_folder(const char *variable, const char *usual)
{
    const char *chosen = getenv(variable);
    return chosen && chosen[0] == '/' ? file_path("%s", chosen)
                                      : file_path("%s/%s", home_folder(), usual);
}

/* user-dirs.dirs has lines such as XDG_PICTURES_DIR="$HOME/Bilder", or with a whole path. */
static FilePath pictures_folder(void)
{
    static const char SETTING[] = "XDG_PICTURES_DIR=\"";
    static const char HOME[] = "$HOME";
    FilePath folder = file_path("%s/Pictures", home_folder());
    FILE *file =
        fopen(file_path("%s/user-dirs.dirs", platform_place(PLACE_SETTINGS).text).text, "r");
    if (!file) {
        return folder;
    }
    for (char line[FILE_PATH_SIZE]; fgets(line, sizeof line, file);) {
        if (strncmp(line, SETTING, strlen(SETTING)) == 0) {
            const char *value = line + strlen(SETTING);
            const bool in_home = strncmp(value, HOME, strlen(HOME)) == 0;
            value += in_home ? strlen(HOME) : 0;
            folder = file_path("%s%.*s", in_home ? home_folder() : "", (int)strcspn(value, "\"\n"),
                               value);
        }
    }
    fclose(file);
    return folder;
}

static FilePath program_folder(void)
{
    FilePath program;
    return path_folder(PATH_POSIX,
                       platform_resolve(program_link().text, &program) ? program.text : "");
}

FilePath platform_place(PlatformPlace place)
{
    switch (place) {
    case PLACE_PROGRAM:
        return program_folder();
    case PLACE_PICTURES:
        return pictures_folder();
    case PLACE_DATA:
        return base_folder("XDG_DATA_HOME", USUAL_DATA);
    case PLACE_SETTINGS:
        return base_folder("XDG_CONFIG_HOME", USUAL_SETTINGS);
    case PLACE_HOME:
        break;
    }
    return file_path("%s", home_folder());
}

static FileStatus status_of(const struct stat *found)
{
    return (FileStatus){.kind = S_ISREG(found->st_mode)   ? FILE_KIND_REGULAR
                                : S_ISDIR(found->st_mode) ? FILE_KIND_FOLDER
                                                          : FILE_KIND_DEVICE,
                        .written = found->st_mtime,
                        .volume = (uint64_t)found->st_dev,
                        .serial = found->st_ino};
}

bool platform_status(const char *path, FileStatus *status)
{
    struct stat found = {0};
    const bool exists = stat(path, &found) == 0;
    *status = status_of(&found);
    return exists;
}

bool platform_input_status(FileStatus *status)
{
    struct stat found = {0};
    const bool is_open = fstat(STDIN_FILENO, &found) == 0;
    *status = status_of(&found);
    return is_open;
}

bool platform_may_write(const char *path)
{
    return access(path, W_OK) == 0;
}

bool platform_resolve(const char *path, FilePath *whole)
{
    char *real = realpath(path, NULL);
    if (!real) {
        return false;
    }
    *whole = file_path("%s", real);
    free(real);
    return true;
}

bool platform_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool platform_list(const char *path, const char *part, EntryTaker take, void *context)
{
    DIR *stream = opendir(path);
    if (!stream) {
        return false;
    }
    for (const struct dirent *found = readdir(stream); found; found = readdir(stream)) {
        if (found->d_name[0] != '.' && strstr(found->d_name, part)) {
            FileStatus status;
            platform_status(file_path("%s/%s", path, found->d_name).text, &status);
            take(context, found->d_name, status.kind == FILE_KIND_FOLDER, status.written);
        }
    }
    closedir(stream);
    return true;
}

FILE *platform_create_successor(const char *path, const char *old)
{
    struct stat status;
    FILE *file = fopen(path, "wb");
    if (file && stat(old, &status) == 0) {
        fchmod(fileno(file), status.st_mode);
    }
    return file;
}

bool platform_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool platform_replace(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void spool_open(Spool *spool)
{
    *spool = (Spool){0};
    spool->file = open_memstream(&spool->bytes, &spool->size);
    if (!spool->file) {
        abort(); /* out of memory */
    }
}

bool spool_close(Spool *spool)
{
    const bool sound = !ferror(spool->file);
    return fclose(spool->file) == 0 && sound && spool->bytes;
}
