#include "engine/othello/symmetry.h"

/* A symmetry's bits, applied in this order. */
enum { MIRROR_FILES = 1, MIRROR_RANKS = 2, TRANSPOSE = 4 };

/* Exchanges each bit of `low` with the one `distance` above it. */
static Bitboard exchange(Bitboard set, Bitboard low, int distance) {
    Bitboard differing = (set ^ set >> distance) & low;
    return set ^ differing ^ differing << distance;
}

Bitboard symmetry_turn(int symmetry, Bitboard set) {
    if (symmetry & MIRROR_FILES) {
        set = exchange(set, 0x5555555555555555U, 1);
        set = exchange(set, 0x3333333333333333U, 2);
        set = exchange(set, 0x0F0F0F0F0F0F0F0FU, 4);
    }
    if (symmetry & MIRROR_RANKS) set = __builtin_bswap64(set);
    if (symmetry & TRANSPOSE) {
        set = exchange(set, 0x00AA00AA00AA00AAU, 7);
        set = exchange(set, 0x0000CCCC0000CCCCU, 14);
        set = exchange(set, 0x00000000F0F0F0F0U, 28);
    }
    return set;
}

int symmetry_inverse(int symmetry) {
    bool is_quarter_turn =
        symmetry == (TRANSPOSE | MIRROR_FILES) || symmetry == (TRANSPOSE | MIRROR_RANKS);
    return is_quarter_turn ? symmetry ^ MIRROR_FILES ^ MIRROR_RANKS : symmetry;
}

Discs symmetry_canonical(Discs discs, int *symmetry) {
    Discs least = discs;
    *symmetry = 0;
    for (int i = 1; i < SYMMETRY_COUNT; i++) {
        Discs image = {symmetry_turn(i, discs.own), symmetry_turn(i, discs.other)};
        if (image.own > least.own || (image.own == least.own && image.other >= least.other))
            continue;
        least = image;
        *symmetry = i;
    }
    return least;
}
