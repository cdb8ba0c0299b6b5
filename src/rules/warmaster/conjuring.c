#include "rules/warmaster/conjuring.h"

#include "base/text.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/sorcery.h"
#include "rules/warmaster/spellcraft.h"

static const char *const AID_NAMES[AID_COUNT] = {NULL, "ring", "wand", "altar"};

bool conjuring_check_own(State state, PieceId character, Error *err)
{
    return (is_character(state, character) && state_on_table(state, character) &&
            state_side(state, character) == state.game->active) ||
           refuse(err, "W-MAG-1", "%s is not one of your characters on the table.",
                  state_name(state, character));
}

static bool check_caster(State state, PieceId id, Error *err)
{
    if (!conjuring_check_own(state, id, err)) {
        return false;
    }
    if (!is_kind(state, id, TROOP_WIZARD)) {
        return refuse(err, "W-MAG-1", "%s is no wizard.", state_name(state, id));
    }
    return !status_of(state, id)->turn.cast || spellcraft_may_repeat(state, id) ||
           refuse(err, "W-MAG-1", "%s has tried his spell this turn.", state_name(state, id));
}

static bool check_untried(State state, const Incantation *incantation, Error *err)
{
    const Doings *turn = &status_of(state, incantation->caster)->turn;
    return turn->cast || !((unsigned)turn->spells >> (unsigned)incantation->spell & 1U) ||
           refuse(err, "W-SPL-4", "The next spell must be a different one.");
}

static bool read_words(State state, const Action *action, Incantation *incantation, Aid *aid,
                       Error *err)
{
    const ArmyList *list = army_of(state, state.game->active)->list;
    const char *keys[LIST_MAX_SPELLS] = {0};
    for (int i = 0; i < list->spell_count; i++) {
        keys[i] = list->spells[i].key;
    }
    incantation->spell = text_find_name(action->words[0], keys, list->spell_count);
    if (incantation->spell < 0) {
        char advice[LINE_SIZE] = "";
        text_suggest(advice, sizeof advice, action->words[0], keys, list->spell_count);
        return refuse(err, "W-MAG-1", "The army has no spell \"%s\".%s", action->words[0], advice);
    }
    const int found =
        action->word_count > 1 ? text_find_name(action->words[1], AID_NAMES, AID_COUNT) : AID_NONE;
    *aid = found < 0 ? AID_NONE : (Aid)found;
    return (found >= 0 && spellcraft_has_aid(state, incantation->caster, *aid)) ||
           refuse(err, "W-MAG-3", "%s has no %s to use.", state_name(state, incantation->caster),
                  action->words[1]);
}

static bool plan(State state, const Action *action, Incantation *incantation, Aid *aid, Error *err)
{
    *incantation = (Incantation){action->pieces[0], 0, NO_PIECE,
                                 action->point_count ? action->points[0] : (Point){0}};
    if (!check_caster(state, incantation->caster, err) ||
        !read_words(state, action, incantation, aid, err) ||
        !check_untried(state, incantation, err)) {
        return false;
    }
    if (action->piece_count > 1 && sorcery_is_aimed(sorcery_of(state, incantation))) {
        incantation->target = unit_of(state, action->pieces[1]);
        if (!incantation->target || !unit_lead(state, incantation->target)) {
            return refuse(err, "W-CHR-2", "%s is not a unit on the table.",
                          state_name(state, action->pieces[1]));
        }
    }
    return sorcery_check(state, incantation, err);
}

Action conjuring_action(State state, const Incantation *incantation, Aid aid)
{
    Action action =
        action_new("cast", incantation->caster,
                   incantation->target ? unit_lead(state, incantation->target) : NO_PIECE);
    action_add_word(&action, sorcery_of(state, incantation)->key);
    if (aid) {
        action_add_word(&action, AID_NAMES[aid]);
    }
    return action;
}

static bool check(State state, const Action *action, Preview *preview, Error *err)
{
    Incantation incantation;
    Aid aid = AID_NONE;
    if (!plan(state, action, &incantation, &aid, err)) {
        return false;
    }
    if (preview) {
        const Sorcery *sorcery = sorcery_of(state, &incantation);
        const double chance = spellcraft_chance(state, &incantation, aid);
        TEXT_FORMAT(preview->summary, "%s casts %s: needs %d+",
                    state_name(state, incantation.caster), sorcery->name,
                    spellcraft_need(state, &incantation, aid));
        TEXT_COPY(preview->detail, sorcery->summary);
        preview->chance_count = 2;
        preview->chances[0] = (Chance){"works", chance, TONE_GOOD};
        preview->chances[1] = (Chance){"fails", 1 - chance, TONE_DIM};
        sorcery_show(state, &incantation, preview);
    }
    return true;
}

static StepStatus perform(Play *play, const Action *action)
{
    Incantation incantation;
    Aid aid = AID_NONE;
    if (plan(play_state(play), action, &incantation, &aid, NULL)) {
        spellcraft_try(play, &incantation, aid);
    }
    return STEP_GOES_ON;
}

static void fit(State state, const Aim *aim, Action *action, Error *why_short)
{
    (void)why_short;
    if (aim->over) {
        action_add_piece(action, aim->over);
    } else {
        action_add_point(action,
                         escort_nearest_room(state, action->pieces[0],
                                             box_clamp(table_box(&state.setup->table), aim->at)));
    }
}

static void shade(State state, const Action *stem, Marks *marks)
{
    Incantation incantation = {.caster = stem->pieces[0]};
    Aid aid = AID_NONE;
    if (read_words(state, stem, &incantation, &aid, NULL) &&
        sorcery_of(state, &incantation)->range) {
        marks_ring(marks, ROLE_MEASURE, state_at(state, incantation.caster),
                   sorcery_of(state, &incantation)->range +
                       state_radius(state, incantation.caster));
    }
}

static bool find_targets(State state, Incantation incantation, PieceSet *targets, Error *err)
{
    const Sorcery *sorcery = sorcery_of(state, &incantation);
    if (!check_untried(state, &incantation, err)) {
        return false;
    }
    if (!sorcery_is_aimed(sorcery) || sorcery->kind == SORCERY_TELEPORT) {
        return sorcery->kind == SORCERY_TELEPORT || sorcery_check(state, &incantation, err);
    }
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        incantation.target = unit;
        if (sorcery_check(state, &incantation, NULL)) {
            unit_mark(state, unit, targets);
        }
    }
    return piece_set_count(targets) || refuse(err, sorcery->rule, "No fit target is within %s.",
                                              state_length(state, sorcery->range).text);
}

static bool has_spell(State state, PieceId id, bool harmful)
{
    const ArmyList *list = army_of(state, state.game->active)->list;
    for (int spell = 0; spell < list->spell_count && check_caster(state, id, NULL); spell++) {
        const SorceryKind kind = list->spells[spell].kind;
        PieceSet targets = {0};
        if (!(harmful &&
              (kind == SORCERY_TELEPORT || kind == SORCERY_COMMAND || kind == SORCERY_INSPIRE)) &&
            find_targets(state, (Incantation){.caster = id, .spell = spell}, &targets, NULL)) {
            return true;
        }
    }
    return false;
}

PieceSet conjuring_ready(State state)
{
    PieceSet ready = {0};
    FOR_EACH_CHARACTER (id, state, state.game->active) {
        if (has_spell(state, id, false)) {
            piece_set_add(&ready, id);
        }
    }
    return ready;
}

bool conjuring_has_harm(State state, PieceId character)
{
    return has_spell(state, character, true);
}

static void offer_spell(State state, PieceId id, int spell, Offers *offers)
{
    const Incantation incantation = {.caster = id, .spell = spell};
    const Sorcery *sorcery = sorcery_of(state, &incantation);
    Offer plain = {.action = action_new("cast", id, NO_PIECE),
                   .seldom = sorcery->kind == SORCERY_TELEPORT};
    plain.gesture = sorcery->kind == SORCERY_TELEPORT ? GESTURE_PLACE
                    : sorcery_is_aimed(sorcery)       ? GESTURE_TARGET
                                                      : GESTURE_BUTTON;
    plain.available = check_caster(state, id, &plain.why_not) &&
                      find_targets(state, incantation, &plain.targets, &plain.why_not);
    action_add_word(&plain.action, sorcery->key);
    for (Aid aid = AID_NONE; aid < (plain.available ? AID_COUNT : AID_RING); aid++) {
        if (spellcraft_has_aid(state, id, aid)) {
            Offer *offer = offers_add(offers, plain.gesture, plain.action, "%s", sorcery->name);
            *offer = plain;
            TEXT_FORMAT(offer->label, "%s%s%s (%.0f%%)", sorcery->name, aid ? ", by the " : "",
                        aid ? AID_NAMES[aid] : "",
                        100 * spellcraft_chance(state, &incantation, aid));
            if (aid) {
                action_add_word(&offer->action, AID_NAMES[aid]);
            }
        }
    }
}

void conjuring_offer(State state, PieceId id, Offers *offers)
{
    for (int spell = 0; is_kind(state, id, TROOP_WIZARD) &&
                        spell < army_of(state, state.game->active)->list->spell_count;
         spell++) {
        offer_spell(state, id, spell, offers);
    }
}

const Verb WAR_CAST_VERB = {.name = "cast",
                            .usage = "cast WIZARD [UNIT] SPELL [ring|wand|altar] [X,Y]",
                            .pieces = {1, 2},
                            .words = {1, 2},
                            .points = {0, 1},
                            .check = check,
                            .perform = perform,
                            .fit = fit,
                            .shade = shade};
