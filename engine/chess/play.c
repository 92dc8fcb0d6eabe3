#include "engine/chess/play.h"

#include "engine/chess/advance.h"
#include "engine/cpu.h"

CPU_FAST static void play_fast(Board *board, Move move) {
    advance_board(board, board_mover(board), move);
}

__attribute__((noinline)) static void play_plain(Board *board, Move move) {
    advance_board(board, board_mover(board), move);
}

void chess_play(Board *board, Move move) { (cpu_is_fast() ? play_fast : play_plain)(board, move); }

void chess_play_null(Board *board) {
    assert(!board->checkers);
    Color us = board_mover(board);
    board->quiet_plies = 0;
    advance_turn(board, us);
    safety_review(board, color_other(us));
}

bool chess_gives_check(const Board *board, Move move) {
    if (!move_is_plain(move)) {
        Board next = *board;
        chess_play(&next, move);
        return next.checkers != 0;
    }
    Color us = board_mover(board);
    int king = board_king(board, color_other(us));
    Bitboard from = bitboard_of(move_from(move));
    Bitboard to = bitboard_of(move_to(move));
    Bitboard occupied = (board_occupied(board) ^ from) | to;
    Bitboard diagonals = attacks_bishop(king, occupied);
    Bitboard straights = attacks_rook(king, occupied);
    const Bitboard checking_squares[PIECE_COUNT] = {
        [PIECE_PAWN] = attacks_pawn(color_other(us), king),
        [PIECE_KNIGHT] = attacks_knight(king),
        [PIECE_BISHOP] = diagonals,
        [PIECE_ROOK] = straights,
        [PIECE_QUEEN] = diagonals | straights,
    };
    Bitboard direct = checking_squares[board_piece_at(board, move_from(move))] & to;
    Bitboard uncovered =
        (diagonals & board_diagonal_sliders(board)) | (straights & board_straight_sliders(board));
    return (direct | (uncovered & (board->colors[us] ^ from))) != 0;
}
