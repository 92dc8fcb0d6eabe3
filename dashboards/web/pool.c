#include "dashboards/web/pool.h"

#include "base/memory.h"

#include <microhttpd.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

enum { GRACE_MS = 5000, LINK_DEADLINE_MS = 5000 };

#define QUERY_CANCELED "57014"

struct Pool {
    const char *url;
    PoolLimits limits;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Db **idle; /* A stack, so that a quiet server keeps to one. NULL until first needed. */
    size_t idle_count;
    bool stopped;
};

Pool *pool_new(const char *url, PoolLimits limits) {
    Pool *pool = memory_new(1, sizeof *pool);
    *pool = (Pool){.url = url, .limits = limits, .idle_count = limits.size};
    pool->idle = memory_new(limits.size, sizeof *pool->idle);
    pthread_mutex_init(&pool->lock, NULL);
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&pool->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    return pool;
}

void pool_stop_lending(Pool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->stopped = true;
    pthread_cond_broadcast(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

void pool_free(Pool *pool) {
    if (!pool) return;
    REQUIRE(pool->idle_count == pool->limits.size);
    for (size_t i = 0; i < pool->idle_count; i++) db_close(pool->idle[i]);
    pthread_cond_destroy(&pool->changed);
    pthread_mutex_destroy(&pool->lock);
    free(pool->idle);
    free(pool);
}

static bool take_idle(Pool *pool, Db **db) {
    struct timespec until;
    clock_gettime(CLOCK_MONOTONIC, &until);
    int64_t nanoseconds = until.tv_nsec + pool->limits.wait_ms * 1000000;
    until = (struct timespec){until.tv_sec + nanoseconds / 1000000000, nanoseconds % 1000000000};
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopped && !pool->idle_count)
        if (pthread_cond_timedwait(&pool->changed, &pool->lock, &until) != 0) break;
    bool taken = !pool->stopped && pool->idle_count;
    if (taken) *db = pool->idle[--pool->idle_count];
    pthread_mutex_unlock(&pool->lock);
    return taken;
}

void pool_return(Pool *pool, Db *db) {
    pthread_mutex_lock(&pool->lock);
    pool->idle[pool->idle_count++] = db;
    pthread_cond_signal(&pool->changed);
    pthread_mutex_unlock(&pool->lock);
}

static bool restrict_session(Db *db, int64_t statement_ms, Error *err) {
    if (statement_ms) db_set_deadline(db, statement_ms + GRACE_MS);
    db_set_link_deadline(db, LINK_DEADLINE_MS);
    return db_execute(db,
                      "SELECT set_config('default_transaction_read_only', 'on', false), "
                      "set_config('statement_timeout', $1, false), "
                      "set_config('application_name', 'arbiter serve', false)",
                      PARAMS(P_INT(statement_ms)), err);
}

static bool make_ready(const Pool *pool, Db **db, Error *err) {
    /* This notices a session that the server has ended since its last use. */
    if (*db) db_await_notification(*db, -1, 0);
    if (*db && db_is_connected(*db)) return true;
    if (*db ? !db_reconnect(*db, err) : !(*db = db_open(pool->url, err))) return false;
    if (restrict_session(*db, pool->limits.statement_ms, err)) return true;
    db_close(*db);
    *db = NULL;
    return false;
}

bool pool_check(Pool *pool, Error *err) {
    return make_ready(pool, &pool->idle[pool->idle_count - 1], err);
}

/* The error's further lines would give the same advice again. */
static Answer explain_loss(const Error *err) {
    return answer_error(MHD_HTTP_SERVICE_UNAVAILABLE,
                        "the database cannot be reached; check that it is running (%.*s)",
                        (int)strcspn(err->text, "\n"), err->text);
}

Db *pool_borrow(Pool *pool, Answer *refusal) {
    Db *db = NULL;
    if (!take_idle(pool, &db)) {
        *refusal = answer_error(MHD_HTTP_TOO_MANY_REQUESTS,
                                "the server is busy with %zu requests like this; try again soon",
                                pool->limits.size);
        return NULL;
    }
    Error err;
    if (make_ready(pool, &db, &err)) return db;
    pool_return(pool, db);
    *refusal = explain_loss(&err);
    return NULL;
}

Answer pool_explain(const Db *db, const Error *err) {
    if (err->kind == ERROR_INPUT) return answer_error(MHD_HTTP_BAD_REQUEST, "%s", err->text);
    if (!db_is_connected(db)) return explain_loss(err);
    if (strcmp(db_error_state(db), QUERY_CANCELED) == 0)
        return answer_error(MHD_HTTP_GATEWAY_TIMEOUT,
                            "the database took too long over this; ask for less, or try again (%s)",
                            err->text);
    return answer_error(MHD_HTTP_INTERNAL_SERVER_ERROR, "%s", err->text);
}
