#include "geometry/slow.h"

#include "base/macros.h"

/* An area, and the stretch of the leg in it that comes next. */
typedef struct {
    const Obstacle *area;
    Span span;
    bool last;
} Crossing;

/* Moves on to the first stretch that ends beyond `fraction`. False if there is none. */
static bool next_stretch(Crossing *crossing, Segment leg, double fraction)
{
    Span spans[SHAPE_MAX_SPANS];
    const int count =
        crossing->last ? 0 : shape_spans(&crossing->area->shape, leg.from, leg.to, 0, spans);
    for (int i = 0; i < count; i++) {
        if (spans[i].leave > fraction) {
            crossing->span = spans[i];
            crossing->last = i == count - 1;
            return true;
        }
    }
    return false;
}

Progress slow_walk(const SlowAreas *slow, Segment leg, double budget)
{
    Crossing crossings[GROUND_MAX_OBSTACLES];
    int count = 0;
    for (int i = 0; i < slow->count; i++) {
        crossings[count] = (Crossing){.area = slow->areas[i]};
        count += next_stretch(&crossings[count], leg, 0);
    }
    const double length = vec_length(vec_sub(leg.to, leg.from));
    Progress gone = {0, 0};
    while (gone.fraction < 1 && length > 0) {
        int rate = 1;
        double until = 1;
        for (int i = count - 1; i >= 0; i--) {
            Crossing *crossing = &crossings[i];
            if (crossing->span.leave <= gone.fraction &&
                !next_stretch(crossing, leg, gone.fraction)) {
                *crossing = crossings[--count];
            } else if (crossing->span.enter <= gone.fraction) {
                rate = int_max(rate, crossing->area->rate);
                until = fmin(until, crossing->span.leave);
            } else {
                until = fmin(until, crossing->span.enter);
            }
        }
        const double cost = gone.cost + (until - gone.fraction) * length * rate;
        if (!length_within(cost, budget)) {
            return (Progress){budget, gone.fraction + (budget - gone.cost) / (length * rate)};
        }
        gone = (Progress){cost, until};
    }
    return (Progress){gone.cost, 1};
}
