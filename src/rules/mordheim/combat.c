/* The Combat phase: the active player picks the order of the melees. */
#include "base/text.h"
#include "rules/mordheim/melee.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/smash.h"

static bool has_blows_left(State state, const PieceSet *members)
{
    return melee_next_exchange(state, members).first.attacker != NO_PIECE;
}

/* One of the active side's warriors from each melee still to be fought. */
static PieceSet melees_left(State state)
{
    PieceSet heads = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_side(state, id) != state.game->active || !warrior_engaged(state, id)) {
            continue;
        }
        const PieceSet members = melee_around(state, id);
        bool listed = false;
        FOR_EACH_PIECE (member, &members) {
            listed = listed || piece_set_has(&heads, member);
        }
        if (!listed && has_blows_left(state, &members)) {
            piece_set_add(&heads, id);
        }
    }
    return heads;
}

static StepStatus run_combat(Play *play, Step *step)
{
    (void)step;
    const PieceSet heads = melees_left(play_state(play));
    if (piece_set_count(&heads) > 0) {
        return STEP_WAITS;
    }
    return smash_next(play) ? STEP_GOES_ON : STEP_DONE;
}

static void describe_melee(State state, const PieceSet *members, Preview *preview)
{
    const Exchange next = melee_next_exchange(state, members);
    TEXT_FORMAT(preview->summary,
                next.rival.attacker ? "%s rolls off to strike first, at %s"
                                    : "%s strikes first, at %s",
                state_name(state, next.first.attacker), state_name(state, next.first.target));
    blows_preview(state, next.first, preview);
    FOR_EACH_PIECE (id, members) {
        warrior_ring(state, id, ROLE_ATTACK, &preview->marks);
    }
}

static bool check_fight(State state, const Action *action, Preview *preview, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!is_warrior(state, id) || !warrior_engaged(state, id)) {
        return refuse(err, "M-CC-1", "%s is not in a melee.", state_name(state, id));
    }
    const PieceSet members = melee_around(state, id);
    if (!has_blows_left(state, &members)) {
        return refuse(err, "M-CC-1", "That melee has been fought this turn.");
    }
    if (preview) {
        describe_melee(state, &members, preview);
    }
    return true;
}

static StepStatus fight(Play *play, const Action *action)
{
    const PieceSet members = melee_around(play_state(play), action->pieces[0]);
    melee_begin(play, &members);
    return STEP_GOES_ON;
}

static void prompt_combat(State state, Prompt *prompt)
{
    prompt_ask(
        prompt, "M-CC-1", "Fight each melee.",
        "Click a fighter, or the button. Both sides strike: chargers first, then by Initiative.");
    const PieceSet heads = melees_left(state);
    FOR_EACH_PIECE (id, &heads) {
        const PieceSet members = melee_around(state, id);
        const PieceId enemy = blows_whole_strike(state, id, STRIKE_BLOWS).target;
        Offer *offer =
            offers_add(&prompt->offers, GESTURE_BUTTON, action_new("fight", id, NO_PIECE),
                       "Fight: %s v %s", state_name(state, id), state_name(state, enemy));
        if (piece_set_count(&members) > 2) {
            TEXT_APPEND(offer->label, " and %d more", piece_set_count(&members) - 2);
        }
        piece_set_add_all(&prompt->ready, &members);
    }
    prompt->usual = prompt->offers.offers[0].action;
}

static void offer_combat(State state, PieceId id, Offers *offers)
{
    if (is_warrior(state, id) && warrior_engaged(state, id)) {
        offers_add(offers, GESTURE_BUTTON, action_new("fight", id, NO_PIECE), "Fight");
    }
}

static bool verify_combat(State state, const Step *step)
{
    const PieceSet heads = melees_left(state);
    return step != step_top(state) || piece_set_count(&heads) > 0;
}

static const Verb FIGHT = {.name = "fight",
                           .usage = "fight WARRIOR",
                           .pieces = {1, 1},
                           .check = check_fight,
                           .perform = fight};
static const Verb *const VERBS[] = {&FIGHT, NULL};

const StepDef COMBAT_STEP = {.name = "combat",
                             .role = STEP_PHASE,
                             .run = run_combat,
                             .verify = verify_combat,
                             .dialogue = {prompt_combat, offer_combat, VERBS}};
