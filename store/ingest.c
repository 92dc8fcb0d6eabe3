#include "store/ingest.h"

#include "base/memory.h"
#include "store/early_end.h"
#include "store/faults.h"
#include "store/games.h"
#include "store/item_ranges.h"
#include "store/players.h"
#include "store/workers.h"

static int compare_rows(const void *a, const void *b) {
    int64_t x = ((const GameRow *)a)->item.number, y = ((const GameRow *)b)->item.number;
    return (x > y) - (x < y);
}

/* Sorts the rows, keeps those that the run lacks and adds them to its stored items. */
static size_t keep_new(GameRow *rows, size_t count, ClaimedRun *run) {
    qsort(rows, count, sizeof *rows, compare_rows);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        int64_t number = rows[i].item.number;
        if (number > run->item_count || range_set_has(&run->stored, number)) continue;
        range_set_add(&run->stored, range_of(number));
        rows[kept++] = rows[i];
    }
    return kept;
}

static bool update_run(Db *db, Claim claim, const ClaimedRun *run, size_t added, Error *err) {
    char *stored = item_ranges_format(&run->stored);
    bool updated = db_execute(
        db,
        "UPDATE arbiter_data.runs SET stored_items = $2, games_stored = games_stored + $3, "
        "state = CASE WHEN $4 THEN 'finished' ELSE state END, "
        "message = CASE WHEN NOT $4 THEN message END, "
        "finished_at = CASE WHEN $4 THEN now() END WHERE id = $1",
        PARAMS(P_INT(claim.run_id), P_TEXT(stored), P_INT((int64_t)added),
               P_BOOL(run->stored.size == run->item_count)),
        err);
    free(stored);
    return updated;
}

static bool conclude(Db *db, Claim claim, const Job *job, const ClaimedRun *run, Error *err) {
    return run->stored.size < run->item_count || !job->kind->conclude ||
           job->kind->conclude(db, claim.run_id, job, err);
}

static bool write_games(Db *db, Claim claim, const Job *job, const GameRow *offered, size_t count,
                        const TrialFigures *trial, ClaimedRun *run, Error *err) {
    GameRow *rows = memory_resize(NULL, count, sizeof *rows);
    memcpy(rows, offered, count * sizeof *rows);
    count = keep_new(rows, count, run);
    const GameRow *games = rows;
    while (games < rows + count && !games->item.game_number) games++;
    size_t game_count = count - (size_t)(games - rows);
    bool written =
        count == 0 ||
        ((!trial || job->kind->store_trial(db, claim.run_id, job, rows->item.stage, trial, err)) &&
         games_insert(db, claim.run_id, job, games, game_count, err) &&
         faults_insert(db, claim.run_id, job, games, game_count, err) &&
         players_pin_builds(db, claim.run_id, rows, count, err) &&
         job->kind->tally(db, claim.run_id, job, rows, count, err) &&
         update_run(db, claim, run, game_count, err) &&
         workers_credit(db, games, game_count, err) &&
         early_end_apply(db, claim.run_id, job, run, err) && conclude(db, claim, job, run, err));
    free(rows);
    return written;
}

IngestStatus ingest_games(Db *db, Claim claim, const Job *job, const GameRow *rows, size_t count,
                          const TrialFigures *trial, Error *err) {
    if (!db_begin(db, err)) return INGEST_FAILED;
    ClaimedRun run;
    bool written = claim_check(db, claim, &run, err) &&
                   (!run.held || write_games(db, claim, job, rows, count, trial, &run, err));
    bool finished = run.stored.size == run.item_count;
    range_set_free(&run.stored);
    if (!db_end(db, written, err)) return INGEST_FAILED;
    return !run.held ? INGEST_DISOWNED : finished ? INGEST_FINISHED : INGEST_STORED;
}
