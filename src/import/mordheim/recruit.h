/* One entry of a force, while it is made from a roster's selection. */
#pragma once

#include "import/mordheim/glossary.h"
#include "import/mordheim/notes.h"

/* By the roster's category. */
typedef enum { STANDING_NONE, STANDING_HERO, STANDING_HENCHMAN, STANDING_HIRED } Standing;

typedef struct {
    const Codex *codex;
    Banner banner;           /* empty for a warband that we do not ship */
    const WarriorType *type; /* NULL for one that we do not ship */
    const cJSON *selection;
    const cJSON *member; /* the child that numbers a group; may be NULL */
    Standing standing;
    int sharers;          /* the warriors in the whole selection, which may have several members */
    int count;            /* those in the member, or else the same */
    int size;             /* those in the entry */
    Notes notes;          /* its owner is the entry */
    char stem[NAME_SIZE]; /* its name, before any number */

    Makeup makeup;               /* with the profile as it is before injuries */
    Profile gains;               /* what advances have added to it */
    const Lore *lore;            /* of his first spell; may be NULL */
    bool promoted, leads, casts; /* as the roster says */
    bool is_leader;              /* as we have settled it */
} Recruit;

/* Whether a child of a warrior's selection numbers his group. */
bool recruit_is_member(const cJSON *selection, const cJSON *child);
/* Reads his profile, rules and all that was chosen for him. The lists go straight into the entry;
 * the rest is left in `recruit`. */
void recruit_read(Recruit *recruit);

/* For the readers of its parts. */

/* Adds `key` to one of the entry's lists if the rules allow, and else warns about `name`. */
bool recruit_add(Recruit *recruit, const char *list, const char *key, const char *name);
/* Each returns false, and does nothing, for a stranger. */

/* Gear, with any metal, brace or poison chosen for it. `sharers` warriors have it between them. */
bool recruit_read_gear(Recruit *recruit, const cJSON *selection, int sharers);
/* Whether a child of a piece of gear was read with it. */
bool recruit_is_gear_option(const cJSON *child);
/* A skill, mutation, spell, injury or special rule. Spells and injuries add up by `number`. */
bool recruit_read_talent(Recruit *recruit, const char *name, int number);
