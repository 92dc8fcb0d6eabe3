#include "engine/chess/random_move.h"

#include "engine/chess/dispatch.h"
#include "engine/chess/tally.h"

ALWAYS_INLINE Move random_move_for(const Board *board, Color us, Rng *rng) {
    MoveTally tally = tally_moves(board, us);
    int place = (int)rng_below(rng, (uint32_t)tally_sum(tally));
    int knights_from = tally.pawn;
    int diagonals_from = knights_from + tally.knight;
    int straights_from = diagonals_from + tally.diagonal;
    int king_from = straights_from + tally.straight;

    Bitboard landings = safety_landings(board, us);
    Generator picker = {.board = board, .us = us, .purpose = GENERATE_PICK};
    if (place >= king_from) {
        picker.place = (size_t)(place - king_from);
        generator_king(&picker, tally.king);
    } else if (place >= straights_from) {
        picker.place = (size_t)(place - straights_from);
        generator_pieces(&picker, PIECE_ROOK, board_straight_sliders(board), landings);
    } else if (place >= diagonals_from) {
        picker.place = (size_t)(place - diagonals_from);
        generator_pieces(&picker, PIECE_BISHOP, board_diagonal_sliders(board), landings);
    } else if (place >= knights_from) {
        picker.place = (size_t)(place - knights_from);
        generator_pieces(&picker, PIECE_KNIGHT, board->pieces[PIECE_KNIGHT], landings);
    } else {
        picker.place = (size_t)place;
        generator_pawns(&picker, landings);
    }
    return (Move)picker.picked;
}

DISPATCHED_BY_MOVER(Move, chess_random_move, (const Board *board, Rng *rng), (board, rng),
                    random_move_for(board, us, rng))
