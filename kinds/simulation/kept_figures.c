#include "kinds/simulation/kept_figures.h"

#include "kinds/simulation/figures.h"

enum {
    SMALL_RUN_GAMES = 2000,      /* Up to this, a pass is quick enough for every report. */
    LIVE_PASS_GAMES_MAX = 50000, /* For a run with none kept, as after a bar. */
};

/* When a pass is worth making. Its cost is foretold from that of the last one. */
typedef struct {
    int rest;         /* How many times as long as it takes must have gone by since the last. */
    double longest_s; /* No games are stored meanwhile. */
} Thrift;

static const Thrift WHILE_PLAYING = {.rest = 100, .longest_s = 1};
static const Thrift AT_THE_END = {.rest = 0, .longest_s = 60};

/* What a pass is taken to cost before one has been timed. */
#define GUESS_S_PER_GAME "1e-5"

static bool keep(Db *db, int64_t run_id, const char *games, const char *began, Error *err) {
    json_t *figures = simulation_load_figures(db, run_id, err);
    if (!figures) return false;
    char *text = json_dumps(figures, JSON_COMPACT);
    bool kept =
        db_script(db, "RESET enable_nestloop; RESET enable_sort", NULL, NULL, err) &&
        db_execute(db,
                   "INSERT INTO arbiter_data.simulation_figures VALUES ($1, $2, clock_timestamp(), "
                   "extract(epoch FROM clock_timestamp()) - $3, $4) ON CONFLICT (run_id) DO UPDATE "
                   "SET games = excluded.games, made_at = excluded.made_at, "
                   "cost_s = excluded.cost_s, figures = excluded.figures",
                   PARAMS(P_INT(run_id), P_TEXT(games), P_TEXT(began), P_TEXT(text)), err);
    free(text);
    json_decref(figures);
    return kept;
}

static bool keep_if_due(Db *db, int64_t run_id, Thrift thrift, Error *err) {
    Rows *due = db_query(
        db,
        "SELECT stored, extract(epoch FROM clock_timestamp()) FROM (SELECT sum(games) AS stored "
        "    FROM arbiter_data.simulation_totals WHERE run_id = $1) AS run "
        "LEFT JOIN arbiter_data.simulation_figures ON run_id = $1, "
        "LATERAL (SELECT stored * coalesce(cost_s / games, " GUESS_S_PER_GAME
        ") AS next_s) AS cost "
        "WHERE stored > $2 AND next_s <= $4 AND (games IS NULL OR games < stored AND "
        "extract(epoch FROM clock_timestamp() - made_at) >= $3 * next_s)",
        PARAMS(P_INT(run_id), P_INT(SMALL_RUN_GAMES), P_INT(thrift.rest), P_REAL(thrift.longest_s)),
        err);
    bool kept = due && (!rows_count(due) ||
                        keep(db, run_id, rows_text(due, 0, 0), rows_text(due, 0, 1), err));
    rows_free(due);
    return kept;
}

bool kept_figures_renew(Db *db, int64_t run_id, Error *err) {
    return keep_if_due(db, run_id, WHILE_PLAYING, err);
}

bool kept_figures_conclude(Db *db, int64_t run_id, const Job *job, Error *err) {
    (void)job;
    return keep_if_due(db, run_id, AT_THE_END, err);
}

json_t *kept_figures_load(Db *db, const Report *report, int64_t *games_read, Error *err) {
    int64_t run_id = report->run.id, stored = report->census.games;
    Rows *kept = db_query(db,
                          "SELECT games, figures FROM arbiter_data.simulation_figures "
                          "WHERE run_id = $1 AND (games = $2 OR $3)",
                          PARAMS(P_INT(run_id), P_INT(stored), P_BOOL(report->is_live)), err);
    if (!kept) return NULL;
    json_t *figures = rows_count(kept) ? json_loads(rows_text(kept, 0, 1), 0, NULL) : NULL;
    *games_read = figures ? rows_integer(kept, 0, 0) : 0;
    rows_free(kept);
    if (!figures && (!report->is_live || stored <= LIVE_PASS_GAMES_MAX)) {
        *games_read = stored;
        return simulation_load_figures(db, run_id, err);
    }
    if (!figures) figures = json_object();
    if (*games_read == stored || simulation_refresh_totals(db, run_id, figures, err))
        return figures;
    json_decref(figures);
    return NULL;
}
