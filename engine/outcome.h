/* How a game ends. The numbers are stored and sent: add to the end, and never reorder. */
#pragma once

#include <stdbool.h>

typedef enum { COLOR_WHITE, COLOR_BLACK, COLOR_COUNT } Color;

typedef enum { RESULT_UNFINISHED, RESULT_WHITE, RESULT_BLACK, RESULT_DRAW, RESULT_COUNT } Result;

typedef enum {
    TERMINATION_UNKNOWN,
    TERMINATION_CHECKMATE,
    TERMINATION_STALEMATE,
    TERMINATION_INSUFFICIENT_MATERIAL,
    TERMINATION_REPETITION,
    TERMINATION_FIFTY_MOVES,
    TERMINATION_NO_MOVES,
    TERMINATION_MAX_PLIES,
    TERMINATION_ADJUDICATION,
    TERMINATION_TIME_FORFEIT,
    TERMINATION_ILLEGAL_MOVE,
    TERMINATION_CRASH,
    TERMINATION_STALL,
    TERMINATION_RESIGNATION,
    TERMINATION_AGREEMENT,
    TERMINATION_STOPPED,
    TERMINATION_COUNT
} Termination;

/* All zero while the game goes on. */
typedef struct {
    Result result;
    Termination termination;
} Outcome;

/* As in SQL; indexed by the enum, and NULL-terminated. */
extern const char *const COLOR_NAMES[COLOR_COUNT + 1];
extern const char *const RESULT_NAMES[RESULT_COUNT + 1];
extern const char *const TERMINATION_NAMES[TERMINATION_COUNT + 1];

static inline Color color_other(Color color) { return (Color)(color ^ 1U); }
static inline Result result_won_by(Color color) {
    return color == COLOR_WHITE ? RESULT_WHITE : RESULT_BLACK;
}
/* 0 for a loss, 2 for a win, else 1. */
static inline int result_half_points(Result result, Color color) {
    return 1 + (result == result_won_by(color)) - (result == result_won_by(color_other(color)));
}
static inline bool outcome_is_over(Outcome outcome) { return outcome.result != RESULT_UNFINISHED; }
