#include "store/run.h"

#include "base/memory.h"
#include "base/text.h"
#include "store/imports.h"
#include "store/item_ranges.h"

const char *const RUN_STATE_NAMES[] = {"queued",    "running", "paused", "finished",
                                       "cancelled", "failed",  NULL};

#define SELECT_RUN                                                                                 \
    "SELECT id, r.name, r.kind, r.game, r.state, r.message, r.seed, r.games_planned, "             \
    "r.games_stored, stored.job, r.llr IS NOT NULL AND r.sprt_decision IS NULL, "                  \
    "r.sprt_decision, r.state <> stored.state, items_planned, stored_items "                       \
    "FROM arbiter.runs r JOIN arbiter_data.runs stored USING (id) "

static void count_analyses(Run *run, int64_t items_planned, const char *stored_items) {
    if (items_planned <= run->games_planned) return;
    RangeSet stored = {0};
    item_ranges_parse(stored_items, &stored);
    run->analyses_planned = items_planned - run->games_planned;
    run->analyses_stored = stored.size - run->games_stored;
    range_set_free(&stored);
}

/* Leaves the id 0 if there is no such run. */
static bool select_run(Db *db, const char *sql, const Param *params, Run *run, Error *err) {
    *run = (Run){0};
    Rows *rows = db_query(db, sql, params, err);
    if (!rows) return false;
    if (rows_count(rows) > 0) {
        int state = text_index(rows_text(rows, 0, 4), RUN_STATE_NAMES);
        REQUIRE(state >= 0);
        *run = (Run){.id = rows_integer(rows, 0, 0),
                     .name = memory_text(rows_text(rows, 0, 1)),
                     .kind = memory_text(rows_text(rows, 0, 2)),
                     .game = memory_text(rows_text(rows, 0, 3)),
                     .state = (RunState)state,
                     .abandoned = rows_bool(rows, 0, 12),
                     .message = memory_text(rows_text(rows, 0, 5)),
                     .has_plan = !rows_is_null(rows, 0, 6),
                     .seed = rows_integer(rows, 0, 6),
                     .games_planned = rows_integer(rows, 0, 7),
                     .games_stored = rows_integer(rows, 0, 8),
                     .is_ceiling = rows_bool(rows, 0, 10),
                     .sprt_decision = memory_text(rows_text(rows, 0, 11)),
                     .job = memory_text(rows_text(rows, 0, 9))};
        count_analyses(run, rows_integer(rows, 0, 13), rows_text(rows, 0, 14));
    }
    rows_free(rows);
    return true;
}

bool run_load(Db *db, int64_t id, Run *run, Error *err) {
    if (!select_run(db, SELECT_RUN "WHERE id = $1::bigint", PARAMS(P_INT(id)), run, err))
        return false;
    return run->id ||
           error_input(err, "there is no run %lld; `arbiter status` lists them", (long long)id);
}

bool run_find(Db *db, const char *reference, Run *run, Error *err) {
    int64_t id = 0;
    if (text_to_integer(reference, &id)) return run_load(db, id, run, err);
    if (strcmp(reference, "last") == 0) {
        /* A person's game must not take `last` from the match that is being played meanwhile. */
        if (!select_run(db, SELECT_RUN "ORDER BY r.kind = '" PLAY_KIND "', id DESC LIMIT 1", NULL,
                        run, err))
            return false;
        return run->id || error_input(err, "there are no runs yet; `arbiter run JOB` makes one");
    }
    *run = (Run){0};
    if (text_is_valid(reference, strlen(reference)) &&
        !select_run(db, SELECT_RUN "WHERE r.name = $1 ORDER BY id DESC LIMIT 1",
                    PARAMS(P_TEXT(reference)), run, err))
        return false;
    return run->id ||
           error_input(err, "no run is named \"%.200s\"; `arbiter status` lists them", reference);
}

bool run_check_plan(const Run *run, Error *err) {
    if (strcmp(run->kind, PLAY_KIND) == 0)
        return error_input(err,
                           "run %lld holds the games that people have finished, so it cannot be "
                           "resumed or extended; `arbiter play %s` adds to it",
                           (long long)run->id, run->game);
    return run->has_plan ||
           error_input(err,
                       "run %lld is of kind %s, so it cannot be resumed or extended; "
                       "`arbiter run JOB` plays new games",
                       (long long)run->id, run->kind);
}

void run_clear(Run *run) {
    free(run->name);
    free(run->kind);
    free(run->game);
    free(run->message);
    free(run->sprt_decision);
    free(run->job);
    *run = (Run){0};
}
