#include "engine/chess/ending.h"

#include "engine/chess/advance.h"
#include "engine/chess/dispatch.h"
#include "engine/chess/generate.h"

#include <string.h>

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

typedef int64_t FourKeys __attribute__((vector_size(4 * sizeof(int64_t))));

enum { KEYS_IN_BLOCK = 32 };

ALWAYS_INLINE int count_in_block(const uint64_t *keys, uint64_t key) {
    FourKeys found = {0};
    for (int i = 0; i < KEYS_IN_BLOCK; i += 4) {
        FourKeys four;
        memcpy(&four, keys + i, sizeof four);
        found -= four == (int64_t)key;
    }
    return (int)(found[0] + found[1] + found[2] + found[3]);
}

/* How often `key` is among keys[first..end). It is nowhere before `first`, so whole blocks may be
 * searched, which makes the loop's length easy to predict. */
ALWAYS_INLINE int count_key(const uint64_t *keys, int first, int end, uint64_t key) {
    int count = 0;
    for (; end > first && end >= KEYS_IN_BLOCK; end -= KEYS_IN_BLOCK)
        count += count_in_block(keys + end - KEYS_IN_BLOCK, key);
    for (int i = first; i < end; i++) count += keys[i] == key;
    return count;
}

/* A position takes four plies to come round, and none returns past a capture or a pawn move. */
ALWAYS_INLINE bool is_third_occurrence(const Board *board, const uint64_t *keys, int ply_count) {
    int reach = board->quiet_plies < ply_count ? board->quiet_plies : ply_count;
    return reach >= 8 && count_key(keys, ply_count - reach, ply_count - 3, board->key) >= 2;
}

ALWAYS_INLINE Outcome outcome_for(const Board *board, Color us, const uint64_t *keys,
                                  int ply_count) {
    if (RARELY(!safety_has_plain_move(board, us)) && !chess_has_legal_move(board)) {
        if (!board->checkers) return (Outcome){RESULT_DRAW, TERMINATION_STALEMATE};
        return (Outcome){result_won_by(color_other(us)), TERMINATION_CHECKMATE};
    }
    if (chess_material_is_insufficient(board))
        return (Outcome){RESULT_DRAW, TERMINATION_INSUFFICIENT_MATERIAL};
    if (RARELY(is_third_occurrence(board, keys, ply_count)))
        return (Outcome){RESULT_DRAW, TERMINATION_REPETITION};
    if (RARELY(board->quiet_plies >= BOARD_FIFTY_MOVES))
        return (Outcome){RESULT_DRAW, TERMINATION_FIFTY_MOVES};
    return (Outcome){0};
}

CPU_DISPATCHED(Outcome, chess_outcome, (const Board *board, const uint64_t *keys, int ply_count),
               (board, keys, ply_count), outcome_for(board, board_mover(board), keys, ply_count))

ALWAYS_INLINE Outcome play_and_judge(Board *board, Color us, Move move, uint64_t *keys,
                                     int ply_count) {
    advance_board(board, us, move);
    keys[ply_count] = board->key;
    return outcome_for(board, color_other(us), keys, ply_count);
}

DISPATCHED_BY_MOVER(Outcome, chess_play_and_judge,
                    (Board * board, Move move, uint64_t *keys, int ply_count),
                    (board, move, keys, ply_count),
                    play_and_judge(board, us, move, keys, ply_count))
