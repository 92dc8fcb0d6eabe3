#include "dashboards/data/documents.h"

#include "analytics/json_member.h"
#include "dashboards/data/parts.h"
#include "dashboards/data/words.h"
#include "store/db_json.h"

#include <math.h>

enum { WORKERS_SHOWN = 200, WORKERS_SHOWN_MAX = 1000, RECENT_GAMES = 5000 };

#define WORKER_COLUMNS                                                                             \
    "name, host, slots, version, " UTC_TIME(                                                       \
        "last_seen") ", games_played, "                                                            \
                     "last_seen > now() - interval '10s' AS online, "                              \
                     "greatest(0, extract(epoch FROM now() - last_seen)) AS silent_s"
#define WORKER_ORDER " ORDER BY online DESC, name"

static json_t *describe_silence(double seconds) {
    enum { DAY_S = 24 * 3600 };
    if (seconds >= 2 * DAY_S) return json_sprintf("%.0f days ago", floor(seconds / DAY_S));
    if (seconds < 60) return json_sprintf("%.0fs ago", floor(seconds));
    json_t *duration = words_duration(seconds * 1000);
    json_t *text = json_sprintf("%s ago", json_string_value(duration));
    json_decref(duration);
    return text;
}

/* Accepts NULL. */
static json_t *with_words(json_t *workers) {
    for (size_t i = 0; i < json_array_size(workers); i++) {
        json_t *worker = json_array_get(workers, i);
        data_put(worker, "games_played_text", words_count(json_integer_at(worker, "games_played")));
        data_put(worker, "last_seen_text", describe_silence(json_number_at(worker, "silent_s")));
        json_object_del(worker, "silent_s");
    }
    return workers;
}

json_t *part_run_workers(const Subject *subject, Error *err) {
    return with_words(db_query_objects(
        subject->db,
        "SELECT " WORKER_COLUMNS ", recent_games, playing FROM ("
        "SELECT worker AS name, count(*) FILTER (WHERE is_stored) AS recent_games, "
        "count(*) FILTER (WHERE NOT is_stored) AS playing FROM ("
        "(SELECT worker, true AS is_stored FROM arbiter_data.games WHERE run_id = $1 "
        "ORDER BY game_number DESC LIMIT $2) UNION ALL "
        "SELECT worker, false FROM arbiter.live_games WHERE run_id = $1 UNION ALL "
        "(SELECT worker, NULL FROM arbiter_data.analyses WHERE run_id = $1 "
        "ORDER BY number DESC LIMIT $2)) AS work GROUP BY 1) AS busy "
        "JOIN arbiter_data.workers USING (name)" WORKER_ORDER " LIMIT $3",
        PARAMS(P_INT(subject->run.id), P_INT(RECENT_GAMES), P_INT(WORKERS_SHOWN_MAX)), err));
}

json_t *data_workers(Db *db, const json_t *query, Error *err) {
    int64_t limit = WORKERS_SHOWN;
    if (!query_check(query, (const char *const[]){"limit", NULL}, err) ||
        !query_integer(query, "limit", 1, WORKERS_SHOWN_MAX, &limit, err))
        return NULL;
    json_t *workers = with_words(db_query_objects(
        db,
        "SELECT " WORKER_COLUMNS
        ", count(*) OVER () AS total FROM arbiter_data.workers" WORKER_ORDER " LIMIT $1",
        PARAMS(P_INT(limit)), err));
    if (!workers) return NULL;
    json_int_t total = json_integer_at(json_array_get(workers, 0), "total");
    for (size_t i = 0; i < json_array_size(workers); i++)
        json_object_del(json_array_get(workers, i), "total");
    return json_pack("{sI so}", "total", total, "workers", workers);
}
