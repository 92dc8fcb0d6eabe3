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

/* How a person makes a move by pointing: at `from`, unless that is -1, and then at `to`. */
typedef struct {
    int from, to;
    int also_to; /* Does as well as `to`; or -1. */
    char choice; /* Where several moves share these squares, the letter of this one's piece. */
} Gesture;

/* Of an empty square, on which a move is apt to give the other side something lasting. */
typedef enum { DANGER_NONE, DANGER_SOME, DANGER_GREAT } Danger;

struct BoardLook {
    const PieceLook *pieces; /* Ended by one without a letter. */
    const char *files;       /* A character for each, from the left... */
    const char *ranks;       /* ...and from the top. */
    bool is_checkered;       /* If so, the top left square is light. */
    bool has_discs; /* Its pieces are plain discs, which need no glyph where one can draw. */
    bool has_captures;
    bool is_turned;                 /* For the second player, who has it the other way up. */
    int first_squares[COLOR_COUNT]; /* Where each side's cursor starts. */
    const char *move_examples;      /* For someone about to type one. */
    const char *score_unit;         /* What a score of 100 is: "pawns". */
    int score_span; /* The lead, in that unit, past which a graph need show no more. */

    void (*picture)(const Position *position, BoardPicture *picture);
    /* `move` is legal in `position`. */
    MoveSquares (*move_squares)(const Position *position, Move move);
    Gesture (*gesture)(const Position *position, Move move);
    /* Why no legal move has these squares. `to` is -1 to ask why none starts at `from`. */
    void (*explain)(const Position *position, int from, int to, Error *err);
    /* As Rules.parse_move, for someone who sees the board: an error gives the cause. */
    bool (*read_typed)(const Position *position, const char *text, Move *move, Error *err);
    Danger (*danger)(const Position *position, int square); /* Optional. */
};
