#include "rules/warmaster/spellcraft.h"

#include "base/text.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/wake.h"

enum { STAFF_NEED = 4 };

static const Field INCANTATION_ROWS[] = {{ONE(Incantation, caster), AS(FIELD_PIECE)},
                                         {ONE(Incantation, spell), AS_INT(0, LIST_MAX_SPELLS - 1)},
                                         {ONE(Incantation, target), AS(FIELD_PIECE)},
                                         {ONE(Incantation, spot), AS(FIELD_POINT)}};

bool spellcraft_has_aid(State state, PieceId wizard, Aid aid)
{
    if (aid == AID_ALTAR) {
        return has_quirk(state, wizard, QUIRK_ALTAR) && !status_of(state, wizard)->altar_spent;
    }
    return aid == AID_NONE || has_charm(state, wizard, aid == AID_RING ? CHARM_RING : CHARM_WAND);
}

bool spellcraft_may_repeat(State state, PieceId wizard)
{
    return has_charm(state, wizard, CHARM_ROD) && status_of(state, wizard)->turn.succeeded;
}

int spellcraft_need(State state, const Incantation *incantation, Aid aid)
{
    const int need = sorcery_of(state, incantation)->roll +
                     status_of(state, incantation->caster)->spellbound - (aid != AID_NONE);
    return aid == AID_RING ? 1 : int_clamp(need, 2, 6);
}

static bool rolls_again(State state, PieceId wizard, int die, int need)
{
    return die < need && die > 1 && has_quirk(state, wizard, QUIRK_ADEPT);
}

double spellcraft_chance(State state, const Incantation *incantation, Aid aid)
{
    const int need = spellcraft_need(state, incantation, aid);
    int works = 0;
    for (int dice = 0; dice < 36; dice++) {
        const int first = dice / 6 + 1;
        works +=
            (rolls_again(state, incantation->caster, first, need) ? dice % 6 + 1 : first) >= need;
    }
    return works / 36.0;
}

static PieceId bearer_of(State state, Side side, Charm charm)
{
    FOR_EACH_CHARACTER (id, state, side) {
        if (has_charm(state, id, charm)) {
            return id;
        }
    }
    return NO_PIECE;
}

static void try_to_bind(Play *play, PieceId wizard)
{
    const State state = play_state(play);
    const PieceId binder = bearer_of(state, enemy_of(state, wizard), CHARM_STAFF);
    if (binder && !status_of(state, wizard)->spellbound) {
        const int die = play_roll_one(play);
        status_to_change(play, binder)->charm_spent = status_to_change(play, wizard)->spellbound =
            die >= STAFF_NEED;
        event_dice(play_piece_event(
                       play, "item_used", binder, "W-MAG-3", "The Staff of Spellbinding %s %s",
                       die >= STAFF_NEED ? "binds" : "fails to bind", state_name(state, wizard)),
                   &die, 1);
    }
}

void spellcraft_try(Play *play, const Incantation *incantation, Aid aid)
{
    const State state = play_state(play);
    const PieceId wizard = incantation->caster;
    const Sorcery *sorcery = sorcery_of(state, incantation);
    const int need = spellcraft_need(state, incantation, aid);
    Status *status = status_to_change(play, wizard);
    int dice[2] = {6};
    int count = 0;
    wake_close(play);
    status->charm_spent |= aid == AID_RING || aid == AID_WAND || status->turn.cast;
    status->altar_spent |= aid == AID_ALTAR;
    status->turn.spells = (int)((unsigned)status->turn.spells | 1U << (unsigned)incantation->spell);
    while (aid != AID_RING &&
           (count == 0 || (count == 1 && rolls_again(state, wizard, dice[0], need)))) {
        dice[count++] = play_roll_one(play);
    }
    status->turn.cast = true;
    status->turn.succeeded = dice[int_max(0, count - 1)] >= need;
    Event *event =
        play_piece_event(play, "cast", wizard, sorcery->rule, "%s %s %s", state_name(state, wizard),
                         status->turn.succeeded ? "casts" : "fails to cast", sorcery->name);
    event_detail(event, "needed %d+%s", need,
                 aid == AID_RING ? ": the Ring of Magic needs no roll" : "");
    event_dice(event, dice, count);
    event_text(event, "spell", sorcery->key);
    event_number(event, "needs", need);
    event_bool(event, "passed", status->turn.succeeded);
    if (status->turn.succeeded) {
        *(Incantation *)step_push(play, &WAR_SPELL_STEP, enemy_of(state, wizard)) = *incantation;
    } else {
        try_to_bind(play, wizard);
    }
}

/* The step is the enemy's, who may have a scroll. */

static StepStatus let_it_work(Play *play, const Action *action)
{
    (void)action;
    const Incantation incantation = *(const Incantation *)step_locals(play_state(play));
    sorcery_work(play, &incantation);
    return STEP_DONE;
}

static StepStatus run(Play *play, Step *step)
{
    return bearer_of(play_state(play), step->side, CHARM_SCROLL) ? STEP_WAITS
                                                                 : let_it_work(play, NULL);
}

static StepStatus dispel(Play *play, const Action *action)
{
    (void)action;
    const State state = play_state(play);
    const PieceId bearer = bearer_of(state, game_decider(state.game), CHARM_SCROLL);
    status_to_change(play, bearer)->charm_spent = true;
    status_to_change(play, ((const Incantation *)step_locals(state))->caster)->turn.succeeded =
        false;
    play_piece_event(play, "dispelled", bearer, "W-MAG-3", "%s dispels it with his scroll",
                     state_name(state, bearer));
    return STEP_DONE;
}

static void prompt_dispel(State state, Prompt *prompt)
{
    const Incantation *incantation = step_locals(state);
    const Sorcery *sorcery = sorcery_of(state, incantation);
    prompt_ask(prompt, "W-MAG-3", "", sorcery->summary);
    TEXT_FORMAT(prompt->title, "%s is cast%s%s. Use the scroll?", sorcery->name,
                incantation->target ? " at " : "",
                incantation->target ? state_name(state, incantation->target) : "");
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Let it work");
    offers_add(&prompt->offers, GESTURE_BUTTON, action_new("use", NO_PIECE, NO_PIECE), "Dispel it");
}

static bool verify(State state, const Step *step)
{
    const Incantation *incantation = (const Incantation *)step->locals;
    const UnitId target = incantation->target;
    return is_character(state, incantation->caster) && state_on_table(state, incantation->caster) &&
           incantation->spell <
               army_of(state, state_side(state, incantation->caster))->list->spell_count &&
           (!target || (unit_of(state, target) == target && unit_lead(state, target))) &&
           bearer_of(state, step->side, CHARM_SCROLL) && sorcery_check(state, incantation, NULL);
}

static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = let_it_work};
static const Verb USE = {.name = "use", .usage = "use", .perform = dispel};
static const Verb *const VERBS[] = {&ACCEPT, &USE, NULL};

const StepDef WAR_SPELL_STEP = {.name = "dispel",
                                .locals = FIELDS_OF(INCANTATION_ROWS),
                                .run = run,
                                .dialogue = {prompt_dispel, NULL, VERBS},
                                .verify = verify};
