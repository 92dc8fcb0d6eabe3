#include "store/early_end.h"

#include "store/game_totals.h"

static bool cut(Db *db, int64_t run_id, int64_t last_item, int64_t last_game, Error *err) {
    return db_execute(
        db,
        "WITH dropped AS (DELETE FROM arbiter_data.games WHERE run_id = $1 AND game_number > $3 "
        "    RETURNING worker), "
        "faults AS (DELETE FROM arbiter_data.faults WHERE run_id = $1 AND game_number > $3), "
        "debits AS (UPDATE arbiter_data.workers SET games_played = games_played - games "
        "    FROM (SELECT worker, count(*) AS games FROM dropped GROUP BY worker) AS lost "
        "    WHERE name = worker) "
        "UPDATE arbiter_data.runs SET items_planned = $2, stored_items = ARRAY[1, $2::bigint], "
        "games_planned = $3, games_stored = $3, state = 'finished', message = NULL, "
        "finished_at = now() WHERE id = $1",
        PARAMS(P_INT(run_id), P_INT(last_item), P_INT(last_game)), err);
}

bool early_end_apply(Db *db, int64_t run_id, const Job *job, ClaimedRun *run, Error *err) {
    const Kind *kind = job->kind;
    if (!kind->find_end || !range_set_has(&run->stored, 1)) return true;
    int64_t unbroken = run->stored.ranges[0].last, last = 0;
    if (!kind->find_end(db, run_id, job, unbroken, &last, err)) return false;
    if (!last) return true;
    REQUIRE(last <= unbroken);
    bool drops_games = run->stored.size > last;
    if (last < run->item_count) range_set_remove(&run->stored, (Range){last + 1, run->item_count});
    run->item_count = last;
    return cut(db, run_id, last, kind->plan(job, last).game_number, err) &&
           (!drops_games || game_totals_recount(db, run_id, err));
}
