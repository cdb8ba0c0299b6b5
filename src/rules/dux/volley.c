#include "rules/dux/volley.h"

#include "base/text.h"
#include "rules/dux/noble.h"
#include "rules/dux/recoil.h"

/* Of hits that are dealt one by one. */
static int share_of(int hits, int place, int count)
{
    return (hits + count - 1 - place) / count;
}

static bool is_hit(const Volley *volley, int face)
{
    return face >= volley->hits_on;
}

/* Follows each toll with one more die: an effect by `chart`, or with NULL its face in shock. */
static void add_die(Tolls *tolls, const BlowChart *chart)
{
    const Tolls before = *tolls;
    *tolls = (Tolls){0};
    for (int kills = 0; kills < COUNT_OF(before.chances); kills++) {
        for (int shock = 0; shock < COUNT_OF(before.chances[0]); shock++) {
            for (int face = 1; face <= DIE_FACES && before.chances[kills][shock] > 0; face++) {
                Toll toll = {kills, shock + (chart ? 0 : face)};
                if (chart) {
                    casualty_add_blow(&toll, chart, face);
                }
                tolls->chances[toll.kills][toll.shock] += before.chances[kills][shock] / DIE_FACES;
            }
        }
    }
}

static void count_hits(const Volley *volley, double chances[VOLLEY_MAX_DICE + 1])
{
    double one = 0;
    for (int face = 1; face <= DIE_FACES; face++) {
        one += is_hit(volley, face) / (double)DIE_FACES;
    }
    chances[0] = 1;
    for (int die = 1; die <= volley->dice; die++) {
        for (int hits = die; hits >= 0; hits--) {
            chances[hits] = chances[hits] * (1 - one) + (hits ? chances[hits - 1] * one : 0);
        }
    }
}

void volley_tolls(State state, const Volley *volley, Tolls *tolls)
{
    const Grade grade = entry_of(state, volley->targets.members[0])->type->grade;
    double hit_chances[VOLLEY_MAX_DICE + 1] = {0};
    double taken[VOLLEY_MAX_DICE + 1] = {0};
    count_hits(volley, hit_chances);
    for (int hits = 0; hits <= volley->dice; hits++) {
        taken[share_of(hits, 0, volley->targets.count)] += hit_chances[hits];
    }
    /* Horner's rule: the chance of n hits goes in with n effect dice still to come. */
    *tolls = (Tolls){0};
    for (int hits = volley->dice; hits >= 0; hits--) {
        add_die(tolls, volley->chart ? volley->chart : &charts_of(state)->blows[grade]);
        tolls->chances[0][0] += taken[hits];
    }
    for (int i = 0; i < volley->shock_dice; i++) {
        add_die(tolls, NULL);
    }
}

static Path line_of(State state, const Volley *volley)
{
    Path path = path_from(volley->from);
    path_add(&path, state_at(state, volley->targets.members[0]));
    return path;
}

void volley_preview(State state, const Volley *volley, Preview *preview)
{
    enum { UNHARMED, STANDS, WITHDRAWS, BREAKS };
    static const Chance OUTCOMES[] = {{"unharmed", 0, TONE_DIM},
                                      {"hurt", 0, TONE_PLAIN},
                                      {"driven back", 0, TONE_ACTION},
                                      {"broken", 0, TONE_BAD}};
    static const int BY_METTLE[] = {STANDS, WITHDRAWS, BREAKS, BREAKS};
    const PieceId target = volley->targets.members[0];
    Tolls tolls;
    volley_tolls(state, volley, &tolls);
    for (; preview->chance_count < COUNT_OF(OUTCOMES); preview->chance_count++) {
        preview->chances[preview->chance_count] = OUTCOMES[preview->chance_count];
    }
    double kills_expected = 0, shock_expected = 0;
    for (int kills = 0; kills < COUNT_OF(tolls.chances); kills++) {
        for (int shock = 0; shock < COUNT_OF(tolls.chances[0]); shock++) {
            const double chance = tolls.chances[kills][shock];
            const Mettle mettle =
                casualty_mettle(charts_of(state), group_figures(state, target) - kills,
                                company_of(state, target)->shock + shock);
            preview
                ->chances[kills || shock || mettle >= METTLE_BROKEN ? BY_METTLE[mettle] : UNHARMED]
                .chance += chance;
            kills_expected += chance * kills;
            shock_expected += chance * shock;
        }
    }
    const Path line = line_of(state, volley);
    marks_path(&preview->marks, ROLE_ATTACK, &line, 0);
    preview->confirm = true;
    TEXT_FORMAT(preview->detail,
                "%d %s, hitting on %d+. On average it takes %.1f kills and %.1f shock.",
                volley->dice, volley->dice == 1 ? "die" : "dice", volley->hits_on, kills_expected,
                shock_expected);
}

static int roll_hits(Play *play, const Volley *volley, Event *event)
{
    int dice[VOLLEY_MAX_DICE];
    int hits = 0;
    play_roll(play, dice, volley->dice);
    for (int i = 0; i < volley->dice; i++) {
        hits += is_hit(volley, dice[i]);
    }
    const Path line = line_of(play_state(play), volley);
    event->target = volley->targets.members[0];
    TEXT_APPEND(event->text, ": %d hit%s", hits, text_plural(hits));
    event_dice(event, dice, volley->dice);
    event_detail(event, "needed %d+", volley->hits_on);
    event_number(event, "hits", hits);
    event_motion(event, MOTION_SHOT, &line);
    return hits;
}

static void roll_shock(Play *play, const Volley *volley, PieceId group)
{
    int dice[VOLLEY_MAX_SHOCK_DICE];
    int shock = 0;
    play_roll(play, dice, volley->shock_dice);
    for (int i = 0; i < volley->shock_dice; i++) {
        shock += dice[i];
    }
    group_add_shock(play, group, shock);
    Event *event = play_piece_event(play, "shock_roll", group, volley->rule,
                                    "%s takes %d shock from the blast",
                                    state_name(play_state(play), group), shock);
    event_dice(event, dice, volley->shock_dice);
    event_number(event, "shock", shock);
    event_flash(event, state_at(play_state(play), group));
}

void volley_fire(Play *play, const Volley *volley, Event *event)
{
    const State state = play_state(play);
    const Band *targets = &volley->targets;
    const ptrdiff_t event_place = event - play->log->events;
    const int hits = roll_hits(play, volley, event);
    Company before[MOST_IN_FORMATION];
    int kills = 0;
    for (int i = 0; i < targets->count; i++) {
        before[i] = *company_of(state, targets->members[i]);
        kills += casualty_take_hits(play, targets->members[i], share_of(hits, i, targets->count),
                                    volley->chart, volley->rule, NULL)
                     .kills;
    }
    event_number(&play->log->events[event_place], "kills", kills);
    for (int i = 0; i < targets->count && volley->shock_dice; i++) {
        roll_shock(play, volley, targets->members[i]);
    }
    PieceSet hurt = {0};
    for (int i = 0; i < targets->count; i++) {
        const Company *after = company_of(state, targets->members[i]);
        noble_run_risk(play, targets->members[i], after->lost - before[i].lost);
        if (after->lost > before[i].lost || after->shock > before[i].shock) {
            piece_set_add(&hurt, targets->members[i]);
        }
    }
    FOR_EACH_MEMBER (id, targets) {
        casualty_review(play, id);
    }
    FOR_EACH_PIECE (id, &hurt) {
        recoil_if_shaken(play, id, vec_of(volley->from), 0);
    }
    casualty_settle(play);
}
