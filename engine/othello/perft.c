#include "engine/othello/perft.h"

#include "engine/cpu.h"
#include "engine/othello/flip.h"

typedef uint64_t Counter(Discs discs, int depth);

/* With no move there is still one leaf: a pass, or the finished game. */
ALWAYS_INLINE uint64_t count_last_ply(Discs discs) {
    Bitboard moves = discs_moves(discs);
    return (uint64_t)bitboard_count(moves) + !moves;
}

ALWAYS_INLINE uint64_t count(Discs discs, int depth, Counter *deeper) {
    if (depth < 2) return depth ? count_last_ply(discs) : 1;
    Bitboard moves = discs_moves(discs);
    if (!moves) return discs_moves(discs_pass(discs)) ? deeper(discs_pass(discs), depth - 1) : 1;
    uint64_t leaves = 0;
    if (depth == 2)
        while (moves) leaves += count_last_ply(discs_play(discs, bitboard_pop(&moves)));
    else
        while (moves) leaves += deeper(discs_play(discs, bitboard_pop(&moves)), depth - 1);
    return leaves;
}

CPU_FAST static uint64_t count_fast(Discs discs, int depth) {
    return count(discs, depth, count_fast);
}

static uint64_t count_plain(Discs discs, int depth) { return count(discs, depth, count_plain); }

uint64_t othello_perft(Discs discs, int depth) {
    return cpu_is_fast() ? count_fast(discs, depth) : count_plain(discs, depth);
}
