#include "import/mordheim/mordheim.h"

#include "base/text.h"
#include "import/mordheim/band.h"
#include "import/mordheim/stash.h"
#include "import/mordheim/statline.h"
#include "import/scribe.h"
#include "rules/mordheim/mordheim.h"

static const char GAME_ID[] = "9481a749-7900-614b-1695-bdc2899069c1";
static const char CONFIGURATION_ID[] = "4852-c4cb-82b0-b7fa";

static const struct {
    const char *id, *names;
    Standing standing;
} CATEGORIES[] = {
    {"a0fce0bc-02e0-a064-7a39-5b97ff8a9c94", "heroes|hero|héros", STANDING_HERO},
    {"f9b08d8e-4922-78d5-78ad-2047bff52dc8", "henchmen|hommes de main", STANDING_HENCHMAN},
    {"71f7-5ee6-ab09-7fd9", "hired swords|francs-tireurs", STANDING_HIRED},
    {"0aea-26b8-980b-28aa", "dramatis personae", STANDING_HIRED},
};

/* Gorkamorka's data has Mordheim's id, so the name decides wherever there is one. */
static bool check_game(const cJSON *roster, Error *err)
{
    char game[LINE_SIZE];
    TEXT_COPY(game, json_text_or(roster, "gameSystemName", ""));
    const Phrase name = phrase_of(game);
    if (!game[0]) {
        return text_same_name(json_text_or(roster, "gameSystemId", ""), GAME_ID) ||
               fail(err, ERR_BAD_INPUT,
                    "This roster is for another game than Mordheim, which it does not name.");
    }
    return phrase_has(&name, "mordheim") ||
           fail(err, ERR_BAD_INPUT,
                "This roster is for another game, \"%s\". Only Mordheim rosters can be imported.",
                game);
}

static Standing standing_of(const cJSON *selection)
{
    const cJSON *category = scribe_primary_category(selection);
    const Phrase name = phrase_of(scribe_name(category));
    for (int i = 0; i < COUNT_OF(CATEGORIES); i++) {
        if (scribe_is_entry(category, CATEGORIES[i].id) || phrase_is(&name, CATEGORIES[i].names)) {
            return CATEGORIES[i].standing;
        }
    }
    return STANDING_NONE;
}

static void note_rules(const Band *band, const cJSON *owner)
{
    SCRIBE_EACH (rule, owner, "rules") {
        notes_warn(band->notes, "The warband's rule \"%s\" is not enforced%s.", scribe_name(rule),
                   band->banner.warband ? ", beyond what our own list does" : "");
    }
    notes_copy(band->notes, owner);
}

/* Whether it is a warrior, or a group of them, whatever its category. */
static bool has_profile(const cJSON *selection)
{
    bool found = statline_of(selection) != NULL;
    SCRIBE_EACH (child, selection, "selections") {
        found = found || (statline_of(child) && recruit_is_member(selection, child));
    }
    return found && !statline_is_mount(selection);
}

static bool read_selection(Band *band, const cJSON *selection, Error *err)
{
    const Standing standing = standing_of(selection);
    if (scribe_number(selection) == 0) {
        return true;
    }
    if (standing != STANDING_NONE) {
        return band_enrol(band, selection, standing, err);
    }
    if (scribe_is_entry(scribe_primary_category(selection), CONFIGURATION_ID)) {
        note_rules(band, selection);
        return true;
    }
    if (has_profile(selection)) {
        notes_warn(band->notes, "\"%s\" is in no category that we know, and is taken for henchmen.",
                   scribe_name(selection));
        return band_enrol(band, selection, STANDING_HENCHMAN, err);
    }
    stash_read(band->notes, selection);
    return true;
}

static bool read_forces(Band *band, const cJSON *owner, Error *err)
{
    SCRIBE_EACH (force, owner, "forces") {
        note_rules(band, force);
        SCRIBE_EACH (selection, force, "selections") {
            if (!read_selection(band, selection, err)) {
                return false;
            }
        }
        if (!read_forces(band, force, err)) {
            return false;
        }
    }
    return true;
}

/* That of the first force with heroes or henchmen, as hired swords have one of their own. */
static const char *find_catalogue(const cJSON *owner)
{
    const char *found = "";
    SCRIBE_EACH (force, owner, "forces") {
        SCRIBE_EACH (selection, force, "selections") {
            const Standing standing = standing_of(selection);
            if (standing == STANDING_HERO || standing == STANDING_HENCHMAN) {
                return json_text_or(force, "catalogueName", "");
            }
        }
        found = found[0] ? found : find_catalogue(force);
    }
    return found;
}

static void choose_banner(Band *band, const cJSON *roster)
{
    cJSON *force = band->notes.owner;
    const char *catalogue = find_catalogue(roster);
    band->banner = glossary_banner(band->codex, catalogue);
    const Banner banner = band->banner;
    cJSON_AddStringToObject(force, "warband",
                            banner.warband ? banner.warband->key : WARBAND_CUSTOM);
    if (banner.origin) {
        cJSON_AddStringToObject(force, "origin", banner.origin->key);
    }
    if (!banner.warband) {
        char name[NAME_SIZE];
        notes_fit_name(name, sizeof name, catalogue);
        cJSON_AddStringToObject(force, "warband_name", name);
        notes_warn(band->notes,
                   "The warband \"%s\" is made from the roster, so its own limits on numbers, gear "
                   "and skills are not enforced.",
                   name);
    }
}

/* Gold in the stash and the like, which a roster's total includes. */
static int cost_besides_warriors(const cJSON *owner)
{
    int cost = 0;
    SCRIBE_EACH (force, owner, "forces") {
        SCRIBE_EACH (selection, force, "selections") {
            const bool is_other =
                standing_of(selection) == STANDING_NONE && !has_profile(selection);
            cost += is_other ? scribe_whole_cost(selection, "points") : 0;
        }
        cost += cost_besides_warriors(force);
    }
    return cost;
}

/* A total that differs is the best sign of something misread. */
static bool compare_totals(const Band *band, const cJSON *roster, const Document *rule_data,
                           Error *err)
{
    Setup *setup = force_compile(&band->notes.import->document, rule_data, err);
    if (!setup) {
        return false;
    }
    const int rating = codex_rating(setup, SIDE_FIRST);
    const int cost = codex_cost(setup, SIDE_FIRST) + cost_besides_warriors(roster);
    const int stated_rating = scribe_cost(roster, "wb-rating");
    const int stated_cost = scribe_cost(roster, "points");
    if (stated_rating && stated_rating != rating) {
        notes_warn(band->notes, "The roster gives a rating of %d, and by M-WB-2 it is %d.",
                   stated_rating, rating);
    }
    if (stated_cost && stated_cost != cost) {
        notes_warn(band->notes, "The roster gives %d gold crowns in all, and we count %d.",
                   stated_cost, cost);
    }
    setup_free(setup);
    return true;
}

static bool read_band(Band *band, const cJSON *roster, Error *err)
{
    cJSON_AddStringToObject(band->notes.owner, "system", "mordheim");
    notes_name_owner(band->notes, scribe_name(roster), "Imported warband");
    choose_banner(band, roster);
    notes_copy(band->notes, roster);
    if (!read_forces(band, roster, err)) {
        return false;
    }
    if (band->count == 0) {
        return fail(err, ERR_BAD_INPUT, "This roster has no heroes, henchmen or hired swords.");
    }
    band_choose_leader(band);
    band_write(band);
    return true;
}

bool mordheim_import_roster(Original source, const Json *roster, Import *import, Error *err)
{
    Document rule_data = {0};
    if (!json_object(roster, NULL, 0, err) || !check_game(roster->item, err) ||
        !scribe_check(roster, err) ||
        !library_rule_data(source.library, &MORDHEIM, &rule_data, err)) {
        return false;
    }
    Setup *setup = system_compile(&MORDHEIM, &rule_data, err);
    bool read = false;
    if (setup) {
        import->format = FORMAT_FORCE;
        import->document = (Document){document_begin(FORMAT_FORCE), { "the force made from it" }};
        Band band = {.notes = {import, import->document.json}, .codex = codex_of(setup)};
        read = read_band(&band, roster->item, err) &&
               compare_totals(&band, roster->item, &rule_data, err);
    }
    setup_free(setup);
    document_free(&rule_data);
    return read;
}
