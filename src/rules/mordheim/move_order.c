/* Who may move when: charges, then compulsory moves, then the rest, one piece at a time. */
#include "base/text.h"
#include "rules/mordheim/charge.h"
#include "rules/mordheim/compulsory.h"
#include "rules/mordheim/move.h"

bool move_check_order(State state, PieceId mover, Preview *preview, Error *err)
{
    if (battle_of(state)->charges_over) {
        return true;
    }
    const PieceId due = compulsory_next(state);
    if (due) {
        return refuse(
            err, "M-MOVE-1",
            "%s has a compulsory move, which comes before any other. Finish the charges first.",
            state_name(state, due));
    }
    if (preview) {
        charge_warn_unused(state, mover, preview);
    }
    return true;
}

static bool hinders_running(State state, PieceId enemy)
{
    return warrior_steady(state, enemy) && !warrior_of(state, enemy)->hidden;
}

void move_note_threats(Play *play)
{
    const State state = play_state(play);
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_side(state, id) != play->game->active || !state_on_table(state, id)) {
            continue;
        }
        FOR_EACH_WARRIOR (enemy, state) {
            if (warrior_is_enemy(state, id, enemy) &&
                length_within(state_gap(state, id, enemy), inches(8))) {
                piece_set_add(&warrior_to_change(play, id)->turn.threats, enemy);
            }
        }
    }
}

PieceId move_blocker(State state, PieceId id)
{
    FOR_EACH_PIECE (enemy, &warrior_of(state, id)->turn.threats) {
        if (battle_of(state)->charges_over || hinders_running(state, enemy)) {
            return enemy;
        }
    }
    return NO_PIECE;
}

void move_close_charges(Play *play)
{
    const State state = play_state(play);
    if (battle_of(state)->charges_over) {
        return;
    }
    battle_to_change(play)->charges_over = true;
    /* Who counts is settled now (M-MOVE-4): an enemy flushed from hiding later stops nobody. */
    FOR_EACH_WARRIOR (id, state) {
        PieceSet *threats = &warrior_to_change(play, id)->turn.threats;
        FOR_EACH_PIECE (enemy, threats) {
            if (!hinders_running(state, enemy)) {
                piece_set_remove(threats, enemy);
            }
        }
    }
}

void move_take_turn(Play *play, Party party)
{
    move_close_charges(play);
    PieceSet *movers = &battle_to_change(play)->movers;
    *movers = (PieceSet){0};
    piece_set_add(movers, party.lead);
    if (party.partner) {
        piece_set_add(movers, party.partner);
    }
}

bool move_interrupted(State state, PieceId id)
{
    return !piece_set_has(&battle_of(state)->movers, id);
}
