#include "store/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"

enum { READ_CHUNK = 65536 };

static bool fail_with_errno(const char *path, const char *doing, Error *err)
{
    char cause[128] = "";
    strerror_r(errno, cause, sizeof cause);
    return fail(err, ERR_IO, "%s: Cannot %s: %s.", path, doing, cause);
}

FilePath file_path(const char *format, ...)
{
    FilePath path;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

FilePath file_folder(const char *path)
{
    const int with_slash = (int)(file_name(path) - path);
    return with_slash ? file_path("%.*s", int_max(1, with_slash - 1), path) : file_path(".");
}

FilePath file_beside(const char *path, const char *name)
{
    return name[0] == '/' ? file_path("%s", name)
                          : file_path("%s/%s", file_folder(path).text, name);
}

FilePath file_absolute(const char *path)
{
    char *folder = realpath(file_folder(path).text, NULL);
    const FilePath whole = folder ? file_path("%s/%s", folder[1] ? folder : "", file_name(path))
                                  : file_path("%s", path);
    free(folder);
    return whole;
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

bool file_same(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_is_no_older(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_mtime >= second.st_mtime;
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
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

/* Closes `file` whatever happens. */
static bool fill_and_close(FILE *file, const char *bytes, size_t size, bool to_disk)
{
    const bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                         (!to_disk || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

/* The bytes reach the disk under another name, and a rename then swaps them in at a stroke. */
static bool replace(const char *path, const struct stat *old, const char *bytes, size_t size)
{
    const FilePath draft = file_path("%s.%ld.tmp", path, (long)getpid());
    FILE *file = fopen(draft.text, "wb");
    if (!file) {
        return false;
    }
    if (old) {
        fchmod(fileno(file), old->st_mode);
    }
    if (fill_and_close(file, bytes, size, true) && rename(draft.text, path) == 0) {
        return true;
    }
    const int cause = errno;
    remove(draft.text);
    errno = cause;
    return false;
}

bool file_write(const char *path, const char *bytes, size_t size, Error *err)
{
    struct stat old;
    bool written = false;
    if (stat(path, &old) != 0) {
        written = replace(path, NULL, bytes, size);
    } else if (S_ISREG(old.st_mode)) {
        /* Through a link, it is the file that is replaced, and the link stays. */
        char *real = realpath(path, NULL);
        written = real && access(real, W_OK) == 0 && replace(real, &old, bytes, size);
        free(real);
    } else {
        /* A rename would put a file in place of a device or a pipe. */
        FILE *file = fopen(path, "wb");
        written = file && fill_and_close(file, bytes, size, false);
    }
    return written || fail_with_errno(path, "write it", err);
}

bool file_copy(const char *from, const char *to, Error *err)
{
    struct stat status;
    const int file = open(from, O_RDONLY);
    void *bytes = file >= 0 && fstat(file, &status) == 0
                      ? mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, file, 0)
                      : MAP_FAILED;
    const bool copied = bytes == MAP_FAILED ? fail_with_errno(from, "read it", err)
                                            : file_write(to, bytes, (size_t)status.st_size, err);
    if (bytes != MAP_FAILED) {
        munmap(bytes, (size_t)status.st_size);
    }
    if (file >= 0) {
        close(file);
    }
    return copied;
}

bool file_check_writable(const char *path, Error *err)
{
    errno = EISDIR;
    return (!file_is_folder(path) &&
            access(file_exists(path) ? path : file_folder(path).text, W_OK) == 0) ||
           fail_with_errno(path, "write it", err);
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
    return mkdir(path, 0777) == 0 || file_is_folder(path) ||
           fail_with_errno(path, "make the folder", err);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

bool folder_list(const char *path, const char *extensions, Folder *folder, Error *err)
{
    *folder = (Folder){0};
    DIR *stream = opendir(path);
    if (!stream) {
        return fail_with_errno(path, "open the folder", err);
    }
    int capacity = 0;
    for (const struct dirent *found = readdir(stream); found; found = readdir(stream)) {
        FolderEntry entry = {.is_folder =
                                 file_is_folder(file_path("%s/%s", path, found->d_name).text)};
        TEXT_COPY(entry.name, found->d_name);
        if (entry.name[0] != '.' &&
            (entry.is_folder || file_has_extension(entry.name, extensions))) {
            folder->entries =
                memory_reserve(folder->entries, &capacity, folder->count + 1, sizeof entry);
            folder->entries[folder->count++] = entry;
        }
    }
    closedir(stream);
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
