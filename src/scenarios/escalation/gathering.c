#include "scenarios/escalation/gathering.h"

#include "base/text.h"
#include "scenarios/escalation/forage.h"

enum { FIRST_ROLLING_TURN = 2, EASIEST_NEED = 2, NUMBER_INSET = 3 * LENGTH_CM };

typedef struct {
    PieceSet coming;
} Gathering;

static const Field GATHERING_ROWS[] = {{ONE(Gathering, coming), AS(FIELD_PIECE_SET)}};

/* The least roll that brings a Section at the end of that turn; more than 6 if none does. */
static int gathering_need(int turn)
{
    return int_max(EASIEST_NEED, 6 + FIRST_ROLLING_TURN - turn);
}

static bool is_absent(State state, PieceId leader)
{
    return !piece_set_has(&forage_of(state)->arrived, leader);
}

void gathering_roll(Play *play)
{
    const State state = play_state(play);
    const int need = gathering_need(game_turn(state.game));
    Gathering *gathering = step_push(play, &GATHERING_STEP, state.game->active);
    FOR_EACH_SECTION(leader, state, state.game->active)
    {
        if (need > 6 || !is_absent(state, leader)) {
            continue;
        }
        const int die = play_roll_one(play);
        Event *event = play_piece_event(play, "section_roll", leader, "ES-6", "%s %s",
                                        state_name(state, leader),
                                        die >= need ? "is coming" : "is still away");
        event_detail(event, "needed %d+", need);
        event_dice(event, &die, 1);
        event_number(event, "roll", die);
        event_bool(event, "arrives", die >= need);
        if (die >= need) {
            piece_set_add(&gathering->coming, leader);
        }
    }
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    PieceSet *coming = &((Gathering *)step->locals)->coming;
    const PieceId leader = piece_set_next(coming, NO_PIECE);
    if (!leader) {
        return STEP_DONE;
    }
    piece_set_remove(coming, leader);
    const int die = play_roll_one(play);
    const Entry entry = approaches_of(state)->stretches[die - 1];
    const bool room = section_deploy(play, leader, entry);
    Event *event =
        play_piece_event(play, room ? "section_arrived" : "section_delayed", leader, "ES-7",
                         "%s %s by stretch %d, in the %s", state_name(state, leader),
                         room ? "arrives" : "finds no room", die, EDGE_NAMES[entry.edge]);
    section_describe(state, leader, event->detail, sizeof event->detail);
    event_dice(event, &die, 1);
    event_number(event, "stretch", die);
    if (room) {
        event_flash(event, state_at(state, leader));
    }
    return STEP_GOES_ON;
}

void gathering_prompt(State state, Prompt *prompt)
{
    FOR_EACH_SECTION(leader, state, prompt->side)
    {
        if (status_of(state, leader)->wake) {
            TEXT_FORMAT(prompt->title,
                        state.game->active ? "The Section of %s has arrived."
                                           : "Deploy the Advance Element of %s.",
                        state_name(state, leader));
        }
    }
}

static void mark_stretch(State state, int index, Marks *marks)
{
    const Entry *entry = &approaches_of(state)->stretches[index];
    const Box inside = box_grow(table_box(&state.setup->table), -LENGTH_CM / 2);
    const Vec along = vec_unit(vec_from_to(entry->ends[0], entry->ends[1]));
    const Point middle =
        point_nearest(vec_between(vec_of(entry->ends[0]), vec_of(entry->ends[1]), 0.5));
    marks_line(marks, ROLE_OBJECTIVE,
               box_clamp(inside, point_along(entry->ends[0], along, NUMBER_INSET)),
               box_clamp(inside, point_along(entry->ends[1], along, -NUMBER_INSET)));
    marks_label(marks, ROLE_OBJECTIVE, box_clamp(box_grow(inside, -NUMBER_INSET), middle), 0, "%d",
                index + 1);
}

void gathering_mark_stretches(State state, Marks *marks)
{
    for (int i = 0; i < STRETCH_COUNT; i++) {
        mark_stretch(state, i, marks);
    }
}

static bool is_coming(State state, PieceId leader)
{
    for (const Step *step = state.game->steps; step < state.game->steps + state.game->step_count;
         step++) {
        if (step_def(state.setup, step->kind) == &GATHERING_STEP) {
            return piece_set_has(&((const Gathering *)step->locals)->coming, leader);
        }
    }
    return false;
}

static void add_tray(State state, Side side, Scene *scene)
{
    const Game *game = state.game;
    const bool rolls_this_turn = game->active == side && !step_pending(state, &GATHERING_STEP);
    const int turn = int_max(FIRST_ROLLING_TURN, game->turns[side] + !rolls_this_turn);
    Tray *tray = NULL;
    FOR_EACH_SECTION(leader, state, side)
    {
        if (!is_absent(state, leader) ||
            (!game->active && leader == forage_of(state)->vanguards[side])) {
            continue;
        }
        if (!tray) {
            tray = scene_add_tray(scene, "Still to come", "");
            tray->reserve_of = side;
            TEXT_FORMAT(tray->hint, "Each rolls as turn %d ends", turn);
        }
        TrayRow *row = tray_add_row(tray);
        row->piece = leader;
        TEXT_FORMAT(row->total, "%d unit%s", section_size(state, leader),
                    text_plural(section_size(state, leader)));
        TEXT_FORMAT(row->status, is_coming(state, leader) ? "next" : "%d+", gathering_need(turn));
    }
}

void gathering_describe(State state, Scene *scene)
{
    const int trays = scene->tray_count;
    FOR_EACH_SIDE (side) {
        add_tray(state, side, scene);
    }
    if (scene->tray_count > trays) {
        gathering_mark_stretches(state, &scene->marks);
    }
}

static bool verify(State state, const Step *step)
{
    FOR_EACH_PIECE (leader, &((const Gathering *)step->locals)->coming) {
        if (!is_character(state, leader) || !is_absent(state, leader)) {
            return false;
        }
    }
    return true;
}

const StepDef GATHERING_STEP = {.name = "gathering",
                                .role = STEP_OWN_TURN,
                                .locals = FIELDS_OF(GATHERING_ROWS),
                                .run = run,
                                .verify = verify};
