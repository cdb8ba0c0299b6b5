#include "import/mordheim/band.h"

#include "base/text.h"
#include "import/scribe.h"

static bool is_name_taken(const Band *band, const char *name)
{
    for (int i = 0; i < band->count; i++) {
        if (text_same_name(json_text_or(band->recruits[i].notes.owner, "name", ""), name)) {
            return true;
        }
    }
    return false;
}

/* Namesakes are numbered, so that the log and the warnings tell them apart. */
static void add_recruit(Band *band, Recruit recruit)
{
    const char *label = json_text_or(recruit.member, "customName", "");
    label = label[0] ? label : json_text_or(recruit.selection, "customName", "");
    recruit.notes = (Notes){band->notes.import, cJSON_CreateObject()};
    cJSON *entry = recruit.notes.owner;
    json_append(band->notes.owner, "warriors", entry);
    notes_name_owner(recruit.notes, label, scribe_name(recruit.selection));
    NumberedName name;
    TEXT_COPY(name.text, json_text_or(entry, "name", ""));
    for (int number = 2; is_name_taken(band, name.text); number++) {
        name = recruit_numbered(&recruit, number);
    }
    json_put(entry, "name", cJSON_CreateString(name.text));
    recruit_read(&recruit);
    band->recruits[band->count++] = recruit;
}

/* Only henchmen come in groups, so the rest of any other group have an entry each. */
static void add_group(Band *band, Recruit group)
{
    const int count = group.count;
    add_recruit(band, group);
    Recruit *first = &band->recruits[band->count - 1];
    if (first->standing == STANDING_HENCHMAN && !first->promoted) {
        return;
    }
    first->size = 1;
    for (int i = 1; i < count; i++) {
        add_recruit(band, group);
        band->recruits[band->count - 1].size = 1;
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

/* Takes one warrior out of a group. */
static Recruit *single_out(Band *band, Recruit *group)
{
    Recruit *single = &band->recruits[band->count++];
    *single = *group;
    single->size = 1;
    single->notes.owner = cJSON_Duplicate(group->notes.owner, true);
    json_append(band->notes.owner, "warriors", single->notes.owner);
    json_put(single->notes.owner, "name",
             cJSON_CreateString(recruit_numbered(group, group->size--).text));
    return single;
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
