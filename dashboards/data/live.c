#include "dashboards/data/documents.h"

#include "analytics/json_member.h"
#include "dashboards/data/board.h"
#include "dashboards/data/line_walk.h"
#include "dashboards/data/parts.h"
#include "dashboards/data/words.h"
#include "store/db_json.h"

enum { LIVE_SHOWN = 64, LIVE_SHOWN_MAX = 256, LAST_MOVES = 10 };

json_t *part_games_in_play(const Subject *subject, Error *err) {
    return subject_count(subject,
                         "SELECT max(games_in_play) FROM arbiter.live_runs WHERE run_id = $1", err);
}

/* Turns a row's start and moves into what a screen shows of them. */
static bool complete(const Rules *rules, json_t *game, Error *err) {
    LineWalk walk, last[LAST_MOVES];
    if (!line_walk_begin(&walk, rules, json_text_or_null(game, "start_position"),
                         json_text_or_null(game, "moves"), err))
        return false;
    while (line_walk_step(&walk)) last[walk.ply % LAST_MOVES] = walk;
    json_t *moves = json_array();
    for (int ply = walk.ply > LAST_MOVES ? walk.ply - LAST_MOVES + 1 : 1; ply <= walk.ply; ply++)
        json_array_append_new(moves, line_walk_describe_move(&last[ply % LAST_MOVES]));
    data_put(game, "last_moves", moves);
    data_put(game, "plies", json_integer(walk.ply));
    data_put(game, "board", line_walk_board(&walk));
    data_put(game, "elapsed_text", words_duration(json_number_or_nan(game, "elapsed_ms")));
    json_object_del(game, "start_position");
    json_object_del(game, "moves");
    return true;
}

static json_t *list_games(const Subject *subject, int64_t limit, Error *err) {
    json_t *games = db_query_objects(
        subject->db,
        "SELECT game_number, white, black, worker, start_position, moves, elapsed_ms "
        "FROM arbiter.live_games WHERE run_id = $1 ORDER BY game_number LIMIT $2",
        PARAMS(P_INT(subject->run.id), P_INT(limit)), err);
    bool is_complete = true;
    for (size_t i = 0; is_complete && i < json_array_size(games); i++)
        is_complete = complete(subject->rules, json_array_get(games, i), err);
    return data_finish(games, is_complete);
}

json_t *data_live(Db *db, int64_t run_id, const json_t *query, Error *err) {
    int64_t limit = LIVE_SHOWN;
    Subject subject;
    if (!query_check(query, (const char *const[]){"limit", NULL}, err) ||
        !query_integer(query, "limit", 1, LIVE_SHOWN_MAX, &limit, err) ||
        !subject_open(db, run_id, &subject, err))
        return NULL;
    json_t *document = json_pack("{so}", "look", data_look(subject.rules));
    bool is_complete = data_put(document, "total", part_games_in_play(&subject, err)) &&
                       data_put(document, "games", list_games(&subject, limit, err));
    return subject_close(&subject, data_finish(document, is_complete), err);
}
