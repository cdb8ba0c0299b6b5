/* What rosters call the things in our rule data, in English and in French. */
#pragma once

#include "import/mordheim/phrase.h"
#include "rules/mordheim/codex.h"
#include "rules/mordheim/injury.h"

/* Each returns NULL for a stranger. */

/* A warband or an origin, from the name of a catalogue. */
Banner glossary_banner(const Codex *codex, const char *catalogue);
const WarriorType *glossary_type(const Warband *warband, const char *name);
/* One that can be bought, in no rare metal. */
const Item *glossary_item(const Codex *codex, const Phrase *name);
const Ability *glossary_ability(const Codex *codex, const Phrase *name);
const Spell *glossary_spell(const Codex *codex, const Phrase *name);
const InjuryInfo *glossary_injury(const Phrase *name);

/* A special rule that one of our traits stands for. */
typedef struct {
    const char *names;
    WarriorTrait trait;
    bool is_part; /* of what the trait does, so it is enforced only for one who has that already */
} TraitTerm;

const TraitTerm *glossary_trait(const Phrase *name);
