#include "bot/warmaster/station.h"

#include "bot/warmaster/clash.h"

enum {
    FORMING_UP = 3 * LENGTH_CM, /* a charge needs about this much more than the gap */
    UNIT_SPAN = 16 * LENGTH_CM,
    LONGEST_THREAT = 55 * LENGTH_CM
};

/* The chances that an enemy who would gain by a charge makes it. */
static const double BY_INITIATIVE = 0.8, BY_ONE_ORDER = 0.55, BY_TWO_ORDERS = 0.38;
/* Most enemies have other units to choose from, and only one or two can reach the same unit. */
static const double WORST_THREAT_SHARE = 0.6, OTHER_THREATS_SHARE = 0.3;
/* The chance that a charge which must wait for the next turn is still there. */
static const double STILL_THERE = 0.25;
/* These are shares of a unit's worth. */
static const double GAIN_PER_CM = 0.006, FACING_SHARE = 0.05, OUT_OF_LINE_SHARE = 0.09,
                    DENSE_SHARE = 0.025;

static Matchup match(State state, const Regiment *own, const Regiment *enemy)
{
    const bool defended =
        country_shelter(state, unit_lead(state, enemy->unit), own->block.centre, true);
    Matchup matchup = {.enemy = enemy,
                       .volley = enemy->engaged ? 0 : clash_volley_worth(own, enemy)};
    for (int flank = 0; flank < 2; flank++) {
        matchup.attacks[flank] =
            own->arm == ARM_GUNS ? 0 : clash_guess(own, enemy, defended, flank || enemy->engaged);
        for (int cover = 0; cover < 2 && !enemy->engaged && !enemy->confused; cover++) {
            matchup.threats[cover][flank] =
                enemy->arm == ARM_GUNS ? 0 : clash_guess(enemy, own, cover, flank);
        }
    }
    return matchup;
}

static void survey_member(const Battlefield *field, const Regiment *own, double reach,
                          Member *member)
{
    member->regiment = own;
    member->matchup_count = 0;
    FOR_EACH_REGIMENT (enemy, &field->enemies) {
        if (vec_length(vec_sub(enemy->block.centre, own->block.centre)) <
            reach + fmax(LONGEST_THREAT, own->range) + UNIT_SPAN / 2.0) {
            member->matchups[member->matchup_count++] = match(field->state, own, enemy);
        }
    }
}

void station_survey(const Battlefield *field, const PieceSet *units, double reach, Outlook *outlook)
{
    const Layout layout = layout_of_all(field->state, units);
    outlook->field = field;
    outlook->next_order = outlook->worth = 0;
    outlook->count = 0;
    FOR_EACH_PIECE (unit, units) {
        const Regiment *own = battlefield_find(field, unit);
        survey_member(field, own, reach, &outlook->members[outlook->count++]);
        outlook->worth += enlisted_of(field->state, unit)->points;
    }
    outlook->quarry = quarry_choose(field, outlook->members[0].regiment, layout_centre(&layout));
}

Station station_of(State state, const Layout *layout)
{
    const PieceSet units = layout_units(state, layout);
    Station station = {0};
    int count = 0;
    FOR_EACH_PIECE (unit, &units) {
        const Layout part = layout_part(state, layout, unit);
        station.blocks[count++] = block_round_unit(state, &part);
        station.out_of_line += part.count > 1 && layout_formation(state, &part) != FORMATION_LINE;
    }
    return station;
}

Station station_shifted(const Station *station, Vec by)
{
    Station shifted = *station;
    for (int i = 0; i < BRIGADE_MAX_UNITS; i++) {
        shifted.blocks[i].centre = vec_add(shifted.blocks[i].centre, by);
    }
    return shifted;
}

/* How a block looks from a point that lies `toward` it, a direction of length 1. */
typedef struct {
    double depth; /* from its centre to its edge */
    bool faces, shows_flank;
} Aspect;

static Aspect aspect_of(const Block *block, Vec toward, double distance)
{
    const double ahead = vec_dot(toward, block->ahead),
                 aside = fabs(vec_cross(toward, block->ahead));
    return (Aspect){block->half.x * aside + block->half.y * fabs(ahead),
                    ahead * distance > block->half.y,
                    ahead * distance - block->half.y < aside * distance - block->half.x};
}

/* One unit's view of one enemy. Whether anything lies between is asked only if it matters. */
typedef struct {
    const Battlefield *field;
    const Regiment *own, *enemy;
    Vec at, toward;
    double gap;
    Aspect ours, theirs;
    enum { LANE_UNKNOWN, LANE_OPEN, LANE_SCREENED } lane;
} Encounter;

static bool is_open(Encounter *encounter)
{
    if (encounter->lane == LANE_UNKNOWN) {
        const Vec from =
            vec_add(encounter->at, vec_scale(encounter->toward, encounter->ours.depth));
        const Segment line = {from,
                              vec_add(from, vec_scale(encounter->toward, fmax(1, encounter->gap)))};
        encounter->lane = battlefield_is_screened(encounter->field, line, encounter->own->unit,
                                                  encounter->enemy->unit)
                              ? LANE_SCREENED
                              : LANE_OPEN;
    }
    return encounter->lane == LANE_OPEN;
}

static double chance_of_charge(Encounter *encounter)
{
    const double reach = encounter->enemy->charge_reach, needed = encounter->gap + FORMING_UP;
    if (needed <= reach && encounter->theirs.faces && is_open(encounter)) {
        return encounter->gap <= WAR_NEAR ? BY_INITIATIVE : BY_ONE_ORDER;
    }
    return needed <= 2 * reach ? BY_TWO_ORDERS * (1 - needed / (4 * reach)) : 0;
}

typedef struct {
    double charge, volley, danger;
} Prospects;

static bool is_defended(State state, const Regiment *own, const Block *block, const Regiment *enemy)
{
    return own->arm != ARM_HORSE &&
           country_shelter_at(state, own->unit, (Pose){.at = point_nearest(block->centre)},
                              enemy->block.centre, true);
}

static Prospects prospects_at(const Battlefield *field, const Member *member, const Block *block)
{
    const Regiment *own = member->regiment;
    Prospects best = {0};
    double threats = 0, worst = 0;
    int defended = -1; /* against the first enemy that matters, who stands for them all */
    for (const Matchup *one = member->matchups; one < member->matchups + member->matchup_count;
         one++) {
        const Vec apart = vec_sub(one->enemy->block.centre, block->centre);
        const double distance = vec_length(apart) + 1;
        const Vec toward = vec_scale(apart, 1 / distance);
        Encounter met = {field,
                         own,
                         one->enemy,
                         block->centre,
                         toward,
                         .ours = aspect_of(block, toward, distance),
                         .theirs = aspect_of(&one->enemy->block, vec_scale(toward, -1), distance)};
        met.gap = distance - met.ours.depth - met.theirs.depth;
        const double attack = one->attacks[met.theirs.shows_flank];
        if (attack > best.charge && met.ours.faces && met.gap + FORMING_UP <= own->charge_reach &&
            is_open(&met)) {
            best.charge = attack;
        }
        if (one->volley > best.volley && met.ours.faces && met.gap + LENGTH_CM <= own->range &&
            is_open(&met)) {
            best.volley = one->volley;
        }
        if (one->threats[false][met.ours.shows_flank] > 0 && met.gap < LONGEST_THREAT) {
            defended = defended < 0 ? is_defended(field->state, own, block, one->enemy) : defended;
            const double loss = one->threats[defended][met.ours.shows_flank];
            const double threat = loss > 0 ? loss * chance_of_charge(&met) : 0;
            threats += threat;
            worst = threat > worst ? threat : worst;
        }
    }
    best.danger = field->caution * (WORST_THREAT_SHARE * worst +
                                    OTHER_THREATS_SHARE * fmin(threats - worst, 2 * worst));
    return best;
}

static double ground_worth(const Outlook *outlook, const Station *station)
{
    Vec centre = {0};
    for (int i = 0; i < outlook->count; i++) {
        centre = vec_add(centre, vec_scale(station->blocks[i].centre, 1.0 / outlook->count));
    }
    const Vec way = vec_sub(outlook->quarry.goal, centre);
    const double to_go = fmax(0, vec_length(way) - outlook->quarry.stand_off) / LENGTH_CM;
    const bool dense = country_is_dense(outlook->field->state, (Block){centre, {0, -1}, {1, 1}});
    return outlook->worth *
           (FACING_SHARE * vec_dot(vec_unit(way), station->blocks[0].ahead) - GAIN_PER_CM * to_go -
            OUT_OF_LINE_SHARE * station->out_of_line / outlook->count - DENSE_SHARE * dense);
}

double station_worth(const Outlook *outlook, const Station *station)
{
    double worth = ground_worth(outlook, station);
    for (int i = 0; i < outlook->count; i++) {
        const Prospects here =
            prospects_at(outlook->field, &outlook->members[i], &station->blocks[i]);
        const double charges = here.charge > here.volley ? outlook->next_order : 0;
        worth += charges * here.charge +
                 (1 - charges) * (STILL_THERE * here.charge + here.volley - here.danger);
    }
    return worth;
}

Exposure station_exposure(const Battlefield *field, const Regiment *regiment)
{
    Member member;
    survey_member(field, regiment, 0, &member);
    const Prospects here = prospects_at(field, &member, &regiment->block);
    return (Exposure){here.danger, here.volley};
}
