/* Single events, pushed on SDL's queue. */
#pragma once

#include "monkey.h"

void limb_move(Monkey *monkey, Vec pixel);
void limb_button(Monkey *monkey, int button, bool down);
void limb_wheel(Monkey *monkey, double turns);
/* Holds down those modifiers, and lets go of all others. */
void limb_hold(Monkey *monkey, int modifiers);
/* Down and up. */
void limb_key(Monkey *monkey, SDL_Keycode key, bool repeat);
void limb_type(Monkey *monkey, const char *text);
void limb_drop(Monkey *monkey, const char *path);
/* Any other event, as it is. */
void limb_push(Monkey *monkey, SDL_Event event);

/* Lets some time pass, and has the window take all that is queued. */
void limb_pump(Monkey *monkey);
