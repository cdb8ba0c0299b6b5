/* A warrior's weapons, armour and other gear. */
#include <string.h>

#include "base/text.h"
#include "import/mordheim/recruit.h"
#include "import/scribe.h"

static const char BRACE[] = "brace|pair|paire";
static const char *const METALS[] = {"gromril", "ithilmar"};

typedef struct {
    const Item *item;
    const char *metal; /* may be NULL */
    bool brace;
} Gear;

static void take_options(Phrase *name, Gear *gear)
{
    gear->brace = phrase_take(name, BRACE) || gear->brace;
    for (int i = 0; i < COUNT_OF(METALS); i++) {
        gear->metal = phrase_take(name, METALS[i]) ? METALS[i] : gear->metal;
    }
}

bool recruit_is_gear_option(const cJSON *child)
{
    Phrase name = phrase_of(scribe_name(child));
    Gear gear = {0};
    take_options(&name, &gear);
    phrase_take(&name, "weapon|arme|pistol|pistolet");
    return (gear.brace || gear.metal) && !name.text[0];
}

static Gear find_gear(const Codex *codex, Phrase name)
{
    phrase_take(&name, "free|gratuit|gratuite|additional|extra|second");
    Gear gear = {.item = glossary_item(codex, &name)};
    if (!gear.item) {
        take_options(&name, &gear);
        gear.item = glossary_item(codex, &name);
    }
    return gear;
}

/* What is in brackets may be a price or a rule, so a name that is known without it is a guess. */
static Gear identify(Recruit *recruit, const char *name)
{
    Gear gear = find_gear(recruit->codex, phrase_of(name));
    if (gear.item || !strpbrk(name, "([")) {
        return gear;
    }
    gear = find_gear(recruit->codex, phrase_of_stem(name));
    if (gear.item) {
        notes_warn(recruit->notes, "\"%s\" is played as: %s.", name, gear.item->name);
    }
    return gear;
}

static const Item *in_metal(Recruit *recruit, Gear gear)
{
    char key[2 * KEY_SIZE];
    TEXT_FORMAT(key, "%s-%s", gear.metal, gear.item->key);
    const Item *item = codex_find_item(recruit->codex, key);
    if (!item) {
        notes_warn(recruit->notes, "%s in %s is played as a plain one.", gear.item->name,
                   gear.metal);
    }
    return item ? item : gear.item;
}

/* Rosters number a group's gear either for each warrior or for them all, and do not say which. */
static int number_each(Recruit *recruit, const cJSON *selection, int sharers)
{
    const int number = scribe_number(selection);
    const int each = number % sharers == 0 ? number / sharers : number;
    if (sharers > 1 && number > 1) {
        notes_warn(recruit->notes, "%d of \"%s\" for %d warriors is read as %d each.", number,
                   scribe_name(selection), sharers, each);
    }
    return each;
}

bool recruit_read_gear(Recruit *recruit, const cJSON *selection, int sharers)
{
    Gear gear = identify(recruit, scribe_name(selection));
    if (!gear.item) {
        return false;
    }
    SCRIBE_EACH (child, selection, "selections") {
        if (scribe_number(child) > 0 && recruit_is_gear_option(child)) {
            Phrase option = phrase_of(scribe_name(child));
            take_options(&option, &gear);
        }
    }
    const Item *item = gear.metal ? in_metal(recruit, gear) : gear.item;
    const bool is_two = gear.brace && !item_has(item, ITEM_PAIR);
    const int count = number_each(recruit, selection, sharers) * (is_two ? 2 : 1);
    bool added = true;
    for (int i = 0; added && i < count; i++) {
        char name[LINE_SIZE];
        TEXT_COPY(name, scribe_name(selection));
        if (i > 0) {
            TEXT_APPEND(name, " (%d of %d)", count - i, count);
        }
        added = recruit_add(recruit, "equipment", item->key, name);
    }
    return true;
}
