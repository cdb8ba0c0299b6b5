/* A game as one viewer may know it. Secrets and the generator are erased, not flagged, so nothing
 * that is drawn, previewed or decided from a View can leak them. No function here rolls dice. */
#pragma once

#include "core/game.h"
#include "core/prompt.h"
#include "core/scene.h"

typedef struct {
    const Setup *setup;
    Viewer viewer;
    Game game;
} View;

void view_make(State state, Viewer viewer, View *view);

static inline State view_state(const View *view)
{
    return (State){view->setup, &view->game};
}

/* What is being asked. */
void view_prompt(const View *view, Prompt *prompt);
/* All that a piece might do now, each with its reason if it cannot. Empty for the other side's. */
void view_offers(const View *view, PieceId piece, Offers *offers);
/* Adds the shading for a gesture that has just begun: reach, zones, range rings. Takes a few
 * milliseconds, so keep the result for the length of the gesture. */
void view_shade(const View *view, const Offer *offer, Marks *marks);
/* The nearest legal action to where the pointer is, and the verdict on it. Quick enough for every
 * frame. The action may have another verb than the offer: a move onto an enemy is a charge. */
void view_aim(const View *view, const Offer *offer, const Aim *aim, Preview *preview);
/* The verdict that play_apply would give. */
void view_preview(const View *view, const Action *action, Preview *preview);
bool view_allows(const View *view, const Action *action, Error *err);

void view_scene(const View *view, Scene *scene);
void view_piece_card(const View *view, PieceId piece, Card *card);
void view_terrain_card(const View *view, const Feature *feature, Card *card);
/* For a game that is over. */
void view_report(const View *view, Report *report);

typedef enum { SIGHT_BLOCKED, SIGHT_COVER, SIGHT_CLEAR } Sight;

/* One end of the ruler: a piece, or with NO_PIECE a spot, where an ordinary figure is imagined. */
typedef struct {
    PieceId piece;
    Point at;
    Length level;
} Sighting;

Sight view_sight(const View *view, Sighting from, Sighting to);
