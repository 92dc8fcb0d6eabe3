#include "kinds/sweep/figures.h"

#include "analytics/chart.h"
#include "analytics/json_figure.h"
#include "analytics/json_member.h"
#include "base/memory.h"
#include "base/text.h"
#include "kinds/sweep/advice.h"
#include "kinds/sweep/doubts.h"
#include "store/db_json.h"

#include <stdio.h>

/* With `workers: all`, a resumed run may find another number of them. Such cells are kept apart. */
#define POINTS                                                                                     \
    "SELECT point, workers, max(cores) AS cores, setting, max(concurrency) AS concurrency, "       \
    "slots, count(*) AS repeats, avg(wall_s) AS wall_s, avg(games_per_s) AS games_per_s, "         \
    "min(games_per_s) AS games_per_s_low, max(games_per_s) AS games_per_s_high, "                  \
    "stddev_samp(games_per_s) / avg(games_per_s) AS spread, avg(cpu_percent) AS cpu_percent, "     \
    "max(peak_rss_mb) AS peak_rss_mb, avg(game_ms_p50) AS game_ms_p50, "                           \
    "max(game_ms_p99) AS game_ms_p99, sum(time_losses) AS time_losses, "                           \
    "avg(broker_ms_p50) AS broker_ms_p50, max(broker_ms_p99) AS broker_ms_p99, "                   \
    "sum(attempts - 1) AS replays, false AS recommended "                                          \
    "FROM arbiter.sweep_points WHERE run_id = $1 GROUP BY point, workers, setting, slots"

#define SCALED_POINTS                                                                              \
    "SELECT *, games_per_s / first_value(games_per_s) OVER lowest AS speedup, "                    \
    "games_per_s / slots / first_value(games_per_s / slots) OVER lowest AS efficiency "            \
    "FROM (" POINTS ") AS points WINDOW lowest AS (ORDER BY workers, slots, point)"

static json_t *load(Db *db, int64_t run_id, Error *err) {
    json_t *figures = db_query_object(
        db,
        "SELECT games, repeatable, "
        "(SELECT CASE WHEN repeatable AND count(*) > 1 THEN count(DISTINCT games_hash) = 1 END "
        " FROM arbiter_data.sweep_cells WHERE run_id = $1) AS same_games, "
        "(SELECT coalesce(json_agg(p ORDER BY workers, slots, point), '[]') "
        " FROM (" SCALED_POINTS ") AS p) AS points "
        "FROM arbiter_data.sweeps WHERE run_id = $1",
        PARAMS(P_INT(run_id)), err);
    if (!json_is_null(figures)) return figures;
    error_failed(err, "run %lld has lost its sweep's figures", (long long)run_id);
    return NULL;
}

static PointSpeed speed_of(const json_t *point) {
    double rate = json_number_at(point, "games_per_s");
    return (PointSpeed){.slots = json_integer_at(point, "slots"),
                        .repeats = json_integer_at(point, "repeats"),
                        .rate = rate,
                        .deviation = rate * json_number_at(point, "spread"),
                        .time_losses = json_integer_at(point, "time_losses")};
}

static void copy_value(json_t *to, const char *key, const json_t *from, const char *from_key) {
    json_object_set(to, key, from ? json_object_get(from, from_key) : json_null());
}

/* `group` holds the points of one worker count. Marks the one that it recommends. */
static json_t *recommend(const json_t *group) {
    size_t count = json_array_size(group);
    PointSpeed *speeds = memory_new(count, sizeof *speeds);
    for (size_t i = 0; i < count; i++) speeds[i] = speed_of(json_array_get(group, i));
    SweepAdvice advice = sweep_advise(speeds, (int)count);
    free(speeds);
    json_t *chosen = advice.chosen < 0 ? NULL : json_array_get(group, (size_t)advice.chosen);
    const json_t *best = advice.best < 0 ? NULL : json_array_get(group, (size_t)advice.best);
    if (chosen) json_object_set_new(chosen, "recommended", json_true());

    json_t *entry = json_object();
    copy_value(entry, "workers", json_array_get(group, 0), "workers");
    copy_value(entry, "setting", chosen, "setting");
    copy_value(entry, "concurrency", chosen, "concurrency");
    copy_value(entry, "games_per_s", chosen, "games_per_s");
    copy_value(entry, "best_setting", best, "setting");
    copy_value(entry, "best_games_per_s", best, "games_per_s");
    json_object_set_new(entry, "noise", json_figure(advice.noise));
    return entry;
}

static void add_series(json_t *chart, const json_t *group) {
    char name[32];
    long long workers = json_integer_at(json_array_get(group, 0), "workers");
    snprintf(name, sizeof name, "%lld worker%s", workers, text_plural(workers));
    chart_add_series(chart, name);
    for (size_t i = 0; i < json_array_size(group); i++) {
        const json_t *point = json_array_get(group, i);
        const char *mark = json_true_at(point, "recommended")      ? "recommended"
                           : json_integer_at(point, "time_losses") ? "lost on time"
                                                                   : NULL;
        chart_add_point(chart, (ChartPoint){.label = json_text_or_null(point, "setting"),
                                            .x = json_number_at(point, "concurrency"),
                                            .y = json_number_at(point, "games_per_s"),
                                            .low = json_number_at(point, "games_per_s_low"),
                                            .high = json_number_at(point, "games_per_s_high"),
                                            .mark = mark});
    }
}

/* The points from `first` on that have its worker count. */
static json_t *group_from(const json_t *points, size_t first) {
    json_t *group = json_array();
    int64_t workers = json_integer_at(json_array_get(points, first), "workers");
    for (size_t i = first; json_integer_at(json_array_get(points, i), "workers") == workers; i++)
        json_array_append(group, json_array_get(points, i));
    return group;
}

json_t *sweep_figures(Db *db, int64_t run_id, Error *err) {
    json_t *figures = load(db, run_id, err);
    if (!figures) return NULL;
    const json_t *points = json_object_get(figures, "points");
    json_t *recommendations = json_array();
    json_t *chart = chart_new("concurrency", "games a second");
    for (size_t first = 0; first < json_array_size(points);) {
        json_t *group = group_from(points, first);
        json_array_append_new(recommendations, recommend(group));
        add_series(chart, group);
        first += json_array_size(group);
        json_decref(group);
    }
    json_object_set_new(figures, "recommendations", recommendations);
    json_object_set_new(figures, "chart", chart);
    json_object_set_new(figures, "warnings", sweep_doubts(figures));
    return figures;
}
