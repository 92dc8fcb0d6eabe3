#include "engine/chess/fen.h"

#include "engine/letters.h"

#include <stdio.h>

static char in_case_of(Color color, char letter) {
    return (char)(color == COLOR_WHITE ? letters_upper(letter) : letters_lower(letter));
}

static char *write_rank(char *out, const Board *board, int rank) {
    char gap = '0';
    for (int square = square_at(FILE_A, rank); square <= square_at(FILE_H, rank); square++) {
        Piece piece = board_piece_at(board, square);
        if (piece == PIECE_NONE) {
            gap++;
            continue;
        }
        if (gap != '0') *out++ = gap;
        gap = '0';
        *out++ = in_case_of(board_color_at(board, square), PIECE_LETTERS[piece]);
    }
    if (gap != '0') *out++ = gap;
    return out;
}

/* In X-FEN, K and Q mean the outermost rook on their side; any other goes by its file. */
static char castling_letter(const Board *board, Color color, int rook) {
    Bitboard rooks = board_pieces(board, color, PIECE_ROOK) & bitboard_rank_for(color, 0);
    bool is_short = rook > board_king(board, color);
    if (rook != (is_short ? bitboard_last(rooks) : bitboard_first(rooks)))
        return letters_of_file(rook);
    return is_short ? 'k' : 'q';
}

static char *write_castling(char *out, const Board *board, bool by_file) {
    if (!board->castling) *out++ = '-';
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++) {
        for (Bitboard rest = board_castling_rooks(board, color); rest;) {
            int rook = bitboard_last(rest);
            rest ^= bitboard_of(rook);
            *out++ = in_case_of(color, (char)(by_file ? letters_of_file(rook)
                                                      : castling_letter(board, color, rook)));
        }
    }
    return out;
}

static size_t write_fen(const Board *board, bool castling_by_file, char out[POSITION_TEXT_SIZE]) {
    char *end = out;
    for (int rank = 7; rank >= 0; rank--) {
        end = write_rank(end, board, rank);
        *end++ = rank ? '/' : ' ';
    }
    *end++ = board_mover(board) == COLOR_WHITE ? 'w' : 'b';
    *end++ = ' ';
    end = write_castling(end, board, castling_by_file);
    *end++ = ' ';
    if (board->en_passant)
        end = letters_write_square(end, board->en_passant);
    else
        *end++ = '-';
    size_t length = (size_t)(end - out);
    /* Play can take the counters past what is read, and what is written must be read again. */
    int quiet_plies =
        board->quiet_plies < FEN_QUIET_PLIES_MAX ? board->quiet_plies : FEN_QUIET_PLIES_MAX;
    int move_number =
        board->move_number < FEN_MOVE_NUMBER_MAX ? board->move_number : FEN_MOVE_NUMBER_MAX;
    return length +
           (size_t)snprintf(end, POSITION_TEXT_SIZE - length, " %d %d", quiet_plies, move_number);
}

size_t chess_format_fen(const Board *board, char out[POSITION_TEXT_SIZE]) {
    return write_fen(board, false, out);
}

size_t chess_format_engine_fen(const Board *board, char out[POSITION_TEXT_SIZE]) {
    return write_fen(board, board->variant == VARIANT_CHESS960, out);
}
