#include "engine/chess/bots/lone_king.h"

#include "engine/chess/bots/exchange.h"
#include "engine/chess/bots/placement.h"
#include "engine/chess/generate.h"

enum {
    /* Makes any such position worth trading down to. */
    WON = 600,
    FOR_STEP_TO_EDGE = 20,
    FOR_STEP_TO_MATING_CORNER = 60,
    FOR_STEP_BETWEEN_KINGS = 12,

};

/* How many squares the king could wander over if the hunter stood still. */
static int room_of(int king, Bitboard barred) {
    Bitboard room = bitboard_of(king);
    for (Bitboard before = 0; room != before;) {
        before = room;
        room |= bitboard_around(room) & ~barred;
    }
    return bitboard_count(room);
}

/* Bishop and knight mate only in a corner of the bishop's colour. From 0 on the long diagonal
 * between the other two, to 7 in such a corner. */
static int nearness_to_mating_corner(const Board *board, int king) {
    bool dark = board->pieces[PIECE_BISHOP] & BITBOARD_DARK;
    return abs(square_file(king) - (dark ? 7 - square_rank(king) : square_rank(king)));
}

int chess_lone_king_evaluate(const Board *board) {
    Color hunter = bitboard_has_several(board->colors[COLOR_WHITE]) ? COLOR_WHITE : COLOR_BLACK;
    bool hunter_moves = board_mover(board) == hunter;
    if (!hunter_moves && !board->checkers && !chess_has_legal_move(board)) return SCORE_DRAW;

    int king = board_king(board, color_other(hunter));
    int own_king = board_king(board, hunter);
    Bitboard barred = attacks_king(own_king) | attacks_pawns(hunter, board->pieces[PIECE_PAWN]);
    int score = WON;
    for (Bitboard pieces = board->colors[hunter] & ~board->pieces[PIECE_KING]; pieces;) {
        int square = bitboard_pop(&pieces);
        Piece piece = board_piece_at(board, square);
        if (piece == PIECE_PAWN) {
            score += blend_at(placement_of(hunter, piece, square), 0);
        } else {
            score += exchange_value(piece);
            barred |= attacks_piece(piece, square, board->colors[hunter]);
        }
    }
    score += FOR_STEP_TO_EDGE * (6 - placement_centrality(king)) +
             FOR_STEP_BETWEEN_KINGS * (14 - placement_steps(king, own_king)) -
             room_of(king, barred);
    if (!board_straight_sliders(board) && !bitboard_has_several(board->pieces[PIECE_BISHOP]))
        score += FOR_STEP_TO_MATING_CORNER * nearness_to_mating_corner(board, king);
    score = min_of(score, SCORE_EVALUATION_MAX);
    return hunter_moves ? score : -score;
}
