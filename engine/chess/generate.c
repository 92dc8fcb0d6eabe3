#include "engine/chess/generate.h"

#include "engine/chess/tally.h"
#include "engine/cpu.h"

RowTables chess_row_tables;

__attribute__((constructor)) static void fill_tables(void) {
    for (unsigned row = 0; row < 256; row++)
        for (Bitboard rest = row; rest;)
            chess_row_tables.places[row][chess_row_tables.count[row]++] = (Move)bitboard_pop(&rest);
}

CPU_DISPATCHED(int, chess_legal_moves, (const Board *board, Move out[MOVES_MAX]), (board, out),
               generator_run(board, GENERATE_ALL, out))
CPU_DISPATCHED(int, chess_tactical_moves, (const Board *board, Move out[MOVES_MAX]), (board, out),
               generator_run(board, GENERATE_TACTICAL, out))
CPU_DISPATCHED(int, chess_quiet_moves, (const Board *board, Move out[MOVES_MAX]), (board, out),
               generator_run(board, GENERATE_QUIET, out))

ALWAYS_INLINE bool king_can_step(const Board *board, Color us) {
    return attacks_king(board_king(board, us)) & ~board->colors[us] & ~safety_attacked(board, us);
}

static int count_moves(const Board *board);
CPU_DISPATCHED(int, count_moves, (const Board *board), (board),
               tally_sum(tally_moves(board, board_mover(board))))

static bool has_other_move(const Board *board);
CPU_DISPATCHED(bool, has_other_move, (const Board *board), (board),
               king_can_step(board, board_mover(board)) || count_moves(board) > 0)

bool chess_has_legal_move(const Board *board) {
    Color us = board_mover(board);
    return safety_has_plain_move(board, us) || has_other_move(board);
}

static bool castling_is_legal(const Board *board, Color us, Move move) {
    return move_from(move) == board_king(board, us) &&
           bitboard_has(board_castling_rooks(board, us), move_to(move)) &&
           safety_castling_is_open(board, move) &&
           !(safety_castling_path(move) & safety_attacked(board, us));
}

static bool en_passant_is_legal(const Board *board, Color us, Move move) {
    return board->en_passant && move_to(move) == board->en_passant &&
           bitboard_has(safety_en_passant_capturers(board, us, board->en_passant), move_from(move));
}

ALWAYS_INLINE Bitboard pawn_targets(const Board *board, Color us, int from) {
    Bitboard empty = ~board_occupied(board);
    Bitboard single = bitboard_forward(us, bitboard_of(from)) & empty;
    Bitboard twice = bitboard_forward(us, single & bitboard_rank_for(us, 2)) & empty;
    return single | twice | (attacks_pawn(us, from) & board->colors[color_other(us)]);
}

bool chess_is_legal(const Board *board, Move move) {
    Color us = board_mover(board);
    int from = move_from(move);
    int to = move_to(move);
    if (!bitboard_has(board->colors[us], from)) return false;
    Piece piece = board_piece_at(board, from);
    Bitboard occupied = board_occupied(board);
    Bitboard targets = 0;
    if (!move_is_plain(move)) {
        if (move_is_castling(move)) return castling_is_legal(board, us, move);
        if (move_is_en_passant(move)) return en_passant_is_legal(board, us, move);
        if (!move_is_promotion(move) || piece != PIECE_PAWN) return false;
        targets = pawn_targets(board, us, from) & BITBOARD_BACK_RANKS;
    } else if (piece == PIECE_KING) {
        return bitboard_has(attacks_king(from) & ~board->colors[us], to) &&
               !(board_attackers(board, to, occupied ^ bitboard_of(from)) &
                 board->colors[color_other(us)]);
    } else if (piece == PIECE_PAWN) {
        targets = pawn_targets(board, us, from) & ~BITBOARD_BACK_RANKS;
    } else {
        targets = attacks_piece(piece, from, occupied);
    }
    return bitboard_has(targets & safety_landings(board, us) & safety_leash(board, us, from), to);
}
