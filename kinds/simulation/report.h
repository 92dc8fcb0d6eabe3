#pragma once

#include "jobs/kind.h"

/* Adds the section `simulation`: see docs/simulations.md. */
bool simulation_report(Db *db, int64_t run_id, Report *report, Error *err);
