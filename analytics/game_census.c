#include "analytics/game_census.h"

#include "engine/openings/key_set.h"
#include "store/game_totals.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { PAGE_GAMES = 20000 };

/* Of the game that has `rank` others before it when all are in order of length. */
static double length_at(const GameTotals *totals, int64_t rank) {
    size_t plies = 0;
    while ((rank -= totals->games_of_length[plies]) >= 0) plies++;
    return (double)plies;
}

static void sum_up(const GameTotals *totals, GameCensus *census) {
    census->games = totals->games;
    memcpy(census->endings, totals->endings, sizeof census->endings);
    census->shortest_plies = totals->shortest.plies;
    census->shortest_game = totals->shortest.game_number;
    census->longest_plies = totals->longest.plies;
    census->longest_game = totals->longest.game_number;
    int64_t all_plies = 0;
    for (int64_t plies = 0; plies <= census->longest_plies; plies++)
        all_plies += plies * totals->games_of_length[plies];
    census->mean_plies = (double)all_plies / (double)census->games;
    census->median_plies =
        (length_at(totals, (census->games - 1) / 2) + length_at(totals, census->games / 2)) / 2;
}

static bool load_kept_scan(Db *db, int64_t run_id, GameCensus *census, Error *err) {
    Rows *rows = db_query(
        db, "SELECT digest, duplicates, xmin FROM arbiter_data.game_totals WHERE run_id = $1",
        PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    if (rows_count(rows)) {
        census->is_scanned = !rows_is_null(rows, 0, 0);
        snprintf(census->digest, sizeof census->digest, "%s", rows_text(rows, 0, 0));
        census->duplicates = rows_integer(rows, 0, 1);
        census->version = census->is_scanned ? 0 : rows_integer(rows, 0, 2);
    }
    rows_free(rows);
    return true;
}

void game_census_keep_scan(Db *db, int64_t run_id, const GameCensus *census) {
    if (!census->is_scanned || !census->version) return;
    db_execute(db,
               "UPDATE arbiter_data.game_totals SET digest = $3, duplicates = $4 WHERE run_id = "
               "(SELECT run_id FROM arbiter_data.game_totals WHERE run_id = $1 AND xmin = $2 "
               "FOR UPDATE SKIP LOCKED)",
               PARAMS(P_INT(run_id), P_INT(census->version), P_TEXT(census->digest),
                      P_INT(census->duplicates)),
               &(Error){0});
}

bool game_census_load(Db *db, int64_t run_id, GameCensus *census, Error *err) {
    *census = (GameCensus){0};
    GameTotals totals;
    if (!game_totals_load(db, run_id, &totals, err)) return false;
    if (totals.games) sum_up(&totals, census);
    game_totals_clear(&totals);
    return load_kept_scan(db, run_id, census, err);
}

typedef struct {
    crypto_generichash_state digest;
    KeySet lines;
    int64_t games, last_game;
} Scan;

/* One value for a page of games costs a fraction of a row for each. The aggregates take the games
 * in the order of the subquery, which its LIMIT keeps apart from them. */
static bool scan_page(Db *db, int64_t run_id, Scan *scan, Error *err) {
    Rows *rows = db_query_binary(
        db,
        "SELECT string_agg(hash, ''), string_agg(int8send(line_hash), ''), max(game_number)::text "
        "FROM (SELECT game_number, hash, line_hash FROM arbiter_data.games "
        "WHERE run_id = $1 AND game_number > $2 ORDER BY game_number LIMIT $3) AS page",
        PARAMS(P_INT(run_id), P_INT(scan->last_game), P_INT(PAGE_GAMES)), err);
    if (!rows) return false;
    crypto_generichash_update(&scan->digest, (const unsigned char *)rows_text(rows, 0, 0),
                              rows_length(rows, 0, 0));
    const char *lines = rows_text(rows, 0, 1), *end = lines + rows_length(rows, 0, 1);
    for (uint64_t line = 0; lines < end; lines += sizeof line, scan->games++) {
        memcpy(&line, lines, sizeof line);
        /* No line's hash is negative, so its complement is never the key 0. */
        key_set_add(&scan->lines, ~line);
    }
    scan->last_game = rows_integer(rows, 0, 2);
    rows_free(rows);
    return true;
}

bool game_census_scan(Db *db, int64_t run_id, GameCensus *census, Error *err) {
    Scan scan = {0};
    REQUIRE(sodium_init() >= 0);
    crypto_generichash_init(&scan.digest, NULL, 0, DIGEST_SIZE);
    bool scanned = scan_page(db, run_id, &scan, err);
    while (scanned && scan.last_game && scan.games % PAGE_GAMES == 0)
        scanned = scan_page(db, run_id, &scan, err);
    unsigned char digest[DIGEST_SIZE];
    crypto_generichash_final(&scan.digest, digest, sizeof digest);
    sodium_bin2hex(census->digest, sizeof census->digest, digest, sizeof digest);
    census->duplicates = scan.games - (int64_t)scan.lines.count;
    census->is_scanned = scanned;
    key_set_free(&scan.lines);
    return scanned;
}
