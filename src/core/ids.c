#include "core/ids.h"

#include "base/macros.h"

void piece_set_add_all(PieceSet *set, const PieceSet *more)
{
    for (int i = 0; i < COUNT_OF(set->words); i++) {
        set->words[i] |= more->words[i];
    }
}

int piece_set_count(const PieceSet *set)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(set->words); i++) {
        count += __builtin_popcountll(set->words[i]);
    }
    return count;
}

PieceId piece_set_next(const PieceSet *set, PieceId after)
{
    for (PieceId id = after + 1; id <= MAX_PIECES; id += 64 - id % 64) {
        const uint64_t rest = set->words[id / 64] >> (unsigned)(id % 64);
        if (rest) {
            return id + __builtin_ctzll(rest);
        }
    }
    return NO_PIECE;
}
