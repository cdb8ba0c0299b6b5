#include "scenarios/plain/pitched.h"

#include "base/text.h"

/* Each begins with the value that names no side, so that a Side is its own value. */
typedef enum { BY_LOSSES, BY_OBJECTIVES = SIDE_SLOTS, BY_DRAW } Judgement;
static const char *const JUDGEMENTS[] = {"losses", "attacker", "defender", "objectives", "draw"};
static const char *const COLOUR_JUDGEMENTS[] = {"losses", "red", "blue", "objectives", "draw"};
static const char *const STARTERS[] = {"roll", "attacker", "defender"};
static const char *const COLOUR_STARTERS[] = {"roll", "red", "blue"};

#define OPTIONS_WITH(judgements, starters)                                                    \
    {"turn_limit", "Turn limit", "The game ends after this many turns each.", .high = 100,    \
     .zero_is_off = true},                                                                    \
        {"at_limit", "At the limit", "What decides it then, or who wins.", .high = BY_DRAW,   \
         .words = (judgements)},                                                              \
        {"first_turn", "First turn", "A side, or the winner of a roll.", .high = SIDE_SECOND, \
         .words = (starters)},

const OptionDef PITCHED_OPTIONS[] = {OPTIONS_WITH(JUDGEMENTS, STARTERS)};
const OptionDef PITCHED_COLOUR_OPTIONS[] = {OPTIONS_WITH(COLOUR_JUDGEMENTS, COLOUR_STARTERS)};

/* Of its first zone, or else of the first piece that it has placed. */
static Point position_of(const Setup *setup, Side side)
{
    const Note *zone = plan_next_zone(&setup->plan, side, NULL);
    for (PieceId id = 1; !zone && id <= setup->piece_count; id++) {
        if (setup->pieces[id].side == side && setup_fixes(setup, id)) {
            return setup->plan.placements[id].pose.at;
        }
    }
    return zone ? note_anchor(zone) : table_centre(&setup->table);
}

Edge pitched_home(const Setup *setup, Side side)
{
    const Point away = point_sub(position_of(setup, SIDE_FIRST), position_of(setup, SIDE_SECOND));
    const Edge first = away.x * (double)away.x > away.y * (double)away.y
                           ? (away.x > 0 ? EDGE_EAST : EDGE_WEST)
                           : (away.y > 0 ? EDGE_SOUTH : EDGE_NORTH);
    return side == SIDE_FIRST ? first : (Edge)((first + 2) % EDGE_COUNT);
}

Pose pitched_front(const Setup *setup, Side side)
{
    const Edge faced = pitched_home(setup, side_other(side));
    const Note *zone = plan_next_zone(&setup->plan, side, NULL);
    const Point beyond = table_edge_point(&setup->table, faced, position_of(setup, side), 0);
    return (Pose){zone ? box_clamp(zone->shape.bounds, beyond) : beyond, 0,
                  (Angle)faced * ANGLE_FULL_TURN / 4};
}

Side pitched_muster(Play *play, DrawUp muster)
{
    Side cramped = SIDE_NONE;
    for (int pass = 0; pass < 2; pass++) {
        FOR_EACH_SIDE (side) {
            cramped = cramped || muster(play, side, pass == 0) ? cramped : side;
        }
    }
    return cramped;
}

static void survey_placements(State state, Terms *terms)
{
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const Pose planned = state.setup->plan.placements[id].pose;
        if (setup_fixes(state.setup, id) && state_on_table(state, id) &&
            (point_distance(planned.at, state_at(state, id)) > LENGTH_MM ||
             planned.level != state_level(state, id))) {
            terms_add(terms, TERM_STRAINED,
                      "%s cannot start just there, and takes the nearest spot that will do (PL-2).",
                      state_name(state, id))
                ->piece = id;
            return;
        }
    }
}

void pitched_survey(const Setup *setup, DrawUp muster, Terms *terms)
{
    Game game = {0};
    const Side cramped = pitched_muster(&(Play){.setup = setup, .game = &game}, muster);
    if (cramped) {
        terms_add(
            terms, TERM_BROKEN,
            setup_has_zones(setup, cramped)
                ? "The %s side's zone has too little room for its force (PL-1). Enlarge it, or "
                  "clear some terrain."
                : "The %s side needs a zone to deploy in, or all its pieces placed (PL-1).",
            setup->sides[cramped].key);
        return;
    }
    terms_add(terms, TERM_MET, "Both forces have room to deploy (PL-1).");
    survey_placements((State){setup, &game}, terms);
    if (setup_option(setup, "at_limit") == BY_OBJECTIVES &&
        !plan_next_zone(&setup->plan, SIDE_NONE, NULL)) {
        terms_add(terms, TERM_STRAINED,
                  "Objectives decide this game, but no zone is one, so time will draw it (PL-5).");
    }
}

void pitched_needs(const Setup *setup, Needs *needs)
{
    FOR_EACH_SIDE (side) {
        FOR_EACH_ZONE (zone, &setup->plan, side) {
            needs_clear(needs, zone->shape);
        }
    }
}

Side pitched_first_side(Play *play)
{
    const Side named = (Side)setup_option(play->setup, "first_turn");
    return named ? named : play_roll_for(play, "PL-3", "the first turn");
}

bool pitched_time_is_up(State state)
{
    const int limit = setup_turn_limit(state.setup);
    return limit && int_min(state.game->turns[SIDE_FIRST], state.game->turns[SIDE_SECOND]) >= limit;
}

static Side higher(const double scores[SIDE_SLOTS])
{
    const double lead = scores[SIDE_FIRST] - scores[SIDE_SECOND];
    return lead > 0 ? SIDE_FIRST : lead < 0 ? SIDE_SECOND : SIDE_NONE;
}

static Side holder_of(State state, const Note *zone)
{
    double bases[SIDE_SLOTS] = {0};
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        bases[state_side(state, id)] +=
            state_on_table(state, id) &&
            shape_distance(&zone->shape, vec_of(state_at(state, id))) <= 0;
    }
    return higher(bases);
}

bool pitched_objectives_decide(const Setup *setup)
{
    const OptionDef *options = setup->scenario->module.options;
    return (options == PITCHED_OPTIONS || options == PITCHED_COLOUR_OPTIONS) &&
           setup_turn_limit(setup) && setup_option(setup, "at_limit") == BY_OBJECTIVES;
}

void pitched_call_time(Play *play, const double standing[SIDE_SLOTS], const char *measure)
{
    const Setup *setup = play->setup;
    const int judgement = setup_option(setup, "at_limit");
    Side winner = judgement < BY_OBJECTIVES ? (Side)judgement : SIDE_NONE;
    char grounds[LINE_SIZE] = "";
    if (judgement == BY_LOSSES) {
        winner = higher(standing);
        TEXT_FORMAT(grounds, " %s", measure);
    } else if (judgement == BY_OBJECTIVES) {
        double held[SIDE_SLOTS] = {0};
        FOR_EACH_ZONE (zone, &setup->plan, SIDE_NONE) {
            held[holder_of(play_state(play), zone)]++;
        }
        winner = higher(held);
        TEXT_FORMAT(grounds, " Objectives held: %s %.0f, %s %.0f.", setup->sides[SIDE_FIRST].key,
                    held[SIDE_FIRST], setup->sides[SIDE_SECOND].key, held[SIDE_SECOND]);
    }
    play_finish(play, winner, "turn_limit", "PL-5", "The last turn is over.%s", grounds);
}
