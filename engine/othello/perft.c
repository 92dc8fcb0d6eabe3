#include "engine/othello/perft.h"

#include "engine/othello/flip.h"

// NOLINTNEXTLINE(misc-no-recursion)
uint64_t othello_perft(Discs discs, int depth) {
    if (depth == 0) return 1;
    Bitboard moves = discs_moves(discs);
    if (!moves)
        return discs_moves(discs_pass(discs)) ? othello_perft(discs_pass(discs), depth - 1) : 1;
    uint64_t leaves = 0;
    while (moves) leaves += othello_perft(discs_play(discs, bitboard_pop(&moves)), depth - 1);
    return leaves;
}
