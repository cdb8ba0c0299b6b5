/* Rolling the advances that experience has earned (M-CAMP-6, M-CAMP-7). */
#include "rules/mordheim/campaign/schooling.h"
#include "rules/mordheim/roster.h"

static const char *const CHARACTERISTICS[CHARACTERISTIC_COUNT] = {
    "Movement", "Weapon Skill", "Ballistic Skill", "Strength",  "Toughness",
    "Wounds",   "Initiative",   "Attacks",         "Leadership"};

/* What his type or origin always adds, such as a Middenheimer's Strength, counts toward his
 * maximum. */
static int value_of(const Sheet *sheet, int characteristic)
{
    int value = sheet->profile.values[characteristic];
    for (int i = 0; i < sheet->ability_count; i++) {
        const Ability *ability = sheet->abilities[i];
        for (int j = 0; ability->kind == ABILITY_RULE && j < ability->effects.count; j++) {
            const Effect *effect = &ability->effects.list[j];
            value += (int)effect->kind == characteristic && effect->when == WHEN_ALWAYS
                         ? effect->amount
                         : 0;
        }
    }
    return value;
}

/* A bit for each characteristic that can still rise. */
static TraitSet room_to_rise(const Sheet *sheet)
{
    TraitSet room = 0;
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        const int most = sheet->rank == RANK_HENCHMAN
                             ? int_min(sheet->kind->makeup.profile.values[i] + 1, PROFILE_MOST)
                             : PROFILE_MOST;
        if (value_of(sheet, i) < RACE_MAXIMA[sheet->kind->race].values[i] &&
            sheet->unhurt.values[i] < most) {
            room |= trait_bit((unsigned)i);
        }
    }
    return room;
}

/* `choices` is not empty. */
static bool raise_one_of(Camp *camp, Veteran *veteran, TraitSet choices, const char *rule)
{
    Guide *guide = camp->guide;
    const Sheet *sheet = &veteran->sheet;
    int offered[CHARACTERISTIC_COUNT] = {0};
    guide_ask(guide, veteran->piece, "Which rises for %s?", sheet->group);
    for (int i = 0, count = 0; i < CHARACTERISTIC_COUNT; i++) {
        if (choices & trait_bit((unsigned)i)) {
            char detail[LINE_SIZE];
            TEXT_FORMAT(detail, "From %d to %d.", value_of(sheet, i), value_of(sheet, i) + 1);
            guide_option(guide, CHARACTERISTICS[i], detail);
            offered[count++] = i;
        }
    }
    int choice = 0;
    if (!guide_answer(guide, &choice)) {
        return false;
    }
    Profile profile = sheet->unhurt;
    profile.values[offered[choice]]++;
    veteran_put(camp, veteran, "profile", recruit_profile(&profile));
    guide_tell(guide, veteran->piece, TONE_GOOD, "%s: %s rises to %d (%s).", sheet->group,
               CHARACTERISTICS[offered[choice]], value_of(sheet, offered[choice]), rule);
    return true;
}

static int roll_two(Guide *guide)
{
    const int first = guide_roll(guide);
    return first + guide_roll(guide);
}

static void tell_roll(const Camp *camp, const Veteran *veteran, int total, const char *result)
{
    guide_tell(camp->guide, veteran->piece, TONE_PLAIN, "An advance for %s, on a roll of %d: %s.",
               veteran->sheet.group, total, result);
}

static bool tell_nothing_left(const Camp *camp, const Veteran *veteran)
{
    guide_tell(camp->guide, veteran->piece, TONE_DIM, "%s can improve no further.",
               veteran->sheet.group);
    return true;
}

static bool roll_for_hero(Camp *camp, Veteran *hero)
{
    const TraitSet room = room_to_rise(&hero->sheet);
    const int total = roll_two(camp->guide);
    Advance advance = advance_of_hero(total, 1);
    if (advance.kind == ADVANCE_RISE) {
        advance = advance_of_hero(total, guide_roll(camp->guide));
    }
    tell_roll(camp, hero, total, advance.kind == ADVANCE_SKILL ? "a skill" : "a better profile");
    if (advance.kind == ADVANCE_SKILL || !room) {
        bool learned = false;
        if (!schooling_learn(camp, hero, &learned)) {
            return false;
        }
        return learned ||
               (room ? raise_one_of(camp, hero, room, "M-CAMP-6") : tell_nothing_left(camp, hero));
    }
    const TraitSet first = room & trait_bit(advance.characteristic);
    const TraitSet either = first | (room & trait_bit(advance.other));
    const TraitSet rolled = advance.kind == ADVANCE_RISE && first ? first : either;
    return raise_one_of(camp, hero, rolled ? rolled : room, "M-CAMP-6");
}

static bool advance_hero(Camp *camp, Veteran *hero)
{
    const Lore *lore = roster_inherited_lore(camp->codex, camp->side, &hero->sheet);
    if (!lore || hero->sheet.spell_count > 0) {
        return roll_for_hero(camp, hero);
    }
    guide_ask(
        camp->guide, hero->piece,
        "As leader, %s may take up the old leader's craft in place of an advance (M-CAMP-10).",
        hero->sheet.group);
    guide_option(camp->guide, lore->spells[0].prayer ? "Learn a prayer" : "Learn a spell",
                 lore->name);
    guide_option(camp->guide, "Roll the advance", "");
    int choice = 0;
    return guide_answer(camp->guide, &choice) &&
           (choice == 0 ? schooling_roll_spell(camp, hero, lore) : roll_for_hero(camp, hero));
}

static bool train_hero(Camp *camp, Veteran *hero)
{
    for (; hero->advances > 0; hero->advances--) {
        if (!advance_hero(camp, hero)) {
            return false;
        }
    }
    return true;
}

/* He takes this advance, and any that are still to come, as a hero. */
static bool promote(Camp *camp, Veteran *group)
{
    guide_ask(camp->guide, group->piece, "Which of %s becomes a hero?", group->sheet.group);
    for (int i = 0; i < group->size; i++) {
        guide_option(camp->guide, veteran_member_name(group, i), "");
    }
    int member = 0;
    if (!guide_answer(camp->guide, &member)) {
        return false;
    }
    Veteran *hero = camp_promote(camp, group, member, RANK_HERO);
    guide_tell(camp->guide, hero->piece, TONE_GOOD, "%s becomes a hero (M-CAMP-7).",
               hero->sheet.group);
    return schooling_pick_lists(camp, hero) && train_hero(camp, hero);
}

static bool has_room_for_a_hero(Camp *camp)
{
    int heroes = 0;
    FOR_EACH_VETERAN (veteran, camp) {
        heroes += veteran->sheet.rank != RANK_HENCHMAN && !veteran->sheet.hired;
    }
    return heroes < ROSTER_MOST_HEROES;
}

static bool advance_group(Camp *camp, Veteran *group)
{
    const TraitSet room = room_to_rise(&group->sheet) & advance_all_of_group();
    bool may_promote = !group->sheet.hired && has_room_for_a_hero(camp);
    while (room || may_promote) {
        const int total = roll_two(camp->guide);
        const TraitSet rolled = advance_of_group(total);
        if (rolled & room) {
            tell_roll(camp, group, total, "a better profile");
            return raise_one_of(camp, group, rolled & room, "M-CAMP-7");
        }
        if (rolled || !may_promote) {
            tell_roll(camp, group, total, "not open to them, so rolled again");
            continue;
        }
        tell_roll(camp, group, total, "one of them has talent");
        may_promote = false;
        if (!promote(camp, group)) {
            return false;
        }
        if (!group->json) {
            return true;
        }
    }
    return tell_nothing_left(camp, group);
}

static bool train_group(Camp *camp, Veteran *group)
{
    for (; group->json && group->advances > 0; group->advances--) {
        if (!advance_group(camp, group)) {
            return false;
        }
    }
    return true;
}

/* M-MAG-1 */
static void keep_rolled_spell(Camp *camp, Veteran *caster)
{
    const int die = caster->piece ? warrior_of(camp->end, caster->piece)->spell_rolled : 0;
    if (die && caster->sheet.lore && caster->sheet.spell_count == 0) {
        const Spell *spell = &caster->sheet.lore->spells[die - 1];
        veteran_add(camp, caster, "spells", spell->key);
        guide_tell(camp->guide, caster->piece, TONE_PLAIN,
                   "%s keeps %s, which was rolled for this game (M-MAG-1).", caster->sheet.group,
                   spell->name);
    }
}

bool training_roll(Camp *camp)
{
    bool anyone = false;
    guide_stage(camp->guide, "Advances and skills");
    FOR_EACH_VETERAN (veteran, camp) {
        keep_rolled_spell(camp, veteran);
        anyone = anyone || veteran->advances > 0;
        if (!(veteran->sheet.rank == RANK_HENCHMAN ? train_group(camp, veteran)
                                                   : train_hero(camp, veteran))) {
            return false;
        }
    }
    if (!anyone) {
        guide_tell(camp->guide, NO_PIECE, TONE_DIM, "Nobody has earned an advance (M-CAMP-5).");
    }
    return true;
}
