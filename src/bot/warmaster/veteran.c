#include "bot/warmaster/veteran.h"

Choice warmaster_veteran(const Dilemma *dilemma)
{
    return choice_usual(dilemma, "");
}
