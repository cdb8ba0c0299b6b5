#include "rules/warmaster/sorcery.h"

#include "base/text.h"
#include "rules/warmaster/escort.h"
#include "rules/warmaster/eye.h"
#include "rules/warmaster/fire.h"
#include "rules/warmaster/loss.h"
#include "rules/warmaster/moving.h"
#include "rules/warmaster/shove.h"

const Sorcery *sorcery_of(State state, const Incantation *incantation)
{
    return &army_of(state, state_side(state, incantation->caster))
                ->list->spells[incantation->spell];
}

bool sorcery_is_aimed(const Sorcery *sorcery)
{
    return sorcery->kind != SORCERY_STORM && sorcery->kind != SORCERY_INSPIRE;
}

static bool is_fresh(State state, const Incantation *incantation, UnitId unit)
{
    return !((unsigned)status_of(state, unit)->turn.spells >> (unsigned)incantation->spell & 1U);
}

/* From the caster toward the nearest point of the target, as far as terrain lets it. */
static Segment line_of(State state, const Incantation *incantation)
{
    const UnitId joined = escort_of(state, incantation->caster);
    PieceId from = incantation->caster, nearest = unit_lead(state, incantation->target);
    if (joined) {
        stand_gap_to_unit(state, nearest, joined, &from);
    }
    stand_gap_to_unit(state, from, incantation->target, &nearest);
    const Vec aim = block_nearest(block_grown(stand_block(state, nearest), -WAR_ALIGNED),
                                  vec_of(state_at(state, from)));
    const Vec direction = vec_unit(vec_sub(aim, vec_of(state_at(state, from))));
    const Vec start = joined ? block_nearest(stand_block(state, from), aim)
                             : vec_add(vec_of(state_at(state, from)),
                                       vec_scale(direction, state_radius(state, from)));
    const Segment whole = {
        start, vec_add(start, vec_scale(direction, sorcery_of(state, incantation)->range +
                                                       WAR_ALIGNED * 2.0))};
    return (Segment){start, vec_between(whole.from, whole.to, eye_clear_fraction(state, whole))};
}

static bool is_under(State state, UnitId unit, Segment line)
{
    FOR_EACH_STAND (id, state, unit) {
        if (block_meets_segment(block_grown(stand_block(state, id), -BLOCK_SLACK), line)) {
            return true;
        }
    }
    return false;
}

PieceSet sorcery_affected(State state, const Incantation *incantation)
{
    const Sorcery *sorcery = sorcery_of(state, incantation);
    const Side side = state_side(state, incantation->caster);
    const Segment line = sorcery->kind == SORCERY_LINE ? line_of(state, incantation) : (Segment){0};
    PieceSet units = {0};
    FOR_EACH_UNIT (unit, state, SIDE_NONE) {
        bool caught = unit == incantation->target;
        if (sorcery->kind == SORCERY_LINE) {
            caught = unit != escort_of(state, incantation->caster) && is_under(state, unit, line);
        } else if (!sorcery_is_aimed(sorcery)) {
            caught =
                (state_side(state, unit) == side) == (sorcery->kind == SORCERY_INSPIRE) &&
                length_within(escort_gap(state, incantation->caster, unit, true), sorcery->range);
        }
        if (caught && is_fresh(state, incantation, unit)) {
            piece_set_add(&units, unit);
        }
    }
    return units;
}

static bool is_in_sight(State state, PieceId caster, UnitId target)
{
    if (escort_of(state, caster)) {
        return unit_sees_unit(state, escort_of(state, caster), (Eye){.all_round = true}, target);
    }
    FOR_EACH_STAND (id, state, target) {
        if (eye_sees(state, (Eye){.stand = caster}, id)) {
            return true;
        }
    }
    return false;
}

/* NULL if the unit is fit for the spell; or else what the spell needs. */
static const char *unfitness(State state, const Incantation *incantation)
{
    const UnitId unit = incantation->target;
    const bool friendly = state_side(state, unit) == state_side(state, incantation->caster);
    const bool engaged = unit_engaged(state, unit);
    switch (sorcery_of(state, incantation)->kind) {
    case SORCERY_COMMAND:
        return friendly && !engaged && !status_of(state, unit)->confused &&
                       !status_of(state, unit)->immobile
                   ? NULL
                   : "a friendly unit that could take an order";
    case SORCERY_TELEPORT:
        return friendly && !has_quirk(state, unit, QUIRK_STEAM_DRIVEN)
                   ? NULL
                   : "a spot, or a friendly unit to join";
    case SORCERY_ROUSE:
        return friendly && engaged && has_quirk(state, unit, QUIRK_GREENSKIN)
                   ? NULL
                   : "an engaged unit of orcs or goblins";
    case SORCERY_SECOND_SHOT:
        return friendly &&
                       (is_kind(state, unit, TROOP_INFANTRY) ||
                        is_kind(state, unit, TROOP_CAVALRY)) &&
                       fire_check_shooter(state, unit, NULL) && fire_targets(state, unit).count
                   ? NULL
                   : "friendly infantry or cavalry with a shot";
    case SORCERY_STRIKE:
    case SORCERY_REPEL:
        return !friendly && !engaged ? NULL : "an unengaged enemy unit";
    default:
        return friendly ? "an enemy unit" : NULL;
    }
}

static bool check_target(State state, const Incantation *incantation, Error *err)
{
    const Sorcery *sorcery = sorcery_of(state, incantation);
    const UnitId unit = incantation->target;
    const double gap = escort_gap(state, incantation->caster, unit, true);
    if (sorcery->kind != SORCERY_TELEPORT && !length_within(gap, sorcery->range)) {
        return refuse(err, sorcery->rule, "%s is %s away, and %s reaches %s.",
                      state_name(state, unit),
                      length_label_under(gap, sorcery->range, state_unit(state)).text,
                      sorcery->name, state_length(state, sorcery->range).text);
    }
    const char *needs = unfitness(state, incantation);
    if (needs) {
        return refuse(err, sorcery->rule, "%s needs %s.", sorcery->name, needs);
    }
    if (!is_fresh(state, incantation, unit)) {
        return refuse(err, "W-MAG-2", "%s has affected %s already this turn.", sorcery->name,
                      state_name(state, unit));
    }
    const bool hidden =
        sorcery->kind == SORCERY_LINE
            ? !is_under(state, unit, line_of(state, incantation))
            : sorcery->needs_sight && !is_in_sight(state, incantation->caster, unit);
    return !hidden ||
           refuse(err, sorcery->rule, "There is no clear line to %s.", state_name(state, unit));
}

bool sorcery_check(State state, const Incantation *incantation, Error *err)
{
    const Sorcery *sorcery = sorcery_of(state, incantation);
    if (!sorcery_is_aimed(sorcery)) {
        const PieceSet units = sorcery_affected(state, incantation);
        return piece_set_count(&units) ||
               refuse(err, sorcery->rule, "No unit within %s would be affected.",
                      state_length(state, sorcery->range).text);
    }
    if (incantation->target) {
        return check_target(state, incantation, err);
    }
    if (sorcery->kind != SORCERY_TELEPORT) {
        return refuse(err, sorcery->rule, "%s needs a unit as its target.", sorcery->name);
    }
    return escort_has_room(state, incantation->caster, incantation->spot) ||
           refuse(err, sorcery->rule, "He cannot stand there.");
}

void sorcery_show(State state, const Incantation *incantation, Preview *preview)
{
    const Sorcery *sorcery = sorcery_of(state, incantation);
    const PieceSet units = sorcery_affected(state, incantation);
    const Point from = state_at(state, incantation->caster);
    if (sorcery->kind == SORCERY_LINE) {
        const Segment line = line_of(state, incantation);
        marks_line(&preview->marks, ROLE_ATTACK, point_nearest(line.from), point_nearest(line.to));
    } else if (incantation->target) {
        marks_line(&preview->marks, ROLE_ATTACK, from,
                   point_nearest(unit_centre(state, incantation->target)));
    } else if (sorcery->kind == SORCERY_TELEPORT) {
        marks_ghost(&preview->marks, ROLE_LEGAL, incantation->caster,
                    (Pose){.at = incantation->spot});
        preview->confirm = true;
    }
    FOR_EACH_PIECE (unit, &units) {
        const Layout layout = layout_of(state, unit);
        layout_outline(state, &layout, ROLE_ATTACK, LENGTH_CM / 2, &preview->marks);
        if (sorcery->shots && state_side(state, unit) == state_side(state, incantation->caster)) {
            preview_warn(preview, "It will strike %s too.", state_name(state, unit));
        }
    }
}

Salvo sorcery_salvo(State state, const Incantation *incantation, UnitId unit)
{
    const Sorcery *sorcery = sorcery_of(state, incantation);
    Salvo salvo = salvo_of_shots(state, incantation->caster, unit, sorcery->shots);
    salvo.save = sorcery->no_saves ? NO_SAVE : salvo.save;
    salvo.no_drive_back = sorcery->no_drive_back && !unit_engaged(state, unit);
    TEXT_COPY(salvo.why, sorcery->name);
    return salvo;
}

static void strike(Play *play, const Incantation *incantation, UnitId unit)
{
    const Salvo salvo = sorcery_salvo(play_state(play), incantation, unit);
    const Throw thrown = salvo_throw(play, salvo.dice);
    salvo_report_hits(play, &salvo, &thrown, "shots",
                      sorcery_of(play_state(play), incantation)->rule);
    salvo_land(play, &salvo, throw_count_at_least(&thrown, salvo.need));
}

static void repel(Play *play, UnitId unit)
{
    const State state = play_state(play);
    if (shove_is_immune(state, unit)) {
        play_piece_event(play, "unmoved", unit_lead(state, unit), "W-SPL-7",
                         "%s is never driven back", state_name(state, unit));
        return;
    }
    const int die = play_roll_one(play);
    event_dice(play_piece_event(play, "drive_back_roll", unit_lead(state, unit), "W-SPL-7",
                                "%s is hurled %d cm homeward", state_name(state, unit), 5 * die),
               &die, 1);
    if (die == 6) {
        loss_confuse(play, unit, "W-SHO-8", "A 6 on its drive-back die");
    }
    shove_push(play, unit,
               (Angle)war_of(state)->homes[state_side(state, unit)] * ANGLE_FULL_TURN / 4,
               centimetres(5 * die), SHOVE_DRIVE_BACK);
}

static void teleport(Play *play, const Incantation *incantation)
{
    const State state = play_state(play);
    Status *status = status_to_change(play, incantation->caster);
    status->linked = incantation->target;
    status->turn.cast = false;
    play_place(play, incantation->caster,
               incantation->target ? point_nearest(unit_centre(state, incantation->target))
                                   : incantation->spot,
               0);
    escort_settle(play);
}

static void affect(Play *play, const Incantation *incantation, UnitId unit)
{
    const State state = play_state(play);
    Status *status = status_to_change(play, unit);
    Fusillade fusillade;
    PieceSet alone = {0};
    status->turn.spells = (int)((unsigned)status->turn.spells | 1U << (unsigned)incantation->spell);
    switch (sorcery_of(state, incantation)->kind) {
    case SORCERY_COMMAND:
        piece_set_add(&alone, unit);
        moving_grant(play, &alone, GRANT_SPELL);
        break;
    case SORCERY_BEWILDER:
        status->bewildered = true;
        break;
    case SORCERY_REPEL:
        repel(play, unit);
        break;
    case SORCERY_ROUSE:
        status->turn.roused = true;
        break;
    case SORCERY_INSPIRE:
        status->turn.inspired = true;
        break;
    case SORCERY_SECOND_SHOT:
        fire_plan(state, unit, fire_targets(state, unit).units[0], -1, &fusillade);
        fire_loose(play, &fusillade);
        break;
    default:
        strike(play, incantation, unit);
    }
}

void sorcery_work(Play *play, const Incantation *incantation)
{
    const State state = play_state(play);
    const Sorcery *sorcery = sorcery_of(state, incantation);
    const PieceSet units = sorcery_affected(state, incantation);
    if (sorcery->kind == SORCERY_TELEPORT) {
        teleport(play, incantation);
        return;
    }
    FOR_EACH_PIECE (unit, &units) {
        affect(play, incantation, unit);
    }
    if (sorcery->shots) {
        loss_settle(play, enemy_of(state, incantation->caster));
    }
}
