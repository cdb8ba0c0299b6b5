/* What the files behind draft.h share. Private to them. */
#pragma once

#include "base/versions.h"
#include "draft/draft.h"

struct Draft {
    const Library *library;
    Versions versions;
    uint64_t run;
    int version;

    Recipe recipe; /* both from the current version */
    Setup *setup;
    Terms terms;

    FilePath path, autosave;
    cJSON *saved; /* as it was opened or last saved; NULL if that was only an autosave */
};

/* `scene`, unless NULL, replaces the pieces that the recipe places. */
Draft *draft_begin(const Library *library, const Recipe *recipe, const Scene *scene, Error *err);
/* Commits a whole scenario, which it takes over. */
bool draft_push(Draft *draft, cJSON *scenario, uint64_t run, Error *err);
/* Its Setup as a new document. */
cJSON *draft_written(const Draft *draft);
/* `setup` is of `rules`, which has its "special"; the forces are those of `forces`. */
cJSON *draft_assembled(const Library *library, const Setup *setup, const Recipe *rules,
                       const Recipe *forces);
