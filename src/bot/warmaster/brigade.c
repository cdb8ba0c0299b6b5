#include "bot/warmaster/brigade.h"

/* Bows stand in one rank, so that all can shoot, and more would be too wide to turn. */
enum { MOST_BOWS = 2 };

/* The cosine of ten degrees. */
static const double SAME_WAY = 0.985;

static bool goes_with(State state, const Regiment *a, const Regiment *b)
{
    const double span = a->block.half.x + a->block.half.y + b->block.half.x + b->block.half.y;
    return a->arm == b->arm && a->arm != ARM_LONER &&
           vec_dot(a->block.ahead, b->block.ahead) >= SAME_WAY &&
           vec_length(vec_sub(a->block.centre, b->block.centre)) <= span &&
           status_of(state, a->unit)->turn.orders == status_of(state, b->unit)->turn.orders &&
           units_gap(state, a->unit, b->unit) <= WAR_ALIGNED &&
           /* Foot could put that right only by stringing the whole brigade out in one line. */
           !(a->arm == ARM_FOOT &&
             (unit_is_irregular(state, a->unit) || unit_is_irregular(state, b->unit)));
}

PieceSet brigade_about(const Battlefield *field, const Regiment *regiment, const PieceSet *among)
{
    const Regiment *reached[BRIGADE_MAX_UNITS] = {regiment};
    PieceSet brigade = {0};
    piece_set_add(&brigade, regiment->unit);
    for (int next = 0, count = 1; next < count; next++) {
        FOR_EACH_REGIMENT (other, &field->friends) {
            if (count < BRIGADE_MAX_UNITS && piece_set_has(among, other->unit) &&
                !piece_set_has(&brigade, other->unit) &&
                goes_with(field->state, reached[next], other)) {
                piece_set_add(&brigade, other->unit);
                reached[count++] = other;
            }
        }
    }
    return brigade;
}

PieceSet brigade_take(State state, PieceSet *left)
{
    const Arm arm = arm_of(state, piece_set_next(left, NO_PIECE));
    const int most = arm == ARM_LONER ? 1 : arm == ARM_BOWS ? MOST_BOWS : BRIGADE_MAX_UNITS;
    PieceSet brigade = {0};
    FOR_EACH_PIECE (unit, left) {
        if (arm_of(state, unit) == arm && piece_set_count(&brigade) < most) {
            piece_set_add(&brigade, unit);
            piece_set_remove(left, unit);
        }
    }
    return brigade;
}
