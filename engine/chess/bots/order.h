/* Move ordering: hands out a position's moves, the likeliest to be best first, and generates each
 * sort only when those before it have failed to end the search. */
#pragma once

#include "engine/chess/bots/checks.h"
#include "engine/chess/bots/score.h"

enum { KILLER_COUNT = 2, HISTORY_MAX = 8192 };

/* Which quiet moves have refuted others in this game. All zero is empty. */
typedef struct {
    int16_t merit[COLOR_COUNT][PIECE_COUNT][SQUARE_COUNT]; /* By the square moved to. */
    Move killers[SEARCH_PLIES_MAX + 1][KILLER_COUNT];
} History;

/* Within HISTORY_MAX of zero. */
ALWAYS_INLINE int order_merit(const History *history, const Board *board, Move move) {
    return history->merit[board->mover][board_piece_at(board, move_from(move))][move_to(move)];
}

/* Neither a capture nor a promotion. */
ALWAYS_INLINE bool order_is_quiet(const Board *board, Move move) {
    return !board_is_capture(board, move) && !move_is_promotion(move);
}

/* Notes that the quiet move `best` caused a cutoff, after the quiet moves `failed` had not. */
void chess_order_learn(History *history, const Board *board, int ply, int depth, Move best,
                       const Move *failed, int failed_count);

typedef enum {
    STAGE_HINT,
    STAGE_LIST_TACTICAL,
    STAGE_TACTICAL,
    STAGE_KILLERS,
    STAGE_QUIET,
    STAGE_LOSING,
} Stage;

typedef enum {
    SELECT_ALL,
    SELECT_FORCING,  /* Leaves out quiet moves that give no check, killers apart. */
    SELECT_TACTICAL, /* Only captures and promotions to a queen that lose no material. */
} Selection;

typedef struct {
    const Board *board;
    const History *history;
    Selection selection;
    Stage stage; /* That of the last move handed out, unless that was the hint. */
    Move hint;
    Move killers[KILLER_COUNT];
    int next, count, losing_count;
    int32_t ranked[MOVES_MAX]; /* A move in the low half, under its rank. */
    Move losing[MOVES_MAX];
} Picker;

/* `hint` is tried first, if it is legal and within the selection. */
ALWAYS_INLINE void order_begin(Picker *picker, const Board *board, const History *history, int ply,
                               Move hint, Selection selection) {
    picker->board = board;
    picker->history = history;
    picker->selection = selection;
    picker->stage = STAGE_HINT;
    picker->hint = hint;
    for (int i = 0; i < KILLER_COUNT; i++) picker->killers[i] = history->killers[ply][i];
}

/* MOVE_NONE after the last. */
Move chess_order_next(Picker *picker);
/* Goes on with SELECT_FORCING in place of SELECT_ALL. */
void chess_order_narrow(Picker *picker);
