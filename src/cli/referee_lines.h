/* The referee's lines other than events. Like an event, each opens with "type", "turn", "side" and
 * "rule". All come from a View, so they hold nothing that its viewer may not know. */
#pragma once

#include <cJSON.h>

#include "core/view.h"

cJSON *prompt_line(const View *view);
cJSON *view_line(const View *view);
cJSON *offers_line(const View *view, PieceId piece);
/* `input_line` counts from 1. */
cJSON *refusal_line(const View *view, int input_line, const Error *refusal);
