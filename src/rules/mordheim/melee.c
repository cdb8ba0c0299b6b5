#include "rules/mordheim/melee.h"

#include "rules/mordheim/grip.h"
#include "rules/mordheim/hazard.h"
#include "rules/mordheim/strike.h"
#include "rules/mordheim/wield.h"

typedef struct {
    PieceSet members;
} Melee;

static const Field MELEE_ROWS[] = {{ONE(Melee, members), AS(FIELD_PIECE_SET)}};

PieceSet melee_around(State state, PieceId id)
{
    PieceSet members = {0};
    piece_set_add(&members, id);
    for (int known = 0; known < piece_set_count(&members);) {
        known = piece_set_count(&members);
        FOR_EACH_PIECE (member, &members) {
            piece_set_add_all(&members, &warrior_of(state, member)->engaged);
        }
    }
    return members;
}

/* The earliest kind of strike that he has left; false if he has none. */
static bool next_kind(State state, PieceId id, StrikeKind *kind)
{
    const Warrior *warrior = warrior_of(state, id);
    const Doings *turn = &warrior->turn;
    if (turn->fought || !blows_can_strike(state, id)) {
        return false;
    }
    const PieceSet targets = blows_targets(state, id);
    if (turn->first_round && !turn->opening_shot_taken &&
        sheet_item_with(sheet_of(state, id), ITEM_OPENING_SHOT) &&
        !sheet_item_with(sheet_of(state, id), ITEM_NO_OTHER_WEAPONS)) {
        *kind = STRIKE_OPENING_SHOT;
    } else if (!turn->whip_cracked && !turn->charged && piece_set_has(&targets, turn->charged_by) &&
               grip_has(grip_now(state, id), ITEM_WHIPCRACK)) {
        *kind = STRIKE_WHIP;
    } else {
        *kind = STRIKE_BLOWS;
    }
    return true;
}

static int precedence_of(State state, Strike strike)
{
    return strike.attacker ? blows_precedence(state, strike.attacker, strike.kind) : -1;
}

static Strike next_strike(State state, const PieceSet *members, Side side)
{
    Strike next = {0};
    FOR_EACH_PIECE (id, members) {
        StrikeKind kind;
        if (warrior_side(state, id) == side && next_kind(state, id, &kind) &&
            blows_precedence(state, id, kind) > precedence_of(state, next)) {
            next = blows_whole_strike(state, id, kind);
        }
    }
    return next;
}

Exchange melee_next_exchange(State state, const PieceSet *members)
{
    const Strike ours = next_strike(state, members, state.game->active);
    const Strike theirs = next_strike(state, members, side_other(state.game->active));
    const int lead = precedence_of(state, ours) - precedence_of(state, theirs);
    return (Exchange){.first = lead < 0 ? theirs : ours, .rival = lead == 0 ? theirs : (Strike){0}};
}

static Strike roll_off(Play *play, Strike ours, Strike theirs)
{
    const State state = play_state(play);
    int dice[2];
    play_roll_off(play, dice);
    const Strike first = dice[0] > dice[1] ? ours : theirs;
    Event *event = play_piece_event(play, "roll_off", first.attacker, "M-CC-2", "%s is quicker",
                                    state_name(state, first.attacker));
    event_dice(event, dice, 2);
    event_detail(event, "%s and %s have the same Initiative", state_name(state, ours.attacker),
                 state_name(state, theirs.attacker));
    return first;
}

static StepStatus run_melee(Play *play, Step *step)
{
    const State state = play_state(play);
    const PieceSet *members = &((const Melee *)step->locals)->members;
    if (wield_offer_choice(play, members, step->side) ||
        wield_offer_choice(play, members, side_other(step->side))) {
        return STEP_GOES_ON;
    }
    const Exchange next = melee_next_exchange(state, members);
    if (!next.first.attacker) {
        return STEP_DONE;
    }
    const Strike strike = next.rival.attacker ? roll_off(play, next.first, next.rival) : next.first;
    Doings *turn = &warrior_to_change(play, strike.attacker)->turn;
    turn->opening_shot_taken |= strike.kind == STRIKE_OPENING_SHOT;
    turn->whip_cracked |= strike.kind == STRIKE_WHIP;
    turn->fought = strike.kind == STRIKE_BLOWS;
    strike_begin(play, strike);
    return STEP_GOES_ON;
}

static bool verify_melee(State state, const Step *step)
{
    return !piece_set_next(&((const Melee *)step->locals)->members,
                           codex_of(state.setup)->warrior_count);
}

const StepDef MELEE_STEP = {.name = "melee",
                            .role = STEP_OWN_TURN,
                            .locals = FIELDS_OF(MELEE_ROWS),
                            .run = run_melee,
                            .verify = verify_melee};

void melee_begin(Play *play, const PieceSet *members)
{
    ((Melee *)step_push(play, &MELEE_STEP, play->game->active))->members = *members;
    const State state = play_state(play);
    FOR_EACH_PIECE (id, members) {
        const int spines = bonus_of(state, id, EFFECT_SPINES);
        if (spines && state_on_table(state, id)) {
            const PieceSet touching = hazard_touching(state, id);
            hazard_strike_around(play, id, &touching, spines);
        }
    }
}
