/* Expert's opening book. */
#pragma once

#include "engine/othello/discs.h"

enum { REPERTOIRE_MAX = 256 };

typedef struct {
    Discs discs;
    Bitboard moves;
} KnownPosition;

typedef struct {
    KnownPosition positions[REPERTOIRE_MAX]; /* No two are images of each other. */
    int count;
} Repertoire;

void othello_repertoire_load(Repertoire *repertoire);
/* The book's moves, however the board is turned or mirrored; none once out of the book. */
Bitboard othello_repertoire_moves(const Repertoire *repertoire, Discs discs);
