#include "store/imports.h"

#include "base/rng.h"
#include "store/copy_writer.h"

enum { PLAYERS_AT_ONCE = 50000 };

bool imports_begin(Db *db, const char *kind, const char *name, const char *game, const char *tags,
                   int64_t *run_id, Error *err) {
    return db_query_integer(
        db,
        "INSERT INTO arbiter_data.runs (token, name, kind, game, tags, plan_version, bots_version, "
        "state, local, items_planned, games_planned, started_at) "
        "VALUES ($1, $2, $5, $3, $4, 0, 0, 'finished', true, 0, 0, now()) "
        "RETURNING id",
        PARAMS(P_INT((int64_t)(rng_unpredictable() >> 1)), P_TEXT(name), P_TEXT(game), P_TEXT(tags),
               P_TEXT(kind)),
        run_id, err);
}

bool imports_add_players(Db *db, int64_t run_id, const ImportedPlayer *players, size_t count,
                         Error *err) {
    Buffer data = {0};
    bool copied = true;
    for (size_t first = 0; copied && first < count; first += PLAYERS_AT_ONCE) {
        data.length = 0;
        copy_begin(&data);
        for (size_t i = first; i < count && i < first + PLAYERS_AT_ONCE; i++) {
            copy_row(&data, 5);
            copy_number(&data, COPY_INTEGER, run_id);
            copy_number(&data, COPY_INTEGER, (int64_t)i);
            copy_text(&data, players[i].name);
            copy_real(&data, players[i].elo);
            copy_real(&data, players[i].elo95);
        }
        copy_end(&data);
        copied = db_copy(db,
                         "COPY arbiter_data.players (run_id, number, name, elo, elo95) "
                         "FROM STDIN (FORMAT binary)",
                         data.data, data.length, err);
    }
    buffer_free(&data);
    return copied;
}

bool imports_finish(Db *db, int64_t run_id, int64_t games, const char *job, Error *err) {
    return db_execute(db,
                      "UPDATE arbiter_data.runs SET job = $3, items_planned = $2, "
                      "games_planned = $2, games_stored = $2, stored_items = ARRAY[1, $2::bigint], "
                      "finished_at = clock_timestamp() WHERE id = $1",
                      PARAMS(P_INT(run_id), P_INT(games), P_TEXT(job)), err);
}
