#include "base/text.h"
#include "import/warmaster/names.h"
#include "import/warmaster/recruits.h"
#include "import/warmaster/slate.h"
#include "rules/warmaster/mustering.h"

static const char READY_EDITION[] = "Warmaster Revolution";

typedef struct {
    const Armies *armies;
    const ArmyList *list;
    Import *import;
    cJSON *remarks; /* holds the force's notes */
    Recruits recruits;
    Intake last; /* of the latest entry; empty if that was not understood */
} Enlisting;

/* A warning, and the same as a note of `owner`. */
static void remark(Enlisting *work, cJSON *owner, int line, const char *format, ...)
    PRINTF_LIKE(4, 5);
static void remark(Enlisting *work, cJSON *owner, int line, const char *format, ...)
{
    char text[ERROR_MESSAGE_SIZE], place[KEY_SIZE] = "";
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    if (line) {
        TEXT_FORMAT(place, "Line %d: ", line);
    }
    import_warn(work->import, "%s%s", place, text);
    json_append(owner, "notes", cJSON_CreateString(text));
}

static bool has_last(const Enlisting *work)
{
    return work->last.end > work->last.first;
}

static void not_understood(Enlisting *work, const Phrase *phrase)
{
    const char *nearest = armies_nearest(work->armies, work->list, phrase->name);
    char count[KEY_SIZE] = "", hint[LINE_SIZE] = "";
    if (phrase->count >= 0) {
        TEXT_FORMAT(count, "%d ", phrase->count);
    }
    if (nearest && !name_is(nearest, phrase->name)) {
        TEXT_FORMAT(hint, " Did you mean \"%s\"?", nearest);
    }
    if (phrase->joint == JOINT_LEADS) {
        work->last = (Intake){0};
    }
    remark(work, has_last(work) ? work->recruits.all[work->last.first].entry : work->remarks,
           phrase->line, "\"%s%s\" is not in the %s list, and is left out.%s", count, phrase->name,
           work->list->name, hint);
}

static bool add_entry(Enlisting *work, const Phrase *phrase, Meaning meaning, Error *err)
{
    const int count = phrase->count < 0 ? 1 : phrase->count;
    work->last = (Intake){work->recruits.count, work->recruits.count + count};
    if (meaning.rival) {
        remark(work, work->remarks, phrase->line, "\"%s\" is taken for %s, but could be %s.",
               phrase->name, meaning.profile->name, meaning.rival->name);
    }
    if (phrase->guessed) {
        remark(work, work->remarks, phrase->line, "The %d after \"%s\" is taken for a count.",
               count, phrase->name);
    }
    for (int i = 0; i < count; i++) {
        if (!recruits_add(&work->recruits, meaning.profile, err)) {
            error_prefix(err, "line %d", phrase->line);
            return false;
        }
    }
    return true;
}

/* With no count, all of the entry have it, but for an item, of which there is only one. */
static void add_upgrade(Enlisting *work, const Phrase *phrase, Upgrade upgrade)
{
    const Lists *lists = work->armies->ready;
    const char *name = upgrade.profile ? upgrade.profile->name : lists->charms[upgrade.charm].name;
    if (!has_last(work)) {
        remark(work, work->remarks, phrase->line,
               "%s has no unit or character to go with, and is left out.", name);
        return;
    }
    const Recruit *first = &work->recruits.all[work->last.first];
    const int copies = work->last.end - work->last.first;
    const int wanted = phrase->count >= 0 ? phrase->count : upgrade.charm ? 1 : copies;
    int given = 0;
    while (given < wanted &&
           recruits_upgrade(&work->recruits, work->last, lists, work->list, upgrade)) {
        given++;
    }
    if (given < wanted) {
        remark(work, first->entry, phrase->line, "%s cannot take %s%s (%s), so it is left out.",
               first->enlisted.profile->name, given ? "another " : "", name,
               upgrade.charm                                ? "W-MAG-3"
               : upgrade.profile->kind == TROOP_SKIRMISHERS ? "W-ARM-4"
                                                            : "W-ARM-1");
    } else if (upgrade.charm && phrase->count < 0 && copies > 1) {
        remark(work, work->remarks, phrase->line, "Only one of the %d has the %s (W-MAG-3).",
               copies, name);
    }
}

/* Some names are both a unit and a mount, and then the phrase's place decides. */
static bool reads_as_entry(const Enlisting *work, const Phrase *phrase, Meaning entry,
                           Meaning upgrade)
{
    if (!entry.profile || !upgrade.profile) {
        return entry.profile != NULL;
    }
    const bool follows_rider =
        has_last(work) &&
        troop_is_character(work->recruits.all[work->last.first].enlisted.profile->kind);
    return phrase->joint == JOINT_LEADS
               ? entry.exact || phrase->count >= 0 || !follows_rider
               : phrase->joint == JOINT_LISTED && phrase->count >= 0 && entry.exact;
}

/* Skirmishers that are an entry of their own wait in `loose` until all the infantry are known. */
static bool read_phrase(Enlisting *work, const Phrase *phrase, bool *loose, Error *err)
{
    const Meaning entry = armies_entry(work->list, phrase->name);
    const Meaning upgrade = armies_upgrade(work->list, phrase->name);
    const Charm charm = armies_charm(work->armies, phrase->name);
    const bool bound = phrase->joint == JOINT_BOUND && has_last(work);
    if (bound && entry.profile && !upgrade.profile) {
        add_upgrade(work, phrase, (Upgrade){.profile = entry.profile});
    } else if (reads_as_entry(work, phrase, entry, upgrade)) {
        *loose = entry.profile->kind == TROOP_SKIRMISHERS;
        return *loose || add_entry(work, phrase, entry, err);
    } else if (upgrade.profile || charm) {
        add_upgrade(work, phrase, (Upgrade){upgrade.profile, upgrade.profile ? CHARM_NONE : charm});
    } else {
        not_understood(work, phrase);
    }
    return true;
}

static void share_skirmishers(Enlisting *work, const Phrase *phrase)
{
    const Upgrade upgrade = {.profile = armies_entry(work->list, phrase->name).profile};
    const Intake all = {0, work->recruits.count};
    char takers[LINE_SIZE] = "";
    int left = phrase->count < 0 ? 1 : phrase->count;
    for (; left > 0; left--) {
        const Recruit *taker =
            recruits_upgrade(&work->recruits, all, work->armies->ready, work->list, upgrade);
        if (!taker) {
            break;
        }
        text_list_once(takers, sizeof takers, taker->enlisted.profile->name);
    }
    if (takers[0]) {
        remark(work, work->remarks, phrase->line,
               "The list does not say whom the %s join, so they are with the %s.",
               upgrade.profile->name, takers);
    }
    if (left) {
        remark(work, work->remarks, phrase->line,
               "%d %s have no infantry to join (W-ARM-4), and are left out.", left,
               upgrade.profile->name);
    }
}

static bool is_fielded(const Recruits *recruits, const Profile *profile)
{
    for (int i = 0; i < recruits->count; i++) {
        const Enlisted *one = &recruits->all[i].enlisted;
        if (one->profile == profile || one->mount == profile || one->skirmishers == profile) {
            return true;
        }
    }
    return false;
}

static void remark_on_list(Enlisting *work, const Slate *slate)
{
    const ArmyList *list = work->list;
    const cJSON *notes = json_member(slate->army->file, "notes");
    const char *edition = slate->army->file ? list->edition : READY_EDITION;
    const int points = recruits_points(&work->recruits, work->armies->ready);
    if (slate->edition[0] && edition[0] && !name_is(slate->edition, edition)) {
        remark(work, work->remarks, 0,
               "The list is for \"%s\", but has the profiles and prices of %s.", slate->edition,
               edition);
    }
    if (slate->stated && slate->stated != points) {
        remark(work, work->remarks, 0, "The list gives its total as %d points, but comes to %d.",
               slate->stated, points);
    }
    /* The force carries its list, and with that these notes. */
    for (const cJSON *note = notes ? notes->child : NULL; note; note = note->next) {
        import_warn(work->import, "%s: not enforced: %s.", list->name, note->valuestring);
    }
    for (const Profile *one = list->profiles; one < list->profiles + list->profile_count; one++) {
        if (one->notes[0] && is_fielded(&work->recruits, one)) {
            import_warn(work->import, "%s: not enforced: %s.", one->name, one->notes);
        }
    }
}

static cJSON *write_force(const Enlisting *work, const Slate *slate)
{
    cJSON *force = document_begin(FORMAT_FORCE);
    cJSON_AddStringToObject(force, "system", "warmaster");
    cJSON_AddStringToObject(force, "name", slate->title[0] ? slate->title : work->list->name);
    cJSON_AddStringToObject(force, "army", work->list->name);
    json_put(force, "points", slate->agreed ? cJSON_CreateNumber(slate->agreed) : NULL);
    recruits_write(&work->recruits, work->armies->ready, force);
    json_put(force, "notes", cJSON_Duplicate(json_member(work->remarks, "notes"), true));
    if (slate->army->file) {
        mustering_carry_list(force, slate->army->file);
    }
    return force;
}

/* A misspelling is the likeliest cause, so the message tells of the first. */
static bool check_complete(const Enlisting *work, Error *err)
{
    const char *cause = work->import->warning_count ? work->import->warnings[0].text : "";
    if (work->recruits.has_general && work->recruits.units) {
        return true;
    }
    return fail(err, ERR_BAD_INPUT, "This %s list has no %s. Add a line for one (W-ARM-1).%s%s",
                work->list->name, work->recruits.has_general ? "unit" : "General",
                cause[0] ? " " : "", cause);
}

bool slate_enlist(const Armies *armies, const Slate *slate, Import *import, Error *err)
{
    Enlisting work = {.armies = armies,
                      .list = slate->army->list,
                      .import = import,
                      .remarks = cJSON_CreateObject()};
    bool loose[SLATE_MAX_PHRASES] = {0}, read = true;
    for (int i = 0; read && i < slate->count; i++) {
        read = read_phrase(&work, &slate->phrases[i], &loose[i], err);
    }
    read = read && check_complete(&work, err);
    if (read) {
        for (int i = 0; i < slate->count; i++) {
            if (loose[i]) {
                share_skirmishers(&work, &slate->phrases[i]);
            }
        }
        remark_on_list(&work, slate);
        import->document.json = write_force(&work, slate);
    }
    recruits_free(&work.recruits);
    cJSON_Delete(work.remarks);
    return read;
}
