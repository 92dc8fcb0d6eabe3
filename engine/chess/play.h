/* Making moves. There is no unmaking: copy the board and play on the copy. */
#pragma once

#include "engine/chess/board.h"

/* `move` must be legal. */
void chess_play(Board *board, Move move);
/* A search's null move: the mover, who is not in check, passes. `quiet_plies` starts again from 0,
 * for no repetition reaches across it. */
void chess_play_null(Board *board);
/* Whether a legal move would give check. */
bool chess_gives_check(const Board *board, Move move);
