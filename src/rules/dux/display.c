#include "rules/dux/display.h"

#include "base/text.h"
#include "geometry/angle.h"
#include "rules/dux/clash.h"
#include "rules/dux/deck.h"
#include "rules/dux/deployment.h"
#include "rules/dux/noble.h"

typedef struct {
    char text[KEY_SIZE];
    Tone tone;
} Status;

/* What the fighting has done to it; empty if nothing has. */
static Status group_condition(State state, PieceId id)
{
    const Company *group = company_of(state, id);
    if (!state_on_table(state, id)) {
        return group->departed ? (Status){"marched off", TONE_GOOD} : (Status){"lost", TONE_DIM};
    }
    if (group->broken) {
        return (Status){"broken", TONE_BAD};
    }
    Status status = {.tone = TONE_PLAIN};
    if (group->shock) {
        status.tone = group_has_excess(state, id) ? TONE_BAD : TONE_ACTION;
        TEXT_FORMAT(status.text, "%d shock", group->shock);
    }
    return status;
}

/* What it has done with its turn; empty if it has yet to be activated. */
static const char *group_doings(State state, PieceId id)
{
    const Company *group = company_of(state, id);
    const Underway *underway = &fray_of(state)->underway;
    if (piece_set_has(&underway->unit, id)) {
        return underway->may_move ? "may move" : "may shoot";
    }
    if (!group->turn.activated || game_turn(state.game) == 0) {
        return "";
    }
    return group->turn.fought  ? "fought"
           : group->turn.shot  ? "fired"
           : group->turn.moved ? "moved"
                               : "stayed";
}

static Status group_status(State state, PieceId id)
{
    const Status condition = group_condition(state, id);
    if (!group_fit(state, id)) {
        return condition;
    }
    Status status = {.tone = condition.tone};
    const char *locked = condition.text[0] ? "melee" : "in melee"; /* the row is narrow */
    TEXT_COPY(status.text, group_locked(state, id) ? locked : group_doings(state, id));
    if (condition.text[0]) {
        TEXT_LIST(status.text, "%s", condition.text);
    }
    return status;
}

static Status noble_state(State state, PieceId id)
{
    if (!noble_in_play(state, id)) {
        return company_of(state, id)->departed ? (Status){"marched off", TONE_GOOD}
                                               : (Status){"dead", TONE_DIM};
    }
    Status status = {.tone = company_of(state, id)->lost ? TONE_BAD : TONE_PLAIN};
    TEXT_FORMAT(status.text, "Status %d", noble_status(state, id));
    return status;
}

static void describe_group(State state, PieceId id, Token *token)
{
    const Company *group = company_of(state, id);
    token->troop = (Troop){{entry_of(state, id)->figures, group->lost},
                           group->shock,
                           group_has_excess(state, id),
                           group->closed};
    if (group->broken) {
        token_add_badge(token, BADGE_FLEEING);
    } else if (group_locked(state, id)) {
        token_add_badge(token, BADGE_FIGHTING);
    }
}

/* All of the table that is within `margin` of a block. */
static void mark_around(State state, Block block, double margin, Side side, Marks *marks)
{
    enum { STEPS = 12, QUARTER = ANGLE_FULL_TURN / 4 };
    static const Vec CORNERS[] = {{1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    Point points[COUNT_OF(CORNERS) * (STEPS + 1)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        const Vec corner =
            block_global(block, (Vec){CORNERS[i].x * block.half.x, CORNERS[i].y * block.half.y});
        for (int step = 0; step <= STEPS; step++) {
            const Vec out = angle_rotate(block.ahead, i * QUARTER + step * QUARTER / STEPS);
            points[count++] = box_clamp(table_box(&state.setup->table),
                                        point_nearest(vec_add(corner, vec_scale(out, margin))));
        }
    }
    marks_polygon(marks, role_of_side(side), points, count);
}

static void describe_card(State state, Scene *scene)
{
    const PieceId card = deck_card_up(state);
    DrawnCard *drawn = &scene->drawn;
    if (!card || state.game->result.over) {
        return;
    }
    drawn->piece = card;
    drawn->cards_left = deck_cards_left(state);
    TEXT_COPY(drawn->title, deck_card_name(state, card));
    TEXT_COPY(drawn->note, "One activation");
    if (is_noble(state, card)) {
        const int left = fray_of(state)->initiatives;
        drawn->pips =
            (Pips){noble_status(state, card), int_max(0, noble_status(state, card) - left)};
        TEXT_FORMAT(drawn->note, "%d initiative%s left", left, text_plural(left));
    } else if (group_arm(state, card) == ARM_CREW) {
        TEXT_COPY(drawn->note, "Each crew may act");
    }
    if (noble_in_play(state, card)) {
        const int first = scene->marks.count;
        mark_around(state, noble_block(state, card), noble_range(state, card),
                    state_side(state, card), &scene->marks);
        marks_let_recede(&scene->marks, first);
    }
}

void dux_describe(const View *view, Scene *scene)
{
    const State state = view_state(view);
    deployment_describe(state, &scene->marks);
    describe_card(state, scene);
    FOR_EACH_SIDE (side) {
        TEXT_FORMAT(scene->rosters[side].status, "Force Morale %d of %d", fray_morale(state, side),
                    host_of(state.setup)->morale[side]);
    }
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (is_group(state, id) || is_noble(state, id)) {
            const Status status =
                is_group(state, id) ? group_status(state, id) : noble_state(state, id);
            RosterRow *row = roster_add(&scene->rosters[state_side(state, id)], id,
                                        state_info(state, id)->icon, state_name(state, id));
            roster_row_status(row, status.tone, status.text);
            row->out = !scene_token(scene, id);
        }
    }
    FOR_EACH_GROUP (id, state) {
        describe_group(state, id, scene_token(scene, id));
        if (company_of(state, id)->formation == id) {
            const Band band = band_of(state, id);
            mark_around(state, band_block(state, &band, band_pose(state, &band)),
                        LENGTH_INCH * 0.45, state_side(state, id), &scene->marks);
        }
    }
}

static void describe_nerve(State state, PieceId id, Card *card)
{
    const Company *group = company_of(state, id);
    const int figures = group_figures(state, id);
    if (group->broken) {
        card_add_line(card, "Broken", "D-SHK-3", "it flees at the end of each turn")->tone =
            TONE_BAD;
        return;
    }
    card_add_line(card, "Shock", "D-SHK-3", "%d; it withdraws at %d, and breaks at %d",
                  group->shock, figures + 1, figures * charts_of(state)->breaking_shock_per_figure)
        ->tone = group_condition(state, id).tone;
}

static void describe_group_card(State state, PieceId id, Card *card)
{
    const Entry *entry = entry_of(state, id);
    const Company *group = company_of(state, id);
    const Charts *charts = charts_of(state);
    const PieceId noble = group_noble(state, id);
    TEXT_FORMAT(card->subtitle, "%s · %s", entry->type->name, GRADE_NAMES[entry->type->grade]);
    card_add_line(card, "Figures", "D-FOR-1", "%d of %d", group_figures(state, id), entry->figures)
        ->pips = (Pips){entry->figures, group->lost};
    if (!state_on_table(state, id)) {
        return;
    }
    describe_nerve(state, id, card);
    if (group->broken) {
        return;
    }
    if (group->formation) {
        card_add_line(card, "Formation", group->closed ? "D-FRM-4" : "D-FRM-2", "%d groups %s",
                      band_of(state, id).count,
                      group->closed ? "in close ranks: tough, but slow" : "that move as one");
    }
    if (group_locked(state, id)) {
        const Blows blows = clash_blows(state, id);
        card_add_line(card, "In melee", "D-MEL-2", "%d dice at %d+: %s", blows.dice, blows.hits_on,
                      blows.reasons);
    }
    if (entry->type->arm == ARM_MISSILE) {
        card_add_line(card, "Bows", "D-MIS-1", "%d\", a die a figure, hitting on %d+",
                      charts->bow_range, charts->bow_hits_on);
    }
    if (noble) {
        card_add_line(card, "Led by", "D-MEL-3", "%s", state_name(state, noble));
    }
    if (noble_in_play(state, entry->commander) && entry->commander != noble) {
        card_add_line(card, "Troops of", "D-CMD-3", "%s", state_name(state, entry->commander));
    }
}

static void describe_noble_card(State state, PieceId id, Card *card)
{
    const Entry *entry = entry_of(state, id);
    TEXT_FORMAT(card->subtitle, "%s · Status %d", entry->is_lord ? "Lord" : "Noble",
                noble_status(state, id));
    card_add_line(card, "Initiatives", "D-FOR-3", "%d", noble_status(state, id))->pips =
        (Pips){entry->status, company_of(state, id)->lost};
    if (!noble_in_play(state, id)) {
        return;
    }
    card_add_line(card, "Commands", noble_in_melee(state, id) ? "D-CMD-3" : "D-CMD-1",
                  "%s within %s", entry->is_lord ? "any group" : "his own troops",
                  state_length(state, noble_range(state, id)).text);
    card_add_news(card, "With", "D-CMD-4", "%s",
                  noble_group(state, id) ? state_name(state, noble_group(state, id)) : "nobody");
    if (entry->champion[0]) {
        card_add_line(card, "Champion", "D-NOB-4", "%s%s", entry->champion,
                      noble_has_champion(state, id) ? "" : ", who is dead");
    }
}

void dux_describe_piece(const View *view, PieceId piece, Card *card)
{
    const State state = view_state(view);
    if (is_group(state, piece)) {
        describe_group_card(state, piece, card);
    } else if (is_noble(state, piece)) {
        describe_noble_card(state, piece, card);
    }
}

void dux_report(const View *view, Report *report)
{
    const State state = view_state(view);
    TEXT_COPY(report->title, "Losses");
    TEXT_COPY(report->rule, "D-MOR-1");
    TEXT_FORMAT(report->note,
                "Force Morale ended at %d against %d. The numbers are figures killed, and a "
                "noble's Status lost. Those who lost nothing are left out.",
                fray_morale(state, SIDE_FIRST), fray_morale(state, SIDE_SECOND));
    _Static_assert((int)HOST_MAX_PIECES <= (int)REPORT_MAX_AWARDS, "each piece may need a row");
    for (PieceId id = 1; id <= int_min(state.setup->piece_count, HOST_MAX_PIECES); id++) {
        if (!company_of(state, id)->lost && !company_of(state, id)->broken) {
            continue;
        }
        Award *award = &report->awards[report->award_count++];
        const Status status =
            is_group(state, id) ? group_condition(state, id) : noble_state(state, id);
        *award = (Award){.piece = id, .total = -company_of(state, id)->lost};
        TEXT_COPY(award->name, state_name(state, id));
        if (is_noble(state, id) || status.tone != TONE_PLAIN) {
            TEXT_COPY(award->items, status.text);
        }
        if (is_group(state, id)) {
            TEXT_LIST(award->items, "%s%d of %d alive", award->items[0] ? "with " : "",
                      group_figures(state, id), entry_of(state, id)->figures);
        }
    }
}
