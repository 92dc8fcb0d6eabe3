/* The number under which a Polyglot book files a position. */
#pragma once

#include "engine/chess/board.h"

/* `last` is the move that led to the board, or MOVE_NONE. It matters because Polyglot counts an en
 * passant square whenever a pawn attacks it, while a Board forgets one whose capture is illegal. */
uint64_t polyglot_key(const Board *board, Move last);
