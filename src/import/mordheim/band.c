#include "import/mordheim/band.h"

#include <string.h>

#include "base/text.h"
#include "import/scribe.h"

static bool is_name_taken(const Band *band, const char *name, bool by_groups)
{
    for (int i = 0; i < band->count; i++) {
        const cJSON *entry = band->recruits[i].notes.owner;
        if ((by_groups || band->recruits[i].size == 1) &&
            text_same_name(json_text_or(entry, "name", ""), name)) {
            return true;
        }
        SCRIBE_EACH (member, entry, "members") {
            if (text_same_name(member->valuestring, name)) {
                return true;
            }
        }
    }
    return false;
}

/* Namesakes are numbered, so that the log and the warnings tell them apart. A member may share the
 * name of a group, which an entry may not. */
static cJSON *numbered_name(const Band *band, const Recruit *recruit, bool is_entry)
{
    char name[NAME_SIZE];
    int number = is_entry ? 2 : 1;
    do {
        text_copy(name, sizeof name - strlen(" 99"), recruit->stem);
        TEXT_APPEND(name, " %d", number++);
    } while (is_name_taken(band, name, is_entry));
    return cJSON_CreateString(name);
}

/* Takes one warrior out of a group, into an entry of his own. */
static Recruit *single_out(Band *band, Recruit *group)
{
    cJSON *entry = cJSON_Duplicate(group->notes.owner, true);
    json_put(entry, "name", numbered_name(band, group, true));
    json_append(band->notes.owner, "warriors", entry);
    Recruit *single = &band->recruits[band->count++];
    *single = *group;
    single->notes.owner = entry;
    single->size = 1;
    group->size--;
    return single;
}

static void add_group(Band *band, Recruit recruit)
{
    const char *label = json_text_or(recruit.member, "customName", "");
    label = label[0] ? label : json_text_or(recruit.selection, "customName", "");
    cJSON *entry = cJSON_CreateObject();
    json_append(band->notes.owner, "warriors", entry);
    recruit.notes = (Notes){band->notes.import, entry};
    notes_name_owner(recruit.notes, label, scribe_name(recruit.selection));
    TEXT_COPY(recruit.stem, json_text_or(entry, "name", ""));
    if (is_name_taken(band, recruit.stem, true)) {
        json_put(entry, "name", numbered_name(band, &recruit, true));
    }
    recruit_read(&recruit);
    Recruit *group = &band->recruits[band->count++];
    *group = recruit;
    /* Only henchmen come in groups. */
    while (group->size > 1 && (group->standing != STANDING_HENCHMAN || group->promoted)) {
        single_out(band, group);
    }
}

void band_name_members(const Band *band, const Recruit *group)
{
    for (int i = 0; group->size > 1 && i < group->size; i++) {
        json_append(group->notes.owner, "members", numbered_name(band, group, false));
    }
}

bool band_enrol(Band *band, const cJSON *selection, Standing standing, Error *err)
{
    int members = 0;
    SCRIBE_EACH (child, selection, "selections") {
        members += recruit_is_member(selection, child) ? scribe_number(child) : 0;
    }
    Recruit group = {.codex = band->codex,
                     .banner = band->banner,
                     .selection = selection,
                     .standing = standing,
                     .sharers = members ? members : scribe_number(selection)};
    if (standing != STANDING_HIRED) {
        group.type = glossary_type(band->banner.warband, scribe_name(selection));
    }
    band->size += group.sharers;
    if (band->size > WARBAND_MAX_WARRIORS) {
        return fail(err, ERR_LIMIT, "\"%s\" takes the warband past the limit of %d warriors.",
                    scribe_name(selection), WARBAND_MAX_WARRIORS);
    }
    if (members == 0) {
        group.size = group.count = group.sharers;
        add_group(band, group);
    }
    SCRIBE_EACH (child, selection, "selections") {
        if (recruit_is_member(selection, child) && scribe_number(child) > 0) {
            group.member = child;
            group.size = group.count = scribe_number(child);
            add_group(band, group);
        }
    }
    return true;
}

static bool is_marked_leader(const Recruit *recruit)
{
    return recruit->standing != STANDING_HIRED &&
           (recruit->leads || (recruit->type && recruit->type->rank == RANK_LEADER));
}

/* Being marked counts most, then being one of the warband's heroes, then Leadership, and then
 * experience. */
static int claim_to_lead(const Recruit *recruit)
{
    const bool is_hero = recruit->standing == STANDING_HERO || recruit->promoted;
    const int place = is_marked_leader(recruit)             ? 3
                      : recruit->standing == STANDING_HIRED ? 0
                                                            : 1 + is_hero;
    return (place * (PROFILE_MOST + 1) + recruit->makeup.profile.leadership) *
               (EXPERIENCE_MOST + 1) +
           recruit->makeup.experience;
}

void band_choose_leader(Band *band)
{
    Recruit *best = &band->recruits[0];
    int marked = 0;
    for (int i = 0; i < band->count; i++) {
        Recruit *recruit = &band->recruits[i];
        marked += is_marked_leader(recruit);
        best = claim_to_lead(recruit) > claim_to_lead(best) ? recruit : best;
    }
    best = best->size > 1 ? single_out(band, best) : best;
    best->is_leader = true;
    if (marked != 1) {
        notes_warn(band->notes, "The roster has %s, so %s leads, by best Leadership.",
                   marked ? "several leaders" : "no leader",
                   json_text_or(best->notes.owner, "name", ""));
    }
}
