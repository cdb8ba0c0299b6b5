#include "import/mordheim/recruit.h"

#include <string.h>

#include "base/text.h"
#include "import/mordheim/statline.h"
#include "import/scribe.h"
#include "rules/mordheim/outfit.h"

static const char HEADINGS[] =
    "equipment|skills|injury|injuries|increases|advances|magic|spells|prayers|rituals|necromancy|"
    "mutations|weapons|armour|armor|mounts|équipement|compétences|blessures graves|magie|sorts|"
    "prières|armes|armures|augmentations|montures";

/* What the start of a profile's type id says of the selection that has it. */
static const struct {
    const char *id, *noun;
} PROFILE_KINDS[] = {
    {"9db87680", "The weapon "},
    {"c4b0233c", "The weapon "},
    {"94239014", "The armour "},
    {"d891-ee2b", "The spell "},
    {"e1beaa44", "The mount or companion "},
};

bool recruit_is_member(const cJSON *selection, const cJSON *child)
{
    const Phrase group = phrase_of_stem(scribe_name(selection));
    Phrase singular = group;
    if (phrase_take(&singular, "wolves")) {
        TEXT_APPEND(singular.text, "wolf ");
    }
    const bool is_model = text_same_name(json_text_or(child, "type", ""), "model");
    const cJSON *statline = statline_of(child);
    if (phrase_is(&group, scribe_name(child)) || phrase_is(&singular, scribe_name(child))) {
        /* Pistoliers may have the skill Pistolier. */
        return is_model || statline || !scribe_first(child, "rules");
    }
    if (!is_model || statline_is_mount(child) ||
        !text_same_name(json_text_or(selection, "type", ""), "unit")) {
        return false;
    }
    /* A model with a profile other than the warrior's own is his companion. */
    const cJSON *own = statline_of(selection);
    return !own || !statline || text_same_name(scribe_name(own), scribe_name(statline));
}

bool recruit_add(Recruit *recruit, const char *list, const char *key, const char *name)
{
    cJSON *entry = recruit->notes.owner;
    json_append(entry, list, cJSON_CreateString(key));
    const WarriorType blank = {0};
    const Json json = json_root(entry, "");
    const Banner banner =
        recruit->type ? recruit->banner : (Banner){recruit->codex->warbands, NULL};
    Sheet sheet;
    Error refusal;
    if (outfit_sheet(recruit->codex, banner, recruit->type ? recruit->type : &blank, &json, &sheet,
                     &refusal)) {
        return true;
    }
    cJSON *items = json_member(entry, list);
    cJSON_DeleteItemFromArray(items, cJSON_GetArraySize(items) - 1);
    const char *after_place = strstr(refusal.message, ": ");
    notes_warn(recruit->notes, "\"%s\" is kept as a note only. %s", name,
               after_place ? after_place + 2 : refusal.message);
    return false;
}

static const char *noun_for(const cJSON *selection)
{
    SCRIBE_EACH (profile, selection, "profiles") {
        for (int i = 0; i < COUNT_OF(PROFILE_KINDS); i++) {
            const char *id = PROFILE_KINDS[i].id;
            if (strncmp(scribe_type_id(profile), id, strlen(id)) == 0) {
                return PROFILE_KINDS[i].noun;
            }
        }
    }
    return "";
}

static void note_stranger(Recruit *recruit, const char *noun, const char *name, int number)
{
    char times[16] = "";
    if (number > 1) {
        TEXT_FORMAT(times, " (x%d)", number);
    }
    notes_warn(recruit->notes, "%s\"%s\"%s is not enforced.", noun, name, times);
}

static void read_rules(Recruit *recruit, const cJSON *selection)
{
    SCRIBE_EACH (rule, selection, "rules") {
        if (!recruit_read_talent(recruit, scribe_name(rule), 1)) {
            note_stranger(recruit, "The rule ", scribe_name(rule), 1);
        }
    }
}

/* A selection that only holds others. */
static bool is_heading(const cJSON *selection, const Phrase *name)
{
    return phrase_has(name, HEADINGS) && !scribe_first(selection, "rules") &&
           !scribe_first(selection, "profiles") && scribe_cost(selection, "points") == 0;
}

static bool read_standing(Recruit *recruit, const cJSON *selection, const Phrase *name)
{
    if (phrase_is(name, "experience|xp|experience points")) {
        const int experience = recruit->makeup.experience + scribe_number(selection);
        recruit->makeup.experience = int_min(experience, EXPERIENCE_MOST);
        if (experience > EXPERIENCE_MOST) {
            notes_warn(recruit->notes, "Experience of %d is played as %d.", experience,
                       EXPERIENCE_MOST);
        }
        return true;
    }
    const bool promotes = phrase_is(name, "promoted|promu|promue|lad's got talent") ||
                          scribe_is_entry(selection, "0f2c78d6-e019-6b88-136a-9e00031645e5") ||
                          scribe_is_entry(selection, "534a-6ec6-5d82-da7f");
    recruit->promoted = recruit->promoted || promotes;
    return promotes;
}

/* The profile shows it already. */
static bool read_change(Recruit *recruit, const cJSON *selection)
{
    const int index = statline_changed_by(scribe_name(selection));
    if (index >= 0 && !strchr(scribe_name(selection), '-')) {
        recruit->gains.values[index] += int_min(scribe_number(selection), PROFILE_MOST);
    }
    return index >= 0;
}

static void read_choice(Recruit *recruit, const cJSON *selection, int sharers)
{
    const char *name = scribe_name(selection);
    const char *label = json_text_or(selection, "customName", "");
    const Phrase phrase = phrase_of(name);
    if (scribe_number(selection) == 0) {
        return;
    }
    const bool is_gear = recruit_read_gear(recruit, selection, sharers);
    const bool is_known = is_gear || read_standing(recruit, selection, &phrase) ||
                          read_change(recruit, selection) ||
                          recruit_read_talent(recruit, name, scribe_number(selection)) ||
                          is_heading(selection, &phrase);
    if (!is_known) {
        note_stranger(recruit, noun_for(selection), name, scribe_number(selection));
    }
    if (label[0]) {
        char note[PARAGRAPH_SIZE];
        TEXT_FORMAT(note, "%s is called \"%s\".", name, label);
        notes_keep(recruit->notes, note);
    }
    notes_copy(recruit->notes, selection);
    const bool is_creature = statline_of(selection) || statline_is_mount(selection);
    SCRIBE_EACH (child, selection, "selections") {
        if (is_creature) {
            notes_warn(recruit->notes, "\"%s\", of \"%s\", is not enforced.", scribe_name(child),
                       name);
        } else if (!is_gear || !recruit_is_gear_option(child)) {
            read_choice(recruit, child, sharers);
        }
    }
}

static void read_profile(Recruit *recruit)
{
    static const Profile human = {.values = {4, 3, 3, 3, 3, 1, 3, 1, 7}};
    const cJSON *statline = statline_of(recruit->member);
    const cJSON *owner = statline ? recruit->member : recruit->selection;
    statline = statline_of(owner);
    recruit->makeup.profile = recruit->type ? recruit->type->makeup.profile : human;
    if (statline) {
        statline_read(recruit->notes, statline, &recruit->makeup.profile);
    } else {
        notes_warn(recruit->notes, "The roster gives no profile, so that of a new %s is used.",
                   recruit->type ? recruit->type->name : "human warrior");
    }
    SCRIBE_EACH (other, owner, "profiles") {
        if (other != statline && statline_is_creature(other)) {
            note_stranger(recruit, "The second profile ", scribe_name(other), 1);
        }
    }
}

/* A roster's profile shows what the rule adds, and our rules would add it again. */
static void take_back(Recruit *recruit, const Ability *rule)
{
    for (int i = 0; recruit->type && i < rule->effects.count; i++) {
        const Effect *effect = &rule->effects.list[i];
        if ((int)effect->kind < CHARACTERISTIC_COUNT && effect->when == WHEN_ALWAYS) {
            int *value = &recruit->makeup.profile.values[effect->kind];
            const int usual = recruit->type->makeup.profile.values[effect->kind];
            *value -= *value - effect->amount >= usual ? effect->amount : 0;
        }
    }
}

static void take_back_bonuses(Recruit *recruit)
{
    const Banner banner = recruit->banner;
    const Schooling *origin =
        banner.origin && recruit->type
            ? &banner.origin->schoolings[recruit->type - banner.warband->types]
            : NULL;
    for (int i = 0; origin && i < origin->rule_count; i++) {
        take_back(recruit, origin->rules[i]);
    }
    SCRIBE_EACH (mutation, recruit->notes.owner, "mutations") {
        take_back(recruit, codex_find_ability(recruit->codex, mutation->valuestring));
    }
}

void recruit_read(Recruit *recruit)
{
    recruit->makeup.traits = recruit->type ? recruit->type->makeup.traits : 0;
    read_profile(recruit);
    read_rules(recruit, recruit->selection);
    read_rules(recruit, recruit->member);
    notes_copy(recruit->notes, recruit->selection);
    notes_copy(recruit->notes, recruit->member);
    SCRIBE_EACH (child, recruit->selection, "selections") {
        if (!recruit_is_member(recruit->selection, child)) {
            read_choice(recruit, child, recruit->sharers);
        }
    }
    SCRIBE_EACH (child, recruit->member, "selections") {
        read_choice(recruit, child, recruit->count);
    }
    take_back_bonuses(recruit);
    if (recruit->makeup.traits & trait_bit(TRAIT_ANIMAL)) {
        recruit->makeup.traits |= trait_bit(TRAIT_NATURAL_WEAPONS);
    }
    if (recruit->standing == STANDING_HIRED) {
        notes_warn(recruit->notes, "A hired sword's upkeep is left to the players.");
    }
    if (recruit->casts && !scribe_first(recruit->notes.owner, "spells") &&
        !(recruit->type && recruit->type->lore)) {
        notes_warn(recruit->notes, "The roster has a caster here, but no spell that we know.");
    }
}
