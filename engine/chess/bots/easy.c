#include "engine/chess/bots/easy.h"

#include "engine/chess/bots/checks.h"
#include "engine/chess/generate.h"

enum { CAPTURE_PERCENT = 70, CHECK_PERCENT = 50 };

static bool happens(Rng *rng, uint32_t percent) { return rng_below(rng, 100) < percent; }

static Move pick(Rng *rng, const Move *moves, int count) {
    return moves[rng_below(rng, (uint32_t)count)];
}

static int list_captures(const Board *board, Move out[MOVES_MAX]) {
    int count = chess_tactical_moves(board, out);
    /* The only tactical move that takes nothing is a promotion. */
    Color us = board_mover(board);
    if (!(board_pieces(board, us, PIECE_PAWN) & bitboard_rank_for(us, 6))) return count;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (board_is_capture(board, out[i])) out[kept++] = out[i];
    return kept;
}

/* Each die is thrown first, so that only the moves that it asks for are looked for. */
Move chess_easy_move(const Game *game, Rng *rng) {
    const Board *board = board_view(&game->position);
    Move favoured[MOVES_MAX];
    if (happens(rng, CAPTURE_PERCENT)) {
        int capture_count = list_captures(board, favoured);
        if (capture_count) return pick(rng, favoured, capture_count);
    }
    Move moves[MOVES_MAX];
    int count = chess_legal_moves(board, moves);
    if (happens(rng, CHECK_PERCENT)) {
        Checks checks = checks_find(board);
        int check_count = checks_select(&checks, board, moves, count, favoured);
        if (check_count) return pick(rng, favoured, check_count);
    }
    return pick(rng, moves, count);
}
