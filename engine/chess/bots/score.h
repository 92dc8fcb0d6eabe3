/* What a position is worth to its mover: centipawns, or the distance to a mate. */
#pragma once

#include "base/bounds.h"
#include "engine/bitboard.h"

#include <stdlib.h>

enum {
    SEARCH_PLIES_MAX = 128, /* From the root to the end of the longest line. */
    SCORE_DRAW = 0,
    SCORE_EVALUATION_MAX = 25000,
    SCORE_MATE_NOW = 30000, /* Less one for each ply from the root to the mate. */
    SCORE_INFINITE = 30001,
};

ALWAYS_INLINE int score_mating_at(int ply) { return SCORE_MATE_NOW - ply; }
ALWAYS_INLINE int score_mated_at(int ply) { return ply - SCORE_MATE_NOW; }
/* A mate by either side, or an infinite bound. */
ALWAYS_INLINE bool score_is_mate(int score) { return abs(score) > SCORE_EVALUATION_MAX + 1000; }
ALWAYS_INLINE int score_mate_plies(int score) { return SCORE_MATE_NOW - abs(score); }
