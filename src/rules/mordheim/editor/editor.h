/* The force editor's rows for a warband. */
#pragma once

#include "core/form.h"
#include "core/setup.h"

/* Mustering.compose */
void editor_compose(Form *form, const Setup *setup, const cJSON *force);
