/* WD-2: the defender places the barrels. */
#include "geometry/angle.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/placing.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static const Length BARREL_SPACING = 12 * LENGTH_INCH;

Box barrels_zone(const Table *table)
{
    return box_grow(table_box(table), -BARREL_SPACING);
}

/* `err` is tested before a label is made because searches call this by the thousand. */
static bool refuse_spacing(State state, double gap, const char *from, Error *err)
{
    return err &&
           refuse(err, "WD-2", "A barrel must be 12\" or more from %s, and this is %s.", from,
                  length_label_over(fmax(gap, 0), BARREL_SPACING, state_unit(state)).text);
}

static bool check_spot(State state, PieceId id, Point at, Error *err)
{
    const Table *table = &state.setup->table;
    const Length radius = state_radius(state, id);
    if (raid_barrel_index(state, id) < 0) {
        return refuse(err, "WD-2", "Only the barrels are placed now.");
    }
    const Length to_edge = table_edge_distance(table, table_nearest_edge(table, at), at) - radius;
    if (to_edge < BARREL_SPACING) {
        return refuse_spacing(state, to_edge, "every table edge", err);
    }
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId other = raid_barrel(state, i);
        const double gap = state_gap_at(state, id, at, other);
        if (other != id && state_on_table(state, other) && !length_at_least(gap, BARREL_SPACING)) {
            return refuse_spacing(state, gap, "the other barrels", err);
        }
    }
    for (int i = 0; i < table->feature_count; i++) {
        const Feature *feature = &table->features[i];
        if (!feature_is_way(feature) &&
            !length_at_least(footing_distance(feature, at, radius), radius)) {
            return refuse(err, "WD-2", "A barrel must stand on open ground, not in or on the %s.",
                          TERRAIN_KIND_NAMES[feature->kind]);
        }
    }
    return true;
}

static bool lay_out_triangle(Play *play, Length size, Angle first)
{
    const State state = play_state(play);
    for (int i = 0; i < BARREL_COUNT; i++) {
        play_remove(play, raid_barrel(state, i), PRESENCE_WAITING);
    }
    for (int i = 0; i < BARREL_COUNT; i++) {
        const Vec direction = angle_direction(first + i * ANGLE_FULL_TURN / BARREL_COUNT);
        Point spot = point_along(table_centre(&play->setup->table), direction, size);
        if (!placing_nearest(state, raid_barrel(state, i), check_spot, spot, inches(16), &spot)) {
            return false;
        }
        play_place(play, raid_barrel(state, i), spot, 0);
    }
    return true;
}

bool barrels_lay_out(Play *play)
{
    /* A tight triangle suits the defender; a wide one finds room on a crowded table. */
    for (Length size = inches(8); size <= inches(16); size += inches(8)) {
        for (Angle first = 0; first < ANGLE_FULL_TURN; first += 45 * ANGLE_DEGREE) {
            if (lay_out_triangle(play, size, first)) {
                return true;
            }
        }
    }
    return false;
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    if (!placing_check(state, check_spot, action, preview, err)) {
        return false;
    }
    for (int i = 0; i < BARREL_COUNT && preview; i++) {
        const PieceId other = raid_barrel(state, i);
        const Point at = action->points[0];
        if (other != action->pieces[0]) {
            const double gap = state_gap_at(state, action->pieces[0], at, other);
            marks_line(&preview->marks, ROLE_MEASURE, at, state_at(state, other));
            marks_label(&preview->marks, ROLE_MEASURE,
                        point_nearest(vec_between(vec_of(at), vec_of(state_at(state, other)), 0.5)),
                        0, "%s", state_length(state, gap).text);
        }
    }
    return true;
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Box centres =
        box_grow(barrels_zone(&state.setup->table), -state_radius(state, action->pieces[0]));
    placing_fit(state, check_spot, aim->at, box_clamp(centres, aim->at), action, why_short);
}

static void shade_place(State state, const Action *stem, Marks *marks)
{
    placing_shade(state, stem->pieces[0], check_spot, barrels_zone(&state.setup->table), marks);
}

static StepStatus accept_barrels(Play *play, const Action *action)
{
    (void)action;
    play_event(play, "barrels_placed", DEFENDER, "WD-2", "The three barrels are placed");
    return STEP_DONE;
}

static void prompt_barrels(State state, Prompt *prompt)
{
    prompt_ask(prompt, "WD-2", "Place the three barrels.",
               "Drag them, or accept them as they stand. Each must be 12\" from every edge and "
               "from the others, on open ground.");
    for (int i = 0; i < BARREL_COUNT; i++) {
        piece_set_add(&prompt->ready, raid_barrel(state, i));
    }
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Accept barrels");
}

static void offer_barrels(State state, PieceId id, Offers *offers)
{
    if (raid_barrel_index(state, id) >= 0) {
        placing_offer(offers, id, "Place");
    }
}

static const Verb PLACE = {PLACE_VERB_FORM, .check = check_place, .perform = placing_perform,
                           .fit = fit_place, .shade = shade_place};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept_barrels};
static const Verb *const VERBS[] = {&PLACE, &ACCEPT, NULL};

const StepDef BARRELS_STEP = {.name = "place-barrels",
                              .role = STEP_SET_UP,
                              .only_for = DEFENDER,
                              .dialogue = {prompt_barrels, offer_barrels, VERBS}};
