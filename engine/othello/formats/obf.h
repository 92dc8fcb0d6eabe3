/* A line of an OBF file: a board, its mover, and after a `;` the scores of some moves.
 *     --XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X; G8:+18; H1:+12; */
#pragma once

#include "engine/othello/discs.h"

typedef struct {
    Move move;
    int score; /* The mover's margin in discs. */
} ObfScore;

typedef struct {
    Position position;
    int score_count;
    ObfScore scores[SQUARE_COUNT]; /* In the line's order: legal moves, none of them twice. */
} ObfRecord;

/* Whether the line is blank or a comment, and so holds no record. */
bool obf_is_blank(const char *line);
/* Whether it starts with so many squares that it was meant for a board. */
bool obf_starts_with_board(const char *line);
/* Fields that are not `move:score` are remarks, and are passed over. An error does not say which
 * line it is. */
bool obf_parse(const char *line, ObfRecord *record, Error *err);
