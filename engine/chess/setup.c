#include "engine/chess/setup.h"

#include "engine/chess/advance.h"

#include <string.h>

void chess_setup_clear(Board *board, Variant variant) {
    *board = (Board){.variant = (uint8_t)variant, .move_number = 1};
    memset(board->squares, PIECE_NONE, sizeof board->squares);
}

void chess_setup_put(Board *board, Color color, Piece piece, int square) {
    advance_put(board, color, piece, square);
}

void chess_setup_finish(Board *board, int passed_square) {
    Color us = board_mover(board);
    board->key ^= zobrist_of_castling(board->castling);
    if (us == COLOR_BLACK) board->key ^= chess_zobrist.black_to_move;
    if (passed_square) advance_offer_en_passant(board, us, passed_square);
    safety_review(board, us);
}

/* Fills one of the files that are still empty, after passing over `skipped` of them. */
static void fill_file(Board *board, Piece piece, Bitboard files, int skipped) {
    files &= ~board_occupied(board);
    while (skipped--) bitboard_pop(&files);
    int file = bitboard_first(files);
    for (Color color = COLOR_WHITE; color < COLOR_COUNT; color++) {
        chess_setup_put(board, color, piece, square_for(color, square_at(file, 0)));
        chess_setup_put(board, color, PIECE_PAWN, square_for(color, square_at(file, 1)));
    }
}

void chess_setup_start(Board *board, Variant variant, int number) {
    REQUIRE(number >= 0 && number < SETUP_START_COUNT);
    Bitboard files = bitboard_rank(0);
    chess_setup_clear(board, variant);
    fill_file(board, PIECE_BISHOP, files & ~BITBOARD_DARK, number % 4);
    fill_file(board, PIECE_BISHOP, files & BITBOARD_DARK, number / 4 % 4);
    fill_file(board, PIECE_QUEEN, files, number / 16 % 6);

    /* The ten ways to put two knights on five files, in dictionary order. */
    int first = 0;
    int gap = number / 96;
    while (gap >= 4 - first) gap -= 4 - first++;
    fill_file(board, PIECE_KNIGHT, files, first);
    fill_file(board, PIECE_KNIGHT, files, first + gap);

    fill_file(board, PIECE_ROOK, files, 0);
    fill_file(board, PIECE_KING, files, 0);
    fill_file(board, PIECE_ROOK, files, 0);
    Bitboard rook_files = board_pieces(board, COLOR_WHITE, PIECE_ROOK);
    board->castling = (uint16_t)(rook_files | rook_files << 8);
    chess_setup_finish(board, 0);
}
