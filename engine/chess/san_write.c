#include "engine/chess/san.h"

#include "engine/chess/generate.h"
#include "engine/chess/play.h"
#include "engine/chess/safety.h"
#include "engine/letters.h"

#include <string.h>

/* The other pieces of the same kind that could legally make the move. Whatever check the move
 * answers, theirs would answer too, so only a pin can stop them. */
static Bitboard find_rivals(const Board *board, Piece piece, int from, int to) {
    Color us = board_mover(board);
    Bitboard rivals = board_pieces(board, us, piece) ^ bitboard_of(from);
    if (!rivals) return 0;
    rivals &= attacks_piece(piece, to, board_occupied(board));
    return rivals & (~board->pinned | attacks_line(board_king(board, us), to));
}

static char *write_piece(char *out, const Board *board, Piece piece, int from, int to) {
    *out++ = PIECE_LETTERS[piece];
    Bitboard rivals = find_rivals(board, piece, from, to);
    if (!rivals) return out;
    bool share_file = rivals & bitboard_file(square_file(from));
    bool share_rank = rivals & bitboard_rank(square_rank(from));
    if (!share_file || share_rank) *out++ = letters_of_file(from);
    if (share_file) *out++ = letters_of_rank(from);
    return out;
}

/* All but the mark of check. Returns the end of what it wrote. */
static char *write_move(char *out, const Board *board, Move move) {
    if (move_is_castling(move)) {
        memcpy(out, "O-O-O", sizeof "O-O-O");
        return out + (move_castles_short(move) ? strlen("O-O") : strlen("O-O-O"));
    }
    int from = move_from(move);
    int to = move_to(move);
    Piece piece = board_piece_at(board, from);
    bool captures = board_is_capture(board, move);
    if (piece != PIECE_PAWN)
        out = write_piece(out, board, piece, from, to);
    else if (captures)
        *out++ = letters_of_file(from);
    if (captures) *out++ = 'x';
    out = letters_write_square(out, to);
    if (move_is_promotion(move)) {
        *out++ = '=';
        *out++ = PIECE_LETTERS[move_promoted(move)];
    }
    return out;
}

size_t chess_play_san(Board *board, Move move, char out[MOVE_TEXT_SIZE]) {
    char *end = write_move(out, board, move);
    chess_play(board, move);
    if (board->checkers) *end++ = chess_has_legal_move(board) ? '+' : '#';
    *end = '\0';
    return (size_t)(end - out);
}

size_t chess_format_san(const Board *board, Move move, char out[MOVE_TEXT_SIZE]) {
    Board next = *board;
    return chess_play_san(&next, move, out);
}
