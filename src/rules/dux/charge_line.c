#include "rules/dux/charge_line.h"

#include "geometry/angle.h"
#include "rules/dux/advance.h"

enum { MOST_HEADINGS = 16, QUARTER_TURN = ANGLE_FULL_TURN / 4 };

/* Not turning is worth as much as three quarters of a front in contact. */
static const double STRAIGHT_ON_MERIT = 0.75;
/* Of a line that turns: certain to arrive, and flush. Straight on is tried first. */
static const double BEST_TURNED_MERIT = 2;
/* Keeps a line that only just reaches ahead of one that cannot. */
static const double LEAST_CHANCE = 1e-6;

static int list_headings(State state, const Band *band, PieceId enemy,
                         Angle headings[MOST_HEADINGS])
{
    const Pose pose = band_pose(state, band);
    const Angle direct = angle_of(vec_from_to(pose.at, state_at(state, enemy)));
    int count = 0;
    headings[count++] = pose.heading;
    for (int side = 0; side < 4; side++) {
        headings[count++] = angle_normal(state_pose(state, enemy).heading + side * QUARTER_TURN);
    }
    headings[count++] = direct;
    for (int step = 1; step <= 5; step++) {
        headings[count++] = angle_normal(direct + step * step * 2 * ANGLE_DEGREE);
        headings[count++] = angle_normal(direct - step * step * 2 * ANGLE_DEGREE);
    }
    return count;
}

/* From 0 for a corner, to 1 if all of the narrower front is flush against the other. */
static double frontage_shared(State state, const March *march, PieceId enemy)
{
    if (angle_between(march->contact.heading, state_pose(state, enemy).heading) % QUARTER_TURN !=
        0) {
        return 0;
    }
    const Block own = band_block(state, &march->band, march->contact);
    const Block target = group_block(state, enemy);
    const double half = block_extent(target, vec_right(own.ahead));
    const double aside = fabs(block_local(own, target.centre).x);
    return fmax(0, fmin(1, (own.half.x + half - aside) / (2 * fmin(own.half.x, half))));
}

/* A swung corner touches sooner than a square front. Measuring to where the unit will stand gives
 * the swing no credit for that, but still counts the dice that terrain would cost. */
static double merit_of(State state, const March *march, PieceId enemy)
{
    const Pose pose = band_pose(state, &march->band);
    const double distance = fmax(march->length, point_distance(pose.at, march->contact.at));
    const double chance = fmax(LEAST_CHANCE, gait_chance(charts_of(state), march->gait, distance));
    const bool straight_on = march->track.start.heading == pose.heading;
    return chance *
           (1 + frontage_shared(state, march, enemy) + (straight_on ? STRAIGHT_ON_MERIT : 0));
}

bool charge_line_find(State state, const Band *band, PieceId enemy, March *best, Error *err)
{
    const Vec toward = vec_from_to(band_pose(state, band).at, state_at(state, enemy));
    const Block target = group_block(state, enemy);
    Angle headings[MOST_HEADINGS];
    const int count = list_headings(state, band, enemy, headings);
    double best_merit = -1;
    Error why_not = {0};
    for (int i = 0; i < count && best_merit < BEST_TURNED_MERIT; i++) {
        const Bearing bearing = {
            .band = *band, .heading = headings[i], .length = vec_length(toward) + LENGTH_INCH};
        const Block turned =
            band_block(state, band, (Pose){band_pose(state, band).at, 0, headings[i]});
        March march;
        Span span;
        if (!block_sweep(turned, turned.ahead, target, &span) || span.leave <= 0 ||
            !march_plan(state, &bearing, &march, why_not.code ? NULL : &why_not)) {
            continue;
        }
        if (march.end != MARCH_INTO_CONTACT || !piece_set_has(&march.struck, enemy)) {
            advance_explain_end(state, &march, why_not.code ? NULL : &why_not);
            continue;
        }
        const bool in_reach = gait_chance(charts_of(state), march.gait, march.length) > 0;
        const double merit = in_reach ? merit_of(state, &march, enemy) : 0;
        if (merit > best_merit) {
            best_merit = merit;
            *best = march;
            best->met = enemy;
        }
    }
    if (best_merit < 0 && why_not.code) {
        return refuse(err, why_not.rule, "%s", why_not.message);
    }
    return best_merit > 0 ||
           refuse(err, "D-MEL-1",
                  best_merit < 0 ? "No straight line leads to %s." : "No roll would reach %s.",
                  state_name(state, enemy));
}
