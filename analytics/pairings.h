/* A run's running totals in the database: each pairing's results, and the ratings from them. */
#pragma once

#include "analytics/head_to_head.h"
#include "store/db.h"

typedef struct {
    HeadToHead *cells; /* Cell n is cells[n - 1]. The caller frees. */
    size_t count;
} Pairings;

/* Stores each pairing as it is, with its Elo. The players' ratings are left alone. */
bool pairings_create(Db *db, int64_t run_id, const Pairings *pairings, Error *err);
bool pairings_load(Db *db, int64_t run_id, Pairings *pairings, Error *err);
/* Reads first, second, wins, draws, losses and pentanomial, from `column` on. */
HeadToHead pairings_read_row(const Rows *rows, int row, int column);
/* Stores the results and Elo of each cells[i] for which changed[i] holds (NULL: of all), and the
 * ratings of all the players, in two statements. */
bool pairings_save(Db *db, int64_t run_id, const Pairings *pairings, const bool *changed,
                   size_t player_count, Error *err);
