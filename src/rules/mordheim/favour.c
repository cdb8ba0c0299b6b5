#include "rules/mordheim/favour.h"

#include "base/text.h"
#include "rules/mordheim/enchant.h"
#include "rules/mordheim/harm.h"

typedef struct {
    PieceId caster, warrior;
    char spell[KEY_SIZE];
} Gift;

static const Field GIFT_ROWS[] = {
    {ONE(Gift, caster), AS(FIELD_PIECE)},
    {ONE(Gift, warrior), AS(FIELD_PIECE)},
    {ONE(Gift, spell), AS(FIELD_TEXT)},
};

Favour favour_of_die(int face)
{
    if (face == 1) {
        return FAVOUR_RUIN;
    }
    return face == 6 ? FAVOUR_EVERY_GIFT : FAVOUR_ONE_GIFT;
}

void favour_roll(Play *play, PieceId caster, PieceId id, const Ability *enchantment)
{
    static const char *const fates[FAVOUR_COUNT] = {"is found wanting", "is granted a gift",
                                                    "gains +1 to every characteristic"};
    const State state = play_state(play);
    const int die = play_roll_one(play);
    const Favour favour = favour_of_die(die);
    event_dice(play_piece_event(play, "favour", id, enchantment->rule, "%s %s",
                                state_name(state, id), fates[favour]),
               &die, 1);
    if (favour == FAVOUR_RUIN) {
        harm_fell(play, (Assault){caster, id, false}, OUT_OF_ACTION);
    } else if (favour == FAVOUR_ONE_GIFT) {
        Gift *gift = step_push(play, &FAVOUR_STEP, warrior_side(state, caster));
        gift->caster = caster;
        gift->warrior = id;
        TEXT_COPY(gift->spell, enchantment->key);
    } else {
        for (EffectKind kind = EFFECT_MOVE; kind <= EFFECT_LEADERSHIP; kind++) {
            enchant_gain(play, id, caster, enchantment, kind, 1);
        }
    }
}

static const Ability *enchantment_of(State state, const Gift *gift)
{
    return codex_find_ability(codex_of(state.setup), gift->spell);
}

static int characteristic_of(const Action *action)
{
    return text_find_name(action->words[0], EFFECT_NAMES, CHARACTERISTIC_COUNT);
}

static bool check_favour(State state, const Action *action, Preview *preview, Error *err)
{
    (void)preview;
    char hint[LINE_SIZE] = "";
    text_suggest(hint, sizeof hint, action->words[0], EFFECT_NAMES, CHARACTERISTIC_COUNT);
    return characteristic_of(action) >= 0 ||
           refuse(err, enchantment_of(state, step_locals(state))->rule,
                  "\"%s\" is not a characteristic.%s", action->words[0], hint);
}

static StepStatus grant(Play *play, const Action *action)
{
    const State state = play_state(play);
    const Gift *gift = step_locals(state);
    const Ability *enchantment = enchantment_of(state, gift);
    const int kind = characteristic_of(action);
    enchant_gain(play, gift->warrior, gift->caster, enchantment, (EffectKind)kind, 1);
    event_text(play_piece_event(play, "enchanted", gift->warrior, enchantment->rule,
                                "%s gains +1 %s", state_name(state, gift->warrior),
                                PROFILE_LABELS[kind]),
               "spell", enchantment->key);
    return STEP_DONE;
}

static void prompt_favour(State state, Prompt *prompt)
{
    static const EffectKind best_first[CHARACTERISTIC_COUNT] = {
        EFFECT_TOUGHNESS,  EFFECT_ATTACKS,         EFFECT_STRENGTH,
        EFFECT_WOUNDS,     EFFECT_WEAPON_SKILL,    EFFECT_MOVE,
        EFFECT_INITIATIVE, EFFECT_BALLISTIC_SKILL, EFFECT_LEADERSHIP};
    const Gift *gift = step_locals(state);
    const Profile profile = warrior_profile(state, gift->warrior);
    prompt_ask(prompt, enchantment_of(state, gift)->rule, "", "One characteristic rises by 1.");
    TEXT_FORMAT(prompt->title, "Choose a gift for %s.", state_name(state, gift->warrior));
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        const EffectKind kind = best_first[i];
        Action action = action_new("favour", NO_PIECE, NO_PIECE);
        action_add_word(&action, EFFECT_NAMES[kind]);
        offers_add(&prompt->offers, GESTURE_BUTTON, action, "%s %d", PROFILE_LABELS[kind],
                   int_min(profile.values[kind] + 1, PROFILE_MOST));
    }
    prompt->usual = prompt->offers.offers[0].action;
}

static bool verify_gift(State state, const Step *step)
{
    const Gift *gift = (const Gift *)step->locals;
    return is_warrior(state, gift->caster) && is_warrior(state, gift->warrior) &&
           enchantment_of(state, gift);
}

static const Verb FAVOUR = {.name = "favour",
                            .usage = "favour CHARACTERISTIC",
                            .words = {1, 1},
                            .check = check_favour,
                            .perform = grant};
static const Verb *const VERBS[] = {&FAVOUR, NULL};

const StepDef FAVOUR_STEP = {
    .name = "favour",
    .locals = FIELDS_OF(GIFT_ROWS),
    .verify = verify_gift,
    .dialogue = {.prompt = prompt_favour, .verbs = VERBS},
};
