#include "bot/audit.h"

#include <string.h>

#include "base/text.h"
#include "bot/bot.h"
#include "core/action_text.h"
#include "scenarios/the_pickup/pickup.h"
#include "scenarios/the_pickup/the_pickup.h"
#include "store/scratch.h"

static bool has_waited(const Audit *audit, const char *step)
{
    char bracketed[NAME_SIZE];
    TEXT_FORMAT(bracketed, "[%s]", step);
    return strstr(audit->waited, bracketed) != NULL;
}

static void expect_known_rule(const Audit *audit, const char *rule)
{
    if (rule[0] && !rulebook_rule(&audit->book, rule)) {
        fail_msg("%s is cited, but is not in the rule book", rule);
    }
}

static void audit_offers(const Audit *audit, const View *view, const Offers *offers)
{
    for (int i = 0; i < offers->count; i++) {
        const Offer *offer = &offers->offers[i];
        assert_true(offer->label[0] && (offer->available || offer->why_not.message[0]));
        expect_known_rule(audit, offer->available ? "" : offer->why_not.rule);
        FOR_EACH_PIECE (target, &offer->targets) {
            Preview preview;
            view_aim(view, offer, &(Aim){.at = state_at(view_state(view), target), .over = target},
                     &preview);
            assert_true(preview.legal || offer->gesture != GESTURE_TARGET);
        }
    }
}

void audit_prompt(Audit *audit, Stage *stage, Random *random)
{
    const Prompt *prompt = stage_prompt(stage);
    assert_true(prompt->title[0] && prompt->hint[0]);
    assert_true(prompt->offers.count > 0 && prompt->offers.offers[0].available);
    assert_true(view_allows(&stage->view, &prompt->usual, NULL));
    expect_known_rule(audit, prompt->rule);
    if (!has_waited(audit, prompt->step)) {
        TEXT_APPEND(audit->waited, "[%s]", prompt->step);
    }

    const PieceId id = 1 + random_below(random, stage->setup->piece_count);
    Offers offers;
    Card card;
    view_offers(&stage->view, id, &offers);
    audit_offers(audit, &stage->view, &offers);
    view_piece_card(&stage->view, id, &card);
    for (int i = 0; i < card.line_count; i++) {
        expect_known_rule(audit, card.lines[i].rule);
    }
}

/* Promise 2, and no traps: a move or charge that rolls dice or reveals must have asked to Confirm.
 */
static void play_bot(Stage *stage, Random *random)
{
    const Action action = bot_choose(BOT_RANDOM, &stage->view, random).action;
    const ActionText text = action_text(stage->setup, &action);
    const Preview *preview = stage_preview(stage, "%s", text.text);
    assert_true(preview->legal);
    stage_do(stage, NULL, "%s", text.text);
    static const char *const drops[] = {"move", "carry", "charge", "drive", "turn", "get-off"};
    const bool is_drop = text_find_name(action.verb, drops, COUNT_OF(drops)) >= 0;
    if (is_drop && stage->sealed && !preview->confirm) {
        fail_msg("%s could not be undone, and gave no warning", text.text);
    }
}

void audit_game(Audit *audit, const Recipe *recipe, uint64_t seed)
{
    Stage *stage = stage_from(recipe, seed);
    Random random = random_new(seed, 1);
    stage->game.asks[SIDE_FIRST] = seed % 2;
    stage->game.asks[SIDE_SECOND] = seed % 3;
    if (stage->setup->scenario == &THE_PICKUP && seed % 2) {
        ((Pickup *)stage->game.scenario)->wounds_lost =
            WAGON_WOUNDS; /* so that injuries are common */
    }
    while (!stage->game.result.over) {
        assert_true(game_turn(&stage->game) <= 100);
        audit_prompt(audit, stage, &random);
        play_bot(stage, &random);
        expect_success(state_verify(stage_state(stage), &stage->err), &stage->err);
    }
    for (int i = 0; i < stage->log.count; i++) {
        assert_true(stage->log.events[i].rule[0]);
        expect_known_rule(audit, stage->log.events[i].rule);
    }
    stage_free(stage);
}

void audit_expect_all_waited(const Audit *audit, const StepDef *const *steps)
{
    for (; *steps; steps++) {
        if ((*steps)->dialogue.prompt && !has_waited(audit, (*steps)->name)) {
            fail_msg("no game reached the step %s", (*steps)->name);
        }
    }
}
