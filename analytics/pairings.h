/* A run's running totals in the database: each pairing's results, and the ratings from them. */
#pragma once

#include "analytics/head_to_head.h"
#include "store/db.h"

typedef struct {
    HeadToHead *cells; /* Cell n is cells[n - 1]. The caller frees. */
    size_t count;
} Pairings;

bool pairings_load(Db *db, int64_t run_id, Pairings *pairings, Error *err);
/* Fills in each cells[i] for which wanted[i] holds. The caller has made room for all the cells. */
bool pairings_load_some(Db *db, int64_t run_id, Pairings *pairings, const bool *wanted, Error *err);
/* Reads first, second, wins, draws, losses, pentanomial and discs, from `column` on. */
HeadToHead pairings_read_row(const Rows *rows, int row, int column);
/* Stores the results and Elo of each cells[i] for which only[i] holds; with NULL, of all. */
bool pairings_save_results(Db *db, int64_t run_id, const Pairings *pairings, const bool *only,
                           Error *err);
/* The same, and the ratings of all the players, for which every cell must be loaded. */
bool pairings_save(Db *db, int64_t run_id, const Pairings *pairings, const bool *changed,
                   size_t player_count, Error *err);
