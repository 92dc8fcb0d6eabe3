#include "dashboards/data/parts.h"

#include "analytics/figure.h"
#include "dashboards/data/words.h"

#include <math.h>

enum { WINDOW_S = 60 };

/* Until now, if it is being played; else until its end or its last game. NaN before its start. */
static bool load_elapsed(const Subject *subject, double *elapsed_s, Error *err) {
    Rows *rows =
        db_query(subject->db,
                 "SELECT extract(epoch FROM CASE WHEN $2 THEN now() ELSE coalesce(finished_at, "
                 "(SELECT g.finished_at FROM arbiter_data.games AS g WHERE run_id = $1 "
                 "ORDER BY game_number DESC LIMIT 1)) END - started_at) FROM arbiter_data.runs "
                 "WHERE id = $1",
                 PARAMS(P_INT(subject->run.id), P_BOOL(subject->run.state == RUN_RUNNING)), err);
    if (!rows) return false;
    *elapsed_s = rows_real(rows, 0, 0) >= 0 ? rows_real(rows, 0, 0) : NAN;
    rows_free(rows);
    return true;
}

/* Games are stored nearly in order, so the age of the one 16, 32, 64... numbers back tells the rate
 * since then. The furthest within the window counts, which leaves out an earlier pause. */
static bool load_recent_rate(const Subject *subject, double *per_s, Error *err) {
    Rows *rows = db_query(subject->db,
                          "SELECT 1 << power, (SELECT extract(epoch FROM now() - finished_at) "
                          "FROM arbiter_data.games WHERE run_id = $1 AND "
                          "game_number = $2::integer - (1 << power)) "
                          "FROM generate_series(4, 24) AS power WHERE 1 << power < $2",
                          PARAMS(P_INT(subject->run.id), P_INT(subject->run.games_stored)), err);
    if (!rows) return false;
    bool found = false;
    for (int row = 0; row < rows_count(rows); row++) {
        double age_s = rows_real(rows, row, 1);
        if (!(age_s > 0) || (found && age_s > WINDOW_S)) continue;
        *per_s = rows_real(rows, row, 0) / age_s;
        found = true;
    }
    rows_free(rows);
    return true;
}

static json_t *describe_rate(double per_s, const char *unit) {
    if (isnan(per_s)) return json_null();
    Buffer text = {0};
    figure_add_measure(&text, per_s >= 1 ? per_s : per_s * 60);
    buffer_add_format(&text, " %s/%s", unit, per_s >= 1 ? "s" : "min");
    return words_take_text(&text);
}

static json_t *describe_left(const Run *run, double left_s) {
    json_t *text = words_duration(ceil(left_s) * 1000);
    if (!run->is_ceiling || json_is_null(text)) return text;
    json_t *most = json_sprintf("up to %s", json_string_value(text));
    json_decref(text);
    return most;
}

json_t *part_pace(const Subject *subject, Error *err) {
    const Run *run = &subject->run;
    double elapsed_s = NAN;
    /* When games from outside were stored says nothing of their pace. */
    if (run->has_plan && !load_elapsed(subject, &elapsed_s, err)) return NULL;
    bool is_played = run->state == RUN_RUNNING && run->has_plan;
    bool has_rate = run->state == RUN_RUNNING || run->state == RUN_FINISHED;
    /* A run's analyses come before its games. */
    int64_t done = run->games_stored ? run->games_stored : run->analyses_stored;
    double per_s = has_rate && done && elapsed_s > 0 ? (double)done / elapsed_s : NAN;
    if (is_played && elapsed_s > WINDOW_S && !load_recent_rate(subject, &per_s, err)) return NULL;
    int64_t left = run->analyses_planned + run->games_planned - run_items_stored(run);
    double left_s = is_played ? (double)left / per_s : NAN;
    return json_pack("{so so so so so so}", "games_per_s",
                     json_figure(run->games_stored ? per_s : NAN), "rate_text",
                     describe_rate(per_s, run->games_stored ? "games" : "analyses"), "left_s",
                     json_figure(left_s), "left_text", describe_left(run, left_s), "elapsed_s",
                     json_figure(elapsed_s), "elapsed_text", words_duration(elapsed_s * 1000));
}
