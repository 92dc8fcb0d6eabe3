/* The plain twin of engine/othello: an array of letters and the rules as a book would give them. It
 * shares no code with the fast one. Squares run from a1 = 0 to h8 = 63. */
#pragma once

#include <stdbool.h>

/* Laid out so that it is also the position's text. */
typedef struct {
    char text[67]; /* 64 of X, O or -, then a space and the mover. */
} OthelloTwin;

enum { OTHELLO_TWIN_MOVER = 65, OTHELLO_TWIN_PASS = 64 };

/* Plays the mover's disc there; or, if that is illegal, changes nothing and returns false. */
bool othello_twin_place(OthelloTwin *twin, int square);
void othello_twin_pass(OthelloTwin *twin);
/* The squares in order; else the pass; else, when the game is over, nothing. */
int othello_twin_moves(const OthelloTwin *twin, int out[64]);
int othello_twin_count(const OthelloTwin *twin, char disc);
