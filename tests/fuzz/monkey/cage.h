/* Keeps the monkey from harming the machine that it runs on, even as root. */
#pragma once

#include "base/error.h"

/* Makes `folder`/home, which must be new, and has it be the home and the working folder. From then
 * on the kernel lets this process change no file elsewhere, and list no other folder but the
 * source's and /proc. Call before any thread starts. Fails if the kernel cannot do that. */
bool cage_enter(const char *folder, Error *err);
