#include "cage.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "store/file.h"

/* Every right of Landlock's second version, but to run a file and to read one. */
static const uint64_t GUARDED = (2 * LANDLOCK_ACCESS_FS_REFER - 1) &
                                ~(LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE);

static bool allow(int rules, const char *folder, uint64_t rights)
{
    const struct landlock_path_beneath_attr rule = {rights, open(folder, O_PATH | O_CLOEXEC)};
    const bool added =
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return added;
}

/* The leak checker finds the threads in /proc. */
static bool confine(const char *home, Error *err)
{
    const struct landlock_ruleset_attr guarded = {.handled_access_fs = GUARDED};
    const int rules = (int)syscall(SYS_landlock_create_ruleset, &guarded, sizeof guarded, 0);
    if (rules < 0) {
        return fail(err, ERR_LIMIT, "The monkey needs Landlock, of Linux 5.19 or later: %s.",
                    strerror(errno));
    }
    const bool confined =
        (allow(rules, home, GUARDED) && allow(rules, SOURCE_ROOT, LANDLOCK_ACCESS_FS_READ_DIR) &&
         allow(rules, "/proc", LANDLOCK_ACCESS_FS_READ_DIR) &&
         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall(SYS_landlock_restrict_self, rules, 0) == 0) ||
        fail(err, ERR_IO, "The monkey cannot be confined: %s.", strerror(errno));
    close(rules);
    return confined;
}

bool cage_enter(const char *folder, Error *err)
{
    const FilePath home = file_absolute(file_path("%s/home", folder).text);
    if (mkdir(home.text, S_IRWXU) != 0 || chdir(home.text) != 0) {
        return fail(err, ERR_IO, "%s: %s.", home.text, strerror(errno));
    }
    clearenv();
    setenv("HOME", home.text, 1);
    setenv("SANDTABLE_DATA", SOURCE_ROOT, 1);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    /* SDL would otherwise look for the desktop's buses. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    return confine(home.text, err) &&
           (!file_write("../escaped", "", 0, NULL) ||
            fail(err, ERR_INTERNAL, "The monkey could write outside %s.", home.text));
}
