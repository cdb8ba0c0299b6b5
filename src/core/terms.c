#include "core/terms.h"

#include <stdlib.h>

#include "base/text.h"
#include "core/floors.h"

Term *terms_add(Terms *terms, Compliance compliance, const char *format, ...)
{
    Term *term = &terms->terms[terms->count];
    terms->count += terms->count < TERMS_MAX;
    *term = (Term){.compliance = compliance};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(term->text, sizeof term->text, format, arguments);
    va_end(arguments);
    return term;
}

const Term *terms_find(const Terms *terms, Compliance compliance)
{
    for (const Term *term = terms->terms; term < terms->terms + terms->count; term++) {
        if (term->compliance == compliance) {
            return term;
        }
    }
    return NULL;
}

bool terms_enforce(const Terms *terms, Error *err)
{
    const Term *broken = terms_find(terms, TERM_BROKEN);
    for (int i = 0; broken && i < TABLE_MAX_FEATURES; i++) {
        if (broken->culprits[i]) {
            return fail(err, ERR_BAD_INPUT, "table.terrain[%d]: %s", i, broken->text);
        }
    }
    return !broken || fail(err, ERR_BAD_INPUT, "%s", broken->text);
}

static Term *survey_floor(const Table *table, const Feature *floor, Terms *terms)
{
    const LengthLabel headroom = length_label(FLOOR_HEADROOM, table->unit);
    if (floor->height < FLOOR_HEADROOM) {
        return terms_add(terms, TERM_BROKEN,
                         "A floor's height is that of its top above the table, and must be %s or "
                         "more.",
                         headroom.text);
    }
    for (const Feature *other = table->features; other < floor; other++) {
        const Length apart = abs(other->height - floor->height);
        if (other->kind == TERRAIN_FLOOR && apart > 0 && apart < FLOOR_HEADROOM &&
            shape_gap(&other->shape, &floor->shape) < 0) {
            return terms_add(terms, TERM_BROKEN,
                             "This floor overlaps \"%s\". Give them one height, or heights %s or "
                             "more apart.",
                             other->name, headroom.text);
        }
    }
    Length levels[TABLE_MAX_LEVELS];
    return floor->height > levels[table_levels(table, levels) - 1]
               ? terms_add(terms, TERM_BROKEN, "Floors may be at %d different heights at most.",
                           TABLE_MAX_LEVELS - 1)
               : NULL;
}

static Term *survey_flight(const Table *table, const Feature *flight, Terms *terms)
{
    if (flight->height <= flight->level) {
        return terms_add(terms, TERM_BROKEN,
                         "The height of the head must be above the level of the foot.");
    }
    const Place ends[] = {feature_foot(flight), feature_head(flight)};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        if (!floors_bear(table, ends[i])) {
            return terms_add(terms, TERM_BROKEN,
                             "The %s of the %s is on no floor at a height of %s.",
                             i ? "head" : "foot", TERRAIN_KIND_NAMES[flight->kind],
                             length_label(ends[i].level, table->unit).text);
        }
    }
    return NULL;
}

static Term *survey_feature(const Table *table, const Feature *feature, Terms *terms)
{
    if (!box_overlaps(feature->shape.bounds, table_box(table))) {
        return terms_add(terms, TERM_BROKEN, "This %s lies wholly off the table.",
                         TERRAIN_KIND_NAMES[feature->kind]);
    }
    if (feature->kind == TERRAIN_FLOOR) {
        return survey_floor(table, feature, terms);
    }
    return feature_joins_levels(feature) ? survey_flight(table, feature, terms) : NULL;
}

/* Those who move on one level must be able to list all that is in their way. */
static void survey_crowding(const Table *table, Terms *terms)
{
    Length levels[TABLE_MAX_LEVELS];
    const int level_count = table_levels(table, levels);
    for (int i = 1; i < level_count; i++) {
        Brinks brinks;
        const bool listed =
            floors_brinks(table, levels[i], box_around((Point){0, 0}, LENGTH_LIMIT), &brinks);
        int count = brinks.count;
        for (int f = 0; f < table->feature_count; f++) {
            count +=
                table->features[f].kind != TERRAIN_FLOOR && table->features[f].height >= levels[i];
        }
        if (!listed || count > TABLE_MAX_FEATURES) {
            terms_add(terms, TERM_BROKEN,
                      "At a height of %s there are more than %d floor edges and features. "
                      "Simplify some outlines.",
                      length_label(levels[i], table->unit).text, TABLE_MAX_FEATURES);
            return;
        }
    }
}

void terms_survey_table(const Table *table, Terms *terms)
{
    for (int i = 0; i < table->feature_count; i++) {
        Term *term = survey_feature(table, &table->features[i], terms);
        if (term) {
            term->culprits[i] = true;
        }
    }
    survey_crowding(table, terms);
}
