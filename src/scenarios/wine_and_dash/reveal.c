/* WD-11, WD-12: a marker gives way to its group. */
#include <stdlib.h>

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/mordheim/footing.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/placing.h"
#include "scenarios/wine_and_dash/lifting.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

enum { GROUP_REACH = 2 * LENGTH_INCH };

typedef struct {
    PieceId marker;
    char rule[RULE_ID_SIZE];
    Point at;
    Length level;
    PieceSet group;
} Reveal;

static const Field REVEAL_ROWS[] = {
    {ONE(Reveal, marker), AS(FIELD_PIECE)},    {ONE(Reveal, rule), AS(FIELD_TEXT)},
    {ONE(Reveal, at), AS(FIELD_POINT)},        {ONE(Reveal, level), AS_LENGTH(0, LENGTH_LIMIT)},
    {ONE(Reveal, group), AS(FIELD_PIECE_SET)},
};

void reveal_begin(Play *play, PieceId marker, const char *rule)
{
    Reveal *reveal = step_push(play, &REVEAL_STEP, ATTACKER);
    reveal->marker = marker;
    reveal->at = state_at(play_state(play), marker);
    reveal->level = state_level(play_state(play), marker);
    TEXT_COPY(reveal->rule, rule);
}

static const Reveal *reveal_of(State state)
{
    return step_locals(state);
}

/* From the marker's centre to the warrior's. */
static Length leash(State state, PieceId id)
{
    return GROUP_REACH + state_radius(state, reveal_of(state)->marker) + state_radius(state, id);
}

void reveal_shade(State state, Marks *marks)
{
    const Reveal *reveal = reveal_of(state);
    marks_ring(marks, ROLE_ZONE, reveal->at, GROUP_REACH + state_radius(state, reveal->marker));
}

static bool check_spot(State state, PieceId id, Place place, Error *err)
{
    const Reveal *reveal = reveal_of(state);
    const double across = point_distance(reveal->at, place.at) - (leash(state, id) - GROUP_REACH);
    if (!length_within(vec_length((Vec){fmax(across, 0), place.level - reveal->level}),
                       GROUP_REACH)) {
        return refuse(
            err, "WD-11",
            "The group must be placed within 2\" of where the marker stood, height included.");
    }
    return footing_check_pose(state, id, pose_at(place, 0), "WD-11", err);
}

/* The nearest barrel that he could be placed touching, or NO_PIECE. */
static PieceId barrel_in_reach(State state, PieceId id)
{
    PieceId nearest = NO_PIECE;
    double least = leash(state, id) + state_radius(state, id);
    for (int i = 0; i < BARREL_COUNT; i++) {
        const PieceId barrel = raid_barrel(state, i);
        const double distance = point_distance(reveal_of(state)->at, state_at(state, barrel));
        if (state_on_table(state, barrel) &&
            state_level(state, barrel) == reveal_of(state)->level && distance < least) {
            nearest = barrel;
            least = distance;
        }
    }
    return nearest;
}

/* A legal spot touching `other`, as near to `side` of it as there is one. */
static bool spot_touching(State state, PieceId id, PieceId other, Angle side, Place *spot)
{
    const Length contact = state_radius(state, id) + state_radius(state, other) + 2;
    for (int step = 0; step < 24; step++) {
        const Angle turn = int_zigzag(step) * 15 * ANGLE_DEGREE;
        *spot = (Place){point_along(state_at(state, other), angle_direction(side + turn), contact),
                        state_level(state, other)};
        if (check_spot(state, id, *spot, NULL)) {
            return true;
        }
    }
    return false;
}

/* On the marker's own level while there is room, then on any in reach, then as near as can be. */
static Place spot_in_ring(State state, PieceId id, Angle side)
{
    const Reveal *reveal = reveal_of(state);
    const Point wanted = point_along(reveal->at, angle_direction(side), leash(state, id) * 0.7);
    Length levels[TABLE_MAX_LEVELS + 1] = {reveal->level};
    const int count = 1 + table_levels(&state.setup->table, levels + 1);
    Point spot;
    for (int i = 0; i < count; i++) {
        const bool is_new = i == 0 || levels[i] != reveal->level;
        if (is_new && abs(levels[i] - reveal->level) <= GROUP_REACH &&
            placing_nearest_aloft(state, id, check_spot, (Place){wanted, levels[i]},
                                  2 * leash(state, id), &spot)) {
            return (Place){spot, levels[i]};
        }
    }
    return (Place){placing_anywhere(state, id, wanted), 0};
}

/* The group, those best spared from shooting first. */
static int line_up(State state, const PieceSet *group, PieceId order[MAX_WARRIORS])
{
    int count = 0;
    for (int shooters = 0; shooters <= 1; shooters++) {
        for (PieceId id = codex_of(state.setup)->warrior_count; id >= 1; id--) {
            if (piece_set_has(group, id) &&
                (sheet_item_of_kind(sheet_of(state, id), ITEM_MISSILE) != NULL) == shooters) {
                order[count++] = id;
            }
        }
    }
    return count;
}

/* Two porters go to the barrel, side by side and ready to carry it; the rest stand round. */
static void place_group(Play *play, const Reveal *reveal)
{
    const State state = play_state(play);
    PieceId order[MAX_WARRIORS];
    const int count = line_up(state, &reveal->group, order);
    const PieceId barrel = count ? barrel_in_reach(state, order[0]) : NO_PIECE;
    const Angle outward = angle_of(vec_from_to(
        barrel ? state_at(state, barrel) : table_centre(&play->setup->table), reveal->at));
    for (int i = 0; i < count; i++) {
        const PieceId id = order[i];
        Place spot;
        const bool is_porter =
            barrel && i < 2 &&
            spot_touching(state, id, i ? order[0] : barrel, outward + i * 90 * ANGLE_DEGREE, &spot);
        if (!is_porter) {
            spot = spot_in_ring(state, id, outward + i * ANGLE_FULL_TURN / count);
        }
        warrior_arrive(play, id, spot.at);
        play_pose(play, id, pose_at(spot, state_pose(state, id).heading));
    }
}

static void uncover(Play *play, Reveal *reveal)
{
    const State state = play_state(play);
    const int number = raid_of(state)->markers[raid_marker_index(state, reveal->marker)].number;
    char names[LINE_SIZE] = "";
    const PieceSet unrevealed = raid_waiting(state, ATTACKER);
    FOR_EACH_PIECE (id, &unrevealed) {
        if (raid_of(state)->group[id] == number) {
            piece_set_add(&reveal->group, id);
            TEXT_LIST(names, "%s", state_name(state, id));
        }
    }
    const int size = piece_set_count(&reveal->group);
    Event *event = play_piece_event(play, "marker_revealed", reveal->marker, reveal->rule,
                                    "%s is group %d: ", state_name(state, reveal->marker), number);
    if (size) {
        TEXT_APPEND(event->text, "%d warrior%s", size, text_plural(size));
    } else {
        TEXT_APPEND(event->text, "a decoy");
    }
    event_detail(event, "%s", size ? names : "nobody is there");
    event_number(event, "number", number);
    event_number(event, "size", size);
    event_flash(event, reveal->at);
    play_reveal(play);
    play_remove(play, reveal->marker, PRESENCE_GONE);
    place_group(play, reveal);
}

static StepStatus call_reserves(Play *play, const Reveal *reveal)
{
    const bool was_last = raid_markers_left(play_state(play)) == 0;
    hiding_review(play);
    reserves_offer(play, was_last ? WARBAND_MAX_WARRIORS : piece_set_count(&reveal->group),
                   reveal->at);
    return STEP_DONE;
}

static StepStatus run_reveal(Play *play, Step *step)
{
    Reveal *reveal = (Reveal *)step->locals;
    if (state_on_table(play_state(play), reveal->marker)) {
        uncover(play, reveal);
    }
    return piece_set_count(&reveal->group) > 0 ? STEP_WAITS : call_reserves(play, reveal);
}

static bool check_member(State state, PieceId id, Error *err)
{
    return piece_set_has(&reveal_of(state)->group, id) ||
           refuse(err, "WD-11", "%s is not in the group just revealed.", state_name(state, id));
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (raid_load(state, id)) {
        return refuse(err, "WD-15", "%s has picked up a barrel, and stays where it stood.",
                      state_name(state, id));
    }
    return check_member(state, id, err) &&
           placing_check_aloft(state, check_spot, action, preview, err);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    for (PieceId other = 1; other <= state.setup->piece_count; other++) {
        const bool attracts =
            raid_barrel_index(state, other) >= 0 || piece_set_has(&reveal_of(state)->group, other);
        Place spot;
        if (other != id && attracts && state_on_table(state, other) &&
            state_gap_from(state, id, (Pose){aim->at, aim->level, 0}, other) < millimetres(4) &&
            spot_touching(state, id, other, angle_of(vec_from_to(state_at(state, other), aim->at)),
                          &spot)) {
            action_add_place(action, spot, 0);
            return;
        }
    }
    const Reveal *reveal = reveal_of(state);
    const Place near = {placing_within(reveal->at, leash(state, id), aim->at), reveal->level};
    placing_fit_aloft(state, check_spot, (Place){aim->at, aim->level}, near, action, why_short);
}

static void shade_place(State state, const Action *stem, Marks *marks)
{
    const PieceId id = stem->pieces[0];
    placing_shade_aloft(state, id, check_spot,
                        box_around(reveal_of(state)->at, leash(state, id) + LENGTH_MM), marks);
}

static bool check_pick_up(State state, const Action *action, Preview *preview, Error *err)
{
    return check_member(state, action->pieces[0], err) &&
           PICK_UP_VERB.check(state, action, preview, err);
}

static StepStatus pick_up(Play *play, const Action *action)
{
    return PICK_UP_VERB.perform(play, action);
}

static PieceId first_lifter(State state)
{
    return lifting_first_able(state, &reveal_of(state)->group);
}

static bool check_accept(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    if (action->word_count == 0) {
        return true;
    }
    if (!action_has_word(action, "pick-up")) {
        return fail(err, ERR_SYNTAX, "Write it as: accept [pick-up]");
    }
    return first_lifter(state) || refuse(err, "WD-15", "Nobody in the group is touching a barrel.");
}

static StepStatus accept_group(Play *play, const Action *action)
{
    if (action->word_count > 0) {
        const Action lift = action_new("pick-up", first_lifter(play_state(play)), NO_PIECE);
        pick_up(play, &lift);
    }
    return call_reserves(play, reveal_of(play_state(play)));
}

static void prompt_reveal(State state, Prompt *prompt)
{
    const Reveal *reveal = reveal_of(state);
    const Action accept = action_new("accept", NO_PIECE, NO_PIECE);
    const PieceId lifter = first_lifter(state);
    prompt_ask(prompt, "WD-11", "",
               "Drag anyone to another spot in the ring, or accept them as they stand.");
    TEXT_FORMAT(prompt->title, "%s is revealed. Place its warriors.",
                state_name(state, reveal->marker));
    if (state.game->active == ATTACKER) {
        TEXT_APPEND(prompt->hint, " They count as having moved this turn.");
    }
    prompt->ready = reveal->group;
    if (lifter) {
        Action lift = accept;
        action_add_word(&lift, "pick-up");
        prompt_usual(prompt, lift, "Accept and pick up the barrel");
        offers_add(&prompt->offers, GESTURE_BUTTON, accept, "Accept only");
    } else {
        prompt_usual(prompt, accept, "Accept group");
    }
}

static void offer_reveal(State state, PieceId id, Offers *offers)
{
    if (piece_set_has(&reveal_of(state)->group, id) && !raid_load(state, id)) {
        placing_offer(offers, id, "Place");
        offers_add(offers, GESTURE_BUTTON, action_new("pick-up", id, NO_PIECE),
                   "Pick up the barrel");
    }
}

static bool verify_reveal(State state, const Step *step)
{
    const Reveal *reveal = (const Reveal *)step->locals;
    bool sound = reveal->marker && raid_marker_index(state, reveal->marker) >= 0;
    FOR_EACH_PIECE (id, &reveal->group) {
        sound = sound && is_warrior(state, id) && state_on_table(state, id);
    }
    return sound;
}

static const Verb PLACE = {PLACE_VERB_FORM,      .takes_levels = true,
                           .check = check_place, .perform = placing_perform,
                           .fit = fit_place,     .shade = shade_place};
static const Verb PICK_UP = {PICK_UP_VERB_FORM, .check = check_pick_up, .perform = pick_up};
static const Verb ACCEPT = {.name = "accept",
                            .usage = "accept [pick-up]",
                            .words = {0, 1},
                            .check = check_accept,
                            .perform = accept_group};
static const Verb *const VERBS[] = {&PLACE, &PICK_UP, &ACCEPT, NULL};

const StepDef REVEAL_STEP = {
    .name = "reveal",
    .only_for = ATTACKER,
    .locals = FIELDS_OF(REVEAL_ROWS),
    .run = run_reveal,
    .verify = verify_reveal,
    .dialogue = {prompt_reveal, offer_reveal, VERBS},
};
