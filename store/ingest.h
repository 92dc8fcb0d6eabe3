/* Stores games exactly once. */
#pragma once

#include "jobs/trial.h"
#include "store/claim.h"

typedef enum {
    INGEST_FAILED, /* Perhaps after the commit landed; sending the same games again is safe. */
    INGEST_STORED,
    INGEST_FINISHED, /* Stored, and they were the run's last. */
    INGEST_DISOWNED, /* Nothing was written. */
} IngestStatus;

/* One transaction that checks the claim, inserts those of the games that are not yet there, and
 * brings the run's totals up to date. If they end the run early, its later games are dropped.
 * `trial` is NULL unless they are all the games of a trial, whose figures are stored with them. */
IngestStatus ingest_games(Db *db, Claim claim, const Job *job, const GameRow *rows, size_t count,
                          const TrialFigures *trial, Error *err);
