#include "rules/mordheim/shoot.h"

#include "base/text.h"
#include "rules/mordheim/forecast.h"
#include "rules/mordheim/harm.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/nerve.h"
#include "rules/mordheim/target.h"

static const Length SCATTER_HALF_WIDTH = LENGTH_INCH / 2;

Action shoot_stem(Volley volley)
{
    Action action = action_new("shoot", volley.shooter, NO_PIECE);
    action_add_word(&action, volley.weapon->key);
    if (volley.twice) {
        action_add_word(&action, "twice");
    }
    return action;
}

/* The weapon that the action names or, if it names none, the first that can make the shot. */
static bool choose_volley(State state, const Action *action, Volley *volley, Shot *shot, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!warrior_commanded(state, id) && !warrior_check_own(state, id, err)) {
        return false;
    }
    const Sheet *sheet = sheet_of(state, id);
    const bool says_twice = action_has_word(action, "twice");
    const int weapons_named = action->word_count - (says_twice ? 1 : 0);
    if (weapons_named > 1) {
        return refuse(err, "M-SHOOT-1", "A warrior shoots with one weapon only.");
    }
    Error first_refusal = {0};
    for (int i = 0; i < sheet->item_count; i++) {
        const bool goes_on =
            warrior_of(state, id)->turn.second_shot && item_shoots_twice(&sheet->items[i]);
        *volley = (Volley){id, &sheet->items[i], says_twice || goes_on};
        if (volley->weapon->kind != ITEM_MISSILE ||
            (weapons_named && !action_has_word(action, volley->weapon->key))) {
            continue;
        }
        Error *why = first_refusal.code ? NULL : &first_refusal;
        if (shot_check_volley(state, *volley, why) &&
            shot_check_target(state, *volley, action->pieces[1], shot, why)) {
            return true;
        }
    }
    if (first_refusal.code) {
        return refuse(err, first_refusal.rule, "%s", first_refusal.message);
    }
    return refuse(err, "M-SHOOT-1", "%s has no %smissile weapon.", state_name(state, id),
                  weapons_named ? "such " : "");
}

/* M-MIS-13: the line runs its full length, unless a wall or house stops it. */
static Beam line_of_fire(State state, Volley volley, PieceId target)
{
    Beam beam = beam_between(state, volley.shooter, target);
    if (item_has(volley.weapon, ITEM_SCATTER) && beam.path.count > 1) {
        const Point from = state_at(state, volley.shooter);
        const Vec ahead = vec_unit(vec_from_to(from, state_at(state, target)));
        const double length = shot_range(state, volley) + state_radius(state, volley.shooter);
        const Length height =
            int_max(state_level(state, volley.shooter), state_level(state, target)) + inches(1);
        beam.half_width = SCATTER_HALF_WIDTH;
        beam.path = path_from(from);
        path_add(&beam.path,
                 point_along(from, ahead,
                             length * sight_open_fraction(
                                          state, from, point_along(from, ahead, length), height)));
    }
    return beam;
}

PieceSet shoot_scatter(State state, Volley volley, PieceId target)
{
    const Beam beam = line_of_fire(state, volley, target);
    PieceSet caught = {0};
    piece_set_add(&caught, target);
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        double distance = 0;
        if (beam_strikes(state, &beam, id, &distance)) {
            piece_set_add(&caught, id);
        }
    }
    return caught;
}

/* M-SHOOT-10: whom a near miss would hit, or NO_PIECE. */
static PieceId bystander(State state, const Shot *shot)
{
    return shot->in_cover && target_is_exposed(state, shot->glimpse.screen) ? shot->glimpse.screen
                                                                            : NO_PIECE;
}

static void describe_scatter(State state, Volley volley, PieceId target, Preview *preview)
{
    const PieceSet caught = shoot_scatter(state, volley, target);
    TEXT_FORMAT(preview->summary, "%s fires along the line", state_name(state, volley.shooter));
    FOR_EACH_PIECE (id, &caught) {
        TEXT_LIST(preview->detail, "hits %s", state_name(state, id));
        warrior_ring(state, id, ROLE_WARNING, &preview->marks);
        if (!target_is_hostile(state, volley.shooter, id)) {
            preview_warn(preview, "%s, a friend, is in the line.", state_name(state, id));
        }
    }
}

static void describe(State state, Volley volley, PieceId target, const Shot *shot, Preview *preview)
{
    const Beam beam = line_of_fire(state, volley, target);
    const Attack attack = shot_attack(state, volley, target, shot->needs);
    marks_path(&preview->marks, ROLE_ATTACK, &beam.path, beam.half_width);
    if (item_has(volley.weapon, ITEM_SCATTER)) {
        describe_scatter(state, volley, target, preview);
        forecast_attack(state, target, &attack, preview);
        return;
    }
    const LengthLabel range =
        length_label_under(shot->range, shot_range(state, volley) / 2.0, state_unit(state));
    marks_label(&preview->marks, ROLE_ATTACK, state_at(state, target), state_radius(state, target),
                "%d+ to hit · %s", shot->needs, range.text);
    TEXT_FORMAT(preview->summary, "%s shoots at %s: needs %d+", state_name(state, volley.shooter),
                state_name(state, target), shot->needs);
    TEXT_FORMAT(preview->detail, "%s at %s: %s.", volley.weapon->name, range.text, shot->working);
    if (shot_allowance(state, volley) > 1) {
        TEXT_APPEND(preview->detail, " Shot %d of %d.",
                    warrior_of(state, volley.shooter)->turn.shots_taken + 1,
                    shot_allowance(state, volley));
    }
    forecast_attack(state, target, &attack, preview);
    if (bystander(state, shot) && shot->needs > 1) {
        TEXT_APPEND(preview->detail, " A %d hits %s instead.", shot->needs - 1,
                    state_name(state, shot->glimpse.screen));
    }
}

static bool check_shoot(State state, const Action *action, Preview *preview, Error *err)
{
    Volley volley;
    Shot shot;
    if (!choose_volley(state, action, &volley, &shot, err)) {
        return false;
    }
    if (preview) {
        describe(state, volley, action->pieces[1], &shot, preview);
    }
    return true;
}

static void use_up(Play *play, Volley volley, PieceId target)
{
    static const Trial search = {"sight_test", "M-MIS-14", "sees where the dart comes from",
                                 "cannot tell where the dart comes from"};
    const State state = play_state(play);
    const int slot = shot_loaded_slot(state, volley);
    Warrior *shooter = warrior_to_change(play, volley.shooter);
    if (item_has_one_shot(volley.weapon)) {
        shooter->loaded_on[slot] = GAME_MAX_TURN + 2;
    } else if (shot_must_reload(state, volley)) {
        shooter->loaded_on[slot] = game_turn(play->game) + 2;
    }
    shooter->turn.shots_taken = int_max(shooter->turn.shots_taken, shooter->turn.has_shot) + 1;
    shooter->turn.second_shot = shooter->turn.shots_taken < shot_allowance(state, volley);
    shooter->turn.has_shot = true;
    shooter->turn.fired_slot = slot;
    if (shooter->hidden &&
        (!item_has(volley.weapon, ITEM_STEALTHY) ||
         (is_warrior(state, target) && nerve_test_initiative(play, target, &search)))) {
        hiding_end(play, volley.shooter, "a shot ends hiding");
    }
}

/* A hit that needs no roll: on a bystander, or from a blunderbuss. */
static void strike(Play *play, Volley volley, PieceId victim, const char *rule)
{
    const State state = play_state(play);
    if (!target_is_exposed(state, victim)) {
        return;
    }
    const Attack attack = shot_attack(state, volley, victim, AUTOMATIC);
    play_piece_event(play, "stray_hit", volley.shooter, rule, "The shot strikes %s",
                     state_name(state, victim))
        ->target = victim;
    harm_finish(play, (Assault){volley.shooter, victim, false}, &attack, attack_begin(&attack));
}

static StepStatus shoot(Play *play, const Action *action)
{
    const State state = play_state(play);
    const PieceId target = action->pieces[1];
    Volley volley;
    Shot shot;
    if (!choose_volley(state, action, &volley, &shot, NULL)) {
        return STEP_GOES_ON;
    }
    use_up(play, volley, target);
    const Beam beam = line_of_fire(state, volley, target);
    Event *event = play_piece_event(play, "shot", volley.shooter, "M-SHOOT-8", "%s shoots at %s",
                                    state_name(state, volley.shooter), state_name(state, target));
    event->target = target;
    event_motion(event, MOTION_SHOT, &beam.path);
    if (item_has(volley.weapon, ITEM_SCATTER)) {
        const PieceSet caught = shoot_scatter(state, volley, target);
        FOR_EACH_PIECE (victim, &caught) {
            strike(play, volley, victim, volley.weapon->rule);
        }
        return STEP_GOES_ON;
    }
    event_detail(event, "needed %d+: %s", shot.needs, shot.working);
    event_number(event, "needs", shot.needs);
    const Attack attack = shot_attack(state, volley, target, shot.needs);
    const Progress progress = harm_roll_hits(play, &attack, event);
    if (bystander(state, &shot) && event->dice[event->die_count - 1] == shot.needs - 1) {
        strike(play, volley, shot.glimpse.screen, "M-SHOOT-10");
    } else {
        harm_finish(play, (Assault){volley.shooter, target, false}, &attack, progress);
    }
    return STEP_GOES_ON;
}

static void shade_ranges(State state, const Action *stem, Marks *marks)
{
    const PieceId id = stem->pieces[0];
    const Item *weapon = sheet_item_named(sheet_of(state, id), stem->words[0]);
    if (weapon) {
        const Length range = shot_range(state, (Volley){.shooter = id, .weapon = weapon});
        marks_ring(marks, ROLE_MEASURE, state_at(state, id), state_radius(state, id) + range / 2);
        marks_ring(marks, ROLE_MEASURE, state_at(state, id), state_radius(state, id) + range);
    }
}

const Verb SHOOT_VERB = {
    .name = "shoot",
    .usage = "shoot WARRIOR ENEMY [WEAPON] [twice]",
    .pieces = {2, 2},
    .words = {0, 2},
    .check = check_shoot,
    .perform = shoot,
    .shade = shade_ranges,
};
