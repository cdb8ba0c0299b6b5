#include "rules/mordheim/experience.h"

#include "base/text.h"

static bool same_entry(State state, PieceId a, PieceId b)
{
    return state_side(state, a) == state_side(state, b) &&
           state_info(state, a)->unit == state_info(state, b)->unit;
}

void experience_add(Award *award, int points, const char *reason)
{
    if (points > 0) {
        award->total += points;
        TEXT_LIST(award->items, "%s +%d", reason, points);
    }
}

bool experience_concerns(State state, const Award *award, const PieceSet *warriors)
{
    FOR_EACH_PIECE (id, warriors) {
        if (same_entry(state, award->piece, id)) {
            return true;
        }
    }
    return false;
}

static Award award_for(State state, PieceId first, ExtraExperience extra)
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
    if (warrior_has(state, first, TRAIT_NO_EXPERIENCE)) {
        TEXT_COPY(award.items, "never gains experience");
        return award;
    }
    const int victims =
        sheet->rank == RANK_HENCHMAN ? 0 : warrior_of(state, first)->enemies_put_out;
    experience_add(&award, survives, "survives");
    experience_add(
        &award, sheet->rank == RANK_LEADER && state_side(state, first) == state.game->result.winner,
        "winning leader");
    experience_add(&award, victims,
                   victims == 1 ? "enemy put out of action" : "enemies put out of action");
    if (extra) {
        extra(state, &award);
    }
    if (!survives) {
        TEXT_LIST(award.items, "out of action");
    }
    return award;
}

void experience_report(State state, const char *rule, ExtraExperience extra, Report *report)
{
    TEXT_COPY(report->title, "Experience");
    TEXT_COPY(report->rule, rule);
    TEXT_COPY(report->note,
              "In a campaign, those out of action also gain +1 if they survive their injuries.");
    FOR_EACH_WARRIOR (id, state) {
        if (!sheet_of(state, id)->summoned && (id == 1 || !same_entry(state, id - 1, id))) {
            report->awards[report->award_count++] = award_for(state, id, extra);
        }
    }
}
