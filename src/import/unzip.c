#include "import/unzip.h"

#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/memory.h"
#include "store/file.h"

enum { CHUNK = 64 * 1024 };

bool unzip_recognises(const char *bytes, size_t size)
{
    return size >= 4 && (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "PK\5\6", 4) == 0);
}

static bool fail_to_unzip(const char *cause, Error *err)
{
    return fail(err, ERR_BAD_INPUT, "This ZIP archive is damaged, cut short or locked: %s.", cause);
}

static bool find_roster(zip_t *archive, zip_uint64_t *index, Error *err)
{
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    if (count > UNZIP_MAX_ENTRIES) {
        return fail(err, ERR_LIMIT, "This ZIP archive holds more than the limit of %d files.",
                    UNZIP_MAX_ENTRIES);
    }
    int rosters = 0;
    *index = 0;
    for (zip_uint64_t i = 0; i < (zip_uint64_t)count; i++) {
        const char *name = zip_get_name(archive, i, 0);
        /* macOS adds a hidden namesake of each file that it zips. */
        if (name && file_has_extension(name, ".ros") && strncmp(file_name(name), "._", 2) != 0) {
            *index = i;
            rosters++;
        }
    }
    return rosters == 1 || count == 1 ||
           fail(err, ERR_BAD_INPUT,
                "This ZIP archive holds %d .ros files, and a zipped roster has exactly one.",
                rosters);
}

/* The sizes that an archive states are not trusted. */
static char *inflate_file(zip_file_t *file, size_t *size, Error *err)
{
    char *bytes = NULL;
    int capacity = 0;
    int used = 0;
    zip_int64_t got = 0;
    do {
        bytes = memory_reserve(bytes, &capacity, used + CHUNK + 1, 1);
        got = zip_fread(file, bytes + used, CHUNK);
        used += got > 0 ? (int)got : 0;
    } while (got > 0 && used <= UNZIP_MAX_BYTES);
    if (got == 0) {
        bytes[used] = '\0';
        *size = (size_t)used;
        return bytes;
    }
    free(bytes);
    if (got < 0) {
        fail_to_unzip(zip_file_strerror(file), err);
    } else {
        error_set(err, ERR_LIMIT, "", "It unzips to more than the limit of %d MB.", UNZIP_MAX_MB);
    }
    return NULL;
}

static char *read_roster(zip_t *archive, size_t *size, Error *err)
{
    zip_uint64_t index = 0;
    if (!find_roster(archive, &index, err)) {
        return NULL;
    }
    zip_file_t *file = zip_fopen_index(archive, index, 0);
    if (!file) {
        fail_to_unzip(zip_strerror(archive), err);
        return NULL;
    }
    char *bytes = inflate_file(file, size, err);
    zip_fclose(file);
    return bytes;
}

char *unzip_roster(const char *bytes, size_t size, size_t *inflated, Error *err)
{
    zip_error_t problem;
    zip_error_init(&problem);
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, &problem);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, &problem) : NULL;
    char *roster = NULL;
    if (archive) {
        roster = read_roster(archive, inflated, err);
        zip_discard(archive);
    } else {
        fail_to_unzip(zip_error_strerror(&problem), err);
        zip_source_free(source);
    }
    zip_error_fini(&problem);
    return roster;
}
