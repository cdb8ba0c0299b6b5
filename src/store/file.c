#include "store/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/platform.h"
#include "base/text.h"

enum { READ_CHUNK = 65536 };

static bool fail_with_errno(const char *path, const char *doing, Error *err)
{
    return fail(err, ERR_IO, "%s: Cannot %s: %s.", path, doing, strerror(errno));
}

bool file_has_root(const char *path)
{
    return path_root_length(PLATFORM_PATH_STYLE, path) > 0;
}

const char *file_name(const char *path)
{
    return path_name(PLATFORM_PATH_STYLE, path);
}

FilePath file_folder(const char *path)
{
    return path_folder(PLATFORM_PATH_STYLE, path);
}

FilePath file_within(const char *folder, const char *name)
{
    return path_within(PLATFORM_PATH_STYLE, folder, name);
}

FilePath file_beside(const char *path, const char *name)
{
    return file_within(file_folder(path).text, name);
}

FilePath file_absolute(const char *path)
{
    FilePath folder;
    return platform_resolve(file_folder(path).text, &folder)
               ? file_within(folder.text, file_name(path))
               : file_path("%s", path);
}

bool file_has_extension(const char *path, const char *extensions)
{
    const char *dot = strrchr(file_name(path), '.');
    for (const char *at = extensions; dot && at; at = strchr(at + 1, '.')) {
        if (strlen(dot) == strcspn(at, " ") && strncasecmp(dot, at, strlen(dot)) == 0) {
            return true;
        }
    }
    return false;
}

FilePath file_stem(const char *path)
{
    const char *name = file_name(path), *dot = strrchr(name, '.');
    return file_path("%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

void file_slug(char *buffer, size_t size, const char *text, const char *otherwise)
{
    text_slug(buffer, size, text, otherwise);
    if (path_name_fault(PATH_WINDOWS, buffer)) {
        text_append(buffer, size, "-%s", otherwise);
    }
}

static bool is_at(const FileStatus *file, const char *path)
{
    FileStatus other;
    return platform_status(path, &other) && other.volume == file->volume &&
           other.serial == file->serial;
}

bool file_same(const char *a, const char *b)
{
    FileStatus first;
    return platform_status(a, &first) && is_at(&first, b);
}

bool file_is_input(const char *path)
{
    FileStatus input;
    return platform_input_status(&input) && is_at(&input, path);
}

bool file_is_no_older(const char *a, const char *b)
{
    FileStatus first, second;
    return platform_status(a, &first) && platform_status(b, &second) &&
           first.written >= second.written;
}

bool file_exists(const char *path)
{
    FileStatus status;
    return platform_status(path, &status);
}

bool file_is_folder(const char *path)
{
    FileStatus status;
    return platform_status(path, &status) && status.kind == FILE_KIND_FOLDER;
}

char *file_read_stream(FILE *file, const char *name, size_t *size, Error *err)
{
    char *bytes = NULL;
    int capacity = 0;
    int used = 0;
    do {
        bytes = memory_reserve(bytes, &capacity, used + READ_CHUNK + 1, 1);
        used += (int)fread(bytes + used, 1, READ_CHUNK, file);
    } while (!feof(file) && !ferror(file) && used <= FILE_MAX_BYTES);
    const bool read =
        (!ferror(file) || fail_with_errno(name, "read it", err)) &&
        (used <= FILE_MAX_BYTES ||
         fail(err, ERR_LIMIT, "%s: It is larger than the limit of %d MB.", name, FILE_MAX_MB));
    if (!read) {
        free(bytes);
        return NULL;
    }
    bytes[used] = '\0';
    *size = (size_t)used;
    return bytes;
}

char *file_read(const char *path, size_t *size, Error *err)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_with_errno(path, "open it", err);
        return NULL;
    }
    char *bytes = file_read_stream(file, path, size, err);
    fclose(file);
    return bytes;
}

/* What a file is to hold: these bytes, and then the rest of a stream if there is one. */
typedef struct {
    const char *bytes;
    size_t size;
    FILE *stream;
} Content;

static bool fill(FILE *file, Content content)
{
    bool written = fwrite(content.bytes, 1, content.size, file) == content.size;
    while (written && content.stream && !feof(content.stream)) {
        char chunk[READ_CHUNK];
        const size_t size = fread(chunk, 1, sizeof chunk, content.stream);
        written = !ferror(content.stream) && fwrite(chunk, 1, size, file) == size;
    }
    return written && fflush(file) == 0;
}

/* Closes `file` whatever happens. */
static bool fill_and_close(FILE *file, Content content, bool to_disk)
{
    const bool written = fill(file, content) && (!to_disk || platform_sync(file));
    return fclose(file) == 0 && written;
}

static const char DRAFT_ENDING[] = ".sandtable.tmp";

/* One that was written in the last minute may be the work of another copy of the program. */
static void remove_if_abandoned(void *folder, const char *name, bool is_folder, time_t written)
{
    if (!is_folder && text_equal(strstr(name, DRAFT_ENDING), DRAFT_ENDING) &&
        difftime(time(NULL), written) > 60) {
        remove(file_path("%s/%s", (const char *)folder, name).text);
    }
}

/* The bytes reach the disk under another name, and a rename then swaps them in at a stroke. */
static bool replace(const char *path, Content content)
{
    FilePath folder = file_folder(path);
    platform_list(folder.text, DRAFT_ENDING, remove_if_abandoned, folder.text);
    const FilePath draft = file_path("%s.%ld%s", path, (long)getpid(), DRAFT_ENDING);
    FILE *file = platform_create_successor(draft.text, path);
    if (!file) {
        return false;
    }
    if (fill_and_close(file, content, true) && platform_replace(draft.text, path)) {
        return true;
    }
    const int cause = errno;
    remove(draft.text);
    errno = cause;
    return false;
}

static bool check_name(const char *path, Error *err)
{
    const char *fault = path_name_fault(PLATFORM_PATH_STYLE, file_name(path));
    return !fault || fail(err, ERR_IO, "%s: Cannot write it: %s.", path, fault);
}

static bool write_content(const char *path, Content content, Error *err)
{
    if (!check_name(path, err)) {
        return false;
    }
    FileStatus old;
    bool written = false;
    if (!platform_status(path, &old)) {
        written = replace(path, content);
    } else if (old.kind == FILE_KIND_REGULAR) {
        /* Through a link, it is the file that is replaced, and the link stays. */
        FilePath real;
        written = platform_resolve(path, &real) && platform_may_write(real.text) &&
                  replace(real.text, content);
    } else {
        /* A rename would put a file in place of a device or a pipe. */
        FILE *file = fopen(path, "wb");
        written = file && fill_and_close(file, content, false);
    }
    return written || fail_with_errno(path, "write it", err);
}

bool file_write(const char *path, const char *bytes, size_t size, Error *err)
{
    return write_content(path, (Content){bytes, size, NULL}, err);
}

bool file_copy(const char *from, const char *to, Error *err)
{
    FILE *file = fopen(from, "rb");
    if (!file) {
        return fail_with_errno(from, "read it", err);
    }
    const bool copied = write_content(to, (Content){"", 0, file}, err);
    if (ferror(file)) {
        fail_with_errno(from, "read it", err);
    }
    fclose(file);
    return copied;
}

bool file_check_writable(const char *path, Error *err)
{
    if (file_is_folder(path)) {
        errno = EISDIR;
        return fail_with_errno(path, "write it", err);
    }
    return check_name(path, err) &&
           (platform_may_write(file_exists(path) ? path : file_folder(path).text) ||
            fail_with_errno(path, "write it", err));
}

bool file_make_folder(const char *path, Error *err)
{
    if (file_is_folder(path)) {
        return true;
    }
    const FilePath above = file_folder(path);
    if (!file_exists(above.text) && !text_equal(above.text, path) &&
        !file_make_folder(above.text, err)) {
        return false;
    }
    return platform_make_folder(path) || file_is_folder(path) ||
           fail_with_errno(path, "make the folder", err);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

typedef struct {
    Folder *folder;
    const char *extensions;
    int capacity;
} Listing;

static void take_entry(void *context, const char *name, bool is_folder, time_t written)
{
    Listing *listing = context;
    Folder *folder = listing->folder;
    FolderEntry entry = {.is_folder = is_folder, .written = written};
    TEXT_COPY(entry.name, name);
    if (is_folder || file_has_extension(entry.name, listing->extensions)) {
        folder->entries =
            memory_reserve(folder->entries, &listing->capacity, folder->count + 1, sizeof entry);
        folder->entries[folder->count++] = entry;
    }
}

bool folder_list(const char *path, const char *extensions, Folder *folder, Error *err)
{
    *folder = (Folder){0};
    if (!platform_list(path, "", take_entry, &(Listing){folder, extensions, 0})) {
        return fail_with_errno(path, "open the folder", err);
    }
    if (folder->entries) {
        qsort(folder->entries, (size_t)folder->count, sizeof(FolderEntry), compare_entries);
    }
    return true;
}

void folder_free(Folder *folder)
{
    free(folder->entries);
    *folder = (Folder){0};
}

FilePath folder_above(const char *path)
{
    const bool is_top = path_root_length(PLATFORM_PATH_STYLE, path) == strlen(path);
    return is_top && PLATFORM_PATH_STYLE == PATH_WINDOWS ? (FilePath){""} : file_folder(path);
}
