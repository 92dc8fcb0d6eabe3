/* The transposition table: what earlier searches of this game found out about positions. */
#pragma once

#include "engine/chess/board.h"
#include "engine/chess/bots/score.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    uint32_t lock; /* The key's upper half. */
    Move move;     /* May be MOVE_NONE, or belong to another position with the same lock. */
    int16_t score; /* Read it with search_table_score. */
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound : 2;
    uint8_t age : 6;
} SearchEntry;

enum { SEARCH_ENTRIES_MAX = 1 << 18 };

/* A short search uses only the front of the entries, which then stays in the processor's cache and
 * is quick to clear. The rest is never touched. */
typedef struct {
    SearchEntry *entries;
    uint32_t count; /* In use: a power of two, or 0 when all is forgotten. */
    uint8_t age;
} SearchTable;

SearchTable chess_search_table_new(void);
void chess_search_table_free(SearchTable *table);
void chess_search_table_forget(SearchTable *table);
/* Before each search, which expects to visit so many nodes. */
void chess_search_table_prepare(SearchTable *table, int64_t nodes);

/* Near the fifty-move draw, a position's score depends on just how near it is. */
ALWAYS_INLINE uint64_t search_table_key(const Board *board) {
    enum { NEAR_PLIES = 16 };
    if (board->quiet_plies < BOARD_FIFTY_MOVES - NEAR_PLIES) return board->key;
    return board->key ^ rng_mix(board->quiet_plies);
}

ALWAYS_INLINE SearchEntry *search_table_slot(const SearchTable *table, uint64_t key) {
    return &table->entries[key & (table->count - 1)];
}

/* The position's entry; or one that is all zero, with BOUND_NONE. */
ALWAYS_INLINE SearchEntry search_table_find(const SearchTable *table, uint64_t key) {
    const SearchEntry *entry = search_table_slot(table, key);
    return entry->lock == key >> 32 ? *entry : (SearchEntry){0};
}

/* A search counts a mate's plies from its root; the table, from the position. */
ALWAYS_INLINE int search_table_shift_mate(int score, int plies) {
    return !score_is_mate(score) ? score : score > 0 ? score + plies : score - plies;
}

ALWAYS_INLINE int search_table_score(const SearchEntry *entry, int ply) {
    return search_table_shift_mate(entry->score, -ply);
}

/* Whether the entry proves that the position's score is outside the window, or gives it exactly. */
ALWAYS_INLINE bool search_table_settles(const SearchEntry *entry, int ply, int alpha, int beta) {
    int score = search_table_score(entry, ply);
    return entry->bound == BOUND_EXACT || (entry->bound == BOUND_LOWER && score >= beta) ||
           (entry->bound == BOUND_UPPER && score <= alpha);
}

typedef struct {
    Move move;
    int score;
    int evaluation;
    int depth;
    Bound bound;
} SearchResult;

ALWAYS_INLINE void search_table_store(SearchTable *table, uint64_t key, int ply,
                                      SearchResult result) {
    SearchEntry *entry = search_table_slot(table, key);
    /* What this search has worked hard for is not given up for a trifle. */
    if (entry->age == table->age && entry->depth > result.depth + 2) return;
    if (result.move == MOVE_NONE && entry->lock == key >> 32) result.move = entry->move;
    *entry = (SearchEntry){.lock = (uint32_t)(key >> 32),
                           .move = result.move,
                           .score = (int16_t)search_table_shift_mate(result.score, ply),
                           .evaluation = (int16_t)result.evaluation,
                           .depth = (uint8_t)result.depth,
                           .bound = result.bound & 3U,
                           .age = table->age & 63U};
}
