#include "base/versions.h"

#include <string.h>

static void forget_from(Versions *versions, int first)
{
    while (versions->count > first) {
        cJSON_Delete(versions->documents[--versions->count]);
    }
}

void versions_free(Versions *versions)
{
    forget_from(versions, 0);
}

cJSON *versions_current(const Versions *versions)
{
    return versions->documents[versions->current];
}

void versions_add(Versions *versions, cJSON *document)
{
    forget_from(versions, versions->current + 1);
    if (versions->count == COUNT_OF(versions->documents)) {
        cJSON_Delete(versions->documents[0]);
        memmove(versions->documents, versions->documents + 1,
                (size_t)--versions->count * sizeof(cJSON *));
    }
    versions->current = versions->count++;
    versions->documents[versions->current] = document;
}

void versions_amend(Versions *versions, cJSON *document)
{
    forget_from(versions, versions->current);
    versions_add(versions, document);
}

bool versions_can_undo(const Versions *versions)
{
    return versions->current > 0;
}

bool versions_can_redo(const Versions *versions)
{
    return versions->current + 1 < versions->count;
}

void versions_undo(Versions *versions)
{
    versions->current -= versions_can_undo(versions);
}

void versions_redo(Versions *versions)
{
    versions->current += versions_can_redo(versions);
}
