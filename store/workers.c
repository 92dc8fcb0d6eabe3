#include "store/workers.h"

#include <jansson.h>

static bool execute_with_json(Db *db, const char *sql, const json_t *json, Error *err) {
    char *text = json_dumps(json, JSON_COMPACT);
    bool done = db_execute(db, sql, PARAMS(P_TEXT(text)), err);
    free(text);
    return done;
}

/* Both take the rows in order of name, so that two brokers cannot deadlock. */

bool workers_note_seen(Db *db, const json_t *seen, Error *err) {
    return execute_with_json(
        db,
        "INSERT INTO arbiter_data.workers (name, host, slots, version, key) "
        "SELECT DISTINCT ON (name) * FROM json_to_recordset($1) "
        "AS seen (name text, host text, slots integer, version text, key text) ORDER BY name "
        "ON CONFLICT (name) DO UPDATE SET host = excluded.host, slots = excluded.slots, "
        "version = excluded.version, key = excluded.key, last_seen = now()",
        seen, err);
}

bool workers_credit(Db *db, const GameRow *rows, size_t count, Error *err) {
    json_t *played = json_object();
    for (size_t i = 0; i < count; i++) {
        json_t *games = json_object_get(played, rows[i].worker);
        if (games)
            json_integer_set(games, json_integer_value(games) + 1);
        else
            json_object_set_new(played, rows[i].worker, json_integer(1));
    }
    bool credited = execute_with_json(
        db,
        "INSERT INTO arbiter_data.workers AS w (name, games_played) "
        "SELECT key, value::bigint FROM json_each_text($1) ORDER BY key ON CONFLICT (name) "
        "DO UPDATE SET games_played = w.games_played + excluded.games_played, last_seen = now()",
        played, err);
    json_decref(played);
    return credited;
}
