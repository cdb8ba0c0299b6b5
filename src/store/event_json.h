/* An event as a JSON object, the same in saves, from the referee and from `simulate --events`.
 * "type", "turn", "side" and "rule" are always there. An event's own values stand beside them. */
#pragma once

#include "base/json.h"
#include "core/event.h"
#include "core/setup.h"

cJSON *event_json(const Setup *setup, const Event *event);
/* Fills a zeroed event. */
bool event_read(const Setup *setup, const Json *json, Event *event, Error *err);
