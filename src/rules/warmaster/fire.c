#include "rules/warmaster/fire.h"

#include "base/text.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/touch.h"

enum { BOUNCE = 5 * LENGTH_CM, CHARGE_SAMPLES = 6 };

static const Profile *weapon_of(State state, PieceId shooter)
{
    const Enlisted *one = enlisted_of(state, shooter);
    return one->mount                         ? one->mount
           : stand_skirmishes(state, shooter) ? one->skirmishers
                                              : one->profile;
}

int fire_shots(State state, PieceId shooter)
{
    const Status *status = status_of(state, member_of(state, shooter));
    const Profile *weapon = weapon_of(state, shooter);
    return (status->badly_hurt ? weapon->hurt.shots : weapon->shots) *
           (status->turn.overcharged ? 2 : 1);
}

Length fire_range(State state, PieceId shooter)
{
    return weapon_of(state, shooter)->range;
}

bool fire_check_shooter(State state, PieceId shooter, Error *err)
{
    const UnitId unit = is_character(state, shooter) ? escort_of(state, shooter) : shooter;
    if (!fire_shots(state, shooter)) {
        return refuse(err, "W-SHO-1", "%s has nothing to shoot with.", state_name(state, shooter));
    }
    if (!unit) {
        return refuse(err, "W-CHR-3", "A mount shoots only from a unit that its rider has joined.");
    }
    return !unit_engaged(state, unit) ||
           refuse(err, "W-SHO-1", "%s is engaged in combat.", state_name(state, unit));
}

static Eye eye_of(State state, PieceId shooter, PieceId stand)
{
    return (Eye){stand, .all_round = has_quirk(state, shooter, QUIRK_ALL_ROUND), .needs_lane = true,
                 .overhead = is_kind(state, shooter, TROOP_ARTILLERY)};
}

/* What one stand can make of one unit. */
typedef struct {
    PieceId nearest; /* NO_PIECE if it cannot shoot it */
    double gap;
    Shelter shelter;
} Aiming;

static Aiming take_aim(State state, PieceId shooter, PieceId stand, UnitId target, bool blind)
{
    Aiming aiming = {NO_PIECE, INFINITY, SHELTER_FORTIFIED};
    FOR_EACH_STAND (id, state, target) {
        const double gap = blocks_gap(stand_block(state, stand), stand_block(state, id));
        const Shelter shelter = country_shelter(state, id, vec_of(state_at(state, stand)), false);
        const bool tells = gap < aiming.gap - LENGTH_EPSILON || shelter < aiming.shelter;
        if (tells && length_within(gap, fire_range(state, shooter)) &&
            (blind || eye_sees(state, eye_of(state, shooter, stand), id))) {
            aiming.nearest = gap < aiming.gap ? id : aiming.nearest;
            aiming.gap = fmin(gap, aiming.gap);
            aiming.shelter = shelter < aiming.shelter ? shelter : aiming.shelter;
        }
    }
    return aiming;
}

/* A mount shoots from the stands of the unit that its rider has joined. */
static UnitId platform_of(State state, PieceId shooter)
{
    return is_character(state, shooter) ? escort_of(state, shooter) : shooter;
}

static bool can_shoot(State state, PieceId shooter, UnitId target, bool blind)
{
    FOR_EACH_STAND (id, state, platform_of(state, shooter)) {
        if (!unit_engaged(state, target) &&
            (is_character(state, shooter) || fire_shots(state, id)) &&
            take_aim(state, shooter, id, target, blind).nearest) {
            return true;
        }
    }
    return false;
}

Neighbours fire_targets(State state, PieceId shooter)
{
    Neighbours near, targets = {0};
    unit_neighbours(state, platform_of(state, shooter), enemy_of(state, shooter),
                    fire_range(state, shooter), &near);
    const bool lobs = weapon_of(state, shooter)->engine == ENGINE_STONE_THROWER;
    for (int blind = 0; blind <= lobs && !targets.count; blind++) {
        for (int i = 0;
             i < near.count && (!targets.count || near.gaps[i] <= targets.gaps[0] + WAR_TOUCH);
             i++) {
            if (can_shoot(state, shooter, near.units[i], blind)) {
                targets.units[targets.count] = near.units[i];
                targets.gaps[targets.count++] = near.gaps[i];
            }
        }
    }
    return targets;
}

/* Adds dice to the salvo at that unit. */
static Salvo *add_dice(State state, Fusillade *fusillade, PieceId stand, UnitId target, int dice,
                       int need)
{
    Salvo *salvo = fusillade->salvos;
    while (salvo < fusillade->salvos + fusillade->count && salvo->target != target) {
        salvo++;
    }
    if (salvo == fusillade->salvos + FUSILLADE_MAX_SALVOS) {
        return salvo - 1;
    }
    if (salvo == fusillade->salvos + fusillade->count) {
        const Engine engine = weapon_of(state, fusillade->shooter)->engine;
        const bool smashes = engine != ENGINE_NONE && engine != ENGINE_VOLLEY_GUN;
        const int save =
            unit_save(state, target) + has_quirk(state, fusillade->shooter, QUIRK_PIERCING);
        fusillade->count++;
        *salvo = (Salvo){stand, target, 0, need, smashes ? NO_SAVE : save, false, ""};
    }
    if (stand_gap_to_unit(state, stand, target, NULL) <
        stand_gap_to_unit(state, salvo->attacker, target, NULL)) {
        salvo->attacker = stand;
    }
    salvo->dice += dice;
    salvo->need = int_min(salvo->need, need);
    return salvo;
}

static int need_of(State state, PieceId shooter, Shelter shelter, int bonus)
{
    const bool batters =
        weapon_of(state, shooter)->engine == ENGINE_CANNON && shelter != SHELTER_OPEN;
    return salvo_need(shelter, bonus + batters + has_quirk(state, shooter, QUIRK_MARKSMEN));
}

static void explain(State state, PieceId shooter, Shelter shelter, int bonus, Salvo *salvo)
{
    static const char *const SHELTERS[] = {"in the open", "defended", "fortified"};
    TEXT_FORMAT(salvo->why, "%s%s%s", SHELTERS[shelter],
                has_quirk(state, shooter, QUIRK_MARKSMEN) ? ", marksmen +1" : "",
                bonus < 0 ? ", second volley -1" : "");
}

static int dice_at(State state, PieceId shooter, PieceId stand, double gap)
{
    const int shots = fire_shots(state, is_character(state, shooter) ? shooter : stand);
    if (weapon_of(state, shooter)->engine != ENGINE_VOLLEY_GUN) {
        return shots;
    }
    const double band = fire_range(state, shooter) / 3.0;
    return length_within(gap, band) ? shots : length_within(gap, 2 * band) ? shots / 2 : shots / 4;
}

/* From the middle of the gun's front, through the stand, to where it comes out and `beyond`. */
static Segment line_through(State state, PieceId gun, PieceId target, double beyond)
{
    const Block own = stand_block(state, gun), block = stand_block(state, target);
    const Vec muzzle = block_global(own, (Vec){0, own.half.y});
    const Vec entry = block_nearest(block_grown(block, -WAR_ALIGNED), muzzle);
    const Vec direction = vec_unit(vec_sub(entry, muzzle));
    Span inside = {0};
    block_sweep((Block){entry, block.ahead, {0, 0}}, direction, block, &inside);
    return (Segment){entry, vec_add(entry, vec_scale(direction, fmax(0, inside.leave) + beyond))};
}

/* W-ART-3 and 5: further stands under the line. */
static void add_bounce(State state, Fusillade *fusillade, PieceId gun, PieceId struck, int guns)
{
    const bool bolt = weapon_of(state, gun)->engine == ENGINE_BOLT_THROWER;
    const Segment line = line_through(state, gun, struck, bolt ? WAR_ALIGNED : BOUNCE);
    fusillade->line.to = line.to;
    for (PieceId id = 1; id <= state.setup->piece_count; id++) {
        if (id != struck && unit_of(state, id) && state_on_table(state, id) &&
            block_meets_segment(block_grown(stand_block(state, id), -BLOCK_SLACK), line)) {
            const Shelter shelter = country_shelter(state, id, vec_of(state_at(state, gun)), false);
            add_dice(state, fusillade, gun, unit_of(state, id), guns,
                     need_of(state, gun, shelter, 0));
        }
    }
}

/* W-SHO-3: a stand that cannot shoot the unit's target takes the nearest that it can. */
static UnitId other_target(State state, PieceId shooter, PieceId stand, Aiming *aiming)
{
    Neighbours near;
    unit_neighbours(state, shooter, enemy_of(state, shooter), fire_range(state, shooter), &near);
    for (int i = 0; i < near.count; i++) {
        *aiming = unit_engaged(state, near.units[i])
                      ? (Aiming){0}
                      : take_aim(state, shooter, stand, near.units[i], false);
        if (aiming->nearest) {
            return near.units[i];
        }
    }
    return NO_PIECE;
}

void fire_plan(State state, PieceId shooter, UnitId target, int bonus, Fusillade *fusillade)
{
    const Engine engine = weapon_of(state, shooter)->engine;
    const bool blind = engine == ENGINE_STONE_THROWER && !can_shoot(state, shooter, target, false);
    Aiming best = {NO_PIECE, INFINITY, SHELTER_FORTIFIED};
    PieceSet spare = {0};
    int guns = 0;
    *fusillade = (Fusillade){.shooter = shooter};
    FOR_EACH_STAND (id, state, platform_of(state, shooter)) {
        const Aiming aiming = take_aim(state, shooter, id, target, blind);
        if (is_character(state, shooter) ? guns > 0 : !fire_shots(state, id)) {
            continue;
        }
        if (!aiming.nearest) {
            piece_set_add(&spare, id);
            continue;
        }
        guns++;
        best = (Aiming){aiming.gap < best.gap ? aiming.nearest : best.nearest,
                        fmin(aiming.gap, best.gap),
                        aiming.shelter < best.shelter ? aiming.shelter : best.shelter};
        add_dice(state, fusillade, is_character(state, shooter) ? shooter : id, target,
                 dice_at(state, shooter, id, aiming.gap),
                 blind ? 6 : need_of(state, shooter, aiming.shelter, bonus));
    }
    Salvo *first = fusillade->salvos;
    explain(state, shooter, best.shelter, bonus, first);
    if (blind) {
        TEXT_COPY(first->why, "unseen");
    }
    fusillade->line = segment_of(state_at(state, first->attacker), state_at(state, best.nearest));
    if (engine == ENGINE_CANNON || engine == ENGINE_BOLT_THROWER) {
        add_bounce(state, fusillade, first->attacker, best.nearest, guns);
    }
    FOR_EACH_PIECE (id, &spare) {
        Aiming aiming;
        const UnitId other = is_character(state, shooter) || engine == ENGINE_CANNON
                                 ? NO_PIECE
                                 : other_target(state, shooter, id, &aiming);
        if (other) {
            add_dice(state, fusillade, id, other, dice_at(state, shooter, id, aiming.gap),
                     need_of(state, shooter, aiming.shelter, bonus));
        }
    }
}

/* At chargers */

static bool had_a_shot(State state, PieceId stand, UnitId charger)
{
    const Foes foes = touch_foes(state, stand);
    for (int i = 0; i < foes.count; i++) {
        if (unit_of(state, foes.stands[i]) != charger) {
            return false;
        }
    }
    Eye eye = eye_of(state, stand, stand);
    eye.ignored = charger;
    for (int sample = CHARGE_SAMPLES - 1; sample >= 0 && fire_shots(state, stand); sample--) {
        FOR_EACH_STAND (id, state, charger) {
            const Pose start = stand_start(state, id);
            const Pose pose = {
                point_nearest(vec_between(vec_of(start.at), vec_of(state_at(state, id)),
                                          (double)sample / CHARGE_SAMPLES)),
                0, start.heading};
            if (length_within(
                    blocks_gap(stand_block(state, stand), stand_block_at(state, id, pose)),
                    fire_range(state, stand)) &&
                eye_sees_at(state, eye, id, pose)) {
                return true;
            }
        }
    }
    return false;
}

UnitId fire_next_defender(State state, UnitId charger, UnitId after)
{
    FOR_EACH_UNIT (unit, state, enemy_of(state, charger)) {
        if (unit <= after || !fire_shots(state, unit) ||
            weapon_of(state, unit)->engine == ENGINE_STONE_THROWER ||
            !status_of(state, unit)->engaged || units_gap(state, unit, charger) > WAR_TOUCH) {
            continue;
        }
        FOR_EACH_STAND (id, state, unit) {
            if (had_a_shot(state, id, charger)) {
                return unit;
            }
        }
    }
    return NO_PIECE;
}

void fire_at_charger(Play *play, UnitId shooter, UnitId charger)
{
    const State state = play_state(play);
    const Shelter shelter =
        country_shelter(state, unit_lead(state, charger), unit_centre(state, shooter), false);
    Fusillade fusillade = {.shooter = shooter};
    FOR_EACH_STAND (id, state, shooter) {
        if (had_a_shot(state, id, charger)) {
            add_dice(state, &fusillade, id, charger, fire_shots(state, id),
                     need_of(state, shooter, shelter, 0));
        }
    }
    TEXT_COPY(fusillade.salvos[0].why, "at chargers");
    if (weapon_of(state, shooter)->engine == ENGINE_CANNON) {
        fusillade.salvos[0].save = unit_save(state, charger);
    }
    fire_loose(play, &fusillade);
}
