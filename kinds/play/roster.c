#include "kinds/play/roster.h"

#include "base/memory.h"
#include "jobs/player_spec.h"
#include "store/players.h"

static const char *const STRENGTH_LIMITS[] = {"tc", "movetime", "depth", "nodes"};

/* What decides whether two seats are the same player: all that bears on its moves. */
static json_t *describe(const PlaySeat *seat) {
    static const char *const IMMATERIAL[] = {"timemargin", "timeout", "startup", "repeatable",
                                             "any_build"};
    json_t *settings = seat->spec ? player_spec_to_json(seat->spec) : json_object();
    json_object_set_new(settings, "name", json_string(seat->name));
    for (size_t i = 0; i < COUNT_OF(IMMATERIAL); i++) json_object_del(settings, IMMATERIAL[i]);
    return settings;
}

/* `stockfish (depth 8)`. */
static void add_label(Buffer *out, const char *name, const json_t *settings) {
    buffer_add_text(out, name);
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(STRENGTH_LIMITS); i++) {
        const json_t *limit = json_object_get(settings, STRENGTH_LIMITS[i]);
        if (!limit) continue;
        buffer_add_format(out, "%s%s ", count++ ? ", " : " (", STRENGTH_LIMITS[i]);
        if (json_is_string(limit))
            buffer_add_text(out, json_string_value(limit));
        else
            buffer_add_format(out, "%lld", (long long)json_integer_value(limit));
    }
    if (count) buffer_add_char(out, ')');
}

/* Leaves the entry alone if there is no row. */
static bool select_entry(Db *db, const char *sql, const Param *params, RosterEntry *entry,
                         Error *err) {
    Rows *rows = db_query(db, sql, params, err);
    if (!rows) return false;
    if (rows_count(rows))
        *entry = (RosterEntry){(int)rows_integer(rows, 0, 0), memory_text(rows_text(rows, 0, 1))};
    rows_free(rows);
    return true;
}

/* A label that another player has gets a suffix, as twins do in a job. */
static bool choose_entry(Db *db, int64_t run_id, const char *label, RosterEntry *entry,
                         Error *err) {
    return select_entry(
        db,
        "WITH known AS (SELECT name FROM arbiter_data.players WHERE run_id = $1) "
        "SELECT total, label FROM (SELECT count(*) FROM known) AS counted (total), "
        "generate_series(1, total + 1) AS n, concat($2::text, '-' || nullif(n, 1)) AS label "
        "WHERE label NOT IN (SELECT name FROM known) ORDER BY n LIMIT 1",
        PARAMS(P_INT(run_id), P_TEXT(label)), entry, err);
}

static bool insert(Db *db, int64_t run_id, const PlaySeat *seat, const char *settings,
                   const RosterEntry *entry, Error *err) {
    if (entry->number == ROSTER_PLAYERS_MAX)
        return error_input(err,
                           "run %lld has %d players, which is the limit; export its games, then "
                           "`arbiter delete %lld`",
                           (long long)run_id, ROSTER_PLAYERS_MAX, (long long)run_id);
    PlayerSpec player = seat->spec ? *seat->spec : (PlayerSpec){0};
    player.name = entry->name;
    const char *sort = player.bot ? "bot" : player.engine ? "engine" : "person";
    return players_add(db, run_id, entry->number, &player, err) &&
           db_execute(db,
                      "INSERT INTO arbiter_data.play_players (run_id, number, sort, settings) "
                      "VALUES ($1, $2, $3, $4)",
                      PARAMS(P_INT(run_id), P_INT(entry->number), P_TEXT(sort), P_TEXT(settings)),
                      err);
}

bool roster_enter(Db *db, int64_t run_id, const PlaySeat *seat, RosterEntry *entry, Error *err) {
    *entry = (RosterEntry){0};
    json_t *description = describe(seat);
    char *settings = json_dumps(description, JSON_COMPACT);
    Buffer label = {0};
    add_label(&label, seat->name, description);
    bool entered = select_entry(db,
                                "SELECT number, name FROM arbiter_data.players "
                                "JOIN arbiter_data.play_players USING (run_id, number) "
                                "WHERE run_id = $1 AND settings = $2",
                                PARAMS(P_INT(run_id), P_TEXT(settings)), entry, err) &&
                   (entry->name || (choose_entry(db, run_id, buffer_text(&label), entry, err) &&
                                    insert(db, run_id, seat, settings, entry, err)));
    buffer_free(&label);
    free(settings);
    json_decref(description);
    return entered;
}

bool roster_count(Db *db, int64_t run_id, int64_t *count, Error *err) {
    return db_query_integer(db, "SELECT count(*) FROM arbiter_data.players WHERE run_id = $1",
                            PARAMS(P_INT(run_id)), count, err);
}
