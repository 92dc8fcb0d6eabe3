/* How a game of chess ends. */
#pragma once

#include "engine/chess/board.h"

/* As Rules.outcome: checkmate, stalemate, insufficient material, repetition, fifty moves. */
Outcome chess_outcome(const Board *board, const uint64_t *keys, int ply_count);
/* Only kings and one knight, or kings and bishops on squares of one colour. */
bool chess_material_is_insufficient(const Board *board);
/* Whether `color` has the material for some mate, with all the help that the other could give. */
bool chess_can_win(const Board *board, Color color);
/* Plays the move, which is ply number `ply_count`, puts the new key in `keys[ply_count]`, and gives
 * what chess_outcome would. */
Outcome chess_play_and_judge(Board *board, Move move, uint64_t *keys, int ply_count);
