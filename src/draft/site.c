#include "draft/site.h"

bool site_is_reserved(const Site *site, const Shape *shape)
{
    const Setup *setup = site->setup;
    bool reserved = false;
    for (int i = 0; i < site->needs.clear_count; i++) {
        reserved = reserved || shapes_near(shape, &site->needs.clear[i], LENGTH_INCH / 4);
    }
    for (PieceId id = 1; id <= setup->piece_count && !reserved; id++) {
        if (setup->plan.placements[id].placed) {
            const Shape base =
                footprint_shape(setup->pieces[id].footprint, setup->plan.placements[id].pose);
            reserved = shapes_near(shape, &base, LENGTH_INCH / 2);
        }
    }
    return reserved;
}
