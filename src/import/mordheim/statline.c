#include "import/mordheim/statline.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "import/mordheim/phrase.h"
#include "import/scribe.h"

static const char CREATURE_TYPE[] = "e1beaa44-e54d-dd6b-d1f2-446b333c9bb9";

/* In the order of a Profile. */
static const struct {
    const char *id;
    const char *names[4];
} CHARACTERISTICS[CHARACTERISTIC_COUNT] = {
    {"2a0bcc4c-8266-418f-13d6-a6b44def5e92", {"M", "Movement", "Mouvement"}},
    {"d5aca8ba-0204-b324-b976-c2b536e09924", {"WS", "Weapon Skill", "CC"}},
    {"5b4d181b-23ae-5ed7-9262-c1d2f79246a8", {"BS", "Ballistic Skill", "CT"}},
    {"7f1f0a4d-68dc-b0df-5703-c4d0d91a93b9", {"S", "Strength", "F", "Force"}},
    {"54f4796b-dedb-c296-8b1a-ff7f8043293a", {"T", "Toughness", "E", "Endurance"}},
    {"3172c8dc-ebe4-0c40-72ab-8fd0076b9442", {"W", "Wounds", "Wound", "PV"}},
    {"a6fd52b0-be0a-655e-6314-87b392c9c90e", {"I", "Initiative"}},
    {"bf393c37-9d10-fc85-c147-62b1c01a89fe", {"A", "Attacks", "Attack", "Attaque"}},
    {"e234eaea-a02a-2fb7-3e1f-605392aabb89", {"Ld", "Leadership", "Cd", "Commandement"}},
};

static bool is_called(int index, const char *name)
{
    return text_find_name(name, CHARACTERISTICS[index].names,
                          COUNT_OF(CHARACTERISTICS[index].names)) >= 0;
}

bool statline_is_creature(const cJSON *profile)
{
    const Phrase name = phrase_of(scribe_name(profile));
    return text_same_name(scribe_type_id(profile), CREATURE_TYPE) &&
           !phrase_has(&name, "max|maximum|maxima");
}

bool statline_is_mount(const cJSON *node)
{
    const Phrase name = phrase_of_stem(scribe_name(node));
    const Phrase group = phrase_of(json_text_or(node, "group", ""));
    return phrase_has(&group, "mount|monture") ||
           phrase_is(&name, "horse|riding horse|warhorse|elven steed|chaos steed|nightmare|mule|"
                            "war boar|giant wolf|giant spider|cold one|cheval|destrier");
}

const cJSON *statline_of(const cJSON *selection)
{
    const Phrase name = phrase_of_stem(scribe_name(selection));
    const cJSON *first = NULL;
    SCRIBE_EACH (profile, selection, "profiles") {
        if (statline_is_creature(profile) && phrase_is(&name, scribe_name(profile))) {
            return profile;
        }
        if (!first && statline_is_creature(profile) && !statline_is_mount(profile)) {
            first = profile;
        }
    }
    return first;
}

/* Empty if it is blank or absent. */
static const char *text_of(const cJSON *statline, int index)
{
    const cJSON *found = NULL;
    SCRIBE_EACH (item, statline, "characteristics") {
        if (text_same_name(scribe_type_id(item), CHARACTERISTICS[index].id) ||
            (!found && is_called(index, scribe_name(item)))) {
            found = item;
        }
    }
    return json_text_or(found, "$text", json_text_or(found, "value", ""));
}

/* Reads "4", "4 + 1" or "2D6", whose dice count as their average, as far as it goes. False if it
 * opens with none of those. */
static bool add_up(const char *text, int *total)
{
    double sum = 0;
    int terms = 0;
    for (double sign = 1; sign != 0; terms++) {
        text += strspn(text, " \t\r\n");
        const bool is_die =
            tolower((unsigned char)text[0]) == 'd' && isdigit((unsigned char)text[1]);
        if (!is_die && !isdigit((unsigned char)*text)) {
            break;
        }
        char *end = (char *)text;
        double term = is_die ? 1 : (double)strtol(text, &end, 10);
        if (tolower((unsigned char)end[0]) == 'd' && isdigit((unsigned char)end[1])) {
            term *= ((double)strtol(end + 1, &end, 10) + 1) / 2;
        }
        sum += sign * term;
        end += strspn(end, " ");
        sign = (*end == '+') - (*end == '-');
        text = end + 1;
    }
    if (terms > 0) {
        *total = sum > PROFILE_MOST ? PROFILE_MOST : sum < 0 ? 0 : (int)sum;
    }
    return terms > 0;
}

void statline_read(Notes notes, const cJSON *statline, Profile *profile)
{
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        const char *text = text_of(statline, i);
        int *value = &profile->values[i];
        if (!add_up(text, value) && profile_least(i) == 0 && text_equal(text, "-")) {
            *value = 0;
            continue;
        }
        *value = int_max(*value, profile_least(i));
        char plain[16];
        char shown[NAME_SIZE];
        TEXT_FORMAT(plain, "%d", *value);
        TEXT_COPY(shown, text);
        if (text[0] == '-' || !text_same_name(plain, text)) {
            notes_warn(notes, "%s is \"%s\" on the roster, and is played as %d.", PROFILE_LABELS[i],
                       shown, *value);
        }
    }
}

int statline_changed_by(const char *name)
{
    char letters[NAME_SIZE] = "";
    for (size_t i = 0, used = 0; name[i] && i + 1 < sizeof letters; i++) {
        if (isalpha((unsigned char)name[i])) {
            letters[used++] = name[i];
        }
    }
    for (int i = 0; strpbrk(name, "123456789") && i < CHARACTERISTIC_COUNT; i++) {
        if (is_called(i, letters)) {
            return i;
        }
    }
    return -1;
}
