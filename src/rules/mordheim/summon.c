#include "rules/mordheim/summon.h"

#include <string.h>

#include "base/text.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/hiding.h"
#include "rules/mordheim/perch.h"
#include "rules/mordheim/placing.h"

typedef struct {
    PieceId caster;
    char spell[KEY_SIZE];
    PieceSet risen;
} Summoning;

static const Field SUMMONING_ROWS[] = {
    {ONE(Summoning, caster), AS(FIELD_PIECE)},
    {ONE(Summoning, spell), AS(FIELD_TEXT)},
    {ONE(Summoning, risen), AS(FIELD_PIECE_SET)},
};

static void push(Play *play, const Casting *casting, const PieceSet *risen)
{
    Summoning *summoning =
        step_push(play, &SUMMON_STEP, state_side(play_state(play), casting->caster));
    summoning->caster = casting->caster;
    summoning->risen = *risen;
    TEXT_COPY(summoning->spell, casting->spell->key);
}

void summon_raise(Play *play, const Casting *casting)
{
    const PieceId id = casting->target;
    Warrior *warrior = warrior_to_change(play, id);
    memset(warrior, 0, sizeof *warrior);
    play_pose(play, id, casting->landing);
    event_flash(play_piece_event(play, "raised", id, casting->spell->rule, "%s rises again",
                                 state_name(play_state(play), id)),
                casting->landing.at);
    PieceSet risen = {0};
    piece_set_add(&risen, id);
    push(play, casting, &risen);
}

static void summon_pack(Play *play, const Casting *casting, const SpellPart *part)
{
    const State state = play_state(play);
    const Rolled rolled = quantity_roll(play, part->count);
    PieceSet risen = {0};
    for (PieceId id = 1; is_warrior(state, id) && piece_set_count(&risen) < rolled.total; id++) {
        const Sheet *sheet = sheet_of(state, id);
        Pose pose;
        if (sheet->summoned && text_same_name(sheet->kind->key, part->type) &&
            state_side(state, id) == state_side(state, casting->caster) &&
            state.game->pieces[id].presence == PRESENCE_WAITING &&
            perch_by(state, id, casting->caster, casting->spell->range, &pose)) {
            play_pose(play, id, pose);
            piece_set_add(&risen, id);
        }
    }
    Event *event = play_piece_event(play, "summoned", casting->caster, casting->spell->rule,
                                    "%s: %d answer %s", casting->spell->name,
                                    piece_set_count(&risen), state_name(state, casting->caster));
    event_dice(event, rolled.dice, rolled.count);
    event_number(event, "count", piece_set_count(&risen));
    if (piece_set_count(&risen) > 0) {
        push(play, casting, &risen);
    }
}

bool summon_packs(Play *play)
{
    enum { MOST_STEPS = 12 };
    const State state = play_state(play);
    FOR_EACH_WARRIOR (id, state) {
        for (int i = 0; i < grimoire_count(state, id) && warrior_present(state, id); i++) {
            const Casting casting = casting_of(state, id, i);
            const SpellPart *part = spell_part_that(casting.spell, DEED_SUMMON);
            if (part && !warrior_of(state, id)->spent[i]) {
                if (play->game->step_count >= MOST_STEPS) {
                    return false;
                }
                warrior_to_change(play, id)->spent[i] = true;
                summon_pack(play, &casting, part);
            }
        }
    }
    return true;
}

static const Summoning *summoning_of(State state)
{
    return step_locals(state);
}

static const Spell *spell_of(State state)
{
    const Summoning *summoning = summoning_of(state);
    return grimoire_spell(state, summoning->caster,
                          grimoire_find(state, summoning->caster, summoning->spell));
}

static bool check_spot(State state, PieceId id, Place place, Error *err)
{
    const Spell *spell = spell_of(state);
    if (!piece_set_has(&summoning_of(state)->risen, id)) {
        return refuse(err, spell->rule, "%s has not just been called up.", state_name(state, id));
    }
    return perch_check(state, id, pose_at(place, 0), summoning_of(state)->caster, spell->range,
                       spell->rule, err);
}

static bool check_place(State state, const Action *action, Preview *preview, Error *err)
{
    return placing_check_aloft(state, check_spot, action, preview, err);
}

static void fit_place(State state, const Aim *aim, Action *action, Error *why_short)
{
    const Pose wish = {aim->at, aim->level, 0};
    Pose pose;
    if (check_spot(state, action->pieces[0], pose_place(wish), why_short) ||
        !perch_near(state, action->pieces[0], wish, summoning_of(state)->caster,
                    spell_of(state)->range, &pose)) {
        pose = wish;
    }
    action_add_place(action, pose_place(pose), 0);
}

static void shade_place(State state, const Action *stem, Marks *marks)
{
    const PieceId caster = summoning_of(state)->caster;
    marks_ring(marks, ROLE_ZONE, state_at(state, caster),
               state_radius(state, caster) + spell_of(state)->range +
                   state_radius(state, stem->pieces[0]));
}

static StepStatus accept(Play *play, const Action *action)
{
    (void)action;
    hiding_review(play);
    return STEP_DONE;
}

static void prompt_summon(State state, Prompt *prompt)
{
    const Spell *spell = spell_of(state);
    prompt_ask(prompt, spell->rule, "", "");
    TEXT_FORMAT(prompt->title, "%s: place those who have come.", spell->name);
    TEXT_FORMAT(prompt->hint, "Drag them anywhere within %s of %s, or leave them where they are.",
                state_length(state, spell->range).text,
                state_name(state, summoning_of(state)->caster));
    prompt->ready = summoning_of(state)->risen;
    prompt_usual(prompt, action_new("accept", NO_PIECE, NO_PIECE), "Done");
}

static void offer_summon(State state, PieceId id, Offers *offers)
{
    if (piece_set_has(&summoning_of(state)->risen, id)) {
        placing_offer(offers, id, "Place");
    }
}

static bool verify_summoning(State state, const Step *step)
{
    const Summoning *summoning = (const Summoning *)step->locals;
    bool fits = is_warrior(state, summoning->caster) &&
                grimoire_find(state, summoning->caster, summoning->spell) >= 0;
    FOR_EACH_PIECE (id, &summoning->risen) {
        fits = fits && is_warrior(state, id) && state_on_table(state, id) &&
               !warrior_engaged(state, id);
    }
    return fits;
}

static const Verb PLACE = {PLACE_VERB_FORM,      .takes_levels = true,
                           .check = check_place, .perform = placing_perform,
                           .fit = fit_place,     .shade = shade_place};
static const Verb ACCEPT = {.name = "accept", .usage = "accept", .perform = accept};
static const Verb *const VERBS[] = {&PLACE, &ACCEPT, NULL};

const StepDef SUMMON_STEP = {
    .name = "summon",
    .locals = FIELDS_OF(SUMMONING_ROWS),
    .verify = verify_summoning,
    .dialogue = {prompt_summon, offer_summon, VERBS},
};
