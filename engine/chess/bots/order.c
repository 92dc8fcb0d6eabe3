#include "engine/chess/bots/order.h"

#include "engine/chess/bots/exchange.h"
#include "engine/chess/generate.h"

/* The nearer a merit is to its limit, the less it moves that way. */
static void adjust_merit(History *history, const Board *board, Move move, int change) {
    int16_t *merit =
        &history->merit[board->mover][board_piece_at(board, move_from(move))][move_to(move)];
    *merit = (int16_t)(*merit + change - *merit * abs(change) / HISTORY_MAX);
}

void chess_order_learn(History *history, const Board *board, int ply, int depth, Move best,
                       const Move *failed, int failed_count) {
    Move *killers = history->killers[ply];
    if (killers[0] != best) {
        killers[1] = killers[0];
        killers[0] = best;
    }
    int change = min_of(48 * depth * depth, HISTORY_MAX / 8);
    adjust_merit(history, board, best, change);
    for (int i = 0; i < failed_count; i++) adjust_merit(history, board, failed[i], -change);
}

static int32_t with_rank(Move move, int rank) { return rank * 65536 + move; }

/* Few lists are used up, so it is cheaper to find the best each time than to sort. */
static Move take_best(Picker *picker) {
    int32_t *ranked = picker->ranked;
    int32_t best = ranked[--picker->count];
    for (int i = 0; i < picker->count; i++) {
        int32_t other = ranked[i];
        ranked[i] = min_of(other, best);
        best = max_of(other, best);
    }
    return (Move)best;
}

/* The most valuable victim first, taken by the least valuable piece. */
static void list_tactical(Picker *picker) {
    const Board *board = picker->board;
    Move moves[MOVES_MAX];
    picker->count = chess_tactical_moves(board, moves);
    picker->losing_count = 0;
    for (int i = 0; i < picker->count; i++) {
        Move move = moves[i];
        int gain = exchange_value(board_captured(board, move));
        if (move_is_promotion(move)) gain += exchange_value(move_promoted(move));
        picker->ranked[i] = with_rank(move, gain - (int)board_piece_at(board, move_from(move)));
    }
}

static void list_quiet(Picker *picker) {
    const Board *board = picker->board;
    Move moves[MOVES_MAX];
    int count = chess_quiet_moves(board, moves);
    if (picker->selection == SELECT_FORCING) {
        Checks checks = checks_find(board);
        count = checks_select(&checks, board, moves, count, moves);
    }
    for (int i = 0; i < count; i++)
        picker->ranked[i] = with_rank(moves[i], order_merit(picker->history, board, moves[i]));
    picker->count = count;
}

void chess_order_narrow(Picker *picker) {
    if (picker->selection != SELECT_ALL) return;
    picker->selection = SELECT_FORCING;
    if (picker->stage != STAGE_QUIET) return;
    Checks checks = checks_find(picker->board);
    int kept = 0;
    for (int i = 0; i < picker->count; i++) {
        int32_t ranked = picker->ranked[i];
        picker->ranked[kept] = ranked;
        kept += checks_include(&checks, picker->board, (Move)ranked);
    }
    picker->count = kept;
}

static bool hint_is_usable(const Picker *picker) {
    return picker->hint != MOVE_NONE &&
           !(picker->selection == SELECT_TACTICAL && order_is_quiet(picker->board, picker->hint)) &&
           chess_is_legal(picker->board, picker->hint);
}

static Move next_tactical(Picker *picker) {
    while (picker->count) {
        Move move = take_best(picker);
        if (move == picker->hint) continue;
        bool underpromotes = move_is_promotion(move) && move_promoted(move) != PIECE_QUEEN;
        if (!underpromotes && chess_exchange_wins(picker->board, move, 0)) return move;
        picker->losing[picker->losing_count++] = move;
    }
    return MOVE_NONE;
}

static Move next_killer(Picker *picker) {
    while (picker->next < KILLER_COUNT) {
        Move move = picker->killers[picker->next++];
        if (move != MOVE_NONE && move != picker->hint && order_is_quiet(picker->board, move) &&
            chess_is_legal(picker->board, move))
            return move;
    }
    return MOVE_NONE;
}

static Move next_quiet(Picker *picker) {
    while (picker->count) {
        Move move = take_best(picker);
        if (move != picker->hint && move != picker->killers[0] && move != picker->killers[1])
            return move;
    }
    return MOVE_NONE;
}

Move chess_order_next(Picker *picker) {
    Move move = MOVE_NONE;
    if (picker->stage == STAGE_HINT) {
        picker->stage = STAGE_LIST_TACTICAL;
        if (hint_is_usable(picker)) return picker->hint;
    }
    if (picker->stage == STAGE_LIST_TACTICAL) {
        list_tactical(picker);
        picker->stage = STAGE_TACTICAL;
    }
    if (picker->stage == STAGE_TACTICAL) {
        move = next_tactical(picker);
        if (move != MOVE_NONE || picker->selection == SELECT_TACTICAL) return move;
        picker->next = 0;
        picker->stage = STAGE_KILLERS;
    }
    if (picker->stage == STAGE_KILLERS) {
        move = next_killer(picker);
        if (move != MOVE_NONE) return move;
        list_quiet(picker);
        picker->stage = STAGE_QUIET;
    }
    if (picker->stage == STAGE_QUIET) {
        move = next_quiet(picker);
        if (move != MOVE_NONE) return move;
        picker->next = 0;
        picker->stage = STAGE_LOSING;
    }
    return picker->next < picker->losing_count ? picker->losing[picker->next++] : MOVE_NONE;
}
