#include "dashboards/data/documents.h"

#include "analytics/json_figure.h"
#include "analytics/json_member.h"
#include "base/memory.h"
#include "dashboards/data/board.h"
#include "dashboards/data/game_rows.h"
#include "dashboards/data/line_walk.h"
#include "dashboards/data/words.h"
#include "store/db_json.h"

#include <math.h>

#define THE_GAME "WHERE run_id = $1 AND game_number = $2"

/* Stored scores are the mover's, and a graph needs them all from one side. */
static void add_score(const Rules *rules, json_t *ply, Color mover) {
    json_int_t sign = mover == rules->first_color ? 1 : -1;
    json_t *score = json_object_get(ply, "score"), *mate = json_object_get(ply, "mate");
    json_t *text = json_null();
    double span = rules->look->score_span, graph = NAN;
    if (json_is_integer(mate)) {
        json_int_t moves = json_integer_value(mate);
        graph = (double)sign * (moves > 0 ? span : -span);
        text = json_sprintf("%cM%lld", graph > 0 ? '+' : '-', llabs(moves));
        json_integer_set(mate, sign * moves);
    } else if (json_is_integer(score)) {
        json_integer_set(score, sign * json_integer_value(score));
        double units = json_number_value(score) / 100;
        text = units != 0 ? json_sprintf("%+.2f", units) : json_string("0.00");
        graph = fmax(-span, fmin(span, units));
    }
    data_put(ply, "score_text", text);
    data_put(ply, "graph", json_figure(graph));
}

static bool add_plies(const Subject *subject, const Param *key, json_t *document, Error *err) {
    const json_t *game = json_object_get(document, "game");
    const Rules *rules = subject->rules;
    LineWalk walk;
    if (!line_walk_begin(&walk, rules, json_text_or_null(game, "start_position"),
                         json_text_or_null(game, "moves"), err))
        return false;
    data_put(document, "start", line_walk_board(&walk));
    json_t *plies = db_query_objects(subject->db,
                                     "SELECT source, score, mate, depth, nodes, time_us, clock_ms "
                                     "FROM arbiter.moves " THE_GAME " ORDER BY ply",
                                     key, err);
    if (!data_put(document, "plies", plies)) return false;
    for (size_t i = 0; i < json_array_size(plies); i++) {
        if (!line_walk_step(&walk))
            return error_failed(err, "ply %zu of the stored game is illegal", i + 1);
        json_t *ply = json_array_get(plies, i);
        json_object_update_new(ply, line_walk_describe_move(&walk));
        add_score(rules, ply, rules->mover(&walk.before));
        data_put(ply, "time_text", words_duration(json_number_or_nan(ply, "time_us") / 1000));
        data_put(ply, "board", line_walk_board(&walk));
    }
    return true;
}

static json_t *describe_deviation(const Subject *subject, const Param *key, const json_t *plies,
                                  Error *err) {
    if (!subject->kind->deviations) return json_null();
    char *sql = memory_format(
        "SELECT ply, move, left_book, structure, transposes_to FROM (%s) AS d " THE_GAME,
        subject->kind->deviations);
    json_t *deviation = db_query_object(subject->db, sql, key, err);
    free(sql);
    if (!json_is_object(deviation)) return deviation;
    const json_t *ply = json_array_get(plies, (size_t)json_integer_at(deviation, "ply") - 1);
    json_object_set(deviation, "label", json_object_get(ply, "label"));
    return deviation;
}

static bool add_kinds_tags(const Subject *subject, const Param *key, json_t *tags, Error *err) {
    const ExportExtras *extras = subject->kind->exports;
    if (!extras) return true;
    char *sql = memory_format(
        "SELECT extras.* FROM arbiter.games, LATERAL (%s OFFSET 0) AS extras " THE_GAME,
        extras->query);
    Rows *rows = db_query(subject->db, sql, key, err);
    free(sql);
    if (!rows) return false;
    for (const ExportTag *tag = extras->tags; rows_count(rows) && tag->name; tag++)
        for (int column = 0; column < rows_column_count(rows); column++)
            if (strcmp(rows_column_name(rows, column), tag->column) == 0 &&
                !rows_is_null(rows, 0, column))
                json_array_append_new(tags, json_pack("{ss ss}", "name", tag->name, "value",
                                                      rows_text(rows, 0, column)));
    rows_free(rows);
    return true;
}

static json_t *list_tags(const Subject *subject, const Param *key, Error *err) {
    json_t *tags = db_query_objects(
        subject->db,
        "SELECT key AS name, value FROM arbiter_data.games, jsonb_each_text(tags) " THE_GAME
        " ORDER BY key COLLATE \"C\"",
        key, err);
    return data_finish(tags, tags && add_kinds_tags(subject, key, tags, err));
}

static bool add_neighbours(Db *db, const Param *key, json_t *document, Error *err) {
    json_t *neighbours =
        db_query_object(db,
                        "SELECT (SELECT game_number FROM arbiter_data.games WHERE run_id = $1 AND "
                        "game_number < $2 ORDER BY 1 DESC LIMIT 1) AS previous, "
                        "(SELECT game_number FROM arbiter_data.games WHERE run_id = $1 AND "
                        "game_number > $2 ORDER BY 1 LIMIT 1) AS next",
                        key, err);
    return json_object_update_new(document, neighbours) == 0;
}

static json_t *describe(const Subject *subject, const Param *key, json_t *game, Error *err) {
    const Run *run = &subject->run;
    json_t *document = json_pack("{sO s{sI ss ss ss} so}", "game", game, "run", "id",
                                 (json_int_t)run->id, "name", run->name, "kind", run->kind, "game",
                                 run->game, "look", data_look(subject->rules));
    bool is_complete =
        add_plies(subject, key, document, err) &&
        data_put(document, "deviation",
                 describe_deviation(subject, key, json_object_get(document, "plies"), err)) &&
        data_put(document, "tags", list_tags(subject, key, err)) &&
        data_put(document, "faults",
                 db_query_objects(subject->db,
                                  "SELECT player, worker, kind, detail, scored "
                                  "FROM arbiter_data.faults " THE_GAME " ORDER BY number",
                                  key, err)) &&
        add_neighbours(subject->db, key, document, err);
    return data_finish(document, is_complete);
}

json_t *data_game(Db *db, int64_t run_id, int64_t game_number, Error *err) {
    Subject subject;
    if (!subject_open(db, run_id, &subject, err)) return NULL;
    const Param *key = PARAMS(P_INT(run_id), P_INT(game_number));
    json_t *games = game_rows_select(&subject, "AND game_number = $2::bigint", key, true, err);
    json_t *game = json_array_get(games, 0);
    if (games && !game)
        error_input(err, "run %lld has no stored game %lld", (long long)run_id,
                    (long long)game_number);
    json_t *document = game ? describe(&subject, key, game, err) : NULL;
    json_decref(games);
    return subject_close(&subject, document, err);
}
