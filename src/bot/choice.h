/* A bot's answer to a prompt, and the ways of finding one that serve under any rules. All of them
 * go through offers and previews, so a bot can do nothing that a player could not. */
#pragma once

#include "core/view.h"

typedef struct {
    Action action;
    const char *why; /* a sentence for a hint, in static storage: "Two carry it faster." */
} Choice;

/* What a veteran has to go on. It remembers nothing between decisions, so it can take a seat, or
 * give a hint, at any prompt. */
typedef struct {
    const View *view; /* the deciding side's */
    State state;      /* the View's */
    const Prompt *prompt;
    Side side;
    Random *random;
} Dilemma;

/* Takes the action if it is legal. */
bool choice_take(const Dilemma *dilemma, Action action, const char *why, Choice *choice);
/* The prompt's usual answer. */
Choice choice_usual(const Dilemma *dilemma, const char *why);
/* The first available offer with that verb, or NULL. */
const Offer *choice_offer(const Offers *offers, const char *verb);

/* Any point of the box, by lot. */
Point choice_spot_in(Box box, Random *random);
