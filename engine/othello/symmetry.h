/* The eight ways of turning and mirroring the board. */
#pragma once

#include "engine/othello/discs.h"

enum { SYMMETRY_COUNT = 8 }; /* Number 0 changes nothing. */

Bitboard symmetry_turn(int symmetry, Bitboard set);
/* The one that undoes it. */
int symmetry_inverse(int symmetry);
/* The same for all eight images of a position. `*symmetry` is what turns `discs` into it. */
Discs symmetry_canonical(Discs discs, int *symmetry);
