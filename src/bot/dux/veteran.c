#include "bot/dux/veteran.h"

Choice dux_veteran(const Dilemma *dilemma)
{
    return choice_usual(dilemma, "");
}
