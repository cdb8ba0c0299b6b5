#include "rules/warmaster/victory.h"

#include "base/text.h"
#include "rules/warmaster/hooks.h"

enum { POINTS_ROUNDING = 5, FULL_UNIT = 3 };

static bool is_lost(State state, PieceId id)
{
    return is_character(state, id) ? state.game->pieces[id].presence == PRESENCE_GONE
                                   : unit_of(state, id) == id && !unit_stands_left(state, id);
}

static bool is_remnant(State state, PieceId id)
{
    return unit_of(state, id) == id && enlisted_of(state, id)->stand_count >= FULL_UNIT &&
           unit_stands_left(state, id) == 1;
}

/* What a unit or character has given the enemy. */
static int points_given_up(State state, PieceId id)
{
    const int points = enlisted_of(state, id)->points;
    if (is_remnant(state, id)) {
        return (points + 2 * POINTS_ROUNDING - 1) / (2 * POINTS_ROUNDING) * POINTS_ROUNDING;
    }
    return is_lost(state, id) ? points : 0;
}

int victory_half_losses(State state, Side side)
{
    int halves = 0;
    for (PieceId id = army_of(state, side)->first; id <= army_of(state, side)->last; id++) {
        halves += 2 * (!is_character(state, id) && is_lost(state, id)) +
                  (war_hooks(state)->remnants_count && is_remnant(state, id));
    }
    return halves;
}

int victory_break_point(State state, Side side)
{
    return army_break_point(army_of(state, side));
}

int victory_points(State state, Side side)
{
    const Army *enemy = army_of(state, side_other(side));
    int points = 0;
    for (PieceId id = enemy->first; id <= enemy->last; id++) {
        points += points_given_up(state, id);
    }
    return points;
}

static Side leader_of(State state)
{
    const int lead = victory_points(state, SIDE_FIRST) - victory_points(state, SIDE_SECOND);
    return lead > 0 ? SIDE_FIRST : lead < 0 ? SIDE_SECOND : SIDE_NONE;
}

static void finish(Play *play, Side winner, const char *reason, const char *rule, const char *cause)
{
    const State state = play_state(play);
    const SideInfo *sides = state.setup->sides;
    play_finish(play, winner, reason, rule, "%s Victory Points: %s %d, %s %d.", cause,
                sides[SIDE_FIRST].key, victory_points(state, SIDE_FIRST), sides[SIDE_SECOND].key,
                victory_points(state, SIDE_SECOND));
}

static bool is_leaderless(State state, Side side)
{
    return is_lost(state, army_of(state, side)->general);
}

static bool withdraws(State state, Side side)
{
    return is_leaderless(state, side) ||
           victory_half_losses(state, side) >= 2 * victory_break_point(state, side);
}

bool victory_test(Play *play)
{
    const State state = play_state(play);
    const char *rule = war_hooks(state)->ending_rule;
    if (withdraws(state, SIDE_FIRST) && withdraws(state, SIDE_SECOND)) {
        finish(play, SIDE_NONE, "both_withdraw", "W-END-3", "Both armies withdraw.");
    }
    FOR_EACH_SIDE (side) {
        if (withdraws(state, side)) {
            const bool slain = is_leaderless(state, side);
            char cause[LINE_SIZE];
            TEXT_FORMAT(cause, "%s withdraws, having lost %s.", state.setup->sides[side].force,
                        slain ? "its General" : "half its units");
            finish(play, leader_of(state) == side ? SIDE_NONE : leader_of(state),
                   slain ? "general_slain" : "break_point", rule, cause);
        }
    }
    return state.game->result.over;
}

void victory_at_turn_limit(Play *play)
{
    finish(play, leader_of(play_state(play)), "turn_limit", "W-END-1", "The last turn is over.");
}

void victory_describe(State state, Scene *scene)
{
    TEXT_COPY(scene->score.title, "Break points");
    TEXT_COPY(scene->score.rule, war_hooks(state)->ending_rule);
    FOR_EACH_SIDE (side) {
        const int halves = victory_half_losses(state, side);
        Gauge *gauge = &scene->gauges[side];
        gauge->value = halves / 2;
        gauge->limit = victory_break_point(state, side);
        TEXT_FORMAT(gauge->label, "Lost %d%s of %d", gauge->value, halves % 2 ? "½" : "",
                    gauge->limit);
        TEXT_FORMAT(gauge->note, "%d VP", victory_points(state, side));
    }
}

void victory_report(const View *view, Report *report)
{
    const State state = view_state(view);
    TEXT_COPY(report->title, "Losses");
    TEXT_COPY(report->rule, "W-VP-1");
    TEXT_COPY(report->note, "The numbers are the Victory Points that each loss gave the enemy.");
    for (PieceId id = 1; id <= state.setup->piece_count && report->award_count < REPORT_MAX_AWARDS;
         id++) {
        if (points_given_up(state, id)) {
            Award *award = &report->awards[report->award_count++];
            *award = (Award){.piece = id, .total = -points_given_up(state, id)};
            TEXT_COPY(award->name, state_name(state, id));
            TEXT_COPY(award->items, is_character(state, id) ? "slain"
                                    : is_remnant(state, id) ? "one stand left"
                                                            : "destroyed");
        }
    }
}
