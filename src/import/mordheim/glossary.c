#include "import/mordheim/glossary.h"

#include "base/text.h"

/* Our own keys and names always match, and are not repeated here. */
typedef struct {
    const char *key, *names;
} Term;

static const Term BANNERS[] = {
    {"mercenaries", "mercenary|human mercenaries|mercenaires"},
    {"reikland", "reiklanders|reikland mercenaries|reiklander mercenaries|mercenaries of "
                 "reikland|mercenaires du reikland|mercenaires reiklanders"},
    {"middenheim", "middenheimers|middenheim mercenaries|middenheimer mercenaries|mercenaries of "
                   "middenheim|mercenaires de middenheim|mercenaires middenheimers"},
    {"marienburg", "marienburgers|marienburg mercenaries|marienburger mercenaries|mercenaries of "
                   "marienburg|mercenaires de marienburg|mercenaires marienburgers"},
    {"witch-hunters", "répurgateurs"},
    {"sisters-of-sigmar", "sœurs de sigmar"},
    {"undead", "morts-vivants"},
    {"skaven", "skaven of clan eshin|clan eshin|skaven eshin|clan eshin skaven"},
    {"possessed", "culte des possédés|possédés"},
};

static const Term TYPES[] = {
    {"captain", "mercenary captain|witch hunter captain|capitaine|capitaine mercenaire|capitaine "
                "répurgateur"},
    {"youngblood", "recrue"},
    {"warrior", "guerrier"},
    {"marksman", "tireur"},
    {"swordsman", "bretteur"},
    {"witch-hunter", "répurgateur"},
    {"warrior-priest", "prêtre-guerrier"},
    {"zealot", "séide"},
    {"warhound", "chien de guerre"},
    {"matriarch", "sigmarite matriarch|matriarche|matriarche sigmarite"},
    {"sister-superior", "sœur supérieure"},
    {"augur", "augure"},
    {"sister", "sigmarite sister|sœur|sœur sigmarite"},
    {"necromancer", "nécromancien"},
    {"dreg", "paria"},
    {"ghoul", "goule"},
    {"dire-wolf", "dire wolves|loup funeste"},
    {"assassin-adept", "adepte assassin"},
    {"black-skaven", "skaven noir"},
    {"eshin-sorcerer", "sorcier eshin"},
    {"night-runner", "coureur nocturne"},
    {"verminkin", "vermineux"},
    {"giant-rat", "rat géant"},
    {"possessed", "possédé"},
    {"darksoul", "damné"},
    {"beastman", "homme-bête"},
};

static const Term ITEMS[] = {
    {"dagger", "dague|poignard"},
    {"club", "gourdin|massue|club, mace or hammer|club/mace/hammer|hammer/mace/club"},
    {"mace", "masse|mace/hammer|mace or hammer|masse/marteau|masse ou marteau"},
    {"hammer", "marteau|hammer/mace|hammer or mace|hammer, staff, mace or club"},
    {"staff", "bâton"},
    {"axe", "hache|battle axe"},
    {"sword", "épée"},
    {"spear", "lance"},
    {"halberd", "hallebarde"},
    {"morning-star", "morgenstern|étoile du matin"},
    {"flail", "fléau"},
    {"double-handed-weapon", "two-handed weapon|great weapon|double-handed|double-handed "
                             "sword|two-handed sword|arme à deux mains"},
    {"sigmarite-warhammer", "marteau sigmarite|marteau de guerre sigmarite"},
    {"steel-whip", "fouet d'acier"},
    {"fighting-claws", "griffes de combat"},
    {"weeping-blades", "lames suintantes"},
    {"short-bow", "arc court"},
    {"bow", "arc"},
    {"long-bow", "arc long"},
    {"elf-bow", "elven bow|arc elfique"},
    {"crossbow", "arbalète"},
    {"sling", "fronde"},
    {"throwing-knives", "throwing knife|throwing knives/stars|couteaux de lancer|couteaux de jet"},
    {"throwing-stars", "throwing stars/knives|étoiles de lancer|étoiles de jet"},
    {"repeater-crossbow", "arbalète à répétition"},
    {"crossbow-pistol", "pistolet-arbalète|arbalète de poing"},
    {"pistol", "pistolet"},
    {"duelling-pistol", "dueling pistol|pistolet de duel"},
    {"warplock-pistol", "pistolet à malepierre"},
    {"handgun", "arquebuse"},
    {"hunting-rifle", "hochland long rifle|long fusil d'hochland|fusil de chasse"},
    {"blunderbuss", "tromblon"},
    {"blowpipe", "sarbacane"},
    {"blessed-water", "holy water|eau bénite"},
    {"light-armour", "light armor|armure légère"},
    {"heavy-armour", "heavy armor|armure lourde"},
    {"ithilmar-armour", "ithilmar armor|armure en ithilmar"},
    {"gromril-armour", "gromril armor|armure en gromril"},
    {"shield", "bouclier"},
    {"buckler", "rondache"},
    {"helmet", "casque"},
    {"rope-and-hook", "corde et grappin"},
    {"lantern", "lanterne"},
    {"lucky-charm", "porte-bonheur"},
    {"hunting-arrows", "flèches de chasse"},
    {"healing-herbs", "herbes curatives|herbes médicinales"},
    {"holy-relic", "unholy relic|holy (unholy) relic|relique sacrée|relique maudite"},
    {"holy-tome", "livre saint"},
    {"black-lotus", "lotus noir"},
    {"dark-venom", "venin fuligineux|venin noir"},
};

static const Term ABILITIES[] = {
    {"strike-to-injure", "coup précis"},
    {"combat-master", "maître combattant"},
    {"weapons-training", "connaissance des armes"},
    {"web-of-steel", "mur d'acier"},
    {"expert-swordsman", "maître escrimeur"},
    {"step-aside", "saut de côté"},
    {"quick-shot", "tir rapide"},
    {"eagle-eyes", "œil de faucon|œil d'aigle"},
    {"weapons-expert", "expert en armes"},
    {"nimble", "tir en mouvement"},
    {"trick-shooter", "tireur d'élite"},
    {"hunter", "chasseur"},
    {"knife-fighter", "lanceur de couteaux"},
    {"battle-tongue", "langue de bataille"},
    {"sorcery", "sorcellerie"},
    {"haggle", "marchandage"},
    {"arcane-lore", "connaissances occultes"},
    {"warrior-wizard", "mage guerrier"},
    {"mighty-blow", "coup puissant"},
    {"pit-fighter", "gladiateur"},
    {"resilient", "dur à cuire"},
    {"fearsome", "effrayant"},
    {"strongman", "homme fort"},
    {"unstoppable-charge", "charge irrésistible"},
    {"leap", "saut"},
    {"acrobat", "acrobate"},
    {"lightning-reflexes", "réflexes foudroyants"},
    {"jump-up", "rétablissement"},
    {"dodge", "esquive"},
    {"scale-sheer-surfaces", "grimpeur"},
    {"daemon-soul", "demon soul|âme démoniaque"},
    {"cloven-hoofs", "cloven hooves|sabots fendus"},
    {"tentacle", "tentacule"},
    {"spines", "épines"},
    {"scorpion-tail", "queue de scorpion"},
    {"extra-arm", "bras supplémentaire"},
    {"hideous", "hideux"},
};

static const Term INJURIES[] = {
    {"leg-wound", "blessure à la jambe"},
    {"arm-wound", "severe arm wound|blessure grave au bras"},
    {"smashed-leg", "jambe écrasée"},
    {"chest-wound", "blessure au torse"},
    {"blinded-in-one-eye", "œil crevé"},
    {"old-battle-wound", "vieille blessure"},
    {"nervous-condition", "traumatisme nerveux"},
    {"hand-injury", "blessure à la main"},
    {"hardened", "endurci"},
    {"horrible-scars", "horribles balafres"},
};

static const TraitTerm TRAITS[] = {
    {"fear|cause fear|peur|cause la peur", TRAIT_CAUSES_FEAR, false},
    {"frenzy|frénésie", TRAIT_FRENZY, false},
    {"stupidity|stupid|stupidité", TRAIT_STUPIDITY, false},
    {"large|large target|large creature|grande cible", TRAIT_LARGE, false},
    {"animal|animaux", TRAIT_ANIMAL, false},
    {"may not run|cannot run|ne peut pas courir", TRAIT_CANNOT_RUN, false},
    {"immune to fear|immunisé à la peur", TRAIT_IMMUNE_TO_FEAR, false},
    {"no brain|sans cervelle|never gains experience", TRAIT_NO_EXPERIENCE, false},
    {"undead|mort-vivant", TRAIT_UNDEAD, false},
    {"no pain|immune to poison|immune to psychology|insensible à la douleur|immunisé aux "
     "poisons|immunisé à la psychologie",
     TRAIT_UNDEAD, true},
    {"unliving|experience", TRAIT_NO_EXPERIENCE, true},
    {"fanatical|crazed|fanatique", TRAIT_PASSES_LEADERSHIP, true},
};

static bool names_term(const Phrase *name, const char *key, const char *ours, const Term *terms,
                       int count)
{
    for (int i = 0; i < count; i++) {
        if (text_equal(terms[i].key, key) && phrase_is(name, terms[i].names)) {
            return true;
        }
    }
    return phrase_is(name, key) || phrase_is(name, ours);
}

#define NAMES(phrase, thing, terms) \
    names_term(phrase, (thing)->key, (thing)->name, terms, COUNT_OF(terms))

Banner glossary_banner(const Codex *codex, const char *catalogue)
{
    const Phrase whole = phrase_of(catalogue);
    Phrase name = phrase_of_stem(catalogue);
    phrase_take(&name, "warband|bande");
    for (int i = 0; i < codex->warband_count; i++) {
        const Warband *warband = &codex->warbands[i];
        const bool is_it = NAMES(&name, warband, BANNERS);
        for (int j = 0; j < warband->origin_count; j++) {
            const Origin *origin = &warband->origins[j];
            if (NAMES(&name, origin, BANNERS) || (is_it && phrase_has(&whole, origin->key))) {
                return (Banner){warband, origin};
            }
        }
        if (is_it) {
            return (Banner){warband, NULL};
        }
    }
    return (Banner){0};
}

const WarriorType *glossary_type(const Warband *warband, const char *name)
{
    const Phrase phrase = phrase_of_stem(name);
    for (int i = 0; warband && i < warband->type_count; i++) {
        if (NAMES(&phrase, &warband->types[i], TYPES)) {
            return &warband->types[i];
        }
    }
    return NULL;
}

const Item *glossary_item(const Codex *codex, const Phrase *name)
{
    for (int i = 0; i < codex->item_count; i++) {
        const Item *item = &codex->items[i];
        if (item->cost > 0 && item->plain == i && NAMES(name, item, ITEMS)) {
            return item;
        }
    }
    return NULL;
}

const Ability *glossary_ability(const Codex *codex, const Phrase *name)
{
    for (int i = 0; i < codex->ability_count; i++) {
        const Ability *ability = &codex->abilities[i];
        if (ability->kind != ABILITY_SPELL && NAMES(name, ability, ABILITIES)) {
            return ability;
        }
    }
    return NULL;
}

const Spell *glossary_spell(const Codex *codex, const Phrase *name)
{
    for (int i = 0; i < codex->lore_count * LORE_SPELLS; i++) {
        const Spell *spell = &codex->lores[i / LORE_SPELLS].spells[i % LORE_SPELLS];
        if (phrase_is(name, spell->name)) {
            return spell;
        }
    }
    return NULL;
}

/* Stupidity and frenzy are left to the traits, since a warrior may be born with them. */
const InjuryInfo *glossary_injury(const Phrase *name)
{
    for (int i = 0; i < LASTING_INJURY_COUNT; i++) {
        if (i != INJURY_STUPIDITY && i != INJURY_FRENZY &&
            NAMES(name, &LASTING_INJURIES[i], INJURIES)) {
            return &LASTING_INJURIES[i];
        }
    }
    return NULL;
}

const TraitTerm *glossary_trait(const Phrase *name)
{
    for (int i = 0; i < COUNT_OF(TRAITS); i++) {
        if (phrase_is(name, TRAITS[i].names)) {
            return &TRAITS[i];
        }
    }
    return NULL;
}
