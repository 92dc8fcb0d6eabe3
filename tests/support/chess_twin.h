/* The plain twin of engine/chess: an array of letters and the rules as a book would give them. It
 * shares no code with the fast one. Squares run from a1 = 0 to h8 = 63. */
#pragma once

#include <stdbool.h>

enum { TWIN_MOVES_MAX = 400, TWIN_TEXT_SIZE = 128 };

typedef struct {
    char squares[64];    /* A letter of FEN, or 0. */
    bool may_castle[64]; /* On the square of each rook with the right. */
    bool white_moves;
    int passed; /* The square that a pawn has just stepped over, or -1. */
    int quiet_plies;
    int move_number;
} Twin;

typedef struct {
    int from;
    int to;         /* For castling, the rook's square. */
    char promotion; /* A capital letter, or 0. */
} TwinMove;

/* `fen` must be valid and have six fields. */
Twin twin_read(const char *fen);
void twin_write_fen(const Twin *twin, char out[TWIN_TEXT_SIZE]);

/* In the order that engine/chess/generate.h promises. */
int twin_legal_moves(const Twin *twin, TwinMove out[TWIN_MOVES_MAX]);
Twin twin_after(const Twin *twin, TwinMove move);
bool twin_is_in_check(const Twin *twin);
bool twin_is_capture(const Twin *twin, TwinMove move);
bool twin_lacks_material(const Twin *twin);
/* `legal` are all the legal moves. */
void twin_write_san(const Twin *twin, TwinMove move, const TwinMove *legal, int legal_count,
                    char out[TWIN_TEXT_SIZE]);
