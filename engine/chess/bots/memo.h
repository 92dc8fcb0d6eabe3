/* The transposition table: what earlier searches of this game found out about positions. */
#pragma once

#include "engine/chess/board.h"
#include "engine/chess/bots/score.h"

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    uint32_t lock; /* The key's upper half. */
    Move move;     /* May be MOVE_NONE, or belong to another position with the same lock. */
    int16_t score; /* Read it with memo_score. */
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound : 2;
    uint8_t age : 6;
} MemoEntry;

enum { MEMO_ENTRIES_MAX = 1 << 18 };

/* A short search uses only the front of the entries, which then stays in the processor's cache and
 * is quick to clear. The rest is never touched. */
typedef struct {
    MemoEntry *entries;
    uint32_t count; /* In use: a power of two, or 0 when all is forgotten. */
    uint8_t age;
} Memo;

Memo chess_memo_new(void);
void chess_memo_free(Memo *memo);
void chess_memo_forget(Memo *memo);
/* Before each search, which expects to visit so many nodes. */
void chess_memo_prepare(Memo *memo, int64_t nodes);

/* Near the fifty-move draw, a position's score depends on just how near it is. */
ALWAYS_INLINE uint64_t memo_key(const Board *board) {
    enum { NEAR_PLIES = 16 };
    if (board->quiet_plies < BOARD_FIFTY_MOVES - NEAR_PLIES) return board->key;
    return board->key ^ rng_mix(board->quiet_plies);
}

ALWAYS_INLINE MemoEntry *memo_slot(const Memo *memo, uint64_t key) {
    return &memo->entries[key & (memo->count - 1)];
}

/* The position's entry; or one that is all zero, with BOUND_NONE. */
ALWAYS_INLINE MemoEntry memo_find(const Memo *memo, uint64_t key) {
    const MemoEntry *entry = memo_slot(memo, key);
    return entry->lock == key >> 32 ? *entry : (MemoEntry){0};
}

/* A search counts a mate's plies from its root; the table, from the position. */
ALWAYS_INLINE int memo_shift_mate(int score, int plies) {
    return !score_is_mate(score) ? score : score > 0 ? score + plies : score - plies;
}

ALWAYS_INLINE int memo_score(const MemoEntry *entry, int ply) {
    return memo_shift_mate(entry->score, -ply);
}

/* Whether the entry proves that the position's score is outside the window, or gives it exactly. */
ALWAYS_INLINE bool memo_settles(const MemoEntry *entry, int ply, int alpha, int beta) {
    int score = memo_score(entry, ply);
    return entry->bound == BOUND_EXACT || (entry->bound == BOUND_LOWER && score >= beta) ||
           (entry->bound == BOUND_UPPER && score <= alpha);
}

typedef struct {
    Move move;
    int score;
    int evaluation;
    int depth;
    Bound bound;
} Finding;

ALWAYS_INLINE void memo_store(Memo *memo, uint64_t key, int ply, Finding finding) {
    MemoEntry *entry = memo_slot(memo, key);
    /* What this search has worked hard for is not given up for a trifle. */
    if (entry->age == memo->age && entry->depth > finding.depth + 2) return;
    if (finding.move == MOVE_NONE && entry->lock == key >> 32) finding.move = entry->move;
    *entry = (MemoEntry){.lock = (uint32_t)(key >> 32),
                         .move = finding.move,
                         .score = (int16_t)memo_shift_mate(finding.score, ply),
                         .evaluation = (int16_t)finding.evaluation,
                         .depth = (uint8_t)finding.depth,
                         .bound = finding.bound & 3U,
                         .age = memo->age & 63U};
}
