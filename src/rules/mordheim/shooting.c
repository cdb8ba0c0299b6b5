/* The Shooting phase. It passes itself once nobody has a shot or a spell left. */
#include "base/text.h"
#include "rules/mordheim/cast.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/shoot.h"
#include "rules/mordheim/target.h"

static void offer_volley(State state, Volley volley, Offers *offers)
{
    Offer *offer = offers_add(offers, GESTURE_TARGET, shoot_stem(volley), "Shoot%s: %s",
                              volley.twice ? " twice" : "", volley.weapon->name);
    offer->available = shot_check_volley(state, volley, &offer->why_not);
    if (offer->available) {
        offer->targets = shot_targets(state, volley);
        offer->available = piece_set_count(&offer->targets) > 0 ||
                           refuse(&offer->why_not, "M-SHOOT-3",
                                  "No enemy who can be hit is in sight and in range.");
    }
}

static void offer_missiles(State state, PieceId id, Offers *offers)
{
    const Sheet *sheet = sheet_of(state, id);
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *weapon = &sheet->items[i];
        if (weapon->kind != ITEM_MISSILE || sheet_item_named(sheet, weapon->key) != weapon) {
            continue;
        }
        offer_volley(state, (Volley){id, weapon, false}, offers);
        if (item_shoots_twice(weapon)) {
            offer_volley(state, (Volley){id, weapon, true}, offers);
        }
    }
}

static void offer_shooting(State state, PieceId id, Offers *offers)
{
    if (!warrior_commanded(state, id)) {
        return;
    }
    const int before = offers->count;
    cast_offer(state, id, offers);
    offer_missiles(state, id, offers);
    if (offers->count == before) {
        Offer *none =
            offers_add(offers, GESTURE_TARGET, action_new("shoot", id, NO_PIECE), "Shoot");
        none->available =
            refuse(&none->why_not, "M-SHOOT-1", "%s has no missile weapon.", state_name(state, id));
    }
}

/* If any line is open, the rules of choice leave at least one target, so they need not be tried. */
static bool has_target(State state, Volley volley)
{
    if (!shot_check_volley(state, volley, NULL)) {
        return false;
    }
    const PieceSet all = target_all(state);
    FOR_EACH_PIECE (target, &all) {
        Shot shot;
        if (shot_check_line(state, volley, target, &shot, NULL)) {
            return true;
        }
    }
    return false;
}

static bool has_shot_or_spell(State state, PieceId id)
{
    const Sheet *sheet = sheet_of(state, id);
    for (const Item *item = sheet->items; item < sheet->items + sheet->item_count; item++) {
        if (item->kind == ITEM_MISSILE && (has_target(state, (Volley){id, item, false}) ||
                                           has_target(state, (Volley){id, item, true}))) {
            return true;
        }
    }
    Offers spells;
    spells.count = 0;
    cast_offer(state, id, &spells);
    return offers_count_available(&spells) > 0;
}

static PieceSet shooters(State state)
{
    PieceSet ready = {0};
    FOR_EACH_WARRIOR (id, state) {
        if (warrior_commanded(state, id) && has_shot_or_spell(state, id)) {
            piece_set_add(&ready, id);
        }
    }
    return ready;
}

static bool has_enemy_on_table(State state, PieceId id)
{
    FOR_EACH_WARRIOR (enemy, state) {
        if (warrior_is_enemy(state, id, enemy)) {
            return true;
        }
    }
    return false;
}

static bool expects_a_shot(State state, PieceId id)
{
    const Doings *turn = &warrior_of(state, id)->turn;
    return warrior_check_own(state, id, NULL) &&
           sheet_item_of_kind(sheet_of(state, id), ITEM_MISSILE) && warrior_steady(state, id) &&
           !warrior_engaged(state, id) && !turn->has_shot && !turn->has_cast && !turn->ran &&
           has_enemy_on_table(state, id);
}

/* A phase that passes itself says why. Neighbours with one reason share an entry of the log. */
static void log_idle_shooters(Play *play)
{
    const State state = play_state(play);
    Event *event = NULL;
    int others = 0;
    Offers offers;
    FOR_EACH_WARRIOR (id, state) {
        if (!expects_a_shot(state, id)) {
            continue;
        }
        offers.count = 0;
        offer_missiles(state, id, &offers);
        const Error *why = &offers.offers[0].why_not;
        if (event && text_equal(event->detail, why->message)) {
            others++;
            TEXT_FORMAT(event->text, "%s and %d other%s have no shot",
                        state_name(state, event->actor), others, text_plural(others));
            continue;
        }
        event = play_piece_event(play, "no_shot", id, why->rule, "%s has no shot",
                                 state_name(state, id));
        event_detail(event, "%s", why->message);
        others = 0;
    }
}

static StepStatus run_shooting(Play *play, Step *step)
{
    (void)step;
    const PieceSet ready = shooters(play_state(play));
    if (piece_set_count(&ready) > 0) {
        return STEP_WAITS;
    }
    log_idle_shooters(play);
    return STEP_DONE;
}

static bool has_caster(State state, const PieceSet *ready)
{
    FOR_EACH_PIECE (id, ready) {
        if (grimoire_count(state, id) > 0) {
            return true;
        }
    }
    return false;
}

static void prompt_shooting(State state, Prompt *prompt)
{
    prompt_ask(prompt, "M-SHOOT-1", "Shoot.",
               "Click a marked warrior, then a marked target. Hover over a target to see the roll "
               "needed.");
    prompt->ready = shooters(state);
    if (has_caster(state, &prompt->ready)) {
        prompt_ask(prompt, "M-MAG-2", "Shoot, and cast spells.",
                   "Click a marked warrior, then a marked target or a spell's button. A caster "
                   "tries one spell, in place of a shot.");
    }
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "End shooting");
}

static bool check_end(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)err;
    if (preview) {
        const PieceSet ready = shooters(state);
        char names[LINE_SIZE] = "";
        FOR_EACH_PIECE (id, &ready) {
            TEXT_LIST(names, "%s", state_name(state, id));
        }
        preview_warn(preview, "%s could still shoot%s.", names,
                     has_caster(state, &ready) ? " or cast" : "");
    }
    return true;
}

static const Verb END = {.name = "end", .usage = "end", .check = check_end, .perform = step_end};
static const Verb *const VERBS[] = {&SHOOT_VERB, &CAST_VERB, &END, NULL};

const StepDef SHOOTING_STEP = {.name = "shooting",
                               .role = STEP_PHASE,
                               .run = run_shooting,
                               .dialogue = {prompt_shooting, offer_shooting, VERBS}};
