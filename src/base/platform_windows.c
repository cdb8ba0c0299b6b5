/* The manifest in packaging/windows makes UTF-8 the program's code page. So arguments, getenv and
 * fopen need nothing from here, in our code or in the libraries'. */
#include "base/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include <windows.h>

#include <shlobj.h>

#include "base/memory.h"

const PathStyle PLATFORM_PATH_STYLE = PATH_WINDOWS;

enum { STREAM_BUFFER_BYTES = 65536 };

typedef struct {
    wchar_t text[FILE_PATH_SIZE];
} WidePath;

static WidePath widen(const char *path)
{
    WidePath wide = {L""};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, FILE_PATH_SIZE - 1);
    return wide;
}

static FilePath narrow(const wchar_t *wide)
{
    FilePath path = {""};
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, path.text, FILE_PATH_SIZE - 1, NULL, NULL);
    for (char *slash = path.text; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return path;
}

static int errno_of(DWORD cause)
{
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_NOT_READY:
        return ENODEV;
    default:
        return EIO;
    }
}

static bool fail_as_windows_did(void)
{
    errno = errno_of(GetLastError());
    return false;
}

int platform_run(int (*program)(int argc, char **argv), int argc, char **argv)
{
    _fmode = _O_BINARY;
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Unbuffered, printf writes a byte at a time, and a terminal garbles each split character. */
    setvbuf(stdout, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    SetErrorMode(SEM_FAILCRITICALERRORS); /* an empty drive is an error, and not a dialog */
    /* The terminal outlives the program, and so gets its own code page back. */
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = program(argc, argv);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    return status;
}

void platform_pin_locale(void)
{
    _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
}

int platform_processor_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

/* It runs on a thread of its own, while the program may be waiting for a line. */
static BOOL WINAPI end_input(DWORD event)
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    SetStdHandle(STD_INPUT_HANDLE, NULL); /* a second Ctrl+C must not close the save instead */
    CancelIoEx(input, NULL);
    CloseHandle(input);
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE); /* the terminal is closing, and to return would end the program at once */
    }
    return TRUE;
}

void platform_end_input_when_interrupted(void)
{
    SetConsoleCtrlHandler(end_input, TRUE);
}

static FilePath known_folder(const KNOWNFOLDERID *id)
{
    wchar_t *wide = NULL;
    const bool known = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, NULL, &wide));
    const FilePath path = narrow(known ? wide : L".");
    CoTaskMemFree(wide);
    return path;
}

static FilePath program_folder(void)
{
    WidePath program = {L""};
    GetModuleFileNameW(NULL, program.text, FILE_PATH_SIZE);
    return path_folder(PATH_WINDOWS, narrow(program.text).text);
}

FilePath platform_place(PlatformPlace place)
{
    switch (place) {
    case PLACE_PROGRAM:
        return program_folder();
    case PLACE_PICTURES:
        return known_folder(&FOLDERID_Pictures);
    case PLACE_DATA:
    case PLACE_SETTINGS:
        return known_folder(&FOLDERID_RoamingAppData);
    case PLACE_HOME:
        break;
    }
    return known_folder(&FOLDERID_Profile);
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32U | low;
}

/* Windows counts tenths of a microsecond from 1601. */
static time_t time_of(FILETIME time)
{
    const time_t seconds_before_1970 = 11644473600;
    return (time_t)(join_halves(time.dwHighDateTime, time.dwLowDateTime) / 10000000) -
           seconds_before_1970;
}

static bool read_status(HANDLE file, FileStatus *status)
{
    BY_HANDLE_FILE_INFORMATION found;
    if (GetFileType(file) != FILE_TYPE_DISK) {
        *status = (FileStatus){.kind = FILE_KIND_DEVICE};
        return true;
    }
    if (!GetFileInformationByHandle(file, &found)) {
        return fail_as_windows_did();
    }
    *status =
        (FileStatus){.kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_KIND_FOLDER
                                                                               : FILE_KIND_REGULAR,
                     .written = time_of(found.ftLastWriteTime),
                     .volume = found.dwVolumeSerialNumber,
                     .serial = join_halves(found.nFileIndexHigh, found.nFileIndexLow)};
    return true;
}

/* Opens a file or a folder, with no claim on it. */
static HANDLE open_shared(const char *path, DWORD access)
{
    return CreateFileW(widen(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool platform_status(const char *path, FileStatus *status)
{
    HANDLE file = open_shared(path, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return fail_as_windows_did();
    }
    const bool read = read_status(file, status);
    CloseHandle(file);
    return read;
}

bool platform_input_status(FileStatus *status)
{
    return read_status(GetStdHandle(STD_INPUT_HANDLE), status);
}

/* For a folder, the right to write data is the right to add a file. */
bool platform_may_write(const char *path)
{
    HANDLE file = open_shared(path, FILE_WRITE_DATA);
    return file == INVALID_HANDLE_VALUE ? fail_as_windows_did() : CloseHandle(file);
}

bool platform_resolve(const char *path, FilePath *whole)
{
    WidePath full = {L""};
    if (!GetFullPathNameW(widen(path).text, FILE_PATH_SIZE, full.text, NULL) ||
        GetFileAttributesW(full.text) == INVALID_FILE_ATTRIBUTES) {
        return fail_as_windows_did();
    }
    *whole = narrow(full.text);
    return true;
}

bool platform_make_folder(const char *path)
{
    return CreateDirectoryW(widen(path).text, NULL) || fail_as_windows_did();
}

static void list_drives(EntryTaker take, void *context)
{
    char root[] = "A:/";
    for (DWORD drives = GetLogicalDrives(); drives; drives >>= 1U, root[0]++) {
        if (drives & 1U) {
            take(context, root, true, 0);
        }
    }
}

bool platform_list(const char *path, const char *part, EntryTaker take, void *context)
{
    if (!path[0]) {
        list_drives(take, context);
        return true;
    }
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(widen(path_within(PATH_WINDOWS, path, "*").text).text, &found);
    if (search == INVALID_HANDLE_VALUE) {
        /* An empty drive has not even "." to find. */
        return GetLastError() == ERROR_FILE_NOT_FOUND || fail_as_windows_did();
    }
    do {
        if (found.cFileName[0] != L'.' && !(found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) &&
            strstr(narrow(found.cFileName).text, part)) {
            take(context, narrow(found.cFileName).text,
                 found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY, time_of(found.ftLastWriteTime));
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return true;
}

/* Permissions come from the folder, which the two share. */
FILE *platform_create_successor(const char *path, const char *old)
{
    (void)old;
    return _wfopen(widen(path).text, L"wb");
}

bool platform_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

/* An open file cannot be renamed or replaced, and virus scanners open each new one for a moment. */
bool platform_replace(const char *from, const char *to)
{
    enum { MOST_TRIES = 20, PAUSE_MILLISECONDS = 25 };
    for (int tries = 1; !MoveFileExW(widen(from).text, widen(to).text,
                                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         tries++) {
        if (errno_of(GetLastError()) != EACCES || tries == MOST_TRIES) {
            return fail_as_windows_did();
        }
        Sleep(PAUSE_MILLISECONDS);
    }
    return true;
}

/* Windows has no stream into memory. "TD" asks for a file that stays in the cache if it can, and
 * goes when it is closed. */
void spool_open(Spool *spool)
{
    WidePath folder, name;
    *spool = (Spool){0};
    if (GetTempPathW(FILE_PATH_SIZE, folder.text) &&
        GetTempFileNameW(folder.text, L"sand", 0, name.text)) {
        spool->file = _wfopen(name.text, L"w+bTD");
    }
    if (!spool->file) {
        spool->file = _wfopen(L"NUL", L"rb"); /* every write fails, as spool_close will report */
    }
}

bool spool_close(Spool *spool)
{
    FILE *file = spool->file;
    const long size = !ferror(file) && fflush(file) == 0 ? ftell(file) : -1;
    if (size >= 0) {
        spool->bytes = memory_zeroed((size_t)size + 1, 1);
        rewind(file);
        spool->size = fread(spool->bytes, 1, (size_t)size, file);
    }
    fclose(file);
    return size >= 0 && spool->size == (size_t)size;
}
