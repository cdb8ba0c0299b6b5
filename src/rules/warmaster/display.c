#include "rules/warmaster/display.h"

#include "base/text.h"
#include "rules/warmaster/blows.h"
#include "rules/warmaster/deploy.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/fire.h"
#include "rules/warmaster/hooks.h"
#include "rules/warmaster/steps.h"
#include "rules/warmaster/victory.h"

static void describe_unit(State state, UnitId unit, Scene *scene)
{
    const Status *status = status_of(state, unit);
    const Layout layout = layout_of(state, unit);
    Token *token = scene_token(scene, layout.stands[(layout.count - 1) / 2]);
    token->troop.counter = status->hits;
    token->troop.alarming = status->hits == unit_hits(state, unit) - 1;
    if (status->confused) {
        token_add_badge(token, BADGE_CONFUSED);
    }
    if (status->badly_hurt || status->immobile) {
        token_add_badge(token, BADGE_WOUNDED);
    }
    if (status->turn.roused || status->turn.inspired) {
        token_add_badge(token, BADGE_BLESSED);
    }
    if (status->bewildered) {
        token_add_badge(token, BADGE_CURSED);
    }
}

static void describe_unit_row(State state, UnitId unit, RosterRow *row)
{
    const Status *status = status_of(state, unit);
    const int left = unit_stands_left(state, unit), full = enlisted_of(state, unit)->stand_count;
    char strength[KEY_SIZE];
    TEXT_FORMAT(strength, "%d of %d", left, full);
    row->out = !unit_lead(state, unit);
    if (row->out) {
        roster_row_status(row, TONE_DIM, left ? "off the table" : "destroyed");
    } else if (status->confused || status->engaged) {
        roster_row_status(row, status->confused ? TONE_BAD : TONE_ACTION,
                          status->confused ? "confused" : "in combat");
        if (left < full) {
            TEXT_APPEND(row->status, ", %d/%d", left, full);
        }
    } else if (left < full) {
        roster_row_status(row, left == 1 ? TONE_BAD : TONE_PLAIN, strength);
    }
}

static void describe_character_row(State state, PieceId id, RosterRow *row)
{
    const bool finished =
        status_of(state, id)->turn.finished && step_pending(state, &WAR_ORDERS_STEP);
    char command[KEY_SIZE];
    TEXT_FORMAT(command, "Command %d", profile_of(state, id)->command);
    row->out = !state_on_table(state, id);
    roster_row_status(row, row->out || finished ? TONE_DIM : TONE_PLAIN,
                      row->out   ? (escort_of(state, id) ? "off the table" : "slain")
                      : finished ? "done"
                                 : command);
}

/* From deployment on, those that have yet to come are the scenario's to show. */
static bool has_appeared(State state, PieceId id)
{
    const UnitId unit = is_character(state, id) ? escort_of(state, id) : id;
    return state.game->pieces[id].presence != PRESENCE_WAITING || status_of(state, unit)->away;
}

void war_describe(const View *view, Scene *scene)
{
    const State state = view_state(view);
    if (step_pending(state, &WAR_DEPLOY_STEP) && !state.setup->scenario->heeds_zones) {
        deploy_show_zone(state, war_of(state)->entry, ROLE_ZONE, &scene->marks);
    }
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        describe_unit(state, unit, scene);
    }
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (member_of(state, id) != id) {
            continue;
        }
        if (!state.game->active && !step_pending(state, &WAR_TURN_STEP)) {
            roster_add(&scene->rosters[state_side(state, id)], id, state_info(state, id)->icon,
                       state_name(state, id));
        } else if (has_appeared(state, id)) {
            RosterRow *row = roster_add(&scene->rosters[state_side(state, id)],
                                        unit_lead(state, id) ? unit_lead(state, id) : id,
                                        state_info(state, id)->icon, state_name(state, id));
            (is_character(state, id) ? describe_character_row : describe_unit_row)(state, id, row);
        }
    }
    FOR_EACH_SIDE (side) {
        TEXT_FORMAT(scene->rosters[side].status, "%s · %d points", army_of(state, side)->list->name,
                    army_of(state, side)->points);
    }
    if (state.game->active) {
        victory_describe(state, scene);
    }
}

static void describe_quirks(State state, PieceId id, Card *card)
{
    static const struct {
        const char *label, *rule, *text;
    } LINES[QUIRK_COUNT] = {
        [QUIRK_FLIES] = {"Flies", "W-FLY-1", "over troops and terrain"},
        [QUIRK_TERROR] = {"Terror", "W-COM-3", "-1 Attack for stands that touch it"},
        [QUIRK_ALL_ROUND] = {"All round", "W-BAS-4", "shoots and evades from any edge"},
        [QUIRK_PIERCING] = {"Piercing", "W-ARM-2", "its shots worsen Armour by 1"},
        [QUIRK_MARKSMEN] = {"Marksmen", "W-SHO-4", "+1 to hit when shooting"},
        [QUIRK_FANATIC] = {"Fanatics", "W-ARM-3", "must charge and pursue; never driven back"},
        [QUIRK_STEAM_DRIVEN] = {"Steam", "W-ARM-6", "always defended; may break down"},
        [QUIRK_STUPID] = {"Stupid", "W-ARM-7", "distance counts double for orders"},
        [QUIRK_REGENERATES] = {"Regenerates", "W-ARM-7", "heals a hit after each round"},
        [QUIRK_MAN_EATER] = {"Hungry", "W-ARM-1", "must charge humans by initiative"},
        [QUIRK_GOES_WILD] = {"Wild", "W-MON-2", "does as it likes if an order fails"},
        [QUIRK_ADEPT] = {"Adept", "W-MAG-1", "rolls a failed spell again, except a 1"},
    };
    for (Quirk quirk = 0; quirk < QUIRK_COUNT; quirk++) {
        if (LINES[quirk].label && has_quirk(state, id, quirk)) {
            card_add_line(card, LINES[quirk].label, LINES[quirk].rule, "%s", LINES[quirk].text);
        }
    }
    const Charm charm = enlisted_of(state, id)->charm;
    if (charm) {
        const CharmInfo *info = &muster_of(state)->lists.charms[charm];
        card_add_line(card, "Item", "W-MAG-3", "%s: %s", info->name,
                      has_charm(state, id, charm) ? info->summary : "used up");
    }
}

static void describe_condition(State state, UnitId unit, Card *card)
{
    static const char *const FORMATIONS[] = {"irregular: half pace", "line", "column"};
    const Status *status = status_of(state, unit);
    const Layout layout = layout_of(state, unit);
    const Shelter shelter = country_unit_shelter(state, unit);
    const Blows blows = blows_of(state, unit);
    card_add_news(card, "Formation", "W-BAS-3", "%s%s",
                  FORMATIONS[layout_formation(state, &layout)],
                  shelter == SHELTER_FORTIFIED ? ", fortified"
                  : shelter                    ? ", defended"
                                               : "");
    if (status->hits) {
        card_add_line(card, "Hits taken", "W-SHO-6", "%d; a stand goes at %d", status->hits,
                      unit_hits(state, unit))
            ->tone = TONE_BAD;
    }
    for (const Salvo *salvo = blows.salvos; salvo < blows.salvos + blows.count; salvo++) {
        card_add_line(card, "Fights", "W-COM-3", "%s: %d dice at %d+%s%s",
                      state_name(state, salvo->target), salvo->dice, salvo->need,
                      salvo->why[0] ? ", " : "", salvo->why);
    }
    if (status->confused) {
        card_add_line(card, "Confused", "W-CNF-1", "no orders or initiative, and -1 Attack")->tone =
            TONE_BAD;
    }
    if (status->bewildered) {
        card_add_line(card, "Enchanted", "W-SPL-3", "half pace, and terrified of all")->tone =
            TONE_BAD;
    }
    if (status->blunders) {
        card_add_line(card, "Blunders", "W-ORD-9", "-%d to its orders", status->blunders)->tone =
            TONE_BAD;
    }
}

static void describe_unit_card(State state, UnitId unit, Card *card)
{
    const Enlisted *one = enlisted_of(state, unit);
    const int left = unit_stands_left(state, unit);
    card_add_stat(card, "Att",
                  status_of(state, unit)->badly_hurt ? one->profile->hurt.attacks
                                                     : one->profile->attacks);
    card_add_stat(card, "Hit", unit_hits(state, unit));
    card_add_stat(card, "Arm", 0);
    CardStat *armour = &card->stats[card->stat_count - 1];
    if (unit_save(state, unit) < NO_SAVE) {
        TEXT_FORMAT(armour->value, "%d+", unit_save(state, unit));
    } else {
        TEXT_COPY(armour->value, "–");
    }
    card_add_stat(card, "cm", unit_full_pace(state, unit) / LENGTH_CM);
    card_add_line(card, "Stands", "W-BAS-2", "%d of %d", left, one->stand_count)->pips =
        (Pips){one->stand_count, one->stand_count - left};
    if (unit_lead(state, unit)) {
        describe_condition(state, unit, card);
    }
}

static void describe_character_card(State state, PieceId id, Card *card)
{
    const Enlisted *one = enlisted_of(state, id);
    card_add_stat(card, "Cmd", one->profile->command);
    card_add_stat(card, "Att", one->profile->attacks + (one->mount ? one->mount->attacks : 0));
    card_add_line(card, "Orders", "W-ORD-2", "%s",
                  is_kind(state, id, TROOP_GENERAL) ? "at any distance"
                  : is_kind(state, id, TROOP_HERO)  ? "within 60 cm"
                                                    : "within 20 cm");
    if (one->mount) {
        card_add_line(card, "Mount", "W-ARM-1", "%s", one->mount->name);
    }
    if (escort_of(state, id)) {
        card_add_line(card, "Has joined", "W-CHR-3", "%s", state_name(state, escort_of(state, id)));
    }
    const ArmyList *list = army_of(state, state_side(state, id))->list;
    for (int i = 0; is_kind(state, id, TROOP_WIZARD) && i < list->spell_count; i++) {
        const Sorcery *spell = &list->spells[i];
        card_add_line(card, spell->name, spell->rule, "%s", spell->summary);
    }
}

void war_describe_piece(const View *view, PieceId piece, Card *card)
{
    const State state = view_state(view);
    const PieceId id = member_of(state, piece);
    TEXT_FORMAT(card->subtitle, "%s · %d points", TROOP_KIND_NAMES[profile_of(state, id)->kind],
                enlisted_of(state, id)->points);
    (is_character(state, id) ? describe_character_card : describe_unit_card)(state, id, card);
    if (fire_shots(state, id)) {
        card_add_line(card, "Shoots", "W-SHO-2", "%d a stand, to %s", fire_shots(state, id),
                      state_length(state, fire_range(state, id)).text);
    }
    describe_quirks(state, id, card);
}
