/* The parts of the board that evaluation and move ordering speak of. */
#pragma once

#include "engine/othello/discs.h"

#define REGION_CORNERS UINT64_C(0x8100000000000081)
/* Diagonally next to a corner, and next to one along an edge. */
#define REGION_X_SQUARES UINT64_C(0x0042000000004200)
#define REGION_C_SQUARES UINT64_C(0x4281000000008142)
#define REGION_RIM UINT64_C(0xFF818181818181FF)
#define REGION_MIDDLE UINT64_C(0x0000001818000000)
#define REGION_A1_H8 UINT64_C(0x8040201008040201)
#define REGION_A8_H1 UINT64_C(0x0102040810204080)

/* Lines as bytes, whose lowest bit is a rank's a-file or a file's first rank. */
ALWAYS_INLINE uint32_t region_rank(Bitboard set, int rank) { return (set >> (8 * rank)) & 0xFF; }
ALWAYS_INLINE uint32_t region_file(Bitboard set, int file) {
    return (uint32_t)((((set >> file) & bitboard_file(FILE_A)) * 0x0102040810204080U) >> 56);
}
ALWAYS_INLINE uint32_t region_diagonal(Bitboard set, Bitboard diagonal) {
    return (uint32_t)(((set & diagonal) * bitboard_file(FILE_A)) >> 56);
}
