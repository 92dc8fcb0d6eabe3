/* Turns what a run found into the exit status: its kind's own verdict, and with --expect its
 * SPRT's. */
#pragma once

#include "cli/command.h"
#include "jobs/kind.h"
#include "store/run.h"

// clang-format off
#define OPTION_EXPECT {"expect", "H0|H1", "exit 1 unless the SPRT ends in this verdict", 0}
// clang-format on

/* For before anything is stored or played: these refuse an option that no verdict could meet. */
bool expect_suits_job(const Arguments *arguments, const Job *job, Error *err);
bool expect_suits_run(const Arguments *arguments, const Run *run, Error *err);

/* For after the report: fails if the kind's verdict does, or the SPRT's is not the one expected. */
bool expect_is_met(const Arguments *arguments, Db *db, int64_t run_id, Error *err);
