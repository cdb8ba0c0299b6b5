#include "bot/random_bot.h"

#include "base/text.h"
#include "bot/random_aim.h"

enum { TRIES = 6, USUAL_WEIGHT = 32, OTHER_WEIGHT = 8, SELDOM = 24 };

/* How much it likes each kind of action. */
static int weight_of(const char *verb)
{
    static const struct {
        const char *verb;
        int weight;
    } weights[] = {
        {"load", 2400},       {"pick-up", 1600},  {"charge", 1200}, {"shoot", 800},
        {"cast", 800},        {"carry", 600},     {"move", 320},    {"drive", 120},
        {"intercept", 32},    {"fight", 32},      {"enter", 32},    {"put-down", 4},
        {"get-off", 1},       {"change-seat", 1}, {"rout", 0},      {"fire", 2400},
        {"march-home", 2400}, {"rally", 160},     {"form", 80},     {"follow-up", 32},
        {"evade", 32},        {"call-off", 0},    {"order", 1600},  {"pursue", 160},
        {"advance", 160},     {"shoot-all", 800}, {"adjust", 1},
    };
    for (int i = 0; i < COUNT_OF(weights); i++) {
        if (text_equal(weights[i].verb, verb)) {
            return weights[i].weight;
        }
    }
    return OTHER_WEIGHT;
}

enum { MAX_KINDS = 16 };

/* One offer of each kind, each a fair sample of those seen. */
typedef struct {
    int count;
    Offer samples[MAX_KINDS];
    int seen[MAX_KINDS];
} Kinds;

static void consider(Kinds *kinds, const Offer *offer, Random *random)
{
    int kind = 0;
    while (kind < kinds->count && !action_is(&kinds->samples[kind].action, offer->action.verb)) {
        kind++;
    }
    if (!offer->available || kind == MAX_KINDS ||
        (offer->seldom && random_below(random, SELDOM) > 0)) {
        return;
    }
    kinds->count = int_max(kinds->count, kind + 1);
    if (random_below(random, ++kinds->seen[kind]) == 0) {
        kinds->samples[kind] = *offer;
    }
}

/* Two slots swapped, or a piece sent to another row. */
static void consider_trays(const View *view, Kinds *kinds, Random *random)
{
    Scene scene;
    view_scene(view, &scene);
    for (int i = 0; i < scene.tray_count; i++) {
        const Tray *tray = &scene.trays[i];
        Offer offer = {.gesture = GESTURE_BUTTON,
                       .action = action_new(tray->verb, NO_PIECE, NO_PIECE)};
        for (int pick = 0; pick < 2 && tray->use == TRAY_SWAP; pick++) {
            const TrayRow *row = &tray->rows[random_below(random, tray->row_count)];
            action_add_number(&offer.action, row->slots[random_below(random, row->slot_count)].key);
        }
        const TrayRow *from = &tray->rows[random_below(random, tray->row_count)];
        if (tray->use == TRAY_ASSIGN && from->slot_count > 0) {
            action_add_piece(&offer.action,
                             from->slots[random_below(random, from->slot_count)].value);
            action_add_number(&offer.action, tray->rows[random_below(random, tray->row_count)].key);
        }
        offer.available = view_allows(view, &offer.action, NULL);
        consider(kinds, &offer, random);
    }
}

static void gather(const View *view, const Prompt *prompt, Kinds *kinds, Random *random)
{
    for (int i = 0; i < prompt->offers.count; i++) {
        consider(kinds, &prompt->offers.offers[i], random);
    }
    /* Now and then a piece that is not marked, to reach second legs and reliefs. */
    PieceSet pieces = prompt->ready;
    piece_set_add(&pieces, 1 + random_below(random, view->setup->piece_count));
    Offers offers;
    FOR_EACH_PIECE (id, &pieces) {
        view_offers(view, id, &offers);
        for (int i = 0; i < offers.count; i++) {
            consider(kinds, &offers.offers[i], random);
        }
    }
    if (prompt->secret || random_below(random, 4) == 0) {
        consider_trays(view, kinds, random);
    }
}

/* NULL stands for the prompt's usual answer. */
static const Offer *draw(const Kinds *kinds, Random *random)
{
    int total = USUAL_WEIGHT;
    for (int i = 0; i < kinds->count; i++) {
        total += weight_of(kinds->samples[i].action.verb);
    }
    int lot = random_below(random, total);
    for (int i = 0; i < kinds->count; i++) {
        lot -= weight_of(kinds->samples[i].action.verb);
        if (lot < 0) {
            return &kinds->samples[i];
        }
    }
    return NULL;
}

Action random_bot_choose(const View *view, Random *random)
{
    Prompt prompt;
    Kinds kinds = {0};
    Preview preview;
    view_prompt(view, &prompt);
    gather(view, &prompt, &kinds, random);
    for (int i = 0; i < TRIES; i++) {
        const Offer *offer = draw(&kinds, random);
        if (!offer) {
            break;
        }
        if (offer->gesture == GESTURE_BUTTON) {
            return offer->action;
        }
        const Aim aim = random_aim(view_state(view), offer, random);
        view_aim(view, offer, &aim, &preview);
        if (preview.legal) {
            return preview.action;
        }
    }
    return prompt.usual;
}
