/* Legal moves. Seeded games depend on their order, which is:
 *   1. pawns: single steps, double steps, captures towards the a-file, captures towards the h-file;
 *      then promotions in the same three directions, each as Q, R, B, N; then en passant;
 *   2. knights;
 *   3. bishops and queens, the pinned ones last: each along its a1-h8 diagonal, then along the
 *      other, by file;
 *   4. rooks and queens, the pinned ones last: each along its rank, then along its file;
 *   5. the king's steps; then castling.
 * Otherwise they rise by the square left, then by the square reached. */
#pragma once

#include "engine/chess/board.h"

/* Each returns how many it wrote, and may scribble on the rest of `out`. */
int chess_legal_moves(const Board *board, Move out[MOVES_MAX]);
/* Captures and all promotions; and every other move. In check too, each gives only its own kind.
 * Their order is fixed, but not the one above. */
int chess_tactical_moves(const Board *board, Move out[MOVES_MAX]);
int chess_quiet_moves(const Board *board, Move out[MOVES_MAX]);

/* Much cheaper than listing them. */
bool chess_has_legal_move(const Board *board);
/* Safe on any 16 bits. */
bool chess_is_legal(const Board *board, Move move);
