#include "rules/mordheim/fall.h"

#include "core/floors.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/hazard.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/placing.h"
#include "rules/mordheim/scenery.h"

static const Quantity FALL_HITS = {1, 3, 0};

Length fall_level_below(const Table *table, Place over)
{
    return table_level_at(table, over.at, over.level - 1);
}

int fall_strength(Length height)
{
    return int_clamp(height / LENGTH_INCH, 1, 10);
}

static Hazard hazard_of(PieceId id, Length height)
{
    return (Hazard){
        .target = id, .strength = fall_strength(height), .no_save = true, .rule = "M-FALL-1"};
}

Odds fall_harm(State state, PieceId id, Length height)
{
    return hazard_odds(state, hazard_of(id, height), FALL_HITS);
}

bool fall_may_land_well(State state, PieceId id, Length height)
{
    return warrior_has(state, id, TRAIT_ACROBAT) && !warrior_laden(state, id) &&
           height <= inches(12);
}

static Place landing_under(State state, PieceId id, Place over)
{
    Place below = {over.at, fall_level_below(&state.setup->table, over)};
    if (below.level == 0 ||
        !placing_nearest_aloft(state, id, placing_can_stand, below, inches(2), &below.at)) {
        below = (Place){placing_anywhere(state, id, over.at), 0};
    }
    return below;
}

void fall_from(Play *play, PieceId id, Place over, bool tested)
{
    static const Trial tumble = {"acrobat_test", "M-SKILL-5", "lands lightly", "lands badly"};
    const State state = play_state(play);
    const Place landing = landing_under(state, id, over);
    const Length height = over.level - landing.level;
    Path path = path_from(state_at(state, id));
    path_add(&path, over.at);
    path_add(&path, landing.at);
    Event *event =
        play_piece_event(play, "fall", id, "M-FALL-1", "%s falls %s", state_name(state, id),
                         state_length(play_state(play), height).text);
    event_motion(event, MOTION_MOVE, &path);
    warrior_disengage(play, id);
    play_pose(play, id, pose_at(landing, state_pose(state, id).heading));
    Doings *turn = &warrior_to_change(play, id)->turn;
    turn->moved = true;
    turn->move_over = true;
    turn->stride.fell = true;
    hiding_end(play, id, "a fall ends hiding");
    if (tested || !fall_may_land_well(state, id, height) ||
        !nerve_test_initiative(play, id, &tumble)) {
        hazard_strike_rolled(play, hazard_of(id, height), FALL_HITS);
    }
    hiding_review(play);
}

/* Whether anything on his level, however low, stands between him and the drop. */
static bool is_guarded(const Table *table, Place place, Point over)
{
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        Span spans[SHAPE_MAX_SPANS];
        if (scenery_going_at(feature, place.level) >= GOING_LOW_BARRIER &&
            shape_spans(&feature->shape, vec_of(place.at), vec_of(over), 0, spans) > 0) {
            return true;
        }
    }
    return false;
}

bool fall_open_edge_near(State state, PieceId id, Place *over)
{
    const Table *table = &state.setup->table;
    const Place place = state_place(state, id);
    const Length radius = state_radius(state, id);
    const Length reach = radius + inches(1);
    double least = INFINITY;
    Brinks near;
    floors_brinks(table, place.level, box_around(place.at, reach), &near);
    for (int i = 0; i < near.count; i++) {
        const Brink *brink = &near.brinks[i];
        const Point edge = point_nearest(
            segment_nearest_point(segment_of(brink->from, brink->to), vec_of(place.at)));
        const Point beyond = point_along(edge, brink->outward, radius);
        const double distance = point_distance(place.at, edge);
        if (length_within(distance, reach) && distance < least &&
            vec_dot(vec_from_to(place.at, edge), brink->outward) > 0 &&
            !is_guarded(table, place, edge) &&
            !is_guarded(table, (Place){edge, place.level}, beyond)) {
            least = distance;
            *over = (Place){beyond, place.level};
        }
    }
    return least < INFINITY;
}

void fall_if_at_edge(Play *play, PieceId id)
{
    static const Trial trial = {"edge_test", "M-FALL-2", "clings to the edge",
                                "topples over the edge"};
    const State state = play_state(play);
    Place over;
    if (state_on_table(state, id) && fall_open_edge_near(state, id, &over) &&
        !nerve_test_initiative(play, id, &trial)) {
        fall_from(play, id, over, false);
    }
}
