/* Why a move is illegal, in words for someone who sees the board. */
#pragma once

#include "engine/chess/board.h"

/* No legal move goes from `from` to `to`; or, if `to` is -1, anywhere. */
void chess_explain_refusal(const Board *board, int from, int to, Error *err);

/* As chess_parse_san, but a small b may be a bishop, and an illegal move is explained. */
bool chess_read_typed(const Board *board, const char *text, Move *move, Error *err);
