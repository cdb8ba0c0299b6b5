#include "scenarios/take_the_cannon/layout.h"

#include "base/text.h"
#include "rules/dux/land.h"
#include "scenarios/take_the_cannon/siege.h"

/* Only a notice, since a crew with no room takes the nearest spot that has some. */
void siege_survey(const Setup *setup, Terms *terms)
{
    const Game game = {0};
    const State state = {setup, &game};
    const int before = terms->count;
    FOR_EACH_GUN (gun, state) {
        const Band crew = band_alone(gun->crew);
        if (!land_check_room(state, &crew, siege_crew_pose(works_of(state), gun), "", NULL)) {
            terms_add(terms, TERM_STRAINED, "%s has no room behind it for its crew (TC-3).",
                      state_name(state, gun->piece))
                ->piece = gun->piece;
        }
    }
    if (terms->count == before) {
        terms_add(terms, TERM_MET, "Each gun has room behind it for its crew (TC-3).");
    }
}

/* The guns need a field of fire, and the attacker room to draw up. */
void siege_needs(const Setup *setup, Needs *needs)
{
    const State state = {.setup = setup};
    needs->keeps[TERRAIN_EARTHWORK] = true;
    needs_clear(needs, shape_box(works_of(state)->zones[ATTACKER]));
    FOR_EACH_GUN (gun, state) {
        const Point ends[] = {gun->at, {gun->at.x, gun->at.y - inches(10)}};
        needs_clear(needs, shape_chain(ends, COUNT_OF(ends), inches(6)));
    }
}

static void mark_zone(const Setup *setup, Side side, Box zone, Marks *marks)
{
    const Length across = zone.max.x - zone.min.x;
    const Length line = zone.max.x - across / 16;
    marks_box(marks, role_of_side(side), zone);
    marks_label(marks, role_of_side(side), (Point){zone.min.x + across / 2, zone.min.y + inches(3)},
                0, "%s", text_capitalised(setup->sides[side].key).text);
    marks_dimension(marks, (Point){line, zone.min.y}, (Point){line, zone.max.y},
                    table_shown_unit(&setup->table), "");
}

void siege_diagram(const Setup *setup, Marks *marks, Placement *placements)
{
    const State state = {.setup = setup};
    const Works *works = works_of(state);
    FOR_EACH_SIDE (side) {
        if (!setup_has_zones(setup, side)) {
            mark_zone(setup, side, works->zones[side], marks);
        }
    }
    const Point first = works->guns[0].at;
    marks_dimension(marks, (Point){first.x, 0}, first, table_shown_unit(&setup->table), "");
    FOR_EACH_GUN (gun, state) {
        placements[gun->piece] = (Placement){true, {.at = gun->at}};
        marks_label(marks, ROLE_SECOND, (Point){gun->at.x, gun->at.y + inches(3)}, 0, "%s",
                    state_name(state, gun->piece));
    }
}

/* "2, 3, 4" */
static void quote_faces(const BlowChart *chart, Blow blow, char *text, size_t size)
{
    text[0] = '\0';
    for (int face = 1; face <= DIE_FACES; face++) {
        if (chart->of_face[face - 1] == blow) {
            text_list(text, size, "%d", face);
        }
    }
    text_append(text, size, "%s", text[0] ? "" : "no roll");
}

bool siege_quote(const Setup *setup, const char *key, char *text, size_t size)
{
    const Works *works = setup->scenario_data;
    const bool serving = text_equal(key, "serve_within"), killing = text_equal(key, "kills_on");
    if (text_equal(key, "dice") || text_equal(key, "shock_dice")) {
        text_format(text, size, "%d", text_equal(key, "dice") ? works->dice : works->shock_dice);
    } else if (text_equal(key, "hits_on")) {
        text_format(text, size, "%d", works->hits_on);
    } else if (serving || text_equal(key, "raid_within")) {
        text_copy(text, size,
                  length_label(serving ? works->serve_within : works->raid_within,
                               table_shown_unit(&setup->table))
                      .text);
    } else if (killing || text_equal(key, "shocks_on")) {
        quote_faces(&works->effects, killing ? BLOW_KILL : BLOW_SHOCK, text, size);
    } else {
        return false;
    }
    return true;
}
