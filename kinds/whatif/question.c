#include "kinds/whatif/question.h"

#include "base/memory.h"
#include "base/text.h"
#include "jobs/document.h"
#include "jobs/overrides.h"
#include "kinds/whatif/whatif.h"
#include "store/db.h"

enum { COLUMN_GAME, COLUMN_START, COLUMN_PLIES, COLUMN_LINE, COLUMN_PLAYED };

/* Takes `text`. Errors about it will name `source`. */
static bool put_take(Document *document, Node *map, const char *key, char *text, const char *source,
                     Error *err) {
    node_append(map, key,
                node_new_text(document, document_take(document, text), (Origin){.source = source}));
    return text_is_valid(text, strlen(text)) || error_input(err, "%s is not UTF-8", source);
}

static bool put(Document *document, Node *map, const char *key, const char *text,
                const char *source, Error *err) {
    return put_take(document, map, key, memory_text(text), source, err);
}

static bool put_number(Document *document, Node *map, const char *key, int64_t number, Error *err) {
    return put_take(document, map, key, memory_format("%lld", (long long)number), key, err);
}

static bool put_game(Document *document, Node *root, const WhatIfQuestion *question,
                     const Rows *game, Error *err) {
    const char *place = root->origin.source, *line = rows_text(game, 0, COLUMN_LINE);
    const char *branch = question->branch ? question->branch : "";
    const char *played = *branch ? "" : rows_text(game, 0, COLUMN_PLAYED);
    Node *source = node_new(document, NODE_MAP, root->origin);
    node_append(root, "source", source);
    return put(document, root, "game", rows_text(game, 0, COLUMN_GAME), place, err) &&
           put(document, root, "position", rows_text(game, 0, COLUMN_START), place, err) &&
           (!(*line || *branch) ||
            put_take(document, root, "line", memory_format("%s %s", line, branch), place, err)) &&
           (!*played || put(document, root, "played", played, place, err)) &&
           put_number(document, source, "run_id", question->run_id, err) &&
           put_number(document, source, "game_number", question->game_number, err);
}

static bool put_player(Document *document, Node *root, const char *text, Error *err) {
    Node *player = document_read_yaml(document, text, strlen(text),
                                      (Origin){.source = "--player", .folder = ""}, err);
    if (player) node_append(root, "player", player);
    return player != NULL;
}

static Job *make_job(const WhatIfQuestion *question, const Rows *game, Error *err) {
    Document *document = document_new();
    long long run = question->run_id, number = question->game_number;
    const char *place = document_take(
        document, memory_format("game %lld of run %lld, after ply %d", number, run, question->ply));
    const char *name =
        document_take(document, memory_format("whatif-%lld-%lld-%d", run, number, question->ply));
    Node *root = node_new(document, NODE_MAP, (Origin){.source = place});
    bool ready =
        put_game(document, root, question, game, err) &&
        (!question->moves || put(document, root, "moves", question->moves, "--moves", err)) &&
        (!question->games || put_number(document, root, "games", question->games, err)) &&
        (!question->player || put_player(document, root, question->player, err)) &&
        overrides_apply(&question->overrides, document, root, err);
    Job *job = ready ? job_from_node(root, name, (const Kind *const[]){&WHATIF, NULL}, err) : NULL;
    document_free(document);
    return job;
}

Job *whatif_job(Db *db, const WhatIfQuestion *question, Error *err) {
    Rows *game = db_query(
        db,
        "SELECT game, start_position, plies, array_to_string(words[:$3::integer], ' '), "
        "words[$3::integer + 1] FROM arbiter_data.games JOIN arbiter_data.runs ON id = run_id, "
        "string_to_array(moves, ' ') AS words WHERE run_id = $1 AND game_number = $2::bigint",
        PARAMS(P_INT(question->run_id), P_INT(question->game_number), P_INT(question->ply)), err);
    if (!game) return NULL;
    long long run = question->run_id, number = question->game_number;
    long long plies = rows_count(game) ? rows_integer(game, 0, COLUMN_PLIES) : 0;
    Job *job = NULL;
    if (!rows_count(game))
        error_input(err, "run %lld has no game %lld; `arbiter status %lld` says how many it has",
                    run, number, run);
    else if (question->ply < 0 || question->ply > plies)
        error_input(err, "game %lld has only %lld plies, so there is no ply %d; use 0 to %lld",
                    number, plies, question->ply, plies ? plies - 1 : 0);
    else
        job = make_job(question, game, err);
    rows_free(game);
    return job;
}
