#include "bot/choice.h"

bool choice_take(const Dilemma *dilemma, Action action, const char *why, Choice *choice)
{
    const bool legal = view_allows(dilemma->view, &action, NULL);
    if (legal) {
        *choice = (Choice){action, why};
    }
    return legal;
}

Choice choice_usual(const Dilemma *dilemma, const char *why)
{
    return (Choice){dilemma->prompt->usual, why};
}

const Offer *choice_offer(const Offers *offers, const char *verb)
{
    for (int i = 0; i < offers->count; i++) {
        if (offers->offers[i].available && action_is(&offers->offers[i].action, verb)) {
            return &offers->offers[i];
        }
    }
    return NULL;
}

Point choice_spot_in(Box box, Random *random)
{
    const Length x = box.min.x + random_below(random, box.max.x - box.min.x + 1);
    return (Point){x, box.min.y + random_below(random, box.max.y - box.min.y + 1)};
}
