/* What a piece is worth on each square, its material included. */
#pragma once

#include "engine/chess/bots/blend.h"
#include "engine/chess/bots/score.h"
#include "engine/chess/move.h"

/* By the square as the piece's owner sees it. Filled before main; it never changes. */
extern Blend chess_placement_table[PIECE_COUNT][SQUARE_COUNT];

ALWAYS_INLINE Blend placement_of(Color color, Piece piece, int square) {
    return chess_placement_table[piece][square_for(color, square)];
}

/* From 0 for a file or rank on the edge to 3 for one in the middle. */
ALWAYS_INLINE int placement_inset(int line) { return min_of(line, 7 - line); }
/* From 0 in a corner to 6 in the centre. */
ALWAYS_INLINE int placement_centrality(int square) {
    return placement_inset(square_file(square)) + placement_inset(square_rank(square));
}
/* In king moves. */
ALWAYS_INLINE int placement_distance(int a, int b) {
    return max_of(abs(square_file(a) - square_file(b)), abs(square_rank(a) - square_rank(b)));
}
/* In steps along files and ranks. */
ALWAYS_INLINE int placement_steps(int a, int b) {
    return abs(square_file(a) - square_file(b)) + abs(square_rank(a) - square_rank(b));
}
