#include "rules/warmaster/country.h"

#include "base/text.h"

enum { FOOT = 1, HORSE = 2, BEASTS = 4, WHEELS = 8, ALL = FOOT | HORSE | BEASTS | WHEELS };

enum {
    HIGH_WALL = 25 * LENGTH_MM, /* a wall this tall, or taller */
    LINING = LENGTH_CM          /* a stand this near to a wall or stream is behind it */
};

typedef struct {
    const char *name;
    int open_to;
    bool dense;
    const char *sight, *shelter;
} Nature;

static const Nature NATURES[COUNTRY_COUNT] = {
    [COUNTRY_OPEN] = {"Open ground", ALL, false, NULL, NULL},
    [COUNTRY_ROAD] = {"Road", ALL, false, NULL, NULL},
    [COUNTRY_BRIDGE] = {"Bridge", ALL, false, NULL, NULL},
    [COUNTRY_HILL] = {"Hill", ALL, false, "Blocked, unless from or to the hill",
                      "Infantry and artillery, against those below"},
    [COUNTRY_WOOD] = {"Wood", FOOT, true, "2 cm in or out, and never across", "Infantry"},
    [COUNTRY_VILLAGE] = {"Village", ALL, true, "2 cm in or out, and never across",
                         "Infantry and artillery"},
    [COUNTRY_BROKEN] = {"Broken ground", ALL, true, NULL, "Infantry"},
    [COUNTRY_LOOSE] = {"Loose ground", ALL & ~WHEELS, false, NULL,
                       "Nobody, but chargers get no bonus"},
    [COUNTRY_STREAM] = {"Stream", ALL & ~WHEELS, false, NULL,
                        "Infantry on the bank, against a charge across"},
    [COUNTRY_LOW_WALL] = {"Low wall", ALL & ~WHEELS, false, NULL,
                          "Infantry and artillery behind it"},
    [COUNTRY_HIGH_WALL] = {"High wall", FOOT, false, "Blocked",
                           "Infantry and artillery behind it are fortified"},
    [COUNTRY_DEEP] = {"Deep water", 0, false, NULL, NULL},
    [COUNTRY_SOLID] = {"Impassable", 0, false, "Blocked", NULL},
};

Country country_of(const Feature *feature)
{
    static const Country KINDS[TERRAIN_KIND_COUNT] = {
        [TERRAIN_ROAD] = COUNTRY_ROAD,       [TERRAIN_BRIDGE] = COUNTRY_BRIDGE,
        [TERRAIN_HILL] = COUNTRY_HILL,       [TERRAIN_WOOD] = COUNTRY_WOOD,
        [TERRAIN_VILLAGE] = COUNTRY_VILLAGE, [TERRAIN_BUSHES] = COUNTRY_BROKEN,
        [TERRAIN_BRAMBLES] = COUNTRY_BROKEN, [TERRAIN_RUBBLE] = COUNTRY_BROKEN,
        [TERRAIN_RUIN] = COUNTRY_BROKEN,     [TERRAIN_MARSH] = COUNTRY_BROKEN,
        [TERRAIN_FIELD] = COUNTRY_LOOSE,     [TERRAIN_STREAM] = COUNTRY_STREAM,
        [TERRAIN_WALL] = COUNTRY_LOW_WALL,   [TERRAIN_HEDGE] = COUNTRY_LOW_WALL,
        [TERRAIN_FENCE] = COUNTRY_LOW_WALL,  [TERRAIN_EARTHWORK] = COUNTRY_LOW_WALL,
        [TERRAIN_WATER] = COUNTRY_DEEP,      [TERRAIN_HOUSE] = COUNTRY_SOLID,
        [TERRAIN_CLIFF] = COUNTRY_SOLID,
    };
    const bool high = feature->kind == TERRAIN_WALL && feature->height >= HIGH_WALL;
    return high ? COUNTRY_HIGH_WALL : KINDS[feature->kind];
}

static int going_of(State state, PieceId mover)
{
    const Enlisted *one = enlisted_of(state, mover);
    switch ((one->mount ? one->mount : one->profile)->kind) {
    case TROOP_CAVALRY:
        return HORSE;
    case TROOP_MONSTER:
    case TROOP_MONSTER_MOUNT:
        return BEASTS;
    case TROOP_CHARIOT:
    case TROOP_CHARIOT_MOUNT:
    case TROOP_ARTILLERY:
    case TROOP_MACHINE:
        return WHEELS;
    default:
        return FOOT;
    }
}

bool country_is_closed(State state, PieceId mover, const Feature *feature)
{
    return !(NATURES[country_of(feature)].open_to & going_of(state, mover));
}

/* How far along the leg roads and bridges reach without a break, from `start`; negative if there is
 * none at `start`. */
static double paved_until(State state, Segment leg, double start, bool by_road)
{
    const Table *table = &state.setup->table;
    double until = -1;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Feature *way = table->features; way < table->features + table->feature_count;
             way++) {
            Span spans[SHAPE_MAX_SPANS];
            const bool paved =
                way->kind == TERRAIN_BRIDGE || (by_road && way->kind == TERRAIN_ROAD);
            for (int i = paved ? shape_spans(&way->shape, leg.from, leg.to, 0, spans) : 0;
                 i-- > 0;) {
                if (spans[i].enter <= fmax(start, until) + LENGTH_EPSILON &&
                    spans[i].leave > until && spans[i].leave >= start) {
                    until = spans[i].leave;
                    grew = true;
                }
            }
        }
    }
    return until;
}

static bool comes_on_paving(State state, Segment leg, bool by_road)
{
    const Table *table = &state.setup->table;
    for (const Feature *way = table->features; way < table->features + table->feature_count;
         way++) {
        Span spans[SHAPE_MAX_SPANS];
        if ((way->kind == TERRAIN_BRIDGE &&
             shape_spans(&way->shape, leg.from, leg.to, STAND_SHORT, spans)) ||
            (way->kind == TERRAIN_ROAD && by_road &&
             shape_spans(&way->shape, leg.from, leg.to, 0, spans))) {
            return true;
        }
    }
    return false;
}

/* Whether a bridge, or with `by_road` a road, takes a stand's centre over a closed feature. */
static bool country_is_spanned(State state, const Feature *closed, Segment leg, bool by_road)
{
    const bool wet = country_of(closed) == COUNTRY_STREAM || country_of(closed) == COUNTRY_DEEP;
    if (!(wet || by_road) || !comes_on_paving(state, leg, by_road)) {
        return false;
    }
    Span spans[SHAPE_MAX_SPANS];
    for (int i = shape_spans(&closed->shape, leg.from, leg.to, 0, spans); i-- > 0;) {
        if (paved_until(state, leg, spans[i].enter, by_road) < spans[i].leave - LENGTH_EPSILON) {
            return false;
        }
    }
    return true;
}

const Feature *country_barrier(State state, PieceId mover, Block from, Block to, bool by_road)
{
    const Table *table = &state.setup->table;
    const Hull hull = hull_swept(block_grown(from, -WAR_TOUCH), block_grown(to, -WAR_TOUCH));
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        if (box_overlaps(hull.bounds, one->shape.bounds) && country_is_closed(state, mover, one) &&
            hull_meets_shape(&hull, &one->shape) &&
            !country_is_spanned(state, one, (Segment){from.centre, to.centre}, by_road)) {
            return one;
        }
    }
    return NULL;
}

bool country_along_road(State state, Segment leg)
{
    return paved_until(state, leg, 0, true) >= 1 - LENGTH_EPSILON;
}

const Feature *country_at(State state, Country country, Vec point)
{
    const Table *table = &state.setup->table;
    const Point at = point_nearest(point);
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        if (box_contains(one->shape.bounds, at) && country_of(one) == country &&
            feature_covers(one, at)) {
            return one;
        }
    }
    return NULL;
}

bool country_is_dense(State state, Block block)
{
    const Table *table = &state.setup->table;
    const Box about =
        box_around(point_nearest(block.centre), (Length)(block.half.x + block.half.y) + 1);
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        if (box_overlaps(about, one->shape.bounds) && NATURES[country_of(one)].dense) {
            const Hull hull = hull_swept(block, block);
            if (hull_meets_shape(&hull, &one->shape)) {
                return true;
            }
        }
    }
    return false;
}

bool country_is_dense_under(State state, UnitId unit)
{
    FOR_EACH_STAND (id, state, unit) {
        if (country_is_dense(state, block_grown(stand_block(state, id), -WAR_TOUCH))) {
            return true;
        }
    }
    return false;
}

bool country_stops_sight(const Feature *feature)
{
    return NATURES[country_of(feature)].sight != NULL;
}

static bool lines(Block stand, const Feature *feature, Vec from)
{
    const Block reach = block_grown(stand, LINING);
    const Hull hull = hull_swept(reach, reach);
    Span spans[SHAPE_MAX_SPANS];
    return hull_meets_shape(&hull, &feature->shape) &&
           shape_spans(&feature->shape, from, stand.centre, 0, spans) > 0;
}

static bool shelters(Block stand, bool on_foot, const Feature *feature, Vec from, bool charged)
{
    const Point centre = point_nearest(stand.centre);
    switch (country_of(feature)) {
    case COUNTRY_HILL:
        return feature_covers(feature, centre) && !feature_covers(feature, point_nearest(from));
    case COUNTRY_WOOD:
    case COUNTRY_BROKEN:
        return on_foot && feature_covers(feature, centre);
    case COUNTRY_VILLAGE:
        return feature_covers(feature, centre);
    case COUNTRY_STREAM:
        return on_foot && charged && !feature_covers(feature, centre) &&
               lines(stand, feature, from);
    case COUNTRY_LOW_WALL:
    case COUNTRY_HIGH_WALL:
        return lines(stand, feature, from);
    default:
        return false;
    }
}

Shelter country_shelter_at(State state, PieceId stand, Pose pose, Vec from, bool charged)
{
    if (has_quirk(state, stand, QUIRK_STEAM_DRIVEN)) {
        return SHELTER_DEFENDED;
    }
    const bool on_foot = is_kind(state, stand, TROOP_INFANTRY);
    if ((!on_foot && !is_kind(state, stand, TROOP_ARTILLERY)) ||
        status_of(state, unit_of(state, stand))->bout.exposed) {
        return SHELTER_OPEN;
    }
    const Table *table = &state.setup->table;
    const Block block = stand_block_at(state, stand, pose);
    const Box about = box_around(pose.at, STAND_LONG);
    Shelter best = SHELTER_OPEN;
    for (const Feature *one = table->features; one < table->features + table->feature_count;
         one++) {
        if (box_overlaps(about, one->shape.bounds) &&
            shelters(block, on_foot, one, from, charged)) {
            if (country_of(one) == COUNTRY_HIGH_WALL) {
                return SHELTER_FORTIFIED;
            }
            best = SHELTER_DEFENDED;
        }
    }
    return best;
}

Shelter country_shelter(State state, PieceId stand, Vec from, bool charged)
{
    return country_shelter_at(state, stand, state_pose(state, stand), from, charged);
}

Shelter country_unit_shelter(State state, UnitId unit)
{
    const Vec centre = unit_centre(state, unit);
    Vec threat =
        vec_add(centre, vec_scale(stand_block(state, unit_lead(state, unit)).ahead, WAR_NEAR));
    double least = INFINITY;
    bool charged = false;
    FOR_EACH_UNIT (enemy, state, enemy_of(state, unit)) {
        const PieceId lead = unit_lead(state, enemy);
        if (vec_length(vec_sub(unit_centre(state, enemy), centre)) < least) {
            least = vec_length(vec_sub(unit_centre(state, enemy), centre));
            charged = status_of(state, enemy)->bout.exposed;
            threat = charged ? vec_of(stand_start(state, lead).at) : unit_centre(state, enemy);
        }
    }
    Shelter best = SHELTER_OPEN;
    FOR_EACH_STAND (id, state, unit) {
        const Shelter its = country_shelter(state, id, threat, charged);
        best = its > best ? its : best;
    }
    return best;
}

void country_describe(const Setup *setup, const Feature *feature, Card *card)
{
    (void)setup;
    const Nature *nature = &NATURES[country_of(feature)];
    TEXT_COPY(card->subtitle, nature->name);
    card_add_line(card, "Open to", "W-TER-1", "%s",
                  nature->open_to == ALL    ? "All, at full pace"
                  : nature->open_to == FOOT ? "Infantry only"
                  : nature->open_to         ? "Infantry, cavalry and monsters"
                                            : "Nobody");
    if (nature->dense) {
        card_add_line(card, "Orders", "W-ORD-3", "-1 for a unit in it");
    }
    if (nature->sight) {
        card_add_line(card, "Sight", "W-TER-2", "%s", nature->sight);
    }
    if (nature->shelter) {
        card_add_line(card, "Defends", "W-TER-1", "%s", nature->shelter);
    }
    if (feature->kind == TERRAIN_ROAD) {
        card_add_line(card, "Column", "W-TER-3",
                      "Crosses anything along it, and gets +1 on its next order");
    }
}
