#include "dashboards/data/routes.h"

#include "base/memory.h"
#include "base/text.h"
#include "dashboards/data/explorer.h"
#include "dashboards/data/history.h"
#include "dashboards/data/openings.h"
#include "store/run.h"

#define RUNS "/api/runs"
#define GAMES "/games"

/* By what follows /api/runs/RUN. */
static const struct {
    const char *path;
    RunDocument *make;
} RUN_ROUTES[] = {
    {"", data_run},
    {"/live", data_live},
    {GAMES, data_games},
    {"/findings", data_findings},
    {"/exports", data_exports},
    {"/history", data_history},
    {"/openings", data_openings},
    {"/explorer", data_explorer},
};

/* What follows `prefix`; NULL if `text` does not start with it. */
static const char *past(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static json_t *refuse_route(Error *err) {
    error_input(err, "there is no such route; " RUNS " lists the runs");
    return NULL;
}

/* 0 after a failure. */
static int64_t find_run(Db *db, const char *reference, size_t length, Error *err) {
    char *name = memory_text_part(reference, length);
    Run run = {0};
    int64_t id = run_find(db, name, &run, err) ? run.id : 0;
    run_clear(&run);
    free(name);
    return id;
}

/* `*blame` is the status that bad input has, at each stage. */
static json_t *get_of_run(Db *db, const char *path, const json_t *query, DataStatus *blame,
                          Error *err) {
    size_t length = strcspn(path, "/");
    RunDocument *make = NULL;
    for (size_t i = 0; i < COUNT_OF(RUN_ROUTES); i++)
        if (strcmp(path + length, RUN_ROUTES[i].path) == 0) make = RUN_ROUTES[i].make;
    const char *number = past(path + length, GAMES "/");
    int64_t game_number = 0;
    if (!make && !(number && text_to_integer(number, &game_number))) return refuse_route(err);
    int64_t run_id = find_run(db, path, length, err);
    if (!run_id) return NULL;
    *blame = DATA_BAD_REQUEST;
    if (make) return make(db, run_id, query, err);
    if (!query_check(query, QUERY_NONE, err)) return NULL;
    *blame = DATA_NOT_FOUND;
    return data_game(db, run_id, game_number, err);
}

static json_t *get(Db *db, const char *path, const json_t *query, DataStatus *blame, Error *err) {
    *blame = DATA_BAD_REQUEST;
    if (strcmp(path, RUNS) == 0) return data_runs(db, query, err);
    if (strcmp(path, "/api/workers") == 0) return data_workers(db, query, err);
    *blame = DATA_NOT_FOUND;
    const char *rest = past(path, RUNS "/");
    return rest ? get_of_run(db, rest, query, blame, err) : refuse_route(err);
}

json_t *data_get(Db *db, const char *path, const json_t *query, DataStatus *status, Error *err) {
    json_t *document = get(db, path, query, status, err);
    if (document) {
        *status = DATA_OK;
        return document;
    }
    if (err->kind != ERROR_INPUT) *status = db_is_connected(db) ? DATA_FAILED : DATA_NO_DATABASE;
    /* It may quote the request, and must itself fit in a document. */
    err->text[text_valid_length(err->text, strlen(err->text))] = '\0';
    return NULL;
}
