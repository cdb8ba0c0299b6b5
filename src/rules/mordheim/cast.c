#include "rules/mordheim/cast.h"

#include "base/text.h"
#include "rules/mordheim/deeds.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/perch.h"
#include "rules/mordheim/placing.h"
#include "rules/mordheim/portent.h"
#include "rules/mordheim/target.h"

/* The spell that the action names, or his only one. */
static bool choose_spell(State state, const Action *action, Casting *casting, Error *err)
{
    const PieceId id = action->pieces[0];
    if (!warrior_commanded(state, id) && !warrior_check_own(state, id, err)) {
        return false;
    }
    const int count = grimoire_count(state, id);
    const int only = count == 1 ? 0 : -1;
    const int index = action->word_count ? grimoire_find(state, id, action->words[0]) : only;
    if (index >= 0) {
        *casting = casting_of(state, id, index);
        return true;
    }
    char known[LINE_SIZE] = "";
    for (int i = 0; i < count; i++) {
        TEXT_LIST(known, "%s", grimoire_spell(state, id, i)->key);
    }
    return count ? refuse(err, "M-MAG-1", "Name a spell that %s knows: %s.", state_name(state, id),
                          known)
                 : refuse(err, "M-MAG-1", "%s knows no spell.", state_name(state, id));
}

static bool judge(State state, const Action *action, Casting *casting, Error *err)
{
    if (!choose_spell(state, action, casting, err) || !casting_check_caster(state, casting, err)) {
        return false;
    }
    if (action->point_count == 0) {
        return casting_aim(state, casting, action->piece_count > 1 ? action->pieces[1] : NO_PIECE,
                           err);
    }
    return action->piece_count == 1
               ? casting_aim_at_spot(state, casting, placing_place(action), err)
               : refuse(err, casting->spell->rule, "Name a target or a spot, not both.");
}

static bool check_cast(State state, const Action *action, Preview *preview, Error *err)
{
    Casting casting;
    if (!judge(state, action, &casting, err)) {
        return false;
    }
    if (preview) {
        portent_describe(state, &casting, preview);
    }
    return true;
}

static bool roll_to_cast(Play *play, const Casting *casting)
{
    const State state = play_state(play);
    const Spell *spell = casting->spell;
    const int needs = grimoire_needs(state, casting->caster, casting->index);
    const bool at_another = casting->target != casting->caster;
    int dice[2];
    play_roll(play, dice, 2);
    const bool passed = dice[0] + dice[1] >= needs;
    Event *event = play_piece_event(
        play, "cast", casting->caster, spell->rule, "%s %s %s%s%s",
        state_name(state, casting->caster), passed ? "casts" : "fails to cast", spell->name,
        at_another ? " on " : "", at_another ? state_name(state, casting->target) : "");
    event->target = at_another ? casting->target : NO_PIECE;
    event_dice(event, dice, 2);
    event_text(event, "spell", spell->key);
    event_number(event, "needs", needs);
    event_bool(event, "passed", passed);
    event_detail(event, "needed %d+", needs);
    if (needs != spell->difficulty) {
        TEXT_APPEND(event->detail, ": difficulty %d, with %+d", spell->difficulty,
                    spell->difficulty - needs);
    }
    if (passed && at_another && state_on_table(state, casting->target) &&
        !spell_part_that(spell, DEED_FLY)) {
        const Beam beam = beam_between(state, casting->caster, casting->target);
        event_motion(event, MOTION_SHOT, &beam.path);
    } else {
        event_flash(event, state_at(state, casting->caster));
    }
    return passed;
}

static StepStatus cast(Play *play, const Action *action)
{
    Casting casting;
    if (!judge(play_state(play), action, &casting, NULL)) {
        return STEP_GOES_ON;
    }
    Warrior *caster = warrior_to_change(play, casting.caster);
    caster->turn.has_cast = true;
    hiding_end(play, casting.caster, "a spell ends hiding");
    if (roll_to_cast(play, &casting)) {
        caster->spent[casting.index] = casting.spell->once;
        deeds_perform(play, &casting);
    }
    return STEP_GOES_ON;
}

static void fit_cast(State state, const Aim *aim, Action *action, Error *why_short)
{
    const PieceId id = action->pieces[0];
    Casting casting;
    if (!choose_spell(state, action, &casting, NULL)) {
        return;
    }
    if (casting.spell->aimed != AIMED_AT_SPOT || warrior_is_enemy(state, id, aim->over)) {
        action_add_piece(action, aim->over);
        return;
    }
    const Pose wish = {aim->at, aim->level, 0};
    Pose pose;
    if (casting_aim_at_spot(state, &casting, pose_place(wish), why_short) ||
        !perch_near(state, id, wish, id, casting.spell->range, &pose)) {
        pose = wish;
    }
    action_add_place(action, pose_place(pose), 0);
}

static void shade_cast(State state, const Action *stem, Marks *marks)
{
    const PieceId id = stem->pieces[0];
    Casting casting;
    if (!choose_spell(state, stem, &casting, NULL) || !casting.spell->range) {
        return;
    }
    const bool flies = casting.spell->aimed == AIMED_AT_SPOT;
    marks_ring(marks, flies ? ROLE_ZONE : ROLE_MEASURE, state_at(state, id),
               casting.spell->range + (flies ? 0 : state_radius(state, id)));
    const PieceSet targets = flies ? casting_targets(state, casting) : (PieceSet){0};
    FOR_EACH_PIECE (enemy, &targets) {
        warrior_ring(state, enemy, ROLE_ATTACK, marks);
    }
}

const Verb CAST_VERB = {
    .name = "cast",
    .usage = "cast WARRIOR [TARGET] [SPELL] [X,Y[@LEVEL]]",
    .pieces = {1, 2},
    .words = {0, 1},
    .points = {0, 1},
    .takes_levels = true,
    .check = check_cast,
    .perform = cast,
    .fit = fit_cast,
    .shade = shade_cast,
};

static Offer *add_offer(State state, const Casting *casting, Gesture gesture, const char *whom,
                        Offers *offers)
{
    Action stem = action_new(CAST_VERB.name, casting->caster, NO_PIECE);
    action_add_word(&stem, casting->spell->key);
    Offer *offer = offers_add(offers, gesture, stem, "%s%s (%d+)", casting->spell->name, whom,
                              grimoire_needs(state, casting->caster, casting->index));
    offer->available = gesture == GESTURE_BUTTON
                           ? check_cast(state, &stem, NULL, &offer->why_not)
                           : casting_check_caster(state, casting, &offer->why_not);
    return offer;
}

static void offer_spell(State state, const Casting *casting, Offers *offers)
{
    const Spell *spell = casting->spell;
    if (spell->aimed == AIMED_AT_NOBODY || spell->aimed == AIMED_AT_FALLEN) {
        add_offer(state, casting, GESTURE_BUTTON, "", offers);
        return;
    }
    if (spell->aimed == AIMED_AT_SPOT) {
        add_offer(state, casting, GESTURE_PLACE, "", offers);
        return;
    }
    Offer *offer = add_offer(state, casting, GESTURE_TARGET, "", offers);
    if (offer->available) {
        offer->targets = casting_targets(state, *casting);
        offer->available = piece_set_count(&offer->targets) > 0 ||
                           refuse(&offer->why_not, spell->rule,
                                  "Nobody whom it could work on is in sight within %s.",
                                  state_length(state, spell->range).text);
    }
    if ((spell->aimed == AIMED_AT_FRIEND || spell->aimed == AIMED_AT_ANYONE) &&
        !spell->parts[0].only) {
        add_offer(state, casting, GESTURE_BUTTON, " on the caster", offers);
    }
}

void cast_offer(State state, PieceId id, Offers *offers)
{
    for (int i = 0; i < grimoire_count(state, id); i++) {
        const Casting casting = casting_of(state, id, i);
        if (casting.spell->time == CAST_IN_SHOOTING) {
            offer_spell(state, &casting, offers);
        }
    }
}
