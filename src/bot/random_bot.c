#include "bot/random_bot.h"

#include "base/text.h"

enum { TRIES = 6, USUAL_WEIGHT = 8 };

/* How much it likes each kind of action. Any other verb weighs 2. */
static int weight_of(const char *verb)
{
    static const struct {
        const char *verb;
        int weight;
    } weights[] = {
        {"pick-up", 400}, {"charge", 300}, {"shoot", 200}, {"carry", 150},  {"move", 80},
        {"intercept", 8}, {"fight", 8},    {"enter", 8},   {"put-down", 1}, {"rout", 0},
    };
    for (int i = 0; i < COUNT_OF(weights); i++) {
        if (text_equal(weights[i].verb, verb)) {
            return weights[i].weight;
        }
    }
    return 2;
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
    if (!offer->available || kind == MAX_KINDS) {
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

static Point anywhere(const Table *table, Random *random)
{
    const Length x = random_below(random, table->width);
    return (Point){x, random_below(random, table->depth)};
}

/* Off the table with an objective; otherwise to the nearest objective or enemy, or just anywhere.
 */
static Point destination(State state, PieceId mover, Random *random)
{
    const Table *table = &state.setup->table;
    const Point at = state_at(state, mover);
    const bool seeks_objective = random_below(random, 3) > 0;
    PieceId nearest = NO_PIECE;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        const Piece *piece = &state.game->pieces[id];
        if (piece->carrier == mover) {
            return table_edge_point(table, table_nearest_edge(table, at), at, -inches(1));
        }
        const bool wanted = seeks_objective
                                ? state_info(state, id)->kind == PIECE_ITEM
                                : state_side(state, id) == side_other(state_side(state, mover));
        if (wanted && (piece->presence == PRESENCE_ON_TABLE || piece->carrier) &&
            (!nearest || state_gap(state, mover, id) < state_gap(state, mover, nearest))) {
            nearest = id;
        }
    }
    return nearest && random_below(random, 6) > 0 ? state_at(state, nearest)
                                                  : anywhere(table, random);
}

static Aim aim_for(const View *view, const Offer *offer, Random *random)
{
    Aim aim = {.at = anywhere(&view->setup->table, random)};
    aim.heading = random_below(random, ANGLE_FULL_TURN);
    if (offer->gesture == GESTURE_MOVE) {
        aim.at = destination(view_state(view), offer->action.pieces[0], random);
    }
    int seen = 0;
    FOR_EACH_PIECE (id, &offer->targets) {
        aim.over = random_below(random, ++seen) == 0 ? id : aim.over;
    }
    return aim;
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
        const Aim aim = aim_for(view, offer, random);
        view_aim(view, offer, &aim, &preview);
        if (preview.legal) {
            return preview.action;
        }
    }
    return prompt.usual;
}
