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

/* One row with the bytes of that page, or none. */
Rows *files_read_page(Db *db, const char *sha256, int64_t page, Error *err);
