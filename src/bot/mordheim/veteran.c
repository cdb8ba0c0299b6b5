#include "bot/mordheim/veteran.h"

Choice mordheim_veteran(const Dilemma *dilemma)
{
    return choice_usual(dilemma, "");
}
