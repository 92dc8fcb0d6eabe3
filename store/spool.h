/* A copy of a run's files in a temporary file, from which any number of workers can be served
 * without holding them in memory or troubling the database. */
#pragma once

#include "jobs/job.h"
#include "store/db.h"

typedef struct Spool Spool;

Spool *spool_load(Db *db, const Job *job, Error *err);
void spool_free(Spool *spool); /* Accepts NULL. */
/* Adds a page of that file to `out`; false if there is no such page. */
bool spool_read(const Spool *spool, const char *sha256, int64_t page, Buffer *out);
