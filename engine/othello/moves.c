#include "engine/othello/moves.h"

#include "engine/othello/flip.h"
#include "engine/othello/notation.h"

ALWAYS_INLINE bool must_pass(Discs discs, Move *pass) {
    if (discs_moves(discs) || !discs_moves(discs_pass(discs))) return false;
    *pass = OTHELLO_PASS;
    return true;
}

ALWAYS_INLINE int list_moves(Discs discs, Move out[MOVES_MAX]) {
    int count = 0;
    for (Bitboard moves = discs_moves(discs); moves;) out[count++] = (Move)bitboard_pop(&moves);
    return count ? count : must_pass(discs, out);
}

/* Changes nothing unless the move is legal. */
ALWAYS_INLINE bool try_move(OthelloBoard *board, Move move) {
    const Discs discs = board->discs;
    Move pass = 0;
    if (move < SQUARE_COUNT) {
        Bitboard flips = discs_flips(discs, move);
        if (!flips || !bitboard_has(discs_empty(discs), move)) return false;
        board->discs = discs_place(discs, move, flips);
    } else {
        if (!must_pass(discs, &pass) || move != pass) return false;
        board->discs = discs_pass(discs);
        board->passes++;
    }
    board->mover = color_other(board->mover);
    return true;
}

ALWAYS_INLINE Outcome judge(const OthelloBoard *board) {
    const Discs discs = board->discs;
    if (discs_moves(discs) || discs_moves(discs_pass(discs))) return (Outcome){0};
    int score = discs_final_score(discs);
    Color leader = score > 0 ? board->mover : color_other(board->mover);
    return (Outcome){score ? result_won_by(leader) : RESULT_DRAW, TERMINATION_NO_MOVES};
}

static bool try_on_board(OthelloBoard *board, Move move);
static Outcome judge_board(const OthelloBoard *board);

CPU_DISPATCHED(bool, try_on_board, (OthelloBoard * board, Move move), (board, move),
               try_move(board, move))
CPU_DISPATCHED(Outcome, judge_board, (const OthelloBoard *board), (board), judge(board))
CPU_DISPATCHED(int, othello_legal_moves, (const Position *position, Move out[MOVES_MAX]),
               (position, out), list_moves(othello_view(position)->discs, out))
CPU_DISPATCHED(bool, othello_must_pass, (const Position *position, Move *pass), (position, pass),
               must_pass(othello_view(position)->discs, pass))

void othello_play(Position *position, Move move) { try_on_board(othello_edit(position), move); }

size_t othello_replay(Position *position, Move move, char out[MOVE_TEXT_SIZE]) {
    if (!try_on_board(othello_edit(position), move)) return 0;
    return othello_format_move(position, move, out);
}

Outcome othello_outcome(const Position *position, const uint64_t *keys, int ply_count) {
    (void)keys, (void)ply_count;
    return judge_board(othello_view(position));
}
