#include "engine/chess/bots/exchange.h"

bool chess_exchange_wins(const Board *board, Move move, int least) {
    if (!move_is_plain(move)) return least <= 0;
    int square = move_to(move);
    /* How far the side that has just captured is above what it needs, before any reply. */
    int surplus = exchange_value(board_piece_at(board, square)) - least;
    if (surplus < 0) return false;
    Piece exposed = board_piece_at(board, move_from(move));
    if (surplus >= exchange_value(exposed)) return true;

    Bitboard occupied = board_occupied(board) ^ bitboard_of(move_from(move));
    Bitboard attackers = board_attackers(board, square, occupied) & occupied;
    Color ahead = board_mover(board);
    for (;;) {
        Bitboard replies = attackers & board->colors[color_other(ahead)];
        if (!replies) break;
        Piece piece = PIECE_PAWN;
        while (!(replies & board->pieces[piece])) piece++;
        occupied ^= bitboard_of(bitboard_first(replies & board->pieces[piece]));
        /* A capture may uncover a slider behind it. */
        attackers |= (attacks_bishop(square, occupied) & board_diagonal_sliders(board)) |
                     (attacks_rook(square, occupied) & board_straight_sliders(board));
        attackers &= occupied;
        if (piece == PIECE_KING && (attackers & board->colors[ahead])) break;
        ahead = color_other(ahead);
        surplus = exchange_value(exposed) - surplus - 1;
        exposed = piece;
        if (surplus >= exchange_value(exposed)) break;
    }
    return ahead == board_mover(board);
}
