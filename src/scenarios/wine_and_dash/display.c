#include "scenarios/wine_and_dash/display.h"

#include "base/text.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/placing.h"
#include "scenarios/wine_and_dash/intruders.h"
#include "scenarios/wine_and_dash/raid.h"
#include "scenarios/wine_and_dash/steps.h"

static void add_tokens(State state, Scene *scene)
{
    for (int i = 0; i < MARKER_COUNT; i++) {
        Token *token = scene_token(scene, raid_marker(state, i));
        const int number = raid_of(state)->markers[i].number;
        if (token) {
            token->face[0] = (char)(number ? '0' + number : '?');
            token->tag[0] = (char)('A' + i);
        }
    }
    for (int i = 0; i < BARREL_COUNT; i++) {
        const Piece *barrel = &state.game->pieces[raid_barrel(state, i)];
        marks_ring(&scene->marks, ROLE_OBJECTIVE, barrel->pose.at,
                   millimetres(barrel->carrier ? 21 : 17));
    }
}

static void add_zones(State state, Marks *marks)
{
    if (step_is(state, &BARRELS_STEP)) {
        marks_box(marks, ROLE_ZONE, barrels_zone(&state.setup->table));
    } else if (step_is(state, &MARKERS_STEP) || step_is(state, &RESERVES_STEP)) {
        placing_shade_edges(state, marks);
    } else if (step_is(state, &REVEAL_STEP)) {
        reveal_shade(state, marks);
    }
}

/* WD-10. After the first reveal, a ring is drawn only if a marker could reach it this turn. */
static void add_watch_rings(State state, Marks *marks)
{
    FOR_EACH_WARRIOR (id, state) {
        if (state_side(state, id) != DEFENDER || !warrior_standing(state, id)) {
            continue;
        }
        const Length watch = inches(warrior_profile(state, id).initiative);
        bool matters = raid_markers_left(state) == MARKER_COUNT;
        for (int i = 0; i < MARKER_COUNT; i++) {
            const PieceId marker = raid_marker(state, i);
            matters = matters || (state_on_table(state, marker) &&
                                  state_gap(state, id, marker) < watch + inches(12));
        }
        if (matters) {
            marks_ring(marks, ROLE_SECOND, state_at(state, id), watch + state_radius(state, id));
        }
    }
}

static bool is_revealed(State state, int number)
{
    for (int i = 0; i < MARKER_COUNT; i++) {
        if (raid_of(state)->markers[i].number == number &&
            !state_on_table(state, raid_marker(state, i))) {
            return true;
        }
    }
    return false;
}

/* Warriors still behind markers give way to a row for each group, unless the viewer knows them. */
static void list_attackers(State state, Roster *roster)
{
    const Raid *raid = raid_of(state);
    int kept = 0;
    for (int i = 0; i < roster->row_count; i++) {
        RosterRow row = roster->rows[i];
        const bool waits = state.game->pieces[row.piece].presence == PRESENCE_WAITING;
        if (waits) {
            roster_row_status(&row, TONE_DIM, "");
        }
        if (waits && raid->group[row.piece]) {
            TEXT_FORMAT(row.status, "group %d", raid->group[row.piece]);
        } else if (raid_load(state, row.piece)) {
            roster_row_status(&row, TONE_ACTION,
                              warrior_engaged(state, row.piece) ? "barrel, fighting"
                                                                : "has a barrel");
        }
        if (!waits || !raid->groups_made || raid->group[row.piece]) {
            roster->rows[kept++] = row;
        }
    }
    roster->row_count = kept;
    for (int number = 1; number <= MARKER_COUNT && raid->groups_made; number++) {
        const int size = raid->group_size[number - 1];
        if (!is_revealed(state, number)) {
            RosterRow *row = roster_add(roster, NO_PIECE, "group", "");
            TEXT_FORMAT(row->name, "Group %d", number);
            roster_row_status(row, TONE_DIM, "empty");
            if (size) {
                TEXT_FORMAT(row->status, "%d warrior%s", size, text_plural(size));
            }
        }
    }
}

static void add_rosters(State state, Scene *scene)
{
    list_attackers(state, &scene->rosters[ATTACKER]);
    Roster *defenders = &scene->rosters[DEFENDER];
    for (int i = 0; i < defenders->row_count && raid_markers_left(state) == MARKER_COUNT; i++) {
        if (!defenders->rows[i].status[0]) {
            roster_row_status(&defenders->rows[i], TONE_DIM, "on watch");
        }
    }
    FOR_EACH_SIDE (side) {
        char losses[LINE_SIZE];
        TEXT_COPY(losses, scene->rosters[side].status);
        TEXT_FORMAT(scene->rosters[side].status, "%s · %s",
                    side == ATTACKER ? "Attacking" : "Defending", losses);
    }
}

static void add_group_trays(State state, Scene *scene)
{
    Tray *groups = scene_add_tray(scene, "Groups", "Click a warrior, then another group.");
    groups->use = TRAY_ASSIGN;
    TEXT_COPY(groups->verb, "group");
    for (int number = 1; number <= MARKER_COUNT; number++) {
        TrayRow *row = tray_add_row(groups);
        row->key = number;
        TEXT_FORMAT(row->label, "Group %d", number);
        FOR_EACH_WARRIOR (id, state) {
            if (raid_of(state)->group[id] == number) {
                tray_row_add_slot(row, (Slot){.kind = SLOT_PIECE, .value = id});
            }
        }
        TEXT_COPY(row->status, row->slot_count ? "" : "a decoy");
        row->tone = TONE_DIM;
    }
    Tray *numbers =
        scene_add_tray(scene, "Behind each marker", "Click two group numbers to swap them.");
    numbers->use = TRAY_SWAP;
    TEXT_COPY(numbers->verb, "renumber");
    for (int i = 0; i < MARKER_COUNT; i++) {
        TrayRow *row = tray_add_row(numbers);
        row->piece = raid_marker(state, i);
        tray_row_add_slot(
            row,
            (Slot){.kind = SLOT_NUMBER, .value = raid_of(state)->markers[i].number, .key = i + 1});
    }
}

static void add_dice_tray(State state, Scene *scene)
{
    const Raid *raid = raid_of(state);
    Tray *tray = scene_add_tray(scene, "Intruder markers",
                                raid->dice_settled ? "Each moves up to the sum of its dice."
                                                   : "Click two dice to swap them.");
    tray->use = raid->dice_settled ? TRAY_SHOW : TRAY_SWAP;
    TEXT_COPY(tray->verb, "swap");
    for (int i = 0; i < MARKER_COUNT; i++) {
        const PieceId marker = raid_marker(state, i);
        const bool spare = !state_on_table(state, marker);
        if (spare && raid->dice_settled) {
            continue;
        }
        TrayRow *row = tray_add_row(tray);
        for (int slot = 2 * i; slot < 2 * i + 2; slot++) {
            tray_row_add_slot(row,
                              (Slot){SLOT_DIE, raid->dice[slot], slot + 1, raid->dice_settled});
        }
        const bool to_move = !spare && raid->markers[i].spent == 0;
        row->tone = to_move ? TONE_ACTION : TONE_DIM;
        TEXT_COPY(row->status, to_move ? "to move" : "moved");
        if (spare) {
            TEXT_COPY(row->status, "spare");
        } else {
            row->piece = marker;
            TEXT_COPY(row->total, state_length(state, intruders_allowance(state, i)).text);
        }
    }
}

void display_scene(const View *view, Scene *scene)
{
    const State state = view_state(view);
    add_zones(state, &scene->marks);
    if (raid_markers_left(state) && !view->game.result.over) {
        add_watch_rings(state, &scene->marks);
    }
    add_tokens(state, scene);
    add_rosters(state, scene);
    scene->has_secrets[ATTACKER] = raid_of(state)->groups_made && raid_markers_left(state) > 0;
    if (step_is(state, &GROUPS_STEP) && viewer_knows(view->viewer, ATTACKER)) {
        add_group_trays(state, scene);
    } else if (step_is(state, &MOVEMENT_STEP) && raid_of(state)->dice[0] &&
               raid_markers_left(state)) {
        add_dice_tray(state, scene);
    }
}

static void describe_marker(State state, int index, Card *card)
{
    const int number = raid_of(state)->markers[index].number;
    TEXT_COPY(card->subtitle, "Hides one of the attacker's groups");
    if (number) {
        CardLine *line = card_add_line(card, "Hides", "WD-4", "group %d", number);
        FOR_EACH_WARRIOR (id, state) {
            if (raid_of(state)->group[id] == number) {
                TEXT_LIST(line->value, "%s", state_name(state, id));
            }
        }
    }
    card_add_line(card, "Moves", "WD-7", "up to the sum of two dice, ignoring difficult ground");
    card_add_line(card, "Revealed", "WD-9", "when it touches a barrel");
    card_add_line(card, "Spotted", "WD-10", "when a defender moves within Initiative inches of it");
}

void display_piece(const View *view, PieceId id, Card *card)
{
    const State state = view_state(view);
    if (raid_marker_index(state, id) >= 0) {
        describe_marker(state, raid_marker_index(state, id), card);
    } else if (raid_barrel_index(state, id) >= 0) {
        TEXT_COPY(card->subtitle, "The smuggler's wine");
        card_add_line(card, "Picked up", "WD-15", "by an attacker who is dropped onto it");
        card_add_line(card, "Carried", "WD-16", "at half speed, or full speed by two");
        card_add_line(card, "Wins", "WD-17", "once carried off any table edge");
    } else if (raid_load(state, id)) {
        card_add_line(card, "Barrel", "WD-16", "half speed, unless a friend in contact helps")
            ->tone = TONE_ACTION;
    }
}
