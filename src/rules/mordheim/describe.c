#include "rules/mordheim/describe.h"

#include "base/text.h"
#include "rules/mordheim/grip.h"
#include "rules/mordheim/phases.h"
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
        {!state_on_table(state, id), {"reserve", TONE_DIM, ""}},
        {warrior->condition != STANDING, {condition_name(warrior->condition), TONE_BAD, "M-DMG-9"}},
        {warrior->fleeing, {"fleeing", TONE_BAD, "M-PSY-8"}},
        {warrior->stupor != STUPOR_NONE, {"in a stupor", TONE_BAD, "M-PSY-11"}},
        {warrior_engaged(state, id),
         {turn->charged ? "charged" : "fighting", TONE_ACTION, "M-CC-1"}},
        {warrior->hidden, {"hidden", TONE_GOOD, "M-HIDE-2"}},
        {own_turn && turn->has_shot, {"has shot", TONE_DIM, "M-SHOOT-1"}},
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

static void add_badges(State state, PieceId id, Token *token)
{
    const Warrior *warrior = warrior_of(state, id);
    const bool shown[BADGE_COUNT] = {
        [BADGE_DOWN] = warrior->condition == KNOCKED_DOWN,
        [BADGE_STUNNED] = warrior->condition == STUNNED,
        [BADGE_FLEEING] = warrior->fleeing,
        [BADGE_HIDDEN] = warrior->hidden,
        [BADGE_FIGHTING] = warrior_engaged(state, id) && warrior->condition == STANDING,
        [BADGE_WOUNDED] = warrior->wounds_lost > 0 && profile_of(state, id)->wounds > 1,
        [BADGE_CONFUSED] = warrior->stupor != STUPOR_NONE,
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
    const Profile *profile = profile_of(state, id);
    card_add_stat(card, "M", warrior_move(state, id) / LENGTH_INCH);
    card_add_stat(card, "WS", profile->weapon_skill);
    card_add_stat(card, "BS", profile->ballistic_skill);
    card_add_stat(card, "S", profile->strength);
    card_add_stat(card, "T", profile->toughness);
    card_add_stat(card, "W", profile->wounds);
    card_add_stat(card, "I", profile->initiative);
    card_add_stat(card, "A", profile->attacks);
    card_add_stat(card, "Ld", profile->leadership);
}

static void add_gear(State state, PieceId id, Card *card)
{
    const Sheet *sheet = sheet_of(state, id);
    for (int i = 0; i < sheet->item_count; i++) {
        const Item *item = &sheet->items[i];
        char effects[LINE_SIZE];
        item_describe(item, effects, sizeof effects);
        CardLine *line = card_add_line(card, item->name, item->rule, "%s", effects);
        if (warrior_of(state, id)->loaded_on[i] > state.game->turns[state_side(state, id)]) {
            TEXT_COPY(line->value, item_has(item, ITEM_SCATTER) ? "spent" : "reloading");
            if (item_has(item, ITEM_PISTOL)) {
                TEXT_APPEND(line->value, "; still fires as a melee opens");
            }
            line->tone = TONE_DIM;
        }
    }
    card_add_line(card, "In melee", "M-CC-6", "%s", grip_name(grip_now(state, id)).text);
}

void describe_warrior(const View *view, PieceId id, Card *card)
{
    static const char *const ranks[] = {
        [RANK_HENCHMAN] = "henchman", [RANK_HERO] = "hero", [RANK_LEADER] = "leader"};
    const State state = view_state(view);
    if (!is_warrior(state, id)) {
        return;
    }
    const Sheet *sheet = sheet_of(state, id);
    const Status status = status_of(state, id);
    const bool is_in_group = !text_equal(sheet->group, state_name(state, id));
    TEXT_FORMAT(card->subtitle, "%s · %s · %d XP", sheet->type,
                is_in_group ? sheet->group : ranks[sheet->rank], sheet->experience);
    add_profile(state, id, card);
    if (status.text[0] && state.game->pieces[id].presence != PRESENCE_WAITING) {
        card_add_line(card, "Now", status.rule, "%s", status.text)->tone = status.tone;
    }
    if (warrior_of(state, id)->wounds_lost && sheet->profile.wounds > 1) {
        card_add_line(card, "Wounds left", "M-DMG-6", "%d",
                      sheet->profile.wounds - warrior_of(state, id)->wounds_lost)
            ->tone = TONE_BAD;
    }
    add_gear(state, id, card);
    for (WarriorTrait trait = 0; trait < TRAIT_COUNT; trait++) {
        const TraitInfo *info = &WARRIOR_TRAITS[trait];
        if (sheet_has(sheet, trait)) {
            const bool lost = trait == TRAIT_FRENZY && warrior_of(state, id)->frenzy_lost;
            card_add_line(card, info->name, info->rule, "%s",
                          lost ? "lost for this battle" : info->meaning);
        }
    }
}
