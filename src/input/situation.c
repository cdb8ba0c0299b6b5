#include "input/situation.h"

#include "base/text.h"
#include "core/umpire.h"

void situation_describe(Situation *now)
{
    now->umpiring = false;
    view_prompt(&now->view, &now->prompt);
    view_scene(&now->view, &now->scene);
}

void situation_withhold(Situation *now)
{
    now->prompt = (Prompt){0};
    for (int i = 0; i < now->scene.tray_count; i++) {
        now->scene.trays[i].use = TRAY_SHOW;
    }
}

void situation_umpire(Situation *now)
{
    situation_withhold(now);
    now->umpiring = true;
    TEXT_COPY(now->prompt.step, UMPIRE_EVENT);
    prompt_ask(
        &now->prompt, UMPIRE_RULE, "Umpire: put the table right.",
        "Drag any piece. Select one to remove it, or a lost one in its roster to restore it.");
}

void situation_offers(const Situation *now, PieceId piece, Offers *offers)
{
    view_offers(&now->view, now->prompt.side ? piece : NO_PIECE, offers);
    if (now->umpiring && piece) {
        umpire_offers(view_state(&now->view), piece, offers);
    }
}

const Token *situation_token(const Situation *now, PieceId piece)
{
    return scene_find(&now->scene, piece);
}

Pose situation_pose(const Situation *now, PieceId piece)
{
    const Token *token = situation_token(now, piece);
    return token ? token->pose : state_pose(view_state(&now->view), piece);
}
