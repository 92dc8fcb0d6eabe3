#include "engine/chess/bots/placement.h"

Blend chess_placement_table[PIECE_COUNT][SQUARE_COUNT];

static const Blend MATERIAL[PIECE_COUNT] = {
    [PIECE_PAWN] = BLEND(80, 105),    [PIECE_KNIGHT] = BLEND(325, 320),
    [PIECE_BISHOP] = BLEND(335, 330), [PIECE_ROOK] = BLEND(460, 570),
    [PIECE_QUEEN] = BLEND(990, 1050),
};

/* Early on, only the central pawns gain by advancing; later they all do. */
static Blend place_pawn(int inset, int rank) {
    int steps = rank - 1;
    int beyond_middle = max_of(rank - 3, 0);
    return BLEND(min_of(steps, 2) * (inset * inset * 3 / 2 - 2) + 3 * inset, 2 * steps) +
           beyond_middle * beyond_middle * BLEND(3, 4);
}

/* The king shelters on a wing of its first rank, and comes out as the board empties. */
static Blend place_king(int inset, int rank, int centrality) {
    int shelter = inset == 1 ? 35 : 20 - 8 * inset;
    return BLEND(shelter - 22 * min_of(rank, 4), 11 * (centrality - 3) + 3 * min_of(rank, 5));
}

static Blend place(Piece piece, int square) {
    int inset = placement_inset(square_file(square));
    int rank = square_rank(square);
    int centrality = placement_centrality(square);
    Blend undeveloped = rank == 0 ? BLEND(-10, 0) : 0;
    switch (piece) {
    case PIECE_PAWN: return place_pawn(inset, rank);
    case PIECE_KNIGHT: return (centrality - 4) * BLEND(8, 7) + min_of(rank, 5) * BLEND(3, 1);
    case PIECE_BISHOP: return (centrality - 3) * BLEND(2, 3) + undeveloped;
    case PIECE_ROOK: return inset * BLEND(4, 0) + (rank == 6 ? BLEND(15, 18) : 0);
    case PIECE_QUEEN: return (centrality - 3) * BLEND(0, 6) + rank * BLEND(-1, 3);
    default: return place_king(inset, rank, centrality);
    }
}

__attribute__((constructor)) static void fill_table(void) {
    for (Piece piece = PIECE_PAWN; piece <= PIECE_KING; piece++)
        for (int square = 0; square < SQUARE_COUNT; square++)
            chess_placement_table[piece][square] = MATERIAL[piece] + place(piece, square);
}
