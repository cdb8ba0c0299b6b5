/* BattleScribe's XML, as the tree that New Recruit writes in JSON. */
#pragma once

#include "base/json.h"

enum { SCRIBE_XML_MAX_DEPTH = 32, SCRIBE_XML_MAX_ELEMENTS = 200000 };

/* A new object that holds "roster", or NULL with the line of the mistake. It has only what scribe.h
 * reads. Numbers stay text, and each selection has its "line". */
cJSON *scribe_xml_parse(const char *bytes, size_t size, Error *err);
