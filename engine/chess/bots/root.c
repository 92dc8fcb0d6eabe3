#include "engine/chess/bots/root.h"

#include "engine/chess/bots/lone_king.h"
#include "engine/chess/generate.h"

/* For variety each move draws a favour below this many centipawns, and the best sum of score and
 * favour is played. The favour shifts the window of the move's search, so a move that takes the
 * lead has an exact score, and no more is searched than without it. */
enum { FAVOUR_LIMIT = 12 };
/* Taken off the favour of a move that goes back to an earlier position, when the mover is ahead. */
enum { RETURN_COST = 40 };
enum { HUNT_PATIENCE_PLIES = 16, HUNT_DEPTH = 7 };

typedef struct {
    Move move;
    int favour;
} Candidate;

typedef struct {
    const Board *board;
    const Inquiry *inquiry;          /* Or NULL. */
    Candidate candidates[MOVES_MAX]; /* The best so far comes first. */
    int count;
    int score; /* Of the first. */
} Root;

static bool goes_back(const Game *game, Move move) {
    Board next = *board_view(&game->position);
    chess_play(&next, move);
    for (int back = 4; back <= min_of(next.quiet_plies, game->ply_count + 1); back += 2)
        if (game->keys[game->ply_count + 1 - back] == next.key) return true;
    return false;
}

static void list_candidates(Root *root, const Search *search, const Game *game, Rng *rng) {
    const Board *board = root->board;
    /* The way to mate a lone king is shown by small differences. */
    uint32_t favour_limit = lone_king_is_hunted(board) ? 4 : FAVOUR_LIMIT;
    bool avoids_return =
        board->quiet_plies >= 3 && chess_evaluate(board, search->knowledge) > RETURN_COST;
    Picker picker;
    order_begin(&picker, board, &search->history, 0,
                search_table_find(&search->table, search_table_key(board)).move, SELECT_ALL);
    for (Move move; (move = chess_order_next(&picker)) != MOVE_NONE;) {
        if (root->inquiry && !inquiry_allows(root->inquiry, move)) continue;
        int favour = (int)rng_below(rng, favour_limit);
        if (avoids_return && goes_back(game, move)) favour -= RETURN_COST;
        root->candidates[root->count++] = (Candidate){move, favour};
    }
    REQUIRE(root->count > 0);
}

/* What a move must beat to take the lead. No favour makes up for a slower mate. */
static int score_to_beat(const Root *root, const Candidate *candidate) {
    if (score_is_mate(root->score)) return root->score;
    return root->score + root->candidates[0].favour - candidate->favour;
}

static void promote(Root *root, int index, int score) {
    Candidate best = root->candidates[index];
    for (; index > 0; index--) root->candidates[index] = root->candidates[index - 1];
    root->candidates[0] = best;
    root->score = score;
}

/* If the budget closes on the way, the first candidate is still the best of those finished. */
static void search_candidates(Root *root, Search *search, int depth) {
    for (int i = 0; i < root->count; i++) {
        Board next = *root->board;
        chess_play(&next, root->candidates[i].move);
        int alpha = i ? score_to_beat(root, &root->candidates[i]) : -SCORE_INFINITE;
        if (i && -chess_search(search, &next, 1, depth - 1, -alpha - 1, -alpha) <= alpha) continue;
        int score = -chess_search(search, &next, 1, depth - 1, -SCORE_INFINITE, -alpha);
        if (!budget_is_open(&search->budget)) return;
        if (score > alpha) promote(root, i, score);
    }
}

/* A hunt that drags on is stuck at the horizon of a shallow search, and with so few pieces two
 * more plies are cheap. */
static int extended(const Board *board, int depth) {
    bool drags_on = lone_king_is_elusive(board) && board->quiet_plies >= HUNT_PATIENCE_PLIES &&
                    bitboard_has_several(board->colors[board->mover]);
    return drags_on && depth > 1 ? max_of(depth, min_of(depth + 2, HUNT_DEPTH)) : depth;
}

/* Reductions can hide a mate for a few iterations, so a shorter one is looked for that long. */
static bool mate_is_settled(int score, int depth) {
    return score_is_mate(score) && depth >= 2 * score_mate_plies(score) - 1;
}

static Thought thought_of(int score, int depth, int64_t nodes) {
    if (!score_is_mate(score)) return (Thought){SCORE_POINTS, score, depth, .nodes = nodes};
    int moves = (score_mate_plies(score) + 1) / 2;
    return (Thought){SCORE_MATE, score > 0 ? moves : -moves, depth, .nodes = nodes};
}

/* The line is read from the table, which costs the search nothing. */
static void report(const Root *root, const Search *search, int depth) {
    Move line[SEARCH_PLIES_MAX];
    int length = 0, most = score_is_mate(root->score) ? score_mate_plies(root->score) : depth;
    Board board = *root->board;
    Move move = root->candidates[0].move;
    do {
        line[length++] = move;
        chess_play(&board, move);
        move = search_table_find(&search->table, search_table_key(&board)).move;
    } while (length < min_of(most, SEARCH_PLIES_MAX) && chess_is_legal(&board, move));
    root->inquiry->report(root->inquiry->context,
                          thought_of(root->score, depth, search->budget.nodes), line, length);
}

Choice chess_root_choose(Search *search, const Game *game, Rng *rng, const Inquiry *inquiry) {
    Budget *budget = &search->budget;
    Root root = {.board = board_view(&game->position), .inquiry = inquiry};
    chess_search_set_root(search, game);
    list_candidates(&root, search, game, rng);
    int depth = 0;
    while (!mate_is_settled(root.score, depth) && budget_deepen(budget)) {
        search_candidates(&root, search, extended(root.board, budget->depth));
        if (budget_is_open(budget)) depth = budget->depth;
        if (inquiry) report(&root, search, depth);
    }
    return (Choice){.move = root.candidates[0].move,
                    .thought = thought_of(root.score, depth, budget->nodes)};
}
