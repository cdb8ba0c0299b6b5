#include "scenarios/wine_and_dash/intruders.h"

#include "base/text.h"
#include "geometry/route.h"
#include "rules/mordheim/move.h"
#include "rules/mordheim/steer.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static int take_highest(int dice[MARKER_DICE])
{
    int best = 0;
    for (int i = 1; i < MARKER_DICE; i++) {
        best = dice[i] > dice[best] ? i : best;
    }
    const int face = dice[best];
    dice[best] = 0;
    return face;
}

void intruders_roll(Play *play)
{
    const State state = play_state(play);
    int rolled[MARKER_DICE];
    play_roll(play, rolled, MARKER_DICE);
    event_dice(
        play_event(play, "marker_dice", ATTACKER, "WD-7", "The raiders roll for their markers"),
        rolled, MARKER_DICE);
    /* The slots of markers already revealed take the lowest dice, which are spare. */
    for (int spare = 0; spare <= 1; spare++) {
        for (int slot = 0; slot < MARKER_DICE; slot++) {
            if (state_on_table(state, raid_marker(state, slot / 2)) != spare) {
                raid_to_change(play)->dice[slot] = take_highest(rolled);
            }
        }
    }
}

Length intruders_allowance(State state, int index)
{
    const int first = 2 * index;
    return inches(raid_of(state)->dice[first] + raid_of(state)->dice[first + 1]);
}

static bool check_swap(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    if (!raid_of(state)->dice[0]) {
        return refuse(err, "WD-7", "No marker dice have been rolled this turn.");
    }
    if (raid_of(state)->dice_settled) {
        return refuse(err, "WD-7", "The dice are settled once a marker has moved.");
    }
    for (int i = 0; i < 2; i++) {
        if (action->numbers[i] < 1 || action->numbers[i] > MARKER_DICE) {
            return refuse(err, "WD-7", "The dice are numbered from 1 to %d.", MARKER_DICE);
        }
    }
    return true;
}

static StepStatus swap_dice(Play *play, const Action *action)
{
    int *dice = raid_to_change(play)->dice;
    const int first = dice[action->numbers[0] - 1];
    dice[action->numbers[0] - 1] = dice[action->numbers[1] - 1];
    dice[action->numbers[1] - 1] = first;
    return STEP_GOES_ON;
}

const Verb SWAP_DICE_VERB = {.name = "swap",
                             .usage = "swap DIE DIE (each 1 to 6)",
                             .numbers = {2, 2},
                             .check = check_swap,
                             .perform = swap_dice};

static Length spent_by(State state, PieceId marker)
{
    return raid_of(state)->markers[raid_marker_index(state, marker)].spent;
}

static Length allowed_to(State state, PieceId marker)
{
    return intruders_allowance(state, raid_marker_index(state, marker));
}

bool intruders_check_able(State state, PieceId marker, Error *err)
{
    const char *name = state_name(state, marker);
    if (state.game->active != ATTACKER) {
        return refuse(err, "M-TURN-1", "%s belongs to the other player.", name);
    }
    if (!state_on_table(state, marker)) {
        return refuse(err, "WD-11", "%s has been revealed.", name);
    }
    const Length spent = spent_by(state, marker);
    if (allowed_to(state, marker) - spent < LEAST_MOVE ||
        (spent > 0 && move_interrupted(state, marker))) {
        return refuse(err, "WD-7", "%s has already moved this turn.", name);
    }
    return true;
}

/* WD-9: cuts the path where it first touches a barrel, and says whether it does. */
static bool stop_at_barrel(State state, PieceId marker, const Ground *ground, Path *path)
{
    double first = INFINITY;
    for (int i = 0; i < BARREL_COUNT; i++) {
        const Shape barrel = state_base(state, raid_barrel(state, i));
        double distance = 0;
        if (state_on_table(state, raid_barrel(state, i)) &&
            path_first_within(path, &barrel, state_radius(state, marker) + CONTACT_SLACK,
                              &distance)) {
            first = fmin(first, distance);
        }
    }
    if (first + CONTACT_SLACK < path_length(path)) {
        *path = ground_legal_part(ground, path, first + CONTACT_SLACK / 2.0, INFINITY);
    }
    return first < INFINITY;
}

static void describe(State state, PieceId marker, const Path *path, bool reveals, Preview *preview)
{
    const Unit unit = state.setup->table.unit;
    const LengthLabel used = length_label(spent_by(state, marker) + path_length(path), unit);
    const LengthLabel allowed = length_label(allowed_to(state, marker), unit);
    steer_draw(state, (Party){.lead = marker}, path, ROLE_LEGAL, &preview->marks);
    marks_label(&preview->marks, ROLE_LEGAL, path_end(path), state_radius(state, marker),
                "%s of %s", used.text, allowed.text);
    TEXT_FORMAT(preview->summary, "%s moves: %s of %s used", state_name(state, marker), used.text,
                allowed.text);
    if (reveals) {
        marks_label(&preview->marks, ROLE_WARNING, path_end(path), inches(1),
                    "Touches a barrel: this reveals the marker");
        preview_warn(preview, "%s touches a barrel, and will be revealed.",
                     state_name(state, marker));
    }
}

static bool check_move(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId marker = action->pieces[0];
    if (!intruders_check_able(state, marker, err)) {
        return false;
    }
    Path path = action_path(action, state_at(state, marker));
    if (path.count < 2) {
        return refuse(err, "WD-7", "%s is there already.", state_name(state, marker));
    }
    Ground ground;
    footing_survey(state, (Party){.lead = marker}, FOOTING_GLIDE, &ground);
    if (!footing_check_path(state, &ground, &path, err)) {
        if (err) {
            TEXT_COPY(err->rule, "WD-8");
        }
        return false;
    }
    const double used = spent_by(state, marker) + path_length(&path);
    const Length allowed = allowed_to(state, marker);
    const Unit unit = state.setup->table.unit;
    if (!length_within(used, allowed)) {
        return refuse(err, "WD-7", "That takes %s, and the marker's dice give %s.",
                      length_label_under(used, allowed, unit).text,
                      length_label(allowed, unit).text);
    }
    if (preview) {
        const bool reveals = stop_at_barrel(state, marker, &ground, &path);
        describe(state, marker, &path, reveals, preview);
    }
    return move_check_order(state, NO_PIECE, preview, err);
}

static StepStatus move_marker(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId marker = action->pieces[0];
    Ground ground;
    footing_survey(state, (Party){.lead = marker}, FOOTING_GLIDE, &ground);
    Path path = action_path(action, state_at(state, marker));
    const bool reveals = stop_at_barrel(state, marker, &ground, &path);
    Raid *raid = raid_to_change(play);
    raid->dice_settled = true;
    raid->markers[raid_marker_index(state, marker)].spent +=
        (Length)ceil(path_length(&path) - 2 * LENGTH_EPSILON);
    move_take_turn(play, (Party){.lead = marker});
    event_motion(play_piece_event(play, "move", marker, "WD-7", "%s moves %s",
                                  state_name(state, marker),
                                  length_label(path_length(&path), play->setup->table.unit).text),
                 MOTION_MOVE, &path);
    play_place(play, marker, path_end(&path), 0);
    if (reveals) {
        reveal_begin(play, marker, "WD-9");
    }
    return STEP_GOES_ON;
}

static void fit_move(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Party party = {.lead = action->pieces[0]};
    if (!intruders_check_able(state, party.lead, why_short)) {
        return;
    }
    Ground ground;
    footing_survey(state, party, FOOTING_GLIDE, &ground);
    const Length allowed = allowed_to(state, party.lead);
    Path path;
    if (!steer_to_aim(state, party, &ground, aim, allowed - spent_by(state, party.lead), &path,
                      why_short)) {
        error_set(why_short, ERR_REFUSED, "WD-7", "The marker's dice give %s.",
                  length_label(allowed, state.setup->table.unit).text);
    }
    action_set_path(action, &path);
    if (path.count < 2 && !why_short->code) {
        error_set(why_short, ERR_REFUSED, "WD-7", "%s is there already.",
                  state_name(state, party.lead));
    }
}

static void shade_move(State state, const Action *stem, Marks *marks)
{
    const PieceId marker = stem->pieces[0];
    const double budget = allowed_to(state, marker) - spent_by(state, marker);
    Ground ground;
    Region region;
    footing_survey(state, (Party){.lead = marker}, FOOTING_GLIDE, &ground);
    route_reach(&ground, state_at(state, marker), &budget, 1, &region);
    marks_region(marks, ROLE_LEGAL, &region);
}

static bool moves_a_marker(State state, const Action *action)
{
    const PieceId id = action->pieces[0];
    return action->piece_count > 0 && id <= state.setup->piece_count &&
           raid_marker_index(state, id) >= 0;
}

const Verb MOVE_MARKER_VERB = {
    .name = "move",
    .usage = "move PIECE X,Y...",
    .pieces = {1, 1},
    .points = {1, ACTION_MAX_POINTS},
    .claims = moves_a_marker,
    .check = check_move,
    .perform = move_marker,
    .fit = fit_move,
    .shade = shade_move,
};

static Length watch_range(State state, PieceId warrior)
{
    return inches(profile_of(state, warrior)->initiative);
}

bool intruders_first_sighting(State state, PieceId warrior, const Path *path, Halt *halt)
{
    *halt = (Halt){.distance = INFINITY};
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId marker = raid_marker(state, i);
        const Shape base = state_base(state, marker);
        double distance = 0;
        if (state_on_table(state, marker) &&
            path_first_within(path, &base,
                              state_radius(state, warrior) + watch_range(state, warrior),
                              &distance) &&
            distance < halt->distance) {
            halt->distance = distance;
            halt->cause = marker;
        }
    }
    if (halt->cause) {
        const int range = profile_of(state, warrior)->initiative;
        TEXT_FORMAT(halt->label, "Within %d\": this reveals the marker", range);
        TEXT_FORMAT(halt->warning,
                    "%s comes within %d\" of %s and halts while it is revealed, then may move on.",
                    state_name(state, warrior), range, state_name(state, halt->cause));
    }
    return halt->cause != NO_PIECE;
}

void intruders_unmask(Play *play, PieceId warrior, PieceId marker)
{
    const State state = play_state(play);
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId other = raid_marker(state, i);
        if (other != marker && state_on_table(state, other) &&
            length_within(state_gap(state, warrior, other), watch_range(state, warrior))) {
            reveal_begin(play, other, "WD-10");
        }
    }
    reveal_begin(play, marker, "WD-10");
}
