#include "rules/warmaster/fighting.h"

#include <stdlib.h>

#include "base/text.h"
#include "rules/warmaster/blows.h"
#include "rules/warmaster/following.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/recoil.h"
#include "rules/warmaster/shove.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/touch.h"
#include "rules/warmaster/victory.h"
#include "rules/warmaster/wake.h"

typedef enum { ROUND_CASUALTIES, ROUND_RETREATS, ROUND_FOLLOW_UPS } RoundStage;

typedef struct {
    RoundStage stage;
    PieceSet units;
    PieceSet to_retreat;
    Side winner;
    int retreat; /* in centimetres */
} Round;

static const char *const STAGE_NAMES[] = {"casualties", "retreats", "follow-ups"};
static const Field ROUND_ROWS[] = {
    {ONE(Round, stage), AS_NAME(STAGE_NAMES)},     {ONE(Round, units), AS(FIELD_PIECE_SET)},
    {ONE(Round, to_retreat), AS(FIELD_PIECE_SET)}, {ONE(Round, winner), AS(FIELD_SIDE)},
    {ONE(Round, retreat), AS_INT(0, MOST_TALLY)},
};

HeadStart fighting_head_start(State state, const PieceSet *engagement, Side side)
{
    HeadStart start = {0};
    FOR_EACH_PIECE (unit, engagement) {
        if (state_side(state, unit) != side) {
            start.shots += status_of(state, unit)->fresh_hits;
            continue;
        }
        FOR_EACH_STAND (id, state, unit) {
            start.support += touch_supported_at(state, id, state_pose(state, id)) != NO_PIECE;
        }
    }
    return start;
}

Side fighting_winner(const int scores[SIDE_SLOTS], const bool wiped_out[SIDE_SLOTS])
{
    if (wiped_out[SIDE_FIRST] != wiped_out[SIDE_SECOND]) {
        return wiped_out[SIDE_FIRST] ? SIDE_SECOND : SIDE_FIRST;
    }
    if (wiped_out[SIDE_FIRST] || scores[SIDE_FIRST] == scores[SIDE_SECOND]) {
        return SIDE_NONE;
    }
    return scores[SIDE_FIRST] > scores[SIDE_SECOND] ? SIDE_FIRST : SIDE_SECOND;
}

/* Those that are on the table. */
static PieceSet units_of(State state, const PieceSet *units, Side side)
{
    PieceSet own = {0};
    FOR_EACH_UNIT (unit, state, side) {
        if (piece_set_has(units, unit)) {
            piece_set_add(&own, unit);
        }
    }
    return own;
}

static int strike(Play *play, const PieceSet *engagement, Side side, char account[LINE_SIZE])
{
    const State state = play_state(play);
    const HeadStart start = fighting_head_start(state, engagement, side);
    const PieceSet own = units_of(state, engagement, side);
    int hits = start.shots, wasted = 0;
    FOR_EACH_PIECE (unit, &own) {
        const Toll toll = blows_strike(play, unit);
        hits += toll.counted;
        wasted += toll.wasted;
    }
    text_format(account, LINE_SIZE, "%d hit%s", hits, text_plural(hits));
    if (wasted) {
        text_append(account, LINE_SIZE, " (%d more had nothing left to kill)", wasted);
    }
    if (start.support) {
        text_append(account, LINE_SIZE, " and %d support", start.support);
    }
    return hits + start.support;
}

static void report(Play *play, const Round *round, const int scores[SIDE_SLOTS],
                   char accounts[SIDE_SLOTS][LINE_SIZE], const bool wiped_out[SIDE_SLOTS])
{
    const State state = play_state(play);
    const Side side = round->winner ? round->winner : state.game->active;
    const PieceSet own = units_of(state, &round->units, side);
    const UnitId first = piece_set_next(&own, NO_PIECE);
    Event *event = play_piece_event(
        play, "combat_result", unit_lead(state, first), "W-COM-7", "%s %s, %d to %d",
        piece_set_count(&own) > 1 ? state.setup->sides[side].force : state_name(state, first),
        round->winner ? "wins the round" : "draws", scores[side], scores[side_other(side)]);
    event_detail(event, "%s against %s%s", accounts[side], accounts[side_other(side)],
                 round->winner && wiped_out[side_other(side)] ? "; the wiped-out side always loses"
                                                              : "");
    event_flash(event, point_nearest(unit_centre(state, first)));
    event_text(event, "winner", round->winner ? state.setup->sides[side].key : "draw");
    event_number(event, "score", scores[side]);
    event_number(event, "against", scores[side_other(side)]);
}

/* The side with the lower die. */
static Side roll_off(Play *play)
{
    int dice[2];
    play_roll_off(play, dice);
    const Side lower = dice[0] < dice[1] ? SIDE_FIRST : SIDE_SECOND;
    event_dice(play_event(play, "roll_off", lower, "W-COM-8", "%s gives way first",
                          play->setup->sides[lower].force),
               dice, 2);
    return lower;
}

void fighting_begin_round(Play *play, UnitId unit)
{
    const State state = play_state(play);
    const Side active = state.game->active;
    Round round = {.units = touch_engagement(state, unit)};
    War *war = war_to_change(play);
    wake_close(play);
    war->melee = round.units;
    war->fall_backs[SIDE_FIRST] = war->fall_backs[SIDE_SECOND] = 0;

    int scores[SIDE_SLOTS] = {0};
    bool wiped_out[SIDE_SLOTS] = {false, true, true};
    char accounts[SIDE_SLOTS][LINE_SIZE];
    scores[active] = strike(play, &round.units, active, accounts[active]);
    scores[side_other(active)] =
        strike(play, &round.units, side_other(active), accounts[side_other(active)]);
    FOR_EACH_PIECE (id, &round.units) {
        Status *status = status_to_change(play, id);
        wiped_out[state_side(state, id)] &= !unit_hits_left(state, id);
        status->turn.rounds = int_min(status->turn.rounds + 1, MOST_ROUNDS);
        status->turn.raging = status->bout.charged = status->bout.retreated = false;
        status->fresh_hits = status->bout.pursuit = 0;
        status->bout.fought = true;
    }
    round.winner = fighting_winner(scores, wiped_out);
    if (round.winner) {
        round.to_retreat = units_of(state, &round.units, side_other(round.winner));
        const int losers = piece_set_count(&round.to_retreat);
        round.retreat = int_min(
            (abs(scores[SIDE_FIRST] - scores[SIDE_SECOND]) + losers - 1) / losers, MOST_TALLY);
    }
    report(play, &round, scores, accounts, wiped_out);
    /* A fall back goes behind the line of contact, which the casualties are about to spoil. */
    recoil_note_ways(play, &round.units, &round.units);
    const Side first = round.winner ? side_other(round.winner) : roll_off(play);
    *(Round *)step_push(play, &WAR_ROUND_STEP, first) = round;
    loss_settle(play, first);
}

static void regenerate(Play *play, const PieceSet *units)
{
    const State state = play_state(play);
    FOR_EACH_PIECE (unit, units) {
        if (has_quirk(state, unit, QUIRK_REGENERATES) && status_of(state, unit)->hits) {
            status_to_change(play, unit)->hits--;
            play_piece_event(play, "regenerated", unit_lead(state, unit), "W-ARM-7",
                             "%s heals a hit", state_name(state, unit));
        }
    }
}

static void retreat(Play *play, UnitId unit, int distance)
{
    const State state = play_state(play);
    Status *status = status_to_change(play, unit);
    if (is_kind(state, unit, TROOP_ARTILLERY) || status->immobile) {
        loss_destroy(play, unit, status->immobile ? "W-ARM-6" : "W-ART-1", "It cannot retreat");
        return;
    }
    status->bout.retreated = status->bout.exposed = true;
    shove_push(play, unit, status->backward, centimetres(distance), SHOVE_RETREAT);
}

static void ask_follow_ups(Play *play, const Round *round, Side first)
{
    const State state = play_state(play);
    const PieceSet firsts = units_of(state, &round->units, first),
                   seconds = units_of(state, &round->units, side_other(first));
    war_to_change(play)->melee = (PieceSet){0};
    if (round->winner) {
        following_offer_win(play, &seconds, &firsts, round->retreat);
    } else {
        following_offer_draw(play, &seconds);
        following_offer_draw(play, &firsts);
    }
}

static void finish(Play *play, const Round *round)
{
    recoil_confuse_crowded(play);
    FOR_EACH_PIECE (unit, &round->units) {
        Status *status = status_to_change(play, unit);
        /* One that has advanced has begun another combat, and has no rounds. */
        status->bout.pounced &= status->turn.rounds == 0;
        if (!status->engaged) {
            status->turn.rounds = 0;
            status->bout.retreated = false;
        } else if (!round->winner) {
            status->turn.rounds = MOST_ROUNDS;
        }
    }
    wake_close(play);
}

static StepStatus run(Play *play, Step *step)
{
    Round *round = (Round *)step->locals;
    if (round->stage == ROUND_FOLLOW_UPS) {
        finish(play, round);
        return STEP_DONE;
    }
    if (round->stage == ROUND_CASUALTIES) {
        regenerate(play, &round->units);
        recoil_note_ways(play, &round->to_retreat, &round->units);
        round->stage = ROUND_RETREATS;
    }
    const UnitId next = recoil_rearmost(play_state(play), &round->to_retreat);
    if (next) {
        piece_set_remove(&round->to_retreat, next);
        retreat(play, next, round->retreat);
    } else if (!victory_test(play)) {
        round->stage = ROUND_FOLLOW_UPS;
        ask_follow_ups(play, round, step->side);
    }
    return STEP_GOES_ON;
}

static bool verify(State state, const Step *step)
{
    const Round *round = (const Round *)step->locals;
    return are_units(state, &round->units) && are_units(state, &round->to_retreat);
}

const StepDef WAR_ROUND_STEP = {
    .name = "round", .locals = FIELDS_OF(ROUND_ROWS), .run = run, .verify = verify};
