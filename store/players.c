#include "store/players.h"

#include "base/memory.h"
#include "jobs/player_spec.h"

#include <jansson.h>
#include <stdio.h>

/* Takes `json`. */
static char *dump(json_t *json) {
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return text;
}

bool players_add(Db *db, int64_t run_id, int number, const PlayerSpec *player, Error *err) {
    char *limits = dump(limits_to_json(&player->limits));
    char *options = dump(options_to_json(player));
    bool added = db_execute(db,
                            "INSERT INTO arbiter_data.players "
                            "(run_id, number, name, engine_name, options, limits) "
                            "VALUES ($1, $2, $3, 'Arbiter ' || $4, $5, $6)",
                            PARAMS(P_INT(run_id), P_INT(number), P_TEXT(player->name),
                                   P_TEXT(player->bot ? player->bot->name : NULL), P_TEXT(options),
                                   P_TEXT(limits)),
                            err);
    free(options);
    free(limits);
    return added;
}

bool players_insert(Db *db, int64_t run_id, const Job *job, Error *err) {
    for (int i = 0; i < job->player_count; i++)
        if (!players_add(db, run_id, i, &job->players[i], err)) return false;
    return true;
}

Identity *players_load_builds(Db *db, int64_t run_id, const Job *job, Error *err) {
    Rows *rows = db_query(db,
                          "SELECT number, sha256 FROM arbiter_data.players "
                          "WHERE run_id = $1 AND number >= 0 AND number < $2 AND pinned",
                          PARAMS(P_INT(run_id), P_INT(job->player_count)), err);
    if (!rows) return NULL;
    Identity *builds = memory_new((size_t)job->player_count, sizeof *builds);
    for (int i = 0; i < rows_count(rows); i++)
        snprintf(builds[rows_integer(rows, i, 0)].sha256, SHA256_TEXT_SIZE, "%s",
                 rows_text(rows, i, 1));
    rows_free(rows);
    return builds;
}

static bool pin(Db *db, int64_t run_id, int player, const Identity *build, Error *err) {
    return db_execute(
        db,
        "UPDATE arbiter_data.players SET engine_name = nullif($3, ''), sha256 = $4, "
        "pinned = true, earlier_sha256 = array_remove(array_remove("
        "earlier_sha256 || sha256, NULL), $4) WHERE run_id = $1 AND number = $2",
        PARAMS(P_INT(run_id), P_INT(player), P_TEXT(build->name), P_TEXT(build->sha256)), err);
}

bool players_pin_builds(Db *db, int64_t run_id, const GameRow *rows, size_t count, Error *err) {
    for (const GameRow *row = rows; row < rows + count; row++)
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            if (row->new_builds[seat] &&
                !pin(db, run_id, row->item.players[seat], row->new_builds[seat], err))
                return false;
    return true;
}

bool players_forget_unplayed_builds(Db *db, int64_t run_id, Error *err) {
    return db_execute(
        db,
        "UPDATE arbiter_data.players p SET pinned = false, sha256 = NULL, engine_name = NULL, "
        "earlier_sha256 = '{}' WHERE run_id = $1 AND sha256 IS NOT NULL AND NOT EXISTS "
        "(SELECT FROM arbiter_data.games WHERE run_id = $1 AND p.name IN (white, black)) "
        "AND NOT EXISTS (SELECT FROM arbiter_data.analyses WHERE run_id = $1 AND analyst = "
        "p.number)",
        PARAMS(P_INT(run_id)), err);
}

bool players_unpin_builds(Db *db, int64_t run_id, Error *err) {
    /* The run's row is locked first, as by every other writer. */
    return db_execute(
        db,
        "WITH run AS (UPDATE arbiter_data.runs SET epoch = epoch + 1 WHERE id = $1 RETURNING id) "
        "UPDATE arbiter_data.players SET pinned = false FROM run WHERE run_id = run.id",
        PARAMS(P_INT(run_id)), err);
}

bool players_check_build(const PlayerSpec *player, const Identity *pinned, const Identity *found,
                         Error *err) {
    if (engine_is_packed(player->engine))
        return strcmp(player->engine->shipped[0].sha256, found->sha256) == 0 ||
               error_failed(err, "its copy of %s is not the one that was shipped; empty its cache",
                            player->name);
    if (player->any_build || !*pinned->sha256 || strcmp(pinned->sha256, found->sha256) == 0)
        return true;
    return error_failed(err,
                        "the file of %s is not the one that the run has had (SHA-256 %.12s, not "
                        "%.12s); put that one back, or resume with --allow-changed",
                        player->name, found->sha256, pinned->sha256);
}
