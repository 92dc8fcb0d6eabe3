#include "engine/chess/bots/search.h"

#include "engine/chess/bots/exchange.h"
#include "engine/chess/bots/lone_king.h"
#include "engine/chess/ending.h"
#include "engine/chess/generate.h"

#include <string.h>

enum {
    /* Below this many plies of quiescence only recaptures count, or a crowd of queens would take
     * for ever. */
    QUIESCENCE_FULL_PLIES = 4,
    QUIESCENCE_MARGIN = 150, /* What a capture might gain besides its victim. */
    PRUNING_DEPTH_MAX = 5,
    STANDING_MARGIN = 80,  /* For each ply of depth: what a good position might yet lose. */
    FUTILITY_MARGIN = 90,  /* For each ply of depth: what quiet moves might yet gain. */
    SACRIFICE_MARGIN = 90, /* For each ply of depth: what is worth giving up to see. */
    THREAT_MARGIN = 80,    /* A best score this far below the evaluation shows a threat. */
    /* Once a mate this near is known, every move is tried in looking for a nearer one. */
    SHORT_MATE_PLIES = 7,
    FAILED_MAX = 32,
};

/* One position's search. */
typedef struct {
    const Board *board;
    int ply, depth, alpha, beta;
    bool is_principal; /* Its exact score is wanted. */
    bool is_selective; /* Its unpromising moves may be left out. */
    int evaluation;
    int move_count; /* Searched or left out so far. */
    int best_score;
    Move best_move; /* MOVE_NONE until one beats alpha. */
} Node;

void chess_search_set_root(Search *search, const Game *game) {
    int plies = min_of(game->ply_count, BOARD_FIFTY_MOVES);
    memcpy(&search->keys[BOARD_FIFTY_MOVES - plies], &game->keys[game->ply_count - plies],
           (size_t)(plies + 1) * sizeof *search->keys);
    search->known_plies = plies;
}

/* What can be repeated once within the search can be repeated again, so that is a draw already. A
 * position of the game itself must really come up a third time. */
static bool is_repetition(const Search *search, const Board *board, int ply) {
    const uint64_t *key = &search->keys[BOARD_FIFTY_MOVES + ply];
    int reach = min_of(board->quiet_plies, search->known_plies + ply);
    bool seen = false;
    for (int back = 4; back <= reach; back += 2) {
        if (key[-back] != board->key) continue;
        if (seen || back <= ply) return true;
        seen = true;
    }
    return false;
}

/* Adds the position to the line, and tells whether it is drawn; stalemate is found later. */
static bool arrives_at_draw(Search *search, const Board *board, int ply) {
    search->keys[BOARD_FIFTY_MOVES + ply] = board->key;
    if (board->quiet_plies >= BOARD_FIFTY_MOVES)
        return !board->checkers || chess_has_legal_move(board);
    if (!(board->pieces[PIECE_PAWN] | board_straight_sliders(board)) &&
        chess_material_is_insufficient(board))
        return true;
    return is_repetition(search, board, ply);
}

ALWAYS_INLINE int evaluation_of(const Search *search, const Board *board,
                                const SearchEntry *entry) {
    if (board->checkers) return -SCORE_INFINITE;
    return entry->bound ? entry->evaluation : chess_evaluate(board, search->knowledge);
}

ALWAYS_INLINE bool table_answers(const Node *node, const SearchEntry *entry) {
    return !node->is_principal && entry->depth >= node->depth &&

           search_table_settles(entry, node->ply, node->alpha, node->beta);
}

/* Returns whether the move is so good that the opponent will not allow the position. */
ALWAYS_INLINE bool note_score(Node *node, Move move, int score) {
    node->best_score = max_of(node->best_score, score);
    if (score <= node->alpha) return false;
    node->alpha = score;
    node->best_move = move;
    return score >= node->beta;
}

ALWAYS_INLINE int conclude(Search *search, const Node *node) {
    Bound bound = node->best_score >= node->beta ? BOUND_LOWER
                  : node->best_move != MOVE_NONE ? BOUND_EXACT
                                                 : BOUND_UPPER;
    search_table_store(
        &search->table, search_table_key(node->board), node->ply,
        (SearchResult){node->best_move, node->best_score, node->evaluation, node->depth, bound});
    return node->best_score;
}

/* Plays out captures until the evaluation can be trusted. `depth` is 0 or less, and `last` is the
 * move that led here. */
static int quiesce(Search *search, const Board *board, int ply, int depth, int alpha, int beta,
                   Move last) {
    if (!budget_spend_node(&search->budget) || arrives_at_draw(search, board, ply))
        return SCORE_DRAW;
    if (ply >= SEARCH_PLIES_MAX) return chess_evaluate(board, search->knowledge);
    Node node = {.board = board,
                 .ply = ply,
                 .alpha = alpha,
                 .beta = beta,
                 .is_principal = beta - alpha > 1,
                 .best_score = -SCORE_INFINITE};
    SearchEntry entry = search_table_find(&search->table, search_table_key(board));
    if (table_answers(&node, &entry)) return search_table_score(&entry, ply);
    node.evaluation = evaluation_of(search, board, &entry);
    if (note_score(&node, MOVE_NONE, board->checkers ? score_mated_at(ply) : node.evaluation))
        return conclude(search, &node);

    Picker picker;
    order_begin(&picker, board, &search->history, ply, entry.move,
                board->checkers ? SELECT_ALL : SELECT_TACTICAL);
    for (Move move; (move = chess_order_next(&picker)) != MOVE_NONE;) {
        /* A side in check cannot stand on its evaluation, and the first way out may give a piece
         * away, so it tries them all. */
        if (!board->checkers) {
            if (depth <= -QUIESCENCE_FULL_PLIES && move_to(move) != move_to(last)) continue;
            int hope =
                node.evaluation + exchange_value(board_captured(board, move)) + QUIESCENCE_MARGIN;
            if (hope <= node.alpha && !move_is_promotion(move) && !chess_gives_check(board, move)) {
                node.best_score = max_of(node.best_score, hope);
                continue;
            }
        }
        Board next = *board;
        chess_play(&next, move);
        int score = -quiesce(search, &next, ply + 1, depth - 1, -beta, -node.alpha, move);
        if (!budget_is_open(&search->budget)) return SCORE_DRAW;
        if (note_score(&node, move, score)) break;
    }
    return conclude(search, &node);
}

/* With only pawns, having to move is often what loses. */
static bool has_pieces(const Board *board) {
    return board->colors[board->mover] & ~(board->pieces[PIECE_PAWN] | board->pieces[PIECE_KING]);
}

/* A score of beta or more if the mover stands so well that no move need be searched; else less. */
static int score_without_moving(Search *search, const Node *node) {
    /* Every answer to a move of the root's is really searched, so no mate in two is missed. */
    if (node->is_principal || !node->is_selective || node->ply == 1 ||
        node->evaluation < node->beta || score_is_mate(node->beta) || !has_pieces(node->board))
        return -SCORE_INFINITE;
    int assured = node->evaluation - STANDING_MARGIN * node->depth;
    if (node->depth <= PRUNING_DEPTH_MAX && assured >= node->beta) return assured;
    if (node->depth < 2) return -SCORE_INFINITE;

    Board passed = *node->board;
    chess_play_null(&passed);
    int depth = node->depth - 4 - node->depth / 4;
    int score = -chess_search(search, &passed, node->ply + 1, depth, -node->beta, 1 - node->beta);
    return score_is_mate(score) ? min_of(score, node->beta) : score;
}

static bool may_leave_moves_out(const Node *node) {
    return node->is_selective && node->depth <= PRUNING_DEPTH_MAX &&
           !score_is_mate(node->best_score);
}

static bool quiet_moves_are_futile(const Node *node) {
    if (node->evaluation + FUTILITY_MARGIN * node->depth + 30 <= node->alpha) return true;
    /* If every move so far has lost material, a late one may be the only answer to a threat. */
    return node->move_count >= 6 + node->depth * node->depth * (node->is_principal ? 2 : 1) &&
           node->best_score >= node->evaluation - THREAT_MARGIN;
}

/* How much less deeply a quiet move is searched for coming late in the order. */
static int reduction_of(const Search *search, const Node *node, Move move) {
    if (!node->is_selective || node->depth < 3 || node->move_count < 3) return 0;
    /* In quarters of a ply; bitboard_last is the logarithm. */
    int quarters = 3 + bitboard_last((Bitboard)node->depth * (Bitboard)node->depth) *
                           bitboard_last((Bitboard)node->move_count) / 2;
    quarters -= 4 * node->is_principal +
                order_merit(&search->history, node->board, move) / (HISTORY_MAX / 6);
    return max_of(0, min_of(quarters / 4, node->depth - 2));
}

/* Moves after the first are expected to fail, which a window of no width shows most cheaply. */
static int search_move(Search *search, const Node *node, const Board *next, int depth,
                       int reduction) {
    int ply = node->ply + 1;
    int alpha = node->alpha;
    if (node->move_count > 1) {
        int score = -chess_search(search, next, ply, depth - reduction, -alpha - 1, -alpha);
        if (score > alpha && reduction)
            score = -chess_search(search, next, ply, depth, -alpha - 1, -alpha);
        if (score <= alpha || score >= node->beta) return score;
    }
    return -chess_search(search, next, ply, depth, -node->beta, -alpha);
}

static int search_moves(Search *search, Node *node, Move hint) {
    const Board *board = node->board;
    Move failed[FAILED_MAX];
    int failed_count = 0;
    Picker picker;
    order_begin(&picker, board, &search->history, node->ply, hint, SELECT_ALL);
    for (Move move; (move = chess_order_next(&picker)) != MOVE_NONE;) {
        node->move_count++;
        bool is_late = picker.stage >= STAGE_QUIET;
        if (is_late && may_leave_moves_out(node) &&
            !chess_exchange_wins(board, move, -SACRIFICE_MARGIN * node->depth) &&
            !chess_gives_check(board, move))
            continue;
        Board next = *board;
        chess_play(&next, move);
        int extension = next.checkers && node->ply < search->budget.depth &&
                        chess_exchange_wins(board, move, 0);
        int reduction = is_late && !next.checkers ? reduction_of(search, node, move) : 0;
        int score = search_move(search, node, &next, node->depth - 1 + extension, reduction);
        if (!budget_is_open(&search->budget)) return SCORE_DRAW;

        bool is_quiet = order_is_quiet(board, move);
        if (note_score(node, move, score)) {
            if (is_quiet)
                chess_order_learn(&search->history, board, node->ply, node->depth, move, failed,
                                  failed_count);
            break;
        }
        if (is_quiet && failed_count < FAILED_MAX) failed[failed_count++] = move;
        if (may_leave_moves_out(node) && quiet_moves_are_futile(node)) chess_order_narrow(&picker);
    }
    if (!node->move_count) return board->checkers ? score_mated_at(node->ply) : SCORE_DRAW;
    return conclude(search, node);
}

static bool seeks_shorter_mate(int alpha, int beta) {
    return alpha >= score_mating_at(SHORT_MATE_PLIES) || beta <= score_mated_at(SHORT_MATE_PLIES);
}

int chess_search(Search *search, const Board *board, int ply, int depth, int alpha, int beta) {
    if (depth <= 0 || ply >= SEARCH_PLIES_MAX)
        return quiesce(search, board, ply, 0, alpha, beta, MOVE_NONE);
    if (!budget_spend_node(&search->budget) || arrives_at_draw(search, board, ply))
        return SCORE_DRAW;
    /* No line from here can beat a mate that is nearer the root. */
    Node node = {.board = board,
                 .ply = ply,
                 .depth = depth,
                 .alpha = max_of(alpha, score_mated_at(ply)),
                 .beta = min_of(beta, score_mating_at(ply + 1)),
                 .is_principal = beta - alpha > 1,
                 .is_selective = !board->checkers && !lone_king_is_elusive(board) &&
                                 !seeks_shorter_mate(alpha, beta),
                 .best_score = -SCORE_INFINITE};
    if (node.alpha >= node.beta) return node.alpha;

    SearchEntry entry = search_table_find(&search->table, search_table_key(board));
    if (table_answers(&node, &entry)) return search_table_score(&entry, ply);
    node.evaluation = evaluation_of(search, board, &entry);
    int score = score_without_moving(search, &node);
    if (score >= node.beta) return score;
    return search_moves(search, &node, entry.move);
}
