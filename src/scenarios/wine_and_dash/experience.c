/* WD-18. A hero earns alone, and a henchman group as one. */
#include "base/text.h"
#include "scenarios/wine_and_dash/display.h"
#include "scenarios/wine_and_dash/raid.h"

static bool same_entry(State state, PieceId a, PieceId b)
{
    return state_side(state, a) == state_side(state, b) &&
           state_info(state, a)->unit == state_info(state, b)->unit;
}

static int barrels_carried(State state, PieceId first)
{
    int count = 0;
    for (int i = 0; i < BARREL_COUNT; i++) {
        bool carried = false;
        FOR_EACH_PIECE (id, &raid_of(state)->barrels[i].carried_by) {
            carried = carried || same_entry(state, first, id);
        }
        count += carried;
    }
    return count;
}

static void add(Award *award, int points, const char *reason)
{
    if (points > 0) {
        award->total += points;
        TEXT_LIST(award->items, "%s +%d", reason, points);
    }
}

static Award award_for(State state, PieceId first)
{
    const Sheet *sheet = sheet_of(state, first);
    Award award = {.piece = first};
    char members[LINE_SIZE] = "";
    bool survives = false;
    FOR_EACH_WARRIOR (id, state) {
        if (same_entry(state, first, id)) {
            survives = survives || warrior_of(state, id)->condition != OUT_OF_ACTION;
            TEXT_LIST(members, "%s", state_name(state, id));
        }
    }
    TEXT_COPY(award.name, sheet->group);
    if (!text_equal(members, sheet->group)) {
        TEXT_APPEND(award.name, " (%s)", members);
    }
    const int victims =
        sheet->rank == RANK_HENCHMAN ? 0 : warrior_of(state, first)->enemies_put_out;
    const int barrels = barrels_carried(state, first);
    add(&award, survives, "survives");
    add(&award, sheet->rank == RANK_LEADER && state_side(state, first) == state.game->result.winner,
        "winning leader");
    add(&award, victims, victims == 1 ? "enemy put out of action" : "enemies put out of action");
    add(&award, barrels, barrels == 1 ? "carried a barrel" : "carried barrels");
    if (!survives) {
        TEXT_LIST(award.items, "out of action");
    }
    return award;
}

void display_experience(const View *view, Report *report)
{
    const State state = view_state(view);
    TEXT_COPY(report->title, "Experience");
    TEXT_COPY(report->rule, "WD-18");
    TEXT_COPY(report->note,
              "In a campaign, those out of action also gain +1 if they survive their injuries.");
    FOR_EACH_WARRIOR (id, state) {
        if (id == 1 || !same_entry(state, id - 1, id)) {
            report->awards[report->award_count++] = award_for(state, id);
        }
    }
}
