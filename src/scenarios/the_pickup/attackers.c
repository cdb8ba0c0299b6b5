/* PU-4: the attacker deploys along the edges. */
#include "scenarios/the_pickup/deploy.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/placing.h"
#include "scenarios/the_pickup/roads.h"

static bool check_zone(State state, PieceId id, Point at, Error *err)
{
    const Table *table = &state.setup->table;
    return table_edge_distance(table, table_nearest_edge(table, at), at) +
                   state_radius(state, id) <=
               EDGE_ZONE_DEPTH ||
           refuse(err, "PU-4", "The attackers deploy wholly within 4\" of a table edge.");
}

static bool check_spot(State state, PieceId id, Point at, Error *err)
{
    return check_zone(state, id, at, err) && footing_check_spot(state, id, at, "PU-4", err);
}

/* The point of the zone's inner rim that is nearest to `point`. */
static Point front_line(State state, PieceId id, Point point)
{
    const Table *table = &state.setup->table;
    return table_edge_point(table, table_nearest_edge(table, point), point,
                            EDGE_ZONE_DEPTH - state_radius(state, id));
}

/* Deals the warband out among `count` places, in a loose line at each. */
static void line_up(Play *play, const Point *places, int count)
{
    const State state = play_state(play);
    const Table *table = &state.setup->table;
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_enlisted(state, id, ATTACKER)) {
            play_remove(play, id, PRESENCE_WAITING);
        }
    }
    int dealt = 0;
    FOR_EACH_WARRIOR (id, state) {
        if (!warrior_enlisted(state, id, ATTACKER)) {
            continue;
        }
        const Point middle = front_line(state, id, places[dealt % count]);
        const Edge edge = table_nearest_edge(table, places[dealt % count]);
        const int rank = dealt++ / count;
        const Length aside = int_zigzag(rank) * (5 * LENGTH_INCH / 4);
        const Point wanted = table_edge_point(table, edge, point_add(middle, (Point){aside, aside}),
                                              EDGE_ZONE_DEPTH - state_radius(state, id));
        play_place(play, id, placing_near(state, id, check_spot, wanted, inches(12)),
                   angle_of(vec_from_to(wanted, table_centre(table))));
    }
}

/* They start on both verges of two roads, which leaves those clear for the wagon. */
void attackers_begin(Play *play)
{
    static const Edge edges[] = {EDGE_NORTH, EDGE_SOUTH};
    Point verges[2 * COUNT_OF(edges)];
    for (int i = 0; i < COUNT_OF(verges); i++) {
        Pose mouth;
        roads_find(&play->setup->table, edges[i % 2], &mouth);
        verges[i] = pose_offset(mouth, (Point){(i < 2 ? 1 : -1) * 17 * LENGTH_INCH / 4, 0}).at;
    }
    line_up(play, verges, COUNT_OF(verges));
    step_push(play, &ATTACKERS_STEP, ATTACKER);
}

static bool check_enter(State state, const Action *action, Preview *preview, Error *err)
{
    (void)err;
    if (preview) {
        Game game = *state.game;
        line_up(&(Play){.setup = state.setup, .game = &game}, action->points, action->point_count);
        FOR_EACH_WARRIOR (id, state) {
            if (warrior_enlisted(state, id, ATTACKER)) {
                marks_ghost(&preview->marks, ROLE_LEGAL, id, game.pieces[id].pose);
            }
        }
        TEXT_FORMAT(preview->summary, "Deploy them all at the %s edge",
                    EDGE_NAMES[table_nearest_edge(&state.setup->table, action->points[0])]);
    }
    return true;
}

static StepStatus enter(Play *play, const Action *action)
{
    line_up(play, action->points, action->point_count);
    return STEP_GOES_ON;
}

static bool check_at_any_level(State state, PieceId id, Place place, Error *err)
{
    return check_zone(state, id, place.at, err) &&
           footing_check_pose(state, id, pose_at(place, 0), "PU-4", err);
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    if (!warrior_enlisted(state, action->pieces[0], ATTACKER)) {
        return refuse(err, "PU-4", "Only the attacking warriors are placed now.");
    }
    return placing_check_aloft(state, check_at_any_level, action, preview, err);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    const Point near =
        check_zone(state, id, aim->at, NULL) ? aim->at : front_line(state, id, aim->at);
    placing_fit_aloft(state, check_at_any_level, (Place){aim->at, aim->level}, (Place){near, 0},
                      action, why_short);
}

static StepStatus accept_attackers(Play *play, const Action *action)
{
    (void)action;
    play_event(play, "deployed", ATTACKER, "PU-4", "The attackers close in");
    return STEP_DONE;
}

static void prompt_attackers(State state, Prompt *prompt)
{
    prompt_ask(prompt, "PU-4", "Deploy within 4\" of the edges.",
               "Drag warriors to any edge, or click near one to send them all there. You take the "
               "first turn.");
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_enlisted(state, id, ATTACKER)) {
            piece_set_add(&prompt->ready, id);
        }
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept attackers");
    offers_add(&prompt->offers, GESTURE_SPOT, action_new("enter", NO_PIECE, NO_PIECE),
               "Pick an edge");
}

static void offer_attackers(State state, PieceId id, Offers *offers)
{
    if (warrior_enlisted(state, id, ATTACKER)) {
        placing_offer(offers, id, "Place");
    }
}

static const Verb ENTER = {.name = "enter",
                           .usage = "enter X,Y...",
                           .points = {1, EDGE_COUNT},
                           .check = check_enter,
                           .perform = enter};
static const Verb PLACE = {PLACE_VERB_FORM, .takes_levels = true, .check = check_place,
                           .perform = placing_perform, .fit = fit_place};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_attackers};
static const Verb *const VERBS[] = {&ENTER, &PLACE, &ACCEPT, NULL};

const StepDef ATTACKERS_STEP = {.name = "deploy-attackers",
                                .role = STEP_SET_UP,
                                .only_for = ATTACKER,
                                .dialogue = {prompt_attackers, offer_attackers, VERBS}};
