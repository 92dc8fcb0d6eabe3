#include "store/game_totals.h"

#include "base/memory.h"
#include "store/copy_writer.h"
#include "store/sql_array.h"

_Static_assert(RESULT_COUNT == 4, "the column `endings` has four results for each termination");
enum { ENDING_COUNT = TERMINATION_COUNT * RESULT_COUNT };

static void make_room(GameTotals *totals, int64_t plies) {
    size_t known = totals->capacity;
    if ((size_t)plies < known) return;
    totals->games_of_length = memory_reserve(totals->games_of_length, &totals->capacity,
                                             (size_t)plies + 1, sizeof(int64_t));
    memset(totals->games_of_length + known, 0, (totals->capacity - known) * sizeof(int64_t));
}

static bool is_earlier_equal(GameLength a, GameLength b) {
    return a.plies == b.plies && a.game_number < b.game_number;
}

void game_totals_count(GameTotals *totals, Outcome outcome, GameLength length) {
    if (!totals->games || length.plies < totals->shortest.plies ||
        is_earlier_equal(length, totals->shortest))
        totals->shortest = length;
    if (!totals->games || length.plies > totals->longest.plies ||
        is_earlier_equal(length, totals->longest))
        totals->longest = length;
    make_room(totals, length.plies);
    totals->games_of_length[length.plies]++;
    totals->endings[outcome.termination][outcome.result]++;
    totals->games++;
}

void game_totals_clear(GameTotals *totals) {
    free(totals->games_of_length);
    *totals = (GameTotals){0};
}

/* A field of COPY is the binary form of a parameter, after four bytes of length. */
static Param array_param(Buffer *field, const int64_t *values, size_t count) {
    copy_array(field, COPY_BIGINT, values, count);
    return P_BYTES(field->data + 4, field->length - 4);
}

bool game_totals_add(Db *db, int64_t run_id, const GameTotals *totals, Error *err) {
    REQUIRE(totals->games);
    int64_t flat[ENDING_COUNT];
    memcpy(flat, totals->endings, sizeof flat);
    Buffer endings = {0}, lengths = {0};
    bool added = db_execute(
        db,
        "INSERT INTO arbiter_data.game_totals AS kept VALUES ($1, $2, $3, "
        "ARRAY[$4::integer, $5::integer], ARRAY[$6::integer, -$7::integer]) "
        "ON CONFLICT (run_id) DO UPDATE SET "
        "endings = arbiter_data.add_counts(kept.endings, excluded.endings), "
        "lengths = arbiter_data.add_counts(kept.lengths, excluded.lengths), "
        "shortest = least(kept.shortest, excluded.shortest), "
        "longest = greatest(kept.longest, excluded.longest), digest = NULL, duplicates = NULL",
        PARAMS(P_INT(run_id), array_param(&endings, flat, ENDING_COUNT),
               array_param(&lengths, totals->games_of_length, (size_t)totals->longest.plies + 1),
               P_INT(totals->shortest.plies), P_INT(totals->shortest.game_number),
               P_INT(totals->longest.plies), P_INT(totals->longest.game_number)),
        err);
    buffer_free(&endings);
    buffer_free(&lengths);
    return added;
}

bool game_totals_recount(Db *db, int64_t run_id, Error *err) {
    return db_execute(db, "SELECT arbiter_data.recount_game_totals($1)", PARAMS(P_INT(run_id)),
                      err);
}

static void read_totals(const Rows *rows, GameTotals *totals) {
    totals->shortest = (GameLength){rows_integer(rows, 0, 2), rows_integer(rows, 0, 3)};
    totals->longest = (GameLength){rows_integer(rows, 0, 4), rows_integer(rows, 0, 5)};
    const char *endings = rows_text(rows, 0, 0), *lengths = rows_text(rows, 0, 1);
    int64_t count = 0;
    for (int i = 0; sql_array_next(&endings, &count); i++) {
        int termination = i < ENDING_COUNT ? i / RESULT_COUNT : TERMINATION_UNKNOWN;
        totals->endings[termination][i % RESULT_COUNT] += count;
    }
    for (int64_t plies = 0; sql_array_next(&lengths, &count); plies++) {
        make_room(totals, plies);
        totals->games += totals->games_of_length[plies] = count;
    }
}

bool game_totals_load(Db *db, int64_t run_id, GameTotals *totals, Error *err) {
    *totals = (GameTotals){0};
    Rows *rows = db_query(db,
                          "SELECT endings, lengths, shortest[1], shortest[2], longest[1], "
                          "-longest[2] FROM arbiter_data.game_totals WHERE run_id = $1",
                          PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    if (rows_count(rows)) read_totals(rows, totals);
    rows_free(rows);
    return true;
}
