#include "engine/chess/ending.h"

#include "engine/chess/generate.h"

static Bitboard pawns_and_majors(const Board *board) {
    return board->pieces[PIECE_PAWN] | board_straight_sliders(board);
}

static bool stand_on_both_colors(Bitboard pieces) {
    return (pieces & BITBOARD_DARK) && (pieces & ~BITBOARD_DARK);
}

bool chess_material_is_insufficient(const Board *board) {
    if (pawns_and_majors(board)) return false;
    Bitboard knights = board->pieces[PIECE_KNIGHT];
    Bitboard bishops = board->pieces[PIECE_BISHOP];
    return knights ? !bitboard_has_several(knights | bishops) : !stand_on_both_colors(bishops);
}

bool chess_can_win(const Board *board, Color color) {
    Bitboard ours = board->colors[color] & ~board->pieces[PIECE_KING];
    Bitboard theirs = board->colors[color_other(color)] & ~board->pieces[PIECE_KING];
    if (!ours) return false;
    if (ours & pawns_and_majors(board)) return true;
    /* A lone knight mates a king hemmed in by a piece of its own; a queen there would take it. */
    if (ours & board->pieces[PIECE_KNIGHT])
        return bitboard_has_several(ours) || (theirs & ~board->pieces[PIECE_QUEEN]);
    /* So do bishops of one colour, unless that piece is a rook or a queen, which would step in. */
    return stand_on_both_colors(board->pieces[PIECE_BISHOP]) ||
           (theirs & (board->pieces[PIECE_PAWN] | board->pieces[PIECE_KNIGHT]));
}

/* A position takes four plies to come round, and none returns past a capture or a pawn move. */
static bool is_third_occurrence(const Board *board, const uint64_t *keys, int ply_count) {
    int reach = board->quiet_plies < ply_count ? board->quiet_plies : ply_count;
    if (reach < 8) return false;
    int earlier = 0;
    for (int back = 4; back <= reach; back += 2) earlier += keys[ply_count - back] == board->key;
    return earlier >= 2;
}

Outcome chess_outcome(const Board *board, const uint64_t *keys, int ply_count) {
    if (!chess_has_legal_move(board)) {
        if (!board->checkers) return (Outcome){RESULT_DRAW, TERMINATION_STALEMATE};
        return (Outcome){result_won_by(color_other(board_mover(board))), TERMINATION_CHECKMATE};
    }
    if (chess_material_is_insufficient(board))
        return (Outcome){RESULT_DRAW, TERMINATION_INSUFFICIENT_MATERIAL};
    if (is_third_occurrence(board, keys, ply_count))
        return (Outcome){RESULT_DRAW, TERMINATION_REPETITION};
    if (board->quiet_plies >= BOARD_FIFTY_MOVES)
        return (Outcome){RESULT_DRAW, TERMINATION_FIFTY_MOVES};
    return (Outcome){0};
}
