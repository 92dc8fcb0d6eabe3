/* A term of the evaluation: its worth in the middlegame and in the endgame, in centipawns. The two
 * share one integer, so terms are added, and multiplied by counts, as plain numbers. */
#pragma once

#include "engine/bitboard.h"

typedef int32_t Blend;

#define BLEND(middlegame, endgame) ((Blend)((endgame)*65536 + (middlegame)))

enum { BLEND_PHASE_FULL = 24 };

/* Its worth at a phase from 0, with only kings and pawns, to BLEND_PHASE_FULL. */
ALWAYS_INLINE int blend_at(Blend blend, int phase) {
    int middlegame = (int16_t)blend;
    int endgame = (blend - middlegame) / 65536;
    return (middlegame * phase + endgame * (BLEND_PHASE_FULL - phase)) / BLEND_PHASE_FULL;
}
