#include "ui/game/panels.h"

#include "base/text.h"
#include "ui/game/board_view.h"
#include "ui/kit/card.h"

/* Of the piece if there is one, or else the feature. Returns the piece's info, or NULL. */
static const PieceInfo *describe(const View *view, PieceId piece, const Feature *feature,
                                 Card *card)
{
    if (piece) {
        view_piece_card(view, piece, card);
        return &view->setup->pieces[piece];
    }
    view_terrain_card(view, feature, card);
    return NULL;
}

double inspector_draw(Gui *gui, Session *session, Rect *flow)
{
    const Hand *hand = &session->control.hand;
    if (!hand->piece && !session->control.inspected) {
        return flow->y;
    }
    Card card;
    const PieceInfo *info =
        describe(&session->now.view, hand->piece, session->control.inspected, &card);
    const int others = piece_set_count(&hand->followers);
    if (others) {
        TEXT_FORMAT(card.subtitle, "With %d other%s, who will do the same", others,
                    text_plural(others));
    }
    Panel panel = gui_begin_card(gui, *flow, 14);
    card_draw_head(gui, &panel.inside, &card, info);
    cut_top(&panel.inside, hand->offers.count ? 4 : 0);
    const double foot = offers_draw(gui, session, &panel.inside, &hand->offers, 0, "offer");
    card_draw_lines(gui, &panel.inside, &card);
    gui_end_card(gui, flow, panel);
    return foot;
}

void hover_card_draw(Gui *gui, const Session *session, Rect panel)
{
    const Control *control = &session->control;
    const Feature *feature = board_hovered_feature(control);
    const bool news = control->hovered ? control->hovered != control->hand.piece
                                       : feature && feature != control->inspected;
    /* A drag through a crowd would flash the card of each friend that it passes. */
    const bool in_passing =
        control->press.dragged && !hand_aims_at(&control->hand, control->hovered);
    if (news && !in_passing && gui->painting) {
        Card card;
        const PieceInfo *info = describe(&session->now.view, control->hovered, feature, &card);
        card_draw_floating(gui, panel, &card, info, gui_ink(gui, INK_PANEL));
    }
}
