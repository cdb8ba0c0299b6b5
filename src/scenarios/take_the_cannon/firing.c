/* A gun's shot, before turn 1 or on an activation (TC-2, 3, 6 and 7; D-GUN-1). */
#include "base/text.h"
#include "rules/dux/deck.h"
#include "rules/dux/land.h"
#include "rules/dux/orders.h"
#include "scenarios/take_the_cannon/guns.h"

static bool is_opening(State state)
{
    return game_turn(state.game) == 0;
}

static bool check_gun(State state, const Emplacement *gun, Error *err)
{
    static const char *const STATES[] = {[GUN_LOADING] = "is not loaded",
                                         [GUN_SPENT] = "has no shots left",
                                         [GUN_OUT] = "has no crew"};
    const Band crew = band_alone(gun->crew);
    const GunState now = gun_state(state, gun);
    if (now != GUN_LOADED) {
        return refuse(err, now == GUN_OUT ? "TC-5" : "TC-2", "%s %s.",
                      state_name(state, gun->piece), STATES[now]);
    }
    if (!is_opening(state) && !orders_check(state, &crew, ORDER_SHOOT, err)) {
        return false;
    }
    return gun_is_served(state, gun) ||
           refuse(err, "TC-3", "The crew must be within %s of the gun.",
                  state_length(state, works_of(state)->serve_within).text);
}

static bool is_inside_earthwork(State state, Point at)
{
    const Table *table = &state.setup->table;
    for (const Feature *work = table->features; work < table->features + table->feature_count;
         work++) {
        const Shape enclosure = shape_polygon(work->shape.points, work->shape.count);
        if (work->kind == TERRAIN_EARTHWORK && shape_encloses(&enclosure, vec_of(at))) {
            return true;
        }
    }
    return false;
}

static bool check_aim(State state, const Emplacement *gun, PieceId target, Error *err)
{
    if (!group_is_enemy(state, gun->crew, target)) {
        return refuse(err, "TC-6", "%s is not an enemy group.", state_name(state, target));
    }
    if (group_locked(state, target)) {
        return refuse(err, "TC-6", "%s is in a melee.", state_name(state, target));
    }
    if (state_at(state, target).y > gun->at.y) {
        return refuse(err, "TC-6", "%s is behind the gun.", state_name(state, target));
    }
    PieceSet ignored = {0};
    FOR_EACH_GROUP (id, state) {
        if (id == target || id == gun->crew ||
            (state_side(state, id) == DEFENDER &&
             is_inside_earthwork(state, state_at(state, id)))) {
            piece_set_add(&ignored, id);
        }
    }
    Error why_not;
    return land_check_sight(state, gun->at, state_at(state, target), &ignored, &why_not) ||
           refuse(err, "TC-6", "%s", why_not.message);
}

static PieceSet targets_of(State state, const Emplacement *gun)
{
    PieceSet targets = {0};
    FOR_EACH_GROUP (id, state) {
        if (check_aim(state, gun, id, NULL)) {
            piece_set_add(&targets, id);
        }
    }
    return targets;
}

PieceSet guns_targets(State state, const Emplacement *gun)
{
    return check_gun(state, gun, NULL) ? targets_of(state, gun) : (PieceSet){0};
}

static bool can_fire(State state, const Emplacement *gun)
{
    const PieceSet targets = guns_targets(state, gun);
    return piece_set_count(&targets) > 0;
}

bool guns_have_shot(State state, PieceId group)
{
    return gun_of(state, group) && can_fire(state, gun_of(state, group));
}

Volley guns_volley(State state, const Emplacement *gun, PieceId target)
{
    const Works *works = works_of(state);
    const Band formation = band_of(state, target);
    const PieceSet members = band_set(&formation);
    Volley volley = {gun->at,         band_alone(target), works->dice, works->hits_on,
                     &works->effects, works->shock_dice,  "TC-7"};
    FOR_EACH_PIECE (id, &members) {
        if (id != target) {
            volley.targets.members[volley.targets.count++] = id;
        }
    }
    return volley;
}

static bool check_fire(State state, const Action *action, Preview *preview, Error *err)
{
    const Emplacement *gun = gun_of(state, action->pieces[0]);
    const PieceId target = action->pieces[1];
    if (!gun) {
        return refuse(err, "TC-6", "%s is not a gun.", state_name(state, action->pieces[0]));
    }
    if (!check_gun(state, gun, err) || !check_aim(state, gun, target, err)) {
        return false;
    }
    if (preview) {
        const Volley volley = guns_volley(state, gun, target);
        TEXT_FORMAT(preview->summary, "%s fires at %s", state_name(state, gun->piece),
                    state_name(state, target));
        volley_preview(state, &volley, preview);
        TEXT_APPEND(preview->detail, "%s",
                    volley.targets.count > 1
                        ? " The rest of its formation shares the hits, and is shaken too."
                        : "");
        orders_warn(state, NULL, preview);
    }
    return true;
}

static StepStatus fire(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Emplacement *gun = gun_of(state, action->pieces[0]);
    const Band crew = band_alone(gun->crew);
    const Volley volley = guns_volley(state, gun, action->pieces[1]);
    Gun *now = &siege_to_change(play)->guns[gun->crew];
    now->empty = true;
    now->fired++;
    orders_spend(play, &crew);
    company_to_change(play, gun->crew)->turn.shot = true;
    Event *event =
        play_piece_event(play, "cannon_shot", gun->piece, "TC-6", "%s fires at %s",
                         state_name(state, gun->piece), state_name(state, action->pieces[1]));
    event_text(event, "gun", state_info(state, gun->piece)->key);
    volley_fire(play, &volley, event);
    return STEP_GOES_ON;
}

const Verb FIRE_VERB = {.name = "fire",
                        .usage = "fire GUN ENEMY",
                        .pieces = {2, 2},
                        .check = check_fire,
                        .perform = fire};

void guns_offer(State state, PieceId id, Offers *offers)
{
    const Emplacement *gun = gun_of(state, id);
    if (!gun || state.game->active != DEFENDER) {
        return;
    }
    Offer *offer = offers_add(offers, GESTURE_TARGET, action_new("fire", gun->piece, NO_PIECE),
                              "Fire %s", state_name(state, gun->piece));
    offer->available = check_gun(state, gun, &offer->why_not);
    if (offer->available) {
        offer->targets = targets_of(state, gun);
        offer->available = can_fire(state, gun) ||
                           refuse(&offer->why_not, "TC-6", "No enemy is in the gun's sight.");
    }
    if (offer->available) {
        offers_promote_last(offers);
    }
}

/* Marks the guns that can fire. The usual answer, on their own card, is a shot at the best troops.
 */
static bool mark_guns(State state, bool own_card, Prompt *prompt)
{
    bool any = false;
    FOR_EACH_GUN (gun, state) {
        if (!can_fire(state, gun)) {
            continue;
        }
        const PieceSet targets = targets_of(state, gun);
        PieceId best = piece_set_next(&targets, NO_PIECE);
        FOR_EACH_PIECE (id, &targets) {
            best =
                entry_of(state, id)->type->grade > entry_of(state, best)->type->grade ? id : best;
        }
        piece_set_add(&prompt->ready, gun->piece);
        prompt->usual = own_card && !any ? action_new("fire", gun->piece, best) : prompt->usual;
        any = true;
    }
    return any;
}

static const char HOW_TO_FIRE[] = "Click a ringed gun, then a marked enemy. Point at one first for "
                                  "the odds. A gun that holds its fire stays loaded.";

static bool any_crew_free(State state, const PieceSet *ready)
{
    FOR_EACH_GUN (gun, state) {
        if (piece_set_has(ready, gun->crew) && !group_locked(state, gun->crew)) {
            return true;
        }
    }
    return false;
}

void guns_prompt(State state, Prompt *prompt)
{
    const bool own_card = gun_of(state, deck_card_up(state)) != NULL;
    if (mark_guns(state, own_card, prompt) && own_card) {
        prompt_ask(prompt, "TC-6", "The guns may fire.", HOW_TO_FIRE);
    } else if (own_card) {
        prompt_ask(prompt, "D-GUN-2", "The gun crews may act.",
                   any_crew_free(state, &prompt->ready)
                       ? "Leave a crew alone and it goes on loading. Drag it to move, but not "
                         "beyond the dashed ring."
                       : "Click a ringed crew to fight on, or to break off.");
    }
}

static StepStatus run_opening(Play *play, Step *step)
{
    play->game->active = step->side;
    FOR_EACH_GUN (gun, play_state(play)) {
        if (can_fire(play_state(play), gun)) {
            return STEP_WAITS;
        }
    }
    return STEP_DONE;
}

static void prompt_opening(State state, Prompt *prompt)
{
    prompt_ask(prompt, "TC-2", "Fire the opening shots.", HOW_TO_FIRE);
    prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "Hold fire");
    mark_guns(state, true, prompt);
}

static bool check_hold_fire(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)err;
    FOR_EACH_GUN (gun, state) {
        if (can_fire(state, gun)) {
            preview_warn(preview, "%s could still fire.", state_name(state, gun->piece));
        }
    }
    return true;
}

static bool verify_opening(State state, const Step *step)
{
    return is_opening(state) && (step != step_top(state) || state.game->active == DEFENDER);
}

static const Verb HOLD_FIRE = {
    .name = "end", .usage = "end", .check = check_hold_fire, .perform = step_end};
static const Verb *const OPENING_VERBS[] = {&FIRE_VERB, &HOLD_FIRE, NULL};

const StepDef OPENING_SHOTS_STEP = {.name = "opening-shots",
                                    .role = STEP_ANY_TIME,
                                    .only_for = DEFENDER,
                                    .run = run_opening,
                                    .verify = verify_opening,
                                    .dialogue = {prompt_opening, guns_offer, OPENING_VERBS}};
