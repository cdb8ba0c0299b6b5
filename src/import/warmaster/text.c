#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "import/warmaster/slate.h"
#include "import/warmaster/warmaster.h"

/* How well an army accounts for a roster's names. */
typedef struct {
    int known, exact;
    int strangers; /* that have a count, and so are surely meant for entries */
} Fit;

static Fit fit_of(const Slate *slate, const ArmyList *list)
{
    Fit fit = {0};
    for (const Phrase *phrase = slate->phrases; phrase < slate->phrases + slate->count; phrase++) {
        const Meaning entry = armies_entry(list, phrase->name),
                      upgrade = armies_upgrade(list, phrase->name);
        const bool known = entry.profile || upgrade.profile;
        fit.known += known;
        fit.exact += entry.exact || upgrade.exact;
        fit.strangers += !known && phrase->joint == JOINT_LEADS && phrase->count >= 0;
    }
    return fit;
}

static int compare_fits(Fit a, Fit b)
{
    return a.known != b.known ? a.known - b.known : a.exact - b.exact;
}

/* Such as "Empire (Warmaster Armies)", which is used only when it is asked for. */
static bool is_other_edition(const KnownArmy *army, const KnownArmy *of)
{
    char opening[LINE_SIZE];
    TEXT_FORMAT(opening, "%s (", of->list->name);
    return strncmp(army->list->name, opening, strlen(opening)) == 0;
}

static bool infer_army(const Armies *armies, Slate *slate, Error *err)
{
    Fit best = {0};
    char candidates[LINE_SIZE] = "";
    int tied = 0;
    for (const KnownArmy *army = armies->known; army < armies->known + armies->count; army++) {
        const Fit fit = fit_of(slate, army->list);
        const int order = slate->army ? compare_fits(fit, best) : 1;
        if (order > 0) {
            best = fit;
            slate->army = army;
            tied = 1;
            TEXT_COPY(candidates, army->list->name);
        } else if (order == 0 && !is_other_edition(army, slate->army)) {
            tied++;
            TEXT_LIST(candidates, "%s", army->list->name);
        }
    }
    if (!best.known) {
        return fail(err, ERR_BAD_INPUT,
                    "This is not an army list: it names no Warmaster unit or character. A list has "
                    "one entry a line, such as \"4 Halberdiers\".");
    }
    if (2 * best.strangers >= best.known && best.strangers > 1) {
        return fail(err, ERR_BAD_INPUT,
                    "Too many of these names are in no army list to tell the army; the nearest: "
                    "%s. Put the army's name on a line of its own, or give --army. To add an army, "
                    "import its definition file from the army selector.",
                    candidates);
    }
    return tied == 1 || fail(err, ERR_BAD_INPUT,
                             "These names fit more than one army: %s. Put the army's name on a "
                             "line of its own, or give --army.",
                             candidates);
}

static bool settle_army(const Armies *armies, const char *asked, Slate *slate, Error *err)
{
    if (!asked || !asked[0]) {
        return slate->army || infer_army(armies, slate, err);
    }
    const KnownArmy *army = armies_find(armies, asked, "");
    if (!army) {
        return armies_stranger(armies, asked, err);
    }
    if (slate->army && slate->army != army && !is_other_edition(army, slate->army)) {
        return fail(err, ERR_BAD_INPUT, "The list says that its army is %s, not %s.",
                    slate->army->list->name, army->list->name);
    }
    slate->army = army;
    return true;
}

bool warmaster_import_text(Original source, const char *text, Import *import, Error *err)
{
    if (strlen(text) > SLATE_MAX_BYTES) {
        return fail(err, ERR_LIMIT, "%s: This is too long for an army list. The limit is %d bytes.",
                    source.name, SLATE_MAX_BYTES);
    }
    Armies armies;
    Slate *slate = memory_zeroed(1, sizeof *slate);
    const bool read = armies_load(source.library, &armies, err) &&
                      (link_find(text) ? link_read : typed_read)(&armies, text, slate, err) &&
                      settle_army(&armies, source.army, slate, err) &&
                      slate_enlist(&armies, slate, import, err);
    import->format = FORMAT_FORCE;
    import->document.name = file_path("%s", source.name);
    if (!read) {
        error_prefix(err, "%s", source.name);
    }
    free(slate);
    armies_free(&armies);
    return read;
}
