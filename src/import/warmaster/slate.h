/* A roster taken apart into phrases, before its names are looked up. Links, the selector's text
 * and typed lists all become one. */
#pragma once

#include "import/import.h"
#include "import/warmaster/armies.h"

enum { SLATE_MAX_BYTES = 65536, SLATE_MAX_PHRASES = 300, SLATE_MAX_LINE = 1000 };

typedef enum {
    JOINT_LEADS,  /* it opens its line */
    JOINT_LISTED, /* after a comma: an upgrade, or another entry */
    JOINT_BOUND   /* in brackets, or after "on" or "with" */
} Joint;

typedef struct {
    int line;
    Joint joint;
    int count;    /* -1 if none was given */
    bool guessed; /* the count was a bare number after the name */
    char name[2 * NAME_SIZE];
} Phrase;

typedef struct {
    const KnownArmy *army; /* NULL until it is settled */
    char edition[NAME_SIZE];
    char title[NAME_SIZE];
    int agreed, stated; /* its size, and the total that it claims; 0 if it gives none */
    int count;
    Phrase phrases[SLATE_MAX_PHRASES];
} Slate;

bool slate_add(Slate *slate, Phrase phrase, Error *err);

/* Each fills a zeroed slate. Their messages lack the name of the source. */

/* Where in `text` a link's values begin, or NULL if it has no link. */
const char *link_find(const char *text);
bool link_read(const Armies *armies, const char *text, Slate *slate, Error *err);
/* The selector's text, or a typed list. The army is left unsettled unless the text names it. */
bool typed_read(const Armies *armies, const char *text, Slate *slate, Error *err);

/* Makes the force, with a warning and a note for whatever it cannot hold. */
bool slate_enlist(const Armies *armies, const Slate *slate, Import *import, Error *err);
