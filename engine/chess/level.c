#include "engine/chess/level.h"

#include "engine/chess/generate.h"
#include "engine/chess/play.h"

static const int WORTH[PIECE_COUNT] = {1, 3, 3, 5, 9, 0};

static int material(const Board *board, Color color) {
    int total = 0;
    for (Piece piece = PIECE_PAWN; piece < PIECE_KING; piece++)
        total += WORTH[piece] * bitboard_count(board_pieces(board, color, piece));
    return total;
}

static bool can_capture_on(const Board *board, int square) {
    Move moves[MOVES_MAX];
    int count = chess_tactical_moves(board, moves);
    for (int i = 0; i < count; i++)
        if (move_to(moves[i]) == square) return true;
    return false;
}

static bool plainly_wins(const Board *board, Move move) {
    if (move_is_promotion(move)) return true;
    Board next = *board;
    chess_play(&next, move);
    if (next.checkers && !chess_has_legal_move(&next)) return true;
    if (!board_is_capture(board, move)) return false;
    return WORTH[board_captured(board, move)] > WORTH[board_piece_at(board, move_from(move))] ||
           !can_capture_on(&next, move_to(move));
}

bool chess_is_level(const Board *board) {
    if (board->checkers || material(board, COLOR_WHITE) != material(board, COLOR_BLACK))
        return false;
    Move moves[MOVES_MAX];
    int count = chess_legal_moves(board, moves);
    for (int i = 0; i < count; i++)
        if (plainly_wins(board, moves[i])) return false;
    return count > 0;
}
