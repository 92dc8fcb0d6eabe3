/* The moves of a PGN game: numbered, with comments, in lines of under 80 columns. */
#pragma once

#include "base/buffer.h"
#include "engine/outcome.h"

/* The arrays have an element for each ply, in PostgreSQL's text form; or they are "". */
typedef struct {
    const char *scores;
    const char *mates;
    const char *depths;
    const char *times_us;
    const char *nodes; /* These two are NULL unless they are wanted. */
    const char *seldepths;
} PlyArrays;

typedef struct {
    const char *moves; /* SAN, with spaces between. */
    Color first_mover;
    int first_move_number;
    int book_plies;
    const char *sources; /* Two hexadecimal digits for each ply's MoveSource; or NULL or "". */
    PlyArrays notes;
    Outcome outcome;
    const char *fault; /* What the player did that ended the game, in one line; or NULL or "". */
} Movetext;

/* Ends with how the game ended, its result and a line break. `out` must be at a line's start. */
void movetext_add(Buffer *out, const Movetext *movetext);
