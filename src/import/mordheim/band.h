/* The warriors of a roster, from when each has been read until they are a force's entries. */
#pragma once

#include "import/mordheim/recruit.h"

typedef struct {
    Notes notes; /* its owner is the force */
    const Codex *codex;
    Banner banner; /* empty for a warband that we do not ship */
    int size;      /* in warriors */
    int count;
    Recruit recruits[WARBAND_MAX_WARRIORS];
} Band;

/* Adds the entries for one of a force's selections. Fails if they make too many warriors. */
bool band_enrol(Band *band, const cJSON *selection, Standing standing, Error *err);
/* Makes exactly one warrior, of at least one, the leader. */
void band_choose_leader(Band *band);
/* Gives its entry "members", if it has several warriors. */
void band_name_members(const Band *band, const Recruit *group);
/* Completes every entry, and the force's own "types". */
void band_write(Band *band);
