#include "dashboards/web/api.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/time.h"
#include "dashboards/data/routes.h"
#include "dashboards/web/recent.h"

enum { PARAMETERS_MAX = 32 };

/* A download lasts as long as its reader likes, so it never takes a connection from the pages. */
static const PoolLimits PAGE_LIMITS = {.size = 4, .wait_ms = 10000, .statement_ms = 10000};
static const PoolLimits DOWNLOAD_LIMITS = {.size = 2, .wait_ms = 1000};

struct Api {
    Pool *pages;
    Pool *downloads;
    Recent *recent;
};

Api *api_open(const char *db_url, Error *err) {
    Api *api = memory_new(1, sizeof *api);
    *api = (Api){pool_new(db_url, PAGE_LIMITS), pool_new(db_url, DOWNLOAD_LIMITS),
                 recent_new(time_now_ms)};
    if (pool_check(api->pages, err)) return api;
    api_close(api);
    return NULL;
}

void api_stop(Api *api) {
    pool_stop_lending(api->pages);
    pool_stop_lending(api->downloads);
}

void api_close(Api *api) {
    if (!api) return;
    recent_free(api->recent);
    pool_free(api->downloads);
    pool_free(api->pages);
    free(api);
}

typedef struct {
    Api *api;
    const char *path;
    json_t *query;
    Error mistake;
} Request;

static enum MHD_Result add_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                     size_t name_size, const char *value, size_t value_size) {
    (void)kind;
    Request *request = context;
    if (!name_size) return MHD_YES;
    if (!value) value = "";
    if (!text_is_valid(name, name_size) || !text_is_valid(value, value_size))
        error_set(&request->mistake, ERROR_INPUT, "the parameter %.60s is not UTF-8 text", name);
    else if (json_object_get(request->query, name))
        error_set(&request->mistake, ERROR_INPUT, "the parameter %.60s is given twice", name);
    else if (json_object_size(request->query) == PARAMETERS_MAX)
        error_set(&request->mistake, ERROR_INPUT, "there are more than %d parameters",
                  PARAMETERS_MAX);
    else
        json_object_set_new(request->query, name, json_string(value));
    return request->mistake.kind == ERROR_NONE ? MHD_YES : MHD_NO;
}

static Answer read_document(void *context) {
    const Request *request = context;
    Answer answer;
    Db *db = pool_borrow(request->api->pages, &answer);
    if (!db) return answer;
    Error err;
    DataStatus status = DATA_OK;
    json_t *document = data_get(db, request->path, request->query, &status, &err);
    if (!document)
        answer =
            status < DATA_FAILED ? answer_error(status, "%s", err.text) : pool_explain(db, &err);
    pool_return(request->api->pages, db);
    return document ? answer_take_document(document) : answer;
}

static Answer share_document(Request *request) {
    json_t *parts = json_pack("[sO]", request->path, request->query);
    char *question = json_dumps(parts, JSON_COMPACT | JSON_SORT_KEYS);
    REQUIRE(question);
    Answer answer = recent_answer(request->api->recent, question, read_document, request);
    free(question);
    json_decref(parts);
    return answer;
}

/* The RUN of /api/runs/RUN/export, for the caller to free; NULL for any other path. */
static char *find_exported_run(const char *path) {
    static const char prefix[] = "/api/runs/";
    if (strncmp(path, prefix, strlen(prefix)) != 0) return NULL;
    const char *run = path + strlen(prefix), *end = strrchr(run, '/');
    return end && strcmp(end, "/export") == 0 ? memory_text_part(run, (size_t)(end - run)) : NULL;
}

static Replied reply_with_export(Connection *connection, Request *request, const char *run) {
    if (!query_check(request->query, (const char *const[]){"format", NULL}, &request->mistake))
        return reply_take_answer(connection,
                                 answer_error(MHD_HTTP_BAD_REQUEST, "%s", request->mistake.text));
    Answer refusal;
    Download *download = download_start(request->api->downloads, run,
                                        query_text(request->query, "format"), &refusal);
    return download ? reply_take_download(connection, download)
                    : reply_take_answer(connection, refusal);
}

static Replied reply_to_request(Connection *connection, Request *request) {
    if (request->mistake.kind != ERROR_NONE)
        return reply_take_answer(connection,
                                 answer_error(MHD_HTTP_BAD_REQUEST, "%s", request->mistake.text));
    char *run = find_exported_run(request->path);
    Replied replied = run ? reply_with_export(connection, request, run)
                          : reply_take_answer(connection, share_document(request));
    free(run);
    return replied;
}

Replied api_reply(Api *api, Connection *connection, const char *path) {
    Request request = {.api = api, .path = path, .query = json_object()};
    MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND, add_parameter, &request);
    if (!text_is_valid(path, strlen(path)))
        error_set(&request.mistake, ERROR_INPUT, "the path is not UTF-8");
    Replied replied = reply_to_request(connection, &request);
    json_decref(request.query);
    return replied;
}
