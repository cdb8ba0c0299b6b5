/* The rounds of a melee, in the order of D-MEL-8. */
#include "rules/dux/clash.h"

#include "base/text.h"
#include "rules/dux/follow_up.h"
#include "rules/dux/noble.h"
#include "rules/dux/recoil.h"

/* The arrays are by PieceId. */
typedef struct {
    PieceSet members;
    int hits[HOST_MAX_PIECES + 1]; /* taken */
    int lost[HOST_MAX_PIECES + 1];
    Vec foes[HOST_MAX_PIECES + 1]; /* their mean centre, before any of them went */
} Round;

/* What each side did, over all the rounds. The arrays are by Side. */
typedef struct {
    int dice[SIDE_SLOTS], hits[SIDE_SLOTS], kills[SIDE_SLOTS];
} Tally;

static void roll_hits(Play *play, PieceId id, Round *round, Tally *tally)
{
    const State state = play_state(play);
    const Blows blows = clash_blows(state, id);
    const PieceSet *foes = &company_of(state, id)->foes;
    Event *event =
        play_piece_event(play, "melee_roll", id, "D-MEL-2", "%s strikes", state_name(state, id));
    PieceId foe = NO_PIECE;
    int hits = 0;
    for (int i = 0; i < blows.dice; i++) {
        const int face = play_roll_one(play);
        if (event->die_count < EVENT_MAX_DICE) {
            event->dice[event->die_count++] = face;
        }
        if (face >= blows.hits_on) {
            foe = piece_set_next(foes, foe) ? piece_set_next(foes, foe)
                                            : piece_set_next(foes, NO_PIECE);
            round->hits[foe]++;
            hits++;
        }
    }
    tally->dice[state_side(state, id)] += blows.dice;
    tally->hits[state_side(state, id)] += hits;
    event->target = piece_set_next(foes, NO_PIECE);
    TEXT_APPEND(event->text, ": %d hit%s", hits, text_plural(hits));
    event_detail(event, "needed %d+: %s", blows.hits_on, blows.reasons);
    event_number(event, "needs", blows.hits_on);
    event_number(event, "hits", hits);
    event_flash(event, state_at(state, event->target));
}

/* The active side's hits are rolled for first. */
static void roll_effects(Play *play, Round *round)
{
    const State state = play_state(play);
    int spared[HOST_MAX_PIECES + 1] = {0}; /* by formation */
    FOR_EACH_PIECE (id, &round->members) {
        if (company_of(state, id)->closed) {
            spared[company_of(state, id)->formation] = charts_of(state)->wall_ignores_kills;
        }
    }
    const Side victims[] = {side_other(state.game->active), state.game->active};
    for (int i = 0; i < COUNT_OF(victims); i++) {
        FOR_EACH_PIECE (id, &round->members) {
            if (state_side(state, id) == victims[i]) {
                const int before = group_figures(state, id);
                casualty_take_hits(play, id, round->hits[id], NULL, "D-HIT-1",
                                   &spared[company_of(state, id)->formation]);
                round->lost[id] = before - group_figures(state, id);
            }
        }
    }
}

/* D-MEL-9. A zeroed Defeat is none. */
static Defeat find_result(Play *play, const Round *round, Side *loser)
{
    const State state = play_state(play);
    const Charts *charts = charts_of(state);
    int lost[SIDE_SLOTS] = {0}, left[SIDE_SLOTS] = {0};
    FOR_EACH_PIECE (id, &round->members) {
        lost[state_side(state, id)] += round->lost[id];
        left[state_side(state, id)] += group_figures(state, id);
    }
    *loser = lost[SIDE_FIRST] > lost[SIDE_SECOND] ? SIDE_FIRST : SIDE_SECOND;
    const int margin = lost[*loser] - lost[side_other(*loser)];
    Defeat defeat = {0};
    if (!left[SIDE_FIRST] || !left[SIDE_SECOND]) {
        return defeat;
    }
    for (int i = 0; i < charts->defeat_count && charts->defeats[i].margin <= margin; i++) {
        defeat = charts->defeats[i];
    }
    const Side winner = defeat.margin ? side_other(*loser) : SIDE_NONE;
    Event *event = winner
                       ? play_event(play, "melee_result", winner, "D-MEL-9", "The round goes to %s",
                                    state.setup->sides[winner].force)
                       : play_event(play, "melee_result", winner, "D-MEL-9", "The round is drawn");
    event_detail(event, "%d killed against %d", lost[*loser], lost[side_other(*loser)]);
    event_number(event, "margin", margin);
    return defeat;
}

static void apply_result(Play *play, const Round *round)
{
    const State state = play_state(play);
    Side loser = SIDE_NONE;
    const Defeat defeat = find_result(play, round, &loser);
    IN_ROLLING_ORDER (id, state, &round->members) {
        const bool beaten = state_side(state, id) == loser && group_figures(state, id) > 0;
        group_add_shock(play, id, beaten ? defeat.shock : 0);
        if (beaten && defeat.routed) {
            casualty_break(play, id, "D-MEL-9");
        }
        casualty_review(play, id);
    }
    IN_ROLLING_ORDER (id, state, &round->members) {
        const bool beaten = state_side(state, id) == loser;
        if (beaten && defeat.routed && state_on_table(state, id)) {
            recoil_flee(play, id);
        } else {
            recoil_if_shaken(play, id, round->foes[id], beaten ? inches(defeat.pushed_back) : 0);
        }
    }
}

static void fight_round(Play *play, PieceId group, Tally *tally)
{
    const State state = play_state(play);
    Round round = {.members = clash_members(state, group)};
    IN_ROLLING_ORDER (id, state, &round.members) {
        round.foes[id] = recoil_foes_centre(state, id);
        roll_hits(play, id, &round, tally);
        company_to_change(play, id)->flanked = false;
        company_to_change(play, id)->turn.fought = true;
    }
    roll_effects(play, &round);
    IN_ROLLING_ORDER (id, state, &round.members) {
        tally->kills[side_other(state_side(state, id))] += round.lost[id];
        noble_run_risk(play, id, round.lost[id]);
    }
    apply_result(play, &round);
    casualty_settle(play);
}

/* What began as one melee may have come apart into several. */
static void fight_remnants(Play *play, PieceSet waiting, Tally *tally)
{
    const State state = play_state(play);
    FOR_EACH_PIECE (id, &waiting) {
        if (group_locked(state, id) && !state.game->result.over) {
            const PieceSet members = clash_members(state, id);
            FOR_EACH_PIECE (member, &members) {
                piece_set_remove(&waiting, member);
            }
            fight_round(play, id, tally);
        }
    }
}

/* A melee's rolls are more than the log can show at once, so the newest entry sums them up. */
static void sum_up(Play *play, const Tally *tally, PieceId group, Point at)
{
    const State state = play_state(play);
    const Side own = state_side(state, group);
    const Side sides[] = {own, side_other(own)};
    Event *event = play_piece_event(
        play, "melee_summary", group, "D-MEL-8", "Melee: %s kills %d and loses %d",
        state.setup->sides[own].force, tally->kills[own], tally->kills[side_other(own)]);
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const int hits = tally->hits[sides[i]], dice = tally->dice[sides[i]];
        TEXT_APPEND(event->detail, "%s%d hit%s from %d %s", i ? ", against " : "", hits,
                    text_plural(hits), dice, dice == 1 ? "die" : "dice");
    }
    event_number(event, "kills", tally->kills[own]);
    event_number(event, "lost", tally->kills[side_other(own)]);
    event_flash(event, at);
}

void clash_fight(Play *play, const Band *band)
{
    const State state = play_state(play);
    const PieceSet members = clash_members_of_band(state, band);
    if (piece_set_count(&members) == 0) {
        return;
    }
    const Point at = band_pose(state, band).at;
    Tally tally = {0};
    Point stood[HOST_MAX_PIECES + 1] = {0};
    FOR_EACH_PIECE (id, &members) {
        stood[id] = state_at(state, id);
    }
    for (int round = 0; round < charts_of(state)->rounds; round++) {
        fight_remnants(play, members, &tally);
    }
    if (!state.game->result.over) {
        sum_up(play, &tally, band->members[0], at);
    }
    PieceSet victors = {0};
    FOR_EACH_PIECE (id, &members) {
        if (group_fit(state, id) && point_equal(stood[id], state_at(state, id)) &&
            !group_has_excess(state, id)) {
            piece_set_add(&victors, id);
        }
    }
    follow_up_offer(play, &victors);
}
