#include "rules/dux/casualty.h"

#include "base/text.h"
#include "rules/dux/hooks.h"
#include "rules/dux/noble.h"

Mettle casualty_mettle(const Charts *charts, int figures, int shock)
{
    if (figures <= 0) {
        return METTLE_WIPED_OUT;
    }
    if (shock >= charts->breaking_shock_per_figure * figures) {
        return METTLE_BROKEN;
    }
    return shock > figures ? METTLE_EXCESS : METTLE_STEADY;
}

void casualty_add_blow(Toll *toll, const BlowChart *chart, int face)
{
    toll->kills += chart->of_face[face - 1] == BLOW_KILL;
    toll->shock += chart->of_face[face - 1] == BLOW_SHOCK;
}

static void describe_chart(const BlowChart *chart, Event *event)
{
    static const char *const NAMES[BLOW_COUNT] = {"nothing", "shock", "kill"};
    for (int first = 0, end = 0; first < DIE_FACES; first = end) {
        while (end < DIE_FACES && chart->of_face[end] == chart->of_face[first]) {
            end++;
        }
        TEXT_LIST(event->detail, "%d", first + 1);
        if (end > first + 1) {
            TEXT_APPEND(event->detail, "-%d", end);
        }
        TEXT_APPEND(event->detail, " %s", NAMES[chart->of_face[first]]);
    }
}

Toll casualty_take_hits(Play *play, PieceId group, int hits, const BlowChart *chart,
                        const char *rule, int *spared)
{
    const State state = play_state(play);
    Toll toll = {0};
    if (hits == 0) {
        return toll;
    }
    chart = chart ? chart : &charts_of(state)->blows[entry_of(state, group)->type->grade];
    Event *event =
        play_piece_event(play, "casualties", group, rule, "%s", state_name(state, group));
    for (int i = 0; i < hits; i++) {
        const int face = play_roll_one(play);
        casualty_add_blow(&toll, chart, face);
        if (event->die_count < EVENT_MAX_DICE) {
            event->dice[event->die_count++] = face;
        }
    }
    describe_chart(chart, event);
    const int ignored = spared ? int_min(*spared, toll.kills) : 0;
    if (ignored) {
        *spared -= ignored;
        TEXT_APPEND(event->detail, "; close ranks stop %d (D-FRM-4)", ignored);
    }
    const int killed = int_min(toll.kills - ignored, group_figures(state, group));
    company_to_change(play, group)->lost += killed;
    group_add_shock(play, group, toll.shock);
    if (killed) {
        TEXT_APPEND(event->text, " loses %d %s%s", killed, killed == 1 ? "man" : "men",
                    toll.shock ? ", and" : "");
    }
    if (toll.shock) {
        TEXT_APPEND(event->text, " takes %d shock", toll.shock);
    } else if (!killed) {
        TEXT_APPEND(event->text, " is unharmed");
    }
    event_number(event, "kills", killed);
    event_number(event, "shock", toll.shock);
    event_flash(event, state_at(state, group));
    return toll;
}

/* D-MOR-2: a group is lost once only. */
static void count_as_lost(Play *play, PieceId id)
{
    Company *group = company_to_change(play, id);
    if (!group->broken) {
        group->setbacks[entry_of(play_state(play), id)->type->loss] = true;
    }
    band_leave(play, id);
    group_disengage(play, id);
    noble_stay_behind(play, id);
    group->broken = true;
}

void casualty_remove(Play *play, PieceId group)
{
    count_as_lost(play, group);
    play_remove(play, group, PRESENCE_GONE);
}

void casualty_break(Play *play, PieceId group, const char *rule)
{
    const State state = play_state(play);
    Event *event =
        play_piece_event(play, "broke", group, rule, "%s breaks", state_name(state, group));
    event_detail(event, "%d shock on %d figure%s", company_of(state, group)->shock,
                 group_figures(state, group), text_plural(group_figures(state, group)));
    event_flash(event, state_at(state, group));
    count_as_lost(play, group);
    if (dux_hooks(state)->broke) {
        dux_hooks(state)->broke(play, group);
    }
}

void casualty_review(Play *play, PieceId group)
{
    const State state = play_state(play);
    const Mettle mettle = casualty_mettle(charts_of(state), group_figures(state, group),
                                          company_of(state, group)->shock);
    if (mettle == METTLE_WIPED_OUT && state_on_table(state, group)) {
        event_flash(play_piece_event(play, "wiped_out", group, "D-HIT-1", "%s is wiped out",
                                     state_name(state, group)),
                    state_at(state, group));
        casualty_remove(play, group);
    } else if (mettle == METTLE_BROKEN && group_fit(state, group)) {
        casualty_break(play, group, "D-SHK-3");
    }
}

void casualty_after_move(Play *play, PieceId group, Point from)
{
    company_to_change(play, group)->turn.moved = true;
    casualty_after_placing(play, group, from);
}

void casualty_after_placing(Play *play, PieceId group, Point from)
{
    const State state = play_state(play);
    if (dux_hooks(state)->moved) {
        dux_hooks(state)->moved(play, group, from);
    }
    noble_flush_out(play, group);
}

static void roll_morale(Play *play, PieceId id, Setback setback)
{
    static const char *const CAUSES[SETBACK_COUNT] = {[SETBACK_CHAMPION_KILLED] =
                                                          "has lost his champion",
                                                      [SETBACK_NOBLE_WOUNDED] = "is wounded",
                                                      [SETBACK_NOBLE_KILLED] = "is dead",
                                                      [SETBACK_LORD_WOUNDED] = "is wounded",
                                                      [SETBACK_LORD_KILLED] = "is dead"};
    const State state = play_state(play);
    const Side side = state_side(state, id);
    const int die = play_roll_one(play);
    const int cost = charts_of(state)->morale[setback][die - 1];
    company_to_change(play, id)->setbacks[setback] = false;
    const int taken = int_min(cost, fray_morale(state, side));
    company_to_change(play, id)->morale_cost += taken;
    fray_to_change(play)->morale_lost[side] += taken;
    Event *event = play_event(play, "morale_roll", side, "D-MOR-2", "Force Morale %s %d",
                              cost ? "falls to" : "holds at", fray_morale(state, side));
    event_dice(event, &die, 1);
    event_detail(event, "%s %s", state_name(state, id),
                 CAUSES[setback] ? CAUSES[setback] : "is lost");
    event_number(event, "cost", cost);
    event_number(event, "morale", fray_morale(state, side));
}

void casualty_settle(Play *play)
{
    const State state = play_state(play);
    PieceSet everyone = {0};
    for (PieceId id = 1; id <= int_min(state.setup->piece_count, HOST_MAX_PIECES); id++) {
        piece_set_add(&everyone, id);
    }
    IN_ROLLING_ORDER (id, state, &everyone) {
        for (Setback setback = 0; setback < SETBACK_COUNT; setback++) {
            if (company_of(state, id)->setbacks[setback]) {
                roll_morale(play, id, setback);
            }
        }
    }
    if (!state.game->result.over) {
        dux_hooks(state)->settled(play);
    }
}
