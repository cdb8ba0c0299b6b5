/* The Shooting phase: volleys and spells in any order, and then the drive backs. */
#include "base/text.h"
#include "rules/warmaster/conjuring.h"
#include "rules/warmaster/fire.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/shove.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/victory.h"
#include "rules/warmaster/wake.h"

typedef enum { SHOOTING_CHOOSES, SHOOTING_ALL, SHOOTING_DRIVES_BACK } ShootingStage;

typedef struct {
    ShootingStage stage;
} Shooting;

static const char *const STAGE_NAMES[] = {"choosing", "all", "drive-backs"};
static const Field SHOOTING_ROWS[] = {{ONE(Shooting, stage), AS_NAME(STAGE_NAMES)}};

static bool check_ready(State state, PieceId shooter, Neighbours *targets, Error *err)
{
    if (!fire_check_shooter(state, shooter, err)) {
        return false;
    }
    if (status_of(state, shooter)->turn.shot) {
        return refuse(err, "W-SHO-1", "%s has had its shot this turn.", state_name(state, shooter));
    }
    *targets = fire_targets(state, shooter);
    return targets->count || refuse(err, "W-SHO-3", "It sees no unengaged enemy within %s.",
                                    state_length(state, fire_range(state, shooter)).text);
}

/* The next unit or character of the active side that could shoot, with its usual plan. */
static PieceId next_shooter(State state, PieceId after, Fusillade *fusillade)
{
    const Army *army = army_of(state, state.game->active);
    Neighbours targets;
    for (PieceId id = int_max(after + 1, army->first); id <= army->last; id++) {
        const bool present = is_character(state, id)
                                 ? state_on_table(state, id)
                                 : unit_of(state, id) == id && unit_lead(state, id);
        if (present && check_ready(state, id, &targets, NULL)) {
            if (fusillade) {
                fire_plan(state, id, targets.units[0], 0, fusillade);
            }
            return id;
        }
    }
    return NO_PIECE;
}

static void loose(Play *play, const Fusillade *fusillade)
{
    wake_close(play);
    status_to_change(play, fusillade->shooter)->turn.shot = true;
    fire_loose(play, fusillade);
}

static bool plan(State state, const Action *action, Fusillade *fusillade, Error *err)
{
    const PieceId id = action->pieces[0], shooter = member_of(state, id);
    Neighbours targets;
    if (is_character(state, id) ? !conjuring_check_own(state, id, err)
                                : !unit_check_own(state, id, err)) {
        return false;
    }
    if (!check_ready(state, shooter, &targets, err)) {
        return false;
    }
    for (int i = 0; i < targets.count; i++) {
        if (action->piece_count == 1 || targets.units[i] == unit_of(state, action->pieces[1])) {
            fire_plan(state, shooter, targets.units[i], 0, fusillade);
            return true;
        }
    }
    return refuse(err, "W-SHO-3", "It must shoot at the nearest enemy that it can, %s.",
                  state_name(state, targets.units[0]));
}

static bool check_shoot(State state, const Action *action, Preview *preview, Error *err)
{
    Fusillade fusillade;
    if (!plan(state, action, &fusillade, err)) {
        return false;
    }
    if (preview) {
        fire_describe(state, &fusillade, preview);
    }
    return true;
}

static StepStatus shoot(Play *play, const Action *action)
{
    Fusillade fusillade;
    if (plan(play_state(play), action, &fusillade, NULL)) {
        loose(play, &fusillade);
    }
    return STEP_GOES_ON;
}

static void shade_range(State state, const Action *stem, Marks *marks)
{
    const PieceId id = stem->pieces[0];
    marks_ring(marks, ROLE_MEASURE, state_at(state, id),
               fire_range(state, member_of(state, id)) + (Length)stand_block(state, id).half.y);
}

static void warn_of_wizards(State state, Preview *preview)
{
    FOR_EACH_CHARACTER (id, state, state.game->active) {
        if (preview && conjuring_has_harm(state, id)) {
            preview_warn(preview, "%s could still cast a spell.", state_name(state, id));
        }
    }
}

static bool check_all(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    Fusillade fusillade;
    int count = 0;
    for (PieceId id = next_shooter(state, NO_PIECE, &fusillade); id && (preview || !count);
         id = next_shooter(state, id, &fusillade)) {
        count++;
        if (preview) {
            fire_describe(state, &fusillade, preview);
            TEXT_FORMAT(preview->summary, "%d volley%s, and then the drive backs", count,
                        text_plural(count));
            preview->detail[0] = '\0';
            preview->chance_count = 0;
        }
    }
    warn_of_wizards(state, preview);
    return count || refuse(err, "W-SHO-1", "Nobody has a shot.");
}

static bool check_end(State state, const Action *action, Preview *preview, Error *err)
{
    (void)action;
    (void)err;
    const PieceId shooter = preview ? next_shooter(state, NO_PIECE, NULL) : NO_PIECE;
    if (shooter) {
        preview_warn(preview, "%s could still shoot.", state_name(state, shooter));
    }
    warn_of_wizards(state, preview);
    return true;
}

static StepStatus finish(Play *play, const Action *action)
{
    ((Shooting *)step_locals_to_change(play))->stage =
        action_is(action, "end") ? SHOOTING_DRIVES_BACK : SHOOTING_ALL;
    wake_close(play);
    return STEP_GOES_ON;
}

static StepStatus run(Play *play, Step *step)
{
    const State state = play_state(play);
    Shooting *shooting = (Shooting *)step->locals;
    Fusillade fusillade;
    if (victory_test(play)) {
        return STEP_DONE;
    }
    if (shooting->stage == SHOOTING_CHOOSES) {
        const PieceSet wizards = conjuring_ready(state);
        if (piece_set_count(&wizards) || next_shooter(state, NO_PIECE, NULL)) {
            return STEP_WAITS;
        }
    } else if (shooting->stage == SHOOTING_ALL && next_shooter(state, NO_PIECE, &fusillade)) {
        loose(play, &fusillade);
        return STEP_GOES_ON;
    }
    shooting->stage = SHOOTING_DRIVES_BACK;
    if (shove_next_drive_back(play)) {
        return STEP_GOES_ON;
    }
    loss_clear_tallies(play);
    return STEP_DONE;
}

static void prompt_shooting(State state, Prompt *prompt)
{
    prompt->ready = conjuring_ready(state);
    const bool magic = piece_set_count(&prompt->ready) > 0;
    bool volleys = false;
    for (PieceId id = next_shooter(state, NO_PIECE, NULL); id; id = next_shooter(state, id, NULL)) {
        volleys = true;
        piece_set_add(&prompt->ready, is_character(state, id) ? id : unit_lead(state, id));
    }
    prompt_ask(prompt, volleys ? "W-SHO-1" : "W-MAG-1",
               !volleys ? "Cast spells."
               : magic  ? "Cast spells, and shoot."
                        : "Shoot.",
               magic ? "Click a wizard, choose a spell on his card, and click its target."
                     : "Each unit shoots at the nearest enemy. Shoot all rolls every volley and "
                       "drive back.");
    if (magic && volleys) {
        TEXT_APPEND(prompt->hint, " Spells come before Shoot all.");
    }
    if (volleys) {
        prompt_usual(prompt, action_new("shoot-all", NO_PIECE, NO_PIECE), "Shoot all");
        offers_add(&prompt->offers, GESTURE_BUTTON, action_new("end", NO_PIECE, NO_PIECE),
                   "Hold fire");
    } else {
        prompt_usual(prompt, action_new("end", NO_PIECE, NO_PIECE), "End the shooting");
    }
}

static void offer_shots(State state, PieceId id, Offers *offers)
{
    const PieceId shooter = member_of(state, id);
    if (state_side(state, id) != state.game->active || !state_on_table(state, id)) {
        return;
    }
    conjuring_offer(state, id, offers);
    if (fire_shots(state, shooter)) {
        Neighbours targets = {0};
        Offer *offer =
            offers_add(offers, GESTURE_TARGET, action_new("shoot", id, NO_PIECE), "Shoot");
        offer->available = check_ready(state, shooter, &targets, &offer->why_not);
        for (int i = 0; i < targets.count; i++) {
            unit_mark(state, targets.units[i], &offer->targets);
        }
    }
}

static const Verb SHOOT = {.name = "shoot",
                           .usage = "shoot UNIT [ENEMY]",
                           .pieces = {1, 2},
                           .check = check_shoot,
                           .perform = shoot,
                           .shade = shade_range};
static const Verb SHOOT_ALL = {
    .name = "shoot-all", .usage = "shoot-all", .check = check_all, .perform = finish};
static const Verb END = {.name = "end", .usage = "end", .check = check_end, .perform = finish};
static const Verb *const VERBS[] = {&SHOOT, &SHOOT_ALL, &WAR_CAST_VERB, &END, NULL};

const StepDef WAR_SHOOTING_STEP = {.name = "shooting",
                                   .role = STEP_PHASE,
                                   .locals = FIELDS_OF(SHOOTING_ROWS),
                                   .run = run,
                                   .dialogue = {prompt_shooting, offer_shots, VERBS}};
