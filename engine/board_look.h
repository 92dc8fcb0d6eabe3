/* How a game is drawn, so that no screen has to know which game it shows. */
#pragma once

#include "engine/rules.h"

/* Squares count from 0 in reading order: the top left one first. */
enum { BOARD_SIDE = 8, BOARD_SQUARES = BOARD_SIDE * BOARD_SIDE, BOARD_EMPTY = '.' };
enum { CAPTURED_MAX = 16 };

typedef struct {
    char letter; /* ASCII, and its own among the pieces of both colours. */
    Color color;
    const char *glyph; /* One character of UTF-8: hollow for White, solid for Black. */
    const char *solid; /* The solid one of its shape, for a screen that colours it. */
    const char *name;
} PieceLook;

typedef struct {
    char squares[BOARD_SQUARES + 1]; /* Letters, and BOARD_EMPTY. */
    /* The letters of the other's pieces that each colour has taken, the most valuable first. */
    char captured[COLOR_COUNT][CAPTURED_MAX + 1];
    int check; /* The square of a king in check; or -1. */
} BoardPicture;

/* Either is -1 if the move has none: a disc comes from nowhere, and a pass goes nowhere. */
typedef struct {
    int from, to;
} MoveSquares;

struct BoardLook {
    const PieceLook *pieces; /* Ended by one without a letter. */
    const char *files;       /* A character for each, from the left... */
    const char *ranks;       /* ...and from the top. */
    bool is_chequered;       /* If so, the top left square is light. */
    bool has_discs; /* Its pieces are plain discs, which need no glyph where one can draw. */
    bool has_captures;
    const char *score_unit; /* What a score of 100 is: "pawns". */
    int score_span;         /* The lead, in that unit, past which a graph need show no more. */

    void (*picture)(const Position *position, BoardPicture *picture);
    /* `move` is legal in `position`. */
    MoveSquares (*move_squares)(const Position *position, Move move);
};
