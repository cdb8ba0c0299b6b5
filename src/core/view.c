#include "core/view.h"

#include <stddef.h>
#include <string.h>

#include "base/text.h"
#include "core/judge.h"
#include "core/rules.h"

enum { MODULE_COUNT = 2 };

/* The system's, then the scenario's. */
static const RuleModule *module_of(const Setup *setup, int index)
{
    return index == 0 ? &setup->system->module : &setup->scenario->module;
}

void view_make(State state, Viewer viewer, View *view)
{
    view->setup = state.setup;
    view->viewer = viewer;
    view->game = *state.game;
    view->game.generator = (Random){0};
    for (int i = 0; i < MODULE_COUNT; i++) {
        if (module_of(state.setup, i)->conceal) {
            module_of(state.setup, i)->conceal(state.setup, &view->game, viewer);
        }
    }
}

static void judge_buttons(State state, Offers *offers)
{
    for (int i = 0; i < offers->count; i++) {
        Offer *offer = &offers->offers[i];
        if (offer->gesture == GESTURE_BUTTON && offer->available) {
            offer->available = judge_action(state, &offer->action, NULL, &offer->why_not) != NULL;
        }
    }
}

void view_prompt(const View *view, Prompt *prompt)
{
    const State state = view_state(view);
    memset(prompt, 0, sizeof *prompt);
    if (view->game.result.over) {
        prompt_ask(prompt, view->game.result.rule, "The game is over.", view->game.result.text);
        return;
    }
    const StepDef *def = step_def(view->setup, step_top(state)->kind);
    prompt->side = game_decider(&view->game);
    TEXT_COPY(prompt->step, def->name);
    def->dialogue.prompt(state, prompt);
    const Dialogue *extension = step_extension(state);
    if (extension && extension->prompt) {
        extension->prompt(state, prompt);
    }
    judge_buttons(state, &prompt->offers);
}

void view_offers(const View *view, PieceId piece, Offers *offers)
{
    const State state = view_state(view);
    offers->count = 0;
    if (view->game.result.over || piece == NO_PIECE) {
        return;
    }
    const Dialogue *dialogues[] = {&step_def(view->setup, step_top(state)->kind)->dialogue,
                                   step_extension(state)};
    for (int i = 0; i < COUNT_OF(dialogues); i++) {
        if (dialogues[i] && dialogues[i]->offers) {
            dialogues[i]->offers(state, piece, offers);
        }
    }
    judge_buttons(state, offers);
}

void view_shade(const View *view, const Offer *offer, Marks *marks)
{
    const Verb *verb = judge_verb(view_state(view), &offer->action);
    if (verb && verb->shade && offer->available) {
        verb->shade(view_state(view), &offer->action, marks);
    }
}

/* For a verb with no `fit` of its own. */
static void complete_plainly(Gesture gesture, const Aim *aim, Action *action)
{
    if (gesture == GESTURE_TURN) {
        action_add_number(action, aim->heading / ANGLE_DEGREE);
    } else if (gesture == GESTURE_TARGET) {
        action_add_piece(action, aim->over);
    } else if (gesture != GESTURE_BUTTON) {
        action_add_point(action, aim->at);
    }
}

static void clear_preview(Preview *preview)
{
    memset(preview, 0, offsetof(Preview, marks));
    marks_clear(&preview->marks);
}

void view_aim(const View *view, const Offer *offer, const Aim *aim, Preview *preview)
{
    const State state = view_state(view);
    if (!offer->available || (offer->gesture == GESTURE_TARGET && !aim->over)) {
        clear_preview(preview);
        preview->action = offer->action;
        preview->problem = offer->why_not;
        if (offer->available) {
            error_set(&preview->problem, ERR_REFUSED, "", "Pick a marked target.");
        }
        return;
    }
    Action action = offer->action;
    Error why_short = {0};
    const Verb *verb = judge_verb(state, &action);
    if (verb && verb->fit) {
        verb->fit(state, aim, &action, &why_short);
    } else {
        complete_plainly(offer->gesture, aim, &action);
    }
    view_preview(view, &action, preview);
    /* A fit that got nowhere leaves an action with parts missing, and knows better why. */
    if (preview->legal || (preview->problem.code == ERR_SYNTAX && why_short.code)) {
        preview->problem = why_short;
    }
    if (!preview->legal && (offer->gesture == GESTURE_MOVE || offer->gesture == GESTURE_PLACE)) {
        marks_ghost(&preview->marks, ROLE_REFUSED, offer->action.pieces[0],
                    (Pose){aim->at, aim->level, aim->heading});
    }
}

void view_preview(const View *view, const Action *action, Preview *preview)
{
    const Action judged = *action; /* it may be the preview's own */
    clear_preview(preview);
    preview->action = judged;
    preview->legal = judge_action(view_state(view), &judged, preview, &preview->problem) != NULL;
}

bool view_allows(const View *view, const Action *action, Error *err)
{
    return judge_action(view_state(view), action, NULL, err) != NULL;
}

/* Vehicles lie lowest, and a lone figure over a body of troops. */
static int layer_of(const PieceInfo *info)
{
    static const int layers[] = {[PIECE_VEHICLE] = 0,
                                 [PIECE_ITEM] = 1,
                                 [PIECE_FIGURE] = 4,
                                 [PIECE_MARKER] = 4,
                                 [PIECE_FIXTURE] = 3};
    return info->kind == PIECE_FIGURE && info->footprint.depth ? 2 : layers[info->kind];
}

/* Each floor's pieces lie above those of the floor below. */
static bool lies_under(const Setup *setup, const Token *a, const Token *b)
{
    if (a->pose.level != b->pose.level) {
        return a->pose.level < b->pose.level;
    }
    if (!a->carrier != !b->carrier) {
        return !a->carrier;
    }
    return layer_of(&setup->pieces[a->piece]) < layer_of(&setup->pieces[b->piece]);
}

static void add_token(const View *view, Scene *scene, PieceId id)
{
    const State state = view_state(view);
    const Piece *piece = &view->game.pieces[id];
    Token token = {.piece = id, .pose = piece->pose};
    if (piece->presence == PRESENCE_CARRIED && state_on_table(state, piece->carrier)) {
        token.carrier = piece->carrier;
        token.pose.level = state_level(state, piece->carrier);
        if (state_info(state, piece->carrier)->footprint.depth) {
            token.pose = pose_offset(state_pose(state, piece->carrier), piece->seat);
        }
    } else if (piece->presence != PRESENCE_ON_TABLE) {
        return;
    }
    int place = scene->token_count++;
    for (; place > 0 && lies_under(view->setup, &token, &scene->tokens[place - 1]); place--) {
        scene->tokens[place] = scene->tokens[place - 1];
    }
    scene->tokens[place] = token;
}

/* Once play has begun, only names and objectives are still of use. */
static void add_notes(const View *view, Marks *marks)
{
    const Plan *plan = &view->setup->plan;
    for (const Note *note = plan->notes; note < plan->notes + plan->note_count; note++) {
        if (!view->game.active || note->kind == NOTE_LABEL ||
            (note->kind == NOTE_ZONE && !note->side)) {
            note_mark(note, table_shown_unit(&view->setup->table), marks);
        }
    }
}

void view_scene(const View *view, Scene *scene)
{
    memset(scene, 0, sizeof *scene);
    for (PieceId id = 1; id <= view->setup->piece_count; id++) {
        add_token(view, scene, id);
    }
    for (int i = 0; i < MODULE_COUNT; i++) {
        if (module_of(view->setup, i)->describe) {
            module_of(view->setup, i)->describe(view, scene);
        }
    }
    add_notes(view, &scene->marks);
}

void view_piece_card(const View *view, PieceId piece, Card *card)
{
    memset(card, 0, sizeof *card);
    TEXT_COPY(card->title, view->setup->pieces[piece].name);
    for (int i = 0; i < MODULE_COUNT; i++) {
        if (module_of(view->setup, i)->describe_piece) {
            module_of(view->setup, i)->describe_piece(view, piece, card);
        }
    }
    if (view->setup->pieces[piece].notes) {
        card_add_line(card, "Notes", "", "%s", view->setup->pieces[piece].notes)->tone = TONE_DIM;
    }
}

void view_terrain_card(const View *view, const Feature *feature, Card *card)
{
    memset(card, 0, sizeof *card);
    TEXT_COPY(card->title, feature->name);
    view->setup->system->describe_terrain(view->setup, feature, card);
}

void view_report(const View *view, Report *report)
{
    memset(report, 0, sizeof *report);
    for (int i = 0; i < MODULE_COUNT; i++) {
        if (module_of(view->setup, i)->report) {
            module_of(view->setup, i)->report(view, report);
        }
    }
}

Sight view_sight(const View *view, Sighting from, Sighting to)
{
    return view->setup->system->sight(view_state(view), from, to);
}
