/* The principal-variation search of everything below the root. */
#pragma once

#include "engine/chess/bots/evaluate.h"
#include "engine/chess/bots/order.h"
#include "engine/chess/bots/search_table.h"
#include "engine/players/budget.h"

enum { SEARCH_DEPTH_MAX = 100 };

typedef struct {
    Knowledge knowledge;
    SearchTable table;
    History history;
    Budget budget;
    /* The root's key is at BOARD_FIFTY_MOVES, with the game's before it and the line's after. */
    uint64_t keys[BOARD_FIFTY_MOVES + SEARCH_PLIES_MAX + 1];
    int known_plies; /* How many of the game's keys those are. */
} Search;

/* Makes the game's position the root. */
void chess_search_set_root(Search *search, const Game *game);

/* The score of `board`, which is `ply` plies below the root, searched `depth` plies on. A score of
 * `alpha` or less, or of `beta` or more, is only a bound; none means anything once the budget has
 * closed. */
int chess_search(Search *search, const Board *board, int ply, int depth, int alpha, int beta);
