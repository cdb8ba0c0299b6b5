/* Who leads a warband that has lost its leader (M-CAMP-10). */
#include "rules/mordheim/campaign/camp.h"

static bool needs_a_necromancer(const Camp *camp)
{
    const WarriorType *founder = warband_leader_type(camp->codex->banners[camp->side].warband);
    return founder && (founder->makeup.traits & trait_bit(TRAIT_UNDEAD));
}

static bool is_necromancer(const Sheet *sheet)
{
    return sheet->rank == RANK_HERO && sheet->kind->lore && !sheet->hired;
}

/* The greatest leads. Those whom the rules would pass over come last, so that someone always can.
 */
static int claim_of(const Camp *camp, const Sheet *sheet)
{
    const bool is_willing = !sheet->hired && !sheet_has(sheet, TRAIT_NEVER_LEADS) &&
                            !sheet_has(sheet, TRAIT_NO_EXPERIENCE);
    const int standing = 4 * (needs_a_necromancer(camp) && is_necromancer(sheet)) + 2 * is_willing +
                         (sheet->rank == RANK_HERO);
    return (standing * (PROFILE_MOST + 1) + sheet->profile.leadership) * (EXPERIENCE_MOST + 1) +
           sheet->experience;
}

static bool wins_roll_off(const Camp *camp, const Veteran *challenger, const Veteran *holder)
{
    int lead = 0;
    while (lead == 0) {
        const int first = guide_roll(camp->guide);
        lead = guide_roll(camp->guide) - first;
        guide_tell(camp->guide, holder->piece, TONE_DIM,
                   "%s and %s have equal claims, and roll off.", holder->sheet.group,
                   challenger->sheet.group);
    }
    return lead > 0;
}

/* NULL if nobody is left. */
static Veteran *find_heir(Camp *camp)
{
    int best = 0;
    FOR_EACH_VETERAN (veteran, camp) {
        best = int_max(best, claim_of(camp, &veteran->sheet));
    }
    Veteran *heir = NULL;
    FOR_EACH_VETERAN (veteran, camp) {
        if (claim_of(camp, &veteran->sheet) == best &&
            (!heir || wins_roll_off(camp, veteran, heir))) {
            heir = veteran;
        }
    }
    return heir;
}

static void start_again(Camp *camp, const WarriorType *former)
{
    const WarriorType *founder = warband_leader_type(camp->codex->banners[camp->side].warband);
    const WarriorType *type = founder ? founder : former;
    cJSON *entry = recruit_new(camp->codex, type, camp->force);
    recruit_set_rank(entry, type, RANK_LEADER);
    camp_add_hero(camp, entry, type, NO_PIECE);
    guide_tell(camp->guide, NO_PIECE, TONE_BAD,
               "Nobody is left. A new %s takes up the warband's name and record (M-CAMP-10).",
               type->name);
}

void succession_settle(Camp *camp, const WarriorType *former)
{
    FOR_EACH_VETERAN (veteran, camp) {
        if (veteran->sheet.rank == RANK_LEADER) {
            return;
        }
    }
    guide_stage(camp->guide, "A new leader");
    Veteran *heir = find_heir(camp);
    if (!heir) {
        start_again(camp, former);
        return;
    }
    const bool dissolves = needs_a_necromancer(camp) && !is_necromancer(&heir->sheet);
    if (heir->sheet.rank == RANK_HENCHMAN) {
        heir = camp_promote(camp, heir, 0, RANK_LEADER);
    } else {
        veteran_put(camp, heir, "rank", cJSON_CreateString(RANK_NAMES[RANK_LEADER]));
    }
    guide_tell(camp->guide, heir->piece, TONE_ACTION, "%s now leads the warband (M-CAMP-10).",
               heir->sheet.group);
    if (dissolves) {
        static const char note[] = "With neither Vampire nor Necromancer the warband should "
                                   "dissolve (M-CAMP-10). It plays on only by agreement.";
        camp_jot(camp->force, "notes", FORCE_MAX_NOTES, note);
        guide_tell(camp->guide, NO_PIECE, TONE_BAD, "%s", note);
    } else if (needs_a_necromancer(camp)) {
        guide_tell(camp->guide, NO_PIECE, TONE_DIM,
                   "After the next game, a new Vampire may be hired in the force editor.");
    }
}
