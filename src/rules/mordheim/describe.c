#include "rules/mordheim/describe.h"

#include "base/text.h"
#include "rules/mordheim/enchant.h"
#include "rules/mordheim/grimoire.h"
#include "rules/mordheim/grip.h"
#include "rules/mordheim/phases.h"
#include "rules/mordheim/roster.h"
#include "rules/mordheim/rush.h"

typedef struct {
    const char *text;
    Tone tone;
    const char *rule;
} Status;

static Status status_of(State state, PieceId id)
{
    const Warrior *warrior = warrior_of(state, id);
    const Doings *turn = &warrior->turn;
    const bool own_turn = state.game->active == state_side(state, id);
    const struct {
        bool holds;
        Status status;
    } statuses[] = {
        {warrior->fled, {"fled", TONE_DIM, "M-PSY-8"}},
        {warrior->condition == OUT_OF_ACTION, {"out of action", TONE_DIM, "M-DMG-7"}},
        {warrior_rides(state, id), {"aboard", TONE_PLAIN, ""}},
        {!state_on_table(state, id), {"reserve", TONE_DIM, ""}},
        {warrior->condition != STANDING, {condition_name(warrior->condition), TONE_BAD, "M-DMG-9"}},
        {warrior_has(state, id, TRAIT_LURED), {"lured", TONE_BAD, "M-CHA-4"}},
        {warrior->fleeing, {"fleeing", TONE_BAD, "M-PSY-8"}},
        {warrior->stupor != STUPOR_NONE, {"in a stupor", TONE_BAD, "M-PSY-11"}},
        {warrior_engaged(state, id),
         {turn->charged ? "charged" : "fighting", TONE_ACTION, "M-CC-1"}},
        {warrior->hidden, {"hidden", TONE_GOOD, "M-HIDE-2"}},
        {own_turn && turn->has_shot, {"has shot", TONE_DIM, "M-SHOOT-1"}},
        {own_turn && turn->has_cast, {"has cast", TONE_DIM, "M-MAG-2"}},
        {own_turn && turn->arrived, {"arrived", TONE_DIM, ""}},
        {turn->charge_failed, {"failed charge", TONE_DIM, "M-CHG-3"}},
        {turn->rallied, {"rallied", TONE_DIM, "M-REC-3"}},
        {turn->ran, {"ran", TONE_DIM, "M-MOVE-3"}},
        {own_turn && turn->moved, {"moved", TONE_DIM, "M-MOVE-2"}},
        {turn->stood_up, {"stood up", TONE_PLAIN, "M-REC-2"}},
    };
    for (int i = 0; i < COUNT_OF(statuses); i++) {
        if (statuses[i].holds) {
            return statuses[i].status;
        }
    }
    return (Status){"", TONE_PLAIN, ""};
}

static bool is_curse(State state, const Enchantment *held)
{
    return state_side(state, held->source) != state_side(state, held->bearer);
}

static bool is_under(State state, PieceId id, bool curse)
{
    for (int i = 0; enchantment_at(state, i); i++) {
        const Enchantment *held = enchantment_at(state, i);
        if (held->bearer == id && is_curse(state, held) == curse) {
            return true;
        }
    }
    return false;
}

static void add_badges(State state, PieceId id, Token *token)
{
    const Warrior *warrior = warrior_of(state, id);
    const bool shown[BADGE_COUNT] = {
        [BADGE_DOWN] = warrior->condition == KNOCKED_DOWN,
        [BADGE_STUNNED] = warrior->condition == STUNNED,
        [BADGE_FLEEING] = warrior->fleeing,
        [BADGE_HIDDEN] = warrior->hidden,
        [BADGE_FIGHTING] = warrior_engaged(state, id) && warrior->condition == STANDING,
        [BADGE_WOUNDED] = warrior->wounds_lost > 0 && warrior_profile(state, id).wounds > 1,
        [BADGE_CONFUSED] = warrior->stupor != STUPOR_NONE,
        [BADGE_BLESSED] = is_under(state, id, false),
        [BADGE_CURSED] = is_under(state, id, true) || warrior->haunted,
    };
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (shown[badge]) {
            token_add_badge(token, badge);
        }
    }
    token->shows_heading = warrior_has(state, id, TRAIT_STUPIDITY); /* nobody else's matters */
}

void describe_battle(const View *view, Scene *scene)
{
    const State state = view_state(view);
    FOR_EACH_WARRIOR (id, state) {
        const PieceInfo *info = state_info(state, id);
        const Status status = status_of(state, id);
        RosterRow *row = roster_add(&scene->rosters[info->side], id, info->icon, info->name);
        roster_row_status(row, status.tone, status.text);
        row->out = warrior_lost(state, id);
        Token *token = scene_token(scene, id);
        if (token) {
            add_badges(state, id, token);
        }
    }
    rush_describe(state, &scene->marks);
    FOR_EACH_SIDE (side) {
        const Losses losses = rout_losses(state, side);
        Roster *roster = &scene->rosters[side];
        if (rout_threatens(losses)) {
            TEXT_FORMAT(roster->status, "%d lost; tests every turn", losses.lost);
        } else if (losses.lost) {
            TEXT_FORMAT(roster->status, "%d lost; rout tests at %d", losses.lost,
                        (losses.size + 3) / 4);
        } else {
            TEXT_FORMAT(roster->status, "%d warrior%s", losses.size, text_plural(losses.size));
        }
    }
}

static void add_profile(State state, PieceId id, Card *card)
{
    Profile profile = warrior_profile(state, id);
    profile.move = warrior_move(state, id) / LENGTH_INCH;
    for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
        card_add_stat(card, PROFILE_LABELS[i], profile.values[i]);
    }
}

static void add_enchantments(State state, PieceId id, Card *card)
{
    for (int index = 0; enchantment_at(state, index); index++) {
        const Enchantment *held = enchantment_at(state, index);
        const Ability *ability = enchantment_ability(state, held);
        if (held->bearer != id) {
            continue;
        }
        CardLine *line = card_add_line(card, ability->name, ability->rule, "%s",
                                       ability->knack.by_choice ? "called on" : ability->text);
        for (int i = 0; i < CHARACTERISTIC_COUNT; i++) {
            if (held->gains[i]) {
                TEXT_LIST(line->value, "%+d %s", held->gains[i], PROFILE_LABELS[i]);
            }
        }
        TEXT_APPEND(line->value, "; %s", enchant_duration(ability));
        line->tone = is_curse(state, held) ? TONE_BAD : TONE_GOOD;
    }
}

static void add_spells(State state, PieceId id, Card *card)
{
    const Lore *lore = sheet_of(state, id)->lore;
    if (lore && grimoire_count(state, id) == 0) {
        card_add_line(card, lore->name, "M-MAG-1", "one is rolled as the game starts");
    }
    for (int i = 0; i < grimoire_count(state, id); i++) {
        const Spell *spell = grimoire_spell(state, id, i);
        const bool spent = warrior_of(state, id)->spent[i];
        CardLine *line =
            card_add_line(card, spell->name, spell->rule, "%s", spent ? "spent" : spell->text);
        line->tone = spent ? TONE_DIM : TONE_ACTION;
        if (spell->difficulty && !spent) {
            TEXT_APPEND(line->value, "; needs %d+", grimoire_needs(state, id, i));
        }
    }
    const Spell *awakening = NULL;
    const PieceId necromancer = grimoire_awakener(state, id, &awakening);
    if (necromancer) {
        card_add_line(card, awakening->name, awakening->rule,
                      "if these injuries prove fatal, rises as a Zombie of %s",
                      state_name(state, necromancer))
            ->tone = TONE_BAD;
    }
}

static void add_warband(State state, Side side, Card *card)
{
    const Banner banner = codex_of(state.setup)->banners[side];
    Error breach;
    card_add_line(card, "Leads", banner.warband->rule, "%s", banner_name(banner).text);
    /* Rule data from before the lists names no rule, and has nothing to check against. */
    if (banner.warband->rule[0] && !roster_check(state.setup, side, &breach)) {
        CardLine *line = card_add_line(card, "Off the list", breach.rule, "%s", breach.message);
        line->tone = TONE_DIM;
        line->breach = true;
    }
}

static void add_abilities(State state, PieceId id, Card *card)
{
    const Sheet *sheet = sheet_of(state, id);
    TraitSet told = 0;
    for (int i = 0; i < sheet->ability_count; i++) {
        const Ability *ability = sheet->abilities[i];
        card_add_line(card, ability->name, ability->rule, "%s", ability->text);
        told |= ability->traits;
    }
    for (int i = 0; i < LASTING_INJURY_COUNT; i++) {
        const InjuryInfo *injury = &LASTING_INJURIES[i];
        if (sheet->injuries[i] > 0) {
            CardLine *line = card_add_line(card, injury->name, "M-CAMP-2", "%s", injury->meaning);
            if (injury->lowers && sheet->injuries[i] > 1) {
                TEXT_APPEND(line->value, ", %d times", sheet->injuries[i]);
            }
            told |= injury->traits;
        }
    }
    if (sheet->misses > 0) {
        card_add_line(card, "Recovering", "M-CAMP-2", "misses %d game%s", sheet->misses,
                      text_plural(sheet->misses));
    }
    for (WarriorTrait trait = 0; trait < TRAIT_COUNT; trait++) {
        const TraitInfo *info = &WARRIOR_TRAITS[trait];
        if (info->name && sheet_has(sheet, trait) && !(told & trait_bit(trait))) {
            const bool lost = trait == TRAIT_FRENZY && warrior_of(state, id)->frenzy_lost;
            card_add_line(card, info->name, info->rule, "%s",
                          lost ? "lost for this battle" : info->meaning);
        }
    }
}

static bool is_used_up(State state, PieceId id, const Item *item)
{
    const Warrior *warrior = warrior_of(state, id);
    for (int i = 0; i < item->effects.count; i++) {
        const EffectKind kind = item->effects.list[i].kind;
        if ((kind == EFFECT_CHARM && warrior->charm_used) ||
            (kind == EFFECT_PASSES_FIRST_TEST && warrior->relic_used)) {
            return true;
        }
    }
    return false;
}

/* Melee weapons that share one line of the card. Each pistol has its own, to show its loading. */
static int count_alike(const Sheet *sheet, const Item *item)
{
    int count = 0;
    for (int i = 0; i < sheet->item_count && item->kind == ITEM_MELEE; i++) {
        count += text_equal(sheet->items[i].name, item->name);
    }
    return count;
}

static bool is_repeat(const Sheet *sheet, int index)
{
    for (int i = 0; i < index && sheet->items[index].kind == ITEM_MELEE; i++) {
        if (text_equal(sheet->items[i].name, sheet->items[index].name)) {
            return true;
        }
    }
    return false;
}

static void add_gear(State state, PieceId id, Card *card)
{
    const Sheet *sheet = sheet_of(state, id);
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *item = &sheet->items[i];
        if (is_repeat(sheet, i)) {
            continue;
        }
        char effects[LINE_SIZE];
        item_describe(item, effects, sizeof effects);
        CardLine *line = card_add_line(card, item->name, item->rule, "%s", effects);
        if (count_alike(sheet, item) > 1) {
            TEXT_APPEND(line->label, " ×%d", count_alike(sheet, item));
        }
        if (is_used_up(state, id, item)) {
            TEXT_COPY(line->value, "spent");
            line->tone = TONE_DIM;
        } else if (warrior_of(state, id)->loaded_on[i] > state.game->turns[state_side(state, id)]) {
            TEXT_COPY(line->value, item_has_one_shot(item) ? "spent" : "reloading");
            if (item_has(item, ITEM_PISTOL)) {
                TEXT_APPEND(line->value, "; still fires as a melee opens");
            }
            line->tone = TONE_DIM;
        }
    }
    card_add_news(card, "In melee", "M-CC-6", "%s", grip_name(grip_now(state, id)).text);
}

void describe_warrior(const View *view, PieceId id, Card *card)
{
    const State state = view_state(view);
    if (!is_warrior(state, id)) {
        return;
    }
    const Sheet *sheet = sheet_of(state, id);
    const Status status = status_of(state, id);
    const bool is_in_group = !text_equal(sheet->group, state_name(state, id));
    TEXT_FORMAT(card->subtitle, "%s · %s · %d XP", sheet->type,
                is_in_group ? sheet->group : RANK_NAMES[sheet->rank], sheet->experience);
    add_profile(state, id, card);
    if (status.text[0] && state.game->pieces[id].presence != PRESENCE_WAITING) {
        card_add_news(card, "Now", status.rule, "%s", status.text)->tone = status.tone;
    }
    const int wounds = warrior_profile(state, id).wounds;
    if (warrior_of(state, id)->wounds_lost && wounds > 1) {
        card_add_line(card, "Wounds left", "M-DMG-6", "%d",
                      wounds - warrior_of(state, id)->wounds_lost)
            ->tone = TONE_BAD;
    }
    add_enchantments(state, id, card);
    add_spells(state, id, card);
    add_gear(state, id, card);
    add_abilities(state, id, card);
    if (sheet->rank == RANK_LEADER) {
        add_warband(state, state_side(state, id), card);
    }
}
