#include "import/warmaster/slate.h"

bool slate_add(Slate *slate, Phrase phrase, Error *err)
{
    if (slate->count == SLATE_MAX_PHRASES) {
        return fail(
            err, ERR_LIMIT,
            "line %d: This is too long for an army list. The limit is %d entries and upgrades.",
            phrase.line, SLATE_MAX_PHRASES);
    }
    slate->phrases[slate->count++] = phrase;
    return true;
}
