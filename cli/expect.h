/* --expect, which turns an SPRT's verdict into the exit status. Each function here succeeds at once
 * if the option was not given. */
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

/* For after the report: fails on another verdict, or none. */
bool expect_is_met(const Arguments *arguments, Db *db, int64_t run_id, Error *err);
