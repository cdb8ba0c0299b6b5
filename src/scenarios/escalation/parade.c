#include "scenarios/escalation/parade.h"

#include "scenarios/escalation/forage.h"

enum {
    MARGIN = 3 * LENGTH_CM,
    LEADER_WIDTH = 32 * LENGTH_CM,
    UNIT_WIDTH = UNIT_MAX_STANDS * STAND_LONG + LENGTH_CM,
    LEAST_LINE = STAND_LONG + LENGTH_CM / 2,
    MOST_LINE = 18 * LENGTH_CM
};

static int units_in_line(const Table *table)
{
    return (table->width - 2 * MARGIN - LEADER_WIDTH) / UNIT_WIDTH;
}

/* Each row has room for all that it may hold, so that none moves as units are given out. */
static int lines_in_row(const Table *table, const Army *army, bool generals)
{
    const int overflow = int_max(0, army->unit_count - army->character_count * SECTION_MOST_UNITS);
    return (SECTION_MOST_UNITS + (generals ? overflow : 0) - 1) / units_in_line(table) + 1;
}

static Length line_depth(const Table *table, const Army *army)
{
    const int lines = lines_in_row(table, army, true) +
                      (army->character_count - 1) * lines_in_row(table, army, false);
    return int_min(MOST_LINE, (table->depth - 2 * MARGIN) / lines);
}

bool parade_fits(const Table *table, const Army *army)
{
    return line_depth(table, army) >= LEAST_LINE;
}

Box parade_row(State state, PieceId leader)
{
    const Table *table = &state.setup->table;
    const Army *army = army_of(state, state_side(state, leader));
    Length top = MARGIN, bottom = MARGIN;
    FOR_EACH_SECTION(id, state, state_side(state, leader))
    {
        top = id <= leader ? bottom : top;
        bottom += id <= leader
                      ? lines_in_row(table, army, id == army->general) * line_depth(table, army)
                      : 0;
    }
    return (Box){{MARGIN, top}, {table->width - MARGIN, bottom}};
}

PieceId parade_section_at(State state, Side side, Point at)
{
    PieceId found = section_next(state, side, NO_PIECE);
    FOR_EACH_SECTION(id, state, side)
    {
        found = at.y >= parade_row(state, id).min.y ? id : found;
    }
    return found;
}

Point parade_place(State state, PieceId leader, int index, PieceId stand)
{
    const int abreast = units_in_line(&state.setup->table);
    const Length depth = line_depth(&state.setup->table, army_of(state, state_side(state, leader)));
    return point_add(parade_row(state, leader).min,
                     (Point){LEADER_WIDTH + index % abreast * UNIT_WIDTH +
                                 state_info(state, stand)->footprint.width / 2,
                             index / abreast * depth + depth / 2});
}

void parade_draw_up(Play *play, Side side)
{
    const State state = play_state(play);
    FOR_EACH_SECTION(leader, state, side)
    {
        const PieceSet units = section_units(state, leader);
        play_place(play, leader,
                   (Point){MARGIN + STAND_LONG, parade_place(state, leader, 0, leader).y}, 0);
        int index = 0;
        FOR_EACH_PIECE (unit, &units) {
            const Point first = parade_place(state, leader, index++, unit);
            for (int i = 0; i < enlisted_of(state, unit)->stand_count; i++) {
                play_place(play, unit + i,
                           (Point){first.x + i * state_info(state, unit)->footprint.width, first.y},
                           0);
            }
        }
    }
}

void parade_dismiss(Play *play, Side side)
{
    const Army *army = army_of(play_state(play), side);
    for (PieceId id = army->first; id <= army->last; id++) {
        play_remove(play, id, PRESENCE_WAITING);
    }
}

void parade_describe(State state, Side side, Marks *marks)
{
    const bool roomy = line_depth(&state.setup->table, army_of(state, side)) >= 3 * STAND_LONG;
    FOR_EACH_SECTION(leader, state, side)
    {
        const bool leads = leader == forage_of(state)->vanguards[side];
        marks_box(marks, leads ? ROLE_OBJECTIVE : ROLE_ZONE,
                  box_grow(parade_row(state, leader), -LENGTH_CM / 4));
        marks_label(marks, leads ? ROLE_OBJECTIVE : ROLE_MEASURE,
                    point_add(state_at(state, leader), (Point){LEADER_WIDTH / 3, 0}), 0, "%s",
                    state_name(state, leader));
        if (leads) {
            marks_label(
                marks, ROLE_OBJECTIVE,
                (Point){parade_row(state, leader).max.x - UNIT_WIDTH, state_at(state, leader).y}, 0,
                "Advance Element");
        }
    }
    FOR_EACH_UNIT (unit, state, side) {
        if (roomy) {
            marks_label(marks, ROLE_MEASURE, point_nearest(unit_centre(state, unit)), STAND_SHORT,
                        "%s", profile_of(state, unit)->name);
        }
    }
}
