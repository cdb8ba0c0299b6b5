#include "rules/mordheim/campaign/campaign.h"

#include "base/text.h"
#include "rules/mordheim/roster.h"
#include <stdlib.h>

#include "base/memory.h"
#include "core/view.h"
#include "rules/mordheim/campaign/camp.h"
#include "rules/mordheim/experience.h"
#include "rules/mordheim/hooks.h"

static bool can_learn(const Veteran *veteran)
{
    return veteran->piece && !sheet_has(&veteran->sheet, TRAIT_NO_EXPERIENCE);
}

static void gain(const Camp *camp, Veteran *veteran, int points)
{
    const int before = veteran->sheet.experience;
    const int after = int_min(before + points, EXPERIENCE_MOST);
    veteran->advances += advance_count(veteran->sheet.rank, before, after);
    veteran_put(camp, veteran, "experience", cJSON_CreateNumber(after));
}

/* A scenario with no report of its own gives what they all do. */
static void read_report(State end, Report *report)
{
    View *view = memory_zeroed(1, sizeof *view);
    view_make(end, VIEWER_ALL, view);
    view_report(view, report);
    free(view);
    if (report->award_count == 0) {
        experience_report(end, "M-CAMP-3", NULL, report);
    }
}

/* M-CAMP-3 */
static void award_experience(Camp *camp)
{
    Report report;
    read_report(camp->end, &report);
    bool anyone = false;
    guide_stage(camp->guide, "Experience");
    FOR_EACH_VETERAN (veteran, camp) {
        for (int i = 0; can_learn(veteran) && i < report.award_count; i++) {
            Award *award = &report.awards[i];
            if (award->piece != veteran->piece) {
                continue;
            }
            experience_add(award, veteran->all_fell, "but survives");
            experience_add(award, veteran->hard_won, "from the injury chart");
            gain(camp, veteran, award->total);
            guide_tell(camp->guide, veteran->piece, TONE_PLAIN, "%s: %s. That makes %d XP (%s).",
                       veteran->sheet.group, award->items, veteran->sheet.experience, report.rule);
            anyone = true;
        }
    }
    if (!anyone) {
        guide_tell(camp->guide, NO_PIECE, TONE_DIM, "Nobody is left who can gain any (M-CAMP-3).");
    }
}

static void award_underdog(Camp *camp)
{
    const int own = codex_rating(camp->end.setup, camp->side);
    const int enemy = codex_rating(camp->end.setup, side_other(camp->side));
    const int bonus = advance_underdog_bonus(enemy - own);
    guide_stage(camp->guide, "Underdog bonus");
    if (bonus == 0) {
        guide_tell(camp->guide, NO_PIECE, TONE_DIM,
                   "None: a rating of %d against %d is not outmatched by more than 50 (M-CAMP-4).",
                   own, enemy);
        return;
    }
    guide_tell(camp->guide, NO_PIECE, TONE_GOOD,
               "A rating of %d against %d: +%d experience for all who fought and live (M-CAMP-4).",
               own, enemy, bonus);
    FOR_EACH_VETERAN (veteran, camp) {
        if (can_learn(veteran)) {
            gain(camp, veteran, bonus);
        }
    }
}

/* Before the new injuries, whose games are all still to come. */
static void count_down_missed_games(Camp *camp)
{
    FOR_EACH_VETERAN (veteran, camp) {
        veteran_miss_games(camp, veteran, -1);
    }
}

static void call_the_roll(Camp *camp)
{
    Guide *guide = camp->guide;
    bool anyone_absent = false;
    guide_stage(guide, "The next game");
    FOR_EACH_VETERAN (veteran, camp) {
        const Sheet *sheet = &veteran->sheet;
        if (sheet->injuries[INJURY_OLD_BATTLE_WOUND] > 0 && sheet->misses == 0) {
            const bool flares = guide_roll(guide) == 1;
            veteran_miss_games(camp, veteran, flares);
            guide_tell(guide, veteran->piece, flares ? TONE_BAD : TONE_DIM,
                       "The old wound of %s %s (M-CAMP-2).", sheet->group,
                       flares ? "opens again" : "gives no trouble");
        }
        if (sheet->misses > 0) {
            anyone_absent = true;
            guide_tell(guide, veteran->piece, TONE_BAD, "%s will miss %d game%s%s (M-CAMP-2).",
                       sheet->group, sheet->misses, text_plural(sheet->misses),
                       sheet->rank == RANK_LEADER ? ", and nobody leads meanwhile" : "");
        }
    }
    if (!anyone_absent) {
        guide_tell(guide, NO_PIECE, TONE_GOOD, "Everyone is fit to fight.");
    }
}

static void fill_stash(Camp *camp)
{
    const Relic *relic = hooks_of(camp->end.setup)->relic;
    guide_stage(camp->guide, "The stash");
    if (!relic || camp->end.game->result.winner != camp->side) {
        guide_tell(camp->guide, NO_PIECE, TONE_DIM, "This game adds nothing to it.");
        return;
    }
    const bool stowed = camp_jot(camp->force, "stash", COMPANY_MAX_STASH, relic->name);
    guide_relic(camp->guide, relic->name);
    guide_tell(camp->guide, NO_PIECE, TONE_GOOD, "A relic for the %s: %s (%s).",
               stowed ? "stash" : "record, as the stash is full", relic->name, relic->rule);
}

/* Once it has played, the founding gold is no longer shown, so what is left of it must be kept. */
static void bank_founding_gold(Camp *camp)
{
    const int unspent = roster_founding_gold_left(camp->end.setup, camp->side);
    if (unspent > 0 && !json_member(camp->force, "gold")) {
        json_put(camp->force, "gold", cJSON_CreateNumber(unspent));
        guide_tell(camp->guide, NO_PIECE, TONE_GOOD,
                   "The %d gold crown%s left from its founding %s to the treasury (M-WB-1).",
                   unspent, text_plural(unspent), unspent == 1 ? "goes" : "go");
    }
}

static void sum_up(Camp *camp)
{
    int rating = 0;
    FOR_EACH_VETERAN (veteran, camp) {
        rating += veteran->size * sheet_rating(&veteran->sheet);
    }
    guide_stage(camp->guide, "Income and trading");
    bank_founding_gold(camp);
    guide_tell(camp->guide, NO_PIECE, TONE_PLAIN,
               "These are left to you (M-CAMP-1). Explore, sell and buy at the table, and then "
               "enter the gold, gear and recruits in the force editor.");
    guide_tell(camp->guide, NO_PIECE, TONE_ACTION,
               "The warband's rating was %d, and is now %d (M-WB-2).",
               codex_rating(camp->end.setup, camp->side), rating);
}

void campaign_aftermath(Guide *guide, State end, Side side, cJSON *force)
{
    Camp *camp = camp_new(guide, end, side, force);
    const WarriorType *leader = NULL;
    FOR_EACH_VETERAN (veteran, camp) {
        leader = veteran->sheet.rank == RANK_LEADER ? veteran->sheet.kind : leader;
    }
    count_down_missed_games(camp);
    if (casualties_roll(camp)) {
        award_experience(camp);
        award_underdog(camp);
        succession_settle(camp, leader);
    }
    if (!guide->waits && training_roll(camp)) {
        call_the_roll(camp);
        fill_stash(camp);
        sum_up(camp);
    }
    free(camp);
}
