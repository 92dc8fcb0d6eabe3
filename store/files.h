/* The files of shipped engines, and annexes, kept by hash and once for all runs. */
#pragma once

#include "jobs/job.h"
#include "store/db.h"

/* In the transaction that makes the run, whose job has been packed. */
bool files_store(Db *db, int64_t run_id, const Job *job, Error *err);
/* Fetches and opens a stored job's annex, if it has one. */
bool files_open_annex(Db *db, Job *job, Error *err);
/* In one that has deleted a run. */
bool files_delete_unused(Db *db, Error *err);

/* A copy of a run's files in a temporary file, from which any number of workers can be served
 * without holding them in memory or troubling the database. */
typedef struct Spool Spool;

Spool *spool_load(Db *db, const Job *job, Error *err);
void spool_free(Spool *spool); /* Accepts NULL. */
/* Adds a page of that file to `out`; false if there is no such page. */
bool spool_read(const Spool *spool, const char *sha256, int64_t page, Buffer *out);
