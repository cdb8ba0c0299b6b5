#include "bot/mordheim/footwork.h"

#include "bot/mordheim/marksman.h"
#include "bot/mordheim/menace.h"
#include "core/judge.h"
#include "geometry/angle.h"
#include "geometry/route.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/pace.h"

static const double DANGER = 0.5;
static const double SHOT = 1.8;
static const double STRAGGLING = 0.0015; /* for each inch from the middle of his party */
static const double IN_THE_WAY = 0.3;
/* A move must gain this much, so that nobody shuffles about. */
static const double INERTIA = 0.015;
/* Each turn past these adds to the pull of a duty, so that no stand-off lasts. */
enum { PATIENT_TURNS = 6 };
static const double IMPATIENCE = 0.4;

enum {
    BEARINGS = 10,
    STOPS = 8, /* along the way to the goal */
    MOST_SPOTS = 1 + STOPS + 2 * BEARINGS,
    SHOTS_TRIED = 3,
    PARTY_RANGE = 14 * LENGTH_INCH,
    PARTY_SPREAD = 3 * LENGTH_INCH,
    SHORTEST_STEP = LENGTH_INCH / 2
};

typedef struct {
    Path path;
    bool walks;   /* and so might shoot */
    double gain;  /* by the duty */
    bool weighed; /* for danger, which is 0 until then */
    double danger;
    double shot;
} Spot;

typedef struct {
    State state;
    Party party;
    const Duty *duty;
    double walk, most; /* budgets on the Ground */
    double pull;       /* for each Length */
    Ground ground;
    Path ahead;      /* this turn's part of the way to the goal */
    double distance; /* of all that way */
    Menaces menaces;
    Vec middle; /* of the friends about him */
    int count;
    Spot spots[MOST_SPOTS];
} Survey;

/* Beyond this turn's move, only terrain that cannot be passed is worth a route's time. */
static void forget_far_obstacles(Survey *survey, Point start, bool for_route)
{
    Ground *ground = &survey->ground;
    int kept = 0;
    for (int i = 0; i < ground->count; i++) {
        const Obstacle *obstacle = &ground->obstacles[i];
        const Box near = box_around(start, (Length)survey->most + obstacle->clearance + 1);
        if (box_overlaps(obstacle->shape.bounds, near) ||
            (for_route && obstacle->kind == OBSTACLE_SOLID && !footing_piece(obstacle))) {
            ground->obstacles[kept++] = *obstacle;
        }
    }
    ground->count = kept;
}

static bool has_room(const void *context, Point at)
{
    const Ground *ground = context;
    return box_contains(ground->bounds, at) && !ground_occupant(ground, at);
}

static void find_way(Survey *survey, Point start)
{
    Point goal = box_clamp(survey->ground.bounds, survey->duty->goal.at);
    Path way = path_from(start);
    path_add(&way, goal);
    const double direct = path_length(&way);
    if (direct > survey->duty->slack) {
        /* From just short of it, so that the free spot found is on the near side. */
        goal = point_along(goal, vec_unit(vec_from_to(goal, start)), survey->duty->slack / 4.0);
        region_nearest(goal, LENGTH_INCH / 2, inches(3), has_room, &survey->ground, &goal);
        route_find(&survey->ground, start, goal, 2 * direct + inches(12), &way);
    }
    survey->distance = path_length(&way);
    survey->ahead = path_cut(&way, survey->most);
}

static double duty_gain(const Survey *survey, Point at)
{
    const Duty *duty = survey->duty;
    const double along = path_nearest(&survey->ahead, vec_of(at));
    const double aside = vec_length(vec_sub(path_at(&survey->ahead, along), vec_of(at)));
    const double left =
        along > 0 ? vec_length((Vec){survey->distance - along, aside}) : survey->distance + aside;
    const Gangway *gangway = &duty->gangway;
    const double room = gangway->half_width + state_radius(survey->state, survey->party.lead);
    const bool obstructs =
        gangway->half_width &&
        segment_distance_squared(segment_of(gangway->from, gangway->to), vec_of(at)) < room * room;
    return -survey->pull * fmax(0, left - duty->slack) - (obstructs ? IN_THE_WAY : 0);
}

static double score_of(const Spot *spot)
{
    return spot->gain - spot->danger + spot->shot - (spot->path.count > 1 ? INERTIA : 0);
}

static Vec middle_of_party(State state, PieceId id)
{
    Vec sum = {0};
    int count = 0;
    FOR_EACH_WARRIOR (other, state) {
        if (warrior_commanded(state, other) &&
            point_distance(state_at(state, id), state_at(state, other)) < PARTY_RANGE) {
            sum = vec_add(sum, vec_of(state_at(state, other)));
            count++;
        }
    }
    return vec_scale(sum, 1.0 / count);
}

static double danger_at(const Survey *survey, Point at)
{
    const double straggle = fmax(0, vec_length(vec_sub(vec_of(at), survey->middle)) - PARTY_SPREAD);
    return survey->duty->caution *
           (DANGER * menace_at(survey->state, &survey->menaces, at, NO_PIECE) +
            STRAGGLING * straggle / LENGTH_INCH);
}

static void add_spot(Survey *survey, const Path *path)
{
    const Point at = path_end(path);
    survey->spots[survey->count++] =
        (Spot){.path = *path,
               .walks = length_within(ground_cost(&survey->ground, path), survey->walk),
               .gain = duty_gain(survey, at)};
}

static void add_move(Survey *survey, const Path *wanted, double budget)
{
    const Path path = ground_legal_part(&survey->ground, wanted, budget, budget);
    const bool leaves = !box_contains(table_box(&survey->state.setup->table), path_end(&path));
    if (path_length(&path) >= SHORTEST_STEP || leaves) {
        add_spot(survey, &path);
    }
}

static void add_spots(Survey *survey, Random *random)
{
    const Point start = survey->ahead.points[0];
    const Path stay = path_from(start);
    add_spot(survey, &stay);
    /* With no enemy near and nothing to keep clear of, there is little to choose between. */
    const bool pressed = survey->menaces.count > 0 || survey->duty->gangway.half_width;
    const int stops = pressed ? STOPS : 2;
    for (int i = 1; i <= stops && survey->ahead.count > 1; i++) {
        add_move(survey, &survey->ahead, survey->most * i / stops);
    }
    const Angle first = random_below(random, ANGLE_FULL_TURN / BEARINGS);
    for (int i = 0; i < 2 * BEARINGS && pressed; i++) {
        const double budget = survey->most / (1 + i % 2);
        const Vec direction = angle_direction(first + i * ANGLE_FULL_TURN / (2 * BEARINGS));
        Path line = stay;
        path_add(&line, point_along(start, direction, budget));
        add_move(survey, &line, budget);
    }
}

static void weigh_danger(const Survey *survey, Spot *spot)
{
    spot->danger = danger_at(survey, path_end(&spot->path));
    spot->weighed = true;
}

/* Sight is dear, and danger only lowers a score. So it is weighed only for a spot that would be the
 * best without it. NULL if there is no such spot. */
static Spot *best_spot(Survey *survey, bool only_walks)
{
    for (;;) {
        Spot *best = NULL;
        for (Spot *spot = survey->spots; spot < survey->spots + survey->count; spot++) {
            if ((spot->walks || !only_walks) && (!best || score_of(spot) > score_of(best))) {
                best = spot;
            }
        }
        if (!best || best->weighed) {
            return best;
        }
        weigh_danger(survey, best);
    }
}

/* Shots are tried only from where he stands and from the best walks. */
static void weigh_shots(Survey *survey)
{
    const State state = survey->state;
    const PieceId id = survey->party.lead;
    survey->spots[0].shot = SHOT * marksman_prospect(state, id);
    survey->spots[0].walks = false;
    Game game = *state.game;
    Play trial = {.setup = state.setup, .game = &game};
    warrior_to_change(&trial, id)->turn.moved = true;
    for (int i = 0; i < SHOTS_TRIED; i++) {
        Spot *best = best_spot(survey, true);
        if (best) {
            play_place(&trial, id, path_end(&best->path), 0);
            best->shot = SHOT * marksman_prospect(play_state(&trial), id);
            best->walks = false; /* so that it is tried only once */
        }
    }
}

static const char *reason_for(const Survey *survey, const Spot *spot)
{
    const Spot *stay = &survey->spots[0];
    const double better_shot = spot->shot - stay->shot;
    if (spot->gain > stay->gain && spot->gain - stay->gain >= better_shot) {
        return spot->gain - stay->gain >= IN_THE_WAY && survey->duty->gangway.half_width
                   ? "Leave the way clear."
                   : survey->duty->why;
    }
    return stay->danger - spot->danger > better_shot ? "There is less danger there."
                                                     : "There is a better shot from there.";
}

static Action stem_for(Party party)
{
    return action_new(party.partner ? "carry" : "move", party.lead, party.partner);
}

/* Between floors, the rules' own wayfinding serves. A shooter keeps a perch that has a target. */
static bool change_level(const Dilemma *dilemma, Party party, const Duty *duty, Choice *choice)
{
    const State state = dilemma->state;
    Action action = stem_for(party);
    return (duty->reserved || marksman_prospect(state, party.lead) <= 0) &&
           footwork_drag(state, &action, (Aim){.at = duty->goal.at, .level = duty->goal.level}) &&
           choice_take(dilemma, action, duty->why, choice);
}

bool footwork_move(const Dilemma *dilemma, Party party, const Duty *duty, Choice *choice)
{
    const State state = dilemma->state;
    if (!move_check_able(state, party, NULL)) {
        return false;
    }
    const Place start = state_place(state, party.lead);
    const Pace pace = pace_of(state, party, false);
    if (start.level || (duty->goal.level && point_distance(start.at, duty->goal.at) < pace.most)) {
        return change_level(dilemma, party, duty, choice);
    }
    Survey survey; /* too large to clear */
    survey.state = state;
    survey.party = party;
    survey.duty = duty;
    survey.walk = pace_budget(&pace, pace.walk);
    survey.most = pace_budget(&pace, pace.most);
    survey.pull = duty->pull / LENGTH_INCH *
                  (1 + IMPATIENCE * int_max(0, game_turn(state.game) - PATIENT_TURNS));
    survey.middle = middle_of_party(state, party.lead);
    survey.count = 0;
    footing_survey(state, party, FOOTING_WALK, 0, &survey.ground);
    forget_far_obstacles(&survey, start.at, true);
    find_way(&survey, start.at);
    forget_far_obstacles(&survey, start.at, false);
    menace_gather(state, party.lead, survey.most, &survey.menaces);
    add_spots(&survey, dilemma->random);
    weigh_danger(&survey, survey.spots);
    if (sheet_item_of_kind(sheet_of(state, party.lead), ITEM_MISSILE)) {
        weigh_shots(&survey);
    }
    const Spot *best = best_spot(&survey, false);
    Action action = stem_for(party);
    action_set_path(&action, &best->path);
    return best != survey.spots && choice_take(dilemma, action, reason_for(&survey, best), choice);
}

bool footwork_drag(State state, Action *stem, Aim aim)
{
    const Place start = state_place(state, stem->pieces[0]);
    Error why_short = {0};
    judge_verb(state, stem)->fit(state, &aim, stem, &why_short);
    const Course course = action_course(stem, start);
    return course_length(&course) >= (aim.over ? 1 : SHORTEST_STEP);
}

Aim footwork_onto(State state, PieceId id)
{
    return (Aim){.at = state_at(state, id), .level = state_level(state, id), .over = id};
}

bool footwork_hide(const Dilemma *dilemma, PieceId id, Choice *choice)
{
    const State state = dilemma->state;
    const Warrior *warrior = warrior_of(state, id);
    if (warrior->hidden || warrior->turn.ran || warrior_engaged(state, id)) {
        return false;
    }
    Menaces menaces;
    menace_gather(state, id, 0, &menaces);
    return menaces.count > 0 && marksman_prospect(state, id) <= 0 &&
           choice_take(dilemma, action_new("hide", id, NO_PIECE),
                       "One who hides cannot be charged or shot at.", choice);
}
