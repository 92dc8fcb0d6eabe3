#include "kinds/tournament/sequential.h"

#include "analytics/pairings.h"
#include "analytics/scoreline.h"
#include "analytics/sprt_totals.h"
#include "kinds/tournament/plan.h"

enum { PAGE_GAMES = 20000 }; /* Even, so that no pair is split. */

/* Takes in the next pair, or unpaired game, whose results start at `row`. */
static void take_step(SprtTotals *totals, const Job *job, const Rows *results, int row, int size) {
    Scoreline games[2] = {0};
    for (int i = 0; i < size; i++) {
        Item item = tournament_plan(job, ++totals->games);
        Color color =
            item.players[COLOR_WHITE] == totals->results.first ? COLOR_WHITE : COLOR_BLACK;
        games[i] = scoreline_read(job->rules, results, row + i, 0, color);
        scoreline_count_game(&totals->results, games[i]);
    }
    if (totals->results.paired) scoreline_count_pair(&totals->results, games[0], games[1]);
    Sample sample = head_to_head_sample(&totals->results);
    totals->llr = sprt_llr(&totals->test, &sample);
    totals->decision = sprt_decide(&totals->test, totals->llr);
}

/* Goes on to game `end`, unless the test is decided sooner. Each game is read once in all. */
static bool walk(Db *db, int64_t run_id, const Job *job, SprtTotals *totals, int64_t end,
                 Error *err) {
    int size = (int)tournament_round_games(job, 1);
    while (totals->decision == SPRT_UNDECIDED && totals->games < end) {
        int count = end - totals->games < PAGE_GAMES ? (int)(end - totals->games) : PAGE_GAMES;
        Rows *results = db_query(
            db,
            "SELECT " SCORELINE_COLUMNS " FROM arbiter_data.games WHERE run_id = $1 "
            "AND game_number > $2 AND game_number <= $3 ORDER BY game_number",
            PARAMS(P_INT(run_id), P_INT(totals->games), P_INT(totals->games + count)), err);
        if (!results) return false;
        bool complete = rows_count(results) == count;
        for (int row = 0; complete && row < count && totals->decision == SPRT_UNDECIDED;
             row += size)
            take_step(totals, job, results, row, size);
        rows_free(results);
        if (!complete)
            return error_failed(err, "games that the SPRT needs were deleted from the database");
    }
    return true;
}

bool tournament_find_end(Db *db, int64_t run_id, const Job *job, int64_t unbroken, int64_t *last,
                         Error *err) {
    if (!tournament_of(job)->has_sprt) return true;
    SprtTotals totals;
    if (!sprt_totals_load(db, run_id, &totals, err)) return false;
    int64_t end = unbroken - unbroken % tournament_round_games(job, 1);
    if (!totals.exists || totals.games == end) return true;
    if (!walk(db, run_id, job, &totals, end, err) || !sprt_totals_save(db, run_id, &totals, err))
        return false;
    if (totals.decision == SPRT_UNDECIDED) return true;
    *last = totals.games;
    return pairings_save(db, run_id, &(Pairings){&totals.results, 1}, NULL, 2, err);
}
