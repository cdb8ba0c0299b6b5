#include "rules/mordheim/knack.h"

#include "base/text.h"
#include "rules/mordheim/enchant.h"

static const Ability *knack_named(State state, const Action *action)
{
    const Sheet *sheet = sheet_of(state, action->pieces[0]);
    for (int i = 0; i < sheet->ability_count; i++) {
        if (sheet->abilities[i]->knack.by_choice &&
            action_has_word(action, sheet->abilities[i]->key)) {
            return sheet->abilities[i];
        }
    }
    return NULL;
}

static bool check_knack(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!warrior_check_own(state, id, err) || !warrior_check_able(state, id, err)) {
        return false;
    }
    const char *name = state_name(state, id);
    const Ability *ability = knack_named(state, action);
    const Doings *turn = &warrior_of(state, id)->turn;
    if (!ability) {
        return refuse(err, "M-SKILL-7", "%s has no skill \"%s\" to call on.", name,
                      action->words[0]);
    }
    if (enchant_find(state, id, ability)) {
        return refuse(err, ability->rule, "%s has called on it already this turn.", name);
    }
    if (turn->moved || turn->charged || turn->charge_failed) {
        return refuse(err, ability->rule, "%s must call on it before moving.", name);
    }
    if (preview) {
        TEXT_FORMAT(preview->summary, "%s calls on %s", name, ability->name);
        preview_warn(preview, "%s: %s.", ability->name, ability->text);
    }
    return true;
}

static StepStatus call_on(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId id = action->pieces[0];
    const Ability *ability = knack_named(state, action);
    const Rolled move = quantity_roll(play, ability->knack.move);
    enchant_gain(play, id, id, ability, EFFECT_MOVE, warrior_laden(state, id) ? 0 : move.total);
    Event *event = play_piece_event(play, "enchanted", id, ability->rule, "%s calls on %s",
                                    state_name(state, id), ability->name);
    event_dice(event, move.dice, move.count);
    event_text(event, "spell", ability->key);
    event_detail(event, "moves %s this turn",
                 state_length(play_state(play), warrior_move(state, id)).text);
    return STEP_GOES_ON;
}

void knack_offer(State state, PieceId id, Offers *offers)
{
    const Sheet *sheet = sheet_of(state, id);
    for (int i = 0; i < sheet->ability_count; i++) {
        if (sheet->abilities[i]->knack.by_choice) {
            Action action = action_new(KNACK_VERB.name, id, NO_PIECE);
            action_add_word(&action, sheet->abilities[i]->key);
            offers_add(offers, GESTURE_BUTTON, action, "%s", sheet->abilities[i]->name);
        }
    }
}

const Verb KNACK_VERB = {
    .name = "use",
    .usage = "use WARRIOR SKILL",
    .pieces = {1, 1},
    .words = {1, 1},
    .check = check_knack,
    .perform = call_on,
};
