/* What a position is worth without searching it. */
#pragma once

#include "engine/chess/board.h"

typedef enum {
    KNOWLEDGE_BASIC, /* Material, placement, pawn structure, mobility and mating a lone king. */
    KNOWLEDGE_KING_SAFETY, /* All that, the pawns before each king and the attack on it. */
} Knowledge;

/* In centipawns for the mover, within SCORE_EVALUATION_MAX of zero. */
int chess_evaluate(const Board *board, Knowledge knowledge);
