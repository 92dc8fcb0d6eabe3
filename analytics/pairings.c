#include "analytics/pairings.h"

#include "analytics/ratings.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "store/sql_array.h"

#include <inttypes.h>

#define SELECT_PAIRINGS                                                                            \
    "SELECT cell, first, second, wins, draws, losses, pentanomial, discs "                         \
    "FROM arbiter_data.pairings "                                                                  \
    "WHERE run_id = $1"

enum { STATEMENT_SIZE = 8 << 20 }; /* Holds all the pairings of the largest job. */

/* Rows travel to the server as one JSON array, so that thousands of them take one statement. */
static void begin_row(Buffer *rows) { buffer_add_text(rows, rows->length ? ",{" : "[{"); }

static void add_real(Buffer *rows, const char *column, double value) {
    const char *text = db_format_real((char[32]){0}, value);
    if (text) buffer_add_format(rows, ",\"%s\":%s", column, text);
}

static void add_array(Buffer *rows, const char *column, const int64_t *values, int count) {
    buffer_add_format(rows, ",\"%s\":", column);
    for (int i = 0; i < count; i++) buffer_add_format(rows, "%c%" PRId64, i ? ',' : '[', values[i]);
    buffer_add_char(rows, ']');
}

static void add_pairing(Buffer *rows, size_t cell, const HeadToHead *results) {
    begin_row(rows);
    buffer_add_format(rows,
                      "\"cell\":%zu,\"first\":%d,\"second\":%d,\"wins\":%" PRId64
                      ",\"draws\":%" PRId64 ",\"losses\":%" PRId64,
                      cell, results->first, results->second, results->wins, results->draws,
                      results->losses);
    if (results->paired) add_array(rows, "pentanomial", results->pentanomial, PENTANOMIAL);
    if (results->discs[DISC_GAMES]) add_array(rows, "discs", results->discs, DISC_SUM_COUNT);
    Sample sample = head_to_head_sample(results);
    EloEstimate estimate = elo_estimate(&sample);
    add_real(rows, "elo", estimate.elo);
    add_real(rows, "elo95", estimate.elo95);
    add_real(rows, "los", estimate.los);
    buffer_add_char(rows, '}');
}

/* $1 is the run and $2 the rows, which are freed. */
static bool send_rows(Db *db, const char *sql, int64_t run_id, Buffer *rows, Error *err) {
    buffer_add_text(rows, rows->length ? "]" : "[]");
    bool sent = db_execute(db, sql, PARAMS(P_INT(run_id), P_TEXT(buffer_text(rows))), err);
    buffer_free(rows);
    return sent;
}

/* An upsert finds each row by its key. An UPDATE would be a join, and on tables that have not been
 * analysed the planner may compare every row with every other. */
static bool send_pairings(Db *db, int64_t run_id, Buffer *rows, Error *err) {
    return send_rows(db,
                     "INSERT INTO arbiter_data.pairings (run_id, cell, first, second, wins, draws, "
                     "losses, pentanomial, elo, elo95, los, discs) "
                     "SELECT $1, cell, first, second, wins, draws, losses, pentanomial, elo, "
                     "elo95, los, discs "
                     "FROM json_populate_recordset(NULL::arbiter_data.pairings, $2) "
                     "ON CONFLICT (run_id, cell) DO UPDATE SET wins = excluded.wins, "
                     "draws = excluded.draws, losses = excluded.losses, "
                     "pentanomial = excluded.pentanomial, elo = excluded.elo, "
                     "elo95 = excluded.elo95, los = excluded.los, discs = excluded.discs",
                     run_id, rows, err);
}

bool pairings_save_results(Db *db, int64_t run_id, const Pairings *pairings, const bool *only,
                           Error *err) {
    Buffer rows = {0};
    for (size_t i = 0; i < pairings->count; i++) {
        if (rows.length > STATEMENT_SIZE && !send_pairings(db, run_id, &rows, err)) return false;
        if (!only || only[i]) add_pairing(&rows, i + 1, &pairings->cells[i]);
    }
    return send_pairings(db, run_id, &rows, err);
}

static bool store_ratings(Db *db, int64_t run_id, const Pairings *pairings, size_t player_count,
                          Error *err) {
    Rating *ratings = memory_new(player_count, sizeof *ratings);
    ratings_fit(pairings->cells, pairings->count, ratings, player_count);
    Buffer rows = {0};
    for (size_t i = 0; i < player_count; i++) {
        begin_row(&rows);
        buffer_add_format(&rows, "\"number\":%zu", i);
        add_real(&rows, "elo", ratings[i].elo);
        add_real(&rows, "elo95", ratings[i].elo95);
        buffer_add_char(&rows, '}');
    }
    free(ratings);
    return send_rows(db,
                     "UPDATE arbiter_data.players SET "
                     "elo = ($2::jsonb -> number -> 'elo')::float8, "
                     "elo95 = ($2::jsonb -> number -> 'elo95')::float8 WHERE run_id = $1",
                     run_id, &rows, err);
}

bool pairings_save(Db *db, int64_t run_id, const Pairings *pairings, const bool *changed,
                   size_t player_count, Error *err) {
    return pairings_save_results(db, run_id, pairings, changed, err) &&
           store_ratings(db, run_id, pairings, player_count, err);
}

/* A null leaves `values` alone. */
static void read_array(const char *text, int64_t *values, int count) {
    for (int i = 0; i < count && sql_array_next(&text, &values[i]);) i++;
}

HeadToHead pairings_read_row(const Rows *rows, int row, int column) {
    HeadToHead results = {.first = (int)rows_integer(rows, row, column),
                          .second = (int)rows_integer(rows, row, column + 1),
                          .wins = rows_integer(rows, row, column + 2),
                          .draws = rows_integer(rows, row, column + 3),
                          .losses = rows_integer(rows, row, column + 4),
                          .paired = !rows_is_null(rows, row, column + 5)};
    read_array(rows_text(rows, row, column + 5), results.pentanomial, PENTANOMIAL);
    read_array(rows_text(rows, row, column + 6), results.discs, DISC_SUM_COUNT);
    return results;
}

static void read_cells(const Rows *rows, Pairings *pairings) {
    for (int row = 0; row < rows_count(rows); row++) {
        int64_t cell = rows_integer(rows, row, 0);
        REQUIRE(cell >= 1 && (size_t)cell <= pairings->count);
        pairings->cells[cell - 1] = pairings_read_row(rows, row, 1);
    }
}

bool pairings_load(Db *db, int64_t run_id, Pairings *pairings, Error *err) {
    *pairings = (Pairings){0};
    Rows *rows = db_query(db, SELECT_PAIRINGS, PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    size_t count = (size_t)rows_count(rows);
    *pairings = (Pairings){memory_new(count, sizeof *pairings->cells), count};
    read_cells(rows, pairings);
    rows_free(rows);
    return true;
}

bool pairings_load_some(Db *db, int64_t run_id, Pairings *pairings, const bool *wanted,
                        Error *err) {
    Buffer cells = {0};
    for (size_t i = 0; i < pairings->count; i++)
        if (wanted[i]) sql_array_add(&cells, (int64_t)i + 1);
    /* The limit makes each a look-up by key, whatever the planner believes of the table. */
    Rows *rows =
        db_query(db,
                 "SELECT found.* FROM unnest($2::integer[]) AS wanted, LATERAL (" SELECT_PAIRINGS
                 " AND cell = wanted LIMIT 1) AS found",
                 PARAMS(P_INT(run_id), P_TEXT(sql_array_text(&cells))), err);
    buffer_free(&cells);
    if (!rows) return false;
    read_cells(rows, pairings);
    rows_free(rows);
    return true;
}
