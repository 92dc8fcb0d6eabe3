#include "engine/chess/perft.h"

#include "engine/chess/advance.h"
#include "engine/chess/generate.h"
#include "engine/chess/play.h"
#include "engine/chess/tally.h"
#include "engine/cpu.h"

ALWAYS_INLINE uint64_t count_replies_for(const Board *board, Color us, const Move *moves,
                                         int count) {
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        Board next = *board;
        advance_board(&next, us, moves[i]);
        total += (uint64_t)tally_sum(tally_moves(&next, color_other(us)));
    }
    return total;
}

/* Nearly all of the time goes here. */
static uint64_t count_replies(const Board *board, const Move *moves, int count);
CPU_DISPATCHED(uint64_t, count_replies, (const Board *board, const Move *moves, int count),
               (board, moves, count),
               board_mover(board) == COLOR_WHITE
                   ? count_replies_for(board, COLOR_WHITE, moves, count)
                   : count_replies_for(board, COLOR_BLACK, moves, count))

uint64_t chess_perft(const Board *board, int depth) {
    if (depth <= 0) return 1;
    Move moves[MOVES_MAX];
    int count = chess_legal_moves(board, moves);
    if (depth == 1) return (uint64_t)count;
    if (depth == 2) return count_replies(board, moves, count);
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        Board next = *board;
        chess_play(&next, moves[i]);
        total += chess_perft(&next, depth - 1);
    }
    return total;
}
