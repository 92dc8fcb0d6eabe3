#include "analytics/sprt_totals.h"

#include "analytics/pairings.h"
#include "base/text.h"

bool sprt_totals_create(Db *db, int64_t run_id, const Sprt *test, const HeadToHead *results,
                        Error *err) {
    return db_execute(db,
                      "INSERT INTO arbiter_data.sprts (run_id, model, elo0, elo1, alpha, beta) "
                      "VALUES ($1, $2, $3, $4, $5, $6)",
                      PARAMS(P_INT(run_id), P_TEXT(SPRT_MODEL_NAMES[test->model]),
                             P_REAL(test->elo0), P_REAL(test->elo1), P_REAL(test->alpha),
                             P_REAL(test->beta)),
                      err) &&
           sprt_totals_save(db, run_id,
                            &(SprtTotals){.results = *results, .decision = SPRT_UNDECIDED}, err);
}

static SprtTotals read_totals(const Rows *rows) {
    int model = text_index(rows_text(rows, 0, 4), SPRT_MODEL_NAMES);
    int decision = text_index(rows_text(rows, 0, 7), SPRT_DECISION_NAMES);
    REQUIRE(model >= 0);
    return (SprtTotals){.exists = true,
                        .test = {rows_real(rows, 0, 0), rows_real(rows, 0, 1),
                                 rows_real(rows, 0, 2), rows_real(rows, 0, 3), (SprtModel)model},
                        .games = rows_integer(rows, 0, 5),
                        .llr = rows_real(rows, 0, 6),
                        .decision = decision < 0 ? SPRT_UNDECIDED : (SprtDecision)decision,
                        .results = pairings_read_row(rows, 0, 8)};
}

bool sprt_totals_load(Db *db, int64_t run_id, SprtTotals *totals, Error *err) {
    Rows *rows = db_query(db,
                          "SELECT elo0, elo1, alpha, beta, model, games, llr, sprt_decision, "
                          "0, 1, wins, draws, losses, pentanomial, discs FROM arbiter_data.sprts "
                          "JOIN arbiter_data.runs ON id = run_id WHERE run_id = $1",
                          PARAMS(P_INT(run_id)), err);
    if (!rows) return false;
    *totals = rows_count(rows) ? read_totals(rows) : (SprtTotals){0};
    rows_free(rows);
    return true;
}

bool sprt_totals_save(Db *db, int64_t run_id, const SprtTotals *totals, Error *err) {
    const HeadToHead *results = &totals->results;
    const int64_t *pairs = results->pentanomial, *discs = results->discs;
    return db_execute(
        db,
        "WITH run AS (UPDATE arbiter_data.runs SET llr = $2, sprt_decision = $3 WHERE id = $1) "
        "UPDATE arbiter_data.sprts SET games = $4, wins = $5, draws = $6, losses = $7, "
        "pentanomial = CASE WHEN $8 THEN ARRAY[$9, $10, $11, $12, $13]::bigint[] END, "
        "discs = CASE WHEN $14::bigint > 0 THEN ARRAY[$14, $15, $16, $17, $18, $19]::bigint[] END "
        "WHERE run_id = $1",
        PARAMS(P_INT(run_id), P_REAL(totals->llr), P_TEXT(SPRT_DECISION_NAMES[totals->decision]),
               P_INT(totals->games), P_INT(results->wins), P_INT(results->draws),
               P_INT(results->losses), P_BOOL(results->paired), P_INT(pairs[0]), P_INT(pairs[1]),
               P_INT(pairs[2]), P_INT(pairs[3]), P_INT(pairs[4]), P_INT(discs[0]), P_INT(discs[1]),
               P_INT(discs[2]), P_INT(discs[3]), P_INT(discs[4]), P_INT(discs[5])),
        err);
}
