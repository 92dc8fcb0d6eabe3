/* A few connections that can only read, lent to one thread at a time. */
#pragma once

#include "dashboards/web/answer.h"
#include "store/db.h"

typedef struct {
    size_t size;
    int64_t wait_ms;      /* For a connection to come free. */
    int64_t statement_ms; /* 0 for no limit but DB_DEADLINE_MS of silence. */
} PoolLimits;

typedef struct Pool Pool;

/* Connects only when it has to. `url` is as for db_open, and must outlive the pool. */
Pool *pool_new(const char *url, PoolLimits limits);
/* Turns away those who wait, and all who come later. */
void pool_stop_lending(Pool *pool);
void pool_free(Pool *pool); /* Accepts NULL. Every connection must be back. */

/* Makes the first connection, so that a wrong URL shows at once. */
bool pool_check(Pool *pool, Error *err);
/* A live connection; or NULL, and what to tell the client. */
Db *pool_borrow(Pool *pool, Answer *refusal);
void pool_return(Pool *pool, Db *db);

/* What to tell the client of `err`, which a borrowed connection has just given. */
Answer pool_explain(const Db *db, const Error *err);
